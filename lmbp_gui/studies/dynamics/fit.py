"""From the networks that Auto-fit found for a table in time order, to a model and its scores."""

from statistics import geometric_mean
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.text import tr
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.dynamics.simulator import Simulator, ensemble
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.model import Model
from lmbp_gui.studies.candidates import ensemble_text
from lmbp_gui.studies.dynamics.search import DelayEnsemble
from lmbp_gui.studies.dynamics.training import DelayCandidate, SeriesRows, held_errors, joint_error
from lmbp_gui.training.calibration import calibrated
from lmbp_gui.training.setup import Setup


class SeriesFit(NamedTuple):
    model: Model
    setup: Setup
    summary: tuple[str, ...]
    unseen: Scores


def series_fit(found: DelayEnsemble, setup: Setup, data: SeriesRows) -> SeriesFit:
    assert setup.delayed
    members = found.members
    simulator = ensemble([each.simulator for each in members])
    model: Model = DynamicModel(
        setup.dataset.encoding,
        simulator.members,
        loop=simulator.loop,
        timing=setup.delayed.timing,
        horizon=setup.delayed.dynamics.horizon,
    )
    unseen = _unseen_scores(setup, data, found.trials)
    setup = setup.settled(simulator.loop.reach)
    model = calibrated(model, setup, optimism=_optimism(found, data, simulator))
    summary = [ensemble_text([each.plan.kind.text(each.simulator.loop) for each in members])]
    if any(each.plan.kind.waits for each in members) and any(data.traits.dead_times):
        waits = zip(setup.dataset.encoding.signal_names, data.traits.dead_times, strict=True)
        said = ", ".join([f"{name} {steps}" for name, steps in waits if steps][:8])
        summary.append(tr("Dead times, in steps: {inputs}.", inputs=said))
    return SeriesFit(model, setup, tuple(summary), unseen)


def _optimism(found: DelayEnsemble, data: SeriesRows, simulator: Simulator) -> float:
    """How many times the ensemble's error was before it was trained on the held-out rows."""
    folds = range(len(data.folds))
    seen = geometric_mean(np.mean(held_errors(data, simulator, at) ** 2) + 1e-30 for at in folds)
    return float(np.clip((joint_error(found.trials) / seen) ** 0.5, 1, 3))


def _unseen_scores(setup: Setup, data: SeriesRows, tried: list[list[DelayCandidate]]) -> Scores:
    record, train, places, outputs = data.record, setup.dataset.train, [], []
    horizon = setup.delayed.dynamics.horizon if setup.delayed else None
    for at, (_, held) in enumerate(data.folds):
        simulator = ensemble([each[at].simulator for each in tried])
        starts = record.starts(held, horizon, simulator.loop.reach)
        places.append(held)
        outputs.append(simulator.predicted(record, held, starts))
    own = record.places[train.rows]
    order = np.argsort(own)
    samples = train.take(order[np.searchsorted(own[order], np.concatenate(places))])
    return scores(setup.dataset.encoding, samples, np.concatenate(outputs))
