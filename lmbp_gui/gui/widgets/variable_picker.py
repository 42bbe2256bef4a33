"""Which of a .mat file's variables make the table."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets import Label, button, column, row

_NAME = Qt.ItemDataRole.UserRole
_ROWS_SHOWN = 6


class VariablePicker(QWidget):
    """The order of ticking is the order of the columns."""

    chosen = Signal(object)

    def __init__(self, at_once: bool) -> None:
        """Unless `at_once`, a button sends the choice, as one half made may be no table."""
        super().__init__()
        self._at_once = at_once
        self._in_use: tuple[str, ...] = ()
        self.names: tuple[str, ...] = ()
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Variables"))
        self.list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemChanged.connect(self._tick)
        self.order = Label(role="small", wrap=True)
        self.use = button(tr("Use these"), lambda: self.chosen.emit(self.names))
        self.use.setAutoDefault(False)
        self.setLayout(column(self.list, row((self.order, 1), self.use), spacing=4))

    def set_variables(self, shapes: Mapping[str, str], in_use: Sequence[str]) -> None:
        self._in_use = self.names = tuple(in_use)
        self.list.clear()
        step = self.fontMetrics().height() + 7
        for name in dict.fromkeys([*(name for name in in_use if name in shapes), *shapes]):
            item = QListWidgetItem(f"{name} ({shapes[name]})")
            item.setData(_NAME, name)
            item.setCheckState(Qt.CheckState.Checked if name in in_use else Qt.CheckState.Unchecked)
            item.setSizeHint(QSize(0, step))
            self.list.addItem(item)
        height = min(len(shapes), _ROWS_SHOWN) * step
        self.list.setFixedHeight(height + 2 * self.list.frameWidth() + 4)
        self._show_order()

    def _tick(self, item: QListWidgetItem) -> None:
        name, ticked = item.data(_NAME), item.checkState() == Qt.CheckState.Checked
        self.names = (*(each for each in self.names if each != name), *[name] * ticked)
        self._show_order()
        if self._at_once:
            self.chosen.emit(self.names)

    def _show_order(self) -> None:
        edited = self.names != self._in_use
        self.order.setText(
            tr("In this order: {names}.", names=", ".join(self.names))
            if edited and self.names
            else tr("Tick the inputs first, and the target last.")
        )
        self.use.setVisible(edited and bool(self.names) and not self._at_once)
