"""Every column's role in one checklist, with a filter."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTableView, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import target_columns
from lmbp_gui.data.roles import Role, Roles
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.data.usable import usable_rows
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.data.rows_model import KIND_TITLES, ROLE_TITLES
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Label, button, column, row, set_role, tip
from lmbp_gui.gui.widgets.text_table import Index

_Data = Qt.ItemDataRole
_ROOT = QModelIndex()
_BOXES: dict[int, Role] = {1: "input", 2: "target"}


class _Checklist(QAbstractTableModel):
    moved = Signal()

    def __init__(self, table: Table, roles: Roles, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self.shown = table, list(table.columns)
        self.roles: dict[str, Role] = dict.fromkeys(table.names, "ignored")
        self.roles.update(dict.fromkeys(roles.inputs, "input"))
        self.roles.update(dict.fromkeys(roles.targets, "target"))

    def filter(self, text: str) -> None:
        """Every piece between spaces or stars must be in the name."""
        pieces = re.split(r"[\s*]+", text.casefold())
        self.beginResetModel()
        self.shown = [c for c in self._table.columns if all(p in c.name.casefold() for p in pieces)]
        self.endResetModel()

    def give(self, role: Role, rows: Iterable[int]) -> None:
        self.roles.update((self.shown[at].name, role) for at in rows)
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.shown) - 1, 2))
        self.moved.emit()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 4

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != _Data.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return Qt.AlignmentFlag.AlignLeft if role == _Data.TextAlignmentRole else None
        return (tr("Column"), *(tr(ROLE_TITLES[r]) for r in _BOXES.values()), tr("Holds"))[section]

    def data(self, index: Index, role: int = _Data.DisplayRole) -> Any:
        own, at = self.shown[index.row()], index.column()
        if at in _BOXES:
            ticked = self.roles[own.name] == _BOXES[at]
            return Qt.CheckState(2 * ticked) if role == _Data.CheckStateRole else None
        if role == _Data.ForegroundRole and (at or self.roles[own.name] == "ignored"):
            return theme.colour("muted")
        kind = tr("Formula") if own.formula else tr(KIND_TITLES[own.kind])
        if role == _Data.ToolTipRole:
            return tip(shortened((own.formula or own.unused_because) if at else own.name, 300))
        return (kind if at else shortened(own.name, 100)) if role == _Data.DisplayRole else None


class RolesDialog(QDialog):
    """Nothing changes until OK, so that all the moves are one step to undo."""

    def __init__(self, studio: Studio, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Roles"))
        assert studio.table and studio.experiment
        self._studio, self._table, self._before = studio, studio.table, studio.experiment.roles
        self.checklist, self.view = _Checklist(self._table, self._before, self), QTableView()
        self.filter = QLineEdit(placeholderText=tr("Filter by name"), clearButtonEnabled=True)
        self.filter.setAccessibleName(tr("Filter by name"))
        self.summary = Label(wrap=True)
        self._set_up_view()
        self.all = {
            role: button(tr(title), partial(self._give_shown, role), role="link")
            for role, title in ROLE_TITLES.items()
        }
        ok, cancel = (
            button(tr("OK"), self.accept, role="primary"),
            button(tr("Cancel"), self.reject),
        )
        ok.setDefault(True)
        shown = row(Label(tr("Make all that are shown:"), "muted"), *self.all.values(), None)
        card = Card(tr("Roles"), self.filter, self.view, shown)
        self.setLayout(column(card, row((self.summary, 1), cancel, ok), margin=12))
        line = self.fontMetrics().height()
        self.resize(34 * line, 32 * line)
        self.filter.textChanged.connect(self.checklist.filter)
        self.checklist.moved.connect(self._sum_up)
        studio.document.table_changed.connect(self.reject)
        self._sum_up()

    def _set_up_view(self) -> None:
        view, header = self.view, self.view.horizontalHeader()
        view.setModel(self.checklist)
        view.setAccessibleName(tr("Roles"))
        view.setShowGrid(False)
        view.setWordWrap(False)
        view.setTabKeyNavigation(False)
        view.setSelectionMode(view.SelectionMode.SingleSelection)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        header.setDefaultSectionSize(5 * self.fontMetrics().height())
        longest = max(self.fontMetrics().horizontalAdvance(tr(t)) for t in KIND_TITLES.values())
        header.resizeSection(header.count() - 1, longest + 20)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        view.clicked.connect(self._toggle)
        space = QShortcut(Qt.Key.Key_Space, view, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(lambda: self._toggle(view.currentIndex()))

    def _toggle(self, index: QModelIndex) -> None:
        if role := _BOXES.get(index.column()):
            ticked = self.checklist.roles[self.checklist.shown[index.row()].name] == role
            self.checklist.give("ignored" if ticked else role, [index.row()])

    def _give_shown(self, role: Role) -> None:
        """A target is unticked by itself, not along with the rest."""
        roles, shown = self.checklist.roles, enumerate(self.checklist.shown)
        self.checklist.give(role, [at for at, own in shown if roles[own.name] != "target"])

    def _sum_up(self) -> None:
        counts = Counter(self.checklist.roles.values())
        facts = {role: counts[role] for role in ROLE_TITLES}
        self.summary.setText(
            tr("Inputs: {input:,} · targets: {target:,} · ignored: {ignored:,}", **facts)
        )
        set_role(self.summary, "muted")

    def accept(self) -> None:
        before, wanted = self._before, self.checklist.roles
        roles = before.with_roles(
            self._table, {n: r for n, r in wanted.items() if r != before.role(n)}
        )
        try:
            usable_rows(self._table, roles)
            target_columns(self._table, roles)
        except UserError as error:
            self.summary.setText(str(error))
            set_role(self.summary, "error")
        else:
            super().accept()
            self._studio.change(roles=roles)
