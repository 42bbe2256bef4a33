import numpy as np
import pytest

import lmbp_gui as lmbp
from tests.series import plant

ROWS = plant(200, noise=0.02)
NARX = {"target": "y", "delays": 1, "input_delays": 1, "epochs": 20, "jobs": 1}


def simulates(model):
    new = plant(50, 1)
    return np.abs(model.simulate(new)[1:, 0] - new["y"][1:]).max() < 0.1


def test_each_fold_is_a_stretch_that_is_simulated_down_to_the_noise():
    found = lmbp.cross_validate(ROWS, hidden=0, **NARX).to_json()
    assert [fold["metrics"]["test"]["rmse"] for fold in found["folds"]] == pytest.approx(
        [0.02] * 5, rel=0.4
    )


def test_a_race_a_search_and_a_sweep_give_a_model_that_simulates():
    for study in (
        lmbp.race(ROWS, algorithms=["lm", "scg"], seeds=1, hidden=1, **NARX),
        lmbp.search(ROWS, largest=2, starts=1, **NARX),
        lmbp.sweep(ROWS, "seed", [0, 1], starts=1, hidden=1, **NARX),
    ):
        assert simulates(study.trained.model)


def test_a_sweep_of_the_input_delays_finds_the_dead_time():
    rows = plant(200, noise=0.02, dead=3)
    study = lmbp.sweep(rows, "input_delays", range(5), starts=1, hidden=0, **NARX)
    assert study.trained.model.loop.input_delays == (3,)


def test_a_refit_uses_the_last_rows_and_keeps_a_band():
    run = lmbp.train(ROWS, hidden=1, **NARX)
    again = lmbp.refit(run.trained)
    assert simulates(again) and again.gives_interval
    assert not np.array_equal(again.members[0].weights, run.model.members[0].weights)
