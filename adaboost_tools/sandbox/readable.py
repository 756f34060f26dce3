"""Which files a confined process may read: Python and its libraries, less this course's answers."""

import site
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

import adaboost_course

from ..paths import CHECKOUT
from .child import PRIVATE_PACKAGES

SYSTEM = ("/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom")


def _package_folders() -> set[Path]:
    folders: list[str | Path] = [
        *site.getsitepackages(),
        site.getusersitepackages(),
        Path(np.__file__).parents[1],
    ]
    standard = [sysconfig.get_path("stdlib"), sysconfig.get_config_var("DESTSHARED")]
    return {Path(folder).resolve() for folder in (*folders, *standard) if folder}


def _shared_libraries() -> Iterator[Path]:
    """Yield what an extension may link to, but not whole `lib` folders, where other Pythons live."""
    triplet = sysconfig.get_config_var("MULTIARCH") or "none"
    yield from (Path(root, triplet) for root in ("/lib", "/usr/lib"))
    for root in {"/usr", "/usr/local", sys.prefix, sys.base_prefix}:
        yield from Path(root).glob("lib*/*.so*")


def _all_but(path: Path, hidden: set[Path]) -> Iterator[Path]:
    """Yield the fewest paths that cover `path` and nothing hidden: Landlock can only allow, not deny."""
    if path in hidden or not path.exists():
        return
    if not any(path in each.parents for each in hidden):
        yield path
        return
    for entry in path.iterdir():
        if not entry.is_symlink():  # a link's target is readable only on its own merits
            yield from _all_but(entry, hidden)


def readable(private: Sequence[Path]) -> tuple[set[Path], set[Path]]:
    """Return the paths that may be read, and the folders whose names alone may be listed."""
    folders, secrets = _package_folders(), {path.resolve() for path in private}
    homes = {CHECKOUT, *folders, *(folder / "site-packages" for folder in folders)}
    hidden = secrets | {(home / name).resolve() for home in homes for name in PRIVATE_PACKAGES}
    roots = {*folders, Path(adaboost_course.__file__).parent, *_shared_libraries(), *map(Path, SYSTEM)}
    paths = {path for root in roots for path in _all_but(root.resolve(), hidden)}
    listable = {f for f in folders if f.is_dir() and not any(s.is_relative_to(f) for s in secrets)}
    return paths, listable
