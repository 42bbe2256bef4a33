"""Imports what the tabs and dialogs need while nothing else goes on, so that they open quickly."""

from collections import deque
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.background.tasks import Task, any_job_running
from lmbp_gui.gui.document.studio import Studio

_PAUSE_MS = 200
_MODULES = (
    *(f"tabs.{name}" for name in TITLES),
    "tabs.train.chosen_view",
    "dialogs.exporting",
    "sidebar.aids_panel",
    "help",
)


class Preloader(QObject):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._studio, self._task, self.waiting = studio, Task(self), deque(_MODULES)
        self._timer = QTimer(self, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._load_one)
        self._timer.start()
        studio.closing.connect(self._timer.stop)

    def _load_one(self) -> None:
        if not self.waiting:
            self._timer.stop()
        # An import would count in the times of a run or a race.
        elif self._studio.status != "running" and not any_job_running():
            name = self.waiting.popleft()
            self._task.start(lambda job: import_module(f"lmbp_gui.gui.{name}"))
