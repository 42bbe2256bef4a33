"""A small form that drops from a button, and closes on a click elsewhere."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from lmbp_gui.gui.widgets import Card, column
from lmbp_gui.gui.widgets.basics import Item

_WIDTH = 19  # in lines of text


class Popup(QFrame):
    def __init__(self, anchor: QWidget, *content: Item) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._anchor, card = anchor, Card("", *content)
        card.setFixedWidth(_WIDTH * self.fontMetrics().height())
        self.setLayout(layout := column(card))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def open(self) -> None:
        self.show()
        self._place()

    def resizeEvent(self, event: object) -> None:
        self._place()

    def closeEvent(self, event: QCloseEvent) -> None:
        if editor := self.focusWidget():
            editor.clearFocus()  # so that what was typed last is taken

    def _place(self) -> None:
        anchor, window = self._anchor, self._anchor.window().geometry()
        corner = anchor.mapToGlobal(anchor.rect().bottomLeft())
        if corner.y() + self.height() > window.bottom():
            corner.setY(corner.y() - anchor.height() - self.height())
        self.move(min(corner.x(), window.right() - self.width()), corner.y())
