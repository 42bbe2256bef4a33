"""What a model knows of one column: its range or categories, and how the network sees it."""

import re
from typing import Annotated, Any

import numpy as np
from pydantic import FailFast

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.parsing import stored_tree
from lmbp_gui.data.formulas.tree import Tree, call, evaluate, substituted
from lmbp_gui.data.roles import Names
from lmbp_gui.data.scales import SCALES, ScaleName
from lmbp_gui.data.table import Column, loosely

MOST_CATEGORIES = 200
_NUMERAL = re.compile(r"\s*[-+]?[0-9]{1,15}(?:\.[0-9]*)?\s*")


class Variable(Settings):
    """One column: a number, or with `categories` one 0/1 signal for each of them.

    `low` and `high` are the training range. A missing input becomes `typical`, the training mean;
    a missing or unseen category becomes `shares`, how often each one occurs in training.
    The network sees each signal as (signal on its `scale` - centre) * gain.
    """

    name: str
    low: float = 0.0
    high: float = 1.0
    typical: float = 0.0
    whole: bool = False  # every training value is a whole number
    categories: Names = ()
    shares: Annotated[tuple[float, ...], FailFast()] = ()
    missing_marks: Names = ()  # declared in training, so the reader applies them again
    unit: str = ""
    floor: float | None = None  # of a target that piles up against it
    ceiling: float | None = None
    centre: float = 0.0
    gain: float = 1.0
    scale: ScaleName = ""
    formula: str = ""  # of raw columns
    only_in_formulas: bool = False  # it is asked for, but the network does not receive it
    heading: str = ""  # its name in the file, where it was renamed

    @classmethod
    def learn(cls, column: Column, rows: Indices) -> "Variable":
        values = column.known(rows)
        if not len(values):  # it is then a constant, and has no say
            values = column.known()[:1]
        if not len(values):
            raise UserError(tr("“{name}” has no values in the training rows.", name=column.name))
        known: dict[str, Any] = {"name": column.name, "missing_marks": column.missing_marks}
        known["heading"] = column.heading
        if column.kind == "number":
            low, high = float(values.min()), float(values.max())
            typical = min(max(float((values / len(values)).sum()), low), high)
            whole = low.is_integer() and bool((values == np.rint(values)).all())
            known |= {"scale": column.scale, "formula": column.formula}
            return cls.checked(
                low=low, high=high, typical=typical, whole=whole, unit=column.unit, **known
            )
        counts = np.bincount(values)
        counts = counts[codes := np.flatnonzero(counts)]
        if len(codes) > MOST_CATEGORIES:
            raise UserError(
                tr(
                    "“{name}” has {count} different values; a category can have at most {most}.",
                    name=column.name,
                    count=len(codes),
                    most=MOST_CATEGORIES,
                )
            )
        categories = tuple(column.labels[code] for code in codes)
        return cls(categories=categories, shares=tuple(counts / counts.sum()), **known)

    def scaled_onto(self, bottom: float, top: float, constant_gain: float) -> "Variable":
        """With the centre and gain that map its training range onto this one."""
        low, high = self.on_scale(np.array([self.low, self.high])).tolist()
        gain = (top - bottom) / (high - low) if high > low else constant_gain
        shift = (top + bottom) / 2 / gain if gain else 0.0
        return self.changed(centre=low / 2 + high / 2 - shift, gain=gain)

    @property
    def extent(self) -> float:
        """Of its training range, or 1 if it never varied."""
        return self.high - self.low or 1.0

    @property
    def expression(self) -> Tree:
        """Its formula or its name, on its scale."""
        own = stored_tree(self.formula) if self.formula else self.name
        return SCALES[self.scale].of(own) if self.scale else own

    def answer(self, value: Tree) -> Tree:
        """From a value on its scale back to its own units."""
        return substituted(SCALES[self.scale].home, {"x": value}) if self.scale else value

    def scaling_of(self, value: Tree) -> Tree:
        """Onto its scale. A value beyond that counts as the nearer end of the training range."""
        scale = SCALES[self.scale]
        low, high = scale.forward(np.array([self.low, self.high])).tolist()
        if self.scale == "sqrt":
            return call("above", 0.0, value, low, scale.of(value))
        within = scale.of(value)
        if np.isfinite(scale.top):
            within = call("above", scale.top, value, within, high)
        return call("above", value, 0.0, within, low)

    def on_scale(self, values: Floats) -> Floats:
        return evaluate(self.scaling_of("x"), {"x": values}) if self.scale else values

    @property
    def varies(self) -> bool:
        return len(self.categories) > 1 if self.categories else self.high > self.low

    @property
    def width(self) -> int:
        return len(self.categories) or 1

    @property
    def signal_names(self) -> list[str]:
        return [f"{self.name}={category}" for category in self.categories] or [self.name]

    def check_unit(self, unit: str) -> None:
        """A number that is written with another unit than in training would be misread."""
        if unit and self.unit and unit != self.unit:
            raise UserError(
                tr(
                    "“{name}” is in {given} here, but the model was trained on {unit}. "
                    "Convert it first.",
                    name=self.name,
                    given=unit,
                    unit=self.unit,
                )
            )

    def codes(self, column: Column) -> Indices:
        """Each cell's place in `categories`, or -1 where it is missing or unseen."""
        column = column.as_category()
        places = {_likeness(category): at for at, category in enumerate(self.categories)}
        exact = {category: at for at, category in enumerate(self.categories)}
        lookup = [exact.get(label, places.get(_likeness(label), -1)) for label in column.labels]
        return np.array([*lookup, -1])[column.values]

    def write_signals(self, column: Column, signals: Floats) -> None:
        """Unscaled numbers, one row per cell."""
        if self.categories:
            choices = np.column_stack([np.eye(self.width), self.shares])
            choices.take(self.codes(column), 1, signals.T, "wrap")
        elif column.kind != "number":
            raise UserError(tr("“{name}” should hold numbers, but holds words.", name=self.name))
        else:
            signals[:, 0] = column.values
            signals[column.missing, 0] = self.typical


def _likeness(label: str) -> str | float:
    """Spreadsheets turn 007 into 7 and 1 into 1.0, and people type in any case."""
    return float(label) if _NUMERAL.fullmatch(label) else loosely(label)
