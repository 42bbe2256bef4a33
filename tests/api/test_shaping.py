"""A shaped table against one whose columns were worked out beforehand. The rows are generated."""

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.api.sources import open_source
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.checks import check_table
from lmbp_gui.data.table import Table
from lmbp_gui.studies.refit import refit
from lmbp_gui.training.judging.influence import importance, response_curves

A, B, C = np.random.default_rng(0).uniform(1, 3, (3, 120))
ROWS = {"a": A, "b": B, "c": C, "y": np.exp(2 * A / B) * C}
SHAPED = {"derive": "r=a/b", "ignore": ["a", "b"], "transform": {"y": "log", "c": "sqrt"}}
QUICK = {"hidden": 3, "epochs": 25, "split_by": "random", "wild_cells": "keep"}


@pytest.fixture(scope="module")
def run():
    return lmbp.train(ROWS, **SHAPED, **QUICK)


def test_it_is_the_model_of_the_worked_out_columns_in_raw_units(run, tmp_path):
    plain = {"c": np.sqrt(C), "r": A / B, "y": np.log(ROWS["y"])}
    other = lmbp.train(plain, **QUICK, bounded=False).model
    run.model.save(path := tmp_path / "m.lmbp")
    model = lmbp.load(path)
    assert model.input_names == ("a", "b", "c")
    np.testing.assert_allclose(model.predict(ROWS), np.exp(other.predict(plain)), 1e-7)
    np.testing.assert_allclose(model.interval(ROWS), np.exp(other.interval(plain)), 1e-4)
    np.testing.assert_allclose(model.predict([A[0], B[0], C[0]]), model.predict(ROWS)[:1])
    errors = model.predict(ROWS)[:, 0] - ROWS["y"]
    assert model.score(ROWS)["rmse"] == pytest.approx(np.mean(errors**2) ** 0.5)
    test = errors[run.setup.division["test"]]
    assert run.metrics["test"]["rmse"] == pytest.approx(np.mean(test**2) ** 0.5)


def test_curves_influence_the_optimiser_and_a_refit_move_raw_inputs(run):
    model = run.model
    (curve,) = response_curves(model, [1], around=[2, 2, 2])
    np.testing.assert_allclose(curve.mean, model.predict({"a": 2, "b": curve.x, "c": 2}))
    assert importance(model, run.setup.dataset).ranked()[-1][0] == "c"
    best = model.optimise(maximise="y").inputs
    assert np.exp(2 * best["a"] / best["b"]) * best["c"] > np.quantile(ROWS["y"], 0.95)
    assert refit(run).score(ROWS)["r2"] > 0.99


def test_slopes_follow_formulas_and_scales(run):
    points = np.array([[2.0, 1.5, 2.25]])
    (c_gain, r_gain), encoding = (v.gain for v in run.model.encoding.fed), run.model.encoding
    expected = [[r_gain / 1.5, -r_gain * 2 / 1.5**2, c_gain / 3]]
    np.testing.assert_allclose(encoding.slopes_by_signal(np.ones((1, 2)), points), expected, 1e-7)


def test_rows_without_a_value_are_left_out_of_training_and_flagged_in_predicting():
    rows = ROWS | {"b": np.r_[0, B[1:]], "c": np.r_[C[:-1], -1]}
    run = lmbp.train(rows, **SHAPED, **QUICK)
    assert set(range(120)) - set(run.setup.all_rows["train"]) == {0, 119}
    said = [f.text for f in check_table(run.setup.table, run.setup.experiment.roles)]
    assert any("“r” has no value on line 1" in text for text in said)
    assert any("“c” takes only numbers from 0. Left out: line 120" in text for text in said)
    model, low = run.model, run.model.encoding.inputs[2].low
    ratio = model.encoding.derived[0].typical
    got, like = model.predict([[2, 2, -1], [2, 0, 2]]), model.predict([[2, 2, low], [ratio, 1, 2]])
    np.testing.assert_allclose(got, like)
    doubts = model.doubts([[2, 2, -1], [2, 0, 2]])
    assert doubts.outside[0, 2] and doubts.unfamiliar[1, :2].all()


def test_leaving_rows_out_moves_no_other_row(run):
    fewer = lmbp.train(ROWS, **SHAPED, **QUICK, exclude=["12,40-45", "a > 2.9", 3])
    gone = [2, 11, *range(39, 45), *np.flatnonzero(A > 2.9)]
    for part, rows in run.setup.division.items():
        assert fewer.setup.division[part].tolist() == np.setdiff1d(rows, gone).tolist()


def test_a_formula_can_be_the_target_but_never_feeds_on_it():
    run = lmbp.train(ROWS, derive=["q=y/c", "leak=2*y"], target="q", **QUICK)
    assert run.model.input_names == ("a", "b", "c")
    errors = run.model.predict(ROWS)[:, 0] - ROWS["y"] / C
    assert run.model.score(ROWS)["mae"] == pytest.approx(np.abs(errors).mean())
    with pytest.raises(UserError, match="worked out from the target"):
        lmbp.train(ROWS, derive="leak=2*y", input="leak")


def test_a_skewed_column_is_offered_a_scale_that_loses_no_row():
    def offers(y):
        table, experiment, _ = open_source(ROWS | {"y": y}, {"wild_cells": "keep"})
        fixes = (fix for found in check_table(table, experiment.roles) for fix in found.fixes)
        return {scale for fix in fixes for scale in fix.scales.values()}

    assert "log" in offers(np.exp(3 * A))
    assert offers(np.r_[0, (A[1:] - 1) ** 4]) == {"sqrt"}
    assert offers(100 - np.exp(3 * A) / 100) == {"logit"}
    assert not offers(A + B)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"exclude": "500"}, "no row on line 500"),
        ({"exclude": "1-999999999999"}, "every row"),
        ({"exclude": "4--"}, "as in 12,40-45"),
        ({"exclude": "a"}, "compares two things"),
        ({"transform": "a=cube"}, "log, sqrt, logit or none"),
        ({"derive": "d=1-a", "transform": "d=log"}, "only numbers above 0"),
        ({"derive": "a=b*2"}, "already a column"),
        ({"derive": "d=sqrt(-a)"}, "no value in any row"),
        ({"derive": ["f0=a*a", *(f"f{n + 1}=f{n}*f{n}" for n in range(60))]}, "too long"),
        ({"rename": "a=b"}, "already a column"),
        ({"correct": "3:a=lots"}, "“lots” is not one"),
        ({"correct": "a=1"}, "LINE:COLUMN"),
    ],
)
def test_refusals(options, said):
    with pytest.raises(UserError, match=said):
        lmbp.train(ROWS, **options)


def write(path, rows):
    table = Table.of(rows)
    path.write_text("\n".join(map(",".join, table.text_rows())))
    return path


def test_a_project_keeps_its_shaping_through_a_reload_and_more_rows(tmp_path):
    file, project = write(tmp_path / "t.csv", ROWS), tmp_path / "p.lmbp"
    before = file.read_bytes()
    edits = {"rename": "a=speed (m/s)", "correct": "5:b=2.5", "exclude": ["7-8", "c > 2.9"]}
    more = {"a": [2.0], "b": [2.0], "c": [2.0]}
    options = {"derive": "r=speed (m/s) / b", "transform": "y=log", "add_rows": more}
    run = lmbp.train(file, **edits, **options, **QUICK, project=project)
    assert file.read_bytes() == before
    assert run.setup.table.column("r").values[3] == A[3] / 2.5
    np.testing.assert_array_equal(run.model.predict(file), run.model.predict(np.c_[A, B, C]))

    # A new first row moves every line down, and one of the rows that were left out has changed.
    newer = {name: np.r_[1.5, values] for name, values in ROWS.items()}
    newer["c"][7] = 1.0
    table, experiment, _ = open_source(project, {"reload": write(file, newer)})
    assert experiment.shaping.corrections == ((6, "b", "2.5"),)
    assert experiment.shaping.spans.tolist() == [[8, 8]]
    assert experiment.changed(shaping=run.setup.experiment.shaping) == run.setup.experiment
    assert table.rows == 122 and table.column("r").values[-1] == 1
    assert "have changed in the file: 1" in table.notes[-1]

    del newer["b"]
    table, experiment, _ = open_source(project, {"reload": write(file, newer)})
    assert experiment.roles.inputs == ("speed (m/s)", "c")
    assert any("no longer applies" in note for note in table.notes)
    with pytest.raises(UserError, match="lack “b”"):
        lmbp.train(project, add_rows=newer)


def test_rows_are_added_under_the_roles_and_names_of_the_same_call():
    options = {"rename": "a=p", "derive": "r=p*c", "ignore": "r", "target": "b"}
    more = {"p": [2.0], "c": [3.0], "y": [1.0]}
    table = open_source(ROWS, options | {"add_rows": more, "correct": "121:b=5"}).table
    assert [table.column(name).values[-1] for name in ("p", "b", "r")] == [2, 5, 6]
