"""A clock that runs in the browser, so that it needs no thread and stops when it leaves the page."""

from collections.abc import Callable

import anywidget
import traitlets

from ..i18n import _


class Countdown(anywidget.AnyWidget):
    """Asks `seconds_left` when it appears, and again when it reaches zero. The kernel's time is what counts."""

    _esm = """
    function render({ model, el }) {
      el.role = "timer";
      el.style.cssText = "font-weight: bold; color: var(--jp-content-font-color1)";
      let end = 0;
      let askedAt = 0;

      function paint() {
        const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
        const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
        const text = end ? model.get("face").replace("{time}", time) : "…";
        if (el.textContent !== text) el.textContent = text;
        if (left === 0 && Date.now() - askedAt > 2000) { // and again, in case a message is lost
          askedAt = Date.now();
          model.send({});
        }
      }

      model.on("msg:custom", ({ seconds }) => {
        end = Date.now() + 1000 * seconds;
        paint();
      });
      paint();
      const ticking = setInterval(paint, 250);
      return () => clearInterval(ticking);
    }
    export default { render };
    """

    face = traitlets.Unicode().tag(sync=True)

    def __init__(self, seconds_left: Callable[[], int], at_zero: Callable[[], None]) -> None:
        super().__init__(face=_("{time} left"))
        self._seconds_left, self._at_zero = seconds_left, at_zero
        self.on_msg(self.consult)

    def consult(self, *_message: object) -> None:
        """Tell the browser how long is left, or act if nothing is."""
        if seconds := self._seconds_left():
            self.send({"seconds": seconds})
        else:
            self._at_zero()
