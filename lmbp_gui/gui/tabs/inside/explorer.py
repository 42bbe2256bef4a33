"""Finds the paths and the LM steps at a start, off the window's thread."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from lmbp_gui.algorithms import Algorithm, algorithm
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.executor import Executor
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.training.teaching.paths import Path, PathRequest, at_best_rate, follow
from lmbp_gui.training.teaching.scenes import Scene
from lmbp_gui.training.teaching.steps import fan_at
from lmbp_gui.training.teaching.surface import Box

_STEPS = 161


class PathStart(NamedTuple):
    scene: Scene
    start: Floats
    epochs: int
    bounds: Box  # for a path whose rate is tuned


class Explorer(QObject):
    """Work under way is left to end, or a slider that keeps moving would never get a path."""

    path_found = Signal(object)  # a Path, which is in `found` by now
    steps_found = Signal(object)  # the DampedSteps, or None

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.found: dict[PathRequest, Path] = {}
        self._lm: Algorithm | None = None  # whose steps were last found
        self.task = Task(self)
        self.task.done.connect(lambda announce: announce())

    def forget(self) -> None:
        """Call this when the `PathStart` changes."""
        self.task.cancel()
        self.found, self._lm = {}, None

    def explore(self, path_start: PathStart, requests: Sequence[PathRequest]) -> bool:
        """Start on the next thing that is missing. False when all is there."""
        if self.task.running:
            return True
        scene, start, epochs, bounds = path_start
        self.found = {request: self.found[request] for request in requests if request in self.found}
        lm = next((one for one, _ in requests if one.name == "lm"), algorithm("lm"))

        def find_path(request: PathRequest, job: Job) -> Callable[[], None]:
            plane = scene.plane_for(Executor(progress=job.progress))
            go = partial(at_best_rate, box=bounds) if request.tuned else follow
            return partial(self._take_path, request, go(plane, request.algorithm, start, epochs))

        def find_steps(job: Job) -> Callable[[], None]:
            plane = scene.plane_for(Executor(progress=job.progress))
            with one_blas_thread():
                fan = fan_at(plane.problem.at(start), _STEPS, lm)
            return partial(self.steps_found.emit, fan)

        if missing := [request for request in requests if request not in self.found]:
            self.task.start(partial(find_path, missing[0]))
        elif lm != self._lm:
            self._lm = lm
            self.task.start(find_steps)
        return self.task.running

    def _take_path(self, request: PathRequest, path: Path) -> None:
        self.found[request] = self.found[PathRequest(path.algorithm)] = path
        self.path_found.emit(path)
