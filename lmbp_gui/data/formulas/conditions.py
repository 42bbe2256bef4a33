"""The rows that meet a condition, such as `age > 90 and mix = B`."""

import operator
import re

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.parsing import FormulaReader, within_limits
from lmbp_gui.data.formulas.tree import Tree, columns_in, evaluate
from lmbp_gui.data.formulas.writing import quoted
from lmbp_gui.data.table import Column, Table, loosely, shortened

_COMPARISONS = {
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    **dict.fromkeys(("!=", "<>", "≠"), operator.ne),
    **dict.fromkeys(("==", "="), operator.eq),
    "<": operator.lt,
    ">": operator.gt,
}
_COMPARISON = re.compile("|".join(_COMPARISONS))
_AND, _OR = re.compile(r"and\b", re.IGNORECASE), re.compile(r"or\b", re.IGNORECASE)
_LABEL = re.compile(r".+?(?= (?:and|or) |$)", re.IGNORECASE)


def rows_meeting(table: Table, condition: str) -> Flags:
    """`and` binds before `or`. A row with a gap meets no comparison of that column."""
    return _read(table, FormulaReader(condition, table.names))


def columns_of(table: Table, condition: str) -> list[str]:
    _read(table, reader := FormulaReader(condition, table.names))
    return [name for name, _, _ in reader.mentions]


def renamed_in(table: Table, condition: str, old: str, new: str) -> str:
    _read(table, reader := FormulaReader(condition, table.names))
    for name, start, end in reversed(reader.mentions):
        condition = condition[:start] + quoted(new if name == old else name) + condition[end:]
    return condition


def _read(table: Table, reader: FormulaReader) -> Flags:
    met = np.zeros(table.rows, bool)
    while True:
        together = _compared(table, reader)
        while reader.match(_AND):
            together &= _compared(table, reader)
        met |= together
        if not reader.match(_OR):
            reader.finish()
            return met


def values_of(table: Table, tree: Tree) -> Floats:
    for name in columns_in(tree):
        table.column(name).check_numbers()
    values = evaluate(tree, {name: table.column(name).values for name in columns_in(tree)})
    return np.broadcast_to(values, table.rows)


def _compared(table: Table, reader: FormulaReader) -> Flags:
    left = within_limits(reader.sum())
    if not (sign := reader.match(_COMPARISON)):
        reader.finish()
        raise UserError(tr("A condition compares two things with <, <=, >, >=, = or !=."))
    compare = _COMPARISONS[sign[0]]
    if isinstance(left, str) and (column := table.column(left)).kind != "number":
        if compare not in (operator.eq, operator.ne):
            raise UserError(tr("“{name}” holds words, so compare it with = or !=.", name=left))
        return ~column.missing & compare(_has_label(column, reader), True)
    first, second = values_of(table, left), values_of(table, within_limits(reader.sum()))
    return ~(np.isnan(first) | np.isnan(second)) & compare(first, second)


def _has_label(column: Column, reader: FormulaReader) -> Flags:
    if (label := reader.quoted()) is None:
        label = found[0].strip() if (found := reader.match(_LABEL)) else ""
    same = str if label in column.labels else loosely
    if not (codes := [at for at, known in enumerate(column.labels) if same(known) == same(label)]):
        raise UserError(
            tr("“{name}” is never “{label}”.", name=column.name, label=shortened(label))
        )
    return np.isin(column.values, codes)
