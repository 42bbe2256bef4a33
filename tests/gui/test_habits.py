"""What the window remembers, how it is reached by keyboard, and how it apologises."""

import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QWidget

import lmbp_gui as lmbp
from lmbp_gui.gui.app.command import Request
from lmbp_gui.gui.app.launch import open_window
from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.app.unexpected_errors import ErrorReporter
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.background.worker import GENTLE
from lmbp_gui.gui.document.recent import MOST_RECENT, RecentMenu, note_recent, recent_files
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Fold


def test_the_window_opens_as_it_was_closed(application, qtbot):
    qtbot.addWidget(first := open_window(Request()))
    assert not first.windowIcon().pixmap(32).isNull()
    for name in ("dark", "sidebar", "slower"):
        first.commands[name].trigger()
    first.resize(760, 600)
    first.close()
    theme.choose("light")
    qtbot.addWidget(second := open_window(Request()))
    assert (second.height(), second.studio.runner.speed, theme.dark) == (600, 100, True)
    assert not second.sidebar.isVisible()


def test_spoilt_preferences_are_ignored(application, qtbot, home):
    keys = ("theme", "presenting", "geometry", "sidebar", "speed", "recent")
    (home / "window.ini").write_text("[General]\n" + "".join(f"{key}=1, x\n" for key in keys))
    qtbot.addWidget(window := open_window(Request()))
    window.menus["file"].aboutToShow.emit()
    assert (window.studio.runner.speed, theme.mode) == (GENTLE, "system")


def test_recent_files(window, studio, drive, opened, table_file, tmp_path):
    opened(table_file)
    opened(tmp_path / "gone.csv")
    assert recent_files() == [table_file]
    window.files.save_to(project := tmp_path / "R&D, 表.lmbp")
    drive.until(lambda: studio.document.work.path)
    drive.load("xor")
    window.menus["file"].aboutToShow.emit()
    window.findChild(RecentMenu).actions()[1].trigger()
    opened()
    assert studio.table.name == "rows.csv" and recent_files() == [table_file, project]
    for at in range(20):
        note_recent(tmp_path / str(at))
    assert len(recent_files()) == MOST_RECENT


def takes_tab(widget):
    wanted = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    usable = widget.isVisible() and widget.isEnabled()
    return wanted and usable and not isinstance(widget.parent(), QAbstractSpinBox)


def test_every_control_has_a_name_and_is_reached_by_tab(window, drive, qtbot):
    drive.train()
    window.activateWindow()
    for fold in window.sidebar.findChildren(Fold):
        fold.set_open(True)
    views = {
        "inside": [lambda tab, v=v: tab.show_view(v) for v in ("epoch", "worksheet", "surface")],
        "studies": [lambda tab, p=p: tab.page(p) for p in ("search", "sweep", "folds")],
    }
    faults = set()
    for name in TITLES:
        for show in views.get(name, [id]):
            show(window.tab(name))
            drive.until_idle()
            controls, reached = list(filter(takes_tab, window.findChildren(QWidget))), set()
            controls[0].setFocus()
            for _ in controls:
                qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
                reached.add(window.focusWidget())
            for control in controls:
                text = control.text() if isinstance(control, QAbstractButton) else ""
                about = f"{name}: {type(control).__name__} in {type(control.parent()).__name__}"
                if not (control.accessibleName() or text):
                    faults.add(f"{about} has no name")
                if control not in reached and takes_tab(control):
                    faults.add(f"{about} is not reached")
    assert not faults, "\n".join(sorted(faults))


def test_tab_follows_the_eye_after_a_form_is_rebuilt(window, drive, qtbot):
    card = window.sidebar.training
    window.activateWindow()
    card.algorithm.choose("bp")
    drive.until_idle()
    card.algorithm.setFocus()
    qtbot.keyClick(card.algorithm, Qt.Key.Key_Tab)
    assert window.focusWidget() is next(iter(card.settings.editors.values()))
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Backtab)
    assert window.focusWidget() is card.algorithm


def test_space_trains_after_a_change_of_tab_or_a_click_on_plus(window, studio, drive, qtbot):
    window.activateWindow()
    window.tab("inside").show_view("epoch")
    more = window.tab("train").network.neurons[0].more
    for click in (False, True):
        if click:
            qtbot.mouseClick(more, Qt.MouseButton.LeftButton)
            drive.settle()
        experiment = studio.experiment
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Space)
        assert studio.experiment is experiment and studio.status == "running"
        drive.settle()


@pytest.mark.parametrize("where", ["frame", "task", "training", "thread"])
def test_an_unexpected_error_is_shown_once_and_the_work_survives(
    window, studio, drive, qtbot, monkeypatch, tmp_path, where
):
    def fail(*_):
        raise ZeroDivisionError(f"<b>in {where}")

    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    (reporter := ErrorReporter(window)).install()
    drive.train()
    epoch = studio.run.epoch
    if where == "frame":
        studio.runner.frame.connect(fail)
    elif where == "task":
        Task(window).start(fail)
    elif where == "training":
        studio.run.step = fail
        studio.train()
    else:
        threading.Thread(target=fail).start()
    drive.until(lambda: reporter.dialog)
    reporter.dialog.copy.click()
    assert f"ZeroDivisionError: <b>in {where}" in QApplication.clipboard().text()
    reporter.dialog.accept()
    drive.settle()
    window.files.save_to(tmp_path / "p.lmbp")
    drive.until(lambda: studio.document.work.path)
    assert not reporter.dialog.isVisible()
    assert lmbp.open_project(tmp_path / "p.lmbp").run.epoch == epoch
    window.close()


def test_stop_ends_a_race_and_a_study(window, drive):
    drive.load("spirals")
    for owner in (window.tab("race"), window.tab("studies").page("search")):
        owner.start()
        drive.until(window.commands["stop"].isEnabled)
        window.commands["stop"].trigger()
        assert not owner.task.running
        drive.until(lambda: not window.commands["stop"].isEnabled())
