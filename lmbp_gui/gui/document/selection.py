"""The rows that the user has picked, which light up in every plot and table."""

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QObject, Signal

from lmbp_gui.core.arrays import Indices
from lmbp_gui.data.table import Table


class Selection(QObject):
    """Rows are known by their lines, so that they stay picked in every version of a table."""

    changed = Signal()
    showing_wanted = Signal()  # of these rows, in the table

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._keys: Indices = np.empty(0, int)

    @property
    def count(self) -> int:
        return len(self._keys)

    def rows(self, table: Table) -> Indices:
        """The places in this table of the picked rows, in order."""
        if not self.count:
            return np.empty(0, int)
        return np.flatnonzero(np.isin(_keys(table), self._keys))

    def pick(self, table: Table, rows: ArrayLike) -> None:
        """These rows of the table, in place of those picked before."""
        self._take(np.unique(_keys(table)[np.asarray(rows, int)]))

    def clear(self) -> None:
        self._take(np.empty(0, int))

    def _take(self, keys: Indices) -> None:
        if not np.array_equal(keys, self._keys):
            self._keys = keys
            self.changed.emit()


def _keys(table: Table) -> Indices:
    """A second file counts its lines from 1 too, so its rows get the negative numbers."""
    lines = table.lines_of(np.arange(table.rows))
    return lines if table.test_rows is None else np.where(table.test_rows, -lines, lines)
