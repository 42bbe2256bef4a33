"""Where a network's neurons and edges go. Of a large layer, only the two ends are shown."""

from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.network import Network

MOST_EDGES = 700
_LEAST_PITCH = 16.0
_MOST_CURVED_EDGES = 60
_CURVE_PIECES = 700  # shared among the edges


class Neuron(NamedTuple):
    layer: int  # 0 for the inputs
    number: int


class NeuronColumn(NamedTuple):
    x: float
    shown: Indices  # which neurons
    y: Floats
    radius: float
    gap: float | None  # the height at which the other neurons are left out


class Geometry:
    """`edges` holds each edge's points, and `places` its weight's place in the flat vector."""

    def __init__(
        self, network: Network, left: float, right: float, top: float, bottom: float, largest: float
    ) -> None:
        self.network = network
        most = max(int((bottom - top) / _LEAST_PITCH), 3)
        while most > 3 and _edge_count(network.sizes, most) > MOST_EDGES:
            most -= 1
        step = (right - left) / (len(network.sizes) - 1)
        self.columns = [
            _column(size, most, left + at * step, top, bottom, min(step / 4, largest))
            for at, size in enumerate(network.sizes)
        ]
        places, ends, lines = [], [], []
        for layer, span in enumerate(network.spans):
            before, after = self.columns[layer : layer + 2]
            to, source = np.divmod(np.arange(len(after.y) * len(before.y)), len(before.y))
            fed = network.shapes[layer][1] - 1
            places.append(span.start + after.shown[to] * fed + before.shown[source])
            ends.append([np.full(len(to), layer), before.shown[source], after.shown[to]])
            x = np.full((2, len(to)), [[before.x + before.radius], [after.x - after.radius]])
            lines.append([*x, before.y[source], after.y[to]])
        self.places = np.concatenate(places)
        self.layers, self.sources, self.ends = np.hstack(ends)
        self.edges = _points(np.hstack(lines), curved=len(self.places) <= _MOST_CURVED_EDGES)

    def neuron_at(self, x: float, y: float) -> Neuron | None:
        for layer, column in enumerate(self.columns):
            nearest = int(np.abs(column.y - y).argmin())
            if max(abs(column.x - x), abs(column.y[nearest] - y)) <= column.radius + 1:
                return Neuron(layer, int(column.shown[nearest]))
        return None

    def edge_at(self, x: float, y: float, reach: float = 4.0) -> int | None:
        """The place of the weight whose edge is nearest."""
        start, along = self.edges[:, :-1], np.diff(self.edges, axis=1)
        offset = np.array([x, y]) - start
        share = ((offset * along).sum(-1) / ((along * along).sum(-1) + 1e-9)).clip(0, 1)
        distances = np.linalg.norm(offset - share[..., None] * along, axis=-1).min(axis=1)
        return int(self.places[distances.argmin()]) if distances.min() <= reach else None

    def touching(self, neuron: Neuron) -> np.ndarray:
        entering = (self.layers == neuron.layer - 1) & (self.ends == neuron.number)
        return entering | ((self.layers == neuron.layer) & (self.sources == neuron.number))


def bias_place(network: Network, neuron: Neuron) -> int:
    return network.spans[neuron.layer - 1].stop - network.sizes[neuron.layer] + neuron.number


def joined_by(network: Network, place: int) -> tuple[Neuron | None, Neuron]:
    """The neurons at the two ends of a weight. A bias has no first end."""
    layer = next(at for at, span in enumerate(network.spans) if place < span.stop)
    inputs, neurons = network.shapes[layer][1] - 1, network.sizes[layer + 1]
    offset = place - network.spans[layer].start
    if offset >= inputs * neurons:
        return None, Neuron(layer + 1, offset - inputs * neurons)
    return source_of(network, layer, offset % inputs), Neuron(layer + 1, offset // inputs)


def source_of(network: Network, layer: int, at: int) -> Neuron:
    """What feeds this column of the W after `layer`: its neurons, then a shortcut's inputs."""
    size = network.sizes[layer]
    return Neuron(layer, at) if at < size else Neuron(0, at - size)


def _edge_count(sizes: tuple[int, ...], most: int) -> int:
    shown = np.minimum(sizes, most)
    return int(shown[:-1] @ shown[1:])


def _column(
    size: int, most: int, x: float, top: float, bottom: float, widest: float
) -> NeuronColumn:
    slots = min(size, most)
    pitch = min((bottom - top) / slots, 3 * widest + _LEAST_PITCH)
    y = (top + bottom) / 2 + pitch * (np.arange(slots) - (slots - 1) / 2)
    radius = max(min(0.44 * pitch, widest), 2.0)
    if size <= most:
        return NeuronColumn(x, np.arange(size), y, radius, None)
    half = slots // 2
    shown = np.r_[:half, size - (slots - 1 - half) : size]
    return NeuronColumn(x, shown, np.delete(y, half), radius, float(y[half]))


def _points(ends: Floats, curved: bool) -> Floats:
    x0, x1, y0, y1 = ends
    along = np.linspace(0, 1, min(_CURVE_PIECES // len(x0), 28) + 1 if curved else 2)
    x = x0[:, None] + (x1 - x0)[:, None] * along
    y = y0[:, None] + (y1 - y0)[:, None] * along * along * (3 - 2 * along)
    return np.stack([x, y], axis=-1)
