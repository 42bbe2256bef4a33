"""Tables whose samples run across the page, one in each column."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.cells import CellRows
from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.reading.layout import grid_of_columns
from lmbp_gui.data.reading.question import Choice, Question
from lmbp_gui.data.reading.records import Record, usual_width
from lmbp_gui.data.reading.spelling import parse_number, shape_of

_FEW_LINES = 20  # too few to be the samples
_MANY_CELLS = 20
_JUDGED_CELLS = 40


def lies_across(head: Sequence[Record], context: ReadContext) -> bool:
    """What the user says, or else whether this is a few long lines of numbers with no header."""
    options = context.options
    if options.transpose is not None:
        return options.transpose
    if options.header or not (lines := _without_titles(head)):
        return False
    count, width = len(lines), lines[0].reach
    if width < max(_MANY_CELLS, 4 * count) or not any(map(_is_numbers, lines)):
        return False
    if context.expected:
        return _suits_model(lines, context)
    if not _is_numbers(lines[0]) or count < 2:
        return False
    if count > _FEW_LINES:
        if not _is_ordered(lines[0]):
            context.notes.append(
                tr(
                    "There are far more columns than rows. If each column is a sample, use "
                    "“{option}”.",
                    option=argument("transpose"),
                )
            )
        return False
    if _is_ordered(lines[0]):  # times, or names such as wavelengths
        raise Question(
            tr(
                "There are {rows:,} lines of {columns:,} cells. Is a sample a row or a column?",
                rows=count,
                columns=width,
            ),
            [
                Choice(label, options.changed(transpose=turn), "transpose", turn)
                for turn, label in (
                    (True, tr("Each column is a sample")),
                    (False, tr("Each row is a sample")),
                )
            ],
        )
    return True


def _suits_model(lines: Sequence[Record], context: ReadContext) -> bool:
    names = {variable.name for variable in context.expected}
    if names.issubset(line.cells[0] for line in lines):
        return True
    fits = context.places(len(lines)) and not context.places(lines[0].reach)
    return bool(fits) and _is_numbers(lines[0]) and names.isdisjoint(lines[0].cells)


def _is_numbers(line: Record) -> bool:
    """After the first cell, which may be its name."""
    shapes = {shape_of(cell) for cell in line.cells[1:_JUDGED_CELLS]}
    return shapes - {"missing"} == {"number"}


def _is_ordered(line: Record) -> bool:
    numbers = [n.by_point for n in map(parse_number, line.cells[1:_JUDGED_CELLS]) if n]
    steps = {(after > before) - (after < before) for before, after in pairwise(numbers)}
    return steps in ({1}, {-1})


def _without_titles(records: Iterable[Record]) -> list[Record]:
    lines = [record for record in records if any(record.cells) and not record.is_comment]
    longest = max((line.reach for line in lines), default=0)
    return lines[next((at for at, line in enumerate(lines) if 2 * line.reach > longest), 0) :]


def turned(records: Iterable[Record], context: ReadContext) -> CellRows:
    """Each line becomes a column. A row's line is then the place of its cells, from the left."""
    kept: list[Record] = []
    for record in records:
        if any(record.cells):
            kept.append(record)
            limits.check_columns(len(kept))
            limits.check_rows(len(record.cells))
            limits.check_sheet(len(kept), len(record.cells))
    if not (lines := _without_titles(kept)):
        raise UserError(tr("There is no table here: every cell is empty."))
    width = usual_width(lines)
    for line in lines:
        if not line.reach <= width <= len(line.cells):
            raise UserError(
                tr(
                    "Line {line} has {count} cells, but the table has {width} columns.",
                    line=line.line,
                    count=len(line.cells),
                    width=width,
                )
            )
    context.decided["transpose"] = True
    context.notes.append(
        tr(
            "The table is transposed: each column from line {line} on is taken as one sample.",
            line=lines[0].line,
        )
    )
    return grid_of_columns([line.cells[:width] for line in lines], 1, context)
