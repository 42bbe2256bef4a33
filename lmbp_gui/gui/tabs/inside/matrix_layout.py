"""One matrix, painted as a heat map, with its numbers and names wherever there is room."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter, QPen

from lmbp_gui.core.arrays import Floats
from lmbp_gui.gui.tabs.inside.typeset import Typeset, typeset
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.teaching.notation import number
from lmbp_gui.training.teaching.stages import Matrix, MatrixSide

_MOST_NUMBERS = 4000
_BEHIND_NUMBERS = 0.45  # how strong a colour may be under text


def heat(shares: Floats, strength: float = 1.0) -> QImage:
    """Shares of the largest size, from -1 to 1. The square root keeps small entries in sight."""
    paper = np.array(theme.rgb("field"), float)
    inks = np.where(shares[..., None] < 0, theme.rgb("negative"), theme.rgb("positive"))
    mixed = paper + (inks - paper) * (strength * np.sqrt(np.abs(shares)))[..., None]
    pixels = np.ascontiguousarray(mixed.round(), np.uint8)
    height, width = shares.shape
    return QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()


class MatrixLayout:
    """Made for one size of type and one theme. `cells` is where its entries lie."""

    def __init__(self, matrix: Matrix, pixels: int, digits: int, largest: Floats) -> None:
        self.largest = largest  # the size that gets the full colour: of the whole, or of each row
        self.matrix, self.pixels, self.digits = matrix, pixels, digits
        self.rows, self.columns = matrix.values.shape
        self.cells = QRectF()
        self.font = QFont(theme.font())
        self.font.setPixelSize(pixels)
        self._metrics = QFontMetricsF(self.font)

    @cached_property
    def texts(self) -> list[list[str]]:
        if self.matrix.values.size > _MOST_NUMBERS:
            return []
        if self.matrix.blank:
            return [["\u2007" * 6] * self.columns] * self.rows
        return [[number(value, self.digits) for value in row] for row in self.matrix.values]

    @cached_property
    def roomy_cell(self) -> QSizeF:
        """The size of a cell in which any of the numbers can be written."""
        longest = sorted((text for row in self.texts for text in row), key=len)[-6:]
        widest = max(map(self._metrics.horizontalAdvance, longest), default=np.inf)
        return QSizeF(max(widest, 2 * self.pixels) + 0.8 * self.pixels, 1.35 * self.pixels)

    @cached_property
    def label(self) -> Typeset:
        return typeset(self.matrix.label, round(1.25 * self.pixels))

    @cached_property
    def row_names_width(self) -> float:
        names = sorted(self.matrix.rows.names, key=len)[-3:]
        widest = max(typeset(name, self.pixels).width for name in names)
        return widest + 0.6 * self.pixels if widest else 0.0

    @property
    def column_names_height(self) -> float:
        return 1.9 * self.pixels if any(self.matrix.columns.names) else 0.0

    def parts(self, most: int) -> list["MatrixLayout"]:
        """The same matrix, cut into tables of up to so many columns."""
        whole = self.matrix
        if self.columns <= most:
            return [self]
        cuts = np.array_split(np.arange(self.columns), -(-self.columns // most))
        sides = (MatrixSide(tuple(whole.columns.names[at] for at in cut)) for cut in cuts)
        return [
            MatrixLayout(
                replace(whole, values=whole.values[:, cut], columns=side),
                self.pixels,
                self.digits,
                self.largest,
            )
            for cut, side in zip(cuts, sides, strict=True)
        ]

    def entry_at(self, place: QPointF) -> tuple[int, int] | None:
        if not self.cells.contains(place):
            return None
        row = (place.y() - self.cells.top()) / self.cells.height() * self.rows
        column = (place.x() - self.cells.left()) / self.cells.width() * self.columns
        return min(int(row), self.rows - 1), min(int(column), self.columns - 1)

    def area(self, row: int, column: int | None = None) -> QRectF:
        """Of a whole row, or of one entry."""
        cells, cell = self.cells, self._cell
        top = cells.top() + row * cell.height()
        if column is None:
            return QRectF(cells.left(), top, cells.width(), cell.height())
        return QRectF(QPointF(cells.left() + column * cell.width(), top), cell)

    @property
    def shows_numbers(self) -> bool:
        cell = self._cell
        tall = cell.height() >= 1.3 * self.pixels and cell.width() >= 2 * self.pixels
        return tall and cell.width() >= self.roomy_cell.width() - 0.5

    @property
    def strength(self) -> float:
        return _BEHIND_NUMBERS if self.shows_numbers else 1.0

    def paint(self, painter: QPainter, row_names: bool = True) -> None:
        numbers, cells, cell = self.shows_numbers, self.cells, self._cell
        shares = np.nan_to_num(self.matrix.values) / np.maximum(self.largest, 1e-300)
        picture = heat(shares.clip(-1, 1), self.strength)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(cells, picture)
        if self.matrix.blank:
            painter.fillRect(cells, theme.tint("muted", 0.15))
        every_row, every_column = range(1, self.rows), range(1, self.columns)
        self._rules(
            painter,
            QPen(theme.colour("card"), 2 if numbers else 1),
            every_row if cell.height() > 7 else (),
            every_column if cell.width() > 7 else (),
        )
        self._rules(
            painter,
            QPen(theme.colour("muted"), theme.line_scale),
            _boundaries(self.matrix.rows),
            _boundaries(self.matrix.columns),
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if numbers:
            painter.setFont(self.font)
            painter.setPen(theme.colour("text"))
            for row, texts in enumerate(self.texts):
                for column, text in enumerate(texts):
                    painter.drawText(self.area(row, column), Qt.AlignmentFlag.AlignCenter, text)
        self._name_columns(painter)
        if row_names:
            self._name_rows(painter)

    @property
    def _cell(self) -> QSizeF:
        return QSizeF(self.cells.width() / self.columns, self.cells.height() / self.rows)

    def _rules(
        self, painter: QPainter, pen: QPen, rows: Sequence[int], columns: Sequence[int]
    ) -> None:
        cells, cell = self.cells, self._cell
        downs = [cells.top() + row * cell.height() for row in rows]
        acrosses = [cells.left() + column * cell.width() for column in columns]
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        painter.drawLines(
            [QLineF(cells.left(), y, cells.right(), y) for y in downs]
            + [QLineF(x, cells.top(), x, cells.bottom()) for x in acrosses]
        )

    def _name_columns(self, painter: QPainter) -> None:
        axis, width = self.matrix.columns, self._cell.width()
        widest = typeset(max(axis.names, key=len), self.pixels).width
        named = _each(axis) if width >= widest + 2 else _each_group(axis)
        free_from = -np.inf
        for middle, name in named:
            laid, x = typeset(name, self.pixels), self.cells.left() + middle * width
            if x - laid.width / 2 >= free_from:
                baseline = self.cells.top() - 0.65 * self.pixels
                laid.paint_centred(painter, x, baseline, theme.colour("muted"))
                free_from = x + laid.width / 2 + 1

    def _name_rows(self, painter: QPainter) -> None:
        axis, height, line = self.matrix.rows, self._cell.height(), 1.3 * self.pixels
        named = _each(axis)
        if height < line:
            named = _each_group(axis) or named[:: int(2.5 * line / height)]
        free_from = -np.inf
        for middle, name in named:
            laid, y = typeset(name, self.pixels), self.cells.top() + middle * height
            if y >= free_from:
                left = self.cells.left() - laid.width - 0.5 * self.pixels
                laid.paint(painter, left, y + 0.33 * self.pixels, theme.colour("muted"))
                free_from = y + line - 1


def layouts(matrices: Sequence[Matrix], pixels: int, digits: int) -> list[MatrixLayout]:
    """Matrices that are shown together share a scale of colour, so that one key covers them all."""
    sizes = [np.abs(np.nan_to_num(one.values, posinf=0, neginf=0)) for one in matrices]
    shared = _largest(np.concatenate([[0.0], *(its.ravel() for its in sizes)])[None])
    return [
        MatrixLayout(one, pixels, digits, _largest(its) if one.scaled_by == "row" else shared)
        for one, its in zip(matrices, sizes, strict=True)
    ]


def _largest(sizes: Floats) -> Floats:
    """Of each row. Among very many entries, a few may pass it."""
    most = np.percentile(sizes, 97 if sizes.size > 2000 else 100, 1, keepdims=True)
    return np.where(most > 0, most, sizes.max(axis=1, keepdims=True))


def _boundaries(axis: MatrixSide) -> list[int]:
    """Between layers, each of which is a group of weights and then perhaps one of biases."""
    found, start, before = [], 0, None
    for label, count in axis.groups:
        layer = label.rpartition("^")[2]
        if before not in (None, layer):
            found.append(start)
        start, before = start + count, layer
    return found


def _each(axis: MatrixSide) -> list[tuple[float, str]]:
    return [(at + 0.5, name) for at, name in enumerate(axis.names)]


def _each_group(axis: MatrixSide) -> list[tuple[float, str]]:
    ends = np.cumsum([count for _, count in axis.groups])
    return [(end - count / 2, label) for (label, count), end in zip(axis.groups, ends, strict=True)]
