"""A table within a lesson file, as lines of CSV that a teacher can read and change."""

import csv
import io
import math
from dataclasses import replace

import numpy as np
from pydantic import Field, NonNegativeInt

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.shaping import Line
from lmbp_gui.data.source import Kind
from lmbp_gui.data.table import Column, Table, shortened


class Heading(Settings):
    name: str
    kind: Kind = "number"
    labels: tuple[str, ...] = Field((), fail_fast=True)  # a category's, in their order
    unused_because: str = ""
    unit: str = ""
    declared: bool = False
    missing_marks: tuple[str, ...] = Field((), fail_fast=True)

    @classmethod
    def of(cls, column: Column) -> "Heading":
        heading = cls.model_validate(column, from_attributes=True)
        unsaid = set() if column.kind == "category" else {"labels"}
        return cls.checked(**heading.model_dump(exclude=unsaid, exclude_defaults=True))

    def column(self, cells: tuple[str, ...]) -> Column:
        if self.kind == "number":
            return Column(values=np.array([self._number(cell) for cell in cells]), **dict(self))
        labels = tuple(dict.fromkeys(filter(None, self.labels + cells)))
        places = {label: at for at, label in enumerate(labels)}
        codes = np.array([places.get(cell, -1) for cell in cells], np.int32)
        return Column(values=codes, **dict(self.changed(labels=labels)))

    def _number(self, cell: str) -> float:
        try:
            if math.isinf(number := float(cell.strip() or "nan")):
                raise ValueError
        except ValueError:
            name, cell = shortened(self.name), shortened(cell)
            raise UserError(
                tr("“{cell}” in the column “{name}” is not a number.", cell=cell, name=name)
            ) from None
        return number


class Rows(Settings):
    """With `columns` the lines are taken exactly as they stand; without, as pasted cells are."""

    name: str = ""
    generated: bool = False
    csv: str
    columns: tuple[Heading, ...] = Field((), fail_fast=True)
    # The first and last of each stretch of the file's lines, by which corrections know their rows.
    lines: tuple[tuple[Line, Line], ...] = Field((), fail_fast=True)
    test_rows: NonNegativeInt = 0  # how many, the last ones, come from a test file

    @classmethod
    def of(cls, table: Table) -> "Rows":
        columns, text = tuple(map(Heading.of, table.columns)), io.StringIO()
        # Only with its usual line ends does the writer quote a cell that holds a carriage return.
        csv.writer(text).writerows(table.text_rows())
        stretches = []
        if table.lines is not None:
            stretches = np.split(table.lines, np.flatnonzero(np.diff(table.lines) != 1) + 1)
        return cls.checked(
            name=table.name,
            generated=table.generated,
            csv=text.getvalue(),
            columns=columns,
            lines=[(int(each[0]), int(each[-1])) for each in stretches],
            test_rows=table.rows - len(table.own_rows),
        )

    def table(self) -> Table:
        table = Table(self._columns(), self.name or tr("Lesson table"), generated=self.generated)
        # Rows that a teacher has typed into the file since make these numbers meaningless.
        if sum(abs(last - first) + 1 for first, last in self.lines) == table.rows:
            lines = [np.arange(min(stretch), max(stretch) + 1) for stretch in self.lines]
            table = replace(table, lines=np.concatenate(lines))
        if self.test_rows:
            tested = np.arange(table.rows) >= table.rows - self.test_rows
            table = replace(table, test_rows=tested, test_name=tr("the second table"))
        return table

    def _columns(self) -> tuple[Column, ...]:
        if not self.columns:
            from lmbp_gui.data.reading import ReadOptions, read_pasted

            return read_pasted(self.csv, ReadOptions()).columns
        lines = list(filter(None, csv.reader(io.StringIO(self.csv, newline=""))))
        names = [heading.name for heading in self.columns]
        if len(lines) < 2 or lines[0] != names or len(set(names)) < len(names):
            raise UserError(tr("The table needs the names of its columns, and then its rows."))
        for at, cells in enumerate(lines):
            if len(cells) != len(names):
                raise UserError(tr("Row {row} of the table has too few or too many cells.", row=at))
        by_column = zip(self.columns, zip(*lines[1:], strict=True), strict=True)
        return tuple(heading.column(cells) for heading, cells in by_column)
