import numpy as np
import pytest

from lmbp_gui.training.calibration.noise import Residuals, interval_from


@pytest.mark.parametrize("rows", [60, 255, 300, 1001])
def test_a_model_with_no_error_gets_an_interval_of_no_width(rows):
    inputs, zeros = np.random.default_rng(0).normal(size=(rows, 2)), np.zeros((rows, 1))
    interval = interval_from(Residuals(inputs, zeros, zeros, zeros))
    assert (interval.margin(inputs, zeros, zeros) < 1e-12).all()
