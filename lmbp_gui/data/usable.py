"""The rows of a table that can be trained on or scored."""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import target_columns
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Table


@dataclass(frozen=True, eq=False)
class UsableRows:
    """What a `Split` needs to know of the rows that it divides."""

    rows: Indices  # in the table
    classes: Indices | None = None

    @classmethod
    def of(cls, table: Table, roles: Roles) -> "UsableRows":
        rows, classify = usable_rows(table, roles), roles.task == "classify"
        return cls(rows, target_columns(table, roles)[0].values[rows] if classify else None)

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, places: Indices) -> "UsableRows":
        return UsableRows(self.rows[places], None if self.classes is None else self.classes[places])


def usable_rows(table: Table, roles: Roles) -> Indices:
    """The rows that have their targets and, if gaps are not to be filled, their inputs."""
    if not roles.targets:
        raise UserError(tr("No column is a target. Choose the column to predict."))
    if not roles.inputs:
        raise UserError(tr("No column is an input. The network needs at least one."))
    needed = roles.targets + (roles.inputs if roles.missing_inputs == "drop" else ())
    gaps = np.zeros(table.rows, dtype=bool)
    for name in needed:
        gaps |= table.column(name).missing
    if gaps.all():
        raise UserError(tr("No row is left to train on: each lacks a target or an input."))
    return np.flatnonzero(~gaps)
