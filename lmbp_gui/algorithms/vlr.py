"""Backpropagation with momentum and a variable learning rate."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Control, Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.algorithms.momentum import MomentumState, coast
from lmbp_gui.core.problem import Point
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase


@dataclass(frozen=True)
class RateState(MomentumState):
    rate: float
    momentum: float


class VariableRate(Algorithm):
    """The rate grows while the error falls. A step that raises the error too far is undone."""

    name: ClassVar[str] = "vlr"
    title: ClassVar[str] = phrase("Variable learning rate")
    summary: ClassVar[str] = phrase(
        "Momentum with a rate that grows while the error falls, and shrinks when it jumps."
    )
    rank: ClassVar[int] = 65
    colour: ClassVar[str] = "#e69f00"
    control: ClassVar[Control] = Control("rate", phrase("Learning rate"))
    patience_scale: ClassVar[int] = 10

    rate: float = setting(0.01, "Starting rate", "The size of the first step.", gt=0)
    momentum: float = setting(
        0.9, "Momentum", "The share of the last step that is kept.", ge=0, lt=1
    )
    increase: float = setting(
        1.05, "Rate increase", "The rate is multiplied by this when the error falls.", ge=1
    )
    decrease: float = setting(
        0.7, "Rate decrease", "The rate is multiplied by this when a step is undone.", gt=0, lt=1
    )
    allowed_rise: float = setting(
        0.04,
        "Allowed rise",
        "A step that raises the error by more than this share is undone.",
        ge=0,
        rare=True,
    )

    def start(self, point: Point) -> State:
        return RateState(point, np.zeros_like(point.weights), self.rate, self.momentum)

    def epoch(self, state: RateState, dice: Dice) -> Epoch:
        point, rate = state.point, state.rate
        check_gradient(point)
        yield Phase("gradient", point)
        change = coast(state.change, point.gradient, rate, state.momentum)
        trial = point.problem.at(point.weights + change)
        if not trial.loss <= point.loss * (1 + self.allowed_rise):
            yield Phase("rejected", trial, rate)
            return replace(state, rate=rate * self.decrease, momentum=0.0)
        yield Phase("accepted", trial, rate)
        growth = self.increase if trial.loss < point.loss else 1.0
        return RateState(trial, change, rate * growth, self.momentum)
