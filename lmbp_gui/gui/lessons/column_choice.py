"""Which of a table's columns go into a lesson's file."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.widgets import Label, column

_NAME = Qt.ItemDataRole.UserRole


class ColumnChoice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._table: Table | None = None
        self._left_out: set[str] = set()
        self.holds, self.unused = Label(wrap=True), QListWidget(isWrapping=True, spacing=2)
        self.unused.setFlow(QListWidget.Flow.LeftToRight)
        self.unused.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.unused.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 18)
        self.unused.setAccessibleName(tr("Columns"))
        self.unused.itemChanged.connect(self._take_tick)
        self.setProperty("role", "caution")
        self.setLayout(column(self.holds, self.unused, spacing=4, margin=10))

    def offer(self, table: Table, needed: Collection[str]) -> None:
        self._table = table
        self.unused.clear()
        for name in table.names:
            if name not in needed:
                item = QListWidgetItem(shortened(name))
                item.setData(_NAME, name)
                out = name in self._left_out
                item.setCheckState(Qt.CheckState.Unchecked if out else Qt.CheckState.Checked)
                self.unused.addItem(item)
        self.unused.setVisible(self.unused.count() > 0)
        self._describe()

    @property
    def table(self) -> Table:
        """Without the columns that are left out."""
        assert self._table
        offered = {self.unused.item(at).data(_NAME) for at in range(self.unused.count())}
        out = offered & self._left_out
        kept = tuple(each for each in self._table.columns if each.name not in out)
        return replace(self._table, columns=kept)

    def _take_tick(self, item: QListWidgetItem) -> None:
        ticked = item.checkState() == Qt.CheckState.Checked
        (self._left_out.discard if ticked else self._left_out.add)(item.data(_NAME))
        self._describe()

    def _describe(self) -> None:
        table = self.table
        text = tr(
            "The file holds the table “{name}”: {rows:,} rows of {columns:,} columns. Whoever gets "
            "the lesson can read it, and the answers too.",
            name=shortened(table.name),
            rows=table.rows,
            columns=len(table.columns),
        )
        if self.unused.count():
            text += " " + tr("Untick a column that is no input or target to leave it out:")
        self.holds.setText(text)
