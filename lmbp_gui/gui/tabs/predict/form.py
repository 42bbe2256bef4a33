"""What the user has entered for each input. It holds no widgets, so inputs may be thousands."""

import math
from typing import Any

from lmbp_gui.data.encoding import Encoding, Variable

Value = float | str | None


def tidied(variable: Variable, value: float, digits: int) -> float:
    """Rounded to this many digits of the training range, but never out of that range."""
    if not variable.low < value < variable.high:
        return value
    decimals = digits - 1 - math.floor(math.log10(variable.high - variable.low))
    return min(max(round(value, decimals), variable.low), variable.high)


def suggested(variable: Variable, value: float) -> float:
    """A value as somebody would type it."""
    return float(round(value)) if variable.whole else tidied(variable, value, 3)


class Form:
    def __init__(self, encoding: Encoding, before: "Form | None" = None) -> None:
        """Entries carry over from the form `before` while the inputs are the same."""
        self.variables = encoding.inputs
        self.values: list[Value] = []
        self.held: set[int] = set()
        self.ends: dict[int, list[float | None]] = {}  # narrower ranges for the search
        self.barred: dict[int, set[str]] = {}  # categories that the search may not use
        if before and _kinds(before.variables) == _kinds(self.variables):
            self.values, self.held = before.values, before.held
            self.ends, self.barred = before.ends, before.barred
        else:
            self.reset()

    def reset(self) -> None:
        self.values = [
            v.categories[v.shares.index(max(v.shares))] if v.categories else suggested(v, v.typical)
            for v in self.variables
        ]
        self.held, self.ends, self.barred = set(), {}, {}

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
