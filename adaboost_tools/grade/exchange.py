"""Leave beside the marking copies what nbgrader needs to return feedback through its exchange."""

import secrets
from datetime import datetime
from pathlib import Path

from adaboost_course.files import write_whole

TIMESTAMP, SECRET = "timestamp.txt", "submission_secret.txt"
MAX_BYTES = 1024


def _collected(path: Path) -> bytes:
    if path.is_symlink() or not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(MAX_BYTES)


def write_receipt(submitted: Path, autograded: Path, time: datetime | None) -> None:
    """`release_feedback` stops at a student who lacks either file, so those who came another way get them too."""
    stamp = f"{time:%Y-%m-%d %H:%M:%S} UTC" if time else ""
    for name, otherwise in ((TIMESTAMP, stamp), (SECRET, secrets.token_hex(64))):
        target, collected = autograded / name, _collected(submitted / name)
        if not target.exists() or (collected and collected != target.read_bytes()):
            write_whole(target, collected or otherwise.encode())
