"""What every algorithm in the registry must do."""

import tracemalloc
from itertools import count

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.algorithms import registry
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.storage.project import Project, open_project, save_project
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trainer import Trainer

pytestmark = pytest.mark.parametrize("name", registry())

# Two neurons, started near a true answer, so that even Gauss-Newton has its steps.
NETWORK = lmbp.Network([2, 2, 1], ["tanh", "linear"])
TRUTH = np.array([1.5, -1.0, 0.7, 1.8, 0.5, -0.6, 0.6, -0.5, 0.1])
START = TRUTH + np.random.default_rng(0).normal(0, 0.15, 9)
INPUTS = np.random.default_rng(1).uniform(-1, 1, (40, 2))
TARGETS = NETWORK.predict(TRUTH, INPUTS) + np.random.default_rng(2).normal(0, 0.02, (40, 1))
TABLE = lmbp.Table.of({"a": INPUTS[:, 0], "b": INPUTS[:, 1], "y": TARGETS[:, 0]})
EPOCHS = 6


def new_run(name, executor=None):
    experiment = build_experiment(TABLE, hidden=2, algorithm=name, epochs=EPOCHS, scale=False)
    return Run(Setup.of(TABLE, experiment), executor, START)


def finished(run):
    run.run()
    return run


def assert_same_result(run, other):
    np.testing.assert_array_equal(run.weights, other.weights)
    assert run.stop == other.stop
    for key in set(run.history) - {"seconds", "passes"}:
        np.testing.assert_array_equal(run.history[key], other.history[key])


def test_it_lowers_the_error_and_records_its_control(name):
    run = lmbp.fit(NETWORK, INPUTS, TARGETS, name, weights=START, epochs=40)
    assert run.history["train_mse"][-1] < 0.8 * run.history["train_mse"][0]
    assert (run.history[run.algorithm.control.key][1:] > 0).all()


def test_it_repeats_with_the_seed(name):
    first, again, other = (
        lmbp.fit(NETWORK, INPUTS, TARGETS, name, epochs=3, seed=seed) for seed in (4, 4, 5)
    )
    assert_same_result(first, again)
    assert not np.array_equal(first.weights, other.weights)


def test_it_resumes_after_a_pause(name):
    run = new_run(name)
    run.step()
    run.finish()
    run.resume()
    assert_same_result(finished(run), finished(new_run(name)))


def test_it_resumes_after_interruptions(name):
    calls, gaps = count(), (3, 7, 20, 60, 200)

    def progress():
        if next(calls) in gaps:
            raise Interrupted

    run, interruptions = new_run(name, Executor(1)), 0
    run.problem.executor.progress = progress
    while run.stop is None:
        try:
            run.run()
        except Interrupted:
            interruptions += 1
    assert interruptions >= 2
    assert_same_result(run, finished(new_run(name)))


def test_it_resumes_after_a_save(name, tmp_path):
    run = new_run(name)
    run.step()
    run.step()
    save_project(tmp_path / "run.lmbp", Project(TABLE, run.setup.experiment, run, None))
    reopened = open_project(tmp_path / "run.lmbp").run
    assert reopened.epoch == 2
    assert_same_result(finished(reopened), finished(new_run(name)))


def test_a_fork_takes_the_same_steps_and_leaves_the_run_alone(name):
    run = new_run(name)
    run.step()
    twin = finished(run.fork())
    assert run.epoch == 1
    assert_same_result(twin, finished(run))


def test_an_explosion_ends_with_finite_weights(name):
    network = lmbp.Network([2, 3, 3, 1], ["square", "square", "linear"])
    reckless = {"rate": 1e6, "step": 1e6, "largest_step": 1e9, "leap": 100}
    settings = {key: reckless[key] for key in registry()[name].model_fields if key in reckless}
    run = lmbp.fit(network, 5 * INPUTS, TARGETS, lmbp.algorithm(name, **settings), epochs=15)
    assert np.isfinite(run.weights).all()
    assert np.isfinite(run.history["train_mse"]).all()
    # It has either refused the wild steps, or stopped and gone back.
    assert run.history["train_mse"][run.kept_epoch] <= 1.1 * run.history["train_mse"][0]
    if name in ("gd", "bp", "momentum", "agreement", "adam", "rprop"):
        assert run.stop.code == "diverged"


def test_frozen_weights_stay(name):
    frozen = [0, 4, 8]
    run = lmbp.fit(NETWORK, INPUTS, TARGETS, name, weights=START, epochs=5, frozen=frozen)
    assert np.flatnonzero(run.weights == START).tolist() == frozen


def test_a_perfect_start_and_a_single_row_end_cleanly(name):
    exact = lmbp.fit(NETWORK, INPUTS, NETWORK.predict(TRUTH, INPUTS), name, weights=TRUTH, epochs=5)
    np.testing.assert_allclose(exact.weights, TRUTH, atol=1e-6)
    single = lmbp.fit(NETWORK, INPUTS[:1], TARGETS[:1], name, epochs=60)
    assert np.isfinite(single.weights).all()


@pytest.mark.parametrize(("sizes", "rows"), [((8, 20, 2), 2000), ((30, 40, 10, 1), 60)])
def test_its_plan_gives_the_memory_within_a_factor_of_two(name, sizes, rows):
    random = np.random.default_rng(0)
    network = lmbp.Network(sizes, ["tanh"] * (len(sizes) - 2) + ["linear"])
    inputs, targets = random.uniform(-1, 1, (rows, sizes[0])), random.random((rows, sizes[-1]))
    algorithm = lmbp.algorithm(name)
    if "local_epochs" in type(algorithm).model_fields:
        algorithm = algorithm.changed(local_epochs=2)
    problem = Problem(network, inputs, targets, executor=Executor(1))
    Trainer(problem, algorithm, StopRules(epochs=1)).run()  # imports and caches are not its own
    problem = Problem(network, inputs, targets, executor=Executor(1))
    tracemalloc.start()
    try:
        Trainer(problem, algorithm, StopRules(epochs=2)).run()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert 0.5 < algorithm.plan(problem).memory / peak < 2


def test_it_is_described_and_has_a_colour_and_a_rank_of_its_own(name):
    kind = registry()[name]
    assert all(field.title and field.description for field in kind.model_fields.values())
    others = [other for other in registry().values() if other is not kind]
    assert all(other.colour != kind.colour and other.rank != kind.rank for other in others)
