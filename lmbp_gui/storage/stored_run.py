"""A run within a `.lmbp` file: its own settings, and its checkpoint."""

from dataclasses import replace

import numpy as np
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from lmbp_gui.algorithms import AnyAlgorithm
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.settings import Settings
from lmbp_gui.files.archive import Archive
from lmbp_gui.training.aids import AnyAid
from lmbp_gui.training.checkpoint import (
    Arrays,
    Attempt,
    Best,
    Checkpoint,
    LimitsStart,
    check_part,
    damaged,
    stored_array,
    stored_weights,
)
from lmbp_gui.training.dynamics.horizon import GrowingHorizon
from lmbp_gui.training.history import MOST_EVENTS, MOST_KEPT_WEIGHTS, Event, History, Series
from lmbp_gui.training.rules import Stop, StopRules
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

_MOST_FIGURES = 1000


class _StoredRun(Settings):
    """The settings are the run's own, which the project's may have moved on from."""

    algorithm: AnyAlgorithm
    rules: StopRules
    aids: tuple[AnyAid, ...] = Field(fail_fast=True)
    seed: NonNegativeInt
    seconds: NonNegativeFloat
    passes: NonNegativeFloat
    stop: tuple[str, str] | None
    limits_start: tuple[NonNegativeInt, NonNegativeFloat]
    best_epoch: NonNegativeInt
    attempt: tuple[NonNegativeInt, NonNegativeInt]
    figures: tuple[str, ...] = Field(fail_fast=True, max_length=_MOST_FIGURES)
    events: tuple[tuple[NonNegativeInt, str, str], ...] = Field(
        fail_fast=True, max_length=MOST_EVENTS
    )
    kept_epochs: tuple[NonNegativeInt, ...] = Field(fail_fast=True, max_length=MOST_KEPT_WEIGHTS)
    stride: PositiveInt


def run_archive(run: Run) -> Archive:
    """For a run that is between epochs."""
    saved = run.checkpoint()
    history, rejected = saved.history, saved.history.rejected
    stored = _StoredRun(
        algorithm=run.algorithm,
        rules=run.rules,
        aids=tuple(aid for aid in run.aids if not isinstance(aid, GrowingHorizon)),
        seed=run.seed,
        seconds=saved.seconds,
        passes=saved.passes,
        stop=saved.stop,
        limits_start=saved.limits_start,
        best_epoch=saved.best.epoch,
        attempt=saved.attempt[:2],
        figures=tuple(history),
        events=tuple(history.events),
        kept_epochs=tuple(history.weights),
        stride=history.stride,
    )
    arrays = {
        "run/history": np.array(list(history.values())),
        "run/rejected": np.array([rejected.get(key, ()) for key in ("epoch", "control")], float),
        "run/kept_weights": np.array(list(history.weights.values())),
        "run/weights": saved.weights,
        "run/best_weights": saved.best.weights,
        "run/best_errors": np.array([saved.best.mse, saved.attempt.best]),
        **{f"run/{name}": array for name, array in saved.states.items()},
    }
    return Archive({"run": stored.model_dump(mode="json")}, arrays)


def run_from(setup: Setup, archive: Archive, executor: Executor | None = None) -> Run:
    """The run that was archived, or a UserError if the archive does not suit the setup."""
    arrays, document = archive.arrays, archive.document.get("run")
    check_part(isinstance(document, dict), "run")
    try:
        stored = _StoredRun.checked(**archive.document["run"])
    except UserError as error:
        raise damaged(str(error).rstrip(".")) from None
    count = setup.network.weight_count
    weights = stored_weights(arrays, "run/weights", (count,))
    experiment = setup.experiment.changed(
        algorithm=stored.algorithm, rules=stored.rules, aids=stored.aids
    )
    check_part(experiment.continues(setup.experiment), "aids")
    run = Run(replace(setup, experiment=experiment), executor, weights, stored.seed)
    history = _history(stored, arrays, set(run.history), count)
    epochs = stored.best_epoch, stored.limits_start[0], *stored.attempt
    check_part(max(epochs) < history.count, "epoch")
    best, recent_best = map(float, stored_array(arrays, "run/best_errors", (2,)))
    saved = Checkpoint(
        history,
        weights,
        Best(stored.best_epoch, best, stored_weights(arrays, "run/best_weights", (count,))),
        Attempt(*stored.attempt, recent_best),
        LimitsStart(*stored.limits_start),
        stored.stop and Stop(*stored.stop),
        stored.seconds,
        stored.passes,
        {name.removeprefix("run/"): array for name, array in arrays.items()},
    )
    run.restore(saved)
    return run


def _history(stored: _StoredRun, arrays: Arrays, first_figures: set[str], count: int) -> History:
    figures = stored_array(arrays, "run/history", (len(stored.figures), None))
    needed = {key for key in first_figures if key.endswith("_mse")} | {"seconds", "passes"}
    check_part(figures.size > 0 and needed <= set(stored.figures), "run/history")
    history = History(dict(zip(stored.figures, figures, strict=True)))
    epochs, controls = stored_array(arrays, "run/rejected", (2, None))
    if len(epochs):
        history.rejected = Series({"epoch": epochs, "control": controls})
    kept = stored_weights(arrays, "run/kept_weights", (len(stored.kept_epochs), count))
    history.weights = dict(zip(stored.kept_epochs, kept, strict=True))
    check_part(0 in history.weights and max(history.weights) < history.count, "run/kept_weights")
    history.stride = stored.stride
    for event in stored.events:
        check_part(event[0] < history.count, "events")
        history.mark(Event(*event))
    return history
