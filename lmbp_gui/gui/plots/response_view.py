"""A response curve: alone in the Results tab, and one of many in the Predict tab."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Qt

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.plots.holder import PlotHolder
from lmbp_gui.gui.plots.plot import Colour, Plot
from lmbp_gui.gui.plots.ranges import Span
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import ElidedLabel, Legend
from lmbp_gui.gui.widgets.marks import LegendEntry, Shape
from lmbp_gui.model.model import Model
from lmbp_gui.training.judging import Response

_MOST_CLASSES = 8
_LETTERS_ACROSS, _MOST_TICKS = 36, 9
_FADED = 0.35
_BAND = "#d5e1fb"  # as it looks on paper
_NAMES_THAT_FIT = 3  # of more, the legend lists the highest curves first


class ResponseView(PlotHolder):
    def __init__(self) -> None:
        super().__init__(tr("Input"), tr("Prediction"), "response")
        self.legend = Legend()
        self.fading = ElidedLabel(tr("Faded where it leaves the training data"), "small")
        self.fading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(self.legend)
        self.body.addWidget(self.fading)

    def show_response(self, model: Model, response: Response, target: int) -> None:
        outputs = shown_outputs(model, [response], target)
        entries = draw_response(self.plot, model, response, outputs, tr("Middle 80% of rows"))
        self.plot.set_labels(variable_title(response.variable), output_title(model, target))
        self.plot.set_ranges(across(response), heights(model, [response], outputs), pad=0.03)
        categories = response.variable.categories
        self.plot.x_axis.setTicks([category_ticks(categories)] if categories else None)
        self.legend.set_entries(entries)
        self.legend.setVisible(bool(entries))
        self.fading.setVisible(not response.familiar.all())


def shown_outputs(model: Model, responses: Sequence[Response], target: int) -> list[int]:
    """The target, or the classes that score highest."""
    if not model.encoding.classes:
        return [target]
    highest = np.nan_to_num(np.vstack([response.mean for response in responses])).max(axis=0)
    return sorted(np.argsort(-highest)[:_MOST_CLASSES].tolist())


def output_title(model: Model, target: int) -> str:
    if not model.encoding.classes:
        return variable_title(model.encoding.targets[target])
    return tr("Probability") if model.gives_probabilities else tr("Class score")


def draw_response(
    plot: Plot, model: Model, response: Response, outputs: list[int], band: str
) -> list[LegendEntry]:
    """Returns the legend that the screen needs. `band` names the band, if there is one."""
    classes, banded = model.encoding.classes, bool(band) and not model.encoding.classes
    # With more classes than colours, those on show must still differ.
    few = len(classes) <= len(theme.colours.classes)
    colours = {at: at if few else rank for rank, at in enumerate(outputs)}
    draw = _draw_dots if response.variable.categories else _draw_curve
    plot.keep_only()
    for at in outputs:
        draw(plot, response, at, colours[at] if classes else "accent", banded)
    if len(outputs) > _NAMES_THAT_FIT:
        outputs = sorted(outputs, key=lambda at: -response.mean[:, at].max())
    entries: list[LegendEntry] = [(classes[at], colours[at]) for at in outputs if classes]
    shape: Shape = "circle" if response.variable.categories else "line"
    plot.legend_entries = list(entries) or [(tr("Prediction"), "accent", shape)]
    if banded:
        plot.legend_entries.append((band, _BAND, "square"))
    if shape == "line" and not response.familiar.all():
        plot.legend_entries.append((tr("Outside the training data"), "faint", "dashed"))
    return entries


def across(response: Response) -> Span:
    x = response.x
    pad = 0.5 if response.variable.categories or x[0] == x[-1] else 0.0
    return x[0] - pad, x[-1] + pad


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


def heights(model: Model, responses: Sequence[Response], outputs: list[int]) -> Span:
    """Never so narrow that an input without effect looks as if it had one."""
    values = np.vstack([part for r in responses for part in (r.low, r.mean, r.high)])[:, outputs]
    values = values[np.isfinite(values)]
    if model.encoding.classes or not len(values):
        values, least = np.append(values, [0.0, 1.0]), 0.0
    else:
        least = model.encoding.targets[outputs[0]].extent / 4
    more = max(least - float(np.ptp(values)), 0) / 2
    return float(values.min() - more), float(values.max() + more)


def category_ticks(categories: Sequence[str]) -> list[tuple[int, str]]:
    places = range(0, len(categories), -(-len(categories) // _MOST_TICKS))
    return [
        (at, shortened(categories[at], max(_LETTERS_ACROSS // len(places), 5))) for at in places
    ]
