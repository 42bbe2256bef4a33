"""What a model remembers of its making. It knows its rows again without holding any."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

import numpy as np
from pydantic import Field, NonNegativeInt, PositiveInt

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.settings import Settings
from lmbp_gui.data.replicates import digest
from lmbp_gui.data.roles import Names, Roles
from lmbp_gui.data.table import Column, Table

_MOST_MARKS = 256
_MOST_COLUMNS = 8
_SLOTS_A_ROW = 16  # any made-up row hits a mark once in so many tries, so marks give no row away


class Origin(Settings):
    """Each row falls into one of the `slots`. The `marks` are the first that its own rows took."""

    slots: PositiveInt = Field(lt=2**40)
    marks: tuple[NonNegativeInt, ...] = Field(max_length=_MOST_MARKS)
    confirmed: Names = ()  # as in Roles
    algorithm: str = ""  # its title and name, as exports give them

    @classmethod
    def of(cls, table: Table, roles: Roles, rows: Indices, algorithm: str) -> "Origin":
        slots = _SLOTS_A_ROW * len(rows)
        taken = _slots(table, roles, rows, slots)
        some = taken[taken < 4 * _SLOTS_A_ROW * _MOST_MARKS]
        marks = np.unique(some)
        # Where rows often repeat, new ones will repeat them too.
        kept = marks[:_MOST_MARKS].tolist() if 2 * len(marks) > len(some) else []
        return cls(slots=slots, marks=tuple(kept), confirmed=roles.confirmed, algorithm=algorithm)

    def count_among(self, table: Table, roles: Roles, rows: Indices) -> int:
        """About how many of these rows the model was made from."""
        taken = _slots(table, roles, rows, self.slots)
        if len(sample := taken[taken <= max(self.marks, default=0)]) < 10:
            return 0
        share = np.isin(sample, self.marks).mean() - 1 / _SLOTS_A_ROW
        return max(round(len(rows) * share / (1 - 1 / _SLOTS_A_ROW)), 0)


def _slots(table: Table, roles: Roles, rows: Indices, count: int) -> Indices:
    names = [*sorted(roles.targets)[: _MOST_COLUMNS // 2], *sorted(roles.inputs)][:_MOST_COLUMNS]
    return (row_marks(table, names)[rows] >> np.uint64(24)).astype(np.int64) % count


def row_marks(table: Table, names: Sequence[str]) -> Indices:
    """A number for each row, which is the same in any table that has these cells."""
    return digest([portable(table.column(name)) for name in names], np.arange(table.rows))


def portable(column: Column) -> Column:
    """Another file numbers its labels otherwise, and may take 1 and 2 for labels."""
    if column.kind == "number":
        return column
    numbers = [
        float(label) if label.isdecimal() else crc32(label.encode(errors="replace"))
        for label in column.labels
    ]
    return replace(column, values=np.array([*numbers, np.nan])[column.values])
