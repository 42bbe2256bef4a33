"""What is settled before any network is tried: dead times, the clock's inputs and scales."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.sampling import sampled
from lmbp_gui.training.dynamics.fitting import delayed
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup

_LONGEST_DEAD_TIME = 100
_MOST_COLUMNS = 1200
_ORDER, _SPAN = 6, 3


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


def with_clock_inputs(setup: Setup) -> Experiment:
    """All that the times offer. The search then finds which of them help."""
    assert setup.delayed
    experiment, timing, dynamics = setup.experiment, setup.delayed.timing, setup.delayed.dynamics
    if not ((clock := timing.clock) and clock.step):
        return experiment
    # A plant's drift with time would not go on, where a business's often does.
    trend = clock.dated or not experiment.roles.inputs
    season = dynamics.season or (None if clock.seasons else timing.season)
    return experiment.changed(dynamics=dynamics.changed(season=season, trend=trend, calendar=True))


def with_best_scales(setup: Setup) -> Experiment:
    """A lone series whose seasons swing wider with its level gets a log or a square-root scale."""
    assert setup.delayed
    experiment, record, encoding = setup.experiment, setup.dataset.series, setup.dataset.encoding
    places, length = setup.dataset.places("train"), setup.delayed.timing.season
    if encoding.inputs or not length or (count := len(places) // length) < 4:
        return experiment
    chosen = []
    blocks = encoding.unscale(record.filled[places[-count * length :]]).reshape(count, length, -1)
    for at, target in enumerate(encoding.targets):
        # The test rows have no say, except that the scale must be able to hold them.
        least = np.nanmin(setup.table.column(target.name).values)
        power = 0.0 if target.scale or least < 0 else _power_of_level(blocks[..., at])
        if power > 0.35:
            chosen.append((target.name, "log" if power > 0.75 and least > 0 else "sqrt"))
    shaping = experiment.shaping.changed(scales=(*experiment.shaping.scales, *chosen))
    return experiment.changed(shaping=shaping)


def _power_of_level(blocks: Floats) -> float:
    """The power of its mean that a block's changes go by; 0 unless that is beyond doubt."""
    levels, swings = blocks.mean(axis=1), np.diff(blocks).std(axis=1)
    if (known := (levels > 0) & (swings > 0)).sum() < 4 or levels.max() < 1.5 * levels[known].min():
        return 0.0
    (slope, _), covariance = np.polyfit(np.log(levels[known]), np.log(swings[known]), 1, cov=True)
    return float(slope) if slope > 3 * covariance[0, 0] ** 0.5 else 0.0
