"""The forecast from a table's end, and the simulation of a whole table."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import numpy as np
from PySide6.QtWidgets import QCheckBox

from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.future import HOLD
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.background.tasks import Job
from lmbp_gui.gui.document.refits import holds_rows_out
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots.thinning import spread
from lmbp_gui.gui.tabs.predict.page import Work
from lmbp_gui.gui.tabs.predict.series import runs
from lmbp_gui.gui.tabs.predict.series.page import Drawing, SeriesPage
from lmbp_gui.gui.tabs.predict.series.source import RowSource
from lmbp_gui.gui.widgets import Dropdown, tip
from lmbp_gui.gui.widgets.text_table import LEFT, RIGHT, Cell, TextTable, figure
from lmbp_gui.model.dynamics.model import MOST_STEPS, DynamicModel, Simulation
from lmbp_gui.training.trained import TrainedModel

Rows = Callable[[], Callable[[], Table]]  # the inner call is for a task
_USUAL_STEPS = 12
_MEASURED = 50  # so many rows set the columns' widths


class _Forecast(NamedTuple):
    drawing: Drawing
    records: list[str]  # their names, if there are several
    record: int
    columns: dict[str, Any]


def _columns(model: DynamicModel, made: Simulation, target: int, rows: slice) -> dict[str, Any]:
    """The times or steps of these rows, their forecast, and its interval."""
    columns: dict[str, Any] = {tr("Ahead"): np.arange(rows.stop - rows.start) + 1}
    if (clock := model.timing.clock) and clock.columns[0] in made.table.names:
        first = made.table.column(clock.columns[0])
        times = (
            clock.labels(clock.times(made.table)[rows])
            if clock.parts
            else model.columns_of(made)[first.name][rows]
        )
        columns = {tr("Date") if clock.parts else first.name: times}
    each = {tr("Forecast"): made.values, tr("Low"): made.low, tr("High"): made.high}
    return columns | {head: its[rows, target] for head, its in each.items() if its is not None}


class ForecastPage(SeriesPage):
    def __init__(self, studio: Studio, rows: Rows) -> None:
        super().__init__(studio, "forecast")
        self._rows, self._usual_steps = rows, 0
        help = tr("How many steps after the end of the rows.")
        self.steps = self.add_count(tr("Steps ahead"), help, 1, MOST_STEPS)
        self.record = Dropdown(help=tr("The record to show. The file holds them all."))
        self.record.setMinimumContentsLength(12)
        self.controls.addWidget(self.record)
        self.future = RowSource(studio, tr("Inputs to come"))
        help = tr("A file gives a row of inputs for each step after the end of the rows.")
        self.future.choice.setToolTip(tip(help))
        self.refit = QCheckBox(tr("Refit on all rows first"))
        help = tr("Forecast with a copy of the model that is trained on the held-out rows too.")
        self.refit.setToolTip(tip(help))
        self.grid = TextTable(tr("Forecast"))
        self.top.insertWidget(1, self.future)
        self.top.insertWidget(2, self.refit)
        self.body.insertWidget(1, self.future.matching)
        self.middle.addWidget(self.grid)
        for signal in (self.future.changed, self.record.chosen, self.refit.clicked):
            signal.connect(self.outdate)

    def take(self, trained: TrainedModel | None) -> None:
        super().take(None)
        if trained and isinstance(model := trained.model, DynamicModel):
            self.future.offer(tr("Held at their last values"), model.encoding.inputs)
            self.future.setVisible(bool(model.encoding.inputs))
            self.refit.setVisible(holds_rows_out(trained.setup))
            self.refit.setChecked(model in self.studio.refits.made)  # else it would train unasked
            usual = model.horizon or max(model.timing.season or 0, _USUAL_STEPS)
            if usual != self._usual_steps:
                self.steps.setValue(usual)
            self._usual_steps = usual
            super().take(trained)

    def work(self, trained: TrainedModel) -> Work:
        tested, rows, future = self.model, self._rows(), self.future.table
        refit, refits = self.refit.isChecked(), self.studio.refits
        steps, target, wanted = self.steps.value(), self.target.value, self.record.value or 0

        def work(job: Job) -> _Forecast:
            model = cast(DynamicModel, refits.of(trained, job.progress)) if refit else tested
            table = model.read(rows())
            made = model.forecast_of(table, steps, future or HOLD, job.progress)
            count, group = made.table.rows // steps, model.timing.group
            record = wanted if wanted < count else 0
            drawing = runs.forecast_drawing(model, table, made, target, record)
            if refit:
                drawing.notes.append(model.remark)
            elif holds_rows_out(setup := trained.setup) and setup and setup.usable.by == "time":
                said = tr("The model has not learnt from the latest rows, which were its test.")
                drawing.notes.append(said)
            labels = (made.table.column(group).cell(at * steps) for at in range(count))
            names = [f"{shortened(group, 14)} = {label}" for label in labels] if count > 1 else []
            columns = _columns(model, made, target, slice(record * steps, (record + 1) * steps))
            sources = table.path, future.path if future else None
            return _Forecast(drawing._replace(sources=sources), names, record, columns)

        return work

    def show_result(self, result: _Forecast) -> None:  # type: ignore[override]
        drawing, records, record, columns = result
        super().show_result(drawing)
        self.record.set_options(enumerate(map(shortened, records)))
        self.record.set_value(record)
        self.record.setVisible(bool(records))
        keys, *values = columns.values()
        write = runs.alike_figures(values[0])

        def cell(row: int, at: int) -> Cell:
            if at:
                return Cell(write(values[at - 1][row]), "text" if at == 1 else "muted")
            return Cell(keys[row] if isinstance(keys[row], str) else figure(keys[row], 10), "muted")

        heads = [(head, RIGHT if at else LEFT) for at, head in enumerate(columns)]
        self.grid.fill(heads, len(keys), cell)
        self.grid.show()
        for at, (head, _) in enumerate(heads):
            texts = (cell(row, at).text for row in spread(len(keys), _MEASURED).tolist())
            self.grid.fix_width(at, max(shortened(head, 12) + " ", *texts, key=len))
        bar = self.grid.verticalScrollBar().sizeHint().width()
        self.grid.setFixedWidth(self.grid.horizontalHeader().length() + bar)

    def show_nothing(self, why: str) -> None:
        super().show_nothing(why)
        self.record.hide()
        self.grid.hide()


class SimulationPage(SeriesPage):
    def __init__(self, studio: Studio, rows: Rows) -> None:
        super().__init__(studio, "simulation")
        self._rows = rows
        help = tr("How many rows' targets to start from. After those, only the inputs are read.")
        self.warm_up = self.add_count(tr("Warm-up rows"), help, 0, 10**9)

    def take(self, trained: TrainedModel | None) -> None:
        super().take(None)
        if trained and isinstance(trained.model, DynamicModel):
            self.warm_up.setValue(trained.model.loop.reach)
            super().take(trained)

    def work(self, trained: TrainedModel) -> Work:
        model, rows = self.model, self._rows()
        warm_up, target = self.warm_up.value(), self.target.value

        def work(job: Job) -> Drawing:
            drawing = runs.simulation_drawing(model, table := rows(), warm_up, target, job.progress)
            if trained.setup and table.path == trained.setup.table.path:
                drawing.notes.append(tr("The model was trained on some of these rows."))
            return drawing._replace(sources=(table.path,))

        return work
