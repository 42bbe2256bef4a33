"""From a network's inputs back to raw points, where formulas hide some of the raw columns."""

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.data.encoding import Encoding

_ROUNDS = 60


def points_giving(encoding: Encoding, inputs: Floats, random: np.random.Generator) -> Floats:
    """A column that only formulas use is searched for within its range, in ever smaller steps."""
    points = encoding.unscale_inputs(inputs)
    pairs = zip(encoding.inputs, encoding.spans, strict=True)
    hidden = [(span.start, each.low, each.high) for each, span in pairs if each.only_in_formulas]
    if not hidden:
        return points
    places, low, high = map(np.array, zip(*hidden, strict=True))
    misses = np.full(len(points), np.inf)
    for reach in np.geomspace(0.5, 0.02, _ROUNDS):
        trials = points.copy()
        steps = reach * (high - low) * random.standard_normal((len(points), len(places)))
        trials[:, places] = (points[:, places] + steps).clip(low, high)
        missed = np.square(encoding.scale_inputs(trials) - inputs).sum(axis=1)
        better = missed < misses
        points[better], misses[better] = trials[better], missed[better]
    return points
