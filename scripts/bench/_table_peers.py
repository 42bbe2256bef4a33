"""What Auto-fit is compared with on small tables. Each has its default settings, and one thread."""

from typing import Any

import numpy as np
from bench._tables import Split
from scipy.linalg import cho_factor, cho_solve
from scipy.optimize import minimize
from scipy.spatial.distance import cdist

from lmbp_gui.core.arrays import Floats


def _fitted(split: Split, regressor: Any, classifier: Any, **options: Any) -> Floats:
    if split.targets.shape[1] == 1:
        model = regressor(**options).fit(split.inputs, split.targets[:, 0])
        return np.reshape(model.predict(split.test_inputs), (-1, 1))
    labels, shares = split.targets.argmax(axis=1), np.zeros(split.test_targets.shape)
    model = classifier(**options)
    model.fit(split.inputs, labels)
    shares[:, np.unique(labels)] = model.predict_proba(split.test_inputs)
    return shares


def catboost(split: Split) -> Floats:
    from catboost import CatBoostClassifier, CatBoostRegressor

    quiet = {"verbose": 0, "allow_writing_files": False}
    return _fitted(split, CatBoostRegressor, CatBoostClassifier, thread_count=1, **quiet)


def extra_trees(split: Split) -> Floats:
    from sklearn.ensemble import ExtraTreesClassifier, ExtraTreesRegressor

    return _fitted(split, ExtraTreesRegressor, ExtraTreesClassifier, random_state=0)


def real_mlp(split: Split) -> Floats:
    from pytabkit import RealMLP_TD_Classifier, RealMLP_TD_Regressor

    options = {"device": "cpu", "n_threads": 1, "random_state": 0}
    return _fitted(split, RealMLP_TD_Regressor, RealMLP_TD_Classifier, **options)


def gaussian_process(split: Split) -> Floats:
    """Matérn 5/2 with a length for each input, by the marginal likelihood.

    scikit-learn's takes minutes with many inputs. Classes are fitted as 0 and 1, and clipped.
    """
    mean, scale = split.targets.mean(axis=0), split.targets.var(axis=0).mean() ** 0.5
    centre, spread = split.inputs.mean(axis=0), split.inputs.std(axis=0) + 1e-9
    x, y = (split.inputs - centre) / spread, (split.targets - mean) / scale
    eye = np.eye(len(x))

    def kernel(logs: Floats, rows: Floats) -> tuple[Floats, Floats]:
        far = 5**0.5 * cdist(rows / np.exp(logs[2:]), x / np.exp(logs[2:]))
        fall = np.exp(logs[0] - far)
        return (1 + far + far**2 / 3) * fall, 5 / 3 * (1 + far) * fall

    def cost(logs: Floats) -> tuple[float, Floats]:
        near, slope = kernel(logs, x)
        factor = cho_factor(near + np.exp(logs[1]) * eye)
        inverse = cho_solve(factor, eye)
        solved = inverse @ y
        pull = (y.shape[1] * inverse - solved @ solved.T) / 2
        each, z = pull * slope, x / np.exp(logs[2:])
        lengths = 2 * (each.sum(axis=1) @ z**2 - (z * (each @ z)).sum(axis=0))
        value = (y * solved).sum() / 2 + y.shape[1] * np.log(factor[0].diagonal()).sum()
        return value, np.r_[(pull * near).sum(), np.exp(logs[1]) * pull.trace(), lengths]

    start = np.r_[0.0, -2.0, np.full(x.shape[1], np.log(x.shape[1]) / 2)]
    bounds = [(-11.0, 8.0)] * len(start)
    logs = minimize(cost, start, jac=True, bounds=bounds, options={"maxiter": 50}).x
    solved = np.linalg.solve(kernel(logs, x)[0] + np.exp(logs[1]) * eye, y)
    outputs = mean + scale * kernel(logs, (split.test_inputs - centre) / spread)[0] @ solved
    if y.shape[1] == 1:
        return outputs
    return outputs.clip(1e-9) / outputs.clip(1e-9).sum(axis=1, keepdims=True)


PEERS = {
    "CatBoost": catboost,
    "extra trees": extra_trees,
    "RealMLP": real_mlp,
    "Gaussian process": gaussian_process,
}
