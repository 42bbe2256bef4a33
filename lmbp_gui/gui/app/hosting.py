"""The life of a window in somebody else's application, who may hold no reference to it."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout

from lmbp_gui.gui.app.window import Window

_windows: list[Window] = []


def keep_until_closed(window: Window) -> None:
    _windows.append(window)
    window.studio.closed.connect(partial(_empty, window))
    # Not at once, since Qt is then still deleting the window's parts.
    window.studio.destroyed.connect(lambda: QTimer.singleShot(0, partial(_let_go, window)))


def _empty(window: Window) -> None:
    """The frame stays, for a host that still holds it, and goes with the last reference."""
    for part in window.children():
        if not isinstance(part, QLayout):
            part.deleteLater()


def _let_go(window: Window) -> None:
    _windows.remove(window)
