"""The conditions that a goal must meet, a line for each."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import number_label
from lmbp_gui.gui.tabs.predict.choices import offer
from lmbp_gui.gui.widgets import Dropdown, Label, button, column, row, tool_button
from lmbp_gui.gui.widgets.settings_form import read_number

_MOST = 6


class ConditionLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.subject, self.value = Dropdown(help=tr("Target")), QLineEdit()
        self.side = Dropdown([("≥", tr("at least")), ("≤", tr("at most"))], tr("Condition"))
        self.side.setMinimumContentsLength(7)
        self.value.setPlaceholderText(tr("value"))
        self.value.setFixedWidth(72)
        self.remove = tool_button("close", tr("Remove this condition"))
        parts = Label(tr("with"), "muted"), (self.subject, 1), self.side, self.value, self.remove
        self.setLayout(row(*parts, spacing=6))


class Conditions(QWidget):
    changed = Signal()
    entered = Signal()
    removed = Signal()

    def __init__(self, goal: Dropdown) -> None:
        """A new condition starts on another output than the one that `goal` shows."""
        super().__init__()
        self._goal = goal
        self.lines: list[ConditionLine] = []
        self._names: Sequence[str] = ()
        help = tr("Keep a prediction above or below a value, such as a cost or a purity.")
        self.add = button(tr("Add a condition"), self._add, role="link", help=help)
        self._body = column(spacing=6)
        self.setLayout(self._body)
        self.hide()

    def show_outputs(self, names: Sequence[str]) -> None:
        self._names = names
        for line in list(self.lines):
            if line.subject.value in names:
                offer(line.subject, [(name, name) for name in names])
            else:
                self._remove(line)

    def texts(self) -> list[str]:
        """As the optimiser takes them. A line without a value does not count."""
        return [
            f"{name} {line.side.value} {number_label(read_number(text, name))}"
            for line in self.lines
            if (name := line.subject.value) and (text := line.value.text().strip())
        ]

    def _add(self) -> None:
        self.lines.append(line := ConditionLine())
        offer(line.subject, [(name, name) for name in self._names], -1)
        if line.subject.currentIndex() == self._goal.currentIndex():
            line.subject.setCurrentIndex(0)
        for edit in (line.subject.chosen, line.side.chosen, line.value.editingFinished):
            edit.connect(self.changed)
        line.value.returnPressed.connect(self.entered)
        line.remove.clicked.connect(lambda: self._remove(line))
        self._body.addWidget(line)
        self._show_room()
        line.value.setFocus()

    def _remove(self, line: ConditionLine) -> None:
        self.lines.remove(line)
        line.hide()
        line.deleteLater()
        self._show_room()
        self.removed.emit()
        self.changed.emit()

    def _show_room(self) -> None:
        self.setVisible(bool(self.lines))
        self.add.setEnabled(len(self.lines) < _MOST)
