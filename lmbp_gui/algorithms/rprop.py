"""Resilient backpropagation (Riedmiller and Braun, 1993), in Igel and Hüsken's form iRprop⁻."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Control, Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan, pass_plan
from lmbp_gui.core.text import phrase

_LEAST_STEP = 1e-12


@dataclass(frozen=True)
class ResilientState(State):
    steps: Floats  # one for each weight
    signs: Floats  # of the last gradient, or 0 where the weight rested
    mean_step: float


class Resilient(Algorithm):
    """A weight's step grows while its gradient keeps its sign. On a change it shrinks and rests."""

    name: ClassVar[str] = "rprop"
    title: ClassVar[str] = phrase("Resilient backpropagation")
    summary: ClassVar[str] = phrase(
        "Gives each weight a step size of its own, and uses only the sign of the slope."
    )
    rank: ClassVar[int] = 50
    colour: ClassVar[str] = "#6fa800"
    control: ClassVar[Control] = Control("mean_step", phrase("Mean step"))
    patience_scale: ClassVar[int] = 10

    step: float = setting(0.07, "Starting step", "How far each weight moves at first.", gt=0)
    increase: float = setting(
        1.2, "Step increase", "A step is multiplied by this while its slope keeps its sign.", ge=1
    )
    decrease: float = setting(
        0.5, "Step decrease", "A step is multiplied by this when the sign changes.", gt=0, lt=1
    )
    largest_step: float = setting(
        50.0, "Largest step", "No weight moves further than this in an epoch.", gt=0, rare=True
    )

    def start(self, point: Point) -> State:
        steps = np.full_like(point.weights, self.step)
        return ResilientState(point, steps, np.zeros_like(steps), self.step)

    def epoch(self, state: ResilientState, dice: Dice) -> Epoch:
        point, free = state.point, state.point.problem.free
        check_gradient(point)
        yield Phase("gradient", point)
        signs = np.sign(point.gradient)
        turns = signs * state.signs
        factors = np.where(turns < 0, self.decrease, np.where(turns > 0, self.increase, 1.0))
        steps = np.minimum(np.maximum(state.steps * factors, _LEAST_STEP), self.largest_step)
        signs[turns < 0] = 0.0
        moved = point.problem.at(point.weights - signs * steps)
        mean_step = float((steps if free is None else steps[free]).sum()) / point.problem.free_count
        yield Phase("accepted", moved, mean_step)
        return ResilientState(moved, steps, signs, mean_step)

    def plan(self, problem: Problem) -> Plan:
        return pass_plan(problem, passes=2, vectors=12)
