import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QPushButton

from lmbp_gui.algorithms import algorithm, registry
from lmbp_gui.core.errors import UserError
from lmbp_gui.gui.tabs.inside import InsideTab
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.teaching import surface

AFTER_ONE_EPOCH = [0.646865683, -0.124247438, 1.911716421, 0.997549]
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def tab(studio, drive, qtbot, monkeypatch):
    monkeypatch.setattr(surface, "_MOST_SIDE", 28)
    drive.load("textbook-lm")
    tab = InsideTab(studio)
    qtbot.addWidget(tab)
    tab.resize(1060, 620)
    with qtbot.waitActive(tab):
        tab.show()
        tab.activateWindow()
    drive.until(lambda: tab.epoch.settled)
    return tab


def press(qtbot, widget, text):
    qtbot.mouseClick(next(b for b in widget.findChildren(QPushButton) if b.text() == text), LEFT)


def test_the_keys_walk_through_an_epoch_and_then_take_it(tab, studio, drive, qtbot):
    view, seen = tab.epoch, []
    for _ in range(8):
        seen.append(view.stage.kind)
        qtbot.keyClick(view, Qt.Key.Key_Right)
    phases = ["forward", "errors", "sensitivities", "jacobian", "curvature", "accepted", "step"]
    assert seen == [*phases, "step"]
    assert studio.runner.snapshot.epoch == 0
    qtbot.keyClick(view, Qt.Key.Key_Return)
    drive.until(lambda: view.settled and view.trace.epoch == 2)
    assert studio.runner.snapshot.state.point.weights == pytest.approx(AFTER_ONE_EPOCH, abs=1e-6)
    assert view.stage.kind == "forward"


def test_the_jacobian_is_written_out_and_a_row_can_be_picked(tab, qtbot):
    view = tab.epoch
    tab.show_view("epoch", phase="jacobian")
    tab.grab()
    grid = view.maps.grids[0]
    assert grid.shows_numbers and grid.texts[1] == ["−16", "−8", "−4", "−1"]
    qtbot.mouseClick(view.stepper, LEFT, pos=view.stepper.places()[2][0].center().toPoint())
    tab.grab()
    assert view.stage.kind == "sensitivities"
    qtbot.mouseClick(view.maps, LEFT, pos=view.maps.grids[0].area(1).center().toPoint())
    assert view.row_label.text() == "Training row 2"


@pytest.mark.parametrize("name", registry())
def test_every_phase_of_every_algorithm_draws(tab, drive, name):
    drive.load("sine", algorithm=name, hidden=2)
    drive.until(lambda: tab.epoch.settled)
    assert tab.epoch.trace.algorithm == name
    for index, stage in enumerate(tab.epoch.trace.stages):
        tab.epoch.go_to(index)
        tab.grab()
        assert tab.epoch.title.text() == stage.title
        assert len(tab.epoch.maps.grids) == len(stage.matrices)


def test_it_follows_training_and_the_timeline(tab, studio, drive):
    drive.load("sine")
    drive.train()
    drive.until(lambda: tab.epoch.settled)
    assert tab.epoch.trace.epoch == studio.runner.snapshot.epoch + 1
    studio.runner.view(2)
    drive.until(lambda: tab.epoch.settled)
    foretold = tab.epoch.trace
    assert foretold.epoch == 3
    tab.epoch.take_epoch()
    drive.until(lambda: tab.epoch.settled and tab.epoch.trace.epoch == 4)
    assert np.array_equal(studio.runner.snapshot.state.point.weights, foretold.new_weights)


def test_typed_weights_are_worked_out_and_exported(tab, studio, drive, qtbot, tmp_path):
    view = tab.worksheet
    tab.show_view("worksheet")
    drive.until(lambda: view.settled)
    for wrong in "x", "1,5", "nan", "inf", "3":
        view.editors[2].selectAll()
        qtbot.keyClicks(view.editors[2], wrong + "\r")
        assert view.error.isVisible() == (wrong != "3")
    drive.until(lambda: view.settled)
    assert studio.experiment.design.start == (1, 0, 3, 1)
    assert view.trace.stage("errors").matrices[2].values.ravel().tolist() == [-3, -11]
    view.export(tmp_path / "sheet.html")
    assert "<td>−11</td>" in (tmp_path / "sheet.html").read_text("utf-8")
    with pytest.raises(UserError, match="folder does not exist"):
        view.export(tmp_path / "absent" / "sheet.html")


def test_a_large_network_is_offered_a_textbook_worksheet(tab, drive, qtbot):
    view = tab.worksheet
    drive.load("engine")
    tab.show_view("worksheet")
    drive.until(lambda: view.settled)
    assert not view.showing and "has 270" in view.empty.text.text()
    press(qtbot, view, "Open the worked backpropagation example")
    drive.until(lambda: view.settled)
    assert view.showing and view.trace.new_weights[-1] == pytest.approx(0.732164951)


def test_a_click_places_the_start_of_every_path(tab, studio, drive, qtbot):
    view = tab.surface
    drive.load("textbook-surface")
    tab.show_view("surface", weights=(0, 4), algorithms=["lm", algorithm("gd", rate=2)])
    drive.until(lambda: view.drawn)
    spot = view.plot.mapFromScene(view.plot.box.mapViewToScene(QPointF(8, 3)))
    qtbot.mouseClick(view.plot.viewport(), LEFT, pos=spot)
    drive.until(lambda: view.drawn)
    lm, gd = view.plot.paths["lm"], view.plot.paths["gd"]
    assert lm.places[0] == pytest.approx([8, 3], abs=0.1)
    assert np.array_equal(lm.places[0], gd.places[0]) and gd.algorithm.rate == 2
    assert lm.places[-1] == pytest.approx([10, 1], abs=0.01)

    def step_at(value):
        view.mu.slider.setValue(value)
        return np.ravel(view.plot.drawn["tip"].getData()) - lm.places[0]

    bold, short, descent = step_at(0), step_at(10**6), gd.places[1] - gd.places[0]
    assert np.hypot(*bold) > 100 * np.hypot(*short)
    assert short / np.hypot(*short) == pytest.approx(descent / np.hypot(*descent), abs=0.01)

    view.paths.list.setCurrentRow(1)
    view.paths.remover.click()
    view.paths.add("cg")
    drive.until(lambda: view.drawn)
    assert list(view.plot.paths) == ["lm", "cg"]
    press(qtbot, tab, "Start the run here")
    drive.until(lambda: view.drawn)
    assert studio.runner.snapshot.state.point.weights[[0, 4]] == pytest.approx(lm.places[0])


def test_a_larger_network_gets_the_plane_of_its_path(tab, studio, drive):
    view = tab.surface
    drive.load("catalyst")
    drive.train()
    tab.show_view("surface", algorithms=["lm"])
    drive.until(lambda: view.drawn)
    assert view.scene.plane.pair is None
    assert view.scene.run[-1] == pytest.approx([0, 0])
    assert view.plot.paths["lm"].places[:3] == pytest.approx(view.scene.run[:3])
    view.planes.choose("pair")
    drive.until(lambda: view.drawn)
    first, second = view.scene.plane.pair
    view.choices[0].setCurrentIndex(second)
    view.choices[0].activated.emit(second)
    drive.until(lambda: view.drawn)
    assert view.scene.plane.pair == (second, first)


def test_what_a_lesson_gets_wrong_is_named(tab, drive):
    with pytest.raises(UserError, match="epoch, worksheet, surface"):
        tab.show_view("map")
    tab.show_view("surface", weights=(0, 99))
    drive.until(lambda: tab.surface.settled)
    assert "from 0 to 3" in tab.surface.empty.text.text()


def test_it_fits_the_window_when_presenting(window, drive):
    drive.load("textbook-lm")
    theme.choose("dark", presenting=True)
    tab = window.tab("inside")
    for name in "epoch", "worksheet", "surface":
        tab.show_view(name)
        drive.until(lambda name=name: getattr(tab, name).settled)
        assert getattr(tab, name).showing
    assert tab.minimumSizeHint().width() <= 1000 and tab.minimumSizeHint().height() <= 560


def test_the_worksheet_can_be_selected_and_copied(tab, drive, qtbot, application):
    tab.show_view("worksheet")
    drive.until(lambda: tab.worksheet.settled and tab.worksheet.trace)
    sheet = tab.worksheet.sheet
    tab.grab()
    first, second = (grid.cells.center().toPoint() for grid in sheet.grids[0][:2])
    qtbot.mousePress(sheet.viewport(), LEFT, pos=first)
    qtbot.mouseMove(sheet.viewport(), second)
    qtbot.mouseRelease(sheet.viewport(), LEFT, pos=second)
    sheet.setFocus()
    qtbot.keyClick(sheet, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert application.clipboard().text() == "W^1 =\n1\nb^1 =\n0"
    for key in (Qt.Key.Key_A, Qt.Key.Key_C):
        qtbot.keyClick(sheet, key, Qt.KeyboardModifier.ControlModifier)
    copied = application.clipboard().text()
    assert "J =\n-4\t-4\t-1\t-1\n-16\t-8\t-4\t-1\n" in copied
    assert "(J^TJ + μI) Δx = −J^Te" in copied
