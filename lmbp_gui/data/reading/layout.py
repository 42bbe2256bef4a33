"""Where a table starts: its title lines, its header, a line of units, and the first row."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.cells import CellRows, ListedCells
from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.reading.headings import (
    UNIT,
    is_mostly_units,
    names_every_column,
    stacked_heading,
)
from lmbp_gui.data.reading.question import Choice, Question
from lmbp_gui.data.reading.records import Record, usual_width
from lmbp_gui.data.reading.spelling import parse_number, shape_of
from lmbp_gui.data.table import lines_text, loosely, shortened

HEAD_LINES = 300  # the header is looked for among these
_JUDGED_COLUMNS = 40
_MOST_BELOW = 5  # lines of units, kinds and markers below a header
_KIND = re.compile(r"[cdst]|continuous|discrete|string|time|numeric|nominal|float|int|real")
_MARKER = re.compile(r"[^\W\d]{2}.*[ :：]|[\[<*=-].*[\]>*=-]$")
_RULE = re.compile(r"[-–=:]*")
# What laboratories write in place of a value. Such a cell marks a row, never a header.
_NO_READING = re.compile(r"[<>≤≥]=? ?[\d.,]+|<? ?(?:n\.?d\.?|bdl|lo[dq]|bld)|-?inf", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    header: Record | None
    first_line: int  # of the rows
    width: int


class _Pattern:
    """What the rows of the body look like, to tell other lines from them."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.width = usual_width([r for r in records if not r.is_comment] or records)
        even = [record for record in records if len(record.cells) == self.width]
        self.body = even[len(even) // 2 :][-30:]
        self.filled = sorted(record.filled for record in self.body)[len(self.body) // 2]
        half = _JUDGED_COLUMNS // 2
        judged = [at for at in range(self.width) if at < half or at >= self.width - half]
        self.typed = [at for at in judged if self._holds_values(at)]
        self.used = [at for at in judged if any(record.cells[at] for record in self.body)]

    def _holds_values(self, at: int) -> bool:
        shapes = Counter(shape_of(record.cells[at]) for record in self.body)
        return shapes["number"] + shapes["date"] >= max(shapes["word"], 1)

    def count(self, record: Record) -> tuple[int, int]:
        """How many values, and how many words, the record has where the body has values."""
        cells = [record.cells[at] for at in self.typed if at < len(record.cells)]
        shapes = [shape_of(cell) for cell in cells if not _NO_READING.fullmatch(cell)]
        return shapes.count("number") + shapes.count("date"), shapes.count("word")

    def is_wide(self, record: Record) -> bool:
        return 2 * record.filled > self.filled

    def is_row(self, record: Record) -> bool:
        values, words = self.count(record)
        labelled = record.cells[0].endswith((":", "：", "="))
        fits = record.reach <= self.width <= len(record.cells) + 1
        return values > words and fits and self.is_wide(record) and not labelled

    def is_units(self, record: Record) -> bool:
        values, words = self.count(record)
        if not words:
            return all(map(_RULE.fullmatch, record.cells)) and record.filled > 1
        if (
            not values
            and record.filled > 1
            and all(map(_KIND.fullmatch, filter(None, record.cells)))
        ):
            return True
        if words == 1 and not values:
            return any(UNIT.fullmatch(record.cells[at]) for at in self.typed if at < record.reach)
        return words > 1 and 3 * values <= words

    def is_flags(self, record: Record) -> bool:
        """A few words that no row has, such as "class" under the target's name."""
        flags = {at: cell for at, cell in enumerate(record.cells[: self.width]) if cell}
        return 2 * len(flags) <= self.width and all(
            shape_of(cell) == "word"
            and not _NO_READING.fullmatch(cell)
            and all(cell != row.cells[at] for row in self.body)
            for at, cell in flags.items()
        )

    def is_marker(self, record: Record) -> bool:
        """A lone text such as "End of header", unlike a row that was cut short."""
        text = record.cells[0]
        if record.reach != 1 or self.width < 2 or shape_of(text) != "word":
            return False
        signs = len(record.cells) < self.width, 0 in self.typed, bool(_MARKER.match(text))
        return sum(signs) > 1

    def is_numbered_header(self, record: Record) -> bool:
        """Names such as wavelengths, years or 0, 1, 2: in order, and unlike the values below."""
        names = {at: _value(record, at) for at in self.typed}
        numbered = {at: name for at, name in names.items() if name is not None}
        order = list(numbered.values())
        steps = {after > before for before, after in pairwise(order)}
        rows = [row for row in self.body if row is not record]
        if len(set(order)) < max(len(order), 2) or len(steps) > 1 or len(rows) < 2:
            return False
        below = [v for row in rows for at in numbered if (v := _value(row, at)) is not None]
        if not below:
            return False
        if order == list(numbered) or order == [at - 1 for at in numbered]:
            bare = all(record.cells[at].isdigit() for at in numbered)
            return bare and len(order) > 2 and not any(v.is_integer() for v in below[:9])
        apart = min(order) > max(below) or max(order) < min(below)
        close = min(order) > 0 and max(order) < 20 * min(order)
        years = all(name.is_integer() and 1900 <= name <= 2100 for name in order)
        if years and not any(1800 <= value <= 2200 for value in below):
            return True
        worded = self.count(record)[1] > 0
        return apart and close and len(order) > (2 if worded else 4)


def _value(record: Record, at: int) -> float | None:
    number = parse_number(record.cells[at]) if at < len(record.cells) else None
    return number.by_point if number and not number.unit else None


def find_layout(head: Sequence[Record], context: ReadContext) -> Layout:
    records = [record for record in head if record.filled]
    if not records:
        raise UserError(tr("There is no table here: every cell is empty."))
    asked = context.options.header
    pattern = _Pattern([record for record in records if record.line > (asked or 0)] or records)
    if asked is None:
        header = _named_header(records, context) or _likely_header(records, pattern, context)
    else:
        header = next((record for record in records if record.line == asked), None)
        if asked and not header:
            raise Question(tr("Line {line} cannot be the header: it is empty.", line=asked))
    if header:
        worded = {loosely(variable.name) for variable in context.expected if variable.categories}
        places = {at for at, name in enumerate(header.cells) if loosely(name) in worded}
        pattern.typed = [at for at in pattern.typed if at not in places]
        names, stack = stacked_heading(
            header, _worded_around(header, records, pattern), pattern.used, context
        )
        header = Record(header.line, names)
        titles = [record for record in records if record.line < stack[0].line]
        if len(stack) > 1:
            lines = lines_text([record.line for record in stack])
            context.notes.append(tr("The names are put together from {lines}.", lines=lines))
        start = stack[-1].line + 1 + sum(cell.count("\n") for cell in stack[-1].cells)
        # In a sheet, the line breaks within a name start no new line.
        start = next((record.line for record in head if record.line > stack[-1].line), start)
        start = _past_labels(header, records[len(titles) + len(stack) :], pattern, context) or start
    else:
        first = next((r for r in records if not _is_title(r, pattern)), records[0])
        titles, start = records[: records.index(first)], first.line
        context.notes.append(tr("There is no header, so the columns are named by their position."))
    if titles:
        context.notes.append(
            tr(
                "The table starts on line {line}. The text above it (“{text}”) is left out.",
                line=header.line if header else start,
                text=shortened(" ".join(titles[0].cells).strip()),
            )
        )
    context.decided["header"] = header.line if header else 0
    return Layout(header, start, pattern.width)


def grid_of_columns(
    columns: Sequence[list[str]], first_line: int, context: ReadContext
) -> CellRows:
    """From cells that are all at hand, with their titles and their heading."""
    height = len(columns[0]) if columns else 0
    count = min(height, HEAD_LINES + (context.options.header or 0))
    head = [Record(first_line + at, [column[at] for column in columns]) for at in range(count)]
    layout = find_layout(head, context)
    skipped = layout.first_line - first_line
    lines = np.arange(skipped, height, dtype=np.int32) + first_line
    names = layout.header.cells if layout.header else None
    return CellRows(names, [ListedCells(column[skipped:]) for column in columns], lines)


def _worded_around(header: Record, records: list[Record], pattern: _Pattern) -> list[Record]:
    """The lines next to the header that have words, and no values, where the rows have values."""

    def beside(step: int) -> list[Record]:
        by_line = {record.line: record for record in records}
        near = (by_line.get(header.line + step * distance) for distance in (1, 2))
        return [record for record in takewhile(is_worded, near) if record]

    def is_worded(record: Record | None) -> bool:
        values, words = pattern.count(record) if record else (0, 0)
        return bool(record and words and not values and not record.is_comment)

    return [*reversed(beside(-1)), header, *beside(1)]


def _past_labels(
    header: Record, below: list[Record], pattern: _Pattern, context: ReadContext
) -> int:
    """The first row's line, if units, kinds or markers stand between it and the header; or 0."""
    start = 0
    for record, after in pairwise(below[: _MOST_BELOW + 1]):
        # Dashes alone mean no units, but in a file to predict they may be a row of gaps.
        units = pattern.is_units(record) and (not context.expected or pattern.count(record)[1])
        if not (units or pattern.is_marker(record) or (start and pattern.is_flags(record))):
            break
        start = after.line
        for name, cell in zip(header.cells, record.cells, strict=False):
            if cell in ("class", "target"):
                context.targets += (name,)
        context.notes.append(
            tr(
                "Line {line} ({text}) holds units or labels, and is not a row.",
                line=record.line,
                text=shortened(", ".join(filter(None, record.cells))),
            )
        )
    return start


def _is_title(record: Record, pattern: _Pattern) -> bool:
    if record.is_comment:
        return True
    if len(record.cells) == pattern.width and pattern.is_wide(record):
        return False
    return shape_of(record.cells[0]) == "word" and not pattern.is_row(record)


def _named_header(records: Sequence[Record], context: ReadContext) -> Record | None:
    """The first line that holds most of the names that a model expects."""
    names = {
        loosely(variable.name) for variable in context.expected if shape_of(variable.name) == "word"
    }
    if not names:
        return None
    found = [len(names.intersection(map(loosely, record.cells))) for record in records]
    return records[found.index(max(found))] if 2 * max(found) > len(names) else None


def _likely_header(
    records: Sequence[Record], pattern: _Pattern, context: ReadContext
) -> Record | None:
    if not pattern.typed:
        return _header_of_words(records, pattern, context)
    if channels := _numbered_channels(records, pattern):
        return channels
    rows = (at for at, record in enumerate(records) if pattern.is_row(record))
    # Lines such as "Samples, 150" above a header look like rows, but few of them come together.
    start = next((at for at in rows if not _opens_preamble(records, at, pattern)), len(records))
    above = [r for r in records[:start] if pattern.is_wide(r) and pattern.count(r)[1]]
    above = [r for r in above if not r.is_comment or r is above[-1]] or above

    def is_good(record: Record) -> bool:
        whole = names_every_column(record.cells, pattern.typed) and not is_mostly_units(record)
        spaced = context.decided.get("separator") == " "  # there, any sentence is a long line
        return spaced or (whole and record.reach <= pattern.width)

    has_good = any(map(is_good, above))

    def merit(record: Record) -> tuple[bool, bool, int, bool, int]:
        # A heading may be longer than its rows, but so may a title above a good heading.
        longer = len(record.cells) >= pattern.width and not has_good
        fits = longer or record.reach <= pattern.width <= len(record.cells)
        words = {cell for cell in record.cells[: pattern.width] if shape_of(cell) == "word"}
        units = sum(bool(UNIT.fullmatch(cell)) for cell in record.cells)
        joined = all(a.line + 1 == b.line for a, b in pairwise(above[above.index(record) :]))
        near = joined or record in above[-3:]
        return near, fits or record is above[-1], len(words) - units // 2, joined, -record.line

    named = any(len(record.cells) == pattern.width == record.filled for record in above)
    if not named and start < len(records) and pattern.is_numbered_header(records[start]):
        return records[start]
    if not above:
        _ask_if_one_column(records[:start], pattern, context)
        return None
    return max(above, key=merit)


def _numbered_channels(records: Sequence[Record], pattern: _Pattern) -> Record | None:
    """A line such as "time, 1, 2", between which and the rows there are only their units."""
    for record, units, row in zip(records, records[1:], records[2:30], strict=False):
        channels = record.cells[1 : record.reach]
        if (
            record.reach == units.reach == row.reach > 1
            and record.line + 1 == units.line
            and not record.cells[0].endswith((":", "：", "="))
            and all(len(cell) < 3 and cell.isdecimal() for cell in channels)
            and all(int(a) < int(b) for a, b in pairwise(channels))
            and (len(channels) > 1 or int(channels[0]) < 3)
            and shape_of(record.cells[0]) == "word"
            and 0 in pattern.typed
            and pattern.count(units) == (0, len(pattern.typed))
            and pattern.is_row(row)
        ):
            return record
    return None


def _opens_preamble(records: Sequence[Record], at: int, pattern: _Pattern) -> bool:
    if shape_of(records[at].cells[0]) != "word":
        return False
    labelled = takewhile(lambda r: shape_of(r.cells[0]) == "word", records[at : at + 20])
    unlabelled = 0 in pattern.typed or 0 not in pattern.used
    if unlabelled and any(pattern.count(r) == (0, len(pattern.typed)) for r in labelled):
        return True  # settings, one for each channel, above rows that start with no word
    if any(
        pattern.is_wide(r) and pattern.count(r) == (0, len(pattern.typed)) for r in records[:at]
    ):
        return False
    return any(
        after.filled >= pattern.filled
        and pattern.count(after) == (0, len(pattern.typed))
        and (after.line > before.line + 1 or after.filled > records[at].filled)
        for before, after in pairwise(records[at : at + 20])
    )


def _header_of_words(
    records: Sequence[Record], pattern: _Pattern, context: ReadContext
) -> Record | None:
    """In a table of words alone, the first line is a header unless its cells come again below."""
    first = next((record for record in records if not _is_title(record, pattern)), records[0])
    below = [record for record in records if record.line > first.line and record != first]
    known = {loosely(category) for variable in context.expected for category in variable.categories}
    again = sum(
        loosely(cell) in known or any(record.cells[at : at + 1] == [cell] for record in below)
        for at, cell in enumerate(first.cells[:_JUDGED_COLUMNS])
        if cell
    )
    return None if 2 * again >= min(first.filled, _JUDGED_COLUMNS) else first


def _ask_if_one_column(titles: Sequence[Record], pattern: _Pattern, context: ReadContext) -> None:
    """One name above rows such as 1,5 is a title over two columns, or one with decimal commas."""
    if context.options.separator or context.decided.get("separator") != "," or pattern.width != 2:
        return
    if titles and all(parse_number(",".join(record.cells)) for record in pattern.body):
        row = pattern.body[0]
        raise Question(
            tr(
                "Line {line} holds “{text}”, which could be one number or two.",
                line=row.line,
                text=",".join(row.cells),
            ),
            [
                Choice(label, context.options.changed(separator=separator), "separator", separator)
                for label, separator in ((tr("One number"), ";"), (tr("Two numbers"), ","))
            ],
        )
