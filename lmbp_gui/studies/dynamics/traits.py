"""What linear models tell of a record before any network is tried: dead times and scales."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.sampling import sampled
from lmbp_gui.training.dynamics.fitting import delayed
from lmbp_gui.training.setup import Setup

_LONGEST_DEAD_TIME = 100
_MOST_COLUMNS = 1200
_ORDER, _SPAN = 6, 3
_SCALE_MARGIN = 0.03  # of the error, which another scale must save


def dead_times(record: Recording, base: Loop, places: Indices) -> tuple[int, ...]:
    """For each input's signal, the delay from which a few of its values explain the most."""
    if not (count := base.signals - base.undelayed):
        return ()
    since = places - record.origin(places)
    longest = min(_LONGEST_DEAD_TIME, int(np.median(since)) // 3, _MOST_COLUMNS // count - _SPAN)
    if longest < 1:
        return (0,) * count
    taps = tuple(range(longest + _SPAN))
    loop = replace(base, delays=tuple(range(1, _ORDER + 1)), input_delays=taps)
    places = record.settled(places, loop.reach)
    places = places[sampled(len(places), 4000)]
    both = np.vstack([delayed(record, loop, places), record.filled[places].T])
    gram, wanted = both @ both.T, np.arange(loop.width + 1, len(both))

    def misfit(firsts: list[int]) -> float:
        inputs = (np.array(firsts) + np.arange(_SPAN)[:, None]) * count + np.arange(count)
        others = np.arange(loop.width - loop.undelayed, loop.width + 1)
        return _misfit(gram, np.r_[: loop.fed_back, loop.fed_back + inputs.ravel(), others], wanted)

    firsts = [0] * count
    for at in [*range(count)] * (2 if count < 10 else 1):
        errors = [misfit([*firsts[:at], d, *firsts[at + 1 :]]) for d in range(longest + 1)]
        # The shortest that chance cannot tell from the best.
        firsts[at] = int(np.argmax(errors <= np.min(errors) + 12 / len(places)))
    return tuple(firsts)


def _misfit(gram: Floats, fed: Indices, wanted: Indices) -> float:
    """The mean logarithm of the targets' squared errors."""
    own, across = gram[np.ix_(fed, fed)], gram[np.ix_(fed, wanted)]
    own = own + 1e-10 * own.trace() * np.eye(len(fed))
    left = gram[wanted, wanted] - (across * np.linalg.solve(own, across)).sum(axis=0)
    return float(np.log(left.clip(1e-300)).mean())


def with_best_scales(setup: Setup) -> Setup:
    """A lone series that swings in proportion to its level gets a log or square-root scale.

    Each is judged by the likelihood of a linear model, as Box and Cox would.
    """
    assert setup.delayed
    experiment, record, encoding = setup.experiment, setup.dataset.series, setup.dataset.encoding
    season = setup.delayed.timing.season
    delays = (1, 2, *((season, season + 1) if season else ()))
    places = record.settled(setup.dataset.places("train"), max(delays))
    if encoding.inputs or len(places) < 4 * len(delays):
        return setup
    places, chosen = places[sampled(len(places), 5000)], []
    series = encoding.unscale(record.filled[places[:, None] - (0, *delays)])
    for at, target in enumerate(encoding.targets):
        # The test rows are not looked at, except that the scale must be able to hold them.
        values, least = series[..., at], np.nanmin(setup.table.column(target.name).values)
        if target.scale or target.formula or least < -1e-9 * target.high or not target.varies:
            continue
        values = values.clip(0)
        level = float(np.log(values[:, 0] + 0.02 * values.mean()).mean())
        costs = {
            "": _log_error(values) - _SCALE_MARGIN,
            "sqrt": _log_error(2 * values**0.5) + level / 2,
        }
        if least > 0:
            costs["log"] = _log_error(np.log(values)) + float(np.log(values[:, 0]).mean())
        if scale := min(costs, key=lambda name: costs[name]):
            chosen.append((target.name, scale))
    if not chosen:
        return setup
    shaping = experiment.shaping.changed(scales=(*experiment.shaping.scales, *chosen))
    return Setup.of(setup.table, experiment.changed(shaping=shaping), setup.division)


def _log_error(values: Floats) -> float:
    """Of the first column, as a linear model makes it from the others."""
    fed = np.column_stack([values[:, 1:], np.ones(len(values))])
    errors = values[:, 0] - fed @ np.linalg.lstsq(fed, values[:, 0])[0]
    return float(np.log(errors.std() + 1e-300))
