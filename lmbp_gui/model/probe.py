"""A model's outputs on some rows when one input is changed."""

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.network import Network, feed
from lmbp_gui.model.predictor import Predictor


class Probe:
    """The first layer's sums are kept, so a change costs the same however many inputs there are."""

    def __init__(self, model: Predictor, inputs: Floats) -> None:
        self._model, self._inputs = model, inputs
        fed = feed(inputs)
        self._sums = [matrices[0] @ fed for matrices in model.matrices]
        self._tails = [
            Network(network.sizes[1:], network.transfers[1:]) if len(network.sizes) > 2 else None
            for network, _ in model.members
        ]

    def outputs(self, span: Indices, signals: Floats) -> Floats:
        """In the user's units, as (variants, rows, outputs), for a change that
        `Encoding.moved` gives."""
        change = signals - self._inputs[:, span]
        flat, total = change.reshape(-1, change.shape[2]).T, np.zeros(1)
        members = zip(
            self._model.members, self._model.matrices, self._sums, self._tails, strict=True
        )
        for (network, _), matrices, sums, tail in members:
            fed = np.ones((len(sums) + 1, flat.shape[1]))
            values = np.dot(matrices[0][:, span], flat, out=fed[:-1])
            values.reshape(len(sums), *change.shape[:2])[:] += sums[:, None]
            network.functions[0].apply(values, values)
            total = total + (tail.forward(matrices[1:], fed).outputs if tail else values)
        outputs = total.T.reshape(*change.shape[:2], -1) / len(self._sums)
        return self._model.encoding.unscale(outputs)
