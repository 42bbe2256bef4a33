"""Which of a table's columns go into a lesson's file."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.conditions import columns_of
from lmbp_gui.data.shaped import sources
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, column
from lmbp_gui.training.experiment import Experiment

_NAME = Qt.ItemDataRole.UserRole
_TICK_WIDTH = 36


class ColumnChoice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._table: Table | None = None
        self._left_out: set[str] = set()
        self.holds, self.unused = Label(wrap=True), QListWidget()
        self.unused.setWrapping(True)
        self.unused.setSpacing(2)
        self.unused.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.unused.setFlow(QListWidget.Flow.LeftToRight)
        self.unused.setResizeMode(QListWidget.ResizeMode.Adjust)
        theme.keep_sized(self, lambda line: self.unused.setFixedHeight(2 * line + 18))
        self.unused.setAccessibleName(tr("Columns"))
        self.unused.itemChanged.connect(self._take_tick)
        self.setProperty("role", "caution")
        self.setLayout(column(self.holds, self.unused, spacing=4, margin=10))

    def offer(self, table: Table, experiments: Iterable[Experiment]) -> None:
        """The table's own columns that none of these has a use for."""
        self._table = table = table.raw
        needed = {name for experiment in experiments for name in _needed(table, experiment)}
        self.unused.clear()
        for name in table.names:
            if name not in needed:
                item = QListWidgetItem(shortened(name))
                item.setData(_NAME, name)
                out = name in self._left_out
                item.setCheckState(Qt.CheckState.Unchecked if out else Qt.CheckState.Checked)
                size = self.fontMetrics().size(0, item.text())
                item.setSizeHint(size + QSize(_TICK_WIDTH, 2))
                self.unused.addItem(item)
        self.unused.setVisible(self.unused.count() > 0)
        self._describe()

    @property
    def table(self) -> Table:
        """Without the columns that are left out."""
        assert self._table
        out = self._out
        kept = tuple(each for each in self._table.columns if each.name not in out)
        return replace(self._table, columns=kept)

    def suited(self, experiment: Experiment) -> Experiment:
        """With no word of those columns, such as a cell that was corrected."""
        shaping, out = experiment.shaping, self._out
        named = {dict(shaping.renames).get(name, name) for name in out}
        shaping = shaping.changed(
            renames=[pair for pair in shaping.renames if pair[0] not in out],
            corrections=[each for each in shaping.corrections if each.column not in named],
            scales=[pair for pair in shaping.scales if pair[0] not in named],
        )
        return experiment.changed(shaping=shaping)

    @property
    def _out(self) -> set[str]:
        offered = {self.unused.item(at).data(_NAME) for at in range(self.unused.count())}
        return offered & self._left_out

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


def _needed(raw: Table, experiment: Experiment) -> set[str]:
    try:
        table, shaping = experiment.shaped(raw), experiment.shaping
    except UserError:  # a step that was made on another table, which saving will name
        return set()
    names = experiment.columns.union(
        sources(table, [name for name, _ in shaping.formulas]),
        *(columns_of(table, condition) for condition in shaping.conditions),
    )
    return {column.raw_name for column in table.columns if column.name in names}
