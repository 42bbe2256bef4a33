"""Which plane to show for a run, where to start on it, and how much of it to show."""

from dataclasses import dataclass, replace

import numpy as np

from lmbp_gui.algorithms import algorithm
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.executor import Executor
from lmbp_gui.training.teaching.paths import follow, kept_path, train
from lmbp_gui.training.teaching.surface import Box, Plane, affordable_rows
from lmbp_gui.training.trainer import Trainer

_SCOUTING_EPOCHS, _FEWEST_FOR_A_PLANE = 40, 4
_LEAST_WIDTH, _FURTHEST = 2.0, 15.0


@dataclass(frozen=True, eq=False)
class Scene:
    plane: Plane
    start: Floats  # all the weights
    home: Box
    run: Floats | None = None  # the run's own path, in the plane

    def plane_for(self, executor: Executor) -> Plane:
        """The plane, for work that has a `progress` of its own."""
        return replace(self.plane, problem=replace(self.plane.problem, executor=executor))


def over_weights(twin: Trainer, first: int, second: int) -> Scene:
    """The others stay as the run has them now. These two start where the run started them."""
    path = kept_path(twin)
    plane = Plane.of_weights(affordable_rows(twin.problem), path[-1], first, second)
    began, now = plane.place_of(path[[0, -1]])
    start = plane.weights_at(*began)
    # LM shows where the nearest minimum is, unless it runs off along a valley without an end.
    scouted = follow(plane, algorithm("lm"), start, _SCOUTING_EPOCHS).places
    near = scouted[np.abs(scouted - began).max(axis=1) <= _FURTHEST]
    return Scene(plane, start, Box.around(np.vstack([near, now]), _LEAST_WIDTH))


def along_path(twin: Trainer, epochs: int) -> Scene:
    """Over the run's own path or, where it has hardly begun, over the path that it would take."""
    path, problem = kept_path(twin), affordable_rows(twin.problem)
    own = len(path) >= _FEWEST_FOR_A_PLANE
    if not own:
        scout = train(problem, twin.algorithm, path[0], max(epochs, _FEWEST_FOR_A_PLANE))
        scout.run()
        path = kept_path(scout)
    with one_blas_thread():
        plane = Plane.of_path(problem, path)
    places = plane.place_of(path)
    return Scene(plane, path[0], Box.around(places, 0.0, room=1.35), places if own else None)
