import shutil

import pytest

from adaboost_tools.grade.worker import Worker
from adaboost_tools.release.run import Options, release
from adaboost_tools.sandbox.processes import best_launcher
from tests.grade.course import Course


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    root = tmp_path_factory.mktemp("released") / "course"
    release(root, "hw", Options("2,3", due="2027-03-01 12:00", timezone="UTC", late_penalty=25))
    return root


@pytest.fixture
def course(released, tmp_path):
    return Course(shutil.copytree(released, tmp_path / "course"))


@pytest.fixture(scope="session")
def launcher():
    with best_launcher() as launcher:
        yield launcher


@pytest.fixture
def quick(launcher, monkeypatch):
    """Grade in this process with one warm sandbox, which saves seconds a run. Other tests use the pool."""

    def score_all(desk, job, students, workers):
        return map(Worker(desk, launcher, job.grader(desk)).score, students)

    monkeypatch.setattr("adaboost_tools.grade.run.require_confinement", lambda job: None)
    monkeypatch.setattr("adaboost_tools.grade.run.score_all", score_all)
