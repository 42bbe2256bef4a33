"""Every epoch's figures, the steps that were rejected, events, and a thinned set of weights.

One thread may write while another reads: an array that has been handed out never changes.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats

MOST_KEPT_WEIGHTS = 256
MOST_KEPT_BYTES = 32 << 20
MOST_EVENTS = 200


class Series(Mapping[str, Floats]):
    """Named columns of equal length, with NaN where a row did not give a figure."""

    def __init__(self, columns: Mapping[str, Floats] | None = None) -> None:
        # They are shared, not copied: with no room to spare, the first new row moves them.
        self._columns = {key: np.asarray(each, float) for key, each in (columns or {}).items()}
        self.count = self._room = min(map(len, self._columns.values()), default=0)

    def append(self, figures: Mapping[str, float]) -> None:
        at = self.count
        if at == self._room:
            self._room = at + max(at // 2, 64)
            self._columns = {key: self._roomy(old[:at]) for key, old in self._columns.items()}
        columns = self._columns
        for key, figure in figures.items():
            if key not in columns:
                columns = self._columns = columns | {key: self._roomy(np.empty(0))}
            columns[key][at] = figure
        self.count = at + 1

    def _roomy(self, start: Floats) -> Floats:
        column = np.full(self._room, np.nan)
        column[: len(start)] = start
        return column

    def __getitem__(self, key: str) -> Floats:
        count = self.count
        return self._columns[key][:count]

    def __contains__(self, key: object) -> bool:
        return key in self._columns

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


class Event(NamedTuple):
    """Something to mark on the error curve, such as a restart or a change of algorithm."""

    epoch: int
    kind: str
    text: str


class History(Series):
    """Entry 0 is before training.

    Keys: `train_mse`, `validation_mse` and `test_mse` (where those rows exist), `seconds` of
    computing, `passes` over the training rows, and each algorithm's own figures, such as `mu`.
    """

    def __init__(self, columns: Mapping[str, Floats] | None = None) -> None:
        super().__init__(columns)
        self.rejected = Series()  # `epoch` and `control` of each step that was not taken
        self.events: list[Event] = []
        self.weights: dict[int, Floats] = {}  # by epoch, evenly spaced
        self.stride = 1

    def record(self, figures: Mapping[str, float], weights: Floats) -> None:
        epoch = self.count
        if epoch % self.stride == 0:
            self.weights[epoch] = weights
            kept = len(self.weights)
            if kept > MOST_KEPT_WEIGHTS or (kept > 2 and kept * weights.nbytes > MOST_KEPT_BYTES):
                self.stride *= 2
                self.weights = {at: w for at, w in self.weights.items() if at % self.stride == 0}
        self.append(figures)

    def mark(self, event: Event) -> None:
        """Past the limit, the older half of the commonest kind of event is forgotten."""
        events = [*self.events, event]
        if len(events) > MOST_EVENTS:
            kind, count = Counter(event.kind for event in events).most_common(1)[0]
            places = [at for at, event in enumerate(events) if event.kind == kind]
            forgotten = set(places[: -(-count // 2)])
            events = [event for at, event in enumerate(events) if at not in forgotten]
        self.events = events

    def kept_epochs(self) -> list[int]:
        return list(self.weights.copy())

    def until(self, epoch: int) -> "History":
        """A copy that ends at this epoch."""
        copy = History({key: column[: epoch + 1] for key, column in self.items()})
        if self.rejected.count:
            early = self.rejected["epoch"] <= epoch
            copy.rejected = Series({key: column[early] for key, column in self.rejected.items()})
        # An event happens after its epoch, so going back to that epoch undoes it.
        whole = epoch == self.count - 1
        copy.events = [event for event in self.events if whole or event.epoch < epoch]
        copy.weights = {at: weights for at, weights in self.weights.items() if at <= epoch}
        copy.stride = self.stride
        return copy
