"""The search: from a few recipes to their neighbours, and then an ensemble of the best."""

import time
from dataclasses import replace
from itertools import count, islice
from math import inf

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.model.dynamics.simulator import Simulator
from lmbp_gui.model.predictor import Member
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.dynamics.recipes import DelayRecipe, first_recipes
from lmbp_gui.studies.dynamics.training import (
    Candidate,
    CandidateJob,
    SeriesRows,
    fitting_for,
    held_errors,
    train_candidates,
)

_TRIAL_EPOCHS = 28
_LEAST_TRIALS = 40  # that a core has time for
_MOST_TRIALS = 120
_MOST_MEMBERS = 24
_FRUITLESS_TRIALS = 40


class DelaySearch:
    """`tried` has each recipe's candidates, one a fold."""

    def __init__(
        self,
        data: SeriesRows,
        pool: Jobs[SeriesRows],
        started: float,
        seconds: float,
        cores: int,
        most_weights: int | None = None,
    ) -> None:
        self.data, self.pool, self.seconds, self.cores = data, pool, seconds, cores
        self.deadline = lambda share: started + share * seconds
        self.most_weights, self.numbers = most_weights or inf, count()
        self.folds = tuple(range(len(data.folds)))
        self.tried: dict[DelayRecipe, list[Candidate]] = {}
        self.seen: set[DelayRecipe] = set()

    def run(self) -> list[Candidate]:
        """The ensemble's members."""
        large = len(self.folds) == 1
        self._explore(self.deadline(0.35 if large else 0.72))
        if large:
            self._deepen(self.deadline(0.85))
        return self._finish(self._chosen(), self.deadline(0.94))

    def error(self, recipe: DelayRecipe) -> float:
        return _squares(self._errors(recipe))

    def optimism(self, recipes: list[DelayRecipe], simulator: Simulator) -> float:
        """How many times the ensemble's error was before it was trained on the held-out rows."""
        unseen = _squares(sum(map(self._errors, recipes), np.zeros(1)) / len(recipes))
        seen = sum(_squares(held_errors(self.data, simulator, fold)) for fold in self.folds)
        return float(np.clip((unseen / (seen + 1e-300)) ** 0.5, 1, 3))

    def _errors(self, recipe: DelayRecipe) -> Floats:
        return np.concatenate([each.errors for each in self.tried[recipe]])

    def _ranked(self) -> list[DelayRecipe]:
        return sorted(self.tried, key=self.error)

    def _explore(self, end: float) -> None:
        traits = self.data.traits
        queue, fruitless = list(filter(self._suits, first_recipes(traits))), 0
        queue = queue or [DelayRecipe(1, 1, 0, waits=False)]
        while queue and fruitless < _FRUITLESS_TRIALS and len(self.seen) < _MOST_TRIALS:
            best = min(map(self.error, self.tried), default=inf)
            self.seen.update(queue)
            self._try([self._trial(recipe, end, 3 * best) for recipe in queue])
            if time.time() >= end:
                return
            gained = min(map(self.error, self.tried)) < 0.98 * best
            fruitless = 0 if gained else fruitless + len(queue)
            near = (other for recipe in self._ranked() for other in recipe.neighbours(traits))
            fresh = dict.fromkeys(each for each in near if each not in self.seen)
            queue = list(islice(filter(self._suits, fresh), 2 * self.cores))

    def _trial(self, recipe: DelayRecipe, end: float, to_beat: float) -> CandidateJob:
        rows = int(np.clip(160 * self.seconds, 5000, 20_000))
        return CandidateJob(
            recipe, self.folds, next(self.numbers), _TRIAL_EPOCHS, rows, end, to_beat
        )

    def _suits(self, recipe: DelayRecipe) -> bool:
        """Whether there are the rows, the time and the room for it."""
        data = self.data
        loop, used = recipe.loop(data.base, data.traits)
        for train, _ in data.folds:
            if len(data.record.settled(train, loop.reach)) < max(0.6 * len(train), used.sum() + 2):
                return False
        weights = loop.outputs * (loop.width + 1) + recipe.neurons * (loop.width + 1 + loop.outputs)
        return (
            bool(used.any())
            and weights <= self.most_weights
            and (
                self._seconds(recipe, self._trial(recipe, 0, 0).rows)
                * 1.75
                * _TRIAL_EPOCHS
                * len(self.folds)
                <= max(self.seconds / 8, 0.3)
                or not recipe.neurons
            )
        )

    def _seconds(self, recipe: DelayRecipe, rows: int) -> float:
        """Of an epoch, on a nominal core."""
        fed, outputs = len(fitting_for(self.data, recipe, 0).whitening), self.data.base.outputs
        weights = (recipe.neurons + outputs) * fed
        return min(rows, len(self.data.places)) * outputs * weights * (8e-9 + weights * 1e-11)

    def _deepen(self, end: float) -> None:
        """With rows to spare, the best go on with more of them, and a wider twin starts afresh."""
        best, *others = self._ranked()
        left, queue = end - time.time(), []
        wider = replace(best, neurons=-(-3 * best.neurons // 2))
        recipes = [best, *[wider] * (best.neurons > 0 and self.most_weights == inf), *others]
        for recipe in list(dict.fromkeys(recipes))[: max(self.cores, 2)]:
            earlier = self.tried[recipe][0] if recipe in self.tried else None
            share = min(self.cores / 2, 1.0)
            rows = max(int(share * left / 150 / self._seconds(recipe, 1)), 5000)
            number, now = next(self.numbers), time.time()
            ends = end if self.cores > 1 or queue else now + left / 2
            queue.append(
                CandidateJob(
                    recipe, (0,), number, 60 if earlier is None else 0, rows, ends, earlier=earlier
                )
            )
        self._try([job for job in queue if not job.earlier]) if False else None
        self._try([replace(job, epochs=400 if job.earlier else 100) for job in queue])

    def _try(self, queue: list[CandidateJob]) -> None:
        for job, found in self.pool.map(train_candidates, queue):
            if len(found) == len(self.folds):
                before = self.error(job.recipe) if job.recipe in self.tried else inf
                if sum(_squares(each.errors) for each in found) < before:
                    self.tried[job.recipe] = found

    def _chosen(self) -> list[DelayRecipe]:
        """Greedily, while their mean gains. With few rows the ranking is partly luck, so those
        that come close get a place too."""
        ranked = self._ranked()
        least = self.error(ranked[0])
        close = 1.0 if len(self.folds) == 1 else 1.5
        chosen = [recipe for recipe in ranked[:6] if self.error(recipe) <= close * least]
        while others := [recipe for recipe in ranked[:20] if recipe not in chosen]:
            total = sum(map(self._errors, chosen))
            best = min(others, key=lambda recipe: _squares(total + self._errors(recipe)))
            with_it = _squares((total + self._errors(best)) / (len(chosen) + 1))
            if with_it > 0.98 * _squares(total / len(chosen)):
                break
            chosen.append(best)
        return chosen

    def _finish(self, chosen: list[DelayRecipe], end: float) -> list[Candidate]:
        """They carry on with the rows that they left out."""
        turns = [
            self.tried[recipe][-1 - at]
            for at in self.folds
            for recipe in chosen
            if recipe.neurons or not at
        ]
        members = dict(enumerate(turns[:_MOST_MEMBERS]))
        jobs = {
            CandidateJob(
                old.recipe, (old.fold,), next(self.numbers), 20, 10**6, end, inf, old, True
            ): at
            for at, old in members.items()
        }
        for job, found in self.pool.map(train_candidates, jobs):
            members[jobs[job]] = found[0] if found else members[jobs[job]]
        return list(members.values())


def _squares(errors: Floats) -> float:
    return float(errors @ errors)


def ensemble(simulators: list[Simulator]) -> Simulator:
    """On one loop, which has the delays of them all."""
    loops = [each.loop for each in simulators]
    whole = replace(
        loops[0],
        delays=tuple(sorted({delay for loop in loops for delay in loop.delays})),
        input_delays=tuple(sorted({delay for loop in loops for delay in loop.input_delays})),
    )
    members = []
    for each in simulators:
        (network, _), (_, weights) = each.layers[0], each.members[0]
        members.append(Member(*network.behind(weights, _picking(each.loop, whole))))
    return Simulator(whole, tuple(members))


def _picking(part: Loop, whole: Loop) -> Floats:
    """The matrix that takes one loop's signals from among another's."""
    delayed = whole.signals - whole.undelayed
    kept = [
        np.isin(whole.delays, part.delays).repeat(whole.outputs),
        np.isin(whole.input_delays, part.input_delays).repeat(delayed),
        np.ones(whole.undelayed + 1, bool),
    ]
    return np.eye(whole.width + 1)[np.concatenate(kept)]
