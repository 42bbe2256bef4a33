"""The window's side of the worker: it sends commands, and reads the run once a frame."""

import time
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from lmbp_gui.algorithms.base import Phase
from lmbp_gui.core.errors import UserError
from lmbp_gui.gui.background.priority import PRIORITY
from lmbp_gui.gui.background.worker import GENTLE, Reply, Snapshot, Worker
from lmbp_gui.gui.document.notices import Notices
from lmbp_gui.model.model import Model
from lmbp_gui.training.history import History
from lmbp_gui.training.run import Run

FRAME_MS = 33
_SEEN_PHASES_A_SECOND = 5


class RunController(QObject):
    frame = Signal()  # 30 times a second, with background threads held back
    advanced = Signal()  # `snapshot`, `phase` or `viewed_epoch` is new; at most once a frame
    speed_changed = Signal()
    heard = Signal()  # each frame, ahead of the others

    def __init__(self, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._notices = notices
        self.snapshot: Snapshot | None = None
        self.phase: Phase | None = None
        self.viewed_epoch: int | None = None  # set while the timeline looks back
        self.previous_history: History | None = None  # the run before this one, to draw faintly
        self.speed = GENTLE
        self.frame_seconds = 0.0  # what the last frame took to draw
        self._worker: Worker | None = None
        self.running = self._redraw = False
        self._tickets = count()
        self._replies: deque[Reply] = deque()
        self._callers: dict[int, tuple[Callable[[Any], object], Callable[[Any], object]]] = {}
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        # A host may delete the window without closing it.
        self.destroyed.connect(lambda: self._end_worker())

    @property
    def shown_phase(self) -> Phase | None:
        """The newest phase, while training runs slowly enough for each to be seen."""
        return self.phase if self.running and GENTLE < self.speed <= _SEEN_PHASES_A_SECOND else None

    @property
    def shown_model(self) -> Model | None:
        """The run's network for live views: at `viewed_epoch`, or in the step being tried."""
        if self.snapshot is None or self._worker is None:
            return None
        weights, phase = None, self.shown_phase
        if self.viewed_epoch is not None:
            weights = self.snapshot.history.weights.get(self.viewed_epoch)
        elif phase and phase.point:
            weights = phase.point.weights
        return self.snapshot.model if weights is None else self._worker.run.setup.model(weights)

    def train(self, epochs: float, gently: bool) -> None:
        if self._worker:
            self.branch()
            self._worker.train(epochs, gently)
            self.running = True

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()

    def close(self) -> None:
        self._timer.stop()
        self._end_worker(wait=2.0)

    def pause(self) -> None:
        if self._worker:
            self._worker.pause()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if self._worker:
            self._worker.speed = speed
        self.speed_changed.emit()

    def view(self, epoch: int | None) -> None:
        """Look at an epoch whose weights were kept, or with None at the run as it stands."""
        if epoch is not None:
            self.pause()
        self.viewed_epoch, self._redraw = epoch, True

    def call(
        self,
        function: Callable[[Run], Any],
        done: Callable[[Any], object] = lambda result: None,
        failed: Callable[[UserError], object] | None = None,
        only_reads: bool = False,
    ) -> None:
        """Run `function(run)` on the run's thread between two epochs, then `done(result)` here."""
        if self._worker:
            ticket = next(self._tickets)
            self._callers[ticket] = done, failed or self._notices.report
            self._worker.call(ticket, function, only_reads)

    def attach(self, run: Run | None, previous_history: History | None) -> None:
        if self._worker and self._worker.run is run:
            self._worker.pause()
        else:
            self._end_worker()
            self._worker = Worker(run, self.speed, self._replies) if run else None
        self.snapshot = self._worker.snapshot if self._worker else None
        self.phase = self.viewed_epoch = None
        self.previous_history, self.running, self._redraw = previous_history, False, True

    def branch(self) -> None:
        """While the timeline looks back, take the run back to there."""
        epoch, self.viewed_epoch = self.viewed_epoch, None
        if epoch is not None and self.snapshot and epoch < self.snapshot.epoch:
            self.previous_history = self.snapshot.history
            self.call(lambda run: run.rewind(epoch))

    def _end_worker(self, wait: float = 0.0) -> None:
        if self._worker:
            self._worker.end(wait)

    def _tick(self) -> None:
        started = time.perf_counter()

        def drawn() -> None:
            self.frame_seconds = time.perf_counter() - started
            PRIORITY.release()

        PRIORITY.claim()
        # Painting is posted by this frame, so it is over two turns of the event loop later.
        QTimer.singleShot(0, lambda: QTimer.singleShot(0, drawn))
        self._hear()
        if self._redraw:
            self._redraw = False
            self.advanced.emit()
        self.frame.emit()

    def _hear(self) -> None:
        # Replies and idleness are read before the snapshot, so that it is as new as they are.
        replies = len(self._replies)
        if worker := self._worker:
            self.running = self.running and not worker.idle
            if worker.snapshot is not self.snapshot or worker.phase is not self.phase:
                self.snapshot, self.phase, self._redraw = worker.snapshot, worker.phase, True
        for _ in range(replies):
            if not self._replies:  # a dialog that a caller opened ran later frames
                break
            ticket, result, error = self._replies.popleft()
            done, failed = (
                (None, self._notices.report) if ticket is None else self._callers.pop(ticket)
            )
            if isinstance(error, UserError):
                failed(error)
            elif error:
                raise error
            elif done:
                done(result)
        self.heard.emit()
