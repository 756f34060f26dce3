"""The autograder zip's own scripts, run in a folder laid out as Gradescope's is."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from adaboost_tools.classroom.assignment import open_assignment
from adaboost_tools.publish.gradescope_zip import export_autograder
from tests.classroom.helpers import ALPHA, answered

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")

# Stands in for the installer, which needs the network: its "environment" is the one that runs these tests.
UV = f"""#!/bin/sh
for last; do :; done
if [ "$1" = venv ]; then
    mkdir -p "$last/bin" && printf '#!/bin/sh\\nexec "{sys.executable}" "$@"\\n' > "$last/bin/python"
    chmod +x "$last/bin/python"
else
    grep -q '^numpy==' "$last"
fi
"""
PEEKS = """def z_value(error, alpha):
    raise ValueError(f"SEEN {error}")"""


@pytest.fixture(scope="module")
def hw1(released, tmp_path_factory):
    return open_assignment(shutil.copytree(released, tmp_path_factory.mktemp("export") / "course"), "hw1")


@pytest.fixture(scope="module")
def root(hw1, tmp_path_factory):
    root = tmp_path_factory.mktemp("autograder")
    with zipfile.ZipFile(export_autograder(hw1)[0]) as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        assert not [name for name in archive.namelist() if name.endswith((".db", ".pyc"))]
        archive.extractall(root / "source")
    (root / "bin").mkdir()
    (root / "bin/uv").write_text(UV, encoding="utf-8")
    (root / "bin/uv").chmod(0o755)
    shutil.copy(root / "source/run_autograder", root)
    path = {"PATH": f"{root / 'bin'}:{os.environ['PATH']}"}
    subprocess.run(["bash", root / "source/setup.sh"], env=os.environ | path, check=True)
    return root


def autograde(root, files, **metadata):
    shutil.rmtree(root / "submission", ignore_errors=True)
    (root / "submission").mkdir()
    for name, data in files.items():
        (root / "submission" / name).write_bytes(data)
    (root / "submission_metadata.json").write_text(json.dumps(metadata), encoding="utf-8")
    subprocess.run(["bash", "run_autograder"], cwd=root, check=True)
    return json.loads((root / "results/results.json").read_text(encoding="utf-8"))


def test_scores_diagnoses_and_the_late_penalty(root, hw1):
    reads_the_seed = (
        f"def learner_weight(error):\n    open({str(root / 'source/course/private/hw1/assignment.json')!r})"
    )
    reads_the_seed += "\n    return np.arctanh(1 - 2 * error)"
    data = answered(hw1, ALPHA, z_value=PEEKS, learner_weight=reads_the_seed)
    results = autograde(
        root,
        {"my work (1).ipynb": data},
        created_at="2027-03-04T10:00:00-07:00",
        assignment={"due_date": "2027-03-01T23:00:00-07:00"},
        users=[{"assignment": {"due_date": "2027-03-03T23:00:00-07:00"}}],
    )
    marks = [test for test in results["tests"] if "score" in test]
    assert [(test["name"], test["score"]) for test in marks] == [
        ("03 z_value", 0),
        ("03 z_slope", 1),
        ("03 learner_weight", 0),
    ]
    assert results["score"] == pytest.approx(0.9)
    assert {test["visibility"] for test in marks} == {"after_published"}
    assert "PermissionError" in marks[2]["output"]
    assert set(re.findall(r"SEEN ([\d.]+)", json.dumps(results))) == {"0.2"}


def test_an_unreadable_file_is_announced_and_not_scored(root, hw1):
    results = autograde(root, {f"{ALPHA}.ipynb": answered(hw1, ALPHA)[:700]})
    assert results["output"].startswith(f"NOT GRADED: your notebook for {ALPHA} could not be read.")
    [test] = results["tests"]
    assert (test["status"], test["visibility"], "score" in test) == ("failed", "visible", False)
    assert "cut short" in test["output"]
