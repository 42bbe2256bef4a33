import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

import lmbp_gui as lmbp
from lmbp_gui.gui.app.launch import _interrupt
from lmbp_gui.gui.app.window import Window
from lmbp_gui.gui.document.autosave import keeper
from lmbp_gui.gui.document.autosave.slot import leftovers

CRASH = """
import os, sys
from lmbp_gui.gui import main
from lmbp_gui.gui.app import launch

def opened(request, open_window=launch.open_window):
    window = open_window(request)
    window.studio.train(3)

    def crash_once_kept(seconds):
        run = window.autosave.slot.read().run if seconds else None
        if run and run.epoch == 3:
            os._exit(9)

    window.autosave.writing.done.connect(crash_once_kept)
    return window

launch.open_window = opened
main(sys.argv[1:])
"""


@pytest.fixture
def kept(window, drive, monkeypatch):
    """Make a change, and wait until it is on the disk."""
    monkeypatch.setattr(keeper, "SECONDS_AFTER_A_CHANGE", 0.01)
    monkeypatch.setattr(keeper, "_REST_PER_SECOND_OF_WRITING", 0)

    def keep(change):
        with drive.qtbot.waitSignal(window.autosave.writing.done, timeout=30_000):
            change()

    return keep


def crashed(window):
    """As the system does when a process dies."""
    window.autosave.slot.release()
    (leftover,) = leftovers(window.autosave.root)
    return leftover


def test_work_is_offered_after_a_crash(window, studio, drive, opened, table_file, home):
    crash = subprocess.run([sys.executable, "-c", CRASH, table_file], timeout=90)
    assert crash.returncode == 9
    window.autosave.look_for_leftovers()
    drive.until(window.banner.isVisible)
    assert "rows.csv" in window.banner.text.text() and not QApplication.activeModalWidget()
    window.banner.buttons[0].click()
    opened()
    assert studio.runner.snapshot.epoch == 3 and window.files.at_risk and not window.autosave.left
    drive.train()
    assert np.array_equal(studio.run.weights, lmbp.train(table_file).weights)
    window.close()
    assert not list((home / "autosave").iterdir())


def test_it_is_private_and_gone_after_saving(
    window, studio, drive, opened, kept, table_file, tmp_path
):
    opened(table_file)
    kept(lambda: studio.change(seed=5))
    folder = window.autosave.slot.folder
    assert os.name == "nt" or folder.stat().st_mode & 0o077 == 0
    assert leftovers(folder.parent) == []  # as another window sees it
    assert (folder / "work.lmbp").exists()
    window.files.save_to(tmp_path / "p.lmbp")
    drive.until(lambda: not list(folder.parent.iterdir()))


def test_the_table_is_written_only_when_it_changes(window, studio, opened, kept, table_file):
    def tables():
        paths = window.autosave.slot.folder.iterdir()
        return {(p, p.stat().st_mtime_ns) for p in paths if p.name != "work.lmbp"}

    opened(table_file)
    kept(lambda: studio.change(seed=5))
    first = tables()
    kept(lambda: studio.change(seed=6))
    assert tables() == first and window.autosave.slot.read().experiment.seed == 6
    kept(lambda: studio.change_table(studio.table.take(np.arange(30)), studio.experiment))
    assert len(tables()) == 1 and window.autosave.slot.read().table.rows == 30


def test_autosaving_does_not_restart_a_slow_epoch(window, studio, drive, opened, kept, table_file):
    opened(table_file)
    studio.runner.set_speed(0.01)
    studio.train()
    drive.until(lambda: studio.runner.phase)
    phase = studio.runner.phase
    kept(studio.document.mark_unsaved)
    drive.until_idle()
    assert studio.runner.phase is phase and studio.status == "running"


def test_another_window_may_discard_it_first(window, studio, drive, opened, kept, table_file):
    opened(table_file)
    kept(lambda: studio.change(seed=5))
    leftover = crashed(window)
    drive.qtbot.addWidget(other := Window())
    other.autosave.discard(leftover)
    assert leftover.folder.exists()
    other.close()
    assert not leftover.folder.exists()
    drive.load("xor")
    window.autosave.recover(leftover)
    opened()
    assert window.banner.notice.kind == "error" and studio.table.name == "xor"


def test_an_interrupt_from_the_terminal_leaves_it(window, studio, opened, kept, table_file):
    opened(table_file)
    kept(lambda: studio.change(seed=5))
    _interrupt(window)
    assert not window.isVisible() and crashed(window).name == "rows.csv"


def test_a_damaged_leftover_is_not_offered(window, studio, opened, kept, table_file):
    opened(table_file)
    kept(lambda: studio.change(seed=5))
    (crashed(window).folder / "work.lmbp").write_bytes(b"PK")
    assert leftovers(window.autosave.root) == []


def test_the_user_is_told_if_it_cannot_be_kept(window, studio, drive, opened, table_file, home):
    (home / "autosave").write_text("in the way")
    opened(table_file)
    studio.change(seed=5)
    drive.until(lambda: any("cannot be autosaved" in notice.text for notice in drive.notices))
