"""A stage's matrices side by side, sized to the room there is."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintDevice, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots import offer_picture
from lmbp_gui.gui.plots.paper import on_paper
from lmbp_gui.gui.tabs.inside.matrix_layout import MatrixLayout, heat, layouts
from lmbp_gui.gui.tabs.inside.typeset import font_pixels, typeset
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.teaching.notation import number, words
from lmbp_gui.training.teaching.stages import Matrix

_DIGITS = 4
# In sizes of type: between matrices, the narrowest matrix, the largest cell, the foot.
_GAP, _NARROWEST, _WIDEST_CELL, _TALLEST_CELL, _FOOT = 1.0, 1.6, 5.5, 2.3, 2.2
_ENLARGEMENTS = (2.0, 1.7, 1.45, 1.25, 1.1, 1.0, 0.9)


class HeatMaps(QWidget):
    """The matrices share their rows. Pointing at an entry reads it out."""

    row_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.matrices: tuple[Matrix, ...] = ()
        self.grids: list[MatrixLayout] = []
        self.marked: range = range(0)
        self._pointed: tuple[MatrixLayout, int, int] | None = None
        self._picture: QPixmap | None = None
        self.setMouseTracking(True)
        self.setAccessibleName(tr("The matrices of this phase"))
        offer_picture(self, "matrices")
        theme.follow(self, self.restyle)

    def set_matrices(self, matrices: tuple[Matrix, ...]) -> None:
        self.matrices, self.marked = matrices, range(0)
        self.restyle()

    def mark(self, rows: range) -> None:
        self.marked = rows
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 9 * font_pixels(self))

    def resizeEvent(self, event: QEvent) -> None:
        self._picture = self._pointed = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if on_paper():
            self._paint_on(self)
            return
        if self._picture is None:
            self._picture = QPixmap(self.size() * self.devicePixelRatioF())
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
            self._paint_on(self._picture)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("text"), 1.3 * theme.line_scale))
            if self.marked and self.grids and len(self.marked) < self.grids[0].rows:
                whole = self.grids[0].area(self.marked[0]) | self.grids[-1].area(self.marked[-1])
                painter.drawRoundedRect(whole.adjusted(-2, -0.5, 2, 0.5), 2, 2)
            if self._pointed:
                self._read_out(painter, *self._pointed)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found = ((grid, grid.entry_at(event.position())) for grid in self.grids)
        self._pointed = next(((grid, *entry) for grid, entry in found if entry), None)
        if self._pointed and event.buttons() & Qt.MouseButton.LeftButton:
            self.row_clicked.emit(self._pointed[1])
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def restyle(self) -> None:
        self._picture = self._pointed = None
        self.grids = []
        self.updateGeometry()
        self.update()

    def _paint_on(self, device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            painter.fillRect(self.rect(), theme.colour("card"))
            if not self.matrices:
                return
            self.grids = self._arranged()
            for grid in self.grids:
                grid.paint(painter, row_names=grid is self.grids[0])
                top = grid.cells.top() - self._names_height(self.grids) - 0.4 * grid.pixels
                grid.label.paint_centred(
                    painter, grid.cells.center().x(), top, theme.colour("text")
                )
            self._paint_key(painter)

    def _arranged(self) -> list[MatrixLayout]:
        """In the largest type that lets every number be written, or else in the usual one."""
        usual, rows = font_pixels(self), len(self.matrices[0].values)
        columns = sum(matrix.values.shape[1] for matrix in self.matrices)
        if rows * usual < self.height() and 2 * columns * usual < self.width():
            for enlargement in _ENLARGEMENTS:
                for digits in (_DIGITS,) if enlargement > 1 else (_DIGITS, 3, 2):
                    grids = self._placed(round(usual * enlargement), digits, for_numbers=True)
                    if all(grid.shows_numbers for grid in grids):
                        return grids
        return self._placed(usual, 3, for_numbers=False)

    def _names_height(self, grids: list[MatrixLayout]) -> float:
        return max(grid.column_names_height for grid in grids)

    def _placed(self, pixels: int, digits: int, for_numbers: bool) -> list[MatrixLayout]:
        grids = layouts(self.matrices, pixels, digits)
        left, gap = grids[0].row_names_width + 4, min(_GAP * pixels, self.width() / 4 / len(grids))
        top = self._names_height(grids) + (2 * pixels if grids[0].matrix.label else 0)
        room = self.width() - left - gap * (len(grids) - 1) - 8
        tall = self.height() - top - _FOOT * font_pixels(self)
        height = max(min(tall, _TALLEST_CELL * pixels * grids[0].rows), 1)
        counts = np.array([grid.columns for grid in grids])
        if for_numbers:
            widths = counts * [grid.roomy_cell.width() for grid in grids]
            widths *= min(room / widths.sum(), 1.3)
        else:
            cell = min(room / counts.sum(), _WIDEST_CELL * pixels)
            if grids[0].matrix.rows is grids[0].matrix.columns:
                cell = min(cell, height / grids[0].rows)
                height = min(height, cell * grids[0].rows)
            widths = np.maximum(counts * cell, _NARROWEST * pixels)
            widths *= min(room / widths.sum(), 1)
        x, y = left + (room - widths.sum()) / 2, top + max(tall - height, 0) / 2
        for grid, width in zip(grids, widths, strict=True):
            grid.cells = QRectF(round(x), round(y), max(int(np.ceil(width)), 1), round(height))
            x += width + gap
        return grids

    def _paint_key(self, painter: QPainter) -> None:
        pixels, font = font_pixels(self), theme.font(0.85)
        painter.setFont(font)
        painter.setPen(theme.colour("muted"))
        ends = tr("each row: negative"), tr("positive")
        if self.grids[0].largest.size == 1:
            largest = self.grids[0].largest.item()
            ends = number(-largest, _DIGITS), number(largest, _DIGITS)
            if any((np.abs(matrix.values) > largest).any() for matrix in self.matrices):
                ends = f"≤ {ends[0]}", f"≥ {ends[1]}"
        low, high = map(painter.fontMetrics().horizontalAdvance, ends)
        bar = QRectF(
            self.width() - high - 7.5 * pixels, self.height() - pixels, 7 * pixels, 0.55 * pixels
        )
        painter.drawImage(bar, heat(np.linspace(-1, 1, 101)[None], self.grids[0].strength))
        painter.drawText(QPointF(bar.left() - low - 0.4 * pixels, bar.bottom()), ends[0])
        painter.drawText(QPointF(bar.right() + 0.4 * pixels, bar.bottom()), ends[1])

    def _read_out(self, painter: QPainter, grid: MatrixLayout, row: int, column: int) -> None:
        painter.drawRect(grid.area(row, column).adjusted(-1, -1, 1, 1))
        matrix = grid.matrix
        names = filter(None, (matrix.label, matrix.rows.names[row], matrix.columns.names[column]))
        value = words(number(matrix.values[row, column], 9))
        laid = typeset(f"{'  ·  '.join(names)}  :  {value}", font_pixels(self))
        laid.paint(painter, 2, self.height() - laid.below - 2, theme.colour("text"))
