"""Once a model has its score, training it on the rows that were held out too."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core import defaults
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.splits import Division
from lmbp_gui.data.wild_cells import screened
from lmbp_gui.model.dynamics.band import Band
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.metrics import headline
from lmbp_gui.model.model import Model
from lmbp_gui.studies.auto import Recipe, auto_fit, auto_fit_again
from lmbp_gui.training.design import Design
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

_LEAST_EPOCHS = 5
_USUAL_EPOCHS = 30  # where the model's own run is not known


def refit(
    result: Run | TrainedModel, jobs: int | None = None, progress: Progress = no_progress
) -> Model:
    """The model of a run, a study or Auto-fit, trained on all of its table's usable rows.

    No rows are then left to test it, so its `remark` keeps the score from before.
    """
    trained = result.trained if isinstance(result, Run) else result
    if (setup := trained.setup) is None or "train" not in setup.dataset.parts:
        raise UserError(tr("A refit needs the table that the model was trained on."))
    division = setup.all_rows
    if trained.model.recipe:
        recipe = Recipe.of(trained.model)
        model = auto_fit_again(
            setup.table, setup.experiment, recipe, jobs, progress, division
        ).model
        # Following it gives the tested model, and refitting that gives this one.
        model = replace(model, recipe=trained.model.recipe)
    elif len(trained.model.members) > 1 or trained.auto_seconds:
        seconds = trained.auto_seconds or defaults.AUTO_SECONDS
        model = auto_fit(
            setup.table, setup.experiment, seconds, jobs, progress, division, trained.most_weights
        ).model
    else:
        model = _carried_on(trained, setup, division, progress)
    return replace(
        _as_wide(model, trained.model, setup), remark=_remark(trained, len(division["train"]))
    )


def _carried_on(
    trained: TrainedModel, setup: Setup, division: Division, progress: Progress
) -> Model:
    """From its weights, for a share of its epochs: nothing is left to say when to stop."""
    experiment = setup.experiment
    epochs = trained.kept_epoch or _USUAL_EPOCHS * experiment.algorithm.patience_scale
    whole = Setup.of(setup.table, experiment, division)
    weights = _moved(trained.model, whole.dataset.encoding)
    rules = StopRules(epochs=epochs if weights is None else max(epochs // 4, _LEAST_EPOCHS))
    steady = tuple(aid for aid in experiment.aids if not (aid.keeps_best or aid.name == "widening"))
    whole = replace(whole, experiment=experiment.changed(rules=rules, aids=steady))
    run = Run(whole, Executor(progress=progress), weights)
    run.run()
    return run.model


def _moved(model: Model, encoding: Encoding) -> Floats | None:
    """Weights that predict the same in another scaling; None if that has other categories."""
    if isinstance(model, DynamicModel):  # its whitening changes with the rows
        return None
    before, ((network, weights),) = model.encoding, model.members
    pairs = zip(before.fed + before.targets, encoding.fed + encoding.targets, strict=True)
    if any(old.categories != new.categories for old, new in pairs):
        return None
    return Design.starting_as(network, weights, before).start_weights(network, encoding)


def _as_wide(model: Model, before: Model, setup: Setup) -> Model:
    """It has no unseen rows to set its interval by, so that is as wide as the tested model's."""
    if isinstance(model, DynamicModel) and isinstance(before, DynamicModel) and before.band:
        pairs = list(zip(before.encoding.targets, model.encoding.targets, strict=True))
        if all(old.scale == new.scale for old, new in pairs):
            gains = [new.gain / old.gain for old, new in pairs]
            return replace(model, band=Band(before.band.margins * gains))
    if not (model.margins and before.margins):
        return model
    rows = setup.dataset.train.rows
    some = screened(setup.table, setup.experiment.roles).table.take(rows[sampled(len(rows), 1000)])
    old, new = (
        _typical_margin(each, each.encode(replace(some, has_header=True)))
        for each in (before, model)
    )
    return replace(model, margins=model.margins.widened(old / new))


def _typical_margin(model: Model, inputs: Floats) -> Floats:
    assert model.margins
    each = model.member_outputs(inputs)
    margins = model.margins.margin(inputs, each.mean(axis=0), each.std(axis=0))
    return model.encoding.unscale_errors(np.median(margins, axis=0))


def _remark(trained: TrainedModel, rows: int) -> str:
    part, scores = list(trained.metrics.items())[-1]
    if part == "train":
        return tr("Refitted on all {rows:,} rows. It has no score on unseen rows.", rows=rows)
    return tr(
        "Refitted on all {rows:,} rows. Its score is from before that: {score} on {count:,} rows "
        "that were then unseen.",
        rows=rows,
        score=headline(scores),
        count=scores["rows"],
    )
