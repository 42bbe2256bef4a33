"""Saving and opening `.lmbp` files: a model alone, or a project with its table and history."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from pydantic import PositiveFloat, PositiveInt

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Names
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import Archive
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.model.model import Model
from lmbp_gui.storage.checking import as_damage, require, vector
from lmbp_gui.storage.stored_model import model_from
from lmbp_gui.storage.stored_run import run_archive, run_from
from lmbp_gui.storage.stored_table import table_archive, table_from
from lmbp_gui.storage.version_1 import upgraded_archive
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

if TYPE_CHECKING:
    from lmbp_gui.storage.lessons.coursework import Coursework

# Where each setup's experiment is in the document, and its rows among the arrays.
_RUN_SETUP = ("run_experiment", "split")
_MODEL_SETUP = ("model_experiment", "model_split")


class _Chosen(Settings):
    title: str = ""
    summary: Names = ()
    auto_seconds: PositiveFloat | None = None
    most_weights: PositiveInt | None = None


@dataclass(frozen=True, eq=False)
class Project:
    """A table, its settings, and what has been trained on it.

    `chosen` is a model that stands in for the run's, such as an ensemble. A file that holds only a
    model opens as a project with nothing else.
    """

    table: Table | None
    experiment: Experiment | None
    run: Run | None = None
    chosen: TrainedModel | None = None
    coursework: "Coursework | None" = None  # the lesson that is open, and the answers to it

    def __post_init__(self) -> None:
        if isinstance(self.chosen, Model):
            object.__setattr__(self, "chosen", TrainedModel(self.chosen, None))

    @property
    def model(self) -> Model | None:
        """The model that predicts for this project."""
        return self.chosen.model if self.chosen else self.run.model if self.run else None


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
            parts += [run_archive(project.run), _setup_archive(project.run.setup, *_RUN_SETUP)]
        if chosen := project.chosen:
            about = _Chosen.model_validate(chosen, from_attributes=True)
            parts.append(Archive({"chosen": about.model_dump()}, {}))
            if chosen.setup:
                parts.append(_setup_archive(chosen.setup, *_MODEL_SETUP))
    return Archive(
        {key: value for part in parts for key, value in part.document.items()},
        {name: array for part in parts for name, array in part.arrays.items()},
    )


def open_project(path: PathLike) -> Project:
    """A saved project, or a saved model as a project with nothing else."""
    from lmbp_gui.storage.lessons.coursework import coursework_from

    archive = _read(path)
    with as_damage(path):
        document = archive.document
        if "table" not in document:
            return Project(
                None, None, None, TrainedModel(model_from(archive), None, Path(path).name)
            )
        table, run = table_from(archive), None
        experiment = _experiment_from(document["experiment"], table)
        if "run" in document:
            run = run_from(_setup_from(archive, table, *_RUN_SETUP), archive)
        model = model_from(archive) if "model" in document else None
        if model is None or "chosen" not in document:
            return Project(table, experiment, run, coursework=coursework_from(archive))
        about, setup = _Chosen(**document["chosen"]), _model_setup_from(archive, table, model)
        chosen = TrainedModel(
            model,
            setup,
            about.title or tr("Saved model"),
            about.summary,
            auto_seconds=about.auto_seconds,
            most_weights=about.most_weights,
        )
        return Project(table, experiment, run, chosen, coursework=coursework_from(archive))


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


def _experiment_from(stored: object, table: Table) -> Experiment:
    experiment = Experiment.model_validate(stored)
    used = experiment.roles.inputs + experiment.roles.targets
    require(len(set(used).intersection(table.names)) == len(used), "roles")
    return experiment


def _model_setup_from(archive: Archive, table: Table, model: Model) -> Setup | None:
    if _MODEL_SETUP[0] not in archive.document:
        return None
    setup = _setup_from(archive, table, *_MODEL_SETUP)
    signals = [
        [variable.signal_names for variable in encoding.inputs + encoding.targets]
        for encoding in (setup.dataset.encoding, model.encoding)
    ]
    require(signals[0] == signals[1], _MODEL_SETUP[0])
    return setup


def _setup_archive(setup: Setup, key: str, folder: str) -> Archive:
    # The split is stored, since NumPy does not promise the same shuffle in every release.
    parts = setup.dataset.parts.items()
    split = {f"{folder}/{part}": np.asarray(samples.rows, np.int64) for part, samples in parts}
    return Archive({key: setup.experiment.model_dump(mode="json")}, split)


def _setup_from(archive: Archive, table: Table, key: str, folder: str) -> Setup:
    division = {
        part: vector(archive.arrays, f"{folder}/{part}", np.int64)
        for part in PART_TITLES
        if f"{folder}/{part}" in archive.arrays or part == "train"
    }
    rows = np.concatenate(list(division.values()))
    require(len(rows) <= table.rows and rows.min() >= 0 and rows.max() < table.rows, folder)
    return Setup.of(table, _experiment_from(archive.document[key], table), division)
