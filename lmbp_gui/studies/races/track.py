"""What one racer did from one seed. One thread may write it while another reads."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import phrase
from lmbp_gui.training.estimate import time_text
from lmbp_gui.training.rules import Stop

Axis = Literal["seconds", "epochs", "passes"]
AXIS_TITLES: dict[Axis, str] = {
    "seconds": phrase("Computing time"),
    "epochs": phrase("Epochs"),
    "passes": phrase("Passes over the data"),
}


def effort_text(amount: float, axis: Axis) -> str:
    return time_text(amount) if axis == "seconds" else f"{amount:,.0f}"


class Mark(NamedTuple):
    seconds: float
    epochs: int
    passes: float
    mse: float
    weights: Floats | None


class Finish(NamedTuple):
    stop: Stop
    weights: Floats
    errors: dict[str, float]  # of those weights, by part
    epoch: int = 0  # that they are from


@dataclass
class Track:
    """Marks are evenly spread on a log axis, so a long run takes little more room than a short."""

    marks: list[Mark] = field(default_factory=list)
    finish: Finish | None = None

    @property
    def code(self) -> str:
        return self.finish.stop.code if self.finish else "running"

    @property
    def mse(self) -> float:
        return self.finish.errors["train"] if self.finish else self.marks[-1].mse

    @property
    def weights(self) -> Floats:
        if self.finish:
            return self.finish.weights
        return next(mark.weights for mark in self.marks[::-1] if mark.weights is not None)

    def until(self, seconds: float) -> "Track":
        """The track as it stood after this much of the racer's own computing."""
        finish, marks = self.finish, self.marks.copy()
        count = bisect_right(marks, seconds, key=lambda mark: mark.seconds)
        return Track(marks[:count], finish if count == len(marks) else None)
