"""The BFGS quasi-Newton method, with limited memory for a large network."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Control, Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.algorithms.line_search import no_lower_point, search_line
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan, pass_plan
from lmbp_gui.core.text import phrase

# Past this, updating the whole matrix takes longer than the epochs that it saves.
MOST_DENSE_WEIGHTS = 400
# The step of 1 is usually good enough, and a further pass would gain less than the next epoch.
_SLACK = 2.5


@dataclass(frozen=True)
class DenseBfgsState(State):
    step: float
    inverse: Floats  # the estimate H of the inverse Hessian

    def times(self, gradient: Floats) -> Floats:
        return self.inverse @ gradient

    def learn(self, s: Floats, y: Floats) -> "DenseBfgsState":
        """After a step s that changed the gradient by y. The update makes Hy = s."""
        sy, hy = s @ y, self.inverse @ y
        other = (s * ((1 + y @ hy / sy) / 2) - hy) / sy
        inverse = np.array([s, other]).T @ np.array([other, s])
        return replace(self, inverse=np.add(inverse, self.inverse, inverse))


@dataclass(frozen=True)
class LimitedBfgsState(State):
    """The newest steps and changes of the gradient, oldest first. Unused rows are zero."""

    step: float
    steps: Floats
    changes: Floats
    overlaps: Floats  # sᵢ·yⱼ for i ≤ j, and ones on the diagonal of unused rows

    def times(self, gradient: Floats) -> Floats:
        """The two-loop recursion, with each loop as one triangular system."""
        from scipy.linalg.blas import dtrsv

        newest = self.changes[-1]
        scale = self.overlaps[-1, -1] / (newest @ newest or 1.0)
        alphas = dtrsv(self.overlaps, self.steps @ gradient)
        start = scale * (gradient - alphas @ self.changes)
        right = self.overlaps.diagonal() * alphas - self.changes @ start
        return start + dtrsv(self.overlaps, right, trans=1) @ self.steps

    def learn(self, s: Floats, y: Floats) -> "LimitedBfgsState":
        steps, changes = (
            np.concatenate([old[1:], new[None]])
            for old, new in ((self.steps, s), (self.changes, y))
        )
        overlaps = np.zeros_like(self.overlaps)
        overlaps[:-1, :-1], overlaps[:, -1] = self.overlaps[1:, 1:], steps @ y
        return replace(self, steps=steps, changes=changes, overlaps=overlaps)


class QuasiNewton(Algorithm):
    """Search along -Hg, and correct H by how the gradient changed."""

    name: ClassVar[str] = "bfgs"
    title: ClassVar[str] = phrase("Quasi-Newton (BFGS)")
    summary: ClassVar[str] = phrase(
        "Learns the error's curvature from its own steps. Cheaper epochs than LM, but more of them."
    )
    rank: ClassVar[int] = 30
    colour: ClassVar[str] = "#d81b9a"
    control: ClassVar[Control] = Control("step", phrase("Step size"))
    patience_scale: ClassVar[int] = 5

    memory: int = setting(
        20,
        "Memory",
        "Above 400 weights, only this many of the newest steps are remembered.",
        ge=1,
        le=200,
        rare=True,
    )

    def start(self, point: Point) -> "DenseBfgsState | LimitedBfgsState":
        count = len(point.weights)
        if count <= MOST_DENSE_WEIGHTS:
            return DenseBfgsState(point, 1.0, np.eye(count))
        nothing = np.zeros((self.memory, count))
        return LimitedBfgsState(point, 1.0, nothing, nothing, np.eye(self.memory))

    def epoch(self, state: DenseBfgsState | LimitedBfgsState, dice: Dice) -> Epoch:
        point = state.point
        check_gradient(point)
        yield Phase("gradient", point)
        found = yield from search_line(point, -state.times(point.gradient), 1.0, _SLACK)
        if found is None:
            state = self.start(point)
            found = yield from search_line(point, -point.gradient, 1.0, _SLACK)
        if found is None:
            raise no_lower_point()
        s, y = found.point.weights - point.weights, found.point.gradient - point.gradient
        # Only a step along which the error curves upwards keeps H positive definite.
        if s @ y > 1e-10 * ((s @ s) * (y @ y)) ** 0.5:
            state = state.learn(s, y)
        return replace(state, point=found.point, step=found.step)

    def plan(self, problem: Problem) -> Plan:
        count = problem.network.weight_count
        held = 2 * count if count <= MOST_DENSE_WEIGHTS else 4 * self.memory
        return pass_plan(problem, passes=2.5, vectors=held + 10)
