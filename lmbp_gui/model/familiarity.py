"""Whether a row is like those that a model learnt from, told from a summary that holds no row."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats


@dataclass(frozen=True, eq=False)
class Familiarity:
    """The training rows as a few ellipsoids. A row is unfamiliar if it is beyond all of them.

    Distances are squared Mahalanobis distances over some of the scaled input `signals`.
    """

    signals: tuple[int, ...]
    centres: Floats  # [cluster, signal], each the mean of several distinct rows
    whitening: Floats  # [cluster, signal, signal], which makes a cluster a unit ball
    limit: float

    def distances(self, rows: Floats) -> Floats:
        """[cluster, row], for rows of the `signals` alone."""
        each = zip(self.centres, self.whitening, strict=True)
        return np.array(
            [np.square((rows - centre) @ matrix).sum(axis=1) for centre, matrix in each]
        )

    @np.errstate(all="ignore")
    def strangeness(self, inputs: Floats) -> Floats:
        """For each row, its distance from the nearest cluster: above 1 it is unfamiliar."""
        return np.nan_to_num(
            self.distances(inputs[:, self._places]).min(axis=0) / self.limit, nan=np.inf
        )

    @np.errstate(all="ignore")
    def strange_signals(self, inputs: Floats) -> Flags:
        """For each unfamiliar row, the signals that do most to make it so."""
        distances, flags = self.distances(inputs[:, self._places]), np.zeros(inputs.shape, bool)
        rows = np.flatnonzero(~(distances.min(axis=0) <= self.limit))
        nearest = distances[:, rows].argmin(axis=0)
        for cluster in np.unique(nearest):
            own, matrix = rows[nearest == cluster], self.whitening[cluster]
            away = inputs[np.ix_(own, self._places)] - self.centres[cluster]
            shares = np.abs(away * (away @ matrix @ matrix.T))
            flags[np.ix_(own, self._places)] = ~(shares < 0.4 * shares.max(axis=1, keepdims=True))
        return flags

    def sample(self, count: int, width: int, random: np.random.Generator) -> Floats:
        """Made-up scaled rows like the real ones."""
        clusters, rows = random.integers(len(self.centres), size=count), np.zeros((count, width))
        noise = random.normal(size=(count, 1, len(self.signals)))
        spread = noise @ np.linalg.inv(self.whitening)[clusters]
        rows[:, self._places] = self.centres[clusters] + spread[:, 0]
        return rows

    @cached_property
    def _places(self) -> list[int]:
        return list(self.signals)
