"""How a table calls for its rows to be divided: by time, by subject, by labels or at random."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Flags, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import target_columns
from lmbp_gui.data.keys import part_labels, subject_column
from lmbp_gui.data.replicates import digest, equal_inputs, linked, near_inputs
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Column, Table, shortened
from lmbp_gui.data.time_order import TimeOrder, time_order
from lmbp_gui.data.usable import UsableRows, usable_rows

# With fewer settings than this, holding some out would leave holes in the model.
_LEAST_SETTINGS = 12
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|[1-9]\d*|0(?!\d)")


def arranged(
    table: Table, roles: Roles, by: str = "auto", column: str = "", left_out: Flags | None = None
) -> UsableRows:
    """The usable rows, arranged as the table calls for, unless `by` and `column` say how."""
    rows, classify = usable_rows(table, roles, left_out), roles.task == "classify"
    plain = UsableRows(rows, target_columns(table, roles)[0].values[rows] if classify else None)
    own = plain if table.test_rows is None else plain.take(np.flatnonzero(~table.test_rows[rows]))
    if by == "random" or not len(own):
        found = replace(own, reason=tr("Each row is drawn at random, as asked."))
    else:
        found = _by_structure(own, _own_part(table), roles, by, column)
    if table.test_rows is not None:
        return _with_test_file(found, plain, table, roles)
    labelled = [table.column(column)] if by == "column" else table.columns * (by == "auto")
    for each in labelled:
        if (parts := part_labels(each)) is not None and roles.role(each.name) == "ignored":
            reason = tr("“{name}” says which part each row is in.", name=shortened(each.name))
            parts = parts[found.rows]
            shared = 0 if found.in_time else int(_seen(found.groups, parts).sum())
            return replace(
                found, parts=parts, by="column", column=each.name, reason=reason, shared=shared
            )
    if by == "column":
        raise UserError(
            tr(
                "To give the split, “{name}” must be no input or target, and hold only labels "
                "such as train, validation and test.",
                name=column,
            )
        )
    return found


def subject_of(table: Table, roles: Roles, by: str = "auto", name: str = "") -> Column | None:
    """The column that says what each row was measured on, if one does."""
    if by == "group":
        return table.column(name)
    used = {*roles.inputs, *roles.targets}
    ignored = [column for column in table.columns if column.name not in used]
    return subject_column(ignored, table.column(roles.targets[0]))


def _own_part(table: Table) -> Table:
    """A test file's rows, which come last, have no say in how the others are arranged."""
    return table if table.test_rows is None else table.take(table.own_rows)


def _with_test_file(own: UsableRows, every: UsableRows, table: Table, roles: Roles) -> UsableRows:
    """The table's own rows as they are arranged, and then the second file's."""
    places = np.append(np.searchsorted(every.rows, own.rows), np.arange(len(own), len(every)))
    whole, parts = every.take(places), 2 * (np.arange(len(every)) >= len(own))
    fresh = np.arange(len(own), len(every))
    inputs = [table.column(name) for name in roles.inputs]
    settings = equal_inputs(inputs, whole.rows)
    few = settings is None or _are_few(inputs, whole.rows, int(settings.max()) + 1)
    seen = np.zeros(len(fresh), bool) if few else _seen(settings, parts)
    if own.by == "group":
        subject = table.column(own.column)
        # A gap goes with the row above, but not across the two files.
        named = np.logical_or.accumulate(~subject.missing[whole.rows[fresh]])
        seen |= _seen(_ids(subject, whole.rows), parts) & named
    return replace(
        whole,
        groups=None if own.groups is None else np.append(own.groups, own.groups.max() + fresh),
        in_time=own.in_time,
        parts=parts,
        by="file",
        reason=tr("The test rows are those of {name}.", name=table.test_name),
        shared=int(seen.sum()),
    )


def _seen(groups: Indices | None, parts: Indices) -> Flags:
    """For each test row, whether its group has a training row too."""
    groups = np.arange(len(parts)) if groups is None else groups
    return np.isin(groups[parts == 2], groups[parts == 0])


def _by_structure(plain: UsableRows, table: Table, roles: Roles, by: str, name: str) -> UsableRows:
    rows, inputs = plain.rows, [table.column(name) for name in roles.inputs]
    subject = subject_of(table, roles, by, name)
    ids = None if subject is None else _ids(subject, rows)
    order = None if by == "group" else time_order(table, roles, rows)
    if subject and order and not order.column and by == "auto":
        order = None  # the subjects are why neighbours are alike
    if by == "time" and not order:
        order = TimeOrder(np.arange(len(rows)), tr("The last rows are the test, as asked."))
    settings = equal_inputs(inputs, rows)
    recurring = ids if subject or by == "time" else _repeated_trials(inputs, rows, settings)
    if order and (timed := _in_time(plain, order, recurring, inputs, forced=by == "time")):
        return timed
    if subject and ids is not None:
        if (count := int(ids.max()) + 1) < 3:
            raise UserError(tr("“{name}” needs at least 3 values to split by.", name=subject.name))
        reason = tr(
            "Rows that share a “{name}” stay in one part, so the test is on new ones "
            "(there are {count:,}).",
            name=shortened(subject.name),
            count=count,
        )
        groups = ids if settings is None else _joined(ids, settings)
        return replace(plain, groups=groups, by="group", column=subject.name, reason=reason)
    if (clumps := near_inputs(inputs, rows)) is not None and clumps.max() + 1 >= _LEAST_SETTINGS:
        reason = tr(
            "The rows come in {count:,} clumps with nearly equal inputs, as repeats do, so each "
            "clump stays in one part.",
            count=clumps.max() + 1,
        )
        return replace(plain, groups=clumps, reason=reason)
    if settings is None:
        return replace(
            plain,
            reason=tr("The rows show no order in time and no groups, so they are drawn at random."),
        )
    count = int(settings.max()) + 1
    if _are_few(inputs, rows, count):
        reason = tr(
            "The inputs have only {count} settings, so rows are drawn at random, and the score "
            "holds for those settings alone.",
            count=count,
        )
        return replace(plain, reason=reason)
    reason = tr("Rows are drawn at random, and those with equal inputs stay in one part.")
    return replace(plain, groups=settings, reason=reason)


def _in_time(
    plain: UsableRows, order: TimeOrder, ids: Indices | None, inputs: list[Column], forced: bool
) -> UsableRows | None:
    """None where subjects come back again and again, or the earlier rows are all of one class."""
    timed = plain.take(order.places)
    if timed.classes is not None and not (forced or np.ptp(timed.classes[: 2 * len(timed) // 3])):
        return None
    fresh = np.ones(len(timed) - 1, bool)  # whether a part may begin after each row
    if ids is not None:
        changes = np.diff(ids[order.places]) != 0
        if changes.sum() < 1.2 * (ids.max() + 1):
            fresh = changes
        elif not forced:
            return None
    moments = [order.column.values[timed.rows]] if order.column else []
    for key in (digest(inputs, timed.rows), *moments):
        if (fewer := fresh & (key[1:] != key[:-1])).sum() >= _LEAST_SETTINGS:
            fresh = fewer
    groups = None if fresh.all() else np.append(0, np.cumsum(fresh))
    name = order.column.name if order.column else ""
    return replace(timed, groups=groups, in_time=True, by="time", column=name, reason=order.reason)


def _ids(column: Column, rows: Indices) -> Indices:
    """From 0. A row without one goes with the row above, as under a merged cell."""
    if column.has_gaps:
        filled = np.maximum.accumulate(np.where(column.missing, 0, np.arange(len(column.values))))
        rows = filled[rows]
    values = column.values[rows]
    if column.kind == "number":
        return np.unique(values, return_inverse=True)[1]
    # B-01, b1 and "B 1" are one batch.
    words = (_WORD_OR_NUMBER.findall(label.lower()) or [label] for label in column.labels)
    values = np.unique([" ".join(each) for each in words], return_inverse=True)[1][values]
    return np.asarray(np.cumsum(np.bincount(values) > 0)[values] - 1)


def _repeated_trials(
    inputs: Sequence[Column], rows: Indices, settings: Indices | None
) -> Indices | None:
    """The settings, if they are run again and again, and later rows could well have others."""
    if settings is None or not _LEAST_SETTINGS <= (count := settings.max() + 1) <= len(rows) / 2:
        return None
    levels = [len(np.unique(column.values[rows])) for column in inputs]
    return settings if math.prod(levels) > 10 * int(count) else None


def _are_few(inputs: Sequence[Column], rows: Indices, count: int) -> bool:
    """Whether the settings are so few, or such switches, that later rows can only repeat them."""
    if not _LEAST_SETTINGS <= count <= 64:
        return count < _LEAST_SETTINGS
    levels = [len(np.unique(column.values[rows])) for column in inputs]
    switches = all(c.kind != "number" or n <= 2 for c, n in zip(inputs, levels, strict=True))
    return switches and 2 * count >= math.prod(levels)


def _joined(ids: Indices, settings: Indices) -> Indices:
    """Subjects that share a row of inputs become one group, unless that chains most together."""
    joined = linked(ids, ids.max() + 1 + settings)[ids]
    return (
        joined if np.bincount(joined).max() <= max(0.1 * len(ids), np.bincount(ids).max()) else ids
    )
