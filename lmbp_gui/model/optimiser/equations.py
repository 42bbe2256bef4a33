"""Moving points, within their ranges, onto the relations that their inputs must keep."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices

_STEPS = 25


class Equation(NamedTuple):
    signals: Indices
    factors: Floats
    total: float
    logarithmic: bool


def solved(equations: Sequence[Equation], points: Floats, low: Floats, high: Floats) -> Floats:
    """Gauss-Newton steps of least length, in which a signal that is pushed to a limit stays."""
    points, metric = points.copy(), np.square(high - low) * np.ones(points.shape)
    for _ in range(_STEPS):
        misses, slopes = _misses(equations, points)
        pulled = slopes * metric[:, None]
        gram = pulled @ slopes.transpose(0, 2, 1)
        gram += np.eye(len(equations)) * (1e-12 * gram + 1e-300)
        moved = points - (np.linalg.solve(gram, misses[..., None]) * pulled).sum(axis=1)
        before, points = points, np.nan_to_num(moved).clip(low, high)
        metric = np.where(points == moved, metric, 1e-6 * metric)
        if (np.abs(points - before) <= 1e-12 * (high - low)).all():
            break
    return points


def holds(equations: Sequence[Equation], points: Floats, widths: Floats) -> Flags:
    """For each point, within the rounding that real rows have."""
    misses, slopes = _misses(equations, points)
    return (np.abs(misses) <= 0.02 * np.abs(slopes * widths).max(axis=2)).all(axis=1)


def _misses(equations: Sequence[Equation], points: Floats) -> tuple[Floats, Floats]:
    """[point, equation], and their slopes [point, equation, signal]."""
    misses = np.empty((len(points), len(equations)))
    slopes = np.zeros((*misses.shape, points.shape[1]))
    for at, (signals, factors, total, logarithmic) in enumerate(equations):
        values = np.maximum(points[:, signals], 1e-100) if logarithmic else points[:, signals]
        misses[:, at] = (np.log(values) if logarithmic else values) @ factors - total
        slopes[:, at, signals] = factors / values if logarithmic else factors
    return misses, slopes
