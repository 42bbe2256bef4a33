"""Jobs on this machine. One worker runs in this process from the first moment; the others start
a joblib process each, and only once the work has proved long enough to repay that."""

import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, InvalidStateError, wait
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple

from lmbp_gui.core.blas import blas_libraries, one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import Interrupted, Progress
from lmbp_gui.core.text import tr
from lmbp_gui.core.translations import translations, use_translations

POLL_SECONDS = 0.05
SECONDS_BEFORE_PROCESSES = 0.25
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")

Work = Callable[[Any, Any, Executor], Any]


class _Job(NamedTuple):
    future: Future[Any]  # never marked as running, so that it can be cancelled at any time
    work: Work
    item: Any


def run_job(work: Work, shared: Any, item: Any, progress: Progress) -> Any:
    with one_blas_thread():
        return work(shared, item, Executor(threads=1, progress=progress))


def settle(future: Future[Any], outcome: Callable[[], Any]) -> None:
    """Give the future its result or its error, unless it has been cancelled."""
    with suppress(InvalidStateError):
        try:
            result = outcome()
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(result)


class LocalWorkers:
    def __init__(self, shared: Any, cores: int, progress: Progress) -> None:
        self._shared, self._progress = shared, progress
        self._waiting: SimpleQueue[_Job | None] = SimpleQueue()
        self._closed = threading.Event()
        blas_libraries()  # loaded now, so that the import is not taken for long work
        self._threads = [
            threading.Thread(target=self._work, args=(place,), name="lmbp-job", daemon=True)
            for place in range(cores)
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, work: Work, item: Any) -> Future[Any]:
        job = _Job(Future(), work, item)
        self._waiting.put(job)
        return job.future

    def close(self) -> None:
        self._closed.set()
        for _ in self._threads:
            self._waiting.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self, place: int) -> None:
        if place == 0:
            self._serve(self._run_here)
            return
        self._closed.wait(SECONDS_BEFORE_PROCESSES)
        while self._waiting.qsize() < place and not self._closed.is_set():
            self._closed.wait(POLL_SECONDS)
        if not self._closed.is_set():
            self._serve_through_process()

    def _serve(self, run: Callable[[_Job], Any]) -> None:
        while (job := self._waiting.get()) and not self._closed.is_set():
            if not job.future.cancelled():
                settle(job.future, lambda: run(job))

    def _run_here(self, job: _Job) -> Any:
        def progress(share: float | None = None) -> None:
            if self._closed.is_set() or job.future.cancelled():
                raise Interrupted
            self._progress()

        return run_job(job.work, self._shared, job.item, progress)

    def _serve_through_process(self) -> None:
        # joblib's own pool: Parallel can neither keep data in a worker nor stop a job under way.
        from joblib.externals.loky import ProcessPoolExecutor
        from joblib.externals.loky.backend import get_context

        abandon = get_context().Semaphore(0)
        start = (self._shared, abandon, os.getpid(), translations())
        process = ProcessPoolExecutor(1, initializer=_start, initargs=start, env=_ONE_THREAD)

        def outcome(sent: Future[Any], wanted: Future[Any]) -> Any:
            while not wait([sent], POLL_SECONDS).done:
                if self._closed.is_set():
                    raise Interrupted
                if wanted.cancelled():
                    abandon.release()
            while abandon.acquire(False):
                pass
            return sent.result()

        def run(job: _Job) -> Any:
            try:
                return outcome(process.submit(_run_in_worker, job.work, job.item), job.future)
            except BrokenExecutor as error:
                raise UserError(
                    tr("A worker process died, perhaps for lack of memory. Try one job at a time.")
                ) from error

        try:
            # No job waits for a process to start: until then, the first worker takes them all.
            with suppress(Interrupted):
                outcome(process.submit(os.getpid), Future())
                self._serve(run)
        finally:
            process.shutdown(kill_workers=True)


_worker: dict[str, Any] = {}


def _start(shared: Any, abandon: Any, parent: int, book: dict[str, str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    use_translations(book)
    _worker.update(shared=shared, abandon=abandon)
    blas_libraries()


def _end_with(parent: int) -> None:
    """A parent that is killed cannot end its workers, so they watch for that themselves."""
    import psutil

    while (now := psutil.Process().parent()) and now.pid == parent:
        time.sleep(0.5)
    os._exit(1)


def _run_in_worker(work: Work, item: Any) -> Any:
    def progress(share: float | None = None) -> None:
        if _worker["abandon"].acquire(False):
            raise Interrupted

    return run_job(work, _worker["shared"], item, progress)
