"""Dates that are kept as numbers: over columns such as year and month, or packed as in 20240131."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.dates import DAY, MONTHS, column_moments
from lmbp_gui.data.table import Column, loosely

DatePart = Literal["year", "quarter", "month", "day", "hour", "minute", "yyyymm", "yyyymmdd"]
_NAMES: dict[str, DatePart] = {
    **dict.fromkeys(("year", "yr", "年", "年份"), "year"),
    **dict.fromkeys(("quarter", "qtr", "季度"), "quarter"),
    **dict.fromkeys(("month", "月", "月份"), "month"),
    **dict.fromkeys(("day", "日"), "day"),
    **dict.fromkeys(("hour", "hr", "时"), "hour"),
    **dict.fromkeys(("minute", "分"), "minute"),
}
_RANGES = {
    "year": (1000, 2999),
    "quarter": (1, 4),
    "month": (1, 12),
    "day": (1, 31),
    "hour": (0, 24),
    "minute": (0, 59),
}
_RUNS: tuple[tuple[DatePart, ...], ...] = (
    ("year", "month", "day", "hour", "minute"),
    ("year", "quarter"),
)
_SECONDS = {"day": DAY, "hour": 3600, "minute": 60}


def spread_date(columns: Sequence[Column]) -> dict[DatePart, Column]:
    """A year and the parts that follow on from it, or nothing."""
    named = {_NAMES[name]: c for c in columns if (name := loosely(c.name)) in _NAMES}
    sound = [part for part, column in named.items() if _in_range({part: _numbers(column)})]
    for run in _RUNS:
        if (count := [*(part in sound for part in run), False].index(False)) > 1:
            return {part: named[part] for part in run[:count]}
    return {}


def date_parts(columns: Sequence[Column]) -> tuple[DatePart, ...]:
    """What each of these columns holds, if together they are a date."""
    if len(columns) > 1:
        spread = {id(column): part for part, column in spread_date(columns).items()}
        return tuple(spread[id(c)] for c in columns) if len(spread) == len(columns) else ()
    for part in ("yyyymm", "yyyymmdd") if columns[0].kind == "number" else ():
        fields = _fields([part], columns)
        # A count of seconds may pass through such numbers, but would not keep to them for long.
        if _in_range(fields) and np.nanmin(fields["year"]) > 1700 and len(fields["year"]) > 12:
            return (part,)
    return ()


def hour_column(columns: Sequence[Column]) -> Column | None:
    """One that counts the hours of the day."""
    named = (c for c in columns if c.kind == "number" and _NAMES.get(loosely(c.name)) == "hour")
    return next((column for column in named if _in_range({"hour": column.values})), None)


def seconds_of_day(column: Column) -> Floats:
    """From times of day, or from hours."""
    if column.kind == "number" or all(label.isdecimal() for label in column.labels):
        return _numbers(column) * _SECONDS["hour"]
    return column_moments(column)[0]


def joined_seconds(parts: Sequence[DatePart], columns: Sequence[Column]) -> Floats:
    """From the start of 1970; NaN where a part is missing."""
    fields = _fields(parts, columns)
    months = 12 * (fields.get("year", np.nan) - 1970) + fields.get("month", 1) - 1
    months = months + 3 * (fields.get("quarter", np.ones(len(columns[0].values))) - 1)
    known = np.abs(months) < 1e6
    days = np.where(known, months, 0).astype("M8[M]").astype("M8[D]").astype(np.int64)
    rest = sum((fields[p] - _RANGES[p][0]) * size for p, size in _SECONDS.items() if p in fields)
    return np.where(known, days * DAY + rest, np.nan)


def parted(part: DatePart, moments: np.ndarray) -> Floats:
    """Of NumPy's dates."""
    months, days = moments.astype("M8[M]"), moments.astype("M8[D]")
    (year, month), day = np.divmod(months.astype(np.int64), 12), (days - months).astype(int) + 1
    hour, minute = np.divmod((moments - days).astype("m8[m]").astype(int), 60)
    packed = 100 * (year + 1970) + month + 1
    found = {"year": year + 1970, "quarter": month // 3 + 1, "month": month + 1, "day": day}
    found |= {"hour": hour, "minute": minute, "yyyymm": packed, "yyyymmdd": 100 * packed + day}
    return np.asarray(found[part], float)


def _fields(parts: Sequence[str], columns: Sequence[Column]) -> dict[str, Floats]:
    fields = {part: _numbers(column) for part, column in zip(parts, columns, strict=True)}
    if "yyyymmdd" in fields:
        fields["yyyymm"], fields["day"] = np.divmod(fields.pop("yyyymmdd"), 100)
    if "yyyymm" in fields:
        fields["year"], fields["month"] = np.divmod(fields.pop("yyyymm"), 100)
    return fields


def _numbers(column: Column) -> Floats:
    """A month may go by its name."""
    if column.kind == "number":
        return np.asarray(column.values)
    names = {name: at for at, name in enumerate(MONTHS, 1)}
    numbers = [
        int(label[:9]) if label.isdecimal() else names.get(label[:3].lower(), np.nan)
        for label in column.labels
    ]
    return np.array([*numbers, np.nan])[column.values]


def _in_range(fields: dict[str, Floats]) -> bool:
    for part, values in fields.items():
        known, (low, high) = values[np.isfinite(values)], _RANGES[part]
        if 2 * len(known) <= len(values) or (known != np.rint(known).clip(low, high)).any():
            return False
    return True
