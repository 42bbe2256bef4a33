"""The weights of each layer as a histogram, one above another on a shared axis."""

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network
from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots.plot import Plot
from lmbp_gui.gui.plots.ranges import round_up
from lmbp_gui.gui.plots.thinning import spread

BINS = 32
_MOST_LAYERS, _MOST_COUNTED = 6, 4000


class WeightHistograms(Plot):
    """Each is scaled to its own height. The few weights beyond the axis count in the end bars."""

    def __init__(self, compact: bool = False) -> None:
        super().__init__("" if compact else tr("Weight"), name="weights")
        self.compact, self.legend_entries = compact, []
        self.spare_titles = tr("Weight"), tr("Count in each layer")
        self.counts: list[np.ndarray] = []
        self._depth = 0
        self.y_axis.setGrid(False)
        if compact:
            self.y_axis.hide()

    def show_weights(self, network: Network, weights: Floats | None) -> None:
        if weights is None:
            self.keep_only()
            return
        depth = len(network.spans)
        layers = spread(depth, _MOST_LAYERS)
        if depth != self._depth:
            self._depth = depth
            self.keep_only()
            names = [tr("Layer {number}", number=at + 1) for at in range(depth - 1)]
            names.append(tr("Output"))
            self.y_axis.setTicks([[(0.35 - lane, names[at]) for lane, at in enumerate(layers)]])
        whole = [weights[network.spans[at]] for at in layers]
        each = [np.nan_to_num(layer[spread(len(layer), _MOST_COUNTED)]) for layer in whole]
        widest = max(np.sort(np.abs(layer))[int(0.97 * len(layer))] for layer in each)
        reach = round_up(min(max(float(widest), 1e-6), 1e100))
        self.set_ranges((-1.04 * reach, 1.04 * reach), (0.92 - len(layers), 0.95))
        self.counts = []
        for layer in each:
            bins = (layer.clip(-reach, reach) / reach + 1) * BINS / 2
            self.counts.append(np.bincount(bins.astype(int).clip(0, BINS - 1), minlength=BINS))
        edges = np.linspace(-reach, reach, BINS + 1)
        floors = -np.arange(len(layers))[:, None]
        tops = floors + np.array([0.02 + 0.82 * counts / counts.max() for counts in self.counts])
        for colour, half in (
            ("negative", edges[:-1] < -reach / BINS),
            ("positive", edges[1:] > reach / BINS),
        ):
            left, right, floor, top = np.broadcast_arrays(
                edges[:-1][half], edges[1:][half], floors, tops[:, half]
            )
            self.bars(colour, left.ravel(), right.ravel(), floor.ravel(), top.ravel(), colour)
