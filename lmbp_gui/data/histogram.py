"""A column at a glance: its bars, its range and its gaps."""

from dataclasses import dataclass, replace

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.data.scales import SCALES
from lmbp_gui.data.table import Column

BARS = 20
_COUNTED = 200_000  # cells that shape the bars; the range and the gaps use all


@dataclass(frozen=True)
class Histogram:
    counts: Indices  # none for dates, free text and empty columns
    missing: int
    low: float = 0.0
    high: float = 0.0


def histogram(column: Column) -> Histogram:
    gaps = column.missing
    values, missing = column.values[~gaps], int(gaps.sum())
    if column.kind in ("date", "text") or not len(values):
        return Histogram(np.zeros(0, dtype=int), missing)
    low, high = float(values.min()), float(values.max())
    if column.scale:
        scaled = histogram(replace(column, values=SCALES[column.scale].forward(values), scale=""))
        return Histogram(scaled.counts, missing, low, high)
    if len(values) > _COUNTED:
        values = values[np.random.default_rng(0).integers(len(values), size=_COUNTED)]
    if column.kind == "category":
        return Histogram(np.bincount(values, minlength=len(column.labels))[: 2 * BARS], missing)
    if high - low < 2 * BARS and (values == np.rint(values)).all():
        places, bars = values - low, int(high - low) + 1  # a bar for each whole number
    else:
        places, bars = (values / 2 - low / 2) / (high / 2 - low / 2 or 1) * BARS, BARS
    counts = np.bincount(np.minimum(places.astype(int), bars - 1), minlength=bars)
    return Histogram(counts, missing, low, high)
