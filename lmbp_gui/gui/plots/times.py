"""Where a series lies along a plot's axis of time. Nothing here touches Qt."""

from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.table import Table
from lmbp_gui.gui.plots.date_ticks import seconds_of


class Curve(NamedTuple):
    """`x` rises. A NaN in `y` parts two pieces."""

    x: Floats
    y: Floats


class Times(NamedTuple):
    x: Floats  # of each place in a recording
    title: str
    dated: bool = False  # then `x` counts the seconds since 1970

    @classmethod
    def of(cls, clock: Clock | None, times: Floats) -> "Times":
        """Times that stand still or start again, as in several records, give way to steps."""
        if clock is None or not (np.diff(times) > 0).all():
            return cls(np.arange(1.0, len(times) + 1), tr("Step"))
        name, whole = clock.columns[0], np.rint(times).astype(np.int64)
        if clock.unit == "month":
            times = seconds_of(whole.astype("M8[M]"))
        elif clock.unit == "weekday":
            times = seconds_of(np.busday_offset(np.datetime64(0, "D"), whole))
        elif clock.unit == "second" and not clock.dated:
            return cls(times / 3600, tr("{name}, in hours", name=name))
        return cls(times, name, clock.dated)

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
