"""What the user has entered for each input. It holds no widgets, so inputs may be thousands."""

import math
from collections.abc import Mapping
from typing import Any

from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.variable import Variable
from lmbp_gui.gui.tabs.predict.real_row import RealRow
from lmbp_gui.model.profiles import in_decades, typical_value

Value = float | str | None


def tidied(variable: Variable, value: float, digits: int) -> float:
    """Rounded to this many digits of the training range, but never out of that range."""
    if not variable.low < value < variable.high:
        return value
    size = value if in_decades(variable) else variable.high - variable.low
    decimals = digits - 1 - math.floor(math.log10(size))
    return min(max(round(value, decimals), variable.low), variable.high)


def suggested(variable: Variable, value: float) -> float:
    """A value as somebody would type it."""
    return float(round(value)) if variable.whole else tidied(variable, value, 3)


class Form:
    def __init__(
        self, encoding: Encoding, start: RealRow | None = None, before: "Form | None" = None
    ) -> None:
        """What was entered in the form `before` carries over while the inputs are the same."""
        self.variables, self.start = encoding.inputs, start
        self.values: list[Value] = []
        self.held: set[int] = set()
        self.ends: dict[int, list[float | None]] = {}  # narrower ranges for the search
        self.barred: dict[int, set[str]] = {}  # categories that the search may not use
        if before and before.touched and _kinds(before.variables) == _kinds(self.variables):
            self.values, self.held = before.values, before.held
            self.ends, self.barred = before.ends, before.barred
        else:
            self.reset()

    @property
    def at_start(self) -> bool:
        return self.values == self._first_values()

    @property
    def touched(self) -> bool:
        return bool(self.held or self.ends or self.barred or not self.at_start)

    def reset(self) -> None:
        self.values = self._first_values()
        self.held, self.ends, self.barred = set(), {}, {}

    def _first_values(self) -> list[Value]:
        if self.start:
            return list(self.start.values)
        pairs = ((variable, typical_value(variable)) for variable in self.variables)
        return [x if isinstance(x, str) else suggested(variable, x) for variable, x in pairs]

    def take(self, inputs: Mapping[str, float | str]) -> None:
        for at, variable in enumerate(self.variables):
            value = inputs.get(variable.name)
            if value is not None and value != self.values[at]:
                self.values[at] = value if isinstance(value, str) else tidied(variable, value, 5)

    def limits(self) -> dict[str, Any]:
        """As the optimiser takes them."""
        limits: dict[int, Any] = {at: tuple(ends) for at, ends in self.ends.items()}
        for at, barred in self.barred.items():
            limits[at] = [label for label in self.variables[at].categories if label not in barred]
        for at in self.held:
            limits[at] = self.variables[at].typical if self.values[at] is None else self.values[at]
        return {self.variables[at].name: limit for at, limit in limits.items()}


def _kinds(variables: tuple[Variable, ...]) -> list[tuple[str, tuple[str, ...]]]:
    return [(variable.name, variable.categories) for variable in variables]
