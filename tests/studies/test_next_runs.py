import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import approx_fprime
from scipy.spatial.distance import cdist, pdist
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern

import lmbp_gui as lmbp
from lmbp_gui import Table, UserError
from lmbp_gui.model.optimiser.space import Space, mixture_of
from lmbp_gui.studies.next_runs.process import GaussianProcess


def measured(heat, time, metal):
    """The yield is at most 100, at 320, 0.6 and Pd. The cost is 10 at 260."""
    hill = np.exp(-(((heat - 320) / 90) ** 2) - 3 * (time - 0.6) ** 2)
    made = hill * np.where(metal == "Pd", 100, np.where(metal == "Ni", 80, 50))
    return {"heat": heat, "time": time, "metal": metal, "y": made, "cost": (heat - 160) / 10}


def first_rows(count=12):
    random = np.random.default_rng(0)
    heat, time = (random.permutation(np.linspace(0, 1, count)) for _ in range(2))
    return measured(np.rint(200 + 200 * heat), time, np.resize(["Cu", "Ni", "Pd"], count))


def trained_on(rows, **options):
    return lmbp.train(Table.of(rows), **{"target": ("y", "cost"), "epochs": 20} | options)


def columns(found):
    return {name: np.array([run[name] for run in found.runs]) for name in found.runs[0]}


@pytest.fixture(scope="module")
def run():
    return trained_on(first_rows())


def test_the_process_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    rows, points, values = random.random((15, 3)), random.random((6, 3)), random.normal(size=15)
    logs = np.log([0.3, 0.8, 2.0, 1, 1, 1, 1.5, 0.05])

    def at(logs):
        return GaussianProcess(rows, np.exp(logs[:3]), logs[3:6], *np.exp(logs[6:]))

    peer = GaussianProcessRegressor(1.5 * Matern([0.3, 0.8, 2], nu=2.5), alpha=0.05, optimizer=None)
    mean, deviation = peer.fit(rows, values).predict(points, return_std=True)
    np.testing.assert_allclose(at(logs).mean(points, values), mean)
    np.testing.assert_allclose(at(logs).deviation(points), deviation)
    without_first = peer.fit(rows[1:], values[1:]).predict(rows[:1])[0]
    assert at(logs).left_out(values)[0][0] == pytest.approx(values[0] - without_first)
    logs[3:6] = -2, 0, 1
    slopes = approx_fprime(logs, lambda logs: at(logs)._surprise(values)[0])
    np.testing.assert_allclose(at(logs)._surprise(values)[1], slopes, atol=1e-4)


@pytest.mark.parametrize(
    ("goal", "done"),
    [
        ({"maximise": "y"}, lambda rows: rows["y"].max() > 98),
        (  # at most 100 exp(-4/9), which is 64.1
            {"maximise": "y", "require": "cost<=10"},
            lambda rows: rows["y"][rows["cost"] <= 10].max() > 61,
        ),
        ({"hit": {"y": 90}}, lambda rows: np.abs(rows["y"] - 90).min() < 1),
    ],
)
def test_three_batches_reach_a_known_goal(goal, done):
    rows = first_rows()
    assert not done(rows)
    for _ in range(3):
        new = measured(**columns(lmbp.suggest(trained_on(rows), **goal)))
        rows = {name: np.append(rows[name], new[name]) for name in rows}
    assert done(rows)


def test_a_batch_is_varied_new_whole_and_within_limits(run):
    limits = {"heat": (300, 450), "metal": ["Ni", "pd"]}
    found = lmbp.suggest(run, maximise="y", runs=8, limits=limits)
    new, old = columns(found), first_rows()
    assert set(new["metal"]) <= {"Ni", "Pd"} and (new["heat"] == np.rint(new["heat"])).all()
    assert new["heat"].min() >= 300 and new["heat"].max() <= 450
    new, old = (
        np.column_stack([r["heat"] / 150, r["time"], r["metal"] == "Pd"]) for r in (new, old)
    )
    assert pdist(new, "chebyshev").min() > 0.099 and cdist(new, old, "chebyshev").min() > 0
    assert found.runs == lmbp.suggest(run, maximise="y", runs=8, limits=limits).runs
    hotter = columns(lmbp.suggest(run, maximise="cost", runs=1, limits=limits))
    assert hotter["heat"] > 400  # the hottest so far


def test_a_small_grid_is_used_up_without_repeating_even_a_run_that_awaits_its_result():
    a, b = np.array([[1, 1], [1, 3], [2, 2], [3, 1], [3, 3], [2, 1]]).T
    run = lmbp.train({"a": a, "b": b, "y": [1, 3.5, 4, 3, 9.5, None]}, target="y", epochs=2)
    found = lmbp.suggest(run, maximise="y", runs=9)
    assert sorted(tuple(each.values()) for each in found.runs) == [(1, 2), (2, 3), (3, 2)]
    assert "only 3" in found.notes[0]
    with pytest.raises(UserError, match="already"):
        lmbp.suggest(run, maximise="y", limits={"a": 2, "b": 2})


def test_sums_and_relations_are_kept():
    random = np.random.default_rng(0)
    a, b, c = (random.multinomial(20, [0.3, 0.3, 0.4], 30) * 5).T
    wide, long = random.uniform(1, 3, (2, 30))
    rows = {"a": a, "b": b, "c": c, "wide": wide, "long": long, "area": wide * long}
    run = lmbp.train(rows | {"y": a * b / 500 - (wide - 2) ** 2}, target="y", epochs=5)
    new = columns(lmbp.suggest(run, maximise="y", limits={"c": (30, None)}))
    assert (new["a"] + new["b"] + new["c"] == 100).all() and (new["c"] >= 30).all()
    assert all((new[share] % 1 == 0).all() for share in "abc")
    np.testing.assert_allclose(new["area"], new["wide"] * new["long"], rtol=1e-5)


@pytest.fixture(scope="module")
def recipe():
    a, b, c = np.random.default_rng(1).dirichlet([1, 1, 1], 40).T
    return lmbp.train({"a": a, "b": b, "c": c, "y": a * b}, epochs=1).model.encoding


@settings(max_examples=25)
@given(st.floats(0.1, 0.6), st.floats(0.05, 0.3), st.floats(0.6, 1.1))
def test_rounding_keeps_any_limits_and_total(recipe, most, held, total):
    space = Space(recipe, {"a": (None, most), "b": held}, [mixture_of(recipe, "abc", total)])
    points = space.sample(20, np.random.default_rng(0))
    rounded = space.rounded(points)
    np.testing.assert_allclose(rounded.sum(axis=1), total, atol=1e-8)
    assert (rounded[:, 0] <= most).all() and (rounded[:, 1] == held).all()
    assert np.abs(rounded - points).max() < 0.02


def test_a_network_counts_only_if_it_predicts_rows_that_it_has_not_seen():
    x = np.random.default_rng(0).uniform(-1, 1, (6, 200))
    rows = dict(zip("abcdef", x, strict=True)) | {"y": np.tanh(3 * x.sum(axis=0))}
    good, poor = (
        lmbp.train(rows, hidden=1, epochs=n, algorithm=a) for a, n in (("lm", 50), ("gd", 1))
    )
    assert lmbp.suggest(good, minimise="y", runs=1).network_share["y"] > 0.9
    assert lmbp.suggest(poor, minimise="y", runs=1).network_share["y"] < 0.4


def test_scales_and_formulas_stay_behind_raw_columns():
    random = np.random.default_rng(0)
    water, cement = random.uniform(1, 4, (2, 30))
    rows = {
        "water": water,
        "cement": cement,
        "y": np.exp(3 - 9 * np.log(water / cement / 1.5) ** 2),
    }
    options = {"derive": "ratio=water/cement", "ignore": ("water", "cement"), "target": "y"}
    run = lmbp.train(rows, transform=("y=log", "ratio=log"), hidden=3, **options)
    found = lmbp.suggest(run, maximise="y", runs=1)
    assert found.table.names == ("water", "cement", "y")
    assert found.runs[0]["water"] / found.runs[0]["cement"] == pytest.approx(1.5, rel=0.05)
    assert found.expected[0]["y"] == pytest.approx(np.exp(3), rel=0.1)
    for near in (None, rows):
        best = run.model.optimise(maximise="y", near=near).inputs
        assert best["water"] / best["cement"] == pytest.approx(1.5, rel=0.05)
    profile = run.model.profile("water", {"cement": 2})
    direct = run.model.predict({"water": profile.axes[0], "cement": 2})
    np.testing.assert_allclose(profile.values, direct)


def test_a_dose_on_a_log_scale_is_found_in_its_lowest_decades():
    dose = np.geomspace(1e-6, 100, 10)
    run = lmbp.train(
        {"dose": dose, "y": -(np.log10(dose / 2e-5) ** 2)}, transform="dose=log", epochs=5
    )
    assert 1e-5 < lmbp.suggest(run, maximise="y", runs=1).runs[0]["dose"] < 4e-5


def test_a_class_can_be_sought():
    x, y = np.random.default_rng(0).uniform(-1, 1, (2, 60))
    run = lmbp.train({"x": x, "y": y, "c": np.where(np.hypot(x - 0.3, y) < 0.5, "in", "out")})
    first = lmbp.suggest(run, maximise="in", runs=1).runs[0]
    assert np.hypot(first["x"] - 0.3, first["y"]) < 0.5


def test_a_model_alone_takes_the_rows(run):
    with pytest.raises(UserError, match="holds no rows"):
        lmbp.suggest(run.model, maximise="y")
    assert len(lmbp.suggest(run.model, maximise="y", rows=first_rows(), runs=2).runs) == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"runs": 0}, "1 to 100"),
        ({"require": "cost=3"}, "NAME>=VALUE"),
        ({"require": "heat<300"}, "is an input"),
        ({"limits": {"heat": (300, 200)}}, "leave nothing"),
    ],
)
def test_mistakes(run, options, words):
    with pytest.raises(UserError, match=words):
        lmbp.suggest(run, maximise="y", **options)


def test_a_hopeless_condition_is_named(run):
    assert "cost ≤ -50" in lmbp.suggest(run, maximise="y", require="cost<-50", runs=1).notes[0]


def test_the_ranges_to_expect_hold_most_results_of_a_first_round():
    random, held = np.random.default_rng(0), []
    for _ in range(12):
        heat, time = random.uniform(0, 1, (2, 12))
        rows = measured(200 + 200 * heat, time, np.resize(["Cu", "Ni", "Pd"], 12))
        found = lmbp.suggest(trained_on(rows, target="y", ignore="cost"), maximise="y")
        results = measured(**columns(found))["y"]
        low, high = np.transpose([each["y"] for each in found.interval])
        held += [(low <= results) & (results <= high)]
    assert 0.8 < np.mean(held) < 1
