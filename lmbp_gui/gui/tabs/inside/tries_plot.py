"""The steps tried in an epoch, each at the error that it gave."""

import numpy as np
from PySide6.QtGui import QBrush

from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.plots.plot import Span
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.teaching.notation import number
from lmbp_gui.training.teaching.stages import Tries, Try

_COLOURS = {"trial": "muted", "rejected": "error", "accepted": "good"}


class TriesPlot(Plot):
    def __init__(self) -> None:
        super().__init__(name="tries")

    def set_tries(self, tries: Tries, whole: tuple[Try, ...]) -> None:
        """The ranges suit the `whole` epoch's tries, so they hold still from one to the next."""
        self.keep_only()
        (left, right), (bottom, top) = self._frame(tries, whole)
        if tries.curve:
            places, errors = tries.curve
            self.line("curve", places, np.minimum(errors, 100 * top), width=2.5, thin=False)
        self.rule("before", y=tries.before)
        self.text("named", right, tries.before, tr("error before the step"), anchor=(1, 1))
        if tries.logarithmic:
            self.text("bold", left, bottom, "← " + tr("Gauss-Newton"), anchor=(0, 1))
            self.text("short", right, bottom, tr("steepest descent") + " →", anchor=(1, 1))
        for turn, (place, error, verdict) in enumerate(tries.tried, 1):
            newest, colour = turn == len(tries.tried), _COLOURS[verdict]
            height = error if np.isfinite(error) else top
            self.dots(turn, [place], [height], colour, 16 if newest else 10, outlined=True)
            if newest:
                anchor = (-0.1, 1.2 if np.isfinite(error) else -0.2)
                label = self.text("value", place, height, number(error, 4), colour, anchor)
                label.fill = QBrush(theme.colour("card", 0.85))
                label.setFont(theme.font(1.1, bold=True))

    def _frame(self, tries: Tries, whole: tuple[Try, ...]) -> tuple[Span, Span]:
        places, errors = np.array([one[:2] for one in whole]).T
        across, curve = tries.curve or (places, errors)
        high = np.max(errors[np.isfinite(errors)], initial=tries.before)
        low = np.nanmin([tries.before, *errors, *curve])
        logarithmic = 0 < 10 * low < high
        if logarithmic:
            heights = low * (low / high) ** 0.22, high * (high / low) ** 0.25
        else:
            reach = (high - low) or low or 1.0
            heights = low - 0.2 * reach, high + 0.5 * reach
        counted = tries.curve is None and not tries.logarithmic and (places % 1 == 0).all()
        widths = across.min(), across.max()
        if tries.curve is None:
            widths = (widths[0] / 30, widths[1] * 30) if tries.logarithmic else (0, 1.5 * widths[1])
        self.x_axis.whole_numbers = counted
        self.set_log(tries.logarithmic, logarithmic)
        self.set_labels(tries.axis, tr("Error F"))
        self.set_ranges(widths, heights)
        return widths, heights
