"""One column's text, with all that is known of it before it has a kind."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.data.reading.cells import Cells
from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.reading.spelling import MissingMarks, parse_number
from lmbp_gui.data.source import Kind, Mark

_SAMPLE = 60


@dataclass
class ColumnText:
    name: str
    cells: Cells
    lines: Indices
    missing: MissingMarks
    kind: Kind | None  # when the user or a model says so
    context: ReadContext
    spare: bool = False  # a model does not need it, so it is at most copied beside the predictions

    @cached_property
    def mark(self) -> Mark | None:
        """The decimal mark that the column's own numbers prove."""
        if self.kind not in (None, "number"):
            return None
        rows = np.arange(0, len(self.lines), len(self.lines) // _SAMPLE + 1)
        sample = (text for part in (rows[:3], rows[3:]) for text in self.cells.texts(part))
        numbers = (parse_number(text) for text in sample if "." in text or "," in text)
        return next((number.mark for number in numbers if number and number.mark), None)

    @cached_property
    def distinct(self) -> tuple[list[str], Indices]:
        return self.cells.distinct()

    @cached_property
    def counts(self) -> Indices:
        return np.bincount(self.distinct[1])

    def line_of(self, place: int) -> int:
        return int(self.lines[np.argmax(self.distinct[1] == place)])

    @property
    def usual_mark(self) -> Mark | None:
        """Files with semicolons come from places where 1.234 may be over a thousand."""
        return None if self.context.decided.get("separator") == ";" else "."
