"""How background threads give way to the window. Nothing here touches Qt.

A thread that makes many small NumPy calls hardly ever lets go of the interpreter for long enough
that the window can draw. So the window claims priority while it draws, and such threads wait.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_WAIT = 0.05
_WORK_BETWEEN_RESTS = 0.004
_REST = 0.0004


class WindowPriority:
    """Claimed and released by the window's thread alone. Claims nest."""

    def __init__(self) -> None:
        self._free, self._claims = threading.Event(), 0
        self._free.set()
        self.is_free = self._free.is_set

    def claim(self) -> None:
        self._claims += 1
        self._free.clear()

    def release(self) -> None:
        self._claims -= 1
        if not self._claims:
            self._free.set()

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self.claim()
        try:
            yield
        finally:
            self.release()

    def wait(self) -> None:
        self._free.wait(_LONGEST_WAIT)


PRIORITY = WindowPriority()


class Throttle:
    """One for each working thread. Call `give_way` often, for instance as `Executor.progress`."""

    def __init__(self) -> None:
        self._rested, self._working_since = 0.0, time.perf_counter()

    def give_way(self) -> None:
        if not PRIORITY.is_free():
            with self.resting():
                PRIORITY.wait()
        elif time.perf_counter() - self._working_since > _WORK_BETWEEN_RESTS:
            # A click or a key needs the interpreter too, and comes between frames.
            with self.resting():
                time.sleep(_REST)

    @contextmanager
    def resting(self) -> Iterator[None]:
        started = time.perf_counter()
        try:
            yield
        finally:
            self._working_since = time.perf_counter()
            self._rested += self._working_since - started

    def clock(self) -> float:
        """Seconds with the rests left out, for `Executor.clock`."""
        return time.perf_counter() - self._rested
