"""Training one network of the ensemble. These are the jobs that run on each core."""

import time
from contextlib import suppress
from dataclasses import dataclass
from math import ceil

import numpy as np

from lmbp_gui.algorithms.bayes import BayesianRegularisation
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.starts import nguyen_widrow
from lmbp_gui.model.predictor import Member
from lmbp_gui.studies.auto.knots import KnotLayer
from lmbp_gui.studies.auto.recipes import Recipe
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.trainer import Trainer

# A network is kept at each of these shares of its epochs, so that the best length can be picked.
LENGTHS = (0.1, 0.25, 0.5, 1.0)


@dataclass(frozen=True)
class TrainingRows:
    """What every job needs. `network` is there for its output layer."""

    network: Network
    inputs: Floats
    targets: Floats
    row_weights: Floats | None
    folds: tuple[Indices, ...]
    seed: int


@dataclass(frozen=True, eq=False)
class TrainedMember:
    recipe: Recipe
    layer: KnotLayer | None
    inner: Member
    decay: float
    epochs: int

    @property
    def member(self) -> Member:
        return self.layer.before(self.inner) if self.layer else self.inner


@dataclass(frozen=True, eq=False)
class MemberJob:
    recipe: Recipe
    number: int  # seeds it
    epochs: int
    deadline: float  # by time.time(), which all processes share
    fold: int | None = None  # to leave out
    earlier: TrainedMember | None = None  # to carry on from
    needed: bool = False  # it takes an epoch whatever the time, and counts however short


class _OutOfTime(Exception):
    """It ends this network alone, where `Interrupted` ends the whole Auto-fit."""


def train_member(data: TrainingRows, job: MemberJob, executor: Executor) -> list[TrainedMember]:
    """The network at each of `LENGTHS`, or nothing if time ran out before it was half trained."""
    if time.time() >= job.deadline and not job.needed:
        return []
    recipe, earlier = job.recipe, job.earlier
    random = np.random.default_rng([data.seed, job.number])
    rows = _rows(data, job, random)
    inputs, layer = data.inputs[rows], earlier.layer if earlier else None
    if recipe.knots and not earlier:
        layer = KnotLayer.place(inputs, recipe.knots, recipe.knot_gain, random)
    inputs = layer.features(inputs) if layer else inputs
    network = recipe.network(inputs.shape[1], data.network)

    trainer: Trainer | None = None

    def check_time(share: float | None = None) -> None:
        executor.progress()
        if time.time() >= job.deadline and (not job.needed or (trainer and trainer.epoch)):
            raise _OutOfTime

    row_weights = None if data.row_weights is None else data.row_weights[rows]
    timed = Executor(executor.threads, check_time)
    problem = Problem(network, inputs, data.targets[rows], row_weights, executor=timed)
    algorithm = BayesianRegularisation(
        mu=(1e-4 if earlier else 1e-3) * len(rows),
        factor=4.0,
        decay=earlier.decay if earlier else None if network.softmax else 0.004,
        strength=recipe.strength,
        interval=4,
        gain_ratio=True,
    )
    start = earlier.inner.weights if earlier else recipe.start * nguyen_widrow(network, random)
    with suppress(_OutOfTime):
        trainer = Trainer(problem, algorithm, StopRules(epochs=job.epochs), start)
        trainer.run()
    if trainer is None or not (trainer.stop or job.needed or 2 * trainer.epoch >= job.epochs):
        return []
    history, kept = trainer.history, trainer.history.kept_epochs()
    epochs = [max(at for at in kept if at <= ceil(share * job.epochs)) for share in LENGTHS]
    before = earlier.epochs if earlier else 0
    return [
        TrainedMember(
            recipe, layer, Member(network, history.weights[at]), history["decay"][at], before + at
        )
        for at in epochs
    ]


def _rows(data: TrainingRows, job: MemberJob, random: np.random.Generator) -> Indices:
    rows = np.arange(len(data.inputs))
    if job.fold is not None:
        rows = np.delete(rows, data.folds[job.fold])
    if len(rows) > job.recipe.rows:
        rows = np.sort(random.choice(rows, job.recipe.rows, replace=False))
    return rows
