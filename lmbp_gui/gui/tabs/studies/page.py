"""What every study's page has: a form, a chart and a table that fill in, and a result."""

from typing import Any, ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QProgressBar,
    QStackedWidget,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, EmptyState, Label, Legend, button, column, row, scrolling
from lmbp_gui.gui.widgets.basics import Item
from lmbp_gui.gui.widgets.copying import offer_copy
from lmbp_gui.training.setup import Setup

_FORM_WIDTH = 250
_MOST_TICKS = 16


class StudyPage(QWidget):
    title: ClassVar[str]
    icon: ClassVar[str]
    question: ClassVar[str]
    about: ClassVar[str]

    def __init__(self, studio: Studio, *form: Item) -> None:
        super().__init__()
        self.studio, self.task = studio, Task(self)
        self.study: Any = None
        self._shown: tuple[object, ...] = ()
        self.start_button = button("", self._start_or_stop, role="primary")
        self.apply_button = button("", self.apply, "check")
        self.progress = QProgressBar(maximum=1000, textVisible=False)
        self.summary = Label("", wrap=True)
        outcome = self.progress, self.summary, self.apply_button
        controls = column(*form, self.start_button, *outcome, None, spacing=10)
        side = Card(tr(self.title), (scrolling(controls), 1))
        theme.keep_sized(
            side, lambda _: side.setFixedWidth(int(_FORM_WIDTH * theme.type_scale**0.8))
        )
        self.plot, self.legend, self.table = Plot(name="study"), Legend(), _Table()
        self.chart_card = Card(tr(self.question), (self.plot, 1))
        self.chart_card.header.addWidget(self.legend)
        self._stage = QStackedWidget()
        self._stage.addWidget(Card("", EmptyState(self.icon, tr(self.question), tr(self.about))))
        self._stage.addWidget(results := QWidget())
        results.setLayout(column((self.chart_card, 6), (Card("", self.table), 5)))
        self.setLayout(row(side, (self._stage, 1)))
        self.task.failed.connect(studio.notices.report)
        self.task.started.connect(self.refresh)
        self.task.ended.connect(self.refresh)
        studio.document.table_changed.connect(self._clear)
        studio.runner.frame.connect(self._frame)
        self._clear()

    def subject(self) -> Setup | None:
        """The set-up to study."""
        return self.studio.setup

    def make_study(self, setup: Setup) -> Any:
        raise NotImplementedError

    def draw(self) -> None:
        """Called once the study has a result, and for each new one."""
        raise NotImplementedError

    def apply(self) -> None:
        raise NotImplementedError

    def start(self) -> None:
        if (editor := QApplication.focusWidget()) and self.isAncestorOf(editor):
            editor.clearFocus()  # so that what was typed last is taken
        self.studio.when_ready(self._start)

    def refresh(self) -> None:
        study, running = self.study, self.task.running
        self.start_button.setText(tr("Stop") if running else tr("Start"))
        theme.give_icon(self.start_button, "stop" if running else "play", "on_accent")
        self.progress.setVisible(running)
        self._stage.setCurrentIndex(int(study is not None))
        headings, rows = study.table() if study else ([], [])
        self._fill_table(headings, rows)
        self.apply_button.setVisible(bool(rows))
        self.summary.setText(study.summary if rows else "")
        if study:
            self.progress.setValue(round(1000 * study.fraction))
        if rows:
            self.draw()

    def label_places(self, labels: list[str]) -> None:
        """Name the places 0, 1, 2… along the chart."""
        every = -(-len(labels) // _MOST_TICKS)
        self.plot.x_axis.setTicks([list(enumerate(labels))[::every]])

    def _start(self) -> None:
        try:
            if (setup := self.subject()) is None:
                raise UserError(self.studio.document.refusal or tr("Open a table first."))
            study = self.make_study(setup)
        except UserError as error:
            self.studio.notices.report(error)
            return
        self._clear()
        self.study = study
        self.task.start(lambda job: study.run(progress=job.progress))

    def _start_or_stop(self) -> None:
        (self.task.cancel if self.task.running else self.start)()

    def _clear(self) -> None:
        self.study = None
        self.task.cancel()
        self.plot.keep_only()
        self.refresh()

    def _frame(self) -> None:
        if self.study and self.isVisible() and (self.study, self.study.fraction) != self._shown:
            self._shown = self.study, self.study.fraction
            self.refresh()

    def _fill_table(self, headings: list[str], rows: list[list[str]]) -> None:
        table = self.table
        table.setColumnCount(len(headings))
        table.setHorizontalHeaderLabels([text.replace(" ", "\n", 1) for text in headings])
        table.setRowCount(len(rows))
        for at, cells in enumerate(rows):
            for place, text in enumerate(cells):
                if (item := table.item(at, place)) is None:
                    table.setItem(at, place, item := QTableWidgetItem())
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setText(text)
        table.fit_columns()


class _Table(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        theme.keep_sized(self, self._follow_type)
        offer_copy(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_columns()
        super().resizeEvent(event)

    def fit_columns(self) -> None:
        """They share any room to spare, and scroll where there is too little."""
        self.resizeColumnsToContents()
        spare = max(self.viewport().width() - self.horizontalHeader().length(), 0)
        for at in range(count := self.columnCount()):
            self.setColumnWidth(at, self.columnWidth(at) + spare // count)

    def _follow_type(self, line: int) -> None:
        self.verticalHeader().setDefaultSectionSize(line + 8)
        self.fit_columns()
