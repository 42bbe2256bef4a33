"""What each racer spent on the way to every goal, and where one overtakes another."""

from collections.abc import Sequence

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.studies.races.standings import Quartiles, curve
from lmbp_gui.studies.races.track import Axis, Track

_POINTS = 60
_MOST_ROUND_GOALS = 12


def goals_passed(tracks: Sequence[Track], finish: float | None) -> Floats:
    """Loosest first: from below every start, down to the finish or the lowest error reached."""
    loosest = 0.9 * min(track.marks[0].mse for track in tracks)
    lowest = min(mark.mse for track in tracks for mark in track.marks)
    tightest = max(finish or 0.0, lowest, 1e-30)
    return np.geomspace(loosest, tightest, _POINTS if tightest < loosest else 0)


def round_goals(passed: Floats) -> Floats:
    """Those such as 0.3 and 0.1 within `passed`, and its last."""
    if not len(passed):
        return passed
    ladder = [float(f"{digit}e{power}") for power in range(9, -30, -1) for digit in (3, 1)]
    within = [goal for goal in ladder if passed[-1] < goal <= passed[0]]
    return np.array([*within[:: 1 + len(within) // _MOST_ROUND_GOALS], passed[-1]])


def effort(tracks: Sequence[Track], axis: Axis, goals: Floats) -> Quartiles:
    """The quartiles of what it took to reach each goal. A seed that never did took for ever."""
    spent = []
    for x, errors in (curve(track, axis) for track in tracks):
        first = np.searchsorted(-np.minimum.accumulate(errors), -goals)
        spent.append(np.append(x, np.inf)[first])
    below, above = (
        np.quantile(spent, (0.25, 0.5, 0.75), axis=0, method=side) for side in ("lower", "higher")
    )
    quartiles = (below + above) / 2
    # As on the leaderboard, half the seeds are enough.
    quartiles[1] = np.where(np.isfinite(above[1]), quartiles[1], below[1])
    return Quartiles(goals, *quartiles)


def overtaking(efforts: Sequence[Quartiles]) -> tuple[int, int, float] | None:
    """Who leads at the tightest goal, whom it passed last, and from which goal on it is ahead.

    None unless it was behind, and ends ahead, by more than the spread of the quartiles.
    """
    goals, lows, medians, highs = map(np.array, zip(*efforts, strict=True))
    if not (reached := np.isfinite(medians).any(axis=0).sum()):
        return None
    leader = int(medians[:, reached - 1].argmin())
    if not (lows[leader] > highs.min(axis=0)).any():
        return None
    behind = np.flatnonzero(medians[leader] > medians.min(axis=0))[-1]
    passed = int(medians[:, behind].argmin())
    if highs[leader, reached - 1] >= lows[passed, reached - 1]:
        return None
    return leader, passed, float(goals[0, behind + 1])
