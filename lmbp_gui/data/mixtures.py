"""Inputs that add up to the same total in every row, as the shares of a recipe do."""

from collections.abc import Sequence

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.data.table import Column

_MOST_COLUMNS = 100
_ROWS = 400
_ROUNDING = 0.06  # how far the sum may vary, against how far its parts do


def find_mixtures(columns: Sequence[Column], rows: Indices) -> tuple[tuple[str, ...], ...]:
    """Groups of names, with no name in two of them."""
    rows = rows[:: max(len(rows) // _ROWS, 1)]
    numbers = [column for column in columns if column.kind == "number"]
    if not 2 <= len(numbers) <= _MOST_COLUMNS:
        return ()
    values = np.column_stack([column.values[rows] for column in numbers])
    values = values[~np.isnan(values).any(axis=1)]
    if len(values) < 5:
        return ()
    with np.errstate(all="ignore"):
        spread = values.std(axis=0) * (np.ptp(values, axis=0) > 0)  # rounding gives a constant some
    (parts,) = np.nonzero((values.min(axis=0) >= 0) & (spread > 0) & np.isfinite(spread))
    if not 2 <= len(parts) <= len(values) - 3:
        return ()
    values, spread = values[:, parts], spread[parts]
    variances, directions = np.linalg.eigh(np.corrcoef(values.T))
    still = directions[:, variances < _ROUNDING**2]
    # Row i is the combination of raw columns that holds column i and does not vary.
    combinations = still @ still.T / spread
    groups: list[tuple[str, ...]] = []
    taken = np.zeros(len(parts), dtype=bool)
    for at in np.argsort(-spread):
        own = combinations[at, at]
        group = (np.abs(combinations[at] - own) < 0.3 * own) & ~taken
        if (
            group.sum() > 1
            and values[:, group].sum(axis=1).std() < _ROUNDING * spread[group].mean()
        ):
            groups.append(tuple(numbers[part].name for part in parts[group]))
            taken |= group
    return tuple(groups)
