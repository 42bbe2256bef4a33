"""A Table for Qt's views. Only the cells in sight are ever turned into text."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from lmbp_gui.core.arrays import Flags, Indices
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.histogram import Histogram
from lmbp_gui.data.roles import Role, Roles
from lmbp_gui.data.scales import SCALES
from lmbp_gui.data.shaped import own_rows_on
from lmbp_gui.data.source import Kind
from lmbp_gui.data.table import Column, Table, shortened
from lmbp_gui.data.wild_cells import Screened
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.text_table import Index

ROLE_TITLES: dict[Role, str] = {
    "input": phrase("Input"),
    "target": phrase("Target"),
    "ignored": phrase("Ignored"),
}
KIND_TITLES: dict[Kind, str] = {
    "number": phrase("Numbers"),
    "category": phrase("Categories"),
    "date": phrase("Dates"),
    "text": phrase("Free text"),
}
ROLE_COLOURS: dict[Role, str] = {"input": "accent", "target": "validation", "ignored": "faint"}

_Data = Qt.ItemDataRole
_ROOT = QModelIndex()
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class RowsModel(QAbstractTableModel):
    cell_typed = Signal(int, str, str)  # its line, its column and the text

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table: Table | None = None
        self.columns: tuple[Column, ...] = ()
        self.histograms: list[Histogram] = []  # filled from the left, in the background
        self.screened: Screened | None = None
        self.picked: Flags = np.zeros(0, bool)
        self._wild: dict[str, Indices] = {}
        self._corrected: set[tuple[str, int]] = set()
        self._roles: dict[str, Role] = {}
        # Views ask for every kind of data of every cell, so the unused kinds must cost little.
        self._answers = {
            _Data.DisplayRole.value: self._text,
            _Data.EditRole.value: Column.cell,
            _Data.ToolTipRole.value: self._tip,
            _Data.FontRole.value: self._font,
            _Data.TextAlignmentRole.value: lambda c, _: _RIGHT if c.kind == "number" else _LEFT,
            _Data.ForegroundRole.value: self._ink,
            _Data.BackgroundRole.value: self._paper,
        }

    def set_table(self, table: Table | None) -> None:
        self.beginResetModel()
        self.table, self.columns, self.histograms = table, table.columns if table else (), []
        self.picked, self._corrected = np.zeros(table.rows if table else 0, bool), set()
        if table and table.shaping.corrections:
            lines, names, _ = zip(*table.shaping.corrections, strict=True)
            self._corrected = set(zip(names, own_rows_on(table, lines).tolist(), strict=True))
        self.set_screened(None)
        self.endResetModel()

    def set_roles(self, roles: Roles) -> None:
        self._roles = dict.fromkeys(roles.inputs, "input")
        self._roles.update(dict.fromkeys(roles.targets, "target"))

    def set_screened(self, screened: Screened | None) -> None:
        self.screened = screened
        self._wild = {cells.name: cells.rows for cells in screened.found} if screened else {}

    def role(self, column: Column) -> Role:
        return self._roles.get(column.name, "ignored")

    def is_wild(self, column: Column, row: int) -> bool:
        """Whether the cell has a value that is left out."""
        if (rows := self._wild.get(column.name)) is None:
            return False
        at = rows.searchsorted(row)
        return bool(at < len(rows) and rows[at] == row)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self.table.rows if self.table and not parent.isValid() else 0

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Data.DisplayRole) -> Any:
        answer = self._answers.get(role)
        return answer(self.columns[index.column()], index.row()) if answer else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        tested = (
            self.table and self.table.test_rows is not None and self.table.test_rows[index.row()]
        )
        fixed = tested or not index.isValid() or self.columns[index.column()].formula
        return super().flags(index) | (
            Qt.ItemFlag.NoItemFlags if fixed else Qt.ItemFlag.ItemIsEditable
        )

    def setData(self, index: Index, text: Any, role: int = _Data.EditRole) -> bool:
        assert self.table
        self.cell_typed.emit(self.table.line(index.row()), self.columns[index.column()].name, text)
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if self.table is None:
            return None
        if orientation == Qt.Orientation.Vertical:
            if role == _Data.DisplayRole:
                return str(self.table.line(section))
            return _RIGHT if role == _Data.TextAlignmentRole else None
        if role == _Data.ToolTipRole:
            return tip(self._describe(section))
        return self.columns[section].name if role == _Data.DisplayRole else None

    def _describe(self, at: int) -> str:
        column = self.columns[at]
        lines = [shortened(column.name, 200), tr(KIND_TITLES[column.kind])]
        if column.kind == "category":
            lines[1] += ": " + shortened(", ".join(column.labels[:40]), 200)
        if column.formula:
            lines.append(f"= {shortened(column.formula, 300)}")
        if column.heading:
            lines.append(tr("In the file: {text}", text=shortened(column.heading, 200)))
        if column.scale:
            lines.append(
                tr(
                    "The bars are on its scale, which takes {numbers}.",
                    numbers=tr(SCALES[column.scale].takes),
                )
            )
        if column.unused_because:
            lines.append(tr("Not an input by default: {reason}.", reason=column.unused_because))
        return "\n".join([*lines, tr("Click to change its role, scale, kind or name.")])

    @staticmethod
    def _text(column: Column, row: int) -> str:
        if _is_gap(column, row):
            return "–"
        if column.kind == "number":
            value = column.values[row]
            return f"{value:.0f}" if 1e8 <= abs(value) < 1e15 else f"{value:.8g}"
        return shortened(column.cell(row), 100)

    def _is_dropped(self, row: int) -> bool:
        return self._is_excluded(row) or bool(self.screened and self.screened.dropped[row])

    def _is_excluded(self, row: int) -> bool:
        return bool(self.table and self.table.excluded is not None and self.table.excluded[row])

    def _tip(self, column: Column, row: int) -> str:
        lines = [shortened(column.cell(row), 500)]
        if self.table and (column.name, row) in self._corrected:
            was = self.table.raw.column(column.raw_name).cell(row)
            lines.append(tr("In the file: {text}", text=shortened(was) or "–"))
        lost = self.screened.valueless if self.screened else {}
        if self._is_excluded(row):
            lines.append(tr("You have left this row out."))
        elif name := next((name for name, rows in lost.items() if rows[row]), ""):
            lines.append(tr("This row is left out, as “{name}” has no value in it.", name=name))
        elif self.is_wild(column, row):
            lines.append(tr("Far beyond the other values, so left out."))
        elif self._is_dropped(row):
            lines.append(tr("This row is left out, as it has a wild cell."))
        return tip("\n".join(lines))

    def _font(self, column: Column, row: int) -> Any:
        struck = self.is_wild(column, row) or self._is_excluded(row)
        corrected = (column.name, row) in self._corrected
        if not (struck or corrected):
            return None
        font = theme.font(bold=corrected)
        font.setStrikeOut(struck)
        return font

    def _ink(self, column: Column, row: int) -> Any:
        if self.is_wild(column, row):
            return theme.colour("warning")
        if (column.name, row) in self._corrected:
            return theme.colour("accent")
        unused = self.role(column) == "ignored" or self._is_dropped(row)
        return theme.colour("muted", 0.8) if unused else None

    def _paper(self, column: Column, row: int) -> Any:
        if self.picked[row]:
            return theme.tint("accent", 0.22)
        if _is_gap(column, row):
            return theme.colour("error_soft")
        if self.is_wild(column, row):
            return theme.colour("warning_soft")
        return theme.tint("validation", 0.07) if self.role(column) == "target" else None


def _is_gap(column: Column, row: int) -> bool:
    value = column.values[row]
    return bool(value != value if column.kind == "number" else value < 0)
