"""Plot parts that draw faster, or read better, than pyqtgraph's own."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QTransform

from lmbp_gui.core.arrays import Floats
from lmbp_gui.gui.widgets.marks import REACH, Shape, draw_mark

_WORTH_A_STAMP = 12
_LETTERS_A_LINE = 2.2
# The least room between ticks, in lines of type.
_TICK_LINES, _FIGURE_TICK_LINES = {"left": 2.1, "bottom": 4.5}, 2.7


def tick_text(value: float) -> str:
    if abs(value) >= 1e4 and abs(value) < 1e9 and value % 100 == 0:
        return f"{value / 1e3:g}k" if abs(value) < 1e6 else f"{value / 1e6:g}M"
    digits, _, power = f"{value + 0.0:.10g}".partition("e")
    return f"{digits}e{int(power)}" if power else digits


class PlotAxis(pg.AxisItem):
    """A few round ticks in one form, with faint grid lines."""

    whole_numbers = False
    # For an axis of dates: the ticks between two ends, with room for so many letters.
    dates: Callable[[float, float, float], list[tuple[float, str]]] | None = None

    @property
    def named(self) -> bool:
        """Whether it was given its ticks, so that places along it are no quantities."""
        return self._tickLevels is not None

    def ticks(self, low: float, high: float, size: float) -> list[tuple[float, str]]:
        """The places and texts for a figure's axis of this many pixels, as dense either way."""
        if self.named:
            return [tick for level in self._tickLevels for tick in level if low <= tick[0] <= high]
        if self.dates:
            return self.dates(low, high, _LETTERS_A_LINE * size / self._line_height)
        size *= _TICK_LINES[self.orientation] / _FIGURE_TICK_LINES
        values = [value for _, level in self.tickValues(low, high, size) for value in level]
        texts = (text.replace("-", "−") for text in self.tickStrings(values, 1, 0))
        return list(zip(values, texts, strict=True))

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        if not 0 < high - low < math.inf:
            return []
        if self.dates:
            self._texts = dict(self.ticks(low, high, size))
            return [(high - low, list(self._texts))]
        line = self._line_height * _TICK_LINES[self.orientation]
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
        if self.dates:
            return [self._texts[value] for value in values]
        if not self.logMode:
            return [tick_text(value) for value in values]
        if all(-4.01 < value < 6.01 for value in values):
            return [tick_text(float(f"{10**value:.1g}")) for value in values]
        return [
            f"{10 ** (value % 1):.0f}e{math.floor(value)}" if value else "1" for value in values
        ]

    def generateDrawSpecs(self, painter: QPainter) -> Any:
        """A tick's text is left out where it would run into the one before."""
        if (specs := super().generateDrawSpecs(painter)) and self.orientation == "bottom":
            kept: list[Any] = []
            for text in sorted(specs[2], key=lambda text: text[0].left()):
                if not kept or text[0].left() > kept[-1][0].right() + self._line_height / 3:
                    kept.append(text)
            specs[2][:] = kept
        return specs

    @property
    def _line_height(self) -> float:
        font = self.style["tickFont"]
        return 1.6 * font.pointSizeF() if font else 14.0


class Marks(pg.GraphicsObject):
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
        to_pixels = painter.worldTransform()
        painter.setWorldTransform(QTransform())
        self.draw_placed(painter, to_pixels, on_screen=True)
        painter.setWorldTransform(to_pixels)

    def draw_placed(self, painter: QPainter, placing: QTransform, on_screen: bool = False) -> None:
        if self._x.size:
            x = (self._x * placing.m11() + placing.dx()).clip(-1e4, 1e4)
            y = (self._y * placing.m22() + placing.dy()).clip(-1e4, 1e4)
            self._draw(painter, x, y, on_screen)

    def _draw(self, painter: QPainter, x: Floats, y: Floats, on_screen: bool) -> None:
        raise NotImplementedError


class Dots(Marks):
    """Points of one shape, size and colour. In pixels they are stamped from one small picture."""

    def __init__(self) -> None:
        super().__init__()
        self.form: Shape = "circle"
        self._coats: list[tuple[float, QColor]] = []
        self._stamps: dict[float, QPixmap] = {}
        self._fragments = PrimitiveArray(QPainter.PixmapFragment, 10)

    def setData(self, x: Floats, y: Floats) -> None:
        shown = np.isfinite(x) & np.isfinite(y)
        self._place(x[shown], y[shown])

    def set_look(self, form: Shape, coats: list[tuple[float, QColor]]) -> None:
        """Sizes and colours, drawn one over another, so the largest comes first."""
        self.form, self._coats, self._stamps = form, coats, {}
        self.update()

    def _draw(self, painter: QPainter, x: Floats, y: Floats, on_screen: bool) -> None:
        if len(x) < _WORTH_A_STAMP or not (on_screen or isinstance(painter.device(), QImage)):
            self._draw_points(painter, x, y)
            return
        ratio = painter.deviceTransform().m11()
        stamp = self._stamp(ratio)
        side = stamp.width()
        self._fragments.resize(len(x))
        table = self._fragments.ndarray()
        table[:, 0], table[:, 1] = (x * ratio).round() / ratio, (y * ratio).round() / ratio
        table[:, 2:] = 0, 0, side, side, 1 / ratio, 1 / ratio, 0, 1
        painter.drawPixmapFragments(*self._fragments.drawargs(), stamp)  # type: ignore[call-arg]

    def _draw_points(self, painter: QPainter, x: Floats, y: Floats) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place in map(QPointF, x.tolist(), y.tolist()):
            for size, colour in self._coats:
                draw_mark(painter, self.form, place, size, colour)

    def _stamp(self, ratio: float) -> QPixmap:
        if ratio not in self._stamps:
            side = 2 * math.ceil(self._coats[0][0] * ratio * REACH)
            stamp = self._stamps[ratio] = QPixmap(side, side)
            stamp.fill(Qt.GlobalColor.transparent)
            with QPainter(stamp) as painter:
                painter.scale(ratio, ratio)
                middle = np.array([side / ratio / 2])
                self._draw_points(painter, middle, middle)
        return self._stamps[ratio]


class Bars(Marks):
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

    def _draw(self, painter: QPainter, x: Floats, y: Floats, on_screen: bool) -> None:
        empty = y[0] == y[1]
        if on_screen:
            x, y = x.round(), y.round()
        (left, right), (top, bottom) = np.sort(x, axis=0), np.sort(y, axis=0)
        self._rectangles.resize(len(left))
        sides = np.maximum(right - left - 1, 1), np.maximum(bottom - top, ~empty)
        self._rectangles.ndarray()[:] = np.column_stack([left, top, *sides])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._colour)
        painter.drawRects(*self._rectangles.drawargs())


class Image(pg.ImageItem):
    smooth = True

    def __init__(self) -> None:
        super().__init__(axisOrder="row-major")

    def paint(self, painter: Any, *options: Any) -> None:
        painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform, self.smooth)
        super().paint(painter, *options)
