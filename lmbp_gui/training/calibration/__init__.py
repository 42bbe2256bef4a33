"""What a trained network does not know of itself: its interval, and which rows it is fit for."""

from dataclasses import replace

from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.data.origin import Origin
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.training.calibration.clusters import learn_familiarity
from lmbp_gui.training.calibration.noise import (
    Residuals,
    interval_from,
    residuals_from,
    residuals_of,
    widened_for,
)
from lmbp_gui.training.dynamics.calibration import band_for
from lmbp_gui.training.setup import Setup

__all__ = ["calibrated", "residuals_from"]


def calibrated(
    model: Model,
    setup: Setup,
    weights: float = 0.0,
    unseen: Residuals | None = None,
    optimism: float = 1.0,
) -> Model:
    """From the training and validation rows. Test rows only widen the interval, if they are later.

    `weights` is how many of them were free to follow the noise. An ensemble gives the residuals of
    `unseen` rows instead, from its cross-validation; one with delays, its `optimism`.
    """
    dataset, algorithm = setup.dataset, setup.experiment.algorithm
    title = f"{algorithm.title} ({algorithm.name})"
    origin = Origin.of(setup.table, setup.experiment.roles, setup.learnt_rows, title)
    model = replace(model, origin=origin)
    if isinstance(model, DynamicModel):
        return replace(model, band=band_for(model, dataset, optimism))
    with one_blas_thread():
        model = replace(model, familiarity=learn_familiarity(model, dataset))
        if dataset.encoding.classes:
            return model
        residuals = unseen or residuals_of(model, dataset, weights)
        if not residuals.sizes.sum() < 1e100:  # the run has diverged
            return model
        model = replace(model, margins=interval_from(residuals))
        if setup.usable.by == "time" and "test" in dataset.parts:
            model = replace(model, margins=widened_for(model, dataset.parts["test"]))
    return model
