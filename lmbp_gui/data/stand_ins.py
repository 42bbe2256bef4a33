"""Numbers such as -999 that stand for a missing value: finding them, and declaring them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.remembering import remembered
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Column, Table, number_label


class StandIn(NamedTuple):
    value: float
    cells: int
    sure: bool  # enough to be taken as missing without asking


@remembered
def likely_stand_in(column: Column) -> StandIn | None:
    """A whole number that repeats at one end of the column, far from the rest."""
    if column.kind != "number" or column.formula:
        return None
    values, (low, high) = column.values, column.ends
    for value in (low, high):
        nines = abs(value) >= 99 and not number_label(abs(value)).strip("9.")
        if not (nines or (value <= 0 and value == low and value.is_integer())):
            continue
        count = int(np.count_nonzero(values == value))
        if count < 2 and not (nines and abs(value) >= 999):
            continue
        usual, some = nines or value <= -99, values[:500]
        if not value and _is_near_others(some[some > 0], high):
            continue
        rest = values[np.isfinite(values) & (values != value)]
        if len(np.unique(rest[:: max(len(rest) // 1000, 1)])) < (2 if usual else 8):
            continue
        near, far = (rest.min(), rest.max()) if value == low else (rest.max(), rest.min())
        gap, spread = abs(near - value), abs(far - near)
        only_negative = value < 0 <= near and (usual or (value in (-1, -9) and gap > spread / 20))
        if gap > (spread if value else 2 * spread) or only_negative:
            far_off = gap > (1 if abs(value) >= 999 or value < 0 else 3) * spread
            return StandIn(value, count, bool(usual and (far_off or only_negative)))
    return None


def _is_near_others(positive: Floats, high: float) -> bool:
    """Whether a few values already show that 0 is no more than the low end, as of a count."""
    return bool(len(positive) and positive.min() <= high / 2 < np.inf)


def declare_missing(table: Table, marks: Mapping[str, float]) -> Table:
    """The table with each named column's stand-in as a gap, also when its file is read again."""
    headings = {table.column(name).raw_name: value for name, value in marks.items()}
    table, marks = table.raw, headings

    def declared(column: Column) -> Column:
        if column.name not in marks:
            return column
        value = marks[column.name]
        values = np.where(column.values == value, np.nan, column.values)
        known = (*column.missing_marks, number_label(value))
        return replace(column, values=values, missing_marks=known)

    def marking(options: ReadOptions) -> ReadOptions:
        before = options.missing_in
        added = {name: (*before.get(name, ()), number_label(v)) for name, v in marks.items()}
        return options.changed(missing_in=before | added)

    if source := table.source:
        source = replace(source, asked=marking(source.asked), decided=marking(source.decided))
    if file := table.stored_file:
        file = file.changed(asked=marking(file.asked))
    columns = tuple(map(declared, table.columns))
    return replace(table, columns=columns, source=source, stored_file=file)
