"""Training from Python: `train` on a table, and `fit`, the bare algorithm on arrays."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from lmbp_gui.algorithms.base import Algorithm
from lmbp_gui.algorithms.registry import algorithm as named_algorithm
from lmbp_gui.api.experiments import executor_for
from lmbp_gui.api.options import TableSource, TrainOptions
from lmbp_gui.api.outputs import check_outputs, write_outputs
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.api.signatures import with_options
from lmbp_gui.api.sources import open_source, path_of
from lmbp_gui.core import defaults
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.model.model import Model
from lmbp_gui.training.design import free_weights
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trainer import Trainer


@with_options
def train(
    source: TableSource,
    *,
    start_from: Model | None = None,
    progress: bool = False,
    **options: Unpack[TrainOptions],
) -> Run:
    """Train on a file, a saved project, a Table, a data frame or a dict of columns.

    `start_from` is a model whose network and weights to train on from. `progress=True` shows a bar
    on long work.
    """
    check_outputs(options, path_of(source))
    with progress_bar(tr("Reading"), progress) as bar:
        table, experiment, project = open_source(source, {**options, "start_from": start_from}, bar)
    run = Run(Setup.of(table, experiment), executor_for(options))
    run_with_bar(run, progress)
    write_outputs(options, run, source=project)
    return run


def run_with_bar(run: Trainer, shown: bool = True, progress: Progress = no_progress) -> None:
    """The bar is full at the limit on epochs or time. Another rule may end the run sooner."""
    with progress_bar(tr("Training"), shown) as bar:

        def report(_: object = None) -> None:
            progress()
            if bar.due:
                rules, start = run.rules, run.limits_start
                share = (run.epoch - start.epoch) / max(rules.epochs, 1)
                if rules.seconds:
                    share = max(share, (run.seconds - start.seconds) / rules.seconds)
                mse = run.history["train_mse"][-1]
                bar(min(share, 1), tr("epoch {epoch}, error {mse:.4g}", epoch=run.epoch, mse=mse))

        before = replace(run.problem.executor)
        run.take_executor(replace(before, progress=report if shown else progress))
        try:
            run.run()
        finally:
            run.take_executor(before)


def fit(
    network: Network,
    inputs: ArrayLike,
    targets: ArrayLike,
    algorithm: Algorithm | str = defaults.ALGORITHM,
    *,
    weights: ArrayLike | None = None,
    epochs: int = defaults.EPOCHS,
    goal: float = defaults.GOAL,
    seconds: float | None = None,
    seed: int = defaults.SEED,
    frozen: Sequence[int] = (),
    jobs: int | None = None,
) -> Trainer:
    """The bare algorithm, with no scaling and no split.

    Arrays have one row per sample; weights are in the paper's order.
    """
    inputs = _samples("inputs", inputs, network.sizes[0])
    targets = _samples("targets", targets, network.sizes[-1])
    if len(inputs) != len(targets):
        raise UserError(
            tr(
                "There are {inputs} rows of inputs but {targets} rows of targets.",
                inputs=len(inputs),
                targets=len(targets),
            )
        )
    executor = Executor() if jobs is None else Executor(max(jobs, 1))
    trainer = Trainer(
        Problem(network, inputs, targets, free=free_weights(network, frozen), executor=executor),
        named_algorithm(algorithm) if isinstance(algorithm, str) else algorithm,
        StopRules.checked(epochs=epochs, goal=goal, seconds=seconds),
        None if weights is None else network.check_weights(weights),
        seed=seed,
    )
    trainer.run()
    return trainer


def _samples(name: str, values: ArrayLike, width: int) -> Floats:
    array = np.asarray(values, dtype=float)
    if array.ndim == 1 and width == 1:
        array = array[:, None]
    if array.ndim != 2 or array.shape[1] != width or not len(array):
        raise UserError(
            tr(
                "The {name} need one row per sample and {width} columns, but have shape {shape}.",
                name=name,
                width=width,
                shape=array.shape,
            )
        )
    # The sum is finite only if every entry is, and needs no array as large as the data.
    if not np.isfinite(array.sum()):
        raise UserError(tr("The {name} hold a missing or infinite value.", name=name))
    return array
