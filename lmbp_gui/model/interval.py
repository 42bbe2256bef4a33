"""How far a prediction may be off: half the width of its 90 % interval."""

from dataclasses import dataclass, replace

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network

COVERAGE = 0.9


@dataclass(frozen=True, eq=False)
class Interval:
    """For each scaled target, √(noise² + (spread_gain · the members' standard deviation)²).

    A small network gives the logarithm of the noise. It is fed the `sources`, which are places in
    the scaled inputs followed by the model's scaled outputs.
    """

    sources: tuple[int, ...]
    network: Network
    weights: Floats
    spread_gain: tuple[float, ...]

    @classmethod
    def constant(cls, noise: Floats, spread_gain: Floats) -> "Interval":
        weights = np.append(np.zeros(len(noise)), np.log(np.maximum(noise, 1e-300)))
        return cls((0,), Network([1, len(noise)], ["linear"]), weights, tuple(spread_gain.tolist()))

    def widened(self, factors: Floats) -> "Interval":
        weights = self.weights.copy()
        self.network.layers(weights)[-1][1][:] += np.log(factors)
        return replace(
            self, weights=weights, spread_gain=tuple((factors * self.spread_gain).tolist())
        )

    def noise(self, inputs: Floats, outputs: Floats) -> Floats:
        return np.exp(self.network.predict(self.weights, features(self.sources, inputs, outputs)))

    def margin(self, inputs: Floats, outputs: Floats, spread: Floats) -> Floats:
        return np.hypot(self.noise(inputs, outputs), spread * self.spread_gain)


def features(sources: tuple[int, ...], inputs: Floats, outputs: Floats) -> Floats:
    width = inputs.shape[1]
    return np.column_stack(
        [inputs[:, at] if at < width else outputs[:, at - width] for at in sources]
    )
