"""The base of a view that works on a twin of the run, and keeps up with the run while in sight."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Card, EmptyState
from lmbp_gui.gui.widgets.tool_row import ToolRow
from lmbp_gui.training.trainer import Trainer

_PATIENCE_MS = 600  # how long a picture that is out of date may stay up


class Follower(QWidget):
    """A subclass fills `page` and `tools`, and gives `study` and `present`."""

    keeps_up_with_training = False  # otherwise it waits for a pause

    def __init__(self, studio: Studio, icon: str, *ways_out: QWidget) -> None:
        super().__init__()
        self.studio, self.page, self.tools = studio, QWidget(), ToolRow()
        self.empty = EmptyState(icon, tr("Looking inside…"), "", *ways_out)
        self._ways_out = ways_out
        self._pages = QStackedLayout(self)
        self._pages.addWidget(Card("", (self.empty, 1)))
        self._pages.addWidget(self.page)
        self._seen: tuple[object, ...] = ()
        self._forking = False
        self._task = Task(self)
        self._task.done.connect(self._take)
        self._task.failed.connect(self.refuse)
        self._overdue = QTimer(self, interval=_PATIENCE_MS, singleShot=True)
        self._overdue.timeout.connect(lambda: self._say(tr("Looking inside…")))
        self._task.ended.connect(self._overdue.stop)
        self._task.ended.connect(self._keep_up)
        for signal in studio.runner.advanced, studio.status_changed, studio.document.setup_changed:
            signal.connect(self._keep_up)
        studio.document.run_changed.connect(self.refresh)
        self._say(tr("Looking inside…"))

    def study(self) -> Callable[[Trainer, Job], Any]:
        """The work to do on the twin. It must hold no Qt object."""
        raise NotImplementedError

    def present(self, result: Any) -> None:
        raise NotImplementedError

    @property
    def settled(self) -> bool:
        """Whether what is shown belongs to the run as it stands."""
        busy = self._forking or self._task.running
        return not busy and self.studio.status not in ("preparing", "running") and not self._stale

    @property
    def showing(self) -> bool:
        return self._pages.currentWidget() is self.page

    def refresh(self) -> None:
        self._seen, self._forking = (), False
        self._task.cancel()
        self._keep_up()

    def refuse(self, error: UserError) -> None:
        self._say(tr("Nothing to show here"), str(error), helped=True)

    def showEvent(self, event: QShowEvent) -> None:
        self._keep_up()

    @property
    def _subject(self) -> tuple[object, ...]:
        studio = self.studio
        state = studio.runner.snapshot and studio.runner.snapshot.state
        return studio.setup, state, studio.runner.viewed_epoch, studio.status == "running"

    @property
    def _stale(self) -> bool:
        return list(map(id, self._subject)) != list(map(id, self._seen))

    def _keep_up(self) -> None:
        studio, status = self.studio, self.studio.status
        if not self.isVisible() or status == "preparing" or self._forking or not self._stale:
            return
        # Asking for a twin abandons the epoch under way, so ask only just after one has ended.
        unmoved = list(map(id, self._subject[:2])) == list(map(id, self._seen[:2]))
        waits = unmoved or self._task.running or not self.keeps_up_with_training
        if status == "running" and self._seen and waits:
            return
        self._seen = subject = self._subject
        if studio.runner.snapshot is None:
            self._task.cancel()
            self._say(
                tr("Nothing to show here"), studio.document.refusal or tr("Open a table first.")
            )
            return
        self._forking = True
        studio.runner.call(lambda run: run.fork(), lambda twin: self._start(twin, subject))

    def _start(self, twin: Trainer, subject: tuple[object, ...]) -> None:
        if subject is not self._seen:
            return
        self._forking, epoch, study = False, self.studio.runner.viewed_epoch, self.study()

        def work(job: Job) -> Any:
            twin.take_executor(replace(twin.problem.executor, progress=job.progress))
            if epoch is not None and epoch < twin.epoch:
                twin.rewind(epoch)
            return study(twin, job)

        self._task.start(work)
        if self.studio.status != "running":
            self._overdue.start()

    def _take(self, result: Any) -> None:
        self._pages.setCurrentWidget(self.page)
        self.tools.setEnabled(True)
        self.present(result)

    def _say(self, heading: str, text: str = "", helped: bool = False) -> None:
        self.empty.heading.setText(heading)
        self.empty.text.setText(text)
        for way in self._ways_out:
            way.setVisible(helped)
        self._pages.setCurrentIndex(0)
        self.tools.setEnabled(False)
