import numpy as np
import pytest

import lmbp_gui as lmbp


def noisy(count, seed):
    random = np.random.default_rng(seed)
    a, b = random.uniform(-1, 1, (2, count))
    return {"a": a, "b": b, "y": np.sin(3 * a) + (0.03 + 0.2 * (b + 1)) * random.normal(size=count)}


@pytest.mark.parametrize(
    "options", [{}, {"algorithm": "bayes", "split": (100, 0, 0), "epochs": 50}]
)
def test_the_interval_holds_nine_rows_in_ten_and_widens_with_the_noise(options):
    model, later = lmbp.train(noisy(1500, 0), **options).model, noisy(5000, 1)
    low, high = (end[:, 0] for end in model.interval(later))
    inside = (low <= later["y"]) & (later["y"] <= high)
    assert 0.87 < inside.mean() < 0.94 and inside[later["b"] > 0.6].mean() > 0.82
    # The true half width is 1.645 standard deviations.
    ends = np.array(model.interval([[0.0, -0.5], [0.0, 0.75]]))[..., 0]
    assert (ends[1] - ends[0]) / 2 == pytest.approx(1.645 * np.array([0.13, 0.38]), rel=0.25)


def test_off_the_data_it_is_never_narrower_than_for_the_quietest_rows():
    model, far = (
        lmbp.train(rows := noisy(600, 0)).model,
        np.random.default_rng(1).normal(0, 5, (999, 2)),
    )
    real, guessed = (np.ptp(model.interval(each), axis=0).min() for each in (rows, far))
    assert guessed == pytest.approx(real)


def test_test_rows_drawn_at_random_have_no_say_in_it():
    columns = noisy(300, 0)
    first = lmbp.train(columns)
    columns["y"][first.setup.division["test"]] += 1
    np.testing.assert_array_equal(
        lmbp.train(columns).model.interval(columns), first.model.interval(columns)
    )


def ring(count, seed):
    random = np.random.default_rng(seed)
    angle, radius = random.uniform(0, 2 * np.pi, count), random.normal(1, 0.05, count)
    return {"a": radius * np.cos(angle), "b": radius * np.sin(angle), "y": np.sin(2 * angle)}


def test_a_row_within_every_range_can_be_unfamiliar(tmp_path):
    rows = ring(600, 0)
    lmbp.train(rows, epochs=5, out=tmp_path / "m.lmbp")
    model = lmbp.load(tmp_path / "m.lmbp")
    doubts = model.doubts([[0, 0], [0.95, 0.95], [0, 1]])
    assert doubts.rows.tolist() == [True, True, False] and not doubts.outside.any()
    assert model.doubts(ring(2000, 1)).unfamiliar.any(axis=1).mean() < 0.05
    nearest = np.abs(model.familiarity.centres[:, None] - model.encode(rows)).max(axis=2).min()
    assert nearest > 1e-4
    (curve,) = lmbp.response_curves(model, [0], around=[1, 0])
    assert curve.familiar[[2, 20, -3]].tolist() == [True, False, True]


def test_the_means_of_a_real_design_are_unfamiliar(shared):
    table = lmbp.read_table(shared / "data/tables/ENB2012_data.xlsx")
    model = lmbp.train(table, epochs=3).model
    assert model.doubts([variable.typical for variable in model.encoding.inputs]).rows.all()
    assert model.doubts(table).unfamiliar.any(axis=1).mean() < 0.05
