"""What training will cost, said before it starts."""

import time
from dataclasses import dataclass
from functools import cache

import numpy as np

from lmbp_gui.algorithms import Algorithm
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import SOLVER_TITLES, Solver, costs
from lmbp_gui.core.solvers.plan import usable_memory
from lmbp_gui.core.text import tr
from lmbp_gui.data.memory import NoRoom
from lmbp_gui.training.history import MOST_KEPT_BYTES, MOST_KEPT_WEIGHTS

_THREAD_GAIN = 0.7  # what each further thread adds on a long epoch
_LONG_EPOCH = 0.02


@dataclass(frozen=True)
class Estimate:
    weights: int
    solver: Solver | None
    memory: int  # bytes beyond the data
    seconds_per_epoch: float

    def __str__(self) -> str:
        parts = [tr("{count:,} weights", count=self.weights)]
        if self.solver:
            parts.append(tr("solver: {name}", name=tr(SOLVER_TITLES[self.solver])))
        parts.append(tr("{size} of memory", size=size_text(self.memory)))
        parts.append(tr("about {time} an epoch", time=time_text(self.seconds_per_epoch)))
        return " · ".join(parts)


def estimate(problem: Problem, algorithm: Algorithm) -> Estimate:
    plan, count = algorithm.plan(problem), problem.network.weight_count
    seconds = plan.seconds * slowness()
    if seconds > _LONG_EPOCH:
        seconds /= 1 + _THREAD_GAIN * (problem.executor.threads - 1)
    timeline = min(MOST_KEPT_BYTES, 8 * count * MOST_KEPT_WEIGHTS // 8)
    return Estimate(count, plan.solver, plan.memory + timeline, seconds)


def check_fits(problem: Problem, algorithm: Algorithm) -> None:
    plan = algorithm.plan(problem)
    if not plan.fits:
        raise NoRoom(
            tr(
                "Training {count:,} weights with {algorithm} needs {needed} of memory, and {free} "
                "is free. Use a smaller network, or a lighter algorithm such as scg.",
                count=problem.network.weight_count,
                algorithm=algorithm.name,
                needed=size_text(plan.memory),
                free=size_text(usable_memory()),
            )
        )


def size_text(size: float) -> str:
    if size < 1e6:
        return f"{max(size / 1e3, 1):.0f} kB"
    return f"{size / 1e6:.0f} MB" if size < 1e9 else f"{size / 1e9:,.1f} GB"


def time_text(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{float(f'{seconds * 1e3:.2g}'):g} ms"
    return f"{float(f'{seconds:.2g}'):g} s" if seconds < 120 else f"{seconds / 60:.0f} min"


@cache
def slowness() -> float:
    """This machine against the cost model's. The choice of solver does not depend on it."""
    side = 192
    left, right, best = np.ones((side, side)), np.ones((side, side)), np.inf
    with one_blas_thread():
        for _ in range(8):
            start = time.perf_counter()
            left @ right
            best = min(best, time.perf_counter() - start)
    return best / (side * costs.product(side, side))
