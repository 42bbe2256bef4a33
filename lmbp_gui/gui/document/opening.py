"""From a file of any kind to the work that it holds, off the window's thread."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import is_archive
from lmbp_gui.gui.document.document import Document
from lmbp_gui.gui.document.importing import NetworkSearch, work_for
from lmbp_gui.gui.document.work import Work, from_project, prepared
from lmbp_gui.training.examples import example
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.trained import TrainedModel

FIRST_EXAMPLE = "sine"
# Makes the experiment for a table, from a project's own where there is one.
Settle = Callable[[Table, Experiment | None], Experiment]


class FileOpener:
    """For one file. Once it has been read, `notes` and `networks` have what to tell the user."""

    def __init__(
        self, path: Path, options: ReadOptions | None, settle: Settle, document: Document
    ) -> None:
        self._path, self._options, self._settle = path, options, settle
        self._present = document.work
        self._settings = document.experiment if settle is build_experiment else None
        self.networks = NetworkSearch(path)
        self.notes: list[str] = []

    def read(self, network: str | None, progress: Progress) -> Work | TrainedModel:
        """A model alone joins the work that is open."""
        from lmbp_gui.storage.project import open_project

        if is_archive(self._path):
            project = open_project(self._path)
            if project.table is not None:
                experiment = self._settle(project.table, project.experiment)
                return from_project(project, experiment, self._path, progress)
            chosen = project.chosen
        elif self._options in (None, ReadOptions()) and (
            chosen := self.networks.find(network, progress)
        ):
            with suppress(UserError):  # a network may well be saved without its rows
                return work_for(chosen, self._table(progress), progress, self._settle)
        else:
            return prepared(self._work_on_table(progress), progress)
        assert chosen
        if self._present:
            return chosen
        return prepared(Work(*example(FIRST_EXAMPLE), chosen=chosen), progress)

    def _work_on_table(self, progress: Progress) -> Work:
        """A newer version of the open table keeps its settings."""
        from lmbp_gui.training.reloading import reloaded

        with self.networks.explaining():
            table = self._table(progress)
        before = self._present and self._present.table
        if not (before and self._settings and _is_newer(table, before)):
            return Work(table, self._settle(table, None))
        if not self._options and (asked := before.options_for(self._path)) != ReadOptions():
            with suppress(UserError):
                table = self._table(progress, asked)
        table, experiment, losses = reloaded(before, self._settings, table, whole=False)
        if experiment != self._settle(table, None):
            self.notes = [tr("The same columns as before, so the settings are kept."), *losses[:3]]
        return Work(table, experiment)

    def _table(self, progress: Progress, options: ReadOptions | None = None) -> Table:
        from lmbp_gui.data.reading import read_table

        return read_table(self._path, options or self._options or ReadOptions(), progress)


def _is_newer(table: Table, before: Table) -> bool:
    """Whether it is another version of that table. Made-up names alone say nothing."""
    named = table.has_header or table.name == before.name
    return named and not before.generated and set(table.names) == set(before.names)
