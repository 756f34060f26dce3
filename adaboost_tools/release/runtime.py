"""The allow-list: the parts of `adaboost_course` that some notebooks import, and what those need from PyPI."""

import ast
import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import resolve_name
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import adaboost_course

from ..paths import CHECKOUT, NOTEBOOKS

PACKAGE = Path(adaboost_course.__file__).parent
DISTRIBUTIONS = {"sklearn": "scikit-learn", "skimage": "scikit-image", "yaml": "pyyaml"}
BROUGHT_BY_OTHERS = {"IPython", "traitlets", "PIL", "mpl_toolkits", PACKAGE.name}
ASSETS = (".otf", ".js", ".css", ".json", ".csv", ".npz")


def dependencies() -> list[Requirement]:
    """Return the course's own. A clone's list is read afresh: an editable install keeps an old copy."""
    if NOTEBOOKS.parent == CHECKOUT:
        listed = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"][
            "dependencies"
        ]
    else:
        listed = [line for line in metadata.requires("adaboost-course") or () if "extra ==" not in line]
    return list(map(Requirement, listed))


def _imports(code: str, package: str = "") -> Iterator[str]:
    """Yield every dotted name that the code may import."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                base = resolve_name("." * level + (module or ""), package)
                yield from (f"{base}.{alias.name}" for alias in names)
            case ast.Call(ast.Name("import_module"), [ast.Constant(str(name)), *_]):
                yield resolve_name(name, package)


def _modules(name: str) -> Iterator[Path]:
    """Yield the files of the runtime that importing a name runs."""
    parts = name.split(".")
    for end in range(1, len(parts) + 1) if parts[0] == PACKAGE.name else ():
        path = PACKAGE.parent.joinpath(*parts[:end])
        yield from filter(Path.is_file, (path / "__init__.py", path.with_suffix(".py")))


class Runtime:
    """What running some code cells takes."""

    def __init__(self, cells: Iterable[str]) -> None:
        self._names = [name for cell in cells for name in _imports(cell)]
        self._sources: dict[Path, str] = {}
        for name in self._names:
            for path in set(_modules(name)) - self._sources.keys():
                self._sources[path] = path.read_text(encoding="utf-8")
                self._names += _imports(
                    self._sources[path], ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
                )

    def files(self, lang: str) -> dict[str, bytes]:
        """Return the modules, their catalogues in one language, and the assets that they name or lie beside."""
        inner = (".".join(path.relative_to(PACKAGE).with_suffix("").parts) for path in self._sources)
        catalogues = [PACKAGE / "locale" / lang / f"{name}.po" for name in inner]
        text = "".join(self._sources.values())
        assets = [path for path in PACKAGE.rglob("*") if path.suffix in ASSETS]
        assets = [path for path in assets if path.name in text or path.with_suffix(".py") in self._sources]
        licences = [path.with_name("OFL.txt") for path in assets if path.suffix == ".otf"]
        paths = filter(Path.is_file, (*self._sources, *catalogues, *assets, *licences))
        files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
        return files | {f"{PACKAGE.name}/locale/README.txt": b"Translations of the messages, by language.\n"}

    def requirements(self) -> list[str]:
        """Return the libraries to install, with the course's own lower bounds."""
        imported = (
            {name.partition(".")[0] for name in self._names} - BROUGHT_BY_OTHERS - sys.stdlib_module_names
        )
        bounds = {canonicalize_name(each.name): each.specifier for each in dependencies()}
        names = sorted(
            {"jupyterlab", *(canonicalize_name(DISTRIBUTIONS.get(name, name)) for name in imported)}
        )
        return [f"{name}{bounds.get(canonicalize_name(name), '')}" for name in names]
