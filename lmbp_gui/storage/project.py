"""Saving and opening `.lmbp` files: a model alone, or a project with its table and history."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import Archive, joined
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.model.model import Model
from lmbp_gui.storage.checking import as_damage, require
from lmbp_gui.storage.stored_kept import kept_archive, kept_from, trained_from
from lmbp_gui.storage.stored_model import model_from
from lmbp_gui.storage.stored_run import run_archive, run_from
from lmbp_gui.storage.stored_setup import SetupReader, experiment_from, setup_archive
from lmbp_gui.storage.stored_table import table_archive, table_from
from lmbp_gui.storage.version_1 import upgraded_archive
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.kept import KeptModels
from lmbp_gui.training.run import Run
from lmbp_gui.training.trained import TrainedModel

if TYPE_CHECKING:
    from lmbp_gui.storage.lessons.coursework import Coursework

_RUN_SETUP = ("run_experiment", "split")


@dataclass(frozen=True, eq=False)
class Project:
    """A table, its settings, and what has been trained on it.

    `chosen` is a model that stands in for the run's, such as an ensemble. `kept` lists every model,
    and once the project has been saved and opened, those two as well. A file that holds only a
    model opens as a project with nothing else.
    """

    table: Table | None
    experiment: Experiment | None
    run: Run | None = None
    chosen: TrainedModel | None = None
    coursework: "Coursework | None" = None  # the lesson that is open, and the answers to it
    kept: KeptModels = field(default_factory=KeptModels)

    def __post_init__(self) -> None:
        if isinstance(self.chosen, Model):
            object.__setattr__(self, "chosen", TrainedModel(self.chosen, None))

    @property
    def model(self) -> Model | None:
        """The model that predicts for this project."""
        return self.chosen.model if self.chosen else self.run.model if self.run else None

    @property
    def current(self) -> TrainedModel | None:
        """That model with its rows and settings, under the name that it is kept by."""
        trained = self.chosen or (self.run.trained if self.run else None)
        return trained and self.kept.holding(trained)


def save_project(path: PathLike, project: Project, overwrite: bool = False) -> None:
    """Write a `.lmbp` file that holds the whole table."""
    project_archive(project).write(path, overwrite)


def project_archive(project: Project) -> Archive:
    """Take it between epochs. It can then be written on any thread while training goes on."""
    parts = [model.to_archive()] if (model := project.model) else []
    if project.table is not None and project.experiment is not None:
        parts.append(table_archive(project.table))
        parts.append(Archive({"experiment": project.experiment.model_dump(mode="json")}, {}))
        if project.coursework:
            parts.append(project.coursework.to_archive())
        if project.run:
            parts += [run_archive(project.run), setup_archive(project.run.setup, *_RUN_SETUP)]
        kept = project.kept
        named = {"chosen": project.chosen, "run_model": project.run and project.run.earlier}
        for trained in filter(None, named.values()):
            kept = kept.adding(trained)
        for key, its in named.items():
            if its and (twin := kept.twin_of(its)):
                parts.append(Archive({key: {"kept": list(kept).index(twin)}}, {}))
        parts.append(kept_archive(kept, project.table, joined(parts)))
    return joined(parts)


def open_project(path: PathLike) -> Project:
    """A saved project, or a saved model as a project with nothing else."""
    from lmbp_gui.storage.lessons.coursework import coursework_from

    archive = _read(path)
    with as_damage(path):
        document = archive.document
        if "table" not in document:
            alone = TrainedModel(model_from(archive), None, Path(path).name)
            return Project(None, None, None, alone, kept=KeptModels([alone]))
        table, setups, run, chosen = table_from(archive), SetupReader(), None, None
        experiment = experiment_from(document["experiment"], table)
        if "model" in document:
            model_from(archive)  # it is there for `load`, which must be able to read it
        if "run" in document:
            run = run_from(setups.read(archive, table, *_RUN_SETUP), archive)
        kept = KeptModels(kept_from(archive, table, setups))
        require(len(set(kept.names)) == len(kept), "kept")
        if "chosen" in document:
            at = dict(document["chosen"]).get("kept")
            chosen = trained_from(archive, table, setups) if at is None else kept[int(at)]
            kept = kept.adding(chosen)
        if run and "run_model" in document:
            run.earlier = kept[int(document["run_model"]["kept"])]
        if run and run.has_model:
            kept = kept.adding(run)
        chosen = chosen and kept.holding(chosen)
        return Project(table, experiment, run, chosen, coursework_from(archive), kept)


def load(path: PathLike) -> Model:
    """The model in a model file or a project. A project's table is left unread."""
    archive = _read(path, under="model/")
    if "table" in archive.document and "model" not in archive.document:
        raise UserError(tr("The project “{path}” has no model yet. Train it first.", path=path))
    with as_damage(path):
        return model_from(archive)


def _read(path: PathLike, under: str = "") -> Archive:
    archive = Archive.read(path, under)
    with as_damage(path):
        return upgraded_archive(archive)
