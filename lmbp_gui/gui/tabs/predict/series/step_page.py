"""The response to a step in one input."""

import math
from collections.abc import Hashable

import numpy as np
from PySide6.QtWidgets import QLineEdit

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.data.variable import Variable
from lmbp_gui.gui.background.tasks import Job
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots.series_plot import SeriesLine
from lmbp_gui.gui.plots.times import Curve, Times
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.tabs.predict.page import Work
from lmbp_gui.gui.tabs.predict.series.page import Drawing, SeriesPage
from lmbp_gui.gui.widgets import Dropdown, Label
from lmbp_gui.gui.widgets.settings_form import number_text, read_number
from lmbp_gui.gui.widgets.text_table import figure
from lmbp_gui.model.dynamics.step_response import StepResponse, step_response
from lmbp_gui.model.model import Model
from lmbp_gui.training.trained import TrainedModel

_LEAST_STEPS, _RESTLESS_STEPS = 12, 300


def steppable(model: Model) -> list[Variable]:
    return [each for each in model.encoding.inputs if each.varies and not each.categories]


class StepPage(SeriesPage):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio, "step-response")
        self.input = Dropdown(help=tr("The input that steps. The others keep typical values."))
        self.input.setMinimumContentsLength(14)
        self.controls.addWidget(self.input)
        self.levels = {title: QLineEdit(maxLength=30) for title in (tr("from"), tr("to"))}
        for title, box in self.levels.items():
            box.setAccessibleName(title)
            box.setMaximumWidth(90)
            box.editingFinished.connect(self.outdate)
            self.controls.addWidget(Label(title, "muted"))
            self.controls.addWidget(box)
        self.input.chosen.connect(self._take_input)
        self.save.hide()

    def take(self, trained: TrainedModel | None) -> None:
        super().take(trained)
        if trained and (inputs := steppable(trained.model)) != self.input.values:
            self.input.set_options((each, shortened(each.name)) for each in inputs)
            self._take_input(inputs[0])

    def _take_input(self, variable: Variable) -> None:
        """From its typical value, a fifth of its range, and upwards where there is room."""
        low, high, start = variable.low, variable.high, variable.typical
        digits = 2 - math.ceil(math.log10(high - low))
        size = (high - low) / 5
        end = start + size if start + size <= high else start - size
        levels = round(start, digits), round(end, digits)
        if variable.whole and high - low < 5:
            levels = low, low + 1
        for box, level in zip(self.levels.values(), levels, strict=True):
            box.setText(number_text(level + 0.0))
        self.outdate()

    def work(self, trained: TrainedModel) -> Work:
        model, variable, target = self.model, self.input.value, self.target.value
        start, end = (read_number(box.text(), title) for title, box in self.levels.items())

        def work(job: Job) -> Drawing:
            response = step_response(model, variable.name, start, end, job.progress)[target]
            notes = [_reading(response, end - start)]
            if min(start, end) < variable.low or max(start, end) > variable.high:
                said = tr(
                    "Training saw only {low} to {high}, so this is a guess.",
                    low=figure(variable.low),
                    high=figure(variable.high),
                )
                notes.append(said)
            return _drawing(response, variable_title(model.encoding.targets[target]), notes)

        return work

    def show_result(self, result: Drawing) -> None:
        super().show_result(result)
        self.plot.rule("step", x=0.0)


def _reading(response: StepResponse, size: float) -> str:
    if not response.at_rest:
        return tr("The model does not come to rest at these values, so it has no gain to read.")
    return tr(
        "From {before} to {after}: a gain of {gain}. In steps, it begins to move at {dead}, is 63% "
        "of the way at {rise}, and settles at {settling}.",
        before=figure(response.before),
        after=figure(response.values[-1]),
        gain=figure(response.change / size, 3),
        dead=response.dead_time,
        rise=response.rise_time,
        settling=response.settling_time,
    )


def _drawing(response: StepResponse, title: str, notes: list[str]) -> Drawing:
    shown = max(1.6 * response.settling_time, _LEAST_STEPS) if response.at_rest else _RESTLESS_STEPS
    lead = int(shown // 10)
    x = np.arange(-lead, len(response.values), dtype=float)
    curve = Curve(x, np.append(np.full(lead, response.before), response.values))
    traces: dict[Hashable, SeriesLine] = {"response": SeriesLine(curve, "accent", dotted=True)}
    doubtful = len(notes) > 1 or not response.at_rest
    times = Times(x, tr("Steps since the input changed"))
    return Drawing(times, title, traces, [], notes, (-lead - 0.5, shown), None, doubtful)
