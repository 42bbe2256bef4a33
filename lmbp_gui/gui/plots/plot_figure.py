"""A plot's items within framed axes, for print.

On screen, lines keep their width in pixels however the picture is scaled. Here every shape is put
in its place first and stroked afterwards, so that it looks the same in each format and size.
"""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QTransform

from lmbp_gui.gui.plots.items import Marks, PlotAxis
from lmbp_gui.gui.theme import theme

_TICK, _LINE_WEIGHT = 3.5, 0.75
_SMOOTH_SIDE = 900  # a reader of PDF may show a smaller picture's pixels as squares


def without_titles(painter: QPainter, area: QRectF, titles: tuple[str, str]) -> QRectF:
    line = 1.25 * QFontMetricsF(painter.font()).height()
    return area.adjusted(line * bool(titles[1]), 0, 0, -line * bool(titles[0]))


def draw_titles(painter: QPainter, area: QRectF, frame: QRectF, titles: tuple[str, str]) -> None:
    """Along the area's edges and centred on the frame. A long one is set smaller, to stay whole."""
    metrics, middle = QFontMetricsF(painter.font()), frame.center()
    painter.setPen(theme.colour("text"))
    places = (
        (QPointF(middle.x(), area.bottom() - metrics.descent()), 0, area.right() - middle.x()),
        (QPointF(area.left() + metrics.ascent(), middle.y()), -90, middle.y()),
    )
    for title, (place, turn, reach) in zip(titles, places, strict=True):
        if width := metrics.horizontalAdvance(title):
            reach = min(reach, area.bottom() - middle.y()) if turn else reach
            painter.save()
            painter.translate(place)
            painter.rotate(turn)
            painter.scale(*[min(2 * reach / width, 1.0)] * 2)
            painter.drawText(QPointF(-width / 2, 0), title)
            painter.restore()


def draw_plot(
    painter: QPainter,
    area: QRectF,
    titles: tuple[str, str],
    box: pg.ViewBox,
    axes: tuple[PlotAxis, PlotAxis],
    items: list[Any],
) -> None:
    metrics, (across, up) = QFontMetricsF(painter.font()), box.viewRange()
    line = metrics.height()
    frame = without_titles(painter, area, titles).adjusted(0, line / 2, -line, -line - _TICK)
    y_ticks = axes[1].ticks(up[0], up[1], frame.height())
    widest = max((metrics.horizontalAdvance(text) for _, text in y_ticks), default=0)
    frame.setLeft(frame.left() + widest + 2 * _TICK)
    if box.state["aspectLocked"]:
        middle = frame.center()
        frame.setSize(box.size().scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio))
        frame.moveCenter(middle)
    left, right = across[::-1] if box.xInverted() else across
    low, high = up[::-1] if box.yInverted() else up
    x_gain, y_gain = frame.width() / (right - left), frame.height() / (low - high)
    corner = frame.left() - x_gain * left, frame.bottom() - y_gain * low
    placing = QTransform(x_gain, 0, 0, y_gain, *corner)

    painter.save()
    painter.setClipRect(frame)
    for item in items:
        _draw_item(painter, item, placing, frame)
    painter.restore()

    painter.setPen(QPen(theme.colour("text"), 0.8, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(frame)
    free = -1e9  # where the last text ended
    for value, text in sorted(
        axes[0].ticks(across[0], across[1], frame.width()), reverse=box.xInverted()
    ):
        foot = QPointF(corner[0] + x_gain * value, frame.bottom() + _TICK)
        painter.drawLine(foot, foot - QPointF(0, _TICK))
        if foot.x() - metrics.horizontalAdvance(text) / 2 > free:
            free = _write(painter, foot, text, (0.5, 0)).right() + 2
    for value, text in y_ticks:
        foot = QPointF(frame.left() - _TICK, corner[1] + y_gain * value)
        painter.drawLine(foot, foot + QPointF(_TICK, 0))
        _write(painter, foot - QPointF(2, 0), text, (1, 0.5))
    spare = max(frame.left() - area.left() - widest - 2 * _TICK - 1.25 * line, 0)
    below = max(area.bottom() - frame.bottom() - _TICK - 2.25 * line, 0)
    draw_titles(painter, area.adjusted(spare, 0, 0, -below), frame, titles)


def _draw_item(painter: QPainter, item: Any, placing: QTransform, frame: QRectF) -> None:
    if isinstance(item, Marks):
        item.draw_placed(painter, placing)
    elif isinstance(item, pg.PlotCurveItem):
        path = placing.map(item.getPath())
        if item.opts["fillLevel"] is not None:
            painter.fillPath(path, item.opts["brush"])
        elif item.opts["pen"] is not None:
            painter.strokePath(path, _inked(item.opts["pen"]))
    elif isinstance(item, pg.InfiniteLine):
        place = placing.map(item.pos())
        line = QLineF(frame.left(), place.y(), frame.right(), place.y())
        if item.angle:
            line = QLineF(place.x(), frame.bottom(), place.x(), frame.top())
        painter.setPen(_inked(item.pen))
        painter.drawLine(line)
        place = line.pointAt(item.label.orthoPos)
        side = place.x() > frame.center().x()
        anchor = (1.1 if side else -0.1, 0.5) if item.angle else (float(side), 1.0)
        _write(painter, place, item.label.toPlainText(), anchor, item.label.color)
    elif isinstance(item, pg.TextItem):
        place, anchor = placing.map(item.pos()), item.anchor.toTuple()
        _write(painter, place, item.toPlainText(), anchor, item.color)
    elif isinstance(item, pg.ImageItem):
        item.render()
        how = Qt.TransformationMode(item.smooth)
        sides = max(item.width(), _SMOOTH_SIDE), max(item.height(), _SMOOTH_SIDE)
        image = item.qimage.scaled(*sides, Qt.AspectRatioMode.IgnoreAspectRatio, how)
        room = (item.transform() * placing).mapRect(item.boundingRect())
        painter.drawImage(room, image.flipped(Qt.Orientation.Vertical))


def _inked(pen: QPen) -> QPen:
    pen = QPen(pen)
    pen.setCosmetic(False)
    pen.setWidthF(_LINE_WEIGHT * max(pen.widthF(), 1))
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _write(
    painter: QPainter, at: QPointF, text: str, anchor: Any, colour: QColor | None = None
) -> QRectF:
    """The anchor is the point of the text, in shares of its width and height, that lies `at`."""
    size = QFontMetricsF(painter.font()).size(0, text)
    room = QRectF(at - QPointF(anchor[0] * size.width(), anchor[1] * size.height()), size)
    if colour:  # a note within the frame, which must not cut it
        painter.setPen(colour)
        last = painter.clipBoundingRect().adjusted(2, 1, -2 - size.width(), -1 - size.height())
        if painter.clipBoundingRect().adjusted(-1, -1, 1, 1).contains(at):
            x, y = min(room.x(), last.right()), min(room.y(), last.bottom())
            room.moveTo(max(x, last.left()), max(y, last.top()))
    painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
    return room
