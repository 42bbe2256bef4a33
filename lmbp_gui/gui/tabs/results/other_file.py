"""Judging the model on a second file, and the strip that says which file is on show."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QFrame

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import part_of
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import ReadOptions
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import ElidedLabel, button, row
from lmbp_gui.model.model import Model
from lmbp_gui.training.judging import Judgement, judge
from lmbp_gui.training.trained import TrainedModel

_READING = 0.6  # its share of the progress bar


class OtherFile(QFrame):
    judged = Signal(object)

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.setProperty("role", "info")
        self.text, self.back = ElidedLabel("", "title"), button("", icon="arrow-left", role="link")
        self.setLayout(line := row((self.text, 1), self.back))
        line.setContentsMargins(12, 2, 6, 2)
        self._studio, self.task = studio, Task(self)
        self.task.done.connect(self.judged)
        self.task.failed.connect(self._explain)

    def ask(self) -> None:
        table = self._studio.table
        folder = str(table.path.parent) if table and table.path else ""
        name, _ = QFileDialog.getOpenFileName(self, tr("Rows to score the model on"), folder)
        if name:
            self.score(Path(name))

    def score(self, path: Path, options: ReadOptions | None = None) -> None:
        if model := self._studio.model:
            self._path = path
            self.task.start(partial(_judged, model, path, options))
            self._studio.notices.show_progress(self.task, tr("Scoring"))

    def show_file(self, judgement: Judgement, has_own_rows: bool) -> None:
        name, rows = judgement.setup.table.name, judgement.scores["test"]["rows"]
        self.text.setText(tr("Showing the scores on {name} ({rows:,} rows)", name=name, rows=rows))
        self.back.setText(tr("Back to the model's own rows") if has_own_rows else tr("Back"))

    def _explain(self, error: UserError) -> None:
        again = partial(self.score, self._path)
        self._studio.notices.ask_or_report(error, self, again, only_choices=True)


def file_notes(judgement: Judgement) -> list[str]:
    """What to know about the file's rows."""
    table, notes = judgement.setup.table, []
    if left_out := table.rows - judgement.scores["test"]["rows"]:
        said = tr("Rows left out for a missing value: {count:,}.", count=left_out)
        if judgement.baselines:
            said = tr("Rows that only start a run, or lack a value: {count:,}.", count=left_out)
        notes.append(said)
    return [*notes, *table.notes]


def _judged(model: Model, path: Path, options: ReadOptions | None, job: Job) -> Judgement:
    table = model.read_labelled(path, options, part_of(job.progress, 0, _READING))
    scored = TrainedModel(model, None).scored_on(table)
    return judge(scored, progress=part_of(job.progress, _READING, 1))
