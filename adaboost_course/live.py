"""A picture that follows its controls, redrawing only what moves."""

import base64
import contextlib
import inspect
import io
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets as widgets
import PIL.Image
import traitlets
from matplotlib.backends.backend_agg import FigureCanvasAgg

from .checking.report import inline_html
from .choices import recall, remember
from .keys import KeepKeys
from .plotting import new_figure
from .session import trouble
from .stills import show_widget, when_at_rest

LABELLED = {"style": {"description_width": "initial"}}


def slider(label: str, low: float, high: float, value: float, step: float = 1, digits: int = 2) -> Any:
    """Return a labelled slider: of whole numbers if `low` and `step` are."""
    shared = {"description": label, "min": low, "max": high, "step": step, "value": value, **LABELLED}
    layout = {"width": "380px", "max_width": "100%"}
    if isinstance(low, int) and isinstance(step, int):
        return widgets.IntSlider(layout=layout, **shared)
    return widgets.FloatSlider(readout_format=f".{digits}f", layout=layout, **shared)


def menu(label: str, options: Mapping[str, Any]) -> Any:
    """Return a labelled drop-down menu that maps each entry's text to a value."""
    return widgets.Dropdown(
        description=label, options=list(options.items()), layout={"width": "auto"}, **LABELLED
    )


def switch(label: str, value: bool = False) -> Any:
    """Return a labelled check box."""
    return widgets.Checkbox(value, description=label, indent=False, layout={"width": "auto"})


class Live(widgets.VBox):
    """Controls above a picture above a caption.

    `stage(figure, ...)` draws what stands still (axes with fixed limits, labels, a legend) and returns
    the axes. Its further parameters name the controls that it depends on, and it runs again only when one
    of those changes. `draw(axes, **values)` gets every control's value, adds what moves, and returns the
    caption. Laying out axes and text is most of the cost of a figure, so the stage is kept as pixels.

    Where the controls hold the learner's guess, `kept_as` names it, and a later kernel starts from it.
    """

    children: Sequence[Any]
    still = traitlets.Unicode()

    def __init__(
        self,
        stage: Callable[..., Any],
        draw: Callable[..., str],
        controls: Mapping[str, Any],
        size: tuple[float, float] = (8.0, 3.4),
        buttons: Sequence[Any] = (),
        image: Any = None,
        kept_as: str = "",
    ) -> None:
        self.stage, self.draw, self.controls, self.size = stage, draw, controls, size
        self.image = image or widgets.Image(
            format="png", layout={"max_width": "100%", "align_self": "flex-start"}
        )
        self.caption = widgets.HTML()
        self.failure: Exception | None = None
        self._staged_for: dict[str, Any] | None = None
        bar = widgets.HBox(
            [*controls.values(), *buttons], layout={"flex_flow": "row wrap", "grid_gap": "0 1em"}
        )
        super().__init__([bar, self.image, self.caption, KeepKeys()])
        if kept_as:
            self._restore(recall(kept_as))
        for control in controls.values():
            control.observe(self.redraw, "value")
        self.redraw()
        if kept_as:
            when_at_rest(self, lambda: remember(kept_as, self.values()))

    def _restore(self, values: Any) -> None:
        for name in self.controls.keys() & values if isinstance(values, dict) else ():
            with contextlib.suppress(traitlets.TraitError):  # another edition's, or edited by hand
                self.controls[name].value = values[name]

    def _ipython_display_(self) -> None:
        show_widget(self)

    def values(self) -> dict[str, Any]:
        """Return the value of each control."""
        return {name: control.value for name, control in self.controls.items()}

    def stage_values(self) -> dict[str, Any]:
        """Return the values that the stage depends on."""
        wanted = inspect.signature(self.stage).parameters
        return {name: value for name, value in self.values().items() if name in wanted}

    def restage(self) -> None:
        """Draw the stage again, as well as what moves."""
        self._staged_for = None
        self.redraw()

    def redraw(self, _change: object = None) -> None:
        """Bring the picture and caption up to date. An exception in the learner's code becomes the caption."""
        try:
            if self._staged_for != self.stage_values():
                self._set_stage()
            caption = self._paint()
        except Exception as error:
            self.failure, self.caption.value = error, trouble(error).html()
            self.still = self.caption.value
        else:
            self.failure = None
            self.caption.value = f'<div role="status" style="line-height:1.5">{inline_html(caption)}</div>'
            png = base64.b64encode(self.image.value).decode()
            self.still = f'<img alt="" src="data:image/png;base64,{png}"><p>{inline_html(caption)}</p>'
        self.image.layout.display = None if self.image.value else "none"  # or it shows as a broken image

    def _set_stage(self) -> None:
        self.figure = new_figure(*self.size)
        self.axes = self.stage(self.figure, **self.stage_values())
        self._canvas = FigureCanvasAgg(self.figure)
        self._canvas.draw()
        self._background = self._canvas.copy_from_bbox(self.figure.bbox)
        self._fixed = {artist for ax in self.figure.axes for artist in ax.get_children()}
        for ax in self.figure.axes:
            ax.set_autoscale_on(False)
        self._staged_for = self.stage_values()

    def _paint(self) -> str:
        self._canvas.restore_region(self._background)
        try:
            caption = self.draw(self.axes, **self.values())
            for artist in sorted(self._moving(), key=lambda artist: artist.get_zorder()):
                self.figure.draw_artist(artist)
        finally:
            for artist in self._moving():
                artist.remove()
            for ax in self.figure.axes:
                ax.containers.clear()
                ax.set_prop_cycle(None)
        buffer = io.BytesIO()
        pixels = PIL.Image.frombuffer("RGBA", self._canvas.get_width_height(), self._canvas.buffer_rgba())
        pixels.convert("RGB").save(buffer, "png", compress_level=1)
        self.image.value = buffer.getvalue()
        return caption

    def _moving(self) -> list[Any]:
        return [
            artist for ax in self.figure.axes for artist in ax.get_children() if artist not in self._fixed
        ]
