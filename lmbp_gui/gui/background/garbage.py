"""Keeping our threads from destroying Qt's objects, where the collector is not ours to turn off.

Python collects cycles on whichever thread allocates, and Qt's objects may die only on their own.
"""

import gc
import threading
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 500


class GarbageKeeper(QObject):
    """What a collection on one of our threads finds is kept, and freed on the window's thread."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._kept: list[Any] = []
        self._before: tuple[int, int] | None = None
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._free)
        self._timer.start()
        gc.callbacks.append(self._watch)
        # A host may delete the window without closing it.
        self.destroyed.connect(lambda: self._stop_watching())

    def close(self) -> None:
        self._timer.stop()
        self._free()
        self._stop_watching()

    def _stop_watching(self) -> None:
        if self._watch in gc.callbacks:
            gc.callbacks.remove(self._watch)

    def _watch(self, phase: str, facts: dict[str, int]) -> None:
        if phase == "start":
            ours = threading.current_thread().name.startswith("lmbp-")
            if ours and not gc.get_debug() & gc.DEBUG_SAVEALL:
                self._before = gc.get_debug(), len(gc.garbage)
                gc.set_debug(gc.get_debug() | gc.DEBUG_SAVEALL)
        elif self._before:
            (flags, count), self._before = self._before, None
            gc.set_debug(flags)
            self._kept += gc.garbage[count:]
            del gc.garbage[count:]

    def _free(self) -> None:
        kept, self._kept = self._kept, []
        # A full collection stalls the window, so plain garbage waits for Python's next one.
        if any(isinstance(each, shiboken6.Shiboken.Object) for each in kept):
            kept.clear()
            gc.collect()
