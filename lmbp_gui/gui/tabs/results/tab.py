"""Runs the judging in the background, and hands each result to its card."""

from collections.abc import Mapping

from PySide6.QtWidgets import QGridLayout, QSizePolicy

from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.model_tab import ModelTab
from lmbp_gui.gui.tabs.results.class_cards import ConfusionCard, RocCard
from lmbp_gui.gui.tabs.results.details import Details, details
from lmbp_gui.gui.tabs.results.fit_cards import ParityCard, ResidualsCard
from lmbp_gui.gui.tabs.results.influence_cards import ImportanceCard, ResponseCard
from lmbp_gui.gui.tabs.results.score_cards import ScoresCard, VerdictCard, WorstCard
from lmbp_gui.gui.widgets import Card, column
from lmbp_gui.model.metrics import Scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.judging import (
    Importance,
    Judgement,
    Response,
    importance,
    judge,
    response_curves,
)


class ResultsTab(ModelTab):
    def __init__(self, studio: Studio) -> None:
        promise = tr("Train a network to see how good it is, and which inputs matter.")
        super().__init__(studio, "clipboard-check-outline", promise)
        self.judgement: Judgement | None = None
        self.importance: Importance | None = None
        self._rbf: Mapping[Part, Scores] | None = None
        self.verdict, self.scores, self.worst = VerdictCard(), ScoresCard(), WorstCard()
        self.parity, self.residuals = ParityCard(), ResidualsCard()
        self.confusion, self.roc = ConfusionCard(), RocCard()
        self.inputs, self.response = ImportanceCard(), ResponseCard()
        self._lay_out()
        self._tasks = {
            name: Task(self) for name in ("judge", "details", "importance", "response", "rbf")
        }
        takers = (
            self._take_judgement,
            self._take_details,
            self._take_importance,
            self._take_response,
            self._take_rbf,
        )
        for task, taker in zip(self._tasks.values(), takers, strict=True):
            task.done.connect(taker)
            task.failed.connect(studio.notices.report)
        studio.closing.connect(self.forget)
        self.verdict.target.chosen.connect(self._show_target)
        self.verdict.part.chosen.connect(self._start_details)
        self.inputs.picked.connect(self._start_response)
        self.scores.compare.clicked.connect(self._start_rbf)

    @property
    def busy(self) -> bool:
        return self.outdated or any(task.running for task in self._tasks.values())

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(8)
        places: list[list[list[Card]]] = [
            [[self.scores], [self.parity, self.confusion], [self.residuals, self.roc]],
            [[self.worst], [self.inputs], [self.response]],
        ]
        for down, line in enumerate(places):
            grid.setRowStretch(down, 11 - down)
            for across, cards in enumerate(line):
                grid.setColumnStretch(across, 1)
                for card in cards:
                    # What a card holds must not change the grid.
                    card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
                    grid.addWidget(card, down, across)
        self.set_content(column(self.verdict, (grid, 1)))

    def forget(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self.judgement = self.importance = self._rbf = None

    def take(self, model: Model) -> None:
        if (setup := self.studio.model_setup) is None:
            self.show_empty(
                tr("This model came without its data"),
                tr("It cannot be judged without rows, but the Predict tab can put it to use."),
            )
            return
        self.show_empty(tr("Judging…"))
        self._tasks["judge"].start(lambda job: judge(model, setup, job.progress))

    def _take_judgement(self, judgement: Judgement) -> None:
        self.judgement, model, dataset = judgement, judgement.model, judgement.setup.dataset
        classes, targets = bool(model.encoding.classes), self.verdict.target
        targets.set_options(enumerate(model.target_names))
        targets.set_value(model.target_names.index(judgement.most_pressing_target))
        targets.setVisible(len(model.target_names) > 1)
        parts: list[tuple[Part | None, str]] = [] if classes else [(None, tr("All rows"))]
        self.verdict.part.set_options(parts + [(p, tr(PART_TITLES[p])) for p in judgement.parts])
        self.verdict.part.set_value(judgement.judged_on if classes else None)
        self.verdict.part.setVisible(len(judgement.parts) > 1)
        self.scores.show_caption(self.studio.model_title, judgement)
        for card in (self.parity, self.residuals, self.confusion, self.roc):
            card.setVisible(classes == (card in (self.confusion, self.roc)))
        self.response.view.hide()
        self._show_target()
        self._tasks["importance"].start(lambda job: importance(model, dataset, job.progress))

    def _show_target(self) -> None:
        if judgement := self.judgement:
            name = judgement.model.target_names[self.verdict.target.value]
            self.verdict.show_verdict(judgement.verdicts[name], judgement.notes)
            self._take_rbf(self._rbf)
            self._take_importance(self.importance)
            self._start_details()

    def _start_details(self) -> None:
        if judgement := self.judgement:
            target, part = self.verdict.target.value, self.verdict.part.value
            self._tasks["details"].start(lambda job: details(judgement, target, part))

    def _take_details(self, found: Details) -> None:
        assert self.judgement
        classes = self.judgement.model.encoding.classes
        if found.confusion is None:
            self.parity.show_details(found)
            self.residuals.show_details(found)
        else:
            self.confusion.show_counts(found.confusion, classes)
            self.roc.show_curves(found.rocs, classes)
        from_file = self.judgement.setup.table.lines is not None
        self.worst.show_misses(found.misses, bool(classes), from_file)
        self.show_content()

    def _take_importance(self, found: Importance | None) -> None:
        self.importance = found
        output = None if not found or found.classes else self.verdict.target.value
        self.inputs.show_importance(found, output)

    def _start_response(self, at: int) -> None:
        if self.judgement:
            model, dataset = self.judgement.model, self.judgement.setup.dataset
            self._tasks["response"].start(lambda job: response_curves(model, [at], dataset)[0])

    def _take_response(self, response: Response) -> None:
        assert self.judgement
        self.response.view.show_response(self.judgement.model, response, self.verdict.target.value)
        self.response.view.show()

    def _start_rbf(self) -> None:
        from lmbp_gui.training.rbf import rbf_baseline

        if judgement := self.judgement:
            self._tasks["rbf"].start(
                lambda job: rbf_baseline(judgement.setup, job.progress).metrics
            )
            self.studio.notices.show_progress(self._tasks["rbf"], tr("Fitting an RBF network"))

    def _take_rbf(self, scores: Mapping[Part, Scores] | None) -> None:
        assert self.judgement
        self._rbf, name = scores, self.judgement.model.target_names[self.verdict.target.value]
        self.scores.show_scores(self.judgement, name, scores)
