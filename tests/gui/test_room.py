"""The window on a small screen, its notices, and changes of looks and language."""

import pytest
from PySide6.QtCore import QLocale, QPoint, QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from lmbp_gui.gui.app.command import Request
from lmbp_gui.gui.app.launch import open_window
from lmbp_gui.gui.app.remembering import recall_layout
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations import language


def area(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_the_first_window_leaves_room_for_its_frame(window, monkeypatch):
    free = QRect(0, 27, 1366, 741)  # beneath a desktop's panel
    monkeypatch.setattr(type(window.screen()), "availableGeometry", lambda screen: free)
    recall_layout(window)
    assert free.adjusted(0, 32, 0, 0).contains(window.geometry())


@pytest.mark.parametrize("picked", [[], [1, 2]])
@pytest.mark.parametrize("words", [1, 12, 90])
def test_a_notice_covers_nothing_and_gives_its_room_back(window, studio, words, picked):
    studio.selection.pick(studio.table, picked)
    QApplication.processEvents()
    tabs, before = window.tabs, area(window.tabs)
    studio.notices.notify("Word. " * words, ("One", int))
    QApplication.processEvents()
    covered = area(window.banner)
    for part in (tabs.tabBar(), tabs.built["train"], tabs.picked.leave_out):
        assert not (part.isVisible() and covered.intersects(area(part)))
    assert window.banner.text.height() >= window.banner.text.heightForWidth(covered.width())
    studio.notices.dismiss()
    QApplication.processEvents()
    assert area(tabs) == before


def test_a_notice_with_a_button_outlasts_passing_news(window, studio, monkeypatch, drive):
    monkeypatch.setattr("lmbp_gui.gui.app.banner._READING_MS", 0)
    monkeypatch.setattr("lmbp_gui.gui.app.banner._MS_A_LETTER", 0)
    pressed = []
    studio.notices.notify("Asked.", ("Yes", lambda: pressed.append(1)))
    studio.notices.notify("News.")
    drive.until(lambda: window.banner.text.text() == "Asked.")
    drive.until_idle()
    assert window.banner.isVisible()
    window.banner.buttons[0].click()
    assert pressed and not window.banner.isVisible()


def test_presentation_mode_reaches_every_tab_bar(application, qtbot):
    """Qt restyles in the order of addresses, so it takes several to show the fault."""
    each = [QTabWidget() for _ in range(20)]
    for tabs in each:
        qtbot.addWidget(tabs)
        tabs.addTab(QWidget(), "Tab")
        tabs.show()
    for presenting in (True, False):
        theme.choose(presenting=presenting)
        assert {tabs.tabBar().font().pointSizeF() for tabs in each} == {theme.font().pointSizeF()}


def test_a_long_status_is_shortened_and_not_clipped(window, studio):
    studio.notices.tab_spoke.emit("Word. " * 200)
    message = window.status.message
    assert (
        message.text().endswith("…") and message.heightForWidth(message.width()) <= message.height()
    )


def test_sizes_follow_the_type_for_as_long_as_their_widget_lives(application):
    widget, lines = QWidget(), []
    theme.keep_sized(widget, lines.append)
    theme.choose(presenting=True)
    assert lines[1] > lines[0]
    del widget
    theme.choose(presenting=False)
    assert len(lines) == 2


def test_another_language_takes_the_work_along(slices, qtbot):
    windows = [open_window(Request(example="xor"))]
    (old,) = windows
    old.replaced.connect(windows.append)
    try:
        qtbot.waitUntil(lambda: old.studio.status == "ready", timeout=30_000)
        old.studio.step()
        qtbot.waitUntil(lambda: len(old.studio.document.kept) == 1, timeout=30_000)
        old.findChild(QAction, "language_zh_CN").trigger()
        old.banner.buttons[0].click()
        assert old.isVisible() and not old.isEnabled()
        qtbot.waitUntil(lambda: len(windows) == 2, timeout=30_000)
        new = windows[1]
        assert new.isVisible() and not old.isVisible()
        assert new.menus["file"].title() == "文件(&F)" and len(new.studio.document.kept) == 1
        new.studio.step()
        qtbot.waitUntil(lambda: new.studio.runner.snapshot.epoch == 2, timeout=30_000)
    finally:
        windows[-1].close()
        language.install(language.ENGLISH)
        QLocale.setDefault(QLocale(language.ENGLISH))
