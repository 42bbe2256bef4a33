"""The band around a forecast, from the errors of runs that start all along the record."""

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.model.dynamics.band import Band
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.interval import COVERAGE
from lmbp_gui.training.dynamics.fitting import LONGEST_HORIZON

_STARTS = 300


def band_for(model: DynamicModel, dataset: Dataset, optimism: float = 1.0) -> Band:
    """Its shape comes from all the rows, and its width from the part that errs most.

    `optimism` is how many times the training error the error on unseen rows is known to be.
    """
    record = dataset.series
    rows = sum(len(samples.rows) for samples in dataset.parts.values())
    steps = (
        max(min(max(model.horizon or 0, LONGEST_HORIZON), rows // 5), 1) if model.loop.memory else 1
    )
    sizes = {
        part: np.abs(model.simulator.errors_ahead(record, dataset.places(part), steps, _STARTS))
        for part in dataset.parts
    }
    every = np.concatenate(list(sizes.values()), axis=1)
    counts = np.isfinite(every).sum(axis=1)
    reached = max(int((counts.min(axis=1) >= min(5, counts[0].min())).sum()), 1)
    shape = np.sqrt(np.nansum(every * every, axis=1) / np.maximum(counts, 1))[:reached]
    shape = np.maximum.accumulate(shape).clip(1e-12)

    def width(part: str, errors: Floats) -> Floats:
        ratios = (errors[:reached] / shape[:, None]).reshape(-1, shape.shape[1])
        return np.asarray(
            np.nanquantile(ratios, COVERAGE, axis=0) * (optimism if part == "train" else 1)
        )

    return Band(shape * np.max([width(*pair) for pair in sizes.items()], axis=0).clip(1e-3))
