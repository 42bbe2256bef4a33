"""Which inputs a model leans on, and how its outputs answer to each."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.model import Model
from lmbp_gui.model.probe import Probe

_MOST_NEURON_VALUES = 1e8  # about a second
_MOST_SHUFFLED_ROWS = 8000
_BEYOND_CHANCE = 1.5
_CURVE_POINTS = 41
_CURVE_ROWS = 200
_FAMILIARITY_ROWS = 20


@dataclass(frozen=True, eq=False)
class Importance:
    """Half the mean squared change of an output when one input is shuffled between rows, as a
    share of the total for all inputs. For independent inputs, Sobol's total effects."""

    names: tuple[str, ...]
    effects: Floats  # [input, output], in the outputs' units squared
    classes: bool
    note: str

    @property
    def shares(self) -> Floats:
        return self.effects / np.maximum(self.effects.sum(axis=0), 1e-300)

    def overall(self, output: int | None = None) -> Floats:
        """Each input's share for one output, or for all together."""
        if output is not None:
            return self.shares[:, output]
        together = (self.effects if self.classes else self.shares).sum(axis=1)
        return together / max(together.sum(), 1e-300)

    def order(self, output: int | None = None) -> list[int]:
        """The inputs' places, the most important first."""
        return np.argsort(-self.overall(output), kind="stable").tolist()

    def ranked(self, output: int | None = None) -> list[tuple[str, float]]:
        shares = self.overall(output)
        return [(self.names[at], float(shares[at])) for at in self.order(output)]


@dataclass(frozen=True, eq=False)
class Response:
    """Outputs as one input runs over its training range, while the others stay as they are in
    real rows: their mean, and the band of the middle 80 % of those rows. [point, output]"""

    variable: Variable
    x: Floats  # for a category, 0, 1, 2…
    mean: Floats
    low: Floats
    high: Floats
    familiar: Flags  # at each point, whether such rows are like the training rows


@np.errstate(all="ignore")
def importance(model: Model, dataset: Dataset, progress: Progress = no_progress) -> Importance:
    """How much the predictions change when each input is shuffled between rows."""
    train, count = dataset.main, len(model.input_names)
    afforded = _MOST_NEURON_VALUES / (count * _cost_of_a_row(model))
    wanted = int(np.clip(afforded, 50, _MOST_SHUFFLED_ROWS))
    some = train.take(sampled(len(train.rows), wanted))
    inputs, points = np.asfortranarray(some.inputs), some.points(model.encoding)
    random, probe = np.random.default_rng(0), Probe(model, inputs)
    shuffles = np.array([random.permutation(len(inputs)) for _ in range(wanted // len(inputs))])
    plain = model.encoding.unscale(model.outputs(inputs))
    effects = np.empty((count, plain.shape[1]))
    for at, span in enumerate(model.encoding.spans):
        progress()
        moved = probe.outputs(*model.encoding.moved(points, at, points[:, span][shuffles])) - plain
        effects[at] = np.square(moved).mean(axis=(0, 1)) / 2
    note = ""
    # An input that is independent of the others has at most the whole variance as its effect.
    if (effects > _BEYOND_CHANCE * plain.var(axis=0) + 1e-12 * np.square(plain).mean(axis=0)).any():
        note = tr("Some inputs move together, so these shares and curves may mislead.")
    elif len(inputs) < len(train.rows):
        note = tr("Measured on a sample of {rows:,} rows.", rows=len(inputs))
    return Importance(
        model.input_names,
        np.nan_to_num(effects, posinf=0.0),
        bool(model.encoding.classes),
        note,
    )


@np.errstate(all="ignore")
def response_curves(
    model: Model,
    inputs: Sequence[int],
    dataset: Dataset | None = None,
    around: Sequence[float | str | None] | None = None,
) -> list[Response]:
    """The outputs as each of these inputs, by place, runs over its training range.

    Without a dataset, the other inputs stay at the raw row `around`, or else are typical,
    and the band is the model's interval.
    """
    encoding = model.encoding
    if dataset is None:
        points = model.points([[None] * len(encoding.inputs) if around is None else around])
    else:
        afforded = _MOST_NEURON_VALUES / (10 * _CURVE_POINTS * _cost_of_a_row(model))
        count = int(np.clip(afforded, 20, _CURVE_ROWS))
        points = dataset.main.take(sampled(len(dataset.main.rows), count)).points(encoding)
    probe, curves = Probe(model, encoding.scale_inputs(points)), []
    for at in inputs:
        variable, span = encoding.inputs[at], encoding.spans[at]
        if variable.categories:
            x, signals = np.arange(float(variable.width)), np.eye(variable.width)
        else:
            x = np.linspace(variable.low, variable.high, _CURVE_POINTS)
            signals = x[:, None]
        outputs = encoding.bounded(probe.outputs(*encoding.moved(points, at, signals[:, None])))
        mean, (low, high) = outputs.mean(axis=1), np.quantile(outputs, (0.1, 0.9), axis=1)
        some = points[sampled(len(points), _FAMILIARITY_ROWS)]
        swept = np.repeat(some, len(x), axis=0)
        swept[:, span] = np.tile(signals, (len(some), 1))
        swept = encoding.scale_inputs(swept)
        if dataset is None and model.margins:
            _, low, high = model.interval_of(swept)
        known = (
            model.familiarity.strangeness(swept) <= 1 if model.familiarity else swept[:, 0] < np.inf
        )
        curves.append(
            Response(variable, x, mean, low, high, known.reshape(-1, len(x)).mean(0) > 0.3)
        )
    return curves


def _cost_of_a_row(model: Model) -> float:
    """In neuron values, each of which takes about as long as fifty products with a weight."""
    networks = [member.network for member in model.members]
    return sum(sum(n.sizes[1:]) + (n.weight_count - n.spans[0].stop) / 50 for n in networks)
