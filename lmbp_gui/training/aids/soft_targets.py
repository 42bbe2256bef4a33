"""Soft targets: values that a saturating output can reach with finite weights."""

from typing import ClassVar

from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.training.aids.base import Aid, OtherSettings


class SoftTargets(Aid):
    name: ClassVar[str] = "soft-targets"
    title: ClassVar[str] = phrase("Soft targets")
    summary: ClassVar[str] = phrase(
        "Aims at 0.1 and 0.9 in place of 0 and 1, which a logistic output never reaches."
    )
    rank: ClassVar[int] = 90
    from_start: ClassVar[bool] = True

    margin: float = setting(
        0.1, "Margin", "The share of the output's range left free at each end.", gt=0, lt=0.5
    )

    def objection(self, experiment: OtherSettings) -> str:
        if experiment.design.output not in ("logistic", "tanh"):
            return tr("Only a logistic or tanh output has ends that it cannot reach.")
        if not experiment.scale and experiment.roles.task == "fit":
            return tr("The targets are not scaled, so they cannot be moved.")
        return ""

    def target_range(self, whole: tuple[float, float]) -> tuple[float, float]:
        low, high = whole
        return low + self.margin * (high - low), high - self.margin * (high - low)
