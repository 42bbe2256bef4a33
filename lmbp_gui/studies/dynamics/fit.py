"""Auto-fit for a table in time order."""

import time
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lmbp_gui.algorithms import algorithm
from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import usable_cores
from lmbp_gui.core.progress import Progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.seasons import seasons_of
from lmbp_gui.data.splits import Division
from lmbp_gui.data.table import Table
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.dynamics.simulator import ensemble
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.model import Model
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.candidates import Onlooker, ensemble_text, no_onlooker
from lmbp_gui.studies.dynamics.recipes import Traits
from lmbp_gui.studies.dynamics.search import DelaySearch
from lmbp_gui.studies.dynamics.training import DelayCandidate, HeldOut, SeriesRows
from lmbp_gui.studies.dynamics.traits import dead_times, with_best_scales
from lmbp_gui.training.calibration import calibrated
from lmbp_gui.training.design import Design
from lmbp_gui.training.dynamics.fitting import longest_horizon
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup

_LEAST_ROWS = 12
_MANY_ROWS = 5000  # with these, one stretch is enough to choose on
_MOST_HELD = 10_000
_FOLDS = 4


class SeriesFit(NamedTuple):
    model: Model
    setup: Setup
    summary: tuple[str, ...]
    unseen: Scores
    epochs: int


def fit_series(
    table: Table,
    experiment: Experiment,
    seconds: float,
    jobs: int | None,
    progress: Progress,
    division: Division | None,
    most_weights: int | None,
    show: Onlooker = no_onlooker,
) -> SeriesFit:
    started = time.time()
    setup = _setup(table, experiment, division)
    data = _rows(setup)
    cores = min(jobs or usable_cores(), usable_cores())
    with one_blas_thread(), Jobs(data, jobs, progress=progress) as pool:
        search = DelaySearch(data, pool, started, seconds, cores, most_weights, show)
        members = search.run()
    assert setup.delayed and experiment.dynamics
    simulator = ensemble([each.simulator for each in members])
    model: Model = DynamicModel(
        setup.dataset.encoding,
        simulator.members,
        loop=simulator.loop,
        timing=setup.delayed.timing,
        horizon=experiment.dynamics.horizon,
    )
    recipes = list(dict.fromkeys(each.recipe for each in members))
    unseen = _unseen_scores(setup, data, [search.tried[recipe] for recipe in recipes])
    setup = _settled(setup, simulator.loop.reach)
    model = calibrated(model, setup, optimism=search.optimism(recipes, simulator))
    summary = [
        tr(
            "Compared {tried} kinds of network with delays on stretches of the {rows:,} training "
            "rows, leaving the test rows unseen.",
            tried=len(search.tried),
            rows=len(data.places),
        ),
        ensemble_text([each.recipe.text(each.simulator.loop) for each in members]),
    ]
    if any(each.recipe.waits for each in members):
        waits = zip(setup.dataset.encoding.signal_names, data.traits.dead_times, strict=True)
        said = ", ".join([f"{name} {steps}" for name, steps in waits if steps][:8])
        summary.append(tr("Dead times, in steps: {inputs}.", inputs=said))
    return SeriesFit(model, setup, tuple(summary), unseen, sum(each.epochs for each in members))


def _setup(table: Table, experiment: Experiment, division: Division | None) -> Setup:
    """With the shortest delays, every input of the clock, and the validation rows trained on."""
    assert experiment.dynamics
    own = Experiment(
        roles=experiment.roles,
        shaping=experiment.shaping,
        dynamics=experiment.dynamics.changed(delays=1, input_delays=0, train_on="simulation"),
        split=experiment.split.with_validation(0),
        seed=experiment.seed,
        bounded=experiment.bounded,
        design=Design(hidden=()),
        algorithm=algorithm("lm-fast"),
    )
    first = Setup.of(table, own)
    division = division or first.division
    train = np.union1d(division["train"], division.get("validation", division["train"]))
    division = {"train": train, **({"test": division["test"]} if "test" in division else {})}
    assert first.delayed and own.dynamics
    timing = first.delayed.timing
    if timing.clock and timing.clock.step:
        # A plant's drift with time would not go on, where a business's often does.
        fed = {"trend": timing.clock.dated or not own.roles.inputs, "calendar": True}
        season = None if timing.clock.seasons else timing.season
        own = own.changed(
            dynamics=own.dynamics.changed(season=own.dynamics.season or season, **fed)
        )
    return with_best_scales(Setup.of(table, own, division))


def _rows(setup: Setup) -> SeriesRows:
    assert setup.delayed
    record, places, delayed = setup.dataset.series, setup.dataset.places("train"), setup.delayed
    if len(places) < _LEAST_ROWS:
        raise UserError(tr("Auto-fit needs at least {rows} rows to train on.", rows=_LEAST_ROWS))
    base, clock = replace(delayed.loop, delays=(), input_delays=()), delayed.timing.clock
    season, named = delayed.timing.season, delayed.dynamics.horizon
    trends = int(bool(clock and clock.trend))
    seasons = tuple(sorted({*seasons_of(record, places, clock), *([season] if season else [])}))
    traits = Traits(
        len(places), dead_times(record, base, places), seasons, trends, base.undelayed - trends
    )
    driven = base.signals > base.undelayed
    ordered = record.places[setup.usable.among(setup.dataset.train.rows).rows]
    folds = _folds(ordered, forward=not driven or bool(clock and clock.dated))
    horizon = named or longest_horizon(base, record.steps_in(places), season)
    free = driven and not named
    return SeriesRows(record, base, traits, places, folds, horizon, free, setup.experiment.seed)


def _folds(places: Indices, forward: bool) -> tuple[HeldOut, ...]:
    """From places in order of time, the latest fold first. A `forward` one learns only from the
    rows before it, as a forecast must."""
    count = len(places)
    if count >= _MANY_ROWS:
        cut = count - min(count // 6, _MOST_HELD)
        return (HeldOut(np.sort(places[:cut]), np.sort(places[cut:])),)
    if forward:
        edges = np.linspace(count, count // 2, _FOLDS + 1).astype(int)
        cuts = zip(edges[1:], edges, strict=False)
        return tuple(HeldOut(np.sort(places[:a]), np.sort(places[a:b])) for a, b in cuts)
    # Short blocks all along the record leave every working point among the training rows.
    blocks = np.array_split(places, _FOLDS * int(np.clip(count // 200, 1, 4)))[::-1]
    held = (np.sort(np.concatenate(blocks[at::_FOLDS])) for at in range(_FOLDS - 1))
    return tuple(HeldOut(np.setdiff1d(places, each), each) for each in held)


def _settled(setup: Setup, reach: int) -> Setup:
    """Without the rows that only start the simulation, now that the delays are known."""
    dataset, parts = setup.dataset, {}
    for part, samples in dataset.parts.items():
        places = dataset.series.places[samples.rows]
        if (kept := places - dataset.series.origin(places) >= reach).any():
            parts[part] = samples.take(np.flatnonzero(kept))
    return replace(setup, dataset=replace(dataset, parts=parts))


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
