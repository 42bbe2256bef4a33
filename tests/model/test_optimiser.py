from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import differential_evolution

import lmbp_gui as lmbp
from lmbp_gui import Table, UserError
from lmbp_gui.model.model import Model
from lmbp_gui.model.optimiser.space import Space, mixture_of


@pytest.fixture(scope="module")
def hill():
    """Highest, at 12, for heat 300, time 0.4, metal Pd and the stirrer on."""
    random = np.random.default_rng(0)
    heat, time = random.uniform(200, 450, 500), random.uniform(0, 1, 500)
    metal, stirred = random.choice(["Cu", "Ni", "Pd"], 500), random.integers(2, size=500)
    y = 9 - ((heat - 300) / 60) ** 2 - 9 * (time - 0.4) ** 2 + 2 * (metal == "Pd") + (metal == "Ni")
    columns = {"heat": heat, "time": time, "metal": metal, "stirred": stirred, "y": y + stirred}
    return lmbp.train(Table.of(columns), hidden=8, epochs=80).model


@pytest.fixture(scope="module")
def recipe():
    a, b, c = np.random.default_rng(1).dirichlet([1, 1, 1], 300).T * 100
    y = a * b * b * c / 1e4
    return lmbp.train(Table.of({"a": a, "b": b, "c": c, "y": y}), epochs=80).model


def test_the_top_of_a_known_hill(hill):
    best = hill.optimise(maximise="Y")
    near = {"heat": pytest.approx(300, abs=2), "time": pytest.approx(0.4, abs=0.02)}
    assert best.inputs == near | {"metal": "Pd", "stirred": 1}
    assert best.outputs["y"] == pytest.approx(12, abs=0.05)
    assert best.outputs["y"] == pytest.approx(hill.predict(best.inputs)[0, 0])


def test_limits_hold_and_narrow_inputs(hill):
    limits = {"heat": (350, 900), "time": 0.9, "metal": ["cu", "Ni"]}
    best = hill.optimise(maximise="y", limits=limits)
    assert best.inputs == {"heat": 350, "time": 0.9, "metal": "Ni", "stirred": 1}
    assert any("“heat” is kept within" in note for note in best.notes)


def test_the_lowest_is_in_a_corner(hill):
    heat, time, *_ = hill.encoding.inputs
    best = hill.optimise(minimise="y")
    assert best.inputs == {"heat": heat.high, "time": time.high, "metal": "Cu", "stirred": 0}


def test_hitting_a_value_or_saying_that_it_is_out_of_reach(hill):
    best = hill.optimise(hit={"y": 7.25})
    assert best.reached and best.outputs["y"] == pytest.approx(7.25, abs=1e-6)
    assert best.inputs["stirred"] in (0, 1)
    beyond = hill.optimise(hit={"y": 50})
    assert not beyond.reached and beyond.outputs["y"] == pytest.approx(12, abs=0.05)


def test_shares_keep_their_sum_unless_freed(recipe):
    best = recipe.optimise(maximise="y")
    assert list(best.inputs.values()) == pytest.approx([25, 50, 25], abs=0.5)
    assert sum(best.inputs.values()) == pytest.approx(100)
    held = recipe.optimise(maximise="y", limits={"a": 40})
    assert list(held.inputs.values()) == pytest.approx([40, 40, 20], abs=0.5)
    assert recipe.optimise(maximise="y", sums=[]).outputs["y"] > best.outputs["y"]
    with pytest.raises(UserError, match="must be 100, but"):
        recipe.optimise(maximise="y", limits={"a": 70, "b": (40, None)})


def test_staying_near_rows_keeps_out_of_corners_that_were_never_tried():
    x = np.linspace(0, 1, 100)
    y = x + np.random.default_rng(0).uniform(-0.05, 0.05, 100)
    table = Table.of({"x": x, "y": y, "gap": x - y})
    model = lmbp.train(table, hidden=0, split=(100, 0, 0)).model
    assert replace(model, familiarity=None).optimise(maximise="gap").outputs["gap"] > 0.9
    for near in (None, table):
        assert 0.04 < model.optimise(maximise="gap", near=near).outputs["gap"] < 0.15


def test_shares_keep_their_sum_near_rows_too(recipe):
    best = recipe.optimise(maximise="y", near=[[60, 20, 20], [10, 10, 80]])
    a, b, c = best.inputs.values()
    assert a + b + c == pytest.approx(100) and 50 < a < 52 and 28 < b < 30


def test_switches_of_which_one_is_on_stay_switches():
    a, b, c = np.eye(3)[np.arange(60) % 3].T
    x = np.linspace(0, 1, 60)
    table = Table.of({"a": a, "b": b, "c": c, "x": x, "y": 10 * b + 20 * c + x})
    best = lmbp.train(table, hidden=0).model.optimise(hit={"y": 10.3})
    assert sorted(best.inputs[name] for name in "abc") == [0, 0, 1]


@given(st.floats(5, 60), st.floats(5, 30), st.floats(50, 110))
def test_any_limits_and_total_are_kept(recipe, most, least, total):
    mixtures = [mixture_of(recipe.encoding, "abc", total)]
    space = Space(recipe.encoding, {"a": (None, most), "b": (least, None)}, mixtures)
    points = space.sample(20, np.random.default_rng(0))
    np.testing.assert_allclose(points.sum(axis=1), total)
    assert (points[:, 0] <= most).all() and (points[:, 1] >= least).all() and (points > 0).all()


@pytest.mark.parametrize("seed", range(3))
def test_on_rough_ensembles_it_does_as_well_as_differential_evolution(seed):
    random = np.random.default_rng(seed)
    table = Table.of({name: random.uniform(0, 10.0**at, 40) for at, name in enumerate("abcdy")})
    runs = [lmbp.train(table, hidden=shape, epochs=4, patience=0) for shape in (12, (6, 5), 20)]
    model = Model(runs[0].model.encoding, tuple(run.model.members[0] for run in runs))
    peer = differential_evolution(
        lambda points: -model.predict(points.T)[:, 0],
        [(variable.low, variable.high) for variable in model.encoding.inputs],
        seed=0,
        tol=1e-7,
        vectorized=True,
        updating="deferred",
        polish=False,
    )
    assert model.optimise(maximise="y").outputs["y"] >= -peer.fun * (1 - 1e-7)


@pytest.mark.parametrize("output", ["linear", "softmax"])
def test_finding_a_class(output):
    random = np.random.default_rng(0)
    x, y = random.uniform(-1, 1, (2, 400))
    inside = np.hypot(x - 0.3, y) + random.normal(0, 0.08, 400) < 0.5
    table = Table.of({"x": x, "y": y, "c": np.where(inside, "in", "out")})
    model = lmbp.train(table, hidden=4, output=output).model
    best, axis = model.optimise(maximise="IN"), np.linspace(-0.98, 0.98, 60)
    grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
    assert best.outputs == {"c": "in"}
    assert best.class_scores["in"] >= model.class_scores(grid)[:, 0].max() - 1e-9
    assert not model.optimise(hit={"c": "in"}, limits={"x": -0.9}).reached


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "one goal"),
        ({"maximise": "y", "minimise": "y"}, "one goal"),
        ({"maximise": "z"}, "no column “z”"),
        ({"hit": {"y": "nan"}}, "not a number"),
        ({"maximise": "y", "limits": {"metal": "Au"}}, "Choose from: Cu, Ni, Pd"),
        ({"maximise": "y", "limits": {"heat": (500, 600)}}, "leave nothing"),
        ({"maximise": "y", "sums": [["heat", "metal"]]}, "hold numbers"),
    ],
)
def test_mistakes(hill, options, words):
    with pytest.raises(UserError, match=words):
        hill.optimise(**options)


def test_exact_relations_between_inputs_are_kept():
    wide, long, high = np.random.default_rng(0).uniform(1, 3, (3, 300))
    inputs = {"wide": wide, "long": long, "area": wide * long, "high": high, "rim": wide + 2 * high}
    table = Table.of(
        inputs | {"y": wide * long - 3 * (wide - 2) ** 2 - (high - 1.5) ** 2 - long**2}
    )
    model = lmbp.train(table, epochs=60).model
    best = model.optimise(maximise="y").inputs
    assert best["area"] == pytest.approx(best["wide"] * best["long"], rel=1e-6)
    assert best["rim"] == pytest.approx(best["wide"] + 2 * best["high"], rel=1e-6)
    # By calculus: long = wide / 2 and 6 (wide - 2) = long.
    assert [best[name] for name in ("wide", "long", "high")] == pytest.approx(
        [2.18, 1.09, 1.5], abs=0.1
    )
    held = model.optimise(maximise="y", limits={"wide": 1.1, "long": 1.1, "area": 8})
    assert any("break a relation" in note for note in held.notes)


@pytest.fixture(scope="module")
def rivals():
    x, z = np.random.default_rng(0).uniform(0, 1, (2, 300))
    metal = np.resize(["Cu", "Pd"], 300)
    gain, cost = x + 2 * z + (metal == "Pd"), x**2 + z**2 + 1.5 * (metal == "Pd")
    rows = {"x": x, "z": z, "metal": metal, "gain": gain, "cost": cost}
    return lmbp.train(rows, target=("gain", "cost"), hidden=6, epochs=100).model


def best_gain(cost):
    """By Lagrange, while z = 2x is at most 1; and then with z at 1."""
    left = np.array([cost, cost - 1.5]).clip(-1, 2)
    gains = np.where(left <= 1.25, np.sqrt(5 * abs(left)), 2 + np.sqrt(abs(left - 1)))
    return (gains + np.arange(2))[left >= 0].max()


@pytest.mark.parametrize("most", [0.3, 0.8, 1.7, 2.6])
def test_a_condition_is_met_at_the_least_loss(rivals, most):
    best = rivals.optimise(maximise="gain", require=[f"COST ≤ {most}", "gain>0"])
    assert best.reached and best.outputs["cost"] <= most
    assert best.outputs["gain"] == pytest.approx(best_gain(most), abs=0.02)


def test_a_condition_out_of_reach_is_named(rivals):
    best = rivals.optimise(minimise="cost", require="gain>=9")
    assert not best.reached and "gain ≥ 9" in best.notes[0] and best.outputs["gain"] > 3.9
    with pytest.raises(UserError, match="meet the conditions"):
        rivals.trade_off(maximise="gain", minimise="cost", require="gain>=9")


def test_a_trade_off_follows_the_known_curve(rivals):
    curve = rivals.trade_off(maximise="gain", minimise="cost", require="gain>=1", points=8)
    gains, costs = np.array([list(best.outputs.values()) for best in curve]).T
    assert len(curve) > 5 and (np.diff(gains) < 0).all() and (np.diff(costs) < 0).all()
    assert gains == pytest.approx(list(map(best_gain, costs)), abs=0.03)


def test_on_real_buildings_an_answer_is_plausible_or_doubted(shared):
    table = lmbp.read_table(shared / "data" / "tables" / "ENB2012_data.xlsx")
    model = lmbp.train(table, target=("Y1", "Y2"), seed=2).model
    assert 40 < model.optimise(maximise="Y1", near=table).outputs["Y1"] < 47  # measured: 43.1
    alone = model.optimise(maximise="Y1")
    assert alone.doubtful or alone.outputs["Y1"] < 47


def test_a_profile_of_a_share_keeps_the_sum(recipe):
    profile = recipe.profile("a", {"a": 20, "b": 60, "c": 20}, steps=5)
    a = profile.axes[0]
    rows = np.column_stack([a, 0.75 * (100 - a), 0.25 * (100 - a)])
    np.testing.assert_allclose(profile.values, recipe.predict(rows))
    np.testing.assert_allclose([profile.low, profile.high], recipe.interval(rows))
    grid = recipe.profile(["a", "b"], steps=5)
    assert (np.isnan(grid.values[..., 0]) == (np.add.outer(*grid.axes) > 100)).all()
