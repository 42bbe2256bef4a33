"""A table as the reader understood it: named, typed columns and notes on what was decided."""

import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lmbp_gui.core.arrays import Flags, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.sample import Sample
from lmbp_gui.data.shaping import Shaping
from lmbp_gui.data.source import Kind, ReadOptions, Source, TableFile


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers are float64 with NaN for missing. Other kinds are int32 places in `labels` or -1."""

    name: str
    kind: Kind
    values: NDArray[Any]
    labels: tuple[str, ...] = ()
    unused_because: str = ""  # why it is not an input by default: an ID, a date, free text
    missing_marks: tuple[str, ...] = ()  # what the user declared to stand for a missing value
    unit: str = ""  # as written beside its numbers, such as kg
    unread: bool = False  # it holds measurements, but they could not be read
    declared: bool = False  # the user gave its kind, so it is not taken for a subject's ID
    heading: str = ""  # its name in the file, if it has been renamed
    formula: str = ""  # of raw columns, if it is worked out from them
    scale: str = ""  # on which a network sees it; `values` stay raw

    @classmethod
    def of(cls, name: str, cells: ArrayLike) -> "Column":
        """A column from clean values: numbers, or words."""
        array = np.asarray(cells)
        if array.dtype.kind in "biuf":
            return cls(name, "number", array.astype(float))
        labels, codes = np.unique(array.astype(str), return_inverse=True)
        return cls(name, "category", codes.astype(np.int32), tuple(labels.tolist()))

    @property
    def missing(self) -> Flags:
        return np.isnan(self.values) if self.kind == "number" else self.values < 0

    @cached_property
    def _least(self) -> float:
        """NaN or -1 where there is a gap."""
        return float(self.values.min()) if len(self.values) else np.nan

    @property
    def has_gaps(self) -> bool:
        return math.isnan(self._least) or (self.kind != "number" and self._least < 0)

    @cached_property
    def ends(self) -> tuple[float, float]:
        """The least and the greatest value, or NaN if there is none."""
        values = self.known()
        if not len(values):
            return np.nan, np.nan
        return float(values.min()) if self.has_gaps else self._least, float(values.max())

    def known(self, rows: Indices | slice = slice(None)) -> NDArray[Any]:
        """The values of these rows, without the gaps."""
        values = self.values[rows]
        if not self.has_gaps:
            return values
        return values[~np.isnan(values) if self.kind == "number" else values >= 0]

    @property
    def raw_name(self) -> str:
        """Its name in the file, and in the raw table."""
        return self.heading or self.name

    def check_numbers(self) -> None:
        if self.kind != "number":
            raise UserError(tr("“{name}” should hold numbers, but holds words.", name=self.name))

    def cell(self, row: int) -> str:
        """One value as text, empty where it is missing."""
        value = self.values[row]
        if self.kind == "number":
            return "" if np.isnan(value) else number_label(value)
        return self.labels[value] if value >= 0 else ""

    def take(self, rows: Indices) -> "Column":
        taken = object.__new__(Column)  # `replace` is slow for a table of thousands of columns
        vars(taken).update(zip(_FIELDS, _fields_of(self), strict=True), values=self.values[rows])
        return taken

    def without(self, gaps: Flags) -> "Column":
        """The same column with these cells missing."""
        gap = np.nan if self.kind == "number" else -1
        return replace(self, values=np.where(gaps, gap, self.values))

    def as_category(self) -> "Column":
        """The same column with each distinct number as a class."""
        if self.kind != "number":
            return self
        numbers = np.unique(self.values[~self.missing])
        codes = np.where(self.missing, -1, np.searchsorted(numbers, self.values)).astype(np.int32)
        return replace(
            self, kind="category", values=codes, labels=tuple(map(number_label, numbers))
        )


_FIELDS = [each.name for each in fields(Column)]
_fields_of = attrgetter(*_FIELDS)


@dataclass(frozen=True, eq=False)
class Table:
    """Named, typed columns. `notes` says what the reader decided."""

    columns: tuple[Column, ...]
    name: str = ""
    notes: tuple[str, ...] = ()  # what the reader decided, in plain sentences
    lines: Indices | None = None  # each row's line in the file, from 1
    has_header: bool = True  # without one the names are made up, and inputs match by position
    generated: bool = False
    source: Source | None = None  # set by the reader
    stored_file: TableFile | None = None  # in its place, in a table from a project
    test_rows: Flags | None = None  # those that come from a second file, to be tested on
    test_name: str = ""
    marked_targets: tuple[str, ...] = ()  # the columns that the file itself calls its targets
    sample: Sample | None = None  # of a generated example
    added: int = 0  # how many of its own rows, the last ones, were added to the file's
    shaping: Shaping = field(default_factory=Shaping)  # what has been applied to it
    excluded: Flags | None = None  # the rows that its shaping leaves out

    @classmethod
    def of(
        cls, columns: Mapping[str, ArrayLike], name: str = "", generated: bool = False
    ) -> "Table":
        """From clean columns of numbers or of words."""
        made = tuple(Column.of(title, cells) for title, cells in columns.items())
        return cls(made, name, generated=generated)

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def path(self) -> Path | None:
        """The file that it was read from."""
        return self.source.path if self.source else None

    @property
    def file(self) -> TableFile | None:
        if self.source and self.path:
            return TableFile.of(self.path, self.source.asked)
        return self.stored_file

    def options_for(self, newer: Path) -> ReadOptions:
        """How to read a newer version of it."""
        if self.source and newer == self.path:
            return self.source.asked
        return self.file.options_for(newer) if self.file else ReadOptions()

    @property
    def raw(self) -> "Table":
        """As it was before any shaping. Two tables with one `raw` are the same table."""
        return self._unshaped if self.shaping else self

    @cached_property
    def _unshaped(self) -> "Table":
        """For a changed copy of a shaped table, which knows no other."""
        own = (column for column in self.columns if not column.formula)
        columns = tuple(replace(c, name=c.raw_name, heading="", scale="") for c in own)
        return replace(self, columns=columns, shaping=Shaping(), excluded=None)

    def made_from(self, raw: "Table") -> "Table":
        vars(self)["_unshaped"] = raw
        return self

    @property
    def own_rows(self) -> Indices:
        """All but those of a test file."""
        return np.arange(self.rows) if self.test_rows is None else np.flatnonzero(~self.test_rows)

    def line(self, row: int) -> int:
        return row + 1 if self.lines is None else int(self.lines[row])

    def lines_of(self, rows: Indices) -> Indices:
        return rows + 1 if self.lines is None else self.lines[rows]

    def column(self, key: str | int) -> Column:
        """By name, whatever its case and outer spaces, or else by position from 1."""
        return self._by_name.get(key) or self.columns[find_name(self.names, key)]

    @cached_property
    def _by_name(self) -> dict[str | int, Column]:
        return {column.name: column for column in self.columns}

    def text_rows(self) -> Iterator[Sequence[str]]:
        """The names, and then each row's cells."""
        yield self.names
        yield from ([column.cell(row) for column in self.columns] for row in range(self.rows))

    def take(self, rows: Indices) -> "Table":
        columns = tuple(column.take(rows) for column in self.columns)
        lines = self.lines_of(rows)
        tested = None if self.test_rows is None else self.test_rows[rows]
        excluded = None if self.excluded is None else self.excluded[rows]
        return replace(self, columns=columns, lines=lines, test_rows=tested, excluded=excluded)


def number_label(value: float) -> str:
    """The shortest text that reads back as the same number."""
    return repr(float(value)).removesuffix(".0")


def shortened(text: str, most: int = 40) -> str:
    """A user's text at a length that fits in a message."""
    text = " ".join(text[: 4 * most].split())
    return text if len(text) <= most else text[: most - 1] + "…"


def names_text(names: Sequence[str]) -> str:
    shown = ", ".join(f"“{shortened(name)}”" for name in names[:3])
    more = len(names) - 3
    return tr("{names} and {count:,} more", names=shown, count=more) if more > 0 else shown


def lines_text(lines: Sequence[int] | Indices, most: int = 5) -> str:
    shown = ", ".join(map(str, lines[:most]))
    if len(lines) > most:
        return tr("lines {lines} and {count:,} more", lines=shown, count=len(lines) - most)
    return tr("line {line}", line=shown) if len(lines) == 1 else tr("lines {lines}", lines=shown)


def loosely(name: str) -> str:
    """A name as it is compared: without regard to case, spacing or the width of its letters."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("_", " ").split()).casefold()


def find_name(names: Sequence[str], key: str | int) -> int:
    if isinstance(key, str):
        if key in names:
            return names.index(key)
        alike = [at for at, name in enumerate(names) if loosely(name) == loosely(key)]
        if len(alike) == 1:
            return alike[0]
    if str(key).strip().isdecimal() and 1 <= int(key) <= len(names):
        return int(key) - 1
    shown = ", ".join(names[:40]) + (", …" if len(names) > 40 else "")
    raise UserError(
        tr("There is no column “{key}”. The columns are: {names}.", key=key, names=shown)
    )
