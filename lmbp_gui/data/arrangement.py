"""How a table calls for its rows to be divided: by time, by subject, by labels or at random."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Flags, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import target_columns
from lmbp_gui.data.keys import part_labels, subject_column
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Column, Table, shortened
from lmbp_gui.data.time_order import TimeOrder, time_order
from lmbp_gui.data.usable import UsableRows, usable_rows

# With fewer settings than this, holding some out would leave holes in the model.
_LEAST_SETTINGS = 12


def arranged(
    table: Table, roles: Roles, by: str = "auto", column: str = "", left_out: Flags | None = None
) -> UsableRows:
    """The usable rows, arranged as the table calls for, unless `by` and `column` say how."""
    rows, classify = usable_rows(table, roles, left_out), roles.task == "classify"
    plain = UsableRows(rows, target_columns(table, roles)[0].values[rows] if classify else None)
    if by == "random":
        found = replace(plain, reason=tr("Each row is drawn at random, as asked."))
    else:
        found = _by_structure(plain, table, roles, by, column)
    if table.test_rows is not None:
        reason = tr("The test rows are those of {name}.", name=table.test_name)
        tested = table.test_rows[found.rows]
        return replace(found, parts=2 * tested, by="file", column="", reason=reason)
    labelled = [table.column(column)] if by == "column" else table.columns * (by == "auto")
    for each in labelled:
        if roles.role(each.name) == "ignored" and (parts := part_labels(each)) is not None:
            reason = tr("“{name}” says which part each row is in.", name=shortened(each.name))
            return replace(
                found, parts=parts[found.rows], by="column", column=each.name, reason=reason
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


def _by_structure(plain: UsableRows, table: Table, roles: Roles, by: str, name: str) -> UsableRows:
    rows, inputs = plain.rows, [table.column(name) for name in roles.inputs]
    ignored = [column for column in table.columns if roles.role(column.name) == "ignored"]
    subject = table.column(name) if by == "group" else subject_column(ignored)
    ids = None if subject is None else _ids(subject, rows)
    order = None if by == "group" else time_order(table, roles, rows)
    if subject and order and not order.column and by == "auto":
        order = None  # the subjects are why neighbours are alike
    if by == "time" and not order:
        order = TimeOrder(np.arange(len(rows)), tr("The last rows are the test, as asked."))
    if order and (timed := _in_time(plain, order, ids, inputs, forced=by == "time")):
        return timed
    settings = _equal_inputs(inputs, rows)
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
    if settings is None:
        return replace(
            plain,
            reason=tr("The rows show no order in time and no groups, so they are drawn at random."),
        )
    count = int(settings.max()) + 1
    if count < _LEAST_SETTINGS or _covers_every_case(inputs, rows, count):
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
    for key in (_digest(inputs, timed.rows), *moments):
        if (fewer := fresh & (key[1:] != key[:-1])).sum() >= _LEAST_SETTINGS:
            fresh = fewer
    groups = None if fresh.all() else np.append(0, np.cumsum(fresh))
    name = order.column.name if order.column else ""
    return replace(timed, groups=groups, in_time=True, by="time", column=name, reason=order.reason)


def _ids(column: Column, rows: Indices) -> Indices:
    """From 0. A row without one goes with the row above, as under a merged cell."""
    filled = np.maximum.accumulate(np.where(column.missing, 0, np.arange(len(column.values))))
    return np.unique(column.values[filled[rows]], return_inverse=True)[1]


def _digest(columns: Sequence[Column], rows: Indices) -> Indices:
    digest = np.zeros(len(columns[0].values), dtype=np.uint64)
    for column in columns:
        digest ^= (column.values + 0.0).view(np.uint64)  # adding zero turns -0.0 into 0.0
        digest ^= digest >> np.uint64(31)
        digest *= np.uint64(0x9E3779B97F4A7C15)
    return digest[rows]


def _equal_inputs(inputs: Sequence[Column], rows: Indices) -> Indices | None:
    """A number for each distinct row of inputs, in the order met; None if no two are equal."""
    digest = _digest(inputs, rows)
    if np.diff(np.sort(digest)).all():
        return None
    _, first, places = np.unique(digest, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[places]


def _covers_every_case(inputs: Sequence[Column], rows: Indices, count: int) -> bool:
    """Whether the inputs are a few switches, so that later rows can only repeat these."""
    if count > 64:
        return False
    levels = [len(np.unique(column.values[rows])) for column in inputs]
    switches = all(c.kind != "number" or n <= 2 for c, n in zip(inputs, levels, strict=True))
    return switches and 2 * count >= math.prod(levels)


def _joined(ids: Indices, settings: Indices) -> Indices:
    """Subjects that share a row of inputs become one group, unless that chains most together."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    size = (count := ids.max() + 1) + settings.max() + 1
    links = coo_array((np.ones(len(ids)), (ids, count + settings)), (size, size))
    joined: Indices = connected_components(links, directed=False)[1][ids]
    return (
        joined if np.bincount(joined).max() <= max(0.1 * len(ids), np.bincount(ids).max()) else ids
    )
