"""Trained models within a `.lmbp` file, each with the settings and the rows that made it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Names
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import Archive, joined
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.storage.checking import require
from lmbp_gui.storage.stored_model import model_from
from lmbp_gui.storage.stored_setup import SetupReader, setup_archive
from lmbp_gui.storage.stored_table import table_archive, table_from
from lmbp_gui.training.checkpoint import stored_array
from lmbp_gui.training.history import MOST_EVENTS, Event, History
from lmbp_gui.training.kept import KeptModels
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import Maker, TrainedModel

_SETUP = ("model_experiment", "model_split")
_MOST_FIGURES = _MOST_MODELS = 1000


class _About(Settings):
    title: str = ""
    summary: Names = ()
    kept_epoch: NonNegativeInt = 0
    stop_code: str = ""
    auto_seconds: PositiveFloat | None = None
    most_weights: PositiveInt | None = None
    made_by: Maker | None = None
    named: bool = False
    kept_at: str = ""


class _Curves(Settings):
    figures: Names = Field(max_length=_MOST_FIGURES)
    events: tuple[tuple[NonNegativeInt, str, str], ...] = Field(
        fail_fast=True, max_length=MOST_EVENTS
    )


def kept_archive(kept: KeptModels, table: Table, stored: Archive) -> Archive:
    """An array that is in `stored` already, or that several models share, is written once."""
    tables = [table.raw]
    arrays: dict[str, NDArray[Any]] = {}
    places = {id(array): name for name, array in stored.arrays.items()}
    archives = [_trained_archive(each, tables) for each in kept]  # all alive, so no id is reused
    for at, archive in enumerate(archives):
        own, shared = {}, {}
        for name, array in archive.arrays.items():
            if id(array) in places:
                shared[name] = places[id(array)]
            else:
                own[name], places[id(array)] = array, f"kept/{at}/{name}"
        arrays |= Archive(archive.document | {"shared": shared}, own).packed(f"kept/{at}/")
    return Archive({"kept": len(kept)}, arrays)


def kept_from(archive: Archive, table: Table, setups: SetupReader) -> Iterator[TrainedModel]:
    tables = [table]
    require((count := archive.document.get("kept", 0)) <= _MOST_MODELS, "kept")
    for at in range(count):
        own = archive.unpacked(f"kept/{at}/")
        shared = {name: archive.arrays[its] for name, its in own.document["shared"].items()}
        own = Archive(own.document, own.arrays | shared)
        if "table" in own.document:
            tables.append(table_from(own))
        yield trained_from(own, tables[own.document["table_number"]], setups)


def trained_from(archive: Archive, table: Table, setups: SetupReader) -> TrainedModel:
    about, model = _About(**archive.document.get("about", {})), model_from(archive)
    setup = history = None
    if _SETUP[0] in archive.document:
        setup = setups.read(archive, table, *_SETUP)
        signals = [
            [variable.signal_names for variable in encoding.fed + encoding.targets]
            for encoding in (setup.dataset.encoding, model.encoding)
        ]
        require(signals[0] == signals[1], _SETUP[0])
        require(isinstance(model, DynamicModel) == bool(setup.delayed), _SETUP[0])
        if isinstance(model, DynamicModel):
            setup = setup.settled(model.loop.reach)
    if "curves" in archive.document:
        history = _history(_Curves(**archive.document["curves"]), archive.arrays)
        require(about.kept_epoch < history.count, "curves")
    facts: dict[str, Any] = dict(about) | {"title": about.title or tr("Saved model")}
    return TrainedModel(model, setup, history=history, **facts)


def _trained_archive(trained: TrainedModel, tables: list[Table]) -> Archive:
    """A table that is not among `tables` yet goes with it, and joins them."""
    about = _About.model_validate(trained, from_attributes=True)
    parts = [
        trained.model.to_archive(),
        Archive({"about": about.model_dump(), "table_number": 0}, {}),
    ]
    if (setup := trained.setup) and "train" in setup.dataset.parts:
        parts += _rows_archives(setup, tables)
    if (history := trained.history) is not None:
        curves = _Curves(figures=tuple(history), events=tuple(history.events))
        figures = np.array(list(history.values()))
        parts.append(Archive({"curves": curves.model_dump()}, {"curves": figures}))
    return joined(parts)


def _rows_archives(setup: Setup, tables: list[Table]) -> Iterator[Archive]:
    if (table := setup.table.raw) not in tables:
        tables.append(table)
        yield table_archive(table)
    yield Archive({"table_number": tables.index(table)}, {})
    yield setup_archive(setup, *_SETUP)


def _history(curves: _Curves, arrays: dict[str, NDArray[Any]]) -> History:
    figures = stored_array(arrays, "curves", (len(curves.figures), None))
    require({"train_mse", "seconds"} <= set(curves.figures), "curves")
    history = History(dict(zip(curves.figures, figures, strict=True)))
    history.events = [Event(*event) for event in curves.events]
    return history
