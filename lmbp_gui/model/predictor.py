"""Predicting: raw rows in, the user's units out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network, feed
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.batches import Batch, Doubts, batches
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.origin import Origin
from lmbp_gui.data.rows import input_columns
from lmbp_gui.data.sampling import stretches
from lmbp_gui.data.splits import Part
from lmbp_gui.model.familiarity import Familiarity
from lmbp_gui.model.interval import Interval

_PLAIN_NUMBERS = {float, int, np.float64}
_ROWS_BETWEEN_CHECKS = 2**13


class Member(NamedTuple):
    network: Network
    weights: Floats


class Prediction(NamedTuple):
    """All that a model has to say, with one row for each row given."""

    values: NDArray[Any]  # as `predict` gives them
    interval: tuple[Floats, Floats] | None  # the lower and upper ends
    class_scores: Floats | None
    doubts: Doubts


@dataclass(frozen=True, eq=False)
class Predictor:
    """One network, or an ensemble whose scaled outputs are averaged."""

    encoding: Encoding
    members: tuple[Member, ...]
    margins: Interval | None = None
    familiarity: Familiarity | None = None
    remark: str = ""  # what those who get the model should know of its score
    origin: Origin | None = None
    recipe: str = ""  # JSON, from which Auto-fit can make it again

    @cached_property
    def input_names(self) -> tuple[str, ...]:
        return tuple(variable.name for variable in self.encoding.inputs)

    @cached_property
    def target_names(self) -> tuple[str, ...]:
        return tuple(variable.name for variable in self.encoding.targets)

    @property
    def gives_probabilities(self) -> bool:
        return all(member.network.softmax for member in self.members)

    @property
    def weight_count(self) -> int:
        """Of all its networks together."""
        return sum(member.network.weight_count for member in self.members)

    @property
    def gives_interval(self) -> bool:
        return self.margins is not None

    @cached_property
    def matrices(self) -> list[list[Floats]]:
        """Each member's layers, as its forward pass takes them."""
        return [network.matrices(weights) for network, weights in self.members]

    def predict(self, rows: Any) -> NDArray[Any]:
        """One row for each row given, and one column per target: numbers, or the class."""
        if (fed := self._fed_by_plain_row(rows)) is not None:
            return self.encoding.decode(self._mean_output(fed).T)
        each = (self.outputs(batch.inputs()) for batch in self._batches(rows))
        return np.concatenate([self.encoding.decode(outputs) for outputs in each])

    def class_scores(self, rows: Any) -> Floats:
        """One column per class. With softmax outputs these are probabilities."""
        if not self.encoding.classes:
            raise UserError(tr("This model predicts numbers, not classes."))
        each = (self.outputs(batch.inputs()) for batch in self._batches(rows))
        return np.concatenate([self.encoding.unscale(outputs) for outputs in each])

    def interval(self, rows: Any) -> tuple[Floats, Floats]:
        """The lower and upper ends of the 90 % prediction interval."""
        if self.margins is None:
            raise UserError(tr("This model has no interval. Only a model of numbers gets one."))
        each = (self.interval_of(batch.inputs())[1:] for batch in self._batches(rows))
        low, high = map(np.concatenate, zip(*each, strict=True))
        return low, high

    def doubts(self, rows: Any) -> Doubts:
        """Which cells are outside the training range, unseen, gaps, or make a row unfamiliar."""
        each = (self._doubts(batch, batch.inputs()) for batch in self._batches(rows))
        return Doubts(*map(np.concatenate, zip(*each, strict=True)))

    def predictions(self, rows: Any) -> Iterator[Prediction]:
        """In order, a batch at a time, so that memory does not grow with the number of rows."""
        encoding = self.encoding
        for batch in self._batches(rows):
            inputs, interval = batch.inputs(), None
            if self.margins:
                outputs, low, high = self.interval_of(inputs)
                interval = low, high
            else:
                outputs = self.outputs(inputs)
            scores = encoding.unscale(outputs) if encoding.classes else None
            yield Prediction(
                encoding.decode(outputs), interval, scores, self._doubts(batch, inputs)
            )

    def encode(self, rows: Any) -> Floats:
        return self.encoding.encode_inputs(input_columns(self.encoding, rows))

    def points(self, rows: Any) -> Floats:
        """The raw inputs' signals, in the user's units, with gaps filled."""
        return self.encoding.points(input_columns(self.encoding, rows))

    def outputs(self, inputs: Floats) -> Floats:
        """Scaled outputs for scaled inputs."""
        outputs = np.empty((len(inputs), self.members[0].network.sizes[-1]))
        for rows in self._chunks(len(inputs)):
            outputs[rows] = self._mean_output(feed(inputs[rows])).T
        return outputs

    def outputs_for(self, dataset: Dataset, part: Part, progress: Progress = no_progress) -> Floats:
        """The same for one part of a dataset in the model's own encoding."""
        samples = dataset.parts[part]
        outputs = np.empty(samples.targets.shape)
        for rows in stretches(len(outputs), _ROWS_BETWEEN_CHECKS):
            progress()
            outputs[rows] = self.outputs(samples.inputs[rows])
        return outputs

    def member_outputs(self, inputs: Floats) -> Floats:
        """The same for each member: (members, rows, outputs)."""
        outputs = np.empty((len(self.members), len(inputs), self.members[0].network.sizes[-1]))
        for rows in self._chunks(len(inputs)):
            for at, output in enumerate(self._each_output(feed(inputs[rows]))):
                outputs[at, rows] = output.T
        return outputs

    def interval_of(self, inputs: Floats) -> tuple[Floats, Floats, Floats]:
        """For scaled inputs: the scaled outputs, and the interval's ends in the targets' units."""
        assert self.margins
        each, encoding = self.member_outputs(inputs), self.encoding
        mean = sum(each[1:], each[0]) / len(each)  # in the order in which `outputs` adds them
        return mean, *encoding.ends(mean, self.margins.margin(inputs, mean, each.std(axis=0)))

    def _doubts(self, batch: Batch, inputs: Floats) -> Doubts:
        strange = np.zeros((len(inputs), len(self.input_names)), bool)
        if self.familiarity:
            with one_blas_thread():  # threads slow such thin products down
                signals = self.familiarity.strange_signals(inputs)
            strange = self.encoding.by_input(signals)
        if self.encoding.derived:
            strange |= batch.without_value()
        return Doubts(*batch.doubtful_cells(), strange)

    def _batches(self, rows: Any) -> Iterator[Batch]:
        return batches(self.encoding, input_columns(self.encoding, rows))

    def _chunks(self, count: int) -> list[slice]:
        return stretches(count, min(member.network.chunk_rows for member in self.members))

    def _each_output(self, fed: Floats) -> list[Floats]:
        pairs = zip(self.members, self.matrices, strict=True)
        return [member.network.forward(matrices, fed).outputs for member, matrices in pairs]

    def _mean_output(self, fed: Floats) -> Floats:
        first, *others = self._each_output(fed)
        return sum(others, first) / len(self.members) if others else first

    @cached_property
    def _takes_plain_numbers(self) -> bool:
        return not any(each.categories or each.missing_marks for each in self.encoding.inputs)

    def _fed_by_plain_row(self, rows: Any) -> Floats | None:
        """One row of finite numbers needs no columns, which would take most of its time."""
        count = len(self.input_names)
        if type(rows) is np.ndarray and rows.size == count and rows.dtype.kind in "fiu":
            rows = rows.tolist()
        if type(rows) in (list, tuple) and len(rows) == 1 and type(rows[0]) in (list, tuple, dict):
            rows = rows[0]
        if type(rows) is dict:
            rows = list(map(rows.get, self.input_names))
        if (
            not self._takes_plain_numbers
            or type(rows) not in (list, tuple)
            or len(rows) != count
            or not _PLAIN_NUMBERS.issuperset(map(type, rows))
            or not math.isfinite(sum(rows))
        ):
            return None
        fed = np.ones(self.encoding.signal_count + 1)
        fed[:-1] = self.encoding.scale_inputs(np.array(rows, float))
        return fed[:, None]
