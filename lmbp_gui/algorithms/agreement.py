"""A rate and a momentum that follow whether successive gradients agree (Tao and Fang, 2010)."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Control, Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.algorithms.momentum import coast
from lmbp_gui.algorithms.vlr import RateState
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase

_LEAST_RATE = 1e-12


@dataclass(frozen=True)
class AgreementState(RateState):
    gradient: Floats  # of the epoch before


class Agreement(Algorithm):
    """The sign of g·g_prev raises or lowers both. The error itself is never consulted."""

    name: ClassVar[str] = "agreement"
    title: ClassVar[str] = phrase("Gradient agreement")
    summary: ClassVar[str] = phrase(
        "Rate and momentum rise while successive gradients agree, and fall when they oppose."
    )
    rank: ClassVar[int] = 70
    colour: ClassVar[str] = "#9a7b00"
    control: ClassVar[Control] = Control("rate", phrase("Learning rate"))
    patience_scale: ClassVar[int] = 10

    rate: float = setting(0.01, "Starting rate", "The size of the first step.", gt=0)
    increase: float = setting(
        1.05, "Rate increase", "The rate is multiplied by this when the gradients agree.", ge=1
    )
    decrease: float = setting(
        0.7, "Rate decrease", "The rate is multiplied by this when they oppose.", gt=0, lt=1
    )
    momentum: float = setting(
        0.95, "Most momentum", "The momentum starts here, and never rises above it.", ge=0, lt=1
    )
    momentum_step: float = setting(
        0.01, "Momentum step", "The momentum rises or falls by this much.", ge=0, le=1, rare=True
    )

    def start(self, point: Point) -> State:
        nothing = np.zeros_like(point.weights)
        return AgreementState(point, nothing, self.rate, self.momentum, nothing)

    def epoch(self, state: AgreementState, dice: Dice) -> Epoch:
        point, rate, momentum = state.point, state.rate, state.momentum
        check_gradient(point)
        yield Phase("gradient", point)
        agreement = point.gradient @ state.gradient
        if agreement > 0:
            rate *= self.increase
            momentum = min(momentum + self.momentum_step, self.momentum)
        elif agreement < 0:
            rate = max(rate * self.decrease, _LEAST_RATE)
            momentum = max(momentum - self.momentum_step, 0.0)
        change = coast(state.change, point.gradient, rate, momentum)
        moved = point.problem.at(point.weights + change)
        yield Phase("accepted", moved, rate)
        return AgreementState(moved, change, rate, momentum, point.gradient)

    def figures(self, state: AgreementState) -> dict[str, float]:  # type: ignore[override]
        return {"rate": state.rate, "momentum": state.momentum}
