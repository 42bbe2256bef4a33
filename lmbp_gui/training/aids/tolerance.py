"""Tolerance: an error that is small enough counts as none."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

import numpy as np

from lmbp_gui.algorithms.base import Halt
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.losses import SquaredError
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.training.aids.base import Aid, AidState, Intervention, OtherSettings, RunStatus
from lmbp_gui.training.history import History

_HALVINGS_TO_NONE = 7
# Errors close in on the tolerance from outside, so this share beyond it passes for inside.
_MARGIN = 0.01


@dataclass(frozen=True)
class ToleranceState(AidState):
    tolerance: float
    since: int


class Tolerance(Aid):
    name: ClassVar[str] = "tolerance"
    title: ClassVar[str] = phrase("Tolerance")
    summary: ClassVar[str] = phrase(
        "Ignores errors inside a tolerance, so training works on the rows that are still wrong."
    )
    rank: ClassVar[int] = 40

    size: float = setting(
        0.1, "Size", "Errors this small count as none. Scaled targets run from −1 to 1.", gt=0
    )
    mode: Literal["fixed", "shrinking"] = setting(
        "fixed",
        "Mode",
        "A fixed tolerance ends training when every error is inside it. A shrinking one is halved "
        "then, or when training stalls, until it is gone.",
    )
    epochs: int = setting(
        20, "Epochs a halving", "A shrinking tolerance is halved this often at least.", ge=1
    )

    @property
    def idle_settings(self) -> tuple[str, ...]:
        return ("epochs",) if self.mode == "fixed" else ()

    def objection(self, experiment: OtherSettings) -> str:
        if experiment.loss == "huber":
            return tr("It works on the squared error, not on Huber's loss.")
        if experiment.design.output != "softmax":
            return ""
        return tr("Softmax is trained on cross-entropy, which has no errors to forgive.")

    def start(self, problem: Problem, epoch: int) -> AidState:
        return ToleranceState(self.size, epoch)

    def resumed(
        self, own: ToleranceState, problem: Problem, history: History, weights: Floats
    ) -> AidState:
        then = history["tolerance"][-1] if "tolerance" in history else np.nan
        known = self.mode == "shrinking" and then <= self.size
        return ToleranceState(float(then) if known else self.size, history.count - 1)

    def shape(self, problem: Problem, own: ToleranceState, seed: int) -> Problem:
        return replace(problem, loss_function=SquaredError(own.tolerance))

    def review(self, own: ToleranceState, status: RunStatus) -> Intervention | None:
        working = status.working
        beyond = ((working.loss - working.penalty) * working.problem.error_count) ** 0.5
        met = working.problem.rows == status.problem.rows and beyond <= _MARGIN * own.tolerance
        if met and self.mode == "fixed":
            raise Halt(
                "tolerance",
                tr("Every training error is within the tolerance of {size:g}.", size=self.size),
            )
        due = met or status.epoch - own.since >= self.epochs
        return self.rescue(own, status) if due else None

    def rescue(self, own: ToleranceState, status: RunStatus) -> Intervention | None:
        if self.mode == "fixed" or not own.tolerance > 0:
            return None
        half = min(own.tolerance, self.size) / 2
        tolerance = half if half > self.size / 2**_HALVINGS_TO_NONE else 0.0
        label = tr("Tolerance {size:.2g}", size=tolerance)
        return Intervention(ToleranceState(tolerance, status.epoch), ("tolerance", label))

    def figures(self, own: ToleranceState) -> dict[str, float]:
        return {"tolerance": own.tolerance}
