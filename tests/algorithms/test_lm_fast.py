import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import jacobian, linearise
from lmbp_gui.core.solvers.sampled import sampled_system, sampling_stride

X = np.linspace(-1, 1, 120)[:, None]
WAVE = np.sin(7 * X) * np.exp(-X * X)
NETWORK = lmbp.Network([1, 12, 1], ["tanh", "linear"])


def test_mu_follows_the_gain_ratio():
    run = lmbp.fit(
        NETWORK,
        X,
        WAVE,
        lmbp.algorithm("lm-fast", corrections=0, shrink=0, mu_per_row=0.1),
        epochs=1,
    )
    start = run.problem.at(run.history.weights[0])
    j, errors = jacobian(start), start.errors()[0]
    step = -np.linalg.solve(j.T @ j + 12 * np.eye(37), j.T @ errors)
    np.testing.assert_allclose(run.weights, start.weights + step, atol=1e-10)
    fall = errors @ errors - 120 * run.history["train_mse"][1]
    gain = fall / (errors @ errors - np.sum((errors + j @ step) ** 2))
    assert run.history["mu"][1] == pytest.approx(12 * max(1 / 3, 1 - (2 * gain - 1) ** 3))


def test_shrinking_takes_its_share_of_the_step_along_the_damped_weights():
    algorithm = lmbp.algorithm("lm-fast", corrections=0, shrink=0.2, mu_per_row=0.1)
    run = lmbp.fit(NETWORK, X, WAVE, algorithm, epochs=1)
    start = run.problem.at(run.history.weights[0])
    j = jacobian(start)
    right = np.column_stack([j.T @ start.errors()[0], start.weights])
    step, inward = -np.linalg.solve(j.T @ j + 12 * np.eye(37), right).T
    inward *= 0.2 * np.linalg.norm(step) / np.linalg.norm(inward)
    np.testing.assert_allclose(run.weights, start.weights + step + inward, atol=1e-10)


def test_it_needs_fewer_solves_than_lm_and_fewer_epochs_with_corrections():
    def spent(algorithm):
        runs = [lmbp.fit(NETWORK, X, WAVE, algorithm, goal=1e-9, seed=seed) for seed in range(5)]
        return np.median([(run.epoch, run.epoch + run.history.rejected.count) for run in runs], 0)

    fast = spent(lmbp.algorithm("lm-fast", least_gradient=0))
    assert fast[1] < spent(lmbp.algorithm("lm", least_gradient=0))[1] / 2
    assert fast[0] < spent(lmbp.algorithm("lm-fast", corrections=0, least_gradient=0))[0]


def test_a_sample_of_many_sorted_rows_gives_nearly_the_whole_step():
    x = np.linspace(-1, 1, 40_000)[:, None]
    problem = Problem(NETWORK, x, np.sin(4 * x), free=np.arange(37) > 0)
    point, stride = problem.at(np.random.default_rng(0).normal(size=37)), sampling_stride(problem)
    assert stride > 1
    step = sampled_system(point, stride, np.random.default_rng(1), 5.0).damped(5.0).step()
    whole = linearise(point).damped(5.0).step()
    assert np.linalg.norm(step - whole) < 0.02 * np.linalg.norm(whole)
    assert step[0] == 0
