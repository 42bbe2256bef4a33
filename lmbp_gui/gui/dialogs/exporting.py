"""The Export menu: the model in each format, the report and the history."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QDesktopServices, QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.core.translations import translations, use_translations
from lmbp_gui.files.atomic import has_content, replacing
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.refits import holds_rows_out
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import PROJECT_SUFFIX
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.model.model import Model
from lmbp_gui.storage.export import FORMATS, HEADER, export, header_path, why_not
from lmbp_gui.storage.export.options import ExportOptions
from lmbp_gui.training.trained import TrainedModel


class _Entry(NamedTuple):
    title: str
    suffix: str
    help: str
    computes: bool


_ENTRIES = {name: _Entry(f.title, f.suffix, f.help, f.computes) for name, f in FORMATS.items()} | {
    "model": _Entry(
        phrase("LMBP model"),
        PROJECT_SUFFIX,
        phrase("The model without your rows, for this app, the lmbp command and the library."),
        computes=True,
    ),
    "report": _Entry(
        phrase("Report"),
        ".html",
        phrase("One web page with the verdict, scores, charts and settings."),
        computes=False,
    ),
    "history": _Entry(
        phrase("Training history"),
        ".csv",
        phrase("The errors and other figures of every epoch."),
        computes=False,
    ),
}
_ABOUT_THE_RUN = "report", "history"


def export_menu(studio: Studio, parent: QWidget | None) -> QMenu:
    """Its actions are named export_xlsx, export_report and so on."""
    return ExportMenu(studio, parent)


class ExportMenu(QMenu):
    def __init__(self, studio: Studio, parent: QWidget | None) -> None:
        super().__init__(tr("Export"), parent)
        self._studio = studio
        self._folder: Path | None = None
        self._entries: dict[str, QAction] = {}
        self._options: dict[str, ExportOptions] = {}  # as last chosen for each format
        self.setToolTipsVisible(True)
        self._reason = self.addAction("")
        self._reason.setEnabled(False)
        self.refit = self.addAction(tr("Refit on all rows first"))
        self.refit.setObjectName("export_refit")
        self.refit.setCheckable(True)
        self.refit.toggled.connect(self._show_tick)
        self._show_tick(False)
        help = tr(
            "Train a copy of the model on the validation and test rows too, and export that. "
            "It keeps the score from before, labelled as such."
        )
        self.refit.setToolTip(tip(help))
        studio.document.table_replaced.connect(lambda: self.refit.setChecked(False))
        for kind in ("model", "weights", "run"):
            self.addSeparator()
            for name in (name for name in _ENTRIES if _kind(name) == kind):
                entry = _ENTRIES[name]
                action = self._entries[name] = self.addAction(f"{tr(entry.title)}…\t{entry.suffix}")
                action.setObjectName(f"export_{name}")
                action.triggered.connect(lambda _=False, name=name: self.ask(name))
        for signal in (self.aboutToShow, studio.model_changed, studio.status_changed):
            signal.connect(self._refresh)
        self._refresh()

    def ask(self, name: str) -> None:
        """Ask for an entry's options, if it has any, and where to write it; and write it."""
        from lmbp_gui.gui.dialogs.export_options import ExportOptionsDialog

        if not (name in FORMATS and FORMATS[name].options and (model := self._studio.model)):
            self._ask_where(name)
            return
        options = self._options.get(name, ExportOptions())
        dialog = ExportOptionsDialog(model, name, options, self.parentWidget())

        def go_on() -> None:
            self._options[name] = dialog.form.settings
            self._ask_where(name)

        dialog.accepted.connect(go_on)
        dialog.open()

    def _ask_where(self, name: str) -> None:
        entry, in_use = _ENTRIES[name], self._studio.document.files_in_use
        kinds, write = f"{tr(entry.title)} (*{entry.suffix})", partial(self.write, name)
        offered = self._suggested(name)
        ask_where_to_save(self.parentWidget(), tr("Export"), offered, kinds, write, in_use)

    def write(self, name: str, path: Path) -> None:
        studio = self._studio
        model, trained, setup = studio.model, studio.trained, studio.model_setup
        refit = self.refit.isChecked() and holds_rows_out(setup)
        start = partial(self._start, name, path, refit=refit and name not in _ABOUT_THE_RUN)
        if (reason := self._why_not(name)) or model is None:
            studio.notices.report(reason)
        elif trained:
            start(trained)
        else:  # in mid-run, a snapshot lacks the interval
            studio.runner.call(lambda run: run.trained, start, only_reads=True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A tick leaves the menu open, since a format is chosen next."""
        if self.actionAt(event.position().toPoint()) is self.refit:
            self.refit.trigger()
        else:
            super().mouseReleaseEvent(event)

    def _start(self, name: str, path: Path, trained: TrainedModel, refit: bool) -> None:
        studio, known = self._studio, trained.model in self._studio.refits.made
        options = self._options.get(name, ExportOptions())

        def write(job: Job) -> str:
            if name in _ABOUT_THE_RUN:
                _describe(name, path, trained, job)
                return ""
            model = studio.refits.of(trained, job.progress) if refit else trained.model
            note = _write_model(name, path, model, options, job)
            return note if model.remark in note else f"{note} {model.remark}".strip()

        def finish(note: str) -> None:
            lacks_latest = not refit and trained.setup and trained.setup.usable.by == "time"
            again = lacks_latest and holds_rows_out(trained.setup) and name not in _ABOUT_THE_RUN
            self._announce(name, path, note, trained if again else None)

        # A task of its own, so that a second export does not cancel the first.
        task, self._folder = Task(studio), path.parent
        task.done.connect(finish)
        task.failed.connect(studio.notices.report)
        task.ended.connect(task.deleteLater)
        task.start(write)
        if refit and not known:
            studio.notices.show_progress(task, tr("Refitting on all rows"))
        else:
            studio.notices.show_progress(task, tr("Exporting {name}", name=path.name))

    def _announce(self, name: str, path: Path, note: str, to_refit: TrainedModel | None) -> None:
        said = [tr("Exported {name}.", name=path.name), note]
        actions = [(tr("Show folder"), partial(_open, path.parent))]
        if name in ("xlsx", "report"):
            actions.insert(0, (tr("Open"), partial(_open, path)))
        if to_refit:
            said.append(tr("The model has not learnt from the latest rows, which were its test."))
            again = partial(self._refit_and_write, name, path, to_refit)
            actions.insert(0, (tr("Refit on all rows and replace it"), again))
        self._studio.notices.notify(" ".join(filter(None, said)), *actions)

    def _refit_and_write(self, name: str, path: Path, trained: TrainedModel) -> None:
        self.refit.setChecked(True)
        self._start(name, path, trained, refit=True)

    def _show_tick(self, ticked: bool) -> None:
        """The style draws no empty box, and without one the entry passes for a command."""
        box = ("checkbox-marked", "accent") if ticked else ("checkbox-blank-outline", "muted")
        theme.give_icon(self.refit, *box)

    def _suggested(self, name: str) -> Path:
        from lmbp_gui.storage.export.as_matlab import function_name

        in_use, table = self._studio.document.files_in_use, self._studio.table
        stem = in_use[0].stem if in_use else Path(table.name if table else "").stem
        stem = f"{stem}_{name if name in _ABOUT_THE_RUN else _kind(name)}".lstrip("_")
        if name in ("python", "matlab", "c"):  # a program calls these by their file's name
            stem = function_name(stem)
        folder = self._folder or (in_use[0].parent if in_use else Path.cwd())
        return folder / (stem + _ENTRIES[name].suffix)

    def _why_not(self, name: str) -> str:
        studio, chosen = self._studio, self._studio.document.chosen
        if studio.model is None:
            return tr("Train a network first")
        if name == "report" and studio.model_setup is None:
            return tr("A report needs the table that the model was trained on")
        if name == "history" and chosen and chosen.history is None:
            return tr("This model has no training history")
        return why_not(studio.model, name)

    def _refresh(self) -> None:
        reasons = {name: self._why_not(name) for name in self._entries}
        for name, action in self._entries.items():
            action.setEnabled(not reasons[name])
            action.setToolTip(tip(reasons[name] or tr(_ENTRIES[name].help)))
        self._reason.setText(reasons["model"])
        self._reason.setVisible(bool(reasons["model"]))
        self.refit.setVisible(holds_rows_out(self._studio.model_setup))


def _kind(name: str) -> str:
    return "run" if name in _ABOUT_THE_RUN else "model" if _ENTRIES[name].computes else "weights"


def _write_model(name: str, path: Path, model: Model, options: ExportOptions, job: Job) -> str:
    """Returns what the user should know of the file."""
    job.progress()
    if name == "model":
        model.save(path, overwrite=True)
        return ""
    if name == "onnx" and find_spec("onnx"):
        return _export_onnx(model, path, options, job)
    # The user was asked about the source alone.
    if (
        options.header
        and has_content(header := header_path(path))
        and not HEADER.recognises(header)
    ):
        raise UserError(
            tr(
                "“{name}” exists and is not an exported header. Choose another name.",
                name=header.name,
            )
        )
    return export(model, name, path, True, job.progress, **options.model_dump())


def _describe(name: str, path: Path, trained: TrainedModel, job: Job) -> None:
    from lmbp_gui.storage.report import write_history, write_report

    if name == "report":
        write_report(trained, path, True, job.progress)
    elif trained.history is not None:
        write_history(trained.history, path, True, job.progress)


def _export_onnx(model: Model, path: Path, options: ExportOptions, job: Job) -> str:
    """In another process, since importing onnx holds every thread still for most of a second."""
    from joblib.externals.loky import ProcessPoolExecutor

    process = ProcessPoolExecutor(1, initializer=use_translations, initargs=(translations(),))
    with TemporaryDirectory() as folder, process:
        draft = Path(folder, "model.onnx")
        note: str = process.submit(export, model, "onnx", draft, **options.model_dump()).result()
        job.progress()
        with replacing(path, overwrite=True) as file:
            file.write(draft.read_bytes())
    return note


def _open(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute()))
