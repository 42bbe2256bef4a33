"""The list of Auto-fit's candidates, which lies under the tabs while it works."""

from bisect import insort
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.widgets import Card
from lmbp_gui.gui.widgets.text_table import Cell, TextTable

if TYPE_CHECKING:
    from lmbp_gui.studies.candidates import TriedKind

_LINES = 6


class TriedKinds(Card):
    def __init__(self, task: Task) -> None:
        title = tr("Auto-fit's candidates")
        self.table = TextTable(title)
        help = tr("Each one's RMS error on left-out rows, as a share of the targets' spread.")
        super().__init__(title, self.table, help=help)
        self._tried: list[TriedKind] = []
        task.started.connect(self._tried.clear)
        task.published.connect(self._add)
        task.ended.connect(self.hide)
        self.hide()

    def _add(self, new: "TriedKind") -> None:
        self._tried[:] = [each for each in self._tried if each.kind != new.kind]
        insort(self._tried, new, key=lambda each: each.error)
        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        heads = (tr("Kind of network, best first"), left), (tr("Left-out error"), right)
        self.table.fill_rows(heads, [(Cell(each.kind), Cell(each.score)) for each in self._tried])
        self.table.fix_width(1, f"{heads[1][0]}  ")
        head = self.table.horizontalHeader().sizeHint().height()
        self.table.setFixedHeight(head + _LINES * self.table.rowHeight(0) + 2)
        self.setFixedHeight(self.sizeHint().height())
        self.show()
