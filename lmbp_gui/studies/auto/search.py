"""Auto-fit's stages: try every recipe, look again at the good ones, then train the ensemble."""

import time
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count, cycle, islice
from math import ceil, inf
from numbers import Integral
from statistics import median

import numpy as np

from lmbp_gui.algorithms import algorithm
from lmbp_gui.core import defaults
from lmbp_gui.core.arguments import argument
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor, usable_cores
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.columns import is_lone_series
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.splits import Division
from lmbp_gui.data.table import Table
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.model import Model
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.auto.recipes import Recipe, recipes_for
from lmbp_gui.studies.auto.selection import RecipeScores
from lmbp_gui.studies.auto.training import (
    LENGTHS,
    MemberJob,
    TrainedMember,
    TrainingRows,
    train_member,
)
from lmbp_gui.studies.dynamics.fit import fit_series
from lmbp_gui.training.aids import Aid
from lmbp_gui.training.calibration import calibrated, residuals_from
from lmbp_gui.training.design import Design
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

MOST_SECONDS = 86_400
_LEAST_ROWS = 10
_FOLDS = 5
_MOST_FOLD_ROWS = 5000
_ENOUGH_UNSEEN_ROWS = 2500
_MOST_MEMBERS = 32
_MOST_CONTENDERS = 6
# When each stage must end, as a share of the budget.
_TRYING_ENDS, _CHECKING_ENDS, _TRAINING_ENDS = 0.5, 0.6, 0.985


@dataclass(frozen=True, eq=False, kw_only=True)
class AutoFit(TrainedModel):
    """The ensemble that `auto` made. Its training rows include what were the validation rows."""

    setup: Setup
    cross_validated: Scores  # of the trial networks, on the rows that each left out
    stop_reason: str
    epochs: int  # of all the members together
    seconds: float


def auto_fit(
    table: Table,
    experiment: Experiment,
    seconds: float = defaults.AUTO_SECONDS,
    jobs: int | None = None,
    progress: Progress = no_progress,
    division: Division | None = None,
    most_weights: int | None = None,
) -> AutoFit:
    """Takes the experiment's columns, test rows, row weights and seed, and chooses the rest.

    `progress` may raise `Interrupted`. The test rows are not looked at until the model is made.
    `most_weights` is for all of the model's networks together, without its interval's.
    """
    if not 0 < seconds <= MOST_SECONDS:
        raise UserError(tr("Auto-fit needs a time above 0 and up to {most} s.", most=MOST_SECONDS))
    if most_weights is not None and not (isinstance(most_weights, Integral) and most_weights > 0):
        raise UserError(
            tr("“{option}” must be a whole number from 1.", option=argument("most_weights"))
        )
    started, limit = time.time(), most_weights and int(most_weights)

    def report(share: float | None = None) -> None:
        progress(min((time.time() - started) / seconds, 1.0))

    if experiment.dynamics is None and is_lone_series(experiment.shaped(table), experiment.roles):
        experiment = experiment.with_dynamics(experiment.shaped(table))
    if experiment.dynamics:
        found = fit_series(table, experiment, seconds, jobs, report, division, limit)
        return AutoFit(
            model=found.model,
            setup=found.setup,
            title=tr("Auto-fit"),
            summary=found.summary,
            auto_seconds=seconds,
            most_weights=limit,
            cross_validated=found.unseen,
            stop_reason=tr("The search for delays has ended."),
            epochs=found.epochs,
            seconds=time.time() - started,
        )
    setup = auto_setup(table, experiment, division)
    data = _training_rows(setup)
    with one_blas_thread(), Jobs(data, jobs, progress=report) as pool:
        cores = min(jobs or usable_cores(), usable_cores())
        recipes = recipes_for(setup.problems(Executor(1))["train"], seconds * cores, limit)
        search = _Search(data, pool, started, seconds)
        places = _places(search.choose(recipes), data, limit)
        chosen = list(dict.fromkeys(places))
        length = search.trials.best_length(
            list(dict.fromkeys(chosen + search.trials.ranked(recipes)[:3])), len(places)
        )
        members = candidates = search.train_ensemble(chosen, length)
        if limit and _weight_count(candidates) > limit:
            members = _best_for(places, candidates, data)
        model = Model(setup.dataset.encoding, tuple(trained.member for trained in members))
        rows, outputs, spread = search.trials.unseen_outputs(chosen, length)
        samples = setup.dataset.train.take(rows)
        residuals = residuals_from(model.encoding, samples, outputs, spread)
        model = calibrated(model, setup, unseen=residuals)
    summary = _summary(members, len(search.trials.trained), len(data.inputs))
    if limit:
        weights = _weight_count(members)
        said = tr("It has {count:,} weights, of {most:,} allowed.", count=weights, most=limit)
        summary += (said,)
    epochs = sum(trained.epochs for trained in members)
    unseen = scores(model.encoding, samples, outputs)
    if len(search.trials.trained) < min(len(recipes), 2):
        ending = tr("Time ran out before any hidden layer was tried. Allow more time.")
        summary += (ending,)
    elif len(candidates) < _MOST_MEMBERS:
        ending = tr("Used up the time budget of {seconds:g} s.", seconds=seconds)
    else:
        ending = tr("The ensemble is complete, with {count} networks.", count=len(members))
    return AutoFit(
        model=model,
        setup=setup,
        title=tr("Auto-fit"),
        summary=summary,
        auto_seconds=seconds,
        most_weights=limit,
        cross_validated=unseen,
        stop_reason=ending,
        epochs=epochs,
        seconds=time.time() - started,
    )


class _Search:
    def __init__(
        self, data: TrainingRows, pool: Jobs[TrainingRows], started: float, seconds: float
    ) -> None:
        self.data, self.pool, self.trials = data, pool, RecipeScores(data)
        self.deadline = lambda share: started + share * seconds
        self.numbers = count()

    def choose(self, recipes: list[Recipe]) -> list[Recipe]:
        """The recipes worth a place in the ensemble, best first."""
        first, *rest = (self._trial(recipe, 0, self.deadline(_TRYING_ENDS)) for recipe in recipes)
        self._try([replace(first, needed=True), *rest])
        contenders = self.trials.contenders(recipes, doubt=2.5)[:_MOST_CONTENDERS]
        folds, end = range(1, len(self.data.folds)), self.deadline(_CHECKING_ENDS)
        self._try([self._trial(recipe, fold, end) for fold in folds for recipe in contenders])
        return self.trials.contenders(contenders, doubt=1.0)

    def train_ensemble(self, chosen: list[Recipe], length: int) -> list[TrainedMember]:
        """The trial networks carry on with all the rows, and new ones use up the time."""
        end, trials = self.deadline(_TRAINING_ENDS), self.trials.trained
        tried = [lengths[length] for recipe in chosen for lengths in trials[recipe].values()]
        queue = [
            MemberJob(old.recipe, next(self.numbers), max(old.epochs // 4, 3), end, earlier=old)
            for old in tried
        ]
        for recipe in islice(cycle(chosen), max(_MOST_MEMBERS - len(queue), 0)):
            epochs = ceil(recipe.epochs * LENGTHS[length])
            queue.append(MemberJob(recipe, next(self.numbers), epochs, end))
        members = {job.number: job.earlier for job in queue if job.earlier}
        for job, lengths in self.pool.map(train_member, queue):
            if lengths:
                members[job.number] = lengths[-1]
        return [members[number] for number in sorted(members)]

    def _trial(self, recipe: Recipe, fold: int, deadline: float) -> MemberJob:
        return MemberJob(recipe, next(self.numbers), recipe.epochs, deadline, fold)

    def _try(self, queue: list[MemberJob]) -> None:
        for job, lengths in self.pool.map(train_member, queue):
            if lengths and job.fold is not None:
                self.trials.add(job.fold, lengths)


def _places(chosen: list[Recipe], data: TrainingRows, limit: int | None) -> list[Recipe]:
    """The recipe of each member that there is room for, taking them in turn."""
    places: list[Recipe] = []
    room = limit or inf
    for recipe in islice(cycle(chosen), _MOST_MEMBERS):
        if (weights := recipe.weight_count(data.inputs.shape[1], data.network)) <= room:
            places.append(recipe)
            room -= weights
    return places


def _weight_count(members: list[TrainedMember]) -> int:
    return sum(trained.member.network.weight_count for trained in members)


def _best_for(
    places: list[Recipe], candidates: list[TrainedMember], data: TrainingRows
) -> list[TrainedMember]:
    """Of each recipe's networks, those that fit best. A small one often ends in a poor minimum."""
    rows, free = sampled(len(data.inputs), _MOST_FOLD_ROWS), Counter(places)
    row_weights = None if data.row_weights is None else data.row_weights[rows]

    def error(trained: TrainedMember) -> float:
        network, weights = trained.member
        squares = np.square(network.predict(weights, data.inputs[rows]) - data.targets[rows])
        return float(np.average(squares.mean(axis=1), weights=row_weights))

    ranked = sorted(candidates, key=error)
    return [
        trained
        for recipe, wanted in free.items()
        for trained in islice((each for each in ranked if each.recipe == recipe), wanted)
    ]


def auto_setup(table: Table, experiment: Experiment, division: Division | None = None) -> Setup:
    """The rows as the experiment divides them, but with the validation rows trained on too."""
    own = Experiment(
        roles=experiment.roles,
        shaping=experiment.shaping,
        split=experiment.split,
        seed=experiment.seed,
        bounded=experiment.bounded,
        design=Design(
            hidden=(), output="softmax" if experiment.roles.task == "classify" else "linear"
        ),
        algorithm=algorithm("bayes"),
        aids=tuple(aid for aid in experiment.aids if type(aid).row_weights is not Aid.row_weights),
    )
    division = division or Setup.of(table, own).division
    train = np.union1d(division["train"], division.get("validation", division["train"]))
    test: Division = {"test": division["test"]} if "test" in division else {}
    return Setup.of(table, own, {"train": train, **test})


def _training_rows(setup: Setup) -> TrainingRows:
    train, usable = setup.dataset.train, setup.usable.among(setup.dataset.train.rows)
    if len(usable) < _LEAST_ROWS:
        raise UserError(tr("Auto-fit needs at least {rows} rows to train on.", rows=_LEAST_ROWS))
    size = min(len(usable) // _FOLDS, _MOST_FOLD_ROWS)
    wanted = min(max(-(-_ENOUGH_UNSEEN_ROWS // size), 2), _FOLDS)
    every = setup.experiment.split.folds(usable, min(len(usable) // size, usable.group_count()))
    # Of stretches of time, the latest are the most like the rows to come.
    folds = tuple(np.searchsorted(train.rows, fold) for fold in every[:: 1 - 2 * usable.in_time])
    weights, seed = setup.row_weights("train"), setup.experiment.seed
    return TrainingRows(setup.network, train.inputs, train.targets, weights, folds[:wanted], seed)


def _summary(members: list[TrainedMember], tried: int, rows: int) -> tuple[str, ...]:
    counts = Counter(str(trained.recipe) for trained in members)
    made = tr("The model is one network: {kind}.", kind=members[0].recipe)
    if len(members) > 1:
        made = tr(
            "The model is the average of {count} networks: {kinds}.",
            count=len(members),
            kinds="; ".join(f"{number} × ({kind})" for kind, number in counts.most_common()),
        )
    return (
        tr(
            "Compared {tried} kinds of network by cross-validation on {rows:,} rows, leaving the "
            "test rows unseen.",
            tried=tried,
            rows=rows,
        ),
        made,
        tr(
            "Each has Bayesian regularisation, with a typical penalty of {decay:.2g} and "
            "{epochs:.0f} epochs.",
            decay=median(trained.decay for trained in members),
            epochs=median(trained.epochs for trained in members),
        ),
    )
