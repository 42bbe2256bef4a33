"""The Data tab: the rows, what the reader decided, and the checks before training."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.checks import Finding, check_table
from lmbp_gui.data.histogram import Histogram, histogram
from lmbp_gui.data.reading import Question, ReadOptions, read_again
from lmbp_gui.data.roles import Role, Roles, carried_over, natural_task
from lmbp_gui.data.source import Kind
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.data.wild_cells import Screened, screened
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.data.findings_list import FindingsList
from lmbp_gui.gui.tabs.data.rows_view import RowsView
from lmbp_gui.gui.widgets import Card, Dropdown, EmptyState, Label, button, column, row, scrolling
from lmbp_gui.gui.widgets.question_dialog import QuestionDialog
from lmbp_gui.gui.widgets.reading_form import ReadingForm

_MOST_NOTES = 30


class DataTab(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._checked: tuple[object, ...] = ()  # what the findings in sight were made from
        self._reading, self._counting, self._checking = Task(self), Task(self), Task(self)
        self.view, self.findings, self.form = RowsView(), FindingsList(), ReadingForm()
        self.size_label, self.notes = Label(role="muted"), Label(role="small", wrap=True)
        self.notes.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        gaps = Roles.model_fields["missing_inputs"]
        self.gaps = Dropdown(
            [("fill", tr("Fill them in")), ("drop", tr("Leave the row out"))],
            tr(gaps.description or ""),
        )
        self.gaps.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        self.undo = button(
            tr("Reset"),
            self._read_afresh,
            role="link",
            help=tr("Forget your answers, and let the reader decide again."),
        )
        self.target = button("", self._reveal_target, role="link", help=tr("Scroll to the target."))
        self._rows_card = Card(" ", self.view)
        self._rows_card.header.insertWidget(1, self.size_label)
        self._rows_card.header.insertWidget(2, self.target)
        self._rows_card.header.addLayout(row(Label(tr(gaps.title or ""), "muted"), self.gaps))
        self._reading_card = Card(tr("How it was read"), self.form, self.notes)
        self._reading_card.header.addWidget(self.undo)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        checks = Card(tr("Checks"), self.findings)
        side = scrolling(column(checks, self._reading_card, None))
        side.setFixedWidth(21 * self.fontMetrics().height())
        full = QWidget()
        full.setLayout(row((self._rows_card, 1), side))
        advice = tr("Open a CSV file or a workbook, or paste cells from a spreadsheet.")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(Card("", EmptyState("table", tr("No table is open"), advice)))
        self._pages.addWidget(full)

    def _connect(self) -> None:
        studio = self._studio
        for signal in (
            studio.document.table_changed,
            studio.document.experiment_changed,
            studio.status_changed,
        ):
            signal.connect(self._refresh)
        studio.document.setup_changed.connect(self._refresh)
        self.view.role_chosen.connect(self._set_role)
        self.view.only_target_chosen.connect(self._set_only_target)
        self.view.kind_chosen.connect(self._set_kind)
        self.gaps.chosen.connect(self._set_gaps)
        self.findings.fix_chosen.connect(studio.apply_fix)
        self.findings.wild_cell_wanted.connect(self.view.reveal_wild)
        self.form.edited.connect(self._read)
        self._reading.done.connect(self._take_table)
        self._reading.failed.connect(self._ask_or_report)
        self._reading.ended.connect(self._show_source)
        self._counting.published.connect(self._take_histograms)
        self._checking.done.connect(self._take_findings)

    # Showing

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table is not self.view.rows.table:
            self._reading.cancel()
        if not self.isVisible():
            return
        self._pages.setCurrentIndex(int(table is not None))
        if table is not self.view.rows.table:
            self._show_table(table)
        if table is None or experiment is None:
            return
        roles, estimate = experiment.roles, self._studio.document.estimate
        self.view.set_roles(roles)
        target = tr("Target: {name}", name=shortened(", ".join(roles.targets[:9]), 16))
        self.target.setText(target.replace("&", "&&"))
        self.target.setVisible(bool(roles.targets))
        self.gaps.set_value(roles.missing_inputs)
        wanted = (table, roles, estimate.weights if estimate else 0)
        if self._studio.status == "preparing":
            self.findings.setEnabled(self._checked[:2] == wanted[:2] and not self._checking.running)
        elif wanted != self._checked:
            self._checked = wanted
            self.findings.setEnabled(False)  # their fixes belong to the roles before
            self._checking.start(lambda job: (check_table(*wanted), screened(table, roles)))

    def _show_table(self, table: Table | None) -> None:
        self.view.set_table(table)
        self.findings.set_findings(None)
        self._checked = ()
        self._checking.cancel()
        if table is None:
            self._counting.cancel()
            return

        def count(job: Job) -> None:
            for start in range(0, len(table.columns), 8):
                job.progress()
                job.publish([histogram(each) for each in table.columns[start : start + 8]])

        self._counting.start(count)
        self._rows_card.title.setText(table.name or tr("Rows"))
        size = tr("{rows:,} rows × {columns:,} columns", rows=table.rows, columns=len(table.names))
        self.size_label.setText(size)
        notes = [tr("These rows are generated, not measured.")] * table.generated + [*table.notes]
        for hint in set(table.source.hints if table.source else ()):
            notes = [note.removesuffix(hint) for note in notes]
        if len(notes) > _MOST_NOTES:
            notes[_MOST_NOTES:] = [tr("And {count:,} more.", count=len(notes) - _MOST_NOTES)]
        self.notes.setText("\n\n".join(notes))
        self.notes.setVisible(bool(notes))
        self._reading_card.setVisible(bool(notes or table.source))
        self._show_source()

    def _show_source(self) -> None:
        source = self.view.rows.table and self.view.rows.table.source
        self.form.setVisible(bool(source))
        self.undo.setVisible(bool(source and source.asked.changed(sheet=None) != ReadOptions()))
        if source and self._studio.status != "preparing":
            self.form.set_source(source)

    def _reveal_target(self) -> None:
        if (experiment := self._studio.experiment) and experiment.roles.targets:
            self.view.reveal(experiment.roles.targets[-1])

    def _take_histograms(self, histograms: list[Histogram]) -> None:
        self.view.rows.histograms += histograms
        self.view.header.viewport().update()

    def _take_findings(self, checked: tuple[list[Finding], Screened]) -> None:
        findings, screening = checked
        self.view.set_screened(screening)
        self.findings.set_findings(findings)
        self.findings.setEnabled(True)

    # Editing

    def _move(self, moved: dict[str, Role]) -> None:
        if (table := self._studio.table) and (experiment := self._studio.experiment):
            self._studio.change(roles=experiment.roles.with_roles(table, moved))

    def _set_role(self, name: str, role: Role) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table and experiment and role == "target":
            targets = (*experiment.roles.targets, name)
            if natural_task(table, targets) == "classify":  # words cannot share the role
                self._set_only_target(name)
                return
        self._move({name: role})

    def _set_only_target(self, name: str) -> None:
        """The former targets are ignored, as they might give the new one away."""
        if experiment := self._studio.experiment:
            self._move({**dict.fromkeys(experiment.roles.targets, "ignored"), name: "target"})

    def _set_gaps(self, treatment: str) -> None:
        if experiment := self._studio.experiment:
            self._studio.change(roles=experiment.roles.changed(missing_inputs=treatment))

    def _set_kind(self, name: str, kind: Kind) -> None:
        if (table := self._studio.table) and table.source:
            asked = table.source.asked
            self._read(asked.changed(kinds=asked.kinds | {name: kind}))

    def _read_afresh(self) -> None:
        if (table := self._studio.table) and table.source:
            self._read(ReadOptions(sheet=table.source.asked.sheet))

    def _read(self, options: ReadOptions) -> None:
        if (table := self._studio.table) and (source := table.source):
            self._reading.start(lambda job: read_again(source, options, job.progress))
            self._studio.notices.show_progress(self._reading, tr("Reading {name}", name=table.name))

    def _take_table(self, table: Table) -> None:
        if (before := self._studio.table) and (experiment := self._studio.experiment):
            edited = experiment.changed(roles=carried_over(experiment.roles, before, table))
            self._studio.change_table(table, self._studio.suited(edited))

    def _ask_or_report(self, error: UserError) -> None:
        if isinstance(error, Question):
            dialog = QuestionDialog(error, self)
            dialog.answered.connect(self._read)
            dialog.open()
        else:
            self._studio.notices.report(error)
