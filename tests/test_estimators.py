import pickle
import runpy
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris, make_friedman1
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import lmbp_gui as lmbp
from lmbp_gui.estimators import LMBPClassifier, LMBPRegressor

X, Y = make_friedman1(400, 5, noise=0.3, random_state=0)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize("kind", [LMBPRegressor, LMBPClassifier])
def test_every_check_of_scikit_learn_passes(kind):
    results = check_estimator(kind(), on_fail=None)
    assert [(r["check_name"], r["exception"]) for r in results if r["status"] == "failed"] == []
    assert sum(result["status"] == "passed" for result in results) > 40


def test_a_grid_search_over_a_pipeline_finds_the_larger_network():
    pipeline = make_pipeline(StandardScaler(), LMBPRegressor())
    search = GridSearchCV(pipeline, {"lmbpregressor__hidden": [1, (8,)]}, cv=3).fit(X, Y)
    assert search.best_params_ == {"lmbpregressor__hidden": (8,)}
    assert search.best_score_ > 0.97


def test_it_is_the_apps_own_training():
    table = lmbp.Table.of({f"x{at}": column for at, column in enumerate(X.T)} | {"y": Y})
    run = lmbp.train(table, hidden=(6,), split=(85, 15, 0), seed=3, split_seed=3)
    fitted = LMBPRegressor(6, random_state=3).fit(X, Y)
    np.testing.assert_array_equal(fitted.model_.members[0].weights, run.weights)
    assert (fitted.n_iter_, fitted.stop_reason_) == (run.epoch, run.stop_reason)


def test_bayes_trains_on_every_row():
    assert "validation_mse" not in LMBPRegressor(algorithm="bayes", epochs=2).fit(X, Y).history_


def test_probabilities_follow_the_classes():
    inputs, codes = load_iris(return_X_y=True)
    labels = np.array([10, 2, 33])[codes]
    fitted = LMBPClassifier().fit(inputs, labels)
    chances = fitted.predict_proba(inputs)
    assert fitted.classes_.tolist() == [2, 10, 33]
    np.testing.assert_allclose(chances.sum(axis=1), 1)
    assert chances[labels == 10, 1].min() > 0.9
    assert cross_val_score(LMBPClassifier(), inputs, labels).mean() > 0.92


def test_the_model_keeps_a_frames_names_and_none_of_its_rows(tmp_path):
    frame = pd.DataFrame(X, columns=["a", "A", "y", "4", "e"])
    frame.iloc[0, 0] = np.nan
    fitted = LMBPRegressor(3).fit(frame, Y)
    assert fitted.model_.input_names + fitted.model_.target_names == (*frame.columns, "y'")
    lmbp.export(fitted.model_, "python", tmp_path / "m.py")
    got = runpy.run_path(tmp_path / "m.py")["predict"](frame.to_numpy().tolist())
    np.testing.assert_allclose(np.ravel(got), fitted.predict(frame), rtol=1e-9)
    assert X[7, 3].tobytes() not in pickle.dumps(fitted)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"algorithm": "newton"}, "newton"),
        ({"hidden": -1}, "hidden"),
        ({"settings": {"mu": -1}}, "mu"),
        ({"validation_fraction": 15}, "validation_fraction"),
    ],
)
def test_a_bad_parameter_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        LMBPRegressor(**options).fit(X, Y)


def test_without_scikit_learn_the_import_says_what_to_install():
    code = "import sys; sys.modules['sklearn'] = None; import lmbp_gui.estimators"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install -U scikit-learn" in done.stderr.splitlines()[-1]


def test_every_feature_is_an_input_though_it_mirrors_the_target():
    flags = np.arange(len(X)) % 2
    rows = np.column_stack([X, 1 - flags])
    assert LMBPRegressor(2).fit(rows, flags).score(rows, flags) > 0.99
