"""A response curve, for the Results and the Predict tab."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Qt

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.plots.holder import PlotHolder
from lmbp_gui.gui.plots.plot import Colour, Plot
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import ElidedLabel, Legend
from lmbp_gui.model.model import Model
from lmbp_gui.training.judging import Response

_MOST_CLASSES = 8
_LETTERS_ACROSS, _MOST_TICKS = 36, 9
_FADED = 0.35
_NAMES_THAT_FIT = 3  # of more, the legend lists the highest curves first


class ResponseView(PlotHolder):
    def __init__(self) -> None:
        super().__init__(tr("Input"), tr("Prediction"), "response")
        self.legend = Legend()
        self.fading = ElidedLabel(tr("Faded where it leaves the training data"), "small")
        self.fading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        # The plot must keep its size while a slider is dragged.
        policy = self.fading.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.fading.setSizePolicy(policy)
        self.body.addWidget(self.legend)
        self.body.addWidget(self.fading)

    def show_response(
        self, model: Model, response: Response, target: int, marked: float | None = None
    ) -> None:
        """`marked` is a place along the input to point at."""
        plot, x, variable = self.plot, response.x, response.variable
        classes = model.encoding.classes
        plot.keep_only()
        if classes:
            outputs = sorted(np.argsort(-response.mean.max(axis=0))[:_MOST_CLASSES].tolist())
            side = tr("Probability") if model.gives_probabilities else tr("Class score")
        else:
            outputs, side = [target], shortened(model.target_names[target], 22)
        # With more classes than colours, those on show must still differ.
        few = len(classes) <= len(theme.colours.classes)
        colours = {at: at if few else rank for rank, at in enumerate(outputs)}
        for at in outputs:
            colour: Colour = colours[at] if classes else "accent"
            draw = _draw_dots if variable.categories else _draw_curve
            draw(plot, response, at, colour, banded=not classes)
        if marked is not None:
            plot.rule("marked", x=marked, colour="muted")
        plot.x_axis.setTicks([_ticks(variable.categories)] if variable.categories else None)
        plot.set_labels(variable.name, side)
        pad = 0.5 if variable.categories or x[0] == x[-1] else 0.0
        plot.set_ranges((x[0] - pad, x[-1] + pad), _heights(model, response, outputs), pad=0.03)
        if len(outputs) > _NAMES_THAT_FIT:
            outputs.sort(key=lambda at: -response.mean[:, at].max())
        self.legend.set_entries((classes[at], colours[at]) for at in outputs if classes)
        self.legend.setVisible(bool(classes))
        self.fading.setVisible(not response.familiar.all())


def _draw_curve(plot: Plot, response: Response, at: int, colour: Colour, banded: bool) -> None:
    """All of it faintly, and then the familiar stretches in full."""
    x, mean, low, high = (
        response.x,
        *(y[:, at] for y in (response.mean, response.low, response.high)),
    )
    if banded:
        plot.band("band", x, low, high, colour, 0.05)
    plot.line(at, x, mean, colour, 1.5, dashed=True, strength=0.6)
    edges = np.flatnonzero(np.diff(response.familiar, prepend=False, append=False))
    for first, end in edges.reshape(-1, 2).tolist():
        # Half a step further each way, so that a lone familiar point shows too.
        steps = np.r_[first - 0.5, first:end, end - 0.5]
        across, *heights = (np.interp(steps, np.arange(len(x)), y) for y in (x, mean, low, high))
        if banded:
            plot.band(("band", first), across, heights[1], heights[2], colour, 0.11)
        plot.line(("familiar", at, first), across, heights[0], colour).setZValue(1)


def _draw_dots(plot: Plot, response: Response, at: int, colour: Colour, banded: bool) -> None:
    known = response.familiar
    for key, its, strength in ((at, known, 1.0), (("faded", at), ~known, _FADED)):
        if not its.any():
            continue
        x = response.x[its]
        if banded:
            ends = [response.low[its, at], response.high[its, at], np.full(len(x), np.nan)]
            bars = np.repeat(x, 3), np.column_stack(ends).ravel()
            plot.line(("band", key), *bars, colour, 6.0, strength=0.25 * strength, thin=False)
        plot.dots(key, x, response.mean[its, at], colour, 9.0, strength, outlined=True)


def _heights(model: Model, response: Response, outputs: list[int]) -> tuple[float, float]:
    """Never so narrow that an input without effect looks as if it had one."""
    if model.encoding.classes:
        values, least = np.append(response.mean[:, outputs], [0.0, 1.0]), 0.0
    else:
        target = model.encoding.targets[outputs[0]]
        values = np.array([response.low, response.mean, response.high])[:, :, outputs]
        least = (target.high - target.low or 1.0) / 4
    values = np.nan_to_num(values, posinf=0.0, neginf=0.0)
    more = max(least - np.ptp(values), 0) / 2
    return float(values.min() - more), float(values.max() + more)


def _ticks(categories: Sequence[str]) -> list[tuple[int, str]]:
    places = range(0, len(categories), -(-len(categories) // _MOST_TICKS))
    return [
        (at, shortened(categories[at], max(_LETTERS_ACROSS // len(places), 5))) for at in places
    ]
