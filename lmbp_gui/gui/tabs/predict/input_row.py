"""One input's line: its value, and its limits for the search."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QMenu, QSizePolicy, QSlider, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import number_label, shortened
from lmbp_gui.data.variable import Variable
from lmbp_gui.gui.tabs.predict.form import Form, Value, suggested
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import (
    Dropdown,
    ElidedLabel,
    button,
    flow,
    row,
    set_role,
    tip,
    tool_button,
)
from lmbp_gui.gui.widgets.settings_form import read_number
from lmbp_gui.gui.widgets.text_table import figure
from lmbp_gui.model.optimiser.space import finite_number
from lmbp_gui.model.profiles import steps_through

_GAP = 4
# In pixels of the usual type.
_LEAST_FRONT, _LIMITS_WIDTH, _HOLD_WIDTH, VALUE_WIDTH = 185, 134, 32, 72
_NOTCHES = 200


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the list must not change its values


def input_line(name: QWidget, value: QWidget, limits: QWidget, hold: QWidget) -> QLayout:
    """The same for the headings and every input. In a narrow card the limits go beneath."""
    front, back = QWidget(), QWidget()
    front.setLayout(row((name, 2), (value, 3), spacing=_GAP))
    back.setLayout(row(None, limits, hold, spacing=_GAP))
    for part in name, value, front:
        part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    theme.keep_sized(front, lambda _: front.setMinimumWidth(int(_LEAST_FRONT * theme.type_scale)))
    theme.keep_width(limits, _LIMITS_WIDTH)
    theme.keep_width(hold, _HOLD_WIDTH)
    return flow((front, 1000), (back, 1), spacing=_GAP)


class InputRow(QWidget):
    """Shows whichever input it is given, so that a page of them serves any number."""

    edited = Signal(int)
    refused = Signal(int, str)
    limited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.at = -1
        self.name, self.slider = ElidedLabel(), _Slider(Qt.Orientation.Horizontal)
        self.box, self.choice = QLineEdit(), Dropdown()
        self.ends = QLineEdit(), QLineEdit()
        self.allowed = button("", help=tr("The categories that the search may use."))
        self.allowed.setMenu(menu := QMenu(self))
        self.hold = tool_button("lock-open-variant-outline", tr("Hold this value in the search"))
        self.hold.setCheckable(True)
        self.box.setPlaceholderText(tr("missing"))
        theme.keep_width(self.box, VALUE_WIDTH)
        self.slider.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for end, name in zip(self.ends, (tr("Low"), tr("High")), strict=True):
            end.setAccessibleName(name)
            end.setToolTip(tip(tr("Narrow the range for the search. Empty is the training range.")))
            end.editingFinished.connect(self._take_ends)
        for widget in (self.slider, self.choice):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        value, limits = QWidget(), QWidget()
        value.setLayout(row((self.slider, 1), self.box, (self.choice, 1), spacing=_GAP))
        limits.setLayout(row(*self.ends, self.allowed, spacing=_GAP))
        value.setContentsMargins(0, 0, 6, 0)
        self.setLayout(input_line(self.name, value, limits, self.hold))
        self.slider.valueChanged.connect(self._take_slider)
        self.box.textEdited.connect(self._take_text)
        self.choice.chosen.connect(self._set)
        self.hold.clicked.connect(self._take_hold)
        menu.aboutToShow.connect(self._list_categories)

    @property
    def _variable(self) -> Variable:
        return self._form.variables[self.at]

    def show_input(self, form: Form, at: int) -> None:
        self._form, self.at = form, at
        variable, value = self._variable, form.values[at]
        self.name.setText(variable.name)
        for widget in (self.slider, self.box, self.choice):
            widget.setAccessibleName(variable.name)
        for for_numbers in (self.slider, self.box, *self.ends):
            for_numbers.setVisible(not variable.categories)
        for for_categories in (self.choice, self.allowed):
            for_categories.setVisible(bool(variable.categories))
        if variable.categories:
            self.choice.set_options((label, label) for label in variable.categories)
            self.choice.set_value(value)
        else:
            own = variable.low, variable.high
            self.slider.setToolTip(
                tip(tr("Training range: {low:g} to {high:g}", low=own[0], high=own[1]))
            )
            for box, limit, end in zip(self.ends, own, form.ends.get(at, [None] * 2), strict=True):
                box.setPlaceholderText(_brief(limit))
                _write(box, end)
            _write(self.box, value)
            self._place_slider()
        self._show_limits()

    def _show_limits(self) -> None:
        held, count = self.at in self._form.held, len(self._variable.categories)
        if held != self.hold.property("locked"):
            self.hold.setProperty("locked", held)
            icon = ("lock", "accent") if held else ("lock-open-variant-outline", "faint")
            theme.give_icon(self.hold, *icon)
        self.hold.setChecked(held)
        left = count - len(self._form.barred.get(self.at, ()))
        self.allowed.setText(
            tr("any") if left == count else tr("{left} of {count}", left=left, count=count)
        )
        for widget in (*self.ends, self.allowed):
            widget.setEnabled(not held)

    def _place_slider(self) -> None:
        variable, value = self._variable, self._form.values[self.at]
        number = value if isinstance(value, float) else variable.typical
        width = variable.high - variable.low
        notches = min(round(width), _NOTCHES) if variable.whole else _NOTCHES
        notch = int(np.abs(steps_through(variable, notches + 1) - number).argmin())
        self.slider.blockSignals(True)
        self.slider.setRange(0, notches)
        self.slider.setPageStep(max(notches // 10, 1))
        self.slider.setValue(notch)
        self.slider.setEnabled(width > 0)
        self.slider.blockSignals(False)
        self._flag(number)

    def _flag(self, number: float) -> None:
        inside = self._variable.low <= number <= self._variable.high
        set_role(self.name, "" if inside else "warning")

    def _take_slider(self, notch: int) -> None:
        variable = self._variable
        value = suggested(
            variable, float(steps_through(variable, self.slider.maximum() + 1)[notch])
        )
        _write(self.box, value)
        self._flag(value)
        self._set(value)

    def _take_text(self) -> None:
        try:
            value = self._read(self.box)
        except UserError as error:
            self.refused.emit(self.at, str(error))
            return
        self._set(value)
        self._place_slider()

    def _take_ends(self) -> None:
        try:
            self._form.ends[self.at] = [self._read(end) for end in self.ends]
        except UserError as error:
            self.refused.emit(self.at, str(error))
        else:
            self.edited.emit(self.at)

    def _read(self, box: QLineEdit) -> float | None:
        try:
            text = box.text().strip()
            value = finite_number(read_number(text, self._variable.name)) if text else None
        except UserError:
            set_role(box, True, "invalid")
            raise
        set_role(box, False, "invalid")
        return value

    def _set(self, value: Value) -> None:
        self._form.values[self.at] = value
        self.edited.emit(self.at)

    def _take_hold(self) -> None:
        self._form.held ^= {self.at}
        self._show_limits()
        self.limited.emit()

    def _list_categories(self) -> None:
        menu, barred = self.allowed.menu(), self._form.barred.get(self.at, ())
        menu.clear()
        for label in self._variable.categories:
            action = menu.addAction(shortened(label).replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(label not in barred)
            action.triggered.connect(lambda checked, label=label: self._toggle(label))

    def _toggle(self, label: str) -> None:
        self._form.barred[self.at] = self._form.barred.get(self.at, set()) ^ {label}
        self._show_limits()
        self.limited.emit()


def _brief(limit: float) -> str:
    if abs(limit) >= 1e6:
        return f"{limit:.1e}".replace("e+0", "e").replace("e+", "e")
    return figure(limit, 4 if abs(limit) >= 1 else 3 if abs(limit) >= 0.01 else 2)


def _write(box: QLineEdit, value: Value) -> None:
    box.setText(number_label(value) if isinstance(value, float) else "")
    box.setCursorPosition(0)
    set_role(box, False, "invalid")
