"""More rows for a table, from another one."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.labelled import joined
from lmbp_gui.data.origin import row_marks
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.rows import column_for
from lmbp_gui.data.shaped import sources
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Column, Table, loosely, names_text
from lmbp_gui.data.variable import Variable
from lmbp_gui.files.atomic import PathLike

_GUARD = "'"  # which a file of suggested runs has before text such as +5V


def read_rows_for(
    table: Table,
    path: PathLike,
    options: ReadOptions | None = None,
    progress: Progress = no_progress,
) -> Table:
    """A file of rows to add. It may be too short to tell its own header or its columns' kinds."""
    from lmbp_gui.data.reading import read_table

    own = [c for c in table.columns if not c.formula and c.kind in ("number", "category")]
    expected = [Variable(name=c.raw_name, categories=c.labels) for c in own]
    return read_table(path, options or ReadOptions(), progress, expected)


def with_added_rows(table: Table, roles: Roles, more: Table) -> Table:
    """The raw table, followed by these rows on the next lines.

    Columns match by name. The inputs must all be there; any other that is absent gets gaps.
    """
    own = [column for column in table.columns if not column.formula]
    found = [_match(column, more) for column in own]
    if not more.has_header and len(more.columns) == len(own):
        found = list(more.columns)
    needed = sources(table, roles.inputs)
    if absent := [
        c.name for c, its in zip(own, found, strict=True) if not its and c.name in needed
    ]:
        raise UserError(
            tr(
                "The new rows lack {names}. Their columns are {given}.",
                names=names_text(absent),
                given=names_text(more.names),
            )
        )
    raw, count = table.raw, len(table.own_rows)
    columns = [
        joined(column, its and _like(column, its), more.rows)
        for column, its in zip(raw.columns, found, strict=True)
    ]
    lines = raw.lines_of(np.arange(raw.rows))
    first = int(lines[:count].max()) + 1
    note = tr(
        "Added from {name}: {count:,} rows, from line {first} on.",
        name=more.name or tr("the second table"),
        count=more.rows,
        first=first,
    )
    if unused := [column.name for column in more.columns if column not in found]:
        note += " " + tr("Columns passed over: {names}.", names=names_text(unused))
    grown = replace(
        raw,
        columns=tuple(columns),
        notes=(*raw.notes, note),
        lines=np.append(lines, first + np.arange(more.rows)),
        test_rows=None if raw.test_rows is None else np.pad(raw.test_rows, (0, more.rows)),
        added=raw.added + more.rows,
    )
    marks = row_marks(grown, raw.names)
    if repeats := int(np.isin(marks[raw.rows :], marks[: raw.rows]).sum()):
        note = tr("Added rows that the table had already, cell for cell: {count:,}.", count=repeats)
        grown = replace(grown, notes=(*grown.notes, note))
    for old, new in zip(raw.columns, columns, strict=True):
        if old.kind == "category" and (fresh := new.labels[len(old.labels) :]):
            note = tr("New in “{name}”: {labels}.", name=old.name, labels=names_text(fresh))
            grown = replace(grown, notes=(*grown.notes, note))
    # A test file's rows stay last.
    return grown.take(np.r_[:count, raw.rows : grown.rows, count : raw.rows])


def _match(column: Column, more: Table) -> Column | None:
    for same in (str, loosely):
        for name in filter(None, (column.name, column.heading, _GUARD + column.name)):
            if len(alike := [c for c in more.columns if same(c.name) == same(name)]) == 1:
                return alike[0]
    return None


def _like(own: Column, new: Column) -> Column:
    if own.kind != "number":
        new, plain = new.as_category(), {_GUARD + label: label for label in own.labels}
        return replace(new, labels=tuple(plain.get(label, label) for label in new.labels))
    return column_for(Variable(name=new.name, unit=own.unit, missing_marks=own.missing_marks), new)
