"""The Export menu: the model in each format, the report and the history."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.text import phrase, tr
from lmbp_gui.core.translations import translations, use_translations
from lmbp_gui.files.atomic import replacing
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import PROJECT_SUFFIX
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.model.model import Model
from lmbp_gui.storage.export import FORMATS, Format, export
from lmbp_gui.training.trained import TrainedModel

_ENTRIES = FORMATS | {
    "model": Format(
        phrase("LMBP model"),
        PROJECT_SUFFIX,
        phrase("The model without your rows, for this app, the lmbp command and the library."),
        computes=True,
    ),
    "report": Format(
        phrase("Report"),
        ".html",
        phrase("One web page with the verdict, scores, charts and settings."),
        computes=False,
    ),
    "history": Format(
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
        self.setToolTipsVisible(True)
        self._reason = self.addAction("")
        self._reason.setEnabled(False)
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
        """Ask where to write an entry, and write it."""
        entry, in_use = _ENTRIES[name], self._studio.document.files_in_use
        kinds, write = f"{tr(entry.title)} (*{entry.suffix})", partial(self.write, name)
        offered = self._suggested(name)
        ask_where_to_save(self.parentWidget(), tr("Export"), offered, kinds, write, in_use)

    def write(self, name: str, path: Path) -> None:
        studio = self._studio
        model, chosen = studio.model, studio.document.chosen

        def describe(trained: TrainedModel) -> None:
            self._start(name, path, partial(_describe, name, path, trained))

        if (reason := self._why_not(name)) or model is None:
            studio.notices.report(reason)
        elif name == "model":
            self._start(name, path, lambda job: model.save(path, overwrite=True))
        elif name == "onnx" and find_spec("onnx"):
            self._start(name, path, partial(_export_onnx, model, path))
        elif name in FORMATS:
            self._start(name, path, lambda job: export(model, name, path, True, job.progress))
        elif chosen:
            describe(chosen)
        else:
            studio.runner.call(lambda run: run.trained, describe)

    def _start(self, name: str, path: Path, writing: Callable[[Job], str | None]) -> None:
        studio = self._studio

        def announce(note: str | None) -> None:
            actions = [(tr("Show folder"), partial(_open, path.parent))]
            if name in ("xlsx", "report"):
                actions.insert(0, (tr("Open"), partial(_open, path)))
            done = tr("Exported {name}.", name=path.name)
            studio.notices.notify(f"{done} {note}" if note else done, *actions)

        # A task of its own, so that a second export does not cancel the first.
        task, self._folder = Task(studio), path.parent
        task.done.connect(announce)
        task.failed.connect(studio.notices.report)
        task.ended.connect(task.deleteLater)
        task.start(writing)
        studio.notices.show_progress(task, tr("Exporting {name}", name=path.name))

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
        return ""

    def _refresh(self) -> None:
        reasons = {name: self._why_not(name) for name in self._entries}
        for name, action in self._entries.items():
            action.setEnabled(not reasons[name])
            action.setToolTip(tip(reasons[name] or tr(_ENTRIES[name].help)))
        self._reason.setText(reasons["model"])
        self._reason.setVisible(bool(reasons["model"]))


def _kind(name: str) -> str:
    return "run" if name in _ABOUT_THE_RUN else "model" if _ENTRIES[name].computes else "weights"


def _describe(name: str, path: Path, trained: TrainedModel, job: Job) -> None:
    from lmbp_gui.storage.report import write_history, write_report

    if name == "report":
        write_report(trained, path, True, job.progress)
    elif trained.history is not None:
        write_history(trained.history, path, True, job.progress)


def _export_onnx(model: Model, path: Path, job: Job) -> None:
    """In another process, since importing onnx holds every thread still for most of a second."""
    from joblib.externals.loky import ProcessPoolExecutor

    process = ProcessPoolExecutor(1, initializer=use_translations, initargs=(translations(),))
    with TemporaryDirectory() as folder, process:
        process.submit(export, model, "onnx", draft := Path(folder, "model.onnx")).result()
        job.progress()
        with replacing(path, overwrite=True) as file:
            file.write(draft.read_bytes())


def _open(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute()))
