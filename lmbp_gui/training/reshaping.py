"""Edits of an experiment's shaping, each checked against the table, and what must follow them."""

import re
from typing import TYPE_CHECKING

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.conditions import columns_of, renamed_in, rows_meeting
from lmbp_gui.data.formulas.parsing import parse, stored_tree
from lmbp_gui.data.formulas.tree import columns_in, substituted
from lmbp_gui.data.formulas.writing import as_text
from lmbp_gui.data.roles import Role
from lmbp_gui.data.scales import SCALE_TITLES, SCALES
from lmbp_gui.data.shaped import own_rows_on, sources, typed_number, valueless
from lmbp_gui.data.shaping import MOST_FORMULAS, Correction, spans_text
from lmbp_gui.data.table import Table, names_text, shortened
from lmbp_gui.training.aids.row_weights import RowWeights
from lmbp_gui.training.experiment import Experiment

if TYPE_CHECKING:
    from lmbp_gui.data.checks import Fix

_SPAN = re.compile(r"([0-9]{1,15})(?:\s*[-–]\s*([0-9]{1,15}))?")
_LINES = re.compile(r"[-–0-9,，\s]+")
_LONGEST_NAME = 200


def fixed(table: Table, experiment: Experiment, fix: "Fix") -> tuple[Table, Experiment]:
    """The raw table and the experiment, after a finding's fix."""
    table, roles = fix.apply(experiment.shaped(table), experiment.roles)
    for name, scale in fix.scales.items():
        experiment = with_scale(table, experiment, name, scale)
    return table.raw, experiment.changed(roles=roles)


def with_formula(
    table: Table, experiment: Experiment, name: str, formula: str, replacing: str = ""
) -> Experiment:
    """A new column is an input, unless it is made from a target. With no name, its formula is that.

    `replacing` names the formula column to change.
    """
    table, formulas = experiment.shaped(table), dict(experiment.shaping.formulas)
    formula = formula.strip().removeprefix("=")  # as in a spreadsheet
    usable = table.names[: table.names.index(replacing)] if replacing else table.names
    text = as_text(parse(formula, usable))
    name = _free_name(table, name or shortened(formula, 60), replacing)
    if len(formulas := formulas | {replacing or name: text}) > MOST_FORMULAS:
        raise UserError(tr("A table can have at most {most} formula columns.", most=MOST_FORMULAS))
    experiment = experiment.with_value("shaping.formulas", tuple(formulas.items()))
    if replacing:
        experiment = with_name(table.raw, experiment, replacing, name)
    table, roles = experiment.shaped(table), experiment.roles
    if table.column(name).missing.all():
        raise UserError(tr("This formula has no value in any row."))
    role: Role = roles.role(name) if replacing else "input"
    known = sources(table, [each for each in roles.inputs if each != name])
    results = set(sources(table, roles.targets)).difference(known)
    if role == "input" and results.intersection(sources(table, [name])):
        role = "ignored"
    return experiment.changed(roles=roles.with_role(table, name, role))


def without_formula(table: Table, experiment: Experiment, name: str) -> Experiment:
    table, shaping = experiment.shaped(table), experiment.shaping
    users = [other for other, text in shaping.formulas if name in columns_in(stored_tree(text))]
    users += [each for each in shaping.conditions if name in columns_of(table, each)]
    if users:
        raise UserError(tr("“{name}” is used by {names}.", name=name, names=names_text(users)))
    weighing, split = experiment.aid(RowWeights.name), experiment.split
    if isinstance(weighing, RowWeights) and weighing.column == name:
        experiment = experiment.without_aid(weighing.name)
    if dynamics := experiment.dynamics:
        time = [each for each in dynamics.time if each != name]
        group = "" if dynamics.group == name else dynamics.group
        experiment = experiment.changed(dynamics=dynamics.changed(time=time, group=group))
    return experiment.changed(
        roles=experiment.roles.with_role(table, name, "ignored"),
        split=split.with_method("auto") if split.column == name else split,
        shaping=shaping.changed(
            formulas=[each for each in shaping.formulas if each[0] != name],
            scales=[each for each in shaping.scales if each[0] != name],
        ),
    )


def with_scale(table: Table, experiment: Experiment, key: str | int, scale: str) -> Experiment:
    """`scale` is log, sqrt, logit or none."""
    column = experiment.shaped(table).column(key)
    scales = [each for each in experiment.shaping.scales if each[0] != column.name]
    if scale == "none":
        return experiment.with_value("shaping.scales", scales)
    if scale not in SCALE_TITLES:
        raise UserError(tr("A scale is log, sqrt, logit or none, not “{text}”.", text=scale))
    column.check_numbers()
    experiment = experiment.with_value("shaping.scales", [*scales, (column.name, scale)])
    column = (table := experiment.shaped(table)).column(column.name)
    if 2 * (lost := int(valueless(table, column).sum())) > np.count_nonzero(~column.missing):
        raise UserError(
            tr(
                "This scale takes only {numbers}, and {count:,} rows of “{name}” are not.",
                numbers=tr(SCALES[column.scale].takes),
                count=lost,
                name=column.name,
            )
        )
    return experiment


def with_name(table: Table, experiment: Experiment, key: str | int, name: str) -> Experiment:
    """The column is renamed wherever the settings mention it."""
    table, shaping, roles = experiment.shaped(table), experiment.shaping, experiment.roles
    column = table.column(key)
    old, new = column.name, _free_name(table, name, column.name)

    def named(each: str) -> str:
        return new if each == old else each

    renames = dict(shaping.renames) | ({} if column.formula else {column.raw_name: new})
    shaping = shaping.changed(
        renames=[pair for pair in renames.items() if pair[0] != pair[1]],
        corrections=[each._replace(column=named(each.column)) for each in shaping.corrections],
        formulas=[
            (named(each), as_text(substituted(stored_tree(text), {old: new})))
            for each, text in shaping.formulas
        ],
        scales=[(named(each), scale) for each, scale in shaping.scales],
        conditions=[renamed_in(table, each, old, new) for each in shaping.conditions],
    )
    if isinstance(weighing := experiment.aid(RowWeights.name), RowWeights):
        experiment = experiment.with_aid(weighing.changed(column=named(weighing.column)))
    if dynamics := experiment.dynamics:
        keys = {"time": [*map(named, dynamics.time)], "group": named(dynamics.group)}
        experiment = experiment.changed(dynamics=dynamics.changed(**keys))
    lists = {key: [*map(named, getattr(roles, key))] for key in ("inputs", "targets", "confirmed")}
    split = experiment.split.changed(column=named(experiment.split.column))
    return experiment.changed(shaping=shaping, roles=roles.changed(**lists), split=split)


def _free_name(table: Table, name: str, own: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise UserError(tr("A name needs 1 to {most} printable characters.", most=_LONGEST_NAME))
    if name != own and name in table.names:
        raise UserError(tr("There is already a column called “{name}”.", name=name))
    return name


def with_cell(
    table: Table, experiment: Experiment, line: int, key: str | int, text: str
) -> Experiment:
    """An empty text makes a gap, and the file's own value takes the correction back."""
    table, text = experiment.shaped(table), text.strip()
    column, (row,) = table.column(key), own_rows_on(table, [line])
    if column.formula:
        raise UserError(tr("“{name}” is worked out by a formula.", name=column.name))
    if row < 0:
        raise UserError(tr("The table has no row on line {lines}.", lines=line))
    was = table.raw.column(column.raw_name)
    same = text == was.cell(row)
    if column.kind == "number":
        same = np.array_equal(typed_number(column, text), was.values[row], equal_nan=True)
    others = [each for each in experiment.shaping.corrections if each[:2] != (line, column.name)]
    corrections = sorted(others + [Correction(line, column.name, text)] * (not same))
    return experiment.with_value("shaping.corrections", corrections)


def without_rows(table: Table, experiment: Experiment, rows: Indices) -> Experiment:
    """These rows of the table are left out too. Those of a test file stay."""
    return _excluding(experiment, np.union1d(_listed(table, experiment), _lines(table, rows)))


def with_rows(table: Table, experiment: Experiment, rows: Indices) -> Experiment:
    """They come back, unless a condition leaves them out."""
    return _excluding(experiment, np.setdiff1d(_listed(table, experiment), _lines(table, rows)))


def with_exclusion(table: Table, experiment: Experiment, text: str) -> Experiment:
    """`text` is lines, such as 12,40-45, or a condition."""
    table, text = experiment.shaped(table), " ".join(text.split())
    if _LINES.fullmatch(text):
        experiment = without_rows(table, experiment, _rows_on(table, text))
    else:
        rows_meeting(table, text)
        conditions = dict.fromkeys((*experiment.shaping.conditions, text))
        experiment = experiment.with_value("shaping.conditions", tuple(conditions))
    if (excluded := experiment.shaped(table).excluded) is not None and excluded.all():
        raise UserError(tr("That would leave out every row."))
    return experiment


def _rows_on(table: Table, text: str) -> Indices:
    own = table.own_rows
    lines, found = table.lines_of(own), np.zeros(len(own), bool)
    for span in _SPAN.finditer(text):
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        if not (within := (first <= lines) & (lines <= last)).any():
            shown = spans_text([(first, last)])
            raise UserError(tr("The table has no row on line {lines}.", lines=shown))
        found |= within
    if re.search(r"[^,，\s]", _SPAN.sub("", text)):
        raise UserError(tr("Give lines as in 12,40-45, or a condition as in age > 90."))
    return own[found]


def _lines(table: Table, rows: Indices) -> Indices:
    rows = np.asarray(rows, int)
    return table.lines_of(rows if table.test_rows is None else rows[~table.test_rows[rows]])


def _listed(table: Table, experiment: Experiment) -> Indices:
    """The lines that are left out by number."""
    excluded = experiment.with_value("shaping.conditions", ()).shaped(table).excluded
    return _lines(table, np.flatnonzero([] if excluded is None else excluded))


def _excluding(experiment: Experiment, lines: Indices) -> Experiment:
    """The lines are in order."""
    firsts, lasts = lines[np.diff(lines, prepend=-1) != 1], lines[np.diff(lines, append=-1) != 1]
    return experiment.with_value("shaping.excluded", np.column_stack([firsts, lasts]))
