import importlib.util

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.algorithms import lm
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import linearise
from lmbp_gui.core.solvers.refined import RefinedSystem


@pytest.fixture(scope="module")
def textbook(shared):
    spec = importlib.util.spec_from_file_location("textbook", shared / "lm" / "textbook.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_the_worked_epoch():
    network = lmbp.Network([1, 1, 1], ["square", "linear"])
    run = lmbp.fit(network, [1, 2], [1, 2], lmbp.algorithm("lm"), weights=[1, 0, 2, 1], epochs=1)
    np.testing.assert_allclose(
        run.weights, [0.646865683, -0.124247438, 1.911716421, 0.997549], atol=1e-8
    )
    np.testing.assert_allclose(2 * run.history["train_mse"], [53, 2.869238733])
    np.testing.assert_allclose(run.history["mu"], [0.01, 0.001])


@pytest.mark.parametrize("solver", ["full", "structured", "dual"])
@pytest.mark.parametrize(
    ("sizes", "transfers", "rows"),
    [
        ((1, 10, 1), ["tanh", "linear"], 100),
        ((7, 9, 15, 3), ["logistic", "logistic", "linear"], 120),
        ((12, 14, 4), ["tanh", "linear"], 150),
        ((3, 6, 5, 2), ["square", "tanh", "logistic"], 20),
    ],
)
def test_every_direct_solver_takes_the_textbook_steps(
    textbook, monkeypatch, solver, sizes, transfers, rows
):
    monkeypatch.setattr(lm, "linearise", lambda point, damping: linearise(point, solver))
    random, network = np.random.default_rng(1), lmbp.Network(sizes, transfers)
    inputs = random.uniform(-1, 1, (rows, sizes[0]))
    targets = np.sin(inputs @ random.normal(size=(sizes[0], sizes[-1]))) + random.normal(
        0, 0.1, (rows, sizes[-1])
    )
    start = random.normal(0, 0.5, network.weight_count)
    weights, errors = textbook.train(sizes, transfers, start, inputs, targets, 8)
    run = lmbp.fit(network, inputs, targets, weights=start, epochs=8)
    np.testing.assert_allclose(run.history["train_mse"], errors, rtol=1e-6)
    np.testing.assert_allclose(run.weights, weights, atol=1e-5)


def test_duplicate_inputs_and_spare_weights_do_not_end_the_run():
    x = np.linspace(-1, 1, 6)
    network = lmbp.Network([2, 12, 1], ["tanh", "linear"])
    run = lmbp.fit(
        network, np.column_stack([x, x]), x**2, lmbp.algorithm("lm", mu=1e-20), goal=1e-10
    )
    assert run.stop.code == "goal"


def test_it_stops_at_a_minimum_by_gradient_or_by_ceiling():
    network, x, y = lmbp.Network([1, 1], ["linear"]), [0, 1, 2], [0, 2, 1]
    flat = lmbp.fit(network, x, y)
    assert flat.stop.code == "gradient"
    np.testing.assert_allclose(flat.weights, [0.5, 0.5], atol=1e-6)
    stuck = lmbp.fit(
        network, x, y, lmbp.algorithm("lm", least_gradient=0), weights=[0.5, 0.5 + 1e-12]
    )
    assert "μ passed its ceiling" in stuck.stop_reason
    assert stuck.history.rejected["control"][-1] == pytest.approx(1e10)


def test_the_worked_backpropagation_step():
    network = lmbp.Network([1, 2, 1], ["logistic", "linear"])
    start = [-0.27, -0.41, -0.48, -0.13, 0.09, -0.17, 0.48]
    run = lmbp.fit(
        network,
        [1],
        [1 + np.sin(np.pi / 4)],
        lmbp.algorithm("bp", rate=0.1),
        weights=start,
        epochs=1,
    )
    assert run.history["train_mse"][0] ** 0.5 == pytest.approx(1.260824753)
    expected = [
        -0.265054907,
        -0.419972199,
        -0.475054907,
        -0.139972199,
        0.170899887,
        -0.077155996,
        0.732164951,
    ]
    np.testing.assert_allclose(run.weights, expected, atol=1e-9)


def large_problem(rows=700):
    random, network = np.random.default_rng(2), lmbp.Network((20, 30, 3), ["tanh", "linear"])
    inputs = random.uniform(-1, 1, (rows, 20))
    targets = np.sin(inputs @ random.normal(0, 0.5, (20, 3)))
    return network, inputs, targets, random.normal(0, 0.2, network.weight_count)


def test_float32_with_refinement_takes_the_textbook_steps(textbook):
    network, inputs, targets, start = large_problem()
    run = lmbp.fit(network, inputs, targets, weights=start, epochs=5)
    assert isinstance(linearise(run.state.point, damping=run.state.mu), RefinedSystem)
    weights, errors = textbook.train(network.sizes, network.transfers, start, inputs, targets, 5)
    np.testing.assert_allclose(run.history["train_mse"], errors, rtol=1e-8)
    np.testing.assert_allclose(run.weights, weights, atol=1e-8)


@pytest.mark.parametrize("damping", [1.0, 1e-3, 1e-5, 1e-7])
def test_refinement_gives_the_float64_step_even_where_float32_fails(damping):
    network, inputs, targets, start = large_problem()
    inputs[:, 0] = inputs[:, 1]
    free = np.arange(network.weight_count) % 7 > 0
    point = Problem(network, inputs, targets, free=free).at(start)
    expected = linearise(point, "structured").damped(damping).step()
    step = RefinedSystem(point).damped(damping).step()
    assert np.linalg.norm(step - expected) <= 1e-7 * np.linalg.norm(expected)


@pytest.mark.parametrize("output", ["linear", "softmax"])
def test_a_step_is_refined_unless_it_clearly_fails(output):
    network, inputs, targets, start = large_problem()
    if output == "softmax":
        targets = np.eye(3)[targets.argmax(axis=1)]
    point = Problem(lmbp.Network(network.sizes, ["tanh", output]), inputs, targets).at(start)
    exact, refined, spared = linearise(point, "structured"), RefinedSystem(point), 0
    for damping in np.geomspace(1e-3, 1e2, 16):
        expected, trial = (system.damped(damping).trial(point) for system in (exact, refined))
        assert trial.beats == expected.beats
        same = np.allclose(trial.weights, expected.weights, rtol=0, atol=1e-8)
        assert same or not trial.beats
        spared += not same
    assert 0 < spared < 16


def test_a_pass_that_was_cut_short_still_reports_the_whole_error():
    network, inputs, targets, start = large_problem(rows=6000)
    problem = Problem(network, inputs, targets)
    short = problem.at(start, to_beat=1e-3)
    assert not short.beats
    assert problem.executor.rows_seen < 6000
    assert short.mse == pytest.approx(np.mean((network.predict(start, inputs) - targets) ** 2))
