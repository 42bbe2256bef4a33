"""Basic backpropagation: steepest descent with one update per sample."""

from typing import ClassVar

from lmbp_gui.algorithms.base import Dice, Epoch, Phase, State
from lmbp_gui.algorithms.gd import GradientDescent
from lmbp_gui.core.online import descend_by_sample
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import Plan, costs, pass_plan
from lmbp_gui.core.text import phrase


class Backpropagation(GradientDescent):
    name: ClassVar[str] = "bp"
    title: ClassVar[str] = phrase("Basic backpropagation")
    summary: ClassVar[str] = phrase("One small step downhill for each row, in a shuffled order.")
    rank: ClassVar[int] = 80
    colour: ClassVar[str] = "#d55e00"

    def epoch(self, state: State, dice: Dice) -> Epoch:
        problem = state.point.problem
        order = dice().permutation(problem.rows)
        yield Phase("gradient", state.point, self.rate, order)
        moved = problem.at(descend_by_sample(problem, state.point.weights, self.rate, order))
        yield Phase("accepted", moved, self.rate)
        return State(moved)

    def plan(self, problem: Problem) -> Plan:
        network, whole = problem.network, pass_plan(problem, passes=1, vectors=8)
        per_sample = 3 * len(network.shapes) * costs.CALL + 3 * network.weight_count * costs.ELEMENT
        if not problem.feeds_forward:
            per_sample = 2 * problem.calls_a_pass * costs.CALL
        return Plan(whole.seconds + problem.rows * per_sample, whole.memory + 8 * problem.rows)
