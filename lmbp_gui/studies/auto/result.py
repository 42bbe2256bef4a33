"""From the networks that Auto-fit found to its model, its recipe and its summary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.model import Model
from lmbp_gui.studies.auto.recipe import Recipe, rows_mark
from lmbp_gui.studies.auto.search import Ensemble
from lmbp_gui.studies.auto.training import TrainedMember, TrainingRows
from lmbp_gui.studies.candidates import ensemble_text
from lmbp_gui.studies.dynamics.fit import series_fit
from lmbp_gui.studies.dynamics.kinds import ensemble_weights
from lmbp_gui.studies.dynamics.recipe import SeriesRecipe
from lmbp_gui.studies.dynamics.search import DelayEnsemble
from lmbp_gui.studies.dynamics.training import SeriesRows
from lmbp_gui.training.calibration import calibrated, residuals_from
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel


@dataclass(frozen=True, eq=False, kw_only=True)
class AutoFit(TrainedModel):
    """The ensemble that `auto` made. Its training rows include what were the validation rows."""

    setup: Setup
    cross_validated: Scores  # of the trial networks, on the rows that each left out
    stop_reason: str
    epochs: int  # of all the members together
    seconds: float


class Budget(NamedTuple):
    seconds: float
    most_weights: int | None
    spent: Callable[[], float]  # the seconds so far


def plain_result(
    found: Ensemble, setup: Setup, data: TrainingRows, budget: Budget, ending: str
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


def series_result(
    found: DelayEnsemble, setup: Setup, data: SeriesRows, budget: Budget, followed: str = ""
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


def _recipe(setup: Setup, data: TrainingRows | SeriesRows, budget: Budget, **found: Any) -> Recipe:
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
    budget: Budget,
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
        seconds=budget.spent(),
    )


def _room_for(totals: Sequence[int], limit: int | None) -> int:
    """How many members fit, from their running total of weights. Other rows may need more."""
    if limit and totals[0] > limit:
        raise UserError(tr("On these rows, no network fits within {most:,} weights.", most=limit))
    return sum(not limit or total <= limit for total in totals)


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
