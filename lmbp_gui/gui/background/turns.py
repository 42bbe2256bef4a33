"""Work that only the window's thread can do, cut up so that frames and clicks come in between."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from lmbp_gui.gui.background.priority import PRIORITY

SLICE_SECONDS, _PAUSE_MS = 0.012, 5


class Turns(QObject):
    """Runs a generator, which yields wherever the rest may wait for a later turn."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, steps: Iterator[None]) -> None:
        """At once, and in place of any earlier work."""
        self._timer.stop()
        self._steps = steps
        self._go_on()

    def stop(self) -> Iterator[None]:
        """What was left to do, for a caller who would rather do it in turns of its own."""
        self._timer.stop()
        left, self._steps = self._steps, iter(())
        return left

    def _go_on(self) -> None:
        end = time.monotonic() + SLICE_SECONDS
        with PRIORITY.claimed():
            for _ in self._steps:
                if time.monotonic() > end:
                    self._timer.start()
                    return
