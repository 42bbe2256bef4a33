"""The plot that all others are made from."""

import html
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.gui.plots import styles
from lmbp_gui.gui.plots.figure import card_of
from lmbp_gui.gui.plots.items import Bars, Dots, Image, PlotAxis
from lmbp_gui.gui.plots.pictures import offer_picture
from lmbp_gui.gui.plots.plot_figure import draw_plot
from lmbp_gui.gui.plots.ranges import Span
from lmbp_gui.gui.plots.thinning import thinned
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.marks import Colour, LegendEntry, Shape

_LOG_FLOOR = 1e-30
# A curve that goes up and down this many times its own height is too slow to draw thick or smooth.
_JAGGED = 12
_SHORT = 260


class PlottedRows(NamedTuple):
    """Where a table's rows lie in a plot."""

    table: Table
    rows: Indices
    x: Floats
    y: Floats


class Plot(pg.GraphicsView):
    """Each drawing call takes a key, and makes or updates the item of that key.

    Values are in the data's own units, on log axes too, and texts are plain. Colours are those of
    `theme.colour`, and follow the theme. The ranges follow the data until `set_ranges` is called.
    """

    rows_placed = Signal()

    def __init__(
        self,
        x_label: str = "",
        y_label: str = "",
        log_x: bool = False,
        log_y: bool = False,
        name: str = "plot",
    ) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        # pyqtgraph's PlotItem would build a menu of fifty widgets for each plot.
        self.box, self.frame = pg.ViewBox(enableMenu=False), self.centralLayout
        self.x_axis, self.y_axis = (PlotAxis(side, maxTickLength=0) for side in ("bottom", "left"))
        for part, place in (self.box, (0, 1)), (self.x_axis, (1, 1)), (self.y_axis, (0, 0)):
            self.frame.addItem(part, *place)
        self.frame.setSpacing(0)
        self.frame.setContentsMargins(0, 6, 10, 2)
        self.drawn: dict[Hashable, Any] = {}
        self._styles: dict[Hashable, tuple[Callable[..., None], tuple[Any, ...]]] = {}
        self._labels, self._ranges = (x_label, y_label), (None, None)
        self.rows: PlottedRows | None = None
        # For a figure: titles in place of those on screen, and a legend of its own.
        self.spare_titles = "", ""
        self.legend_entries: list[LegendEntry] | None = None
        self.screen_only: set[Hashable] = set()  # the keys of cursors and highlights
        self.box.setMouseEnabled(False, False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("Plot"))
        for axis in self.x_axis, self.y_axis:
            axis.linkToView(self.box)
            axis.enableAutoSIPrefix(False)
            axis.setGrid(255)
            axis.setZValue(-1000)
            axis.setStyle(hideOverlappingLabels=False, tickAlpha=255)
        self.set_log(log_x, log_y)
        offer_picture(self, name)
        theme.follow(self, self.restyle)
        Plot.restyle(self)

    def close(self) -> bool:
        return QWidget.close(self)  # pyqtgraph would take it apart, while signals still reach it

    def hide_axes(self) -> None:
        self.x_axis.hide()
        self.y_axis.hide()
        self.frame.setContentsMargins(0, 0, 0, 0)

    def sizeHint(self) -> QSize:
        return QSize(240, 140)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if any(self.box.mouseEnabled()):
            super().wheelEvent(event)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event and "_labels" in vars(self) and self._fitted_labels() != self._shown_labels:
            self.set_labels(*self._labels)

    @property
    def titles(self) -> tuple[str, str]:
        """For a figure's axes. On screen, the card's title may stand for the upright one."""
        card = card_of(self)
        x, y = (spare or own for own, spare in zip(self._labels, self.spare_titles, strict=True))
        return x, y or (card.title.text().strip() if card else "")

    def shape_of(self, colour: Colour) -> Shape:
        """How a legend should show what is drawn in this colour."""
        its = {style: values for style, values in self._styles.values() if colour in values[:1]}
        if styles.line in its:
            return "dashed" if its[styles.line][2] else "line"
        return its[styles.dots][-1] if styles.dots in its else "square" if its else "circle"

    def draw_figure(self, painter: QPainter, area: QRectF, titles: tuple[str, str]) -> None:
        self.box.prepareForPaint()
        left_out = [self.drawn.get(key) for key in self.screen_only]
        items = [i for i in self.box.childGroup.childItems() if i.isVisible() and i not in left_out]
        draw_plot(painter, area, titles, self.box, (self.x_axis, self.y_axis), items)

    def set_rows(self, table: Table, rows: ArrayLike, x: ArrayLike, y: ArrayLike) -> None:
        """Say which rows the dots stand for, so that they can be pointed at and picked."""
        x, y = np.asarray(x, float), np.asarray(y, float)
        self.rows = PlottedRows(table, np.asarray(rows, int), x, y)
        self.rows_placed.emit()

    def pixels_of(self, x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
        """The places in the widget of the data's coordinates."""
        self.box.updateMatrix()
        to = self.box.childGroup.sceneTransform() * self.viewportTransform()
        return _placed(x, self.log_x) * to.m11() + to.dx(), _placed(
            y, self.log_y
        ) * to.m22() + to.dy()

    def _fitted_labels(self) -> list[tuple[str, float]]:
        return [*map(_fitted, self._labels, self._label_rooms())]

    def _label_rooms(self) -> tuple[float, float]:
        line = QFontMetrics(theme.font(0.85)).height()
        return self.width() - 4 * line, self.height() - (2 if self._labels[0] else 1) * line - 4

    def set_labels(self, x: str = "", y: str = "") -> None:
        """Give them whole. They are shortened where they do not fit."""
        self._labels = x, y
        self._shown_labels = self._fitted_labels()
        self.setAccessibleDescription(", ".join(filter(None, (x, y))))
        for axis, (text, size) in zip((self.x_axis, self.y_axis), self._shown_labels, strict=True):
            style = {"color": theme.colours.muted, "font-size": f"{size:.1f}pt"}
            axis.setLabel(html.escape(text), **style)
            axis.showLabel(bool(text))
        line = QFontMetrics(theme.font(0.85)).height()
        self.x_axis.setHeight(2 * line + 5 if x else line + 4)
        self.centre_labels()

    def centre_labels(self) -> None:
        """pyqtgraph would start a new title where the last one did."""
        for axis in self.x_axis, self.y_axis:
            axis.resizeEvent()

    def set_log(self, x: bool = False, y: bool = False) -> None:
        """Draw again after changing this."""
        self.log_x, self.log_y, self._ranges = x, y, (None, None)
        for axis, log in ((self.x_axis, x), (self.y_axis, y)):
            axis.logMode, axis.picture = log, None
        self.box.setLimits(minXRange=1 if x else None, minYRange=1 if y else None)

    def set_ranges(self, x: Span | None = None, y: Span | None = None, pad: float = 0.0) -> None:
        """None lets that axis follow the data. Ranges that stay the same cost nothing to draw."""
        if (x, y) == self._ranges:
            return
        self._ranges = x, y  # type: ignore[assignment]
        self.box.enableAutoRange(x=x is None, y=y is None)
        if x is not None:
            self.box.setXRange(*_placed(x, self.log_x), padding=pad)
        if y is not None:
            self.box.setYRange(*_placed(y, self.log_y), padding=pad)

    def value_at(self, position: QPointF) -> tuple[float, float]:
        """The data's coordinates at a place in the widget."""
        point = self.box.mapSceneToView(self.mapToScene(position.toPoint()))
        x, y = point.x(), point.y()
        return 10**x if self.log_x else x, 10**y if self.log_y else y

    def line(
        self,
        key: Hashable,
        x: ArrayLike | None,
        y: ArrayLike,
        colour: Colour = "accent",
        width: float = 2.0,
        dashed: bool = False,
        strength: float = 1.0,
        thin: bool = True,
    ) -> Any:
        """Without `x`, against 0, 1, 2… NaN leaves a gap. Turn `thin` off for a winding path."""
        y = np.asarray(y, float)
        places = thinned(y) if thin else np.arange(len(y))
        x = _placed(places if x is None else np.asarray(x)[places], self.log_x)
        y = _placed(y[places], self.log_y)
        if _is_jagged(y):
            width = 0
        item = self._item(key, pg.PlotCurveItem, styles.line, colour, width, dashed, strength)
        # A long thick path is slow to outline, so it is drawn piece by piece.
        item.setSegmentedLineMode("on" if width and not dashed and len(y) > _SHORT else "off")
        item.setData(x, y, connect="all" if np.isfinite(y).all() else "finite", antialias=True)
        return item

    def dots(
        self,
        key: Hashable,
        x: ArrayLike,
        y: ArrayLike,
        colour: Colour = "accent",
        size: float = 6.0,
        alpha: float = 1.0,
        outlined: bool | str = False,
        shape: Shape = "circle",
    ) -> Any:
        """Meant for up to a few thousand points; `thinning.spread` picks them.

        An outline is in the card's colour, unless `outlined` names another.
        """
        item = self._item(key, Dots, styles.dots, colour, size, alpha, outlined, shape)
        item.setData(_placed(x, self.log_x), _placed(y, self.log_y))
        return item

    def band(
        self,
        key: Hashable,
        x: ArrayLike,
        low: ArrayLike,
        high: ArrayLike,
        colour: Colour = "accent",
        alpha: float = 0.18,
    ) -> Any:
        x, low, high = np.broadcast_arrays(x, low, high)
        places = np.union1d(thinned(low), thinned(high))
        places = places[np.isfinite(low[places] + high[places])]
        around = np.concatenate([x[places], x[places][::-1]])
        edge = np.concatenate([low[places], high[places][::-1]])
        item = self._item(key, pg.PlotCurveItem, styles.band, colour, alpha)
        smooth = not _is_jagged(high[places])
        item.setData(_placed(around, self.log_x), _placed(edge, self.log_y), antialias=smooth)
        return item

    def bars(
        self,
        key: Hashable,
        left: ArrayLike,
        right: ArrayLike,
        bottom: ArrayLike,
        top: ArrayLike,
        colour: Colour = "accent",
    ) -> Any:
        item = self._item(key, Bars, lambda item, ink: item.set_colour(theme.colour(ink)), colour)
        x, y = (
            _placed(np.broadcast_arrays(*pair), log)
            for pair, log in (((left, right), self.log_x), ((bottom, top), self.log_y))
        )
        item.setData(*np.broadcast_arrays(*x, *y))
        return item

    def rule(
        self,
        key: Hashable,
        x: float | None = None,
        y: float | None = None,
        colour: Colour = "muted",
        text: str = "",
        dashed: bool = True,
        along: float = 0.92,
    ) -> Any:
        """A line across the plot at `x` or at `y`, with its text that far `along` it."""

        def make() -> Any:
            # The text runs inwards, whichever edge it is near.
            sides = [(0, 1 - along), (1, 1 - along)][:: -1 if self.box.xInverted() else 1]
            anchors = [(along, 0), (along, 1)] if x is None else sides
            angle = 0 if x is None else 90
            return pg.InfiniteLine(angle=angle, label="", labelOpts={"anchors": anchors})

        item = self._item(key, make, styles.rule, colour, dashed, text, along)
        item.setPos(float(_placed(y, self.log_y) if x is None else _placed(x, self.log_x)))
        return item

    def text(
        self,
        key: Hashable,
        x: float,
        y: float,
        text: str,
        colour: Colour = "muted",
        anchor: Span = (0.0, 1.0),
    ) -> Any:
        item = self._item(key, lambda: pg.TextItem(anchor=anchor), styles.text, colour, text)
        item.setPos(float(_placed(x, self.log_x)), float(_placed(y, self.log_y)))
        return item

    def image(self, key: Hashable, pixels: ArrayLike, x: Span, y: Span, smooth: bool = True) -> Any:
        """Bytes of shape (rows, columns, 3 or 4), with row 0 at the bottom, behind all else."""
        item = self._item(key, Image, lambda item: item.setZValue(-100))
        item.smooth = smooth
        item.setImage(np.asarray(pixels, np.uint8), autoLevels=False)
        item.setRect(QRectF(x[0], y[0], x[1] - x[0], y[1] - y[0]))
        return item

    def drop(self, *keys: Hashable) -> None:
        for key in keys:
            if key in self.drawn:
                self.box.removeItem(self.drawn.pop(key))
                del self._styles[key]

    def keep_only(self, *keys: Hashable) -> None:
        """Drop every other item; with no keys, all of them."""
        self.drop(*(key for key in list(self.drawn) if key not in keys))
        self.rows = self.rows if keys else None

    def restyle(self) -> None:
        """Called when the theme changes."""
        self.setBackground(theme.colour("card"))
        if self.y_axis.style["tickFont"] != theme.font(0.85):
            self.y_axis.textWidth = 0  # or it keeps the room that other type needed
        for axis in (self.x_axis, self.y_axis):
            axis.setPen(theme.colour("border"))
            axis.setTickPen(theme.colour("grid"))
            axis.setTextPen(theme.colour("muted"))
            axis.setTickFont(theme.font(0.85))
        self.set_labels(*self._labels)
        for key, (style, values) in self._styles.items():
            style(self.drawn[key], *values)

    def _item(self, key: Hashable, make: Any, style: Callable[..., None], *values: Any) -> Any:
        if (item := self.drawn.get(key)) is None:
            item = self.drawn[key] = make()
            self.box.addItem(item)
        if key not in self._styles or self._styles[key][1] != values:
            self._styles[key] = style, values
            style(item, *values)
        return item


def _fitted(text: str, room: float) -> tuple[str, float]:
    """An axis's title and its size in points. It gets smaller before it gets shorter."""
    text = " ".join(text.split())
    for scale in 0.9, 0.8, 0.7:
        metrics = QFontMetrics(font := theme.font(scale))
        if metrics.horizontalAdvance(text) < room:
            break
    cut = Qt.TextElideMode.ElideMiddle
    return metrics.elidedText(text, cut, max(int(room), 40)), font.pointSizeF()


def _is_jagged(y: Floats) -> bool:
    known = y[np.isfinite(y)]
    return len(known) > 100 and np.abs(np.diff(known)).sum() > _JAGGED * np.ptp(known)


def _placed(values: Any, log: bool) -> Floats:
    """Where values lie along an axis."""
    values = np.asarray(values, float)
    return np.log10(np.maximum(values, _LOG_FLOOR)) if log else values
