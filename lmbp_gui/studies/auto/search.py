"""Auto-fit's stages: try every recipe, look again at the good ones, then train the ensemble."""

import time
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count, cycle, islice
from math import ceil
from statistics import median

import numpy as np

from lmbp_gui.algorithms import algorithm
from lmbp_gui.core import defaults
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor, usable_cores
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.data.usable import UsableRows
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.model import Model
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.auto.recipes import Recipe, recipes_for
from lmbp_gui.studies.auto.selection import Trials
from lmbp_gui.studies.auto.training import (
    LENGTHS,
    MemberJob,
    TrainedMember,
    TrainingRows,
    train_member,
)
from lmbp_gui.training.aids import Aid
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
) -> AutoFit:
    """Takes the experiment's columns, test rows, row weights and seed, and chooses the rest.

    `progress` may raise `Interrupted`. The test rows are not looked at until the model is made.
    """
    if not 0 < seconds <= MOST_SECONDS:
        raise UserError(tr("Auto-fit needs a time above 0 and up to {most} s.", most=MOST_SECONDS))
    started = time.time()

    def report(share: float | None = None) -> None:
        progress(min((time.time() - started) / seconds, 1.0))

    setup = _setup(table, experiment)
    data = _training_rows(setup)
    with one_blas_thread(), Jobs(data, jobs, progress=report) as pool:
        cores = min(jobs or usable_cores(), usable_cores())
        recipes = recipes_for(setup.problems(Executor(1))["train"], seconds * cores)
        search = _Search(data, pool, started, seconds)
        chosen = search.choose(recipes)
        length = search.trials.best_length(
            list(dict.fromkeys(chosen + search.trials.ranked(recipes)[:3]))
        )
        members = search.train_ensemble(chosen, length)
        model = Model(setup.dataset.encoding, tuple(trained.member for trained in members))
        if not model.encoding.classes:
            base, gain = search.trials.interval(chosen, length)
            base = model.encoding.unscale_errors(base)
            model = replace(
                model, interval_base=tuple(base.tolist()), interval_gain=tuple(gain.tolist())
            )
    summary = _summary(members, len(search.trials.trained), len(data.inputs))
    epochs = sum(trained.epochs for trained in members)
    rows, outputs = search.trials.unseen_outputs(chosen, length)
    unseen = scores(model.encoding, setup.dataset.train.take(rows), outputs)
    if len(search.trials.trained) < 2:
        ending = tr("Time ran out before any hidden layer was tried. Allow more time.")
        summary += (ending,)
    elif len(members) < _MOST_MEMBERS:
        ending = tr("Used up the time budget of {seconds:g} s.", seconds=seconds)
    else:
        ending = tr("The ensemble is complete, with {count} networks.", count=len(members))
    return AutoFit(
        model=model,
        setup=setup,
        title=tr("Auto-fit"),
        summary=summary,
        cross_validated=unseen,
        stop_reason=ending,
        epochs=epochs,
        seconds=time.time() - started,
    )


class _Search:
    def __init__(
        self, data: TrainingRows, pool: Jobs[TrainingRows], started: float, seconds: float
    ) -> None:
        self.data, self.pool, self.trials = data, pool, Trials(data)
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


def _setup(table: Table, experiment: Experiment) -> Setup:
    roles = experiment.roles
    own = Experiment(
        roles=roles,
        split=experiment.split,
        seed=experiment.seed,
        design=Design(hidden=(), output="softmax" if roles.task == "classify" else "linear"),
        algorithm=algorithm("bayes"),
        aids=tuple(aid for aid in experiment.aids if type(aid).row_weights is not Aid.row_weights),
    )
    split = experiment.split.with_validation(0)
    return Setup.of(table, own, split.divide(UsableRows.of(table, roles), experiment.seed))


def _training_rows(setup: Setup) -> TrainingRows:
    train, seed, weights = setup.dataset.train, setup.experiment.seed, setup.row_weights("train")
    counted = np.arange(len(train.rows)) if weights is None else np.flatnonzero(weights)
    if len(counted) < _LEAST_ROWS:
        raise UserError(tr("Auto-fit needs at least {rows} rows to train on.", rows=_LEAST_ROWS))
    size = min(len(counted) // _FOLDS, _MOST_FOLD_ROWS)
    wanted = min(max(-(-_ENOUGH_UNSEEN_ROWS // size), 2), _FOLDS)
    usable = UsableRows(train.rows, train.classes).take(counted)
    every = setup.experiment.split.folds(usable, len(counted) // size, seed)
    folds = tuple(counted[fold] for fold in every[:wanted])
    return TrainingRows(setup.network, train.inputs, train.targets, weights, folds, seed)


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
