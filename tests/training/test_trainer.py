from itertools import count

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.starts import nguyen_widrow
from lmbp_gui.training import history as histories
from lmbp_gui.training.history import Event, History
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

TABLE, BASE = lmbp.example("sine")


def new_run(**options):
    return Run(Setup.of(TABLE, build_experiment(TABLE, BASE, **options)))


def trained(**options):
    run = new_run(**options)
    run.run()
    return run


def test_it_stops_at_the_first_epoch_within_the_goal():
    run = trained(goal=0.02)
    errors = run.history["train_mse"]
    assert run.stop.code == "goal" and errors[-1] <= 0.02 < errors[:-1].min()
    assert run.kept_epoch == run.epoch


def test_no_epochs_leaves_the_starting_weights():
    run = trained(epochs=0)
    assert (run.stop.code, run.epoch) == ("epochs", 0)
    np.testing.assert_array_equal(run.weights, new_run().weights)


def test_the_time_limit_goes_by_the_clock_that_it_is_given():
    run = new_run(algorithm="gd", seconds=3.5)
    run.take_executor(Executor(clock=count().__next__))
    run.run()
    assert (run.stop.code, run.epoch) == ("time", 4)


@pytest.mark.parametrize(("algorithm", "waits"), [("lm", 3), ("cg", 15), ("rprop", 30)])
def test_early_stopping_keeps_the_best_weights_and_waits_longer_for_small_steps(algorithm, waits):
    run = trained(algorithm=algorithm, hidden=20, patience=3)
    errors = run.history["validation_mse"]
    assert run.stop.code == "validation" and f"{waits} epochs" in run.stop_reason
    assert run.kept_epoch == errors.argmin() == run.epoch - waits
    held = run.setup.dataset.parts["validation"]
    misses = run.problem.network.predict(run.weights, held.inputs) - held.targets
    assert np.mean(misses**2) == pytest.approx(errors.min())


@pytest.mark.parametrize("options", [{"patience": 0}, {"split": (85, 0, 15)}])
def test_without_early_stopping_the_newest_weights_are_kept(options):
    run = trained(hidden=20, epochs=40, **options)
    assert (run.stop.code, run.kept_epoch) == ("epochs", 40)


def test_continuing_counts_the_limits_afresh():
    run = trained(algorithm="momentum", epochs=10)
    run.resume()
    run.run()
    np.testing.assert_array_equal(run.weights, trained(algorithm="momentum", epochs=20).weights)
    run = trained()
    stopped = run.epoch
    run.resume()
    run.run()
    assert run.epoch >= stopped + 6


def test_another_algorithm_carries_on_from_the_same_weights():
    run = trained(algorithm="gd", epochs=5, patience=0)
    weights, train = run.weights, run.setup.dataset.train
    changed = build_experiment(TABLE, run.setup.experiment, algorithm="lm")
    assert changed.continues(run.setup.experiment)
    run.adopt(changed)
    run.resume()
    run.run()
    alone = lmbp.fit(run.problem.network, train.inputs, train.targets, weights=weights, epochs=5)
    np.testing.assert_allclose(run.weights, alone.weights)
    assert run.history.events == [Event(5, "change", "lm")]
    assert np.isnan(run.history["mu"][:6]).all() and np.isnan(run.history["rate"][6:]).all()


def test_changing_only_the_rules_keeps_the_algorithms_state():
    run = new_run(algorithm="adam", epochs=4)
    run.step()
    run.adopt(build_experiment(TABLE, run.setup.experiment, epochs=8))
    run.run()
    np.testing.assert_array_equal(run.weights, trained(algorithm="adam", epochs=8).weights)


@pytest.mark.parametrize("options", [{"hidden": 3}, {"seed": 1}, {"aids": "small-start"}])
def test_some_changes_need_a_new_run(options):
    assert not build_experiment(TABLE, BASE, **options).continues(BASE)


def test_rewinding_branches_without_touching_the_old_history():
    run = trained(algorithm="bp", epochs=8, patience=0)
    old, weights = run.history, run.weights
    run.rewind(3)
    assert (run.epoch, run.stop, old.count) == (3, None, 9)
    np.testing.assert_array_equal(run.weights, old.weights[3])
    run.run()
    np.testing.assert_array_equal(run.weights, weights)


def test_a_long_history_keeps_every_figure_and_evenly_thinned_weights():
    history = History()
    for epoch in range(3000):
        history.record({"train_mse": epoch}, np.full(3, epoch))
    np.testing.assert_array_equal(history["train_mse"], np.arange(3000))
    assert history.kept_epochs() == list(range(0, 3000, 16))
    assert all(weights[0] == epoch for epoch, weights in history.weights.items())


def test_kept_weights_stay_within_their_bytes(monkeypatch):
    monkeypatch.setattr(histories, "MOST_KEPT_BYTES", 8000)
    history = History()
    for _ in range(100):
        history.record({}, np.zeros(100))
    assert 5 <= len(history.weights) <= 10


def test_a_flood_of_one_event_does_not_push_out_the_rare_ones():
    history = History()
    history.mark(Event(0, "widen", ""))
    for epoch in range(5000):
        history.mark(Event(epoch, "block", ""))
    assert len(history.events) <= histories.MOST_EVENTS
    assert (history.events[0].kind, history.events[-1].epoch) == ("widen", 4999)


def test_nguyen_widrow_spreads_the_neurons_over_the_inputs():
    network = lmbp.Network([3, 8, 1], ["tanh", "linear"])
    matrix, _ = network.layers(nguyen_widrow(network, np.random.default_rng(0)))[0]
    np.testing.assert_allclose(np.linalg.norm(matrix, axis=1), 0.7 * 8 ** (1 / 3))
    network = lmbp.Network([1, 5, 1], ["tanh", "linear"])
    matrix, bias = network.layers(nguyen_widrow(network, np.random.default_rng(0)))[0]
    np.testing.assert_allclose(np.sort(-bias / matrix[:, 0]), [-1, -0.5, 0, 0.5, 1], atol=1e-12)


def test_a_history_and_its_earlier_part_go_on_apart_without_a_copy():
    whole = History()
    for mse in (3.0, 2.0, 1.0):
        whole.record({"train_mse": mse}, np.zeros(1))
    part = whole.until(1)
    assert np.shares_memory(part["train_mse"], whole["train_mse"])
    part.record({"train_mse": 7.0}, np.zeros(1))
    whole.record({"train_mse": 0.5}, np.zeros(1))
    assert [each["train_mse"].tolist() for each in (whole, part)] == [[3, 2, 1, 0.5], [3, 2, 7]]
