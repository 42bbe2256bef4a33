"""One panel over all the others, still live, until Esc puts it back."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMainWindow, QWidget
from shiboken6 import isValid

from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets import Card, button, column, row

_ANY_SIZE = (1 << 24) - 1


class FullWindow(QWidget):
    """A stand-in holds the panel's place. When that is hidden, as with its tab, this closes."""

    def __init__(self, panel: QWidget) -> None:
        """The panel must be in a layout."""
        window = panel.window()
        self._stage = (isinstance(window, QMainWindow) and window.centralWidget()) or window
        super().__init__(self._stage)
        self.panel, self.stand_in = panel, QWidget()
        self._largest = panel.maximumSize()
        self.stand_in.setSizePolicy(panel.sizePolicy())
        self.stand_in.setMinimumSize(panel.minimumSize())
        self.stand_in.setMaximumSize(self._largest)
        _replace(panel, self.stand_in)
        self.stand_in.show()
        panel.setMaximumSize(_ANY_SIZE, _ANY_SIZE)
        back = button(tr("Back (Esc)"), self.close, "arrow-collapse", "link")
        back.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space is for training
        framed = panel if isinstance(panel, Card) else Card("", (panel, 1))
        self.setLayout(column(row(None, back), (framed, 1), spacing=2, margin=6))
        self.setAutoFillBackground(True)
        self.setGeometry(self._stage.rect())
        self.show()
        self.setFocus()
        for watched in (self._stage, self.stand_in, panel):
            watched.installEventFilter(self)
        panel.destroyed.connect(self.close)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched is self._stage:
            if kind == QEvent.Type.Resize:
                self.setGeometry(self._stage.rect())
        elif kind == QEvent.Type.Hide and not event.spontaneous():
            QTimer.singleShot(0, self, self.close)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            event.ignore()

    def closeEvent(self, event: QEvent) -> None:
        if self.isHidden() or not isValid(self.stand_in):
            return
        if isValid(panel := self.panel):
            hidden = panel.isHidden()
            panel.removeEventFilter(self)
            panel.setMaximumSize(self._largest)
            _replace(self.stand_in, panel)
            panel.setHidden(hidden)
        self.stand_in.hide()
        self.stand_in.deleteLater()
        self._stage.setFocus()
        self.deleteLater()


def stand_in_for(panel: QWidget) -> QWidget:
    """What holds its place in its layout: the panel itself, unless it fills the window."""
    full = panel.parentWidget()
    return full.stand_in if isinstance(full, FullWindow) else panel


def full_window_of(widget: QWidget) -> FullWindow | None:
    shown = (each for each in widget.window().findChildren(FullWindow) if each.isAncestorOf(widget))
    return next(shown, None)


def _replace(old: QWidget, new: QWidget) -> None:
    if (home := old.parentWidget()) and (layout := home.layout()) is not None:
        layout.replaceWidget(old, new)
