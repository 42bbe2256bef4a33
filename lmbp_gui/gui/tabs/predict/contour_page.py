"""The contour over any two inputs."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.plots.response_view import category_ticks
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.tabs.predict.choices import offer
from lmbp_gui.gui.tabs.predict.contours import Contours, contours
from lmbp_gui.gui.tabs.predict.page import PredictPage, Work
from lmbp_gui.gui.tabs.row_picker import RowPicker
from lmbp_gui.gui.widgets import Dropdown, Label, Legend, column, flow
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.model.profiles import in_decades
from lmbp_gui.training.trained import TrainedModel


class ContourPage(PredictPage):
    def __init__(
        self, studio: Studio, where: Callable[[], tuple[Floats, list[int]] | None]
    ) -> None:
        super().__init__()
        self._studio, self._where, self.legend = studio, where, Legend()
        self.target = Dropdown(help=tr("Target"))
        self.across, self.up = Dropdown(help=tr("Across")), Dropdown(help=tr("Up"))
        for choice in (self.target, self.across, self.up):
            choice.chosen.connect(self.outdate)
        over, both = Label(tr("over"), "muted"), Label(tr("and"), "muted")
        head = flow((self.target, 1), over, (self.across, 1), both, (self.up, 1), spacing=6)
        self._body = column(head, self.legend, self.note, spacing=4)
        self.setLayout(self._body)

    @cached_property
    def plot(self) -> Plot:
        self._body.insertWidget(1, plot := Plot(name="contour"), 1)
        plot.screen_only.add("marked")
        RowPicker(plot, self._studio)
        return plot

    def take(self, trained: TrainedModel | None) -> None:
        super().take(trained)
        if not trained:
            return
        encoding = trained.model.encoding
        offer(self.target, [(name, name) for name in encoding.output_names])
        inputs = [variable for variable in encoding.inputs if variable.varies]
        usual = sorted(range(len(inputs)), key=lambda at: bool(inputs[at].categories))
        for choice, at in zip((self.across, self.up), usual, strict=False):
            offer(choice, [(variable.name, variable.name) for variable in inputs], at)

    def work(self, trained: TrainedModel) -> Work | None:
        if self.across.value == self.up.value:
            raise UserError(tr("Choose two different inputs."))
        if not (where := self._where()):
            return None
        places = [trained.model.input_names.index(c.value) for c in (self.across, self.up)]
        output = self.target.currentIndex()
        return lambda job: contours(trained, where[0], places, output)

    def refuse(self, error: UserError) -> None:
        super().refuse(error)
        self.plot.keep_only()

    def show_result(self, result: Contours) -> None:
        assert self.trained
        plot, variables, encoding = self.plot, result.profile.variables, self.trained.model.encoding
        plot.keep_only("image", "picked")
        plot.set_log(*map(in_decades, variables))
        spans = [(-0.5, v.width - 0.5) if v.categories else (v.low, v.high) for v in variables]
        pairs = zip(variables, spans, strict=True)
        x, y = (tuple(np.log10(span)) if in_decades(v) else span for v, span in pairs)
        plot.image("image", result.pixels, x, y)
        for axis, variable in zip((plot.x_axis, plot.y_axis), variables, strict=True):
            axis.setTicks([category_ticks(variable.categories)] if variable.categories else None)
        plot.set_labels(*map(variable_title, variables))
        plot.set_ranges(spans[0], spans[1], pad=0.025)
        across, up = result.marked
        plot.dots("marked", [across], [up], "error", 13, shape="cross").setZValue(9)
        entries: list[LegendEntry] = [(name, colour, "square") for name, colour in result.bands]
        self.legend.set_entries(entries)
        title = encoding.output_names[result.output]
        title = title if encoding.classes else variable_title(encoding.targets[result.output])
        plot.legend_entries = [(f"{title}:", "card", "square"), *entries, *self._draw_rows(result)]
        hints = [tr("The other inputs are as set. Faded where it leaves the training data.")]
        hints += [tr("Shares keep their sum.")] * bool(result.profile.shares)
        if dots := result.dots:
            hints.append(tr("Dots are real rows, coloured by what was measured."))
            hints += [tr("Grey ones are of another category.")] * (not dots.alike.all())
        self.say(" ".join(hints))

    def _draw_rows(self, result: Contours) -> list[LegendEntry]:
        if not (result.dots and self.trained and self.trained.setup):
            self.plot.rows = None
            return []
        rows, x, y, bands, alike = result.dots
        size, edge = (8, "text") if alike.sum() < 200 else (5, "#1c2536")
        self.plot.dots("others", x[~alike], y[~alike], "faint", 4, outlined=True)
        for at, (_, colour) in enumerate(result.bands):
            its = alike & (bands == at)
            self.plot.dots(("rows", at), x[its], y[its], colour, size, outlined=edge)
        self.plot.set_rows(self.trained.setup.table, rows, x, y)
        entries: list[LegendEntry] = [(tr("Measured"), "text", "circle")]
        return entries if alike.all() else [*entries, (tr("Another category"), "faint", "circle")]
