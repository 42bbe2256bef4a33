"""The shapes of points, which tell rows apart where colour cannot, as in print."""

from typing import Literal

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

Shape = Literal["circle", "square", "triangle", "cross", "line", "dashed"]
Colour = str | int
LegendEntry = tuple[str, Colour] | tuple[str, Colour, Shape]
PART_SHAPES: dict[str, Shape] = {"train": "circle", "validation": "square", "test": "triangle"}
# For a size of 1, with areas that look alike.
_CORNERS = {
    "square": ((-0.43, -0.43), (0.43, -0.43), (0.43, 0.43), (-0.43, 0.43)),
    "triangle": ((0, -0.72), (0.66, 0.44), (-0.66, 0.44)),
}
REACH = 0.75  # from a shape's centre, in its sizes


def draw_mark(painter: QPainter, shape: Shape, at: QPointF, size: float, colour: QColor) -> None:
    if shape in ("cross", "line", "dashed"):
        path, half = QPainterPath(), size / 2
        ends = [(half, half), (half, -half)] if shape == "cross" else [(0.8 * size, 0)]
        for end in (QPointF(*end) for end in ends):
            path.moveTo(at - end)
            path.lineTo(at + end)
        pen = QPen(colour, size / 4.5, c=Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([2.6, 2] if shape == "dashed" else [])
        painter.strokePath(path, pen)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    if shape == "circle":
        painter.drawEllipse(at, size / 2, size / 2)
    else:
        painter.drawPolygon(QPolygonF([at + QPointF(*end) * size for end in _CORNERS[shape]]))
