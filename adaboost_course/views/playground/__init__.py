"""The playground: AdaBoost round by round, on data that the learner chooses and adds to."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import ipywidgets as widgets
from matplotlib.figure import Figure

from ...choices import recall, remember
from ...datasets.plane import shape_names
from ...i18n import _
from ...lesson_ids import number_of
from ...live import Live, menu, slider
from ...session import current, demo, ready
from ..gauges import Gauges, Readings
from . import scene
from .clickable import Clickable
from .recording import Booster

__all__ = ["Booster", "Gauges", "Playground", "playground", "replay"]

ROUNDS = 50
NOISES = (0.0, 0.05, 0.1, 0.2, 0.3)


def _button(label: str, action: Any) -> Any:
    button = widgets.Button(description=label, layout={"width": "auto"})
    button.on_click(lambda _button: action())
    return button


def _transport(rounds: int, start: int) -> tuple[Any, Any]:
    """Return the round slider, and the buttons that play it and step it."""
    t = slider(_("round"), 0, rounds, start)
    play = widgets.Play(start, min=0, max=rounds, interval=400, show_repeat=False)
    widgets.jslink((play, "value"), (t, "value"))
    back = _button(_("‹ Back"), lambda: setattr(t, "value", t.value - 1))
    step = _button(_("Step ›"), lambda: setattr(t, "value", t.value + 1))
    return t, widgets.HBox([play, back, step])


def _recalled_points(kept: Any) -> Iterator[tuple[str, tuple[float, float, int]]]:
    """Yield each point that was added in an earlier kernel, with its data set."""
    for row in kept if isinstance(kept, list) else ():
        match row:
            case [str(shape), float(x0) | int(x0), float(x1) | int(x1), (1 | -1) as label]:
                if abs(x0) <= 1 and abs(x1) <= 1:
                    yield shape, (x0, x1, label)


class Playground(Live):
    """Trains again whenever the data change. Each data set keeps the points that were added to it.

    With `points_kept_as`, they outlive the kernel under that name.
    """

    def __init__(self, booster: Booster, start: int = 0, points_kept_as: str = "") -> None:
        self._trained = lru_cache(maxsize=16)(booster.on_shape)
        self.added: dict[str | None, list[tuple[float, float, int]]] = defaultdict(list)
        self._points_kept_as = points_kept_as
        for shape, point in _recalled_points(recall(points_kept_as)) if points_kept_as else ():
            self.added[shape].append(point)
        t, transport = _transport(ROUNDS, start)
        controls = {
            "shape": menu(_("data"), {**shape_names(), _("empty: draw your own"): ""}),
            "noise": menu(_("flipped labels"), {f"{noise:.0%}": noise for noise in NOISES}),
            "t": t,
        }
        widgets.dlink((controls["shape"], "value"), (controls["noise"], "disabled"), lambda shape: not shape)
        self.brush = widgets.ToggleButtons(
            options=[("● +1", 1), ("▲ −1", -1)],
            style={"button_width": "4.5em"},
            layout={"width": "auto"},
        )
        instructions = _("Click in the square to add a point, or Tab to it and use the arrow keys and Enter.")
        image = Clickable(
            alt=_("The decision boundary, beside the error, loss and votes"), instructions=instructions
        )
        image.on_msg(lambda _widget, message, _buffers: self.add(*(2 * share - 1 for share in message["at"])))
        super().__init__(self._stage, self._draw, controls, scene.SIZE, image=image)
        undo = _button(_("Undo point"), self.undo)
        pen = widgets.HBox([widgets.Label(_("a click adds")), self.brush, undo])
        rows = ([controls["shape"], controls["noise"], pen], [transport, t])
        bars = [widgets.HBox(row, layout={"flex_flow": "row wrap", "grid_gap": "0 1em"}) for row in rows]
        self.children = [*bars, *self.children[1:], widgets.Label(instructions)]

    def run(self, shape: str, noise: float) -> Readings | None:
        """Return the run on this data set and the points that were added to it."""
        return self._trained(shape or None, ROUNDS, noise, tuple(self.added[shape]))

    def add(self, x0: float, x1: float) -> None:
        """Add a point of the chosen class, and train again."""
        self.added[self.controls["shape"].value].append((x0, x1, self.brush.value))
        self.controls["t"].value = self.controls["t"].value or ROUNDS  # round 0 would show no effect
        self._points_changed()

    def undo(self) -> None:
        """Take back the last point that was added to this data set."""
        del self.added[self.controls["shape"].value][-1:]
        self._points_changed()

    def _points_changed(self) -> None:
        if self._points_kept_as:
            rows = [[shape, *point] for shape, points in self.added.items() for point in points]
            remember(self._points_kept_as, rows)
        self.restage()

    def _stage(self, figure: Figure, shape: str, noise: float) -> scene.Panels:
        return scene.stage(figure, self.run(shape, noise), ROUNDS)

    def _draw(self, panels: scene.Panels, shape: str, noise: float, t: int) -> str:
        self.image.box = [float(share) for share in panels.plane.get_position().bounds]
        return scene.draw(panels, self.run(shape, noise), t)


@demo
def playground(booster: Booster, start: int = 29) -> Playground | None:
    """Show the playground at round `start`, once the functions that drive it are right."""
    functions = (booster.fit_adaboost, booster.staged_errors, *booster.gauges)
    name = f"{number_of(current().course.lesson_id)}-playground"
    return Playground(booster, start, name) if ready(*functions) else None


@demo
def replay(run: Readings) -> Live:
    """Play back a run that `Booster` recorded."""
    rounds = len(run["stumps"])
    t, transport = _transport(rounds, rounds)

    def stage(figure: Figure) -> scene.Panels:
        return scene.stage(figure, run, rounds)

    return Live(stage, lambda panels, t: scene.draw(panels, run, t), {"t": t}, scene.SIZE, [transport])
