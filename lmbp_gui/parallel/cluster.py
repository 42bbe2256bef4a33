"""Jobs on a Dask scheduler that the user names. This side only connects; it never listens."""

import pickle
import re
import time
import warnings
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Interrupted, Progress
from lmbp_gui.core.text import tr
from lmbp_gui.parallel.local import Work, run_job, settle

SECONDS_TO_CONNECT = 3
SECONDS_TO_FIND_A_WORKER = 10
_SECONDS_BETWEEN_CHECKS = 1.0


class Cluster:
    def __init__(self, shared: Any, address: str) -> None:
        self._address, self._client = address, _connect(address)
        self._submitted = 0
        self._asked = time.monotonic()
        self._deserted: float | None = None  # since when no worker has been seen
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            # A task, not scattered data, so the scheduler can make it again if its worker dies.
            self._shared = self._client.submit(pickle.loads, pickle.dumps(shared), pure=False)

    def submit(self, work: Work, item: Any) -> Future[Any]:
        import cloudpickle  # comes with Dask

        self._submitted += 1
        # Wrapped, as Dask would look for tasks and keys inside a tuple.
        job = cloudpickle.dumps((work, item))
        sent = self._client.submit(_run, self._shared, job, pure=False, priority=-self._submitted)
        future: Future[Any] = Future()
        sent.add_done_callback(lambda _: settle(future, lambda: self._fetch(sent)))
        future.add_done_callback(lambda _: future.cancelled() and sent.release())
        return future

    def check(self) -> None:
        """Dask itself would wait for ever for a new worker."""
        if (now := time.monotonic()) < self._asked + _SECONDS_BETWEEN_CHECKS:
            return
        self._asked = now
        with suppress(OSError):  # without a scheduler there are no workers either
            if self._client.nthreads():
                self._deserted = None
                return
        self._deserted = self._deserted or now
        if now > self._deserted + SECONDS_TO_FIND_A_WORKER:
            raise _no_workers(self._address)

    def close(self) -> None:
        self._client.close()

    def _fetch(self, sent: Any) -> Any:
        try:
            return sent.result()
        except UserError:
            raise
        except BaseException as error:
            raise UserError(
                tr(
                    "The cluster at {address} could not finish a job ({cause}). Check that it is "
                    "running, and that every machine has this version of lmbp-gui.",
                    address=self._address,
                    cause=f"{type(error).__name__}: {error!s:.200}",
                )
            ) from error


def _connect(address: str) -> Any:
    if not re.fullmatch(r"(tcp|tls)://[^/\s]+:\d{1,5}/?", address):
        raise UserError(
            tr("A cluster's address looks like tcp://HOST:8786, not “{address}”.", address=address)
        )
    try:
        from distributed import Client
    except ImportError:
        raise UserError(tr('A cluster needs Dask: pip install "lmbp-gui[cluster]".')) from None
    try:
        client = Client(address.rstrip("/"), timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, OverflowError, TypeError, ValueError) as error:
        raise UserError(
            tr(
                "No Dask scheduler answers at {address}. Start one with “dask scheduler”, and "
                "workers with “dask worker {address}”.",
                address=address,
            )
        ) from error
    try:
        client.wait_for_workers(1, timeout=SECONDS_TO_FIND_A_WORKER)
    except TimeoutError:
        client.close()
        raise _no_workers(address) from None
    return client


def _no_workers(address: str) -> UserError:
    return UserError(
        tr(
            "The scheduler at {address} has no workers. Start some with “dask worker {address}”.",
            address=address,
        )
    )


def _run(shared: Any, job: bytes) -> Any:
    work, item = pickle.loads(job)
    return run_job(work, shared, item, _cancellation())


def _cancellation() -> Progress:
    """Dask marks a running task as cancelled, but leaves it to the task to stop."""
    from distributed import get_worker

    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]

    def progress(share: float | None = None) -> None:
        if task.state == "cancelled":
            raise Interrupted

    return progress
