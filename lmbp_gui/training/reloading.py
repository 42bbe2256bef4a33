"""A table whose file is read again, with the roles and settings that it had."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.added_rows import with_added_rows
from lmbp_gui.data.labelled import with_test_rows
from lmbp_gui.data.roles import Roles, carried_over
from lmbp_gui.data.shaped import own_rows_on
from lmbp_gui.data.shaping import Shaping
from lmbp_gui.data.table import Table, loosely, names_text
from lmbp_gui.training import reshaping
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.versions import rows_completed, rows_now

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
    after = _spelt_alike(after, before)
    others = before.added + before.rows - len(before.own_rows)
    if whole and others and 2 * len(set(before.names) & set(after.names)) > len(before.names):
        after = _with_other_rows(experiment.shaped(before), after)
    elif whole and others:
        text = tr(
            "The file has other columns now, so the rows from elsewhere are gone: {count:,}.",
            count=others,
        )
        losses.append(text)
    now, fresh = rows_now(before, after), Experiment(roles=_NO_ROLES)

    def keep(edit: Callable[[Table, Experiment], Experiment]) -> None:
        nonlocal fresh
        try:
            fresh = edit(after, fresh)
        except UserError as error:
            losses.append(tr("One change no longer applies: {cause}", cause=error))

    keep(partial(_with_names, renames=dict(shaping.renames)))
    for old, new in shaping.renames:
        if (old, new) not in fresh.shaping.renames and not (
            new in after.names and old not in after.names  # the file has taken the name over
        ):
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
    used = (*experiment.roles.targets, *experiment.roles.inputs)
    if lost := [name for name in used if name not in fresh.shaped(after).names]:
        losses.insert(0, tr("The table no longer has {names}.", names=names_text(lost)))
    kept = experiment.changed(roles=roles, shaping=fresh.shaping)
    return Reloaded(after, kept, tuple(dict.fromkeys(losses)))


def _spelt_alike(after: Table, before: Table) -> Table:
    """A heading whose case or spacing has changed is the same column, and keeps its name."""
    gone = {loosely(name): name for name in before.names if name not in after.names}
    columns = tuple(
        c if c.name in before.names else replace(c, name=gone.pop(loosely(c.name), c.name))
        for c in after.columns
    )
    return replace(after, columns=columns)


def _with_names(table: Table, experiment: Experiment, renames: Mapping[str, str]) -> Experiment:
    """All at once, since one column may have taken the name that another has given up."""
    moved = {old: new for old, new in renames.items() if old in table.names}
    staying = set(table.names).difference(moved)
    free = [(old, new) for old, new in moved.items() if new not in staying]
    experiment = experiment.with_value("shaping.renames", free)
    experiment.shaped(table)
    return experiment


def _with_other_rows(shaped: Table, after: Table) -> Table:
    before = shaped.raw
    own, now = before.own_rows, rows_now(before, after)
    added = own[len(own) - before.added :]
    absent, new = added[now[added] < 0], np.setdiff1d(np.arange(after.rows), now)
    if len(absent := absent[rows_completed(shaped, absent, after, new) < 0]):
        rows = replace(before.take(absent), name=tr("the table as it was"), has_header=True)
        after = with_added_rows(after, _NO_ROLES, rows)
    if before.test_rows is None:
        return after
    tested = before.take(np.flatnonzero(before.test_rows))
    return with_test_rows(after, replace(tested, name=before.test_name, notes=()))
