"""The variables that can be columns, each as a plain matrix."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.data.reading.matlab.loading import load


@dataclass(frozen=True, eq=False)
class MatVariable:
    name: str  # such as x, or data.inputs
    cells: Any = field(repr=False)  # a matrix, which may be sparse, or a data frame

    @property
    def shape(self) -> str:
        return "{}×{}".format(*self.cells.shape)

    @property
    def is_table(self) -> bool:
        return hasattr(self.cells, "columns")

    @property
    def is_vector(self) -> bool:
        return 1 in self.cells.shape


def mat_variables(path: Path) -> tuple[MatVariable, ...]:
    """Those that can be columns, in the file's order."""
    return variables_among(load(path))


def variables_among(saved: Mapping[str, Any]) -> tuple[MatVariable, ...]:
    matrices = {name: _matrix(value) for name, value in saved.items()}
    return tuple(
        MatVariable(name, cells)
        for name, cells in matrices.items()
        if cells is not None and min(cells.shape) > 0 and max(cells.shape) > 1
    )


def _matrix(value: Any) -> Any:
    import pandas as pd
    from scipy.sparse import issparse

    if isinstance(value, pd.DataFrame):
        timed = isinstance(value.index, pd.DatetimeIndex | pd.TimedeltaIndex)
        return value.reset_index(allow_duplicates=True) if timed else value
    if issparse(value):
        return value if value.dtype.kind in "biuf" else None
    if (array := _array(value)) is None:
        return None
    array = array.squeeze() if array.ndim > 2 else array
    if array.ndim == 1:  # lines of text
        array = array[:, None]
    if array.ndim != 2:
        return None
    return _unpacked(array) if array.dtype == object and value is array else array


def _array(value: Any) -> NDArray[Any] | None:
    """Real numbers, text, times or cells; no objects of other classes, and no structs."""
    if hasattr(value, "categories"):
        labels = np.array([*map(str, value.categories), ""])
        return labels[value.codes]
    return value if type(value) is np.ndarray and value.dtype.kind in "biufUTMmO" else None


def _unpacked(cells: NDArray[Any]) -> NDArray[Any] | None:
    """A cell array of single values, or a series: a row of cells, each with one step's values."""
    arrays = [_array(cell) for cell in cells.flat]
    inner = [array for array in arrays if array is not None and array.dtype != object]
    if not inner or len(inner) < len(arrays):
        return None
    if all(array.size <= 1 for array in inner):
        if all(array.size and array.dtype.kind in "biuf" for array in inner):
            return np.array([array.item() for array in inner], float).reshape(cells.shape)
        return np.array([single(array) for array in inner], object).reshape(cells.shape)
    if any(array.dtype.kind not in "biuf" or array.size not in array.shape for array in inner):
        return None
    steps = cells.T if cells.shape[1] == 1 else cells
    if any(len({cell.size for cell in row}) > 1 for row in steps):
        return None
    series = np.vstack([np.column_stack([cell.ravel() for cell in row]) for row in steps])
    return series if steps is cells else series.T


def single(cell: Any) -> Any:
    """The value in a cell, which MATLAB keeps as a matrix of one."""
    if not isinstance(cell, np.ndarray) or cell.size > 1:
        return cell
    return single(cell.flat[0]) if cell.size else None
