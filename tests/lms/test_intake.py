import os
import pickle
import random
import stat
import zipfile
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime

import pytest

from adaboost_course.errors import CourseError
from adaboost_tools.lms import limits
from adaboost_tools.lms.intake import Candidate, NoSubmissions, read_download

from .helpers import NB, names, notebook, write, zipped


def read_zip(tmp_path, data):
    return read_download(write(tmp_path, {"d.zip": data}) / "d.zip", "hw1")


def test_canvas(read):
    download = read(
        {
            "doejane_11_1000_01-1.ipynb": notebook("second"),
            "doejane_11_999_01.ipynb": notebook("first"),
            "doejane_LATE_12_1001_hw_1_2_a.ipynb": NB,
            "张伟_13_1002_作业.zip": zipped({"作业/01.ipynb": NB, ".ipynb_checkpoints/01.ipynb": NB}),
            "roerick_14_text.html": b"<p>Sorry</p>",
            "LATE_anon_aB3xY_1003_01.ipynb": NB,
            "notes.ipynb": NB,
        }
    )
    assert (download.layout, download.strays) == ("canvas", ["notes.ipynb"])
    assert names(download) == {
        "anon_aB3xY": ["01.ipynb"],
        "doejane-canvas-11": ["01.ipynb", "01-1.ipynb"],
        "doejane-canvas-12": ["hw_1_2_a.ipynb"],
        "roerick-canvas-14": [],
        "张伟-canvas-13": ["作业.zip/作业/01.ipynb"],
    }
    _anonymous, jane, _namesake, rick, wei = download.students
    assert [student.late for student in download.students] == [True, False, True, False, False]
    assert (jane.keys, jane.files[-1].attempt) == ({"canvas": "11"}, 2)
    assert (jane.files[-1].read(), wei.files[0].read()) == (notebook("second"), NB)
    assert [file.name for file in rick.other_files] == ["text.html"]


def test_moodle(read):
    download = read(
        {
            "Jane Doe_7_assignsubmission_file_/01 (10).ipynb": NB,
            "Jane Doe_7_assignsubmission_file_/01 (2).ipynb": NB,
            "Jane Doe_7_assignsubmission_file_/01.ipynb": NB,
            "Jane Doe_7_assignsubmission_onlinetext_/onlinetext.html": b"Hello",
            "Jane Doe_8_assignsubmission_file/01.ipynb.txt": NB,
            ". Suharto_9_assignsubmission_file_my_01.ipynb": NB,
        }
    )
    assert names(download) == {
        "jane-doe-moodle-7": ["01.ipynb", "01 (2).ipynb", "01 (10).ipynb"],
        "jane-doe-moodle-8": ["01.ipynb.txt"],
        "suharto-moodle-9": ["my_01.ipynb"],
    }
    assert (download.students[0].name, download.students[0].keys) == ("Jane Doe", {"moodle": "7"})


def test_blackboard(read):
    download = read(
        {
            "HW_1_s_doe_attempt_2026-03-02-09-00-00.txt": "Name: Zoë Doe (s_doe)\r\nFiles:".encode(),
            "HW_1_s_doe_attempt_2026-03-02-09-00-00_01.ipynb": NB,
            "HW_1_s_doe_attempt_2026-03-01-09-00-00_01 (1).ipynb": NB,
            "HW_1_s_roe_attempt_2026-03-01-10-00-00_essay.pdf": b"%PDF",
        }
    )
    assert names(download) == {"s_doe": ["01 (1).ipynb", "01.ipynb"], "s_roe": []}
    zoe = download.students[0]
    assert (zoe.name, zoe.keys, zoe.other_files) == ("Zoë Doe", {"blackboard": "s_doe"}, ())
    assert zoe.submitted == datetime(2026, 3, 2, 9)


def test_folders_are_not_mistaken_for_canvas(read):
    files = [
        "ann/hw_1_2024_a.ipynb",
        "ann/x_2_2024_a.ipynb",
        "bob/hw1/01.ipynb",
        "cy/old/01.ipynb",
        "cy/01.ipynb",
    ]
    download = read({**dict.fromkeys(files, NB), "dee/data.json": b'{"a": 1}', "list.csv": b"a"})
    assert names(download) == {
        "ann": ["hw_1_2024_a.ipynb", "x_2_2024_a.ipynb"],
        "bob": ["hw1/01.ipynb"],
        "cy": ["old/01.ipynb", "01.ipynb"],
        "dee": [],
    }
    assert download.strays == ["list.csv"]


@pytest.mark.parametrize("path", ["01.ipynb", "hw1/01.ipynb", "work/01.ipynb", "work.zip"])
def test_a_class_of_one(tmp_path, path):
    assert list(names(read_download(write(tmp_path, {f"ann/{path}": NB}), "hw1"))) == ["ann"]


def test_nbgrader(read):
    download = read(
        {
            "Ann/hw1/01.ipynb": NB,
            "Ann/hw1/timestamp.txt": b"2026-03-01 10:00:00.000000 UTC",
            "Ann/hw0/01.ipynb": NB,
            "Ann/hw0/timestamp.txt": b"2026-04-01 10:00:00 UTC",
            "bob/hw0/01.ipynb": NB,
            "bob/hw0/timestamp.txt": b"2026-02-01 10:00:00 UTC",
            "cy/hw1/01.ipynb": NB,
            "cy/hw1/timestamp.txt": b"whenever",
        }
    )
    assert names(download) == {"Ann": ["hw1/01.ipynb"], "bob": [], "cy": ["hw1/01.ipynb"]}
    assert [s.submitted for s in download.students] == [datetime(2026, 3, 1, 10, tzinfo=UTC), None, None]


def test_ids_are_safe_distinct_and_lasting(tmp_path):
    people = ["ann", "Ann", "a+b", "a*b", "con", "é", "e\u0301", "x" * 200, "李娜", "-rf", "end."]
    download = read_zip(tmp_path, zipped({f"{name}/01.ipynb": NB for name in people}))
    ids = list(names(download))
    assert len({name.casefold() for name in ids}) == len(people)
    assert set(ids) & set(people) == {"ann", "é", "李娜"}
    assert all(name.replace("-", "").isalnum() and len(name) <= 60 for name in ids)
    later = names(read_download(tmp_path / "d.zip", "hw1", ["Ann"]))
    assert "Ann" in later and "ann" not in later


def test_an_id_outlasts_a_change_of_name(tmp_path):
    write(tmp_path, {"roejane_11_5_01.ipynb": NB})
    assert list(names(read_download(tmp_path, "hw1", ["doejane-canvas-11"]))) == ["doejane-canvas-11"]


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_names_in_a_zip_that_does_not_state_its_encoding(tmp_path, encoding):
    data = zipped({"A" * len("张伟".encode(encoding)) + "/01.ipynb": NB})
    data = data.replace(b"A" * len("张伟".encode(encoding)) + b"/", "张伟/".encode(encoding))
    assert names(read_zip(tmp_path, data)) == {"张伟": ["01.ipynb"]}


def link():
    member = zipfile.ZipInfo("ann/01.ipynb")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


REFUSED = {
    "leads outside": zipped({"ann/../../01.ipynb": NB}),
    r"outside it \(/": zipped({"/01.ipynb": NB}),
    r"outside it \(C:": zipped({"C:\\01.ipynb": NB}),
    "holds a link": zipped({link(): "elsewhere"}),
    "not a zip": zipped({"ann/01.ipynb": NB})[:-30],
    "too many files": zipped({f"ann/{i}.ipynb": b"" for i in range(51)}),
    "unpacks to": zipped({"ann/01.ipynb": bytes(limits.MB + 1)}),
}


@pytest.fixture
def small_limits(monkeypatch):
    for scope in ("DOWNLOAD", "STUDENT"):
        monkeypatch.setattr(limits, f"{scope}_FILES", 50)
        monkeypatch.setattr(limits, f"{scope}_BYTES", limits.MB)


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_download_is_refused(tmp_path, small_limits, reason):
    with pytest.raises(CourseError, match=reason):
        read_zip(tmp_path, REFUSED[reason])


OWN_FAULT = {
    **{reason: {"w.zip": data} for reason, data in REFUSED.items()},
    "holds no files": {"w.zip": zipped({".ipynb_checkpoints/01.ipynb": NB})},
    "nested too deeply": {"w.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": zipped({})})})})},
    "folders deep": {"d/" * 40 + "01.ipynb": NB},
    "archive that is not a zip": {"w.rar": b"Rar!"},
    "several students": {"all.zip": zipped({"a_101_50001_01.ipynb": NB, "b_102_50002_01.ipynb": NB})},
}


@pytest.mark.parametrize("reason", OWN_FAULT)
def test_a_bad_submission_is_unreadable_alone(tmp_path, small_limits, reason):
    files = {f"ann/{name}": data for name, data in OWN_FAULT[reason].items()}
    ann, bob = read_zip(tmp_path, zipped({**files, "bob/01.ipynb": NB})).students
    with pytest.raises(CourseError, match=reason) as caught:
        ann.files[-1].read()
    assert str(pickle.loads(pickle.dumps(caught.value))) == ann.files[-1].problem
    assert bob.files[0].read() == NB


def test_a_large_notebook_fits_and_a_huge_one_is_unreadable(tmp_path):
    write(tmp_path, {"ann/01.ipynb": NB, "bob/01.ipynb": NB})
    os.truncate(tmp_path / "ann/01.ipynb", 30 * limits.MB)
    os.truncate(tmp_path / "bob/01.ipynb", 101 * limits.MB)
    ann, bob = read_download(tmp_path).students
    assert len(ann.files[0].read()) == 30 * limits.MB
    assert bob.files[0].problem == "01.ipynb is 101 MB, over the limit of 100 MB for one file."


def test_a_member_that_lies_about_its_size_is_damaged(tmp_path):
    data = zipped({"ann/01.ipynb": bytes(70_000)}).replace((70_000).to_bytes(4, "little"), b"\x10\0\0\0")
    with pytest.raises(CourseError, match="damaged"):
        read_zip(tmp_path, data).students[0].files[0].read()


def test_links_are_not_followed(tmp_path):
    write(tmp_path, {"private/01.ipynb": NB, "class/cy/01.ipynb": NB, "class/ann/a.txt": b""})
    (tmp_path / "class/ann/01.ipynb").symlink_to(tmp_path / "private/01.ipynb")
    (tmp_path / "class/bob").symlink_to(tmp_path / "private")
    ann, bob, cy = read_download(tmp_path / "class").students
    for student in (ann, bob):
        with pytest.raises(CourseError, match="link"):
            student.files[0].read()
    assert cy.files[0].read() == NB


def test_a_folder_that_holds_only_the_download(tmp_path):
    write(tmp_path, {"submissions.zip": zipped({"doe_11_5_01.ipynb": NB})})
    assert names(read_download(tmp_path)) == {"doe-canvas-11": ["01.ipynb"]}


def test_loose_notebooks_are_not_a_class(tmp_path):
    with pytest.raises(CourseError, match="one subfolder for each student"):
        read_download(write(tmp_path, {"01.ipynb": NB}))


def test_a_large_class_can_be_read_from_workers(tmp_path):
    files = {f"s_{s}_{s}{n:02}_{n}.ipynb": f"{s} {n}" for s in range(1, 2001) for n in range(17)}
    students = read_zip(tmp_path, zipped(files)).students
    assert [len(student.files) for student in students] == [17] * 2000
    with ProcessPoolExecutor(2) as pool:
        found = list(pool.map(Candidate.read, [student.files[-1] for student in students[::200]]))
    assert found == [f"{student.keys['canvas']} 16".encode() for student in students[::200]]


def test_a_students_other_files_are_listed(tmp_path):
    for name in (
        "ada/hw1/work.ipynb",
        "ada/hw1/helper.py",
        "ada/hw1/support/data/provided.py",
        "bo/work.ipynb",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(b"{}")
    ada, bo = read_download(tmp_path, "hw1").students
    assert {file.name for file in ada.other_files} == {"hw1/helper.py", "hw1/support/data/provided.py"}
    assert bo.other_files == ()


def test_too_many_other_files_are_refused_as_one_and_the_notebook_stands(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STUDENT_OTHER_FILES", 3)
    files = {f"{who}/{n}.png": b"x" for who, count in [("ann", 4), ("bob", 3)] for n in range(count)}
    ann, bob = read_zip(tmp_path, zipped({**files, "ann/01.ipynb": NB})).students
    assert [file.problem for file in ann.other_files] == [
        "The submission holds 4 other files (the limit is 3)."
    ]
    assert (ann.files[0].read(), len(bob.other_files)) == (NB, 3)


def test_a_huge_index_is_refused_before_it_is_loaded(tmp_path, small_limits):
    data = zipped({f"ann/{n:0200}.ipynb": b"" for n in range(1000)})
    unloadable = data.replace(b"PK\x01\x02", b"junk")
    with pytest.raises(CourseError, match="too many files"):
        read_zip(tmp_path, unloadable)


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_members_read_back_whole_and_a_changed_byte_is_noticed(tmp_path, method):
    generator = random.Random(0)
    contents = [b"", b"x", bytes(300_000), generator.randbytes(300_000)]
    with zipfile.ZipFile(tmp_path / "d.zip", "w", method) as archive:
        for number, data in enumerate(contents):
            archive.writestr(f"ann/{number}.ipynb", data)
    [ann] = read_download(tmp_path / "d.zip").students
    assert [file.read() for file in ann.files] == contents
    damaged = bytearray((tmp_path / "d.zip").read_bytes())
    damaged[-2000] ^= 1
    (tmp_path / "d.zip").write_bytes(damaged)
    with pytest.raises(CourseError, match="damaged"):
        ann.files[-1].read()


def test_modified_is_the_time_of_the_file_on_disk(tmp_path):
    write(tmp_path, {"c/ann/01.ipynb": NB, "c/bob/w.zip": zipped({"01.ipynb": NB, "a.pdf": b"%PDF"})})
    write(tmp_path, {"d.zip": zipped({"cy/w.zip": zipped({"01.ipynb": NB})})})
    for path, time in {"c/ann/01.ipynb": 1000, "c/bob/w.zip": 2000, "d.zip": 3000}.items():
        os.utime(tmp_path / path, (time, time))
    students = read_download(tmp_path / "c").students + read_download(tmp_path / "d.zip").students
    assert [[f.modified for f in s.files + s.other_files] for s in students] == [[1000], [2000, 2000], [3000]]


@pytest.mark.parametrize("files", [[], ["list.csv"], ["ann/hw0/01.ipynb"], ["ann/hw1/timestamp.txt"]])
def test_nobodys_work(tmp_path, files):
    (tmp_path / "submitted").mkdir()
    with pytest.raises(NoSubmissions):
        read_download(write(tmp_path / "submitted", dict.fromkeys(files, b"")), "hw1")


def test_earlier_assignments_do_not_count_towards_the_limit(tmp_path, small_limits):
    files = {
        f"ann/hw{n}/{name}": b"2027-03-01 10:00:00 UTC"
        for n in range(40)
        for name in ("timestamp.txt", "a.ipynb")
    }
    assert names(read_download(write(tmp_path / "submitted", files), "hw1")) == {"ann": ["hw1/a.ipynb"]}
