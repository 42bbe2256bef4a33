"""What must be known of a zipped workbook before calamine loads it: its size, and ODS merges."""

import posixpath
import re
import zipfile
from collections import defaultdict
from xml.etree import ElementTree
from xml.parsers import expat

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits

Merge = tuple[tuple[int, int], tuple[int, int]]  # first and last (row, column), from 0

_MOST_PACKING = 400  # real workbooks unpack to 5 to 100 times their size
_DIMENSION = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d+)"')
_FILLED_CELL = re.compile(rb'[<:]c r="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>')
_FORMULA = re.compile(rb'<c r="([A-Z]{1,3})\d+"([^<>]*)><f[^<]*(?:</f>)?(?:<v>([^<]*))?')


def check_unpacked_size(archive: zipfile.ZipFile) -> None:
    size = sum(part.file_size for part in archive.infolist())
    packed = sum(part.compress_size for part in archive.infolist())
    limits.check_bytes(size)
    if size > max(_MOST_PACKING * packed, 2**25):
        raise UserError(
            tr(
                "The file unpacks to {times:,} times its size, which no real workbook does.",
                times=size // max(packed, 1),
            )
        )


def check_xlsx_sheet(archive: zipfile.ZipFile, name: str) -> None:
    """Refuse a sheet whose filled cells lie too far apart, as calamine stores all between them."""
    for member in _members(archive, name):
        with archive.open(member) as part:
            block = part.read(2**20)
            stated = _DIMENSION.search(block)
            if stated and _column(stated[1]) * int(stated[2]) <= limits.MOST_SHEET_CELLS:
                return
            rows = columns = 0
            while block:
                if cells := _FILLED_CELL.findall(block):
                    rows = max(rows, int(cells[-1][1]))
                    columns = max(columns, *map(_column, {letters for letters, _ in cells}))
                    limits.check_sheet(rows, columns)
                block = (more := part.read(2**20)) and block[-200:] + more


def uncalculated_columns(archive: zipfile.ZipFile, name: str) -> set[int]:
    """The columns, from 1, whose formulas near the sheet's top were never worked out."""
    if "xl/workbook.xml" not in archive.namelist():
        return set()
    pending = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
    columns: set[int] = set()
    for member in _members(archive, name):
        with archive.open(member) as part:
            for letters, kind, value in _FORMULA.findall(part.read(2**20)):
                if (pending and value == b"0") or not (value or b't="str"' in kind):
                    columns.add(_column(letters))
    return columns


def _members(archive: zipfile.ZipFile, name: str) -> list[str]:
    """Where in the archive a sheet is."""
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    keys = {key for sheet in sheets if sheet.get("name") == name for key in sheet.attrib.values()}
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = (link.get("Target", "") for link in links if link.get("Id") in keys)
    return [posixpath.join("xl", target).lstrip("/") for target in targets]


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


class OdsScan:
    """Each sheet's merged cells, which calamine does not give. Refuses too large a sheet."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.merges: dict[str, list[Merge]] = defaultdict(list)
        self._sheet = ""
        self._row = self._next_row = self._column = self._width = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        with archive.open("content.xml") as content:
            parser.ParseFile(content)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            start = self._column
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes:
                self._width = max(self._width, self._column)
                limits.check_sheet(self._next_row, self._width)
            if rows := attributes.get("table:number-rows-spanned"):
                columns = int(attributes.get("table:number-columns-spanned", 1))
                last = (self._row + int(rows) - 1, start + columns - 1)
                self.merges[self._sheet].append(((self._row, start), last))
        elif tag == "table:table-row":
            self._row, self._column = self._next_row, 0
            self._next_row += int(attributes.get("table:number-rows-repeated", 1))
        elif tag == "table:table":
            self._sheet, self._next_row, self._width = attributes.get("table:name", ""), 0, 0
