"""Plot parts that draw faster, or read better, than pyqtgraph's own."""

import math
from typing import Any

import numpy as np
import pyqtgraph as pg
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPen, QPixmap, QTransform

from lmbp_gui.core.arrays import Floats

_WORTH_A_STAMP = 50


def tick_text(value: float) -> str:
    if abs(value) >= 1e4 and abs(value) < 1e9 and value % 100 == 0:
        return f"{value / 1e3:g}k" if abs(value) < 1e6 else f"{value / 1e6:g}M"
    digits, _, power = f"{value + 0.0:.10g}".partition("e")
    return f"{digits}e{int(power)}" if power else digits


class PlotAxis(pg.AxisItem):
    """A few round ticks in one form, with faint grid lines."""

    whole_numbers = False

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        if not 0 < high - low < math.inf:
            return []
        line = self._line_height * (2.1 if self.orientation == "left" else 4.5)
        least = (high - low) / max(size / line, 2)
        if self.logMode or self.whole_numbers:
            least = max(least, 1)
        power = 10.0 ** math.floor(math.log10(least))
        factors = (1, 2, 3, 4, 5, 10) if self.logMode else (1, 2, 5, 10)
        step = next(power * factor for factor in factors if power * factor >= least)
        ticks = [step * at for at in range(math.ceil(low / step), math.floor(high / step) + 1)]
        if self.logMode and high - low < 2 and size / (high - low) > 3 * line:
            decades = range(math.floor(low), math.ceil(high))
            between = (decade + math.log10(digit) for decade in decades for digit in (2, 5))
            ticks += [tick for tick in between if low <= tick <= high]
        return [(step, ticks)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if not self.logMode:
            return [tick_text(value) for value in values]
        if all(-4.01 < value < 6.01 for value in values):
            return [tick_text(float(f"{10**value:.1g}")) for value in values]
        return [
            f"{10 ** (value % 1):.0f}e{math.floor(value)}" if value else "1" for value in values
        ]

    @property
    def _line_height(self) -> float:
        font = self.style["tickFont"]
        return 1.6 * font.pointSizeF() if font else 14.0


class _Marks(pg.GraphicsObject):
    """Shapes that are placed in the data's units and drawn in pixels."""

    def __init__(self) -> None:
        super().__init__()
        self._x: Floats = np.empty(0)
        self._y: Floats = np.empty(0)

    def _place(self, x: Floats, y: Floats) -> None:
        self._x, self._y = x, y
        self.informViewBoundsChanged()
        self.update()

    def getData(self) -> tuple[Floats, Floats]:
        return self._x, self._y

    def dataBounds(self, axis: int, frac: float = 1.0, orthoRange: Any = None) -> Any:
        values = self.getData()[axis]
        return (values.min(), values.max()) if values.size else (None, None)

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        super().viewTransformChanged()
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *options: Any) -> None:
        if self._x.size:
            to_pixels = painter.worldTransform()
            x = (self._x * to_pixels.m11() + to_pixels.dx()).clip(-1e4, 1e4)
            y = (self._y * to_pixels.m22() + to_pixels.dy()).clip(-1e4, 1e4)
            painter.setWorldTransform(QTransform())
            self._draw(painter, x, y)
            painter.setWorldTransform(to_pixels)

    def _draw(self, painter: QPainter, x: Floats, y: Floats) -> None:
        raise NotImplementedError


class Dots(_Marks):
    """Round points of one size and colour. On a screen they are stamped from one small picture."""

    def __init__(self) -> None:
        super().__init__()
        self._pens: list[QPen] = []
        self._stamps: dict[float, QPixmap] = {}
        self._fragments = PrimitiveArray(QPainter.PixmapFragment, 10)

    def setData(self, x: Floats, y: Floats) -> None:
        shown = np.isfinite(x) & np.isfinite(y)
        self._place(x[shown], y[shown])

    def set_pens(self, pens: list[QPen]) -> None:
        """Drawn one over another, so the widest comes first."""
        for pen in pens:
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setCosmetic(False)
        self._pens, self._stamps = pens, {}
        self.update()

    def _draw(self, painter: QPainter, x: Floats, y: Floats) -> None:
        if painter.paintEngine().type() != QPaintEngine.Type.Raster or len(x) < _WORTH_A_STAMP:
            self._draw_points(painter, x, y)
            return
        ratio = painter.device().devicePixelRatioF()
        stamp = self._stamp(ratio)
        side = stamp.width()
        self._fragments.resize(len(x))
        table = self._fragments.ndarray()
        table[:, 0], table[:, 1] = (x * ratio).round() / ratio, (y * ratio).round() / ratio
        table[:, 2:] = 0, 0, side, side, 1 / ratio, 1 / ratio, 0, 1
        painter.drawPixmapFragments(*self._fragments.drawargs(), stamp)  # type: ignore[call-arg]

    def _draw_points(self, painter: QPainter, x: Floats, y: Floats) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for pen in self._pens:
            painter.setPen(pen)
            painter.drawPointsNp(x, y)  # type: ignore[arg-type]

    def _stamp(self, ratio: float) -> QPixmap:
        if ratio not in self._stamps:
            side = 2 * math.ceil(self._pens[0].widthF() * ratio / 2)
            stamp = self._stamps[ratio] = QPixmap(side, side)
            stamp.fill(Qt.GlobalColor.transparent)
            with QPainter(stamp) as painter:
                painter.scale(ratio, ratio)
                middle = np.array([side / ratio / 2])
                self._draw_points(painter, middle, middle)
        return self._stamps[ratio]


class Bars(_Marks):
    """Rectangles of one colour, with a hairline between neighbours."""

    def __init__(self) -> None:
        super().__init__()
        self._colour = QColor()
        self._rectangles = PrimitiveArray(QRectF, 4)

    def setData(self, left: Floats, right: Floats, bottom: Floats, top: Floats) -> None:
        self._place(np.array([left, right]), np.array([bottom, top]))

    def set_colour(self, colour: QColor) -> None:
        self._colour = colour
        self.update()

    def _draw(self, painter: QPainter, x: Floats, y: Floats) -> None:
        (left, right), (top, bottom) = np.sort(x.round(), axis=0), np.sort(y.round(), axis=0)
        self._rectangles.resize(len(left))
        sides = np.maximum(right - left - 1, 1), np.maximum(bottom - top, 1)
        self._rectangles.ndarray()[:] = np.column_stack([left, top, *sides])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._colour)
        painter.drawRects(*self._rectangles.drawargs())
