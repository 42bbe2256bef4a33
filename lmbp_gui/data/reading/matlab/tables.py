"""The chosen variables side by side, as a grid."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import part_of
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.cells import CellRows, Cells, ListedCells, NumberCells, cell_text
from lmbp_gui.data.reading.context import SPLITTING, ReadContext
from lmbp_gui.data.reading.matlab import choosing
from lmbp_gui.data.reading.matlab.loading import load, network_names
from lmbp_gui.data.reading.matlab.variables import MatVariable, single, variables_among

Named = tuple[str, NDArray[Any]]


def grid_of_mat(path: Path, context: ReadContext) -> CellRows:
    chosen, transpose = _chosen(path, context), context.options.transpose
    turned = choosing.samples_in_columns(chosen, transpose)
    context.decided |= {"variables": tuple(each.name for each in chosen), "transpose": turned[0]}
    if transpose is None and any(turned):
        sideways = [each for each, turn in zip(chosen, turned, strict=True) if turn]
        context.notes.append(
            tr("Each column of {names} is taken as one sample.", names=choosing.listed(sideways))
        )
    rows = chosen[0].cells.shape[turned[0]]
    widths = [each.cells.shape[not turn] for each, turn in zip(chosen, turned, strict=True)]
    limits.check_rows(rows)
    limits.check_columns(width := sum(widths))
    limits.check_bytes(8 * rows * width)
    columns: dict[str, Cells] = {}
    lengths = set()
    for variable, turn in zip(chosen, turned, strict=True):
        for name, cells in _columns(variable, turn):
            context.progress(SPLITTING * len(columns) / width)
            while name in columns:
                name = f"{variable.name}.{name}"
            columns[name] = _cells(cells)
            lengths.add(len(cells))
    if len(lengths) > 1:  # only some of them have a row of names
        raise choosing.unequal(chosen)
    last = chosen[-1]
    after_inputs = len(chosen) > 1 or (context.shared and choosing.is_target(last))
    if after_inputs and not (last.is_table or last.is_vector):
        context.targets = tuple(columns)[-widths[-1] :]
    # A matrix's columns have made-up names, so a model finds its inputs there by position.
    named = all(each.is_table or each.is_vector or each.cells.dtype == object for each in chosen)
    lines = np.arange(1, lengths.pop() + 1, dtype=np.int32)
    return CellRows(list(columns), list(columns.values()), lines, made_up=not named)


def _chosen(path: Path, context: ReadContext) -> list[MatVariable]:
    saved = load(path, part_of(context.progress, 0, 0))
    if not (found := variables_among(saved)):
        if network_names(saved):
            message = tr("“{name}” holds a network but no rows. Use “lmbp import”.", name=path.name)
            raise UserError(message)
        raise UserError(tr("“{name}” holds no matrix, series or table.", name=path.name))
    context.variables = {each.name: each.shape for each in found}
    # Of two files, the other may hold the rest.
    wanted = context.options.variables
    context.taken = tuple(n for n in wanted if not context.shared or choosing.within(found, n))
    if context.taken:
        return choosing.named(found, context.taken)
    chosen = choosing.likeliest(found)
    if len(found) > 1:
        context.notes.append(tr("The table is made of {names}.", names=choosing.listed(chosen)))
    return chosen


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


def _cells(array: NDArray[Any]) -> Cells:
    match array.dtype.kind:
        case "b" | "i" | "u" | "f":
            return NumberCells(array.astype(float))
        case "m":
            return NumberCells(array / np.timedelta64(1, "s"))
        case "M":
            array = np.where(np.isnat(array), "", np.datetime_as_string(array, unit="auto"))
    return ListedCells([cell_text(single(cell)) for cell in array])
