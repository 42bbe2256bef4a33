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
from lmbp_gui.training.teaching.paths import Path, Walker, at_best_rate, follow
from lmbp_gui.training.teaching.scenes import Scene
from lmbp_gui.training.teaching.steps import fan_at
from lmbp_gui.training.teaching.surface import Box

_STEPS = 161


class Outset(NamedTuple):
    scene: Scene
    start: Floats
    epochs: int
    bounds: Box  # for a path whose rate is tuned


class Explorer(QObject):
    """Work under way is left to end, or a slider that keeps moving would never get a path."""

    walked = Signal(object)  # a Path, which is in `found` by now
    looked_around = Signal(object)  # the DampedSteps, or None

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.found: dict[Walker, Path] = {}
        self._lm: Algorithm | None = None  # whose steps were last found
        self.task = Task(self)
        self.task.done.connect(lambda announce: announce())

    def forget(self) -> None:
        """Call this when the outset changes."""
        self.task.cancel()
        self.found, self._lm = {}, None

    def explore(self, outset: Outset, walkers: Sequence[Walker]) -> bool:
        """Start on the next thing that is missing. False when all is there."""
        if self.task.running:
            return True
        scene, start, epochs, bounds = outset
        self.found = {walker: self.found[walker] for walker in walkers if walker in self.found}
        lm = next((one for one, _ in walkers if one.name == "lm"), algorithm("lm"))

        def walk(walker: Walker, job: Job) -> Callable[[], None]:
            plane = scene.plane_for(Executor(progress=job.progress))
            go = partial(at_best_rate, box=bounds) if walker.tuned else follow
            return partial(self._take_path, walker, go(plane, walker.algorithm, start, epochs))

        def look_around(job: Job) -> Callable[[], None]:
            plane = scene.plane_for(Executor(progress=job.progress))
            with one_blas_thread():
                fan = fan_at(plane.problem.at(start), _STEPS, lm)
            return partial(self.looked_around.emit, fan)

        if missing := [walker for walker in walkers if walker not in self.found]:
            self.task.start(partial(walk, missing[0]))
        elif lm != self._lm:
            self._lm = lm
            self.task.start(look_around)
        return self.task.running

    def _take_path(self, walker: Walker, path: Path) -> None:
        self.found[walker] = self.found[Walker(path.algorithm)] = path
        self.walked.emit(path)
