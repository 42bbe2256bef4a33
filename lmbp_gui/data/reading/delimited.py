"""From text to a grid of cells. Rows of the wrong width are named by line."""

import csv
import io
import math
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.cells import CellRows, Cells, ListedCells
from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.reading.decoding import not_a_table
from lmbp_gui.data.reading.dialect import choose_separator, split_lines
from lmbp_gui.data.reading.layout import HEAD_LINES, Layout, find_layout
from lmbp_gui.data.reading.question import Choice, Question
from lmbp_gui.data.reading.records import Record
from lmbp_gui.data.reading.spelling import shape_of
from lmbp_gui.data.reading.stacked import StackedTable, choose_table, find_tables, note_on_choice
from lmbp_gui.data.reading.turning import lies_across, turned
from lmbp_gui.data.table import lines_text, names_text

Blocks = Callable[[], Iterator[str]]  # a text from its start, in blocks of whole lines

_OTHER_FORMAT = re.compile(
    r'\s*(?:<(?:!doctype|html|\?xml|table|svg)|\[?\s*\{\s*"|\[\s*\[|%PDF|\{\\rtf)', re.IGNORECASE
)
_REMARK = re.compile(r"[^\W\d]{2}.*[ :：]|[:：]\D|^```")  # unlike a row that was cut short


def read_grid(blocks: Blocks, context: ReadContext, large: bool) -> CellRows:
    text = _Text(blocks())
    head, separator, records = _head(text, context)
    if context.search or context.options.sheet is not None or len(find_tables(records)) > 1:
        found = []
        with suppress(Question):  # a fault in the text comes up again with the rows
            found = find_tables(_telling_records(_Text(blocks()), separator))
        if len(found) > 1:
            table = _table_of_text(found, context)
            last = math.inf if table is found[-1] else table.last
            text = _Text(_cut(blocks(), table.first, last), table.first - 1)
            head, separator, records = _head(text, context)
        elif context.search:
            raise OneTable
    if lies_across(records, context):
        return turned((r for part in text.blocks() for r in text.records(part, separator)), context)
    limits.check_columns(max(record.reach for record in records))
    layout = find_layout(records, context)
    names = _names(layout, records, head, separator, context)
    text.skip(layout.first_line - 1 - text.line)

    rows = [record for record in records if record.line >= layout.first_line]
    even = [record.reach for record in rows if len(record.cells) == layout.width]
    needed = Record(0, names).reach if names else max(even, default=layout.width)
    width = layout.width if names is None else len(names)
    overhangs = needed > layout.width and _overhangs(layout, rows, separator)
    body = _Body(width, layout.width if overhangs else min(needed, width), context, overhangs)
    columns = body.read_large(text, separator) if large else body.read_small(text, separator)
    grid = CellRows(names, columns, body.finish())
    return _without_overhang(grid, context) if overhangs else grid


class OneTable(Exception):
    """The search for further tables found none."""


def _head(text: "_Text", context: ReadContext) -> tuple[dict[int, str], str, list[Record]]:
    """The first lines by their numbers, the separator, and their records."""
    above = max((context.options.header or 0) - 1 - text.line, 0)
    above *= not context.options.transpose
    head = text.peek(HEAD_LINES + above + 1)
    if not any(line.strip() for line in head):
        raise UserError(tr("There is no table here: every cell is empty."))
    if _OTHER_FORMAT.match("".join(head[:3])):
        raise not_a_table()
    separator = context.options.separator or choose_separator(head[above:])
    context.decided["separator"] = separator
    return (
        dict(enumerate(head, text.line + 1)),
        separator,
        _head_records(head, separator, text.line),
    )


def _telling_records(text: "_Text", separator: str) -> Iterator[Record]:
    """All records, but for those deep within a long run of lines that hold numbers."""
    numberless = re.compile(rf'\n(?!(?:.*?{re.escape(separator)})??[ "]*[-+]?\.?\d|\Z)')
    for block in text.blocks():
        lines = block.split("\n")[:-1]
        if len(lines) < 200 or numberless.search("\n" + block):
            yield from text.records(block, separator)
            continue
        for at in (*range(50), *range(len(lines) - 50, len(lines))):
            yield Record(text.line + at + 1, next(split_lines([lines[at]], separator)))
        text.line += len(lines)


def _table_of_text(found: list[StackedTable], context: ReadContext) -> StackedTable:
    context.sheets = tuple(table.name for table in found)
    chosen = choose_table(found, context.options.sheet, context)
    context.decided["sheet"] = chosen.name
    if context.options.sheet is None:
        others = [table.name for table in found if table is not chosen]
        context.notes.append(note_on_choice(chosen, others, context))
    return chosen


def _cut(blocks: Iterator[str], first: int, last: float) -> Iterator[str]:
    """The lines from `first` to `last`, still in blocks."""
    done = 0
    while done < last and (lines := io.StringIO(next(blocks, "")).readlines()):
        if kept := lines[max(first - 1 - done, 0) : int(min(last - done, len(lines)))]:
            yield "".join(kept)
        done += len(lines)


def _overhangs(layout: Layout, rows: list[Record], separator: str) -> bool:
    """Whether the heading goes on past the rows, over nothing or over a rare remark."""
    longer = [row for row in rows if row.reach > layout.width]
    remarks = all(shape_of(row.cells[row.reach - 1]) == "word" for row in longer)
    return separator != " " and layout.width > 1 and remarks and 4 * len(longer) < len(rows)


def _without_overhang(grid: CellRows, context: ReadContext) -> CellRows:
    names, width = grid.names or [], len(grid.columns)
    while width > 1 and grid.columns[width - 1].equal_to("").all():
        width -= 1
    if spare := list(filter(None, names[width:])):
        note = tr("The header goes on past the rows. Left out: {names}.", names=names_text(spare))
        context.notes.append(note)
    return CellRows(names[:width], grid.columns[:width], grid.lines)


class _Text:
    """Blocks of lines, which can also be taken line by line."""

    def __init__(self, blocks: Iterable[str], line: int = 0) -> None:
        self._blocks = iter(blocks)
        self._waiting: deque[str] = deque()
        self.line = line  # how many have been taken

    def _next_block(self) -> str:
        block = next(self._blocks, "")
        if "\0" in block:
            raise UserError(tr("The file holds NUL characters: it is damaged, or not a table."))
        block = block.removeprefix("\ufeff").removesuffix("\x1a")
        return block if not block or block.endswith("\n") else block + "\n"

    def peek(self, count: int) -> list[str]:
        """The next lines; fewer of them when they are very long."""
        for _ in range(2):
            if len(self._waiting) < count:
                self._waiting.extend(io.StringIO(self._next_block()))
        return list(islice(self._waiting, count))

    def skip(self, count: int) -> None:
        deque(islice(self._lines(), count), maxlen=0)

    def blocks(self, joined: int = 1) -> Iterator[str]:
        while True:
            fresh = [self._next_block() for _ in range(joined - bool(self._waiting))]
            if not (block := "".join([*self._waiting, *fresh])):
                return
            self._waiting.clear()
            if '"' in block and block.count('"') % 2:  # end the block where the quoted cell ends
                closing = (at for at, line in enumerate(self.peek(100)) if line.count('"') % 2)
                block += "".join(self._waiting.popleft() for _ in range(next(closing, -1) + 1))
            yield block

    def _lines(self) -> Iterator[str]:
        while self._waiting or self.peek(1):
            self.line += 1
            yield self._waiting.popleft()

    def records(self, block: str, separator: str) -> Iterator[Record]:
        """The records that start in the block. A quoted cell may run on into the next one."""
        self._waiting.extendleft(reversed(own := io.StringIO(block).readlines()))
        last, taken = self.line + len(own), list[str]()

        def lines() -> Iterator[str]:
            for line in chain(self._lines(), ["\n"]):  # the extra line shows an open quote
                taken.append(line)
                yield line

        rows = split_lines(lines(), separator)
        while self.line < last:
            first = self.line + 1
            taken.clear()
            try:
                cells = next(rows)
                if len(taken) > 1:
                    next(split_lines(taken, separator, strict=True))
            except csv.Error:
                raise Question(
                    tr(
                        "Line {line} opens a quotation mark that is not closed, "
                        "or has a cell of more than {most:,} characters.",
                        line=first,
                        most=csv.field_size_limit(),
                    )
                ) from None
            yield Record(first, cells)


def _head_records(head: list[str], separator: str, line: int) -> list[Record]:
    records: list[Record] = []
    try:
        records.extend(_Text([], line).records("".join(head), separator))
    except UserError:
        # The head may end inside a quoted cell. A real fault comes up again with the rows.
        if not records:
            raise
    return records


def _names(
    layout: Layout,
    records: list[Record],
    head: dict[int, str],
    separator: str,
    context: ReadContext,
) -> list[str] | None:
    if not layout.header:
        return None
    header, width = layout.header, layout.width
    names = list(header.cells)
    rows = [r for r in records if r.line >= layout.first_line and r.filled and not r.is_comment]
    if separator == " " and len(names) > width:
        if len(names) == width + 1 and (names[0] in ("#", "%") or names[0].endswith(":")):
            return names[1:]
        spaced = re.split(r"\s{2,}|\t|(?<=[)\]]) ", head[header.line].strip("#% \n"))
        names = spaced if len(spaced) == width else names
    elif separator != " " and names[0].startswith("# ") and not names[0].startswith("# of "):
        names[0] = names[0][2:]  # as numpy.savetxt writes it
    reach = Record(0, names).reach
    if not rows or any(reach <= len(row.cells) and row.reach <= len(names) for row in rows):
        return names + [""] * (width - len(names)) * all(r.reach <= len(names) for r in rows)
    if reach > width and _overhangs(layout, rows, separator):
        return names
    labelled = all(head[r.line][0] == '"' or shape_of(r.cells[0]) == "word" for r in rows)
    if labelled and len(names) == width - 1 and len({row.cells[0] for row in rows}) == len(rows):
        return ["", *names]  # R writes no name above its row names
    raise Question(
        tr(
            "The header on line {header} has {names} cells, but line {line} has {count}.",
            header=header.line,
            names=len(names),
            line=rows[0].line,
            count=len(rows[0].cells),
        ),
        [Choice(tr("Read it without a header"), context.options.changed(header=0), "header", 0)],
    )


class _Body:
    """Collects the rows. Each has `width` cells, give or take empty ones past the `needed`."""

    def __init__(self, width: int, needed: int, context: ReadContext, short: bool) -> None:
        self._usual = needed if short else width  # the cells in most rows
        self._width, self._needed, self._job = width, needed, context
        self._lines: list[Indices] = []
        self._count = 0
        self._comments: list[int] = []
        self._uneven: list[int] = []
        self._footer: list[Record] = []  # lone remarks, which are a fault if more rows follow

    def read_small(self, text: _Text, separator: str) -> list[Cells]:
        columns: list[list[str]] = [[] for _ in range(self._width)]
        for block in text.blocks():
            for column, cells in zip(columns, self._split(text, block, separator), strict=False):
                column += cells
        return [ListedCells(column) for column in columns]

    def read_large(self, text: _Text, separator: str) -> list[Cells]:
        from lmbp_gui.data.reading import arrow_cells

        columns: list[list[Any]] = [[] for _ in range(self._width)]
        for block in text.blocks(joined=4 + min(self._width // 100, 20)):
            commented = "#" in block and (block[0] == "#" or "\n#" in block)
            split = None if commented else arrow_cells.split_block(block, separator, self._usual)
            if split is None or self._footer:
                arrays = [[arrow_cells.text_array(c)] for c in self._split(text, block, separator)]
            else:
                arrays, count = split.columns, len(split.lines) - 1
                arrays += [[arrow_cells.text_array([""] * count)] for _ in columns[self._usual :]]
                self._add(split.lines[:-1] + text.line + 1)
                text.line += int(split.lines[-1])
            for column, chunks in zip(columns, arrays, strict=False):
                column += chunks
        return [arrow_cells.ArrowCells(column) for column in columns]

    def _add(self, lines: Indices) -> None:
        self._lines.append(lines.astype(np.int32))
        self._count += len(lines)
        limits.check_rows(self._count)

    def _is_plain(self, block: str, separator: str) -> bool:
        """Whether each line is a full row, with no quotes or remarks. Such a block splits fast."""
        if separator == " " or self._footer or self._width < 2 or any(c in block for c in '"#\r'):
            return False
        lines = block.removesuffix("\n").split("\n")
        counts = {line.count(separator) for line in lines}
        return counts == {self._width - 1} and max(map(len, lines)) < csv.field_size_limit()

    def _split(self, text: _Text, block: str, separator: str) -> Sequence[Sequence[str]]:
        rows, lines, width = [], [], self._width
        if self._is_plain(block, separator):
            joined = block.removesuffix("\n").replace("\n", separator)
            every = [*map(str.strip, joined.split(separator))]
            self._add(text.line + 1 + np.arange(count := len(every) // width))
            text.line += count
            return [every[at::width] for at in range(width)]
        for record in text.records(block, separator):
            cells = record.cells
            if len(cells) == self._usual < width:
                cells = cells + [""] * (width - len(cells))
            if len(cells) != width or (cells[0][:1] == "#" and self._is_remark(record)):
                if record.filled and not (len(cells) >= self._needed and record.reach <= width):
                    self._set_aside(record)
                    continue
                if record.is_comment:
                    self._comments.append(record.line)
                    continue
                cells = (cells + [""] * width)[:width]
            if self._footer and any(cells):
                for remark in self._footer:
                    self._refuse(remark)
                self._footer.clear()
            rows.append(cells)
            lines.append(record.line)
        self._add(np.array(lines))
        return list(zip(*rows, strict=True))

    @staticmethod
    def _is_remark(record: Record) -> bool:
        """Unlike a row whose first cell is a colour or a number such as #12."""
        words = all(shape_of(cell) == "word" for cell in record.cells if cell)
        return words and record.cells[0].startswith("# ")

    def _set_aside(self, record: Record) -> None:
        if record.is_comment:
            self._comments.append(record.line)
        elif record.reach == 1 and _REMARK.search(record.cells[0]):
            self._footer.append(record)
        else:
            self._refuse(record)

    def _refuse(self, record: Record) -> None:
        options = self._job.options
        if options.skip_uneven:
            self._uneven.append(record.line)
            return
        skip = options.changed(skip_uneven=True)
        raise Question(
            tr(
                "Line {line} has {count} cells, but the table has {width} columns.",
                line=record.line,
                count=len(record.cells),
                width=self._needed,
            ),
            [Choice(tr("Leave out such rows"), skip, "skip_uneven", True)],
        )

    def finish(self) -> Indices:
        """Each row's line."""
        if remarks := sorted(self._comments + [record.line for record in self._footer]):
            self._job.notes.append(tr("Remarks are left out: {lines}.", lines=lines_text(remarks)))
        if self._uneven:
            self._job.notes.append(
                tr(
                    "Rows with too few or too many cells are left out: {lines}.",
                    lines=lines_text(sorted(self._uneven)),
                )
            )
        return np.concatenate([np.empty(0, np.int32), *self._lines])
