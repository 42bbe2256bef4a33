"""Tables changed with the mouse. Nothing here touches Qt."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from lmbp_gui.data.table import Column, Table

MOST_DRAWN_ROWS = 5000


def with_row(table: Table, cells: Mapping[str, float | str]) -> Table:
    """One more row, whose other cells are missing. A class is given by its label."""
    columns = tuple(_extended(column, cells.get(column.name)) for column in table.columns)
    lines = None if table.lines is None else np.append(table.lines, table.lines.max() + 1)
    return replace(table, columns=columns, lines=lines, generated=False)


def without_rows_near(
    table: Table, centre: Mapping[str, float], reach: Mapping[str, float], least: int
) -> Table:
    """The same table if no row is within the ellipse, or if fewer than `least` would be left."""
    distance = sum(((table.column(n).values - centre[n]) / reach[n]) ** 2 for n in centre)
    kept = np.flatnonzero(~np.less_equal(distance, 1))
    return replace(table.take(kept), generated=False) if least <= len(kept) < table.rows else table


def _extended(column: Column, cell: float | str | None) -> Column:
    if column.kind == "number":
        value = np.nan if cell is None else float(cell)
    else:
        value = -1 if cell is None else column.labels.index(str(cell))
    return replace(column, values=np.append(column.values, np.array(value, column.values.dtype)))
