"""Predicted against actual, and the residuals."""

import numpy as np

from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.gui.plots.holder import PlotHolder
from lmbp_gui.gui.tabs.results.details import Details, ErrorHistogram
from lmbp_gui.gui.widgets import Card, Label, Legend, button


def _dot_style(details: Details) -> tuple[float, float]:
    """Size and opacity."""
    many = sum(len(actual) for actual, _ in details.dots.values()) > 400
    return (4.0, 0.55) if many else (6.0, 0.8)


def _span(values: np.ndarray) -> tuple[float, float]:
    values = values[np.isfinite(values)]
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    return (low, high) if high > low else (low - 1, high + 1)


class ParityCard(Card):
    def __init__(self) -> None:
        self.view = PlotHolder(tr("Actual"), tr("Predicted"), "predicted-against-actual")
        self.legend = Legend()
        help = tr("Each dot is a row. A perfect model puts them all on the dashed line.")
        super().__init__(tr("Predicted against actual"), (self.view, 1), self.legend, help=help)
        self.sample = Label(tr("a sample"), "small")
        self.header.addWidget(self.sample)

    def show_details(self, details: Details) -> None:
        span = _span(np.concatenate([both for pair in details.dots.values() for both in pair]))
        plot = self.view.plot
        plot.keep_only()
        plot.line("perfect", span, span, "faint", 1.0, dashed=True)
        for part, (actual, predicted) in details.dots.items():
            plot.dots(part, actual, predicted, part, *_dot_style(details))
        plot.set_ranges(span, span, pad=0.04)
        self.legend.set_entries((tr(PART_TITLES[part]), part) for part in details.dots)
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
            self._draw_bars(details.histogram)

    def _draw_bars(self, histogram: ErrorHistogram) -> None:
        plot, edges = self.histogram.plot, histogram.edges
        plot.keep_only()
        gap, top = 0.05 * np.diff(edges), np.zeros(len(edges) - 1)
        for part, counts in histogram.counts.items():
            plot.bars(part, edges[:-1] + gap, edges[1:] - gap, top, top := top + counts, part)
        plot.rule("zero", x=0.0, colour="faint")
        plot.set_ranges((edges[0], edges[-1]), (0.0, max(top.max(), 1.0)), pad=0.04)

    def _draw_dots(self, details: Details) -> None:
        plot = self.view.plot
        plot.keep_only()
        plot.rule("zero", y=0.0, colour="faint")
        for part, (actual, predicted) in details.dots.items():
            plot.dots(part, predicted, actual - predicted, part, *_dot_style(details))
        actual, predicted = np.concatenate(list(details.dots.values()), axis=1)
        reach = _span(np.append(np.abs(actual - predicted), 0.0))[1]
        plot.set_ranges(_span(predicted), (-reach, reach), pad=0.04)
