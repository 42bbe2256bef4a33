"""A table with its shaping applied: the same rows in the same order, and perhaps more columns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

import numpy as np

from lmbp_gui.core.arrays import Flags, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.conditions import rows_meeting, values_of
from lmbp_gui.data.formulas.parsing import stored_tree, within_limits
from lmbp_gui.data.formulas.tree import Tree, columns_in, substituted
from lmbp_gui.data.formulas.writing import as_text
from lmbp_gui.data.scales import SCALE_TITLES, SCALES, scale_for
from lmbp_gui.data.shaping import Correction, Shaping, spans_text
from lmbp_gui.data.table import Column, Table, shortened

_MOST_TOLD = 100
# A shaped table keeps its raw one alive, so that one's id is safe to go by.
_made: WeakValueDictionary[tuple[int, Shaping], Table] = WeakValueDictionary()


def shaped(table: Table, shaping: Shaping) -> Table:
    """In place of any shaping that it has. Asked again, it gives the same object."""
    if shaping == table.shaping:
        return table
    raw = table.raw
    if not shaping:
        return raw
    if (made := _made.get((id(raw), shaping))) is None:
        made = _made[id(raw), shaping] = _applied(raw, shaping).made_from(raw)
    return made


def own_rows_on(table: Table, lines: Sequence[int]) -> Indices:
    """The row on each line, or -1. A test file's rows have lines of their own, and do not count."""
    own = table.own_rows
    known = table.lines_of(own)
    order = np.argsort(known, kind="stable")
    places = order[np.searchsorted(known, lines, sorter=order).clip(max=len(own) - 1)]
    return np.where(known[places] == lines, own[places], -1)


def sources(table: Table, names: Sequence[str]) -> tuple[str, ...]:
    """The raw columns that these are, and then those that they are worked out from."""
    columns = [table.column(name) for name in names]
    used = {name for c in columns if c.formula for name in columns_in(stored_tree(c.formula))}
    if not used:
        return tuple(names)
    used.update(column.name for column in columns if not column.formula)
    return tuple(name for name in table.names if name in used)


def worked_out(table: Table, column: Column) -> Column:
    """With the values that its formula gives on this table, if it has one."""
    if not column.formula:
        return column
    return replace(column, values=values_of(table, stored_tree(column.formula)).copy())


def valueless(table: Table, column: Column) -> Flags:
    """Rows that have their cells, but lie outside this column's formula or scale."""
    lost = np.zeros(table.rows, bool)
    if column.formula:
        gaps = [table.column(name).missing for name in sources(table, [column.name])]
        lost = column.missing & ~np.any(gaps, axis=0)
    if column.scale:
        lost |= ~column.missing & np.isnan(SCALES[column.scale].forward(column.values))
    return lost


def sentences(shaping: Shaping) -> list[str]:
    """What was done, in enough words to do it again."""
    said = [tr("“{old}” is renamed “{new}”.", old=old, new=new) for old, new in shaping.renames]
    said += [
        tr(
            "“{name}” on line {line} is corrected to {text}.",
            name=name,
            line=line,
            text=text or "–",
        )
        for line, name, text in shaping.corrections[:_MOST_TOLD]
    ]
    said += [tr("“{name}” is {formula}.", name=name, formula=f) for name, f in shaping.formulas]
    said += [
        tr("{scale} for “{name}”.", scale=tr(SCALE_TITLES[scale]), name=name)
        for name, scale in shaping.scales
    ]
    if shaping.excluded:
        said.append(tr("Lines left out: {lines}.", lines=spans_text(shaping.spans[:_MOST_TOLD])))
    if max(len(shaping.corrections), len(shaping.spans)) > _MOST_TOLD:
        said.append(tr("There are more such cells or lines, which the saved project lists."))
    return said + [tr("Rows left out: {condition}.", condition=c) for c in shaping.conditions]


def _applied(raw: Table, shaping: Shaping) -> Table:
    renames, corrections = dict(shaping.renames), defaultdict[str, list[Correction]](list)
    for correction in shaping.corrections:
        corrections[correction.column].append(correction)
    columns = [
        replace(c, name=renames[c.name], heading=c.name) if c.name in renames else c
        for c in raw.columns
    ]
    columns = [
        _corrected(raw, c, corrections[c.name]) if c.name in corrections else c for c in columns
    ]
    table = replace(raw, columns=tuple(columns))
    trees: dict[str, Tree] = {}
    for name, text in shaping.formulas:
        tree = trees[name] = within_limits(substituted(stored_tree(text), trees))
        columns.append(Column(name, "number", values_of(table, tree).copy(), formula=as_text(tree)))
    names = [column.name for column in columns]
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise UserError(tr("More than one column is called “{name}”.", name=twice))
    scales = dict(shaping.scales)
    columns = [
        replace(c, scale=scale_for(c.values[raw.own_rows], scales[c.name]))
        if c.name in scales and c.kind == "number"
        else c
        for c in columns
    ]
    table = replace(raw, columns=tuple(columns), shaping=shaping)
    return replace(table, excluded=_excluded(table, shaping))


def _excluded(table: Table, shaping: Shaping) -> Flags | None:
    if not (shaping.excluded or shaping.conditions):
        return None
    lines = table.lines_of(np.arange(table.rows))
    firsts, lasts = np.sort(shaping.spans.T)
    excluded = np.searchsorted(firsts, lines, "right") > np.searchsorted(lasts, lines)
    if table.test_rows is not None:
        excluded &= ~table.test_rows
    for condition in shaping.conditions:
        excluded |= rows_meeting(table, condition)
    return excluded


def _corrected(table: Table, column: Column, corrections: Sequence[Correction]) -> Column:
    values, labels = column.values.copy(), list(column.labels)
    rows = own_rows_on(table, [correction.line for correction in corrections])
    for row, (_, _, text) in zip(rows, corrections, strict=True):
        if row >= 0 and column.kind == "number":
            values[row] = typed_number(column, text)
        elif row >= 0:
            labels += [text] * bool(text and text not in labels)
            values[row] = labels.index(text) if text else -1
    if labels:  # a misspelt label goes with its last cell
        used = np.unique(values[values >= 0])
        labels = [labels[code] for code in used]
        values = np.where(values < 0, -1, np.searchsorted(used, values)).astype(np.int32)
    return replace(column, values=values, labels=tuple(labels))


def typed_number(column: Column, text: str) -> float:
    try:
        if np.isfinite(number := float(text.replace("−", "-"))):
            return number
    except ValueError:
        if not text:
            return np.nan
    raise UserError(
        tr(
            "“{name}” holds numbers, and “{text}” is not one. Write it as in 1234.5.",
            name=shortened(column.name),
            text=shortened(text),
        )
    )
