"""Steepest descent with momentum."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.algorithms.gd import GradientDescent
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase


@dataclass(frozen=True)
class MomentumState(State):
    change: Floats  # the step before


class Momentum(GradientDescent):
    """Δx = c·Δx_prev - (1 - c)·rate·g."""

    name: ClassVar[str] = "momentum"
    title: ClassVar[str] = phrase("Momentum")
    summary: ClassVar[str] = phrase(
        "Each step keeps most of the one before, which calms zigzags and allows a larger rate."
    )
    rank: ClassVar[int] = 75
    colour: ClassVar[str] = "#9c9c6c"

    rate: float = setting(
        0.1, "Learning rate", "The size of each step. Too large, and the error explodes.", gt=0
    )
    momentum: float = setting(
        0.9,
        "Momentum",
        "The share c of the last step that is kept. The gradient gets the share 1 − c; Tao and "
        "Fang leave that factor out, so their rate is this one times 1 − c.",
        ge=0,
        lt=1,
    )

    def start(self, point: Point) -> State:
        return MomentumState(point, np.zeros_like(point.weights))

    def epoch(self, state: MomentumState, dice: Dice) -> Epoch:  # type: ignore[override]
        point = state.point
        check_gradient(point)
        yield Phase("gradient", point)
        change = coast(state.change, point.gradient, self.rate, self.momentum)
        moved = point.problem.at(point.weights + change)
        yield Phase("accepted", moved, self.rate)
        return MomentumState(moved, change)


def coast(change: Floats, gradient: Floats, rate: float, momentum: float) -> Floats:
    return momentum * change - ((1 - momentum) * rate) * gradient
