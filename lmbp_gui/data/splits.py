"""The one place that divides rows: into training, validation and test, or into folds."""

from collections.abc import Sequence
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

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        total = self.train + self.validation + self.test
        if abs(total - 100) > 1e-6:
            raise ValueError(tr("The split must add up to 100, not {total:g}.", total=total))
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

    def divide(self, usable: UsableRows, seed: int) -> Division:
        """Sorted rows for each part that gets any, with each class in proportion."""
        count, classes = len(usable), usable.classes
        order = shuffled_evenly(count, seed, classes)
        held = [round(count * share / 100) for share in (self.validation, self.test)]
        # Every class needs a training row, and those come first in the order.
        needed = 1 if classes is None else len(np.unique(classes))
        ends = np.maximum([count - sum(held), count - held[1]], needed)
        parts = zip(PART_TITLES, np.split(order, ends), strict=True)
        return {part: usable.rows[np.sort(places)] for part, places in parts if len(places)}

    def folds(self, usable: UsableRows, count: int, seed: int) -> list[Indices]:
        """Places among the usable rows. Every fold has each class in proportion."""
        order = shuffled_evenly(len(usable), seed)
        if usable.classes is not None:
            order = order[np.argsort(usable.classes[order], kind="stable")]
        return [np.sort(order[fold::count]) for fold in range(count)]

    def around_fold(self, usable: UsableRows, fold: Indices, seed: int) -> Division:
        """The fold as the test rows, and the others divided as usual."""
        others = usable.take(np.delete(np.arange(len(usable)), fold))
        return self.without_test().divide(others, seed) | {"test": usable.rows[fold]}
