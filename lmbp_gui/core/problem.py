"""A network with samples to fit (`Problem`), and how it fares with one set of weights (`Point`)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import ClassVar, TypeVar

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.derivatives import Derivatives
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.losses import CrossEntropy, Loss, Misfit, SquaredError
from lmbp_gui.core.network import Network, Signals, feed
from lmbp_gui.core.penalty import Penalty

Result = TypeVar("Result")

# A point keeps its forward pass for the derivatives while that takes no more than this.
KEPT_SIGNAL_BYTES = 24 << 20
_SQUARED_ERROR = SquaredError()


@dataclass(frozen=True, eq=False)
class Problem:
    """A network with samples to fit.

    Arrays have one row per sample. They are read a chunk at a time, and never copied whole.
    """

    # Whether a row is one pass through the layers, which is what all but the full solver build on.
    feeds_forward: ClassVar[bool] = True

    network: Network
    inputs: Floats
    targets: Floats
    row_weights: Floats | None = None
    loss_function: Loss = _SQUARED_ERROR  # softmax outputs always take cross-entropy
    free: Flags | None = None  # False for each frozen weight, in the paper's order
    executor: Executor = field(default_factory=Executor)
    decay: tuple[float, float] | None = None  # the L2 and L1 factors of the `penalty`

    def __post_init__(self) -> None:
        if self.network.softmax:
            object.__setattr__(self, "loss_function", CrossEntropy())

    def at(self, weights: Floats, to_beat: float = np.inf) -> "Point":
        """One forward pass over all the samples. The weights must not change afterwards.

        The pass is cut short once the loss is sure to exceed `to_beat`. It is finished only if
        somebody then asks for the figures.
        """
        return Point(self, weights, to_beat)

    def take(self, rows: Indices | slice) -> "Problem":
        weights = None if self.row_weights is None else self.row_weights[rows]
        return replace(
            self, inputs=self.inputs[rows], targets=self.targets[rows], row_weights=weights
        )

    @cached_property
    def rows(self) -> int:
        return len(self.inputs)

    @cached_property
    def sample_count(self) -> int:
        """More than `rows` where a row holds several samples."""
        return self.rows

    @cached_property
    def error_count(self) -> int:
        return self.targets.size

    @cached_property
    def free_count(self) -> int:
        return self.network.weight_count if self.free is None else int(self.free.sum())

    @cached_property
    def penalty(self) -> Penalty | None:
        """Biases and frozen weights bear none of it."""
        if self.decay is None:
            return None
        borne = np.ones(self.network.weight_count)
        for _, biases in self.network.layers(borne):
            biases[:] = 0.0
        return Penalty(*(factor * self.without_frozen(borne) for factor in self.decay))

    @cached_property
    def chunk_starts(self) -> range:
        """Chunks of about equal size, whatever the number of threads."""
        count = -(-self.rows // self.network.chunk_rows)
        return range(0, self.rows, -(-self.rows // count))

    @cached_property
    def chunks(self) -> list[slice]:
        return [slice(start, start + self.chunk_starts.step) for start in self.chunk_starts]

    @cached_property
    def signal_bytes(self) -> int:
        return 8 * self.rows * (sum(self.network.sizes) + len(self.network.sizes))

    @cached_property
    def seconds_per_chunk(self) -> float:
        """A rough time for one forward pass, to tell whether threads would pay."""
        per_row = 8e-9 * sum(self.network.sizes[1:]) + 5e-11 * self.network.weight_count
        return per_row * self.chunk_starts.step

    @property
    def calls_a_pass(self) -> int:
        """Of NumPy, for one chunk."""
        return 8 * len(self.network.shapes) + 8

    def has_rows_of(self, other: "Problem") -> bool:
        """Whether the same weights give the same `mse` on both."""
        return self.inputs is other.inputs

    def without_frozen(self, vector: Floats) -> Floats:
        """A change of the weights with zeros where they are frozen."""
        return vector if self.free is None else np.where(self.free, vector, 0.0)

    def run(self, matrices: list[Floats], rows: slice) -> tuple[Signals, Misfit]:
        """The forward pass and the errors of some rows."""
        key = rows.start, rows.stop, rows.step
        if (arranged := self._arranged.get(key)) is None:
            roots = None if self.row_weights is None else np.sqrt(self.row_weights[rows])
            arranged = feed(self.inputs[rows]), np.ascontiguousarray(self.targets[rows].T), roots
            if self.signal_bytes <= KEPT_SIGNAL_BYTES:
                self._arranged[key] = arranged
        fed, targets, roots = arranged
        signals = self.network.forward(matrices, fed)
        return signals, self.loss_function.misfit(signals.outputs, targets, roots)

    def derivatives(self, matrices: list[Floats], signals: Signals, misfit: Misfit) -> Derivatives:
        return Derivatives(self.network, matrices, signals, misfit.scale)

    def full_cost(self) -> tuple[float, int] | None:
        """The seconds and bytes to form JᵀJ, unless the problem `feeds_forward`."""
        return None

    @cached_property
    def _arranged(self) -> dict[tuple[int, ...], tuple[Floats, Floats, Floats | None]]:
        return {}


class Point:
    """How a `Problem` fares with one set of weights.

    `loss` is the mean of what is minimised, and `mse` the plain mean squared error. They differ
    only with row weights, another loss, or the `penalty` of weight decay.
    """

    def __init__(self, problem: Problem, weights: Floats, to_beat: float) -> None:
        self.problem, self.weights = problem, weights
        self.matrices = problem.network.matrices(weights)
        self._gradient: Floats | None = None
        self.penalty = problem.penalty.of(weights) if problem.penalty else 0.0
        self._add_up(to_beat - self.penalty)
        self.beats = self._loss < to_beat

    @property
    def loss(self) -> float:
        if self._cut_short:
            self._add_up(np.inf)
        return self._loss

    @property
    def mse(self) -> float:
        if self._cut_short:
            self._add_up(np.inf)
        return self._mse

    @property
    def gradient(self) -> Floats:
        """Of `loss`, in the paper's order, with zeros at frozen weights. Computed once."""
        if self._gradient is None:
            self.learn_gradient(
                self.sum_chunks(lambda derivatives, errors, rows: derivatives.back(errors))
            )
        assert self._gradient is not None
        return self._gradient

    def learn_gradient(self, descent: Floats) -> None:
        """Take the gradient from Gᵀe in the joined order, where a solver has that at hand."""
        self._gradient = self.in_paper_order(descent * (-2.0 / self.problem.error_count))
        if penalty := self.problem.penalty:
            self._gradient += penalty.gradient(self.weights)

    def in_paper_order(self, joined: Floats) -> Floats:
        return self.problem.without_frozen(joined[self.problem.network.to_paper])

    def errors(self) -> Floats:
        """The weighted errors, with one row per output and one column per sample."""
        passes = map(self._pass, range(len(self.problem.chunks)))
        return np.concatenate([misfit.errors for _, misfit in passes], 1)

    def output_change(self, change: Floats) -> Floats:
        """G·change: to first order, how much a change of the weights takes off each error."""
        changes = self.problem.network.matrices(change)
        parts = self.map_chunks(lambda derivatives, errors, rows: derivatives.forward(changes))
        return np.concatenate(list(parts), 1)

    def back(self, errors: Floats) -> Floats:
        """Gᵀ·errors, in the joined order."""
        return self.sum_chunks(lambda derivatives, own, rows: derivatives.back(errors[:, rows]))

    def derivatives(self, rows: slice | None = None) -> tuple[Derivatives, Floats]:
        """The derivatives and errors of some samples, or of all, in one piece."""
        problem = self.problem
        if rows is None and len(problem.chunks) == 1:
            signals, misfit = self._pass(0)
        else:
            signals, misfit = problem.run(self.matrices, rows or slice(0, problem.rows))
        return problem.derivatives(self.matrices, signals, misfit), misfit.errors

    def map_chunks(
        self, work: Callable[[Derivatives, Floats, slice], Result], seconds_per_row: float = 0.0
    ) -> Iterator[Result]:
        """`work(derivatives, errors, rows)` for each chunk in turn, on threads where they pay."""
        problem = self.problem
        problem.executor.rows_seen += problem.rows

        def on_chunk(at: int) -> Result:
            signals, misfit = self._pass(at)
            derivatives = problem.derivatives(self.matrices, signals, misfit)
            return work(derivatives, misfit.errors, problem.chunks[at])

        seconds = problem.seconds_per_chunk + seconds_per_row * problem.chunk_starts.step
        return problem.executor.map(on_chunk, range(len(problem.chunks)), seconds)

    def sum_chunks(
        self, work: Callable[[Derivatives, Floats, slice], Floats], seconds_per_row: float = 0.0
    ) -> Floats:
        parts = self.map_chunks(work, seconds_per_row)
        total = next(parts)
        for part in parts:
            total += part
        return total

    def _add_up(self, to_beat: float) -> None:
        problem, loss, squares, rows, kept = self.problem, 0.0, 0.0, 0, []
        chunks, count = problem.chunks, problem.error_count
        run = partial(problem.run, self.matrices)
        keeps = problem.signal_bytes <= KEPT_SIGNAL_BYTES or len(chunks) == 1
        for passed in problem.executor.map(run, chunks, problem.seconds_per_chunk):
            if keeps:
                kept.append(passed)
            misfit = passed[1]
            loss += misfit.loss
            squares += misfit.squares
            rows += misfit.errors.shape[1]
            if loss / count > to_beat:
                break
        problem.executor.rows_seen += rows
        self._kept, self._loss, self._mse = kept, loss / count + self.penalty, squares / count
        self._cut_short = rows < problem.rows

    def _pass(self, at: int) -> tuple[Signals, Misfit]:
        if at < len(self._kept):
            return self._kept[at]
        return self.problem.run(self.matrices, self.problem.chunks[at])
