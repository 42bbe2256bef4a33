"""The tapped delay lines of MATLAB's narxnet, narnet and timedelaynet, open or closed."""

from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import LONGEST_DELAY
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.predictor import Member


class DelayLine(NamedTuple):
    """One way into the first layer. `weights` has a block for each delay, in their order, and a
    column in it for each signal whose gain is not 0."""

    delays: list[int]
    centre: Floats
    gain: Floats
    weights: Floats
    fed_back: bool


def with_delay_lines(
    encoding: Encoding, plain: Member, lines: list[DelayLine], remark: str
) -> DynamicModel:
    """`plain` has every weight but those of the first layer's inputs."""
    network, weights = plain
    every = [delay for line in lines for delay in line.delays]
    own = sorted({delay for line in lines if line.fed_back for delay in line.delays})
    others = sorted({delay for line in lines if not line.fed_back for delay in line.delays})
    if (
        network.transfers[-1] != "linear"
        or 0 in own
        or not 0 <= min(every) <= max(every) <= LONGEST_DELAY
    ):
        raise UserError(tr("Its delays or its output layer are not those of a narxnet."))
    own_centre, own_gain = encoding.target_scaling
    encoding = encoding.changed(targets=[*map(_onto_unit_range, encoding.targets)])
    loop = Timing().loop(encoding, tuple(own), tuple(others))
    first = np.zeros((network.sizes[1], loop.width + 1))
    centre, gain = encoding.target_scaling
    at = 0
    for line in lines:
        kept = np.flatnonzero(line.gain)
        blocks = np.split(line.weights, len(line.delays), axis=1)
        for delay, block in zip(line.delays, blocks, strict=True):
            if line.fed_back:  # the open loop's input may be scaled otherwise than the output
                first[:, own.index(delay) * loop.outputs + kept] += block * (line.gain / gain)[kept]
                first[:, -1] += block @ ((centre - line.centre) * line.gain)[kept]
            else:
                first[:, loop.fed_back + others.index(delay) * loop.signals + at + kept] += block
        at += 0 if line.fed_back else len(line.gain)
    layers = network.matrices(weights)
    first[:, -1] += layers[0][:, -1]
    *hidden, last = first, *layers[1:]
    if hidden:
        last = np.hstack([last[:, :-1], np.zeros((loop.outputs, loop.width)), last[:, -1:]])
    last = last * (gain / own_gain)[:, None]
    last[:, -1] += (own_centre - centre) * gain
    delayed = ShortcutNetwork([loop.width, *network.sizes[1:]], network.transfers)
    joined = np.concatenate([matrix.ravel() for matrix in (*hidden, last)])
    member = Member(delayed, delayed.check_weights(joined[delayed.to_paper]))
    return DynamicModel(encoding, (member,), remark=remark, loop=loop, timing=Timing())


def _onto_unit_range(target: Variable) -> Variable:
    """Scaled outputs tell when a simulation has blown up, and MATLAB need not have scaled them."""
    if target.high <= target.low:
        return target
    centre, gain = (target.low + target.high) / 2, 2 / (target.high - target.low)
    return target.changed(centre=centre, gain=gain)
