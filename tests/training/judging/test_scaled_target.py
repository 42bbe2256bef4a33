import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.training.judging import judge


@pytest.mark.parametrize(("bend", "code"), [(0.0, "linear"), (0.6, "good")])
def test_the_linear_model_is_met_on_the_scale_that_both_were_fitted_on(bend, code):
    random = np.random.default_rng(0)
    x, noise = random.uniform(0, 1, 400), random.normal(0, 0.1, 400)
    logs = 9 * x + bend * np.sin(20 * x) * (x < 0.63) + noise  # bent only where y is small
    run = lmbp.train({"x": x, "y": np.exp(logs)}, transform="y=log")
    verdict, rows = judge(run.trained).verdict, run.setup.division["test"]
    errors = logs[rows] - np.log(run.model.predict(x[rows, None])[:, 0])
    assert verdict.code == code and "target's scale" in verdict.sentence
    assert f"R² {1 - np.mean(errors**2) / logs[rows].var():.3f}" in verdict.sentence
