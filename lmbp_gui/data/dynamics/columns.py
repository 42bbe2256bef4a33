"""Which of a table's columns hold its times and tell its records apart."""

import re

import numpy as np

from lmbp_gui.data.dates import DAY, column_moments
from lmbp_gui.data.dynamics.date_parts import hour_column, spread_date
from lmbp_gui.data.keys import subject_column
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Column, Table, loosely
from lmbp_gui.data.time_order import names_calendar, tells_time

_RECORD = re.compile(
    r"(?:run|batch|record|experiment|trial|series|episode|test|group|id|批次)"
    r"(?: ?(?:id|no\.?|number))?"
)
_LEAST_LENGTH = 5  # of a record, on average
_LEAST_ROWS = 12
_SAMPLE = 20_000


def time_columns(table: Table, roles: Roles) -> tuple[str, ...]:
    """Dates, with any times of day or hours; a year and its parts; or a number that runs on."""
    stamps = [c for c in table.columns if c.name not in roles.targets and tells_time(c)]
    stamps = [column for column in stamps if column.missing.mean() < 0.5]
    dates = [(c, column_moments(c)[1]) for c in stamps if c.kind == "date"]
    days, clocks = ([c.name for c, dated in dates if dated == wanted] for wanted in (True, False))
    others = [column for column in table.columns if column.name not in roles.targets]
    if days and not clocks and (hours := hour_column(others)):
        # Beside dates that do not repeat, an hour is only a fact about the day.
        repeats = 2 * len(table.column(days[0]).labels) <= table.rows
        clocks = [hours.name] if repeats else []
    if days and clocks and not (column_moments(table.column(days[0]))[0] % DAY > 0).any():
        return days[0], clocks[0]
    if dates:
        return ((days or clocks)[0],)
    if spread := spread_date(others):
        return tuple(column.name for column in spread.values())
    running = (column.name for column in stamps if _runs_on(column))
    return (name,) if (name := next(running, "")) else ()


def _runs_on(column: Column) -> bool:
    """A month or an hour comes round again, and is an input like any other."""
    values = column.values[~column.missing][:_SAMPLE]
    signs = np.sign(np.diff(values))
    if abs(signs.sum()) < 0.7 * max(int(np.count_nonzero(signs)), 1):
        steps = np.diff(np.sort(column.values[~column.missing]))  # of rows that were shuffled
        return bool(len(steps) >= _LEAST_ROWS and np.mean(steps < 1.25 * steps.min()) > 0.9)
    steady = signs.min() >= 0 or signs.max() <= 0
    return bool(steady or not re.match("month|hour|day|week|quarter|minute", loosely(column.name)))


def group_column(table: Table, roles: Roles, time: tuple[str, ...]) -> str:
    """One that is named as a run is, or within which times that repeat do so no more."""
    others = [c for c in table.columns if c.name not in (*roles.targets, *time) and _labels(c)]
    if time:
        stamps = np.column_stack([table.column(name).values[:_SAMPLE] for name in time])
        times = np.unique(stamps, axis=0, return_inverse=True)[1]
        for column in others if len(np.unique(times)) < 0.8 * len(times) else ():
            pairs = np.column_stack([times, column.values[:_SAMPLE]])
            if len(np.unique(pairs, axis=0)) > 0.99 * len(times):
                return column.name
    subject = subject_column(others, table.column(roles.targets[0])) if roles.targets else None
    for column in others:
        blocks = 1 + np.count_nonzero(np.diff(values := column.values[~column.missing]))
        named = column is subject or _RECORD.fullmatch(loosely(column.name))
        if named and blocks == len(np.unique(values)):
            return column.name
    return ""


def _labels(column: Column) -> bool:
    values = column.values[:_SAMPLE][~column.missing[:_SAMPLE]]
    whole = column.kind != "date" and (values == np.rint(values)).all()
    few = len(np.unique(values)) <= min(len(column.values), _SAMPLE) / _LEAST_LENGTH
    return bool(whole and few and len(np.unique(column.values[~column.missing])) > 1)


def is_lone_series(table: Table, roles: Roles) -> bool:
    """Whether there are numbers to predict, and nothing to predict them from but the date."""
    if roles.task != "fit" or not roles.targets or len(roles.inputs) > 6 or roles.confirmed:
        return False
    if table.rows < _LEAST_ROWS * (2 if roles.inputs else 1):
        return False
    if len(table.columns) == len(roles.targets):
        return True
    time = time_columns(table, roles)
    dates = [name for name in time if time[1:] or names_calendar(name) or name not in roles.inputs]
    counted = any(
        _counts_rows(column) for column in table.columns if roles.role(column.name) == "ignored"
    )
    return bool(dates or counted) and set(roles.inputs) <= {
        *dates,
        group_column(table, roles, time),
    }


def _counts_rows(column: Column) -> bool:
    return column.kind == "number" and bool((np.diff(column.values) == 1).all())
