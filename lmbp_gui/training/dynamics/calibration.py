"""The band around a forecast, from the errors of runs that start all along the record."""

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.model.dynamics.band import Band
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.interval import COVERAGE
from lmbp_gui.training.dynamics.fitting import LONGEST_HORIZON

_STARTS = 300


def band_for(model: DynamicModel, dataset: Dataset, optimism: float = 1.0) -> Band | None:
    """Its shape comes from all the rows, and its width from the part that errs most.

    `optimism` is how many times the training error the error on unseen rows is known to be.
    """
    record = dataset.series
    rows = sum(record.steps_in(dataset.places(part)) for part in dataset.parts)
    steps = (
        max(min(max(model.horizon or 0, LONGEST_HORIZON), rows // 5), 1) if model.loop.memory else 1
    )
    sizes = {
        part: np.abs(model.simulator.errors_ahead(record, dataset.places(part), steps, _STARTS))
        for part in dataset.parts
    }
    every = np.concatenate(list(sizes.values()), axis=1)
    counts = np.isfinite(every).sum(axis=1).min(axis=1)
    if not counts.any():
        return None
    reached = np.flatnonzero(counts >= min(5, counts.max()))[-1] + 1
    shape = np.maximum.accumulate(rmse_by_step(every[:reached])).clip(1e-12)

    def width(part: str, errors: Floats) -> Floats:
        ratios = (errors[:reached] / shape[:, None]).reshape(-1, shape.shape[1])
        return np.asarray(
            np.nanquantile(ratios, COVERAGE, axis=0) * (optimism if part == "train" else 1)
        )

    widths = [width(part, its) for part, its in sizes.items() if np.isfinite(its[:reached]).any()]
    return Band(shape * np.nanmax(widths, axis=0).clip(1e-3))


def rmse_by_step(errors: Floats) -> Floats:
    """From (steps, starts, outputs). A step that was never measured lies between its neighbours."""
    counts, steps = np.isfinite(errors).sum(axis=1), np.arange(len(errors))
    found = np.sqrt(np.nansum(errors * errors, axis=1) / np.maximum(counts, 1))
    for its, known in zip(found.T, counts.T > 0, strict=True):
        its[:] = np.interp(steps, steps[known], its[known]) if known.any() else np.nan
    return np.asarray(found)
