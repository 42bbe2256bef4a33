"""Weights, scaling and column names as one long table: a line for each cell of each array."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from lmbp_gui.files.csv_text import csv_text
from lmbp_gui.storage.export.arrays import named_arrays
from lmbp_gui.storage.export.spec import ModelSpec


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    # Programs read it, and would take a byte-order mark for part of the first name.
    file.write(csv_text(_lines(spec)).encode())


def _lines(spec: ModelSpec) -> Iterator[tuple[object, ...]]:
    yield "array", "row", "column", "number", "text"
    for name, array in named_arrays(spec).items():
        for row, cells in enumerate((array if array.ndim == 2 else array[:, None]).tolist()):
            for column, cell in enumerate(cells):
                number, text = ("", cell) if isinstance(cell, str) else (cell, "")
                yield name, row, column if array.ndim == 2 else "", number, text
