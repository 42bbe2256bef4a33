"""Splitting lines into cells, and choosing the separator that does it best."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence

from lmbp_gui.data.reading.records import Record, usual_width
from lmbp_gui.data.reading.spelling import parse_number, shape_of

SEPARATORS = ("\t", ";", ",", "|", "，", " ")  # the first wins a tie; " " is any run of spaces
_LEFT_OVER = re.compile(r'[\t;|"]|[,，](?! )|\d +[-+]?[\d.]')
_JUDGED_CELLS = 12


def split_lines(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
        yield [*map(str.strip, cells)]


def choose_separator(lines: Sequence[str]) -> str:
    """The separator that gives rows of one width whose cells make sense.

    csv.Sniffer is misled by titles and remarks, and both it and clevercsv by aligned columns.
    """
    lines = [line for line in lines if line.strip()]
    if not any(separator in line for line in lines for separator in SEPARATORS if separator != ","):
        return ","
    if len(lines) > 1 and re.fullmatch(r"\w+\s*", lines[0]) and all(map(_is_quantity, lines[1:])):
        return ";"  # one column, under its name, and a comma in it is a decimal mark
    present = [s for s in SEPARATORS if s == "," or any(s in line for line in lines)]
    return max(present, key=lambda separator: _merit(lines, separator))


def _is_quantity(line: str) -> bool:
    return " " in line.strip() and bool((number := parse_number(line.strip())) and number.unit)


def _merit(lines: Sequence[str], separator: str) -> float:
    try:
        records = [Record(0, cells) for cells in split_lines(lines, separator)]
    except csv.Error:
        return 0
    records = [record for record in records if record.filled and not record.is_comment] or records
    if not records:
        return 0
    width = usual_width(records)
    even = [record for record in records if len(record.cells) == width]
    cells = [cell for record in even[-20:] for cell in record.cells[:_JUDGED_CELLS]]
    sensible = sum(shape_of(cell) != "word" or not _LEFT_OVER.search(cell) for cell in cells)
    merit = len(even) / len(records) * (0.2 + sensible / max(len(cells), 1))
    return merit * (0.3 if width < 2 else 0.8 if separator == " " else 1)
