"""Rows of buttons that keep only their icons where there is no room for their words."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QToolButton, QWidget

from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.basics import Item, row, tip

_STYLES = Qt.ToolButtonStyle.ToolButtonIconOnly, Qt.ToolButtonStyle.ToolButtonTextBesideIcon


def shed_labels(bar: QWidget, groups: Sequence[Sequence[QAbstractButton]]) -> None:
    """One group after another loses its words, until the bar fits."""
    for shed in range(len(groups) + 1):
        for at, buttons in enumerate(groups):
            for one in buttons:
                if isinstance(one, QToolButton):
                    one.setToolButtonStyle(_STYLES[at >= shed])
                else:
                    one.setText(one.accessibleName() if at >= shed else "")
        if bar.sizeHint().width() <= bar.width():
            break


class ToolRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shedding: list[list[QAbstractButton]] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        theme.follow(self, self.fit)

    def set_buttons(self, *buttons: QAbstractButton, among: Sequence[Item] = ()) -> None:
        """The first is the first to lose its words. Unless `among` places them, they keep right."""
        self._shedding = [[one] for one in buttons]
        for one in buttons:
            one.setAccessibleName(one.text())
            one.setToolTip(one.toolTip() or tip(one.text()))
        self.setLayout(row(*among or (None, *buttons)))

    def fit(self) -> None:
        shed_labels(self, self._shedding)

    def resizeEvent(self, event: QEvent) -> None:
        self.fit()
