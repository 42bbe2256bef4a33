"""How well a model with delays fits: the measured series, and the simulated one over it."""

from collections.abc import Hashable, Mapping
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.gui.background.tasks import Job, LatestTask
from lmbp_gui.gui.plots.plot import PlottedRows
from lmbp_gui.gui.plots.series_plot import SeriesLine, SeriesPlot
from lmbp_gui.gui.plots.times import Times
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.training.setup import Setup

TITLE = phrase("Measured and simulated")
HELP = phrase(
    "Grey is what was measured. The coloured line is the network fed its own earlier outputs: it "
    "sees measured targets only where a run starts."
)


class LaidOutSeries:
    """One target of a set-up's rows, against time. Its properties are slow at first."""

    def __init__(self, setup: Setup, timing: Timing, target: int) -> None:
        self.table, self.dataset, self.target = setup.table, setup.dataset, target
        self._timing, self.title = timing, variable_title(setup.dataset.encoding.targets[target])

    @cached_property
    def times(self) -> Times:
        return Times.of_rows(self._timing, self.table, self.dataset)

    @cached_property
    def values(self) -> Floats:
        """As measured, at each place."""
        return self.dataset.encoding.unscale(self.dataset.series.targets)[:, self.target]

    @cached_property
    def measured(self) -> SeriesLine:
        places, origins = np.arange(len(self.values)), self.dataset.series.origins
        return SeriesLine(self.times.curve(places, self.values, origins), "muted", dotted=True)

    @cached_property
    def rows(self) -> PlottedRows:
        places = self.dataset.series.places
        rows = np.arange(len(places))
        return PlottedRows(self.table, rows, self.times.x[places], self.values[places])

    @cached_property
    def marked(self) -> dict[str, Floats]:
        """The ends of the stretches that are held out."""
        held = list(self.dataset.parts)[1:]
        spans = {part: self.dataset.series.spans(self.dataset.places(part)) for part in held}
        return {part: self.times.x[(ends - 1).clip(0)] for part, ends in spans.items()}

    def traces(
        self, values: Mapping[Part, Floats], framed: bool = False
    ) -> dict[Hashable, SeriesLine]:
        """From each part's values, in the order of its samples."""
        record, found = self.dataset.series, dict[Hashable, SeriesLine]()
        for part, its in values.items():
            places = record.places[self.dataset.parts[part].rows]
            order = np.argsort(places, kind="stable")
            starts = record.spans(places[order])[:, 0]
            curve = self.times.curve(places[order], its[order, self.target], starts)
            found[part] = SeriesLine(curve, part, framed=framed)
        return found

    def beside(self, predicted: Mapping[Part, Floats]) -> dict[Hashable, SeriesLine]:
        self.rows, self.marked  # noqa: B018 (made here, and not on the window's thread)
        return {"measured": self.measured, **self.traces(predicted)}


class SeriesView(SeriesPlot):
    def __init__(self, compact: bool = False) -> None:
        super().__init__("series", compact)
        self.busy = False  # whether the last model's picture is still to come
        self._series: LaidOutSeries | None = None
        self._drawn: LaidOutSeries | None = None
        self._model: Model | None = None
        self._relay = LatestTask(self)
        self._relay.done.connect(self._take)

    @property
    def legend(self) -> list[LegendEntry]:
        parts = self._series.dataset.parts if self._series else ()
        return [
            (tr("Measured"), "muted", "line"),
            *((tr(PART_TITLES[p]), p, "line") for p in parts),
        ]

    def set_setup(self, setup: Setup | None, target: int = 0) -> None:
        self._relay.cancel()
        self.busy, self._model, self._series, self._drawn = False, None, None, None
        self.clear_series()
        if setup and setup.delayed:
            self._series = LaidOutSeries(setup, setup.delayed.timing, target)

    def show_model(self, model: Model | None) -> None:
        """A model in the set-up's encoding. It is simulated off the window's thread."""
        if not isinstance(model, DynamicModel) or not (series := self._series):
            return
        if model is self._model:
            return
        dataset = series.dataset

        @np.errstate(all="ignore")
        def simulate(job: Job) -> tuple[Model, LaidOutSeries, dict[Hashable, SeriesLine]]:
            each = {part: model.outputs_for(dataset, part, job.progress) for part in dataset.parts}
            predicted = {part: dataset.encoding.predicted(its) for part, its in each.items()}
            return model, series, series.beside(predicted)

        self.busy, self._model = True, model
        self._relay.request_job(simulate)

    def show_series(self, series: LaidOutSeries, traces: dict[Hashable, SeriesLine]) -> None:
        """`traces` are from `series.beside`."""
        if series is not self._drawn:
            self._series = self._drawn = series
            self.set_times(series.times, series.title)
            self.set_rows(*series.rows)
            self.legend_entries = self.legend
        self.show_traces(traces, **series.marked)

    def _take(self, found: tuple[Model, LaidOutSeries, dict[Hashable, SeriesLine]]) -> None:
        self.busy = found[0] is not self._model
        self.show_series(*found[1:])
