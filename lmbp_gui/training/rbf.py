"""A radial-basis network on the same split, as a baseline for the trained one."""

import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Samples
from lmbp_gui.data.sampling import stretches
from lmbp_gui.data.splits import Part
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.streams import Stream, generator

_CENTRE_COUNTS = (10, 40, 160)
_WIDTHS = (1.0, 2.0, 4.0, 8.0)  # times the usual distance between neighbouring centres
_RIDGES = np.logspace(-10, 0, 11)  # times the number of rows
_ROWS_AT_ONCE = 4000  # and the most on which the centres, width and ridge are chosen


class Units(NamedTuple):
    centres: Floats
    width: float

    def respond(self, inputs: Floats) -> Floats:
        """exp(-d²/2w²) for each row and centre, and a last column of ones for the bias."""
        values = np.ones((len(inputs), len(self.centres) + 1))
        values[:, :-1] = np.exp(_squared_distances(inputs, self.centres) / (-2 * self.width**2))
        return values


@dataclass(frozen=True, eq=False)
class RbfBaseline:
    units: Units
    weights: Floats  # one row for each centre and one for the bias; one column for each output
    seconds: float
    metrics: dict[Part, Scores]

    @property
    def centres(self) -> int:
        return len(self.units.centres)

    @property
    def weight_count(self) -> int:
        return self.units.centres.size + self.weights.size

    @property
    def summary(self) -> str:
        return tr(
            "A radial-basis network of {count} Gaussian units ({weights:,} weights), placed by "
            "k-means and fitted to the same training rows.",
            count=self.centres,
            weights=self.weight_count,
        )


def rbf_baseline(setup: Setup, progress: Progress = no_progress) -> RbfBaseline:
    """Its size, width and ridge are those with the least leave-one-out error on the training rows.

    `progress` is given the share done, and may raise to cancel.
    """
    started, train = time.perf_counter(), setup.dataset.train
    random = generator(setup.experiment.seed, Stream.RBF)
    some = random.permutation(len(train.inputs))[:_ROWS_AT_ONCE]
    inputs, targets = train.inputs[some], train.targets[some]
    with one_blas_thread():
        distinct = random.permutation(np.unique(inputs, axis=0))
        counts = sorted({min(count, len(distinct)) for count in _CENTRE_COUNTS})
        placed = {count: _place(inputs, distinct[:count]) for count in counts}
        tried = []
        for done, (count, factor) in enumerate(product(counts, _WIDTHS)):
            progress(0.7 * done / (len(counts) * len(_WIDTHS)))
            units = Units(placed[count].centres, factor * placed[count].width)
            tried.append((*_best_ridge(units.respond(inputs), targets), units))
        _, ridge, units = min(tried, key=lambda attempt: attempt[0])
        weights = _fit(units, train, ridge * len(some), lambda share: progress(0.7 + 0.2 * share))
        seconds, metrics = time.perf_counter() - started, {}
        for part, samples in setup.dataset.parts.items():
            outputs = []
            for rows in stretches(len(samples.rows), _ROWS_AT_ONCE):
                progress(0.9)
                outputs.append(units.respond(samples.inputs[rows]) @ weights)
            metrics[part] = scores(setup.dataset.encoding, samples, np.concatenate(outputs))
    return RbfBaseline(units, weights, seconds, metrics)


def _place(inputs: Floats, first: Floats) -> Units:
    from scipy.cluster.vq import kmeans2

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "One of the clusters is empty")  # it stays where it is
        centres = kmeans2(inputs, first, minit="matrix")[0]
    distances = _squared_distances(centres, centres)
    np.fill_diagonal(distances, np.inf)
    usual = float(np.sqrt(distances.min(axis=1)).mean())
    return Units(centres, usual if 0 < usual < np.inf else 1.0)


def _best_ridge(responses: Floats, targets: Floats) -> tuple[float, float]:
    """The least leave-one-out error and its ridge. For a linear fit that error is e/(1 - h)."""
    strengths, directions = np.linalg.eigh(responses.T @ responses)
    turned = responses @ directions
    squares, aims, found = turned * turned, turned.T @ targets, []
    for ridge in _RIDGES:
        shrink = 1 / (strengths + ridge * len(targets))
        errors = (targets - turned @ (shrink[:, None] * aims)) / (1 - squares @ shrink)[:, None]
        found.append((float(np.fmin(np.vdot(errors, errors), np.inf)), float(ridge)))
    return min(found)


def _fit(units: Units, train: Samples, ridge: float, report: Callable[[float], object]) -> Floats:
    side = len(units.centres) + 1
    gram, aims = ridge * np.eye(side), np.zeros((side, train.targets.shape[1]))
    for rows in stretches(len(train.rows), _ROWS_AT_ONCE):
        report(rows.start / len(train.inputs))
        responses = units.respond(train.inputs[rows])
        gram += responses.T @ responses
        aims += responses.T @ train.targets[rows]
    return np.linalg.solve(gram, aims)


def _squared_distances(rows: Floats, centres: Floats) -> Floats:
    lengths = (rows * rows).sum(axis=1)[:, None] + (centres * centres).sum(axis=1)
    return np.maximum(lengths - 2 * rows @ centres.T, 0.0)
