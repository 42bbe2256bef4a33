"""What to expect of a run: the network's prediction, corrected by the rows near it."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.progress import Progress
from lmbp_gui.studies.next_runs.process import GaussianProcess

_SHARES = np.linspace(0, 1, 21)
_ROWS_FOR_A_NETWORK = 300  # with far fewer, a network has to prove itself


class Belief:
    """Of one scaled output. A Gaussian process is fitted around `share` times the network.

    A network on a few rows fits them all, and its interval does not grow between them. So the
    uncertainty is the process's, and the network gets the share that it earns on `unseen` rows.
    """

    def __init__(
        self, rows: Floats, values: Floats, guesses: Floats, unseen: Flags, progress: Progress
    ) -> None:
        """`guesses` are the network's for the `rows`."""
        self._centre, self._spread = values.mean(), values.std() or 1.0
        values, guesses = self._standard(values), self._standard(guesses)
        self._process = self._planned = GaussianProcess.fit(rows, values, progress)
        errors, deviations = self._process.left_out(values)
        gains = self._process.left_out(guesses)[0]
        misses = ((errors - _SHARES[:, None] * gains) / deviations)[:, unseen]
        # Student's t, so that one wild row does not decide.
        evidence = -2.5 * np.log1p(misses**2 / 4).sum(axis=1)
        evidence -= _SHARES * _ROWS_FOR_A_NETWORK / len(rows)
        chances = np.exp(evidence - evidence.max())
        self.share = float(_SHARES @ chances / chances.sum()) if np.ptp(guesses) else 0.0
        self._rest = values - self.share * guesses

    @property
    def noise(self) -> float:
        """The deviation of a measurement from the true value."""
        return float(self._spread * self._process.noise**0.5)

    def mean(self, points: Floats, guesses: Floats) -> Floats:
        rest = self._process.mean(points, self._rest)
        return self._centre + self._spread * (self.share * self._standard(guesses) + rest)

    def deviation(self, points: Floats, planned: bool = True) -> Floats:
        """By default, as it will be once the planned runs are measured."""
        return self._spread * (self._planned if planned else self._process).deviation(points)

    def plan(self, points: Floats) -> None:
        """They count as known exactly, or noise would have a batch repeat its first run."""
        rows, exact = np.vstack([self._planned.rows, points]), self._planned.exact + len(points)
        self._planned = replace(self._planned, rows=rows, exact=exact)

    def _standard(self, values: Floats) -> Floats:
        return (values - self._centre) / self._spread
