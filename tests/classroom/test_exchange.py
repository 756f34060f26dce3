"""What a course needs on a machine where students have accounts."""

import shutil
import stat
import sys
from pathlib import Path

import pytest
from nbgrader.coursedir import CourseDirectory
from nbgrader.exchange import ExchangeFactory
from traitlets.config.loader import PyFileConfigLoader

from adaboost_tools.release.run import Options, release

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="nbgrader's exchange needs Unix")
SAMPLE = Path(__file__).parents[2] / "docs" / "jupyterhub" / "nbgrader_config.py"


@pytest.mark.parametrize(("before_due", "collected"), [(False, "e"), (True, "a")])
def test_the_hub_collects_own_work_only_and_follows_no_link(tmp_path, before_due, collected):
    assignment, _notes = release(
        tmp_path / "ml101", "hw1", Options("3", due="2027-03-01 11:00", timezone="UTC")
    )
    assert stat.S_IMODE(assignment.course.stat().st_mode) == 0o700

    inbound, me = tmp_path / "exchange" / "ml101" / "inbound", tmp_path.owner()
    for name in (
        f"{me}+hw1+2027-03-01 10:00:00 UTC+a",
        "classmate+hw1+2027-03-01 UTC+b",
        f"{me}+hw1+soon+c",
        f"{me}+hw1+2027-03-01 12:00:00 UTC+e",
        f"{me}+hw1+2027-02-01 UTC+f",
        f"{me}+hw1+",
    ):
        (inbound / name).mkdir(parents=True)
        (inbound / name / "work.ipynb").write_text(name[-1], encoding="utf-8")
        (inbound / name / "answers").symlink_to(assignment.source)
    (inbound / f"{me}+hw1+2027-03-02 10:00:00 UTC+d").symlink_to(assignment.source)

    (tmp_path / "etc").mkdir()
    config = PyFileConfigLoader(shutil.copy(SAMPLE, tmp_path / "etc")).load_config()
    config.CourseDirectory.update(root=str(assignment.course), assignment_id="hw1")
    config.ExchangeCollect.before_duedate = before_due
    ExchangeFactory(config=config).Collect(coursedir=CourseDirectory(config=config), config=config).start()

    submitted = assignment.course / "submitted"
    assert list(submitted.glob("*/*/*")) == [submitted / me / "hw1" / "work.ipynb"]
    assert (submitted / me / "hw1" / "work.ipynb").read_text(encoding="utf-8") == collected
