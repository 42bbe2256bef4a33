"""A table as a recording, and which of its rows can be trained on or scored."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Flags
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Dataset, prepare
from lmbp_gui.data.dynamics.recorded import recorded
from lmbp_gui.data.dynamics.timeline import Timeline, in_long_runs
from lmbp_gui.data.dynamics.timing import Timing, unknown_rows
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.keys import part_labels
from lmbp_gui.data.labelled import roles_of
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.splits import Split
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.data.usable import UsableRows

_LEAST_ROWS = 3


def in_time(
    table: Table, roles: Roles, timing: Timing, reach: int, dropped: Flags | None = None
) -> tuple[Timeline, UsableRows]:
    """The first `reach` rows of each stretch only start the simulation."""
    unmeasured = np.logical_or.reduce([table.column(name).missing for name in roles.targets])
    unknown = unknown_rows(table, list(roles.inputs), dropped)
    if (~unmeasured).sum() > 1:
        # A laboratory's value may come every few rows. Only a far longer gap is a break.
        usual = np.median(np.diff(np.flatnonzero(~unmeasured)))
        unknown = unknown | in_long_runs(unmeasured, 4 * int(usual))
    group = timing.group if timing.group in table.names else ""
    timeline = Timeline.of(table, clock := timing.clock_in(table), group, unknown)
    order = np.argsort(timeline.places)
    moments = None
    if clock and clock.dated and group:
        # Records that run side by side are tested on the same dates.
        order = order[np.argsort(timeline.time_of(order), kind="stable")]
        moments = np.unique(timeline.time_of(order), return_inverse=True)[1]
    skipped = (timeline.ages < reach) | unknown
    if (~(skipped | unmeasured)).sum() < _LEAST_ROWS:
        raise UserError(
            tr(
                "Too few rows are left: each needs all its targets, and no break within its "
                "longest delay. Use shorter delays.",
            )
        )
    reason = tr("The network has delays, so the last rows are the test.")
    column = clock.columns[0] if clock else ""
    usable = UsableRows(order, None, moments, True, None, skipped[order], "time", column, reason)
    return timeline, usable.take(np.flatnonzero(~unmeasured[order]))


def as_split(usable: UsableRows, table: Table, roles: Roles, split: Split) -> UsableRows:
    """Where whole records, a column of labels or a second file are to be the test."""
    if table.test_rows is not None:
        reason = tr("The test rows are those of {name}.", name=table.test_name)
        return replace(usable, parts=2 * table.test_rows[usable.rows], by="file", reason=reason)
    if split.by == "random":
        raise UserError(tr("A network with delays cannot be tested on rows drawn at random."))
    if split.by == "group":
        groups = np.unique(table.column(split.column).values[usable.rows], return_inverse=True)[1]
        reason = tr("Whole records of “{name}” are the test.", name=shortened(split.column))
        return replace(
            usable, groups=groups, in_time=False, by="group", column=split.column, reason=reason
        )
    unnamed = table.columns if split.by == "auto" else ()
    for each in [table.column(split.column)] if split.column else unnamed:
        if roles.role(each.name) == "ignored" and (parts := part_labels(each)) is not None:
            reason = tr("“{name}” says which part each row is in.", name=shortened(each.name))
            return replace(
                usable, parts=parts[usable.rows], by="column", column=each.name, reason=reason
            )
    if split.column:
        raise UserError(tr("“{name}” holds no labels such as train and test.", name=split.column))
    return usable


def scored_dataset(
    table: Table, encoding: Encoding, timing: Timing, reach: int
) -> tuple[Dataset, UsableRows]:
    """Every row that can be, as the test rows."""
    if empty := [t.name for t in encoding.targets if table.column(t.name).missing.all()]:
        raise UserError(tr("These rows hold no “{name}” to score on.", name=empty[0]))
    roles = roles_of(encoding)
    timeline, usable = in_time(table, roles, timing, reach)
    dataset = prepare(table, roles, {"test": usable.kept(np.arange(len(usable)))}, encoding)
    return replace(dataset, recording=recorded(table, encoding, timing.clock, timeline)), usable
