"""Row weights from a column of the table."""

from typing import ClassVar

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.splits import Part
from lmbp_gui.data.table import Table, lines_text
from lmbp_gui.training.aids.base import Aid, OtherSettings


class RowWeights(Aid):
    name: ClassVar[str] = "row-weights"
    title: ClassVar[str] = phrase("Row weights")
    summary: ClassVar[str] = phrase("A column says how much each row counts.")
    rank: ClassVar[int] = 15
    from_start: ClassVar[bool] = True  # a row of weight 0 is in no part

    column: str = setting(
        "", "Column", "A row with weight 2 counts as two rows, and one with weight 0 as none."
    )

    def objection(self, experiment: OtherSettings) -> str:
        if experiment.roles.role(self.column) == "ignored":
            return ""
        return tr("“{name}” is an input or a target, so it cannot weigh rows.", name=self.column)

    def rows_left_out(self, table: Table) -> Flags:
        column = table.column(self.column) if self.column else None
        return (
            column.values == 0
            if column and column.kind == "number"
            else super().rows_left_out(table)
        )

    def row_weights(self, table: Table, dataset: Dataset, part: Part) -> Floats:
        if not self.column:
            raise UserError(tr("Name the column that holds the row weights."))
        column, rows = table.column(self.column), dataset.parts[part].rows
        column.check_numbers()
        weights = column.values[rows]
        if table.test_rows is not None:  # a test file gives only inputs and targets
            weights = np.where(table.test_rows[rows], 1.0, weights)
        if len(wrong := rows[~(np.isfinite(weights) & (weights >= 0))]):
            raise UserError(
                tr(
                    "A row weight must be 0 or more, but “{name}” is missing or negative on "
                    "{lines}.",
                    name=column.name,
                    lines=lines_text([table.line(row) for row in wrong]),
                )
            )
        return weights
