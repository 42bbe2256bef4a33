"""What a network with delays is trained on: whitened delays, a linear start, and windows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.dynamics.loop import Loop, windowed
from lmbp_gui.core.dynamics.problem import SimulationProblem, Windows
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.sampling import sampled
from lmbp_gui.model.predictor import Member

LONGEST_HORIZON = 200  # of training on a free run
STILL_GAINING = 0.75  # a short horizon is kept while four epochs cut the loss to this share
_UNDRIVEN_HORIZON = 6
_SAMPLE = 10_000
_FLOOR = 1e-3
# Directions of the delayed inputs with less than this share of the widest one's variance are
# dropped. A smooth input has many, and they would cost weights for nothing.
_FAINT = 1e-5
_ENOUGH_SAMPLES = 4000  # with fewer, windows overlap


@dataclass(frozen=True, eq=False)
class Fitting:
    """Weights here are for the whitened signals. `member` folds the whitening into them."""

    record: Recording
    loop: Loop
    places: Indices  # of the training rows
    whitening: Floats
    linear: Floats  # the least-squares model of one step, as [W | b]
    spread: float  # the root of the whitened signals' summed variance

    @classmethod
    def of(
        cls,
        record: Recording,
        loop: Loop,
        places: Indices,
        used: Flags | None = None,
        floor: float = _FLOOR,
    ) -> "Fitting":
        """From the training `places`. Only the `used` of the loop's signals are fed.

        A direction's variance counts as at least `floor` of the widest, or noise would be blown up.
        """
        some = places[sampled(len(places), _SAMPLE)]
        fed = delayed(record, loop, some)
        whitening = _whitening(fed[:-1], loop, used, floor)
        white, targets = whitening @ fed, record.filled[some]
        ridge = 1e-9 * len(some) * np.eye(len(white))
        linear = np.linalg.solve(white @ white.T + ridge, white @ targets).T
        return cls(
            record, loop, places, whitening, linear, float(white.var(axis=1).sum()) ** 0.5 or 1.0
        )

    def network(self, hidden: Sequence[int], transfers: Sequence[str]) -> ShortcutNetwork:
        sizes = [len(self.whitening) - 1, *hidden, self.loop.outputs]
        return ShortcutNetwork(sizes, [*transfers, "linear"])

    def member(self, network: ShortcutNetwork, weights: Floats) -> Member:
        return Member(*network.behind(weights, self.whitening))

    def problem(
        self, network: ShortcutNetwork, places: Indices, horizon: int, most: int = 0, **more: Any
    ) -> SimulationProblem:
        record = self.record
        return SimulationProblem(
            network=network,
            inputs=record.inputs,
            targets=record.targets,
            filled=record.filled,
            loop=self.loop,
            whitening=self.whitening,
            windows=self.windows(places, horizon, most),
            **more,
        )

    def windows(self, places: Indices, horizon: int, most: int = 0) -> Windows:
        """With `most`, they leave gaps, so as to score no more than about so many rows."""
        spans = self.record.spans(places)
        earliest = self.record.origin(spans[:, 0]) + self.loop.reach
        # A forecast is wanted from a noisy start, where a plant's simulation goes on for long.
        driven = self.loop.signals > self.loop.undelayed
        settling = horizon // 5 if driven and self.loop.memory and horizon >= 30 else 0
        horizon = min(horizon, int(np.diff(spans).max())) if self.loop.memory else 1
        overlap = min(-(-_ENOUGH_SAMPLES // len(places)), max(4, 2048 // horizon**2))
        spans = np.column_stack([earliest, spans])
        stride = max(-(-horizon // overlap), horizon * len(places) // most if most else 1)
        made = Windows.of(spans, self.record.targets, horizon, settling, stride)
        if not self.loop.memory:
            return made
        return made._replace(starts=self.record.freshly(made.starts, self.loop.reach))

    def start(self, network: ShortcutNetwork, random: np.random.Generator) -> Floats:
        """The linear model, beside hidden neurons that have no say yet."""
        weights = np.zeros(network.weight_count)
        *hidden, (last, bias) = network.layers(weights)
        for at, (matrix, biases) in enumerate(hidden):
            spread = matrix.shape[1] ** 0.5 if at else self.spread
            matrix[:] = random.normal(0, 0.6 / spread, matrix.shape)
            biases[:] = random.normal(0, 0.5, len(biases))
        last[:, network.last_hidden :], bias[:] = self.linear[:, :-1], self.linear[:, -1]
        return weights


def longest_horizon(loop: Loop, rows: int, season: int | None) -> int:
    """For training on a free run. With nothing to drive it, far steps would teach only the mean."""
    if loop.signals > loop.undelayed:
        return min(max(rows // 8, 2), LONGEST_HORIZON)
    return min(max(season or 0, _UNDRIVEN_HORIZON), max(rows // 6, 1), LONGEST_HORIZON)


def horizons(longest: int) -> list[int]:
    return [*(steps for steps in (1, 6, 30) if 2 * steps <= longest), longest]


def delayed(record: Recording, loop: Loop, places: Indices) -> Floats:
    """What the network is fed for one step from measured values: a column for each place."""
    columns = []
    for some in np.array_split(places, -(-len(places) * (loop.reach + 1) // 2**19)):
        rows = some + np.arange(-loop.reach, 1)[:, None]
        columns.append(loop.fed(windowed(record.inputs, rows), windowed(record.filled, rows))[:, 0])
    return np.hstack(columns)


def _whitening(fed: Floats, loop: Loop, used: Flags | None, floor: float) -> Floats:
    """A matrix from the fed signals and a 1, to nearly uncorrelated ones and a 1."""
    mean, spread = fed.mean(axis=1), fed.std(axis=1)
    kept = (spread > 1e-9) & (True if used is None else used)
    kept[0] |= not kept.any()
    basis = np.diag(1 / np.where(spread > 1e-9, spread, 1.0))
    covariance = (centred := fed - mean[:, None]) @ centred.T / fed.shape[1]
    is_input = np.arange(len(fed)) >= loop.fed_back
    inputs = basis[kept & is_input]
    if len(inputs) > 1:
        variances, axes = np.linalg.eigh(inputs @ covariance @ inputs.T)
        inputs = axes[:, variances >= _FAINT * variances[-1]].T @ inputs
    basis = np.vstack([basis[kept & ~is_input], inputs])
    variances, axes = np.linalg.eigh(basis @ covariance @ basis.T)
    white = (axes / np.sqrt(variances.clip(0) + floor * (variances[-1] or 1.0))).T @ basis
    # Eigenvectors differ between machines, and a saved run must go on. This turn undoes that.
    fixed = np.sin(np.outer(np.arange(1, len(fed) + 1), np.arange(1, len(white) + 1)) ** 2.0)
    left, _, right = np.linalg.svd(white @ fixed)
    white = (left @ right).T @ white
    return np.block([[white, -(white @ mean)[:, None]], [np.zeros(len(fed)), np.ones(1)]])
