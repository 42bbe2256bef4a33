"""The views of a model with delays, beside the rows that they start from."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.predict.series.page import NoRows
from lmbp_gui.gui.tabs.predict.series.run_pages import ForecastPage, SimulationPage
from lmbp_gui.gui.tabs.predict.series.source import RowSource, as_in_training, lacking
from lmbp_gui.gui.tabs.predict.series.step_page import StepPage, steppable
from lmbp_gui.gui.widgets import Card, column, row
from lmbp_gui.training.trained import TrainedModel


class SeriesPanel(Card):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._trained: TrainedModel | None = None
        self._own: Table | None = None
        self.source = RowSource(studio, tr("Rows from"))
        self.forecast = ForecastPage(studio, self._rows)
        self.simulation, self.step = SimulationPage(studio, self._rows), StepPage(studio)
        self.pages = self.forecast, self.simulation, self.step
        self.views, self._stack = QTabBar(), QStackedWidget()
        self.views.setAccessibleName(tr("Views"))
        self.views.setExpanding(False)
        titles = tr("Forecast"), tr("Simulation"), tr("Step response")
        for title, page in zip(titles, self.pages, strict=True):
            self.views.addTab(title)
            self._stack.addWidget(page)
            page.choose.clicked.connect(self.source.ask)
        self._matching = QWidget()
        self._matching.setLayout(row(self.source.matching))
        for part in (row(self.views, None, self.source), column(self._matching)):
            self.body.addLayout(part)
        self.body.addWidget(self._stack, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.views.currentChanged.connect(self._show_page)
        self.source.changed.connect(self._outdate)

    @property
    def busy(self) -> bool:
        reading = self.source.task.running or self.forecast.future.task.running
        return reading or any(page.busy for page in self.pages)

    def take(self, trained: TrainedModel | None) -> None:
        self._trained, self._own = trained, None
        for page in self.pages:
            page.take(None)
        if trained is None:
            return
        encoding, table = trained.model.encoding, self._studio.table
        variables = *encoding.inputs, *encoding.targets
        # The open table may have gained rows since the model was trained.
        if table and not lacking(table, variables) and (trained.setup or not table.generated):
            self._own = table
        elif trained.setup:
            self._own = trained.setup.table
        self.source.offer((self._own.name or tr("Data")) if self._own else "", variables)
        steps = bool(steppable(trained.model))
        if self.views.isTabVisible(2) != steps:  # else Qt leaves a gap
            self.views.setTabVisible(2, steps)
        for page in self.pages[: 2 + steps]:
            page.take(trained)
            page.outdate()
        self._show_page()

    def _show_page(self) -> None:
        page = self.pages[self.views.currentIndex()]
        self._stack.setCurrentWidget(page)
        for each in (self.source, self._matching):
            each.setVisible(page is not self.step)

    def _outdate(self) -> None:
        self.forecast.outdate()
        self.simulation.outdate()

    def _rows(self) -> Callable[[], Table]:
        own, setup = self._own, self._trained.setup if self._trained else None
        if file := self.source.table:
            return lambda: file
        if own is None:
            raise NoRows(tr("This model came without its data. It needs rows to start from."))
        return lambda: as_in_training(own, setup) if setup else own
