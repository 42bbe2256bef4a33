"""Weight decay, against scikit-learn's ridge and lasso and against plain linear algebra."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import ElasticNet, Lasso, LogisticRegression, Ridge

import lmbp_gui as lmbp
from lmbp_gui.algorithms import algorithm, registry
from lmbp_gui.core.network import Network
from lmbp_gui.core.penalty import CORNER
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import jacobian, linearise, matrix_free, plan_for
from lmbp_gui.core.solvers.refined import RefinedSystem
from lmbp_gui.core.solvers.sampled import sampled_system
from lmbp_gui.training.aids import aid
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.trainer import Trainer

ROWS = 40
RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(ROWS, 5))
Y = 3 + X @ [1.5, -1, 0.5, 0, 0] + RANDOM.normal(0, 0.2, ROWS)
LINE = Problem(Network((5, 1), ["linear"]), X, Y[:, None])
# Those that go on for ever: their settings, their epochs, and how close they then are.
SLOW = {
    "gd": ({"rate": 0.02}, 400, 0.005),
    "momentum": ({"rate": 0.05}, 300, 0.005),
    "bp": ({"rate": 0.001}, 150, 0.01),
    "adam": ({"rate": 0.03}, 500, 0.01),
    "vlr": ({}, 400, 0.06),
    "agreement": ({}, 400, 0.01),
    "annealing": ({}, 5, 0.001),
    "genetic": ({}, 3, 0.001),
}


def trained(problem, name, **decay):
    settings, epochs, _ = SLOW.get(name, ({}, 200, 0))
    trainer = Trainer(
        problem, algorithm(name, **settings), StopRules(epochs=epochs), aids=[aid("decay", **decay)]
    )
    trainer.run()
    return trainer


def weights_of(fitted):
    return np.append(fitted.fit(X, Y).coef_, fitted.intercept_)


@pytest.mark.parametrize("name", registry())
@pytest.mark.parametrize(
    ("l2", "l1", "peer"),
    [(0.3, 0, Ridge(0.3 * ROWS)), (0, 0.3, Lasso(0.15, tol=1e-12))],
    ids=["ridge", "lasso"],
)
def test_every_algorithm_finds_the_peers_answer(name, l2, l1, peer):
    close = SLOW[name][2] if name in SLOW else 0.001
    assert trained(LINE, name, l2=l2, l1=l1).weights == pytest.approx(weights_of(peer), abs=close)


def test_both_together_are_the_elastic_net_and_useless_weights_vanish():
    found = trained(LINE, "lm", l2=0.1, l1=0.3).weights
    wanted = weights_of(ElasticNet(0.25, l1_ratio=0.6, tol=1e-12))
    assert found == pytest.approx(wanted, abs=2 * CORNER)
    assert (wanted == 0).sum() == (abs(found) < CORNER).sum() == 2


def test_with_softmax_it_is_penalised_logistic_regression():
    classes = np.digitize(Y, np.quantile(Y, [1 / 3, 2 / 3]))
    problem = Problem(Network((5, 3), ["softmax"]), X, np.eye(3)[classes])
    peer = LogisticRegression(C=1 / (0.01 * 3 * ROWS), tol=1e-10).fit(X, classes)
    found = problem.network.predict(trained(problem, "lm", l2=0.01).weights, X)
    assert found == pytest.approx(peer.predict_proba(X), abs=1e-5)


@pytest.mark.parametrize("frozen", [False, True])
@pytest.mark.parametrize("solver", ["full", "structured", "matrix-free", "refined", "sampled"])
def test_every_solver_takes_the_same_step(solver, frozen, monkeypatch):
    monkeypatch.setattr(matrix_free, "TOLERANCE", 1e-10)
    random, network = np.random.default_rng(1), Network((5, 3, 2), ["tanh", "linear"])
    count = network.weight_count
    free = random.random(count) > 0.3 * frozen
    problem = Problem(network, X, np.c_[Y, -Y], free=free if frozen else None, decay=(0.02, 0.01))
    point = problem.at(weights := random.normal(size=count))
    is_weight = np.repeat([1, 0, 1, 0], [15, 3, 6, 2])
    added = (2 * ROWS * is_weight * (0.02 + 0.005 / abs(weights)))[free]
    j, errors = jacobian(point)[:, free], point.errors().T.ravel()
    matrix, slope = j.T @ j + np.diag(added + 0.5), j.T @ errors + added * weights[free]
    if solver == "sampled":
        system = sampled_system(point, 1, random, 0.5)
    else:
        system = RefinedSystem(point) if solver == "refined" else linearise(point, solver)
    step = system.damped(0.5).step()
    assert step[free] == pytest.approx(-np.linalg.solve(matrix, slope), abs=1e-6)
    assert not step[~free].any()
    assert point.gradient[free] == pytest.approx(slope / ROWS, abs=1e-5)
    if solver == "full":
        determined = np.trace(np.linalg.solve(matrix, j.T @ j))
        assert system.damped(0.5).effective_weights() == pytest.approx(determined)


def test_more_weights_than_rows_are_not_left_to_the_dual_form():
    wide = Problem(Network((5, 60, 1), ["tanh", "linear"]), X, Y[:, None])
    assert plan_for(wide).solver == "dual"
    assert plan_for(replace(wide, decay=(0.1, 0))).solver != "dual"


def test_bayes_tops_up_a_decay_that_is_too_weak():
    alone, helped = (trained(LINE, "bayes", l2=l2) for l2 in (0, 2e-4))
    topped_up = helped.history["decay"][-1]
    assert 0 < topped_up < alone.history["decay"][-1]
    assert helped.weights == pytest.approx(alone.weights, abs=1e-3)


@pytest.mark.parametrize("name", ["lm", "bayes", "bp"])
def test_no_decay_changes_nothing(name):
    idle = trained(LINE, name, l2=0)
    plain = Trainer(LINE, idle.algorithm, idle.rules)
    plain.run()
    assert np.array_equal(idle.weights, plain.weights)


def test_it_cures_overfitting_and_the_curves_show_the_plain_error():
    table, _ = lmbp.example("sine", rows=40, noise=0.2)
    options = {"hidden": 20, "split": (60, 0, 40), "epochs": 100}
    plain = lmbp.train(table, **options)
    decayed = lmbp.train(table, aids=[lmbp.aid("decay")], **options)
    assert decayed.history["test_mse"][-1] < plain.history["test_mse"][-1] / 2
    assert decayed.history["train_mse"][-1] == decayed.problem.at(decayed.weights).loss
