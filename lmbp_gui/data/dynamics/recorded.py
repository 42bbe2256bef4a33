"""From a table and its timeline to scaled series."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.timeline import Timeline
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.table import Column, Table


def _held(values: Floats, known: Flags, origins: Indices) -> Floats:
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
        return table.column(name).take(rows).without(~kept)

    def without_gaps(column: Column) -> Column:
        values = column.values[:, None]
        return replace(column, values=_held(values, ~column.missing[:, None], origins)[:, 0])

    inputs = encoding.encode_inputs(
        [without_gaps(in_time(v.name, present)) for v in encoding.inputs], count
    )
    if clock and clock.signal_count:
        inputs = np.hstack([inputs, clock.signals(timeline.times)])
    wanted = [in_time(target.name, read) for target in encoding.targets]
    scaled, known = encoding.encode_targets(wanted), ~np.column_stack([c.missing for c in wanted])
    filled = np.ascontiguousarray(_held(scaled, known, origins))
    targets = filled if known.all() else np.where(known, scaled, np.nan)
    return Recording(np.ascontiguousarray(inputs), targets, filled, origins, timeline.places)
