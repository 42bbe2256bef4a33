"""Edges drawn by their weights' sign and size."""

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter, QPen

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.gui.plots.paper import on_paper
from lmbp_gui.gui.theme import theme

_LEVELS = 8
_MOST_THICK = 70  # a thick line takes many times as long to draw as a hairline


def draw_edges(
    painter: QPainter, edges: Floats, values: Floats | None, stressed: Flags | None = None
) -> None:
    """Sizes compare within a layer. With `stressed`, all the other edges fade."""
    if values is None:
        draw_lines(painter, edges, QPen(theme.tint("faint", 0.6), 0))
        return
    values = np.nan_to_num(values)
    if stressed is not None:
        draw_lines(painter, edges[~stressed], QPen(theme.colour("grid"), 0))
    sizes = np.abs(values)
    for layer in np.split(sizes, np.flatnonzero(np.diff(edges[:, 0, 0])) + 1):
        layer /= np.sort(layer)[int(0.95 * len(layer))] or 1.0
    levels = np.ceil(sizes.clip(1e-9, 1) * _LEVELS).astype(int)
    crowded = len(edges) > _MOST_THICK
    thick = sizes > np.sort(sizes)[-_MOST_THICK] if crowded else np.ones(len(edges), bool)
    if stressed is not None:
        levels, thick = levels * stressed, stressed
    for level in range(1, _LEVELS + 1):
        share = level / _LEVELS
        width = (0.9 + (1.5 if crowded else 2.8) * share**1.5) * theme.line_scale**0.7
        for colour, sign in (("negative", values < 0), ("positive", values >= 0)):
            ink, its = theme.tint(colour, 0.16 + 0.76 * share), sign & (levels == level)
            draw_lines(painter, edges[its & ~thick], QPen(ink, 0))
            draw_lines(painter, edges[its & thick], QPen(ink, width if width > 1.25 else 0))


def draw_lines(painter: QPainter, edges: Floats, pen: QPen) -> None:
    if len(edges):
        pieces = np.concatenate([edges[:, :-1], edges[:, 1:]], axis=-1).reshape(-1, 4)
        lines = PrimitiveArray(QLineF, 4)
        lines.resize(len(pieces))
        lines.ndarray()[:] = pieces
        pen.setCapStyle(Qt.PenCapStyle.SquareCap)
        if on_paper():  # where a hairline would be too fine to print
            pen.setWidthF(0.6 * max(pen.widthF(), 1))
        painter.setPen(pen)
        painter.drawLines(*lines.drawargs())


def draw_beads(painter: QPainter, edges: Floats, along: float, pen: QPen) -> None:
    """A dot on each edge, this far from its start."""
    piece, share = divmod(min(along, 0.999) * (edges.shape[1] - 1), 1)
    points = (1 - share) * edges[:, int(piece)] + share * edges[:, int(piece) + 1]
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    if len(points):
        painter.drawPointsNp(points[:, 0].copy(), points[:, 1].copy())
