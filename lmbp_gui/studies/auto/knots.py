"""A fixed first layer that gives each input soft steps at its own quantiles.

With them a small network can follow a skewed input, or one with sharp changes, that it would
otherwise need large weights for. The layer is made of ordinary tanh neurons, so the result is an
ordinary network, and every export runs it.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network
from lmbp_gui.model.predictor import Member

_NEARLY_LINEAR = 0.1  # a tanh neuron with this weight passes its input on
_SAMPLED_ROWS = 5000


@dataclass(frozen=True)
class KnotLayer:
    """Neuron i gives gains[i] · tanh(slopes[i] · (input[sources[i]] - centres[i]))."""

    inputs: int
    sources: tuple[int, ...]
    centres: Floats
    slopes: Floats
    gains: Floats

    @classmethod
    def place(
        cls, inputs: Floats, knots: int, gain: float, random: np.random.Generator
    ) -> "KnotLayer":
        """Each input is passed on beside its steps. A single step takes the input's place."""
        neurons: list[tuple[int, float, float, float]] = []
        for source, column in enumerate(inputs[:: max(len(inputs) // _SAMPLED_ROWS, 1)].T):
            count = min(knots, len(np.unique(column)) - 1)
            if knots == 1 and np.ptp(column) and len(np.unique(column)) > 2:
                neurons.append((source, np.median(column), 0.5 / column.std(), gain))
                continue
            neurons.append((source, 0.0, _NEARLY_LINEAR, 1 / _NEARLY_LINEAR))
            if count > 1:
                # Members that break their inputs at other places make a better ensemble.
                places = np.arange(count + 1.0)
                places[1:-1] += random.uniform(-0.3, 0.3, count - 1)
                edges = np.unique(np.quantile(column, places / count))
                neurons += [(source, (a + b) / 2, 2 / (b - a), gain) for a, b in pairwise(edges)]
        sources, centres, slopes, gains = zip(*neurons, strict=True)
        return cls(inputs.shape[1], sources, np.array(centres), np.array(slopes), np.array(gains))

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


def feature_count(inputs: Floats, knots: int) -> int:
    if knots < 2:
        return inputs.shape[1]
    return len(KnotLayer.place(inputs, knots, 1.0, np.random.default_rng(0)).sources)
