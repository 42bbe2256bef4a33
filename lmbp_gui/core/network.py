"""The shape of a layered network, the order of its weights, and the forward pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.core.transfers import TRANSFERS, Transfer


@dataclass(slots=True)
class Signals:
    """One forward pass. Every array has one column per sample."""

    fed: list[Floats]  # what each layer receives, with a last row of ones for its bias
    nets: list[Floats]  # each layer's net input; only kept where the slope needs it
    outputs: Floats


@dataclass(frozen=True, init=False)
class Network:
    """`sizes` counts the inputs and then each layer's neurons; `transfers` has one name a layer.

    Weights are one flat vector in the paper's order: W1 row by row, b1, W2, b2 and so on. The
    computations use the *joined* order, in which each layer is one matrix [W | b].
    """

    sizes: tuple[int, ...]
    transfers: tuple[str, ...]

    def __init__(self, sizes: Sequence[int], transfers: Sequence[str]) -> None:
        if len(sizes) < 2 or any(size < 1 or size != int(size) for size in sizes):
            raise UserError(tr("A network needs inputs, outputs and a neuron in every layer."))
        if len(transfers) != len(sizes) - 1:
            raise UserError(
                tr(
                    "This network has {layers} layers, but {given} transfer functions were given.",
                    layers=len(sizes) - 1,
                    given=len(transfers),
                )
            )
        if unknown := [name for name in transfers if name not in TRANSFERS]:
            raise UserError(
                tr(
                    "There is no transfer function “{name}”. Choose from: {known}.",
                    name=unknown[0],
                    known=", ".join(TRANSFERS),
                )
            )
        if "softmax" in transfers[:-1] or (transfers[-1] == "softmax" and sizes[-1] < 2):
            raise UserError(tr("Softmax suits only an output layer with one neuron per class."))
        object.__setattr__(self, "sizes", tuple(map(int, sizes)))
        object.__setattr__(self, "transfers", tuple(transfers))

    def __str__(self) -> str:
        return "-".join(map(str, self.sizes))

    def __reduce__(self) -> tuple[type["Network"], tuple[object, ...]]:
        return Network, (self.sizes, self.transfers)

    @cached_property
    def softmax(self) -> bool:
        """Whether the outputs are probabilities, trained on cross-entropy."""
        return self.transfers[-1] == "softmax"

    @cached_property
    def functions(self) -> tuple[Transfer, ...]:
        return tuple(TRANSFERS[name] for name in self.transfers)

    @cached_property
    def shapes(self) -> tuple[tuple[int, int], ...]:
        """The shape of each layer's [W | b]."""
        return tuple((neurons, inputs + 1) for inputs, neurons in pairwise(self.sizes))

    @cached_property
    def spans(self) -> tuple[slice, ...]:
        """Where each layer's weights lie in the flat vector, in either order."""
        ends = accumulate((neurons * fed for neurons, fed in self.shapes), initial=0)
        return tuple(slice(start, end) for start, end in pairwise(ends))

    @cached_property
    def weight_count(self) -> int:
        return self.spans[-1].stop

    @cached_property
    def to_joined(self) -> Indices:
        """`weights[to_joined]` is in the joined order."""
        places = self.layers(np.arange(self.weight_count))
        return np.concatenate([np.column_stack(layer).ravel() for layer in places])

    @cached_property
    def to_paper(self) -> Indices:
        """`joined[to_paper]` is in the paper's order."""
        places = np.empty_like(self.to_joined)
        places[self.to_joined] = np.arange(self.weight_count)
        return places

    @cached_property
    def chunk_rows(self) -> int:
        """How many samples to pass through at once, so that their signals stay in the cache."""
        return min(max(2**16 // sum(self.sizes), 256), 8192)

    def layers(self, weights: NDArray[Any]) -> list[tuple[NDArray[Any], NDArray[Any]]]:
        """Each layer's W and b, as views of the flat vector."""
        parts = zip(self.spans, self.sizes[1:], strict=True)
        return [
            (weights[span][:-count].reshape(count, -1), weights[span][-count:])
            for span, count in parts
        ]

    def split_joined(self, joined: NDArray[Any]) -> list[NDArray[Any]]:
        """Each layer's [W | b], as views of a vector in the joined order."""
        parts = zip(self.spans, self.shapes, strict=True)
        return [joined[span].reshape(shape) for span, shape in parts]

    def matrices(self, weights: Floats) -> list[Floats]:
        """Each layer's [W | b], from weights in the paper's order."""
        return [weights[places] for places in self._matrix_places]

    @cached_property
    def _matrix_places(self) -> list[NDArray[Any]]:
        return self.split_joined(self.to_joined)

    def check_weights(self, weights: ArrayLike) -> Floats:
        """A float64 copy of the weights, if they suit this network."""
        flat = np.array(weights, dtype=float)
        if flat.shape != (self.weight_count,) or not np.isfinite(flat).all():
            raise UserError(
                tr(
                    "A {network} network needs a flat list of {count} finite weights.",
                    network=self,
                    count=self.weight_count,
                )
            )
        return flat

    def forward(self, matrices: Sequence[Floats], first_fed: Floats) -> Signals:
        fed, nets, functions = [first_fed], [], self.functions
        for at in range(len(matrices) - 1):
            matrix, function = matrices[at], functions[at]
            following = np.empty((len(matrix) + 1, first_fed.shape[1]))
            following[-1] = 1.0
            value = following[:-1]
            net = matrix.dot(fed[at], None if function.slope_needs_net else value)
            function.apply(net, value)
            fed.append(following)
            nets.append(net)
        function, value = functions[-1], matrices[-1].dot(fed[-1])
        net = value.copy() if function.slope_needs_net else value
        function.apply(net, value)
        nets.append(net)
        return Signals(fed, nets, value)

    def predict(self, weights: Floats, inputs: Floats) -> Floats:
        """Outputs for inputs with one row per sample, in the same arrangement."""
        matrices, outputs = self.matrices(weights), np.empty((len(inputs), self.sizes[-1]))
        for start in range(0, len(inputs), self.chunk_rows):
            rows = slice(start, start + self.chunk_rows)
            outputs[rows] = self.forward(matrices, feed(inputs[rows])).outputs.T
        return outputs


def feed(inputs: Floats) -> Floats:
    """Rows of inputs as the first layer receives them: in columns, over a row of ones."""
    fed = np.empty((inputs.shape[1] + 1, len(inputs)))
    fed[:-1] = inputs.T
    fed[-1] = 1.0
    return fed
