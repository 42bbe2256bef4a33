"""Scaled conjugate gradient (Møller, 1993)."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Control, Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.algorithms.line_search import no_lower_point
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan, pass_plan
from lmbp_gui.core.text import phrase

_LEAST_DAMPING, _MOST_DAMPING = 1e-15, 1e20


@dataclass(frozen=True)
class ScaledState(State):
    """The last direction, the gradient where it began, and the damping λ."""

    direction: Floats
    gradient: Floats
    damping: float


class ScaledConjugateGradient(Algorithm):
    """The step along p is -gᵀp / (pᵀHp + λ·pᵀp), with Hp from the change of the gradient.

    λ follows how well that parabola foretold the fall in the error, much as LM's μ does.
    """

    name: ClassVar[str] = "scg"
    title: ClassVar[str] = phrase("Scaled conjugate gradient")
    summary: ClassVar[str] = phrase(
        "Conjugate gradient that measures the curvature in place of a search. Needs little memory."
    )
    rank: ClassVar[int] = 40
    colour: ClassVar[str] = "#9a63e0"
    control: ClassVar[Control] = Control("damping", phrase("Damping λ"))
    patience_scale: ClassVar[int] = 5

    sigma: float = setting(
        5e-5, "Probe σ", "How far to look ahead when measuring the curvature.", gt=0, le=1
    )
    damping: float = setting(
        5e-7, "Starting λ", "Added to the curvature, to keep the steps safe.", gt=0, le=1e10
    )

    def start(self, point: Point) -> State:
        nothing = np.zeros_like(point.weights)
        return ScaledState(point, nothing, nothing, self.damping)

    def epoch(self, state: ScaledState, dice: Dice) -> Epoch:
        point, problem, damping = state.point, state.point.problem, state.damping
        check_gradient(point)
        yield Phase("gradient", point)
        gradient, direction = point.gradient, _direction(point.gradient, state)
        fall, size = -float(gradient @ direction), float(direction @ direction)
        reach = self.sigma / size**0.5
        probe = problem.at(point.weights + reach * direction)
        curvature = float((probe.gradient - gradient) @ direction) / reach
        if curvature + damping * size <= 0:
            damping = -2 * curvature / size
        while damping < _MOST_DAMPING:
            damped = curvature + damping * size
            trial = problem.at(point.weights + (fall / damped) * direction)
            # The real fall in the error over the one foretold.
            ratio = 2 * damped * (point.loss - trial.loss) / fall / fall
            yield Phase("accepted" if ratio > 0 else "rejected", trial, damping)
            if ratio >= 0.75:
                damping = max(damping / 4, _LEAST_DAMPING)
            elif not ratio >= 0.25:
                damping += damped * (1 - (ratio if ratio > -100 else -100)) / size
            if ratio > 0:
                return ScaledState(trial, direction, gradient, damping)
        raise no_lower_point()

    def plan(self, problem: Problem) -> Plan:
        return pass_plan(problem, passes=4, vectors=12)


def _direction(gradient: Floats, state: ScaledState) -> Floats:
    """Conjugate to the last direction, or straight downhill where that would not be a descent."""
    if not (fall := -float(state.gradient @ state.direction)) > 0:
        return -gradient
    beta = max(float(gradient @ (gradient - state.gradient)) / fall, 0.0)
    direction = beta * state.direction - gradient
    return direction if gradient @ direction < 0 else -gradient
