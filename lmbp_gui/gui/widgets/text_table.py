"""A read-only table whose cells are made as they are seen, so that its size costs nothing."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView

from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.copying import offer_copy

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Align = Qt.AlignmentFlag
LEFT, CENTRE, RIGHT = Align.AlignLeft, Align.AlignHCenter, Align.AlignRight


class Cell(NamedTuple):
    text: str = ""
    colour: str | int = "text"
    bold: bool = False
    fill: tuple[str | int, float] | None = None  # a colour and its strength
    bar: float | None = None  # a bar of this share of the width, in place of the text
    help: str = ""


def figure(value: float | None, digits: int = 4, padded: bool = False) -> str:
    """Significant digits, with no exponent for everyday sizes. `padded` keeps the last zeros."""
    if value is None or not math.isfinite(value):
        return "–"
    if 10**digits <= abs(value) + 0.5 < 1e9:
        return f"{value:.0f}"
    number, _, power = f"{value + 0.0:{'#' * padded}.{digits}g}".partition("e")
    number = number.removesuffix(".")
    return f"{number}e{int(power)}" if power else number


class TextCells(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.heads: Sequence[tuple[str, Align]] = ()
        self.sides: Sequence[str] = ()
        self.count, self.two_lines = 0, False  # whether a heading breaks at its first space
        self.cell: Callable[[int, int], Cell] = lambda row, column: Cell()

    def rowCount(self, parent: Index | None = None) -> int:
        return self.count

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.heads)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return self.heads[index.column()][1] | Align.AlignVCenter
        if (answer := _ANSWERS.get(role)) is None:
            return None
        return answer(self.cell(index.row(), index.column()))

    def headerData(self, at: int, side: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if side == Qt.Orientation.Horizontal and at < len(self.heads):
            text, align = self.heads[at]
            text = text.replace(" ", "\n", self.two_lines)
        else:
            text, align = self.sides[at] if at < len(self.sides) else "", RIGHT
        if role == Role.TextAlignmentRole:
            return align | Align.AlignVCenter
        return text if role == Role.DisplayRole else tip(text) if role == Role.ToolTipRole else None


_ANSWERS: dict[int, Callable[[Cell], Any]] = {
    Role.DisplayRole: lambda cell: cell.text,
    Role.ToolTipRole: lambda cell: tip(cell.help or cell.text),
    Role.ForegroundRole: lambda cell: theme.colour(cell.colour),
    Role.BackgroundRole: lambda cell: cell.fill and theme.tint(*cell.fill),
    Role.FontRole: lambda cell: theme.font(bold=True) if cell.bold else None,
}


class _Bars(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        super().paint(painter, option, index)
        cell = index.model().cell(index.row(), index.column())  # type: ignore[attr-defined]
        if cell.bar is None:
            return
        room = QRectF(option.rect).adjusted(4, 0, -4, 0)
        room = QRectF(room.left(), room.center().y() - 4, room.width(), 8)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, share in (("grid", 1.0), (cell.colour, min(max(cell.bar, 0.0), 1.0))):
            painter.setBrush(theme.colour(colour))
            painter.drawRoundedRect(room.adjusted(0, 0, (share - 1) * room.width(), 0), 3, 3)
        painter.restore()


class TextTable(QTableView):
    def __init__(
        self, name: str, headed: bool = True, line_height: float = 1.45, tightest: float = 0.0
    ) -> None:
        """Given a `tightest` height, the lines close up that far before they have to scroll."""
        super().__init__()
        self.titles = "", ""  # across and down, where it is saved as a figure
        self._whole = False
        self._widths: dict[int, str] = {}
        self._tightest = tightest or line_height
        self.cells, self._line_height = TextCells(self), line_height
        self.setModel(self.cells)
        self.setItemDelegate(_Bars(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setMinimumSize(120, 40)
        self.horizontalHeader().setVisible(headed)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setHighlightSections(False)
            header.setMinimumSectionSize(12)
        offer_copy(self)
        theme.follow(self, self._follow_type)
        self._fit_lines()

    def fill(
        self,
        heads: Sequence[tuple[str, Align]],
        count: int,
        cell: Callable[[int, int], Cell],
        sides: Sequence[str] = (),
    ) -> None:
        self._widths = {}
        self.cells.beginResetModel()
        self.cells.heads, self.cells.count = heads, count
        self.cells.cell, self.cells.sides = cell, sides
        self.cells.endResetModel()
        self.verticalHeader().setVisible(bool(sides))
        self._fit_lines()

    def fill_rows(self, heads: Sequence[tuple[str, Align]], rows: Sequence[Sequence[Cell]]) -> None:
        self.fill(heads, len(rows), lambda row, column: rows[row][column])

    def fix_width(self, column: int, like: str) -> None:
        """As wide as this text. The other columns share the rest."""
        self._widths[column] = like
        self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(column, round(1.1 * self.fontMetrics().horizontalAdvance(like)) + 12)

    def keep_whole(self) -> None:
        """Where the columns that share the width would cut their texts short, they scroll."""
        self._whole = True
        metrics, cells = QFontMetrics(theme.font(bold=True)), self.cells
        lines = [[head for head, _ in cells.heads], *self.texts()]
        widths = {
            at: max(map(metrics.horizontalAdvance, texts)) + 7
            for at, texts in enumerate(zip(*lines, strict=True))
        }
        room = self.viewport().width()
        spare = max(room - sum(widths.values()), 0) // max(len(widths), 1)
        for at, width in widths.items():
            self.horizontalHeader().setSectionResizeMode(at, QHeaderView.ResizeMode.Fixed)
            self.setColumnWidth(at, width + spare)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)

    def texts(self) -> list[list[str]]:
        cells = self.cells
        return [
            [cells.cell(r, c).text for c in range(len(cells.heads))] for r in range(cells.count)
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._whole:
            self.keep_whole()
        self._fit_lines()

    def _follow_type(self) -> None:
        for column, like in self._widths.items():
            self.fix_width(column, like)
        if self._whole:
            self.keep_whole()
        self._fit_lines()

    def _fit_lines(self) -> None:
        # By the size of the type, as Chinese fonts report much taller lines.
        line = 1.2 * self.fontInfo().pixelSize()
        room = self.viewport().height() // max(self.cells.count, 1)
        height = round(min(max(room, self._tightest * line), self._line_height * line))
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(height)
