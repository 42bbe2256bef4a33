"""Auto-fit on a clock of CPU time with two pretended cores, so that other work has little say."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, nullcontext
from typing import Any
from unittest.mock import patch

import lmbp_gui as lmbp
from lmbp_gui.core.executor import Executor
from lmbp_gui.studies.auto import AutoFit, fit, search, training

_CORES = 2


class _PretendedCores:
    """Runs the jobs one after another, each at the time when a core would have come free."""

    def __init__(self) -> None:
        self.offset, self.shared = 0.0, None

    def time(self) -> float:
        return time.process_time() + self.offset

    def pool(self, shared: Any, *_: Any, **__: Any) -> Any:
        self.shared = shared
        return nullcontext(self)

    def map(self, work: Callable[..., Any], items: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
        free = [self.time()] * _CORES
        for item in items:
            core = free.index(min(free))
            self.offset = free[core] - time.process_time()
            result = work(self.shared, item, Executor(1))
            free[core] = self.time()
            self.offset = max(free) - time.process_time()
            yield item, result


def auto_on_cpu_clock(columns: dict[str, Any], seconds: float, **options: Any) -> AutoFit:
    """On all the rows. The last column is the target."""
    cores, (*inputs, target) = _PretendedCores(), columns
    with ExitStack() as patches:
        for module in (fit, search, training):
            patches.enter_context(patch.object(module, "time", cores))
        patches.enter_context(patch.multiple(fit, Jobs=cores.pool, usable_cores=lambda: _CORES))
        rows: dict[str, Any] = {"input": inputs, "target": target, "split": (100, 0, 0)}
        return lmbp.auto(columns, seconds=seconds, **rows, **options)
