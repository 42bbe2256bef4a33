"""Telling an earlier export from a file that the user has made or edited."""

import hashlib
import re
import zlib
from collections.abc import Callable
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from lmbp_gui.files.atomic import OutputKind

# As the zip file's comment, which a spreadsheet drops once the user has saved rows in the workbook.
WORKBOOK_MARK = b"Exported by LMBP Studio"
_SEAL = "Checksum, by which LMBP Studio sees edits: "

# Release 0.1.0 left no mark. A spreadsheet that saves the workbook rewrites the first two parts.
_OLD_WORKBOOK = {
    "docProps/core.xml": b"<dc:creator></dc:creator><cp:lastModifiedBy></cp:lastModifiedBy>",
    "xl/workbook.xml": b'<calcPr calcId="124519" fullCalcOnLoad="1"/>',
    "xl/worksheets/sheet2.xml": b"IF(IFERROR(SUMPRODUCT(--(ABS(",
    "xl/sharedStrings.xml": b"LMBP Studio",
}


def marked(start: bytes = b"", end: bytes = b"") -> Callable[[Path], bool]:
    return OutputKind.marked("", start, end).recognises


def sealed(program: str, comment: str) -> bytes:
    """With a last line that holds a checksum of the rest, in the braces of `comment`."""
    body = f"{program}\n".encode()
    return body + f"{comment.format(_SEAL + _checksum(body))}\n".encode()


def is_python(path: Path) -> bool:
    old_end = rb'\n    print\("The check rows give their expected outputs\."\)\n'
    return _is_program(path, b'"""', old_end)


def is_c(path: Path) -> bool:
    old_end = rb"\.tolerance\)\) return 0;\n        }\n    }\n    return 1;\n}\n"
    return _is_program(path, rb"/\* ", old_end)


def is_header(path: Path) -> bool:
    return _is_sealed(path, rb"/\* The header of a model exported by LMBP Studio")


def is_matlab(path: Path) -> bool:
    return _is_program(path, rb"function .*\n% ", rb"[0-9]\]\);\nend\n")


def is_workbook(path: Path) -> bool:
    if marked(end=WORKBOOK_MARK)(path):
        return True
    try:
        with ZipFile(path) as book:
            return all(mark in book.read(part) for part, mark in _OLD_WORKBOOK.items())
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error):
        return False


def _is_program(path: Path, opening: bytes, old_end: bytes) -> bool:
    # Release 0.1.0 wrote no checksum. Its first words differ from today's, so that a program whose
    # checksum was deleted does not pass for an old one.
    old = marked(opening + b"A model from LMBP Studio", old_end)(path)
    return old or _is_sealed(path, opening + b"A model exported by LMBP Studio")


def _is_sealed(path: Path, start: bytes) -> bool:
    if not marked(start)(path):
        return False
    content = path.read_bytes()
    last_line = content.rfind(b"\n", 0, -1) + 1
    seal = rf"\S+ {_SEAL}{_checksum(content[:last_line])}( \*/)?\n"
    return bool(re.fullmatch(seal.encode(), content[last_line:]))


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
