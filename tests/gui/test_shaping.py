"""Shaping a table in the Data tab."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QPushButton

import lmbp_gui as lmbp
from lmbp_gui.gui.document.undo import Undo

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def tab(window, opened, table_file):
    opened(table_file)
    return window.tab("data")


def dialog_of(tab, text=None):
    if text:
        next(each for each in tab.findChildren(QPushButton) if each.text() == text).click()
    return next(each for each in tab.findChildren(QDialog) if each.isVisible())


def answer(dialog, *texts):
    for field, text in zip(dialog.fields, texts, strict=False):
        field.setText(text)
    dialog.accept()


def choose(tab, qtbot, at, title):
    header = tab.view.header
    qtbot.mouseClick(
        header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(at) + 30, 30)
    )
    next(action for action in tab.view.menu.actions() if action.text().startswith(title)).trigger()
    tab.view.menu.close()


def click_cell(view, qtbot, row, at, *keys):
    spot = view.visualRect(view.model().index(row, at)).center()
    qtbot.mouseClick(view.viewport(), LEFT, *keys, pos=spot)


def test_each_change_is_saved_and_can_be_undone(tab, window, studio, drive, qtbot, table_file):
    start, content = studio.experiment, table_file.read_bytes()
    answer(dialog := dialog_of(tab, "Formula…"), "a * bb")
    assert dialog.isVisible() and "no column “bb”" in dialog.effect.text()
    answer(dialog, "a * b", "area")
    choose(tab, qtbot, 0, "Rename")
    answer(dialog_of(tab), "side a")
    choose(tab, qtbot, 2, "Square-root")
    answer(dialog_of(tab, "Leave out…"), "side a = 6")
    click_cell(tab.view, qtbot, 1, 1)
    qtbot.keyClick(tab.view, "2")
    qtbot.keyClick(tab.view.findChild(QLineEdit), Qt.Key.Key_Return)
    drive.until(lambda: bool(studio.experiment.shaping.corrections))
    drive.settle()
    assert studio.table.column("area").values[1] == 2
    assert not np.isin(studio.setup.all_rows["train"], range(6, 60, 7)).any()
    drive.train()
    assert studio.model.input_names == ("side a", "b")
    window.files.save_to(project := table_file.with_suffix(".lmbp"))
    drive.until(lambda: not studio.document.unsaved)
    assert lmbp.open_project(project).experiment == studio.experiment
    assert table_file.read_bytes() == content
    assert len(tab.changes.buttons) == 5
    for _ in range(5):
        window.findChild(Undo).undo()
        drive.settle()
    assert studio.experiment == start and tab.view.rows.table.names == ("a", "b", "c")


def test_the_checklist_moves_the_columns_that_its_filter_shows(tab, studio, drive, qtbot):
    dialog = dialog_of(tab, "Roles…")
    dialog.all["ignored"].click()
    click_cell(dialog.view, qtbot, 2, 2)
    dialog.accept()
    assert "No column is a target" in dialog.summary.text()
    click_cell(dialog.view, qtbot, 2, 2)
    dialog.filter.setText("B")
    assert dialog.checklist.rowCount() == 1
    click_cell(dialog.view, qtbot, 0, 1)
    dialog.accept()
    assert (studio.experiment.roles.inputs, studio.experiment.roles.targets) == (("b",), ("c",))


def test_one_click_adds_an_input_and_another_removes_it(tab, studio, drive):
    start = studio.experiment
    product = next(each for each in tab.extras.buttons if each.text() == "a·b")
    product.click()
    drive.settle()
    assert studio.setup.dataset.encoding.signal_names == ["a", "b", "a·b"]
    product.click()
    assert studio.experiment == start


def test_rows_are_picked_copied_left_out_and_put_back(tab, studio, qtbot):
    view = tab.view
    click_cell(view, qtbot, 1, 0)
    click_cell(view, qtbot, 3, 0, Qt.KeyboardModifier.ShiftModifier)
    click_cell(view, qtbot, 2, 0, Qt.KeyboardModifier.ControlModifier)
    assert studio.selection.rows(studio.table).tolist() == [1, 3]
    view.copy()
    assert QApplication.clipboard().text() == "a\tb\tc\n1\t0.5\t1\n3\t1.5\t9\n"
    for title, lines in (("Leave out", ((3, 3), (5, 5))), ("Put back", ())):
        view.menu_wanted.emit(0, view.rows.index(3, 0), QPoint())
        next(action for action in view.menu.actions() if title in action.text()).trigger()
        view.menu.close()
        assert tuple(map(tuple, studio.experiment.shaping.spans)) == lines
    studio.selection.pick(studio.table, [50])
    assert np.flatnonzero(view.rows.picked).tolist() == [50]


def test_more_rows_keep_the_settings(tab, window, studio, drive, opened, table_file):
    answer(dialog_of(tab, "Formula…"), "a + b")
    studio.change(seed=7)
    drive.settle()
    settings = studio.experiment
    (more := table_file.with_name("more.csv")).write_text("B,a\n1,2\n")
    for rows, act in (
        (61, lambda: tab.reloader.add_rows(more)),
        (62, window.files.reloader.reload),
        (62, lambda: opened(table_file)),
    ):
        act()
        drive.until(lambda rows=rows: studio.table.rows == rows)
        drive.settle()
        assert studio.experiment == settings
        table_file.write_text(f"{table_file.read_text()}\n{rows},1,1")
    assert studio.table.column("a + b").values[-1] == 63
