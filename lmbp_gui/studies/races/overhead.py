"""How much of basic backpropagation's time is the language's, and not the method's."""

from collections.abc import Callable

import numpy as np

from lmbp_gui.algorithms.base import unwatched
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.studies.races.heat import OwnClock
from lmbp_gui.training.setup import Setup

_ROWS, _REPEATS = 128, 15
_MOST = 0.99  # there is some arithmetic, however the timings fall


def python_share(entry: Setup, executor: Executor) -> float:
    """The time of an epoch with at most two neurons a layer, over that with the real network.

    Both make the same calls for each row, but the first has next to no arithmetic to do.
    """
    clock, method = OwnClock(executor.progress), entry.experiment.algorithm
    real = entry.problems(Executor(1, clock.progress))["train"].take(slice(_ROWS))
    sizes = [min(size, 2) for size in real.network.sizes]
    bare = Problem(
        Network(sizes, real.network.transfers),
        real.inputs[:, :2],
        real.targets[:, :2],
        real.row_weights,
        real.loss_function,
        executor=real.executor,
    )

    def timer(problem: Problem) -> Callable[[], float]:
        state = method.start(problem.at(np.full(problem.network.weight_count, 0.01)))

        def seconds() -> float:
            before = clock()
            unwatched(method.epoch(state, lambda: np.random.default_rng(0)))
            return clock() - before

        return seconds

    calls, whole = timer(bare), timer(real)
    return min(float(np.median([calls() / whole() for _ in range(_REPEATS)])), _MOST)
