import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.api.sources import open_source
from lmbp_gui.data.shaped import sentences
from lmbp_gui.training.reshaping import without_rows
from lmbp_gui.training.versions import holds_rows

A, B, C = np.random.default_rng(0).uniform(1, 3, (3, 40)).round(3)
ROWS = {"a": A, "b": B, "c": C, "y": A * B + C}
NEW = {"a": [2.0, 2.5], "b": [1.0, 1.5], "c": [1.0, 1.0]}


@pytest.fixture
def reload(tmp_path):
    def reloaded(first, newer, **options):
        lmbp.train(first, epochs=1, hidden=2, project=tmp_path / "p.lmbp", **options)
        return open_source(tmp_path / "p.lmbp", {"reload": newer}).table

    return reloaded


@pytest.mark.parametrize("typed", [{}, {"41:y": 3.0}, {"41:y": 3.0, "41:a": 2.1}])
def test_an_added_run_is_not_doubled_once_the_file_has_its_result(reload, typed):
    run = {"a": typed.get("41:a", 2.0), "b": 1.0, "c": 1.0, "y": 3.0}
    newer = {name: np.append(values, run[name]) for name, values in ROWS.items()}
    table = reload(ROWS, newer, add_rows=NEW, correct=typed | {"42:y": 4.75})
    assert table.column("y").values[40:].tolist() == [3.0, 4.75]


def test_added_rows_outlast_a_column_and_their_loss_is_told(reload):
    fewer = {name: ROWS[name] for name in "aby"}
    table = reload(ROWS, fewer, add_rows=NEW, correct="42:y=4.75")
    assert table.rows == 42 and table.column("y").values[-1] == 4.75
    assert "are gone: 2" in "".join(reload(ROWS, {"p": A, "y": B}, add_rows=NEW).notes)


def test_columns_that_have_swapped_names_keep_them(reload):
    table = reload(ROWS, ROWS, rename=["a=t", "b=a", "t=b"], correct="1:a=9", derive="d=a")
    assert table.column("d").values.tolist() == [9, *B[1:]]


def test_a_file_is_read_again_as_it_was_read(reload, tmp_path):
    lines = ["a,grade,y", *(f"{-1 if at == 3 else a},{at % 3},{a * a}" for at, a in enumerate(A))]
    (file := tmp_path / "t.csv").write_text("\n".join(lines))
    table = reload(file, file, missing=-1, kind="grade=category")
    assert table.column("a").missing[3] and table.column("grade").labels == ("0", "1", "2")
    assert tmp_path.name.encode() not in (tmp_path / "p.lmbp").read_bytes()


def test_rows_that_are_added_twice_are_pointed_out():
    twice = {name: values[:3] for name, values in ROWS.items()}
    assert "had already, cell for cell: 3" in open_source(ROWS, {"add_rows": twice}).table.notes[-1]


def test_suggested_runs_come_back_whatever_a_spreadsheet_would_make_of_their_names(tmp_path):
    rows = {"+5V": A, "store": np.resize(["-20C", "-80C"], 40), "y": A * B}
    lmbp.suggest(lmbp.train(rows, epochs=1), maximise="y").save(file := tmp_path / "next.csv")
    table = open_source(rows, {"add_rows": file}).table
    assert table.rows == 45 and set(table.column("store").labels) == {"-20C", "-80C"}


def test_a_category_that_added_rows_bring_is_named():
    rows = ROWS | {"b": np.resize(["Cu", "Pd"], 40)}
    table = open_source(rows, {"add_rows": NEW | {"b": ["pd", "Pb"]}}).table
    assert table.notes[-1] == "New in “b”: “Pb”."


def test_a_project_holds_any_number_of_lines_left_out(tmp_path):
    x = np.random.default_rng(0).uniform(size=280_000)
    table, experiment, _ = open_source({"x": x, "y": x}, {})
    experiment = without_rows(table, experiment, np.r_[0:280_000:2, 1])
    lmbp.save_project(tmp_path / "p.lmbp", lmbp.Project(table, experiment))
    assert lmbp.open_project(tmp_path / "p.lmbp").experiment == experiment
    assert len(" ".join(sentences(experiment.shaping))) < 1000


def test_a_typed_run_is_still_known_as_learnt_once_the_file_has_it(tmp_path):
    rows, project = ROWS | {"cost": A + B}, tmp_path / "p.lmbp"
    options = {"target": ["y", "cost"], "add_rows": NEW, "correct": ["42:y=5", "42:cost=4"]}
    before = lmbp.train(rows, epochs=1, project=project, **options).setup.table
    run = {"a": 2.5, "b": 1.5, "c": 1.0, "y": 5.0, "cost": 4.0}
    newer = {name: np.r_[run[name], values] for name, values in rows.items()}
    after = open_source(project, {"reload": newer}).table
    assert np.flatnonzero(holds_rows(after, before, np.array([0, 41]))).tolist() == [0, 1]


def test_a_heading_may_change_its_case_and_one_that_has_gone_is_named(reload):
    newer = {"A": A, "B ": B, "Y": ROWS["y"]}
    table = reload(ROWS, newer, target="b", correct="1:a=9")
    assert table.names == ("a", "b", "y") and table.column("a").values[0] == 9
    assert "no longer has “c”" in table.notes[-1]
