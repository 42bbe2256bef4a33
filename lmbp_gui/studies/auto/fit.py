"""Auto-fit from a table to a model, by a search or by a saved recipe."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from statistics import median
from typing import Any, NamedTuple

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
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.model import Model
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.auto.recipe import Recipe, rows_mark
from lmbp_gui.studies.auto.search import Ensemble, KindSearch, follow
from lmbp_gui.studies.auto.training import TrainedMember, TrainingRows
from lmbp_gui.studies.candidates import Onlooker, ensemble_text, no_onlooker
from lmbp_gui.studies.dynamics.fit import series_fit
from lmbp_gui.studies.dynamics.kinds import ensemble_weights
from lmbp_gui.studies.dynamics.recipe import SeriesRecipe
from lmbp_gui.studies.dynamics.rows import chosen_setup, series_rows, series_setup
from lmbp_gui.studies.dynamics.search import DelayEnsemble, DelaySearch
from lmbp_gui.studies.dynamics.training import SeriesRows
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


@dataclass(frozen=True, eq=False, kw_only=True)
class AutoFit(TrainedModel):
    """The ensemble that `auto` made. Its training rows include what were the validation rows."""

    setup: Setup
    cross_validated: Scores  # of the trial networks, on the rows that each left out
    stop_reason: str
    epochs: int  # of all the members together
    seconds: float


class _Budget(NamedTuple):
    started: float
    seconds: float
    most_weights: int | None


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
    budget, cores = _Budget(started, seconds, limit), min(jobs or usable_cores(), usable_cores())
    if experiment.dynamics:
        with one_blas_thread():
            setup = chosen_setup(table, experiment, division)
            with Jobs(rows := series_rows(setup), jobs, progress=report) as workers:
                best = DelaySearch(rows, workers, started, seconds, cores, limit, show).run()
            return _series_result(best, setup, rows, budget)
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
    return _result(found, setup, data, budget, ending)


def auto_fit_again(
    table: Table,
    experiment: Experiment,
    recipe: Recipe,
    jobs: int | None = None,
    progress: Progress = no_progress,
    division: Division | None = None,
) -> AutoFit:
    """The recipe's networks, with no search and no clock. The same rows give the same model."""
    budget = _Budget(time.time(), recipe.seconds, recipe.most_weights)
    if experiment.dynamics and not recipe.series:
        raise UserError(tr("This recipe is for a table without delays."))
    if series := recipe.series:
        with one_blas_thread():
            setup = series_setup(table, recipe.with_its_clock(experiment), division)
            same = rows_mark(rows := series.rows(setup)) == recipe.rows_mark
            with Jobs(rows, jobs, progress=progress) as workers:
                best = (series if same else series.finished()).follow(workers, recipe.tried)
            return _series_result(best, setup, rows, budget, _followed(same))
    setup = auto_setup(table, experiment, division)
    data = _training_rows(setup)
    with one_blas_thread(), Jobs(data, jobs, progress=progress) as pool:
        found = follow(recipe, data, pool)
    return _result(found, setup, data, budget, _followed(rows_mark(data) == recipe.rows_mark))


def _followed(same_rows: bool) -> str:
    if same_rows:
        return tr("Followed the recipe on the rows that it was made on.")
    return tr("Followed the recipe on other rows or settings, so the model is a new one.")


def _result(
    found: Ensemble, setup: Setup, data: TrainingRows, budget: _Budget, ending: str
) -> AutoFit:
    totals = np.cumsum([trained.member.network.weight_count for trained in found.members])
    members = found.members[: _room_for(totals.tolist(), budget.most_weights)]
    kinds = [trained.plan.kind for trained in members]
    trials = (its[0].plan for kind in set(kinds) for its in found.trials.trained[kind].values())
    recipe = _recipe(
        setup,
        data,
        budget,
        tried=found.tried,
        trials=tuple(sorted(trials, key=lambda plan: plan.number)),
        members=tuple(trained.plan for trained in members),
    )
    networks = tuple(trained.member for trained in members)
    model = Model(setup.dataset.encoding, networks)
    rows, outputs, spread = found.trials.unseen_outputs(kinds, recipe.lengths)
    samples = setup.dataset.train.take(rows)
    model = calibrated(
        model, setup, unseen=residuals_from(model.encoding, samples, outputs, spread)
    )
    summary = (*_summary(members, found.tried, len(data.inputs)), ending)
    unseen, epochs = scores(model.encoding, samples, outputs), sum(m.epochs for m in members)
    return _auto_fit(model, setup, summary, unseen, recipe, ending, epochs, budget)


def _series_result(
    found: DelayEnsemble, setup: Setup, data: SeriesRows, budget: _Budget, followed: str = ""
) -> AutoFit:
    kinds = [each.plan.kind for each in found.members]
    totals = [ensemble_weights(kinds[: at + 1], data.base, data.traits) for at in range(len(kinds))]
    found = found._replace(members=found.members[: _room_for(totals, budget.most_weights)])
    recipe = _recipe(setup, data, budget, tried=found.tried, series=SeriesRecipe.of(data, found))
    model, setup, made, unseen = series_fit(found, setup, data)
    compared = tr(
        "Compared {tried} kinds of network with delays on stretches of the {rows:,} training "
        "rows, leaving the test rows unseen.",
        tried=found.tried,
        rows=len(data.places),
    )
    summary = (compared if found.tried > 1 else _one_kind(len(data.places)), *made)
    summary += (followed,) if followed else ()
    ending = followed or tr("The search for delays has ended.")
    epochs = sum(each.epochs for each in found.members)
    return _auto_fit(model, setup, summary, unseen, recipe, ending, epochs, budget)


def _recipe(setup: Setup, data: TrainingRows | SeriesRows, budget: _Budget, **found: Any) -> Recipe:
    shaping = setup.experiment.shaping.changed(corrections=())  # a model holds no cells
    return Recipe(
        experiment=setup.experiment.changed(shaping=shaping),
        seconds=budget.seconds,
        most_weights=budget.most_weights,
        rows_mark=rows_mark(data),
        **found,
    )


def _auto_fit(
    model: Model,
    setup: Setup,
    summary: tuple[str, ...],
    unseen: Scores,
    recipe: Recipe,
    ending: str,
    epochs: int,
    budget: _Budget,
) -> AutoFit:
    if limit := budget.most_weights:
        count = model.weight_count
        summary += (tr("It has {count:,} weights, of {most:,} allowed.", count=count, most=limit),)
    return AutoFit(
        model=replace(model, recipe=recipe.model_dump_json()),
        setup=setup,
        title=tr("Auto-fit"),
        summary=summary,
        auto_seconds=budget.seconds,
        most_weights=limit,
        cross_validated=unseen,
        stop_reason=ending,
        epochs=epochs,
        seconds=time.time() - budget.started,
    )


def _room_for(totals: Sequence[int], limit: int | None) -> int:
    """How many members fit, from their running total of weights. Other rows may need more."""
    if limit and totals[0] > limit:
        raise UserError(tr("On these rows, no network fits within {most:,} weights.", most=limit))
    return sum(not limit or total <= limit for total in totals)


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


def _one_kind(rows: int) -> str:
    return tr(
        "Tried one kind of network on {rows:,} rows, leaving the test rows unseen.", rows=rows
    )


def _summary(members: list[TrainedMember], tried: int, rows: int) -> tuple[str, ...]:
    made = ensemble_text([str(trained.plan.kind) for trained in members])
    compared = tr(
        "Compared {tried} kinds of network by cross-validation on {rows:,} rows, leaving the "
        "test rows unseen.",
        tried=tried,
        rows=rows,
    )
    compared = compared if tried > 1 else _one_kind(rows)
    if not (by_lm := [trained for trained in members if trained.plan.kind.family == "layers"]):
        return compared, made
    regularised = tr(
        "Those that LM trained have Bayesian regularisation, with a typical penalty of "
        "{decay:.2g} and {epochs:.0f} epochs.",
        decay=median(trained.decay for trained in by_lm),
        epochs=median(trained.epochs for trained in by_lm),
    )
    return compared, made, regularised
