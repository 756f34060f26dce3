import shutil

import pytest

from adaboost_tools.release.run import Options, release
from tests.grade.course import Course


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    root = tmp_path_factory.mktemp("released") / "course"
    release(root, "hw", Options("2,3", due="2027-03-01 12:00", timezone="UTC", late_penalty=25))
    return root


@pytest.fixture
def course(released, tmp_path):
    return Course(shutil.copytree(released, tmp_path / "course"))
