"""Which plane to show for a run, where to start on it, and how much of it to show."""

from dataclasses import dataclass, replace

import numpy as np

from lmbp_gui.algorithms import Algorithm, algorithm
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.problem import Problem
from lmbp_gui.training.teaching.paths import follow, kept_path, train, working_state
from lmbp_gui.training.teaching.surface import FEW_ROWS, Box, Plane, affordable_rows, some_rows
from lmbp_gui.training.trainer import Trainer

_SCOUTING_EPOCHS, _FEWEST_FOR_A_PLANE = 40, 4
_SCOUTING_SECONDS = 0.06  # by the cost model; the first picture waits for it
_LEAST_WIDTH, _FURTHEST = 2.0, 15.0


@dataclass(frozen=True, eq=False)
class Scene:
    plane: Plane
    start: Floats  # all the weights
    home: Box
    error: float  # at the start
    run: Floats | None = None  # the run's own path, in the plane

    def matches(self, other: "Scene") -> bool:
        """Whether the two have the same surface and the same start."""
        mine, its = ((one.plane.origin, one.plane.axes, one.start) for one in (self, other))
        return self.error == other.error and all(map(np.array_equal, mine, its))

    def plane_for(self, executor: Executor) -> Plane:
        """The plane, for work that has a `progress` of its own."""
        return replace(self.plane, problem=replace(self.plane.problem, executor=executor))


def over_weights(twin: Trainer, first: int, second: int) -> Scene:
    """The others stay as the run has them now. These two start where the run started them."""
    path = kept_path(twin)
    plane = Plane.of_weights(_surveyed(twin), path[-1], first, second)
    began, now = plane.place_of(path[[0, -1]])
    start = plane.weights_at(*began)
    # LM shows where the nearest minimum is, unless it runs off along a valley without an end.
    lm, quick = algorithm("lm"), replace(plane, problem=some_rows(plane.problem, FEW_ROWS))
    scouted = follow(quick, lm, start, _affordable(quick.problem, lm, _SCOUTING_EPOCHS)).places
    near = scouted[np.abs(scouted - began).max(axis=1) <= _FURTHEST]
    home = Box.around(np.vstack([near, now]), _LEAST_WIDTH)
    return Scene(plane, start, home, plane.error_at(*began))


def along_path(twin: Trainer, epochs: int) -> Scene:
    """Over the run's own path or, where it has hardly begun, over the path that it would take."""
    path, problem = kept_path(twin), _surveyed(twin)
    own = len(path) >= _FEWEST_FOR_A_PLANE
    if not own:
        scout = train(
            problem, twin.algorithm, path[0], _affordable(problem, twin.algorithm, epochs)
        )
        scout.run()
        path = kept_path(scout)
    with one_blas_thread():
        plane = Plane.of_path(problem, path)
    places = plane.place_of(path)
    home = Box.around(places, 0.0, room=1.35)
    return Scene(plane, path[0], home, problem.at(path[0]).loss, places if own else None)


def _surveyed(twin: Trainer) -> Problem:
    """Of the aids, only weight decay is part of the surface."""
    return replace(affordable_rows(twin.problem), decay=working_state(twin).point.problem.decay)


def _affordable(problem: Problem, scout: Algorithm, epochs: int) -> int:
    return max(
        min(epochs, int(_SCOUTING_SECONDS / scout.plan(problem).seconds)), _FEWEST_FOR_A_PLANE
    )
