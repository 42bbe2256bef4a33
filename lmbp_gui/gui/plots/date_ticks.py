"""Round dates along an axis that counts the seconds since 1970."""

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.dates import DAY

_SECONDS = {"ms": 1e-3, "s": 1, "m": 60, "h": 3600, "D": DAY, "M": 30.44 * DAY, "Y": 365.25 * DAY}
_COUNTS = {
    "ms": (1, 2, 5, 10, 20, 50, 100, 200, 500),
    "s": (1, 2, 5, 15, 30),
    "m": (1, 2, 5, 15, 30),
    "h": (1, 2, 3, 6, 12),
    "D": (1, 2, 4, 7, 14),
    "M": (1, 2, 3, 6),
    "Y": (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000),
}
_STEPS = [(unit, count) for unit, counts in _COUNTS.items() for count in counts]


def date_ticks(low: float, high: float, room: float) -> list[tuple[float, str]]:
    """Their places and texts, where the axis has `room` for so many letters."""
    for unit, count in _STEPS:
        letters = {"Y": 8, "M": 11}.get(unit, 14)
        if (high - low) / (count * _SECONDS[unit]) <= max(room / letters, 2):
            break
    ends = (np.array([low, high]) * 1000).astype("M8[ms]").astype(f"M8[{unit}]").astype(int)
    numbers = np.arange(ends[0], ends[1] + 1)
    dates = numbers[(numbers + 1970 * (unit == "Y")) % count == 0].astype(f"M8[{unit}]")
    dates = dates[seconds_of(dates) >= low].astype("M8[m]" if unit == "h" else dates.dtype)
    ticks, day = [], ""
    for place, text in zip(seconds_of(dates).tolist(), dates.astype(str).tolist(), strict=True):
        date, _, time = text.partition("T")
        if time and date != day and place > low + (high - low) * letters / room / 2:
            day = date  # each day is named once, clear of the edge
            time = date if time == "00:00" else f"{date[5:]} {time}"
        ticks.append((place, time or date))
    return ticks


def seconds_of(dates: np.ndarray) -> Floats:
    return np.asarray(dates.astype("M8[ms]").astype(float) / 1000)
