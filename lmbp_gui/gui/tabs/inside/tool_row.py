"""A view's buttons, which keep only their icons where there is no room for their words."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from lmbp_gui.gui.widgets import row, tip


class ToolRow(QWidget):
    def __init__(self) -> None:
        self._texts: dict[QPushButton, str] = {}
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def set_buttons(self, *buttons: QPushButton) -> None:
        """The first is the first to lose its words."""
        self._texts = {one: one.text() for one in buttons}
        for one, text in self._texts.items():
            one.setAccessibleName(text)
            one.setToolTip(one.toolTip() or tip(text))
        self.setLayout(row(None, *buttons))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange, QEvent.Type.StyleChange):
            for one, text in self._texts.items():
                one.setText(text)
            for one in self._texts:
                if sum(each.sizeHint().width() + 8 for each in self._texts) > self.width():
                    one.setText("")
        return super().event(event)
