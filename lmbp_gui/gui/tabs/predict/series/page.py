"""What the views of a model with delays share: a few controls, a plot against time, and a note."""

from collections.abc import Callable, Hashable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QSpinBox, QStackedWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots.ranges import Span
from lmbp_gui.gui.plots.series_plot import ZOOM_HELP, SeriesLine, SeriesPlot
from lmbp_gui.gui.plots.times import Times
from lmbp_gui.gui.tabs.predict.page import PredictPage
from lmbp_gui.gui.widgets import (
    Dropdown,
    EmptyState,
    Label,
    Legend,
    button,
    column,
    row,
    tip,
)
from lmbp_gui.gui.widgets.basics import flow
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.training.trained import TrainedModel

Saver = Callable[[Path, Job], str]  # it writes the file, and says so


class NoRows(UserError):
    """A file would mend it."""


class Drawing(NamedTuple):
    times: Times
    title: str
    traces: dict[Hashable, SeriesLine]
    legend: list[LegendEntry]
    notes: list[str]
    view: Span | None = None
    save: Saver | None = None
    doubtful: bool = False
    sources: tuple[Path | None, ...] = ()  # the files that it was made from


class SeriesPage(PredictPage):
    """Its `work` gives a `Drawing`. Its own controls go into the layout `controls`, and anything
    beside the plot into `middle`."""

    def __init__(self, studio: Studio, name: str) -> None:
        super().__init__()
        self.studio, self._name = studio, name
        self.drawing: Drawing | None = None
        self.legend = Legend()
        self.target = Dropdown(help=tr("The target to show."))
        self.save = button(tr("Save…"), self._ask_where, "tray-arrow-down")
        self.save.setToolTip(tip(tr("Save every value as CSV or a workbook.")))
        self.choose = button(tr("Choose a file…"), icon="file-table-outline", role="primary")
        self.refusal = EmptyState("chart-timeline-variant", "", "", self.choose)
        self._stack, self.controls = QStackedWidget(), row()
        self._stack.addWidget(self.refusal)
        top = self.top = flow(self.controls, None, self.target, self.save)
        self._hint = Label(tr(ZOOM_HELP), "small", wrap=True)
        foot = column(self.legend, self._hint, spacing=2)
        self.middle = row((column((self._stack, 1), foot, spacing=0), 5))
        self.body = column(top, (self.middle, 1), self.note, spacing=6)
        self.setLayout(self.body)
        self.saving = Task(self)
        self.saving.done.connect(studio.notices.notify)
        self.saving.failed.connect(studio.notices.report)
        self.target.chosen.connect(self.outdate)
        self.task.started.connect(lambda: studio.notices.show_progress(self.task, ""))

    @cached_property
    def plot(self) -> SeriesPlot:
        self._stack.addWidget(plot := SeriesPlot(self._name))
        return plot

    @property
    def busy(self) -> bool:
        return self.task.running or self.saving.running

    @property
    def model(self) -> DynamicModel:
        assert self.trained and isinstance(self.trained.model, DynamicModel)
        return self.trained.model

    def take(self, trained: TrainedModel | None) -> None:
        super().take(trained)
        self.show_nothing("")
        if trained:
            names, shown = trained.model.target_names, self.target.currentIndex()
            self.target.set_options(enumerate(map(shortened, names)))
            self.target.setCurrentIndex(shown if 0 <= shown < len(names) else 0)
            self.target.setVisible(len(names) > 1)

    def outdate(self) -> None:
        """A long series takes seconds, so work that is no longer wanted is not waited for."""
        self.save.setEnabled(False)
        self._behind = False
        self.task.cancel()
        super().outdate()

    def show_result(self, result: Drawing) -> None:
        self.drawing = result
        self._stack.setCurrentWidget(self.plot)
        self.plot.set_times(result.times, result.title, result.view)
        self.plot.show_traces(result.traces)
        self.legend.set_entries(result.legend)
        self.plot.legend_entries = result.legend
        self.say(" ".join(result.notes), "warning" if result.doubtful else "small")
        self.save.setEnabled(True)
        self._hint.show()

    def refuse(self, error: UserError) -> None:
        self.show_nothing(str(error))
        self.choose.setVisible(isinstance(error, NoRows))

    def show_nothing(self, why: str) -> None:
        if self.drawing:
            self.plot.clear_series()
        self.drawing = None
        self.legend.set_entries([])
        self.say("")
        self.save.setEnabled(False)
        self._hint.hide()
        self.choose.hide()
        self.refusal.heading.setText("" if why else tr("Simulating"))
        self.refusal.text.setText(why)
        self._stack.setCurrentWidget(self.refusal)

    def _ask_where(self) -> None:
        assert self.drawing
        files = [path for path in self.drawing.sources if path]
        first = files[0] if files else Path("series")
        offered, in_use = (
            first.with_name(f"{first.stem}-{self._name}.csv"),
            self.studio.document.files_in_use,
        )
        title = tr("Save the predictions")
        ask_where_to_save(self, title, offered, "*.csv *.xlsx", self.save_as, [*files, *in_use])

    def save_as(self, path: Path) -> None:
        if self.drawing and (save := self.drawing.save):
            self.saving.start(lambda job: save(path, job))
            self.studio.notices.show_progress(self.saving, tr("Saving"))

    def add_count(self, title: str, help: str, least: int, most: int) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=most)
        box.setKeyboardTracking(False)
        box.setAccessibleName(title)
        box.setToolTip(tip(help))
        box.valueChanged.connect(self.outdate)
        self.controls.addWidget(Label(title, "muted"))
        self.controls.addWidget(box)
        return box
