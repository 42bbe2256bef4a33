"""A Gaussian process: what the rows so far say of one output, and how surely."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import cho_solve, cholesky, solve_triangular
from scipy.optimize import minimize
from scipy.spatial.distance import cdist
from scipy.special import exprel

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.progress import Progress

# The mean and the deviation of each prior, on logarithms. Inputs span 1 and outputs deviate by 1.
_LENGTH, _SIGNAL, _NOISE = (np.log(0.25), 0.7), (0.5, 1.0), (-5.0, 2.0)
_BEND = 0.0, 2.0
_LEAST_NOISE = 1e-6


@dataclass(frozen=True, eq=False)
class GaussianProcess:
    """Matérn 5/2, with a length for each input. Two rows are alike within about that length.

    Each input runs from 0 to 1, and is bent so that one end may have finer detail than the other.
    """

    rows: Floats
    lengths: Floats
    bends: Floats
    signal: float  # variances
    noise: float
    exact: int = 0  # how many of the last rows have none of that noise

    @classmethod
    def fit(cls, rows: Floats, values: Floats, progress: Progress) -> "GaussianProcess":
        """With the settings that are most probable, given these values."""
        width = rows.shape[1]
        means, spreads = np.array([*[_LENGTH] * width, *[_BEND] * width, _SIGNAL, _NOISE]).T
        means[:width] += np.log(width) / 2  # rows lie farther apart among more inputs

        def at(logs: Floats) -> "GaussianProcess":
            signal, noise = np.exp(logs[-2:])
            return cls(rows, np.exp(logs[:width]), logs[width:-2], signal, noise + _LEAST_NOISE)

        def surprise(logs: Floats) -> tuple[float, Floats]:
            progress()
            value, slopes = at(logs)._surprise(values)
            away = (logs - means) / spreads
            return value + away @ away / 2, slopes + away / spreads

        bounds = np.column_stack([means - 4 * spreads, means + 4 * spreads])
        options = {"maxiter": 40, "ftol": 1e-5}
        return at(
            minimize(surprise, means, jac=True, method="L-BFGS-B", bounds=bounds, options=options).x
        )

    def mean(self, points: Floats, values: Floats) -> Floats:
        return self._covariance(points) @ (self._inverse @ values)

    def deviation(self, points: Floats) -> Floats:
        """Of the true value, without the noise. It does not depend on the values measured."""
        known = solve_triangular(
            self._factor, self._covariance(points).T, lower=True, check_finite=False
        )
        return np.sqrt((self.signal - np.square(known).sum(axis=0)).clip(1e-12))

    def left_out(self, values: Floats) -> tuple[Floats, Floats]:
        """Each row's error if it is told from the others alone, and the deviation to expect."""
        precisions = np.diag(self._inverse)
        return self._inverse @ values / precisions, precisions**-0.5

    def _placed(self, points: Floats, nudge: float = 0.0) -> Floats:
        bends, inside = self.bends + nudge, points.clip(0, 1)
        return (inside * exprel(bends * inside) / exprel(bends) + points - inside) / self.lengths

    def _distances(self, points: Floats) -> Floats:
        return np.sqrt(5) * cdist(self._placed(points), self._placed(self.rows))

    def _covariance(self, points: Floats) -> Floats:
        far = self._distances(points)
        return self.signal * (1 + far + far**2 / 3) * np.exp(-far)

    @cached_property
    def _factor(self) -> Floats:
        noise = np.full(len(self.rows), self.noise)
        noise[len(noise) - self.exact :] = _LEAST_NOISE * self.signal
        return cholesky(self._covariance(self.rows) + np.diag(noise), lower=True)

    @cached_property
    def _inverse(self) -> Floats:
        return cho_solve((self._factor, True), np.eye(len(self.rows)))

    def _surprise(self, values: Floats) -> tuple[float, Floats]:
        """Minus the log likelihood, and its slopes by the bends and the others' logarithms."""
        weights, scaled = self._inverse @ values, self._placed(self.rows)
        excess = (self._inverse - np.outer(weights, weights)) / 2
        far = self._distances(self.rows)
        pairs = excess * self.signal * 5 / 3 * (1 + far) * np.exp(-far)
        by_place = 2 * (pairs @ scaled - pairs.sum(axis=1, keepdims=True) * scaled)
        by_length = -(by_place * scaled).sum(axis=0)
        by_bend = (by_place * (self._placed(self.rows, 1e-7) - scaled)).sum(axis=0) / 1e-7
        by_signal = (excess * self._covariance(self.rows)).sum()
        value = values @ weights / 2 + np.log(np.diag(self._factor)).sum()
        return value, np.r_[by_length, by_bend, by_signal, self.noise * np.trace(excess)]
