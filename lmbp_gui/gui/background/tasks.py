"""Work off the window's thread, with progress, partial results and a way to cancel."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.gui.background.priority import Throttle

_POLL_MS = 15
_live_jobs: set["Job"] = set()


class Job:
    """What the work sees of its task. It holds no Qt object, and nor should the work."""

    def __init__(self, work: Callable[["Job"], Any]) -> None:
        self.cancelled = False
        self.fraction: float | None = None
        self.parts: deque[Any] = deque()
        self.result: Any = None
        self.error: Exception | None = None
        self._throttle = Throttle()
        self.clock = self._throttle.clock  # leaves out the waits in `progress`
        self.thread = threading.Thread(target=self._run, args=[work], name="lmbp-task", daemon=True)

    def progress(self, share: float | None = None, /) -> None:
        """Give way to the window, and raise Interrupted once the task is cancelled."""
        if share is not None:
            self.fraction = share
        self._throttle.give_way()
        if self.cancelled:
            raise Interrupted

    def publish(self, part: Any) -> None:
        self.parts.append(part)

    def _run(self, work: Callable[["Job"], Any]) -> None:
        try:
            self.result = work(self)
        except Exception as error:
            self.error = error
        finally:
            _live_jobs.discard(self)


class Task(QObject):
    """A slot for one piece of work at a time. Signals arrive on the window's thread.

    Starting new work cancels the old, whose result is dropped. An error other than a UserError is
    raised on the window's thread, which reports it.
    """

    started = Signal()
    progressed = Signal(float)
    published = Signal(object)
    done = Signal(object)
    failed = Signal(object)  # the UserError
    ended = Signal()  # last, however the work ended

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._fraction: float | None = None
        # Cancelled work is among these until its thread ends.
        self.jobs = jobs = WeakSet[Job]()
        self.destroyed.connect(lambda: _end(jobs, 0))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._job is not None

    @property
    def fraction(self) -> float | None:
        return self._job.fraction if self._job else None

    def start(self, work: Callable[[Job], Any]) -> None:
        if self._job:
            self._job.cancelled = True
        self._job, self._fraction = Job(work), None
        _live_jobs.add(self._job)
        self.jobs.add(self._job)
        self._job.thread.start()
        self._timer.start()
        self.started.emit()

    def cancel(self) -> None:
        """End at once. Parts that were published by now are still delivered."""
        if job := self._job:
            job.cancelled = True
            self._deliver(job)
            self._forget(job)
            self.ended.emit()

    def _deliver(self, job: Job) -> None:
        for _ in range(len(job.parts)):
            if job is self._job and job.parts:
                self.published.emit(job.parts.popleft())

    def _forget(self, job: Job) -> None:
        if job is self._job:
            self._job = None
            self._timer.stop()

    def _poll(self) -> None:
        if (job := self._job) is None:
            return
        finished = not job.thread.is_alive()
        if job.fraction != self._fraction:
            self._fraction = job.fraction
            self.progressed.emit(job.fraction)
        self._deliver(job)
        if not finished or job is not self._job:
            return
        self._forget(job)
        try:
            if job.error is None and not job.cancelled:
                self.done.emit(job.result)
            elif isinstance(job.error, UserError):
                self.failed.emit(job.error)
            elif job.error and not isinstance(job.error, Interrupted):
                raise job.error
        finally:
            if not self.running:
                self.ended.emit()


def any_job_running() -> bool:
    return bool(_live_jobs)


def end_jobs_of(*owners: QObject) -> None:
    """Cancel the work of the tasks within these, and wait for it. Other windows' goes on."""
    _end(job for owner in owners for task in owner.findChildren(Task) for job in task.jobs)


def end_all_jobs() -> None:
    """Before our own process exits. Work that cannot stop in time dies with it."""
    _end(_live_jobs)


def _end(ending: Iterable[Job], seconds: float = 2.0) -> None:
    jobs, deadline = list(ending), time.monotonic() + seconds
    for job in jobs:
        job.cancelled = True
    for job in jobs:
        if (left := deadline - time.monotonic()) > 0:
            job.thread.join(left)


class LatestTask(QObject):
    """For a view that needs figures each frame: quick ones at once, slow ones off this thread.

    Slow work is never cancelled by newer work, which would starve the view. The newest waits.
    """

    done = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task = Task(self)
        self._next: Callable[[Job], Any] | None = None
        self._task.done.connect(self.done)
        self._task.ended.connect(self._rest)
        self._began = 0.0
        self._resting = QTimer(self, singleShot=True)
        self._resting.timeout.connect(self._start_next)

    def request(self, work: Callable[[], Any], slow: bool) -> None:
        if not slow:
            self.cancel()
            self.done.emit(work())
        else:
            self.request_job(lambda job: work())

    def request_job(self, work: Callable[[Job], Any]) -> None:
        """Slow work that reports its progress, and so gives way to the window."""
        self._next = work
        if not (self._task.running or self._resting.isActive()):
            self._start_next()

    def cancel(self) -> None:
        self._next = None
        self._task.cancel()
        self._resting.stop()

    def _rest(self) -> None:
        """For as long as the work took, to leave the cores to training."""
        self._resting.start(int(1000 * (time.monotonic() - self._began)))

    def _start_next(self) -> None:
        work, self._next = self._next, None
        if work is not None:
            self._began = time.monotonic()
            self._task.start(work)
