"""The runs to make next."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QSpinBox

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.added_rows import with_added_rows
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.predict.goal_card import GoalCard
from lmbp_gui.gui.tabs.predict.page import PredictPage, Work
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import ElidedLabel, Label, button, column, row
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.gui.widgets.text_table import LEFT, Cell, TextTable, figure
from lmbp_gui.studies.next_runs import MOST_RUNS, USUAL_RUNS
from lmbp_gui.training.trained import TrainedModel

if TYPE_CHECKING:
    from lmbp_gui.studies.next_runs.suggestions import Suggestions


class RunsPage(PredictPage):
    def __init__(
        self, studio: Studio, goal: GoalCard, bounds: Callable[[], dict[str, Any]]
    ) -> None:
        super().__init__()
        self._studio, self._goal, self._bounds = studio, goal, bounds
        self.found: Suggestions | None = None
        self._asked: object = None
        self.aim, self.count = ElidedLabel("", "muted"), QSpinBox()
        self.count.setRange(1, MOST_RUNS)
        self.count.setValue(USUAL_RUNS)
        self.count.setKeyboardTracking(False)
        self.count.setAccessibleName(tr("Runs"))
        self.count.valueChanged.connect(self.outdate)
        self.table = TextTable(tr("Next runs"), line_height=1.9)
        self.table.setShowGrid(True)
        self.table.setProperty("role", "roomy")
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.setSelectionBehavior(self.table.SelectionBehavior.SelectRows)
        self.table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        theme.follow(self, self.table.resizeColumnsToContents)
        self.table.selectionModel().currentRowChanged.connect(self._choose)
        self.save = button(tr("Save as CSV…"), self._ask, "content-save-outline", "primary")
        help = tr("Adds them as rows with no results yet. Type the results in the Data tab.")
        self.add = button(tr("Add to the table"), self._add, "table-row-plus-after", help=help)
        head = row((self.aim, 1), Label(tr("Runs"), "muted"), self.count, spacing=6)
        self.setLayout(
            column(head, (self.table, 1), self.note, row(None, self.add, self.save), spacing=6)
        )
        self._saving = Task(self)
        self._saving.done.connect(studio.notices.notify)
        self._saving.failed.connect(studio.notices.report)

    @property
    def busy(self) -> bool:
        return super().busy or self._saving.running

    def take(self, trained: TrainedModel | None) -> None:
        super().take(trained)
        self._clear()

    def work(self, trained: TrainedModel) -> Work | None:
        if (setup := self._studio.setup or trained.setup) is None:
            raise UserError(tr("Suggesting needs the runs so far. Open a project or a table."))
        options: dict[str, Any] = self._goal.goal() | self._bounds() | {"runs": self.count.value()}
        if (setup, options) == self._asked:
            return None
        self._clear()
        self._asked = setup, options
        self.aim.setText(self._goal.summary)
        self.say(tr("Searching…"))

        def search(job: Job) -> "Suggestions":
            from lmbp_gui.studies.next_runs.suggestions import next_runs

            return next_runs(setup, trained, **options, progress=job.progress)

        return search

    def refuse(self, error: UserError) -> None:
        super().refuse(error)
        self._clear()

    def show_result(self, result: "Suggestions") -> None:
        self.found, inputs, targets = result, list(result.runs[0]), list(result.expected[0])

        def cell(run: int, at: int) -> Cell:
            if at < len(inputs):
                return Cell(result.table.columns[at].cell(run))
            name = targets[at - len(inputs)]
            low, high = (figure(end, 3) for end in result.interval[run][name])
            help = tr("Expected: {value}", value=figure(result.expected[run][name]))
            return Cell(tr("{low} to {high}", low=low, high=high), "muted", help=help)

        heads = [(name, LEFT) for name in inputs + targets]
        count = len(result.runs)
        self.table.fill(heads, count, cell, [str(run + 1) for run in range(count)])
        self.table.resizeColumnsToContents()
        self.save.setEnabled(True)
        self.add.setEnabled(self._studio.setup is not None)
        hint = tr(
            "Runs that may better the goal, or that explore where little is known. Grey ranges "
            "are what to expect, from the rows and the network together. Make the runs, add them "
            "to the table with their results, and train again."
        )
        self.say(" ".join([*result.notes, hint]))

    def save_to(self, path: Path) -> None:
        if found := self.found:
            done = tr("Wrote {runs} runs to {path}.", runs=len(found.runs), path=path.name)

            def write(job: Job) -> str:
                found.save(path, overwrite=True)
                return done

            self._saving.start(write)

    def _add(self) -> None:
        studio, found = self._studio, self.found
        if not (found and studio.table and studio.experiment):
            return
        try:
            table = with_added_rows(studio.table, studio.experiment.roles, found.table)
        except UserError as error:
            studio.notices.report(error)
            return
        self.add.setEnabled(False)
        studio.change_table(table, studio.experiment)
        studio.selection.pick(table, table.own_rows[-len(found.runs) :])
        studio.notices.show_tab("data")
        studio.when_ready(studio.selection.showing_wanted.emit)

    def _clear(self) -> None:
        self.found = self._asked = None
        self.table.fill_rows([], [])
        self.save.setEnabled(False)
        self.add.setEnabled(False)

    def _choose(self, index: QModelIndex) -> None:
        if self.found and index.isValid():
            self.inputs_chosen.emit(self.found.runs[index.row()])

    def _ask(self) -> None:
        title, kinds = tr("Save the Experiments"), tr("CSV files (*.csv)")
        in_use = self._studio.document.files_in_use
        ask_where_to_save(self, title, Path("next-runs.csv"), kinds, self.save_to, in_use)
