"""The few cells that would wreck a model: slips, overflows and stand-ins for a missing value."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.data.remembering import remembered
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.scales import SCALES
from lmbp_gui.data.shaped import sources, valueless, worked_out
from lmbp_gui.data.stand_ins import likely_stand_in
from lmbp_gui.data.table import Column, Table, number_label

OVERFLOW = 1e30  # instruments write 9.9E+37
_LEAST_ROWS = 15
_TAIL = 25  # values by which the length of a tail is judged
# The gap to the others, on a log scale, against the tail's own usual gap. A true tail, even a
# Pareto one, leaves such a gap once in e⁹ columns.
_BEYOND_THE_TAIL = 9.0
_SLIP = np.log(4)  # what is left of a slipped decimal point, at the least
_FEW = 0.05  # of a column's cells
_MOST_DROPPED = 0.15
_NO_ROWS = np.zeros(0, int)


class WildCells(NamedTuple):
    name: str
    rows: Indices
    stand_in: float | None  # the one value of theirs that stands for a missing one


@dataclass(frozen=True, eq=False)
class Screened:
    """A column's few wild cells cost their rows. Many are gaps, since the rows would be missed."""

    table: Table  # with those gaps
    found: tuple[WildCells, ...]
    dropped: Flags  # by row; also those that the user left out, and that lack a value
    valueless: dict[str, Flags]  # by column, the rows outside its formula or scale


def screened(table: Table, roles: Roles) -> Screened:
    """Rows from a test file have no say in what is wild, and are all kept."""
    dropped, fitted = np.zeros(table.rows, bool), roles.targets * (roles.task == "fit")
    excluded = dropped.copy() if table.excluded is None else table.excluded
    used = (column for column in map(table.column, roles.inputs + fitted))
    lost = {c.name: valueless(table, c) & ~excluded for c in used if c.formula or c.scale}
    lost = {name: rows for name, rows in lost.items() if rows.any()}
    left_out = np.any([excluded, *lost.values()], axis=0)
    if roles.wild_cells == "keep":
        return Screened(table, (), left_out, lost)
    own = table if table.test_rows is None else table.take(np.flatnonzero(~table.test_rows))
    names = dict.fromkeys(sources(table, roles.inputs) + sources(table, fitted))
    each = (wild_cells(own.column(name)) for name in names)
    each = (its._replace(rows=its.rows[~excluded[its.rows]]) for its in each if len(its.rows))
    found = [cells for cells in each if len(cells.rows) and not _marks_a_class(cells, own, roles)]
    if found and roles.task == "fit":
        events = _events(found, own, roles)
        found = [cells._replace(rows=np.setdiff1d(cells.rows, events)) for cells in found]
        found = [cells for cells in found if len(cells.rows)]
    for cells in found:
        if len(cells.rows) <= max(_FEW * own.rows, 2):
            dropped[cells.rows] = True
    if dropped.sum() > max(_MOST_DROPPED * own.rows, 2):
        dropped[:] = False
    return Screened(_with_gaps(table, found, dropped), tuple(found), dropped | left_out, lost)


@remembered
def wild_cells(column: Column) -> WildCells:
    stand_in = likely_stand_in(column)
    mark = stand_in.value if stand_in and stand_in.sure else None
    if column.kind != "number":
        return WildCells(column.name, _NO_ROWS, None)
    overflows = max(column.ends[1], -column.ends[0]) >= OVERFLOW
    if mark is None and not (overflows or column.scale) and _has_short_tails(column.known()):
        return WildCells(column.name, _NO_ROWS, None)
    return WildCells(column.name, np.flatnonzero(_wild(column, mark, overflows)), mark)


@np.errstate(all="ignore")
def _wild(column: Column, mark: float | None, overflows: bool) -> Flags:
    values = column.values
    wild = (values == mark) if mark is not None else np.zeros(len(values), bool)
    if overflows:
        overflown = np.abs(values) >= OVERFLOW
        if (np.abs(values[~overflown]) < OVERFLOW**0.5).sum() > overflown.sum() / 9:
            wild |= overflown & (np.nanmax(np.abs(values[~overflown])) < OVERFLOW**0.5)
    if column.scale:  # on which a long tail is no surprise
        values = SCALES[column.scale].forward(values)
    if len(rest := np.sort(values[~(wild | np.isnan(values))])) >= _LEAST_ROWS:
        low, middle, high = (rest[round(share * (len(rest) - 1))] for share in (0.02, 0.5, 0.98))
        wild |= values - middle >= _wild_from(rest - middle, middle - low)
        wild |= middle - values >= _wild_from(middle - rest[::-1], high - middle)
        wild |= values >= (np.inf if column.scale else _slip_from(rest))
    return np.asarray(wild)


def _most_wild(count: int) -> int:
    return min(max(count // 20, 1), max(5, count // 100))


def _has_short_tails(values: Floats) -> bool:
    """Whether the farthest from the median are each within twice the next, until they are too many
    to be wild. So they are in most columns, and then no gap counts."""
    if len(values) < _LEAST_ROWS:
        return True
    count, some = _most_wild(len(values)) + 1, np.sort(values[:: max(len(values) // 2000, 1)])
    below, above, tails = some[len(some) * 9 // 20], some[len(some) * 11 // 20], some
    if len(some) < len(values):  # twice the share that is needed, which a sample seldom misses
        low, high = some[len(some) // 50], some[-len(some) // 50]
        tails = np.sort(values.compress((values <= low) | (values >= high)))
        if len(tails) < count or tails[count - 1] > low or tails[-count] < high:
            return False
    far = np.array([below - tails[:count], tails[: -count - 1 : -1] - above])
    return bool((far[:, :-1] <= 2 * far[:, 1:]).all())


def _slip_from(ordered: Floats) -> float:
    """The least value that is many times the next, where all others are of one size."""
    most = min(_most_wild(len(ordered)), 5)
    top = np.log(ordered[-most - 1 :])
    spans = top[:-1] - np.log(ordered[most])
    slips = np.flatnonzero((np.diff(top) > np.maximum(_SLIP, 1.5 * spans)) & (spans > 0))
    return float(np.exp(top[slips[0] + 1]) * (1 - 1e-9)) if len(slips) else np.inf


def _wild_from(distances: Floats, other_side: float) -> float:
    """The least distance from the median that is wild, on one side of it. They are in order."""
    most = _most_wild(len(distances))
    # Many may be equal, as in a column of counts.
    farthest = distances[-min(4 * (most + _TAIL), 10_000) :]
    levels, counts = np.unique(farthest[farthest > 0], return_counts=True)
    levels, within = levels[::-1], np.cumsum(counts[::-1])
    # The others may all be at the median on this side, as 0 and 1 are beside a 99.
    nearer = np.append(levels[1:], other_side)
    other_side = min(other_side, 3 * float(np.median(levels))) if len(levels) > 3 else other_side
    gaps = (within <= most) & (nearer > 0) & (levels - nearer > nearer + other_side)
    for at in np.flatnonzero(gaps)[::-1]:
        tail = np.log(levels[at + 1 : at + 2 + np.clip(len(distances) // 4, 6, _TAIL)])
        # Hill's estimate of the tail's length, with two spacings' worth of a middling one.
        length = ((tail[:-1] - tail[-1:]).sum() + 2 * 0.4) / (max(len(tail) - 1, 0) + 2)
        usual = np.quantile(distances[:: max(len(distances) // 5000, 1)], 0.75)
        # A tail that is already many times the usual distance may well go on as far again.
        reach = nearer[at] / usual / 2 if usual > 0 else 1.0
        if levels[at] / nearer[at] > max(np.exp(_BEYOND_THE_TAIL * length), reach):
            return float(levels[at])
    return np.inf


def _marks_a_class(cells: WildCells, table: Table, roles: Roles) -> bool:
    """A spike that only a rare class has is what the network is there to find."""
    if roles.task != "classify" or cells.stand_in is not None or len(cells.rows) < 2:
        return False
    classes = table.column(roles.targets[0]).values
    own = classes[cells.rows]
    return bool((own == own[0]).all() and np.mean(classes == own[0]) ** len(own) < 0.01)


@np.errstate(all="ignore")
def _events(found: Sequence[WildCells], table: Table, roles: Roles) -> Indices:
    """Rows where an input and a target are both far out, as the other rows' trend would have it."""
    rows = np.unique(np.concatenate([cells.rows for cells in found]))
    others = np.setdiff1d(np.arange(0, table.rows, max(table.rows // 2000, 1)), rows)
    marks = [cells.stand_in for cells in found if cells.stand_in is not None]

    def far_out(names: Sequence[str]) -> Iterator[tuple[Floats, Floats]]:
        """A column's usual cells and its far ones, both in standard deviations."""
        for column in map(table.column, names):
            known, own = column.known(others), column.values[rows]
            if column.kind != "number" or not (len(known) and np.ptp(known) and known.std()):
                continue
            usual, away = ((x - known.mean()) / known.std() for x in (column.values[others], own))
            usual, real = np.nan_to_num(usual), (np.abs(own) < OVERFLOW) & ~np.isin(own, marks)
            if (far := real & (np.abs(away) > 1.5 * np.abs(usual).max())).any():
                yield usual, np.where(far, away, np.nan)

    events = np.zeros(len(rows), bool)
    for (x, far_x), (y, far_y) in product(far_out(roles.inputs), far_out(roles.targets)):
        if abs(slope := np.mean(x * y)) > 2.5 / len(x) ** 0.5:
            events |= (far_y / (slope * far_x) > 0.25) & (far_y / (slope * far_x) < 20)
    return rows[events]


def _with_gaps(table: Table, found: Sequence[WildCells], dropped: Flags) -> Table:
    columns = {column.name: column for column in table.columns}
    for name, rows, stand_in in found:
        values, marks = columns[name].values.copy(), columns[name].missing_marks
        gaps = values == stand_in
        gaps[rows] = True
        values[gaps & ~dropped] = np.nan
        marks += () if stand_in is None else (number_label(stand_in),)
        columns[name] = replace(columns[name], values=values, missing_marks=marks)
    if not found:
        return table
    table = replace(table, columns=tuple(columns.values()))
    return replace(table, columns=tuple(worked_out(table, column) for column in table.columns))
