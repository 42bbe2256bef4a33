"""Opening tables, examples and projects, and saving projects, all off the window's thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.importing import announce_start, work_for
from lmbp_gui.gui.document.opening import FIRST_EXAMPLE, FileOpener, Settle
from lmbp_gui.gui.document.recent import note_recent, note_table
from lmbp_gui.gui.document.reloader import TABLE_FILES, Reloader, table_path
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import PROJECT_SUFFIX, Work, archiver, prepared
from lmbp_gui.gui.widgets import set_role
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.training.examples import EXAMPLES, example
from lmbp_gui.training.trained import TrainedModel

_OPENABLE = f"{TABLE_FILES} *.lmbp *.toml"


class Files(QObject):
    drawing_opened = Signal()
    lesson_wanted = Signal(object)

    def __init__(self, studio: Studio, window: QWidget) -> None:
        super().__init__(window)
        self._studio, self._window = studio, window
        self._folder = Path.cwd()
        self._retry: Callable[[Any], None] | None = None
        self._opened: Callable[[], object] | None = None
        self.reloader, self.saving = Reloader(studio, window), Task(self)
        self.saving.done.connect(lambda finish: finish())
        self.saving.failed.connect(studio.notices.report)
        studio.notices.replacing_wanted.connect(self.after_asking)
        studio.notices.table_wanted.connect(self._choose_table_for)
        studio.opening.done.connect(self._after_opening)
        studio.opening.failed.connect(self._explain)

    @property
    def at_risk(self) -> bool:
        """A generated example is not worth a question, since its runs can be repeated."""
        work = self._studio.document.work
        if work is None or not self._studio.document.unsaved:
            return False
        return not work.table.generated or bool(work.coursework and work.coursework.answered)

    def after_asking(self, act: Callable[[], object]) -> None:
        """Act, once the user has had the chance to save work that it would replace."""
        if not self.at_risk:
            act()
            return
        buttons = QMessageBox.StandardButton
        box = QMessageBox(self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowTitle(tr("Unsaved work"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(tr("Save the work on “{name}” as a project first?", name=self.name))
        box.setStandardButtons(buttons.Save | buttons.Discard | buttons.Cancel)
        for button, text in (
            (buttons.Save, tr("Save")),
            (buttons.Discard, tr("Don't save")),
            (buttons.Cancel, tr("Cancel")),
        ):
            box.button(button).setText(text)
        set_role(box.button(buttons.Save), "primary")

        def answered(answer: int) -> None:
            if answer == buttons.Save:
                self.save(then=act)
            elif answer == buttons.Discard:
                act()

        box.finished.connect(answered)
        box.open()

    # Opening

    def choose_and_open(self) -> None:
        if name := self._choose(tr("Open")):
            self.open_after_asking(name)

    def _choose_table_for(self, chosen: TrainedModel) -> None:
        if name := self._choose(tr("A table to train on")):
            self.after_asking(lambda: self.open_table_for(chosen, Path(name)))

    def _choose(self, title: str) -> str:
        kinds = f"{tr('Tables, projects and models')} ({_OPENABLE});;{tr('All files')} (*)"
        return QFileDialog.getOpenFileName(self._window, title, str(self._folder), kinds)[0]

    def open_after_asking(self, file: str | Path) -> None:
        self.after_asking(lambda: self.open(file))

    def take(self, data: QMimeData) -> None:
        """What was dropped or pasted: a file, or cells."""
        if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self.open_after_asking(paths[0])
        elif (text := data.text()).strip():
            self.after_asking(lambda: self.paste(text))
        else:
            self._studio.notices.report(tr("There is nothing to paste. Copy some cells first."))

    def open(
        self,
        file: str | Path,
        options: ReadOptions | None = None,
        settle: Settle = build_experiment,
        network: str | None = None,
    ) -> None:
        """`network` names one of several in a MATLAB file."""
        path = Path(file).absolute()
        self._folder = path.parent
        if path.suffix.lower() == ".toml":
            self.lesson_wanted.emit(path)
            return
        opener = FileOpener(path, options, settle, self._studio.document)

        def opened() -> None:
            note_recent(path)
            notices = self._studio.notices
            if opener.notes:
                notices.notify(
                    "\n".join(opener.notes), (tr("Use the defaults"), self._use_defaults)
                )
            opener.networks.tell(notices, partial(self.open, path, options, settle))

        retry = partial(self.open, path, settle=settle)
        self.open_made(lambda job: opener.read(network, job.progress), path.name, retry)
        self._opened = opened

    def _use_defaults(self) -> None:
        if table := self._studio.table:
            self._studio.edit(build_experiment(table.raw))

    def open_table_for(
        self, chosen: TrainedModel, path: Path, options: ReadOptions | None = None
    ) -> None:
        """Open a table, set up to train on from this model's weights."""

        def make(job: Job) -> Work:
            from lmbp_gui.api.sources import read_source

            table, _ = read_source(path, options or ReadOptions(), job.progress)
            return work_for(chosen, table, job.progress)

        self.open_made(make, path.name, partial(self.open_table_for, chosen, path))
        self._opened = lambda: announce_start(self._studio.notices)

    def paste(self, text: str, options: ReadOptions | None = None) -> None:
        def make(job: Job) -> Work:
            from lmbp_gui.data.reading import read_pasted

            table = read_pasted(text, options or ReadOptions(), job.progress)
            if len(table.columns) < 2:
                raise UserError(tr("Paste at least two columns: an input and a target."))
            return prepared(Work(table, build_experiment(table)), job.progress)

        self.open_made(make, tr("Pasted cells"), retry=lambda chosen: self.paste(text, chosen))

    def open_example(self, name: str, settle: Settle = build_experiment) -> None:
        def make(job: Job) -> Work:
            table, experiment = example(name)
            return prepared(Work(table, settle(table, experiment)), job.progress)

        self.open_made(make, tr(EXAMPLES[name].title))
        if EXAMPLES[name].to_draw_on:
            self._opened = self.drawing_opened.emit

    def open_made(
        self, make: Callable[[Job], Any], name: str, retry: Callable[[Any], None] | None = None
    ) -> None:
        self._retry, self._opened = retry, None
        self._studio.open(make, tr("Opening {name}", name=name))

    def _after_opening(self) -> None:
        chosen = self._studio.document.chosen
        if chosen and chosen.setup is None:
            self._studio.notices.show_tab("predict")
        if self._opened:
            self._opened()

    def _explain(self, error: UserError) -> None:
        retry = self._retry
        if self._studio.document.work is None:  # what the command line asked for has failed
            self.open_example(FIRST_EXAMPLE)
        if retry:
            self._studio.notices.ask_or_report(error, self._window, retry)
        else:
            self._studio.notices.report(error)

    # Saving

    @property
    def name(self) -> str:
        work = self._studio.document.work
        assert work
        return work.path.name if work.path else work.table.name

    def save(self, then: Callable[[], object] | None = None) -> None:
        if (work := self._studio.document.work) and work.path:
            self.save_to(work.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        if self._studio.document.work is None:
            return
        offered = self._studio.document.work.path or self._folder / (
            Path(self.name).stem + PROJECT_SUFFIX
        )
        kinds = f"{tr('Projects')} (*{PROJECT_SUFFIX})"
        source = self._studio.document.work.table.path
        save = partial(self.save_to, then=then, overwrite=True)
        title = tr("Save project")
        ask_where_to_save(self._window, title, offered, kinds, save, [source] if source else [])

    def save_to(
        self, file: str | Path, then: Callable[[], object] | None = None, overwrite: bool = False
    ) -> None:
        self._studio.when_ready(lambda: self._gather(Path(file).absolute(), then, overwrite))

    def _gather(self, path: Path, then: Callable[[], object] | None, overwrite: bool) -> None:
        studio, work, experiment = self._studio, self._studio.document.work, self._studio.experiment
        assert work and experiment
        revision, archive = studio.document.revision, archiver(work, experiment)
        resting = studio.status != "running"

        def finish() -> None:
            if studio.table and studio.table.raw is work.table.raw:
                studio.document.mark_saved(
                    path, revision if resting and studio.status != "running" else -1
                )
            self._folder = path.parent
            note_recent(path)
            if source := table_path(work):
                note_table(path, source)
            studio.notices.notify(tr("Saved the project as {name}.", name=path.name))
            if then:
                then()

        def write(make: Callable[[], Any]) -> None:
            def job(_: Job) -> Callable[[], None]:
                make().write(path, overwrite)
                return finish

            self.saving.start(job)
            studio.notices.show_progress(self.saving, "")

        if work.run:
            studio.runner.call(archive, lambda made: write(lambda: made), only_reads=True)
        else:
            write(lambda: archive(None))
