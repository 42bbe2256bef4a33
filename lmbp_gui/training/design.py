"""The design of a network: its hidden layers and its output."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field

from lmbp_gui.core import defaults
from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.core.transfers import HiddenTransfer, OutputTransfer
from lmbp_gui.data.encoding import Encoding

MOST_NEURONS = 10_000
MOST_HIDDEN_LAYERS = 50


class Layer(Settings):
    neurons: int = setting(
        defaults.NEURONS,
        "Neurons",
        "More neurons can follow finer detail, and noise too.",
        ge=1,
        le=MOST_NEURONS,
    )
    transfer: HiddenTransfer = setting(
        defaults.TRANSFER, "Transfer", "The curve that each neuron bends its weighted sum through."
    )


class Design(Settings):
    """A network, less the numbers of inputs and outputs, which come from the table."""

    hidden: tuple[Layer, ...] = Field(
        default_factory=lambda: (Layer(),), max_length=MOST_HIDDEN_LAYERS, fail_fast=True
    )
    output: OutputTransfer = setting(
        "linear", "Output", "Linear suits numbers. Softmax gives classes real probabilities."
    )
    # Both are in the paper's order, so they suit one shape only.
    frozen: tuple[int, ...] = Field(default=(), fail_fast=True)
    start: Annotated[tuple[float, ...], Field(fail_fast=True)] | None = None  # typed in
    # Whether `start` is for columns in their own units, so that it holds however they are scaled.
    start_unscaled: bool = False

    @classmethod
    def starting_as(cls, network: Network, weights: Floats, encoding: Encoding) -> "Design":
        """The design of a trained network, which starts with the predictions that it makes."""
        layers = zip(network.sizes[1:-1], network.transfers, strict=False)
        weights = weights.copy()
        (first, first_bias), (last, last_bias) = (network.layers(weights)[at] for at in (0, -1))
        centre, gain = encoding.input_scaling
        first *= gain
        first_bias -= first @ centre
        if network.transfers[-1] == "linear":
            centre, gain = encoding.target_scaling
            last /= gain[:, None]
            last_bias[:] = last_bias / gain + centre
        return cls.checked(
            hidden=[Layer.checked(neurons=size, transfer=name) for size, name in layers],
            output=network.transfers[-1],
            start=weights.tolist(),
            start_unscaled=True,
        )

    def start_weights(self, network: Network, encoding: Encoding) -> Floats | None:
        """`start`, for rows with this scaling. A curved output cannot take up the targets'."""
        if self.start is None:
            return None
        weights = network.check_weights(self.start)
        if self.start_unscaled:
            (first, first_bias), (last, last_bias) = (network.layers(weights)[at] for at in (0, -1))
            centre, gain = encoding.input_scaling
            first_bias += first @ centre
            first /= np.where(gain, gain, np.inf)
            if self.output == "linear":
                centre, gain = encoding.target_scaling
                last *= gain[:, None]
                last_bias[:] = (last_bias - centre) * gain
        return weights

    def changed(self, /, **changes: Any) -> Self:
        """Other starting weights are for the scaled rows, as they are shown."""
        return super().changed(
            **({"start_unscaled": False} if "start" in changes else {}) | changes
        )

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(layer.neurons for layer in self.hidden)

    def resized(self, sizes: Sequence[int], transfer: str | None = None) -> "Design":
        """Other hidden layers, with the transfer given or else that of the present first one."""
        transfer = transfer or (self.hidden[0].transfer if self.hidden else defaults.TRANSFER)
        hidden = tuple(Layer.checked(neurons=size, transfer=transfer) for size in sizes)
        return self.changed(hidden=hidden, frozen=(), start=None)

    def network(self, inputs: int, outputs: int) -> Network:
        transfers = [layer.transfer for layer in self.hidden]
        return Network([inputs, *self.sizes, outputs], [*transfers, self.output])


def free_weights(network: Network, frozen: Sequence[int]) -> Flags | None:
    """The mask that `Problem` takes, from the places of the frozen weights."""
    if not len(frozen):
        return None
    free = np.isin(np.arange(network.weight_count), frozen, invert=True)
    if min(frozen) < 0 or max(frozen) >= len(free):
        raise UserError(tr("Frozen weights are numbered from 0 to {last}.", last=len(free) - 1))
    if not free.any():
        raise UserError(tr("Every weight is frozen, so there is nothing to train."))
    return free
