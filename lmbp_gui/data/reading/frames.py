"""A data frame, or a dict of columns, as the table that the same cells in a file would give."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.cells import ListedCells, cell_text
from lmbp_gui.data.reading.column_text import ColumnText
from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.reading.identifiers import mark_unused
from lmbp_gui.data.reading.kinds import read_column
from lmbp_gui.data.reading.spelling import MissingMarks
from lmbp_gui.data.source import Kind, ReadOptions
from lmbp_gui.data.table import Column, Table, find_name


def frame_table(frame: Any, options: ReadOptions) -> Table:
    keys = list(getattr(frame, "columns", frame))
    names = [str(key) for key in keys]
    if len(set(names)) < len(names):
        raise UserError(tr("Two columns have the same name. Rename one of them."))
    arrays = [_cells(frame[key]) for key in keys]
    index: Any = getattr(frame, "index", None)
    dated = getattr(index, "inferred_type", "") in ("datetime64", "date", "period")
    if dated and (name := str(index.name or "date")) not in names:
        names.append(name)
        arrays.append(np.asarray(index.astype(str), object))
    if len({array.shape for array in arrays}) != 1 or arrays[0].ndim != 1 or not len(arrays[0]):
        raise UserError(tr("The table needs columns of one length, with at least one row."))
    kinds = {names[find_name(names, key)]: kind for key, kind in options.kinds.items()}
    own_marks = {names[find_name(names, key)]: marks for key, marks in options.missing_in.items()}
    context = ReadContext(options)
    columns = [
        _column(name, array, kinds.get(name), options.missing + own_marks.get(name, ()), context)
        for name, array in zip(names, arrays, strict=True)
    ]
    columns = mark_unused(columns, names, kinds, context)
    columns = [replace(c, declared=True) if c.name in kinds else c for c in columns]
    return Table(tuple(columns), notes=tuple(context.notes))


def _cells(series: Any) -> NDArray[Any]:
    array = np.asarray(series)
    if array.dtype.kind not in "biuf" and hasattr(series, "isna"):
        return np.where(series.isna(), "", np.asarray(series, dtype=object))
    return array


def _column(
    name: str, cells: NDArray[Any], kind: Kind | None, marks: tuple[str, ...], context: ReadContext
) -> Column:
    missing = MissingMarks(marks, context.options.not_missing)
    if cells.dtype.kind in "iuf" and kind in (None, "number"):
        numbers = cells.astype(float)
        numbers[np.isin(numbers, missing.values)] = np.nan
        if np.isinf(numbers).any():
            raise UserError(tr("“{name}” holds an infinite value.", name=name))
        return Column(name, "number", numbers, missing_marks=marks)
    texts = ListedCells(
        [cell_text(cell) for cell in (cells if cells.dtype.kind == "M" else cells.tolist())]
    )
    return read_column(
        ColumnText(name, texts, np.arange(1, len(cells) + 1), missing, kind, context), None
    )
