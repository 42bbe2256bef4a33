from dataclasses import replace

import numpy as np
import pytest

import lmbp_gui as lmbp
from tests.series import plant, taken

ROWS = {"time": 0.5 * np.arange(300), **plant(300, dead=3)}
PAST, COMING = taken(ROWS, slice(280)), taken(ROWS, slice(280, None))


@pytest.fixture(scope="module")
def model():
    return lmbp.train(PAST, target="y", delays=1, input_delays=3, hidden=0, epochs=5).model


def test_a_simulation_reads_only_the_targets_of_the_warm_up(model):
    spoilt = ROWS | {"y": np.where(np.arange(300) < 10, ROWS["y"], 99.0)}
    np.testing.assert_allclose(model.simulate(spoilt, 10)[3:, 0], ROWS["y"][3:], 1e-6)
    np.testing.assert_array_equal(model.simulate(spoilt), model.simulate(ROWS))
    assert model.simulate(spoilt, 11)[11] > 50
    np.testing.assert_array_equal(model.simulate(spoilt, 0), model.simulate({"u": ROWS["u"]}))


def test_a_prediction_is_one_step_ahead_of_what_was_measured(model):
    y = np.random.default_rng(0).uniform(4, 6, 300)
    wanted = 0.8 * y[2:-1] + 0.5 * ROWS["u"][:-3] + 1
    np.testing.assert_allclose(model.predict(ROWS | {"y": y})[3:, 0], wanted, 1e-6)


def test_a_forecast_needs_no_inputs_within_the_dead_time(model):
    ahead = model.forecast(PAST, 3)
    assert list(ahead) == ["time", "y", "y_low", "y_high"]
    np.testing.assert_allclose(ahead["y"], COMING["y"][:3], 1e-6)
    with pytest.raises(lmbp.UserError, match="values to come of"):
        model.forecast(PAST, 4)


@pytest.mark.parametrize(
    "future",
    [COMING, ROWS, taken(COMING, slice(None, None, -1)), {"u": COMING["u"][:17]}, COMING["u"]],
    ids=["with times", "with the past", "newest first", "just enough", "an array"],
)
def test_a_forecast_follows_the_inputs_to_come(model, future):
    ahead = model.forecast(PAST, 20, future)
    np.testing.assert_allclose(ahead["y"], COMING["y"], 1e-6)
    np.testing.assert_allclose(ahead["time"], COMING["time"])


def test_a_held_input_leads_to_its_steady_state(model):
    steady = (0.5 * PAST["u"][-1] + 1) / 0.2
    assert model.forecast(PAST, 200, "hold")["y"][-1] == pytest.approx(steady)


@pytest.mark.parametrize(
    ("rows", "steps", "future", "cause"),
    [
        (PAST, 0, None, "whole number"),
        (PAST, 2.5, None, "whole number"),
        (PAST, 10**9, None, "whole number"),
        (PAST, 30, COMING, "27 steps, but 20"),
        (PAST, 9, taken(COMING, slice(2, None)), "one step after"),
        (PAST, 9, PAST, "but 0"),
        (PAST, 9, {"v": [1.0] * 9}, "absent: u"),
        ({"u": PAST["u"]}, 2, None, "earlier values of “y”"),
        (taken(PAST, slice(2)), 2, None, "last 3"),
    ],
)
def test_mistakes(model, rows, steps, future, cause):
    with pytest.raises(lmbp.UserError, match=cause):
        model.forecast(rows, steps, future)


def test_rows_without_the_target_cannot_be_scored(model):
    with pytest.raises(lmbp.UserError, match="no “y” to score on"):
        model.score({"u": ROWS["u"]})


def from_2020(unit, step=1):
    return (np.datetime64("2020-01-01", unit) + step * np.arange(60)).astype(str)


@pytest.mark.parametrize(
    ("times", "wanted"),
    [
        (from_2020("M"), ["2025-01", "2025-02"]),
        (from_2020("M", 3).astype("M8[D]").astype(str), ["2035-01", "2035-04"]),
        ((from_2020("M").astype("M8[D]") - 1).astype(str), ["2024-12", "2025-01"]),
        (from_2020("D", 7), ["2021-02-24", "2021-03-03"]),
        (np.busday_offset("2020-01-06", np.arange(60)).astype(str), ["2020-03-30", "2020-03-31"]),
        (from_2020("m", 60), ["2020-01-03 12:00:00", "2020-01-03 13:00:00"]),
        ([each[11:] for each in from_2020("m", 30)], ["06:00:00", "06:30:00"]),
        ([f"{2000 + at // 4} Q{at % 4 + 1}" for at in range(60)], ["2015-01", "2015-04"]),
        (np.arange(1961, 2021), [2021, 2022]),
    ],
)
def test_a_lone_series_gets_delays_and_its_times_go_on(times, wanted):
    name = "date" if isinstance(times[0], str) else "year"
    rows = {name: times, "y": np.sin(0.7 * np.arange(60))}
    ahead = lmbp.train(
        rows, hidden=0, epochs=5, delays="1:2" if name == "year" else None
    ).model.forecast(rows, 2)
    assert ahead[name].tolist() == wanted
    np.testing.assert_allclose(ahead["y"], np.sin(0.7 * np.arange(60, 62)), atol=1e-5)


MONTHS = np.arange(60)
NAMES = "January Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ({"year": 2000 + MONTHS // 12, "month": MONTHS % 12 + 1}, [2005, 1]),
        ({"Year": 2000 + MONTHS // 12, "Month": NAMES.split() * 5}, [2005, 1]),
        ({"year": 2000 + MONTHS // 4, "quarter": MONTHS % 4 + 1}, [2015, 1]),
        ({"month": 200001 + MONTHS // 12 * 100 + MONTHS % 12}, [200501]),
        ({"date": [int(day.replace("-", "")) for day in from_2020("D")]}, [20200301]),
        (
            {"year": [2020] * 60, "month": [3] * 60, "day": 1 + MONTHS // 24, "hour": MONTHS % 24},
            [2020, 3, 3, 12],
        ),
        ({"month": [f"{NAMES.split()[at % 12]}-{66 + at // 12}" for at in MONTHS]}, ["1971-01"]),
    ],
)
def test_a_date_in_parts_is_one_unbroken_time(keys, wanted):
    rows = keys | {"y": np.sin(0.7 * MONTHS)}
    run = lmbp.train(rows, target="y", delays="1:2", hidden=0, epochs=5)
    ahead = run.model.forecast(rows, 1)
    assert [ahead[name][0] for name in keys] == wanted and run.setup.delayed.notes == ()
    assert ahead["y"][0] == pytest.approx(np.sin(0.7 * 60), abs=1e-5)


def test_a_trend_and_a_season_go_on():
    def truth(t):
        return 50 + 0.3 * t + np.array([3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8])[t % 12]

    rows = {"month": from_2020("M"), "y": truth(np.arange(60))}
    model = lmbp.train(rows, delays="none", trend=True, calendar=True, hidden=0, epochs=5).model
    np.testing.assert_allclose(model.forecast(rows, 24)["y"], truth(np.arange(60, 84)), 1e-5)


@pytest.mark.parametrize("pole", [0.0, 0.8, 1.0])
def test_the_band_holds_about_nine_in_ten_at_each_step(pole):
    """The truth is known: a Gaussian whose variance is the sum of the pole's even powers."""
    y = np.random.default_rng(1).normal(size=2000)
    for t in range(1, len(y)):
        y[t] += pole * y[t - 1]
    ahead = lmbp.train({"y": y}, delays=1, hidden=0, epochs=20).model.forecast({"y": y}, 12)
    spread = np.sqrt(np.cumsum(pole ** (2 * np.arange(12))))
    truths = y[-1] * pole ** np.arange(1, 13) + spread * np.random.default_rng(2).normal(
        size=(4000, 1)
    )
    held = ((ahead["y_low"] < truths) & (truths < ahead["y_high"])).mean(axis=0)
    assert held.min() > 0.84 and held.max() < 0.97


def test_a_blow_up_is_named(model):
    (member,) = model.members
    unstable = replace(model, members=(member._replace(weights=2 * member.weights),))
    assert "blows up at line" in unstable.simulation(ROWS, 3).notes[-1]
    assert "blows up" in unstable.forecast_of(PAST, 50, "hold").notes[-1]
    assert lmbp.judge(unstable, lmbp.Setup.to_score(unstable, ROWS)).verdict.code == "unstable"


def test_a_date_and_its_hour_are_one_time():
    days = (np.datetime64("2021-01-01") + np.arange(10)).astype(str).repeat(24)
    rows = {"date": days, "hour": np.arange(240) % 24, "y": 5 + np.sin(np.arange(240) / 3)}
    assert lmbp.train(rows, delays=1, epochs=1).setup.experiment.dynamics.calendar
    ahead = lmbp.train(rows, delays="1:2", hidden=0).model.forecast(rows, 2)
    assert list(ahead["date"]) == ["2021-01-11 00:00:00", "2021-01-11 01:00:00"]
    assert ahead["y"] == pytest.approx(5 + np.sin(np.array([240, 241]) / 3), abs=1e-3)


def test_an_output_at_its_bound_is_the_bound_exactly():
    u = np.random.default_rng(0).uniform(-1, 1, 300)
    model = lmbp.train({"u": u, "y": (3556.7 * u).clip(0)}, delays=1, epochs=5, hidden=0).model
    assert model.simulate({"u": [-9.0] * 4})[-1] == 0
