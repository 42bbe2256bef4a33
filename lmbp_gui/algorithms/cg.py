"""Conjugate gradient backpropagation."""

from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Control, Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.algorithms.line_search import no_lower_point, search_line
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan, pass_plan
from lmbp_gui.core.text import phrase

# Conjugacy rests on each search ending near the bottom of its line.
_SLACK = 1.1
# Powell's test: successive gradients should be at right angles.
_MOST_OVERLAP = 0.2


@dataclass(frozen=True)
class ConjugateState(State):
    """The last search: its direction, the gradient where it began, and its step."""

    direction: Floats
    gradient: Floats
    step: float


class ConjugateGradient(Algorithm):
    """Search along p = -g + β·p_prev. A restart searches along -g."""

    name: ClassVar[str] = "cg"
    title: ClassVar[str] = phrase("Conjugate gradient")
    summary: ClassVar[str] = phrase(
        "Searches along a line each epoch, in a direction that does not undo the last search."
    )
    rank: ClassVar[int] = 45
    colour: ClassVar[str] = "#cc79a7"
    control: ClassVar[Control] = Control("step", phrase("Step size"))
    patience_scale: ClassVar[int] = 5

    formula: Literal["polak-ribiere", "fletcher-reeves"] = setting(
        "polak-ribiere", "Formula", "How much of the last direction goes into the next."
    )

    def start(self, point: Point) -> State:
        nothing = np.zeros_like(point.weights)
        return ConjugateState(point, nothing, nothing, 1.0)

    def epoch(self, state: ConjugateState, dice: Dice) -> Epoch:
        point = state.point
        check_gradient(point)
        yield Phase("gradient", point)
        gradient, found = point.gradient, None
        if beta := self._beta(gradient, state.gradient):
            direction = beta * state.direction - gradient
            found = yield from search_line(point, direction, state.step, _SLACK)
        if found is None:
            direction = -gradient
            found = yield from search_line(point, direction, state.step, _SLACK)
        if found is None:
            raise no_lower_point()
        return ConjugateState(found.point, direction, gradient, found.step)

    def _beta(self, gradient: Floats, before: Floats) -> float:
        now, overlap, then = gradient @ gradient, gradient @ before, before @ before
        if not then:
            return 0.0
        if self.formula == "polak-ribiere":
            return max(float((now - overlap) / then), 0.0)
        return float(now / then) if abs(overlap) < _MOST_OVERLAP * now else 0.0

    def plan(self, problem: Problem) -> Plan:
        return pass_plan(problem, passes=3.5, vectors=12)
