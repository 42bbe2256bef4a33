"""The cells of a large file, split and converted by Arrow, which works without the GIL."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.data.source import Mark

_AT_ONCE = 50_000  # Python strings made in one hold of the GIL


class ParsedText(NamedTuple):
    columns: list[list[pa.Array]]  # in chunks
    lines: Indices  # on which each row starts, from 0, and at the end the number of lines


def split_block(text: str, separator: str, width: int) -> ParsedText | None:
    """None unless every row has `width` cells, and quotation marks stand where they should."""
    quoted = '"' in text
    if not separator.isascii() or (quoted and separator == " "):
        return None
    data = np.frombuffer(text.encode(), np.uint8)
    lines = _lines_of_rows(data, separator) if quoted else None
    if quoted and lines is None:
        return None
    names = list(map(str, range(width)))
    try:
        table = csv.read_csv(
            pa.py_buffer(_single_spaced(data) if separator == " " else data),
            csv.ReadOptions(column_names=names, block_size=max(len(data) // 4, 2**20)),
            csv.ParseOptions(
                delimiter=separator, newlines_in_values=quoted, ignore_empty_lines=False
            ),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    columns = [[chunk for chunk in column.chunks if len(chunk)] for column in table.columns]
    if quoted or not text.isascii() or any(space in text for space in " \t" if space != separator):
        columns = [list(map(_trimmed, chunks)) for chunks in columns]
    return ParsedText(columns, np.arange(table.num_rows + 1) if lines is None else lines)


def _lines_of_rows(data: Indices, separator: str) -> Indices | None:
    quotes, breaks = np.flatnonzero(data == ord('"')), np.flatnonzero(data == ord("\n"))
    beside = np.append(data[quotes[::2] - 1], data[quotes[1::2] + 1])
    if len(quotes) % 2 or not np.isin(beside, list(f'{separator}"\n'.encode())).all():
        return None
    return np.append(0, np.flatnonzero(np.searchsorted(quotes, breaks) % 2 == 0) + 1)


def _trimmed(chunk: pa.Array) -> pa.Array:
    data = _bytes_of(chunk)
    spaced = not data.isascii() or any(space in data for space in b" \t\n")
    return pc.utf8_trim_whitespace(chunk) if spaced else chunk


def _bytes_of(chunk: pa.Array) -> bytes:
    """All the cells' text in one piece, which is far quicker to search than cell by cell."""
    return bytes(chunk.buffers()[2] or b"")


def _single_spaced(data: Indices) -> Indices:
    data = np.where(data == 9, np.uint8(32), data)
    gap = (data == 32) | (data == 10)
    data = data[(data != 32) | np.append(False, ~gap[:-1])]
    return data[(data != 32) | np.append(data[1:] != 10, False)]


def text_array(texts: Sequence[str]) -> pa.Array:
    # From buffers, as pyarrow.array and pyarrow.scalar import pandas wherever it is installed.
    encoded = [text.encode() for text in texts]
    ends = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    data = pa.py_buffer(b"".join(encoded))
    return pa.StringArray.from_buffers(len(texts), pa.py_buffer(ends), data)


def _index_array(rows: Indices) -> pa.Array:
    return pa.Array.from_buffers(pa.int64(), len(rows), [None, pa.py_buffer(rows.astype(np.int64))])


def _flags(array: pa.Array) -> Flags:
    bits = np.frombuffer(array.buffers()[1], np.uint8)
    return np.unpackbits(bits, count=len(array), bitorder="little").view(bool)


class ArrowCells:
    def __init__(self, chunks: Sequence[pa.Array]) -> None:
        self._cells = pa.chunked_array(chunks, pa.string())

    def take(self, rows: Indices) -> "ArrowCells":
        """`rows` must ascend."""
        chunks = self._cells.chunks
        starts = np.cumsum([0, *map(len, chunks)])
        shares = np.split(rows, np.searchsorted(rows, starts[1:-1]))
        return ArrowCells(
            [
                chunk if len(share) == len(chunk) else chunk.take(_index_array(share - start))
                for chunk, share, start in zip(chunks, shares, starts, strict=False)
                if len(share)
            ]
        )

    def texts(self, rows: Indices) -> list[str]:
        return [self._cells[row].as_py() for row in rows.tolist()]

    def equal_to(self, text: str) -> Flags:
        return _flags(pc.equal(self._cells, text_array([text])[0]).combine_chunks())

    def any_match(self, pattern: str) -> bool:
        return bool(pc.any(pc.match_substring_regex(self._cells, pattern)).as_py())

    def distinct(self) -> tuple[list[str], Indices]:
        start = self._cells.slice(0, _AT_ONCE // 10)
        if len(start.unique()) == len(start):  # times or IDs: looking for repeats would not pay
            found, places = self._cells, np.arange(len(self._cells), dtype=np.int32)
        else:
            chunks = self._cells.dictionary_encode().chunks
            found = chunks[-1].dictionary
            places = np.concatenate([np.from_dlpack(chunk.indices) for chunk in chunks])
        texts: list[str] = []
        for first in range(0, len(found), _AT_ONCE):
            texts += found.slice(first, _AT_ONCE).to_pylist()
        return texts, places

    def plain_numbers(self, mark: Mark | None, missing: Collection[str]) -> Floats | None:
        values, at = np.empty(len(self._cells)), 0
        gaps: pa.Array | None = None  # the missing marks seen so far, as the file spells them
        # A wide table's chunks are so short that each costs more to start than to convert.
        for chunk in self._cells.chunks if len(values) > 5000 else [self._cells.combine_chunks()]:
            if mark != "." and b"." in (data := _bytes_of(chunk)):
                return None
            if mark == ",":
                pointed = pa.py_buffer(data.replace(b",", b"."))
                chunk = pa.StringArray.from_buffers(len(chunk), chunk.buffers()[1], pointed)
            numbers = _as_floats(chunk, gaps)
            if numbers is None:
                marked = pc.is_in(pc.ascii_lower(chunk), text_array(sorted(missing)))
                gaps = pa.concat_arrays([gaps or chunk[:0], chunk.filter(marked)]).unique()
                numbers = _as_floats(chunk, gaps) if len(gaps) else None
            if numbers is None:
                return None
            values[at : at + len(chunk)] = numbers
            at += len(chunk)
        return values


def _as_floats(chunk: pa.Array, gaps: pa.Array | None) -> Floats | None:
    if gaps is None:
        return _cast(chunk)
    known = pc.not_equal(chunk, gaps[0]) if len(gaps) == 1 else pc.invert(pc.is_in(chunk, gaps))
    numbers = _cast(
        pa.StringArray.from_buffers(len(chunk), *chunk.buffers()[1:], known.buffers()[1])
    )
    return None if numbers is None else np.where(_flags(known), numbers, np.nan)


def _cast(chunk: pa.Array) -> Floats | None:
    try:
        return np.frombuffer(chunk.cast(pa.float64()).buffers()[1], count=len(chunk))
    except pa.ArrowInvalid:
        return None
