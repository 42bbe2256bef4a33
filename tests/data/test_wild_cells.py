import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.data.arrangement import arranged
from lmbp_gui.data.bounds import find_bounds
from lmbp_gui.data.checks import check_table
from lmbp_gui.data.relations import find_relations
from lmbp_gui.data.table import Column
from lmbp_gui.data.wild_cells import wild_cells


def clean():
    random = np.random.default_rng(0)
    a, b = random.uniform(-1, 1, (2, 400))
    return {"a": a, "b": b + 20, "y": np.sin(3 * a) + b * b + random.normal(0, 0.05, 400)}


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("a", [1e4]),
        ("b", [203.0]),
        ("b", [2.03]),
        ("y", [100]),
        ("y", [1e308]),
        ("a", [9.9e37] * 12),
        ("a", [-9999] * 10),
        ("y", [500, 7e5, -80]),
    ],
)
def test_a_few_cells_leave_the_fit_as_good_and_are_named(name, values):
    columns, rows = clean(), 7 + 11 * np.arange(len(values))
    columns[name][rows] = values
    run = lmbp.train(columns)
    assert run.metrics["test"]["r2"] > 0.98 and run.model.score(clean())["r2"] > 0.98
    found = lmbp.judge(run.trained)
    (named,) = found.checks
    assert found.verdict.code == "good" and ", ".join(map(str, rows + 1)) in named.text
    # Restored, they move no other row to another part.
    kept = run.setup.varied(run.setup.experiment.changed(roles=named.fixes[0].roles))
    assert len(kept.all_rows["train"]) == 400
    assert np.setdiff1d(kept.division["test"], rows).tolist() == run.setup.division["test"].tolist()


def test_many_stand_ins_are_gaps_now_and_in_later_rows():
    columns = clean()
    columns["b"][::3] = -999
    model = lmbp.train(columns, epochs=3).model
    assert model.encoding.inputs[1].low > 18 and model.doubts([0.5, -999]).filled.any()


def test_a_stand_in_that_is_not_certain_bars_a_good_fit():
    columns = clean()
    columns["b"][::7] = -1
    found = lmbp.judge(lmbp.train(columns).trained)
    assert found.verdict.code == "suspect" and found.checks[0].option == "--missing=-1"


@pytest.mark.parametrize(
    "draw",
    [
        lambda random, n: random.lognormal(0, 2, n),
        lambda random, n: random.pareto(1.2, n),
        lambda random, n: random.standard_t(2, n),
        lambda random, n: random.exponential(1, n) * (random.random(n) < 0.1),
        lambda random, n: random.poisson(0.3, n),
        lambda random, n: 10.0 ** random.integers(-3, 4, n),
        lambda random, n: random.normal(size=n),
    ],
)
def test_a_true_tail_keeps_its_rows(draw):
    random = np.random.default_rng(1)
    columns = [Column.of("x", draw(random, count)) for count in [30, 100, 1000, 5000] * 25]
    assert sum(len(wild_cells(column).rows) > 0 for column in columns) <= 1


def test_a_spike_that_marks_a_rare_class_is_kept():
    columns = clean()
    columns["a"][:5] = 100 + np.arange(5)
    table = lmbp.Table.of(columns | {"y": np.where(np.arange(400) < 5, "fault", "ok")})
    assert "wild cells" not in [
        each.topic for each in check_table(table, lmbp.build_experiment(table).roles)
    ]


@pytest.mark.parametrize(
    ("make", "bounds"),
    [
        (lambda u: -np.log(u), (0, None)),
        (lambda u: np.log(u), (None, 0)),
        (lambda u: np.clip(160 * u - 30, 0, 100), (0, 100)),
        (lambda u: 100 * u**0.2, (0, 100)),
        (lambda u: np.minimum(3 + 3 * u, 5), (None, 5)),
        (lambda u: 30 * u, (None, None)),
        (lambda u: 20 + u, (None, None)),
    ],
)
def test_the_bounds_that_a_target_piles_up_against(make, bounds):
    assert find_bounds(make(np.random.default_rng(0).random(500))) == bounds


def test_no_prediction_or_interval_passes_a_bound():
    columns = clean()
    columns["y"] = np.clip(90 * columns["y"], 0, 100)
    rows = np.random.default_rng(1).uniform([-2, 18], [2, 22], (2000, 2))
    model = lmbp.train(columns).model
    every = np.array([model.predict(rows), *model.interval(rows)])
    assert (every.min(), every.max()) == (0, 100)
    assert lmbp.train(columns, bounded=False).model.predict(rows).min() < 0


@pytest.mark.parametrize("algorithm", ["lm", "lm-fast", "bayes", "bfgs"])
def test_huber_shrugs_off_many_moderately_bad_targets(algorithm):
    columns = clean()
    columns["y"][::8] += 3
    errors = [
        lmbp.train(columns, loss=loss, algorithm=algorithm, epochs=150).model.score(clean())["rmse"]
        for loss in ("huber", "squared")
    ]
    assert errors[0] < 0.15 < 0.3 < errors[1]


def test_a_table_whose_inputs_never_vary_is_refused_and_a_nearly_empty_column_left_out():
    with pytest.raises(lmbp.UserError, match="No input varies"):
        lmbp.train({"p": np.ones(20), "q": np.full(20, 4), "y": np.arange(20) / 3})
    run = lmbp.train({"c": [2.5] + [None] * 399} | clean(), epochs=1)
    assert run.model.input_names == ("a", "b") and "nearly empty" in run.setup.table.notes[0]


@pytest.mark.parametrize("count", [20, 60])
def test_a_slipped_decimal_point_is_found_in_a_small_table(count):
    for seed in range(20):
        values = 50 + 30 * np.random.default_rng(seed).random((2, count)).prod(axis=0)
        values[3] *= 10
        assert wild_cells(Column.of("y", values)).rows.tolist() == [3]


def test_an_event_that_an_input_explains_is_kept():
    columns = clean()
    columns["b"][[5, 50, 90]] = 700, 800, 900
    columns["y"] += 2 * columns["b"]
    columns["y"][7] = 9000
    kept = lmbp.train(columns, epochs=1).setup.all_rows["train"]
    assert np.setdiff1d(np.arange(400), kept).tolist() == [7]


def test_a_log_that_ends_in_wild_cells_is_in_doubt_unless_they_are_stand_ins():
    columns = {
        "date": (np.datetime64("2024-01-01") + np.arange(400, dtype="m8[D]")).astype(str)
    } | clean()
    for end, code in (([200, 210, 220], "suspect"), (-9999, "good")):
        columns["y"][-3:] = end
        assert lmbp.judge(lmbp.train(columns).trained).verdict.code == code


@pytest.mark.parametrize("value", [0.1, 101.325, 298.15])
def test_a_constant_is_in_no_relation_though_its_mean_is_rounded(value):
    columns = {"k": np.full(50, value)} | {name: its[:50] for name, its in clean().items()}
    model = lmbp.train(columns, epochs=1, scale=False).model
    assert model.encoding.relations == () and model.familiarity.signals == (1, 2)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("usual", "odd"), [(0, 7), (0, 1e-200), (np.nan, np.nan), (1e308, 1)])
@pytest.mark.parametrize("row", [3, 200])
def test_a_column_that_is_idle_but_for_one_row_raises_no_warning(usual, odd, row):
    columns = {"idle": np.full(400, float(usual)), **clean()}
    columns["idle"][row], columns["y"][3] = odd, 100.0
    table = lmbp.Table.of(columns)
    roles = lmbp.build_experiment(table).roles
    assert any("so left out: 100 on line 4" in each.text for each in check_table(table, roles))
    assert len(arranged(table, roles)) == 400
    assert not find_relations(table.columns, np.arange(400), ())


def test_the_shortcut_for_short_tails_misses_no_wild_cell(monkeypatch):
    random = np.random.default_rng(0)
    draws = random.standard_normal, random.standard_cauchy, lambda n: random.poisson(0.3, n)
    columns = [draw(count) * 1.0 for draw in draws for count in (20, 300, 9000) for _ in range(12)]
    for values in columns:
        values[random.integers(len(values), size=random.integers(4))] *= random.choice([3, 10, -99])
    quick = [wild_cells(Column.of("x", values)).rows.tolist() for values in columns]
    monkeypatch.setattr("lmbp_gui.data.wild_cells._has_short_tails", lambda values: False)
    assert quick == [wild_cells(Column.of("x", values)).rows.tolist() for values in columns]
    assert any(quick) and not all(quick)
