"""The small form that opens on a weight, to type it or freeze it."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets import Label, button, column, row, set_role, tip
from lmbp_gui.gui.widgets.settings_form import read_number


class WeightEditor(QFrame):
    applied = Signal(float, bool)  # the value, and whether it is frozen

    def __init__(self, parent: QWidget, title: str, value: float, frozen: bool) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self._exact = value
        self.value, self.frozen = QLineEdit(f"{value:.6g}"), QCheckBox(tr("Freeze"))
        self.value.setAccessibleName(title)
        self.frozen.setChecked(frozen)
        self.frozen.setToolTip(tip(tr("Training leaves a frozen weight as it is.")))
        self.note = Label(tr("Training starts afresh from the weights shown."), "small")
        apply = button(tr("Apply"), self.apply, role="primary")
        fields = row((self.value, 1), self.frozen, apply)
        self.setLayout(column(Label(title, "title"), fields, self.note, margin=12))
        self.value.returnPressed.connect(self.apply)
        self.value.selectAll()
        self.value.setFocus()

    def apply(self) -> None:
        text = self.value.text()
        try:
            value = self._exact if text == f"{self._exact:.6g}" else read_number(text, tr("Weight"))
            if not math.isfinite(value):
                raise UserError(tr("A weight must be a finite number."))
        except UserError as error:
            self.note.setText(str(error))
            set_role(self.note, "error")
        else:
            self.applied.emit(value, self.frozen.isChecked())
            self.close()
