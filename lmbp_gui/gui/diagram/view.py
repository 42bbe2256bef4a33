"""The diagram: neurons, edges by their weights, and what lies under the mouse."""

import time
from collections.abc import Sequence
from typing import Literal

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.diagram import pictures, taps
from lmbp_gui.gui.diagram.edges import draw_beads, draw_edges
from lmbp_gui.gui.diagram.geometry import (
    Geometry,
    Neuron,
    NeuronColumn,
    bias_place,
    joined_by,
    source_of,
)
from lmbp_gui.gui.diagram.neuron_card import NeuronCard
from lmbp_gui.gui.plots import offer_picture
from lmbp_gui.gui.plots.input_grid import InputGrid
from lmbp_gui.gui.plots.paper import on_paper
from lmbp_gui.gui.plots.shades import diverging
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.gui.widgets.text_table import figure
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model

Flow = Literal["forward", "back"]
_SMALL_SIDE, _LARGE_SIDE = 24, 56
_MOST_TERMS, _FEW_NEURONS = 5, 3
_NAME_PIXELS = 116
_UNIT_BIAS = 3.0  # where tanh has all but flattened
_FLOW_SECONDS_A_LAYER = 0.6
_Align = Qt.AlignmentFlag


class Diagram(QWidget):
    """With `editable`, a click on an edge, or on a neuron for its bias, sends `weight_clicked`."""

    weight_clicked = Signal(int, QPoint)  # the weight's place, and where on the screen
    laid_out = Signal()

    def __init__(self, editable: bool = False) -> None:
        super().__init__()
        self.editable = editable
        self.least_step = 0  # pixels between layers, where the diagram can scroll to allow for it
        self.network: Network | None = None
        self.plan: Geometry | None = None
        self.weights: Floats | None = None
        self.frozen: Sequence[int] = ()
        self.hovered: Neuron | int | None = None
        self.card: NeuronCard | None = None
        self._names: tuple[Sequence[str], Sequence[str]] = (), ()
        self._grid: InputGrid | None = None
        self._fed_back = 0  # how many of the inputs are earlier outputs
        self._values: Sequence[Floats | None] | None = None
        self._edge_values: Floats | None = None
        self._flow: Flow | None = None
        self._mouse = QPoint()
        self._flowing = QTimer(self, interval=33)
        self._flowing.timeout.connect(self.update)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Network diagram"))
        offer_picture(self, "network")
        theme.follow(self, self._lay_out)

    def sizeHint(self) -> QSize:
        return QSize(320, 160)

    @property
    def legend_entries(self) -> list[LegendEntry]:
        names = tr("Positive weight"), tr("Negative weight")
        if self._edge_values is not None:
            names = tr("positive"), tr("negative")
        return [(names[0], "positive", "line"), (names[1], "negative", "line")]

    def set_model(self, model: Model) -> None:
        """Its first network, with that one's weights."""
        (network, weights), encoding = model.members[0], model.encoding
        if isinstance(model, DynamicModel):
            inputs, outputs = taps.tap_names(model), [f"{name}(t)" for name in model.target_names]
            self.set_network(network, inputs, outputs, fed_back=model.loop.fed_back)
        else:
            names = encoding.classes or model.target_names
            self.set_network(network, encoding.signal_names, names, InputGrid.over(encoding))
        self.set_weights(weights)

    def set_network(
        self,
        network: Network | None,
        input_names: Sequence[str] = (),
        output_names: Sequence[str] = (),
        grid: InputGrid | None = None,
        fed_back: int = 0,
    ) -> None:
        """With a grid, each neuron shows a picture of what it computes."""
        if network != self.network:
            self.weights = self._values = self._edge_values = None
            self._hover(None)
        self.network, self._names = network, (input_names, output_names)
        self._fed_back = fed_back
        self._grid = grid if network and pictures.can_picture(network) else None
        self._lay_out()

    def set_weights(self, weights: Floats | None, frozen: Sequence[int] = ()) -> None:
        self.weights, self.frozen = weights, frozen
        self._explain()
        self.update()

    def set_values(self, values: Sequence[Floats | None] | None) -> None:
        """A number for each neuron, by layer with the inputs first, to colour and label it by."""
        self._values = values
        self.update()

    def set_edge_values(self, values: Floats | None) -> None:
        """Draw the edges by these, a step or a gradient say, in place of the weights."""
        self._edge_values = values
        self.update()

    def set_flow(self, flow: Flow | None) -> None:
        """Animate signals along the edges."""
        self._flow = flow
        self._flowing.start() if flow else self._flowing.stop()
        self.update()

    def neuron_name(self, neuron: Neuron) -> str:
        assert self.network
        for layer, names in zip((0, len(self.network.sizes) - 1), self._names, strict=True):
            if neuron.layer == layer and neuron.number < len(names):
                return shortened(names[neuron.number], 28)
        if neuron.layer == 0:
            return tr("input {number}", number=neuron.number + 1)
        return tr("neuron {layer}.{number}", layer=neuron.layer, number=neuron.number + 1)

    def weight_name(self, place: int) -> str:
        assert self.network
        source, end = joined_by(self.network, place)
        if source is None:
            return tr("Bias of {neuron}", neuron=self.neuron_name(end))
        return f"{self.neuron_name(source)} → {self.neuron_name(end)}"

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        self.plan = None
        if self.network:
            margins, wider = self.contentsMargins(), 1.3 if self._fed_back else 1  # for "(t−1)"
            most = self.width() / 5
            if self.least_step and (seen := self.parentWidget()):
                most = min(_NAME_PIXELS * theme.type_scale, seen.width() / 4)
            self.plan = self._planned(self.rect() - margins, wider * most)
            if self.least_step:
                ends = self.plan.columns[0].x + self.width() - self.plan.columns[-1].x
                # The controls of a lone hidden layer have no neighbours to keep clear of.
                steps = len(self.network.sizes) - 1
                self.setMinimumWidth(round(ends) + self.least_step * (steps if steps > 2 else 1))
        self.laid_out.emit()
        self.update()

    def _planned(self, area: QRect, most_for_names: float) -> Geometry:
        assert self.network
        largest = (26 if max(self.network.sizes) <= _FEW_NEURONS else 19) * theme.type_scale
        self._rooms = [int(min(_widest(names) + 2, most_for_names)) for names in self._names]
        loop, shortcut = (
            int(taps.ROOM * theme.type_scale * bool(has))
            for has in (self._fed_back, self._shortcut)
        )
        area = area.adjusted(loop, loop, 0, -shortcut)
        left, right = (room + int(largest) + 7 for room in self._rooms)
        left, right = area.left() + left, area.right() + 1 - right
        return Geometry(self.network, left, right, area.top() + 2, area.bottom() - 1, largest)

    @property
    def _shortcut(self) -> bool:
        """Whether the output layer sees the inputs past a hidden one."""
        return bool(self.network and self.network.shapes[-1][1] - 1 > self.network.sizes[-2])

    def restyle(self) -> None:
        self._hover(None)
        self._lay_out()

    def draw_figure(self, painter: QPainter, area: QRectF, titles: tuple[str, str]) -> None:
        """A caption under each layer takes the place of its controls."""
        if network := self.network:
            inside = area.adjusted(0, 0, 0, -2.1 * painter.fontMetrics().height())
            geometry = self._planned(inside.toRect(), area.width() / 3.5)
            self._draw(painter, geometry)
            painter.setPen(theme.colour("text"))
            first, *columns = geometry.columns
            names = list(map(tr, network.transfers))
            painter.setFont(
                theme.font(0.9 * min((columns[0].x - first.x) / (_widest(names) + 4), 1))
            )
            for column, size, name in zip(columns, network.sizes[1:], names, strict=True):
                foot = QRectF(column.x - 60, inside.bottom(), 120, area.bottom() - inside.bottom())
                painter.drawText(foot, _Align.AlignCenter, f"{size:,}\n{name}")

    # Drawing

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.plan:
            with QPainter(self) as painter:
                self._draw(painter, self.plan)

    def _draw(self, painter: QPainter, geometry: Geometry) -> None:
        responses = None
        if self._grid and self.weights is not None and self._values is None:
            responses = pictures.responses(geometry.network, self.weights, self._grid, _SMALL_SIDE)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._draw_edges(painter, geometry)
        self._draw_wires(painter, geometry)
        for layer, column in enumerate(geometry.columns):
            side = 2 * column.radius
            areas = [QRectF(column.x - side / 2, y - side / 2, side, side) for y in column.y]
            if responses:
                pictures.draw_responses(painter, areas, responses[layer][column.shown])
            else:
                self._draw_neurons(painter, areas, layer, column)
            self._draw_notes(painter, areas, layer, column)

    def _draw_wires(self, painter: QPainter, geometry: Geometry) -> None:
        first, network = geometry.columns[0], geometry.network
        if self._fed_back:
            right, room = first.x - first.radius - 5, self._rooms[0]
            names = [self._names[0][at] for at in first.shown if at < self._fed_back]
            ends = [right - min(_widest([name]), room) for name in names]
            taps.draw_feedback(painter, geometry, ends, right - room)
        # An imported network has none, which shows as weights of 0.
        if self._shortcut and (
            self.weights is None
            or network.layers(self.weights)[-1][0][:, network.sizes[-2] :].any()
        ):
            taps.draw_shortcut(painter, geometry)

    def _draw_edges(self, painter: QPainter, geometry: Geometry) -> None:
        values = self.weights if self._edge_values is None else self._edge_values
        stressed = None
        if isinstance(self.hovered, Neuron):
            stressed = geometry.touching(self.hovered)
        elif self.hovered is not None:
            stressed = geometry.places == self.hovered
        shown = None if values is None else values[geometry.places]
        draw_edges(painter, geometry.edges, shown, stressed)
        if len(self.frozen):
            held = geometry.edges[np.isin(geometry.places, self.frozen)]
            draw_beads(painter, held, 0.5, QPen(theme.colour("text"), 9))
            draw_beads(painter, held, 0.5, QPen(theme.colour("card"), 5))
        if self._flow and not on_paper():
            depth = len(geometry.columns) - 1
            reached = time.monotonic() / _FLOW_SECONDS_A_LAYER % depth
            layer, along = divmod(reached if self._flow == "forward" else depth - reached, 1)
            pen = QPen(
                theme.colour("text", 0.8),
                (7 if len(geometry.places) < 40 else 4) * theme.line_scale**0.5,
            )
            draw_beads(painter, geometry.edges[geometry.layers == layer], along, pen)

    def _draw_neurons(
        self, painter: QPainter, areas: list[QRectF], layer: int, column: NeuronColumn
    ) -> None:
        values = self._values[layer] if self._values else None
        fills = [theme.colour("field" if layer else "hover")] * len(areas)
        shades = values
        if self._values is None and layer and self.network and self.weights is not None:
            shades = self.network.layers(self.weights)[layer - 1][1]
        if shades is not None:
            largest = _UNIT_BIAS if values is None else np.abs(np.nan_to_num(values)).max() or 1.0
            fills = [
                QColor(*rgb) for rgb in diverging(shades[column.shown] / largest, 0.6).tolist()
            ]
        painter.setPen(QPen(theme.colour("muted"), 1.2 * theme.line_scale**0.5))
        for area, fill in zip(areas, fills, strict=True):
            painter.setBrush(fill)
            corner = column.radius if layer else min(5, column.radius / 2)
            painter.drawRoundedRect(area, corner, corner)
        if values is not None and column.radius >= 15:
            painter.setPen(theme.colour("text"))
            painter.setFont(theme.font(min(column.radius / 24 / theme.type_scale + 0.1, 1.1)))
            for area, value in zip(areas, values[column.shown], strict=True):
                text = f"{value:.2f}" if 0.01 <= abs(value) < 10 else figure(value, 2)
                painter.drawText(area.adjusted(-9, 0, 9, 0), _Align.AlignCenter, text)

    def _draw_notes(
        self, painter: QPainter, areas: list[QRectF], layer: int, column: NeuronColumn
    ) -> None:
        """Names, the count of neurons left out, and the marks of frozen biases."""
        assert self.network
        painter.setFont(theme.font(0.9))
        painter.setPen(theme.colour("muted"))
        if column.gap is not None:
            more = f"+{self.network.sizes[layer] - len(areas):,}"
            area = QRectF(painter.fontMetrics().boundingRect(more)).adjusted(-3, 0, 3, 0)
            area.moveCenter(QRectF(column.x, column.gap, 0, 0).center())
            painter.fillRect(area, theme.colour("card"))
            painter.drawText(area, _Align.AlignCenter, more)
        if layer in (0, len(self.network.sizes) - 1):
            names, room = self._names[bool(layer)], self._rooms[bool(layer)]
            align = _Align.AlignVCenter | (_Align.AlignLeft if layer else _Align.AlignRight)
            for area, number in zip(areas, column.shown if names else (), strict=False):
                text = painter.fontMetrics().elidedText(
                    names[number], Qt.TextElideMode.ElideMiddle, room
                )
                left = area.right() + 5 if layer else area.left() - 5 - room
                painter.drawText(QRectF(left, area.center().y() - 12, room, 24), align, text)
        if layer and len(self.frozen):
            places = bias_place(self.network, Neuron(layer, 0)) + column.shown
            painter.setPen(QPen(theme.colour("text"), 2))
            painter.setBrush(theme.colour("card"))
            for at in np.flatnonzero(np.isin(places, self.frozen)):
                painter.drawEllipse(areas[at].bottomLeft(), 3.5, 3.5)

    # The mouse

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position().toPoint()
        self._hover(self._thing_at(self._mouse))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            place = self._place_of(self._thing_at(event.position().toPoint()))
            if place is not None:
                self._hover(None)
                self.weight_clicked.emit(place, event.globalPosition().toPoint())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._hover(None)

    def _thing_at(self, point: QPoint) -> Neuron | int | None:
        if self.plan is None or self.weights is None:
            return None
        x, y = point.x(), point.y()
        return self.plan.neuron_at(x, y) or self.plan.edge_at(x, y)

    def _place_of(self, thing: Neuron | int | None) -> int | None:
        """The weight that a click on it edits."""
        if not (self.editable and self.network):
            return None
        if isinstance(thing, Neuron):
            return bias_place(self.network, thing) if thing.layer else None
        return thing

    def _hover(self, thing: Neuron | int | None) -> None:
        if thing != self.hovered:
            self.hovered = thing
            clickable = self._place_of(thing) is not None
            self.setCursor(Qt.CursorShape.PointingHandCursor) if clickable else self.unsetCursor()
            self._explain()
            self.update()

    def _explain(self) -> None:
        thing, weights, network = self.hovered, self.weights, self.network
        if thing is None or weights is None or network is None:
            if self.card:
                self.card.hide()
            return
        picture, hint = None, tr("Click to type or freeze it.")
        if isinstance(thing, Neuron):
            title, text = self.neuron_name(thing), self._formula(network, weights, thing)
            hint = tr("Click to type or freeze its bias.")
            if self._grid:
                layers = pictures.responses(network, weights, self._grid, _LARGE_SIDE)
                picture = layers[thing.layer][thing.number]
        else:
            title, text = self.weight_name(thing), f"{weights[thing]:.5g}"
        self.card = self.card or NeuronCard(self.window())
        hint = "" if self._place_of(thing) is None else hint
        self.card.tell(title, text, hint, picture, self.mapTo(self.window(), self._mouse))

    def _formula(self, network: Network, weights: Floats, neuron: Neuron) -> str:
        if not neuron.layer:
            return tr("An input to the network.")
        matrix, biases = network.layers(weights)[neuron.layer - 1]
        row = matrix[neuron.number]
        largest = np.sort(np.argsort(-np.abs(row))[:_MOST_TERMS])
        terms = [
            f"{row[at]:+.3g} × {self.neuron_name(source_of(network, neuron.layer - 1, at))}"
            for at in largest
        ]
        if len(row) > _MOST_TERMS:
            terms.append(tr("+ {count:,} smaller terms", count=len(row) - _MOST_TERMS))
        lines = "".join(f"\n    {term}" for term in [*terms, f"{biases[neuron.number]:+.3g}"])
        return f"{network.transfers[neuron.layer - 1]} ({lines} )"


def _widest(names: Sequence[str]) -> int:
    metrics = QFontMetrics(theme.font(0.9))
    return max(map(metrics.horizontalAdvance, [*names[:40], *names[-40:]]), default=0)
