"""Let sliders, menus and play buttons be worked from the keyboard."""

import anywidget
import traitlets

from .i18n import _


class KeepKeys(anywidget.AnyWidget):
    """An invisible child for a box of controls.

    Without it, JupyterLab takes the arrow keys from a focused menu or slider and moves to another cell, a
    click on a slider's track leaves the focus elsewhere, and a screen reader has no names for the play buttons.
    """

    _esm = """
    function render({ model, el }) {
      function prepare({ target }) {
        if (target.matches(".jupyter-widgets select")) target.dataset.lmSuppressShortcuts = "true";
        if (target.matches(".widget-play button")) {
          target.ariaLabel = model.get("names")[[...target.parentNode.children].indexOf(target)];
        }
      }
      function focusSlider({ target }) {
        const slider = target.closest(".widget-slider");
        if (slider && !target.closest(".widget-readout")) {
          slider.querySelector("[role=slider]")?.focus({ preventScroll: true });
        }
      }
      function keepArrows({ target, key }) {
        if (target.matches(".widget-slider [role=slider]")) {
          target.toggleAttribute("data-lm-suppress-shortcuts", key.startsWith("Arrow"));
        }
      }
      el.hidden = true;
      const listening = new AbortController();
      const options = { capture: true, signal: listening.signal };
      window.addEventListener("focusin", prepare, options);
      window.addEventListener("pointerup", focusSlider, options);
      window.addEventListener("keydown", keepArrows, options);
      return () => listening.abort();
    }
    export default { render };
    """

    names = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self) -> None:
        super().__init__(names=[_("Play or pause"), _("Stop and rewind")])
