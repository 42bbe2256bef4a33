"""What the steps of one reading share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.variable import Variable

Positions = Callable[[int], Sequence[int]]  # from a row's width to each expected input's place
SPLITTING = 0.6  # the share of the progress that goes to finding the cells


@dataclass
class ReadContext:
    options: ReadOptions
    expected: Sequence[Variable] = ()  # a model's inputs, when the file is read to predict
    progress: Progress = no_progress
    positions: Positions | None = None
    sheets: tuple[str, ...] = ()
    variables: dict[str, str] = field(default_factory=dict)  # a .mat file's, with their shapes
    taken: tuple[str, ...] = ()  # those of the variables asked for that a .mat file gave
    shared: bool = False  # the options are for two files, side by side
    search: bool = False  # look for several tables even if the file's start shows only one
    targets: tuple[str, ...] = ()  # the columns that the file marks as such
    gap_words: list[str] = field(default_factory=list)  # taken for missing, but perhaps labels
    hints: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    decided: dict[str, Any] = field(default_factory=dict)  # by the names of ReadOptions' fields

    def with_hint(self, note: str, hint: str) -> str:
        """The hint names an option. The window has a control for it, and leaves the hint out."""
        self.hints.append(hint := f" {hint}")
        return note + hint

    def places(self, width: int) -> Sequence[int] | None:
        """Where the expected inputs stand in rows that have no header, if that width is known."""
        if not self.positions:
            return range(width) if width == len(self.expected) else None
        try:
            return self.positions(width)
        except UserError:
            return None
