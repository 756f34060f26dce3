"""Folders made by the code of version 1.0, which is taken from the repository's history."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from filelock import FileLock

from adaboost_tools.paths import CHECKOUT

VERSION_1_0 = "2a38bfc"


def _make(root):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", VERSION_1_0], cwd=CHECKOUT, capture_output=True
    )
    assert archive.returncode == 0, f"These tests need a clone with its history: {archive.stderr}"
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(root / "code")
    (root / "held").mkdir()
    script = Path(__file__).with_name("make_with_1_0.py")
    environment = os.environ | {"PYTHONPATH": str(root / "code")}
    subprocess.run([sys.executable, "-P", script], cwd=root / "held", env=environment, check=True)
    assert Path(json.loads((root / "held/made.json").read_bytes())["code"]).is_relative_to(root / "code")


@pytest.fixture(scope="session")
def made(environment, tmp_path_factory):
    """The folders as version 1.0 left them. They are made once, for all the test processes."""
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / VERSION_1_0
    with FileLock(f"{root}.lock"):
        if not (root / "held/made.json").exists():
            shutil.rmtree(root, ignore_errors=True)
            _make(root)
    return root / "held"


@pytest.fixture
def held(made, tmp_path):
    """A copy to work in."""
    return shutil.copytree(made, tmp_path / "held")
