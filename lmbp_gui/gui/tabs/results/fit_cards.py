"""Predicted against actual, and the residuals."""

import numpy as np

from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.gui.plots.holder import PlotHolder
from lmbp_gui.gui.tabs.results.details import Details
from lmbp_gui.gui.widgets import Card, Label, Legend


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
    def __init__(self) -> None:
        self.view = PlotHolder(tr("Predicted"), tr("Actual − predicted"), "residuals")
        help = tr("An even cloud around zero is noise. A curve or a funnel is something missed.")
        super().__init__(tr("Residuals"), self.view, help=help)

    def show_details(self, details: Details) -> None:
        plot = self.view.plot
        plot.keep_only()
        plot.rule("zero", y=0.0, colour="faint")
        for part, (actual, predicted) in details.dots.items():
            plot.dots(part, predicted, actual - predicted, part, *_dot_style(details))
        actual, predicted = np.concatenate(list(details.dots.values()), axis=1)
        reach = _span(np.append(np.abs(actual - predicted), 0.0))[1]
        plot.set_ranges(_span(predicted), (-reach, reach), pad=0.04)
