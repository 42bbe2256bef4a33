"""Rows whose inputs are equal, or so nearly equal that they must be of one thing."""

from collections.abc import Sequence

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.data.table import Column

_LEAST_ROWS, _MOST_ROWS = 36, 50_000  # for the search for near ones
_MOST_COLUMNS = 30
_PROBES = 100
_NEIGHBOURS = 48
_GAP = 2.5  # how much farther the next clump is than the far side of a row's own
_CLUMPED = 0.8  # the share of rows with such a gap. Rows along a curve give about a half.


def digest(columns: Sequence[Column], rows: Indices) -> Indices:
    """A number for each row, which is the same for equal rows."""
    mixed = np.zeros(len(columns[0].values), dtype=np.uint64)
    for column in columns:
        mixed ^= (column.values + 0.0).view(np.uint64)  # adding zero turns -0.0 into 0.0
        mixed ^= mixed >> np.uint64(31)
        mixed *= np.uint64(0x9E3779B97F4A7C15)
    return mixed[rows]


def equal_inputs(inputs: Sequence[Column], rows: Indices) -> Indices | None:
    """A number for each distinct row of inputs, in the order met; None if no two are equal."""
    keys = digest(inputs, rows)
    if np.diff(np.sort(keys)).all():
        return None
    _, first, places = np.unique(keys, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[places]


@np.errstate(all="ignore")
def near_inputs(inputs: Sequence[Column], rows: Indices) -> Indices | None:
    """A number for each tight clump of rows, where most rows lie in one."""
    if len(inputs) < 2 or not _LEAST_ROWS <= len(rows) <= _MOST_ROWS:
        return None
    inputs = inputs[:: -(-len(inputs) // _MOST_COLUMNS)]
    _, first, places = np.unique(digest(inputs, rows), return_index=True, return_inverse=True)
    points = np.column_stack([_standard(column, rows[first]) for column in inputs])
    if len(points) < _LEAST_ROWS or (reach := _clump_size(points)) is None:
        return None
    from scipy.spatial import KDTree

    distances, others = KDTree(points).query(points, 8, distance_upper_bound=reach)
    return linked(*np.stack([np.indices(others.shape)[0], others])[:, distances < np.inf])[places]


def linked(first: Indices, second: Indices) -> Indices:
    """For things numbered from 0, a number that those which these pairs link up all share."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    size = max(first.max(), second.max()) + 1
    links = coo_array((np.ones(len(first)), (first, second)), (size, size))
    return np.asarray(connected_components(links, directed=False)[1])


def _standard(column: Column, rows: Indices) -> Floats:
    values = column.values[rows].astype(float)
    if column.kind != "number":
        return values
    return np.nan_to_num((values - np.nanmean(values)) / np.nanstd(values), posinf=0, neginf=0)


def _clump_size(points: Floats) -> float | None:
    """A distance that spans a clump, and does not reach the next."""
    probes, count = points[:: -(-len(points) // _PROBES)], min(_NEIGHBOURS, len(points) // 10)
    lengths, distances = np.square(points).sum(axis=1), np.empty((0, count + 1))
    for some in np.array_split(probes, 4):  # in most tables, the first few settle it
        nearest = np.sort(np.partition(lengths - 2 * some @ points.T, count + 1)[:, : count + 2])
        squares = nearest[:, 1:] + np.square(some).sum(axis=1, keepdims=True)
        distances = np.vstack([distances, np.sqrt(np.maximum(squares, 1e-14))])
        gaps = distances[:, 1:] / distances[:, :-1]
        clumped = gaps.max(axis=1) > _GAP
        if (len(probes) - np.sum(~clumped)) / len(probes) < _CLUMPED:
            return None
    last = count - 1 - (gaps[:, ::-1] > _GAP).argmax(axis=1)
    inner, outer = (distances[clumped, last[clumped] + step] for step in (0, 1))
    return float(np.sqrt(np.median(inner) * np.quantile(outer, 0.25)))
