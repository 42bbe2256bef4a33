"""Keeps the prediction in step with the inputs, with the views of it and the search."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.model_tab import ModelTab
from lmbp_gui.gui.tabs.predict.answer import Answer, answer
from lmbp_gui.gui.tabs.predict.contour_page import ContourPage
from lmbp_gui.gui.tabs.predict.file_card import FileCard
from lmbp_gui.gui.tabs.predict.form import Form
from lmbp_gui.gui.tabs.predict.goal_card import GoalCard
from lmbp_gui.gui.tabs.predict.inputs_card import InputsCard
from lmbp_gui.gui.tabs.predict.page import PredictPage
from lmbp_gui.gui.tabs.predict.prediction_card import PredictionCard
from lmbp_gui.gui.tabs.predict.profiles_page import ProfilesPage
from lmbp_gui.gui.tabs.predict.real_row import RealRow, central_row, rows_to_stay_near
from lmbp_gui.gui.tabs.predict.runs_page import RunsPage
from lmbp_gui.gui.tabs.predict.trade_off_page import TradeOffPage
from lmbp_gui.gui.widgets import Card, column, row
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.model.optimiser.goal import Optimum, optimise
from lmbp_gui.training.trained import TrainedModel

if TYPE_CHECKING:
    from lmbp_gui.gui.tabs.predict.series.panel import SeriesPanel


class PredictTab(ModelTab):
    def __init__(self, studio: Studio) -> None:
        promise = tr("Train a network, or open a saved model, to predict with it here.")
        super().__init__(studio, "tune-variant", promise)
        self.model: Model | None = None
        self.form: Form | None = None
        self.answer: Answer | None = None
        self.series: SeriesPanel | None = None  # made for the first model with delays
        self._behind = False
        self._refusals: dict[int, str] = {}
        self.inputs, self.prediction, self.goal = InputsCard(), PredictionCard(), GoalCard()
        self.file = FileCard(studio)
        self.profiles, self.contour = ProfilesPage(self._where), ContourPage(studio, self._where)
        self.trade_off = TradeOffPage(self.goal, self._bounds)
        self.next_runs = RunsPage(studio, self.goal, self._bounds)
        self._pages: list[PredictPage] = [
            self.profiles,
            self.contour,
            self.trade_off,
            self.next_runs,
        ]
        self.views, stack = QTabBar(), QStackedWidget()
        self.views.setAccessibleName(tr("Views"))
        self.views.setExpanding(False)
        titles = tr("Profiles"), tr("Contour"), tr("Trade-off"), tr("Next runs")
        for title, page in zip(titles, self._pages, strict=True):
            self.views.addTab(title)
            stack.addWidget(page)
            page.inputs_chosen.connect(self._take_inputs)
        self.views.currentChanged.connect(stack.setCurrentIndex)
        views = Card("", self.views, (stack, 1))
        for card in (self.inputs, self.file, self.prediction, views, self.goal):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, card.sizePolicy().verticalPolicy())
        left = column((self.inputs, 1), self.goal, self.file)
        self.set_content(row((left, 4), (column(self.prediction, (views, 1)), 5)))

        self._opening, self._answering, self._searching = Task(self), Task(self), Task(self)
        self._opening.done.connect(self._open_on)
        self._opening.failed.connect(studio.notices.report)
        self._answering.done.connect(self._take_answer)
        self._answering.failed.connect(studio.notices.report)
        self._answering.ended.connect(self._catch_up)
        self._searching.done.connect(self._take_optimum)
        self._searching.failed.connect(self._refuse_goal)
        self.inputs.edited.connect(self._take_edit)
        self.inputs.refused.connect(self._take_refusal)
        self.inputs.replaced.connect(self._take_new_values)
        self.inputs.limited.connect(self._outdate_pages)
        self.goal.changed.connect(self._outdate_pages)
        self.goal.start.clicked.connect(self._search)
        studio.closing.connect(self.forget)

    @property
    def busy(self) -> bool:
        tasks = self._opening, self._answering, self._searching, self.file.task
        working = any(task.running for task in tasks) or any(page.busy for page in self._pages)
        return self.outdated or working or bool(self.series and self.series.busy)

    def show_page(self, page: PredictPage) -> None:
        self.views.setCurrentIndex(self._pages.index(page))

    def forget(self) -> None:
        self.model = self.answer = None
        self._opening.cancel()
        self._searching.cancel()
        self._answering.cancel()
        for page in self._pages:
            page.take(None)
        if self.series:
            self.series.take(None)

    def take(self, trained: TrainedModel) -> None:
        if isinstance(trained.model, DynamicModel):
            from lmbp_gui.gui.tabs.predict.series.panel import SeriesPanel

            if self.series is None:
                self.series = SeriesPanel(self.studio)
                self.addWidget(self.series)
            self.series.take(trained)
            self.setCurrentWidget(self.series)
            return
        self._opening.start(lambda job: (trained, central_row(trained), rows_to_stay_near(trained)))

    def _open_on(self, found: tuple[TrainedModel, RealRow | None, Table | None]) -> None:
        trained, start, rows = found
        encoding = trained.model.encoding
        self.model, self.form = trained.model, Form(encoding, start, self.form)
        self.goal.show_model(trained.model, rows)
        apt = {
            self.contour: sum(variable.varies for variable in encoding.inputs) > 1,
            self.trade_off: len(encoding.output_names) > (2 if encoding.classes else 1),
        }
        for at, page in enumerate(self._pages):
            page.take(trained if apt.get(page, True) else None)
            if self.views.isTabVisible(at) != apt.get(page, True):  # else Qt leaves a gap
                self.views.setTabVisible(at, apt.get(page, True))
        self.inputs.show_form(self.form)

    def _where(self) -> tuple[Floats, list[int]] | None:
        return (self.answer.point, self.inputs.places) if self.answer else None

    def _bounds(self) -> dict[str, Any]:
        """The conditions and the limits, as the searches take them."""
        assert self.form
        if self._refusals:
            raise UserError(next(iter(self._refusals.values())))
        return self.goal.bounds() | {"limits": self.form.limits()}

    def _outdate_pages(self) -> None:
        for page in self._pages:
            page.outdate()

    def _take_edit(self, at: int) -> None:
        self._refusals.pop(at, None)
        self.goal.say([])
        self._ask()

    def _take_refusal(self, at: int, cause: str) -> None:
        self._refusals[at] = cause
        self.prediction.show_refusal(cause)

    def _take_new_values(self) -> None:
        self._refusals.clear()
        self.goal.say([])
        self._ask()

    def _ask(self) -> None:
        """One question at a time, so that answers keep coming while a slider is dragged."""
        self._behind = self._answering.running
        if self.model and self.form and not self._behind:
            model, values = self.model, list(self.form.values)
            self._answering.start(lambda job: answer(model, values))

    def _catch_up(self) -> None:
        if self._behind:
            self._ask()

    def _take_answer(self, found: Answer) -> None:
        assert self.model
        self.answer = found
        self.prediction.show_answer(self.model, found)
        if self._refusals:
            self.prediction.show_refusal(next(iter(self._refusals.values())))
        self.show_content()
        self._outdate_pages()

    def _search(self) -> None:
        if not (model := self.model):
            return
        try:
            options: dict[str, Any] = self.goal.goal() | self._bounds() | {"near": self.goal.near}
        except UserError as error:
            self._refuse_goal(error)
            return
        self._searching.start(lambda job: optimise(model, **options, progress=job.progress))
        self.studio.notices.show_progress(self._searching, tr("Searching"))

    def _refuse_goal(self, error: UserError) -> None:
        self.goal.say([str(error)], "error")

    def _take_inputs(self, inputs: dict[str, float | str]) -> None:
        assert self.form
        self.form.take(inputs)
        self.inputs.show_form(self.form)

    def _take_optimum(self, best: Optimum) -> None:
        self._take_inputs(best.inputs)
        found = [tr("The inputs now show the best that was found.")] * best.reached
        sure = best.reached and not best.doubtful
        self.goal.say([*found, *best.notes], "small" if sure else "warning")
