"""How far a forecast may be off, which grows with the steps since the last measurement."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices


@dataclass(frozen=True, eq=False)
class Band:
    """Half the width of the 90 % interval for each scaled target, one row for each step ahead."""

    margins: Floats

    @cached_property
    def growth(self) -> Floats:
        """Beyond its last row, a margin that was still growing grows by this power of the steps."""
        count = len(self.margins)
        if count < 2:
            return np.zeros(self.margins.shape[1])
        rise = np.log(self.margins[-1] / self.margins[count // 2 - 1]) / np.log(
            count / (count // 2)
        )
        return np.where(rise > 0.25, np.minimum(rise, 1.0), 0.0)

    def at(self, ages: Indices) -> Floats:
        """For steps ahead, with a column for each target. 0 stands for no measurement at all."""
        count = len(self.margins)
        rows = np.where(ages > 0, np.minimum(ages, count), count) - 1
        beyond = np.maximum(ages / count, 1.0) ** self.growth
        return np.asarray(np.take_along_axis(self.margins, rows, axis=0) * beyond)
