"""Levenberg-Marquardt backpropagation, as Wang and Xu (2003) give it."""

from dataclasses import dataclass
from typing import Any, ClassVar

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
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan, System, linearise, plan_for
from lmbp_gui.core.text import phrase, tr

LEAST_MU = 1e-20


def ceiling_setting() -> Any:
    return setting(
        1e10, "μ ceiling", "Training stops when no μ up to this lowers the error.", gt=0, rare=True
    )


def gradient_setting() -> Any:
    return setting(
        1e-7, "Least gradient", "Training stops when the slope is this flat.", ge=0, rare=True
    )


@dataclass(frozen=True)
class DampedState(State):
    mu: float


class LevenbergMarquardt(Algorithm):
    """Solve (JᵀJ + μI)Δx = -Jᵀe. If the error falls, step and lower μ; else raise μ and retry."""

    name: ClassVar[str] = "lm"
    title: ClassVar[str] = phrase("Levenberg-Marquardt")
    summary: ClassVar[str] = phrase(
        "Uses the error's curvature as well as its slope, so it needs few epochs. Start here."
    )
    rank: ClassVar[int] = 0
    colour: ClassVar[str] = "#1f83d4"
    control: ClassVar[Control] = Control("mu", phrase("Damping μ"))

    mu: float = setting(
        0.01,
        "Starting μ",
        "Small μ takes bold Gauss-Newton steps; large μ takes short steps straight downhill.",
        gt=0,
    )
    factor: float = setting(
        10.0,
        "μ factor",
        "μ is divided by this after a good step, and multiplied by it after a bad one.",
        ge=1.01,
    )
    mu_ceiling: float = ceiling_setting()
    least_gradient: float = gradient_setting()

    def start(self, point: Point) -> State:
        return DampedState(point, self.mu)

    def epoch(self, state: DampedState, dice: Dice) -> Epoch:
        point, mu = state.point, state.mu
        system = linearise(point, damping=mu)
        yield Phase("jacobian", point)
        check_gradient(point, self.least_gradient)
        while True:
            trial = try_step(system, point, mu)
            if trial is not None and trial.beats:
                yield Phase("accepted", trial, mu)
                return DampedState(trial, max(mu / self.factor, LEAST_MU))
            yield Phase("rejected", trial, mu)
            mu *= self.factor
            check_ceiling(mu, self.mu_ceiling)

    def plan(self, problem: Problem) -> Plan:
        return plan_for(problem)


def try_step(system: System, point: Point, mu: float) -> Point | None:
    """Where the step for this μ leads, if it can be solved for. See `Point.beats`."""
    damped = system.damped(mu)
    return None if damped is None else damped.trial(point)


def check_ceiling(mu: float, ceiling: float) -> None:
    if mu > ceiling:
        raise Halt(
            "mu",
            tr(
                "No step lowered the error before μ passed its ceiling of {ceiling:g}.",
                ceiling=ceiling,
            ),
        )
