"""A line search by parabolas. It needs only forward passes, and seldom more than two."""

from collections.abc import Generator
from typing import NamedTuple

from lmbp_gui.algorithms.base import Halt, Phase
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point
from lmbp_gui.core.text import tr

_SUFFICIENT_FALL = 1e-4  # of the fall that the slope promises (Armijo's condition)
_MOST_TRIES = 20
_FURTHEST_LEAP = 10.0


class Found(NamedTuple):
    point: Point
    step: float


def search_line(
    start: Point, direction: Floats, step: float, slack: float
) -> Generator[Phase, None, Found | None]:
    """The lowest point found along `direction`, trying `step` first; None if none is lower.

    The error and slope at the start, and the error at a try, fix a parabola. The next try is at its
    bottom, unless that is within a factor `slack` of this one.
    """
    slope = float(start.gradient @ direction)
    if not slope < 0:
        return None
    best = None
    for _ in range(_MOST_TRIES):
        trial = start.problem.at(start.weights + step * direction)
        share = (trial.loss - start.loss) / min(slope * step, -1e-300)  # of the promised fall
        leap = _FURTHEST_LEAP if share >= 1 else min(0.5 / (1 - share), _FURTHEST_LEAP)
        if share >= _SUFFICIENT_FALL and (best is None or trial.loss < best.point.loss):
            best = Found(trial, step)
            if 1 / slack <= leap <= slack:
                break
            yield Phase("trial", trial, step)
        else:
            yield Phase("rejected", trial, step)
            if best:
                break
        # A NaN, from a try that overflowed, also goes back as far as is allowed.
        step *= leap if leap > 1 / _FURTHEST_LEAP else 1 / _FURTHEST_LEAP
    if best:
        yield Phase("accepted", best.point, best.step)
    return best


def no_lower_point() -> Halt:
    return Halt(
        "step",
        tr("No step downhill lowers the error any more."),
    )
