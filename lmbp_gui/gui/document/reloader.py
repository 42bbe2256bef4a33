"""Reading the table's file again, and adding rows from another, with the settings kept."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Table
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.recent import table_of
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import Work
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.versions import is_unchanged

if TYPE_CHECKING:
    from lmbp_gui.training.reloading import Reloaded

TABLE_FILES = (
    "*.csv *.tsv *.txt *.dat *.data *.tab *.dta *.lvm *.arff *.xlsx *.xlsm *.xls *.ods *.mat"
)
_Make = Callable[[Table, Experiment, Job], "Reloaded"]


def table_path(work: Work) -> Path | None:
    if path := work.table.path:
        return path if os.path.isfile(path) else None  # noqa: PTH113 (it never raises)
    return table_of(work.path, work.table.file.name) if work.path and work.table.file else None


class Reloader(QObject):
    def __init__(self, studio: Studio, parent: QWidget) -> None:
        super().__init__(parent)
        self._studio, self._widget, self.task = studio, parent, Task(self)
        self._retry: Callable[[ReadOptions], object] = self.read_as
        self.task.done.connect(lambda finish: finish())
        self.task.failed.connect(self._ask_or_report)
        studio.document.table_changed.connect(self.task.cancel)

    def reload(self) -> None:
        """Where the file cannot be found, the user says which it is."""
        if (work := self._studio.document.work) and (
            path := table_path(work) or self._choose(tr("The newer version of this table"))
        ):
            self.reload_from(path, work.table.options_for(path))

    def reload_from(self, path: Path, options: ReadOptions | None = None) -> None:
        def make(table: Table, experiment: Experiment, job: Job) -> "Reloaded":
            from lmbp_gui.data.reading import read_table
            from lmbp_gui.training.reloading import reloaded

            newer = read_table(path, options or ReadOptions(), job.progress)
            made = reloaded(table, experiment, newer)
            same = table.path in (None, path) and is_unchanged(table.raw, made.table)
            return made._replace(table=table.raw) if same else made

        self._start(make, path.name, partial(self.reload_from, path))

    def read_as(self, options: ReadOptions) -> None:
        """The same file or pasted cells, understood in another way."""

        def make(table: Table, experiment: Experiment, job: Job) -> "Reloaded":
            from lmbp_gui.data.reading import read_again
            from lmbp_gui.training.reloading import reloaded

            assert table.source
            return reloaded(table, experiment, read_again(table.source, options, job.progress))

        if (table := self._studio.table) and table.source:
            self._start(make, table.name, self.read_as, tell=False)

    def choose_rows_to_add(self) -> None:
        if self._studio.table and (path := self._choose(tr("Add rows from a file"))):
            self.add_rows(path)

    def add_rows(self, path: Path, options: ReadOptions | None = None) -> None:
        def make(table: Table, experiment: Experiment, job: Job) -> "Reloaded":
            from lmbp_gui.data.added_rows import read_rows_for, with_added_rows
            from lmbp_gui.training.reloading import Reloaded

            more = read_rows_for(table, path, options, job.progress)
            grown = with_added_rows(table, experiment.roles, more)
            return Reloaded(grown, experiment, grown.notes[len(table.notes) + 1 :])

        self._start(make, path.name, partial(self.add_rows, path))

    def _choose(self, title: str) -> Path | None:
        folder = next((str(path.parent) for path in self._studio.document.files_in_use), "")
        kinds = f"{tr('Tables')} ({TABLE_FILES});;{tr('All files')} (*)"
        name = QFileDialog.getOpenFileName(self._widget, title, folder, kinds)[0]
        return Path(name) if name else None

    def _start(
        self, make: _Make, name: str, retry: Callable[[ReadOptions], object], tell: bool = True
    ) -> None:
        studio, before, experiment = self._studio, self._studio.table, self._studio.experiment
        if before is None or experiment is None:
            return

        def finish(made: "Reloaded") -> None:
            if studio.experiment != experiment:  # edited while the file was read
                self._start(make, name, retry, tell)
                return
            if made.table is before.raw:  # so the model stays current
                studio.notices.notify(tr("{name} has not changed.", name=name))
                return
            studio.change_table(made.table, studio.suited(made.experiment))
            text = tr(
                "Read {name}. Rows now: {rows:,}; before: {before:,}. The settings are kept.",
                name=name,
                rows=made.table.rows,
                before=before.rows,
            )
            if said := [text] * tell + [*made.losses[:3]]:
                studio.when_ready(lambda: studio.notices.notify("\n".join(said)))

        self._retry = retry
        self.task.start(lambda job: partial(finish, make(before, experiment, job)))
        studio.notices.show_progress(self.task, tr("Reading {name}", name=name))

    def _ask_or_report(self, error: UserError) -> None:
        self._studio.notices.ask_or_report(error, self._widget, self._retry)
