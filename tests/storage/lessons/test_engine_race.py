"""The order on the clock is checked by the cost model, since a test must not depend on time."""

import pytest

from lmbp_gui.algorithms import algorithm
from lmbp_gui.studies.races import Race
from tests.storage.lessons.playing import Played


@pytest.fixture(scope="module")
def it():
    return Played("engine-race")


def cost(it, standing):
    method = algorithm(standing.racer.algorithm.name)
    return standing.epochs.median * method.plan(it.setup().problems()["train"]).seconds


def test_the_papers_race_and_its_tuned_rates(it):
    setup = it.setup()
    assert str(setup.network) in it.lesson.text["en"]
    assert setup.network.weight_count == it.says("answer", "270")
    assert setup.table.rows == it.says("text", "200")
    assert setup.experiment.rules.goal == it.says("text", "0.1")
    assert it.view().race.seeds == it.says("text", "5")
    (race := Race(setup, it.view(1).race.changed(seeds=1))).run()  # slow, and seeds differ little
    usual, tuned = {each.label: each for each in race.standings()}, it.race(2)
    epochs = {"lm": "5", "cg": "40", "bp": "230", "vlr": "250", "momentum": "3300"}
    for name, figure in epochs.items():
        assert usual[name].epochs.median == pytest.approx(it.says(1, figure), rel=0.25)
    assert it.accepts(1, usual["lm"].epochs.median)
    for name in ("momentum", "bp"):
        assert tuned[name].epochs.median < usual[name].epochs.median / 10
    assert set(sorted(usual, key=lambda name: cost(it, usual[name]))[-2:]) == {"momentum", "bp"}


def test_lm_overtakes_as_the_goal_tightens(it):
    loose, tight = it.race(3), it.race(4)
    assert loose["rprop"].epochs.median == pytest.approx(it.says(3, "15"), rel=0.25)
    assert cost(it, loose["rprop"]) < cost(it, loose["lm"]) and it.choice(3) == "No"
    assert it.accepts(4, tight["lm"].epochs.median)
    for name in ("cg", "rprop"):
        assert tight[name].epochs.median == pytest.approx(it.says(4, "800"), rel=0.35)
        assert cost(it, tight[name]) > 2 * cost(it, tight["lm"])
    assert loose["lm"].test_mse == it.rounds_to(4, "0.1")
    assert tight["lm"].test_mse == pytest.approx(it.says(4, "0.06"), abs=0.01)
