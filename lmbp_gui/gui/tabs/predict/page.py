"""One of the views beside the inputs."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.widgets import Label, set_role
from lmbp_gui.training.trained import TrainedModel

Work = Callable[[Job], Any]


class PredictPage(QWidget):
    """It works only while it is seen, and on one question at a time, so that answers keep coming
    while a slider is dragged."""

    inputs_chosen = Signal(dict)

    def __init__(self) -> None:
        super().__init__()
        self.trained: TrainedModel | None = None
        self.note, self.task, self._behind = Label("", "small", wrap=True), Task(self), False
        self.task.done.connect(self.show_result)
        self.task.failed.connect(self.refuse)
        self.task.ended.connect(self._catch_up)

    @property
    def busy(self) -> bool:
        return self.task.running

    def take(self, trained: TrainedModel | None) -> None:
        self.trained, self._behind = trained, False
        self.task.cancel()

    def work(self, trained: TrainedModel) -> Work | None:
        """What to do off the window's thread, for things as they are now."""
        raise NotImplementedError

    def show_result(self, result: Any) -> None:
        raise NotImplementedError

    def refuse(self, error: UserError) -> None:
        self.say(str(error), "error")

    def say(self, text: str, role: str = "small") -> None:
        self.note.setText(text)
        set_role(self.note, role)

    def outdate(self) -> None:
        self._behind = True
        self._catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        if self._behind and self.trained and self.isVisible() and not self.task.running:
            self._behind = False
            try:
                if work := self.work(self.trained):
                    self.task.start(work)
            except UserError as error:
                self.refuse(error)
