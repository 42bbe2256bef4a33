import json

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.algorithms import bfgs
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.files.archive import Archive
from lmbp_gui.storage.stored_run import run_archive, run_from
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

TABLE, BASE = lmbp.example("sine")


def trained(**options):
    run = Run(Setup.of(TABLE, build_experiment(TABLE, BASE, **options)), seed=7)
    run.run()
    return run


@pytest.fixture(scope="module")
def run():
    return trained(aids=["widening", "jitter", "presentation"], epochs=70)


def test_everything_comes_back(run):
    archive = run_archive(run)
    document = json.loads(json.dumps(archive.document, allow_nan=False))
    back = run_from(run.setup, Archive(document, archive.arrays))
    for name in (
        "epoch",
        "kept_epoch",
        "stop",
        "limits_start",
        "attempt",
        "seed",
        "seconds",
        "passes",
    ):
        assert getattr(back, name) == getattr(run, name)
    assert back.history.events == run.history.events != []
    np.testing.assert_equal(dict(back.history), dict(run.history))
    np.testing.assert_equal(dict(back.history.rejected), dict(run.history.rejected))
    np.testing.assert_equal(back.history.weights, run.history.weights)
    np.testing.assert_array_equal(back.weights, run.weights)


def test_the_limited_memory_state_comes_back(monkeypatch):
    monkeypatch.setattr(bfgs, "MOST_DENSE_WEIGHTS", 0)
    run = trained(algorithm="bfgs", epochs=5)
    back = run_from(run.setup, run_archive(run))
    for each in (run, back):
        each.resume()
        each.run()
    np.testing.assert_array_equal(back.weights, run.weights)


def test_a_run_keeps_its_own_settings_when_the_experiment_has_moved_on():
    run = trained(algorithm="adam", epochs=3)
    back = run_from(Setup.of(TABLE, BASE), run_archive(run))
    assert back.algorithm == back.setup.experiment.algorithm == lmbp.algorithm("adam")


def test_another_networks_run_is_refused(run):
    setup = run.setup.varied(build_experiment(TABLE, run.setup.experiment, hidden=9))
    with pytest.raises(lmbp.UserError, match="another network"):
        run_from(setup, run_archive(run))


def test_any_array_that_is_missing_or_misshapen_is_refused(run):
    archive = run_archive(run)
    for name, array in archive.arrays.items():
        others = {key: value for key, value in archive.arrays.items() if key != name}
        for damaged in ({}, {name: array[None]}, {name: array.astype(str)}):
            with pytest.raises(lmbp.UserError, match="damaged"):
                run_from(run.setup, Archive(archive.document, others | damaged))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("run/state/mu", 0),
        ("run/state/mu", np.nan),
        ("run/weights", np.inf),
        ("run/best_weights", np.nan),
        ("run/aids/presentation/block", -1),
        ("run/aids/jitter/fruitless", np.nan),
    ],
)
def test_a_number_that_would_break_training_is_refused(run, name, value):
    archive = run_archive(run)
    arrays = archive.arrays | {name: np.full(archive.arrays[name].shape, value)}
    with pytest.raises(lmbp.UserError, match="damaged"):
        run_from(run.setup, Archive(archive.document, arrays))


@pytest.mark.parametrize(
    "damage",
    [
        {"stride": 0},
        {"best_epoch": 10**6},
        {"kept_epochs": []},
        {"figures": ["x"]},
        {"events": [[10**6, "block", ""]]},
        {"algorithm": {"name": "other"}},
        {"aids": []},
        {"stop": 5},
    ],
)
def test_a_damaged_document_is_refused(run, damage):
    archive = run_archive(run)
    with pytest.raises(lmbp.UserError, match="damaged"):
        run_from(run.setup, Archive({"run": archive.document["run"] | damage}, archive.arrays))
