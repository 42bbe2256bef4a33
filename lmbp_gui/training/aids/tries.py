"""What the aids share that try again until that stops paying."""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.problem import Problem
from lmbp_gui.training.aids.base import IMPROVED, Aid, AidState, OtherSettings, cannot_pick_best


@dataclass(frozen=True)
class RetryState(AidState):
    best: float = np.inf
    fruitless: int = 0  # in a row

    def after(self, error: float) -> "RetryState":
        """With one more try counted, which got down to this error."""
        if error < IMPROVED * self.best:
            return RetryState(error)
        return RetryState(self.best, self.fruitless + 1)


class Retrying(Aid):
    def objection(self, experiment: OtherSettings) -> str:
        return cannot_pick_best(experiment)

    @property
    def keeps_best(self) -> bool:
        return True

    def start(self, problem: Problem, epoch: int) -> AidState:
        return RetryState()
