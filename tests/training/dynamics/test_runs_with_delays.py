import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.algorithms import registry
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trainer import Trainer
from tests.series import plant

TABLE, BASE = lmbp.example("tank", rows=400)
NARX = {"target": "y", "delays": 1, "input_delays": 1}


def begun(**options):
    return Run(Setup.of(TABLE, build_experiment(TABLE, BASE, patience=0, **options)))


def stepped(run, epochs):
    for _ in range(epochs):
        run.step()
    return run


@pytest.mark.parametrize("name", registry())
def test_every_algorithm_lowers_the_error_of_the_simulation(name):
    run = begun(algorithm=name, horizon=6, hidden=0 if name == "gauss-newton" else 2)
    whole = run.setup.problems()["train"].take(slice(0, None, 3))
    start = run.weights + np.random.default_rng(0).normal(0, 0.01, len(run.weights))
    (
        trainer := Trainer(
            whole, run.algorithm, StopRules(epochs=40 if name == "rprop" else 10), start
        )
    ).run()
    assert whole.at(trainer.weights).mse < whole.at(start).mse
    assert np.isfinite(stepped(run, 2).metrics["test"]["rmse"])


def test_the_horizon_grows_and_the_simulation_beats_one_step_training():
    run, one_step = begun(epochs=40), begun(epochs=40, one_step=True)
    run.run(), one_step.run()
    assert list(dict.fromkeys(run.history["horizon"])) == [1, 6, 34]
    assert run.metrics["train"]["rmse"] < 0.8 * one_step.metrics["train"]["rmse"]


@pytest.mark.parametrize("name", ["lm", "bayes", "scg"])
@pytest.mark.parametrize("epoch", [3, 8, 11])
def test_a_saved_run_goes_on_to_the_bit(tmp_path, name, epoch):
    run = stepped(begun(algorithm=name), epoch)
    lmbp.save_project(tmp_path / "p.lmbp", lmbp.Project(TABLE, run.setup.experiment, run))
    back = lmbp.open_project(tmp_path / "p.lmbp").run
    np.testing.assert_array_equal(back.model.simulate(TABLE), run.model.simulate(TABLE))
    np.testing.assert_array_equal(*(stepped(each, 9).state.point.weights for each in (back, run)))


def test_rewinding_takes_the_horizon_back_too():
    run = stepped(begun(), 20)
    before = dict(run.history)
    run.rewind(4)
    stepped(run, 1)
    assert run.history["horizon"][-1] == 1 < before["horizon"][-1]
    assert run.history["train_mse"][-1] == pytest.approx(before["train_mse"][5])
    assert stepped(run, 20).history["horizon"][-1] == before["horizon"][-1]


def test_the_scores_are_those_of_a_free_run_and_of_repeating_the_past():
    rows = plant(300, noise=0.05)
    run = lmbp.train(rows, **NARX, hidden=2, epochs=20)
    test, found = run.setup.division["test"], lmbp.judge(run.trained).baselines
    late = {name: values[test[0] - 1 :] for name, values in rows.items()}
    for name, said in {
        "model": run.model.simulate(late)[1:, 0],
        "one_step": run.model.predict(late)[1:, 0],
        "last_value": late["y"][0],
    }.items():
        assert found.rmse(name, "y") == pytest.approx(np.sqrt(np.mean((said - late["y"][1:]) ** 2)))
    assert run.metrics["test"]["rmse"] == pytest.approx(found.rmse("model", "y"))
    assert run.model.score(late)["rmse"] == pytest.approx(found.rmse("model", "y"))
    assert found.rmse("linear", "y") == pytest.approx(0.05, rel=0.25)


@pytest.mark.parametrize("horizon", [None, 1, 3])
@pytest.mark.parametrize("rows", [60, 600])
def test_a_random_walk_is_never_a_good_fit(horizon, rows):
    for seed in range(4):
        y = np.random.default_rng(seed).normal(size=rows).cumsum()
        run = lmbp.train({"y": y}, delays=1, horizon=horizon, hidden=1, epochs=15)
        assert lmbp.judge(run.trained).verdict.code not in ("good", "linear")


def test_a_good_step_alone_is_not_a_good_fit():
    y = [0.3]
    for _ in range(400):
        y.append(3.9 * y[-1] * (1 - y[-1]))
    run = lmbp.train({"y": y}, delays=1, horizon=1, hidden=3, epochs=30)
    assert run.metrics["test"]["r2"] > 0.99
    assert lmbp.judge(run.trained).verdict.code == "unchecked"


@pytest.mark.parametrize("name", ["tank", "sales"])
def test_the_examples_beat_repeating_the_past(name):
    (run := Run(Setup.of(*lmbp.example(name)))).run()
    judgement = lmbp.judge(run.trained)
    assert judgement.verdict.code in ("good", "linear")
    assert run.metrics["test"]["r2"] > 0.95
