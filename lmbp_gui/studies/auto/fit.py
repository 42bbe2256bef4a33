"""Auto-fit from a table to a model, by a search or by a saved recipe."""

import time
from dataclasses import dataclass
from numbers import Integral
from statistics import median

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
    if experiment.dynamics:
        series = fit_series(table, experiment, seconds, jobs, report, division, limit, show)
        return AutoFit(
            model=series.model,
            setup=series.setup,
            title=tr("Auto-fit"),
            summary=series.summary,
            auto_seconds=seconds,
            most_weights=limit,
            cross_validated=series.unseen,
            stop_reason=tr("The search for delays has ended."),
            epochs=series.epochs,
            seconds=time.time() - started,
        )
    setup = auto_setup(table, experiment, division)
    data = _training_rows(setup)
    cores = min(jobs or usable_cores(), usable_cores())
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
    return _result(found, setup, data, started, seconds, limit, ending)


def auto_fit_again(
    table: Table,
    experiment: Experiment,
    recipe: Recipe,
    jobs: int | None = None,
    progress: Progress = no_progress,
    division: Division | None = None,
) -> AutoFit:
    """The recipe's networks, with no search and no clock. The same rows give the same model."""
    if experiment.dynamics:
        raise UserError(tr("A recipe is for a table without delays."))
    started, setup = time.time(), auto_setup(table, experiment, division)
    data = _training_rows(setup)
    with one_blas_thread(), Jobs(data, jobs, progress=progress) as pool:
        found = follow(recipe, data, pool)
    if rows_mark(data) == recipe.rows_mark:
        ending = tr("Followed the recipe on the rows that it was made on.")
    else:
        ending = tr("Followed the recipe on other rows or settings, so the model is a new one.")
    return _result(found, setup, data, started, recipe.seconds, recipe.most_weights, ending)


def _result(
    found: Ensemble,
    setup: Setup,
    data: TrainingRows,
    started: float,
    seconds: float,
    limit: int | None,
    ending: str,
) -> AutoFit:
    members, experiment = _within(found.members, limit), setup.experiment
    kinds = [trained.plan.kind for trained in members]
    trials = (its[0].plan for kind in set(kinds) for its in found.trials.trained[kind].values())
    recipe = Recipe(
        # A model holds none of the table's cells.
        experiment=experiment.changed(shaping=experiment.shaping.changed(corrections=())),
        seconds=seconds,
        most_weights=limit,
        rows_mark=rows_mark(data),
        tried=found.tried,
        trials=tuple(sorted(trials, key=lambda plan: plan.number)),
        members=tuple(trained.plan for trained in members),
    )
    networks = tuple(trained.member for trained in members)
    model = Model(setup.dataset.encoding, networks, recipe=recipe.model_dump_json())
    rows, outputs, spread = found.trials.unseen_outputs(kinds, recipe.lengths)
    samples = setup.dataset.train.take(rows)
    model = calibrated(
        model, setup, unseen=residuals_from(model.encoding, samples, outputs, spread)
    )
    summary = (*_summary(members, found.tried, len(data.inputs)), ending)
    if limit:
        count = model.weight_count
        summary += (tr("It has {count:,} weights, of {most:,} allowed.", count=count, most=limit),)
    return AutoFit(
        model=model,
        setup=setup,
        title=tr("Auto-fit"),
        summary=summary,
        auto_seconds=seconds,
        most_weights=limit,
        cross_validated=scores(model.encoding, samples, outputs),
        stop_reason=ending,
        epochs=sum(trained.epochs for trained in members),
        seconds=time.time() - started,
    )


def _within(members: list[TrainedMember], limit: int | None) -> list[TrainedMember]:
    """On more rows than its trial had, a network may have more steps."""
    totals = np.cumsum([trained.member.network.weight_count for trained in members])
    if limit and totals[0] > limit:
        raise UserError(tr("On these rows, no network fits within {most:,} weights.", most=limit))
    return members[: np.count_nonzero(totals <= limit)] if limit else members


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
    made = ensemble_text([str(trained.plan.kind) for trained in members])
    compared = tr(
        "Compared {tried} kinds of network by cross-validation on {rows:,} rows, leaving the "
        "test rows unseen.",
        tried=tried,
        rows=rows,
    )
    if not (by_lm := [trained for trained in members if trained.plan.kind.family == "layers"]):
        return compared, made
    regularised = tr(
        "Those that LM trained have Bayesian regularisation, with a typical penalty of "
        "{decay:.2g} and {epochs:.0f} epochs.",
        decay=median(trained.decay for trained in by_lm),
        epochs=median(trained.epochs for trained in by_lm),
    )
    return compared, made, regularised
