import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

import lmbp_gui as lmbp
from lmbp_gui.gui.tabs.train.drawing import with_row
from lmbp_gui.studies.auto import auto_fit


@pytest.fixture
def fit(studio, drive):
    def train(*sizes):
        studio.change(design=studio.experiment.design.resized(sizes))
        drive.train()
        return studio.trained

    return train


def names(studio):
    return studio.document.kept.names


def test_a_run_is_kept_once_however_it_goes_on(studio, drive):
    drive.load(hidden=3)
    for _ in range(3):
        studio.step()
        drive.settle()
    drive.train()
    studio.reset()
    drive.train()  # to the same weights
    assert names(studio) == ["1-3-1 · Levenberg-Marquardt"]
    first = studio.trained
    assert first.epochs_run == studio.run.epoch > 3
    studio.change(algorithm="bayes")
    drive.until(lambda: studio.setup.experiment.algorithm.name == "bayes")
    assert studio.trained is first  # nothing has trained by the new one yet
    drive.train()
    assert [it.setup.experiment.algorithm.name for it in studio.document.kept] == ["lm", "bayes"]


def test_a_run_that_an_edit_cuts_short_is_kept(studio, drive):
    drive.load(algorithm="gd", epochs=10**7, patience=0)
    studio.train()
    drive.until(lambda: studio.runner.snapshot.epoch > 2)
    studio.change(seed=4)
    drive.until(lambda: studio.status == "ready" and names(studio))
    (kept,) = studio.document.kept
    assert kept.setup.experiment.seed == 0 and kept.model.margins and studio.model is None


def test_the_list_renames_removes_compares_and_reopens(window, drive, fit, opened, qtbot, tmp_path):
    studio = window.studio
    good, poor = fit(6), fit()
    tab = window.tab("models")
    drive.until(lambda: len(tab.comparison.table.texts()) == 2)
    assert [row[0] for row in tab.comparison.table.texts()] == [good.title, poor.title]
    assert "more than chance" in tab.comparison.verdict.text()

    tab.list.table.selectRow(0)
    tab.list.rename.click()
    qtbot.keyClicks(editor := tab.list.table.findChild(QLineEdit), "<b>Six")
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    drive.until(lambda: tab.methods.name.text() == "<b>Six" and tab.methods.copy.isEnabled())
    tab.methods.copy.click()
    assert QApplication.clipboard().text() == lmbp.methods(good)
    tab.list.table.item(1, 0).setText("<b>six")
    assert drive.notices[-1].kind == "error" and names(studio) == ["<b>Six", poor.title]

    tab.list.use.click()
    drive.until_idle()
    assert studio.model is good.model and window.sidebar.network.sizes.text() == "6"
    window.files.save_to(tmp_path / "p.lmbp")
    drive.until(lambda: not studio.document.unsaved)
    drive.load("xor")
    assert not names(studio)
    opened(tmp_path / "p.lmbp")
    drive.until_idle()
    assert names(studio) == ["<b>Six", poor.title] and studio.model_title == "<b>Six"
    assert not studio.document.unsaved and len(tab.comparison.table.texts()) == 2

    tab.list.remove.click()
    assert names(studio) == [poor.title] and studio.model is None
    window.banner.buttons[0].click()
    assert names(studio) == ["<b>Six", poor.title]


def test_the_sidebar_describes_the_current_model(window, studio, drive, fit):
    sidebar, older = window.sidebar, fit(2)
    studio.set_model(made := auto_fit(studio.table, studio.experiment, 0.3, jobs=1))
    assert sidebar.model.isVisible() and not sidebar.training.isVisible()
    assert made.summary[0] in sidebar.model.story.text()
    studio.change(split=studio.experiment.split.changed(seed=1))
    drive.settle()
    assert studio.model is None and sidebar.training.isVisible()
    window.commands["undo"].trigger()
    drive.settle()
    assert studio.model is made.model and not sidebar.training.isVisible()

    studio.change_table(with_row(studio.table, {"x": 0.5, "y": 0.5}), studio.experiment)
    drive.settle()
    studio.set_model(older)
    assert studio.table.rows == 121 and "120 rows" in sidebar.model.story.text()
    sidebar.model.leave.click()
    assert sidebar.training.isVisible() and len(names(studio)) == 2


def test_undo_returns_to_a_model_from_several_runs_ago(window, studio, drive, fit):
    first, *_ = fit(2), fit(3), fit(4)
    for _ in range(2):
        window.commands["undo"].trigger()
        drive.settle()
    assert studio.model is first.model and studio.experiment.design.sizes == (2,)
    drive.train()
    assert np.array_equal(studio.run.weights, first.model.members[0].weights)
    assert len(names(studio)) == 3
