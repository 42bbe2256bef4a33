"""The Auto-fit button's work."""

from typing import Any

from PySide6.QtCore import QObject

from lmbp_gui.core import defaults
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.preferences import most_weights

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
        self._studio.when_ready(lambda: self._start(seconds))

    def _start(self, seconds: float) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table is None or experiment is None:
            return
        most = most_weights()

        def fit(job: Job) -> Any:
            from lmbp_gui.studies.auto import auto_fit

            return auto_fit(table, experiment, seconds, progress=job.progress, most_weights=most)

        self._studio.pause()
        self.task.start(fit)
        self._studio.notices.show_progress(
            self.task, tr("Auto-fit: trying networks for {seconds:g} s", seconds=seconds)
        )

    def _show(self, result: Any) -> None:
        self._studio.set_model(result)
        self._studio.notices.show_tab("results")
