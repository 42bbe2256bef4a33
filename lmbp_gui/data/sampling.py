"""Ways to take rows when all of them at once would be too many."""

from functools import lru_cache

import numpy as np

from lmbp_gui.core.arrays import Indices


def sampled(count: int, most: int) -> Indices:
    """Every row, or a sorted random choice that is the same each time."""
    return np.arange(count) if count <= most else _drawn(count, most).copy()


@lru_cache(4)
def _drawn(count: int, most: int) -> Indices:
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))


def stretches(count: int, size: int) -> list[slice]:
    """Every row, in order, this many at a time."""
    return [slice(start, start + size) for start in range(0, count, size)]


def shuffled_evenly(count: int, seed: int, classes: Indices | None = None) -> Indices:
    """A random order in which any stretch holds each class in proportion."""
    order = np.random.default_rng([seed, 0]).permutation(count)
    if classes is None:
        return order
    grouped = order[np.argsort(classes[order], kind="stable")]
    sizes = np.bincount(classes)
    rank = np.arange(count) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    place = np.where(rank == 0, 0, (rank + 0.5) / np.repeat(sizes, sizes))
    return grouped[np.argsort(place, kind="stable")]
