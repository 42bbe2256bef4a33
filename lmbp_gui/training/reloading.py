"""A table whose file is read again, with the roles and settings that it had."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.added_rows import with_added_rows
from lmbp_gui.data.labelled import with_test_rows
from lmbp_gui.data.origin import portable
from lmbp_gui.data.replicates import digest
from lmbp_gui.data.roles import Roles, carried_over
from lmbp_gui.data.shaped import own_rows_on
from lmbp_gui.data.shaping import Shaping
from lmbp_gui.data.table import Table
from lmbp_gui.training import reshaping
from lmbp_gui.training.experiment import Experiment

_NO_ROLES = Roles(inputs=(), targets=())


class Reloaded(NamedTuple):
    table: Table
    experiment: Experiment
    losses: tuple[str, ...]  # what no longer applies, and why


def reloaded(before: Table, experiment: Experiment, after: Table, whole: bool = True) -> Reloaded:
    """Corrections and exclusions follow their rows, wherever those now stand.

    With `whole`, rows that had been added stay, unless the file now has them, as do a test file's.
    """
    before, shaping, losses = before.raw, experiment.shaping, []
    if whole and set(before.names) <= set(after.names):
        after = _with_other_rows(before, after)
    now, fresh = _rows_now(before, after), Experiment(roles=_NO_ROLES)

    def keep(edit: Callable[[Table, Experiment], Experiment]) -> None:
        nonlocal fresh
        try:
            fresh = edit(after, fresh)
        except UserError as error:
            losses.append(tr("One change no longer applies: {cause}", cause=error))

    for old, new in shaping.renames:
        keep(partial(reshaping.with_name, key=old, name=new))
    rows = own_rows_on(before, [each.line for each in shaping.corrections])
    for row, (_, name, text) in zip(rows, shaping.corrections, strict=True):
        if row >= 0 and now[row] >= 0:
            keep(partial(reshaping.with_cell, line=after.line(now[row]), key=name, text=text))
    for name, formula in shaping.formulas:
        keep(partial(reshaping.with_formula, name=name, formula=formula))
    for name, scale in shaping.scales:
        keep(partial(reshaping.with_scale, key=name, scale=scale))
    for condition in shaping.conditions:
        keep(partial(reshaping.with_exclusion, text=condition))
    by_line = experiment.changed(shaping=Shaping(excluded=shaping.excluded)).shaped(before).excluded
    if by_line is not None:
        rows = np.union1d(rows, np.flatnonzero(by_line))
        keep(partial(reshaping.without_rows, rows=now[by_line & (now >= 0)]))
    if gone := int((now[rows] < 0).sum()):
        text = tr(
            "Rows that you corrected or left out, but that have changed in the file: {count:,}. "
            "They count as they now stand.",
            count=gone,
        )
        losses.append(text)
    roles = carried_over(experiment.roles, experiment.shaped(before), fresh.shaped(after))
    kept = experiment.changed(roles=roles, shaping=fresh.shaping)
    return Reloaded(after, kept, tuple(dict.fromkeys(losses)))


def _with_other_rows(before: Table, after: Table) -> Table:
    own = before.own_rows
    added = own[len(own) - before.added :]
    if len(added) and len(absent := added[_rows_now(before, after)[added] < 0]):
        rows = replace(before.take(absent), name=tr("the table as it was"), has_header=True)
        after = with_added_rows(after, _NO_ROLES, rows)
    if before.test_rows is None:
        return after
    tested = before.take(np.flatnonzero(before.test_rows))
    return with_test_rows(after, replace(tested, name=before.test_name, notes=()))


def _rows_now(before: Table, after: Table) -> Indices:
    """Where each row stands in the other table, or -1. Equal rows pair off in order."""
    kinds = {column.name: column.kind for column in after.columns}
    names = [column.name for column in before.columns if kinds.get(column.name) == column.kind]
    if not names:
        return np.full(before.rows, -1)
    old, new = (
        digest([portable(table.column(name)) for name in names], np.arange(table.rows))
        for table in (before, after)
    )
    old_order, new_order = np.argsort(old, kind="stable"), np.argsort(new, kind="stable")
    old, new = old[old_order], new[new_order]
    places = np.searchsorted(new, old) + np.arange(len(old)) - np.searchsorted(old, old)
    found = np.full(before.rows, -1)
    there = places < np.searchsorted(new, old, "right")
    found[old_order[there]] = new_order[places[there]]
    return found
