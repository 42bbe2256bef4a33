"""Gauss-Newton: Levenberg-Marquardt without its damping."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import (
    Algorithm,
    Control,
    Dice,
    Epoch,
    Halt,
    Phase,
    State,
    check_gradient,
)
from lmbp_gui.algorithms.lm import gradient_setting, try_step
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.solvers import Plan, linearise, plan_for
from lmbp_gui.core.text import phrase, tr

# A step that multiplies the error by this much came from a matrix that is all but singular.
_WILD_RISE = 1e4


@dataclass(frozen=True)
class GaussNewtonState(State):
    length: float  # of the last step


class GaussNewton(Algorithm):
    """Solve JᵀJ·Δx = -Jᵀe, and take the step whatever it does to the error."""

    name: ClassVar[str] = "gauss-newton"
    title: ClassVar[str] = phrase("Gauss-Newton")
    summary: ClassVar[str] = phrase(
        "LM with μ = 0. It fails on all but the smallest networks, which shows why μ is there."
    )
    rank: ClassVar[int] = 95
    colour: ClassVar[str] = "#e06ee0"
    control: ClassVar[Control] = Control("length", phrase("Step length"))

    least_gradient: float = gradient_setting()

    def start(self, point: Point) -> State:
        return GaussNewtonState(point, np.nan)

    def epoch(self, state: GaussNewtonState, dice: Dice) -> Epoch:
        point, problem = state.point, state.point.problem
        system = linearise(point)
        yield Phase("jacobian", point)
        check_gradient(point, self.least_gradient)
        determined = problem.free_count <= problem.error_count or problem.penalty
        trial = try_step(system, point, 0.0) if determined else None
        if trial is None or not trial.loss < _WILD_RISE * point.loss:
            yield Phase("rejected", trial)
            raise Halt(
                "singular",
                tr(
                    "JᵀJ is singular, or nearly so: the rows do not pin down every weight, and "
                    "Gauss-Newton has no usable step. This is why LM adds μ to the diagonal."
                ),
            )
        length = float(np.linalg.norm(trial.weights - point.weights))
        yield Phase("accepted", trial, length)
        return GaussNewtonState(trial, length)

    def plan(self, problem: Problem) -> Plan:
        return plan_for(problem)
