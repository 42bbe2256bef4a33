"""Which columns feed the network, and which it learns to predict."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile
from typing import Annotated, Literal

import numpy as np
from pydantic import FailFast

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.data.keys import key_columns
from lmbp_gui.data.shaped import sources
from lmbp_gui.data.table import Column, Table

Aim = Literal["fit", "classify"]
Role = Literal["input", "target", "ignored"]
Names = Annotated[tuple[str, ...], FailFast()]  # a damaged file gets one error, not one an item


class Roles(Settings):
    """Column names in the table's order. Any other column is ignored.

    To classify, the target is one column of classes, or several 0/1 columns with one 1 a row.
    """

    inputs: Names
    targets: Names
    task: Aim = "fit"
    missing_inputs: Literal["fill", "drop"] = setting(
        "fill",
        "Missing inputs",
        "Fill a gap with the training rows' typical value, or leave the whole row out.",
    )

    wild_cells: Literal["drop", "keep"] = setting(
        "drop",
        "Wild cells",
        "Leave out the few cells that lie far beyond all others, such as -9999, or keep them.",
    )
    confirmed: Names = ()  # inputs that are known before the target is, so are no leak

    def role(self, name: str) -> Role:
        return "target" if name in self.targets else "input" if name in self.inputs else "ignored"

    def with_role(self, table: Table, name: str, role: Role) -> "Roles":
        """One column moved. The task follows the targets when they change."""
        return self.with_roles(table, {name: role})

    def with_roles(self, table: Table, moved: Mapping[str, Role]) -> "Roles":
        assigned = dict.fromkeys(table.names, "ignored") | dict.fromkeys(self.inputs, "input")
        assigned = {**assigned, **dict.fromkeys(self.targets, "target"), **moved}
        targets = tuple(column for column, its in assigned.items() if its == "target")
        assigned |= {name: "ignored" for name in _made_from(table, targets) if name not in moved}
        return self.changed(
            inputs=tuple(column for column, its in assigned.items() if its == "input"),
            targets=targets,
            task=self.task if targets == self.targets else natural_task(table, targets),
        )

    def retargeted(self, table: Table, targets: Sequence[str]) -> "Roles":
        """Other targets. A lone former target becomes an input, unless it would give them away."""
        former: Role = "input" if len(self.targets) == 1 else "ignored"
        moved = dict.fromkeys(self.targets, former)
        moved |= dict.fromkeys(_fellows(table, targets), "ignored")
        return self.with_roles(table, moved | dict.fromkeys(targets, "target"))


def _made_from(table: Table, targets: Sequence[str]) -> list[str]:
    """The formula columns that would give these targets away."""
    formulas = (c.name for c in table.columns if c.formula and c.name not in targets)
    return [name for name in formulas if set(sources(table, [name])).intersection(targets)]


def natural_task(table: Table, targets: Sequence[str]) -> Aim:
    return "fit" if all(table.column(name).kind == "number" for name in targets) else "classify"


def class_flags(table: Table, targets: Sequence[str]) -> tuple[str, ...]:
    """The neighbouring 0/1 columns, the targets among them, that hold one 1 a row; or none."""
    places = sorted(table.names.index(name) for name in targets)
    if not places or table.rows < 20 or not all(_is_flag(table.columns[at]) for at in places):
        return ()
    first = places[0]
    while first > max(places[0] - 50, 0) and _is_flag(table.columns[first - 1]):
        first -= 1
    for start in range(places[0], first - 1, -1):
        ones = np.zeros(table.rows)
        for stop, column in enumerate(table.columns[start:], start + 1):
            if not _is_flag(column) or np.fmax.reduce(ones := ones + column.values) > 1:
                break
            if stop > max(places[-1], start + 1) and np.fmin.reduce(ones) == 1:
                return table.names[start:stop]
    return ()


def _is_flag(column: Column) -> bool:
    values = column.values[:2000]
    return column.kind == "number" and bool(np.isin(values[~np.isnan(values)], (0, 1)).all())


def numbered_results(table: Table, targets: Sequence[str]) -> tuple[str, ...]:
    """The series that ends the table, such as Y1 and Y2, if the targets belong to it; or none.

    A series that makes up most of the table, such as hourly readings, is more likely the inputs.
    """
    usable = [name for name in _usable(table) if not table.column(name).formula]
    if not targets or (stem := _stem(targets[0])) in ("", "x"):
        return ()
    series = tuple(takewhile(lambda name: _stem(name) == stem, reversed(usable)))[::-1]
    few = 1 < len(series) <= len(usable) - len(series) + 1
    return series if few and set(targets) <= set(series) else ()


def _stem(name: str) -> str:
    numbered = re.fullmatch(r"(.*\D)\d+", name)
    return numbered[1].casefold() if numbered else ""


def _fellows(table: Table, targets: Sequence[str]) -> tuple[str, ...]:
    """The columns that are results along with the targets, where others remain as inputs."""
    marked = table.marked_targets if set(targets) <= set(table.marked_targets) else ()
    fellows = marked or class_flags(table, targets) or numbered_results(table, targets)
    return fellows if set(_usable(table)).difference(fellows) else ()


def _usable(table: Table) -> list[str]:
    keys = key_columns(table)
    return [
        column.name
        for column in table.columns
        if column.kind in ("number", "category")
        and not (column.unused_because or column.name in keys)
    ]


def unread_result(table: Table, ignored: Collection[str] = ()) -> Column | None:
    """The column that would be the target if it could be read. No other takes its place."""
    after = takewhile(lambda c: c.unused_because or c.name in ignored, reversed(table.columns))
    return next((c for c in after if c.unread and c.name not in ignored), None)


def _likeliest_target(table: Table, usable: Sequence[str]) -> tuple[str, ...]:
    """Those that the file marks, or a lone y among x's, or the last that is no fixed word."""
    if marked := tuple(name for name in table.marked_targets if name in usable):
        return marked
    usable = [name for name in usable if not table.column(name).formula]
    others = [name for name in usable if not re.fullmatch(r"[xX]_?\d*", name)]
    if others in (["y"], ["Y"]):
        return (others[0],)
    varied = [name for name in usable if len(table.column(name).labels) != 1]
    return tuple((varied if len(varied) > 1 else usable)[-1:])


def choose_roles(
    table: Table,
    targets: Sequence[str | int] = (),
    ignore: Sequence[str | int] = (),
    task: Aim | None = None,
) -> Roles:
    """The targets named, or else the likeliest result; the other usable columns are inputs.

    Where a target is one of several 0/1 class columns or numbered results, the others would give it
    away, so they are no inputs. To classify with no target named, all class columns are targets.
    """
    ignored = {table.column(key).name for key in ignore}
    usable = [name for name in _usable(table) if name not in ignored]
    chosen = tuple(dict.fromkeys(table.column(key).name for key in targets))
    if not chosen and not unread_result(table, ignored):
        chosen = _likeliest_target(table, usable)
    if both := ignored.intersection(chosen):
        raise UserError(tr("“{name}” cannot be both a target and ignored.", name=min(both)))
    fellows = _fellows(table, chosen)
    if not set(usable).difference(fellows):
        fellows = ()
    if task == "classify" and not targets and fellows and ignored.isdisjoint(fellows):
        chosen = class_flags(table, chosen) or chosen
    # A formula that is the target is most likely made from the table's own result.
    results = [*set(sources(table, chosen)).intersection(_likeliest_target(table, usable))]
    if results and any(table.column(name).formula for name in chosen):
        results += _fellows(table, results)
    results += chosen
    taken = {*results, *fellows, *_made_from(table, results)}
    flags = chosen == table.marked_targets == class_flags(table, chosen) != ()
    return Roles.checked(
        inputs=tuple(name for name in usable if name not in taken),
        targets=chosen,
        task=task or ("classify" if flags else natural_task(table, chosen)),
    )


def _beside(table: Table) -> str | None:
    return table.source.asked.beside if table.source else None


def carried_over(roles: Roles, before: Table, after: Table) -> Roles:
    """For a file that is read in another way: columns that are still the same keep their roles."""
    old = {column.name: (column.kind, column.unused_because) for column in before.columns}
    same = {c.name for c in after.columns if old.get(c.name) == (c.kind, c.unused_because)}
    usable = {column.name for column in after.columns if column.kind in ("number", "category")}
    targets = [name for name in roles.targets if name in same or name in usable]
    retarget = _beside(after) != _beside(before) and roles.targets == choose_roles(before).targets
    if retarget:  # a second file brings the target, unless the user has chosen one
        same, targets = same.difference(roles.targets), []
    unchanged = same.issuperset(roles.targets)
    fresh = choose_roles(after, targets, task=roles.task if unchanged and targets else None)
    kept = same.difference(fresh.targets) if targets or retarget else set()
    was_input, is_input = set(roles.inputs), set(fresh.inputs)
    inputs = [name for name in after.names if name in (was_input if name in kept else is_input)]
    return roles.changed(inputs=tuple(inputs), targets=fresh.targets, task=fresh.task)
