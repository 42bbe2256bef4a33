"""Bringing widgets up to date with the theme, those in sight first."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

_SLICE_SECONDS, _FIRST_PAUSE_MS, _PAUSE_MS = 0.015, 100, 5


class Polisher(QObject):
    """Most widgets are on hidden tabs and in closed menus, and can wait for a few frames."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting: deque[tuple[QWidget, Callable[[], object]]] = deque()

    def soon(self, widget: QWidget, restyle: Callable[[], object]) -> None:
        if widget.isVisible():
            restyle()
            return
        if not self.waiting:
            QTimer.singleShot(_FIRST_PAUSE_MS, self, self._go_on)
        self.waiting.append((widget, restyle))

    def polish_all(self) -> None:
        """Have each widget look up the style sheet's colours again."""
        for widget in QApplication.allWidgets():
            if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
                self.soon(widget, partial(_polish, widget))

    def _go_on(self) -> None:
        end = time.monotonic() + _SLICE_SECONDS
        while self.waiting and time.monotonic() < end:
            widget, restyle = self.waiting.popleft()
            if shiboken6.isValid(widget):
                restyle()
        if self.waiting:
            QTimer.singleShot(_PAUSE_MS, self, self._go_on)


def _polish(widget: QWidget) -> None:
    widget.style().polish(widget)
    QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
