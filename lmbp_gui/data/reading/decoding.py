"""A text file as blocks of whole lines."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.table import shortened

BLOCK = 2**20
_SAMPLE = 2**16
_WESTERN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_OTHER_PAGES = ("cp1250", "cp1251", "cp1253", "cp1254", "cp932", "cp949", "gb18030", "big5hkscs")
# As in °C, µm, m³ and €. They say nothing of the language, and chardet makes letters of them.
_SIGNS = re.compile(rb"[\xb0\xb5\xb1\xb7\x80]|[\xb2\xb3](?![a-z])|\xa3(?![A-Za-z])")
ENCODING_TITLES = {
    "utf-8": "UTF-8",
    "utf-8-sig": phrase("UTF-8 with a mark"),
    "ascii": "ASCII",
    "utf-16": "UTF-16",
    "cp1252": phrase("Western (1252)"),
    "gb18030": phrase("Chinese (GBK)"),
    "big5hkscs": phrase("Chinese (Big5)"),
    "cp932": phrase("Japanese (Shift JIS)"),
    "cp949": phrase("Korean (949)"),
    "cp1250": phrase("Central European (1250)"),
    "cp1251": phrase("Cyrillic (1251)"),
    "cp1253": phrase("Greek (1253)"),
    "cp1254": phrase("Turkish (1254)"),
    "mac_roman": "Mac Roman",
}


def detect_encoding(path: Path) -> str:
    import chardet

    with path.open("rb") as file:
        blocks = iter(lambda: file.read(_SAMPLE) + file.readline(_SAMPLE), b"")
        first = next(blocks, b"")
        # Numbers say nothing of the encoding, and the first letter that does may come late.
        sample = next((block for block in chain([first], blocks) if not block.isascii()), first)
    if not sample.isascii() and b"\0" not in sample:
        sample = b"".join(line for line in sample.splitlines(True) if not line.isascii())
    pages = _WESTERN if _SIGNS.sub(b"", sample).isascii() else _WESTERN + _OTHER_PAGES
    found = chardet.detect(sample, include_encodings=pages, compat_names=False)["encoding"]
    if found is None:
        raise not_a_table()
    return found


def blocks_of(path: Path, encoding: str) -> Iterator[tuple[str, int]]:
    """Each block, with "\\n" for every kind of line end, and the bytes read so far."""
    with path.open("rb") as raw, io.TextIOWrapper(raw, encoding) as file:
        while block := file.read(BLOCK) + file.readline(64 * BLOCK):
            yield block, raw.tell()


def note_on_encoding(encoding: str, texts: Iterable[str]) -> str:
    """Shows the first of `texts` that depend on it, for the user to judge."""
    shown = ", ".join(islice((text for text in texts if not text.isascii()), 4))
    title = tr(ENCODING_TITLES.get(encoding, encoding))
    if not shown:
        return tr("The encoding is taken to be {encoding}.", encoding=title)
    return tr(
        "The encoding is taken to be {encoding}, which gives “{text}”. "
        "If that looks wrong, change “{option}”.",
        encoding=title,
        text=shortened(shown, 80),
        option=argument("encoding"),
    )


def not_a_table() -> UserError:
    return UserError(
        tr(
            "This is not a table. Tables are CSV, text, .arff or .mat files, "
            "or .xlsx, .xls or .ods workbooks."
        )
    )
