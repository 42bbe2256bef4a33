"""What every chart offers: to fill the window, to be copied, and to be saved as a figure."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots.figure import card_of
from lmbp_gui.gui.plots.figure_dialog import ask_for_figure, copy_figure, usual_figure
from lmbp_gui.gui.plots.full_window import FullWindow, full_window_of
from lmbp_gui.gui.widgets import row, tool_button
from lmbp_gui.gui.widgets.copying import offer_actions

_OFFERED = "offers_picture"


def offer_picture(chart: QWidget, name: str) -> None:
    """By a right-click, and by buttons in its corner while it is pointed at."""
    chart.setProperty(_OFFERED, True)
    chart.setObjectName(name)
    chart.addAction(tr("Fill the window")).triggered.connect(lambda: fill_window(chart))
    chart.addAction(tr("Copy as a figure")).triggered.connect(
        lambda: copy_figure(usual_figure(chart))
    )
    chart.addAction(tr("Save as a figure…")).triggered.connect(lambda: ask_for_figure(chart))
    offer_actions(chart)
    chart.installEventFilter(_Corner(chart))


def save_picture(chart: QWidget, path: str | Path) -> None:
    usual_figure(chart).save(path)


def fill_window(chart: QWidget) -> None:
    """With its card, if it is the only chart on it. A second call puts it back."""
    if full := full_window_of(chart):
        full.close()
        return
    panel = chart
    if card := card_of(chart):
        charts = [c for c in card.findChildren(QWidget) if c.property(_OFFERED) and c.isVisible()]
        panel = card if len(charts) == 1 else chart
    while (home := panel.parentWidget()) and not home.layout():
        panel = home
    if home:
        FullWindow(panel)


class _Corner(QObject):
    def __init__(self, chart: QWidget) -> None:
        super().__init__(chart)
        self._buttons: QFrame | None = None

    def eventFilter(self, chart: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Enter and isinstance(chart, QWidget):
            buttons = self._buttons = self._buttons or _buttons_of(chart)
            buttons.adjustSize()
            buttons.move(chart.width() - buttons.width(), 0)
            buttons.show()
            buttons.raise_()
        elif kind in _AWAY and (shown := getattr(self, "_buttons", None)):
            shown.hide()
        return False


_AWAY = QEvent.Type.Leave, QEvent.Type.Hide, QEvent.Type.Resize


def _buttons_of(chart: QWidget) -> QFrame:
    frame = QFrame(chart)
    frame.setProperty("role", "card")
    frame.setCursor(Qt.CursorShape.ArrowCursor)
    buttons = (
        tool_button("tray-arrow-down", tr("Save as a figure…"), lambda: ask_for_figure(chart)),
        tool_button("arrow-expand", tr("Fill the window"), lambda: fill_window(chart)),
    )
    for each in buttons:
        each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    frame.setLayout(row(*buttons, spacing=0))
    return frame
