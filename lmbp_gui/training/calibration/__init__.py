"""What a trained network does not know of itself: its interval, and which rows it is fit for."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.model.model import Model
from lmbp_gui.training.calibration.clusters import learn_familiarity
from lmbp_gui.training.calibration.noise import (
    Residuals,
    interval_from,
    residuals_from,
    residuals_of,
)

__all__ = ["calibrated", "residuals_from"]


def calibrated(
    model: Model, dataset: Dataset, weights: float = 0.0, unseen: Residuals | None = None
) -> Model:
    """From the training and validation rows, never the test rows.

    `weights` is how many of them were free to follow the noise. An ensemble gives the residuals of
    `unseen` rows instead, from its cross-validation.
    """
    with one_blas_thread():
        familiarity, interval = learn_familiarity(model, dataset), None
        if not dataset.encoding.classes:
            residuals = unseen or residuals_of(model, dataset, weights)
            interval = interval_from(residuals) if np.isfinite(residuals.sizes).all() else None
    return replace(model, margins=interval, familiarity=familiarity)
