"""Work a panel without a browser."""


def click(panel, label):
    [button] = [each for each in panel.buttons if each.description == label]
    button.click()
    return button


def shown(widget):
    """Return the HTML in a widget and in all that it holds."""
    return " ".join([str(getattr(widget, "value", "")), *map(shown, getattr(widget, "children", ()))])
