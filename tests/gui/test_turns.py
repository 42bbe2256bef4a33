"""Work that is spread over turns of the event loop ends as it would have in one."""

from PySide6.QtWidgets import QApplication

from lmbp_gui.gui.background.turns import Turns


def test_new_work_takes_the_place_of_the_old(slices, qtbot):
    done, turns = [], Turns()
    turns.start(map(done.append, "abc"))
    turns.start(map(done.append, "xyz"))
    assert done == ["a", "x"]
    qtbot.waitUntil(lambda: not turns.running)
    assert done == ["a", "x", "y", "z"]


def test_a_worksheet_stays_whole_while_it_is_laid_out_again(slices, window, drive):
    def text():
        view.sheet.copy()
        return QApplication.clipboard().text()

    drive.load("textbook-lm")
    window.tab("inside").show_view("worksheet")
    view = window.tab("inside").worksheet
    drive.until(lambda: view.trace and view.settled and not view.sheet.laying_out.running)
    whole = text()
    view.blank.setChecked(True)
    assert view.sheet.laying_out.running and text() == whole
    drive.until(lambda: not view.sheet.laying_out.running)
    assert "____" in text() and "____" not in whole


def test_a_lesson_reaches_its_view(slices, window, drive):
    window.lessons.open("momentum")
    drive.until(lambda: window.tabs.current == "inside" and window.tab("inside").view == "surface")
    assert window.lessons.panel.isVisible()
