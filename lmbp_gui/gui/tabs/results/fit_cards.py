"""Predicted against actual, and the residuals."""

from collections.abc import Callable
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.plots.holder import PlotHolder
from lmbp_gui.gui.tabs.results.details import Details, ErrorHistogram
from lmbp_gui.gui.widgets import Card, Label, Legend, button
from lmbp_gui.gui.widgets.marks import PART_SHAPES, LegendEntry
from lmbp_gui.model.metrics import score_text


def _draw_rows(plot: Plot, details: Details, placed: Callable[[Floats, Floats], Any]) -> None:
    """`placed` turns actual and predicted values into x and y."""
    many = sum(len(actual) for actual, _ in details.dots.values()) > 400
    size, opacity = (4.5, 0.6) if many else (6.0, 0.8)
    for part, pair in details.dots.items():
        x, y = placed(*pair)
        plot.dots(part, x, y, part, size, opacity, shape=PART_SHAPES[part])
    plot.legend_entries = _parts(details)
    if every := details.every_row:
        plot.set_rows(every.table, every.rows, *placed(every.x, every.y))


def _parts(details: Details) -> list[LegendEntry]:
    return [(tr(PART_TITLES[part]), part, PART_SHAPES[part]) for part in details.dots]


def _error_title(details: Details) -> str:
    return tr("Actual − predicted {name}", name=details.title)


def _span(values: np.ndarray) -> tuple[float, float]:
    values = values[np.isfinite(values)]
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    return (low, high) if high > low else (low - 1, high + 1)


class ParityCard(Card):
    def __init__(self) -> None:
        self.view = PlotHolder(tr("Actual"), tr("Predicted"), "predicted-against-actual")
        self.legend = Legend()
        help = tr("Each dot is a row. A perfect model puts them all on the dashed line.")
        help += " " + tr(
            "Point at a dot to read its row. Click it, or drag around several, to pick."
        )
        super().__init__(tr("Predicted against actual"), (self.view, 1), self.legend, help=help)
        self.sample = Label(tr("a sample"), "small")
        self.header.addWidget(self.sample)

    def show_details(self, details: Details) -> None:
        span = _span(np.concatenate([both for pair in details.dots.values() for both in pair]))
        plot = self.view.plot
        plot.keep_only()
        plot.line("perfect", span, span, "faint", 1.0, dashed=True)
        _draw_rows(plot, details, lambda actual, predicted: (actual, predicted))
        name = details.title
        plot.set_labels(tr("Actual {name}", name=name), tr("Predicted {name}", name=name))
        plot.legend_entries = [
            (f"{tr(PART_TITLES[part])}, R² = {score_text('r2', r2, 3)}", part)
            for part, r2 in details.r2.items()
        ]
        plot.set_ranges(span, span, pad=0.04)
        self.legend.set_entries(_parts(details))
        self.sample.setVisible(details.is_sample)


class ResidualsCard(Card):
    """Against the predictions, or on request as a histogram."""

    def __init__(self) -> None:
        self.view = PlotHolder(tr("Predicted"), tr("Actual − predicted"), "residuals")
        self.histogram = PlotHolder(tr("Actual − predicted"), tr("Rows"), "error-histogram")
        help = tr("An even cloud around zero is noise. A curve or a funnel is something missed.")
        super().__init__(tr("Residuals"), self.view, self.histogram, help=help)
        self.turn = button(tr("Histogram"), self._turn, role="link")
        self.header.addWidget(self.turn)
        self.histogram.hide()
        self._details: Details | None = None

    def _turn(self) -> None:
        as_histogram = self.histogram.isHidden()
        self.view.setVisible(not as_histogram)
        self.histogram.setVisible(as_histogram)
        self.turn.setText(tr("Against predicted") if as_histogram else tr("Histogram"))
        if self._details:
            self.show_details(self._details)

    def show_details(self, details: Details) -> None:
        self._details = details
        if self.histogram.isHidden():
            self._draw_dots(details)
        elif details.histogram:
            self._draw_bars(details, details.histogram)

    def _draw_bars(self, details: Details, histogram: ErrorHistogram) -> None:
        plot, edges = self.histogram.plot, histogram.edges
        plot.keep_only()
        gap, top = 0.05 * np.diff(edges), np.zeros(len(edges) - 1)
        for part, counts in histogram.counts.items():
            plot.bars(part, edges[:-1] + gap, edges[1:] - gap, top, top := top + counts, part)
        plot.rule("zero", x=0.0, colour="faint")
        plot.y_axis.whole_numbers = True
        plot.legend_entries = [(tr(PART_TITLES[part]), part) for part in histogram.counts]
        plot.set_ranges((edges[0], edges[-1]), (0.0, 1.05 * max(top.max(), 1.0)))
        plot.set_labels(_error_title(details), tr("Rows"))
        if every := details.every_row:  # picked rows light up along the foot
            foot = np.full(len(every.rows), 0.04 * top.max())
            plot.set_rows(every.table, every.rows, every.x - every.y, foot)

    def _draw_dots(self, details: Details) -> None:
        plot = self.view.plot
        plot.keep_only()
        plot.rule("zero", y=0.0, colour="faint")
        _draw_rows(plot, details, lambda actual, predicted: (predicted, actual - predicted))
        plot.set_labels(tr("Predicted {name}", name=details.title), _error_title(details))
        actual, predicted = np.concatenate(list(details.dots.values()), axis=1)
        reach = _span(np.append(np.abs(actual - predicted), 0.0))[1]
        plot.set_ranges(_span(predicted), (-reach, reach), pad=0.04)
