"""Runs the judging in the background, and hands each result to its card."""

from collections.abc import Mapping
from functools import cached_property

from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.selection import Selection
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.model_tab import ModelTab
from lmbp_gui.gui.tabs.results.card_grid import CardGrid
from lmbp_gui.gui.tabs.results.class_cards import ClassScoresCard, ConfusionCard, RocCard
from lmbp_gui.gui.tabs.results.details import Details, details
from lmbp_gui.gui.tabs.results.fit_cards import ParityCard, ResidualsCard
from lmbp_gui.gui.tabs.results.influence_cards import ImportanceCard, ResponseCard
from lmbp_gui.gui.tabs.results.other_file import OtherFile, file_notes
from lmbp_gui.gui.tabs.results.score_cards import ScoresCard, WorstCard
from lmbp_gui.gui.tabs.results.series_cards import SeriesCards
from lmbp_gui.gui.tabs.results.verdict_card import VerdictCard
from lmbp_gui.gui.tabs.row_picker import RowPicker
from lmbp_gui.gui.widgets import Card, button, column
from lmbp_gui.model.metrics import Scores
from lmbp_gui.training.judging import (
    Importance,
    Judgement,
    Response,
    importance,
    judge,
    response_curves,
)
from lmbp_gui.training.trained import TrainedModel


class ResultsTab(ModelTab):
    def __init__(self, studio: Studio) -> None:
        promise = tr("Train a network to see how good it is, and which inputs matter.")
        choose = button(tr("Score on a file…"), icon="file-table-outline", role="primary")
        super().__init__(studio, "clipboard-check-outline", promise, choose)
        self.choose_file, self.file = choose, OtherFile(studio)
        self.judgement: Judgement | None = None  # the one on show
        self._own: Judgement | None = None  # on the model's own table
        self._turned = False  # whether the second of two cards that share a place is wanted
        self.series: SeriesCards | None = None  # made for the first model with delays
        self._series_pickers: list[RowPicker] = []
        self.importance: Importance | None = None
        self._rbf: Mapping[Part, Scores] | None = None
        self.verdict, self.scores, self.worst = (
            VerdictCard(),
            ScoresCard(),
            WorstCard(studio.selection),
        )
        self.parity, self.residuals = ParityCard(), ResidualsCard()
        self.confusion, self.classes, self.roc = ConfusionCard(), ClassScoresCard(), RocCard()
        self.inputs, self.response = ImportanceCard(), ResponseCard()
        self._file_selection = Selection(self)  # a second file's lines are not the table's
        self._lay_out()
        self._tasks = {
            name: Task(self) for name in ("judge", "details", "importance", "response", "rbf")
        }
        takers = (
            self._take_own,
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
        for card in (self.classes, self.roc, self.worst):
            card.turn.clicked.connect(self._turn_card)
        self.verdict.fix_chosen.connect(studio.apply_fix)
        self.verdict.checks.clicked.connect(lambda: studio.notices.show_tab("data"))
        studio.document.experiment_changed.connect(self._offer_fixes)
        for asking in (choose, self.verdict.other_file):
            asking.clicked.connect(self.file.ask)
        self.verdict.equation.clicked.connect(self._show_equation)
        self.file.judged.connect(self._take_file)
        self.file.back.clicked.connect(self._show_own)

    @property
    def busy(self) -> bool:
        return self.outdated or any(
            task.running for task in (*self._tasks.values(), self.file.task)
        )

    def _lay_out(self) -> None:
        places: list[list[Card]] = [
            [self.scores],
            [self.parity, self.confusion],
            [self.residuals, self.classes, self.roc],
            [self.worst],
            [self.inputs],
            [self.response],
        ]
        self._cards, self._grid = [card for place in places for card in place], CardGrid(places)
        self.set_content(column(self.file, self.verdict, (self._grid, 1)))

    def _add_series_cards(self) -> None:
        cards = self.series = SeriesCards()
        self._cards += cards.all
        self._grid.add(cards.all, first=1)
        self._series_pickers = [
            RowPicker(c.view, self.studio) for c in (cards.simulation, cards.residuals)
        ]
        cards.baselines.turn.clicked.connect(self._turn_card)

    def forget(self) -> None:
        self.file.task.cancel()
        self._clear()
        self._own = None

    def _clear(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self.judgement = self.importance = self._rbf = None

    def take(self, trained: TrainedModel) -> None:
        if trained.setup is None:
            self._show_own()
            return
        self.show_empty(tr("Judging…"))
        if trained.setup.delayed and self.series is None:  # now, to spread the work over two frames
            self._add_series_cards()
        self._tasks["judge"].start(lambda job: judge(trained, progress=job.progress))

    def _take_own(self, judgement: Judgement) -> None:
        self._own = judgement
        self._show_own()

    def _show_own(self) -> None:
        if self._own:
            self._show(self._own)
            return
        self._clear()
        self.show_empty(
            tr("This model came without its data"),
            tr("Judge it on a file that holds its inputs and targets, or use it in Predict."),
            self.choose_file,
        )

    def _take_file(self, judgement: Judgement) -> None:
        self.file.show_file(judgement, self._own is not None)
        self._show(judgement)

    def _show(self, judgement: Judgement) -> None:
        self._clear()
        self.judgement, model, dataset = judgement, judgement.model, judgement.setup.dataset
        self.file.setVisible(judgement is not self._own)
        classes, targets = bool(model.encoding.classes), self.verdict.target
        targets.set_options(enumerate(model.target_names))
        targets.set_value(model.target_names.index(judgement.most_pressing_target))
        targets.setVisible(len(model.target_names) > 1)
        parts: list[tuple[Part | None, str]] = [] if classes else [(None, tr("All rows"))]
        self.verdict.part.set_options(parts + [(p, tr(PART_TITLES[p])) for p in judgement.parts])
        self.verdict.part.set_value(judgement.judged_on if classes else None)
        self.verdict.part.setVisible(len(judgement.parts) > 1)
        self.scores.show_caption(self.studio.model_title, judgement)
        if judgement.baselines and self.series is None:
            self._add_series_cards()
        self._link_rows()
        self._choose_cards()
        self.response.view.hide()
        self._show_target()
        if not judgement.baselines:
            self._tasks["importance"].start(lambda job: importance(model, dataset, job.progress))

    def _show_equation(self) -> None:
        from lmbp_gui.gui.tabs.results.equation_dialog import EquationDialog

        if self.judgement:
            EquationDialog(self.judgement.model, self).open()

    def _link_rows(self) -> None:
        self._file_selection.clear()
        selection = self.studio.selection if self.judgement is self._own else self._file_selection
        self.worst.follow(selection)
        for picker in self._series_pickers + self._pickers:
            picker.follow(selection)

    @cached_property
    def _pickers(self) -> list[RowPicker]:
        pickers = [RowPicker(card.view.plot, self.studio) for card in (self.parity, self.residuals)]
        return [*pickers, RowPicker(self.residuals.histogram.plot, self.studio, only_lights=True)]

    def _choose_cards(self) -> None:
        assert self.judgement
        series = self.series if self.judgement.baselines else None
        shown = [self.worst, self.inputs, self.response]
        if series:
            shown = [
                self.worst if c is series.baselines and self._turned else c for c in series.all
            ]
        elif self.judgement.model.encoding.classes:
            shown += [self.confusion, self.roc if self._turned else self.classes]
        else:
            shown += [self.parity, self.residuals]
        self.worst.turn.setVisible(series is not None)
        for card in self._cards:
            card.setVisible(card in shown or card is self.scores)

    def _turn_card(self) -> None:
        self._turned = not self._turned
        self._choose_cards()

    def _show_target(self) -> None:
        if judgement := self.judgement:
            name = judgement.model.target_names[self.verdict.target.value]
            # The overall verdict says that its target is the worst of several.
            worst = name == judgement.most_pressing_target
            verdict = judgement.verdict if worst else judgement.verdicts[name]
            basis = [judgement.setup.usable.reason]
            if judgement is not self._own:
                basis = file_notes(judgement)
            self.verdict.show_verdict(verdict, [*basis, *judgement.notes])
            self._offer_fixes()
            self._take_rbf(self._rbf)
            self._take_importance(self.importance)
            self._start_details()

    def _offer_fixes(self) -> None:
        if not (judgement := self.judgement):
            return
        about = "", judgement.model.target_names[self.verdict.target.value]
        serious = [each for each in judgement.checks if each.serious and each.target in about]
        # The fixes and the Data tab reach the open table only, and not a second file.
        if not serious or judgement is not self._own:
            self.verdict.offer(None)
            return
        # A fix sets every role, so it would undo changes made since this model was trained.
        experiment = self.studio.experiment
        current = experiment and experiment.roles == judgement.setup.experiment.roles
        self.verdict.offer(serious[0].fixes if current else ())

    def _start_details(self) -> None:
        if judgement := self.judgement:
            target, part = self.verdict.target.value, self.verdict.part.value
            self._tasks["details"].start(lambda job: details(judgement, target, part, job.progress))

    def _take_details(self, found: Details) -> None:
        assert self.judgement
        classes = self.judgement.model.encoding.classes
        if found.series and self.series:
            self.series.show_details(self.judgement, found.series)
        elif found.confusion is None:
            self.parity.show_details(found)
            self.residuals.show_details(found)
        else:
            self.confusion.show_counts(found.confusion, classes)
            self.roc.show_curves(found.rocs, classes)
            part = self.verdict.part.value
            self.classes.show_classes(self.judgement.scores[part]["classes"])
        self.worst.show_misses(found.misses, bool(classes), self.judgement)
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
        if self.judgement is self._own:
            self.scores.show_scores(self.judgement, name, scores)
        else:
            self.scores.show_file_scores(self.judgement, name, self._own)
