"""Fitting a network's own simulation: a `Problem` whose rows are windows of a record."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.dynamics.derivatives import Simulated, SimulationDerivatives
from lmbp_gui.core.dynamics.loop import Loop, windowed
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.losses import Misfit
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import costs

_CHUNK_VALUES = 1 << 20
_MOST_WINDOWS = 256


class Windows(NamedTuple):
    """Each is simulated from its row in `starts`, and scored from `firsts` up to `ends`."""

    starts: Indices
    firsts: Indices
    ends: Indices
    errors: Indices  # how many measured values that is

    @classmethod
    def of(
        cls, spans: Indices, targets: Floats, horizon: int, settling: int = 0, stride: int = 0
    ) -> "Windows":
        """`spans` has three columns: the earliest row to start from, the first to score, the end.

        Noise in the measured start has `settling` steps to die away.
        """
        stride = stride or horizon
        counts = -(-(spans[:, 2] - spans[:, 1]) // stride)
        earliest, first, end = np.repeat(spans, counts, axis=0).T
        firsts = first + stride * (
            np.arange(len(first)) - (counts.cumsum() - counts).repeat(counts)
        )
        ends = np.minimum(firsts + horizon, end)
        before = np.append(0, np.isfinite(targets).sum(axis=1).cumsum())
        errors = before[ends] - before[firsts]
        every = cls(np.maximum(firsts - settling, earliest), firsts, ends, errors)
        return every.take(np.flatnonzero(errors))

    def take(self, places: Indices | slice) -> "Windows":
        return Windows(*(each[places] for each in self))


@dataclass(frozen=True, eq=False, kw_only=True)
class SimulationProblem(Problem):
    """`inputs` and `targets` are whole series. `targets` is NaN where nothing was measured, and
    `filled` has a value there too, for a window to start from.

    The network is fed `whitening` @ the delayed values, since neighbouring ones are near copies.
    """

    feeds_forward: ClassVar[bool] = False

    network: ShortcutNetwork
    loop: Loop
    whitening: Floats
    filled: Floats
    windows: Windows

    def take(self, rows: Indices | slice) -> "SimulationProblem":
        return replace(self, windows=self.windows.take(rows))

    def has_rows_of(self, other: Problem) -> bool:
        return isinstance(other, SimulationProblem) and self.windows is other.windows

    @cached_property
    def rows(self) -> int:
        return len(self.windows.starts)

    @cached_property
    def steps(self) -> int:
        return int((self.windows.ends - self.windows.starts).max())

    @cached_property
    def error_count(self) -> int:
        return int(self.windows.errors.sum())

    @cached_property
    def sample_count(self) -> int:
        return -(-self.error_count // self.loop.outputs)

    @cached_property
    def _values_per_step(self) -> int:
        loop = self.loop
        return loop.width + sum(self.network.sizes) + loop.memory * loop.outputs**2

    @cached_property
    def chunk_starts(self) -> range:
        per_step = self._values_per_step
        most = min(_CHUNK_VALUES // (per_step * self.steps), max(_MOST_WINDOWS, 8192 // self.steps))
        count = -(-self.rows // max(most, 1))
        return range(0, self.rows, -(-self.rows // count))

    @cached_property
    def signal_bytes(self) -> int:
        loop = self.loop
        return 8 * self.rows * (self.steps + loop.reach) * (loop.signals + 4 * loop.outputs)

    @cached_property
    def seconds_per_chunk(self) -> float:
        """Of the arithmetic alone: the loop over the steps gains nothing from threads."""
        per_step = 8e-9 * sum(self.network.sizes[1:]) + 5e-11 * self.network.weight_count
        return per_step * self.chunk_starts.step * self.steps / 8

    @property
    def calls_a_pass(self) -> int:
        return super().calls_a_pass + 4 * self.steps + 40

    def full_cost(self) -> tuple[float, int]:
        count, loop, chunks = self.network.weight_count, self.loop, self.chunk_starts
        per_error = costs.product(count, count, symmetric=True)
        per_error += count * (4 + loop.memory * loop.outputs / 3) * costs.ELEMENT
        seconds = self.steps * (
            self.rows * loop.outputs * per_error + 15 * len(chunks) * costs.CALL
        )
        block = (2048 + 3 * chunks.step * loop.memory) * loop.outputs * count
        at_once = min(self.executor.threads, len(chunks))
        signals = 4 * self._values_per_step * self.steps * chunks.step
        return seconds, 8 * at_once * (block + 2 * count**2 + signals)

    def run(self, matrices: list[Floats], rows: slice) -> tuple[Any, Misfit]:
        starts, firsts, ends, _ = self.windows.take(rows)
        reach = self.loop.reach
        places = starts + np.arange(-reach, self.steps)[:, None]
        scored = (places[reach:] >= firsts) & (places[reach:] < ends)
        places = np.minimum(places, ends - 1)
        simulated = Simulated(windowed(self.inputs, places), windowed(self.filled, places))
        plain = self.network.mapped(matrices, self.whitening)
        outputs = self.loop.roll(self.network, plain, *simulated)
        targets = windowed(self.targets, places[reach:])
        counts = scored[:, None] & ~np.isnan(targets)
        wanted = np.where(counts, targets, outputs)
        found = self.loss_function.misfit(
            outputs.reshape(1, -1), wanted.reshape(1, -1), counts.ravel() * 1.0
        )
        found.errors = found.errors.reshape(-1, len(starts))
        return simulated, found

    def derivatives(self, matrices: list[Floats], signals: Any, misfit: Misfit) -> Any:
        assert misfit.scale is not None
        return SimulationDerivatives(
            self.network, matrices, self.loop, self.whitening, signals, misfit.scale
        )
