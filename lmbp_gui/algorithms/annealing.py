"""Simulated annealing over the weights, alternating with a local algorithm."""

import math
from dataclasses import dataclass
from typing import ClassVar

from lmbp_gui.algorithms.base import Control, Dice, Epoch, Halt, Phase, State
from lmbp_gui.algorithms.hybrid import Hybrid
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan
from lmbp_gui.core.text import phrase, tr

_COLDEST = 1e-3  # of the starting temperature


@dataclass(frozen=True)
class AnnealingState(State):
    walker: Floats  # the weights that the search goes on from, which may be worse than the best
    temperature: float


class Annealing(Hybrid):
    """Each epoch, descend from the walker, shake it, and descend from there too.

    The walker moves to the second point with probability (E₁/E₂)^(1/T), or surely if that is lower.
    This is Metropolis's rule on the logarithm of the error, so T suits errors of any size.
    """

    name: ClassVar[str] = "annealing"
    title: ClassVar[str] = phrase("Simulated annealing")
    summary: ClassVar[str] = phrase(
        "Random leaps, sometimes uphill, with a descent after each. Slow, but escapes local minima."
    )
    rank: ClassVar[int] = 100
    colour: ClassVar[str] = "#b0684f"
    control: ClassVar[Control] = Control("temperature", phrase("Temperature"))

    temperature: float = setting(
        0.3,
        "Starting temperature",
        "At temperature 0.1, a leap that raises the error by a tenth is taken about 4 times in 10.",
        ge=1e-6,
    )
    cooling: float = setting(
        0.95, "Cooling", "The temperature is multiplied by this each epoch.", gt=0, lt=1
    )
    leap: float = setting(
        1.0,
        "Leap",
        "The standard deviation of the first change to each weight. It shrinks with the cooling.",
        gt=0,
        le=100,
    )

    def start(self, point: Point) -> State:
        return AnnealingState(point, point.weights, self.temperature)

    def epoch(self, state: AnnealingState, dice: Dice) -> Epoch:
        problem, temperature = state.point.problem, state.temperature
        if temperature < _COLDEST * self.temperature:
            raise Halt(
                "cooled",
                tr("The annealing has cooled down."),
            )
        random = dice()
        walker = yield from self.descend(problem.at(state.walker), lambda: random)
        spread = self.leap * math.sqrt(temperature / self.temperature)
        shake = problem.without_frozen(random.normal(0.0, spread, len(walker.weights)))
        rival = yield from self.descend(problem.at(walker.weights + shake), lambda: random)
        best = min(state.point, walker, rival, key=lambda point: point.loss)
        taken = rival.loss <= walker.loss or (
            random.random() < (walker.loss / rival.loss) ** (1 / temperature)
        )
        yield Phase("accepted" if taken else "rejected", rival, temperature)
        return AnnealingState(
            best, (rival if taken else walker).weights, temperature * self.cooling
        )

    def plan(self, problem: Problem) -> Plan:
        return self.plan_with(problem, passes=2, vectors=8)
