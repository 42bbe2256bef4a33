"""Auto-fit from a table to a model, by a search or by a saved recipe."""

import time
from numbers import Integral

import numpy as np

from lmbp_gui.algorithms import algorithm
from lmbp_gui.core import defaults
from lmbp_gui.core.arguments import argument
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import usable_cores
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.columns import is_lone_series
from lmbp_gui.data.splits import Division
from lmbp_gui.data.table import Table
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.auto.recipe import Recipe, rows_mark
from lmbp_gui.studies.auto.result import AutoFit, Budget, plain_result, series_result
from lmbp_gui.studies.auto.search import KindSearch, follow
from lmbp_gui.studies.auto.training import TrainingRows
from lmbp_gui.studies.candidates import Onlooker, no_onlooker
from lmbp_gui.studies.dynamics.rows import chosen_setup, series_rows, series_setup
from lmbp_gui.studies.dynamics.search import DelaySearch
from lmbp_gui.training.design import Design
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup

MOST_SECONDS = 86_400
_LEAST_ROWS = 10
_FOLDS = 5
_MOST_FOLD_ROWS = 5000
_ENOUGH_UNSEEN_ROWS = 2500


def auto_fit(
    table: Table,
    experiment: Experiment,
    seconds: float = defaults.AUTO_SECONDS,
    jobs: int | None = None,
    progress: Progress = no_progress,
    division: Division | None = None,
    most_weights: int | None = None,
    show: Onlooker = no_onlooker,
) -> AutoFit:
    """Takes the experiment's columns, test rows, row weights and seed, and chooses the rest.

    `progress` may raise `Interrupted`. The test rows are not looked at until the model is made.
    `most_weights` is for all of the model's networks together, without its interval's.
    `show` is given each candidate once it has a score.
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
    budget = Budget(seconds, limit, lambda: time.time() - started)
    cores = min(jobs or usable_cores(), usable_cores())
    if experiment.dynamics:
        with one_blas_thread():
            setup = chosen_setup(table, experiment, division)
            with Jobs(rows := series_rows(setup), jobs, progress=report) as workers:
                best = DelaySearch(rows, workers, started, seconds, cores, limit, show).run()
            return series_result(best, setup, rows, budget)
    setup = auto_setup(table, experiment, division)
    data = _training_rows(setup)
    with one_blas_thread(), Jobs(data, jobs, progress=report) as pool:
        found = KindSearch(data, pool, started, seconds, limit, show).run(seconds * cores)
    if found.hurried and found.tried < 2:
        ending = tr("Time ran out before any hidden layer was tried. Allow more time.")
    elif found.hurried:
        ending = tr("Used up the time budget of {seconds:g} s.", seconds=seconds)
    elif found.could_grow:
        ending = tr("The ensemble is complete. More time would allow larger networks.")
    else:
        ending = tr("The ensemble is complete. More time is unlikely to improve it.")
    return plain_result(found, setup, data, budget, ending)


def auto_fit_again(
    table: Table,
    experiment: Experiment,
    recipe: Recipe,
    jobs: int | None = None,
    progress: Progress = no_progress,
    division: Division | None = None,
) -> AutoFit:
    """The recipe's networks, with no search and no clock. The same rows give the same model."""
    started = time.time()
    budget = Budget(recipe.seconds, recipe.most_weights, lambda: time.time() - started)
    if experiment.dynamics and not recipe.series:
        raise UserError(tr("This recipe is for a table without delays."))
    if series := recipe.series:
        with one_blas_thread():
            setup = series_setup(table, recipe.with_its_clock(experiment), division)
            same = rows_mark(rows := series.rows(setup)) == recipe.rows_mark
            with Jobs(rows, jobs, progress=progress) as workers:
                best = (series if same else series.finished()).follow(workers, recipe.tried)
            return series_result(best, setup, rows, budget, _followed(same))
    setup = auto_setup(table, experiment, division)
    data = _training_rows(setup)
    with one_blas_thread(), Jobs(data, jobs, progress=progress) as pool:
        found = follow(recipe, data, pool)
    return plain_result(found, setup, data, budget, _followed(rows_mark(data) == recipe.rows_mark))


def _followed(same_rows: bool) -> str:
    if same_rows:
        return tr("Followed the recipe on the rows that it was made on.")
    return tr("Followed the recipe on other rows or settings, so the model is a new one.")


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
        aids=tuple(aid for aid in experiment.aids if aid.weighs_rows),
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
