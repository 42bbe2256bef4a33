import json
import random
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lmbp_gui as lmbp
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.table import Column, Table
from lmbp_gui.model.metrics import model_scores
from lmbp_gui.storage.project import Project, load, open_project, project_archive, save_project
from lmbp_gui.storage.stored_table import table_archive, table_from
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel
from tests.mutants import mutant

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """Generated, with every kind of column, a gap and a declared missing mark."""
    dice, path = np.random.default_rng(0), tmp_path_factory.mktemp("table") / "mix.csv"
    lines = ["when,温度,<b>kind</b>,dose,id,y"]
    for row in range(40):
        heat, dose, kind = dice.uniform(), dice.uniform(), dice.choice(["a", "b"])
        y = np.sin(3 * heat) + dose * (kind == "a")
        dose = {3: "", 4: "-999"}.get(row, dose)
        lines.append(f"2024-01-{row % 28 + 1:02},{heat},{kind},{dose},secret{row},{y}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return lmbp.read_table(path, lmbp.ReadOptions(missing=["-999"]))


@pytest.fixture
def project(table):
    run = lmbp.train(table, hidden=3, epochs=5, aid="jitter")
    return Project(table, run.setup.experiment, run)


def ensemble_of(project):
    one = project.run.model
    other = Run(project.run.setup, seed=5).model
    members = one.members + other.members
    return replace(one, members=members, margins=one.margins.widened(np.array([2.0])))


def assert_same_table(read, table):
    for field in ("names", "name", "notes", "has_header", "generated"):
        assert getattr(read, field) == getattr(table, field)
    np.testing.assert_array_equal(read.lines, table.lines)
    for got, column in zip(read.columns, table.columns, strict=True):
        np.testing.assert_array_equal(got.values, column.values)
        assert vars(replace(got, values=0)) == vars(replace(column, values=0))


def test_a_project_comes_back_whole_and_trains_on_as_it_would_have(project, tmp_path):
    save_project(tmp_path / "p.lmbp", project)
    read = open_project(tmp_path / "p.lmbp")
    assert_same_table(read.table, project.table)
    assert (read.experiment, read.chosen) == (project.experiment, None)
    assert read.run.stop_reason == project.run.stop_reason
    assert read.run.metrics == project.run.metrics
    for run in (read.run, project.run):
        run.resume()
        run.run()
    assert read.run.epoch > 5
    np.testing.assert_array_equal(read.run.history["train_mse"], project.run.history["train_mse"])


def test_settings_that_moved_on_from_the_run_are_kept_apart(project, tmp_path):
    edited = project.experiment.changed(seed=9, design=project.experiment.design.resized([7]))
    save_project(tmp_path / "p.lmbp", replace(project, experiment=edited))
    read = open_project(tmp_path / "p.lmbp")
    assert (read.experiment, read.run.setup.experiment) == (edited, project.experiment)


def test_the_split_is_read_and_not_drawn_again(project, tmp_path):
    division = {"train": np.arange(5, 40), "test": np.arange(5)}
    run = Run(Setup.of(project.table, project.experiment, division))
    save_project(tmp_path / "p.lmbp", replace(project, run=run))
    parts = open_project(tmp_path / "p.lmbp").run.setup.dataset.parts
    assert {part: list(held.rows) for part, held in parts.items()} == {
        part: list(rows) for part, rows in division.items()
    }


@pytest.mark.parametrize("with_run", [False, True])
def test_an_ensemble_keeps_its_intervals(project, tmp_path, with_run):
    model = ensemble_of(project)
    save_project(
        tmp_path / "p.lmbp",
        replace(project, chosen=TrainedModel(model, None), run=with_run and project.run),
    )
    read = open_project(tmp_path / "p.lmbp")
    assert bool(read.run) == with_run
    for loaded in (read.model, load(tmp_path / "p.lmbp")):
        np.testing.assert_array_equal(loaded.interval(read.table), model.interval(project.table))


def test_a_model_from_auto_fit_comes_back_with_its_rows(table, project, tmp_path):
    fit = lmbp.auto(table, seconds=0.3, jobs=1)
    save_project(tmp_path / "p.lmbp", replace(project, chosen=fit))
    read = open_project(tmp_path / "p.lmbp")
    assert model_scores(read.model, read.chosen.setup.dataset) == fit.metrics


def test_an_untrained_project_opens_but_gives_no_model(project, tmp_path):
    save_project(tmp_path / "p.lmbp", replace(project, run=None))
    assert open_project(tmp_path / "p.lmbp").model is None
    with pytest.raises(UserError, match="no model yet"):
        load(tmp_path / "p.lmbp")


def test_a_model_file_predicts_the_same_and_holds_no_rows(project, tmp_path):
    model, table = project.run.model, project.table
    model.save(tmp_path / "m.lmbp")
    assert open_project(tmp_path / "m.lmbp").table is None
    np.testing.assert_array_equal(load(tmp_path / "m.lmbp").predict(table), model.predict(table))
    content = (tmp_path / "m.lmbp").read_bytes()
    assert b"secret" not in content
    inner_values = np.sort(table.column("y").values[project.run.setup.dataset.train.rows])[1:-1]
    for value in inner_values:  # the two ends are the training range
        assert value.tobytes() not in content and str(value).encode() not in content


def test_a_model_replaces_only_a_model(project, tmp_path):
    save_project(tmp_path / "p.lmbp", project)
    (tmp_path / "data.csv").write_text("x,y\n1,2\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(UserError, match="not an earlier model"):
        project.run.model.save(tmp_path / "p.lmbp")
    with pytest.raises(UserError, match="not overwritten"):
        project.run.model.save(tmp_path / "data.csv")
    with pytest.raises(UserError, match="not overwritten"):
        save_project(tmp_path / "data.csv", project)
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}
    project.run.model.save(tmp_path / "m")
    ensemble_of(project).save(tmp_path / "m")
    assert len(load(tmp_path / "m").members) == 2


@given(st.lists(st.text(st.characters()), min_size=1, unique=True))
def test_any_labels_come_back(labels):
    codes = np.arange(-1, len(labels), dtype=np.int32)
    table = Table((Column("words", "text", codes, tuple(labels)),))
    assert_same_table(table_from(table_archive(table)), table)


def test_a_small_file_cannot_ask_for_a_huge_network(project, tmp_path):
    archive = project_archive(project)
    archive.document["run_experiment"]["design"]["hidden"] = [{"neurons": 10_000}] * 50
    archive.write(tmp_path / "run.lmbp")
    archive = project_archive(project)
    archive.document["model"]["members"][0]["sizes"] = [4, 10**12, 1]
    archive.write(tmp_path / "model.lmbp")
    tracemalloc.start()
    try:
        for name in ("run.lmbp", "model.lmbp"):
            with pytest.raises(UserError, match="damaged"):
                open_project(tmp_path / name)
        assert tracemalloc.get_traced_memory()[1] < 5e6
    finally:
        tracemalloc.stop()


def opens_and_works(path, table):
    """False for a refusal. Anything but a UserError is a failure."""
    try:
        read = open_project(path)
        if read.model:
            assert len(read.model.predict(table)) == table.rows
            read.model.predict(replace(table, has_header=False))
        if read.table:
            assert all(isinstance(column.cell(0), str) for column in read.table.columns)
            Setup.of(read.table, read.experiment)
        if read.chosen and read.chosen.setup:
            assert model_scores(read.model, read.chosen.setup.dataset)
        if read.run:
            read.run.resume()
            read.run.step()
            assert read.run.metrics
    except UserError:
        return False
    return True


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_fuzzed_contents_work_or_are_refused(project, tmp_path):
    placed = replace(project, chosen=TrainedModel(ensemble_of(project), project.run.setup))
    archive = project_archive(placed)
    dice, path, outcomes = random.Random(0), tmp_path / "p.lmbp", []
    for _ in range(400):
        path.unlink(missing_ok=True)
        mutant(archive, dice).write(path)
        outcomes.append(opens_and_works(path, project.table))
    assert 20 < sum(outcomes) < 200


def test_fuzzed_bytes_give_the_same_model_or_are_refused(project, tmp_path):
    path, dice, refused = tmp_path / "m.lmbp", random.Random(0), 0
    project.run.model.save(path)
    whole, expected = path.read_bytes(), project.run.model.predict(project.table)
    for _ in range(1500):
        damaged = bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            damaged[dice.choice([dice.randrange(len(whole)), -dice.randint(1, 150)])] = (
                dice.randrange(256)
            )
        path.write_bytes(damaged)
        try:
            np.testing.assert_array_equal(load(path).predict(project.table), expected)
        except UserError:
            refused += 1
    assert refused > 750


@pytest.mark.parametrize("name", ["fit", "classify"])
def test_files_of_format_version_1_keep_their_predictions(name):
    """The fixtures hold generated data. They are never made again: a later release must adapt."""
    expected = json.loads((FIXTURES / f"version-1-{name}.json").read_text(encoding="utf-8"))
    path = FIXTURES / f"version-1-{name}.lmbp"
    project = open_project(path)
    for model in (load(path), project.model):
        predict = model.class_scores if name == "classify" else model.predict
        np.testing.assert_allclose(predict(expected["rows"]), expected["outputs"], 1e-10, 1e-12)
    run = project.run
    assert (project.table.rows, run.epoch) == (expected["table_rows"], expected["epochs"])
    np.testing.assert_allclose(run.state.point.mse, run.history["train_mse"][-1], 1e-9)
    run.resume()
    run.step()
    assert run.epoch == expected["epochs"] + 1


def test_a_project_too_large_for_this_machine_is_not_called_damaged(tmp_path, monkeypatch):
    lmbp.train(lmbp.example("sine")[0], epochs=1, project=tmp_path / "p.lmbp")
    monkeypatch.setattr("lmbp_gui.data.memory.usable_memory", lambda: 0)
    with pytest.raises(UserError, match=r"^120 rows .* of memory"):
        open_project(tmp_path / "p.lmbp")
