"""The training rows as a few ellipsoids, and how far beyond them a real row may lie."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.sampling import sampled
from lmbp_gui.model.familiarity import Familiarity
from lmbp_gui.model.model import Model

_MOST_ROWS = 3000
_MOST_SIGNALS = 40
_MOST_CLUSTERS = 16
_LEAST_ROWS = 8  # distinct ones in a cluster, so that its centre gives no row away
_FAMILIAR = 0.985  # the share of real rows that lie within the limit
_ROUNDS = 8


def learn_familiarity(model: Model, dataset: Dataset) -> Familiarity | None:
    """None where the rows are too few to be summed up without giving them away."""
    inputs = dataset.train.inputs[sampled(len(dataset.train.rows), _MOST_ROWS)]
    signals = _weightiest(model, inputs)
    rows = np.unique(inputs[:, signals], axis=0)
    if len(rows) < _LEAST_ROWS or not signals or not np.isfinite(rows.var(axis=0)).all():
        return None
    categories = np.array([bool(v.categories) for v in model.encoding.fed for _ in range(v.width)])
    blur = np.where(categories[signals], 0.6, _resolution(rows))
    labels = _clustered(rows / np.hypot(rows.std(axis=0), blur))
    found, left_out = _ellipsoids(rows, labels, blur, tuple(signals))
    distances = found.distances(rows)
    distances[labels, np.arange(len(rows))] = left_out
    limit = _limit(distances.min(axis=0))
    if held := dataset.parts.get("validation"):
        # Rows of other subjects or times lie farther out than a training row's neighbours do.
        unseen = found.distances(held.inputs[sampled(len(held.rows), _MOST_ROWS)][:, signals]).min(
            axis=0
        )
        limit = max(limit, float(np.quantile(unseen, 0.95)))
    return replace(found, limit=limit)


def _weightiest(model: Model, inputs: Floats) -> list[int]:
    """The signals that vary and, of very many, those that the first layer leans on most."""
    weight = sum(np.linalg.norm(matrices[0][:, :-1], axis=0) for matrices in model.matrices)
    spread = inputs.std(axis=0) * (np.ptp(inputs, axis=0) > 0)
    best = np.argsort(-weight * spread, kind="stable")[:_MOST_SIGNALS]
    return sorted(best[spread[best] > 0].tolist())


def _resolution(rows: Floats) -> Floats:
    """How finely each signal is told apart, so that a value between a design's levels is near."""
    ordered = np.sort(rows, axis=0)
    gaps = [np.median(steps[steps > 0]) for steps in np.diff(ordered, axis=0).T]
    return np.maximum(0.02 * rows.std(axis=0), np.minimum(gaps, 0.35 * np.ptp(rows, axis=0)) / 4)


def _clustered(rows: Floats) -> Indices:
    """By k-means, dissolving any cluster that gets too few rows."""
    count = int(np.clip(len(rows) // (12 + 3 * rows.shape[1]), 1, _MOST_CLUSTERS))
    centres = rows[np.random.default_rng(0).choice(len(rows), count, replace=False)]
    rounds = 0
    while True:
        labels = (np.square(centres).sum(axis=1) - 2 * rows @ centres.T).argmin(axis=1)
        sizes = np.bincount(labels, minlength=len(centres))
        if (rounds := rounds + 1) > _ROUNDS and sizes.min() >= _LEAST_ROWS:
            return labels
        kept = np.flatnonzero(sizes >= (_LEAST_ROWS if rounds > _ROUNDS / 2 else 1))
        centres = np.array([rows[labels == at].mean(axis=0) for at in kept])


def _ellipsoids(
    rows: Floats, labels: Indices, blur: Floats, signals: tuple[int, ...]
) -> tuple[Familiarity, Floats]:
    """Also each row's distance from its own cluster, had that been made without it."""
    width, clusters = len(signals), range(labels.max() + 1)
    centres = np.array([rows[labels == at].mean(axis=0) for at in clusters])
    away = rows - centres[labels]
    # A small cluster borrows the shape that all have in common.
    pooled, borrowed = away.T @ away / len(rows), width / 2 + 1
    if len(rows) < 3 * width:
        pooled += np.diag(pooled.diagonal()) * width / len(rows)
    whitening, left_out = np.empty((len(centres), width, width)), np.empty(len(rows))
    for at in clusters:
        own = away[labels == at]
        count = len(own) + borrowed
        covariance = (own.T @ own + borrowed * pooled) / count + np.diag(blur * blur)
        whitening[at] = np.linalg.inv(np.linalg.cholesky(covariance)).T
        distances = np.square(own @ whitening[at]).sum(axis=1)
        shift = (len(own) / (len(own) - 1)) ** 2
        left_out[labels == at] = shift * distances / np.maximum(1 - distances / count, 0.05)
    return Familiarity(signals, centres, whitening, 1.0), left_out


def _limit(distances: Floats) -> float:
    """Few rows say little of the tail, so their limit is wider."""
    return float(np.quantile(distances, _FAMILIAR) * (1.05 + 15 / len(distances)))
