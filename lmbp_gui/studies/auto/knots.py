"""A fixed first layer that gives each input soft steps at its own quantiles.

With them a small network can follow a skewed input, or one with sharp changes, that it would
otherwise need large weights for. The layer is made of ordinary tanh neurons, so the result is an
ordinary network, and every export runs it.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.network import Network
from lmbp_gui.model.predictor import Member

_NEARLY_LINEAR = 0.1  # a tanh neuron with this weight passes its input on
_SAMPLED_ROWS = 5000
_NARROWEST = 1e-5


@dataclass(frozen=True)
class KnotLayer:
    """Neuron i gives gains[i] · tanh(slopes[i] · (input[sources[i]] - centres[i]))."""

    inputs: int
    sources: Indices
    centres: Floats
    slopes: Floats
    gains: Floats

    @classmethod
    def place(
        cls, inputs: Floats, knots: int, gain: float, random: np.random.Generator
    ) -> "KnotLayer":
        """Each input is passed on beside its steps. A single step takes the input's place."""
        neurons: list[tuple[int, float, float, float]] = []
        for source, column in enumerate(_columns(inputs)):
            count = min(knots, len(np.unique(column)) - 1)
            if knots == 1 and np.ptp(column) and len(np.unique(column)) > 2:
                neurons.append((source, np.median(column), 0.5 / column.std(), gain))
                continue
            neurons.append((source, 0.0, _NEARLY_LINEAR, 1 / _NEARLY_LINEAR))
            if count > 1:
                neurons += [(source, *step, gain) for step in _steps(column, count, random)]
        return cls._of(inputs, neurons)

    @classmethod
    def steps(
        cls, inputs: Floats, knots: int, sharpness: float, random: np.random.Generator
    ) -> "KnotLayer":
        """The steps alone, so that nothing goes on rising beyond the rows."""
        neurons = [
            (source, centre, sharpness * slope, 1.0)
            for source, column in enumerate(_columns(inputs))
            for centre, slope in _steps(column, knots, random)
        ]
        return cls._of(inputs, neurons or [(0, 0.0, 0.0, 1.0)])

    @classmethod
    def _of(cls, inputs: Floats, neurons: list[tuple[int, float, float, float]]) -> "KnotLayer":
        sources, *others = map(np.array, zip(*neurons, strict=True))
        return cls(inputs.shape[1], sources, *others)

    @property
    def passes(self) -> Flags:
        """Which neurons pass their input on."""
        passing: Flags = self.slopes == _NEARLY_LINEAR
        return passing

    def only(self, kept: Indices) -> "KnotLayer":
        parts = self.centres, self.slopes, self.gains
        return KnotLayer(self.inputs, self.sources[kept], *(part[kept] for part in parts))

    def features(self, inputs: Floats) -> Floats:
        return np.tanh((inputs[:, self.sources] - self.centres) * self.slopes) * self.gains

    def before(self, member: Member) -> Member:
        """The network that was trained on `features`, as one that takes the inputs themselves."""
        inner = member.network
        whole = Network([self.inputs, *inner.sizes], ["tanh", *inner.transfers])
        weights = np.concatenate([np.zeros(whole.spans[0].stop), member.weights])
        (matrix, bias), (following, _) = whole.layers(weights)[:2]
        matrix[np.arange(len(matrix)), self.sources] = self.slopes
        bias[:] = -self.slopes * self.centres
        following *= self.gains
        return Member(whole, weights)


def stacked(*layers: tuple[Floats, Floats, str]) -> Member:
    """A network from each layer's W, b and transfer."""
    sizes = [layers[0][0].shape[1], *(len(bias) for _, bias, _ in layers)]
    weights = np.concatenate([part.ravel() for layer in layers for part in layer[:2]])
    return Member(Network(sizes, [transfer for *_, transfer in layers]), weights)


def _columns(inputs: Floats) -> Floats:
    return inputs[:: max(len(inputs) // _SAMPLED_ROWS, 1)].T


def _steps(column: Floats, count: int, random: np.random.Generator) -> list[tuple[float, float]]:
    """Each one's centre and slope."""
    if len(edges := np.unique(column)) > count + 1:
        # Members that break their inputs at other places make a better ensemble.
        places = np.arange(count + 1.0)
        places[1:-1] += random.uniform(-0.3, 0.3, count - 1)
        edges = np.unique(np.quantile(column, places / count))
    # Values that differ only by rounding would give a step that no export could repeat.
    return [((a + b) / 2, 2 / (b - a)) for a, b in pairwise(edges) if b - a > _NARROWEST]
