"""Training one network of the ensemble. These are the jobs that run on each core."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, inf
from typing import NamedTuple

import numpy as np
from pydantic import Field, NonNegativeInt

from lmbp_gui.algorithms.bayes import BayesianRegularisation
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.starts import nguyen_widrow
from lmbp_gui.model.predictor import Member
from lmbp_gui.studies.auto.kernel import kernel_network, relevance
from lmbp_gui.studies.auto.kinds import Kind
from lmbp_gui.studies.auto.knots import KnotLayer, layers_of, stacked
from lmbp_gui.studies.auto.rules import boosted_rules
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.trainer import Trainer

# A network is kept at each of these shares of its training, so that the best length can be picked.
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


class MemberPlan(Settings):
    """With the rows, this decides a network. No clock has a say in it."""

    kind: Kind
    number: NonNegativeInt  # seeds it
    fold: NonNegativeInt | None = None  # to leave out
    length: int = Field(default=len(LENGTHS) - 1, ge=0, lt=len(LENGTHS))
    after: NonNegativeInt | None = None  # the number of the trial that it carries on from
    cut: int | None = Field(default=None, ge=0, le=1000)  # the epoch at which time ran out


@dataclass(frozen=True, eq=False)
class TrainedMember:
    plan: MemberPlan
    layer: KnotLayer | None
    inner: Member
    floor: Floats | None = None  # from which the targets' roots were measured
    decay: float = 0.0
    epochs: int = 1

    def at(self, length: int) -> "TrainedMember":
        """A trial network as a member, whose plan says at which length it was taken."""
        return replace(self, plan=self.plan.changed(length=length))

    @cached_property
    def member(self) -> Member:
        member = self.layer.before(self.inner) if self.layer else self.inner
        if self.floor is None:
            return member
        *hidden, (matrix, bias, _) = layers_of(member)
        same = np.eye(len(bias))
        again = [(same, 0 * bias, "square")] * (self.plan.kind.roots - 1)
        return stacked(*hidden, (matrix, bias, "square"), *again, (same, self.floor, "linear"))


class MemberJob(NamedTuple):
    plan: MemberPlan
    deadline: float = inf  # by time.time(), which all processes share
    earlier: TrainedMember | None = None  # the trial that the plan names
    needed: bool = False  # it takes an epoch whatever the time, and counts however short


class _OutOfTime(Exception):
    """It ends this network alone, where `Interrupted` ends the whole Auto-fit."""


class _Rows(NamedTuple):
    inputs: Floats
    targets: Floats
    weights: Floats | None


def train_member(data: TrainingRows, job: MemberJob, executor: Executor) -> list[TrainedMember]:
    """The network at each of `LENGTHS`, or nothing if time ran out before it was half trained."""
    if time.time() >= job.deadline and not job.needed:
        return []
    plan, kind = job.plan, job.plan.kind
    random = np.random.default_rng([data.seed, plan.number])
    inputs, targets, weights = _rows(data, plan, random)
    floor = None
    if kind.roots:
        floor = data.targets.min(axis=0) - 0.01 * data.targets.std(axis=0)
        targets = (targets - floor) ** 0.5**kind.roots

    def check_time(share: float | None = None) -> None:
        executor.progress()
        if time.time() >= job.deadline:
            raise _OutOfTime

    softmax = data.network.softmax
    given = inputs, targets, np.ones(len(inputs)) if weights is None else weights / weights.mean()
    with suppress(_OutOfTime):
        relevant: Floats = np.ones(inputs.shape[1])
        if kind.screening and not job.earlier:
            whole = KnotLayer.place(inputs, 0, 1.0, True, random)
            relevant = relevance(whole, *given, softmax, check_time)
        layer = job.earlier.layer if job.earlier else kind.layer(inputs, relevant, random)
        if kind.family == "layers":
            rows = _Rows(layer.values(inputs) if layer else inputs, targets, weights)
            timed = Executor(executor.threads, executor.progress if job.needed else check_time)
            return _by_lm(data.network, rows, job, random, timed, layer, floor)
        assert layer
        (count,) = kind.hidden
        if kind.family == "bumps":
            inner = kernel_network(layer, *given, count, kind.narrow, softmax, random, check_time)
            return [TrainedMember(plan, layer, inner, floor)] * len(LENGTHS)
        counts = [ceil(share * LENGTHS[plan.length] * count) for share in LENGTHS]
        found = boosted_rules(layer, *given, counts, softmax, random, check_time)
        return [TrainedMember(plan, *each, floor) for each in found]
    return []


def _by_lm(
    like: Network,
    rows: _Rows,
    job: MemberJob,
    random: np.random.Generator,
    executor: Executor,
    layer: KnotLayer | None,
    floor: Floats | None,
) -> list[TrainedMember]:
    plan, kind, earlier = job.plan, job.plan.kind, job.earlier
    network = kind.network(rows.inputs.shape[1], like)
    algorithm = BayesianRegularisation(
        mu=(1e-4 if earlier else 1e-3) * len(rows.inputs),
        factor=4.0,
        decay=earlier.decay if earlier else None if network.softmax else 0.004,
        strength=kind.strength,
        interval=4,
        gain_ratio=True,
    )
    start = earlier.inner.weights if earlier else kind.start * nguyen_widrow(network, random)
    before = earlier.epochs if earlier else 0
    epochs = max(before // 4, 3) if earlier else ceil(kind.epochs * LENGTHS[plan.length])
    trainer = None
    with suppress(_OutOfTime):
        problem = Problem(network, *rows, executor=executor)
        trainer = Trainer(problem, algorithm, StopRules(epochs=epochs), start)
        while not trainer.stop and trainer.epoch != plan.cut:
            trainer.step()
            if job.needed and time.time() >= job.deadline:
                break
    wanted = job.needed or plan.cut is not None
    if trainer is None or not (wanted or trainer.stop or 2 * trainer.epoch >= epochs):
        return []
    history, kept = trainer.history, trainer.history.kept_epochs()
    plan = plan if trainer.stop else plan.changed(cut=trainer.epoch)
    ends = (max(at for at in kept if at <= ceil(share * epochs)) for share in LENGTHS)
    return [
        TrainedMember(
            plan,
            layer,
            Member(network, history.weights[at]),
            floor,
            history["decay"][at],
            before + at,
        )
        for at in ends
    ]


def _rows(data: TrainingRows, plan: MemberPlan, random: np.random.Generator) -> _Rows:
    """Shuffled, and without those that weigh nothing."""
    weights = data.row_weights
    used = np.ones(len(data.inputs), bool) if weights is None else weights > 0
    if plan.fold is not None:
        used[data.folds[plan.fold % len(data.folds)]] = False
    rows = np.flatnonzero(used if used.any() or weights is None else weights)
    rows = random.choice(rows, min(len(rows), plan.kind.rows), replace=False)
    return _Rows(data.inputs[rows], data.targets[rows], None if weights is None else weights[rows])
