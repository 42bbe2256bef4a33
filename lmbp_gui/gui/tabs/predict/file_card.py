"""Predictions for every row of a file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import part_of
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import ReadOptions
from lmbp_gui.data.rows import read_rows
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Card, button
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.model.model import Model
from lmbp_gui.model.prediction_csv import PredictionCsv

_READING = 0.3  # its share of the progress bar


class FileCard(Card):
    def __init__(self, studio: Studio) -> None:
        hint = tr(
            "Saves a prediction for each row as CSV or a workbook. Inputs are matched by name."
        )
        self.choose = button(tr("Predict for a file…"), self._ask, "file-table-outline", help=hint)
        super().__init__("", self.choose)
        self._studio, self.task = studio, Task(self)
        self.task.done.connect(studio.notices.notify)
        self.task.failed.connect(self._explain)
        studio.closing.connect(self.task.cancel)

    def _ask(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Rows to predict for"))
        if not name:
            return
        source = Path(name)
        suggested = source.with_name(f"{source.stem}-predictions.csv")
        title, save = tr("Save the predictions"), partial(self.score, source)
        in_use = [source, *self._studio.document.files_in_use]
        ask_where_to_save(self, title, suggested, "*.csv *.xlsx", save, in_use)

    def score(self, source: Path, out: Path, options: ReadOptions | None = None) -> None:
        studio = self._studio
        if (model := studio.model) is None:
            return
        self._paths = source, out
        self.task.start(lambda job: _score(model, source, out, options, job))
        studio.notices.show_progress(self.task, tr("Predicting"))

    def _explain(self, error: UserError) -> None:
        again = partial(self.score, *self._paths)
        self._studio.notices.ask_or_report(error, self, again, only_choices=True)


def _score(model: Model, source: Path, out: Path, options: ReadOptions | None, job: Job) -> str:
    table = read_rows(model.encoding, source, options, part_of(job.progress, 0, _READING))
    scoring = PredictionCsv(
        model, table, table.names, part_of(job.progress, _READING, 1), marked=True
    )
    scoring.write(out, overwrite=True)
    done = tr("Saved predictions for {rows:,} rows in {name}.", rows=table.rows, name=out.name)
    return " ".join([done, *scoring.warnings(), *table.notes])
