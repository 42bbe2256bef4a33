"""Headings of more than one line, such as "Inlet" above "Temp" and "Flow"."""

import re
from collections.abc import Sequence

from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.reading.records import Record
from lmbp_gui.data.table import loosely

UNIT = re.compile(
    r"[(\[（].*[)\]）]|.*[%°℃/²³µ$€£¥].*|[kmMG]?(?:[gmsKVAWNJlL]|Pa|Hz)|h|min|bar|ppm|rpm"
)
_MOST_LINES = 3


def names_every_column(names: Sequence[str], used: Sequence[int]) -> bool:
    found = {names[at] for at in used if at < len(names)} - {""}
    return len(found) == len(used)


def is_mostly_units(record: Record) -> bool:
    return 2 * sum(bool(UNIT.fullmatch(cell)) for cell in record.cells) > record.filled


def stacked_heading(
    header: Record, worded: Sequence[Record], used: Sequence[int], context: ReadContext
) -> tuple[list[str], list[Record]]:
    """The names, and the lines that they come from.

    Lines around the header are joined where none of them names all the `used` columns, and
    together they do. `worded` are the neighbouring lines that hold no values, in order.
    """
    if header not in worded:
        return header.cells, [header]
    at, wanted = worded.index(header), {loosely(variable.name) for variable in context.expected}

    def known(names: Sequence[str]) -> int:
        return len(wanted.intersection(map(loosely, names)))

    for count in range(2, _MOST_LINES + 1):
        for start in range(max(at - count + 1, 0), min(at, len(worded) - count) + 1):
            stack = list(worded[start : start + count])
            if any(names_every_column(r.cells, used) or is_mostly_units(r) for r in stack):
                continue
            names = _joined(stack)
            # A model may know the columns by one of the lines alone.
            suits = not wanted or known(names) > known(header.cells)
            if stack[0].filled > 1 and names_every_column(names, used) and suits:
                return names, stack
    return header.cells, [header]


def _joined(stack: Sequence[Record]) -> list[str]:
    """A name holds for the empty cells to its right, as long as they have names below them."""
    width = max(len(record.cells) for record in stack)
    lines = [record.cells + [""] * (width - len(record.cells)) for record in stack]
    names, before = [], [""] * len(lines)
    for parts in map(list, zip(*lines, strict=True)):
        first = next((at for at, part in enumerate(parts) if part), 0)
        before = before[:first] + parts[first:]
        names.append(" ".join(dict.fromkeys(filter(None, before))))
    return names
