from dataclasses import replace

import numpy as np
import pytest

from lmbp_gui.core.dynamics import derivatives, problem
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.core.dynamics.problem import SimulationProblem, Windows
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.losses import Huber
from tests.series import plain_run

ROWS, HORIZON = 70, 9
# The loop, and the hidden layers.
CASES = {
    "narx": (Loop((1, 2), (0, 1), 1, 0, (-9.0,), (9.0,)), [3]),
    "several of each": (Loop((1, 4), (0, 3), 3, 1, (-9.0, -9.0), (9.0, 9.0)), [3, 2]),
    "bounds": (Loop((1, 2), (1,), 2, 0, (-0.2, -9.0), (0.3, 0.1)), [2]),
    "nar, linear": (Loop((2, 5), (), 0, 0, (-9.0,), (9.0,)), []),
    "no feedback": (Loop((), (0, 2), 2, 0, (-9.0, -9.0), (9.0, 9.0)), [3]),
}


@pytest.fixture(params=CASES)
def case(request, monkeypatch):
    """With gaps, a settling time, a short last window, and several blocks and chunks."""
    monkeypatch.setattr(derivatives, "_BLOCK_SAMPLES", 8)
    monkeypatch.setattr(problem, "_CHUNK_VALUES", 1000)
    (loop, hidden), random = CASES[request.param], np.random.default_rng(0)
    filled = random.normal(0, 0.5, (ROWS, loop.outputs))
    targets = np.where(random.random(filled.shape) < 0.2, np.nan, filled)
    whitening = np.eye(loop.width + 1)
    whitening[:-1] += random.normal(0, 0.2, (loop.width, loop.width + 1))
    network = ShortcutNetwork(
        [loop.width, *hidden, loop.outputs], ["tanh"] * len(hidden) + ["linear"]
    )
    made = SimulationProblem(
        network=network,
        inputs=random.normal(size=(ROWS, loop.signals)),
        targets=targets,
        filled=filled,
        loop=loop,
        whitening=whitening,
        windows=Windows.of(np.array([[loop.reach, loop.reach, ROWS]]), targets, HORIZON, 2),
    )
    return made, random.normal(0, 0.25, network.weight_count)


def slopes(function, weights):
    steps = 1e-6 * np.eye(len(weights))
    return np.array([(function(weights + h) - function(weights - h)) / 2e-6 for h in steps])


def test_the_error_is_that_of_a_plain_loop_over_each_window(case):
    made, weights = case
    network, plain = made.network.behind(weights, made.whitening)
    errors, reach = [], made.loop.reach
    for start, first, end, _ in zip(*made.windows, strict=True):
        known = made.filled[start - reach : end].copy()
        known[reach:] = np.nan
        said = plain_run(made.loop, network.layers(plain), made.inputs[start - reach : end], known)
        errors.append(made.targets[first:end] - said[first - start :])
    assert len(np.vstack(errors)) == ROWS - reach
    assert made.at(weights).mse == pytest.approx(np.nanmean(np.vstack(errors) ** 2))


def test_the_jacobian_and_its_products_are_those_of_finite_differences(case):
    made, weights = case
    point, order = made.at(weights), made.network.to_paper
    jacobian = -slopes(lambda w: made.at(w).errors(), weights)
    found, errors = point.derivatives()
    np.testing.assert_allclose(found.dense()[order], jacobian, atol=1e-7)
    flat = np.vstack([jacobian.reshape(len(weights), -1), errors.ravel()])
    both = np.append(order, len(weights))
    np.testing.assert_allclose(found.gram(errors)[np.ix_(both, both)], flat @ flat.T, atol=1e-6)
    change = np.cos(np.arange(len(weights)))
    moved = np.tensordot(change, jacobian, 1)
    np.testing.assert_allclose(point.output_change(change), moved, atol=1e-6)


def test_the_gradient_is_that_of_finite_differences(case):
    made, weights = case
    for each in (made, replace(made, loss_function=Huber(0.2), decay=(0.1, 0.0))):
        wanted = slopes(lambda w, each=each: each.at(w).loss, weights)
        np.testing.assert_allclose(each.at(weights).gradient, wanted, atol=1e-6)
