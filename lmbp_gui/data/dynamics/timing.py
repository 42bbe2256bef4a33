"""What a model with delays keeps of how its table was laid out in time."""

from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Flags
from lmbp_gui.core.dynamics.loop import WIDEST, Loop
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.reading import series_table
from lmbp_gui.data.dynamics.timeline import Timeline
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Table

_HAIR = 1e-15  # of the widest output: so far past a bound, one is unscaled to the bound exactly


class Timing(Settings):
    clock: Clock | None = None
    group: str = ""
    season: int | None = None  # in steps, for the naive forecast

    @property
    def keys(self) -> tuple[str, ...]:
        """The columns that say where a row belongs."""
        return (*[self.group] * bool(self.group), *(self.clock.columns if self.clock else ()))

    def table(
        self,
        encoding: Encoding,
        rows: Any,
        options: ReadOptions | None = None,
        progress: Progress = no_progress,
    ) -> Table:
        return series_table(encoding, self.keys, rows, options, progress)

    def clock_in(self, table: Table) -> Clock | None:
        """Rows without times are taken as they come, unless the network is fed the time."""
        clock = self.clock
        if clock is None or not (absent := set(clock.columns) - set(table.names)):
            return clock
        if clock.signal_count:
            raise UserError(
                tr(
                    "The model follows a trend or the calendar, so it needs “{name}”.",
                    name=min(absent),
                )
            )
        return None

    def timeline(self, table: Table, encoding: Encoding, dropped: Flags | None = None) -> Timeline:
        group = self.group if self.group in table.names else ""
        names = [variable.name for variable in encoding.inputs]
        return Timeline.of(table, self.clock_in(table), group, unknown_rows(table, names, dropped))

    def loop(
        self, encoding: Encoding, delays: tuple[int, ...], input_delays: tuple[int, ...]
    ) -> Loop:
        undelayed = self.clock.signal_count if self.clock else 0
        far = np.full((1, len(encoding.targets)), WIDEST)
        ends = (-encoding.misses(0 * far, end) + _HAIR * end for end in (-far, far))
        low, high = (tuple(end[0].tolist()) for end in ends)
        taps = input_delays if encoding.inputs else ()
        return Loop(delays, taps, encoding.signal_count + undelayed, undelayed, low, high)


def unknown_rows(table: Table, inputs: list[str], dropped: Flags | None) -> Flags:
    """Those that say nothing of what drove the system."""
    gaps = [table.column(name).missing for name in inputs]
    unknown = np.logical_and.reduce(gaps) if gaps else np.zeros(table.rows, bool)
    return np.asarray(unknown if dropped is None else unknown | dropped)
