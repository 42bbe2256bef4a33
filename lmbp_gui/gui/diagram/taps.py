"""What a network with delays adds to its diagram: the taps, the feedback loop and the shortcut."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from lmbp_gui.core.text import tr
from lmbp_gui.gui.diagram.geometry import Geometry
from lmbp_gui.gui.theme import theme
from lmbp_gui.model.dynamics.model import DynamicModel

ROOM = 20  # for the loop, above and to the left of the network, and for the shortcut below it
_BEND, _TIP = 7, 5


def tap_names(model: DynamicModel) -> list[str]:
    """Of the network's inputs, such as y(t−1)."""
    loop, clock = model.loop, model.timing.clock
    lines = (loop.delays, model.target_names), (loop.input_delays, model.encoding.signal_names)
    names = [
        f"{name}(t−{delay})" if delay else f"{name}(t)"
        for delays, signals in lines
        for delay in delays
        for name in signals
    ]
    if clock:
        names += [tr("trend")] * (clock.trend is not None)
        for period in clock.periods:
            names += [f"{wave}(2πt/{period / clock.step:.4g})" for wave in ("sin", "cos")]
    return names


def draw_feedback(
    painter: QPainter, geometry: Geometry, ends: Sequence[float], left: float
) -> None:
    """From the outputs over the network, down the `left`, and to the first inputs' `ends`."""
    first, last = geometry.columns[0], geometry.columns[-1]
    heights = first.y[: len(ends)].tolist()
    top, side = _extent(geometry)[0] - ROOM * theme.type_scale / 2, left - 0.7 * ROOM
    corners = [(last.x, last.y[0] - last.radius), (last.x, top), (side, top), (side, heights[-1])]
    _draw_wire(painter, corners, "accent")
    for y, end in zip(heights, ends, strict=True):
        _draw_arrow(painter, QPointF(side, y), QPointF(end - 3, y), "accent")
    _write_on(painter, QPointF((first.x + last.x) / 2, top), tr("fed back, delayed"), "accent")


def draw_shortcut(painter: QPainter, geometry: Geometry) -> None:
    """One line stands for an edge from every input to every output."""
    first, last = geometry.columns[0], geometry.columns[-1]
    foot, end = _extent(geometry)[1] + ROOM * theme.type_scale / 2, last.y[-1] + last.radius + 1
    _draw_wire(painter, [(first.x, first.y[0]), (first.x, foot), (last.x, foot), (last.x, end + 4)])
    _draw_arrow(painter, QPointF(last.x, end + _TIP), QPointF(last.x, end), "muted")
    _write_on(painter, QPointF((first.x + last.x) / 2, foot), tr("linear shortcut"), "muted")


def _extent(geometry: Geometry) -> tuple[float, float]:
    ends = np.array([(c.y[0] - c.radius, c.y[-1] + c.radius) for c in geometry.columns])
    return float(ends.min()), float(ends.max())


def _pen(colour: str) -> QPen:
    return QPen(theme.colour(colour), 1.4 * theme.line_scale**0.5)


def _draw_wire(painter: QPainter, corners: list[tuple[float, float]], ink: str = "muted") -> None:
    points = [QPointF(*corner) for corner in corners]
    path = QPainterPath(points[0])
    for start, end in pairwise(points):
        line = QLineF(start, end)
        share = min(_BEND / (line.length() or 1.0), 0.5)
        path.quadTo(start, line.pointAt(share))
        path.lineTo(line.pointAt(1 - share))
    path.lineTo(points[-1])
    painter.strokePath(path, _pen(ink))


def _draw_arrow(painter: QPainter, start: QPointF, end: QPointF, colour: str) -> None:
    along = (end - start) * (_TIP / QLineF(start, end).length())
    across = QPointF(-along.y(), along.x()) / 2
    painter.setPen(_pen(colour))
    painter.setBrush(theme.colour(colour))
    painter.drawLine(start, end)
    painter.drawPolygon(QPolygonF([end, end - along + across, end - along - across]))


def _write_on(painter: QPainter, middle: QPointF, text: str, colour: str) -> None:
    painter.setFont(theme.font(0.85))
    area = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-5, 0, 5, 0)
    area.moveCenter(middle)
    painter.fillRect(area, theme.colour("card"))
    painter.setPen(theme.colour(colour))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
