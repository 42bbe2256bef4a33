"""Rows on their way to a model, a bounded batch at a time, and what is doubtful about each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.sampling import stretches
from lmbp_gui.data.table import Column
from lmbp_gui.data.variable import Variable

_MOST_CELLS = 2**21
_MOST_ROWS = 2**14
_UNSEEN = -2  # beside the -1 of a missing category


class Doubts(NamedTuple):
    """Each has one row per row given, and one column per input."""

    outside: Flags  # a number beyond its training range
    unseen: Flags  # a category that training never saw
    filled: Flags  # a gap, filled with the training rows' typical value
    unfamiliar: Flags  # in a row that is unlike any in training, the inputs that make it so

    @property
    def rows(self) -> Flags:
        """Whether each row has a doubt of any kind."""
        return np.asarray(np.logical_or.reduce(self).any(axis=1))


@dataclass(frozen=True, eq=False)
class Batch:
    encoding: Encoding
    values: Sequence[np.ndarray]  # for each input: numbers, or places among its categories

    def inputs(self) -> Floats:
        """Scaled for the network."""
        return self.encoding.encode_inputs(self._columns())

    def without_value(self) -> Flags:
        """The cells that leave a formula with no value."""
        return self.encoding.without_value(self.encoding.points(self._columns()))

    def _columns(self) -> list[Column]:
        return [
            Column(v.name, "category", np.maximum(values, -1), v.categories)
            if v.categories
            else Column(v.name, "number", values)
            for v, values in zip(self.encoding.inputs, self.values, strict=True)
        ]

    def doubtful_cells(self) -> tuple[Flags, Flags, Flags]:
        """Those that are outside the range, unseen, and filled."""
        outside, unseen, filled = np.zeros((3, len(self.values), len(self.values[0])), dtype=bool)
        for at, (variable, values) in enumerate(
            zip(self.encoding.inputs, self.values, strict=True)
        ):
            if variable.categories:
                unseen[at], filled[at] = values == _UNSEEN, values == -1
            else:
                outside[at] = (values < variable.low) | (values > variable.high)
                filled[at] = np.isnan(values)
        return outside.T, unseen.T, filled.T


def batches(encoding: Encoding, columns: Sequence[Column]) -> Iterator[Batch]:
    """At least one, though it may have no rows."""
    values = [_values(*pair) for pair in zip(encoding.inputs, columns, strict=True)]
    size = min(max(_MOST_CELLS // encoding.signal_count, 1), _MOST_ROWS)
    for rows in stretches(max(len(values[0]), 1), size):
        yield Batch(encoding, [column[rows] for column in values])


def _values(variable: Variable, column: Column) -> np.ndarray:
    if not variable.categories:
        return column.values
    codes = variable.codes(column)
    codes[(codes < 0) & ~column.missing] = _UNSEEN
    return codes
