"""What a verdict on one target rests on."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import Part
from lmbp_gui.data.usable import UsableRows
from lmbp_gui.model.metrics import score_text
from lmbp_gui.training.dynamics.baselines import Baselines
from lmbp_gui.training.judging.outcome import Outcome


class RowErrors(NamedTuple):
    """For each row of one part: its squared error, or 1 for a wrong class."""

    network: Floats
    linear: Floats | None
    guess: float  # the mean error of the part's own mean, or of its commonest class
    independent: float  # how many unrelated rows these are worth

    @classmethod
    def of(
        cls, own: Outcome, linear: Outcome | None, target: int, usable: UsableRows, by_class: bool
    ) -> "RowErrors":
        """`by_class` weighs the rows so that every class counts alike."""
        weights = np.ones(len(own.rows))
        if own.class_scores is None:
            actual = own.actual[:, target]
            guess = actual.var() if np.ptp(actual) else 0.0
        else:
            _, places, counts = np.unique(own.actual, return_inverse=True, return_counts=True)
            weights = len(weights) / len(counts) / counts[places] if by_class else weights
            guess = 1 - np.bincount(places, weights).max() / len(weights)
        independent = min(len(weights) ** 2 / float(weights @ weights), _worth(own, target, usable))
        lines = None if linear is None else weights * linear.losses(target)
        return cls(weights * own.losses(target), lines, float(guess), float(independent))


def _worth(own: Outcome, target: int, usable: UsableRows) -> float:
    """Rows of one subject, or next to each other in time, err together."""
    count, classes = len(own.rows), own.class_scores is not None
    if not usable.in_time and usable.groups is None:
        return count
    among = usable.among(own.rows)
    if len(among) != count:
        return count
    if usable.in_time and count > 2:
        order = np.searchsorted(own.rows, among.rows)
        if classes:
            return 3.0 * (1 + np.count_nonzero(np.diff(own.actual[order])))
        errors = own.residuals_of(target)[order]
        alike = max(float(errors[1:] @ errors[:-1] / (errors @ errors + 1e-300)), 0.0)
        return max(count * (1 - alike) / (1 + alike), 2.0)
    if (groups := among.groups) is None:
        return count
    groups = np.unique(groups, return_inverse=True)[1]
    if classes or not (errors := own.residuals_of(target)).any():
        return float(groups.max() + 1)
    worth = count * (errors @ errors) / (np.square(np.bincount(groups, errors)).sum() + 1e-300)
    return float(np.clip(worth, groups.max() + 1, 3 * (groups.max() + 1)))


class ClassRecord(NamedTuple):
    label: str
    rows: int  # of those that are judged on
    found: int
    ever_predicted: bool  # in any part


@dataclass(frozen=True)
class Evidence:
    parts: dict[Part, RowErrors]
    judged_on: Part
    classes: tuple[ClassRecord, ...]
    by_class: bool  # some are rare, so each class counts alike
    pattern: float  # the share of the training error that is a missed shape
    in_time: bool
    suspicion: str = ""  # a check's finding that makes the score worthless
    seen: int = 0  # about how many test rows repeat a training row, or share its subject
    inherited: bool = False  # it began with weights from elsewhere, which may know the test rows
    baselines: Baselines | None = None  # of a model with delays
    on_scale: RowErrors | None = None  # of the rows that are judged on, if the target has a scale

    @property
    def held(self) -> RowErrors | None:
        return None if self.judged_on == "train" else self.parts[self.judged_on]

    def skill(self, errors: RowErrors, linear: bool = False) -> float:
        """1 for no error, and 0 for that of the guess. For numbers, this is R²."""
        guess = errors.guess or self.parts.get("train", errors).guess
        error = _mean(errors, linear)
        return 1 - error / guess if guess else float(error == 0)

    def score(self, errors: RowErrors, linear: bool = False) -> str:
        if not self.classes:
            return tr("R² {value}", value=score_text("r2", self.skill(errors, linear), 3))
        share = 100 * (1 - _mean(errors, linear))
        if self.by_class:
            return tr("{share:.1f}% of each class on average", share=share)
        return tr("{share:.1f}% correct", share=share)


def _mean(errors: RowErrors, linear: bool) -> float:
    each = errors.linear if linear and errors.linear is not None else errors.network
    return float(each.sum() / len(each))
