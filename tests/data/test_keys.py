import numpy as np
import pandas as pd
import pytest

import lmbp_gui as lmbp

RANDOM = np.random.default_rng(0)
X, Y = RANDOM.normal(size=(2, 120))
BATCHES = {"batch": RANDOM.integers(1, 9, 120), "x": X, "y": Y}


@pytest.fixture(params=["dict", "frame", "file"])
def given(request, tmp_path):
    def form(columns):
        if request.param == "file":
            pd.DataFrame(columns).to_csv(tmp_path / "rows.csv", index=False)
            return tmp_path / "rows.csv"
        return pd.DataFrame(columns) if request.param == "frame" else columns

    return form


@pytest.mark.parametrize("kind", ["category", "number"])
def test_a_column_of_a_declared_kind_is_an_input_and_no_subject(given, kind, tmp_path):
    plain = lmbp.train(given(BATCHES), epochs=1)
    assert (plain.model.input_names, plain.setup.usable.by) == (("x",), "group")
    run = lmbp.train(given(BATCHES), kind={"Batch": kind}, epochs=1, project=tmp_path / "p.lmbp")
    assert (run.model.input_names, run.setup.usable.by) == (("batch", "x"), "random")
    reopened = lmbp.open_project(tmp_path / "p.lmbp").table
    assert lmbp.build_experiment(reopened).roles.inputs == ("batch", "x")


def test_a_declared_column_that_is_ignored_still_divides_the_rows(given):
    run = lmbp.train(given(BATCHES), kind={"batch": "category"}, ignore="batch", epochs=1)
    assert run.setup.usable.by == "group"


@pytest.mark.parametrize(
    ("form", "a_year"), [("{}-W{:02}", 52), ("{}Q{}", 4), ("Q{1} {0}", 4), ("{}M{:02}", 12)]
)
def test_weeks_and_quarters_are_dates_and_the_latest_are_the_test(given, form, a_year):
    labels = np.array([form.format(1980 + at // a_year, at % a_year + 1) for at in range(120)])
    setup = lmbp.train(given({"when": labels[::-1], "x": X, "y": Y}), epochs=1).setup
    assert setup.table.column("when").kind == "date"
    assert setup.division["test"].tolist() == list(range(18))
