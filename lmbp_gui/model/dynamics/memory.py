"""The state of a model with delays that takes one step at a time."""

from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.dynamics.simulator import middle_mean


class Memory:
    """Earlier inputs and outputs. It starts as if its first step had held for ever."""

    def __init__(self, model: DynamicModel) -> None:
        self._model = model
        self._inputs: Floats = np.empty(0)
        self._outputs: Floats = np.empty(0)
        self.cells: dict[str, Any] = {}  # the last that was given in each column
        self.time, self.blind = np.nan, 0  # of the last line; how many in a row had no input
        self.ages = np.zeros(len(model.target_names), int)  # as a `Band` takes them

    def step(self, inputs: Floats, measured: Floats) -> Floats:
        """Scaled outputs. Afterwards `measured` is remembered in their place, unless it is NaN."""
        loop, layers = self._model.loop, self._model.simulator.layers
        if not self._outputs.size:
            encoding = self._model.encoding
            usual = encoding.scale_targets(np.array([t.typical for t in encoding.targets]))
            first = np.where(np.isnan(measured), usual, measured)
            self._inputs = np.tile(inputs[:, None], (loop.reach + 1, 1, 1))
            self._outputs = np.tile(first[:, None], (len(layers), loop.reach + 1, 1, 1))
        self._inputs, self._outputs = np.roll(self._inputs, -1, 0), np.roll(self._outputs, -1, 1)
        self._inputs[-1, :, 0] = inputs
        each = [
            loop.roll(*member, self._inputs, outputs, measured[None, :, None])[0, :, 0]
            for member, outputs in zip(layers, self._outputs, strict=True)
        ]
        self.ages = np.where(np.isnan(measured), self.ages + (self.ages > 0), 1)
        return middle_mean(each)
