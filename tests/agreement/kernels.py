"""A real Jupyter kernel that runs one notebook after another."""

import contextlib
import json
import os

from jupyter_client.manager import start_new_kernel

PATIENCE = 300  # seconds for a cell, on a busy machine
AFRESH = """
import gc, importlib, sys
gc.freeze()  # or the reset spends most of its time collecting
if "bundle" in globals():
    get_ipython().events.unregister("pre_run_cell", bundle.work.refresh)
for name in ("mine", "more", "written"):  # the files of the students in styles.py
    sys.modules.pop(name, None)
importlib.invalidate_caches()
get_ipython().run_line_magic("reset", "-f")
"""


class Kernel:
    def __init__(self, client, folder):
        self.client, self.folder = client, folder

    def run(self, code):
        """Return what a cell displayed, printed or raised."""
        shown = []

        def keep(message):
            content = message["content"]
            shown.append(
                content.get("data", {}).get("text/plain") or content.get("text") or content.get("evalue")
            )

        self.client.execute_interactive(
            code, output_hook=keep, timeout=PATIENCE, allow_stdin=False, stop_on_error=False
        )
        return "\n".join(filter(None, shown))

    def afresh(self):
        """Forget the notebook's names and the student's modules, as a restart would."""
        assert self.run(AFRESH) == ""

    def checks(self, notebook):
        """Run a notebook from the top, less the lesson's demonstrations. Return each exercise's last check."""
        self.afresh()
        found = {}
        for cell in json.loads(notebook)["cells"]:
            if (
                cell["cell_type"] == "code"
                and cell["metadata"].get("adaboost_course", {}).get("role") != "demo"
            ):
                shown = self.run("".join(cell["source"]))
                if cell["id"].startswith("test-"):
                    found[cell["id"].removeprefix("test-")] = shown
        return found


@contextlib.contextmanager
def kernel_in(folder, **environment):
    environment = (
        os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "IPYTHONDIR": str(folder / ".ipython")} | environment
    )
    manager, client = start_new_kernel(startup_timeout=PATIENCE, cwd=str(folder), env=environment)
    try:
        yield Kernel(client, folder)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
