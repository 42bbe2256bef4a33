"""A network whose output layer also sees the inputs, so that it holds a linear model."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network, Signals


class ShortcutNetwork(Network):
    """The output layer is linear, and its W has a column for each neuron of the last hidden layer,
    and then one for each input."""

    def __reduce__(self) -> tuple[type[Network], tuple[object, ...]]:
        return ShortcutNetwork, (self.sizes, self.transfers)

    @cached_property
    def last_hidden(self) -> int:
        """How many neurons feed the output layer."""
        return self.sizes[-2] if len(self.sizes) > 2 else 0

    @cached_property
    def shapes(self) -> tuple[tuple[int, int], ...]:
        *hidden, (outputs, _) = Network(self.sizes, self.transfers).shapes
        return (*hidden, (outputs, self.last_hidden + self.sizes[0] + 1))

    def forward(self, matrices: Sequence[Floats], first_fed: Floats) -> Signals:
        fed, nets = [first_fed], []
        for at, (matrix, function) in enumerate(zip(matrices[:-1], self.functions, strict=False)):
            joined = first_fed if at == len(matrices) - 2 else first_fed[-1:]
            following = np.empty((len(matrix) + len(joined), first_fed.shape[1]))
            following[len(matrix) :] = joined
            nets.append(matrix @ fed[-1])
            function.apply(nets[-1], following[: len(matrix)])
            fed.append(following)
        outputs = matrices[-1] @ fed[-1]
        return Signals(fed, [*nets, outputs], outputs)

    def sensitivities(self, matrices: Sequence[Floats], signals: Signals) -> list[Floats]:
        """∂output/∂net of each hidden layer, first layer first: (outputs, neurons, samples)."""
        found: list[Floats] = []
        for at in reversed(range(len(matrices) - 1)):
            count, slope = self.sizes[at + 1], self.functions[at].slope
            onward = matrices[at + 1][:, :count]
            reached = onward.T @ found[0] if found else onward[:, :, None]
            net = signals.nets[at]
            found.insert(
                0,
                reached * (slope(net, signals.fed[at + 1][:count]) if slope else np.ones_like(net)),
            )
        return found

    def behind(self, weights: Floats, mapping: Floats) -> tuple["ShortcutNetwork", Floats]:
        """The network for x that equals this one fed `mapping` @ x. Both have a last row of 1."""
        wider = ShortcutNetwork([mapping.shape[1] - 1, *self.sizes[1:]], self.transfers)
        joined = [matrix.ravel() for matrix in self.mapped(self.matrices(weights), mapping)]
        return wider, np.concatenate(joined)[wider.to_paper]

    def mapped(self, matrices: Sequence[Floats], mapping: Floats) -> list[Floats]:
        """The same, from and to each layer's [W | b]."""
        *hidden, last = matrices
        count = self.last_hidden
        last = np.hstack([last[:, :count], last[:, count:] @ mapping])
        return [hidden[0] @ mapping, *hidden[1:], last] if hidden else [last]
