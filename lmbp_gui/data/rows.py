"""Rows to predict from, in whatever form they come, as the columns that a model needs."""

import math
import numbers
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.positions import input_places, input_positions
from lmbp_gui.data.table import Column, Table, number_label, shortened
from lmbp_gui.data.variable import Variable

if TYPE_CHECKING:
    from lmbp_gui.data.reading import ReadOptions
    from lmbp_gui.data.reading.spelling import MissingMarks


def read_rows(
    encoding: Encoding,
    path: str | PathLike[str] | Table,
    options: "ReadOptions | None" = None,
    progress: Progress = no_progress,
) -> Table:
    """A file, read in the light of what the model expects."""
    from lmbp_gui.data.reading import ReadOptions, read_table

    if isinstance(path, Table):
        return path
    positions = partial(input_positions, encoding)
    return read_table(path, options or ReadOptions(), progress, encoding.inputs, positions)


def input_columns(encoding: Encoding, rows: Any) -> list[Column]:
    """One column for each input, in the model's order."""
    if isinstance(rows, str | PathLike):
        rows = read_rows(encoding, rows)
    if isinstance(rows, Table):
        places = input_places(encoding, rows.names if rows.has_header else range(len(rows.names)))
        cells: Sequence[Any] = [rows.columns[at] for at in places]
    else:
        cells = _cells(encoding, list(rows) if isinstance(rows, Iterator) else rows)
    return [column_for(*pair) for pair in zip(encoding.inputs, cells, strict=True)]


def named_column(encoding: Encoding, rows: Any, like: Column) -> Column | None:
    """One that is no input, if the rows have it by name and it holds the same kind of cells."""
    if not (rows.has_header if isinstance(rows, Table) else _keys(rows)):
        return None
    variable = Variable(name=like.name, heading=like.heading, categories=like.labels)
    try:
        return replace(input_columns(encoding.changed(inputs=[variable]), rows)[0], name=like.name)
    except UserError:
        return None


def _cells(encoding: Encoding, rows: Any) -> list[NDArray[Any]]:
    if (keys := _keys(rows)) is not None:
        return _named_cells(encoding, rows, keys)
    if isinstance(rows, list | tuple) and rows and all(_keys(row) is not None for row in rows):
        return _record_cells(encoding, rows)
    count = len(encoding.inputs)
    matrix = _array(rows)
    if matrix.ndim < 2 and (count == 1 or matrix.size in (0, count)):
        matrix = matrix.reshape(-1, count)
    if matrix.ndim != 2 or matrix.shape[1] != count:
        names = shortened(", ".join(variable.name for variable in encoding.inputs), 300)
        raise UserError(tr("Each row needs {count} values: {names}.", count=count, names=names))
    return list(matrix.T)


def _keys(rows: Any) -> list[Any] | None:
    """The column names of a mapping, a data frame, one row of a frame, or a structured array."""
    if isinstance(rows, Mapping):
        return list(rows)
    if isinstance(rows, np.ndarray | np.void):
        return list(rows.dtype.names) if rows.dtype.names else None
    for attribute in ("column_names", "columns"):
        if hasattr(type(rows), attribute):
            return list(getattr(rows, attribute))
    if hasattr(rows, "keys") and len(rows) and isinstance(next(iter(rows.keys())), str):
        return list(rows.keys())
    return None


def _named_cells(encoding: Encoding, rows: Any, keys: list[Any]) -> list[NDArray[Any]]:
    cells = [_array(rows[keys[at]]) for at in input_places(encoding, keys)]
    shapes = {column.shape for column in cells} - {()}
    if len(shapes) > 1 or any(len(shape) > 1 for shape in shapes):
        raise UserError(tr("Each column must be one value, or a flat list as long as the others."))
    shape = shapes.pop() if shapes else (1,)
    return [np.broadcast_to(column, shape) for column in cells]


def _record_cells(encoding: Encoding, records: Sequence[Any]) -> list[NDArray[Any]]:
    matrix = np.empty((len(records), len(encoding.inputs)), dtype=object)
    known, chosen = None, []
    for at, record in enumerate(records):
        if (keys := _keys(record) or []) != known:
            try:
                known, chosen = keys, [keys[place] for place in input_places(encoding, keys)]
            except UserError as error:
                raise UserError(tr("Row {row}: {cause}", row=at + 1, cause=error)) from None
        matrix[at] = np.fromiter((record[key] for key in chosen), dtype=object)
    return list(matrix.T)


def _array(cells: Any) -> NDArray[Any]:
    if np.ma.isMaskedArray(cells):
        return np.where(np.ma.getmaskarray(cells), np.array(None), cells.data)
    if hasattr(cells, "toarray"):
        return cells.toarray()
    # Left to itself, NumPy would turn every number into text if one cell is text.
    return np.asarray(cells, dtype=None if hasattr(cells, "__array__") else object)


def _marks(variable: Variable) -> "MissingMarks":
    from lmbp_gui.data.reading.spelling import MissingMarks

    return MissingMarks(variable.missing_marks)


def column_for(variable: Variable, cells: Column | NDArray[Any]) -> Column:
    if variable.categories:
        return _categories(variable, cells)
    if isinstance(cells, Column):
        variable.check_unit(cells.unit)
        words = np.array([*cells.labels, None], dtype=object)
        cells = cells.values if cells.kind == "number" else words[cells.values]
    if cells.dtype.kind in "biuf" or (
        cells.dtype == object and set(map(type, cells.tolist())) <= {float, int, np.float64}
    ):
        values = cells.astype(float, copy=False)
    else:
        marks = _marks(variable)
        each = (_number(cell, at, variable, marks) for at, cell in enumerate(cells))
        values = np.fromiter(each, float, len(cells))
    if (infinite := np.isinf(values)).any():
        at = int(infinite.argmax())
        raise _not_a_number(values[at], at, variable)
    if variable.missing_marks:
        values = np.where(np.isin(values, _marks(variable).values), np.nan, values)
    return Column(variable.name, "number", values)


def _number(cell: Any, at: int, variable: Variable, marks: "MissingMarks") -> float:
    if isinstance(cell, str):
        from lmbp_gui.data.reading.spelling import parse_number, shape_of

        text = cell.strip()
        if text.lower() in marks.among_numbers:
            return math.nan
        number = parse_number(text)
        plain = number and (shape_of(text) == "number" or (variable.unit and number.unit))
        if number and plain and not (number.ambiguous and "," in text):
            variable.check_unit(number.unit)
            return number.by_point
    elif isinstance(cell, numbers.Real | Decimal | np.bool_):
        if not isinstance(cell, np.timedelta64):  # which NumPy counts as an integer
            return float(cell)
    elif _is_gap(cell):
        return math.nan
    raise _not_a_number(cell, at, variable)


def _not_a_number(cell: Any, at: int, variable: Variable) -> UserError:
    return UserError(
        tr(
            "Row {row}, column “{name}”: “{text}” is not a plain, finite number.",
            row=at + 1,
            name=variable.name,
            text=shortened(str(cell)),
        )
    )


def _is_gap(cell: Any) -> bool:
    return cell is None or type(cell).__name__ in ("NAType", "NaTType")


def _categories(variable: Variable, cells: Column | NDArray[Any]) -> Column:
    if isinstance(cells, Column):
        column = cells.as_category()
    elif cells.dtype.kind in "iuf":
        column = Column.of(variable.name, cells).as_category()
    else:
        places: dict[str, int] = {}
        codes = [places.setdefault(_label(cell), len(places)) for cell in cells.tolist()]
        column = Column(variable.name, "category", np.array(codes, np.int32), tuple(places))
    marks = _marks(variable)
    kept = [
        at if label in variable.categories or not marks.among_words(label.strip()) else -1
        for at, label in enumerate(column.labels)
    ]
    return replace(column, values=np.array([*kept, -1], np.int32)[column.values])


def _label(cell: object) -> str:
    if isinstance(cell, float | np.floating):
        return "" if np.isnan(cell) else number_label(float(cell))
    return "" if _is_gap(cell) else str(cell)
