"""What an algorithm may ask of any solver. Vectors over the weights are in the paper's order."""

from abc import ABC, abstractmethod
from typing import Protocol

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point


class Damped(ABC):
    """JᵀJ + λI for one λ, ready to be solved. Frozen weights never move.

    Where the problem has a penalty, its `stiffness` is added to λ, and its slope to Jᵀe.
    """

    @abstractmethod
    def step(self, decay: float = 0.0) -> Floats:
        """-(JᵀJ + λI)⁻¹(Jᵀe + decay·weights). With this decay, λ is μ + decay."""

    @abstractmethod
    def step_for(self, errors: Floats) -> Floats:
        """-(JᵀJ + λI)⁻¹Jᵀ·errors, for other errors of shape (outputs, samples)."""

    @abstractmethod
    def effective_weights(self) -> float:
        """tr(JᵀJ(JᵀJ + λI)⁻¹): how many weights the samples determine."""

    def trial(self, point: Point) -> Point:
        """Where the step leads from the system's point. See `Point.beats`."""
        return point.problem.at(point.weights + self.step(), point.loss)


class System(Protocol):
    """The problem made linear at one point."""

    def damped(self, damping: float) -> Damped | None:
        """None where rounding leaves the matrix short of positive definite."""


def with_decay(descent: Floats, point: Point, decay: float) -> Floats:
    """The right-hand side for `Damped.step`, from -Jᵀe. Both are in the joined order."""
    if not (decay or point.problem.penalty):
        return descent
    return descent - stiffened(point, decay) * point.weights[point.problem.network.to_joined]


def stiffened(point: Point, damping: float) -> Floats | float:
    """The diagonal to add to JᵀJ, in the joined order: the damping, and that of any penalty."""
    problem = point.problem
    if problem.penalty is None:
        return damping
    stiffness = problem.penalty.stiffness(point.weights)[problem.network.to_joined]
    return damping + problem.error_count * stiffness
