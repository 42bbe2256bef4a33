"""Derivatives of the outputs for one chunk of samples, without forming the Jacobian.

The code works with G = ∂output/∂weights, which is minus the paper's J. Vectors over the weights are
in the joined order, and vectors over the errors have shape (outputs, samples).
"""

from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network, Signals


class Sensitivity(NamedTuple):
    """∂output[k]/∂net[i] of one layer for sample q, as mix[k, i] · varying[k, i, q].

    Near linear outputs the derivative is a constant matrix times a slope that all outputs *share*.
    Then `varying` has one entry for k (and, in the output layer, one for i), and the cost of
    working with it does not grow with the number of outputs. No `mix` stands for ones.

    A softmax layer has `roots`, the errors' scales, and its sensitivity is roots[k] · (δ[k, i] -
    varying[0, i]), where `varying` holds the probabilities. Summed over the outputs, that for
    class j times any layer's is just that layer's for output j, times roots[j].
    """

    varying: Floats
    mix: Floats | None = None
    roots: Floats | None = None

    def dense(self) -> Floats:
        if self.roots is not None:
            identity = np.eye(len(self.roots), dtype=self.roots.dtype)
            return self.roots[:, None] * (identity[:, :, None] - self.varying)
        return self.varying if self.mix is None else self.mix[:, :, None] * self.varying


class Derivatives:
    def __init__(
        self, network: Network, matrices: list[Floats], signals: Signals, scale: Floats | None
    ) -> None:
        self.network, self.matrices, self.fed = network, matrices, signals.fed
        self.slopes: list[Floats | None] = []
        for at, function in enumerate(network.functions, 1):
            value = self.fed[at][:-1] if at < len(matrices) else signals.outputs
            self.slopes.append(function.slope and function.slope(signals.nets[at - 1], value))
        if scale is not None:
            self.slopes[-1] = _times(scale, self.slopes[-1])
        self.probabilities = signals.outputs if network.softmax else None

    def deltas(self, errors: Floats) -> list[Floats]:
        """The errors backpropagated to the net inputs of each layer, first layer first.

        Several sets of errors may be stacked.
        """
        delta = _times(errors, self.slopes[-1])
        if self.probabilities is not None:
            delta = delta - self.probabilities * delta.sum(axis=-2, keepdims=True)
        deltas = [delta]
        for layer in range(len(self.matrices) - 1, 0, -1):
            delta = self._carry_back(layer, delta)
            deltas.append(delta)
        return deltas[::-1]

    def back(self, errors: Floats) -> Floats:
        """Gᵀ·errors."""
        pairs = zip(self.deltas(errors), self.fed, strict=True)
        return np.concatenate([(delta @ fed.T).ravel() for delta, fed in pairs])

    def forward(self, changes: list[Floats]) -> Floats:
        """G·v, for v given as one matrix a layer."""
        net = changes[0] @ self.fed[0]
        for layer in range(1, len(changes)):
            if (slope := self.slopes[layer - 1]) is not None:
                net *= slope
            net = self.matrices[layer][:, :-1] @ net
            net += changes[layer] @ self.fed[layer]
        if self.probabilities is not None:
            net -= np.einsum("kq,kq->q", self.probabilities, net)
        return _times(net, self.slopes[-1])

    def dense(self, spare: int = 0, kind: Any = np.float64) -> Floats:
        """Gᵀ with shape (weights, outputs, samples), and `spare` more rows."""
        network, ones = self.network, self.fed[0][None, -1:]
        outputs, samples = network.sizes[-1], ones.shape[2]
        result = np.empty((network.weight_count + spare, outputs, samples), kind)
        by_output = self.deltas(ones if outputs == 1 else np.eye(outputs)[:, :, None] * ones)
        for at, fed in enumerate(self.fed):
            place = result[network.spans[at]].reshape(-1, len(fed), outputs, samples)
            np.multiply(by_output[at].swapaxes(0, 1)[:, None], fed[:, None], place)
        return result

    def gram(self, errors: Floats, kind: Any = np.float64) -> Floats:
        """[G e]ᵀ[G e]: with the errors as one more column, a single product gives Gᵀe as well."""
        stacked = self.dense(1, kind)
        stacked[-1] = errors
        stacked = stacked.reshape(len(stacked), -1)
        return stacked.dot(stacked.T)

    def sensitivities(self, kind: Any = np.float64) -> list[Sensitivity]:
        """Marquardt's sensitivities of every layer, first layer first, in `kind` or float64."""
        outputs, ones = self.network.sizes[-1], self.fed[0][-1:]
        slope = ones if self.slopes[-1] is None else self.slopes[-1]
        if outputs == 1:
            last = Sensitivity(slope[None])
        elif self.probabilities is None:
            last = Sensitivity(slope[None], np.eye(outputs))
        else:
            last = Sensitivity(self.probabilities[None], None, slope)
        found = [last]
        for layer in range(len(self.matrices) - 1, 0, -1):
            found.append(self._sensitivity_before(layer, found[-1], kind))
        return found[::-1]

    def _sensitivity_before(self, layer: int, after: Sensitivity, kind: Any) -> Sensitivity:
        weights, slope = self.matrices[layer][:, :-1], self.slopes[layer - 1]
        if after.roots is not None:
            # The difference is taken in float64, as it nearly vanishes for a class that is certain.
            varying = np.empty((*weights.shape, after.roots.shape[1]), kind)
            np.subtract(weights[:, :, None], weights.T @ after.varying[0], varying)
            varying *= np.asarray(after.roots[:, None], kind)
            if slope is not None:
                varying *= np.asarray(slope, kind)
            return Sensitivity(varying)
        if after.mix is None:
            return Sensitivity(self._carry_back(layer, after.varying))
        if layer < len(self.matrices) - 1:
            return Sensitivity(self._carry_back(layer, after.dense()))
        if after.varying.shape[1] == 1:
            shared = _times(after.varying, slope)
            shape = (1, weights.shape[1], shared.shape[2])
            return Sensitivity(np.broadcast_to(shared, shape), weights)
        return Sensitivity(_times(weights[:, :, None] * after.varying[0][:, None], slope))

    def _carry_back(self, layer: int, delta: Floats) -> Floats:
        transposed = self.matrices[layer][:, :-1].T
        # A product over one neuron is an outer product, which matmul does slowly.
        carried = transposed * delta if transposed.shape[1] == 1 else transposed @ delta
        if (slope := self.slopes[layer - 1]) is not None:
            carried *= slope
        return carried


def _times(array: Floats, slope: Floats | None) -> Floats:
    return array if slope is None else array * slope
