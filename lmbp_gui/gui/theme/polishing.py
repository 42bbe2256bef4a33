"""Bringing widgets up to date with the theme, a slice in each turn, and those in sight first."""

import time
from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

SLICE_SECONDS, _PAUSE_MS = 0.012, 5


class Polisher(QObject):
    """A window is not painted while a part that is in sight waits, so no frame is half done."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting: list[tuple[QWidget, Callable[[], object]]] = []
        self._held: list[QWidget] = []
        self._timer = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._timer.timeout.connect(lambda: self.go_on())

    @property
    def busy(self) -> bool:
        return bool(self.waiting or self._held)

    def go_on(self, began: float | None = None) -> None:
        """`began` is when this turn's other work on the theme did."""
        self.waiting.sort(key=lambda job: not _is_seen(job[0]))  # a tab may have been turned to
        if self._held and not self._next_is_seen:
            self._paint()  # in a turn of its own, after that which laid the windows out
        else:
            end = (began or time.monotonic()) + SLICE_SECONDS
            while self.waiting and time.monotonic() < end:
                widget, restyle = self.waiting.pop(0)
                try:
                    if isValid(widget):
                        restyle()
                except Exception:
                    self._timer.start()  # or a window that is held would never be painted again
                    raise
            self._hold()
        if self.busy:
            self._timer.start()

    @property
    def _next_is_seen(self) -> bool:
        return bool(self.waiting) and _is_seen(self.waiting[0][0])

    def _hold(self) -> None:
        for widget in takewhile(_is_seen, (widget for widget, _ in self.waiting)):
            if (window := widget.window()).updatesEnabled():
                window.setUpdatesEnabled(False)
                self._held.append(window)

    def _paint(self) -> None:
        held, self._held = self._held, []
        for window in filter(isValid, held):
            window.setUpdatesEnabled(True)
            # After a resize in the meantime, Qt takes it that this has been sent already.
            QApplication.postEvent(window, QEvent(QEvent.Type.UpdateRequest))


def _is_seen(widget: QWidget) -> bool:
    return isValid(widget) and widget.isVisible()
