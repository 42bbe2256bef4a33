from datetime import datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lmbp_gui as lmbp
from lmbp_gui.data.reading.frames import frame_table
from lmbp_gui.data.splits import Split
from lmbp_gui.data.usable import UsableRows

RANDOM = np.random.default_rng(0)
ROWS = 200
A, B, Y = RANDOM.normal(size=(3, ROWS))
WALKS = dict(zip("abcy", RANDOM.normal(size=(4, ROWS)).cumsum(axis=1), strict=True))
LATEST = list(range(170, ROWS))


def setup_of(columns, **options):
    table = frame_table(columns, lmbp.ReadOptions())
    return lmbp.Setup.of(table, lmbp.build_experiment(table, **options))


def stamps(form, hours=24):
    moments = (datetime(2021, 11, 3) + timedelta(hours=hours * at) for at in range(ROWS))
    return np.array([moment.strftime(form) for moment in moments])


def parts_of(setup, values):
    """How many parts each value is found in."""
    each = [np.unique(values[rows]) for rows in setup.division.values()]
    return np.unique(np.concatenate(each), return_counts=True)[1]


@pytest.mark.parametrize(
    "when",
    [
        *map(stamps, ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d %b %Y", "%b %d, %Y"]),
        stamps("%Y年%m月%d日"),
        stamps("%m/%d/%Y %I:%M %p", hours=1),
        stamps("%Y-%m-%dT%H:%M:%SZ", hours=0.01),
        stamps("%H:%M:%S", hours=0.3),
        stamps("%Y%m%d").astype(int),
    ],
    ids=lambda when: str(when[0]),
)
def test_dated_rows_are_tested_on_the_latest_in_either_order(when):
    columns = {"date": when, "a": A, "b": B, "y": Y}
    assert setup_of(columns).division["test"].tolist() == LATEST
    backwards = setup_of({name: cells[::-1] for name, cells in columns.items()})
    assert (backwards.usable.by, backwards.division["test"].tolist()) == ("time", list(range(30)))


def test_shuffled_dates_are_put_in_order_where_the_rows_drift():
    order = RANDOM.permutation(ROWS)
    columns = {name: cells[order] for name, cells in ({"day": stamps("%d/%m/%Y")} | WALKS).items()}
    assert sorted(order[setup_of(columns).division["test"]]) == LATEST


@pytest.mark.parametrize("more", [{}, {"Time (s)": np.arange(ROWS) / 2}])
def test_undated_rows_that_drift_are_tested_on_the_last(more):
    assert setup_of(more | WALKS).division["test"].tolist() == LATEST


def test_validation_rows_lie_in_scattered_blocks():
    rows = setup_of(WALKS).division["validation"]
    assert len(rows) == 30 and np.count_nonzero(np.diff(rows) > 1) == 2
    assert rows.min() < 57 and 113 < rows.max() < 169


def sorted_tables():
    levels = np.linspace(0, 1, 14)
    slow, fast = (mesh.ravel() for mesh in np.meshgrid(levels, levels, indexing="ij"))
    x, jitter = np.sort(A), RANDOM.normal(0, 0.003, (2, len(slow)))
    yield {"x": x, "square": x * x, "wave": np.sin(x), "y": np.cos(x)}
    yield {"a": x + B / 5, "b": x - Y / 5, "y": x}
    yield {"time": np.arange(ROWS), "y": np.exp(-np.arange(ROWS) / 50) + A / 50}
    yield {"time": x, "b": B, "y": x + B}
    yield {"T": np.arange(ROWS) + 300, "b": B, "y": Y}
    yield {"slow": slow, "fast": fast, "y": np.sin(3 * slow) + fast}
    yield {"slow": slow + jitter[0], "fast": fast + jitter[1], "y": np.sin(3 * slow) + fast}


@pytest.mark.parametrize("columns", list(sorted_tables()), ids=" ".join)
def test_a_sorted_table_or_a_grid_keeps_its_random_split(columns):
    assert setup_of(columns).usable.by == "random"


def test_equal_inputs_stay_in_one_part_and_in_one_fold():
    which = RANDOM.integers(50, size=ROWS)
    setup = setup_of({"a": A[which], "b": B[which], "y": Y})
    assert parts_of(setup, which).max() == 1
    folds = setup.experiment.split.folds(setup.usable, 5)
    assert sum(len(np.unique(which[fold])) for fold in folds) == len(np.unique(which))
    assert parts_of(setup_of({"a": A[which], "y": Y}, split_by="random"), which).max() > 1


def test_a_few_settings_are_all_trained_on():
    setup = setup_of({"dose": np.arange(ROWS) % 5 * 2.5, "y": Y})
    assert parts_of(setup, np.arange(ROWS) % 5).min() > 1 and "5 settings" in setup.usable.reason


@pytest.mark.parametrize(
    "name", ["subject_id", "Patient", "batch", "Lot No.", "specimenID", "批次"]
)
@pytest.mark.parametrize("words", [False, True])
def test_an_id_keeps_its_rows_together_and_is_no_input(name, words):
    who = RANDOM.integers(16, size=ROWS)
    setup = setup_of({name: [f"S{at}" for at in who] if words else who, "a": A, "b": B, "y": Y})
    assert (setup.usable.by, setup.experiment.roles.inputs) == ("group", ("a", "b"))
    assert parts_of(setup, who).max() == 1


@pytest.mark.parametrize("name", ["batch_size", "lot area", "sample mass", "subjects"])
def test_a_quantity_with_such_a_name_is_an_input(name):
    setup = setup_of({name: RANDOM.integers(16, size=ROWS), "a": A, "y": Y})
    assert setup.usable.by == "random" and name in setup.experiment.roles.inputs


def test_batches_in_time_order_are_tested_on_the_latest_whole_ones():
    batch = np.arange(ROWS) // 13
    setup = setup_of({"date": stamps("%Y-%m-%d"), "batch": batch, "a": A, "y": Y})
    assert parts_of(setup, batch).max() == 1 and setup.division["test"][-1] == ROWS - 1


@pytest.mark.parametrize("labels", [("train", "test"), ("Training", "Val", "TEST")])
def test_a_column_of_labels_gives_the_split(labels):
    part = RANDOM.integers(len(labels), size=ROWS)
    setup = setup_of({"a": A, "b": B, "y": Y, "set": np.array(labels)[part]})
    assert setup.experiment.roles.targets == ("y",) and setup.usable.by == "column"
    wanted = [np.flatnonzero(part == at).tolist() for at in range(len(labels))]
    assert [rows.tolist() for rows in setup.division.values()] == wanted


def test_the_choice_can_be_overruled_and_its_seed_is_its_own():
    def test_rows(**options):
        return setup_of(WALKS, **options).division["test"].tolist()

    drawn = test_rows(split_by="random")
    assert LATEST != drawn == test_rows(split_by="random", seed=7)
    assert drawn != test_rows(split_by="random", split_seed=7)
    site = RANDOM.integers(7, size=ROWS)
    setup = setup_of({"Site": site} | WALKS, split_by="group=site")
    assert parts_of(setup, site).max() == 1 and "Site" not in setup.experiment.roles.inputs


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("sideways", "split_by"),
        ("group", "group=COLUMN"),
        ("group=z", "no column"),
        ("column=a", "labels"),
    ],
)
def test_a_bad_choice_is_refused(how, cause):
    with pytest.raises(lmbp.UserError, match=cause):
        setup_of(WALKS, split_by=how)


def test_rows_with_no_input_or_no_weight_are_in_no_part():
    blank, weight = np.arange(ROWS) < 9, np.arange(ROWS) < 190
    columns = {"a": np.where(blank, np.nan, A), "b": np.where(blank, np.nan, B), "w": weight * 1.0}
    setup = setup_of(columns | {"y": Y}, set={"row-weights.column": "w"})
    assert setup.all_rows["train"].tolist() == list(range(9, 190))


@given(st.lists(st.integers(1, 30), min_size=3, max_size=40), st.booleans(), st.integers(0, 9))
def test_every_row_gets_one_part_and_no_group_is_cut(sizes, in_time, seed):
    groups = np.repeat(np.arange(len(sizes)), sizes)
    usable, split = UsableRows(np.arange(len(groups)), None, groups, in_time), Split(seed=seed)
    for pieces in (list(split.divide(usable).values()), split.folds(usable, 3)):
        assert sorted(np.concatenate(pieces)) == list(range(len(groups)))
        assert sum(len(np.unique(groups[rows])) for rows in pieces) == len(sizes)
    assert "train" in split.divide(usable)


@pytest.mark.parametrize(
    ("name", "target", "by"),
    [
        ("AirQualityUCI.csv", "NO2(GT)", "time"),
        ("SeoulBikeData.csv", 2, "time"),
        ("concrete.csv", 9, "random"),
        ("ENB2012_data.xlsx", 9, "random"),
        ("airfoil_self_noise.dat", 6, "random"),
        ("yacht_hydrodynamics.data", 7, "random"),
        ("auto-mpg.data", 1, "random"),
        ("penguins.csv", "body_mass_g", "random"),
        ("water_quality_gbk.csv", 1, "random"),
    ],
)
def test_real_tables(shared, name, target, by):
    table = lmbp.read_table(shared / "data/tables" / name)
    assert lmbp.Setup.of(table, lmbp.build_experiment(table, target=target)).usable.by == by


def trials(count=40, repeats=6, noise=0.0):
    """Each setting comes back once a round. Its target is noise."""
    random, which = np.random.default_rng(2), np.tile(np.arange(count), repeats)
    values = random.normal(size=(5, count))[:, which] + random.normal(0, noise, (5, len(which)))
    return which, dict(zip("abcdy", values, strict=True))


def test_a_date_in_several_columns_is_one_date():
    days = [day.item() for day in np.datetime64("2023-10-01") + np.arange(ROWS, dtype="m8[D]")]
    parts = {key: [getattr(day, key) for day in days] for key in ("day", "month", "year")}
    for columns in (parts, {"day": parts["day"]}):
        assert setup_of(columns | WALKS).division["test"].tolist() == LATEST


@pytest.mark.parametrize(
    ("noise", "more"),
    [
        (0.03, lambda which: {}),
        (0.03, lambda which: {"Versuch": which + 500}),
        (
            0.0,
            lambda which: {
                "date": (np.datetime64("2024-01-01") + np.arange(240, dtype="m8[D]")).astype(str)
            },
        ),
        (1.0, lambda which: {"batch": np.arange(240) // 40, "subject": which}),
        (
            1.0,
            lambda which: {
                "lot": [("B-{:02}", "b{}", "B {}")[at % 3].format(w) for at, w in enumerate(which)]
            },
        ),
    ],
)
def test_repeats_of_one_thing_stay_in_one_part_however_they_are_marked(noise, more):
    which, columns = trials(noise=noise)
    assert parts_of(setup_of(more(which) | columns), which).max() == 1


def test_rows_that_are_merely_dense_are_no_clumps():
    for seed in range(30):
        x = np.random.default_rng(seed).random((2, 40 + 10 * seed))
        for b in (x[1], x[0] ** 2):
            assert setup_of({"a": x[0], "b": b, "y": np.sin(9 * x[1])}).usable.groups is None


def test_an_own_split_that_repeats_training_rows_is_no_check():
    which, columns = trials()
    columns["y"] = np.sin(2 * columns["a"])
    labels = np.where(np.arange(len(which)) < 200, "train", "test")
    for run in (lmbp.train(columns, test=columns), lmbp.train({"set": labels} | columns)):
        assert lmbp.judge(run.trained).verdict.code == "unchecked"


def test_a_test_file_changes_nothing_else_about_the_first_table():
    dates = (np.datetime64("2024-01-01") + np.arange(ROWS, dtype="m8[D]")).astype(str)
    columns = {"date": dates, "w": np.abs(B), "a": A, "y": Y}
    test = {"a": B[:50], "y": Y[:50]}
    run = lmbp.train(columns, test=test, set={"row-weights.column": "w"}, epochs=1)
    assert run.setup.usable.in_time and run.metrics["test"]["rows"] == 50
