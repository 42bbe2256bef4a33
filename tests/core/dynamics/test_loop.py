import numpy as np
import pytest

from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from tests.series import plain_run


def both_runs(loop, hidden, weights, inputs, measured):
    sizes = [loop.width, *hidden, loop.outputs]
    network = ShortcutNetwork(sizes, ["tanh"] * len(hidden) + ["linear"])
    weights = np.resize(np.asarray(weights, float), network.weight_count)
    found = loop.run(network, network.matrices(weights), inputs, measured)
    return found, plain_run(loop, network.layers(weights), inputs, measured)


def started(rows, *first):
    return np.append(first, np.full(rows - len(first), np.nan))[:, None]


@pytest.mark.parametrize("share_measured", [0, 0.05, 1])
@pytest.mark.parametrize("rows", [6, 900])
def test_a_run_in_windows_is_a_plain_loop(share_measured, rows):
    random, loop = np.random.default_rng(0), Loop((1, 3), (0, 5), 3, 1, (-0.5, -9), (9, 0.4))
    measured = random.normal(size=(rows, 2))
    measured[5:][random.random((rows - 5, 2)) >= share_measured] = np.nan
    weights, inputs = random.normal(0, 0.25, 99), random.normal(size=(rows, 3))
    np.testing.assert_allclose(*both_runs(loop, [3, 2], weights, inputs, measured), atol=1e-11)


def test_an_integrator_never_forgets_its_start():
    loop, inputs = Loop((1,), (0,), 1, 0, (-1e3,), (1e3,)), np.sin(np.arange(2000.0) ** 2)[:, None]
    found, _ = both_runs(loop, [], [1, 1, 0], inputs, started(2000, 3.0))
    np.testing.assert_allclose(found[:, 0], 3 + inputs[1:].cumsum(), atol=1e-10)


def test_each_step_of_a_chaotic_map_follows_from_the_one_before():
    loop, none, weights = (
        Loop((1,), (), 0, 0, (-9,), (9,)),
        np.empty((2000, 0)),
        [40, 0, -1, 1.9, 0],
    )
    found, plain = both_runs(loop, [1], weights, none, started(2000, 0.3))
    apart = both_runs(loop, [1], weights, none, started(2000, 0.3 + 1e-9))[0]
    assert np.abs(apart - found).max() > 0.5
    np.testing.assert_allclose(found[:10], plain[:10], atol=1e-8)
    np.testing.assert_allclose(found[1:], 1.9 * found[:-1] - np.tanh(40 * found[:-1]), atol=1e-11)


def test_a_run_that_blows_up_stays_finite():
    loop = Loop((1,), (), 0, 0, (-1e3,), (1e3,))
    found, _ = both_runs(loop, [], [2, 0], np.empty((3000, 0)), started(3000, 1.0))
    np.testing.assert_array_equal(
        found[:, 0], np.minimum(2.0 ** np.arange(1, 3000).clip(max=20), 1e3)
    )
