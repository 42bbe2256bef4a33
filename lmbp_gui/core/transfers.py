"""Transfer functions and their slopes. Arrays have one row per neuron and one column per sample."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lmbp_gui.core.arrays import Floats

HiddenTransfer = Literal["tanh", "logistic", "linear", "relu", "gaussian", "square"]
OutputTransfer = Literal["linear", "softmax", "tanh", "logistic", "relu", "gaussian", "square"]


@dataclass(frozen=True)
class Transfer:
    apply: Callable[[Floats, Floats], object]  # (net input, out); `out` may be the net input itself
    slope: Callable[[Floats, Floats], Floats] | None = None  # (net input, value); None stands for 1
    slope_needs_net: bool = False  # otherwise the value may overwrite the net input
    active: float = 0.0  # half the width of the steep region, where there is one
    target_range: tuple[float, float] = (0.0, 1.0)


def _logistic(net: Floats, out: Floats) -> None:
    np.negative(net, out=out)
    with np.errstate(over="ignore"):  # infinity gives the right limit
        np.exp(out, out=out)
    out += 1.0
    np.divide(1.0, out, out=out)


def _tanh_slope(net: Floats, value: Floats) -> Floats:
    slope = value * value
    return np.subtract(1.0, slope, slope)


def _linear(net: Floats, out: Floats) -> None:
    if out is not net:
        out[...] = net


def _softmax(net: Floats, out: Floats) -> None:
    np.exp(np.subtract(net, net.max(axis=0), out), out)
    out /= out.sum(axis=0)


TRANSFERS: dict[str, Transfer] = {
    "tanh": Transfer(np.tanh, _tanh_slope, active=2.0, target_range=(-1.0, 1.0)),
    "logistic": Transfer(
        _logistic,
        lambda net, value: value - value * value,
        active=4.0,
    ),
    "linear": Transfer(_linear, target_range=(-1.0, 1.0)),
    "relu": Transfer(
        lambda net, out: np.maximum(net, 0.0, out=out), lambda net, value: np.sign(value)
    ),
    "gaussian": Transfer(
        lambda net, out: np.exp(-net * net, out=out),
        lambda net, value: -2.0 * net * value,
        slope_needs_net=True,
        active=1.5,
    ),
    "square": Transfer(np.square, lambda net, value: 2.0 * net, slope_needs_net=True),
    # Outputs only. It is trained on cross-entropy, whose curvature takes the place of a slope.
    "softmax": Transfer(_softmax),
}
