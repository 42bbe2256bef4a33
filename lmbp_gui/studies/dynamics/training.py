"""Training one network with delays, and scoring it. These are the jobs that run on each core."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import inf
from statistics import geometric_mean
from typing import Literal, NamedTuple

import numpy as np
from pydantic import Field, NonNegativeInt, PositiveInt

from lmbp_gui.algorithms.lm_fast import FastLevenbergMarquardt
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.core.dynamics.problem import SimulationProblem
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.settings import Settings
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.sampling import sampled
from lmbp_gui.model.dynamics.simulator import Simulator, middle_mean
from lmbp_gui.studies.dynamics.kinds import DelayKind, Traits
from lmbp_gui.training.dynamics.fitting import STILL_GAINING, Fitting, horizons
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.trainer import Trainer

Folding = Literal["latest", "forward", "blocks"]
_EPOCHS_BETWEEN_ESTIMATES = 20
_STRESS_ROWS = 1000
_STRAYED = 4.0  # a scaled output


class HeldOut(NamedTuple):
    train: Indices
    held: Indices


@dataclass(frozen=True)
class SeriesRows:
    """What every job needs."""

    record: Recording
    base: Loop  # with no delays yet
    traits: Traits
    places: Indices
    folding: Folding
    folds: tuple[HeldOut, ...]
    horizon: int  # of training
    free: bool  # whether held-out rows are scored in a free run, or up to that horizon
    seed: int

    def suffice_for(self, kind: DelayKind, amply: bool = True) -> bool:
        """Whether its delays leave enough rows in every fold, or else any."""
        loop, used = kind.loop(self.base, self.traits)
        for train, _ in self.folds:
            least = max(0.6 * len(train), used.sum() + 2) if amply else 2
            if len(self.record.settled(train, loop.reach)) < least:
                return False
        return bool(used.any())


class Spell(Settings):
    """One spell of training."""

    number: NonNegativeInt  # seeds it
    epochs: int = Field(ge=0, le=1000)
    rows: PositiveInt  # the most to train on
    whole: bool = False  # it trains on the held-out rows too
    cut: NonNegativeInt | None = None  # after how many looks at the clock time ran out


class DelayMemberPlan(Settings):
    """With the rows, this decides a network. No clock has a say in it."""

    kind: DelayKind
    fold: NonNegativeInt
    spells: tuple[Spell, ...] = Field(min_length=1, max_length=1000)


@dataclass(frozen=True, eq=False)
class DelayCandidate:
    plan: DelayMemberPlan
    weights: Floats  # for that fold's whitening
    simulator: Simulator
    errors: Floats  # on the fold's held-out rows, before any training on them
    mu: float  # per sample
    epochs: int
    stable: bool

    @property
    def error(self) -> float:
        return float(np.mean(self.errors**2)) + 1e-30


@dataclass(frozen=True, eq=False)
class CandidateJob:
    kind: DelayKind
    folds: tuple[int, ...]
    spell: Spell
    deadline: float  # by time.time(), which all processes share
    to_beat: tuple[float, ...] = ()  # it gives up while its error is above these on every fold
    earlier: DelayCandidate | None = None  # to carry on from


class _Timer:
    """Says whether there is time, by the clock or as it went before, and notes when it ran out."""

    def __init__(self, deadline: float, cut: int | None) -> None:
        self.deadline, self.cut, self.looks = deadline, cut, 0

    def __call__(self) -> bool:
        if self.cut is None and time.time() >= self.deadline:
            self.cut = self.looks
        self.looks += 1
        return self.cut is None or self.looks <= self.cut


def fitting_for(data: SeriesRows, kind: DelayKind, fold: int) -> Fitting:
    loop, used = kind.loop(data.base, data.traits)
    places = data.record.settled(data.folds[fold].train, loop.reach)
    return Fitting.of(data.record, loop, places, used, kind.floor)


def train_candidates(
    data: SeriesRows, job: CandidateJob, executor: Executor
) -> list[DelayCandidate]:
    """One for each of the job's folds, or fewer if time ran out or it is too poor."""
    found: list[DelayCandidate] = []
    for fold in job.folds:
        if time.time() >= job.deadline and job.spell.number:
            break
        found.append(_train(data, job, fold, executor))
        if job.to_beat and all(
            each.error > bar for each, bar in zip(found, job.to_beat, strict=False)
        ):
            break
    return found


def train_as_planned(
    data: SeriesRows, job: tuple[DelayMemberPlan, DelayCandidate | None], executor: Executor
) -> DelayCandidate:
    """From the start, or from a candidate that has had the first of the spells."""
    plan, made = job
    for spell in plan.spells[len(made.plan.spells) if made else 0 :]:
        again = CandidateJob(plan.kind, (plan.fold,), spell, inf, earlier=made)
        made = _train(data, again, plan.fold, executor)
    assert made
    return made


def _train(data: SeriesRows, job: CandidateJob, fold: int, executor: Executor) -> DelayCandidate:
    kind, spell, earlier, record = job.kind, job.spell, job.earlier, data.record
    has_time = _Timer(job.deadline, spell.cut)
    random = np.random.default_rng([data.seed, spell.number, fold])
    fitting = fitting_for(data, kind, fold)
    network = fitting.network(kind.hidden, ["tanh"] * len(kind.hidden))
    places = record.settled(
        data.places if spell.whole else data.folds[fold].train, fitting.loop.reach
    )
    weights = earlier.weights if earlier else fitting.start(network, random)
    mu, done = (earlier.mu, earlier.epochs) if earlier else (1e-5, 0)
    stages = [(data.horizon, spell.epochs)]
    if spell.whole and data.free:
        # A short record gains most from a longer horizon, and a long one from more epochs.
        stages = [
            (2 * data.horizon, spell.epochs) if data.folds[1:] else (data.horizon, 4 * spell.epochs)
        ]
    if not earlier:
        stages = [
            *(
                (steps, min(spell.epochs, _EPOCHS_BETWEEN_ESTIMATES))
                for steps in horizons(data.horizon)[:-1]
            ),
            *stages,
        ]
    for horizon, epochs in stages:
        problem = fitting.problem(network, places, horizon, spell.rows, executor=executor)
        while epochs > 0 and has_time():
            noise = _noise(problem, weights, min(spell.rows, len(places)))
            rules = StopRules(epochs=min(epochs, _EPOCHS_BETWEEN_ESTIMATES))
            trainer = Trainer(
                replace(problem, decay=(kind.strength * noise, 0.0)),
                FastLevenbergMarquardt(mu_per_row=mu),
                rules,
                weights,
                seed=spell.number,
            )
            share = STILL_GAINING if horizon < data.horizon else 0.999
            _run_while_gaining(trainer, share, has_time)
            weights, done = trainer.state.point.weights, done + trainer.epoch
            mu = float(np.clip(2 * trainer.history["mu"][-1] / problem.sample_count, 1e-12, 1e-2))
            epochs = epochs - trainer.epoch if trainer.epoch == rules.epochs else 0
    simulator = Simulator(fitting.loop, (fitting.member(network, weights),))
    errors = earlier.errors if earlier and spell.whole else held_errors(data, simulator, fold)
    spells = (*(earlier.plan.spells if earlier else ()), spell.changed(cut=has_time.cut))
    plan = DelayMemberPlan(kind=kind, fold=fold, spells=spells)
    return DelayCandidate(plan, weights, simulator, errors, mu, done, _is_stable(data, simulator))


def _is_stable(data: SeriesRows, simulator: Simulator) -> bool:
    """Whether it stays near the targets' range for long, on inputs that it has never had."""
    if not data.free:
        return True
    first, end = (spans := data.record.spans(data.places))[np.diff(spans).argmax()]
    inputs = data.record.inputs[first:end][:_STRESS_ROWS]
    middle = inputs.mean(axis=0)
    inputs = np.vstack([inputs, middle + 1.1 * (inputs[::-1] - middle)])
    loop, (network, matrices) = simulator.loop, simulator.layers[0]
    outputs = np.full((len(inputs), loop.outputs), np.nan)
    outputs[: loop.reach] = data.record.filled[first : first + loop.reach]
    return bool(np.abs(loop.run(network, matrices, inputs, outputs)).max() < _STRAYED)


def _run_while_gaining(trainer: Trainer, share: float, has_time: Callable[[], bool]) -> None:
    losses = [trainer.state.point.loss]
    while not trainer.stop and (len(losses) < 5 or losses[-1] < share * losses[-5]):
        trainer.step()
        losses.append(trainer.state.point.loss)
        if not has_time():
            break


def _noise(problem: SimulationProblem, weights: Floats, rows: float) -> float:
    """The squared error over the number of unrelated errors, which sets the weight decay."""
    point = problem.take(sampled(problem.rows, max(20_000 // problem.steps, 1))).at(weights)
    errors, count = point.errors(), problem.loop.outputs
    alike = 0.0
    if problem.steps > 1:
        alike = np.vdot(errors[count:], errors[:-count]) / (np.vdot(errors, errors) + 1e-300)
    worth = max(rows * count * (1 - abs(alike)) / (1 + abs(alike)), 20.0)
    return float(min(point.mse, 1.0) / worth)


def held_errors(data: SeriesRows, simulator: Simulator, fold: int) -> Floats:
    record, held = data.record, data.folds[fold].held
    if data.free:
        # Held-out stretches between training rows are short, so the run begins well before them.
        run = data.places if len(data.folds) > 1 else held
        starts = record.starts(run, None, 0)[np.searchsorted(run, held)]
        starts = np.maximum(starts, np.minimum(record.origin(held) + simulator.loop.reach, held))
        simulated = simulator.predicted(record, held, starts)
        return np.nan_to_num(record.targets[held] - simulated).ravel()
    errors = simulator.errors_ahead(record, held, data.horizon)
    return errors[~np.isnan(errors)]


def joint_error(trials: Sequence[Sequence[DelayCandidate]]) -> float:
    """Of an ensemble, from each kind's candidates by fold. No one hard fold decides it alone."""
    errors = (middle_mean([each.errors for each in fold]) for fold in zip(*trials, strict=True))
    return geometric_mean(float(np.mean(each**2)) + 1e-30 for each in errors)
