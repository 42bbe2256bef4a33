"""CSV that a spreadsheet may open: users' text stays text, and numbers keep every digit."""

import re
from collections.abc import Iterable
from typing import BinaryIO

_FORMULA_START = tuple("=+-@\t\r")
_HARMLESS = re.compile(r"[-+]+|[-+](?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
# In some countries a spreadsheet splits lines at semicolons or tabs.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


def csv_cell(value: object) -> str:
    """Text that would be run as a formula gets an apostrophe in front. None is an empty cell."""
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if value.startswith(_FORMULA_START) and not _HARMLESS.fullmatch(value):
        value = "'" + value
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value


def csv_line(cells: Iterable[object]) -> str:
    return ",".join(map(csv_cell, cells)) + "\n"


def csv_text(lines: Iterable[Iterable[object]]) -> str:
    return "".join(map(csv_line, lines))


def csv_encoding(text: str) -> str:
    """Excel reads UTF-8 only after a byte-order mark. ASCII needs none, so programs meet none."""
    return "utf-8" if text.isascii() else "utf-8-sig"


def write_csv(file: BinaryIO, lines: Iterable[Iterable[object]]) -> None:
    text = csv_text(lines)
    file.write(text.encode(csv_encoding(text)))
