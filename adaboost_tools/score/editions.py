"""The blank notebooks of earlier releases, by which their cells are told from what a learner wrote."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

PAST_EDITIONS = Path(__file__).with_name("past_editions")  # VERSION.zip holds that release's notebooks/


def past_notebooks() -> Iterator[tuple[str, bytes]]:
    """Yield each notebook's name, such as `en/00_start_here.ipynb`, and its content."""
    for path in sorted(PAST_EDITIONS.glob("*.zip"), reverse=True):
        with zipfile.ZipFile(path) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist() if name.endswith(".ipynb"))
