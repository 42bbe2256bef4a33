"""The one way that independent jobs run: on this machine's cores, or on a Dask cluster."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, Generic, Protocol, Self, TypeVar

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor, usable_cores
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.parallel.local import POLL_SECONDS, LocalWorkers

Shared = TypeVar("Shared")
Item = TypeVar("Item")
Result = TypeVar("Result")


class Workers(Protocol):
    """Whatever does the work. Cancelling a future stops its job, even one under way."""

    def submit(self, work: Callable[[Any, Any, Executor], Any], item: Any) -> Future[Any]: ...

    def close(self) -> None: ...


class Jobs(Generic[Shared]):
    """A context manager. Leaving it stops every job and every process that it started.

    `shared` reaches each worker once. `progress` is called often, on more than one thread, and
    cancels by raising `Interrupted`.
    """

    def __init__(
        self,
        shared: Shared,
        cores: int | None = None,
        cluster: str | None = None,
        progress: Progress = no_progress,
    ) -> None:
        if cores is not None and cores < 1:
            raise UserError(tr("The number of jobs must be at least 1, not {jobs}.", jobs=cores))
        self.progress = progress
        self._workers: Workers
        self._check_workers: Callable[[], None] = lambda: None
        if cluster:
            from lmbp_gui.parallel.cluster import Cluster

            self._workers = remote = Cluster(shared, cluster)
            self._check_workers = remote.check
        else:
            self._workers = LocalWorkers(
                shared, min(cores or usable_cores(), usable_cores()), progress
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._workers.close()

    def map(
        self, work: Callable[[Shared, Item, Executor], Result], items: Iterable[Item]
    ) -> Generator[tuple[Item, Result], None, None]:
        """Each item with `work(shared, item, executor)`, as they finish. Jobs start in order.

        `work` is a module's function, and trains with the one-thread executor that it is given.
        Closing the generator drops the jobs that are left.
        """
        finished: SimpleQueue[Future[Result]] = SimpleQueue()
        pending: dict[Future[Result], Item] = {}
        try:
            for item in items:
                future = self._workers.submit(work, item)
                pending[future] = item
                future.add_done_callback(finished.put)
            while pending:
                try:
                    future = finished.get(timeout=POLL_SECONDS)
                except Empty:
                    self.progress()
                    self._check_workers()
                    continue
                yield pending.pop(future), future.result()
                if finished.empty() and pending:
                    self.progress()
        finally:
            for future in reversed(pending):
                future.cancel()
