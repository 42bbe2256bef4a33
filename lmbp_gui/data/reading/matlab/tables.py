"""The chosen variables side by side, as a Table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.frames import frame_table
from lmbp_gui.data.reading.matlab import choosing
from lmbp_gui.data.reading.matlab.loading import load, network_names
from lmbp_gui.data.reading.matlab.variables import MatVariable, single, variables_among
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Table

Named = tuple[str, NDArray[Any]]


@dataclass(frozen=True)
class MatTable:
    table: Table
    variables: tuple[str, ...]  # as used
    transposed: bool  # whether the first of them has its samples in columns


def mat_table(
    path: Path,
    variables: Sequence[str] = (),
    transpose: bool | None = None,
    progress: Progress = no_progress,
    options: ReadOptions | None = None,
) -> MatTable:
    """No `variables`, and None for `transpose`, leave the choice to it.

    `options` gives the columns' kinds and missing marks.
    """
    saved = load(path, progress)
    if not (found := variables_among(saved)):
        if network_names(saved):
            raise UserError(tr("“{name}” holds a network but no rows. Import it.", name=path.name))
        raise UserError(tr("“{name}” holds no matrix, series or table.", name=path.name))
    chosen = choosing.named(found, variables) if variables else choosing.likeliest(found)
    turned = choosing.turned(chosen, transpose)
    rows = chosen[0].cells.shape[turned[0]]
    width = sum(each.cells.shape[not turn] for each, turn in zip(chosen, turned, strict=True))
    limits.check_rows(rows)
    limits.check_columns(width)
    limits.check_bytes(8 * rows * width)
    columns: dict[str, NDArray[Any]] = {}
    for variable, turn in zip(chosen, turned, strict=True):
        for name, cells in _columns(variable, turn):
            progress(len(columns) / max(width, len(columns)))
            while name in columns:
                name = f"{variable.name}.{name}"
            columns[name] = _plain(cells)
    table = frame_table(columns, options or ReadOptions())
    notes = []
    if not variables and len(found) > 1:
        notes.append(tr("The table is made of {names}.", names=choosing.listed(chosen)))
    if transpose is None and any(turned):
        sideways = [each for each, turn in zip(chosen, turned, strict=True) if turn]
        notes.append(
            tr("Each column of {names} is taken as one sample.", names=choosing.listed(sideways))
        )
    if len(chosen) > 1 and choosing.is_target(chosen[-1]):
        table = _with_results(table, chosen[-1].cells.shape[not turned[-1]])
    # A matrix's columns have made-up names, so a model finds its inputs there by position.
    named = all(each.is_table or each.is_vector or each.cells.dtype == object for each in chosen)
    table = replace(table, name=path.name, notes=(*notes, *table.notes), has_header=named)
    return MatTable(table, tuple(each.name for each in chosen), turned[0])


def _with_results(table: Table, count: int) -> Table:
    """The last columns are all targets, so none of them may be an input for another."""
    reason = tr("it is one of the targets")
    fellows = [replace(column, unused_because=reason) for column in table.columns[-count:-1]]
    return replace(table, columns=(*table.columns[:-count], *fellows, table.columns[-1]))


def _columns(variable: MatVariable, turn: bool) -> Iterator[Named]:
    cells = variable.cells
    if variable.is_table and not turn:
        yield from ((str(name), _of_series(series)) for name, series in cells.items())
        return
    matrix = cells.toarray() if hasattr(cells, "toarray") else np.asarray(cells)
    matrix = matrix.T if turn else matrix
    stem = variable.name.rpartition(".")[2]
    if _has_header(matrix):
        yield from zip(map(str, matrix[0]), matrix[1:].T, strict=True)
    elif matrix.shape[1] == 1:
        yield stem, matrix[:, 0]
    else:
        stem += "_" if stem[-1].isdigit() else ""
        yield from ((f"{stem}{at}", column) for at, column in enumerate(matrix.T, 1))


def _has_header(matrix: NDArray[Any]) -> bool:
    """Cells that were read from a spreadsheet keep its names above their numbers."""
    if matrix.dtype != object or min(matrix.shape) < 2:
        return False
    return all(isinstance(cell, str) for cell in matrix[0]) and any(
        isinstance(cell, float) for cell in matrix[1]
    )


def _of_series(series: Any) -> NDArray[Any]:
    cells: NDArray[Any] = series.to_numpy()
    return np.where(series.isna(), np.array(None), cells) if cells.dtype == object else cells


def _plain(cells: NDArray[Any]) -> NDArray[Any]:
    match cells.dtype.kind:
        case "b":
            return cells.astype(float)
        case "m":
            return cells / np.timedelta64(1, "s")
        case "M":
            return np.where(np.isnat(cells), "", np.datetime_as_string(cells, unit="auto"))
        case "O":
            return np.fromiter(map(single, cells), object, len(cells))
    return cells
