"""Right answers, as differently as students write them."""

from dataclasses import dataclass, field

from adaboost_tools.sample.students import RIGHT, choices, filled_in, saved
from autograder_tests.course import lesson

STUMPS, ALPHA = "02_weighted_error", "03_alpha_derivation"
ODDS = "np.log((1 - error) / error)"


def weight(expression=f"0.5 * {ODDS}", above="", name="learner_weight"):
    return f"{above}\ndef {name}(error):\n    return {expression}"


HALF_OF = weight(f"HALF * {ODDS}")
FROM_TABLE = weight(f"C['half'] * {ODDS}")
WRONG = weight(ODDS)
Z_VALUE = "def z_value(error, alpha):\n    return (1 - error) * np.exp(-alpha) + error * np.exp(alpha)"
SEARCH = """def fit_stump(X, y, weights):
    stumps = [Stump(j, t, p) for j in range(X.shape[1]) for t in {thresholds} for p in (1, -1)]
    return min(stumps, key=lambda stump: {error})"""
THRESHOLDS = "[*candidate_thresholds(X[:, j]), np.inf]"
ERROR = "weighted_error(y, stump_predict(X, stump), weights)"


@dataclass
class Style:
    """A solved lesson with one answer, and perhaps others that it calls, written in some way.

    `above` are cells of the student's own over its answer cell, `below` between that and its check, and
    `later` at the end of the notebook. An `answer` of None leaves the blank as it is.
    """

    answer: str | None
    above: tuple[str, ...] = ()
    below: tuple[str, ...] = ()
    later: tuple[str, ...] = ()
    files: dict[str, str] = field(default_factory=dict)
    others: dict[str, str] = field(default_factory=dict)
    exercise: str = "learner_weight"
    lesson: str = ALPHA

    def notebook(self, blank):
        answers = {each.name: choices(each)[RIGHT][0] for each in lesson(self.lesson).exercises} | self.others
        del answers[self.exercise]
        document = filled_in(blank, answers | ({self.exercise: self.answer} if self.answer else {}))
        cells = document["cells"]
        at = [cell["id"] for cell in cells].index(f"answer-{self.exercise}")
        cells[at : at + 1] = [*map(_cell, self.above), cells[at], *map(_cell, self.below)]
        cells += map(_cell, self.later)
        return saved(document)


def _cell(code):
    return {"cell_type": "code", "id": "mine", "metadata": {}, "outputs": [], "source": code}


def search(thresholds=THRESHOLDS, error=ERROR, **others):
    answer = SEARCH.format(thresholds=thresholds, error=error)
    return Style(answer, others=others, exercise="fit_stump", lesson=STUMPS)


def with_module(answer, *above, **files):
    return Style(
        answer, above=above, files={name: f"import numpy as np\n{text}" for name, text in files.items()}
    )


STYLES = {
    # Their own helpers
    "helper returns a list": search(
        "candidate_thresholds(X[:, j]) + [np.inf]",
        candidate_thresholds="def candidate_thresholds(x):\n    v = sorted(set(x))\n"
        "    return [(a + b) / 2 for a, b in zip(v, v[1:])]",
    ),
    "helper has other keywords": search(
        error="weighted_error(y=y, pred=stump_predict(X, stump), w=weights)",
        weighted_error="def weighted_error(y, pred, w):\n    return w[y != pred].sum() / w.sum()",
    ),
    "helper has a further parameter": Style(
        weight(f"z_value(error, 0, 0.5) * {ODDS}"),
        others={
            "z_value": "def z_value(error, alpha, scale=1):\n"
            "    return scale * ((1 - error) * np.exp(-alpha) + error * np.exp(alpha))"
        },
    ),
    "helper is reached through another": Style(
        weight(f"half() * {ODDS}", "def half():\n    return z_value(e=0.3, a=0) / 2"),
        others={"z_value": "def z_value(e, a):\n    return (1 - e) * np.exp(-a) + e * np.exp(a)"},
    ),
    "helper is a default value": Style(
        f"def learner_weight(error, z=z_value):\n    return z(error, 0) / 2 * {ODDS}"
    ),
    # Numba
    "njit calls njit": Style(
        weight(f"z_value(error, 0.0) / 2 * {ODDS}", "@njit"),
        others={"z_value": f"from numba import njit\n@njit\n{Z_VALUE}"},
    ),
    "njit with a cache": Style(weight(above="import numba\n@numba.njit(cache=True)")),
    "njit with a cache, in a file": with_module(
        "from mine import learner_weight", mine=weight(above="from numba import njit\n@njit(cache=True)")
    ),
    "numba's vectorize": Style(
        weight(above="import numba\n@numba.vectorize(['float64(float64)'], cache=True)")
    ),
    # Later in the notebook
    "name reused for the result": Style(weight(), later=("learner_weight = learner_weight(0.2)",)),
    "name reused in a loop": Style(weight(), later=("for learner_weight in [1, 2]:\n    pass",)),
    "deleted": Style(weight(), later=("del learner_weight",)),
    "wrong experiment": Style(weight(), later=(WRONG,)),
    "wrong experiment, checked": Style(weight(), later=(WRONG, "check(learner_weight)")),
    "blank pasted again": Style(
        weight(), later=("def learner_weight(error):\n    raise NotImplementedError()",)
    ),
    "constant changed": Style(HALF_OF, above=("HALF = 0.5",), later=("HALF = 3",)),
    "table changed": Style(FROM_TABLE, above=("C = {'half': 0.5}",), later=("C.clear()",)),
    "helper redefined": Style(
        weight(f"half() * {ODDS}"), above=("def half(): return 0.5",), later=("def half(): return 1",)
    ),
    "mended before the check": Style(WRONG, below=(weight(),)),
    "written under the blank": Style(None, below=(weight(),)),
    "helper under the answer": Style(HALF_OF, below=("HALF = 0.5",)),
    # Their own files
    "import": with_module(weight(f"mine.HALF * {ODDS}"), "import mine", mine="HALF = 0.5"),
    "file imports a file": with_module(
        HALF_OF, "from mine import HALF", mine="from more import HALF", more="HALF = 0.5"
    ),
    "import inside the answer": with_module(
        f"def learner_weight(error):\n    import mine\n    return mine.HALF * {ODDS}", mine="HALF = 0.5"
    ),
    "import by name": with_module(
        HALF_OF, "import importlib\nHALF = importlib.import_module('mine').HALF", mine="HALF = 0.5"
    ),
    "answer imported": with_module("from mine import learner_weight", mine=weight()),
    "answer imported under another name": with_module(
        "from mine import vote as learner_weight", mine=weight(name="vote")
    ),
    "answer star-imported": with_module("from mine import *", mine=weight()),
    "file is set up by a call": with_module(
        weight(f"mine.C['half'] * {ODDS}"),
        "import mine\nmine.prepare()",
        mine="C = {}\ndef prepare():\n    C['half'] = 0.5",
    ),
    "%run": with_module(HALF_OF, "%run mine.py", mine="HALF = 0.5"),
    "%run -i": with_module(HALF_OF, "TWO = 2\n%run -i ./mine", mine="HALF = 1 / TWO"),
    "run without its %": with_module(
        "run mine.py", mine=f"from more import HALF\n{HALF_OF}", more="HALF = 0.5"
    ),
    "exec of a file": with_module("exec(open('mine.py').read())", mine=weight()),
    "%%writefile": Style(HALF_OF, above=("%%writefile written.py\nHALF = 0.5", "from written import HALF")),
    # Magics and other things that only IPython runs
    "await": Style(HALF_OF, above=("import asyncio\nHALF = await asyncio.sleep(0, 0.5)",)),
    "await their own": Style(HALF_OF, above=("async def half():\n    return 0.5\nHALF = await half()",)),
    "%%capture": Style(weight(above="%%capture")),
    "%%capture and %%time": Style(weight(above="%%capture shown\n%%time")),
    "%time": Style(HALF_OF, above=("%time HALF = 0.5",)),
    "value of %time": Style(HALF_OF, above=("HALF = %time 1 / 2",)),
    "%time in a block": Style(HALF_OF, above=("if True:\n    %time HALF = 0.5",)),
    "indented cell": Style(f"  def learner_weight(error):\n      return 0.5 * {ODDS}"),
    "prompts": Style(f">>> def learner_weight(error):\n...     return 0.5 * {ODDS}"),
    "stray return": Style(weight() + "\nreturn 0"),
    "error after the definition": Style(weight() + "\nlearner_weight()"),
    # Constants that are filled in
    "item": Style(FROM_TABLE, above=("C = {}; C['half'] = 0.5",)),
    "method": Style(FROM_TABLE, above=("C = {}", "C.update(half=0.5)")),
    "loop": Style(FROM_TABLE, above=("C = {}\nNAMES = ['half']\nfor name in NAMES:\n    C[name] = 0.5",)),
    "another name for it": Style(FROM_TABLE, above=("C = {}\nD = C\nD['half'] = 0.5",)),
    "function that fills": Style(FROM_TABLE, above=("C = {}\ndef fill():\n    C['half'] = 0.5\nfill()",)),
    "function that is given it": Style(
        FROM_TABLE, above=("C = {}\ndef fill(d):\n    d['half'] = 0.5\nfill(C)",)
    ),
    "result of a function that is given it": Style(
        FROM_TABLE, above=("C = {}\ndef fill(d):\n    d['half'] = 0.5\n    return 1\ndone = fill(C)",)
    ),
    "global": Style(HALF_OF, above=("def prepare():\n    global HALF\n    HALF = 0.5\nprepare()",)),
    "augmented": Style(HALF_OF, above=("HALF = 1\nHALF /= 2",)),
    "registry": Style(
        weight(f"C['half']() * {ODDS}"),
        above=("C = {}\ndef keep(f):\n    C[f.__name__] = f\n@keep\ndef half():\n    return 0.5",),
    ),
    "attribute of the function": Style(
        weight(f"learner_weight.half * {ODDS}") + "\nlearner_weight.half = 0.5"
    ),
    "memo": Style(weight(f"SEEN.setdefault(error, 0.5 * {ODDS})", "SEEN = {}")),
    "try": Style(
        HALF_OF, above=("try:\n    from nowhere_at_all import HALF\nexcept ImportError:\n    HALF = 0.5",)
    ),
    # Decorators, classes and other callables
    "cache": Style(weight(above="import functools\n@functools.cache")),
    "plain decorator": Style(weight(ODDS, "def halved(f):\n    return lambda e: f(e) / 2\n@halved")),
    "wrapped afterwards": Style(WRONG + "\nlearner_weight = (lambda f: lambda e: f(e) / 2)(learner_weight)"),
    "np.vectorize": Style(weight(above="@np.vectorize")),
    "singledispatch": Style(
        weight("None", "from functools import singledispatch\n@singledispatch")
        + weight(above="\n@learner_weight.register(float)", name="_")
    ),
    "lambda": Style(f"learner_weight = lambda error: 0.5 * {ODDS}"),
    "partial": Style(
        f"from functools import partial\ndef f(k, error):\n    return k * {ODDS}\nlearner_weight = partial(f, 0.5)"
    ),
    "another function's name": Style(weight(name="vote") + "\nlearner_weight = vote"),
    "instance": Style(
        f"class Vote:\n    def __call__(self, error):\n        return 0.5 * {ODDS}\nlearner_weight = Vote()"
    ),
    "dataclass": Style(
        weight(f"settings.half * {ODDS}"),
        above=(
            "from dataclasses import dataclass\n@dataclass\nclass Settings:\n    half: float = 0",
            "settings = Settings()\nsettings.half = 0.5",
        ),
    ),
    "class attribute": Style(
        weight(f"Settings.half * {ODDS}"),
        above=("class Settings:\n    pass\nsetattr(Settings, 'half', 0.5)",),
    ),
    "under if": Style(
        f"if __name__ == '__main__':\n    def learner_weight(error):\n        return 0.5 * {ODDS}"
    ),
    "exec": Style(f"code = {weight()!r}\nexec(code)"),
    "globals()": Style(f"globals()['learner_weight'] = lambda error: 0.5 * {ODDS}"),
    "star import": Style(weight("log(1 / error - 1) / 2", "from math import *")),
    "scipy": Style(weight("-logit(error) / 2", "from scipy.special import logit")),
    "a module's setting": Style(
        weight(
            "float(decimal.Decimal(1 / error - 1).ln() / 2)", "import decimal\ndecimal.getcontext().prec = 30"
        )
    ),
}
