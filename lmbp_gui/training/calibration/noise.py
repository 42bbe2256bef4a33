"""An interval that widens where the errors do."""

from typing import NamedTuple

import numpy as np

from lmbp_gui.algorithms.bayes import BayesianRegularisation
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.starts import nguyen_widrow
from lmbp_gui.data.dataset import Dataset, Samples
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.sampling import sampled
from lmbp_gui.model.interval import COVERAGE, Interval, features
from lmbp_gui.model.model import Model
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.trainer import Trainer

_MOST_ROWS = 2000  # of each part
_MOST_SOURCES = 5
_MOST_MODELLED_TARGETS = 20  # with more, each has one width
_LEAST_ROWS = 40
_BEYOND_CHANCE = 2.5  # in standard deviations


class Residuals(NamedTuple):
    """Scaled, with a row for each sample."""

    inputs: Floats
    outputs: Floats
    sizes: Floats  # of the errors, as they would be on unseen rows
    spread: Floats  # of an ensemble's members


def residuals_of(model: Model, dataset: Dataset, weights: float) -> Residuals:
    """Training errors are too small. How much so follows from the number of weights, and is
    corrected by the validation rows as far as they are enough to tell."""
    train = _measured(model, dataset.train)
    count = dataset.train.targets.size
    used = min(weights / count, 0.8)
    flattery = np.full(train.sizes.shape[1], np.log((1 + used) / (1 - used)) / 2)
    if "validation" not in dataset.parts:
        return train._replace(sizes=train.sizes * np.exp(flattery))
    held = _measured(model, dataset.parts["validation"])
    seen = np.log((_typical(held.sizes) + 1e-300) / (_typical(train.sizes) + 1e-300))
    doubt = (held.sizes.var(axis=0) / (held.sizes.mean(axis=0) ** 2 + 1e-300) + 0.3) / len(
        held.sizes
    )
    # Far from what was expected, as for rows in time or in groups, the validation rows are right.
    trust = np.maximum((0.02 + used) ** 2 / 4, (seen - flattery) ** 2 - 5 * doubt)
    flattery += (seen - flattery) * trust / (trust + doubt)
    train = train._replace(sizes=train.sizes * np.exp(np.clip(flattery, 0, 30)))
    return Residuals(*map(np.concatenate, zip(train, held, strict=True)))


def interval_from(residuals: Residuals) -> Interval:
    inputs, outputs, sizes, spread = residuals
    shape = _noise_shape(residuals)
    ratios = sizes / shape.margin(inputs, outputs, spread)
    # The widths were fitted to these same errors, so a little more of them must be held.
    share = COVERAGE + 0.004 + min((2 + len(shape.sources)) / len(sizes), 0.04)
    return shape.widened(np.maximum(np.quantile(ratios, share, axis=0), 1e-9))


def widened_for(model: Model, latest: Samples) -> Interval:
    """Where the latest rows miss the interval, the next ones will too."""
    assert model.margins
    inputs, outputs, sizes, spread = _measured(model, latest)
    needed = np.quantile(sizes / model.margins.margin(inputs, outputs, spread), COVERAGE, axis=0)
    return model.margins.widened(np.where(needed > 1 + 1.5 / len(sizes) ** 0.5, needed, 1.0))


def residuals_from(
    encoding: Encoding, samples: Samples, outputs: Floats, spread: Floats
) -> Residuals:
    sizes = np.abs(encoding.misses(samples.targets, outputs))
    return Residuals(samples.inputs, outputs, sizes, spread)


def _measured(model: Model, samples: Samples) -> Residuals:
    some = samples.take(sampled(len(samples.rows), _MOST_ROWS))
    outputs = model.member_outputs(some.inputs)
    return residuals_from(model.encoding, some, outputs.mean(axis=0), outputs.std(axis=0))


def _typical(sizes: Floats) -> Floats:
    """A mean that a few huge errors do not sway."""
    return np.minimum(sizes, np.quantile(sizes, 0.95, axis=0)).mean(axis=0)


def _noise_shape(residuals: Residuals) -> Interval:
    """The logarithm of the errors' standard deviation, by Fisher scoring of their likelihood."""
    inputs, outputs, sizes, _ = residuals
    usual, ones = np.maximum(_typical(sizes), 1e-12), np.ones(sizes.shape[1])
    relative = sizes / usual
    wanted = np.log(relative + 0.2) + 0.3
    if not (sources := _telling(inputs, outputs, wanted)):
        return Interval.constant(usual, ones)
    fed = features(sources, inputs, outputs)
    centre, scale = fed.mean(axis=0), 2 * fed.std(axis=0)
    fed = (fed - centre) / scale
    network = Network([len(sources), 2 + min(len(sources), 3), len(usual)], ["tanh", "linear"])
    weights = 0.5 * nguyen_widrow(network, np.random.default_rng(0))
    for epochs in (12, 6, 6, 6):
        problem = Problem(network, fed, wanted, executor=Executor(1))
        algorithm = BayesianRegularisation(mu=1.0, decay=0.3, strength=0.5, gain_ratio=True)
        trainer = Trainer(problem, algorithm, StopRules(epochs=epochs), weights)
        trainer.run()
        weights = trainer.weights.copy()
        logs = network.predict(weights, fed)
        wanted = logs + (np.minimum(((relative + 0.02) / np.exp(logs)) ** 2, 10) - 1) / 2
    (first, first_bias), (_, last_bias) = network.layers(weights)
    first /= scale
    first_bias -= first @ centre
    # Off the data the fit may dip anywhere, so a ReLU holds it at the quietest real rows' noise.
    least = np.quantile(logs, 0.02, axis=0)
    last_bias -= least
    floored = Network([*network.sizes, len(usual)], ["tanh", "relu", "linear"])
    weights = np.append(weights, np.zeros(floored.weight_count - network.weight_count))
    matrix, bias = floored.layers(weights)[-1]
    matrix[:], bias[:] = np.eye(len(usual)), least + np.log(usual)
    return Interval(sources, floored, weights, tuple(ones.tolist()))


def _telling(inputs: Floats, outputs: Floats, logs: Floats) -> tuple[int, ...]:
    """The inputs and outputs along which the size of some target's errors plainly changes."""
    count = len(logs)
    if count < _LEAST_ROWS or logs.shape[1] > _MOST_MODELLED_TARGETS:
        return ()
    bins = int(np.clip(count // 60, 3, 8))
    logs = (logs - logs.mean(axis=0)) / (logs.std(axis=0) + 1e-9)  # rounding tells nothing
    columns, summed = np.vstack([inputs.T, outputs.T]), np.column_stack([np.ones(count), logs])
    edges = np.sort(columns)[:, count // bins :: count // bins][:, : bins - 1]
    # By bin and column, the count of rows and then each target's sum.
    above = [(columns > edge) @ summed for edge in (-np.inf, *edges.T[..., None])]
    totals = -np.diff(above, axis=0, append=0)
    counts, sums = totals[..., :1], totals[..., 1:]
    freedom = np.maximum(np.count_nonzero(counts[..., 0], axis=0) - 1, 1)
    chi_square = (sums * sums / np.maximum(counts, 1)).sum(axis=0).max(axis=1)
    strengths = (chi_square - freedom) / (2 * freedom) ** 0.5
    best = np.argsort(strengths)[::-1][:_MOST_SOURCES].tolist()
    return tuple(sorted(at for at in best if strengths[at] > _BEYOND_CHANCE))
