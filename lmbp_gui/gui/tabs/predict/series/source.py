"""The rows that a forecast or a simulation starts from: the open table, or a file."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QGridLayout, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import ReadOptions, read_table
from lmbp_gui.data.table import Table, loosely, shortened
from lmbp_gui.data.variable import Variable
from lmbp_gui.data.wild_cells import screened
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Dropdown, Label, row
from lmbp_gui.training.setup import Setup

_MOST_MATCHED, _ACROSS = 24, 6


class RowSource(QWidget):
    """A choice between `usual`, which is what None stands for, and a file.

    Where the file lacks a name of the model's, as it will for an imported network, the user says
    which column is meant, in the widget `matching`, which the owner places.
    """

    changed = Signal()

    def __init__(self, studio: Studio, title: str) -> None:
        super().__init__()
        self._studio, self._title, self.task = studio, title, Task(self)
        self.file: Table | None = None
        self._usual = ""
        self._variables: Sequence[Variable] = ()
        self.choice, self.matching = Dropdown(help=title), QWidget()
        self.choice.setMinimumContentsLength(20)
        self._grid = QGridLayout(self.matching)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(2 * _ACROSS, 1)
        self.matches: dict[str, Dropdown] = {}
        self.setLayout(row(Label(title, "muted"), self.choice))
        self.choice.chosen.connect(self._choose)
        self.task.done.connect(self._take)
        self.task.failed.connect(self._explain)

    @property
    def table(self) -> Table | None:
        """The file's rows, with the model's names; None unless the file is chosen."""
        if self.file is None or self.choice.value != "file":
            return None
        pairs = [(name, each.value) for name, each in self.matches.items() if each.value]
        named = [replace(self.file.column(its), name=name) for name, its in pairs]
        return replace(self.file, columns=(*self.file.columns, *named))

    def offer(self, usual: str, variables: Sequence[Variable]) -> None:
        """A file stays chosen for as long as models have the same columns."""
        if [each.name for each in variables] != [each.name for each in self._variables]:
            self.task.cancel()
            self.file = None
            self._match(())
        self._usual, self._variables = usual, variables
        self._list(self.table is not None)

    def read(self, path: Path, options: ReadOptions | None = None) -> None:
        self._path, expected, how = path, self._variables, options or ReadOptions()
        self.task.start(lambda job: read_table(path, how, job.progress, expected))
        self._studio.notices.show_progress(self.task, tr("Reading"))

    def _list(self, file_chosen: bool) -> None:
        options = [("usual", self._usual), ("file", self.file.name if self.file else "")]
        self.choice.set_options([*(o for o in options if o[1]), ("ask", tr("Choose a file…"))])
        self.choice.set_value("file" if file_chosen else "usual")
        self.choice.setPlaceholderText(tr("none"))
        self._file_chosen = file_chosen
        self.matching.setVisible(file_chosen and bool(self.matches))

    def ask(self) -> None:
        self._list(self._file_chosen)
        table = self._studio.table
        folder = str(table.path.parent) if table and table.path else ""
        if name := QFileDialog.getOpenFileName(self, self._title, folder)[0]:
            self.read(Path(name))

    def _choose(self, choice: str) -> None:
        if choice == "ask":
            self.ask()
        else:
            self._list(choice == "file")
            self.changed.emit()

    def _take(self, table: Table) -> None:
        self.file = table
        self._match(lacking(table, self._variables) if table.has_header else ())
        self._choose("file")

    def _match(self, variables: Sequence[Variable]) -> None:
        for old in self.matching.findChildren(
            QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            old.hide()
            old.deleteLater()
        self.matches = {}
        names = [c.name for c in self.file.columns if c.kind != "date"] if self.file else []
        # With no name in common, the last columns are the likeliest.
        guessing = len(variables) == len(self._variables) <= len(names)
        for at, variable in enumerate(variables[:_MOST_MATCHED]):
            options = [("", tr("none")), *((name, shortened(name)) for name in names)]
            help = tr("The file's column for “{name}”.", name=variable.name)
            choice = self.matches[variable.name] = Dropdown(options, help)
            choice.set_value(names[at - len(variables)] if guessing else "")
            choice.chosen.connect(self.changed)
            choice.setMinimumContentsLength(9)
            line, place = divmod(at, _ACROSS)
            self._grid.addWidget(
                Label(f"{shortened(variable.name, 14)} =", "muted"), line, 2 * place
            )
            self._grid.addWidget(choice, line, 2 * place + 1)

    def _explain(self, error: UserError) -> None:
        again = partial(self.read, self._path)
        self._studio.notices.ask_or_report(error, self, again, only_choices=True)


def lacking(table: Table, variables: Sequence[Variable]) -> list[Variable]:
    given = set(map(loosely, table.names))
    return [v for v in variables if given.isdisjoint(map(loosely, (v.name, v.heading or v.name)))]


def as_in_training(table: Table, setup: Setup) -> Table:
    """With gaps for its wild cells and for the rows that are left out."""
    roles = setup.experiment.roles
    if not {*roles.inputs, *roles.targets} <= set(table.names):
        return table
    screening, encoding = screened(table, roles), setup.dataset.encoding
    used = {each.name for each in (*encoding.inputs, *encoding.targets)}
    columns = (
        c.without(screening.dropped) if c.name in used else c for c in screening.table.columns
    )
    return replace(screening.table, columns=tuple(columns))
