"""Choosing runs one after another, each where the expected improvement is largest."""

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist
from scipy.special import erfcx, log_ndtr, ndtr

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.progress import Progress
from lmbp_gui.model.optimiser.objective import Objective
from lmbp_gui.model.optimiser.space import Space
from lmbp_gui.studies.next_runs.outlook import Outlook

_SAMPLES, _LEADERS, _OFFSPRING = 1000, 8, 25
_STEPS = 0.3, 0.15, 0.08, 0.04, 0.02, 0.01  # of each range
# Shares of a range by which a run differs, in some input, from each of its batch and from each row.
# It comes closer only where nothing else is left.
_VARIED, _APART = 0.1, 0.02
_NEAR_ENOUGH = 0.005  # of a target's range
_HOPELESS = -1e8


class Chooser:
    """A chosen run counts as measured, at what is expected of it, so the next one differs."""

    def __init__(
        self, outlook: Outlook, space: Space, objective: Objective, seed: int, progress: Progress
    ) -> None:
        self._outlook, self._space, self._objective = outlook, space, objective
        self._random, self._progress = np.random.default_rng(seed), progress
        self._low, high = self._evened(np.array([space.low, space.high]))
        self._sizes = np.where(high > self._low, high - self._low, space.widths + 1e-9)
        self._rows = KDTree(self._places(np.vstack([outlook.points, outlook.others])))
        self._batch = outlook.waiting
        rows = np.vstack([outlook.points, outlook.waiting])
        means = outlook.expected(rows)[0]
        self._best_rows = rows[np.argsort(-self._merits(means))[:_LEADERS]]
        # Only a row within the limits is one to beat.
        inside = (np.abs(rows - rows.clip(space.low, space.high)) <= 0.02 * space.widths).all(1)
        for at, options in space.choices.items():
            inside &= (cdist(rows[:, space.spans[at]], options) == 0).any(axis=1)
        self._rivals = means[inside] if inside.any() else means[[self._merits(means).argmin()]]

    def next(self) -> Floats | None:
        """None once every run that the limits allow is taken."""
        space = self._space
        wide = space.sample(_SAMPLES, self._random)
        if space.by_ratios.any():
            evenly = np.exp(self._low + self._sizes * self._random.random(wide.shape))
            wide = space.admitted(np.where(space.by_ratios, evenly, wide))
        points, promise = np.empty((0, len(self._sizes))), np.empty(0)
        more = np.vstack([wide, self._around(self._best_rows, _STEPS[2])])
        for step in (*_STEPS, 0.0):
            self._progress()
            more, theirs = self._judged(more)
            points, promise = np.vstack([points, more]), np.append(promise, theirs)
            if not len(points):
                return None
            leaders = np.argsort(-promise, kind="stable")[:_LEADERS]
            points, promise = points[leaders], promise[leaders]
            more = self._around(points, step)
        self._batch = np.vstack([self._batch, points[:1]])
        self._rivals = np.vstack([self._rivals, self._outlook.expected(points[:1])[0]])
        self._outlook.plan(points[:1])
        return points[0]

    def _evened(self, points: Floats) -> Floats:
        return np.where(self._space.by_ratios, np.log(points.clip(1e-300)), points)

    def _places(self, points: Floats) -> Floats:
        """In which each range is 1 long."""
        return self._evened(points) / self._sizes

    def _around(self, points: Floats, step: float) -> Floats:
        space, random = self._space, self._random
        points = np.repeat(points, _OFFSPRING, axis=0)
        moves = step * random.normal(size=points.shape)
        points = np.where(
            space.by_ratios, points * np.exp(moves * self._sizes), points + moves * space.reach
        )
        for at, options in space.choices.items():
            switched = random.random(len(points)) < 0.3 / len(space.choices)
            points[switched, space.spans[at]] = random.choice(options, switched.sum())
        return space.admitted(points)

    def _judged(self, points: Floats) -> tuple[Floats, Floats]:
        """Those that can be run and are new, rounded, and how promising each is."""
        points = np.unique(self._space.rounded(points), axis=0)
        places = self._places(points)
        to_rows = self._rows.query(places, p=np.inf, distance_upper_bound=_APART)[0]
        to_batch = cdist(places, self._places(self._batch), "chebyshev").min(axis=1, initial=1.0)
        room = np.minimum(to_rows / _APART, to_batch / _VARIED)
        crowded = (room[:, None] < (1, 0.5, 0.25)).sum(axis=1)
        kept = self._space.keeps_relations(points) & self._outlook.possible(points) & (room > 1e-6)
        promise = np.nan_to_num(self._promise(*self._outlook.expected(points[kept])), nan=-np.inf)
        return points[kept], promise.clip(_HOPELESS) + 2 * _HOPELESS * crowded[kept]

    def _merits(self, means: Floats) -> Floats:
        return self._objective.merits(self._outlook.encoding.unscale(means))

    def _promise(self, means: Floats, deviations: Floats) -> Floats:
        """The logarithm of the expected improvement, times the chance of meeting the conditions."""
        objective, scaled = self._objective, self._outlook.scaled
        promise = np.zeros(len(means))
        for _, at, side, bound in objective.conditions:
            promise += log_ndtr(side * (means[:, at] - scaled(at, bound)) / deviations[:, at])
        best = self._rivals[[self._merits(self._rivals).argmax()]]
        outputs = self._outlook.encoding.unscale(best)
        if (objective.shortfalls(outputs) > 0).any():
            return promise  # first, find a run that meets them
        for at in np.flatnonzero(objective.sign).tolist():
            lead = np.sign(objective.sign[at]) * (means[:, at] - best[0, at])
            promise += np.log(deviations[:, at]) + _log_improvement(lead / deviations[:, at])
        for at in np.flatnonzero(objective.hold).tolist():
            # The chance of coming nearer than the best so far.
            miss = max(np.sqrt(-objective.of(outputs)[0]), _NEAR_ENOUGH) * objective.widths[at]
            low, high = (scaled(at, objective.wanted[at] + way * miss) for way in (-1, 1))
            ends = np.array([high - means[:, at], means[:, at] - low]) / deviations[:, at]
            near, far = log_ndtr(ends.min(axis=0)), log_ndtr(-ends.max(axis=0))
            promise += near + np.log1p(-np.exp(far - near))
        return promise


def _log_improvement(lead: Floats) -> Floats:
    """log E[max(lead + Z, 0)] for a normal Z, also where that is too small for a float."""
    tail = np.log1p(lead * np.sqrt(np.pi / 2) * erfcx(-lead / np.sqrt(2)))
    density = -(lead**2 + np.log(2 * np.pi)) / 2
    return np.where(lead < 0, density + tail, np.log(np.exp(density) + lead * ndtr(lead)))
