"""What races and studies have in common: many runs, for one answer."""

from abc import ABC, abstractmethod
from typing import Any

from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.model.model import Model
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel


class Study(ABC):
    """A race, a search, a sweep or a cross-validation.

    Another thread may read it while `run` works. Cancelling keeps the runs that are done.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup, self.finished = setup, False

    def run(
        self, jobs: int | None = None, cluster: str | None = None, progress: Progress = no_progress
    ) -> None:
        """On this many cores, or on the Dask scheduler at this address."""
        with Jobs(self._shared(), jobs, cluster, progress) as pool:
            self._carry_out(pool)
        self.finished = True

    @property
    @abstractmethod
    def fraction(self) -> float:
        """Roughly how much is done."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """A sentence or two to go with the table."""

    @abstractmethod
    def table(self) -> tuple[list[str], list[list[str]]]:
        """Headings, and a row for each result so far."""

    @abstractmethod
    def to_json(self) -> dict[str, Any]:
        """What the command prints with `--json`."""

    @property
    @abstractmethod
    def trained(self) -> TrainedModel:
        """The model that the answer speaks for, with its rows."""

    @property
    def model(self) -> Model:
        """That of `trained`."""
        return self.trained.model

    def _shared(self) -> Any:
        """What every job needs."""
        return self.setup

    @abstractmethod
    def _carry_out(self, pool: Jobs[Any]) -> None: ...
