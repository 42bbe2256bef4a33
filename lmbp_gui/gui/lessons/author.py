"""Writing a lesson: pages of text, each with the settings and the view that the window has."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.files import Files
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.lessons.column_choice import ColumnChoice
from lmbp_gui.gui.lessons.page_form import PageForm, Staging
from lmbp_gui.gui.lessons.views import TabSet, hand_out, present_view, stage
from lmbp_gui.gui.widgets import Label, button, column, row
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.storage.lessons import SUFFIX, Lesson, Rows, Step, save_lesson
from lmbp_gui.storage.lessons.coursework import Coursework
from lmbp_gui.storage.lessons.files import check_size, lesson_content, parse_lesson
from lmbp_gui.storage.lessons.lesson import MOST_STEPS, step_changes


class AuthorDialog(QDialog):
    """The window stays usable beside it. The page on show follows the window, and turning to
    another page puts that one's settings there."""

    def __init__(self, studio: Studio, files: Files, tabs: TabSet, window: QWidget) -> None:
        super().__init__(window)
        self._studio, self._files, self._tabs = studio, files, tabs
        self._path = Path.cwd() / f"lesson{SUFFIX}"
        self._before_preview: tuple[Table, Coursework | None] | None = None
        self.setWindowTitle(tr("Save your own lesson"))
        self.book, self.columns = QTabWidget(), ColumnChoice()
        self.page = PageForm(opening=True)
        self.book.addTab(self.page, tr("Opening page"))
        self.book.currentChanged.connect(self._turn)
        self.add_button = button(tr("Add a button"), self.add_step, "plus", "link")
        self.remove_button = button(tr("Remove this step"), self._remove_step, role="link")
        self.copy_button = button(tr("Start from the open lesson"), self._copy_lesson, role="link")
        self.preview_button = button(tr("Preview"), self._preview, "eye-outline")
        self.save_button = button(tr("Save…"), self._ask_where, role="primary")
        self.save_button.setDefault(True)
        about = tr(
            "Set up the window as students should see it. The page on show here takes the "
            "window's settings and view, without any training."
        )
        self.error = Label("", "error", True)
        links = row(self.add_button, self.remove_button, None, self.copy_button)
        close = button(tr("Close"), self.reject)
        foot = row(self.preview_button, (self.error, 1), close, self.save_button)
        parts = Label(about, "muted", True), (self.book, 1), links, self.columns, foot
        self.setLayout(column(*parts, margin=14))
        self.resize(560, 620)
        self.rejected.connect(self._take_staging)
        self.task = Task(self._studio)
        self.task.done.connect(lambda finish: finish())
        self.task.failed.connect(lambda error: self.error.setText(str(error)))
        studio.document.setup_changed.connect(lambda: None if self.isHidden() else self._refresh())
        studio.document.table_replaced.connect(self._forget_stagings)

    @property
    def pages(self) -> list[PageForm]:
        every = map(self.book.widget, range(self.book.count()))
        return [page for page in every if isinstance(page, PageForm)]

    @property
    def previewing(self) -> bool:
        return self._before_preview is not None

    def add_step(self) -> None:
        self.book.setCurrentIndex(self.book.addTab(PageForm(opening=False), ""))
        self.page.name.setFocus()

    def save_to(self, path: Path) -> None:
        self._path = path

        def saved(_: object) -> None:
            self.accept()
            self._studio.notices.notify(
                tr("Saved the lesson, with its table, as {name}.", name=path.name),
                (tr("Open it"), lambda: self._files.open_after_asking(path)),
            )

        self._compose(lambda lesson: save_lesson(path, lesson, overwrite=True), saved)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        before, self._before_preview = self._before_preview, None
        if before and self.page.staging:
            hand_out(self._studio, before[1])
            stage(self._studio, self._tabs, before[0], *self.page.staging)
        elif len(self.pages) > 1 and not event.spontaneous():
            self._show_staging()  # the window may have been put to other uses since
        self._refresh()

    # Pages

    def _take_staging(self) -> None:
        if experiment := self._studio.experiment:
            staging = Staging(experiment, present_view(self._tabs))
            for page in self.pages:
                page.staging = staging if page is self.page else page.staging or staging

    def _show_staging(self) -> None:
        table, staging = self._studio.table, self.page.staging
        if table and staging and staging != (self._studio.experiment, present_view(self._tabs)):
            stage(self._studio, self._tabs, table, *staging)

    def _turn(self, at: int) -> None:
        if self._studio.status != "preparing":  # or the window is still on its way to this page
            self._take_staging()
        self.page = self.pages[at]
        self._show_staging()
        self._refresh()

    def _remove_step(self) -> None:
        self.book.removeTab(self.book.currentIndex())
        self._refresh()

    def _forget_stagings(self) -> None:
        """Those that do not suit the new table. The text stays."""
        self._before_preview, table = None, self._studio.table
        for page in self.pages:
            if not (page.staging and table and page.staging.suits(table)):
                page.staging = None

    def _copy_lesson(self) -> None:
        work = self._studio.document.work
        if work and work.coursework:
            lesson = work.coursework.lesson
            self.book.blockSignals(True)
            self.book.clear()
            for step in (None, *lesson.steps):
                page = PageForm(step is None, step or lesson)
                page.staging = Staging(lesson.experiment_for(step), lesson.view_for(step))
                self.book.addTab(page, tr("Opening page"))
            self.book.blockSignals(False)
            self.page = self.pages[0]
            self._show_staging()
            self._refresh()

    def _refresh(self) -> None:
        work, pages = self._studio.document.work, self.pages
        for number in range(1, len(pages)):
            self.book.setTabText(number, str(number))
        self.add_button.setEnabled(len(pages) <= MOST_STEPS)
        self.remove_button.setVisible(self.page is not pages[0])
        unwritten = len(pages) == 1 and not self.page.text.toPlainText()
        self.copy_button.setVisible(bool(work and work.coursework) and unwritten)
        if work:
            others = [p.staging.experiment for p in pages if p.staging and p is not self.page]
            self.columns.offer(work.table, [work.experiment, *others])

    # The whole lesson

    def _compose(self, work: Callable[[Lesson], Any], then: Callable[[Any], None]) -> None:
        """`work` is done off this thread, and `then` gets its result."""

        def start() -> None:
            self._take_staging()
            self._refresh()
            try:
                fields, table = self._fields(), self.columns.table
            except UserError as error:
                self.error.setText(str(error))
                return

            def job(_: Job) -> Callable[[], None]:
                check_size(table.rows * len(table.columns))
                result = work(Lesson.checked(**fields, rows=Rows.of(table)))
                return lambda: then(result)

            self.task.start(job)

        self.error.clear()
        self._studio.when_ready(start)

    def _fields(self) -> dict[str, Any]:
        first, *others = self.pages
        assert first.staging
        fields, steps = first.fields(), []
        if "title" not in fields:
            self.book.setCurrentIndex(0)
            first.name.setFocus()
            raise UserError(tr("Give the lesson a title."))
        opening = self.columns.suited(first.staging.experiment)
        for number, page in enumerate(others, 1):
            assert page.staging
            try:
                if "button" in (its := page.fields()):
                    its |= step_changes(opening, self.columns.suited(page.staging.experiment))
                    its |= {"view": page.staging.view, "run": page.run.isChecked()}
                steps += [Step.checked(**its)] if its else []
            except UserError as error:
                text = tr("Step {number}: {why}", number=number, why=error)
                raise UserError(text) from error
        experiment = opening.model_dump(mode="json")
        return fields | {"steps": steps, "experiment": experiment, "view": first.staging.view}

    def _preview(self) -> None:
        """By way of the file's text, so that it is what students will get."""

        def show(lesson: Lesson) -> None:
            studio, work = self._studio, self._studio.document.work
            assert work

            def announce() -> None:
                studio.notices.notify(tr("This is the lesson as students will see it."))

            self.hide()
            self._before_preview = work.table, work.coursework
            hand_out(studio, Coursework(lesson))
            stage(studio, self._tabs, lesson.table, lesson.experiment_for(), lesson.view, announce)

        self._compose(lambda lesson: parse_lesson(lesson_content(lesson)), show)

    def _ask_where(self) -> None:
        kinds = f"{tr('Lessons')} (*{SUFFIX})"
        title, in_use = tr("Save your own lesson"), self._studio.document.files_in_use
        self._compose(
            lambda lesson: None,
            lambda _: ask_where_to_save(self, title, self._path, kinds, self.save_to, in_use),
        )
