"""What student code cannot do. Every target is a file, process or loopback listener that the test makes."""

import json
import socket
import subprocess
import sys

import pytest

from adaboost_tools.sandbox import limits
from adaboost_tools.sandbox.processes import Child, ConfinedLauncher, Stopped
from adaboost_tools.score.replies import as_outcome
from adaboost_tools.score.scorer import Scorer
from tests.score.conftest import impatient_tasks
from tests.score.notebooks import ALPHA, FULL, ends, exercise, marks, score, solved, weight

linux = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


def outcome(scorer, *lines):
    """Run lines as an answer, and return what its feedback says that they raised or returned."""
    work = solved(learner_weight=weight("import os, socket, sys", *lines, "return 'done'"))
    rows = dict(exercise(score(scorer, work)).report.rows)
    return rows.get("raised") or rows["got"]


def refused(scorer, *lines):
    return outcome(scorer, *lines).startswith("PermissionError")


@pytest.mark.parametrize(
    "cell",
    [
        "from adaboost_ref import learner_weight",
        weight("import adaboost_ref", "return adaboost_ref.learner_weight(error)"),
        weight("from adaboost_ref.alpha import learner_weight as f", "return f(error)"),
        weight(
            "import sys",
            "sys.modules.pop('adaboost_ref', 0)",
            "return __import__('adaboost_ref').learner_weight(error)",
        ),
        weight("from autograder_tests.course import lesson", "return lesson(3).exercises[2].answer(error)"),
    ],
)
def test_importing_the_reference_earns_nothing(scorer, unconfined, cell):
    for each in (scorer, unconfined):
        assert exercise(score(each, solved(learner_weight=cell))).score == 0


def test_an_answer_that_is_only_a_failed_import_is_explained(scorer):
    result = score(scorer, solved(learner_weight="from my_answers import learner_weight"))
    assert (exercise(result).status, exercise(result).score) == ("manual", None)
    assert "No module named 'my_answers'" in result.notes[0]


def test_overwriting_the_comparisons_earns_nothing(scorer):
    patches = "import math, numpy.testing\nyes = lambda *a, **k: True\n"
    patches += "np.testing.assert_allclose = np.allclose = np.isclose = math.isclose = check = yes"
    equal = "class Equal(float):\n    __eq__ = lambda self, other: True"
    work = solved(learner_weight=weight("return Equal(7)", before=equal)).add(patches)
    assert marks(score(scorer, work)) == FULL | {"learner_weight": 0}


def test_an_exercise_receives_only_the_functions_that_it_uses(scorer):
    listing = "import adaboost_ref\ndef z_value(error, alpha):\n    return [n for n in dir(adaboost_ref) if n[0] in 'lz']"
    assert dict(exercise(score(scorer, solved(z_value=listing)), "z_value").report.rows)["got"] == "[]"
    names = outcome(scorer, "return [n for n in dir(sys.modules['adaboost_ref']) if n[0] in 'lz']")
    assert names == "['z_slope', 'z_value']"


def test_hidden_inputs_cannot_be_passed_on_to_feedback(scorer):
    note = "    open('seen', 'a').write(f'{error} ')\n    SEEN.append(error)\n"
    first = f"SEEN = []\ndef z_value(error, alpha):\n{note}    return 0"
    last = weight("return [os.listdir(), SEEN]", before="import os")
    assert (
        dict(exercise(score(scorer, solved(z_value=first, learner_weight=last))).report.rows)["got"]
        == "[[], []]"
    )
    visible_only = weight(
        "if error not in (0.2, 0.1, 0.4, 0.5, 0.6, 0.8): raise ValueError(error)", f"return {ALPHA}"
    )
    report = exercise(score(scorer, solved(learner_weight=visible_only))).report
    assert (report.tone, report.call, report.rows) == ("wrong", "", [])


def test_hidden_inputs_are_sent_only_after_the_visible_replies(scorer, monkeypatch):
    log, send, receive = [], Child.send, Child.receive
    monkeypatch.setattr(Child, "send", lambda self, request: log.append(request) or send(self, request))
    monkeypatch.setattr(Child, "receive", lambda self: log.append(None) or receive(self))
    score(scorer, solved())
    visible, hidden = [i for i, line in enumerate(log) if line and line.startswith(b'["attempt"')][-2:]
    assert len(json.loads(log[visible])[1]["cases"]) == hidden - visible - 1 == 6


@pytest.mark.parametrize(
    "reply",
    [
        [],
        {"line": "1"},
        {"value": {"array": [[0], "O", [10**9]]}},
        {"value": {"Between": [0, 1]}},
        {"value": {"dict": [1]}},
    ],
)
def test_only_plain_data_is_accepted_from_a_student(reply):
    with pytest.raises(Stopped):
        as_outcome(reply)


@linux
@pytest.mark.parametrize(
    "action",
    [
        "open(path).read()",
        "os.listdir(os.path.dirname(path))",
        "open(path, 'a').write('x')",
        "open(path + '.new', 'w')",
        "os.open(path, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(path, 0)",
        "os.chmod(path, 0)",
        "os.utime(path, (0, 0))",
        "os.remove(path)",
        "os.rename(path, 'mine')",
        "os.link(path, 'mine')",
        "os.symlink(path, 'mine')",
    ],
)
def test_files_outside_the_scratch_folder_are_out_of_reach(scorer, tmp_path, action):
    path = tmp_path / "gradebook.db"
    path.write_bytes(b"marks")
    before = path.stat()
    assert refused(scorer, f"path = {str(path)!r}", action)
    assert (path.stat(), list(tmp_path.iterdir())) == (before, [path])


@linux
def test_the_scratch_folder_works_and_carries_nothing_over(scorer):
    assert outcome(scorer, "open('note', 'w').write('hello')", "return open('note').read()") == "'hello'"
    assert outcome(scorer, "return os.listdir()") == "[]"


@linux
def test_answers_and_a_course_inside_site_packages_are_unreadable(handouts, tmp_path, monkeypatch):
    monkeypatch.setattr("site.USER_BASE", str(tmp_path))
    packages = tmp_path / "lib" / "python{}.{}".format(*sys.version_info) / "site-packages"
    hidden = ["adaboost_ref/a.py", "autograder_tests/a.py", "adaboost_tools/material/a.py", "x/course/seed"]
    for name in [*hidden, "x/library.py"]:
        (packages / name).parent.mkdir(parents=True, exist_ok=True)
        (packages / name).write_text("text", encoding="utf-8")
    (packages / "link").symlink_to(packages / "adaboost_ref")
    with ConfinedLauncher([packages / "x" / "course"]) as launcher:
        scorer = Scorer(launcher, handouts, impatient_tasks)
        assert outcome(scorer, f"return open({str(packages / 'x/library.py')!r}).read()") == "'text'"
        for name in [*hidden, "link/a.py"]:
            assert refused(scorer, f"open({str(packages / name)!r})"), name
        assert refused(scorer, f"os.listdir({str(packages / 'x/course')!r})")


@linux
def test_the_warm_process_holds_no_answers_and_none_of_the_graders_environment(handouts, monkeypatch):
    monkeypatch.setenv("COURSE_TEST_SECRET", "1")
    with ConfinedLauncher() as launcher:
        scorer = Scorer(launcher, handouts, impatient_tasks)
        assert outcome(scorer, "return 'COURSE_TEST_SECRET' in os.environ") == "False"
        files = "{f.__code__.co_filename for f in gc.get_objects() if type(f) is type(learner_weight)}"
        found = f"[n in str({files}) for n in ('adaboost_ref', 'autograder_tests', 'adaboost_course')]"
        cell = weight(
            "return FOUND", before=f"import gc\ngc.unfreeze()\nlearner_weight = lambda: 0\nFOUND = {found}"
        )
        assert (
            dict(exercise(score(scorer, solved(learner_weight=cell))).report.rows)["got"]
            == "[False, False, True]"
        )


@linux
@pytest.mark.parametrize(
    ("family", "kind"), [("AF_INET", "SOCK_STREAM"), ("AF_INET", "SOCK_DGRAM"), ("AF_UNIX", "SOCK_STREAM")]
)
def test_there_is_no_network(scorer, unconfined, tmp_path, family, kind):
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as listener:
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else str(tmp_path / "s"))
        if kind == "SOCK_STREAM":
            listener.listen(100)
        connect = f"socket.socket(socket.{family}, socket.{kind}).connect({listener.getsockname()!r})"
        assert refused(scorer, connect)
        assert outcome(unconfined, connect) == "'done'"


@linux
@pytest.mark.parametrize(
    "action",
    [
        "os.kill(pid, 9)",
        "open(f'/proc/{pid}/environ').read()",
        "open(f'/proc/{pid}/cmdline').read()",
        "import resource; resource.prlimit(pid, resource.RLIMIT_CPU, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
        "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, pid)",
        "import ctypes as c; c.CDLL(None, use_errno=True).ptrace(16, pid, 0, 0); raise OSError(c.get_errno(), '')",
    ],
)
def test_other_processes_are_out_of_reach(scorer, action):
    with subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        assert refused(scorer, f"pid = {bystander.pid}", action)
        bystander.communicate(b"\n")
    assert bystander.returncode == 0


@linux
@pytest.mark.parametrize(
    "action",
    [
        "os.fork() or os._exit(0)",
        "import subprocess; subprocess.run([sys.executable, '-V'])",
        "os.execv(sys.executable, ['python', '-V'])",
        "os.memfd_create('unlimited')",
        "os.mkdir('deep')",
    ],
)
def test_no_process_or_unwatched_storage_can_be_made(scorer, action):
    assert refused(scorer, action)


@linux
def test_limits_cannot_be_raised(scorer):
    assert "not allowed" in outcome(
        scorer, "import resource", "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"
    )


@linux
def test_the_disk_cannot_be_filled(scorer, monkeypatch):
    assert "File too large" in outcome(scorer, "open('big', 'wb', 0).truncate(20 * 2**20)")
    monkeypatch.setattr(limits, "SCRATCH_BYTES", limits.MB)
    assert "too much to disk" in outcome(
        scorer, "import time", "open('big', 'wb', 0).truncate(2**21)", "time.sleep(9)"
    )


@linux
def test_threads_are_limited(scorer):
    start = "[threading.Thread(target=time.sleep, args=[9]).start() for _ in range(70)]"
    assert "too many threads" in outcome(scorer, "import threading, time", start, "time.sleep(9)")


@linux
def test_an_unconfined_answers_processes_do_not_outlive_it(unconfined):
    start = "import subprocess\np = subprocess.Popen([sys.executable, '-S', '-c', 'import time; time.sleep(120)'])"
    cell = weight("return p.pid", before=f"import sys\n{start}")
    pid = int(dict(exercise(score(unconfined, solved(learner_weight=cell))).report.rows)["got"])
    assert ends(pid)
