"""A regular grid over one or two inputs, on which a network can be pictured whole."""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.gui.plots.ranges import Span, padded


@dataclass(frozen=True)
class InputGrid:
    encoding: Encoding
    spans: tuple[Span, ...]  # of each input, in the user's units

    @classmethod
    def over(cls, encoding: Encoding, spans: tuple[Span, ...] = ()) -> "InputGrid | None":
        """None unless the inputs are one or two numbers."""
        inputs = encoding.inputs
        if len(inputs) > 2 or any(variable.categories for variable in inputs):
            return None
        return cls(encoding, spans or tuple(padded(np.array([v.low, v.high])) for v in inputs))

    def points(self, side: int) -> Floats:
        """The middles of the cells in the user's units, row by row from the bottom left."""
        middles = (np.arange(side) + 0.5) / side
        axes = [low + (high - low) * middles for low, high in self.spans]
        return np.column_stack([mesh.ravel() for mesh in np.meshgrid(*axes)])
