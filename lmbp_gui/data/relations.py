"""Exact relations between inputs, as between a wall's area, a roof's and their sum."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import FailFast

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.settings import Settings
from lmbp_gui.data.roles import Names
from lmbp_gui.data.table import Column

_MOST_COLUMNS = 60
_ROWS = 400
_ROUNDING = 0.05  # how far a column may miss the relation, against its own spread
_MOST_TERMS = 6


class Relation(Settings):
    """Σ factor · input = total, or with `logarithmic` the same of their logarithms."""

    names: Names
    factors: Annotated[tuple[float, ...], FailFast()]
    total: float
    logarithmic: bool = False


@np.errstate(all="ignore")
def find_relations(
    columns: Sequence[Column], rows: Indices, mixtures: Sequence[Sequence[str]]
) -> tuple[Relation, ...]:
    """Each makes one more column follow from earlier ones. Mixtures are relations already."""
    numbers = [column for column in columns if column.kind == "number"]
    if not 2 <= len(numbers) <= _MOST_COLUMNS:
        return ()
    rows = rows[:: max(len(rows) // _ROWS, 1)]
    values = np.column_stack([column.values[rows] for column in numbers])
    values = np.unique(values[~np.isnan(values).any(axis=1)], axis=0)
    if len(values) < 12:
        return ()
    settled, found = {mixture[-1] for mixture in mixtures}, []
    for logarithmic, cells in ((False, values), (True, np.log(values))):
        free = list[int]()
        spread = cells.std(axis=0) * (np.ptp(cells, axis=0) > 0)  # rounding gives a constant some
        (varied,) = np.nonzero(np.isfinite(spread) & (spread > 0))
        if len(varied) < 2 or _are_independent(cells[:, varied]):
            continue
        for at in varied.tolist():
            if numbers[at].name in settled:
                continue
            if not (factors := _follows(cells, at, free)):
                free.append(at)
                continue
            settled.add(numbers[at].name)
            relation = Relation(
                names=tuple(numbers[place].name for place in factors),
                factors=tuple(factors.values()),
                total=float(cells[:, list(factors)].mean(axis=0) @ list(factors.values())),
                logarithmic=logarithmic,
            )
            found.append(relation)
    return tuple(found)


def _are_independent(cells: Floats) -> bool:
    """Whether no combination of the columns is nearly constant, which saves trying each."""
    scores = (cells - cells.mean(axis=0)) / cells.std(axis=0)
    products = scores.T @ scores / len(cells)
    return bool(np.isfinite(products).all() and np.linalg.eigvalsh(products)[0] > _ROUNDING**2)


def _follows(cells: Floats, at: int, others: list[int]) -> dict[int, float]:
    """The factors by which this column and the fewest others add up to a constant, if they do."""
    spread = cells[:, [at, *others]].std(axis=0)
    scores = (cells[:, [at, *others]] - cells[:, [at, *others]].mean(axis=0)) / spread

    def fit(places: Indices) -> tuple[Floats, bool]:
        slopes = np.linalg.lstsq(scores[:, places + 1], scores[:, 0])[0]
        return slopes, bool(np.std(scores[:, 0] - scores[:, places + 1] @ slopes) < _ROUNDING)

    slopes, holds = fit(np.arange(len(others)))
    if not holds:
        return {}
    by_size = np.argsort(-np.abs(slopes))
    for count in range(1, min(len(others), _MOST_TERMS) + 1):
        slopes, holds = fit(places := by_size[:count])
        # Through as few distinct points as it has terms, any relation would hold.
        if holds and len(np.unique(scores[:, [0, *(places + 1)]], axis=0)) > count + 1:
            factors = -slopes * spread[0] / spread[places + 1]
            return {at: 1.0} | dict(zip((others[p] for p in places), factors.tolist(), strict=True))
    return {}
