import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.model.prediction_csv import PredictionCsv

X = np.linspace(0, 1, 30)


@pytest.mark.parametrize(
    ("keep", "marked", "first", "last"),
    [
        (["x"], False, "y", "x"),
        (["x"], True, "y_predicted", "x"),
        (["Y"], False, "y_predicted", "Y_given"),
    ],
)
def test_a_prediction_cannot_be_taken_for_the_measurement(keep, marked, first, last):
    model = lmbp.train({"x": X, "y": X * X}, epochs=1).model
    scoring = PredictionCsv(model, lmbp.Table.of({"x": X, "Y": X * X}), keep, marked=marked)
    header = next(scoring.blocks()).splitlines()[0].split(",")
    assert (header[0], header[-1]) == (first, last)
