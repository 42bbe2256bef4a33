"""The rows that Auto-fit with delays works on: their set-up, their traits and their folds."""

from dataclasses import replace

import numpy as np

from lmbp_gui.algorithms import algorithm
from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.seasons import seasons_of
from lmbp_gui.data.splits import Division
from lmbp_gui.data.table import Table
from lmbp_gui.studies.dynamics.kinds import Traits
from lmbp_gui.studies.dynamics.training import Folding, HeldOut, SeriesRows
from lmbp_gui.studies.dynamics.traits import dead_times, with_best_scales, with_clock_inputs
from lmbp_gui.training.design import Design
from lmbp_gui.training.dynamics.fitting import longest_horizon
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup

FOLD_COUNTS: dict[Folding, int] = {"latest": 1, "forward": 4, "blocks": 3}
_LEAST_ROWS = 12
_MANY_ROWS = 5000  # with these, one stretch is enough to choose on
_MOST_HELD = 10_000


def series_setup(table: Table, experiment: Experiment, division: Division | None) -> Setup:
    """With the shortest delays, and the validation rows trained on."""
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
    setup = Setup.of(table, own, division)
    if np.array_equal(train := np.sort(setup.learnt_rows), setup.division["train"]):
        return setup
    test: Division = {"test": setup.division["test"]} if "test" in setup.division else {}
    return Setup.of(table, own, {"train": train, **test})


def chosen_setup(table: Table, experiment: Experiment, division: Division | None) -> Setup:
    """With the clock's inputs and the scales. `series_setup` makes it again from its experiment."""
    setup = series_setup(table, experiment, division)
    for choose in (with_clock_inputs, with_best_scales):
        if (chosen := choose(setup)) != setup.experiment:
            setup = series_setup(table, chosen, division)
    return setup


def series_rows(setup: Setup, folding: Folding | None = None) -> SeriesRows:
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
    usual: Folding = "blocks" if driven and not (clock and clock.dated) else "forward"
    folding = folding or ("latest" if len(ordered) >= _MANY_ROWS else usual)
    horizon = named or longest_horizon(base, record.steps_in(places), season)
    free = driven and not named
    folds, seed = _folds(ordered, folding), setup.experiment.seed
    return SeriesRows(record, base, traits, places, folding, folds, horizon, free, seed)


def _folds(places: Indices, folding: Folding) -> tuple[HeldOut, ...]:
    """From places in order of time, the latest fold first. A forward one learns only from the
    rows before it, as a forecast must."""
    count, folds = len(places), FOLD_COUNTS[folding]
    if folding == "latest":
        cut = count - min(count // 6, _MOST_HELD)
        return (HeldOut(np.sort(places[:cut]), np.sort(places[cut:])),)
    if folding == "forward":
        edges = np.linspace(count, count // 2, folds + 1).astype(int)
        cuts = zip(edges[1:], edges, strict=False)
        return tuple(HeldOut(np.sort(places[:a]), np.sort(places[a:b])) for a, b in cuts)
    # Short blocks all along the record leave every working point among the training rows.
    blocks = np.array_split(places, (folds + 1) * int(np.clip(count // 200, 1, 4)))[::-1]
    held = (np.sort(np.concatenate(blocks[at :: folds + 1])) for at in range(folds))
    return tuple(HeldOut(np.setdiff1d(places, each), each) for each in held)
