import pytest

import lmbp_gui as lmbp
from lmbp_gui.storage.lessons.lesson import Lesson, Step, step_changes
from tests.storage.lessons.playing import Played


@pytest.mark.parametrize("nudge", [0.0, 1e-11])
def test_one_step_flatters_and_the_simulation_teaches(nudge):
    lesson = Played("free-run", nudge)
    runs = [lesson.run(step) for step in (1, 2, 3, 4)]
    found = [run.metrics["test"]["rmse"] for run in runs]
    figures = "0.037", "0.24", "0.049", "0.031"
    assert found == [lesson.rounds_to(step, each) for step, each in enumerate(figures, 1)]
    scores = lmbp.judge(runs[0].trained).baselines.scores
    assert scores["last_value"]["rmse"] == lesson.rounds_to(1, "0.043")
    assert scores["last_value"]["r2"] == lesson.rounds_to(1, "0.98") == scores["model"]["r2"]
    assert lesson.choice(1) == lesson.choice(3) == "No"
    assert lesson.accepts(2, found[1]) and lesson.accepts(4, found[3])
    assert lesson.lesson.table.sample.noise == lesson.says("text", "0.03")


def test_a_step_can_bring_delays_or_take_them_away():
    plain = Lesson(title="t", example="sine")
    delayed = plain.experiment_for(Step(experiment={"dynamics": {"delays": "1:3"}}))
    assert delayed.dynamics.delays == (1, 2, 3)
    assert plain.experiment_for(Step(**step_changes(plain.experiment_for(), delayed))) == delayed
    tank = Lesson(title="t", example="tank")
    wanted = tank.experiment_for().changed(dynamics=None)
    assert tank.experiment_for(Step(**step_changes(tank.experiment_for(), wanted))) == wanted
