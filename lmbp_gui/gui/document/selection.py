"""The rows that the user has picked, which light up in every plot and table."""

from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QObject, Signal

from lmbp_gui.core.arrays import Indices
from lmbp_gui.data.table import Table
from lmbp_gui.training.versions import rows_now


class Selection(QObject):
    """In another version of the table, the rows are found by their cells, as lines may move."""

    changed = Signal()
    showing_wanted = Signal()  # of these rows, in the table

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._table: Table | None = None
        self._rows: Indices = np.empty(0, int)
        self._moves: WeakKeyDictionary[Table, Indices] = WeakKeyDictionary()

    @property
    def count(self) -> int:
        return len(self._rows)

    def rows(self, table: Table) -> Indices:
        """The places in this table of the picked rows, in order."""
        if self._table is None or not self.count or (table := table.raw) is self._table:
            return self._rows
        if table not in self._moves:
            self._moves[table] = rows_now(self._table, table)
        rows = self._moves[table][self._rows]
        return np.sort(rows[rows >= 0])

    def pick(self, table: Table, rows: ArrayLike) -> None:
        """These rows of the table, in place of those picked before."""
        self._take(table.raw, np.unique(np.asarray(rows, int)))

    def clear(self) -> None:
        self._take(None, np.empty(0, int))

    def _take(self, table: Table | None, rows: Indices) -> None:
        moved = table is not self._table
        news = (moved and len(rows)) or not np.array_equal(rows, self._rows)
        self._table, self._rows = table, rows
        if moved:
            self._moves.clear()
        if news:
            self.changed.emit()
