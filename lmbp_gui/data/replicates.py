"""Rows whose inputs are equal, or so nearly equal that they must be of one thing."""

from collections.abc import Sequence

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.data.correlations import unit_scores
from lmbp_gui.data.sampling import stretches
from lmbp_gui.data.table import Column

_LEAST_ROWS, _MOST_ROWS = 36, 50_000  # for the search for near ones
_MOST_COLUMNS = 30
_PROBES = 100
_NEIGHBOURS = 48
_GAP = 2.5  # how much farther the next clump is than the far side of a row's own
_CLUMPED = 0.8  # the share of rows with such a gap. Rows along a curve give about a half.
_SHIFT, _ODD = np.uint64(31), np.uint64(0x9E3779B97F4A7C15)


def digest(columns: Sequence[Column], rows: Indices) -> Indices:
    """A number for each row, which is the same for equal rows."""
    digests = np.zeros(len(columns[0].values), dtype=np.uint64)
    for some in stretches(len(digests), 2**15):  # which stay in the processor's cache
        mixed = digests[some]
        for column in columns:
            mixed ^= (column.values[some] + 0.0).view(np.uint64)  # adding zero turns -0.0 into 0.0
            mixed ^= mixed >> _SHIFT
            mixed *= _ODD
    return digests[rows]


def equal_inputs(inputs: Sequence[Column], rows: Indices) -> Indices | None:
    """A number for each distinct row of inputs, in the order met; None if no two are equal."""
    # In most tables a few of the measurements already tell all rows apart.
    few = [column for column in inputs if column.kind == "number"][:4]
    for columns in (few, inputs) if 0 < 2 * len(few) < len(inputs) else (inputs,):
        if np.diff(np.sort(keys := digest(columns, rows))).all():
            return None
    _, first, places = np.unique(keys, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[places]


@np.errstate(all="ignore")
def near_inputs(inputs: Sequence[Column], rows: Indices) -> Indices | None:
    """A number for each tight clump of rows, where most rows lie in one."""
    if len(inputs) < 2 or not _LEAST_ROWS <= len(rows) <= _MOST_ROWS:
        return None
    inputs = inputs[:: -(-len(inputs) // _MOST_COLUMNS)]
    keys, places = np.unique(digest(inputs, rows), return_inverse=True)
    distinct = np.empty(len(keys), int)
    distinct[places] = rows  # any of those that are equal
    points = np.empty((len(keys), len(inputs)), order="F")
    for own, column in zip(points.T, inputs, strict=True):
        own[:] = _standard(column, distinct)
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
    if column.kind != "number":
        return column.values[rows]
    return unit_scores([column], rows)[0] * len(column.known(rows)) ** 0.5


def _clump_size(points: Floats) -> float | None:
    """A distance that spans a clump, and does not reach the next."""
    probes, count = points[:: -(-len(points) // _PROBES)], min(_NEIGHBOURS, len(points) // 10)
    lengths, distances = np.einsum("ij,ij->i", points, points), np.empty((0, count + 1))
    for some in np.array_split(probes, 4):  # in most tables, the first few settle it
        apart = -2 * some @ points.T
        apart += lengths
        apart.partition(count + 1)
        nearest = np.sort(apart[:, : count + 2])
        squares = nearest[:, 1:] + np.square(some).sum(axis=1, keepdims=True)
        distances = np.vstack([distances, np.sqrt(np.maximum(squares, 1e-14))])
        gaps = distances[:, 1:] / distances[:, :-1]
        clumped = gaps.max(axis=1) > _GAP
        if (len(probes) - np.sum(~clumped)) / len(probes) < _CLUMPED:
            return None
    last = count - 1 - (gaps[:, ::-1] > _GAP).argmax(axis=1)
    inner, outer = (distances[clumped, last[clumped] + step] for step in (0, 1))
    return float(np.sqrt(np.median(inner) * np.quantile(outer, 0.25)))
