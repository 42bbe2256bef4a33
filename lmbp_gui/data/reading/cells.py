"""One column's text, before it has a kind."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.data.source import Mark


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
