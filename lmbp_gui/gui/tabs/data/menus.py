"""The menus of a column and of a cell."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QModelIndex, QObject, QPoint
from PySide6.QtGui import QActionGroup

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.roles import Role, natural_task
from lmbp_gui.data.scales import SCALE_TITLES, choice_of, suggested_scale
from lmbp_gui.data.source import Kind
from lmbp_gui.data.table import Column
from lmbp_gui.gui.document.reloader import Reloader
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.data.changes_list import Edit
from lmbp_gui.gui.tabs.data.rows_model import KIND_TITLES, ROLE_TITLES
from lmbp_gui.gui.tabs.data.rows_view import RowsView
from lmbp_gui.gui.tabs.data.shaping_dialogs import ask_for_formula, ask_for_name
from lmbp_gui.training import reshaping

_SCALES = dict([("none", phrase("Plain scale")), *SCALE_TITLES.items()])


class TableMenus(QObject):
    def __init__(self, studio: Studio, view: RowsView, reloader: Reloader) -> None:
        super().__init__(view)
        self._studio, self._view, self._reloader, self._menu = studio, view, reloader, view.menu
        view.menu_wanted.connect(self._open)

    def apply(self, edit: Edit) -> None:
        """Make an edit, or say why it cannot be made."""
        try:
            if (table := self._studio.table) and (experiment := self._studio.experiment):
                self._studio.edit(edit(table, experiment))
        except UserError as error:
            self._studio.notices.report(error)

    def _open(self, at: int, cell: QModelIndex, place: QPoint) -> None:
        self._menu.clear()
        for group in self._menu.findChildren(QActionGroup):
            group.deleteLater()
        column = self._view.rows.columns[at]
        if cell.isValid():
            self._add_rows(column, cell)
        self._add_column(column)
        self._menu.popup(place)

    def _add_rows(self, column: Column, cell: QModelIndex) -> None:
        view, table, menu = self._view, self._view.rows.table, self._menu
        assert table
        rows = (
            np.flatnonzero(view.rows.picked)
            if view.rows.picked[cell.row()]
            else np.array([cell.row()])
        )
        out = np.zeros(1, bool) if table.excluded is None else table.excluded[rows]
        if not column.formula:
            menu.addAction(tr("Correct this cell"), lambda: view.edit(cell))
        for title, edit, offered in (
            (
                tr("Leave out rows: {count:,}", count=len(rows)),
                reshaping.without_rows,
                not out.all(),
            ),
            (tr("Put back rows: {count:,}", count=len(rows)), reshaping.with_rows, out.any()),
        ):
            if offered:
                menu.addAction(title, partial(self.apply, partial(edit, rows=rows)))
        menu.addAction(tr("Copy"), view.copy)
        menu.addAction(tr("Copy the table"), partial(view.copy, whole=True))
        menu.addSeparator()

    def _add_column(self, column: Column) -> None:
        menu, name, table = self._menu, column.name, self._view.rows.table
        role = self._view.rows.role(column)
        self._add_choices(ROLE_TITLES, role, partial(self._set_role, name))
        menu.addAction(tr("The only target"), partial(self._set_only_target, name))
        menu.addSeparator()
        if column.kind == "number":
            scale = choice_of(column.scale) or "none"
            self._add_choices(
                _SCALES, scale, partial(self._set_scale, name), suggested_scale(column)
            )
            menu.addSeparator()
        if column.formula:
            menu.addAction(
                tr("Edit the formula…"), partial(ask_for_formula, self._studio, self._view, name)
            )
            remove = partial(reshaping.without_formula, name=name)
            menu.addAction(tr("Remove this column"), partial(self.apply, remove))
            return
        if table and table.source:
            self._add_choices(KIND_TITLES, column.kind, partial(self._set_kind, column))
            menu.addSeparator()
        menu.addAction(tr("Rename…"), partial(ask_for_name, self._studio, self._view, name))

    def _add_choices(
        self,
        titles: Mapping[Any, str],
        present: str,
        choose: Callable[[Any], None],
        best: Any = None,
    ) -> None:
        group = QActionGroup(self._menu)
        for value, title in titles.items():
            text = tr("{choice} (suggested)", choice=tr(title)) if value == best else tr(title)
            action = self._menu.addAction(text, partial(choose, value))
            action.setCheckable(True)
            action.setChecked(value == present)
            group.addAction(action)

    def _move(self, moved: dict[str, Role]) -> None:
        self.apply(lambda table, its: its.changed(roles=its.roles.with_roles(table, moved)))

    def _set_role(self, name: str, role: Role) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table and experiment and role == "target":
            targets = (*experiment.roles.targets, name)
            if natural_task(table, targets) == "classify":  # words cannot share the role
                self._set_only_target(name)
                return
        self._move({name: role})

    def _set_only_target(self, name: str) -> None:
        """The former targets are ignored, as they might give the new one away."""
        if experiment := self._studio.experiment:
            self._move({**dict.fromkeys(experiment.roles.targets, "ignored"), name: "target"})

    def _set_scale(self, name: str, scale: str) -> None:
        self.apply(partial(reshaping.with_scale, key=name, scale=scale))

    def _set_kind(self, column: Column, kind: Kind) -> None:
        if (table := self._studio.table) and table.source:
            kinds = table.source.asked.kinds | {column.raw_name: kind}
            self._reloader.read_as(table.source.asked.changed(kinds=kinds))
