import numpy as np
import pytest
from scipy.stats import pearsonr
from sklearn.metrics import mean_absolute_percentage_error

import lmbp_gui as lmbp

X = np.random.default_rng(0).uniform(1, 3, 50)


def test_r_and_mape_agree_with_scipy_and_scikit_learn():
    rows = {"x": X, "y": np.exp(X) + np.sin(40 * X)}
    model = lmbp.train(rows, epochs=3).model
    found, predicted = model.score(rows), model.predict(X[:, None])[:, 0]
    assert found["r"] == pytest.approx(pearsonr(rows["y"], predicted).statistic)
    assert found["mape"] == pytest.approx(mean_absolute_percentage_error(rows["y"], predicted))


def test_there_is_no_mape_where_a_value_is_zero():
    rows = {"x": X, "y": np.r_[0, X[1:] - 1.37]}
    assert lmbp.train(rows, epochs=1).model.score(rows)["targets"]["y"]["mape"] is None
