"""Adam (Kingma and Ba, 2015)."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Control, Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan, pass_plan
from lmbp_gui.core.text import phrase

_EPSILON = 1e-8


@dataclass(frozen=True)
class AdamState(State):
    mean: Floats  # running averages of the gradient and of its square
    square: Floats
    count: int
    mean_step: float  # the root mean square of the last step


class Adam(Algorithm):
    """Δx = -rate·m/(√v + ε), for averages m of g and v of g², corrected for their start at 0."""

    name: ClassVar[str] = "adam"
    title: ClassVar[str] = phrase("Adam")
    summary: ClassVar[str] = phrase(
        "The usual choice in deep learning. Give it many rows, a few at a time, with the "
        "presentation aid."
    )
    rank: ClassVar[int] = 55
    colour: ClassVar[str] = "#f43f66"
    control: ClassVar[Control] = Control("mean_step", phrase("Mean step"))
    patience_scale: ClassVar[int] = 10
    takes_samples: ClassVar[bool] = True

    rate: float = setting(
        0.001, "Learning rate", "About the most that a weight moves in a step.", gt=0
    )
    beta1: float = setting(
        0.9, "β₁", "How much of the average gradient is kept at each step.", ge=0, lt=1, rare=True
    )
    beta2: float = setting(
        0.999, "β₂", "How much of the average squared gradient is kept.", ge=0, lt=1, rare=True
    )

    def start(self, point: Point) -> State:
        nothing = np.zeros_like(point.weights)
        return AdamState(point, nothing, nothing, 0, self.rate)

    def epoch(self, state: AdamState, dice: Dice) -> Epoch:
        point, count = state.point, state.count + 1
        check_gradient(point)
        yield Phase("gradient", point)
        gradient = point.gradient
        mean = self.beta1 * state.mean + (1 - self.beta1) * gradient
        square = self.beta2 * state.square + (1 - self.beta2) * gradient * gradient
        spread = np.sqrt(square / (1 - self.beta2**count)) + _EPSILON
        change = (-self.rate / (1 - self.beta1**count)) * mean / spread
        moved = point.problem.at(point.weights + change)
        mean_step = float(change @ change / point.problem.free_count) ** 0.5
        yield Phase("accepted", moved, mean_step)
        return AdamState(moved, mean, square, count, mean_step)

    def plan(self, problem: Problem) -> Plan:
        return pass_plan(problem, passes=2, vectors=12)
