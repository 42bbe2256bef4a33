"""What must outlast saving a project, and reading its table again."""

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog

import lmbp_gui as lmbp


@pytest.fixture
def reopen(window, drive, opened, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: pytest.fail("It asks."))

    def saved_and_opened(path):
        done = []
        window.files.save_to(path, lambda: done.append(path))
        drive.until(lambda: done)
        drive.load()
        opened(path)

    return saved_and_opened


def test_an_algorithm_that_has_not_trained_is_given_no_model(studio, drive, reopen, tmp_path):
    drive.load(hidden=20)
    drive.train()
    assert studio.run.kept_epoch < studio.run.epoch
    weights, paragraph = studio.model.members[0].weights, lmbp.methods(studio.trained)
    studio.change(algorithm="bayes")
    drive.until(lambda: studio.setup.experiment.algorithm.name == "bayes")
    for name in ("once.lmbp", "twice.lmbp"):
        reopen(tmp_path / name)
        assert studio.document.kept.names == ["1-20-1 · Levenberg-Marquardt"]
        assert lmbp.methods(studio.trained) == paragraph
        for model in (studio.model, lmbp.load(tmp_path / name)):
            np.testing.assert_array_equal(model.members[0].weights, weights)
    drive.train()
    assert [it.setup.experiment.algorithm.name for it in studio.document.kept] == ["lm", "bayes"]


def test_reload_finds_the_table_of_a_project(window, drive, opened, reopen, table_file):
    opened(table_file)
    (folder := table_file.with_name("projects")).mkdir()
    reopen(folder / "p.lmbp")
    for rows, file in ((61, table_file), (62, folder / table_file.name)):
        text = table_file.read_text()
        table_file.unlink()
        file.write_text(f"{text}\n1,1,{rows}")
        window.files.reloader.reload()
        drive.until(lambda rows=rows: window.studio.table.rows == rows)
        reopen(folder / "p.lmbp")


def test_picked_rows_stay_picked_when_their_lines_move(window, studio, drive, opened, table_file):
    opened(table_file)
    before, (head, *lines) = studio.table, table_file.read_text().splitlines()
    studio.selection.pick(before, [3, 8])
    table_file.write_text("\n".join([head, "9,9,9", *lines]))
    window.files.reloader.reload()
    drive.until(lambda: studio.table.rows == 61)
    assert studio.selection.rows(studio.table).tolist() == [4, 9]
    studio.selection.pick(before, [5])  # as in the plots of an older model
    window.tabs.picked.leave_out.click()
    assert np.flatnonzero(studio.table.excluded).tolist() == [6]


def test_reloading_a_file_that_has_not_changed_keeps_the_model(window, drive, opened, table_file):
    opened(table_file)
    (more := table_file.with_name("more.csv")).write_text("a,b,c\n1,2,3\n")
    window.files.reloader.add_rows(more)
    drive.until(lambda: window.studio.table.rows == 61)
    drive.train()
    trained = window.studio.trained
    assert "60 rows of rows.csv. Rows were added from line 62 on (1)" in lmbp.methods(trained)
    window.files.reloader.reload()
    drive.until(lambda: "has not changed" in drive.notices[-1].text)
    assert window.studio.trained is trained
