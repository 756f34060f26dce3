"""`start` hands out notebooks, upgrades untouched ones, and keeps damaged ones."""

import json
import re
import socket
import subprocess
import sys
import urllib.request

import pytest

from adaboost_course.errors import CourseError
from adaboost_tools.workspace import MANIFEST, Workspace
from tests.browser import started


def content(text):
    return json.dumps({"cells": [{"cell_type": "markdown", "source": text}]})


@pytest.fixture
def start(tmp_path):
    def start(edition):
        (tmp_path / "course/en").mkdir(parents=True, exist_ok=True)
        for name in ("00_a", "01_b"):
            (tmp_path / f"course/en/{name}.ipynb").write_text(content(edition), encoding="utf-8")
        return Workspace(tmp_path / "work").fill("en", tmp_path / "course")

    start("first")
    return start


def held(tmp_path):
    return [path.read_text(encoding="utf-8") for path in sorted((tmp_path / "work/en").iterdir())]


@pytest.mark.parametrize("manifest", [None, "", "[]", '{"format": "x"}'])
def test_an_untouched_notebook_is_replaced_without_a_word_whatever_the_manifest(start, tmp_path, manifest):
    if manifest is not None:
        (tmp_path / "work" / MANIFEST).write_text(manifest, encoding="utf-8")
    assert start("second") == []
    assert held(tmp_path) == [content("second"), content("second")]
    assert not (tmp_path / "work/.backups").exists()


def test_a_damaged_notebook_is_kept_and_its_replacement_is_never_overwritten(start, tmp_path):
    (tmp_path / "work/en/00_a.ipynb").write_text('{"cells": [', encoding="utf-8")
    assert "damaged" in start("first")[0]
    copy = tmp_path / "work" / Workspace(tmp_path / "work").first_notebook()
    copy.write_text(content("second try"), encoding="utf-8")
    start("first")
    assert held(tmp_path) == ['{"cells": [', content("second try"), content("first")]


def test_a_newer_workspace_is_refused(tmp_path):
    (tmp_path / MANIFEST).write_text('{"format": 2, "lang": "en", "given": {}}', encoding="utf-8")
    with pytest.raises(CourseError, match="newer version"):
        Workspace(tmp_path)


def test_an_unknown_language_gets_a_message(tmp_path):
    command = [sys.executable, "-m", "adaboost_tools", "start", "--lang", "xx"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert done.stderr.startswith("There is no edition in 'xx'")


def test_a_busy_port_gives_way(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with started(tmp_path / "学习 work", "--port", str(port), "--lang", "zh") as url:
            base, token = re.match(r"(http://[^/]+).*token=(\w+)", url).groups()
            assert not base.endswith(f":{port}")
            with urllib.request.urlopen(f"{base}/api/contents/zh?token={token}") as reply:
                assert "00_start_here.ipynb" in [entry["name"] for entry in json.load(reply)["content"]]
    assert Workspace(tmp_path / "学习 work").lang == "zh"
