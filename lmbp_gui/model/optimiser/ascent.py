"""The search itself: many starts at once climb a model's slopes and try its categories."""

from collections.abc import Callable
from functools import partial

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.derivatives import Derivatives
from lmbp_gui.core.network import feed
from lmbp_gui.core.progress import Progress
from lmbp_gui.model.optimiser.objective import Objective
from lmbp_gui.model.optimiser.space import Space
from lmbp_gui.model.predictor import Predictor
from lmbp_gui.model.probe import Probe

_STARTS = 64
_ROUNDS, _STEPS = 8, 50
_MOST_SAMPLES, _MOST_SAMPLED_CELLS = 4000, 10**6
_EQUALLY_GOOD = 1e-16
_INSIDE = 1e-4  # of a target's range: aiming this far within a condition lets inputs be rounded
_FIRST_PENALTY, _PENALTY_GROWTH = 30.0, 2.5


class Ascent:
    """Conditions are met by an augmented Lagrangian, in which each start has its own prices."""

    def __init__(self, model: Predictor, space: Space, objective: Objective) -> None:
        self._model, self._space, self._objective = model, space, objective
        self._encoding, self._scaled = model.encoding, model.encoding.scale_inputs

    @one_blas_thread()  # threads slow such thin products down
    def best(self, seed: int, progress: Progress, near: Floats | None) -> Floats:
        """With `near`, which holds points, each start is one of them and stays close to it."""
        self._penalty, self._prices = _FIRST_PENALTY, np.zeros(len(self._objective.conditions))
        points = self._starts(np.random.default_rng(seed), near)
        anchors, seen = None if near is None else points.copy(), [points.copy()]
        for done in range(_ROUNDS):
            before, prices = self._values(points), self._prices
            self._slide(points, anchors, partial(progress, done / _ROUNDS))
            if near is None:
                self._switch(points, partial(progress, (done + 0.5) / _ROUNDS))
            seen.append(points.copy())
            settled = (self._values(points) <= before + _EQUALLY_GOOD).all()
            self._prices = np.nan_to_num(self._charges(self._outputs(points)))
            self._penalty *= _PENALTY_GROWTH
            if settled and np.allclose(prices, self._prices):
                break
        return self._chosen(np.vstack(seen))

    def _chosen(self, points: Floats) -> Floats:
        """The best of those that meet the conditions, or else of those that miss them least."""
        outputs = self._outputs(points)
        missed = self._objective.shortfalls(self._encoding.bounded(outputs)).clip(0).sum(axis=1)
        missed = np.nan_to_num(missed, nan=np.inf)
        values = np.nan_to_num(self._objective.of(outputs), nan=-np.inf)
        missed[self._encoding.without_value(points).any(axis=1)] = np.inf
        values[missed > missed.min()] = -np.inf
        # Many points may hit a value. The model is surest of the one nearest its typical row.
        best = points[values >= values.max() - _EQUALLY_GOOD]
        away = self._scaled(best) - self._scaled(self._space.typical)
        return best[np.square(away).sum(axis=1).argmin()]

    def _starts(self, random: np.random.Generator, near: Floats | None) -> Floats:
        """Half are the best of a wide sample, and half are left to chance, for other hills."""
        count = min(max(_MOST_SAMPLED_CELLS // len(self._space.low), _STARTS), _MOST_SAMPLES)
        if near is None:
            points = self._space.sample(count, random)
        else:
            rows = random.choice(len(near), min(count, len(near)), replace=False)
            points = self._space.admitted(near[rows])
        best = np.argsort(-self._values(points))[: _STARTS // 2]
        return points[np.union1d(best, np.arange(len(best)))]

    def _outputs(self, points: Floats) -> Floats:
        return self._encoding.unscale(self._model.outputs(self._scaled(points)))

    def _charges(self, outputs: Floats) -> Floats:
        """What a further miss of each condition costs here."""
        shortfalls = self._objective.shortfalls(outputs) + _INSIDE
        return (self._prices + self._penalty * shortfalls).clip(0)

    def _merit(self, outputs: Floats) -> Floats:
        fines = np.square(self._charges(outputs)).sum(axis=-1) / (2 * self._penalty)
        return np.nan_to_num(self._objective.of(outputs) - fines, nan=-np.inf)

    def _values(self, points: Floats) -> Floats:
        return self._merit(self._outputs(points))

    def _with_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        model, fed = self._model, feed(self._scaled(points))
        layers = [(m.network, own) for m, own in zip(model.members, model.matrices, strict=True)]
        passes = [network.forward(matrices, fed) for network, matrices in layers]
        scaled = np.mean([each.outputs for each in passes], axis=0).T
        outputs = model.encoding.unscale(scaled)
        by_target = self._objective.slope(outputs) + self._charges(outputs) @ self._objective.pulls
        by_output = self._encoding.slopes_by_output(by_target, scaled).T / len(layers)
        slopes = np.zeros((len(points), self._encoding.signal_count))
        for (network, matrices), signals in zip(layers, passes, strict=True):
            # Softmax passes back the slopes of log-probabilities.
            errors = by_output * signals.outputs if network.softmax else by_output
            first = Derivatives(network, matrices, signals, None).deltas(errors)[0]
            slopes += first.T @ matrices[0][:, :-1]
        return self._merit(outputs), self._encoding.slopes_by_signal(slopes, points)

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
            moved = self._encoding.moved(points, at, options[:, None])
            outputs = Probe(self._model, self._scaled(points)).outputs(*moved)
            points[:, span] = options[self._merit(outputs).argmax(axis=0)]
