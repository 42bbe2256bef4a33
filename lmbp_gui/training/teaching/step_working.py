"""Each algorithm's formula for a step, with an epoch's numbers put into it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.training.teaching.excerpt import Excerpt
from lmbp_gui.training.teaching.notation import WeightName, operand
from lmbp_gui.training.teaching.working import error_total, line, product, total

_MOST_EQUATIONS, _EPSILON = 12, 1e-8


class Turn(NamedTuple):
    """An algorithm, and its own states on either side of the epoch."""

    algorithm: Any
    before: Any
    after: Any


class _Step(NamedTuple):
    at: Excerpt
    turn: Turn
    control: float
    change: Floats

    def each(self, symbol: str, numbers: Callable[[int], str], values: Floats) -> list[str]:
        """A line for each weight, whose name takes the place of `@` in the symbol."""
        names = ((WeightName.of(self.at.network, place), place) for place in self.at.places)
        return [
            line(symbol.replace("@", name.formula), numbers(place), value=values[place])
            for name, place in names
        ]

    def moves(self, numbers: Callable[[int], str], by_formula: Floats) -> list[str]:
        """Nothing where an aid or a safeguard has made the step another than the formula's."""
        agrees = np.allclose(by_formula, self.change, rtol=1e-6, atol=1e-12)
        return self.each("Δ@", numbers, self.change) if agrees else []


def step_lines(
    at: Excerpt, turn: Turn, control: float | None, new: Floats, summed: bool
) -> Iterator[str]:
    weights = at.point.weights
    step = _Step(at, turn, control or 0.0, new - weights)
    same_network = turn.before.point.weights.shape == turn.after.point.weights.shape == new.shape
    if same_network and (write := _WRITERS.get(turn.algorithm.name)):
        yield from write(step)
    yield from step.each(
        "@ + Δ@", lambda i: f"{operand(weights[i])} + {operand(step.change[i])}", new
    )
    if at.unweighted:
        there = Excerpt(at.problem.at(new), at.limits)
        yield error_total(there, r"F(\b{x} + Δ\b{x})", summed)


def _descent(step: _Step) -> list[str]:
    rate, slopes = step.control, step.at.point.gradient
    return step.moves(lambda i: f"−{product(rate, slopes[i])}", -rate * slopes)


def _with_momentum(step: _Step) -> list[str]:
    algorithm, before, after = step.turn
    kept = {"vlr": before, "agreement": after}.get(algorithm.name, algorithm).momentum
    rate, slopes, old = step.control, step.at.point.gradient, before.change
    return step.moves(
        lambda i: f"{product(kept, old[i])} − (1 − {operand(kept)}) × {product(rate, slopes[i])}",
        kept * old - (1 - kept) * rate * slopes,
    )


def _share(vector: Floats, direction: Floats) -> float:
    """How many times the direction goes into the vector."""
    return float(vector @ direction) / max(float(direction @ direction), 1e-300)


def _along(step: _Step, direction: Floats) -> list[str]:
    length = _share(step.change, direction)
    return step.moves(lambda i: product(length, direction[i]), length * direction)


def _conjugate(step: _Step) -> list[str]:
    old, new, slopes = step.turn.before.direction, step.turn.after.direction, step.at.point.gradient
    share = _share(new + slopes, old)
    if not np.allclose(share * old - slopes, new):
        return []
    mixed = step.each("d(@)", lambda i: f"−{operand(slopes[i])} + {product(share, old[i])}", new)
    return mixed + _along(step, new)


def _resilient(step: _Step) -> list[str]:
    sizes, signs = step.turn.after.steps, step.turn.after.signs
    return step.moves(lambda i: f"−{product(sizes[i], signs[i])}", -sizes * signs)


def _adam(step: _Step) -> list[str]:
    (adam, before, after), slopes = step.turn, step.at.point.gradient

    def running(share: float, old: Floats, power: str) -> Callable[[int], str]:
        return lambda i: (
            f"{product(share, old[i])} + (1 − {operand(share)}) × {operand(slopes[i])}{power}"
        )

    def numbers(i: int) -> str:
        mean, square = (
            f"{operand(value[i])} / (1 − {operand(share)}^{after.count})"
            for value, share in ((after.mean, adam.beta1), (after.square, adam.beta2))
        )
        spread = f"({square})^{{1/2}} + {operand(_EPSILON)}"
        return rf"−{operand(adam.rate)} × \frac{{{mean}}}{{{spread}}}"

    if after.count != before.count + 1:
        return []
    spread = np.sqrt(after.square / (1 - adam.beta2**after.count)) + _EPSILON
    return [
        *step.each("m(@)", running(adam.beta1, before.mean, ""), after.mean),
        *step.each("v(@)", running(adam.beta2, before.square, "^2"), after.square),
        *step.moves(numbers, -adam.rate * after.mean / (1 - adam.beta1**after.count) / spread),
    ]


def _equations(step: _Step) -> list[str]:
    """The first rows of the system that the step solves."""
    at, places = step.at, step.at.places
    mu = 0.0 if step.turn.algorithm.name == "gauss-newton" else step.control
    penalty = getattr(step.turn.after, "decay", 0.0)
    curvature, added = at.curvature(), mu + penalty + at.stiffness[places]
    right = -(at.point.gradient * (at.problem.error_count / 2) + penalty * at.point.weights)[places]
    missed = (curvature + np.diag(added)) @ step.change[places] - right
    if step.turn.algorithm.name == "lm-fast":  # its λ is known only from the step
        shrinking = _share(missed, at.point.weights[places]) * at.point.weights[places]
        right, missed = right + shrinking, missed - shrinking
    if not np.abs(missed).max() <= 1e-5 * np.abs(right).max():
        return []

    def term(i: int, j: int) -> str:
        entry = operand(curvature[i, j])
        entry = f"({entry} + {operand(added[i])})" if i == j and added[i] else entry
        return f"{entry} Δ{at.weight_axis.names[j]}"

    return [
        line(total(term(i, j) for j in range(len(places))), value=right[i])
        for i in range(min(len(places), _MOST_EQUATIONS))
    ]


_WRITERS: dict[str, Callable[[_Step], list[str]]] = {
    **dict.fromkeys(("bp", "gd"), _descent),
    **dict.fromkeys(("momentum", "vlr", "agreement"), _with_momentum),
    **dict.fromkeys(("cg", "scg"), _conjugate),
    **dict.fromkeys(("lm", "lm-fast", "bayes", "gauss-newton"), _equations),
    "bfgs": lambda step: _along(step, step.change / (step.control or 1.0)),
    "rprop": _resilient,
    "adam": _adam,
}
