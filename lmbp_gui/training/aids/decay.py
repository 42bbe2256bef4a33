"""Weight decay: large weights cost something, so the network bends no more than the rows ask."""

from dataclasses import replace
from typing import ClassVar

from lmbp_gui.core.problem import Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase
from lmbp_gui.training.aids.base import Aid, AidState


class Decay(Aid):
    name: ClassVar[str] = "decay"
    title: ClassVar[str] = phrase("Weight decay")
    summary: ClassVar[str] = phrase(
        "Adds a penalty on large weights to the error, for a smoother fit. Biases go free. With "
        "Bayesian regularisation, it is the least penalty that is used."
    )
    rank: ClassVar[int] = 5

    l2: float = setting(
        1e-4,
        "L2 (squares)",
        "Adds this times the sum of the squared weights to the mean error. All weights shrink.",
        ge=0,
        le=100,
    )
    l1: float = setting(
        0.0,
        "L1 (sizes)",
        "Adds this times the sum of the weights' sizes. Weights of little use go to 0.",
        ge=0,
        le=100,
    )

    def shape(self, problem: Problem, own: AidState, seed: int) -> Problem:
        return replace(problem, decay=(self.l2, self.l1)) if self.l2 or self.l1 else problem
