"""The thread that trains a run. It holds no Qt object: commands go in, and snapshots come out."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from lmbp_gui.algorithms.base import Phase, State
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.gui.background.priority import Throttle
from lmbp_gui.model.model import Model
from lmbp_gui.training.history import History
from lmbp_gui.training.rules import Stop
from lmbp_gui.training.run import Run
from lmbp_gui.training.trained import TrainedModel

# A speed is a number of phases a second, or one of these two.
UNLIMITED = math.inf
GENTLE = 0.0  # slow enough to follow at first, and then ever faster
_GENTLE_EPOCHS_A_SECOND, _GENTLE_DOUBLING, _GENTLE_SECONDS = 6.0, 0.55, 3.0

# A run that is brought back may still be in the hands of its last worker.
_run_locks: WeakKeyDictionary[Run, threading.Lock] = WeakKeyDictionary()


class Snapshot(NamedTuple):
    """A run between two epochs. Read no more of `history` than `epoch + 1` entries."""

    epoch: int
    kept_epoch: int
    seconds: float
    history: History
    model: Model  # with the kept weights; at rest, with its interval too
    state: State
    stop: Stop | None
    stop_reason: str
    trained: TrainedModel | None  # at rest, once it has begun

    @classmethod
    def of(cls, run: Run, at_rest: bool = True) -> "Snapshot":
        return cls(
            run.epoch,
            run.kept_epoch,
            run.seconds,
            run.history,
            run.model if at_rest and run.has_model else run.bare_model,
            run.state,
            run.stop,
            run.stop_reason,
            run.trained if at_rest and run.has_model else None,
        )


class Reply(NamedTuple):
    ticket: int | None  # None for a failure of training itself
    result: Any
    error: Exception | None


class _Command(NamedTuple):
    act: Callable[[], object]
    between_epochs: bool = False  # so it abandons the epoch under way


class Worker:
    """Only this thread changes the run. A pause holds an epoch where it is, and loses nothing."""

    def __init__(self, run: Run, speed: float, replies: deque[Reply]) -> None:
        self.run, self.speed, self.replies = run, speed, replies
        self.snapshot = Snapshot.of(run)
        self.phase: Phase | None = None
        self._commands: SimpleQueue[_Command] = SimpleQueue()
        self._waiting: _Command | None = None
        self._sent = self._obeyed = 0
        self._epochs_left: float = 0
        self._ending = self._in_training = False
        self._began = self._last_turn = 0.0
        self._throttle = Throttle()
        self._thread = threading.Thread(target=self._serve, name="lmbp-train", daemon=True)
        self._run_lock = _run_locks.setdefault(run, threading.Lock())
        self._thread.start()

    @property
    def idle(self) -> bool:
        """Whether every command has been obeyed and no training is left to do."""
        return self._obeyed == self._sent and not self._epochs_left

    def train(self, epochs: float = math.inf, gently: bool = True) -> None:
        def begin() -> None:
            # Steps that are asked for in quick succession all count.
            self._epochs_left = epochs + (self._epochs_left if self._epochs_left < math.inf else 0)
            self._last_turn = time.perf_counter()
            self._began = self._last_turn if gently and epochs > 1 else -math.inf
            if self.run.stop:
                self.run.resume()

        self._send(_Command(begin))

    def pause(self) -> None:
        self._send(_Command(self._halt))

    def stop(self) -> None:
        self.pause()
        self._send(_Command(self.run.finish, between_epochs=True))

    def call(self, ticket: int, function: Callable[[Run], Any], only_reads: bool = False) -> None:
        """Run `function` between two epochs, and put the outcome in `replies`.

        An epoch under way has changed nothing yet, so it goes on after one that `only_reads`.
        """

        def answer() -> None:
            try:
                reply = Reply(ticket, function(self.run), None)
            except Exception as error:
                reply = Reply(ticket, None, error)
            if not only_reads:
                self.snapshot = Snapshot.of(self.run, not self._epochs_left)
            self.replies.append(reply)

        self._send(_Command(answer, between_epochs=not only_reads))

    def end(self, wait: float = 0.0) -> None:
        self._send(_Command(lambda: setattr(self, "_ending", True), between_epochs=True))
        self._thread.join(wait)

    def _send(self, command: _Command) -> None:
        self._sent += 1
        self._commands.put(command)

    def _halt(self) -> None:
        self._epochs_left = 0

    def _serve(self) -> None:
        with self._run_lock:
            threads = self.run.problem.executor.threads
            self.run.take_executor(Executor(threads, self._progress, self._throttle.clock))
            while not self._ending:
                try:
                    self._obey_or_train()
                except Interrupted:
                    pass
                except Exception as error:
                    self.replies.append(Reply(None, None, error))
                    self._halt()

    def _obey_or_train(self) -> None:
        command, self._waiting = self._waiting, None
        if command is None and self._epochs_left and self._commands.empty():
            self._train()
            return
        try:
            (command or self._commands.get()).act()
            self.snapshot = Snapshot.of(self.run, not self._epochs_left)
        finally:
            self._obeyed += 1

    def _train(self) -> None:
        self._in_training = True
        try:
            with one_blas_thread():
                while self._epochs_left:
                    self._progress()
                    self.run.step(self._watch)
                    left = 0 if self.run.stop else max(self._epochs_left - 1, 0)
                    self.snapshot = Snapshot.of(self.run, at_rest=not left)
                    self._epochs_left = left
                    if self.speed == GENTLE and self._epochs_left:
                        self._ramp_up()
        finally:
            self._in_training = False

    def _progress(self, share: float | None = None) -> None:
        # Views compute on the run's points too, and must be neither held nor interrupted.
        if threading.get_ident() != self._thread.ident:
            return
        self._throttle.give_way()
        while self._in_training and not (self._epochs_left and self._commands.empty()):
            self._listen(None)

    def _listen(self, seconds: float | None) -> None:
        try:
            with self._throttle.resting():
                command = self._commands.get(timeout=seconds)
        except Empty:
            return
        if command.between_epochs:
            self._waiting = command
            raise Interrupted
        with self._throttle.resting():
            command.act()
            if not self._epochs_left:
                self.snapshot = Snapshot.of(self.run)
        self._obeyed += 1

    def _watch(self, phase: Phase) -> None:
        self.phase = phase
        if GENTLE < (speed := self.speed) < UNLIMITED:
            self._wait_for_turn(1 / speed)
            self._progress()

    def _ramp_up(self) -> None:
        if (elapsed := time.perf_counter() - self._began) < _GENTLE_SECONDS:
            self._wait_for_turn(0.5 ** (elapsed / _GENTLE_DOUBLING) / _GENTLE_EPOCHS_A_SECOND)

    def _wait_for_turn(self, seconds: float) -> None:
        speed, due = self.speed, self._last_turn + seconds
        while self.speed == speed and (left := due - time.perf_counter()) > 0:
            self._listen(min(left, 0.05))
        self._last_turn = time.perf_counter()
