"""The search: from a few recipes to their neighbours, and then an ensemble of the best."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from math import inf
from statistics import geometric_mean

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.model.dynamics.simulator import Simulator, middle_mean
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.candidates import Onlooker, TriedKind, no_onlooker
from lmbp_gui.studies.dynamics.recipes import DelayRecipe, first_recipes
from lmbp_gui.studies.dynamics.training import (
    CandidateJob,
    DelayCandidate,
    SeriesRows,
    fitting_for,
    held_errors,
    train_candidates,
)

_TRIAL_EPOCHS = 28
_FINAL_EPOCHS = 20
_MOST_TRIALS, _MOST_FRUITLESS = 150, 40
_MOST_RECIPES, _MOST_MEMBERS = 8, 24
_HOPELESS = 8.0  # times the best squared error
_CLOSE, _CLOSE_SEASONAL, _CLOSE_FORECAST = 2.0, 1.4, 1.1
_ALIKE, _CLEAR_GAIN = 0.99, 0.9


class DelaySearch:
    """`tried` has each recipe's candidates, one for each fold."""

    def __init__(
        self,
        data: SeriesRows,
        pool: Jobs[SeriesRows],
        started: float,
        seconds: float,
        cores: int,
        most_weights: int | None = None,
        show: Onlooker = no_onlooker,
    ) -> None:
        self.show, self.variance = (
            show,
            float(np.nanvar(data.record.targets[data.places], 0).mean()),
        )
        self.data, self.pool, self.seconds, self.cores = data, pool, seconds, cores
        self.deadline = lambda share: started + share * seconds
        self.most_weights, self.numbers = most_weights or inf, count()
        self.folds = tuple(range(len(data.folds)))
        self.trial_rows = int(np.clip(160 * seconds, 5000, 20_000))
        self.tried: dict[DelayRecipe, list[DelayCandidate]] = {}

    def run(self) -> list[DelayCandidate]:
        """The ensemble's members."""
        many_rows = len(self.folds) == 1
        self._explore(self.deadline(0.35 if many_rows else 0.7))
        if many_rows:
            least = inf
            while time.time() < self.deadline(0.55) and self.error(self.ranked()[0]) < 0.97 * least:
                least = self.error(self.ranked()[0])
                self._deepen(self.deadline(0.78))
        return self._finish(self._chosen(), self.deadline(0.93))

    def error(self, *recipes: DelayRecipe) -> float:
        """Of their ensemble. The geometric mean keeps one hard fold from deciding alone."""
        folds = zip(*(self.tried[recipe] for recipe in recipes), strict=True)
        errors = (middle_mean([each.errors for each in fold]) for fold in folds)
        return geometric_mean(float(np.mean(each**2)) + 1e-30 for each in errors)

    def optimism(self, recipes: Sequence[DelayRecipe], simulator: Simulator) -> float:
        """How many times the ensemble's error was before it was trained on the held-out rows."""
        seen = (np.mean(held_errors(self.data, simulator, at) ** 2) + 1e-30 for at in self.folds)
        return float(np.clip((self.error(*recipes) / geometric_mean(seen)) ** 0.5, 1, 3))

    def ranked(self) -> list[DelayRecipe]:
        """Best first, but last if most of its networks run away."""

        def rank(recipe: DelayRecipe) -> tuple[bool, float]:
            return 2 * sum(c.stable for c in self.tried[recipe]) < len(self.folds), self.error(
                recipe
            )

        return sorted(self.tried, key=rank)

    def _explore(self, end: float) -> None:
        traits, seen, fruitless = self.data.traits, set[DelayRecipe](), 0
        fitted = (next(filter(self._suits, r.and_smaller()), None) for r in first_recipes(traits))
        queue = list(dict.fromkeys(filter(None, fitted))) or [DelayRecipe(1, 1, 0, waits=False)]
        least, bars = inf, tuple[float, ...]()
        while queue and fruitless < _MOST_FRUITLESS and len(seen) < _MOST_TRIALS:
            seen.update(queue)
            self._try(
                [self._job(recipe, _TRIAL_EPOCHS, self.trial_rows, end, bars) for recipe in queue]
            )
            if time.time() >= end:
                return
            ranked = self._distinct()
            fruitless = 0 if self.error(ranked[0]) < 0.98 * least else fruitless + len(queue)
            least = self.error(ranked[0])
            bars = tuple(_HOPELESS * each.error for each in self.tried[ranked[0]])
            near = (other for recipe in ranked for other in recipe.neighbours(traits))
            fresh = dict.fromkeys(each for each in near if each not in seen)
            queue = list(islice(filter(self._suits, fresh), 2 * self.cores))

    def _job(
        self, recipe: DelayRecipe, epochs: int, rows: int, end: float, bars: tuple[float, ...] = ()
    ) -> CandidateJob:
        return CandidateJob(recipe, self.folds, next(self.numbers), epochs, rows, end, bars)

    def _suits(self, recipe: DelayRecipe) -> bool:
        """Whether there are the rows, the room and the time for it."""
        data = self.data
        loop, used = recipe.loop(data.base, data.traits)
        for train, _ in data.folds:
            if len(data.record.settled(train, loop.reach)) < max(0.6 * len(train), used.sum() + 2):
                return False
        if not used.any() or self._weights([recipe]) > self.most_weights:
            return False
        rows = min(self.trial_rows, len(data.places)) * len(self.folds)
        seconds = 2 * _TRIAL_EPOCHS * rows * self._seconds_per_row(recipe)
        return seconds <= max(self.seconds / 8, 0.3)

    def _weights(self, recipes: Sequence[DelayRecipe]) -> int:
        """Of an ensemble, whose members all have the delays of them all."""
        loops = [recipe.loop(self.data.base, self.data.traits)[0] for recipe in recipes]
        whole = loops[0].with_delays_of(loops)
        return sum(
            (r.neurons + whole.outputs) * (whole.width + 1) + r.neurons * whole.outputs
            for r in recipes
        )

    def _seconds_per_row(self, recipe: DelayRecipe) -> float:
        """Of an epoch, on a nominal core."""
        fed, outputs = len(fitting_for(self.data, recipe, 0).whitening), self.data.base.outputs
        weights = (recipe.neurons + outputs) * fed
        return outputs * weights * (8e-9 + weights * 1e-11)

    def _deepen(self, end: float) -> None:
        """With rows to spare, the best go on with more of them, and a wider twin starts afresh."""
        best, *others = self.ranked()
        wider = replace(best, neurons=-(-3 * best.neurons // 2))
        recipes = dict.fromkeys(
            [best, *[wider] * (self._weights([wider]) <= self.most_weights), *others]
        )
        queue, left = [], end - time.time()
        for recipe in islice(recipes, max(self.cores, 4)):
            rows = max(int(left / 120 / self._seconds_per_row(recipe)), self.trial_rows)
            earlier = self.tried[recipe][0] if recipe in self.tried else None
            queue.append(
                replace(self._job(recipe, 120 if earlier else 80, rows, end), earlier=earlier)
            )
        self._try(queue)

    def _try(self, queue: list[CandidateJob]) -> None:
        for job, found in self.pool.map(train_candidates, queue):
            known = self.tried.get(job.recipe)
            if len(found) == len(self.folds) and not (known and known[0].error < found[0].error):
                self.tried[job.recipe] = found
                kind = job.recipe.text(found[0].simulator.loop)
                self.show(TriedKind.of(kind, self.error(job.recipe), self.variance))

    def _distinct(self) -> list[DelayRecipe]:
        """The ranking, without those that err just as a better one does."""
        kept: dict[DelayRecipe, Floats] = {}
        for recipe in self.ranked():
            errors = np.concatenate([each.errors for each in self.tried[recipe]])
            unit = errors / (np.linalg.norm(errors) or 1.0)
            if all(unit @ other < _ALIKE for other in kept.values()):
                kept[recipe] = unit
        return list(kept)

    def _chosen(self) -> list[DelayRecipe]:
        """Greedily, while their mean gains. With few rows the ranking is partly luck, so those
        that come close get a place too."""
        ranked, close = self._distinct(), _CLOSE
        if not self.data.free:  # ways to follow a season differ in kind, and mix well
            close = _CLOSE_SEASONAL if self.data.traits.seasons else _CLOSE_FORECAST
        linear = [recipe for recipe in ranked if not recipe.neurons]
        if linear and not self.data.free:
            # A curve can go far astray where a series leaves its range, so it must earn its place.
            worth = _CLEAR_GAIN * self.error(linear[0])
            ranked = [recipe for recipe in ranked if recipe in linear or self.error(recipe) < worth]
        bar = self.error(ranked[0]) * (close if self.folds[1:] else _CLOSE_FORECAST)
        chosen = [recipe for recipe in ranked[:_MOST_RECIPES] if self.error(recipe) <= bar]
        while others := [recipe for recipe in ranked[:20] if recipe not in chosen]:
            best = min(others, key=lambda recipe: self.error(*chosen, recipe))
            if self.error(*chosen, best) > 0.98 * self.error(*chosen):
                break
            chosen.append(best)
        return chosen

    def _finish(self, chosen: list[DelayRecipe], end: float) -> list[DelayCandidate]:
        """They carry on with the rows that they left out. Linear ones would all end alike."""
        folds = self.folds if self.data.free else self.folds[:1]
        turns = [self.tried[r][at] for at in folds for r in chosen if r.neurons or not at]
        members: list[DelayCandidate] = []
        for each in turns[:_MOST_MEMBERS]:
            if (
                not members
                or self._weights([c.recipe for c in (*members, each)]) <= self.most_weights
            ):
                members.append(each)
        jobs = {
            replace(
                self._job(old.recipe, _FINAL_EPOCHS, 10**6, end),
                folds=(old.fold,),
                earlier=old,
                whole=True,
            ): at
            for at, old in enumerate(members)
        }
        done: dict[int, DelayCandidate] = {}
        for job, found in self.pool.map(train_candidates, jobs):
            if found and found[0].stable:
                done[jobs[job]] = found[0]
        if 2 * len(done) < len(members):
            done = {at: each for at, each in enumerate(members) if each.stable} | done
        return [done[at] for at in sorted(done)] or members
