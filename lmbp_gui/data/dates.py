"""Dates and times as numbers that rise with time, to tell the order of rows by."""

import re
from collections.abc import Sequence
from itertools import permutations

import numpy as np

from lmbp_gui.core.arrays import Floats

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_FIELD = re.compile(r"\d+|" + "|".join(_MONTHS))
_CLOCK = re.compile(r"(\d+):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)?.*")
# A week, a quarter or a month of a year, as in 2020-W07 and Q3 1980.
PERIOD = re.compile(r"((?:19|20)\d\d)[-/ ]?[wqm](\d\d?)|[wq](\d\d?)[-/ ]((?:19|20)\d\d)", re.I)
_DAY = 86_400


def moments(texts: Sequence[str]) -> tuple[Floats, bool]:
    """Roughly in seconds, and whether they name days and not only times of day.

    Where 01/02/03 has several readings, the one that gives the steadiest sequence is taken.
    """
    if all(periods := [PERIOD.fullmatch(text) for text in texts]):
        years = [int(m[1] or m[4]) + int(m[2] or m[3]) / 54 for m in periods if m]
        return np.array(years) * 372 * _DAY, True
    parsed = np.array([_fields(text.lower()) for text in texts]).reshape(-1, 5)
    counts, seconds = parsed[:, 3], parsed[:, 4]
    readings = [
        ((year * 12 + month) * 31 + day) * _DAY + seconds
        for year, month, day in permutations(parsed[:, :3].T)
        if _within(month, 12) and _within(day, 31)
    ]
    if readings and counts.any():
        return min(readings, key=_wandering), True
    return parsed[:, :3] @ (3600, 60, 1) + seconds, False  # a time may be written 18.00.00


def _fields(text: str) -> list[float]:
    """Three numbers of a date, how many it had, and the seconds of its day."""
    seconds = 0.0
    if clock := _CLOCK.search(text):
        hours = int(clock[1]) % 12 + 12 * (clock[4] == "pm") if clock[4] else int(clock[1])
        seconds = 3600 * hours + 60 * int(clock[2]) + float((clock[3] or "0").replace(",", "."))
        text = text[: clock.start()]
    words = _FIELD.findall(text)[:3]
    numbers = [float(word[:9]) if word.isdecimal() else _MONTHS.index(word) + 1 for word in words]
    return [*[*numbers, 1, 1, 1][:3], len(numbers), seconds]


def _within(values: Floats, most: int) -> bool:
    return bool(np.mean((values >= 1) & (values <= most)) > 0.98)


def _wandering(values: Floats) -> float:
    """How far a sequence travels against its range, which is 1 if it never turns back."""
    ranks = np.unique(values, return_inverse=True)[1]
    return float(np.abs(np.diff(ranks)).sum() / max(ranks.max(), 1))
