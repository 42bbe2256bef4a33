"""The grid of rows, with a menu on each column for its role and kind."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QActionGroup, QFontMetrics
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Table
from lmbp_gui.data.wild_cells import Screened
from lmbp_gui.gui.tabs.data.column_header import ColumnHeader
from lmbp_gui.gui.tabs.data.rows_model import KIND_TITLES, ROLE_TITLES, RowsModel
from lmbp_gui.gui.theme import theme

_FITTED_COLUMNS = 200  # later ones keep the default width


class RowsView(QTableView):
    role_chosen = Signal(str, str)  # a column's name, and its role
    only_target_chosen = Signal(str)
    kind_chosen = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self.rows = RowsModel(self)
        self.header = ColumnHeader(self.rows)
        self.menu = QMenu(self)
        self._wild_shown = 0
        self.setHorizontalHeader(self.header)
        self.setModel(self.rows)
        self.setAccessibleName(tr("Rows"))
        self.setCornerWidget(QWidget())  # in place of the style's framed square
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        # Qt visits every row of a wider selection, which takes seconds in a long table.
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setSectionsClickable(False)
        self.verticalHeader().setHighlightSections(False)
        self.header.sectionPressed.disconnect()
        self.header.sectionClicked.connect(self._open_menu)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_current_menu)
        theme.changed.connect(self._fit)

    def set_table(self, table: Table | None) -> None:
        self.menu.close()
        if not (table and self.rows.table and table.name == self.rows.table.name):
            self.scrollToTop()
            self.horizontalScrollBar().setValue(0)
        self.rows.set_table(table)
        QTimer.singleShot(0, self, self._fit)  # once the layout has given the view its width

    def set_roles(self, roles: Roles) -> None:
        self.rows.set_roles(roles)
        self.viewport().update()
        self.header.viewport().update()

    def reveal(self, name: str) -> None:
        if self.rows.table:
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

    def _fit(self) -> None:
        line = QFontMetrics(theme.font()).height()
        self.verticalHeader().setDefaultSectionSize(line + 7)
        self.header.setDefaultSectionSize(7 * line)
        widths = [self.header.width_for(column) for column in self.rows.columns[:_FITTED_COLUMNS]]
        spare = max(self.viewport().width() - sum(widths), 0) // max(len(widths), 1)
        for at, width in enumerate(widths):
            self.header.resizeSection(at, width + min(spare, 6 * line))
        self.updateGeometries()

    def _open_current_menu(self) -> None:
        if self.currentIndex().isValid():
            self._open_menu(self.currentIndex().column())

    def _open_menu(self, at: int) -> None:
        column, table, menu = self.rows.columns[at], self.rows.table, self.menu
        name, present = column.name, self.rows.role(column)
        menu.clear()
        for group in menu.findChildren(QActionGroup):
            group.deleteLater()
        sections = [(ROLE_TITLES, present, self.role_chosen)]
        if table and table.source:
            sections.append((KIND_TITLES, column.kind, self.kind_chosen))  # type: ignore[arg-type]
        for titles, current, signal in sections:
            group = QActionGroup(menu)
            for value, title in titles.items():
                action = menu.addAction(tr(title), partial(signal.emit, name, value))
                action.setCheckable(True)
                action.setChecked(value == current)
                group.addAction(action)
            if signal is self.role_chosen:
                menu.addAction(tr("The only target"), lambda: self.only_target_chosen.emit(name))
            menu.addSeparator()
        corner = QPoint(max(self.header.sectionViewportPosition(at), 0), self.header.height() // 3)
        menu.popup(self.header.mapToGlobal(corner + QPoint(8, 6)))
