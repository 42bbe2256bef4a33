import csv
import io
import tracemalloc
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lmbp_gui as lmbp
from lmbp_gui import Table, UserError
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.model.interval import Interval
from lmbp_gui.model.model import Model

ROWS = [[1.0, "red", 20.0], [2.5, "blue", 30.0], [None, None, 25.0]]
NAMES = ["size", "paint", "Heat"]
RECORDS = [dict(zip(NAMES, row, strict=True)) for row in ROWS]
CSV = "note,HEAT,paint,size\na,20,red,1\nb,30,Blue,2.5\nc,25,NA,NA\n"


@pytest.fixture(scope="module")
def table():
    random = np.random.default_rng(0)
    size, heat = random.uniform(0, 4, 80), random.uniform(10, 40, 80)
    paint = random.choice(["blue", "red"], 80)
    return Table.of(
        {"size": size, "paint": paint, "Heat": heat, "y": size * heat + (paint == "red")}
    )


@pytest.fixture(scope="module")
def model(table):
    return lmbp.train(table, hidden=3, epochs=5).model


@pytest.fixture(scope="module")
def plain(table):
    return lmbp.train(table, ignore="paint", hidden=(3, 2), epochs=5).model


def by_hand(model, row):
    size, paint, heat = model.encoding.inputs
    signals = []
    for variable, value in ((size, row[0]), (paint, row[1]), (heat, row[2])):
        if variable.categories:
            flags = [value == c for c in variable.categories] if value else variable.shares
            signals += [2 * flag - 1 for flag in flags]
        else:
            value = variable.typical if value is None else value
            signals.append(2 * (value - variable.low) / (variable.high - variable.low) - 1)
    (w1, b1), (w2, b2) = model.members[0].network.layers(model.members[0].weights)
    target = model.encoding.targets[0]
    return target.low + (w2 @ np.tanh(w1 @ signals + b1) + b2 + 1) / 2 * (target.high - target.low)


FORMS = {
    "lists": lambda: ROWS,
    "tuples from a generator": lambda: (tuple(row) for row in ROWS),
    "object array": lambda: np.array(ROWS, dtype=object),
    "dicts": lambda: [dict(reversed(record.items())) | {"more": 1} for record in RECORDS],
    "dicts of text": lambda: csv.DictReader(io.StringIO(CSV)),
    "dict of columns": lambda: {name: [r[name] for r in RECORDS] for name in reversed(NAMES)},
    "frame": lambda: pd.read_csv(io.StringIO(CSV)),
    "frame with NA": lambda: pd.read_csv(io.StringIO(CSV)).convert_dtypes(),
    "frame of categoricals": lambda: pd.DataFrame(RECORDS).astype("category"),
    "frame without names": lambda: pd.DataFrame(ROWS),
    "frame with an index": lambda: pd.DataFrame(RECORDS, index=[9, 3, 5]),
    "structured array": lambda: pd.DataFrame(RECORDS).to_records(),
    "rows of a frame": lambda: [row for _, row in pd.read_csv(io.StringIO(CSV)).iterrows()],
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_rows_gives_the_same_predictions(model, form):
    expected = [by_hand(model, row) for row in ROWS]
    np.testing.assert_allclose(model.predict(FORMS[form]()), expected, rtol=1e-12)


def test_a_file_and_single_rows(model, tmp_path):
    (path := tmp_path / "rows.csv").write_text(CSV)
    expected = [by_hand(model, row) for row in ROWS]
    for rows in (path, str(path)):
        np.testing.assert_allclose(model.predict(rows), expected, rtol=1e-12)
    for row in (ROWS[0], RECORDS[0], pd.read_csv(path).iloc[0]):
        np.testing.assert_allclose(model.predict(row), expected[:1], rtol=1e-12)
    assert model.predict([]).shape == (0, 1)


def test_one_value_beside_lists_holds_for_every_row(model):
    swept = model.predict({"size": [1, 2], "paint": "red", "Heat": 20})
    np.testing.assert_array_equal(swept, model.predict([[1, "red", 20], [2, "red", 20]]))


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([1.0, "red"], "needs 3 values"),
        ([[1, "red", 2], [1, "red"]], "needs 3 values"),
        (np.zeros((2, 4)), "needs 3 values"),
        (None, "needs 3 values"),
        ({"size": 1, "paint": "red"}, "absent: Heat"),
        ([RECORDS[0], {"size": 1}], "Row 2: The model needs"),
        ({"size": [1, 2], "paint": ["red"] * 3, "Heat": 1}, "as long as the others"),
        ([ROWS[0], ["big", "red", 2]], "Row 2, column “size”: “big”"),
        (["1,234", "red", 2], "“1,234” is not"),
        ([np.inf, "red", 2], "“inf” is not"),
        ([1j, "red", 2], "is not a plain"),
        (pd.DataFrame(RECORDS).assign(size=pd.Timestamp(2020, 1, 1)), "column “size”"),
        (pd.DataFrame([[1, 1, "red", 2]], columns=["size", *NAMES]), "More than one column"),
        ("absent.csv", "no file"),
    ],
)
def test_bad_rows_are_refused_with_the_cause(model, rows, words):
    with pytest.raises(UserError, match=words):
        model.predict(rows)


@given(
    st.lists(st.floats(-100, 100) | st.integers(-9, 9) | st.just(np.nan), min_size=2, max_size=2)
)
def test_one_row_gives_what_it_gives_among_others(plain, row):
    expected = plain.predict([row, row])[:1]
    named = dict(zip(plain.input_names, row, strict=True))
    for form in (row, tuple(row), [row], np.array(row), np.array([row]), named, [named]):
        np.testing.assert_allclose(plain.predict(form), expected, rtol=1e-12, atol=1e-12)


def test_masked_cells_and_declared_marks_are_gaps(plain):
    gap = plain.predict([None, 20])
    masked = np.ma.array([[3.0, 20.0]], mask=[[True, False]])
    np.testing.assert_array_equal(plain.predict(masked), gap)
    size, heat = plain.encoding.inputs
    encoding = Encoding(
        inputs=(size.changed(missing_marks=("-200",)), heat), targets=plain.encoding.targets
    )
    np.testing.assert_array_equal(replace(plain, encoding=encoding).predict([-200.0, 20.0]), gap)


def test_doubts_name_each_cell(model):
    size = model.encoding.inputs[0]
    doubts = model.doubts([[size.high, "RED", 20], [99, "green", 20], [None, "", -5]])
    assert np.argwhere(doubts.outside).tolist() == [[1, 0], [2, 2]]
    assert np.argwhere(doubts.unseen).tolist() == [[1, 1]]
    assert np.argwhere(doubts.filled).tolist() == [[2, 0], [2, 1]]
    assert doubts.rows.tolist() == [False, True, True]


def test_an_ensemble_averages_members_of_different_shapes(table, model):
    other = lmbp.train(table, hidden=(4, 2), transfer="logistic", epochs=3).model
    noise = np.array([3.0 * model.encoding.targets[0].gain])
    both = Model(
        model.encoding, model.members + other.members, Interval.constant(noise, np.array([2.0]))
    )
    first, second = model.predict(ROWS), other.predict(ROWS)
    middle, half = (first + second) / 2, np.hypot(3.0, np.abs(first - second))
    np.testing.assert_allclose(both.predict(ROWS), middle)
    np.testing.assert_allclose(both.interval(ROWS), [middle - half, middle + half])
    np.testing.assert_allclose(next(both.predictions(ROWS)).interval, both.interval(ROWS))


def test_memory_does_not_grow_with_rows_times_categories():
    labels = np.array([f"c{at}" for at in range(150)])
    small = Table.of({"c": np.tile(labels, 2), "y": np.arange(300.0)})
    model = lmbp.train(small, hidden=2, epochs=0, split=(100, 0, 0)).model
    many = small.take(np.arange(200_000) % 300)
    tracemalloc.start()
    predicted = model.predict(many)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200_000 * 150 * 8 / 3
    np.testing.assert_allclose(predicted[-300:], model.predict(many.take(np.arange(-300, 0))))
