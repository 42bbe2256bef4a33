"""The Data tab: the rows and their shaping, what the reader decided, and the checks."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.checks import Finding, check_table
from lmbp_gui.data.histogram import Histogram, histogram
from lmbp_gui.data.reading import ReadOptions
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.data.wild_cells import Screened, screened
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.reloader import Reloader
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.data.changes_list import ChangesList
from lmbp_gui.gui.tabs.data.findings_list import FindingsList
from lmbp_gui.gui.tabs.data.menus import TableMenus
from lmbp_gui.gui.tabs.data.roles_dialog import RolesDialog
from lmbp_gui.gui.tabs.data.rows_view import RowsView
from lmbp_gui.gui.tabs.data.shaping_dialogs import ask_for_exclusion, ask_for_formula
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import (
    Card,
    Dropdown,
    EmptyState,
    Label,
    button,
    column,
    flow,
    row,
    scrolling,
)
from lmbp_gui.gui.widgets.extra_inputs import ExtraInputs
from lmbp_gui.gui.widgets.reading_form import ReadingForm
from lmbp_gui.training.reshaping import with_cell

_MOST_NOTES = 30


class DataTab(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._checked: tuple[object, ...] = ()  # what the findings in sight were made from
        self.reloader, self._counting, self._checking = (
            Reloader(studio, self),
            Task(self),
            Task(self),
        )
        self.view, self.findings, self.form = RowsView(), FindingsList(), ReadingForm()
        self._menus = TableMenus(studio, self.view, self.reloader)
        self.changes, self.extras = ChangesList(), ExtraInputs(counts=(1, 2))
        self._changes_card = Card(tr("Your changes"), self.changes)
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
        *tools, self._reload = self._tools()
        self._rows_card = Card(
            " ", flow(*tools, self._reload, None, spacing=4), self.extras, self.view
        )
        self._rows_card.header.insertWidget(1, self.size_label)
        self._rows_card.header.insertWidget(2, self.target)
        self._rows_card.header.addLayout(row(Label(tr(gaps.title or ""), "muted"), self.gaps))
        self._reading_card = Card(tr("How it was read"), self.form, self.notes)
        self._reading_card.header.addWidget(self.undo)
        self._lay_out()
        self._connect()

    def _tools(self) -> list[QPushButton]:
        studio, reloader = self._studio, self.reloader
        tools = (
            (
                tr("Roles…"),
                lambda: RolesDialog(studio, self).open(),
                "format-list-checks",
                tr("Choose the inputs and targets in one list."),
            ),
            (
                tr("Formula…"),
                partial(ask_for_formula, studio, self),
                "function-variant",
                tr("Add a column that is worked out from others."),
            ),
            (
                tr("Leave out…"),
                partial(ask_for_exclusion, studio, self),
                "table-row-remove",
                tr("Leave out rows by their lines, or by a condition."),
            ),
            (
                tr("Add rows…"),
                reloader.choose_rows_to_add,
                "table-row-plus-after",
                tr("Add the rows of another file, and keep the roles and settings."),
            ),
            (
                tr("Reload"),
                reloader.reload,
                "refresh",
                tr("Read the file again, and keep the roles and settings."),
            ),
        )
        return [button(text, act, icon, "link", help) for text, act, icon, help in tools]

    def _lay_out(self) -> None:
        checks = Card(tr("Checks"), self.findings)
        side = scrolling(column(checks, self._changes_card, self._reading_card, None))
        theme.keep_width(side, 250)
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
        studio.selection.changed.connect(self._show_picked)
        studio.selection.showing_wanted.connect(self.view.reveal_picked)
        self.view.rows_picked.connect(self._pick)
        # Queued, since the edit replaces the table while the view is still closing its editor.
        self.view.rows.cell_typed.connect(self._correct, Qt.ConnectionType.QueuedConnection)
        self.changes.edit_chosen.connect(self._menus.apply)
        self.extras.edited.connect(studio.edit)
        self.extras.refused.connect(studio.notices.report)
        self.gaps.chosen.connect(self._set_gaps)
        self.findings.fix_chosen.connect(studio.apply_fix)
        self.findings.wild_cell_wanted.connect(self.view.reveal_wild)
        self.form.edited.connect(self.reloader.read_as)
        self.reloader.task.ended.connect(self._show_source)
        self._counting.published.connect(self._take_histograms)
        self._checking.done.connect(self._take_findings)

    # Showing

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if not self.isVisible():
            return
        self._pages.setCurrentIndex(int(table is not None))
        if table is not self.view.rows.table:
            self._show_table(table)
        if table is None or experiment is None:
            return
        roles, estimate = experiment.roles, self._studio.document.estimate
        self.view.set_roles(roles)
        self.extras.show_for(table, experiment)
        self.changes.set_shaping(experiment.shaping)
        self._changes_card.setVisible(bool(experiment.shaping))
        target = tr("Target: {name}", name=shortened(", ".join(roles.targets[:9]), 26))
        self.target.setText(target.replace("&", "&&"))
        self.target.setVisible(bool(roles.targets))
        self.gaps.set_value(roles.missing_inputs)
        wanted = (table, roles, estimate.weights if estimate else 0, bool(experiment.dynamics))
        if self._studio.status == "preparing":
            self.findings.setEnabled(self._checked[:2] == wanted[:2] and not self._checking.running)
        elif wanted != self._checked:
            self._checked = wanted
            self.findings.setEnabled(False)  # their fixes belong to the roles before
            self._checking.start(lambda job: (check_table(*wanted), screened(table, roles)))

    def _show_table(self, table: Table | None) -> None:
        before = self.view.rows.table
        self.view.set_table(table)
        self._show_picked()
        if not (table and before and table.raw is before.raw):
            self.findings.set_findings(None)
        elif table.names[len(before.names) :]:
            QTimer.singleShot(0, self, partial(self.view.reveal, table.names[-1]))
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
        self._rows_card.title.setText(table.name or tr("Data"))
        size = tr("{rows:,} rows × {columns:,} columns", rows=table.rows, columns=len(table.names))
        if table.excluded is not None:
            size += " · " + tr("{count:,} left out", count=int(table.excluded.sum()))
        self.size_label.setText(size)
        self._reload.setVisible(not table.generated)
        notes = [tr("These rows are generated, not measured.")] * table.generated + [*table.notes]
        for hint in set(table.source.hints if table.source else ()):
            notes = [note.removesuffix(hint) for note in notes]
        if len(notes) > _MOST_NOTES:
            notes[_MOST_NOTES:] = [tr("And {count:,} more.", count=len(notes) - _MOST_NOTES)]
        self.notes.setText("\n\n".join(notes))
        self.notes.setVisible(bool(notes))
        self._reading_card.setVisible(bool(notes or table.source))
        self._show_source()

    def _show_picked(self) -> None:
        if table := self.view.rows.table:
            self.view.show_picked(self._studio.selection.rows(table))
            if self.isVisible() and not self.view.underMouse() and not self.view.hasFocus():
                self.view.reveal_picked()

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

    def _set_gaps(self, treatment: str) -> None:
        if experiment := self._studio.experiment:
            self._studio.change(roles=experiment.roles.changed(missing_inputs=treatment))

    def _correct(self, line: int, name: str, text: str) -> None:
        self._menus.apply(partial(with_cell, line=line, key=name, text=text))

    def _pick(self, rows: Indices) -> None:
        if table := self.view.rows.table:
            self._studio.selection.pick(table, rows)

    def _read_afresh(self) -> None:
        if (table := self._studio.table) and table.source:
            self.reloader.read_as(ReadOptions(sheet=table.source.asked.sheet))
