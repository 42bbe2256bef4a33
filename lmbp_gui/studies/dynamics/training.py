"""Training one network with delays, and scoring it. These are the jobs that run on each core."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lmbp_gui.algorithms.lm_fast import FastLevenbergMarquardt
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.core.dynamics.problem import SimulationProblem
from lmbp_gui.core.executor import Executor
from lmbp_gui.data.dynamics.recording import Recording
from lmbp_gui.data.sampling import sampled
from lmbp_gui.model.dynamics.simulator import Simulator
from lmbp_gui.studies.dynamics.recipes import DelayRecipe, Traits
from lmbp_gui.training.dynamics.fitting import Fitting, horizons
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.trainer import Trainer

_EPOCHS_BETWEEN_ESTIMATES = 20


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
    folds: tuple[HeldOut, ...]
    horizon: int  # of training
    free: bool  # whether held-out rows are scored in a free run, or up to that horizon
    seed: int


@dataclass(frozen=True, eq=False)
class Candidate:
    recipe: DelayRecipe
    fold: int
    weights: Floats  # for that fold's whitening
    simulator: Simulator
    errors: Floats  # on the fold's held-out rows, before any training on them
    mu: float  # per sample
    epochs: int


@dataclass(frozen=True, eq=False)
class CandidateJob:
    recipe: DelayRecipe
    folds: tuple[int, ...]
    number: int  # seeds it
    epochs: int
    rows: int  # the most to train on
    deadline: float  # by time.time(), which all processes share
    to_beat: float = np.inf  # it gives up once its summed squared error is above this
    earlier: Candidate | None = None  # to carry on from
    whole: bool = False  # it trains on the held-out rows too


def fitting_for(data: SeriesRows, recipe: DelayRecipe, fold: int) -> Fitting:
    loop, used = recipe.loop(data.base, data.traits)
    places = data.record.settled(data.folds[fold].train, loop.reach)
    return Fitting.of(data.record, loop, places, used, recipe.floor)


def train_candidates(data: SeriesRows, job: CandidateJob, executor: Executor) -> list[Candidate]:
    """One for each of the job's folds, or fewer if time ran out or it is too poor."""
    found: list[Candidate] = []
    for fold in job.folds:
        if time.time() >= job.deadline and job.number:
            break
        found.append(_train(data, job, fold, executor))
        if not sum(each.errors @ each.errors for each in found) <= job.to_beat:
            break
    return found


def _train(data: SeriesRows, job: CandidateJob, fold: int, executor: Executor) -> Candidate:
    recipe, earlier, record = job.recipe, job.earlier, data.record
    random = np.random.default_rng([data.seed, job.number, fold])
    fitting = fitting_for(data, recipe, fold)
    hidden = [recipe.neurons] * (recipe.neurons > 0)
    network = fitting.network(hidden, ["tanh"] * len(hidden))
    places = record.settled(
        data.places if job.whole else data.folds[fold].train, fitting.loop.reach
    )
    weights = earlier.weights if earlier else fitting.start(network, random)
    mu, done = (earlier.mu, earlier.epochs) if earlier else (1e-4, 0)
    stages = [(data.horizon, job.epochs)]
    if not earlier:
        stages = [*((steps, job.epochs // 4) for steps in horizons(data.horizon)[:-1]), *stages]
    for horizon, epochs in stages:
        problem = fitting.problem(network, places, horizon, executor=executor)
        share = min(job.rows / len(places), 1.0)
        if share < 1:
            problem = problem.take(sampled(problem.rows, max(int(share * problem.rows), 1)))
        while epochs > 0 and (left := job.deadline - time.time()) > 0:
            noise = _noise(problem, weights, share * len(places))
            rules = StopRules(epochs=min(epochs, _EPOCHS_BETWEEN_ESTIMATES), seconds=left)
            trainer = Trainer(
                replace(problem, decay=(recipe.strength * noise, 0.0)),
                FastLevenbergMarquardt(mu_per_row=mu),
                rules,
                weights,
                seed=job.number,
            )
            before = trainer.state.point.loss
            with suppress(_Settled):
                trainer.run(_check_progress(before))
            weights, done = trainer.state.point.weights, done + trainer.epoch
            mu = float(np.clip(2 * trainer.history["mu"][-1] / problem.sample_count, 1e-12, 1e-2))
            epochs = epochs - trainer.epoch if trainer.epoch == rules.epochs else 0
    simulator = Simulator(fitting.loop, (fitting.member(network, weights),))
    errors = earlier.errors if earlier and job.whole else held_errors(data, simulator, fold)
    return Candidate(recipe, fold, weights, simulator, errors, mu, done)


class _Settled(Exception):
    """The loss has all but stopped falling."""


def _check_progress(first: float):  # type: ignore[no-untyped-def]
    losses = [first]

    def check(trainer: Trainer) -> None:
        losses.append(trainer.state.point.loss)
        if len(losses) > 4 and losses[-1] > 0.999 * losses[-5]:
            raise _Settled

    return check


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
        errors = record.targets[held] - simulator.predicted(
            record, held, record.starts(held, None, 0)
        )
        return np.nan_to_num(errors).ravel()
    errors = simulator.errors_ahead(record, held, data.horizon)
    return errors[~np.isnan(errors)]
