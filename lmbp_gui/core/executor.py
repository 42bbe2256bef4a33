"""How a run uses the machine: its threads, its clock, and where it may be stopped."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from lmbp_gui.core.blas import tune_numpy
from lmbp_gui.core.progress import Progress, no_progress

Item = TypeVar("Item")
Result = TypeVar("Result")

# Handing a piece to another thread costs about a tenth of this.
SECONDS_WORTH_A_THREAD = 1e-3


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@dataclass
class Executor:
    threads: int = field(default_factory=lambda: min(usable_cores(), 8))
    progress: Progress = no_progress  # called between chunks, on the run's own thread
    # Whoever makes a run wait, or shares its core, gives a clock that allows for it.
    clock: Callable[[], float] = time.perf_counter
    rows_seen: int = 0  # by forward passes and by derivatives alike

    def map(
        self, work: Callable[[Item], Result], items: Sequence[Item], seconds_each: float = 0.0
    ) -> Iterator[Result]:
        """Results in the items' order, so that sums do not depend on the number of threads."""
        if len(items) == 1:  # as with every tiny network, whose epoch is mostly such overhead
            self.progress()
            return iter((work(items[0]),))
        if self.threads == 1 or seconds_each < SECONDS_WORTH_A_THREAD:
            return self._in_turn(work, items)
        return self._on_threads(work, items)

    def _in_turn(self, work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        for item in items:
            self.progress()
            yield work(item)

    def _on_threads(
        self, work: Callable[[Item], Result], items: Sequence[Item]
    ) -> Iterator[Result]:
        pool = _pool(self.threads, os.getpid())
        running: deque[Future[Result]] = deque()
        for item in items:
            self.progress()
            running.append(pool.submit(work, item))
            if len(running) > self.threads:
                yield running.popleft().result()
        while running:
            self.progress()
            yield running.popleft().result()


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """Keyed by process too, as a forked child inherits the pool without its threads."""
    return ThreadPoolExecutor(threads, "lmbp-chunk", tune_numpy)
