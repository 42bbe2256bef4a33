"""The pieces of a document, made off the window's thread. Nothing here touches Qt."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.data.table import Table
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.training.estimate import Estimate
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.kept import KeptModels
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

if TYPE_CHECKING:
    from lmbp_gui.files.archive import Archive
    from lmbp_gui.storage.lessons.coursework import Coursework
    from lmbp_gui.storage.project import Project

PROJECT_SUFFIX = ".lmbp"


@dataclass(frozen=True, eq=False)
class Work:
    """Everything that is open. Where there is no run, `refusal` says why."""

    table: Table
    experiment: Experiment
    setup: Setup | None = None
    run: Run | None = None
    estimate: Estimate | None = None
    refusal: str = ""
    chosen: TrainedModel | None = None  # it stands in for the run's model
    path: Path | None = None  # of the project file
    coursework: "Coursework | None" = None
    kept: KeptModels = field(default_factory=KeptModels)

    @property
    def has_trained(self) -> bool:
        return self.run is not None and self.run.has_model


def prepared(
    work: Work,
    progress: Progress = no_progress,
    like: Setup | None = None,
    foresee: Callable[[Estimate], object] = lambda estimate: None,
) -> Work:
    """The work with a run at epoch 0, sharing the scaled rows of `like` where it can.

    `foresee` gets the estimate before the run is made, which takes a while for a huge network.
    """
    setup = None
    try:
        if like and like.table.raw is work.table.raw:
            setup = like.varied(work.experiment)
        else:
            setup = Setup.of(work.table, work.experiment)
        progress()
        foresee(estimate := setup.estimate())
        run = Run(setup, Executor(progress=progress))
        return replace(work, setup=setup, run=run, estimate=estimate, refusal="")
    except UserError as error:
        return replace(work, setup=setup, run=None, estimate=None, refusal=str(error))


def from_project(
    project: "Project", experiment: Experiment, path: Path | None, progress: Progress
) -> Work:
    """With the project's run, if that can go on under `experiment`."""
    assert project.table is not None
    work, run = Work(project.table, experiment, chosen=project.chosen, path=path), project.run
    work = replace(work, coursework=project.coursework, kept=project.kept)
    if run and experiment.continues(run.setup.experiment):
        if experiment != run.setup.experiment:
            run.adopt(experiment)
        run.model  # noqa: B018 (calibrated here, and not on the window's thread)
        return replace(work, setup=run.setup, run=run, estimate=run.setup.estimate())
    if run and not work.chosen:
        work = replace(work, chosen=project.current)
    return prepared(work, progress)


def archiver(work: Work, experiment: Experiment) -> Callable[[Run | None], "Archive"]:
    """What makes the project file's content from the work's run, on that run's own thread."""

    def archive(run: Run | None) -> "Archive":
        from lmbp_gui.storage.project import Project, project_archive

        trained = run if run and run.has_model else None
        project = Project(work.table, experiment, trained, work.chosen, work.coursework, work.kept)
        return project_archive(project)

    return archive


def with_head_start(work: Work, seconds: float) -> Work:
    """Train for a moment unseen, so that the first picture is not of random weights."""
    deadline = time.perf_counter() + seconds
    while work.run and not work.run.stop and time.perf_counter() < deadline:
        work.run.step()
    if work.has_trained and work.run:
        work.run.model  # noqa: B018 (calibrated here, and not on the window's thread)
    return work


def with_rows_of(experiment: Experiment, other: Experiment, model: Model) -> Experiment:
    """Its network and training, on the other's columns and split, and with the model's delays."""
    if other.dynamics and isinstance(model, DynamicModel):
        taps = {"delays": model.loop.delays, "input_delays": model.loop.input_delays or 0}
        other = other.changed(dynamics=other.dynamics.changed(**taps))
        # Auto-fit trains on the validation rows too, but the next run will want them.
        if other.split == experiment.split.with_validation(0):
            other = other.changed(split=experiment.split)
    names = "roles", "split", "shaping", "dynamics"
    return experiment.changed(**{name: getattr(other, name) for name in names})


def fitted_to_shape(experiment: Experiment, earlier: Experiment) -> Experiment:
    """Without typed and frozen weights that were meant for a network of another shape."""
    design, before = experiment.design, earlier.design
    if design.start is None and not design.frozen:
        return experiment
    same_shape = (experiment.roles, design.sizes) == (earlier.roles, before.sizes)
    if same_shape or (design.start, design.frozen) != (before.start, before.frozen):
        return experiment
    return experiment.changed(design=design.changed(start=None, frozen=()))
