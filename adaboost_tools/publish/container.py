"""Run student code within what a Gradescope container has: little memory, root, and perhaps no Landlock."""

import contextlib
import stat
import sys
from pathlib import Path

import psutil

from ..sandbox import limits
from ..sandbox.child import PRIVATE_PACKAGES
from ..sandbox.processes import ConfinedLauncher, Launcher, NoConfinement

CGROUP_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))
DEFAULT_BYTES = 768 * limits.MB  # Gradescope's
GRADER_BYTES = 448 * limits.MB  # the grader, the libraries that an answer may import, and its scratch files
LEAST_BYTES = 64 * limits.MB
NOBODY = 65534
OPEN_TO_ANSWERS = ("venv", "python", "source/program/adaboost_course")


def container_bytes() -> int:
    """Return the container's memory. Where no limit shows, the machine's says little, so take the default."""
    physical = psutil.virtual_memory().total
    for path in CGROUP_LIMITS:
        with contextlib.suppress(OSError, ValueError):  # it is absent, or says `max`
            if (limit := int(path.read_text(encoding="ascii"))) <= physical:
                return limit
    return min(physical, DEFAULT_BYTES)


def answer_bytes(container: int) -> int:
    """Return how much memory an answer may take in a container of this size."""
    return min(limits.MEMORY_BYTES, max(LEAST_BYTES, container - GRADER_BYTES))


def _close_to_others(folder: Path, left_open: list[Path]) -> None:
    """Let only its owner use anything in a folder, except what is `left_open` and the way there."""
    for path in folder.iterdir():
        if path in left_open or path.is_symlink():
            continue
        if any(path in each.parents for each in left_open):
            _close_to_others(path, left_open)
        else:
            path.chmod(path.stat().st_mode & stat.S_IRWXU)


def user_launcher(root: Path) -> Launcher:
    """Return a launcher whose processes belong to nobody, and close the autograder's folder to them."""
    _close_to_others(root, [root / name for name in OPEN_TO_ANSWERS])
    private = [root / "source" / "course", *(root / "source" / "program" / name for name in PRIVATE_PACKAGES)]
    return ConfinedLauncher(private, answer_bytes(container_bytes()), user=NOBODY)


def container_launcher(root: Path, confined: bool = True) -> Launcher:
    """Return the launcher for Gradescope's folder `root`, or raise NoConfinement."""
    memory = answer_bytes(container_bytes())
    if not confined:
        return Launcher(memory)
    try:
        return ConfinedLauncher([root / "source" / "course"], memory)
    except NoConfinement:  # gVisor, for one, has no Landlock
        return user_launcher(root)


def main(root: Path) -> None:
    """Fail the autograder's set-up, and not each student's run, if their code cannot be confined."""
    try:
        container_launcher(root).close()
    except NoConfinement as error:
        sys.exit(
            f"Student code cannot be confined in this container ({error}). Use Gradescope's Ubuntu base image. "
            "Or export with --unconfined, under which code that tries can read the answers."
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
