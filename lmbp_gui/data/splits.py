"""The one place that divides rows: into training, validation and test, or into folds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from lmbp_gui.core import defaults
from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.sampling import shuffled_evenly
from lmbp_gui.data.usable import UsableRows

Part = Literal["train", "validation", "test"]
Division = dict[Part, Indices]
PART_TITLES: dict[Part, str] = {
    "train": phrase("Training"),
    "validation": phrase("Validation"),
    "test": phrase("Test"),
}
_LEAST_BLOCK, _MOST_BLOCKS = 8, 12


class Split(Settings):
    train: float = setting(
        defaults.SPLIT[0], "Training %", "Rows that the weights are fitted to.", gt=0, le=100
    )
    validation: float = setting(
        defaults.SPLIT[1],
        "Validation %",
        "Rows that show when to stop, before the fit follows noise.",
        ge=0,
    )
    test: float = setting(
        defaults.SPLIT[2], "Test %", "Rows kept unseen, for an honest final score.", ge=0
    )
    by: Literal["auto", "random", "time", "group", "column"] = "auto"
    column: str = ""  # of the groups, or of the labels
    seed: int = setting(defaults.SEED, "Split seed", "Decides which rows are drawn.", ge=0)

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        total = self.train + self.validation + self.test
        if abs(total - 100) > 1e-6:
            raise ValueError(tr("The split must add up to 100, not {total:g}.", total=total))
        if (self.by in ("group", "column")) != bool(self.column):
            raise ValueError(tr("Split by auto, random, time, group=COLUMN or column=COLUMN."))
        return self

    def with_shares(self, shares: Sequence[float]) -> "Split":
        if len(shares) != len(PART_TITLES):
            raise UserError(tr("The split needs three shares: training, validation and test."))
        return self.changed(**dict(zip(PART_TITLES, shares, strict=True)))

    def without_test(self) -> "Split":
        validation = 100 * self.validation / (self.train + self.validation)
        return self.changed(train=100 - validation, validation=validation, test=0)

    def with_validation(self, share: float) -> "Split":
        """This share of the rows that are not for test. The test rows stay the same."""
        validation = (100 - self.test) * share
        return self.changed(train=100 - self.test - validation, validation=validation)

    def with_method(self, text: str) -> "Split":
        """From words such as time or group=batch."""
        by, _, column = str(text).partition("=")
        return self.changed(by=by.strip().lower(), column=column.strip())

    def divide(self, usable: UsableRows) -> Division:
        """Sorted rows for each part that gets any, with each class in proportion."""
        if usable.parts is not None:
            return self._as_labelled(usable, usable.parts)
        parts = self._latest_for_test(usable) if usable.in_time else self._at_random(usable)
        each = zip(PART_TITLES, parts, strict=True)
        return {part: rows for part, places in each if len(rows := usable.kept(places))}

    def folds(self, usable: UsableRows, count: int) -> list[Indices]:
        """Rows of the table: stretches of time, or else with each class in proportion."""
        groups, sizes, classes = _grouped(usable)
        if count > len(sizes):
            text = tr("{rows} rows cannot be cut into {folds} folds.", rows=len(sizes), folds=count)
            more = tr("Rows that stay together count as one.") * (usable.groups is not None)
            raise UserError(f"{text} {more}".strip())
        fold_of = np.arange(len(sizes)) * count // len(sizes)
        if not usable.in_time:
            order = shuffled_evenly(len(sizes), self.seed)
            order = order[np.argsort(-sizes[order], kind="stable")]
            if classes is not None:
                order = order[np.argsort(classes[order], kind="stable")]
            fold_of[order] = np.arange(len(sizes)) % count
        by_fold = np.argsort(fold_of[groups], kind="stable")
        ends = np.cumsum(np.bincount(fold_of[groups]))[:-1]
        return [rows for places in np.split(by_fold, ends) if len(rows := usable.kept(places))]

    def around_fold(self, usable: UsableRows, fold: Indices) -> Division:
        """The fold as the test rows, and the others divided as usual."""
        others = replace(usable.among(np.setdiff1d(usable.rows, fold)), parts=None)
        return self.without_test().divide(others) | {"test": fold}

    def _held(self, count: int) -> tuple[int, int]:
        return round(count * self.validation / 100), round(count * self.test / 100)

    def _at_random(self, usable: UsableRows) -> list[Indices]:
        (groups, sizes, classes), held = _grouped(usable), self._held(len(usable))
        order = shuffled_evenly(len(sizes), self.seed, classes)
        # Every class needs a training row, and those come first in the order.
        needed = 1 if classes is None else len(np.unique(classes))
        if len(sizes) < len(groups):  # so does a group that would make up most of a part by itself
            huge = sizes[order[needed:]] > max((held[1] or held[0]) / 2, 3 * np.median(sizes))
            order[needed:] = order[needed:][np.argsort(~huge, kind="stable")]
        part_of = np.empty(len(sizes), np.int8)
        part_of[order] = _parts_along(sizes[order], held, needed)
        return _places(part_of[groups])

    def _latest_for_test(self, usable: UsableRows) -> list[Indices]:
        """Validation takes scattered blocks, so that the newest other rows are trained on."""
        groups, sizes, _ = _grouped(usable)
        part_of = _parts_along(sizes, self._held(len(usable)), 1)
        spare, wanted = (int(np.sum(part_of == part)) for part in (0, 1))
        if wanted:
            blocks = int(np.clip(wanted // _LEAST_BLOCK, min(wanted, 3), _MOST_BLOCKS))
            shifts = np.random.default_rng([self.seed, 0]).uniform(0.2, 0.8, blocks)
            before = ((np.arange(blocks) + shifts) * spare / blocks).astype(int)
            part_of[part_of == 1] = 0
            part_of[before[np.arange(wanted) * blocks // wanted] + np.arange(wanted)] = 1
        return _places(part_of[groups])

    def _as_labelled(self, usable: UsableRows, parts: Indices) -> Division:
        """Where the labels give no validation rows, the training rows give their share."""
        each = (
            (part, usable.kept(np.flatnonzero(parts == at))) for at, part in enumerate(PART_TITLES)
        )
        division = {part: rows for part, rows in each if len(rows)}
        if "train" not in division:
            raise UserError(tr("No usable row is labelled for training."))
        if "validation" not in division:
            training = replace(usable.take(np.flatnonzero(parts == 0)), parts=None)
            division |= self.without_test().divide(training)
        return {part: division[part] for part in PART_TITLES if part in division}


def _grouped(usable: UsableRows) -> tuple[Indices, Indices, Indices | None]:
    """Each row's group, counted from 0, and each group's size and class."""
    if usable.groups is None:
        return np.arange(len(usable)), np.ones(len(usable), int), usable.classes
    _, first, groups = np.unique(usable.groups, return_index=True, return_inverse=True)
    return groups, np.bincount(groups), None if usable.classes is None else usable.classes[first]


def _parts_along(sizes: Indices, held: tuple[int, int], needed: int) -> Indices:
    """The part of each group in a row of them: training, then validation, then test."""
    middles, rows = np.cumsum(sizes) - sizes / 2, int(sizes.sum())
    test = min(int(np.searchsorted(middles, rows - held[1])), len(sizes) - (held[1] > 0))
    validation = min(int(np.searchsorted(middles, rows - sum(held))), test - (held[0] > 0))
    parts = np.zeros(len(sizes), np.int8)
    parts[max(validation, needed) :], parts[max(test, needed) :] = 1, 2
    return parts


def _places(parts: Indices) -> list[Indices]:
    return [np.flatnonzero(parts == part) for part in range(len(PART_TITLES))]
