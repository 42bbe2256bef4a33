"""Rows for a model with delays, in whatever form they come."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.rows import input_columns
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Column, Table, loosely, names_text
from lmbp_gui.data.variable import Variable


def series_table(
    encoding: Encoding,
    keys: Sequence[str],
    rows: Any,
    options: ReadOptions | None = None,
    progress: Progress = no_progress,
) -> Table:
    """The model's inputs and targets under its own names, and then whatever else the rows hold.

    An absent target is all gaps. `keys` are the columns of times and records.
    """
    table = _named(encoding, _as_table(encoding, rows, options or ReadOptions(), progress))
    if not table.rows:
        raise UserError(tr("There are no rows."))
    given = {loosely(name) for name in table.names}
    present = [t for t in encoding.targets if given & {loosely(t.name), loosely(t.heading)}]
    found = {
        name: Column(name, "number", np.full(table.rows, np.nan))
        for name in _names(encoding.targets)
    }
    if wanted := (*encoding.inputs, *present):
        columns = input_columns(encoding.model_copy(update={"inputs": wanted}), table)
        found |= {v.name: replace(c, name=v.name) for c, v in zip(columns, wanted, strict=True)}
    found |= {key: replace(table.column(key), name=key) for key in keys if loosely(key) in given}
    # In the file's order, so that a column's position still names it.
    spelled = {loosely(name): name for name in found}
    ordered = {}
    for column in table.columns:
        name = column.name if column.name in found else spelled.get(loosely(column.name), "")
        name = name if name and name not in ordered else column.name
        ordered[name] = found.get(name, column)
    return replace(table, columns=tuple((ordered | found).values()))


def _as_table(encoding: Encoding, rows: Any, options: ReadOptions, progress: Progress) -> Table:
    if isinstance(rows, Table):
        return rows
    from lmbp_gui.data.reading import read_table
    from lmbp_gui.data.reading.frames import frame_table

    if isinstance(rows, str | PathLike):
        return read_table(Path(rows), options, progress, (*encoding.inputs, *encoding.targets))
    if isinstance(rows, list | tuple) and rows and isinstance(rows[0], Mapping):
        keys = dict.fromkeys(key for row in rows for key in row)
        rows = {key: [row.get(key) for row in rows] for key in keys}
    if isinstance(rows, Mapping) or hasattr(rows, "columns"):
        return frame_table(rows, options)
    matrix = np.asarray(rows, dtype=None if hasattr(rows, "__array__") else object)
    if matrix.ndim not in (1, 2) or not matrix.size:
        raise UserError(tr("There are no rows."))
    columns = enumerate(matrix.reshape(len(matrix), -1).T, 1)
    return replace(frame_table({f"column {at}": c for at, c in columns}, options), has_header=False)


def _named(encoding: Encoding, table: Table) -> Table:
    """With no header, the columns are the training table's, those in use, or the inputs."""
    if table.has_header:
        return table
    inputs, targets = _names(encoding.inputs), _names(encoding.targets)
    used = [name for name in encoding.table_names if name in inputs + targets] or inputs + targets
    for names in (encoding.table_names, used, inputs):
        if len(names) == len(table.columns):
            columns = (replace(c, name=name) for c, name in zip(table.columns, names, strict=True))
            return replace(table, columns=tuple(columns), has_header=True)
    raise UserError(
        tr(
            "There is no header, and {width} columns do not match the model. Add a header, or "
            "give these in order: {names}.",
            width=len(table.columns),
            names=names_text(used),
        )
    )


def _names(variables: Sequence[Variable]) -> list[str]:
    return [variable.name for variable in variables]
