"""What each neuron computes, over a grid of one or two inputs."""

import numpy as np
from pyqtgraph import arrayToQPath
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen, QTransform

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network, feed
from lmbp_gui.gui.plots.input_grid import InputGrid
from lmbp_gui.gui.plots.paper import on_paper
from lmbp_gui.gui.plots.shades import diverging
from lmbp_gui.gui.theme import theme

MOST_PICTURED_WEIGHTS = 20_000
MOST_PICTURED_NEURONS = 600


def can_picture(network: Network) -> bool:
    few = sum(network.sizes) <= MOST_PICTURED_NEURONS
    return few and network.weight_count <= MOST_PICTURED_WEIGHTS


def responses(network: Network, weights: Floats, grid: InputGrid, side: int) -> list[Floats]:
    """For each layer, inputs first, each neuron's outputs on the grid, brought within ±1."""
    with np.errstate(all="ignore"):
        signals = network.forward(
            network.matrices(weights), feed(grid.encoding.scale_inputs(grid.points(side)))
        )
        layers = [np.nan_to_num(fed[:-1]) for fed in signals.fed] + [np.nan_to_num(signals.outputs)]
        shape = [side] * len(grid.spans)
        return [_within_one(layer, len(shape)).reshape(-1, *shape) for layer in layers]


def _within_one(layer: Floats, inputs: int) -> Floats:
    # A heat map can lose its extremes, which lie in the corners where there are no rows.
    typical = np.abs(layer).max(axis=1) if inputs == 1 else np.abs(layer).mean(axis=1)
    return (layer / np.maximum(typical, 1.0)[:, None]).clip(-1, 1)


def draw_responses(painter: QPainter, areas: list[QRectF], values: Floats) -> None:
    """Curves or heat maps, one in each area."""
    painter.setPen(QPen(theme.colour("faint"), 1))
    if values.ndim == 3:
        side = values.shape[1]
        for area, pixels in zip(areas, diverging(values[:, ::-1]), strict=True):
            image = QImage(pixels.tobytes(), side, side, 3 * side, QImage.Format.Format_RGB888)
            if on_paper():  # SVG has no brush for a picture
                painter.drawImage(area, image.smoothScaled(6 * side, 6 * side))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(area)
                continue
            brush, scale = QBrush(image.copy()), area.width() / (side - 1)
            corner = area.left() - scale / 2, area.top() - scale / 2
            brush.setTransform(QTransform(scale, 0, 0, scale, *corner))
            painter.setBrush(brush)
            painter.drawRoundedRect(area, 4, 4)
        return
    painter.setBrush(theme.colour("field"))
    for area in areas:
        painter.drawRoundedRect(area, 4, 4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.colour("text"), 1.4 * theme.line_scale**0.5))
    along = np.linspace(0.12, 0.88, values.shape[1])
    for area, curve in zip(areas, values, strict=True):
        x, y = area.left() + area.width() * along, area.center().y() - 0.34 * area.height() * curve
        painter.drawPath(arrayToQPath(x, y, finiteCheck=False))
