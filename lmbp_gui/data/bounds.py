"""The bounds that a target piles up against, such as 0 for a count or 100 for a percentage."""

import numpy as np

from lmbp_gui.core.arrays import Floats

_LEAST_ROWS = 15
_NEAR = 0.1  # of the way from the bound to the farthest value


def find_bounds(values: Floats) -> tuple[float | None, float | None]:
    """The floor and the ceiling, where there is one."""
    low, high = float(values.min()), float(values.max())
    if len(values) < _LEAST_ROWS or low == high:
        return None, None
    top = next((end for end in (0.0, 1.0, 100.0) if high <= end), None)
    floor = 0.0 if low >= 0 and _piles_up(values) else _saturated(values, low)
    ceiling = top if top is not None and _piles_up(top - values) else _saturated(values, high)
    # A share that reaches one end of its scale cannot pass the other either.
    if top and low >= 0 and ceiling == top and floor is None:
        floor = 0.0
    return floor, ceiling


def _piles_up(distances: Floats) -> bool:
    """More lie near the bound than an even spread would put there, or many lie on it."""
    near, count = np.mean(distances <= _NEAR * distances.max()), len(distances)
    crowded = near > _NEAR + max(0.04, 2 * (_NEAR * (1 - _NEAR) / count) ** 0.5)
    return bool(crowded or np.count_nonzero(distances == 0) >= max(3, 0.02 * count))


def _saturated(values: Floats, end: float) -> float | None:
    """An end that is far commoner than any other value, as where a sensor's range ends."""
    if (on_it := np.count_nonzero(values == end)) < max(5, 0.03 * len(values)):
        return None
    others = np.unique(values[values != end], return_counts=True)[1]
    return end if len(others) > 10 and on_it > 3 * others.max() else None
