"""Scaled series, with one row for each step of time."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.timeline import Timeline
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.table import Column, Table


@dataclass(frozen=True, eq=False)
class Recording:
    """One or more unbroken stretches, end to end. A *place* is the number of a row here."""

    inputs: Floats
    targets: Floats  # NaN where nothing was measured
    filled: Floats  # there, the last value that was
    origins: Indices  # the first place of each stretch
    places: Indices  # of each of the table's rows

    def __len__(self) -> int:
        return len(self.targets)

    @cached_property
    def measured(self) -> Flags:
        return np.asarray(np.isfinite(self.targets).any(axis=1))

    @property
    def stretches(self) -> list[slice]:
        ends = [*self.origins.tolist(), len(self)]
        return list(map(slice, ends, ends[1:]))

    def origin(self, places: Indices) -> Indices:
        return self.origins[np.searchsorted(self.origins, places, "right") - 1]

    def settled(self, places: Indices, reach: int) -> Indices:
        """Those that have `reach` earlier rows in their own stretch."""
        return places[places - self.origin(places) >= reach]

    def spans(self, places: Indices, longest: int = 0) -> Indices:
        """The first place and the end of each run of these sorted places.

        A run goes on through rows that lack a measurement, but not through one that is left out.
        """
        passed = np.diff(self.measured.cumsum()[places]) > self.measured[places[1:]]
        cuts = np.flatnonzero(passed | (np.diff(self.origin(places)) != 0))
        firsts, ends = places[np.append(0, cuts + 1)], places[np.append(cuts, -1)] + 1
        if longest:
            pieces = zip(firsts, ends, -(-(ends - firsts) // longest), strict=True)
            edges = [np.linspace(first, end, count + 1).astype(int) for first, end, count in pieces]
            firsts, ends = (np.concatenate([each[at] for each in edges]) for at in np.s_[:-1, 1:])
        return np.column_stack([firsts, ends])

    def starts(self, places: Indices, horizon: int | None, reach: int, longest: int = 0) -> Indices:
        """Where the simulation begins that predicts each of these sorted places."""
        if horizon is None:
            firsts = self.spans(places, longest)[:, 0]
            return firsts[np.searchsorted(firsts, places, "right") - 1]
        return np.maximum(places - horizon + 1, np.minimum(self.origin(places) + reach, places))

    def ahead(self, places: Indices, starts: Indices, steps: int) -> Floats:
        """The targets from each start on, as (steps, starts, outputs); NaN outside the places."""
        rows = starts + np.arange(steps)[:, None]
        inside = np.isin(rows, places) & (self.origin(rows) == self.origin(starts))
        return np.where(inside[..., None], self.targets[rows.clip(max=len(self) - 1)], np.nan)

    def repeated(self, places: Indices, starts: Indices, period: int) -> Floats:
        """The naive forecast: the last `period` rows before the start, again and again."""
        back = period * ((places - starts) // period + 1)
        return self.filled[np.maximum(places - back, self.origin(starts))]


def held(values: Floats, known: Flags, origins: Indices) -> Floats:
    """Each gap takes the last known value of its stretch, or else the stretch's first."""
    if known.all():
        return values
    anchors = known.copy()
    anchors[origins] = True
    last = np.maximum.accumulate(np.where(anchors, np.arange(len(values))[:, None], 0))
    return np.take_along_axis(values, last, axis=0)


def recorded(
    table: Table,
    encoding: Encoding,
    clock: Clock | None,
    timeline: Timeline,
    dropped: Flags | None = None,
    unread: Flags | None = None,
) -> Recording:
    """A gap in an input repeats the value before it. The `dropped` rows count as missing, and so
    do the targets of the `unread` ones."""
    count, origins = len(timeline.times), timeline.origins
    rows = np.full(count, -1)
    rows[timeline.places] = np.arange(table.rows)
    present = rows >= 0 if dropped is None else (rows >= 0) & ~dropped[rows]
    read = present if unread is None else present & ~unread[rows]

    def in_time(name: str, kept: Flags) -> Column:
        column = table.column(name)
        gap = np.nan if column.kind == "number" else -1
        return replace(column, values=np.where(kept, column.values[rows], gap))

    def without_gaps(column: Column) -> Column:
        values = column.values[:, None]
        return replace(column, values=held(values, ~column.missing[:, None], origins)[:, 0])

    inputs = encoding.encode_inputs(
        [without_gaps(in_time(v.name, present)) for v in encoding.inputs], count
    )
    if clock and clock.signal_count:
        inputs = np.hstack([inputs, clock.signals(timeline.times)])
    wanted = [in_time(target.name, read) for target in encoding.targets]
    scaled, known = encoding.encode_targets(wanted), ~np.column_stack([c.missing for c in wanted])
    filled = np.ascontiguousarray(held(scaled, known, origins))
    targets = filled if known.all() else np.where(known, scaled, np.nan)
    return Recording(np.ascontiguousarray(inputs), targets, filled, origins, timeline.places)
