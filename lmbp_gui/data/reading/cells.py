"""One column's text, before it has a kind."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Protocol, Self

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.data.reading.spelling import Exact
from lmbp_gui.data.source import Kind, Mark
from lmbp_gui.data.table import number_label


class Cells(Protocol):
    """Texts come without outer spaces."""

    def take(self, rows: Indices) -> Self: ...

    def texts(self, rows: Indices) -> list[str]: ...

    def equal_to(self, text: str) -> Flags: ...

    def any_match(self, pattern: str) -> bool: ...

    def distinct(self) -> tuple[list[str], Indices]:
        """The texts in order of appearance, and each cell's place among them. Each text comes
        once, unless nearly all of them differ."""

    def plain_numbers(self, mark: Mark | None, missing: Collection[str]) -> Floats | None:
        """A short cut for a column of bare numbers and `missing` marks; None for any other."""


@dataclass
class CellRows:
    """The rows below the header."""

    names: list[str] | None
    columns: list[Cells]
    lines: Indices
    made_up: bool = False  # the names, so that a model finds its inputs by position
    kinds: dict[str, Kind] = field(default_factory=dict)  # that the file declares
    unused: dict[str, str] = field(default_factory=dict)  # why the file's form makes one no input
    unread: frozenset[str] = frozenset()  # those of them that hold values which cannot be had


class ListedCells:
    def __init__(self, cells: Sequence[str]) -> None:
        self._cells = cells

    def take(self, rows: Indices) -> "ListedCells":
        return ListedCells(self.texts(rows))

    def texts(self, rows: Indices) -> list[str]:
        return [self._cells[row] for row in rows.tolist()]

    def equal_to(self, text: str) -> Flags:
        return np.array([cell == text for cell in self._cells], dtype=bool)

    def any_match(self, pattern: str) -> bool:
        return any(map(re.compile(pattern).search, self._cells))

    def distinct(self) -> tuple[list[str], Indices]:
        places: dict[str, int] = {}
        codes = [places.setdefault(cell, len(places)) for cell in self._cells]
        return list(places), np.array(codes, dtype=np.int32)

    def plain_numbers(self, mark: Mark | None, missing: Collection[str]) -> Floats | None:
        if not re.fullmatch(rf"[-+0-9eE{mark or ''}]*", "".join(self._cells)):
            return None
        cells = [cell.replace(",", ".") for cell in self._cells] if mark == "," else self._cells
        try:
            return np.array([float(cell or "nan") for cell in cells])
        except ValueError:
            return None


class NumberCells:
    """From a file that stores numbers as numbers."""

    def __init__(self, values: Floats) -> None:
        self._values = values

    def take(self, rows: Indices) -> "NumberCells":
        return NumberCells(self._values[rows])

    def texts(self, rows: Indices) -> list[str]:
        return list(map(cell_text, self._values[rows].tolist()))

    def equal_to(self, text: str) -> Flags:
        return self._listed().equal_to(text)

    def any_match(self, pattern: str) -> bool:
        return self._listed().any_match(pattern)

    def distinct(self) -> tuple[list[str], Indices]:
        return self._listed().distinct()

    def plain_numbers(self, mark: Mark | None, missing: Collection[str]) -> Floats:
        return self._values.copy()

    def _listed(self) -> ListedCells:
        return ListedCells(self.texts(np.arange(len(self._values))))


def cell_text(cell: object) -> str:
    if isinstance(cell, float):
        return "" if np.isnan(cell) else Exact(number_label(cell))
    return "" if cell is None else str(cell).strip()
