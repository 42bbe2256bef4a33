"""How closely columns follow each other."""

from collections.abc import Sequence

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.data.table import Column


def correlation(first: Floats | Indices, second: Floats | Indices) -> float:
    """Pearson's, or 0 if either never changes."""
    one, other = _made_unit(np.array([first, second], float))
    return float(one @ other)


def unit_scores(columns: Sequence[Column], rows: Indices) -> Floats:
    """One row per column, centred and of length 1, so that a dot product is a correlation."""
    scores = np.empty((len(columns), len(rows)))
    for own, column in zip(scores, columns, strict=True):
        own[:] = column.values[rows]
        if column.has_gaps:
            known = own[~(gaps := np.isnan(own))]
            own[gaps] = (known / len(known)).sum()
    return _made_unit(scores)


def _made_unit(scores: Floats) -> Floats:
    """In place. Dividing first keeps huge values from overflowing."""
    scores /= np.maximum(np.maximum(scores.max(axis=1), -scores.min(axis=1)), 1e-300)[:, None]
    scores -= scores.mean(axis=1, keepdims=True)
    scores /= np.maximum(np.einsum("ij,ij->i", scores, scores) ** 0.5, 1e-9)[:, None]
    return scores
