"""All tables here are generated."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import signal, stats

import lmbp_gui as lmbp
from lmbp_gui.studies.same_rows import compare_on_same_rows
from lmbp_gui.training.judging.paired import chances
from lmbp_gui.training.reshaping import with_name


def columns(rows=200, seed=0):
    dice = np.random.default_rng(seed)
    a, b = dice.uniform(1, 3, (2, rows))
    return {"a": a, "b": b, "y": 3 + np.sin(3 * a) + b + dice.normal(0, 0.05, rows)}


def trained(table, name, **options):
    return replace(lmbp.train(table, **{"hidden": 5, "epochs": 25} | options).trained, title=name)


def compare(*models, table=None, experiment=None):
    setup = models[-1].setup
    return compare_on_same_rows(models, table or setup.table, experiment or setup.experiment)


def test_two_models_get_the_exact_permutation_test():
    losses = np.random.default_rng(0).gamma(2, size=(2, 33)) + np.array([[0], [0.7]])
    units = np.arange(33) // 3
    sums = np.bincount(units, losses[1] - losses[0])
    expected = stats.permutation_test((sums,), np.sum, permutation_type="samples").pvalue
    assert chances(losses, units)[1] == pytest.approx(expected)
    assert chances(losses, units % 5) is None


@pytest.mark.parametrize("models", [2, 5])
def test_equal_models_seldom_part_though_their_rows_come_in_groups(models):
    dice, units, alarms = np.random.default_rng(1), np.arange(200) // 20, []
    for _ in range(200):
        losses = dice.normal(size=(models, 10))[:, units] + dice.normal(size=(models, 200))
        alarms.append(chances(losses[np.argsort(losses.sum(axis=1))], units).min() < 0.05)
    assert np.mean(alarms) < 0.08


def test_only_rows_that_no_model_has_seen_are_scored():
    table = lmbp.Table.of(data := columns(600))
    line = trained(table, "line", hidden=0, split=(40, 10, 50), split_seed=1)
    curve = trained(table, "curve", split=(40, 10, 50), transform={"y": "log"})
    found = compare(line, curve)
    rows = np.intersect1d(line.setup.division["test"], curve.setup.division["test"])
    assert found.rows.tolist() == rows.tolist()
    for placing, each in zip(found.placings, (curve, line), strict=True):
        errors = each.model.predict(table).ravel()[rows] - data["y"][rows]
        assert placing.scores["rmse"] == pytest.approx(np.sqrt(np.mean(errors**2)))
    assert found.placings[1].p < 0.001 and "“curve” is the best" in found.verdict
    assert "could be chance" in compare(curve, replace(curve, title="again")).verdict


def test_rows_are_known_after_they_are_shuffled_added_to_corrected_and_renamed():
    first, more = columns(), columns(40, seed=1)
    old = [trained(lmbp.Table.of(first), str(size), hidden=size) for size in (1, 4)]
    order, division = np.random.default_rng(2).permutation(240), old[0].setup.division
    data = {name: np.append(first[name], more[name]) for name in first}
    data["y"][division["train"][:5]] += 0.1
    table = lmbp.Table.of({name: cells[order] for name, cells in data.items()})
    experiment = lmbp.build_experiment(table, derive="c=a*b", exclude="1-20")
    experiment = with_name(table, with_name(table, experiment, "y", "yield"), "a", "heat")
    found = compare(*old, table=table, experiment=experiment)
    assert set(order[found.rows]) == {*division["test"], *range(200, 240)} - set(order[:20])
    run = lmbp.Run(lmbp.Setup.of(table, experiment))
    run.step()
    assert set(compare(*old, run.trained).rows) == set(found.rows) & set(run.setup.division["test"])


def test_groups_and_time_count_as_fewer_pieces_of_evidence():
    table = lmbp.Table.of(columns() | {"batch": [f"b{row // 10}" for row in range(200)]})
    grouped = [trained(table, str(n), hidden=n, split_by="group=batch") for n in (0, 5)]
    assert "Too little" in compare(*grouped).verdict
    with pytest.raises(lmbp.UserError, match="No row is fair"):
        compare(grouped[0], trained(table, "random", split_by="random", ignore="batch"))
    table = lmbp.Table.of(columns())
    timed = [trained(table, str(n), hidden=n, split_by="time") for n in (0, 5)]
    found = compare(*timed)
    assert found.placings[1].p >= 2 / 2**10 and "10 stretches" in found.notes[-1]


def test_what_cannot_be_compared_is_named():
    table = lmbp.Table.of(columns(60))
    one = trained(table, "one")
    for other, why in (
        (trained(table, "all", split=(100, 0, 0)), "No test rows were kept from “all”"),
        (trained(table, "other", target="a"), "do not predict the same"),
        (replace(one, setup=None), "came from a file"),
    ):
        with pytest.raises(lmbp.UserError, match=why):
            compare(other, one)
    assert "So few rows" in " ".join(compare(one, trained(table, "two", hidden=2)).notes)


def test_classes_are_compared_by_their_mistakes():
    table = lmbp.example("circles")[0]
    line, curve = trained(table, "line", hidden=0), trained(table, "curve")
    best, worst = compare(line, curve).placings
    assert best.scores == curve.metrics["test"] and worst.p < 0.05


def test_a_model_with_delays_meets_one_without():
    push = np.random.default_rng(0).normal(size=400)
    table = lmbp.Table.of({"u": push, "y": signal.lfilter([1], [1, -0.8], push)})
    lagged = trained(table, "lagged", hidden=0, delays="1", input_delays="0")
    best, worst = compare(trained(table, "static", hidden=0, split_by="time"), lagged).placings
    assert best.name == "lagged" and best.scores["r2"] > 0.99 and worst.p < 0.05
    assert "delays 1." in lmbp.methods(lagged)
