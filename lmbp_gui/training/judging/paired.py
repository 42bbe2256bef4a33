"""Whether one model's lead on the same rows is more than chance."""

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices

LEAST_UNITS = 6  # with fewer, not even a lead on every one has a chance below 5 %
_MOST_UNITS = 500
_FLIPS = 12  # 2¹² patterns of signs: all that there are for this many units, and a sample for more


def chances(losses: Floats, units: Indices) -> Floats | None:
    """For each model, the chance of so large a gap to the first if all were equally good.

    `losses` is (models, rows). The rows of a unit swap sides together in this paired permutation
    test. Each gap is held against the largest among all pairs (Westfall and Young's max-T), since
    the first model was picked for its lead.
    """
    if (count := min(int(units.max()) + 1, _MOST_UNITS)) < LEAST_UNITS:
        return None
    sums = np.array([np.bincount(units % count, each) for each in losses])
    if count <= _FLIPS:
        flipped = np.arange(2**count)[:, None] >> np.arange(count) & 1
    else:
        flipped = np.random.default_rng(0).integers(2, size=(2**_FLIPS, count))
        flipped[0] = 0
    signs = 1.0 - 2 * flipped
    largest, observed = np.zeros(len(signs)), []
    for at, own in enumerate(sums[:-1]):
        gaps = sums[at + 1 :] - own
        lengths = np.linalg.norm(gaps, axis=1)
        sizes = np.abs(signs @ gaps.T) / np.where(lengths, lengths, 1.0)
        largest = np.maximum(largest, sizes.max(axis=1))
        observed.append(sizes[0])
    found: Floats = (largest[:, None] >= np.append(0, observed[0]) - 1e-9).mean(axis=0)
    return found
