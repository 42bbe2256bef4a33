"""Finding the rows and columns of an earlier version of a table in the present one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.arrays import Flags, Indices
from lmbp_gui.data.origin import portable, row_marks
from lmbp_gui.data.replicates import digest
from lmbp_gui.data.table import Column, Table

_MOST_PATTERNS = 100


def under_earlier_names(table: Table, earlier: Table) -> Table:
    """With each column that the user has renamed since called what it was then."""
    then = dict(zip(earlier.raw.names, earlier.names, strict=False))
    now = zip(table.raw.names, table.names, strict=False)
    names = {name: then.get(read_as, name) for read_as, name in now}
    columns = (replace(each, name=names.get(each.name, each.name)) for each in table.columns)
    return replace(table, columns=tuple(columns))


def rows_now(before: Table, after: Table) -> Indices:
    """Where each row stands in the other table, or -1. Equal rows pair off in order."""
    if not (names := _comparable(before, after)):
        return np.full(before.rows, -1)
    old, new = (row_marks(table, names) for table in (before, after))
    old_order, new_order = np.argsort(old, kind="stable"), np.argsort(new, kind="stable")
    old, new = old[old_order], new[new_order]
    places = np.searchsorted(new, old) + np.arange(len(old)) - np.searchsorted(old, old)
    found = np.full(before.rows, -1)
    there = places < np.searchsorted(new, old, "right")
    found[old_order[there]] = new_order[places[there]]
    return found


def _comparable(before: Table, after: Table) -> list[str]:
    """The columns by which a row is known in both."""
    kinds = {column.name: column.kind for column in after.columns}
    return [column.name for column in before.columns if kinds.get(column.name) == column.kind]


def rows_completed(shaped: Table, rows: Indices, after: Table, new: Indices) -> Indices:
    """For each of these rows, the `new` one that has it as corrected or with gaps filled, or -1."""
    found, raw = np.full(len(rows), -1), shaped.raw
    for version in (shaped, raw):
        named = zip(raw.names, version.columns, strict=False)
        columns = [replace(column, name=name) for name, column in named if name in after.names]
        gaps = np.array([column.missing[rows] for column in columns], bool).T
        patterns, places = np.unique(gaps, axis=0, return_inverse=True)
        for at, pattern in enumerate(patterns[:_MOST_PATTERNS]):
            alike, filled = (places.ravel() == at) & (found < 0), compress(columns, ~pattern)
            if alike.any() and len(new) and not pattern.all():
                met = rows_now(Table(tuple(filled)).take(rows[alike]), after.take(new))
                found[alike], new = np.where(met < 0, -1, new[met]), np.delete(new, met[met >= 0])
    return found


def is_unchanged(before: Table, after: Table) -> bool:
    """Whether the same cells stand on the same lines, and were read in the same way."""

    def facts(table: Table) -> list[object]:
        columns = [(c.name, c.kind, c.labels, c.unit, c.declared) for c in table.columns]
        return [table.rows, table.added, table.file, *columns]

    rows = np.arange(before.rows)
    return (
        facts(before) == facts(after)
        and np.array_equal(before.lines_of(rows), after.lines_of(rows))
        and np.array_equal(row_marks(before, before.names), row_marks(after, after.names))
    )


def holds_rows(table: Table, earlier: Table, rows: Indices) -> Flags:
    """Which of the table's rows are these rows of the earlier one, wherever they have moved to.

    A row that has gone is taken to be any new row that differs from it in only one cell, or
    only where it had gaps or corrections.
    """
    table, shaped, earlier = table.raw, earlier, earlier.raw
    if table is earlier:
        return np.isin(np.arange(table.rows), rows)
    if not (names := _comparable(earlier, table)):
        return np.ones(table.rows, bool)
    now, then = _cell_marks(table, names), _cell_marks(earlier, names)
    whole_now, whole_then = now.sum(axis=0), then.sum(axis=0)
    found = np.isin(whole_now, whole_then[rows])
    gone, new = rows[~np.isin(whole_then[rows], whole_now)], ~np.isin(whole_now, whole_then)
    for cells_now, cells_then in zip(now, then, strict=True):
        found[new] |= np.isin((whole_now - cells_now)[new], (whole_then - cells_then)[gone])
    completed = rows_completed(shaped, gone, table, np.flatnonzero(new))
    found[completed[completed >= 0]] = True
    return found


def _cell_marks(table: Table, names: Sequence[str]) -> NDArray[np.uint64]:
    """By column. Each has its own salt, so that a row is known by the sum of its cells' marks."""
    marks = np.empty((len(names), table.rows), np.uint64)
    for at, name in enumerate(names):
        salt = Column("", "number", np.full(table.rows, at + np.pi))
        marks[at] = digest([salt, portable(table.column(name)), salt, salt], np.arange(table.rows))
    return marks
