import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui import Table
from lmbp_gui.model.model import Model
from lmbp_gui.training.judging import importance, response_curves


@pytest.fixture(scope="module")
def run():
    random = np.random.default_rng(0)
    a, b, idle = random.uniform(-1, 1, (3, 900))
    kind = random.choice(["off", "on"], 900)
    y = 2 * a + 3 * b * b + (kind == "on")
    table = Table.of({"idle": idle, "kind": kind, "a": a, "b": b, "y": y, "z": 50 * idle})
    return lmbp.train(table, target=("y", "z"), hidden=6, epochs=60)


def test_shares_are_the_variances_of_the_terms(run):
    found = importance(run.model, run.setup.dataset)
    variances = np.array([0, 1 / 4, 4 / 3, 9 * 4 / 45])
    np.testing.assert_allclose(found.shares[:, 0], variances / variances.sum(), atol=0.03)
    assert [name for name, _ in found.ranked(0)] == ["a", "b", "kind", "idle"]
    assert found.ranked(1)[0] == ("idle", pytest.approx(1, abs=1e-3))


def test_response_curves_follow_the_terms(run):
    square, step = response_curves(run.model, [3, 1], run.setup.dataset)
    np.testing.assert_allclose(square.mean[:, 0] - square.mean[20, 0], 3 * square.x**2, atol=0.03)
    assert step.mean[1, 0] - step.mean[0, 0] == pytest.approx(1, abs=0.01)
    assert (square.low[:, 0] < square.mean[:, 0] - 1).all()


def test_a_curve_around_a_row_is_what_an_ensemble_predicts(run):
    others = [
        lmbp.train(run.setup.table, target=("y", "z"), epochs=2, **shape).model.members[0]
        for shape in ({"hidden": 0}, {"hidden": (3, 4), "transfer": "gaussian"})
    ]
    model = Model(run.model.encoding, (*run.model.members, *others))
    (curve,) = response_curves(model, [2], around=[0.1, "on", 0.0, None])
    expected = model.predict({"idle": 0.1, "kind": "on", "a": curve.x, "b": None})
    np.testing.assert_allclose(curve.mean, expected, atol=1e-9)


@pytest.mark.parametrize(("apart", "warned"), [(0.05, True), (30, False)])
def test_shares_that_rest_on_impossible_rows_say_so(apart, warned):
    a, gap = np.random.default_rng(0).normal(size=(2, 300))
    run = lmbp.train({"a": a, "b": a + apart * gap, "y": gap}, hidden=0)
    assert ("move together" in importance(run.model, run.setup.dataset).note) == warned
