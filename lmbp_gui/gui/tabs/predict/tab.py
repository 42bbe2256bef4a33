"""Keeps the prediction in step with the inputs, and runs the optimiser."""

from PySide6.QtWidgets import QSizePolicy

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots.response_view import ResponseView
from lmbp_gui.gui.tabs.model_tab import ModelTab
from lmbp_gui.gui.tabs.predict.answer import Answer, answer
from lmbp_gui.gui.tabs.predict.file_card import FileCard
from lmbp_gui.gui.tabs.predict.form import Form, tidied
from lmbp_gui.gui.tabs.predict.goal_card import GoalCard
from lmbp_gui.gui.tabs.predict.inputs_card import InputsCard
from lmbp_gui.gui.tabs.predict.prediction_card import PredictionCard
from lmbp_gui.gui.tabs.predict.real_row import RealRow, central_row
from lmbp_gui.gui.widgets import Card, Dropdown, column, row
from lmbp_gui.model.model import Model
from lmbp_gui.model.optimiser.goal import Optimum, optimise
from lmbp_gui.training.trained import TrainedModel


class PredictTab(ModelTab):
    def __init__(self, studio: Studio) -> None:
        promise = tr("Train a network, or open a saved model, to predict with it here.")
        super().__init__(studio, "tune-variant", promise)
        self.model: Model | None = None
        self.form: Form | None = None
        self.answer: Answer | None = None
        self._changed_input, self._behind = 0, False
        self._refusals: dict[int, str] = {}
        self.inputs, self.prediction, self.goal = InputsCard(), PredictionCard(), GoalCard()
        self.file, self.response, self.target = FileCard(studio), ResponseView(), Dropdown()
        help = tr(
            "The prediction as the input that you changed last runs over its range. "
            "The band is its 90% interval."
        )
        what_if = Card(tr("What if"), self.response, help=help)
        what_if.header.addWidget(self.target)
        self.target.setAccessibleName(tr("Target"))
        self.target.setMinimumContentsLength(12)
        left = column((self.inputs, 1), self.file)
        right = column(self.prediction, (what_if, 1), self.goal)
        for card in (self.inputs, self.file, self.prediction, what_if, self.goal):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, card.sizePolicy().verticalPolicy())
        self.set_content(row((left, 4), (right, 3)))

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
        self.target.chosen.connect(self._ask)
        self.goal.start.clicked.connect(self._search)
        studio.closing.connect(self.forget)

    @property
    def busy(self) -> bool:
        tasks = self._opening, self._answering, self._searching, self.file.task
        return self.outdated or any(task.running for task in tasks)

    def forget(self) -> None:
        self.model = self.answer = None
        self._opening.cancel()
        self._searching.cancel()
        self._answering.cancel()

    def take(self, trained: TrainedModel) -> None:
        self._opening.start(lambda job: (trained, central_row(trained)))

    def _open_on(self, found: tuple[TrainedModel, RealRow | None]) -> None:
        trained, start = found
        model, setup = trained.model, trained.setup
        self.model, self.form = model, Form(model.encoding, start, self.form)
        self._changed_input = min(self._changed_input, len(model.input_names) - 1)
        self.goal.show_model(model, setup.dataset.main if setup else None)
        self.target.set_options(enumerate(model.target_names))
        self.target.setVisible(len(model.target_names) > 1)
        self.inputs.show_form(self.form)

    def _take_edit(self, at: int) -> None:
        self._changed_input = at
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
            model, values, at = self.model, list(self.form.values), self._changed_input
            self._answering.start(lambda job: answer(model, values, at))

    def _catch_up(self) -> None:
        if self._behind:
            self._ask()

    def _take_answer(self, found: Answer) -> None:
        assert self.model
        self.answer = found
        self.prediction.show_answer(self.model, found)
        if self._refusals:
            self.prediction.show_refusal(next(iter(self._refusals.values())))
        self.response.show_response(self.model, found.response, self.target.value, found.place)
        self.show_content()

    def _search(self) -> None:
        if not (self.model and self.form):
            return
        try:
            if self._refusals:
                raise UserError(next(iter(self._refusals.values())))
            model, options, limits = self.model, self.goal.options(), self.form.limits()
        except UserError as error:
            self._refuse_goal(error)
            return
        self._searching.start(
            lambda job: optimise(model, **options, limits=limits, progress=job.progress)
        )
        self.studio.notices.show_progress(self._searching, tr("Searching"))

    def _refuse_goal(self, error: UserError) -> None:
        self.goal.say([str(error)], "error")

    def _take_optimum(self, best: Optimum) -> None:
        assert self.model and self.form
        form = self.form
        for at, (variable, value) in enumerate(
            zip(form.variables, best.inputs.values(), strict=True)
        ):
            if at not in form.held:
                form.values[at] = value if isinstance(value, str) else tidied(variable, value, 5)
        if self.goal.subject.value in self.model.target_names:
            self.target.set_value(self.model.target_names.index(self.goal.subject.value))
        self.inputs.show_form(form)
        found = [tr("The inputs now show the best that was found.")] * best.reached
        self.goal.say([*found, *best.notes], "small" if best.reached else "warning")
