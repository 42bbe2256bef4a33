"""The inputs for the steps after a table's end."""

from typing import Any

import numpy as np

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.timeline import Timeline
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.table import Column, Table, loosely, names_text

HOLD = "hold"


def future_table(
    past: Table,
    timeline: Timeline,
    encoding: Encoding,
    timing: Timing,
    steps: int,
    future: Any,
    needed: int,
) -> Table:
    """`steps` rows for each record, with their times and inputs.

    `future` must give the inputs for the first `needed`, or be `HOLD`, which repeats the last.
    """
    last, names = timeline.ends.repeat(steps), [variable.name for variable in encoding.inputs]
    ahead = np.tile(np.arange(1, steps + 1), len(timeline.ends))
    columns = [past.column(timing.group).take(last)] if timing.group in past.names else []
    if (clock := timing.clock_in(past)) and clock.step:
        columns += clock.columns_at(timeline.time_of(last) + ahead * clock.step)
    if future is None and needed > 0:
        raise UserError(
            tr(
                "The forecast depends on the values to come of {names}. Give them with “{option}”.",
                names=names_text(names),
                option=argument("future"),
            )
        )
    source, rows = past, last
    if names and future is not None and not (isinstance(future, str) and future == HOLD):
        source = timing.table(encoding, future)
        own = timing.timeline(source, encoding)
        each = (_coming(source, own, past, timeline, timing, end, needed) for end in timeline.ends)
        rows = np.concatenate([its[np.arange(steps).clip(max=len(its) - 1)] for its in each])
    columns += [source.column(name).take(rows) for name in names]
    columns += [Column(t.name, "number", np.full(len(last), np.nan)) for t in encoding.targets]
    return Table(tuple(columns), past.name, lines=ahead)


def _coming(
    future: Table,
    own: Timeline,
    past: Table,
    timeline: Timeline,
    timing: Timing,
    end: int,
    needed: int,
) -> Indices:
    """The rows of `future` for the steps after this row of `past`, one a step."""
    rows = np.argsort(own.places)
    if timing.group in set(future.names) & set(past.names):
        groups = future.column(timing.group).as_category()
        label = past.column(timing.group).cell(end)
        same = [loosely(each) == loosely(label) for each in groups.labels]
        rows = rows[np.append(same, False).astype(bool)[groups.values[rows]]]
    clock = timing.clock_in(future)
    if clock and clock.step and timing.clock_in(past):
        later = np.rint((own.time_of(rows) - timeline.time_of(end)) / clock.step)
        rows, later = rows[later > 0], later[later > 0]
        if len(rows) and later[0] > 1:
            raise UserError(tr("The values to come must begin one step after the table's end."))
        ahead = np.arange(1, min(later.max(initial=0), needed + 1) + 1)
        rows = rows[np.searchsorted(later, ahead, "right") - 1]  # a missing step repeats a row
    if len(rows) < max(needed, 1):
        raise UserError(
            tr(
                "The forecast needs the inputs of {needed:,} steps, but {count:,} are given.",
                needed=max(needed, 1),
                count=len(rows),
            )
        )
    return rows
