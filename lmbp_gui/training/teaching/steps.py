"""Every step that Levenberg-Marquardt could take from a point, as μ runs from 0 to infinity."""

from dataclasses import dataclass, replace

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Halt
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point
from lmbp_gui.core.solvers import linearise, plan_for

# Decades of μ below and above the curvature along the gradient, which is where the step turns.
_BELOW, _ABOVE = 7, 3
_SECONDS, _FEWEST, _MOST_ENTRIES = 1.0, 12, 4_000_000


@dataclass(frozen=True, eq=False)
class DampedSteps:
    """μ rises along each array. Values of μ that gave no solution are left out."""

    mus: Floats
    steps: Floats
    losses: Floats
    before: float  # the loss that a step has to beat
    taken: float | None = None  # the μ that LM tries and accepts here


def affordable_steps(point: Point, most: int) -> int:
    """How many values of μ can be tried in about a second; 0 if too few to make a curve."""
    by_time = int(_SECONDS / plan_for(point.problem).seconds)
    count = min(most, by_time, _MOST_ENTRIES // len(point.weights))
    return count if count >= _FEWEST else 0


def all_steps(point: Point, mus: Floats) -> DampedSteps:
    system, found = linearise(point), []
    for mu in mus:
        if (damped := system.damped(mu)) is not None:
            step = damped.step()
            found.append((mu, step, point.problem.at(point.weights + step).loss))
    solved, steps, losses = map(np.array, zip(*found, strict=True) if found else [()] * 3)
    return DampedSteps(solved, steps, losses, point.loss)


def fan_at(point: Point, most: int, lm: Algorithm) -> DampedSteps | None:
    """None where the network is too large for the steps to be found in a moment."""
    if not (count := affordable_steps(point, most)):
        return None
    tried: list[float] = []
    try:
        for phase in lm.epoch(lm.start(point), np.random.default_rng):
            tried += [phase.control] if phase.control else []
    except Halt:
        return all_steps(point, telling_mus(point, count))
    mus = np.union1d(telling_mus(point, count, (*tried,)), tried)
    return replace(all_steps(point, mus), taken=tried[-1])


def telling_mus(point: Point, count: int, including: tuple[float, ...] = ()) -> Floats:
    """From so small that the step is Gauss-Newton's to so large that it has all but vanished."""
    gradient = point.gradient
    bend = np.sum(point.output_change(gradient) ** 2) / (gradient @ gradient)
    middle = round(float(np.log10(bend))) if 0 < bend < np.inf else 0.0
    wanted = np.log10([mu for mu in including if mu > 0])
    low, high = (
        np.min(wanted - 1, initial=middle - _BELOW),
        np.max(wanted + 1, initial=middle + _ABOVE),
    )
    return np.logspace(low, high, count)
