"""Each table hides one linear plant, so a row that is put in the wrong place shows as an error."""

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.data.dynamics.delays import delays_text, parsed_delays
from tests.series import plant, stacked, taken, written

DAYS = np.datetime64("2021-01-01") + np.arange(200)
DATED = {"date": DAYS.astype(str), **plant(200)}


def exact(rows, **options):
    run = lmbp.train(rows, target="y", delays=1, input_delays=1, hidden=0, epochs=5, **options)
    assert max(part["rmse"] for part in run.metrics.values()) < 1e-4
    return run


def notes(run):
    return " ".join(run.setup.delayed.notes)


def scored_rows(run):
    return sorted(run.setup.all_rows["train"].tolist())


def test_delays_are_read_as_typed():
    assert parsed_delays("12, 1 : 3") == parsed_delays([3, 1, 2, 12]) == (1, 2, 3, 12)
    assert delays_text((1, 2, 3, 12)) == "1:3, 12" and parsed_delays("none") == ()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"delays": "0:2"}, "start at 1"),
        ({"delays": "4:1"}, "Delays rise"),
        ({"delays": "1:99999"}, "go up to"),
        ({"delays": -1}, "Write delays"),
        ({"delays": 1.5}, "Write delays"),
        ({"delays": "1:250"}, "shorter delays"),
        ({"delays": 1, "input_delays": "none"}, "at least one delay"),
        ({"delays": 1, "split_by": "random"}, "at random"),
        ({"delays": 1, "trend": True}, "a time for each row"),
        ({"delays": 1, "aids": ["jitter"]}, "without delays"),
        ({"delays": 1, "time": "y"}, "target"),
        ({"delays": 1, "horizon": 200}, "at most 198 steps"),
        ({"delays": 1, "scale": False, "correct": "5:y=11"}, "must be scaled"),
        ({"time": "u"}, "with delays"),
    ],
)
def test_mistakes(options, cause):
    with pytest.raises(lmbp.UserError, match=cause):
        lmbp.train(plant(200), target="y", **options)


def test_the_last_rows_are_the_test_and_the_date_is_no_input():
    run = exact(DATED)
    train, validation, test = run.setup.division.values()
    assert max(train.max(), validation.max()) < test.min()
    assert (run.model.input_names, notes(run)) == (("u",), "")


@pytest.mark.parametrize(
    ("order", "said"),
    [(np.arange(200)[::-1], "newest"), (np.random.default_rng(0).permutation(200), "sorted")],
)
@pytest.mark.parametrize("time", [DATED["date"], 0.1 * np.arange(200)], ids=["dates", "numbers"])
def test_rows_out_of_order_are_put_in_order_and_answered_in_their_own(order, said, time):
    rows = taken({"time": time, **plant(200)}, order)
    run = exact(rows)
    assert said in notes(run) and order[run.setup.division["test"]].min() > 160
    np.testing.assert_allclose(run.model.simulate(rows)[order > 0, 0], rows["y"][order > 0], 1e-6)


@pytest.mark.parametrize("form", ["%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d %b %Y", "%Y/%m/%d"])
def test_dates_in_other_forms(form):
    rows = DATED | {"date": [day.strftime(form) for day in DAYS.tolist()]}
    run = exact(rows)
    assert notes(run) == ""
    # The first days of January alone could be the first days of months.
    assert run.model.forecast(taken(rows, slice(6)), 1)["date"].tolist() == ["2021-01-07"]


def test_no_delay_reaches_across_a_break():
    rows = stacked(taken(DATED, slice(90)), taken(DATED, slice(120, None)))
    run = exact(rows)
    assert "break" in notes(run) and scored_rows(run) == [*range(1, 90), *range(91, 170)]


def test_a_missing_step_is_run_through_with_the_input_held():
    rows = {"date": DATED["date"], "u": DATED["u"][::2].repeat(2), "y": np.full(200, 5.0)}
    for t in range(1, 200):
        rows["y"][t] = 0.8 * rows["y"][t - 1] + 0.5 * rows["u"][t - 1] + 1
    model, fewer = exact(rows).model, taken(rows, np.delete(np.arange(200), [51, 99]))
    made = model.simulation(fewer, 1)
    assert "missing" in made.notes[0]
    np.testing.assert_allclose(made.values[1:, 0], fewer["y"][1:], 1e-6)


def test_uneven_steps_are_named():
    time = np.random.default_rng(0).uniform(0.3, 1.7, 200).cumsum()
    assert "uneven" in notes(exact({"time": time, **plant(200)}))


@pytest.mark.parametrize("days", [DAYS[:100].repeat(2), np.insert(DAYS[:-1], 50, DAYS[50])])
def test_times_that_repeat_are_named(days):
    assert "each row counts as one step" in notes(exact(DATED | {"date": days.astype(str)}))


def records(count=5, rows=60, **keys):
    return stacked(*({"run": [f"r{at}"] * rows, **keys, **plant(rows, at)} for at in range(count)))


@pytest.mark.parametrize("keys", [{}, {"time": np.arange(60.0)}])
def test_records_are_found_and_each_starts_afresh(keys):
    run = exact(records(**keys))
    assert run.setup.experiment.dynamics.group == "run"
    assert scored_rows(run) == [row for row in range(300) if row % 60]


def test_whole_records_can_be_the_test():
    division = exact(records(8), split_by="group=run").setup.division
    runs = [set(rows // 60) for rows in division.values()]
    assert sum(map(len, runs)) == len(set.union(*runs)) == 8


@pytest.mark.parametrize("by_date", [False, True])
def test_a_panel_is_tested_on_the_same_last_dates(by_date):
    rows = records(date=DATED["date"][:60])
    rows = taken(rows, np.argsort(rows["date"], kind="stable") if by_date else slice(None))
    run = exact(rows)
    train, _, test = (rows["date"][part] for part in run.setup.division.values())
    assert max(train) < min(test) and len(test) == 5 * len(set(test))
    ahead = run.model.forecast(rows, 1)
    assert ahead["run"].tolist() == [f"r{at}" for at in range(5)]
    assert set(ahead["date"]) == {"2021-03-02"}
    lasts = [plant(60, at) for at in range(5)]
    wanted = [0.8 * each["y"][-1] + 0.5 * each["u"][-1] + 1 for each in lasts]
    np.testing.assert_allclose(ahead["y"], wanted, 1e-6)


def test_a_second_file_or_a_column_of_labels_is_the_test(tmp_path):
    test = written(tmp_path / "test.csv", plant(50, 1))
    run = exact(written(tmp_path / "train.csv", plant(200)), test=test)
    assert run.metrics["test"]["rows"] == 49
    run = exact({"set": ["train"] * 150 + ["test"] * 50, **plant(200)})
    assert run.setup.division["test"].tolist() == [*range(150, 200)]


def test_a_target_that_is_measured_now_and_then_teaches_the_steps_between():
    whole = plant(1500)
    sparse = whole | {"y": np.where(np.arange(1500) % 5, np.nan, whole["y"])}
    run = lmbp.train(sparse, target="y", delays=1, input_delays=1, hidden=0, epochs=60)
    assert np.abs(run.model.simulate(sparse)[30:, 0] - whole["y"][30:]).max() < 0.01
    assert run.metrics["test"]["rmse"] < 0.02


def test_a_date_and_a_time_in_two_columns(shared):
    path = next((shared / "data").rglob("AirQualityUCI.csv"))
    table = lmbp.read_table(path)
    ignore = [name for name in table.names if name not in ("Date", "Time", "T")]
    run = lmbp.train(table, target="T", ignore=ignore, delays="1,24", horizon=6, hidden=0, epochs=3)
    assert run.setup.experiment.dynamics.time == ("Date", "Time")
    assert run.model.timing.season == 24
    times = run.model.forecast(table, 2)["Date"].tolist()
    assert times == ["2005-04-04 15:00:00", "2005-04-04 16:00:00"]
