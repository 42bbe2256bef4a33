import pytest

from lmbp_gui.algorithms import algorithm
from tests.storage.lessons.playing import Played


def test_engine_race():
    it = Played("engine-race")
    setup = it.setup()
    assert str(setup.network) in it.lesson.text["en"]
    assert setup.network.weight_count == it.says("answer", "270")
    assert setup.table.rows == it.says("text", "200")
    assert setup.experiment.rules.goal == it.says("text", "0.1")
    usual, tuned = it.race(1), it.race(2)
    epochs = {"lm": "4", "cg": "40", "bp": "230", "vlr": "250", "momentum": "3300"}
    for name, figure in epochs.items():
        assert usual[name].epochs.median == pytest.approx(it.says(1, figure), rel=0.25)
    for name in ("momentum", "bp"):
        assert tuned[name].epochs.median < usual[name].epochs.median / 10

    # The order on the clock is checked by the cost model, since a test must not depend on time.
    def epoch_cost(name):
        return algorithm(name).plan(setup.problems()["train"]).seconds

    lm, cg, vlr, momentum, bp = (
        usual[name].epochs.median * epoch_cost(name)
        for name in ("lm", "cg", "vlr", "momentum", "bp")
    )
    assert max(lm, cg) < vlr < min(momentum, bp) and 1 / 3 < lm / cg < 3
    assert epoch_cost("lm") > 3 * epoch_cost("cg")
