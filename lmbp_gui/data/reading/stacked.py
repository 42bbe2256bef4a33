"""Several tables, one below another, each a heading above a block of even rows."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.reading.records import Record
from lmbp_gui.data.reading.spelling import shape_of
from lmbp_gui.data.table import find_name, loosely, shortened

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,]*(?:[eEdD][-+]?\d+)?")
_LEAST_ROWS = 3
_NEAR = 40  # lines with numbers in them that may stand between two tables
_JUDGED_CELLS = 60


@dataclass
class StackedTable:
    name: str
    heading: Record
    row: Record  # its first
    first: int  # its lines, with the titles above it
    last: int

    def holds(self, record: Record) -> bool:
        own = _numbered(self.row)
        even = abs(len(record.cells) - len(self.row.cells)) <= 1
        return even and 2 * len(own & _numbered(record)) > len(own)


def find_tables(records: Iterable[Record]) -> list[StackedTable]:
    """Rows under equal headings are one table. Records far from any heading may be left out."""
    tables: list[StackedTable] = []
    above: deque[Record] = deque(maxlen=8)
    words = line = 0
    for numbers, group in groupby((r for r in records if any(r.cells)), _has_number):
        run = iter(group)
        if not numbers:
            words = 0
            for record in run:
                above.append(record)
                words, line = words + 1, record.line
            continue
        rows = list(islice(run, _LEAST_ROWS))
        if words and (table := _opened(list(above), words, rows, tables[-1] if tables else None)):
            tables.append(table)
        tail = deque(chain(rows, run), _NEAR)
        above.extend(tail)
        line = tail[-1].line
        if tables:
            held = (record.line for record in reversed(tail) if tables[-1].holds(record))
            tables[-1].last = next(held, tables[-1].last)
    if tables:
        tables[-1].last = line
    names = [table.name for table in tables]
    for at, table in enumerate(tables):
        table.name += f" ({at + 1})" * (names.count(table.name) > 1)
    return tables


def _has_number(record: Record) -> bool:
    return any(map(_NUMBER.fullmatch, record.cells))


def _numbered(record: Record) -> set[int]:
    return {at for at, cell in enumerate(record.cells[:_JUDGED_CELLS]) if _NUMBER.fullmatch(cell)}


def _opened(
    above: list[Record], words: int, rows: list[Record], before: StackedTable | None
) -> StackedTable | None:
    """The table that starts with `rows`, if one does. The last `words` lines have no number."""
    places = set.intersection(*map(_numbered, rows))
    if len(rows) < _LEAST_ROWS or len(places) < 2 or len({len(row.cells) for row in rows}) > 1:
        return None

    def names_them(record: Record) -> bool:
        names = {cell for at, cell in enumerate(record.cells) if at in places}
        fits = abs(record.reach - max(row.reach for row in rows)) <= 1 and not record.is_comment
        return fits and sum(shape_of(name) == "word" for name in names) == len(places)

    heading = next(filter(names_them, above[-min(words, 3) :]), None)
    if not heading:
        return None
    if before:
        stray = heading.line == before.last + 1 and heading.reach == before.heading.reach
        if stray or heading.cells == before.heading.cells:
            return None
    first = before.last + 1 if before else 1
    titles = [r for r in above if first <= r.line < heading.line][-1:]
    name = next((cell for title in titles for cell in title.cells if cell), "")
    name = name.strip("#[]*: ") if shape_of(name) == "word" else ""
    name = name or ", ".join(filter(None, heading.cells))
    return StackedTable(shortened(name, 30), heading, rows[0], first, rows[-1].line)


def choose_table(
    tables: Sequence[StackedTable], key: str | int | None, context: ReadContext
) -> StackedTable:
    """The one asked for, or the one that a model knows, or the longest."""
    names = [table.name for table in tables]
    if key is not None:
        try:
            return tables[find_name(names, key)]
        except UserError:
            message = tr(
                "There is no table “{key}”. The tables are: {names}.",
                key=key,
                names=shortened(", ".join(names), 300),
            )
            raise UserError(message) from None
    wanted = {loosely(variable.name) for variable in context.expected}

    def merit(table: StackedTable) -> tuple[bool, int, int]:
        known = len(wanted.intersection(map(loosely, table.heading.cells)))
        asked = table.first <= (context.options.header or 0) <= table.last
        return asked, known, table.last - table.row.line

    return max(tables, key=merit)


def note_on_choice(chosen: StackedTable, others: Sequence[str], context: ReadContext) -> str:
    note = tr(
        "There are several tables. “{name}” (lines {first} to {last}) is read. "
        "The others are: {others}.",
        name=chosen.name,
        first=chosen.heading.line,
        last=chosen.last,
        others=shortened(", ".join(others), 80),
    )
    hint = tr("Choose one with {option}.", option=argument("sheet", others[0]))
    return context.with_hint(note, hint)
