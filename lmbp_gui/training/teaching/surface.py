"""The error over a plane through the weights: two of them, or a path's two main directions."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.text import tr
from lmbp_gui.training.teaching.excerpt import spread
from lmbp_gui.training.teaching.notation import WeightName

# By the cost model, so that the same problem gives the same picture on any machine.
_GRID_SECONDS, _SECONDS_A_POINT = 0.5, 4e-5
_FEWEST_SIDE, _USUAL_SIDE, _MOST_SIDE = 25, 45, 91
_ROUGH_SIDE, FEW_ROWS = 13, 200


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def around(cls, places: Floats, least: float, room: float = 1.6) -> "Box":
        """One that holds these places with room to spare, and is at least `least` each way."""
        low, high = places.min(axis=0), places.max(axis=0)
        (x, y), (across, up) = (low + high) / 2, np.maximum(room * (high - low), least) / 2
        return cls(x - across, x + across, y - up, y + up)

    @property
    def size(self) -> tuple[float, float]:
        return self.right - self.left, self.top - self.bottom

    @property
    def corners(self) -> Floats:
        return np.array([(self.left, self.bottom), (self.right, self.top)])

    def holds(self, places: Floats) -> Flags:
        low, high = self.corners
        return np.asarray(((low <= places) & (places <= high)).all(axis=-1))

    def grown(self, factor: float) -> "Box":
        """A square about the same middle, `factor` times the longer side."""
        return self.around(self.corners, factor * max(self.size), room=1.0)


@dataclass(frozen=True, eq=False)
class Plane:
    """The weights at (x, y) are `origin + x·axes[0] + y·axes[1]`; the axes are orthonormal."""

    problem: Problem  # whose free weights are those that a path may change
    origin: Floats
    axes: Floats
    titles: tuple[str, str]
    pair: tuple[int, int] | None = None  # the two weights, where the axes are weights

    @classmethod
    def of_weights(cls, problem: Problem, weights: Floats, first: int, second: int) -> "Plane":
        """Over two weights, with all the others frozen as they are."""
        count = len(weights)
        if first == second or not (0 <= first < count and 0 <= second < count):
            raise UserError(
                tr("Choose two different weights, numbered from 0 to {last}.", last=count - 1)
            )
        axes = np.zeros((2, count))
        axes[0, first] = axes[1, second] = 1.0
        free = axes.sum(axis=0) > 0
        x, y = (str(WeightName.of(problem.network, place)) for place in (first, second))
        origin = np.where(free, 0.0, weights)
        return cls(replace(problem, free=free), origin, axes, (x, y), (first, second))

    @classmethod
    def of_path(cls, problem: Problem, path: Floats) -> "Plane":
        """Through the path's last weights, along the two directions in which it moved most."""
        moves = path - path[-1]
        sizes, axes = np.linalg.svd(moves, full_matrices=False)[1:]
        if len(sizes) < 2 or not sizes[1] > 1e-9 * sizes[0]:
            raise UserError(
                tr("This path is too short or too straight to span a plane. Choose two weights.")
            )
        # The sign of each direction is arbitrary: have the path run rightwards and downwards.
        axes = axes[:2] * np.where(axes[:2] @ moves[0] * [-1, 1] < 0, -1, 1)[:, None]
        shares = sizes**2 / np.sum(sizes**2)
        titles = (
            tr("Main direction ({share:.0%} of the movement)", share=shares[0]),
            tr("Second direction ({share:.0%})", share=shares[1]),
        )
        return cls(problem, path[-1], axes, titles)

    def weights_at(self, x: float, y: float) -> Floats:
        return self.origin + x * self.axes[0] + y * self.axes[1]

    def error_at(self, x: float, y: float) -> float:
        """What training minimises: as a rule, the mean squared error."""
        return self.problem.at(self.weights_at(x, y)).loss

    def place_of(self, weights: Floats) -> Floats:
        """The nearest place in the plane, for one vector of weights or one in each row."""
        return (weights - self.origin) @ self.axes.T


@dataclass(frozen=True, eq=False)
class Surface:
    box: Box
    errors: Floats  # the first row is the bottom edge, the first column the left


def affordable_rows(problem: Problem) -> Problem:
    """The problem, or evenly spaced rows of it where a survey of them all would be slow."""
    count = max(int(_GRID_SECONDS / _USUAL_SIDE**2 / _seconds_a_row(problem)), FEW_ROWS)
    return problem if problem.rows <= 1.5 * count else some_rows(problem, count)


def some_rows(problem: Problem, count: int) -> Problem:
    return problem if problem.rows <= count else problem.take(spread(problem.rows, count))


def survey(plane: Plane, box: Box, rough: bool = False) -> Surface:
    """The error on a grid as fine as about a second allows, or a `rough` one from a few rows."""
    problem = plane.problem
    each = _SECONDS_A_POINT + _seconds_a_row(problem) * problem.rows + 1e-8 * len(plane.origin)
    side = int(np.clip((_GRID_SECONDS / each) ** 0.5, _FEWEST_SIDE, _MOST_SIDE))
    if rough:
        plane, side = replace(plane, problem=some_rows(problem, FEW_ROWS)), _ROUGH_SIDE
    across, up = np.linspace(box.left, box.right, side), np.linspace(box.bottom, box.top, side)
    with one_blas_thread():
        return Surface(box, np.array([[plane.error_at(x, y) for x in across] for y in up]))


def _seconds_a_row(problem: Problem) -> float:
    return problem.seconds_per_chunk / problem.chunk_starts.step


def telling_pair(problem: Problem) -> tuple[int, int]:
    """A weight of the first layer and one of the last, unless others are the only free ones."""
    count, spans = problem.network.weight_count, problem.network.spans
    free = np.arange(count) if problem.free is None else np.flatnonzero(problem.free)
    first = int(free[0])
    later = [*free[free >= max(spans[-1].start, first + 1)], *free[1:], (first + 1) % count]
    return first, int(later[0])
