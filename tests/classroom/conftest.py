import shutil
from random import Random
from types import SimpleNamespace

import pytest

from adaboost_tools.classroom.assignment import open_assignment
from adaboost_tools.release.run import Options, release


@pytest.fixture(scope="session", autouse=True)
def repeatable_seeds():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("adaboost_tools.release.run.secrets", SimpleNamespace(randbits=Random(0).getrandbits))
        yield


@pytest.fixture(scope="session")
def released(repeatable_seeds, tmp_path_factory):
    course = tmp_path_factory.mktemp("released") / "ml101"
    release(course, "hw1", Options("3", due="2027-03-01 23:59", timezone="Asia/Shanghai", late_penalty=10))
    return course


@pytest.fixture
def hw1(released, tmp_path):
    """Lesson 03, in a course folder that has been moved since its release."""
    return open_assignment(shutil.copytree(released, tmp_path / "moved course"), "hw1")
