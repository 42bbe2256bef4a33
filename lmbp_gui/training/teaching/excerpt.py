"""The trainer's numbers at one point as labelled matrices, cut down to a size that can be shown."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.problem import Point
from lmbp_gui.core.solvers import jacobian
from lmbp_gui.core.text import tr
from lmbp_gui.training.teaching.notation import WeightName, runs, words
from lmbp_gui.training.teaching.stages import Matrix, MatrixSide

_ENTRIES_AT_ONCE = 2_000_000
_ENTRIES_FOR_EXACT_CURVATURE = 30_000_000


class Limits(NamedTuple):
    """The most that is shown of each thing."""

    errors: int = 450
    weights: int = 400
    neurons: int = 48  # of one layer
    tries: int = 12
    curve: int = 81  # points on the curve through the tries
    worked_rows: int = 1  # worked out in full, where each row takes a step of its own
    written_rows: int = 0  # whose numbers are put into each formula


def spread(count: int, most: int) -> Indices:
    """Every place below `count`, or `most` of them evenly spaced."""
    return np.linspace(0, count - 1, min(count, max(most, 1))).round().astype(int)


class Excerpt:
    """`numbers` are the places of the point's rows among all the training rows, if they differ."""

    def __init__(self, point: Point, limits: Limits, numbers: Indices | None = None) -> None:
        self.point, self.problem, self.network = point, point.problem, point.problem.network
        self.neurons = [spread(size, limits.neurons) for size in self.network.sizes]
        self.outputs, self.limits = self.neurons[-1], limits
        affordable = max(20 * _ENTRIES_FOR_EXACT_CURVATURE // self.network.weight_count, 1)
        self.samples = spread(
            self.problem.rows, min(limits.errors, affordable) // len(self.outputs)
        )
        self.numbers = self.samples if numbers is None else numbers[self.samples]
        self.places = self._weights_to_show(limits.weights)

    def _weights_to_show(self, most: int) -> Indices:
        """Frozen weights have no column. Of too many, every layer keeps some."""
        free = self.problem.free
        places = np.arange(self.network.weight_count) if free is None else np.flatnonzero(free)
        if len(places) <= most:
            return places
        layers = np.split(
            places, np.searchsorted(places, [s.stop for s in self.network.spans[:-1]])
        )
        shares = np.sqrt([len(layer) for layer in layers])
        counts = (most * shares / shares.sum()).astype(int)
        return np.concatenate(
            [layer[spread(len(layer), n)] for layer, n in zip(layers, counts, strict=True)]
        )

    @cached_property
    def shown(self) -> Point:
        """The same weights on the rows that are shown."""
        return self.problem.take(self.samples).at(self.point.weights)

    @cached_property
    def signals(self) -> list[Floats]:
        """The inputs and then each layer's outputs, one row a sample."""
        passed = self.shown.problem.run(self.point.matrices, slice(0, len(self.samples)))[0]
        return [fed[:-1].T for fed in passed.fed] + [passed.outputs.T]

    @cached_property
    def nets(self) -> list[Floats]:
        """Each layer's net inputs, one row a sample."""
        pairs = zip(self.signals, self.point.matrices, strict=False)
        return [fed @ joined[:, :-1].T + joined[:, -1] for fed, joined in pairs]

    @property
    def unweighted(self) -> bool:
        """Whether the errors are just as their formula gives them."""
        scaled = self.problem.loss_function.scales_each_error and not self.network.softmax
        return self.problem.row_weights is None and not scaled

    @property
    def stiffness(self) -> Floats:
        """The diagonal D that weight decay adds to JᵀJ."""
        penalty, weights = self.problem.penalty, self.point.weights
        return self.problem.error_count * penalty.stiffness(weights) if penalty else 0 * weights

    @cached_property
    def errors(self) -> Floats:
        return self.shown.errors().T

    def descent_sensitivities(self) -> list[Floats]:
        """∂(mean loss)/∂(net input) of each layer, one row a sample."""
        derivatives, errors = self.shown.derivatives()
        return [delta.T * (-2 / self.problem.error_count) for delta in derivatives.deltas(errors)]

    def marquardt_sensitivities(self) -> list[Floats]:
        """∂error/∂(net input) of each layer, with shape (samples, outputs, neurons)."""
        derivatives, errors = self.shown.derivatives()
        by_output = [derivatives.deltas(-_only(errors, output)) for output in self.outputs]
        return [np.stack(layer).transpose(2, 0, 1) for layer in zip(*by_output, strict=True)]

    @cached_property
    def jacobian(self) -> Floats:
        return np.vstack(
            [self._jacobian_of(rows, self.outputs) for rows in self._parts(self.samples)]
        )

    @property
    def curvature_is_exact(self) -> bool:
        count = self.problem.error_count
        quick = count * self.network.weight_count <= _ENTRIES_FOR_EXACT_CURVATURE
        return quick or count == len(self.samples) * len(self.outputs)

    def curvature(self) -> Floats:
        """JᵀJ over all the rows or, where that is too slow, estimated from those shown."""
        if not self.curvature_is_exact or len(self.jacobian) == self.problem.error_count:
            return self.jacobian.T @ self.jacobian * (self.problem.error_count / len(self.jacobian))
        total, outputs = np.zeros((len(self.places),) * 2), np.arange(self.network.sizes[-1])
        for rows in self._parts(np.arange(self.problem.rows)):
            part = self._jacobian_of(rows, outputs)
            total += part.T @ part
        return total

    def _parts(self, rows: Indices) -> list[Indices]:
        at_once = max(_ENTRIES_AT_ONCE // (self.network.sizes[-1] * self.network.weight_count), 1)
        return [rows[start : start + at_once] for start in range(0, len(rows), at_once)]

    def _jacobian_of(self, rows: Indices, outputs: Indices) -> Floats:
        point, count = self.problem.take(rows).at(self.point.weights), self.network.weight_count
        if self.network.sizes[-1] * count <= _ENTRIES_AT_ONCE:
            whole = jacobian(point)[:, self.places].reshape(len(rows), -1, len(self.places))
            return whole[:, outputs].reshape(-1, len(self.places))
        # Even one sample's share of J is large, so each of its rows is backpropagated alone.
        (derivatives, errors), joined = point.derivatives(), self.network.to_paper[self.places]
        return np.array([derivatives.back(-_only(errors, output))[joined] for output in outputs])

    @cached_property
    def sample_axis(self) -> MatrixSide:
        if self.problem.rows == 1:
            return MatrixSide(("",))
        return MatrixSide(tuple(words(tr("row {row:,}", row=row + 1)) for row in self.numbers))

    @cached_property
    def error_axis(self) -> MatrixSide:
        if self.network.sizes[-1] == 1:
            return MatrixSide(tuple(f"e_{row + 1}" for row in self.numbers))
        return MatrixSide(
            tuple(f"e_{{{k + 1},{row + 1}}}" for row in self.numbers for k in self.outputs)
        )

    @cached_property
    def weight_axis(self) -> MatrixSide:
        names = [WeightName.of(self.network, place) for place in self.places]
        groups = runs([rf"\b{{{'W' if name.source else 'b'}}}^{name.layer}" for name in names])
        return MatrixSide(tuple(name.formula for name in names), groups)

    def by_neuron(
        self, letter: str, layer: int, values: Floats, rows: MatrixSide | None = None
    ) -> Matrix:
        """A matrix with a column for each neuron of a layer. Layer 0 is the inputs."""
        above = f"^{layer}" if letter in "nasS" else ""
        names = tuple(f"{letter}{above}_{neuron + 1}" for neuron in self.neurons[layer])
        shown = values[:, self.neurons[layer]]
        label, rows = rf"\b{{{letter}}}{above}", rows or self.sample_axis
        return Matrix(label, shown, rows, MatrixSide(names), given=letter in "pt")

    def by_weight(self, vectors: dict[str, Floats]) -> Matrix:
        """A matrix with a row for each vector over the weights."""
        values = np.array([vector[self.places] for vector in vectors.values()])
        return Matrix("", values, MatrixSide(tuple(vectors)), self.weight_axis, scaled_by="row")

    def worked(self, lines: Iterable[str]) -> tuple[str, ...]:
        """A generator is run only if the working is wanted."""
        return tuple(lines) if self.limits.written_rows else ()

    def note(self, *, rows: bool = False, weights: bool = False, neurons: bool = False) -> str:
        """What has been left out, of the things named."""
        parts, sizes = [], self.network.sizes
        if rows and (shown := len(self.samples)) < self.problem.rows:
            parts.append(tr("{shown:,} of {all:,} rows", shown=shown, all=self.problem.rows))
        if weights and (shown := len(self.places)) < self.problem.free_count:
            parts.append(
                tr("{shown:,} of {all:,} weights", shown=shown, all=self.problem.free_count)
            )
        if neurons and (shown := max(map(len, self.neurons))) < max(sizes):
            parts.append(tr("up to {shown} neurons a layer", shown=shown))
        elif rows and (shown := len(self.outputs)) < sizes[-1]:
            parts.append(tr("{shown:,} of {all:,} outputs", shown=shown, all=sizes[-1]))
        return tr("An evenly spaced sample: {parts}.", parts=", ".join(parts)) if parts else ""


def _only(errors: Floats, output: int) -> Floats:
    """Errors of 1 at one output and 0 at the others."""
    unit = np.zeros_like(errors)
    unit[output] = 1.0
    return unit
