"""The kinds of network that Auto-fit tries, sized to the table and the effort."""

from bisect import bisect_right
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.solvers import plan_for
from lmbp_gui.core.text import tr
from lmbp_gui.data.sampling import sampled
from lmbp_gui.studies.auto.kernel import MOST_AXES
from lmbp_gui.studies.auto.knots import MOST_KNOTS, MOST_OCTAVES, KnotLayer, has_long_tail

_FITS_PER_EFFORT = 25
_USUAL_EPOCHS = 80
_EPOCH_SHARE = 0.7  # of an `lm` epoch, with float32 and few rejected steps
_LEAST_ROWS = 2000  # a sample of a large table is never smaller
_ROWS_PER_WEIGHT = 40  # beyond this, time is better spent on weights than on rows
# With this many errors a weight, averaging gains little, and fewer, larger networks do better.
_WELL_DETERMINED, _LARGER = 12, 1.7
_WIDEST = 200
_MOST_KNOTTED_INPUTS = 100
MOST_SCREENED = 24  # inputs that are kept
_USUAL_OCTAVES = 3  # the further neurons that an input's logarithm takes
_MOST_WIDE_WEIGHTS = 70_000  # of a network of bumps or rules
_LEAST_WIDE, _MOST_WIDE = 60, 2500


class Kind(Settings):
    """`hidden` counts the neurons of each layer that LM trains, or the bumps, or the rules."""

    family: Literal["layers", "bumps", "rules"] = "layers"
    hidden: tuple[Annotated[int, Field(ge=1, le=_MOST_WIDE)], ...] = Field(default=(), max_length=2)
    transfer: Literal["tanh", "relu"] = "tanh"
    knots: int = Field(default=0, ge=0, le=MOST_KNOTS)
    knot_gain: float = Field(default=1.0, gt=0, le=10)
    only_steps: bool = False
    logs: bool = False  # inputs with a long tail are on a log scale
    roots: int = Field(default=0, ge=0, le=2)  # square roots of the targets, which it squares back
    # This power of its relevance gives each input its scale, or its share of the steps.
    screening: float = Field(default=0.0, ge=0, le=4)
    narrow: bool = False  # each bump has a narrow one on top
    strength: float = Field(default=1.0, gt=0, le=10)  # of the Bayesian penalty
    start: float = Field(default=1.0, gt=0, le=10)  # scales the starting weights
    rows: int = Field(default=_LEAST_ROWS, ge=1)  # the most that one network trains on
    epochs: int = Field(default=0, ge=0, le=1000)

    def layer(
        self, inputs: Floats, relevance: Floats, random: np.random.Generator
    ) -> KnotLayer | None:
        shares = relevance**self.screening
        if self.only_steps:
            return KnotLayer.steps(inputs, self.knots, 1 + (self.family == "rules"), shares, random)
        if not (self.knots or self.logs or self.screening or self.family != "layers"):
            return None
        if self.screening:
            shares[np.argsort(-shares, kind="stable")[MOST_SCREENED:]] = 0.0
        return KnotLayer.place(inputs, self.knots, self.knot_gain, self.logs, random).scaled(shares)

    def network(self, inputs: int, like: Network) -> Network:
        transfers = [self.transfer] * len(self.hidden) + [like.transfers[-1]]
        return Network([inputs, *self.hidden, like.sizes[-1]], transfers)

    def __str__(self) -> str:
        sizes = "-".join(map(str, self.hidden))
        text = {
            "layers": tr("{sizes} neurons", sizes=f"{sizes} {self.transfer}"),
            "bumps": tr("up to {count} Gaussian bumps", count=sizes),
            "rules": tr("up to {count} boosted rules", count=sizes),
        }[self.family]
        if not self.hidden:
            text = tr("no hidden layer")
        elif self.only_steps:
            text = tr("{neurons} on soft steps alone", neurons=text)
        elif self.knots > 1:
            text = tr("{neurons} after {knots} soft steps an input", neurons=text, knots=self.knots)
        elif self.knots:
            text = tr("{neurons} after squashed inputs", neurons=text)
        if self.narrow:
            text = tr("{kind}, in two widths", kind=text)
        if self.screening:
            text = tr("{kind}, with inputs screened", kind=text)
        if self.logs and self.roots:
            return tr("{kind}, on log and root scales", kind=text)
        if self.logs:
            return tr("{kind}, on log scales", kind=text)
        return tr("{kind}, on a root scale", kind=text) if self.roots else text


class _Shape(NamedTuple):
    like: Kind
    depth: int = 1
    size: float = 1.0  # as a share of the most weights that the effort allows
    length: float = 1.0


def _shapes(limited: bool, logs: bool, long_tail: bool) -> list[_Shape]:
    """In the order they are tried, so that a short time still gives a good model."""
    # An input's long tail would make a fourth power explode, so that goes with the logarithms.
    evened, rooted = Kind(logs=logs, roots=2 * long_tail), Kind(roots=int(long_tail))
    rules = Kind(family="rules", knots=MOST_KNOTS, only_steps=True)
    gentle = Kind(knots=3, knot_gain=0.3, start=0.4)
    return [
        _Shape(Kind(), 0, 0.0, length=0.5),
        # Under a limit, the fixed layer is dear, and one plain layer should get all the weights.
        *[_Shape(Kind(start=0.6))] * limited,
        _Shape(rules),
        _Shape(evened.changed(family="bumps", narrow=True)),
        _Shape(rooted.changed(family="bumps", knots=8, only_steps=True)),
        _Shape(Kind(family="bumps", knots=6, logs=logs)),
        _Shape(rules.changed(screening=1.0)),
        _Shape(evened.changed(screening=1.5, strength=2.0, start=0.4), 2, 0.4, length=0.5),
        _Shape(evened.changed(knots=1, strength=2.0, start=0.4), 1, 0.25),
        _Shape(Kind(knots=1, knot_gain=2.0, transfer="relu", logs=logs), 1, 0.8, length=0.3),
        _Shape(gentle.changed(roots=rooted.roots, screening=1.0), 1, 0.7),
        _Shape(Kind(start=0.6), 2),
        _Shape(Kind(family="bumps", knots=4, only_steps=True, narrow=True)),
        _Shape(Kind(family="bumps")),
        _Shape(Kind(knots=6), 1, 1.2),
        _Shape(Kind(knots=14, start=0.6), 2),
        _Shape(Kind(start=0.4, logs=logs, screening=2.0), 1, 0.5),
        _Shape(gentle.changed(logs=logs), 2, 0.55),
        _Shape(Kind(start=0.6, screening=1.0), 2, 0.7),
    ]


def kinds_for(problem: Problem, effort: float, limit: int | None = None) -> dict[int, Kind]:
    """Each under a number that it keeps at any effort, which is in seconds of a nominal core.

    `problem` has the rows, and a network with the right outputs. `limit` is on weights.
    """
    epoch_seconds = effort / _FITS_PER_EFFORT / _USUAL_EPOCHS
    (rows, inputs), like = problem.inputs.shape, problem.network
    if limit and limit < like.weight_count:
        raise UserError(
            tr(
                "Even with no hidden layer, a model of these columns has {least:,} weights. "
                "Raise the limit of {limit:,}, or use fewer columns.",
                least=like.weight_count,
                limit=limit,
            )
        )

    def rows_for(network: Network) -> int:
        return max(_ROWS_PER_WEIGHT * network.weight_count, _LEAST_ROWS)

    def seconds(network: Network) -> float:
        sized = replace(problem.take(slice(rows_for(network))), network=network)
        return _EPOCH_SHARE * plan_for(sized).seconds

    def network(depth: int, width: int, inputs: int) -> Network:
        return Kind(hidden=(width, max(2 * width // 3, 3))[:depth]).network(inputs, like)

    widths = range(4, _WIDEST + 1)
    affordable = bisect_right(widths, epoch_seconds, key=lambda w: seconds(network(2, w, inputs)))
    most = network(2, widths[max(affordable - 1, 0)], inputs).weight_count
    if problem.error_count > _WELL_DETERMINED * most:
        most = int(most * _LARGER)
    most = min(most, max(3 * problem.error_count // 2, 100), limit or most)
    some = problem.take(sampled(rows, _LEAST_ROWS))
    levels = np.array([len(np.unique(column)) for column in some.inputs.T])
    tails = sum(map(has_long_tail, some.inputs.T)) if inputs <= _MOST_KNOTTED_INPUTS else 0
    octaves = tails * (MOST_OCTAVES if limit else _USUAL_OCTAVES)

    def layered(kind: Kind, depth: int, size: float, length: float) -> Kind | None:
        kept = np.sort(levels)[-MOST_SCREENED if kind.screening else 0 :]
        steps = np.minimum(kind.knots, kept - 1)
        features = len(kept) + int(steps[steps > 1].sum())
        fitting = bisect_right(
            widths, size * most, key=lambda w: network(depth, w, features).weight_count
        )
        width = widths[max(fitting - 1, 0)]
        if limit:
            fed = features + kind.logs * octaves
            fixed = bool(kind.knots or kind.logs or kind.screening) * fed * (inputs + 1)
            room = limit - fixed - kind.roots * _squaring(like)
            width = bisect_right(
                range(1, width + 1), room, key=lambda w: network(depth, w, fed).weight_count
            )
        if not width or (kind.knots > 1 and (not fitting or features == len(kept))):
            return None
        made = network(depth, width, features)
        epochs = int(_USUAL_EPOCHS * epoch_seconds * size / seconds(made))
        epochs = int(length * min(max(epochs, 40), 160))
        return kind.changed(hidden=made.sizes[1:-1], rows=rows_for(made), epochs=epochs)

    kinds: dict[int, Kind] = {}
    long_tail = not like.softmax and all(map(has_long_tail, some.targets.T))
    for number, shape in enumerate(_shapes(bool(limit), tails > 0, long_tail)):
        if shape.like.family != "layers":
            kind = _wide(shape.like, problem, levels, shape.like.logs * octaves, effort, limit)
        else:
            too_wide = inputs > _MOST_KNOTTED_INPUTS and not shape.like.screening
            kind = None if shape.like.knots and too_wide else layered(*shape)
        if kind and kind not in kinds.values():
            kinds[number] = kind
    return kinds


def _wide(
    kind: Kind, problem: Problem, levels: Floats, octaves: int, effort: float, limit: int | None
) -> Kind | None:
    """As many bumps or rules as the rows, the effort and the room for weights allow."""
    (rows, inputs), outputs = problem.inputs.shape, problem.network.sizes[-1]

    def features(knots: int) -> int:
        return int(np.minimum(knots, levels - 1).sum()) + inputs * (not kind.only_steps) or 1

    knots = min(kind.knots, max(12, rows // 100))
    while knots > 2 and features(knots) > 160:
        knots -= 1
    fed = features(knots)
    fixed = (fed + octaves) * (inputs + 1) + kind.roots * _squaring(problem.network) + outputs
    if kind.family == "rules":
        each, wanted = fed + 1 + outputs, min(200 + rows // 2, 500 + 25 * effort)
    else:
        kind = kind.changed(narrow=kind.narrow and fed <= MOST_AXES)
        axes, bumps = min(fed, MOST_AXES), 1 + kind.narrow
        each, wanted = bumps * (axes + bumps + 1 + outputs), min(rows, 450 * effort**0.35)
        fixed += 2 * axes * (fed + octaves + 1) + (axes + bumps) * (2 * axes + 1) + outputs * each
    room = (min(limit or _MOST_WIDE_WEIGHTS, _MOST_WIDE_WEIGHTS) - fixed) // each
    if room < min(wanted, _LEAST_WIDE):
        return None
    count = int(min(wanted, room, _MOST_WIDE))
    return kind.changed(hidden=(count,), knots=knots, rows=max(10 * count, _LEAST_ROWS))


def _squaring(like: Network) -> int:
    """The weights of the layer that follows the square."""
    return like.sizes[-1] * (like.sizes[-1] + 1)
