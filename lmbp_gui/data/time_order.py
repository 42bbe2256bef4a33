"""Whether rows follow each other in time, by their dates or by how their values drift."""

import re
from functools import reduce
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.correlations import correlation
from lmbp_gui.data.dates import column_moments, moments
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Column, Table, loosely, names_text, shortened

_LEAST_ROWS = 20
_ALIKE = 0.7  # the correlation between neighbours from which a column drifts
_SAMPLE = 3000
_MOST_COLUMNS = 200
# The most that each part of a date reaches before it starts again.
_PARTS = {"year": 0, "quarter": 4, "month": 12, "week": 53, "day": 366, "hour": 24, "minute": 60}
_CALENDAR = re.compile(
    r"(?:.* )?(?:date|datum|fecha|datetime|timestamp|time stamp)(?: .*)?|.*日期.*"
    r"|(?:day|week|month|quarter|year|年份?|月份?)(?: (?:no|number|index))?|year, .*"
)
_CLOCK = re.compile(
    r"(?:(?:elapsed|unix|epoch|test|run) ?)?(?:time|t|zeit|时间|elapsed|hour|minute|second|cycle)s?"
    r"(?: ?[(\[/]? ?(?:[mu]?s|sec\w*|min\w*|h|hr|hours?|d|days?|utc)[)\]]?)?"
)


class TimeOrder(NamedTuple):
    places: Indices  # among the rows, oldest first
    reason: str
    column: Column | None = None  # rows that are equal in it are of one moment


def time_order(table: Table, roles: Roles, rows: Indices) -> TimeOrder | None:
    if len(rows) < _LEAST_ROWS:
        return None
    inputs = [table.column(name) for name in roles.inputs[:_MOST_COLUMNS]]
    targets = [table.column(name) for name in roles.targets[:_MOST_COLUMNS]]
    stamps = [c for c in table.columns if c.name not in roles.targets and tells_time(c)]
    dates = [column for column in stamps if column.kind == "date"]
    for column in [*dates, *_joined_parts(stamps), *(c for c in stamps if c not in dates)][:6]:
        if found := _by_stamps(column, inputs, targets, rows):
            return found
    others = [column for column in inputs if column not in stamps]
    if names := _drifting(others, targets, rows[-_SAMPLE:]):
        reason = tr(
            "Neighbouring rows drift together in {names}, as in a log, so the last rows are the "
            "test.",
            names=names_text(names),
        )
        return TimeOrder(np.arange(len(rows)), reason)
    return None


def names_calendar(name: str) -> bool:
    return bool(_CALENDAR.fullmatch(loosely(name)))


def tells_time(column: Column) -> bool:
    name = loosely(column.name)
    # A capital T is a temperature.
    named = _CALENDAR.fullmatch(name) or (_CLOCK.fullmatch(name) and column.name[:2].strip() != "T")
    return column.kind == "date" or (column.kind == "number" and bool(named))


def _joined_parts(stamps: list[Column]) -> list[Column]:
    """A date that is spread over columns such as year, month and day, as one."""
    named = {loosely(column.name): column for column in stamps if column.kind == "number"}
    parts = [(named[name], size) for name, size in _PARTS.items() if name in named]
    if len(parts) < 2 or "year" not in named:
        return []
    values = reduce(lambda whole, part: whole * (part[1] + 1) + part[0].values, parts, 0.0)
    return [Column(", ".join(part.name for part, _ in parts), "number", np.asarray(values))]


def _by_stamps(
    column: Column, inputs: list[Column], targets: list[Column], rows: Indices
) -> TimeOrder | None:
    stamped = rows[~column.missing[rows]]
    if len(stamped) < 0.9 * len(rows):
        return None
    spread = stamped[:: -(-len(stamped) // _SAMPLE)]
    times, dated = _times(column, spread)
    if len(np.unique(times)) < 5 or not _is_a_clock(column, inputs, times, rows):
        return None
    name, ahead = shortened(column.name), _direction(_times(column, stamped[:_SAMPLE])[0])
    if abs(trend := correlation(_ranks(times), np.arange(len(times)))) > 0.97:
        ahead = int(np.sign(trend))
    elif dated and (ahead or _likeness(targets, spread[np.argsort(times, kind="stable")]) > 0.3):
        when = np.full(len(rows), -np.inf)
        when[~column.missing[rows]] = _all_times(column)[stamped]
        reason = tr("The rows change with “{name}”, so the latest are the test.", name=name)
        return TimeOrder(np.argsort(when, kind="stable"), reason, column)
    elif not (ahead and column.kind == "date"):  # a time of day starts again at midnight
        return None
    reason = tr("The rows are in order of “{name}”, so the latest are the test.", name=name)
    return TimeOrder(np.arange(len(rows))[::ahead], reason, column)


def _is_a_clock(column: Column, inputs: list[Column], times: Floats, rows: Indices) -> bool:
    """An input called time may be a setting, or the axis of a curve, and merely sorted."""
    if column not in inputs:
        return True
    distinct, calendar = np.unique(times), names_calendar(column.name)
    steps = np.diff(distinct)
    steady = np.mean(np.abs(steps / np.median(steps) - 1) < 0.25) > 0.7
    if len(distinct) < _LEAST_ROWS or _is_grid(inputs, rows):
        return False
    return sum((calendar, bool(steady), len(inputs) > 1)) >= 2


def _times(column: Column, rows: Indices) -> tuple[Floats, bool]:
    if column.kind == "number":
        name, values = loosely(column.name), column.values[rows]
        comes_round = values.max() <= (31 if name == "day" else _PARTS.get(name, 0))
        return values, bool(_CALENDAR.fullmatch(name)) and not comes_round
    codes, first, places = np.unique(column.values[rows], return_index=True, return_inverse=True)
    as_met = np.argsort(first)
    times, dated, _ = moments([column.labels[code] for code in codes[as_met].tolist()])
    return times[np.argsort(as_met)][places], dated


def _all_times(column: Column) -> Floats:
    return column.values if column.kind == "number" else column_moments(column).seconds


def _drifting(inputs: list[Column], targets: list[Column], rows: Indices) -> list[str]:
    """The columns that wander from row to row, if the target and enough inputs do."""
    if len(rows) < 2 * _LEAST_ROWS or _likeness(targets, rows) < 0.5 or _is_grid(inputs, rows):
        return []
    numbers = {c.name: c.known(rows) for c in inputs if c.kind == "number"}
    numbers = {name: values for name, values in numbers.items() if len(np.unique(values)) >= 10}
    if any(_is_sorted(column, rows) for column in targets):
        return []
    drifting = [name for name, values in numbers.items() if _drifts(values)]
    if any(_is_sorted(column, rows) for column in inputs):
        # Sorting makes neighbours alike too, but it makes nothing walk.
        drifting = [name for name in drifting if _walks(numbers[name])]
        return drifting if len(drifting) > 1 else []
    return drifting if 4 * len(drifting) >= len(numbers) else []


def _drifts(values: Floats) -> bool:
    """It is near its last value, and neither held in steps nor swept again and again."""
    steps, ranks = np.diff(values), _ranks(values)
    moves = steps[steps != 0]
    if len(moves) < 0.2 * len(steps) or abs(np.sign(moves).mean()) > 0.6:
        return False
    # Blocks of related runs make neighbours alike too, but leap between settings that recur.
    leaps = np.diff(ranks)[steps != 0]
    return bool(np.mean(leaps * leaps) < 2 * ranks.var() * (1 - _ALIKE))


def _walks(values: Floats) -> bool:
    """In 8 steps a random walk goes 2.8 times as far as in one; noise as far; a curve 8 times."""
    near, far = (np.median(np.abs(values[lag:] - values[:-lag])) for lag in (1, 8))
    return bool(1.8 * near < far < 4.5 * near and correlation(values[1:], values[:-1]) > 0.9)


def _is_sorted(column: Column, rows: Indices) -> bool:
    values = column.known(rows)
    runs, distinct = 1 + np.count_nonzero(np.diff(values)), len(np.unique(values))
    in_blocks = runs <= 1.5 * distinct and distinct < len(values) / 5
    return distinct > 1 and (in_blocks or abs(_direction(values, 0.99)) == 1 or _climbs(values))


def _climbs(values: Floats) -> bool:
    """A setting that is stepped one way, and measured with a little noise."""
    steps = np.diff(values)
    leaps = steps[np.abs(steps) > 8 * np.median(np.abs(steps))]
    one_way = len(leaps) > 2 and abs(np.sign(leaps).sum()) == len(leaps)
    return bool(one_way and abs(leaps.sum()) > 0.8 * np.ptp(values))


def _is_grid(inputs: list[Column], rows: Indices) -> bool:
    levels = [len(np.unique(column.values[rows[-_SAMPLE:]])) for column in inputs]
    varied = [count for count in levels if count > 1]
    return len(varied) > 1 and np.log(varied).sum() < np.log(1.5 * min(len(rows), _SAMPLE))


def _likeness(targets: list[Column], rows: Indices) -> float:
    """How much a row's target tells of the next row's: 0 for nothing, and 1 for all."""

    def of(column: Column) -> float:
        if len(values := column.known(rows)) < _LEAST_ROWS:
            return 0.0
        if column.kind == "number":
            return correlation((ranks := _ranks(values))[1:], ranks[:-1])
        chance = np.square(np.bincount(values.astype(int)) / len(values)).sum()
        return float((np.mean(values[1:] == values[:-1]) - chance) / max(1 - chance, 1e-9))

    return max(map(of, targets))


def _direction(values: Floats, share: float = 0.9) -> int:
    """1 if nearly every step is upwards, -1 if downwards, and otherwise 0."""
    signs = np.sign(np.diff(values))
    lead = signs.sum() / max(np.count_nonzero(signs), 1)
    return int(np.sign(lead)) if abs(lead) >= 2 * share - 1 else 0


def _ranks(values: Floats) -> Floats:
    """How many values are below each."""
    ordered, ranks = values[order := np.argsort(values)], np.empty(len(values))
    ranks[order] = np.searchsorted(ordered, ordered)  # which is far quicker for values in order
    return ranks
