import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lmbp_gui.core.executor import Executor
from lmbp_gui.core.losses import Huber, SquaredError
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.core.solvers import jacobian, linearise, matrix_free, plan, plan_for
from lmbp_gui.core.solvers.structured import structured_system

SMOOTH = ["tanh", "logistic", "linear", "gaussian", "square"]
DIRECT = ["full", "structured", "dual"]


def point_of(sizes, rows, transfers=None, seed=0, **options):
    random = np.random.default_rng(seed)
    network = Network(sizes, transfers or ["tanh"] * (len(sizes) - 2) + ["linear"])
    targets = random.uniform(-1, 1, (rows, sizes[-1]))
    if network.transfers[-1] == "softmax":
        targets = np.eye(sizes[-1])[targets.argmax(axis=1)]
    problem = Problem(network, random.uniform(-1, 1, (rows, sizes[0])), targets, **options)
    return problem.at(random.normal(0, max(sizes) ** -0.5, network.weight_count))


@st.composite
def points(draw, plain=False):
    sizes = draw(st.lists(st.integers(1, 14), min_size=2, max_size=4))
    rows, seed = draw(st.sampled_from([1, 7, 90])), draw(st.integers(0, 999))
    transfers = [draw(st.sampled_from(SMOOTH)) for _ in sizes[2:]]
    softmax = ["softmax"] if sizes[-1] > 1 and not plain else []
    transfers.append(draw(st.sampled_from(["linear", *softmax, *SMOOTH])))
    options = {}
    if not plain and draw(st.booleans()):
        options["row_weights"] = np.random.default_rng(seed).uniform(0, 2, rows)
    if not plain and transfers[-1] != "softmax" and draw(st.booleans()):
        options["loss_function"] = draw(st.sampled_from([SquaredError(0.2), Huber(0.3)]))
    return point_of(sizes, rows, transfers, seed, **options)


def differences(function, weights):
    steps = 1e-6 * np.eye(len(weights))
    return np.array([(function(weights + h) - function(weights - h)) / 2e-6 for h in steps]).T


def reference_step(point, damping, decay=0.0):
    free = slice(None) if point.problem.free is None else point.problem.free
    j, step = jacobian(point)[:, free], np.zeros(len(point.weights))
    right = j.T @ point.errors().T.ravel() + decay * point.weights[free]
    step[free] = -np.linalg.solve(j.T @ j + damping * np.eye(j.shape[1]), right)
    return step


def test_the_worked_jacobian():
    network = Network([1, 1, 1], ["square", "linear"])
    samples = np.array([[1.0], [2.0]])
    point = Problem(network, samples, samples).at(np.array([1.0, 0, 2, 1]))
    assert point.errors().tolist() == [[-2, -7]]
    assert jacobian(point).tolist() == [[-4, -4, -1, -1], [-16, -8, -4, -1]]


@given(points(plain=True))
def test_the_jacobian_matches_finite_differences(point):
    problem = point.problem
    expected = differences(
        lambda w: (problem.targets - problem.network.predict(w, problem.inputs)).ravel(),
        point.weights,
    )
    np.testing.assert_allclose(jacobian(point), expected, atol=1e-6, rtol=1e-6)


@given(points())
def test_the_gradient_matches_finite_differences(point):
    expected = differences(lambda w: point.problem.at(w).loss, point.weights)
    np.testing.assert_allclose(point.gradient, expected, atol=1e-6, rtol=1e-5)


def test_relu_derivatives():
    point = point_of([3, 6, 2], 20, ["relu", "relu"])
    expected = differences(lambda w: point.problem.at(w).loss, point.weights)
    np.testing.assert_allclose(point.gradient, expected, atol=1e-7)


def test_softmax_curvature_is_the_hessian_of_a_linear_classifier():
    point = point_of([3, 4], 30, ["softmax"])
    hessian = differences(lambda w: point.problem.at(w).gradient, point.weights)
    j = jacobian(point)
    np.testing.assert_allclose(2 * j.T @ j / point.problem.error_count, hessian, atol=1e-8)


@pytest.mark.parametrize("kind", [np.float64, np.float32])
def test_softmax_curvature_keeps_its_digits_when_every_class_is_certain(kind):
    point = point_of([2, 9, 5], 2000, ["tanh", "softmax"])
    point.weights[-5] += 18
    point = point.problem.at(point.weights)
    j = jacobian(point)[:, point.problem.network.to_joined]
    expected = np.triu(j.T @ j)
    found = np.triu(structured_system(point, kind).gram)
    assert np.abs(found - expected).max() < 1e-5 * expected.max() < 1e-8


@pytest.mark.parametrize("solver", DIRECT)
@given(points())
def test_direct_solvers_take_the_step_of_the_normal_equations(solver, point):
    damped, j = linearise(point, solver).damped(0.3), jacobian(point)
    np.testing.assert_allclose(damped.step(), reference_step(point, 0.3), atol=1e-9)
    np.testing.assert_allclose(damped.step(0.1), reference_step(point, 0.3, 0.1), atol=1e-9)
    np.testing.assert_allclose(damped.step_for(2 * point.errors()), 2 * damped.step(), atol=1e-9)
    squares = np.linalg.svd(j, compute_uv=False) ** 2
    assert damped.effective_weights() == pytest.approx((squares / (squares + 0.3)).sum(), abs=1e-8)
    moved = point.output_change(point.weights).T.ravel()
    np.testing.assert_allclose(moved, -j @ point.weights, atol=1e-10)


@pytest.mark.parametrize(
    ("sizes", "rows", "last"),
    [
        ((8, 30, 1), 4000, "linear"),
        ((12, 14, 13, 3), 1800, "linear"),
        ((9, 16, 4), 2500, "softmax"),
        ((40, 34, 2), 900, "logistic"),
        ((2, 45, 40, 1), 900, "linear"),
    ],
)
def test_many_chunks_give_the_same_step_on_any_number_of_threads(sizes, rows, last):
    transfers = ["tanh"] * (len(sizes) - 2) + [last]
    one, two = (point_of(sizes, rows, transfers, executor=Executor(threads)) for threads in (1, 2))
    step = linearise(one, "structured").damped(1.0).step()
    np.testing.assert_allclose(step, reference_step(one, 1.0), atol=1e-9)
    np.testing.assert_allclose(linearise(two, "structured").damped(1.0).step(), step, atol=1e-11)
    assert np.array_equal(one.gradient, two.gradient)


@pytest.mark.parametrize("solver", ["full", "structured", "matrix-free"])
def test_frozen_weights_stay_and_the_rest_solve_the_smaller_system(solver, monkeypatch):
    monkeypatch.setattr(matrix_free, "TOLERANCE", 1e-10)
    free = np.arange(32) % 3 > 0
    point = point_of((3, 5, 2), 60, free=free)
    step = linearise(point, solver).damped(0.1).step(0.05)
    assert not step[~free].any()
    np.testing.assert_allclose(step, reference_step(point, 0.1, 0.05), atol=1e-7)


def test_the_matrix_free_step_meets_its_tolerance():
    point = point_of((10, 20, 20, 2), 1500)
    damped, j = linearise(point, "matrix-free").damped(5.0), jacobian(point)
    right = -j.T @ point.errors().T.ravel()
    step = damped.step()
    residual = j.T @ (j @ step) + 5.0 * step - right
    assert np.linalg.norm(residual) <= matrix_free.TOLERANCE * np.linalg.norm(right)
    exact = linearise(point, "structured").damped(5.0).effective_weights()
    assert damped.effective_weights() == pytest.approx(exact, rel=0.25)


def shaped(sizes, rows):
    network = Network(sizes, ["tanh"] * (len(sizes) - 2) + ["linear"])
    return Problem(network, *(np.broadcast_to(0.0, (rows, n)) for n in (sizes[0], sizes[-1])))


@pytest.mark.parametrize(
    ("sizes", "rows", "solver"),
    [
        ((2, 6, 1), 80, "full"),
        ((20, 25, 6), 30_000, "structured"),
        ((5, 400, 400, 2), 150, "dual"),
        ((50, 200, 100, 1), 40_000, "matrix-free"),
    ],
)
def test_the_plan_follows_the_shape(sizes, rows, solver):
    assert plan_for(shaped(sizes, rows)).solver == solver


def test_the_plan_follows_free_memory(monkeypatch):
    assert plan_for(shaped((60, 50, 1), 5000)).solver == "structured"
    monkeypatch.setattr(plan, "usable_memory", lambda: 100 << 20)
    assert plan_for(shaped((60, 50, 1), 5000)).solver == "matrix-free"


@pytest.mark.parametrize("solver", [*DIRECT, "matrix-free"])
def test_progress_interrupts_any_solver(solver):
    point = point_of((3, 4, 1), 50)

    def stop():
        raise Interrupted

    point.problem.executor.progress = stop
    with pytest.raises(Interrupted):
        linearise(point, solver)
