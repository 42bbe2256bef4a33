"""The rows of a table that can be trained on or scored, and which of them belong together."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

import numpy as np

from lmbp_gui.core.arrays import Flags, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.shaped import sources
from lmbp_gui.data.table import Table

Method = Literal["random", "time", "group", "column", "file"]


@dataclass(frozen=True, eq=False)
class UsableRows:
    """What a `Split` needs to know of the rows that it divides."""

    rows: Indices  # in the table; oldest first if `in_time`
    classes: Indices | None = None
    groups: Indices | None = None  # rows with one number stay in one part
    in_time: bool = False
    parts: Indices | None = None  # where the table itself gives each row's
    skipped: Flags | None = None  # they get a part, so that keeping them moves no other row
    by: Method = "random"
    column: str = ""
    reason: str = ""
    shared: int = 0  # test rows that the user's own split parts from their subject, or their twins

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, places: Indices) -> "UsableRows":
        arrays = {
            name: getattr(self, name) for name in ("rows", "classes", "groups", "parts", "skipped")
        }
        return replace(self, **{k: its[places] for k, its in arrays.items() if its is not None})

    def among(self, rows: Indices) -> "UsableRows":
        """Those that are also these rows of the table."""
        return self.take(np.flatnonzero(np.isin(self.rows, rows)))

    def kept(self, places: Indices) -> Indices:
        """The table's rows at these places, in its order, less those that are skipped."""
        return np.sort(self.rows[places if self.skipped is None else places[~self.skipped[places]]])

    def group_count(self) -> int:
        return len(self) if self.groups is None else len(np.unique(self.groups))


def usable_rows(table: Table, roles: Roles, left_out: Flags | None = None) -> Indices:
    """The rows that have their targets, and an input or, if gaps are not to be filled, all."""
    if not roles.targets:
        raise UserError(tr("No column is a target. Choose the column to predict."))
    inputs = [table.column(name) for name in sources(table, roles.inputs)]
    needed, gaps = [table.column(name) for name in roles.targets], np.zeros(table.rows, bool)
    if roles.missing_inputs == "drop":
        needed += inputs
    elif inputs and all(column.has_gaps for column in inputs):
        gaps = reduce(np.logical_and, (column.missing for column in inputs))
    gaps = reduce(np.logical_or, (column.missing for column in needed if column.has_gaps), gaps)
    if gaps.all():
        raise UserError(tr("No row is left to train on: each lacks a target or an input."))
    if left_out is not None and (gaps := gaps | left_out).all():
        raise UserError(
            tr("Every row is left out or has a weight of 0, so there is nothing to fit.")
        )
    return np.flatnonzero(~gaps)
