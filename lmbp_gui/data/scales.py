"""The scales on which a network can see a column: log, square root and logit."""

import math
from typing import Literal, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import phrase
from lmbp_gui.data.formulas.tree import Tree, call, evaluate, substituted
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.shaping import ScaleChoice
from lmbp_gui.data.table import Column

ScaleName = Literal["", "log", "sqrt", "logit", "logit100"]
SCALE_TITLES: dict[ScaleChoice, str] = {
    "log": phrase("Log scale"),
    "sqrt": phrase("Square-root scale"),
    "logit": phrase("Logit scale"),
}
_SKEWED = 1.0
_LEAST_LEVELS = 10


class ColumnScale(NamedTuple):
    """Both ways are formulas of x, so that every export can write them."""

    there: Tree
    home: Tree
    takes: str  # its domain, in words
    top: float = math.inf

    def forward(self, values: Floats) -> Floats:
        """NaN outside its domain."""
        return evaluate(self.there, {"x": values})

    def back(self, values: Floats) -> Floats:
        return evaluate(self.home, {"x": values})

    def of(self, tree: Tree) -> Tree:
        return substituted(self.there, {"x": tree})


def _logit(top: float, takes: str) -> ColumnScale:
    there = call("log", call("/", "x", call("-", top, "x")))
    below = call("+", 1.0, call("exp", call("min", call("negative", "x"), 700.0)))
    return ColumnScale(there, call("/", top, below), takes, top)


SCALES: dict[str, ColumnScale] = {
    "log": ColumnScale(
        call("log", "x"),
        call("exp", call("max", call("min", "x", 700.0), -700.0)),
        phrase("numbers above 0"),
    ),
    "sqrt": ColumnScale(
        call("sqrt", "x"), call("^", call("max", "x", 0.0), 2.0), phrase("numbers from 0")
    ),
    "logit": _logit(1.0, phrase("numbers between 0 and 1")),
    "logit100": _logit(100.0, phrase("numbers between 0 and 100")),
}


def scale_for(values: Floats, choice: ScaleChoice) -> ScaleName:
    """The logit takes shares, or else percentages."""
    return "logit100" if choice == "logit" and (values > 1.5).any() else choice


def choice_of(scale: str) -> str:
    """What the user calls it, to whom both logits are one."""
    return scale.removesuffix("100")


def suggested_scale(column: Column) -> ScaleChoice | None:
    """The scale that takes most of a column's skew away, and none of its rows."""
    if column.kind != "number" or column.scale:
        return None
    values = column.known()
    some = np.sort(values[sampled(len(values), 5000)])
    if (
        np.count_nonzero(some[1:] != some[:-1]) + 1 < _LEAST_LEVELS
        or abs(skew := _skew(some)) < _SKEWED
    ):
        return None
    ends = np.array(column.ends)
    # Far from 0, a log or a root hardly bends.
    choices: tuple[ScaleChoice, ...] = ("log", "sqrt") if skew > 0 else ("logit",)
    left = {
        choice: abs(_skew(scale.forward(some)))
        for choice in choices
        if np.isfinite((scale := SCALES[scale_for(ends, choice)]).forward(ends)).all()
    }
    best = min(left, key=lambda choice: left[choice], default=None)
    return best if best and left[best] < abs(skew) / 2 else None


@np.errstate(all="ignore")
def _skew(ordered: Floats) -> float:
    """Without the farthest values, which a few slips may be."""
    at, share = divmod(0.01 * (len(ordered) - 1), 1)
    low, high = (
        end[0] + share * (end[1] - end[0])
        for end in (ordered[int(at) :], ordered[-1 - int(at) :: -1])
    )
    centred = np.minimum(np.maximum(ordered, low), high)
    centred -= centred.sum() / len(centred)
    centred /= (centred @ centred / len(centred)) ** 0.5
    skew = float((centred * centred) @ centred / len(centred))
    return skew if math.isfinite(skew) else 0.0
