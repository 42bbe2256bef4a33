"""The grid of rows, in which rows are picked and cells corrected."""

import numpy as np
from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QTableView, QWidget

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Table
from lmbp_gui.data.wild_cells import Screened
from lmbp_gui.gui.tabs.data.column_header import ColumnHeader
from lmbp_gui.gui.tabs.data.rows_model import RowsModel
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.copying import copy_rows, may_copy

_FITTED_COLUMNS = 200  # later ones keep the default width
_NO_UPDATE = QItemSelectionModel.SelectionFlag.NoUpdate


class _LineNumbers(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Vertical, sectionsClickable=True)

    def sizeHint(self) -> QSize:
        """Qt would measure two hundred of them, again and again."""
        rows = self.model().rowCount()  # its own count lags behind a new table
        return self.sectionSizeFromContents(rows - 1) if rows else QSize(0, 0)


class RowsView(QTableView):
    menu_wanted = Signal(int, QModelIndex, QPoint)  # a column, perhaps a cell of it, and where
    rows_picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows = RowsModel(self)
        self.header = ColumnHeader(self.rows)
        self.menu = QMenu(self)
        self._wild_shown = self._anchor = 0
        self.setHorizontalHeader(self.header)
        self.setModel(self.rows)
        self.setAccessibleName(tr("Data"))
        self.setCornerWidget(QWidget())  # in place of the style's framed square
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalHeader(_LineNumbers())
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().sectionPressed.disconnect()
        self.verticalHeader().sectionEntered.disconnect()
        self.verticalHeader().sectionPressed.connect(self._press)
        self.verticalHeader().sectionEntered.connect(self._stretch)
        self.pressed.connect(lambda cell: self._press(cell.row()))
        self.entered.connect(self._drag)
        self.verticalHeader().setHighlightSections(False)
        self.header.sectionPressed.disconnect()
        self.header.sectionClicked.connect(self._open_column_menu)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_cell_menu)
        theme.follow(self, self._fit)

    def set_table(self, table: Table | None) -> None:
        self.menu.close()
        if not (table and self.rows.table and table.name == self.rows.table.name):
            self.scrollToTop()
            self.horizontalScrollBar().setValue(0)
        before, cell = self.rows.table, self.currentIndex()
        place, across = (cell.row(), cell.column()), self.horizontalScrollBar().value()
        self.rows.set_table(table)
        if table and before and table.raw is before.raw:  # so that the next cell can be typed
            self.selectionModel().setCurrentIndex(self.rows.index(*place), _NO_UPDATE)
        if not (table and before and _headings(table) == _headings(before)):
            QTimer.singleShot(0, self, self._fit)  # once the layout has given the view its width
            QTimer.singleShot(0, self, lambda: self.horizontalScrollBar().setValue(across))

    def set_roles(self, roles: Roles) -> None:
        self.rows.set_roles(roles)
        self.viewport().update()
        self.header.viewport().update()

    def reveal(self, name: str) -> None:
        if self.rows.table and name in self.rows.table.names:
            at = self.rows.table.names.index(name)
            self.scrollTo(self.rows.index(max(self.rowAt(0), 0), at))

    def set_screened(self, screened: Screened | None) -> None:
        self.rows.set_screened(screened)
        self._wild_shown = 0
        self.viewport().update()

    def reveal_wild(self) -> None:
        """Scroll to a row with a wild cell, and each time to the next."""
        screened = self.rows.screened
        if screened is None or not screened.found:
            return
        rows = np.unique(np.concatenate([cells.rows for cells in screened.found]))
        row = int(rows[self._wild_shown % len(rows)])
        self._wild_shown += 1
        name = next(cells.name for cells in screened.found if row in cells.rows)
        cell = self.rows.index(row, screened.table.names.index(name))
        self.scrollTo(cell, self.ScrollHint.PositionAtCenter)

    def updateGeometries(self) -> None:
        """The last rows stay in sight when a notice takes some of the room."""
        bar = self.verticalScrollBar()
        at_end = 0 < bar.maximum() == bar.value()
        super().updateGeometries()
        if at_end:
            bar.setValue(bar.maximum())

    def _fit(self) -> None:
        line = QFontMetrics(theme.font()).height()
        self.verticalHeader().setDefaultSectionSize(line + 7)
        self.header.setDefaultSectionSize(7 * line)
        widths = [self.header.width_for(column) for column in self.rows.columns[:_FITTED_COLUMNS]]
        spare = max(self.viewport().width() - sum(widths), 0) // max(len(widths), 1)
        for at, width in enumerate(widths):
            self.header.resizeSection(at, width + min(spare, 6 * line))
        self.updateGeometries()

    def show_picked(self, rows: Indices) -> None:
        self.rows.picked[:] = False
        self.rows.picked[rows] = True
        self.viewport().update()

    def reveal_picked(self) -> None:
        if self.rows.picked.any():
            first = self.rows.index(int(self.rows.picked.argmax()), max(self.columnAt(0), 0))
            self.scrollTo(first, self.ScrollHint.PositionAtCenter)

    def copy(self, whole: bool = False) -> None:
        """Several picked rows, or else the current cell, with every digit."""
        rows, cell = np.flatnonzero(self.rows.picked), self.currentIndex()
        columns = self.rows.columns
        if not whole and len(rows) < 2 and cell.isValid():
            copy_rows([[columns[cell.column()].cell(cell.row())]])
            return
        rows = np.arange(self.rows.rowCount()) if whole or not len(rows) else rows
        if may_copy(self, len(rows) * len(columns)):
            lines = ([column.cell(row) for column in columns] for row in rows.tolist())
            copy_rows([[column.name for column in columns], *lines])

    def _press(self, row: int) -> None:
        """Qt visits every row of a selection of its own, which takes seconds in a long table."""
        keys, picked = QApplication.keyboardModifiers(), self.rows.picked.copy()
        if keys & Qt.KeyboardModifier.ShiftModifier:
            self._stretch(row)
            return
        if keys & Qt.KeyboardModifier.ControlModifier:
            picked[row] = not picked[row]
        elif not picked[row]:
            picked = np.arange(len(picked)) == row
        self._anchor = row
        self.rows_picked.emit(np.flatnonzero(picked))

    def _stretch(self, row: int) -> None:
        first, last = sorted((min(self._anchor, len(self.rows.picked) - 1), row))
        self.rows_picked.emit(np.arange(first, last + 1))

    def _drag(self, cell: QModelIndex) -> None:
        if QApplication.mouseButtons() & Qt.MouseButton.LeftButton:
            self._stretch(cell.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
            return
        before = self.currentIndex().row()
        super().keyPressEvent(event)
        if (row := self.currentIndex().row()) != before:
            self._press(row)

    def _open_cell_menu(self, place: QPoint) -> None:
        cell = self.indexAt(place) if self.viewport().underMouse() else self.currentIndex()
        if cell.isValid():
            corner = self.viewport().mapToGlobal(self.visualRect(cell).center())
            self.menu_wanted.emit(cell.column(), cell, corner)

    def _open_column_menu(self, at: int) -> None:
        corner = QPoint(max(self.header.sectionViewportPosition(at), 0), self.header.height() // 3)
        self.menu_wanted.emit(at, QModelIndex(), self.header.mapToGlobal(corner + QPoint(8, 6)))


def _headings(table: Table) -> list[tuple[str, str]]:
    return [(column.name, column.scale) for column in table.columns]
