"""Rows that arrive one line at a time, read by the same cell rules as a file."""

import csv
import math
from collections.abc import Sequence

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.positions import input_places
from lmbp_gui.data.reading.dialect import choose_separator, split_lines
from lmbp_gui.data.reading.spelling import SIGNS, MissingMarks, parse_number, shape_of
from lmbp_gui.data.source import Mark, ReadOptions
from lmbp_gui.data.table import find_name, loosely, shortened


class LineParser:
    """The first line settles the separator. If it is a header, inputs are matched by name, and
    otherwise by position. A header that is refused leaves their order unknown, so every row is
    then refused until a good header comes."""

    def __init__(self, encoding: Encoding, options: ReadOptions | None = None) -> None:
        self._encoding, self._expected = encoding, encoding.inputs
        self._options = options = options or ReadOptions()
        options.check_without_file()
        self._missing = [
            MissingMarks(options.missing + v.missing_marks, v.categories) for v in self._expected
        ]
        self._separator = options.separator or ""
        self._mark: Mark | None = options.decimal
        self._places: Sequence[int] = ()  # none until a header or a row has been accepted
        self._width = 0
        self._refusal = ""
        self.line = 0

    def parse(self, text: str) -> list[float | str] | None:
        """A raw row in the model's order, with NaN or "" for a gap; None if the line is no row."""
        self.line += 1
        text = text.removeprefix("\ufeff")
        if not text.strip() or self.line < (self._options.header or 0):
            return None
        if not self._places and self._start(text):
            return None
        cells = self._cells(text, self._separator)
        if len(cells) < self._width or any(cells[self._width :]):
            raise UserError(
                tr(
                    "Line {line} has {count} cells, but {width} are expected.",
                    line=self.line,
                    count=len(cells),
                    width=self._width,
                )
            )
        cells = [cells[place] for place in self._places]
        return [self._value(at, cells) for at in range(len(cells))]

    def _start(self, text: str) -> bool:
        """Settle the separator and the inputs' places. Returns whether the line is a header."""
        lone = len(self._expected) == 1 and parse_number(text.strip())
        separator = self._separator or ("\t" if lone else choose_separator([text]))
        # A header is known by its words, even where its quotation marks are astray.
        unquoted = text.replace('"', "") if text.count('"') % 2 else text
        is_header = self._is_header(self._cells(unquoted, separator))
        if self._refusal and not is_header:
            raise UserError(tr("The header does not fit the model. {cause}", cause=self._refusal))
        try:
            cells = self._cells(text, separator)
            places = input_places(self._encoding, cells if is_header else range(len(cells)))
            names = cells if is_header else [f"column {at + 1}" for at in range(len(cells))]
            own = {find_name(names, key): marks for key, marks in self._options.missing_in.items()}
        except UserError as error:
            self._refusal = str(error) if is_header else ""
            raise
        self._missing = [
            MissingMarks(missing.marks + own.get(place, ()), variable.categories)
            for missing, place, variable in zip(self._missing, places, self._expected, strict=True)
        ]
        self._places, self._width, self._separator = places, len(cells), separator
        return is_header

    def _cells(self, text: str, separator: str) -> list[str]:
        try:
            return next(split_lines([text], separator, strict=True))
        except csv.Error:
            message = tr("Line {line} has a quotation mark out of place.", line=self.line)
            raise UserError(message) from None

    def _is_header(self, cells: list[str]) -> bool:
        if self._options.header is not None:
            return self._options.header > 0
        names = {loosely(variable.name) for variable in self._expected}
        found = names.intersection(map(loosely, cells))
        if found == names or any(shape_of(name) == "word" for name in found):
            return True
        # Other names than the model's. With one input there is no order to mistake.
        labels = {loosely(label) for variable in self._expected for label in variable.categories}
        marks = {word for missing in self._missing for word in missing.words}
        return len(cells) >= len(names) > 1 and all(
            shape_of(cell) == "word" and loosely(cell) not in labels and cell.lower() not in marks
            for cell in cells
        )

    def _value(self, at: int, cells: list[str]) -> float | str:
        variable, missing, text = self._expected[at], self._missing[at], cells[at]
        if variable.categories:
            return "" if missing.among_words(text) else text
        if text.lower() in missing.among_numbers:
            return math.nan
        number = parse_number(text)
        where = {"line": self.line, "name": variable.name, "text": shortened(text)}
        variable.check_unit(number.unit if number else "")
        if (
            not number
            or math.isinf(number.by_point)
            or not (variable.unit or SIGNS.fullmatch(number.unit or "%"))
        ):
            raise UserError(tr("Line {line}, column “{name}”: “{text}” is not a number.", **where))
        self._mark = self._mark or number.mark
        if number.ambiguous and not self._mark:
            self._mark = next((n.mark for n in map(parse_number, cells) if n and n.mark), None)
            if not self._mark and ("," in text or self._separator == ";"):
                raise UserError(
                    tr(
                        "Line {line}, column “{name}”: “{text}” can be read in two ways. "
                        "Name the decimal mark with “{option}”.",
                        option=argument("decimal"),
                        **where,
                    )
                )
        value = number.value(self._mark)
        return math.nan if value in missing.values else value
