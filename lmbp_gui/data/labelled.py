"""A second set of rows that holds the targets too, to score a model or to test a run on."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Samples, samples_of
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.formulas.tree import columns_in
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.rows import input_columns, named_column, read_rows
from lmbp_gui.data.shaped import valueless, worked_out
from lmbp_gui.data.shaping import Shaping
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Column, Table, lines_text
from lmbp_gui.data.usable import usable_rows
from lmbp_gui.data.variable import Variable


def roles_of(encoding: Encoding) -> Roles:
    targets = encoding.classes if encoding.class_columns else [t.name for t in encoding.targets]
    inputs = tuple(variable.name for variable in encoding.fed)
    return Roles(inputs=inputs, targets=tuple(targets), task=encoding.task, wild_cells="keep")


def labelled_table(
    encoding: Encoding,
    rows: Any,
    options: ReadOptions | None = None,
    progress: Progress = no_progress,
    others: Sequence[Column] = (),
) -> Table:
    """The model's inputs and targets, under its own names and with its formulas and scales, from
    anything that `predict` takes. The `others` come along, where the rows have them."""
    flags = [Variable(name=name) for name in encoding.classes]
    targets = flags if encoding.class_columns else encoding.targets
    behind = (name for each in targets if each.formula for name in columns_in(each.expression))
    raw = [*(Variable(name=name) for name in behind), *encoding.inputs, *targets]
    wanted = list({variable.name: variable for variable in raw if not variable.formula}.values())
    places = {name: at for at, name in enumerate(encoding.table_names)}
    wanted.sort(key=lambda variable: places.get(variable.name, 0))  # as in a file with no header
    both = encoding.changed(inputs=wanted, derived=())
    if isinstance(rows, str | PathLike):
        rows = read_rows(both, rows, options, progress)
    named = zip(input_columns(both, rows), wanted, strict=True)
    columns = [replace(column, name=each.name, scale=each.scale) for column, each in named]
    plain = Table(tuple(columns))
    for each in (*encoding.derived, *(target for target in targets if target.formula)):
        blank = Column(each.name, "number", np.zeros(0), formula=each.formula, scale=each.scale)
        columns.append(worked_out(plain, blank))
    columns += filter(
        None, (named_column(both, rows, c) for c in others if c.name not in plain.names)
    )
    if not isinstance(rows, Table):
        return Table(tuple(columns))
    return replace(rows, columns=tuple(columns), shaping=Shaping())


def labelled_samples(encoding: Encoding, rows: Any) -> tuple[Table, Samples]:
    """A row whose target is outside its scale is left out, with a note."""
    table, roles = labelled_table(encoding, rows), roles_of(encoding)
    lost = np.any([valueless(table, table.column(name)) for name in roles.targets], axis=0)
    if lost.any():
        note = tr(
            "Not scored, as the target is outside its scale or formula: {lines}.",
            lines=lines_text(table.lines_of(np.flatnonzero(lost))),
        )
        table = replace(table, notes=(*table.notes, note))
    try:
        usable = usable_rows(
            table, roles, lost if table.excluded is None else lost | table.excluded
        )
    except UserError:
        raise UserError(tr("No row has both a target and an input to score.")) from None
    return table, samples_of(table, roles, encoding, usable)


def with_test_rows(table: Table, test: Table) -> Table:
    """The table, followed by the rows of a `labelled_table` that are there to be tested on."""
    headings = {column.name: column.raw_name for column in table.columns}
    given = {headings.get(column.name): column for column in test.columns}
    table = table.raw if table.test_rows is None else table.raw.take(table.own_rows)
    columns = tuple(joined(column, given.get(column.name), test.rows) for column in table.columns)
    lines = [each.lines_of(np.arange(each.rows)) for each in (table, test)]
    return replace(
        table,
        columns=columns,
        notes=table.notes + test.notes,
        lines=np.concatenate(lines),
        test_rows=np.arange(table.rows + test.rows) >= table.rows,
        test_name=test.name or tr("the second table"),
    )


def joined(first: Column, second: Column | None, count: int) -> Column:
    """With `count` more cells: those of `second`, or gaps."""
    if second is None:
        gaps = np.full(count, np.nan if first.kind == "number" else -1, first.values.dtype)
        return replace(first, values=np.append(first.values, gaps))
    if first.kind == second.kind == "number":
        return replace(first, values=np.append(first.values, second.values))
    first = first.as_category()
    known = Variable(name=first.name, categories=first.labels)
    labels = Column(first.name, "category", np.arange(len(second.labels)), second.labels)
    places = known.codes(labels)
    fresh = np.flatnonzero(places < 0)
    places[fresh] = len(first.labels) + np.arange(len(fresh))
    codes = np.append(first.values, np.append(places, -1)[second.values]).astype(np.int32)
    return replace(
        first, values=codes, labels=first.labels + tuple(second.labels[at] for at in fresh)
    )
