"""The textbook way: form the Jacobian, a chunk of rows at a time, and multiply it by itself."""

from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.solvers import costs
from lmbp_gui.core.solvers.primal import PrimalSystem


def jacobian(point: Point) -> Floats:
    """The paper's J = ∂e/∂x: one row per error, sample by sample, and one column per weight."""
    network = point.problem.network
    transposed = point.derivatives()[0].dense()[network.to_paper]
    return -transposed.transpose(2, 1, 0).reshape(-1, network.weight_count)


def full_system(point: Point, kind: Any = np.float64) -> PrimalSystem:
    total = point.sum_chunks(
        lambda chunk, errors, rows: chunk.gram(errors, kind), _seconds_per_row(point.problem)
    )
    return PrimalSystem(point, total[:-1, :-1], total[-1, :-1])


def full_cost(problem: Problem) -> tuple[float, int]:
    """Seconds to form the system, and the bytes held meanwhile."""
    count, chunks = problem.network.weight_count, problem.chunk_starts
    per_chunk = (8 * len(problem.network.shapes) + 6) * costs.CALL + 4 * count**2 * costs.ELEMENT
    held = count * (problem.network.sizes[-1] * chunks.step + 2 * count)
    at_once = min(problem.executor.threads, len(chunks))
    return problem.rows * _seconds_per_row(problem) + len(chunks) * per_chunk, 8 * held * at_once


def full_suits(problem: Problem) -> bool:
    """A chunk is one product here, so it must be short enough for Stop to be heard."""
    return _seconds_per_row(problem) * problem.chunk_starts.step < 2 * costs.LONGEST_PIECE


def _seconds_per_row(problem: Problem) -> float:
    count, errors = problem.network.weight_count, problem.error_count / problem.rows
    return errors * (costs.product(count, count, symmetric=True) + 1.5 * count * costs.ELEMENT)
