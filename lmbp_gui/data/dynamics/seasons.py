"""After how many steps a series repeats itself."""

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.delays import LONGEST_DELAY
from lmbp_gui.data.recording import Recording

_SAMPLE = 20_000


def seasons_of(record: Recording, places: Indices, clock: Clock | None) -> tuple[int, ...]:
    """The calendar's, shortest first; or else the lag at which the first target plainly repeats."""
    origins = record.origin(places)
    first = int(np.bincount(origins).argmax())
    end = places[origins == first][-1] + 1
    longest = min((end - first) * 2 // 5, LONGEST_DELAY // 2)
    if clock and (dated := tuple(season for season in clock.seasons if season <= longest)):
        return dated
    changes = np.diff(record.filled[max(first, end - _SAMPLE) : end, 0])
    if longest < 4 or not np.ptp(changes):
        return ()
    alike = autocorrelation(changes, longest)
    past_dip = np.where(np.minimum.accumulate(alike) < 0, alike, 0)
    lag = int(np.argmax(past_dip >= 0.85 * past_dip.max()))
    while lag + 1 < len(alike) and alike[lag + 1] > alike[lag]:
        lag += 1
    return (lag,) if lag > 2 and alike[lag] > max(0.5, 4 / len(changes) ** 0.5) else ()


def autocorrelation(values: Floats, lags: int) -> Floats:
    """At lags 0 to `lags`."""
    power = np.abs(np.fft.rfft(values - values.mean(), 2 * len(values))) ** 2
    sums = np.fft.irfft(power)[: min(lags + 1, len(values))]
    return np.asarray(sums / (sums[0] or 1.0))
