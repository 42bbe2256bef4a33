"""The search itself: many starts at once climb a model's slopes and try its categories."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.derivatives import Derivatives
from lmbp_gui.core.network import feed
from lmbp_gui.core.progress import Progress
from lmbp_gui.model.optimiser.space import Space
from lmbp_gui.model.predictor import Predictor
from lmbp_gui.model.probe import Probe

_STARTS = 64
_ROUNDS, _STEPS = 8, 50
_MOST_SAMPLES, _MOST_SAMPLED_CELLS = 4000, 10**6
_EQUALLY_GOOD = 1e-16


@dataclass(frozen=True, eq=False)
class Objective:
    """What to make large, for outputs y in the user's units: Σ sign · y − hold · (y − wanted)²."""

    sign: Floats
    hold: Floats
    wanted: Floats

    def of(self, outputs: Floats) -> Floats:
        return outputs @ self.sign - np.square(outputs - self.wanted) @ self.hold

    def slope(self, outputs: Floats) -> Floats:
        return self.sign - 2 * self.hold * (outputs - self.wanted)


class Ascent:
    def __init__(self, model: Predictor, space: Space, objective: Objective) -> None:
        self._model, self._space, self._objective = model, space, objective
        self._encoding, self._scaled = model.encoding, model.encoding.scale_inputs

    def best(self, seed: int, progress: Progress, near: Floats | None) -> Floats:
        """With `near`, which holds scaled rows, each start is one of them and stays close to it."""
        points = self._starts(np.random.default_rng(seed), near)
        anchors = None if near is None else points.copy()
        for done in range(_ROUNDS):
            before = self._values(points)
            self._slide(points, anchors, partial(progress, done / _ROUNDS))
            if near is None:
                self._switch(points, partial(progress, (done + 0.5) / _ROUNDS))
            if (self._values(points) <= before + _EQUALLY_GOOD).all():
                break
        values = self._values(points)
        # Many points may hit a value. The model is surest of the one nearest its typical row.
        best = points[values >= values.max() - _EQUALLY_GOOD]
        away = self._scaled(best) - self._scaled(self._space.typical)
        return best[np.square(away).sum(axis=1).argmin()]

    def _starts(self, random: np.random.Generator, near: Floats | None) -> Floats:
        """Half are the best of a wide sample, and half are left to chance, for other hills."""
        count = min(max(_MOST_SAMPLED_CELLS // self._encoding.signal_count, _STARTS), _MOST_SAMPLES)
        if near is None:
            points = self._space.sample(count, random)
        else:
            rows = near[random.choice(len(near), min(count, len(near)), replace=False)]
            points = self._space.admitted(self._encoding.unscale_inputs(rows))
        best = np.argsort(-self._values(points))[: _STARTS // 2]
        return points[np.union1d(best, np.arange(len(best)))]

    def _values(self, points: Floats) -> Floats:
        outputs = self._model.encoding.unscale(self._model.outputs(self._scaled(points)))
        return np.nan_to_num(self._objective.of(outputs), nan=-np.inf)

    def _with_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        model, fed = self._model, feed(self._scaled(points))
        layers = [(m.network, own) for m, own in zip(model.members, model.matrices, strict=True)]
        passes = [network.forward(matrices, fed) for network, matrices in layers]
        outputs = model.encoding.unscale(np.mean([each.outputs for each in passes], axis=0).T)
        by_output = self._encoding.slopes_by_output(self._objective.slope(outputs)).T / len(layers)
        slopes = np.zeros(points.shape)
        for (network, matrices), signals in zip(layers, passes, strict=True):
            # Softmax passes back the slopes of log-probabilities.
            errors = by_output * signals.outputs if network.softmax else by_output
            first = Derivatives(network, matrices, signals, None).deltas(errors)[0]
            slopes += first.T @ matrices[0][:, :-1]
        return self._objective.of(outputs), self._encoding.slopes_by_signal(slopes)

    def _slide(self, points: Floats, anchors: Floats | None, report: Callable[[], None]) -> None:
        """Projected gradient ascent, each start with its own Barzilai-Borwein step."""
        space, metric = self._space, self._space.reach**2
        values, slopes = self._with_slopes(points)

        def longest() -> Floats:
            return 1 / (np.abs(slopes * space.reach).max(axis=1) + 1e-150)

        steps = 0.1 * longest()
        for _ in range(_STEPS):
            report()
            trials = space.nearest(points + steps[:, None] * slopes * metric, anchors)
            moves = trials - points
            if (np.abs(moves) <= 1e-13 * space.reach).all():
                break
            trial_values, trial_slopes = self._with_slopes(trials)
            bend = (moves * (slopes - trial_slopes)).sum(axis=1)
            length = np.square(moves) @ np.divide(1, metric, out=0 * metric, where=metric > 0)
            better = trial_values > values
            points[better], values[better] = trials[better], trial_values[better]
            slopes[better] = trial_slopes[better]
            guess = np.where(bend > 0, length / bend, 4 * steps)
            steps = np.where(better, np.minimum(guess, 1e3 * longest()), steps / 4)

    def _switch(self, points: Floats, report: Callable[[], None]) -> None:
        """Give each input that does not slide its best option, one input after another."""
        for at, options in self._space.choices.items():
            report()
            span = self._space.spans[at]
            signals = self._scaled(options, span)
            outputs = Probe(self._model, self._scaled(points)).outputs(span, signals[:, None])
            points[:, span] = options[self._objective.of(outputs).argmax(axis=0)]
