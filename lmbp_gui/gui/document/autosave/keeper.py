"""When to autosave, and the offer of what an earlier window left."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMenu, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.files.archive import Archive
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.autosave.slot import Leftover, Slot, leftovers
from lmbp_gui.gui.document.files import Files
from lmbp_gui.gui.document.notices import Notice
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import Work, archiver, from_project
from lmbp_gui.gui.preferences import autosave_folder

SECONDS_AFTER_A_CHANGE, SECONDS_WHILE_TRAINING = 1.0, 15.0
_REST_PER_SECOND_OF_WRITING = 30


class Autosave(QObject):
    """It keeps exactly the work that the window would ask about before closing."""

    def __init__(self, studio: Studio, files: Files, window: QWidget) -> None:
        super().__init__(window)
        self._studio, self._files = studio, files
        self.root = autosave_folder()
        self.slot = Slot.within(self.root)
        self.left: list[Leftover] = []
        self.menu = QMenu(tr("Recover unsaved work"), window)
        self.writing, self.looking = Task(self), Task(self)
        self._arriving: tuple[Work, Slot] | None = None
        self._discarded: list[Slot] = []
        self._rested_at, self._complained = 0.0, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._keep)
        self.writing.done.connect(self._rest)
        self.writing.failed.connect(self._complain)
        self.looking.done.connect(self._offer)
        for signal in (self._studio.document.saved_changed, self._studio.status_changed):
            signal.connect(self._plan)
        self._studio.opening.done.connect(self._take_recovered)
        self._studio.opening.ended.connect(self._let_go)
        self._studio.closed.connect(self._close)
        self._list([])

    def look_for_leftovers(self) -> None:
        root = self.root
        self.looking.start(lambda job: leftovers(root))

    def recover(self, leftover: Leftover) -> None:
        slot = Slot(leftover.folder)

        def make(job: Job) -> Work:
            if not (slot.folder.exists() and slot.take()):
                raise UserError(tr("Another window has recovered or discarded that work."))
            project = slot.read()
            assert project.experiment
            work = from_project(project, project.experiment, None, job.progress)
            self._arriving = work, slot
            return work

        self._files.after_asking(lambda: self._files.open_made(make, leftover.name))

    def discard(self, leftover: Leftover) -> None:
        """Only when the window closes, so that a slip of the mouse loses nothing."""
        self._discarded.append(Slot(leftover.folder))

    def leave_behind(self) -> None:
        """For a close at which nobody can be asked about unsaved work."""
        if self._files.at_risk:
            self._studio.closed.disconnect(self._close)

    def _plan(self, seconds: float | None = None) -> None:
        """Never later than was planned, or steady editing would put it off for ever."""
        wait = seconds or SECONDS_AFTER_A_CHANGE
        wait = max(wait, self._rested_at - time.monotonic()) if self._files.at_risk else 0
        if not self._timer.isActive() or 1000 * wait < self._timer.remainingTime():
            self._timer.start(int(1000 * wait))

    def _keep(self) -> None:
        studio, slot = self._studio, self.slot
        if self.writing.running or (self._files.at_risk and studio.status == "preparing"):
            self._timer.start(200)
        elif self._files.at_risk:
            self._write()
        elif slot.folder.exists():
            self.writing.start(lambda job: slot.clear())

    def _write(self) -> None:
        studio, slot, name = self._studio, self.slot, self._files.name
        assert studio.document.work and studio.experiment
        table, archive = (
            studio.document.work.table,
            archiver(studio.document.work, studio.experiment),
        )

        def write(make: Callable[[], Archive]) -> None:
            def job(_: Job) -> float:
                began = time.monotonic()
                slot.write(make(), table, name)
                return time.monotonic() - began

            if (
                self._files.at_risk
                and studio.table
                and studio.table.raw is table
                and not self.writing.running
            ):
                self.writing.start(job)
            else:
                self._plan()

        if studio.run:
            studio.runner.call(archive, lambda made: write(lambda: made), only_reads=True)
        else:
            write(lambda: archive(None))
        if studio.status == "running":
            self._plan(SECONDS_WHILE_TRAINING)

    def _rest(self, seconds: float | None) -> None:
        self._rested_at = time.monotonic() + _REST_PER_SECOND_OF_WRITING * min(seconds or 0, 4)

    def _complain(self, error: UserError) -> None:
        if not self._complained:
            self._complained = True
            self._studio.notices.notify(
                tr("Your work cannot be autosaved, so save it often. {cause}", cause=error)
            )

    def _close(self) -> None:
        self._timer.stop()
        self.slot.clear(for_good=True)
        for slot in self._discarded:
            if slot.take():
                slot.clear()

    def _offer(self, left: list[Leftover]) -> None:
        self._list(left)
        if left:
            newest = left[0]
            text = tr(
                "LMBP Studio did not close properly. Your work on “{name}” was kept at {time}.",
                name=shortened(newest.name, 60),
                time=_when(newest),
            )
            actions = (
                (tr("Recover it"), partial(self.recover, newest)),
                (tr("Discard it"), partial(self.discard, newest)),
            )
            self._studio.notices.noticed.emit(Notice(text, "question", actions))

    def _list(self, left: list[Leftover]) -> None:
        self.left = left
        self.menu.clear()
        self.menu.menuAction().setVisible(bool(left))
        for leftover in left:
            text = f"{shortened(leftover.name, 60)} – {_when(leftover)}".replace("&", "&&")
            self.menu.addAction(text, partial(self.recover, leftover))

    def _take_recovered(self, opened: object) -> None:
        """Its folder becomes this window's own, so the work is on the disk throughout."""
        if self._arriving and self._arriving[0] is opened:
            old, self.slot = self.slot, self._arriving[1]
            Job(lambda job: old.clear(for_good=True)).thread.start()
            self._list([other for other in self.left if other.folder != self.slot.folder])
            self._studio.document.mark_unsaved()

    def _let_go(self) -> None:
        self._arriving = None


def _when(leftover: Leftover) -> str:
    return leftover.time.isoformat(" ", "minutes")
