"""What is wanted of a model's outputs: a goal, and the conditions that it must meet."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arguments import several
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.table import find_name, loosely, number_label, shortened
from lmbp_gui.model.optimiser.space import category_place, finite_number

Name = str | int
_CONDITION = re.compile(r"(.*\S)\s*(>=|<=|>|<|≥|≤)([^<>≥≤]+)", re.DOTALL)


class Condition(NamedTuple):
    name: str
    at: int  # among the outputs
    side: int  # 1 for at least, and -1 for at most
    bound: float

    def __str__(self) -> str:
        return f"{self.name} {'≥' if self.side > 0 else '≤'} {number_label(self.bound)}"


@dataclass(frozen=True, eq=False)
class Objective:
    """What to make large, for outputs y in the user's units: Σ sign · y − hold · (y − wanted)²."""

    sign: Floats
    hold: Floats
    wanted: Floats
    widths: Floats  # of each output's training range
    conditions: tuple[Condition, ...]

    @classmethod
    def asked(
        cls,
        encoding: Encoding,
        maximise: Name | None = None,
        minimise: Name | None = None,
        hit: Mapping[str, Any] | None = None,
        require: str | Sequence[str] = (),
    ) -> "Objective":
        if (maximise is not None) + (minimise is not None) + bool(hit) != 1:
            raise UserError(tr("Choose one goal: to maximise, to minimise, or to hit a value."))
        widths = np.array([t.extent for t in encoding.targets for _ in range(t.width)])
        sign, hold, wanted = np.zeros((3, len(widths)))
        for name, value in (hit or {}).items():
            at = find_name([target.name for target in encoding.targets], name)
            if encoding.classes:
                maximise = value
            else:
                hold[at], wanted[at] = widths[at] ** -2.0, finite_number(value)
        for key, direction in ((maximise, 1), (minimise, -1)):
            if key is not None:
                at = output_place(encoding, key)
                sign[at] = direction / widths[at]
        conditions = tuple(_condition(encoding, text) for text in several(require))
        return cls(sign, hold, wanted, widths, conditions)

    def of(self, outputs: Floats) -> Floats:
        return outputs @ self.sign - np.square(outputs - self.wanted) @ self.hold

    def slope(self, outputs: Floats) -> Floats:
        return self.sign - 2 * self.hold * (outputs - self.wanted)

    def merits(self, outputs: Floats) -> Floats:
        """To rank rows by: one that misses a condition comes after all that meet them."""
        missed = self.shortfalls(outputs).clip(0).sum(axis=-1)
        return np.nan_to_num(self.of(outputs) - 1e6 * (missed + (missed > 0)), nan=-np.inf)

    @property
    def pulls(self) -> Floats:
        """[condition, output]: how fast each shortfall shrinks as an output grows."""
        pulls = np.zeros((len(self.conditions), len(self.widths)))
        for row, (_, at, side, _) in zip(pulls, self.conditions, strict=True):
            row[at] = side / self.widths[at]
        return pulls

    def shortfalls(self, outputs: Floats) -> Floats:
        """By what share of its output's range each condition is missed; at most 0 if it is met."""
        places, bounds = [c.at for c in self.conditions], [c.bound for c in self.conditions]
        return (bounds - outputs[..., places]) * self.pulls.sum(axis=1)


def output_place(encoding: Encoding, key: Name) -> int:
    if encoding.classes:
        return category_place(encoding.targets[0], key)
    names = encoding.output_names
    inputs = {loosely(variable.name) for variable in encoding.inputs} - set(map(loosely, names))
    if loosely(str(key)) in inputs:
        raise UserError(
            tr(
                "“{name}” is an input of this model. Limit its range, or make it a target and "
                "train again.",
                name=key,
            )
        )
    return find_name(names, key)


def _condition(encoding: Encoding, text: str) -> Condition:
    if not (found := _CONDITION.fullmatch(str(text))):
        raise UserError(
            tr(
                "Write a condition as NAME>=VALUE or NAME<=VALUE, not “{text}”.",
                text=shortened(str(text)),
            )
        )
    at = output_place(encoding, found[1].strip())
    side = 1 if found[2][0] in ">≥" else -1
    return Condition(encoding.output_names[at], at, side, finite_number(found[3]))
