import pytest

from adaboost_tools.lms.gradebook import fill_gradebook
from adaboost_tools.lms.intake import read_download

from .helpers import SAVED, write, zipped


@pytest.fixture(params=["zip", "folder", "wrapped zip", "wrapped folder"])
def read(request, tmp_path):
    def read(files, **options):
        if not isinstance(files, dict):
            files = dict.fromkeys(files, b"{}")
        if "wrapped" in request.param:
            files = {f"Downloads/Week 1/{name}": data for name, data in files.items()}
        files = files | {"__MACOSX/a/._b.ipynb": b"\0", ".DS_Store": b"\0"}
        if "zip" in request.param:
            return read_download(write(tmp_path, {"d.zip": zipped(files)}) / "d.zip", "hw1", **options)
        return read_download(write(tmp_path, files), "hw1", **options)

    return read


@pytest.fixture
def fill(tmp_path):
    def fill(system, rows, marks, save=SAVED["plain"], assignment="hw1", **options):
        (tmp_path / "g.csv").write_bytes(save(rows))
        return fill_gradebook(system, marks, assignment, tmp_path / "g.csv", **options)

    return fill
