"""JᵀJ from a sample of the rows, with the gradient of them all, for tables with rows to spare."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.solvers.plan import linearise, plan_for
from lmbp_gui.core.solvers.primal import PrimalSystem
from lmbp_gui.core.solvers.system import System

_ROWS_PER_WEIGHT = 25
_LEAST_ROWS = 8000
_MOST_ROWS = 100_000  # the sample is a copy


def sampling_stride(problem: Problem) -> int:
    """One row in this many is enough."""
    enough = max(_ROWS_PER_WEIGHT * problem.network.weight_count, _LEAST_ROWS)
    if enough > _MOST_ROWS or plan_for(problem).solver not in ("full", "structured"):
        return 1
    return max(min(problem.sample_count // enough, problem.rows), 1)


def sampled_system(
    point: Point, stride: int, random: np.random.Generator, damping: float
) -> System:
    problem = point.problem
    # One random row from each stretch, so that a table sorted or periodic is covered evenly.
    starts = np.arange(0, problem.rows - stride + 1, stride)
    rows = starts + random.integers(stride, size=len(starts))
    sample = replace(problem.take(rows), free=None, decay=None)
    share = sample.sample_count / problem.sample_count
    system = linearise(sample.at(point.weights), damping=damping * share, exact=False)
    if not isinstance(system, PrimalSystem):
        return linearise(point, damping=damping, exact=False)
    gradient = point.gradient
    if problem.penalty:  # the system adds that part itself
        gradient = gradient - problem.penalty.gradient(point.weights)
    descent = gradient[problem.network.to_joined] * (-problem.error_count / 2)
    return PrimalSystem(point, system.gram / share, descent)
