"""The Auto-fit button's work."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from lmbp_gui.core import defaults
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.preferences import most_weights
from lmbp_gui.training.experiment import Experiment

LONGER_SECONDS = (30.0, 120.0, 600.0)


class AutoFitter(QObject):
    def __init__(self, studio: Studio, parent: QObject) -> None:
        super().__init__(parent)
        self._studio = studio
        self.task = Task(self)
        self.task.done.connect(self._show)
        self.task.failed.connect(studio.notices.report)
        studio.document.table_changed.connect(self.task.cancel)

    def start(self, seconds: float = defaults.AUTO_SECONDS) -> None:
        most = most_weights()

        def fit(table: Table, experiment: Experiment, job: Job) -> Any:
            from lmbp_gui.studies.auto import auto_fit

            return auto_fit(table, experiment, seconds, None, job.progress, None, most, job.publish)

        text = tr("Auto-fit: trying networks for {seconds:g} s", seconds=seconds)
        self._studio.when_ready(lambda: self._start(fit, text))

    def repeat(self) -> None:
        """Follow the current model's recipe."""
        if (chosen := self._studio.document.chosen) is None:
            return
        model = chosen.model

        def fit(table: Table, experiment: Experiment, job: Job) -> Any:
            from lmbp_gui.studies.auto import Recipe, auto_fit_again

            return auto_fit_again(table, experiment, Recipe.of(model), progress=job.progress)

        self._studio.when_ready(lambda: self._start(fit, tr("Auto-fit: following the recipe")))

    def _start(self, fit: Callable[[Table, Experiment, Job], Any], text: str) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table is None or experiment is None:
            return
        self._studio.pause()
        self.task.start(partial(fit, table, experiment))
        self._studio.notices.show_progress(self.task, text)

    def _show(self, result: Any) -> None:
        self._studio.set_model(result)
        self._studio.notices.show_tab("results")
