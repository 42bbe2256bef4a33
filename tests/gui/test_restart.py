"""A change of language moves the work to a new window, over several turns of the event loop."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from lmbp_gui.gui.app.command import Request
from lmbp_gui.gui.app.launch import open_window
from lmbp_gui.gui.app.window import Window
from lmbp_gui.gui.background.turns import Turns
from lmbp_gui.gui.translations import language


@pytest.fixture
def windows(slices, drive):
    """The first, and then each that replaces it."""
    found = [first := open_window(Request(example="xor"))]
    first.replaced.connect(found.append)
    drive.until(lambda: first.studio.status == "ready")
    yield found
    for window in shown():
        window.close()
    language.install(language.ENGLISH)
    QLocale.setDefault(QLocale(language.ENGLISH))


def shown():
    return [w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible()]


def at_rest(window):
    return not any(turns.running for turns in window.findChildren(Turns))


def test_training_is_paused_and_loses_no_epoch(windows, drive):
    (old,) = windows
    old.studio.train()
    drive.until(lambda: old.studio.runner.snapshot.epoch)
    old.restart_wanted.emit()
    drive.until(lambda: windows[1:])
    studio = windows[1].studio
    assert studio.run is old.studio.run and studio.document.unsaved
    assert studio.status != "running"
    assert studio.runner.snapshot.epoch == studio.run.epoch >= old.studio.runner.snapshot.epoch


def test_a_lesson_stays_on_the_tab_that_was_in_use(windows, drive):
    (old,) = windows
    old.lessons.open("momentum")
    drive.until(lambda: old.tabs.current == "inside" and at_rest(old))
    old.tab("data")
    old.restart_wanted.emit()
    drive.until(lambda: windows[1:] and at_rest(windows[1]))
    assert windows[1].tabs.current == "data" and windows[1].tab("inside").view == "surface"


def test_asking_twice_while_it_is_busy_gives_one_window(windows, drive):
    (old,) = windows
    old.files.open_example("sine")
    old.restart_wanted.emit()
    old.restart_wanted.emit()
    drive.until(lambda: windows[1:] and at_rest(old))
    assert shown() == windows[1:2]


def test_after_a_fault_the_work_can_be_saved(windows, drive, qtbot, monkeypatch, tmp_path):
    (old,) = windows
    old.tab("data")
    monkeypatch.setattr("lmbp_gui.gui.tabs.data.DataTab.__init__", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as faults:
        old.restart_wanted.emit()
        drive.until(lambda: faults)
    (left,) = shown()
    left.files.save_to(path := tmp_path / "saved.lmbp")
    drive.until(path.exists)
    assert left.isEnabled() and left.updatesEnabled()
