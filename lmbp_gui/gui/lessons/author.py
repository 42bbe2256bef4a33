"""Saving what the window shows as a lesson, with the teacher's own text."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QFormLayout, QFrame, QLineEdit, QPlainTextEdit, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import names_text
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.files import Files
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.lessons.views import TabSet, present_view
from lmbp_gui.gui.widgets import Label, button, column, row
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.storage.lessons import SUFFIX, Lesson, Rows, Step, save_lesson
from lmbp_gui.storage.lessons.files import check_size


class AuthorDialog(QDialog):
    """The window stays usable beside it, so that the view can be set up while writing."""

    def __init__(self, studio: Studio, files: Files, tabs: TabSet, window: QWidget) -> None:
        super().__init__(window)
        self._studio, self._files, self._tabs = studio, files, tabs
        self._path = Path.cwd() / f"lesson{SUFFIX}"
        self.setWindowTitle(tr("Save your own lesson"))
        self.title = QLineEdit(maxLength=120)
        self.text, self.to_try, self.question, self.answer = map(self._box, (7, 3, 2, 3))
        self.text.setPlaceholderText(
            tr("A blank line starts a paragraph. You can use **bold**, *italics* and - lists.")
        )
        form = QFormLayout()
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Text"), self.text)
        form.addRow(tr("Try it"), self.to_try)
        form.addRow(tr("Question"), self.question)
        form.addRow(tr("Answer"), self.answer)
        about = tr(
            "The lesson opens with the settings and the view that the window has when you save, "
            "before any training."
        )
        self.holds, self.error, caution = Label(wrap=True), Label("", "error", True), QFrame()
        caution.setProperty("role", "caution")
        caution.setLayout(column(self.holds, margin=10))
        self.save_button = button(tr("Save…"), self._ask_where, role="primary")
        self.save_button.setDefault(True)
        buttons = row((self.error, 1), button(tr("Close"), self.reject), self.save_button)
        self.setLayout(column(Label(about, "muted", True), (form, 1), caution, buttons, margin=14))
        self.resize(600, 540)
        self.task = Task(self._studio)
        self.task.done.connect(self._saved)
        self.task.failed.connect(lambda error: self.error.setText(str(error)))
        self._studio.document.setup_changed.connect(self._say_what_it_holds)
        self._say_what_it_holds()

    def save_to(self, path: Path) -> None:
        self.error.clear()
        self._path = path
        self._studio.when_ready(lambda: self._save(path))

    def _save(self, path: Path) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table is None or experiment is None:
            return
        view, to_try = present_view(self._tabs), self.to_try.toPlainText().strip()
        words = {name: getattr(self, name).toPlainText() for name in ("text", "question", "answer")}
        words["title"] = self.title.text()

        def write(job: Job) -> Path:
            check_size(table.rows * len(table.columns))
            lesson = Lesson.checked(
                **words,
                steps=[Step.checked(text=to_try)] if to_try else [],
                experiment=experiment.model_dump(mode="json"),
                view=view,
                rows=Rows.of(table),
            )
            save_lesson(path, lesson, overwrite=True)
            return path

        self.task.start(write)

    def _ask_where(self) -> None:
        if not self.title.text().strip():
            self.error.setText(tr("Give the lesson a title."))
            self.title.setFocus()
            return
        kinds = f"{tr('Lessons')} (*{SUFFIX})"
        title, in_use = tr("Save your own lesson"), self._studio.document.files_in_use
        ask_where_to_save(self, title, self._path, kinds, self.save_to, in_use)

    def _saved(self, path: Path) -> None:
        self.accept()
        self._studio.notices.notify(
            tr("Saved the lesson, with its table, as {name}.", name=path.name),
            (tr("Open it"), lambda: self._files.open_after_asking(path)),
        )

    def _say_what_it_holds(self) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table is None or experiment is None:
            return
        sentences = [
            tr(
                "The file holds the whole table “{name}”: {rows:,} rows of {columns:,} columns. "
                "Whoever gets the lesson can read it.",
                name=table.name,
                rows=table.rows,
                columns=len(table.columns),
            )
        ]
        used = {*experiment.roles.inputs, *experiment.roles.targets}
        if unused := [name for name in table.names if name not in used]:
            sentences.append(
                tr("Ignored columns are in it too: {names}.", names=names_text(unused))
            )
        self.holds.setText(" ".join(sentences))

    def _box(self, lines: int) -> QPlainTextEdit:
        box = QPlainTextEdit(tabChangesFocus=True)
        height = lines * self.fontMetrics().lineSpacing() + 18
        box.setMinimumHeight(height)
        if lines < 5:
            box.setMaximumHeight(height)
        return box
