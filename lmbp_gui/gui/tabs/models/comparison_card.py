"""The ticked models on the same rows, and whether their gaps are more than chance."""

from PySide6.QtCore import Qt

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Card, Label, set_role
from lmbp_gui.gui.widgets.text_table import LEFT, RIGHT, Cell, TextTable
from lmbp_gui.studies.same_rows import ModelComparison, compare_on_same_rows
from lmbp_gui.training.trained import TrainedModel


class ComparisonCard(Card):
    def __init__(self, studio: Studio) -> None:
        self.verdict, self.notes = Label("", "title", wrap=True), Label("", "small", wrap=True)
        self.table = TextTable(tr("On the same rows"), line_height=1.7)
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # names differ at their ends
        help = tr(
            "The test is paired, and allows for the number of models. It speaks of these models: "
            "another seed may give another winner."
        )
        super().__init__(
            tr("On the same rows"), self.verdict, (self.table, 1), self.notes, help=help
        )
        self._studio = studio
        self._compared: tuple[object, ...] = ()
        self._task = Task(self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._say)

    def compare(self, models: list[TrainedModel]) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if not (table and experiment) or (table, experiment, models) == self._compared:
            return
        self._compared = table, experiment, models
        self._task.cancel()
        if len(models) < 2:
            self._say(tr("Tick two or more models to compare them."))
            return
        self._say(tr("Comparing…"))
        self._task.start(lambda job: compare_on_same_rows(models, table, experiment, job.progress))

    def _say(self, text: UserError | str) -> None:
        self.verdict.setText(str(text))
        set_role(self.verdict, "warning" if isinstance(text, UserError) else "muted")
        self.notes.setText("")
        self.table.fill_rows([], [])

    def _show(self, comparison: ModelComparison) -> None:
        (name, *others), rows = comparison.table()
        self.verdict.setText(comparison.verdict)
        set_role(self.verdict, "")
        self.notes.setText(" ".join(comparison.notes))
        heads = [(name, LEFT), *((other, RIGHT) for other in others)]
        cells = [[Cell(text, bold=not at) for text in row] for at, row in enumerate(rows)]
        self.table.fill_rows(heads, cells)
        for at, (head, _) in enumerate(heads[1:], 1):
            self.table.fix_width(at, max([head[:14], *(row[at] for row in rows)], key=len))
