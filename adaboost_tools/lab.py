"""Run JupyterLab for a workspace: offline, in the learner's language, with a Chinese font to fall back on."""

import json
import os
import shutil
import sysconfig
from importlib.resources import files
from pathlib import Path

from babel import Locale
from babel.core import get_global

from adaboost_course.files import write_whole

STYLE = """\
@font-face { font-family: "Course Sans SC"; src: url(CourseSansSC.otf); unicode-range: U+3000-9FFF, U+FF00-FFEF; }
html:root {
  --jp-ui-font-family: system-ui, "Segoe UI", helvetica, arial, "Course Sans SC", sans-serif;
  --jp-content-font-family: var(--jp-ui-font-family);
  --jp-code-font-family-default: menlo, consolas, "DejaVu Sans Mono", "Course Sans SC", monospace;
}
mjx-utext { font-family: "Course Sans SC", serif !important; }
.jupyter-widgets :is(select, button, input, textarea), button.jupyter-button { font-family: var(--jp-ui-font-family); }
.jp-RenderedHTMLCommon summary { cursor: pointer; display: list-item; }
"""


def _interface_locale(lang: str) -> str:
    """Return the name of JupyterLab's language pack for a language: zh_CN for zh."""
    return "en" if lang == "en" else f"{lang}_{Locale.parse(get_global('likely_subtags')[lang]).territory}"


def _configure(config: Path, lang: str) -> None:
    """Write the defaults. What the learner changes in JupyterLab's settings is stored apart, and wins."""
    defaults = {
        "@jupyterlab/translation-extension:plugin": {"locale": _interface_locale(lang)},
        "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 20},
    }
    for name, text in {"defaults/overrides.json": json.dumps(defaults), "custom/custom.css": STYLE}.items():
        write_whole(config / name, text.encode())
    shutil.copy(str(files("adaboost_course") / "fonts" / "CourseSansSC.otf"), config / "custom")


def serve(root: Path, notebook: str, lang: str, *, browser: bool, port: int) -> None:
    """Serve a workspace on this computer only, until Ctrl-C. A busy port gives way to the next free one."""
    config = root / ".jupyter"
    _configure(config, lang)
    os.environ |= {"JUPYTER_CONFIG_DIR": str(config), "JUPYTER_PREFER_ENV_PATH": "1"}  # this Python's kernel
    path = [
        sysconfig.get_path("scripts"),
        *os.get_exec_path(),
    ]  # so that its terminals have `adaboost-course`
    os.environ["PATH"] = os.pathsep.join(path)

    from jupyterlab.labapp import LabApp

    options = {
        "ServerApp.root_dir": root,
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": port,
        "ServerApp.port_retries": 50,
        "ServerApp.allow_root": True,
        "ServerApp.open_browser": browser,
        "LabApp.open_browser": browser,
        "LabApp.default_url": f"/lab/tree/{notebook}",
        "LabApp.app_settings_dir": config / "defaults",
        "LabApp.custom_css": True,
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    LabApp.launch_instance([f"--{name}={value}" for name, value in options.items()])
