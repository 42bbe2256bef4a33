"""Series against time, which can be zoomed however long they are."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QMouseEvent

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.gui.plots.plot import Plot
from lmbp_gui.gui.plots.ranges import Span, padded
from lmbp_gui.gui.plots.times import Curve, Times
from lmbp_gui.gui.widgets.marks import Colour

ZOOM_HELP = phrase("Scroll to zoom, drag to move, and double-click to see it all.")
_LEAST_BUCKETS = 300
_MOST_DOTTED, _MOST_RULES, _FEWEST_STEPS = 160, 40, 4


class SeriesLine(NamedTuple):
    """A line, or with `high` the band from `curve` up to that."""

    curve: Curve
    colour: Colour
    high: Floats | None = None
    dotted: bool = False  # where few enough points are in view
    framed: bool = True  # if not, it may leave the view, as a simulation that blows up does


class SeriesPlot(Plot):
    """Only what is in view is drawn, as the lowest and highest value of each short stretch."""

    def __init__(self, name: str, compact: bool = False) -> None:
        super().__init__(name=name)
        self.compact = compact
        self.traces: dict[Hashable, SeriesLine] = {}
        self._marked: dict[str, Floats] = {}
        self._whole: Span | None = None
        self._reach: Span = 0.0, 1.0  # how far the view follows a trace that is not framed
        self.box.setMouseEnabled(not compact, False)
        self.box.sigXRangeChanged.connect(self._draw)
        self.box.sigResized.connect(self._draw)
        self.box.disableAutoRange()
        self.x_axis.setStyle(hideOverlappingLabels=True)
        whole = self.addAction(tr("Show it all"))
        whole.triggered.connect(lambda: self.zoom())
        if compact:
            self.hide_axes()

    def set_times(self, times: Times, y_title: str, view: Span | None = None) -> None:
        """Start afresh. Without a `view`, the same times stay zoomed as they were."""
        self.clear_series()
        self.x_axis.dates, self.x_axis.picture = times.ticks if times.dated else None, None
        for at in times.restarts.tolist() if len(times.restarts) <= _MOST_RULES else ():
            self.rule(("restart", at), x=at, dashed=False)
        if not self.compact:
            self.set_labels(times.title, y_title)
        if (whole := padded(times.x[[0, -1]], 0.01)) != self._whole or view:
            self._whole, width = whole, whole[1] - whole[0]
            least = min(_FEWEST_STEPS / len(times.x), 1) * width
            self.box.setLimits(xMin=whole[0], xMax=whole[1], minXRange=least)
            self.zoom(view)

    def clear_series(self) -> None:
        self.traces, self._marked = {}, {}
        self.keep_only()

    def show_traces(self, traces: dict[Hashable, SeriesLine], **marked: Floats) -> None:
        """The last lies on top. `marked` tints stretches, each a row of its two ends, by colour."""
        self.traces |= traces
        self._marked |= marked
        framed = (
            each.curve.y for each in self.traces.values() if each.framed and len(each.curve.y)
        )
        ends = [end.reduce(y) for y in framed for end in (np.fmin, np.fmax)]
        self._reach = padded(np.array(ends), 0.5)
        self._draw()

    def zoom(self, view: Span | None = None) -> None:
        if view := view or self._whole:
            self.box.setXRange(*view, padding=0)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom()

    def _draw(self) -> None:
        view, buckets = self.box.viewRange()[0], max(int(self.box.width()), _LEAST_BUCKETS)
        seen, heights = {}, []
        for key, trace in self.traces.items():
            # A band of more points would be thinned again, and lose its breaks.
            x, *both = seen[key] = _in_view(trace, view, buckets if trace.high is None else 240)
            inside, reach = (view[0] <= x) & (x <= view[1]), None if trace.framed else self._reach
            heights += [each[inside].clip(*reach) if reach else each[inside] for each in both]
        bottom, top = padded(np.concatenate([[], *heights]))
        self.box.setYRange(bottom, top, padding=0)
        room = 2 * bottom - top, 2 * top - bottom
        for colour, ends in self._marked.items():
            ends = ends[(ends[:, 1] >= view[0]) & (ends[:, 0] <= view[1])].clip(*view)
            tops = np.tile([room[0], room[1], room[1], room[0]], len(ends))
            self.band(("marked", colour), ends.repeat(2), room[0], tops, colour, 0.09).setZValue(-9)
        for key, (x, low, high) in seen.items():
            self._draw_trace(key, x, low, high, bottom, top)

    def _draw_trace(
        self, key: Hashable, x: Floats, low: Floats, high: Floats, bottom: float, top: float
    ) -> None:
        trace, far = self.traces[key], 20 * (top - bottom)
        if trace.high is not None:
            beside_break = np.convolve(np.isnan(low), np.ones(3))[1:-1] > 0
            low, high = np.clip([low, np.where(beside_break, low, high)], bottom - far, top + far)
            self.band(key, x, low, high, trace.colour, 0.22)
            return
        if dense := high is not low:
            x, low = x.repeat(2), np.column_stack([low, high]).ravel()
        y = low.clip(bottom - far, top + far)
        few = trace.dotted and len(y) <= _MOST_DOTTED and not self.compact
        line = self.line(key, x, y, trace.colour, 1.0 if few else 1.7, thin=False)
        line.opts["antialias"] = not (dense and line.opts["pen"].widthF() <= 1)  # it would be slow
        self.dots((key, "dots"), x[: few * len(x)], y[: few * len(y)], trace.colour, 4.5)


def _in_view(trace: SeriesLine, view: Span, buckets: int) -> tuple[Floats, Floats, Floats]:
    """Places with their lowest and highest values. Of a short line, those are one array."""
    first, end = np.searchsorted(trace.curve.x, view)
    some = slice(max(first - 1, 0), end + 1)
    x, low = trace.curve.x[some], trace.curve.y[some]
    high = low if trace.high is None else trace.high[some]
    if len(x) <= 2 * buckets:
        return x, low, high
    starts = np.unique(np.searchsorted(x, np.linspace(x[0], x[-1], buckets)))
    # A break that is wide enough to be seen stays one.
    wide = np.flatnonzero(np.diff(x[starts]) > 3 * (view[1] - view[0]) / buckets) + 1
    breaks = starts[wide][np.isnan(low[starts[wide] - 1])] - 1
    starts = np.union1d(starts, breaks)
    return x[starts], np.fmin.reduceat(low, starts), np.fmax.reduceat(high, starts)
