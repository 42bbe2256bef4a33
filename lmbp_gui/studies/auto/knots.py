"""A fixed first layer that puts skewed inputs on a log scale, and adds steps at their quantiles.

With them a small network can follow a skewed input, or one with sharp changes, that it would
otherwise need large weights for. The layer is made of ordinary tanh neurons, so the result is an
ordinary network, and every export runs it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, log
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.network import Network
from lmbp_gui.model.predictor import Member

MOST_KNOTS = 32  # of one input
_NEARLY_LINEAR = 0.1  # a tanh neuron with this weight passes its input on
_SAMPLED_ROWS = 5000
_NARROWEST = 1e-5  # that an export in single precision can repeat
_JITTER = 0.015  # of the interquartile range
_LONG_TAIL = 0.8  # a skewness
_SHIFTS = np.geomspace(1e-4, 3, 25)  # added before a logarithm, as shares of the range
_OCTAVE = 5.0  # tanh neurons whose slopes are this factor apart add up to a logarithm
_REACH = 2.0  # it holds to about this many times the range
MOST_OCTAVES = ceil(log(_REACH / _SHIFTS[0], _OCTAVE))  # a logarithm's neurons after its first


class Feature(NamedTuple):
    """offset + gain · Σ tanh(slope · (input[source] - centre)), with a neuron for each slope."""

    source: int
    centre: float
    slopes: tuple[float, ...]
    gain: float = 1.0
    offset: float = 0.0
    is_step: bool = True  # or else it stands for the whole input

    def at(self, column: Floats) -> Floats:
        each = np.tanh(np.multiply.outer(self.slopes, column - self.centre))
        values: Floats = self.offset + self.gain * each.sum(axis=0)
        return values


@dataclass(frozen=True)
class KnotLayer:
    inputs: int
    features: Sequence[Feature]

    @classmethod
    def place(
        cls, inputs: Floats, knots: int, gain: float, logs: bool, random: np.random.Generator
    ) -> "KnotLayer":
        """Each input is passed on beside its steps. A single step takes the input's place."""
        features = []
        for source, column in enumerate(_columns(inputs)):
            count = min(knots, len(np.unique(column)) - 1)
            if logs and has_long_tail(column):
                features.append(_logarithm(source, column))
            elif knots == 1 and len(np.unique(column)) > 2:
                features.append(Feature(source, np.median(column), (0.5 / column.std(),), gain))
            else:
                slope = _NEARLY_LINEAR
                features.append(Feature(source, 0.0, (slope,), 1 / slope, is_step=False))
            if count > 1:
                features += [
                    Feature(source, c, (s,), gain) for c, s in _steps(column, count, random)
                ]
        return cls(inputs.shape[1], features)

    @classmethod
    def steps(
        cls,
        inputs: Floats,
        knots: int,
        sharpness: float,
        shares: Floats,
        random: np.random.Generator,
    ) -> "KnotLayer":
        """The steps alone, so that nothing goes on rising beyond the rows.

        There are `knots` for each input on average, dealt out in proportion to the `shares`.
        """
        columns = _columns(inputs)
        gaps = np.array([len(np.unique(column)) - 1 for column in columns])
        turns = np.arange(MOST_KNOTS)
        claims = np.where(turns < gaps[:, None], shares[:, None] / (turns + 0.5), -1)
        dealt = np.argsort(-claims, axis=None, kind="stable")[: np.minimum(knots, gaps).sum()]
        features = [
            Feature(source, centre, (sharpness * slope,))
            for source, count in enumerate(np.bincount(dealt // MOST_KNOTS))
            if count
            for centre, slope in _steps(columns[source], count, random)
        ]
        return cls(inputs.shape[1], features or [Feature(0, 0.0, (0.0,))])

    @property
    def sources(self) -> Indices:
        return np.array([feature.source for feature in self.features])

    @property
    def are_steps(self) -> Flags:
        return np.array([feature.is_step for feature in self.features])

    def only(self, kept: Indices) -> "KnotLayer":
        return KnotLayer(self.inputs, [self.features[at] for at in kept])

    def scaled(self, factors: Floats) -> "KnotLayer":
        """Each input's features times its factor, without those for which that is 0."""
        features = [
            each._replace(gain=factor * each.gain, offset=factor * each.offset)
            for each in self.features
            if (factor := factors[each.source])
        ]
        return KnotLayer(self.inputs, features)

    def values(self, inputs: Floats) -> Floats:
        """A column for each feature."""
        return np.column_stack([each.at(inputs[:, each.source]) for each in self.features])

    def before(self, member: Member) -> Member:
        """The network that was trained on `values`, as one that takes the inputs themselves."""
        sources, centres, slopes, gains, offsets, _ = zip(*self.features, strict=True)
        owners = np.repeat(np.arange(len(slopes)), [len(each) for each in slopes])
        steepness = np.concatenate(slopes)
        first = np.zeros((len(owners), self.inputs))
        first[np.arange(len(owners)), np.take(sources, owners)] = steepness
        (matrix, bias, transfer), *rest = layers_of(member)
        return stacked(
            (first, -steepness * np.take(centres, owners), "tanh"),
            ((matrix * gains)[:, owners], bias + matrix @ offsets, transfer),
            *rest,
        )


def layers_of(member: Member) -> Iterator[tuple[Floats, Floats, str]]:
    network, weights = member
    for (matrix, bias), transfer in zip(network.layers(weights), network.transfers, strict=True):
        yield matrix, bias, transfer


def stacked(*layers: tuple[Floats, Floats, str]) -> Member:
    """A network from each layer's W, b and transfer."""
    sizes = [layers[0][0].shape[1], *(len(bias) for _, bias, _ in layers)]
    weights = np.concatenate([part.ravel() for layer in layers for part in layer[:2]])
    return Member(Network(sizes, [transfer for *_, transfer in layers]), weights)


def has_long_tail(column: Floats) -> bool:
    """Towards high values. A flag or a few levels have no tail, however rare one of them is."""
    levels = np.unique((column / _NARROWEST).round())
    return len(levels) > 4 and bool(_skewness(column) > _LONG_TAIL)


def _skewness(values: Floats) -> Floats:
    deviations = values - values.mean(axis=-1, keepdims=True)
    squares = deviations**2
    skewness: Floats = (squares * deviations).mean(axis=-1) / squares.mean(axis=-1) ** 1.5
    return skewness


def _logarithm(source: int, column: Floats) -> Feature:
    """From the origin that leaves it least skewed, and scaled to run from -1 to 1."""
    above, span = column - column.min(), np.ptp(column)
    shift = span * _SHIFTS[np.abs(_skewness(np.log(above + span * _SHIFTS[:, None]))).argmin()]
    # A smaller shift would blow up the differences among the lowest few rows.
    shift = max(shift, np.quantile(above, 0.1) / 2, np.median(above) / 10, _NARROWEST)
    count = 1 + ceil(log(_REACH * (span + shift) / shift, _OCTAVE))
    slopes = tuple(0.8 / shift / _OCTAVE ** np.arange(count))
    plain = Feature(source, column.min() - shift, slopes, is_step=False)
    low, high = plain.at(np.array([column.min(), column.max()]))
    return plain._replace(gain=2 / (high - low), offset=(low + high) / (low - high))


def _columns(inputs: Floats) -> Floats:
    return inputs[:: max(len(inputs) // _SAMPLED_ROWS, 1)].T


def _steps(column: Floats, count: int, random: np.random.Generator) -> list[tuple[float, float]]:
    """Each one's centre and slope."""
    if len(edges := np.unique(column)) > count + 1:
        # Members that break their inputs at other places make a better ensemble.
        places = np.arange(count + 1.0)
        places[1:-1] += random.uniform(-0.3, 0.3, count - 1)
        edges = np.unique(np.quantile(column, places / count))
    # A step among values that differ only by jitter or rounding would be a cliff.
    least = max(_JITTER * np.ptp(np.quantile(column, [0.25, 0.75])), _NARROWEST)
    return [((a + b) / 2, 2 / (b - a)) for a, b in pairwise(edges) if b - a > least]
