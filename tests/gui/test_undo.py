import random

import pytest
from PySide6.QtCore import Qt

from lmbp_gui.algorithms import algorithm
from lmbp_gui.gui.tabs.train.drawing import with_row

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def do(window, drive):
    def trigger(*names):
        for name in names:
            window.commands[name].trigger()
        drive.settle()

    return trigger


def test_every_step_goes_back_and_forth(studio, drive, do, window):
    dice, states = random.Random(0), [(studio.table, studio.experiment)]
    for at in range(2, 14):
        experiment = studio.experiment
        match dice.randrange(4):
            case 0:
                studio.change(seed=at)
            case 1:
                studio.change(algorithm=algorithm("lm", mu=at))
            case 2:
                studio.change(design=experiment.design.resized([at, 2]))
            case 3:
                cells = dict.fromkeys(studio.table.names, 0.5)
                studio.change_table(with_row(studio.table, cells), experiment)
        drive.settle()
        states.append((studio.table, studio.experiment))
    for state in states[-2::-1]:
        do("undo")
        assert (studio.table, studio.experiment) == state
    assert not window.commands["undo"].isEnabled()
    do(*["redo"] * 12)  # faster than they can be prepared
    drive.until(lambda: not window.undo.future and studio.status == "ready")
    assert (studio.table, studio.experiment) == states[-1]


def test_undo_brings_the_trained_model_back(studio, drive, do):
    drive.train()
    run = studio.run
    studio.change(design=studio.experiment.design.resized([3]))
    drive.settle()
    do("undo")
    assert studio.run is run and studio.status == "stopped" and studio.document.unsaved
    do("redo")
    assert studio.experiment.design.sizes == (3,)


def test_an_edit_ends_redo_and_another_table_ends_undo(window, studio, drive, do):
    do("reseed", "undo")
    assert window.commands["redo"].isEnabled()
    studio.change(seed=9)
    assert not window.commands["redo"].isEnabled() and window.commands["undo"].isEnabled()
    drive.load("xor")
    assert not window.commands["undo"].isEnabled()


def test_the_key_undoes_typing_first_and_then_settings(window, studio, drive, qtbot):
    before, box = studio.experiment, window.sidebar.training.settings.editors["mu"]
    window.activateWindow()
    box.setFocus()
    drive.until(box.hasFocus)
    box.selectAll()
    qtbot.keyClicks(box, "5\r7")
    qtbot.keyClick(box, Qt.Key.Key_Z, CONTROL)
    assert (box.text(), studio.experiment.algorithm.mu) == ("5", 5)
    qtbot.keyClick(box, Qt.Key.Key_Z, CONTROL)
    assert studio.experiment == before
