"""The worksheet as one tall painted page. Only what is in sight is drawn.

A paragraph, a formula or a table is selected whole.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.turns import Turns
from lmbp_gui.gui.tabs.inside.matrix_layout import MatrixLayout, layouts
from lmbp_gui.gui.tabs.inside.typeset import Typeset, font_pixels, typeset, wrapped
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.teaching.notation import plain
from lmbp_gui.training.teaching.stages import Stage

Painting = Callable[[QPainter], object]
_WRAPPED = int(Qt.TextFlag.TextWordWrap)
_LONGEST_LINE = 58  # in sizes of type


class Sheet(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.stages: Sequence[Stage] = ()
        self.grids: list[list[MatrixLayout]] = []
        self._digits, self._title = 6, ""
        self._pieces: list[_Piece] = []
        self._coming: list[_Piece] = []
        self.laying_out = Turns(self)
        self._anchor, self._selected = 0, range(0)
        self._bottom = 0.0
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setAccessibleName(tr("Worksheet"))
        self.setCornerWidget(QWidget())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        for text, key, act in (
            (tr("Copy"), QKeySequence.StandardKey.Copy, self.copy),
            (tr("Select all"), QKeySequence.StandardKey.SelectAll, self.select_all),
        ):
            action = self.addAction(text)
            action.setShortcut(key)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(act)
        theme.follow(self, self._restyle)

    def set_stages(self, stages: Sequence[Stage], digits: int, title: str) -> None:
        self._title = title
        self.stages, self._digits, pixels = stages, digits, font_pixels(self)
        self.grids = [layouts(stage.matrices, pixels, digits) for stage in stages]
        self._selected = range(0)
        self._lay_out()

    def select_all(self) -> None:
        self._select(range(len(self._pieces)))

    def copy(self) -> None:
        """What is selected, or else the whole page."""
        pieces = [self._pieces[at] for at in self._selected] or self._pieces
        QApplication.clipboard().setText("\n".join(piece.text for piece in pieces if piece.text))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._pieces:
            self._anchor, distance = self._nearest(event.position())
            self._select(range(self._anchor, self._anchor + (distance == (0, 0))))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self._pieces:
            y, bar = round(event.position().y()), self.verticalScrollBar()
            bar.setValue(bar.value() + min(y, 0) + max(y - self.viewport().height(), 0))
            first, last = sorted((self._anchor, self._nearest(event.position())[0]))
            self._select(range(first, min(last + 1, len(self._pieces))))

    def resizeEvent(self, event: QEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        across, down = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        in_sight = QRectF(event.rect()).translated(across, down)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colour("card"))
            painter.translate(-across, -down)
            painter.setClipRect(in_sight)
            for at, (area, paint, _) in enumerate(self._pieces):
                if (around := area.adjusted(-4, -2, 4, 2)).intersects(in_sight):
                    if at in self._selected:
                        painter.fillRect(around, theme.tint("accent", 0.2))
                    paint(painter)

    def _select(self, pieces: range) -> None:
        self._selected = pieces
        self.viewport().update()

    def _nearest(self, place: QPointF) -> tuple[int, tuple[float, float]]:
        """The piece, and how far off it is: down or up first, and then across."""
        x = place.x() + self.horizontalScrollBar().value()
        y = place.y() + self.verticalScrollBar().value()
        distances = [
            (max(area.top() - y, y - area.bottom(), 0), max(area.left() - x, x - area.right(), 0))
            for area, _, _ in self._pieces
        ]
        return distances.index(least := min(distances)), least

    def _restyle(self) -> None:
        self.set_stages(self.stages, self._digits, self._title)

    def _lay_out(self) -> None:
        self.laying_out.start(self._placing())

    def _placing(self) -> Iterator[None]:
        """The page before stays on show until this one is whole."""
        self._coming, self._bottom, pixels = [], 0.0, font_pixels(self)
        self._write(self._title, theme.font(1.4, bold=True), "text")
        room = self.viewport().width() - 16
        for stage, grids in zip(self.stages, self.grids, strict=True):
            self._write(stage.title, theme.font(1.2, bold=True), "text")
            self._write(stage.text, theme.font(), "muted")
            for lines in stage.formulas, stage.givens:
                self._flow([_formula(line, round(1.25 * pixels), room, "text") for line in lines])
            for line in stage.working:
                yield
                self._flow([_formula(line, round(1.1 * pixels), room, "text")])
            self._flow(
                [_formula(one, round(1.25 * pixels), room, "accent") for one in stage.results]
            )
            yield
            self._flow([block for grid in grids for block in _tables(grid, room)])
            self._write(stage.note, theme.font(0.9), "warning")
            self._bottom += 1.6 * pixels
        if len(self._coming) != len(self._pieces):
            self._selected = range(0)
        self._pieces = self._coming
        right = max((piece.area.right() for piece in self._pieces), default=0)
        for bar, length, sight in (
            (self.horizontalScrollBar(), right + 4, self.viewport().width()),
            (self.verticalScrollBar(), self._bottom, self.viewport().height()),
        ):
            bar.setRange(0, max(round(length - sight), 0))
            bar.setPageStep(sight)
            bar.setSingleStep(2 * pixels)
        self.viewport().update()

    def _write(self, text: str, font: QFont, colour: str) -> None:
        if not text:
            return
        width = min(self.viewport().width() - 16, _LONGEST_LINE * font_pixels(self))
        area = QRectF(6, self._bottom + 4, width, 1e4)
        area.setHeight(QFontMetricsF(font).boundingRect(area, _WRAPPED, text).height())

        def paint(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(theme.colour(colour))
            painter.drawText(area, _WRAPPED, text)

        self._coming.append(_Piece(area, paint, text))
        self._bottom = area.bottom() + 2

    def _flow(self, blocks: list["_Block"]) -> None:
        """Left to right, and on to a new line where the page ends. Each line shares an axis."""
        gap, x = 2.4 * font_pixels(self), 0.0
        lines: list[list[tuple[float, _Block]]] = []
        for block in blocks:
            if not lines or x + block.width > self.viewport().width() - 8:
                lines.append([])
                x = 6.0
            lines[-1].append((x, block))
            x += block.width + gap
        for line in lines:
            axis = self._bottom + gap / 4 + max(block.above for _, block in line)
            for x, block in line:
                area = QRectF(x, axis - block.above, block.width, block.above + block.below)
                self._coming.append(_Piece(area, partial(block.paint, x, axis), block.text))
            self._bottom = axis + max(block.below for _, block in line) + gap / 8


class _Piece(NamedTuple):
    area: QRectF
    paint: Painting
    text: str


class _Block(NamedTuple):
    width: float
    above: float
    below: float
    paint: Callable[[float, float, QPainter], object]  # given its left end and its axis
    text: str


def _formula(formula: str, pixels: int, width: int, colour: str) -> _Block:
    laid = wrapped(formula, pixels, width)

    def paint(x: float, baseline: float, painter: QPainter) -> None:
        laid.paint(painter, x, baseline, theme.colour(colour))

    return _Block(laid.width, laid.above, laid.below, paint, plain(formula))


def _tables(grid: MatrixLayout, room: int) -> list[_Block]:
    """One that is wider than the page goes on in further tables. The first copies as the whole."""
    matrix = grid.matrix
    label = typeset(matrix.label and f"{matrix.label} = ", round(1.25 * grid.pixels))
    indent = label.width + grid.row_names_width
    cell = round(grid.roomy_cell.width()) + grid.pixels // 2
    # Tabs, and numbers as programs write them, so that a spreadsheet takes them as cells.
    rows = ("\t".join(f"{value:.{grid.digits}g}" for value in row) for row in matrix.values)
    lines = [f"{plain(matrix.label)} ="] * bool(matrix.label) + ([] if matrix.blank else [*rows])
    first, *rest = grid.parts(max(int((room - indent) // cell), 1))
    return [
        _table(first, label, indent, cell, "\n".join(lines)),
        *(
            _table(part, typeset(matrix.label and "⋯", grid.pixels), indent, cell, "")
            for part in rest
        ),
    ]


def _table(grid: MatrixLayout, label: Typeset, indent: float, cell: int, text: str) -> _Block:
    width = grid.columns * cell
    height = grid.rows * round(1.75 * grid.pixels)

    # A tall table is labelled near its top, where the label is in sight.
    raised = min(height / 2, 4.4 * grid.pixels)

    def paint(x: float, axis: float, painter: QPainter) -> None:
        label.paint(painter, x, axis + 0.4 * grid.pixels, theme.colour("text"))
        grid.cells = QRectF(round(x + indent), round(axis - raised), width, height)
        grid.paint(painter)

    return _Block(indent + width, raised + grid.column_names_height, height - raised, paint, text)
