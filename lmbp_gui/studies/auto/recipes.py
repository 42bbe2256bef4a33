"""The kinds of network that Auto-fit tries, sized to the table and the time."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import NamedTuple

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import plan_for
from lmbp_gui.core.text import tr
from lmbp_gui.studies.auto.knots import feature_count
from lmbp_gui.training.estimate import slowness

_FITS_PER_BUDGET = 25
_USUAL_EPOCHS = 80
_EPOCH_SHARE = 0.7  # of an `lm` epoch, with float32 and few rejected steps
_LEAST_ROWS = 2000  # a sample of a large table is never smaller
_ROWS_PER_WEIGHT = 40  # beyond this, time is better spent on weights than on rows
# With this many errors a weight, averaging gains little, and fewer, larger networks do better.
_WELL_DETERMINED, _LARGER = 12, 1.7
_WIDEST = 200
_MOST_KNOTTED_INPUTS = 100


class _Kind(NamedTuple):
    depth: int
    size: float  # as a share of the most weights that time allows
    knots: int = 0
    knot_gain: float = 1.0
    strength: float = 1.0
    start: float = 1.0
    transfer: str = "tanh"
    length: float = 1.0


# In the order they are tried: the quick ones first, so that a short budget still gives a model.
_KINDS = (
    _Kind(0, 0.0, length=0.5),
    _Kind(1, 0.25, knots=1, strength=2.0, start=0.4),
    _Kind(1, 0.8, knots=1, knot_gain=2.0, transfer="relu", length=0.3),
    _Kind(1, 0.7, knots=3, knot_gain=0.3, start=0.4),
    _Kind(2, 1.0, start=0.6),
    _Kind(1, 1.2, knots=6),
    _Kind(2, 1.0, knots=14, start=0.6),
    _Kind(1, 0.5, start=0.4),
    _Kind(2, 0.55, knots=3, knot_gain=0.3, start=0.4),
    _Kind(2, 0.4),
)
# Under a limit on weights, the fixed layer is dear, and one plain layer should get them all.
_LIMITED_KINDS = (_KINDS[0], _Kind(1, 1.0, start=0.6), *_KINDS[1:])


@dataclass(frozen=True)
class Recipe:
    hidden: tuple[int, ...]
    knots: int
    knot_gain: float
    strength: float  # of the Bayesian penalty
    start: float  # scales the starting weights
    rows: int  # the most that one network trains on
    epochs: int
    transfer: str = "tanh"

    def network(self, inputs: int, like: Network) -> Network:
        transfers = [self.transfer] * len(self.hidden) + [like.transfers[-1]]
        return Network([inputs, *self.hidden, like.sizes[-1]], transfers)

    def weight_count(self, inputs: int, like: Network) -> int:
        """At most, with the fixed layer."""
        features = inputs * (self.knots + 1) if self.knots > 1 else inputs
        return self.network(features, like).weight_count + bool(self.knots) * features * (
            inputs + 1
        )

    def __str__(self) -> str:
        if not self.hidden:
            return tr("no hidden layer")
        sizes = f"{'-'.join(map(str, self.hidden))} {self.transfer}"
        if self.knots > 1:
            return tr(
                "{sizes} neurons after {knots} soft steps on each input",
                sizes=sizes,
                knots=self.knots,
            )
        if self.knots:
            return tr("{sizes} neurons after squashed inputs", sizes=sizes)
        return tr("{sizes} neurons", sizes=sizes)


def recipes_for(problem: Problem, core_seconds: float, limit: int | None = None) -> list[Recipe]:
    """`problem` has the rows, and a network with the right outputs. `limit` is on weights."""
    epoch_seconds = core_seconds / slowness() / _FITS_PER_BUDGET / _USUAL_EPOCHS
    plain = Recipe((), 0, 1.0, 1.0, 1.0, problem.rows, 0)

    def rows_for(network: Network) -> int:
        return min(problem.rows, max(_ROWS_PER_WEIGHT * network.weight_count, _LEAST_ROWS))

    def seconds(network: Network) -> float:
        sized = replace(problem.take(slice(rows_for(network))), network=network)
        return _EPOCH_SHARE * plan_for(sized).seconds

    def network(depth: int, width: int, inputs: int) -> Network:
        return replace(plain, hidden=_hidden(depth, width)).network(inputs, problem.network)

    inputs, widths = problem.inputs.shape[1], range(4, _WIDEST + 1)
    affordable = bisect_right(widths, epoch_seconds, key=lambda w: seconds(network(2, w, inputs)))
    most = network(2, widths[max(affordable - 1, 0)], inputs).weight_count
    if problem.error_count > _WELL_DETERMINED * most:
        most = int(most * _LARGER)
    most = min(most, max(3 * problem.error_count // 2, 100))
    if limit is not None:
        if limit < (least := plain.weight_count(inputs, problem.network)):
            raise UserError(
                tr(
                    "Even with no hidden layer, a model of these columns has {least:,} weights. "
                    "Raise the limit of {limit:,}, or use fewer columns.",
                    least=least,
                    limit=limit,
                )
            )
        most = min(most, limit)

    def widest_allowed(kind: _Kind) -> int:
        def weights(width: int) -> int:
            recipe = replace(plain, hidden=_hidden(kind.depth, width), knots=kind.knots)
            return recipe.weight_count(inputs, problem.network)

        return bisect_right(range(1, _WIDEST + 1), limit, key=weights) if limit else _WIDEST

    recipes = []
    for kind in _LIMITED_KINDS if limit else _KINDS:
        if kind.knots and inputs > _MOST_KNOTTED_INPUTS:
            continue
        features = feature_count(problem.inputs, kind.knots)
        fitting = bisect_right(
            widths, kind.size * most, key=lambda w: network(kind.depth, w, features).weight_count
        )
        width = min(widths[max(fitting - 1, 0)], widest_allowed(kind))
        if not width or (kind.knots > 1 and (not fitting or features == inputs)):
            continue
        made = network(kind.depth, width, features)
        epochs = int(_USUAL_EPOCHS * epoch_seconds * kind.size / seconds(made))
        recipe = Recipe(
            made.sizes[1:-1],
            kind.knots,
            kind.knot_gain,
            kind.strength,
            kind.start,
            rows_for(made),
            int(kind.length * min(max(epochs, 40), 160)),
            kind.transfer,
        )
        recipes.append(recipe)
    return list(dict.fromkeys(recipes))


def _hidden(depth: int, width: int) -> tuple[int, ...]:
    return (width, max(2 * width // 3, 3))[:depth]
