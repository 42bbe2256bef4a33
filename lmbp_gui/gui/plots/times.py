"""Where a series lies along a plot's axis of time. Nothing here touches Qt."""

import math
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.dates import DAY
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.table import Table
from lmbp_gui.gui.plots.date_ticks import date_ticks, seconds_of


class Curve(NamedTuple):
    """`x` rises. A NaN in `y` parts two pieces."""

    x: Floats
    y: Floats


class Times(NamedTuple):
    x: Floats  # of each place in a recording
    title: str
    dated: bool = False  # then `x` counts the seconds since 1970, unless `moments` does
    moments: Floats | None = None
    restarts: Floats = np.empty(0)  # where the time goes back

    @classmethod
    def of(cls, clock: Clock | None, times: Floats) -> "Times":
        """Where times stand still or start again, as in several records, `x` counts steps."""
        steps, rises = np.arange(1.0, len(times) + 1), np.diff(times)
        if clock is None:
            return cls(steps, tr("Time step"))
        name, whole = ", ".join(clock.columns), np.rint(times).astype(np.int64)
        if clock.unit == "month":
            times = seconds_of(whole.astype("M8[M]"))
        elif clock.unit == "weekday":
            times = seconds_of(np.busday_offset(np.datetime64(0, "D"), whole))
        elif clock.unit == "second" and not clock.dated:
            name, times = tr("{name}, in hours", name=name), times / 3600
        if (rises > 0).all():
            return cls(times, name, clock.dated)
        restarts = np.flatnonzero(rises < 0) + 1.5
        if not clock.dated:
            return cls(steps, tr("Time step"), restarts=restarts)
        name = tr("{name}, record after record", name=name) if len(restarts) else name
        return cls(steps, name, True, times, restarts)

    def ticks(self, low: float, high: float, room: float) -> list[tuple[float, str]]:
        """Dates, where the axis has `room` for so many letters."""
        if self.moments is None:
            return date_ticks(low, high, room)
        unit = "m" if (self.moments[:100] % DAY).any() else "D"
        apart = 2 ** max(math.ceil(math.log2((high - low) * (20 if unit == "m" else 14) / room)), 0)
        steps = np.arange(max(math.ceil(low / apart), 1) * apart, min(high, len(self.x)), apart)
        texts = (
            self.moments[steps.astype(int) - 1].astype("M8[s]").astype(f"M8[{unit}]").astype(str)
        )
        return [(x, text.replace("T", " ")) for x, text in zip(steps.tolist(), texts, strict=True)]

    @classmethod
    def of_rows(cls, timing: Timing, table: Table, dataset: Dataset) -> "Times":
        return cls.of(timing.clock_in(table), timing.timeline(table, dataset.encoding).times)

    def curve(self, places: Indices, values: Floats, starts: Indices) -> Curve:
        """From sorted places, with a new piece at each of `starts`. Gaps are drawn through."""
        known = ~np.isnan(values)
        places, values = places[known], values[known]
        cuts = np.unique(np.searchsorted(places, starts))
        cuts = cuts[(cuts > 0) & (cuts < len(places))]
        x = self.x[places]
        return Curve(np.insert(x, cuts, x[cuts - 1]), np.insert(values, cuts, np.nan))
