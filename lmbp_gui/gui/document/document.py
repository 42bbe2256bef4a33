"""What is open: the work, the settings being edited, and whether they are saved."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from lmbp_gui.gui.document.work import Work
from lmbp_gui.training.estimate import Estimate
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.kept import KeptModels
from lmbp_gui.training.trained import TrainedModel


class Document(QObject):
    """`experiment` changes at once on an edit; `work` follows when it is prepared."""

    table_changed = Signal()
    table_replaced = Signal()  # by that of another document, after `table_changed`
    experiment_changed = Signal()
    setup_changed = Signal()  # also `estimate` and `refusal`
    run_changed = Signal()  # another run, or none
    kept_changed = Signal()
    saved_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.work: Work | None = None
        self.experiment: Experiment | None = None
        self.unsaved = False
        self.revision = 0  # counts changes, to tell whether a save is still up to date
        self.following = False  # whether the table is being drawn, with the fit following

    @property
    def estimate(self) -> Estimate | None:
        return self.work.estimate if self.work else None

    @property
    def refusal(self) -> str:
        return self.work.refusal if self.work else ""

    @property
    def chosen(self) -> TrainedModel | None:
        return self.work.chosen if self.work else None

    @property
    def kept(self) -> KeptModels:
        return self.work.kept if self.work else KeptModels()

    @property
    def files_in_use(self) -> list[Path]:
        """The project, then the table's file."""
        paths = (self.work.path, self.work.table.path) if self.work else ()
        return [path for path in paths if path]

    def edit(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.mark_unsaved()
        self.experiment_changed.emit()

    def take_back(self, refused: Experiment) -> None:
        """Return to the work's own settings, unless there has been a later edit."""
        if self.work and self.experiment is refused:
            self.experiment = self.work.experiment
            self.experiment_changed.emit()

    def take(self, work: Work, following: bool = False) -> None:
        """Hold other work, and announce what differs."""
        new_table = self.work is None or work.table is not self.work.table
        edited = work.experiment is not self.experiment
        self.work, self.experiment, self.following = work, work.experiment, following
        if new_table:
            self.table_changed.emit()
        if edited:
            self.experiment_changed.emit()
        self.setup_changed.emit()
        self.run_changed.emit()
        self.kept_changed.emit()

    def keep(self, kept: KeptModels) -> None:
        """Hold another list of models. The chosen one follows it, to its new name or out."""
        if kept is not self.kept:
            self.update(kept=kept, chosen=self.chosen and kept.twin_of(self.chosen))
            self.mark_unsaved()
            self.kept_changed.emit()

    def update(self, **fields: Any) -> None:
        assert self.work
        self.work = replace(self.work, **fields)

    def mark_saved(self, path: Path, revision: int) -> None:
        """The work as it stood at `revision` is now in this file."""
        self.update(path=path)
        self.mark_unsaved(revision != self.revision)

    def mark_unsaved(self, unsaved: bool = True) -> None:
        self.unsaved, self.revision = unsaved, self.revision + 1
        self.saved_changed.emit()
