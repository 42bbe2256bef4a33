"""Dates and times as seconds."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple, get_args
from weakref import WeakKeyDictionary

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.sampling import stretches
from lmbp_gui.data.table import Column

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_FIELD = re.compile(r"\d+|" + "|".join(MONTHS))
_CLOCK = re.compile(r"(\d+):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)?.*")
# A week, a quarter or a month of a year, as in 2020-W07 and Q3 1980.
PERIOD = re.compile(r"((?:19|20)\d\d)[-/ ]?[wqm](\d\d?)|[wq](\d\d?)[-/ ]((?:19|20)\d\d)", re.I)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?")
DAY = 86_400
_AT_ONCE = 20_000

# Where a date's year, month and day stand among its numbers, the likeliest first.
FieldOrder = Literal["ymd", "dmy", "mdy", "myd", "ydm", "dym"]


class Moments(NamedTuple):
    seconds: Floats  # from the start of 1970, or of the day
    dated: bool  # whether they name days, and not only times of day
    order: FieldOrder | None = None


def moments(texts: Sequence[str], order: FieldOrder | None = None) -> Moments:
    """Where 01/02/03 has several readings: that in `order`, or else the steadiest sequence."""
    # One call on all of them would keep the window's thread waiting.
    parts = [texts[some] for some in stretches(len(texts), _AT_ONCE)] or [texts]
    if all(all(map(_ISO.fullmatch, part)) for part in parts):
        with suppress(ValueError):  # such as the 30th of February, which is counted on below
            times = np.concatenate([np.array(part, "M8[ms]") for part in parts])
            return Moments(times.astype(np.int64) / 1000, True)
    if all(periods := [PERIOD.fullmatch(text) for text in texts]):
        return Moments(np.array([_period_start(each) for each in periods if each]), True)
    parsed = np.vstack([np.reshape([_fields(t.lower()) for t in part], (-1, 5)) for part in parts])
    counts, seconds = parsed[:, 3], parsed[:, 4]
    readings: dict[FieldOrder, Floats] = {}
    for each in get_args(FieldOrder):
        year, month, day = (parsed[:, each.index(letter)] for letter in "ymd")
        if _within(month, 12) and _within(day, 31):
            readings[each] = _days(year, month, day) * DAY + seconds
    if not (readings and counts.any()):
        given = parsed[:, :3] * (np.arange(3) < counts[:, None])
        return Moments(given @ (3600, 60, 1) + seconds, False)  # as in 18.00.00
    if order is None or order not in readings:
        order = min(readings, key=lambda each: _unsteadiness(readings[each]))
    return Moments(readings[order], True, order)


_parsed: WeakKeyDictionary[Column, dict[FieldOrder | None, Moments]] = WeakKeyDictionary()


def column_moments(column: Column, order: FieldOrder | None = None) -> Moments:
    """Of each row, with NaN for a gap. They are kept, since each fold asks again."""
    known = _parsed.setdefault(column, {})
    if order not in known:
        codes, first = np.unique(column.values[~column.missing], return_index=True)
        as_met = codes[np.argsort(first)]
        found = moments([column.labels[code] for code in as_met.tolist()], order)
        by_code = np.full(len(column.labels) + 1, np.nan)
        by_code[as_met] = found.seconds
        known[order] = known[found.order] = found._replace(seconds=by_code[column.values])
    return known[order]


def _days(year: Floats, month: Floats, day: Floats) -> Floats:
    year = np.where(year < 100, _with_century(year), year).clip(0, 9999)
    months = ((year - 1970) * 12 + month.clip(1, 12) - 1).astype("M8[M]")
    return np.asarray(months.astype("M8[D]").astype(np.int64) + day - 1)


def _with_century(year: Floats) -> Floats:
    """Years of two digits, as the shortest span that holds them all, which ends by 2044."""
    if not len(short := np.unique(year[year < 100])):
        return year
    last = short[np.diff(short, append=short[0] + 100).argmax()]
    return np.asarray(last + (2000 if last < 45 else 1900) - (last - year) % 100)


def _period_start(period: re.Match[str]) -> float:
    year, number = int(period[1] or period[4]), int(period[2] or period[3])
    if "w" in (text := period[0].lower()):
        start = date.fromisocalendar(year, 1, 1) + timedelta(weeks=number - 1)
    else:
        months = (number - 1) * (3 if "q" in text else 1)
        start = date(year + months // 12, months % 12 + 1, 1)
    return (start - date(1970, 1, 1)).days * DAY


def _fields(text: str) -> list[float]:
    """Three numbers of a date, how many it had, and the seconds of its day."""
    seconds = 0.0
    if clock := _CLOCK.search(text):
        hours = int(clock[1]) % 12 + 12 * (clock[4] == "pm") if clock[4] else int(clock[1])
        seconds = 3600 * hours + 60 * int(clock[2]) + float((clock[3] or "0").replace(",", "."))
        text = text[: clock.start()]
    words = _FIELD.findall(text)[:3]
    numbers = [float(word[:9]) if word.isdecimal() else MONTHS.index(word) + 1 for word in words]
    return [*[*numbers, 1, 1, 1][:3], len(numbers), seconds]


def _within(values: Floats, most: int) -> bool:
    return bool(np.mean((values >= 1) & (values <= most)) > 0.98)


def _unsteadiness(values: Floats) -> tuple[float, float]:
    """How far a sequence travels against its range, which is 1 if it never turns back; and then
    how its longest step compares with the usual one."""
    distinct, ranks = np.unique(values, return_inverse=True)
    steps = np.diff(distinct) if len(distinct) > 1 else np.ones(1)
    travel = np.abs(np.diff(ranks)).sum() / max(ranks.max(), 1)
    return float(travel), max(float(steps.max() / np.median(steps)), 1.2)
