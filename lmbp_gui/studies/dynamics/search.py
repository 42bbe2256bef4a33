"""The search: from a few kinds to their neighbours, and then an ensemble of the best."""

import time
from dataclasses import replace
from itertools import count, islice
from math import inf
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.candidates import Onlooker, TriedKind, no_onlooker
from lmbp_gui.studies.dynamics.kinds import DelayKind, ensemble_weights, first_kinds
from lmbp_gui.studies.dynamics.training import (
    CandidateJob,
    DelayCandidate,
    SeriesRows,
    Spell,
    fitting_for,
    joint_error,
    train_candidates,
)

_TRIAL_EPOCHS = 28
_FINAL_EPOCHS = 20
_MOST_TRIALS, _MOST_FRUITLESS = 150, 40
_MOST_KINDS, _MOST_MEMBERS = 8, 24
_HOPELESS = 8.0  # times the best squared error
_CLOSE, _CLOSE_SEASONAL, _CLOSE_FORECAST = 2.0, 1.4, 1.1
_ALIKE, _CLEAR_GAIN = 0.99, 0.9


class DelayEnsemble(NamedTuple):
    members: list[DelayCandidate]
    by_kind: dict[DelayKind, list[DelayCandidate]]  # a trial for each fold
    tried: int  # how many kinds the search compared

    @property
    def trials(self) -> list[list[DelayCandidate]]:
        """Those of the members' kinds."""
        return [self.by_kind[kind] for kind in dict.fromkeys(m.plan.kind for m in self.members)]


def last_spell(number: int) -> Spell:
    return Spell(number=number, epochs=_FINAL_EPOCHS, rows=10**6, whole=True)


class DelaySearch:
    """`tried` has each kind's candidates, one for each fold."""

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
        self.show = show
        self.variance = float(np.nanvar(data.record.targets[data.places], 0).mean())
        self.data, self.pool, self.seconds, self.cores = data, pool, seconds, cores
        self.deadline = lambda share: started + share * seconds
        self.most_weights, self.numbers = most_weights or inf, count()
        self.folds = tuple(range(len(data.folds)))
        self.trial_rows = int(np.clip(160 * seconds, 5000, 20_000))
        self.tried: dict[DelayKind, list[DelayCandidate]] = {}
        self._whitened: dict[DelayKind, int] = {}

    def run(self) -> DelayEnsemble:
        many_rows = len(self.folds) == 1
        self._explore(self.deadline(0.35 if many_rows else 0.7))
        if many_rows:
            least = inf
            while time.time() < self.deadline(0.55) and self.error(self.ranked()[0]) < 0.97 * least:
                least = self.error(self.ranked()[0])
                self._deepen(self.deadline(0.78))
        members = self._finish(self._chosen(), self.deadline(0.93))
        return DelayEnsemble(members, self.tried, len(self.tried))

    def error(self, *kinds: DelayKind) -> float:
        return joint_error([self.tried[kind] for kind in kinds])

    def ranked(self) -> list[DelayKind]:
        """Best first, but last if most of its networks run away."""

        def rank(kind: DelayKind) -> tuple[bool, float]:
            stable = sum(each.stable for each in self.tried[kind])
            return 2 * stable < len(self.folds), self.error(kind)

        return sorted(self.tried, key=rank)

    def _explore(self, end: float) -> None:
        traits, seen, fruitless = self.data.traits, set[DelayKind](), 0
        fitted = (next(filter(self._suits, k.and_smaller()), None) for k in first_kinds(traits))
        queue = list(dict.fromkeys(filter(None, fitted))) or [DelayKind(1, 1, 0, waits=False)]
        least, bars = inf, tuple[float, ...]()
        while queue and fruitless < _MOST_FRUITLESS and len(seen) < _MOST_TRIALS:
            seen.update(queue)
            self._try(
                [self._job(kind, _TRIAL_EPOCHS, self.trial_rows, end, bars) for kind in queue]
            )
            if time.time() >= end:
                return
            ranked = self._distinct()
            fruitless = 0 if self.error(ranked[0]) < 0.98 * least else fruitless + len(queue)
            least = self.error(ranked[0])
            bars = tuple(_HOPELESS * each.error for each in self.tried[ranked[0]])
            near = (other for kind in ranked for other in kind.neighbours(traits))
            fresh = dict.fromkeys(each for each in near if each not in seen)
            queue = list(islice(filter(self._suits, fresh), 2 * self.cores))

    def _job(
        self, kind: DelayKind, epochs: int, rows: int, end: float, bars: tuple[float, ...] = ()
    ) -> CandidateJob:
        spell = Spell(number=next(self.numbers), epochs=epochs, rows=rows)
        return CandidateJob(kind, self.folds, spell, end, bars)

    def _suits(self, kind: DelayKind) -> bool:
        """Whether there are the rows, the room and the time for it."""
        data = self.data
        if not (data.suffice_for(kind) and self._has_room(kind)):
            return False
        rows = min(self.trial_rows, len(data.places)) * len(self.folds)
        allowed = max(self.seconds / 8, 0.3) / (2 * _TRIAL_EPOCHS * rows)
        # Whitening is slow and only drops signals, so it is left out where all of them would do.
        every = int(kind.loop(data.base, data.traits)[1].sum()) + 1
        return any(self._seconds_per_row(kind, fed) <= allowed for fed in (every, None))

    def _has_room(self, *kinds: DelayKind) -> bool:
        return ensemble_weights(kinds, self.data.base, self.data.traits) <= self.most_weights

    def _seconds_per_row(self, kind: DelayKind, fed: int | None = None) -> float:
        """Of an epoch on a nominal core; by default, fed the signals that whitening leaves."""
        signals = replace(kind, neurons=0, strength=1.0, floor=1.0)  # those have no say in them
        if not (fed or signals in self._whitened):
            self._whitened[signals] = len(fitting_for(self.data, signals, 0).whitening)
        outputs = self.data.base.outputs
        weights = (kind.neurons + outputs) * (fed or self._whitened[signals])
        return outputs * weights * (8e-9 + weights * 1e-11)

    def _deepen(self, end: float) -> None:
        """With rows to spare, the best go on with more of them, and a wider twin starts afresh."""
        best, *others = self.ranked()
        wider = replace(best, neurons=-(-3 * best.neurons // 2))
        kinds = dict.fromkeys([best, *[wider] * self._has_room(wider), *others])
        queue, left = [], end - time.time()
        for kind in islice(kinds, max(self.cores, 4)):
            rows = max(int(left / 120 / self._seconds_per_row(kind)), self.trial_rows)
            earlier = self.tried[kind][0] if kind in self.tried else None
            queue.append(
                replace(self._job(kind, 120 if earlier else 80, rows, end), earlier=earlier)
            )
        self._try(queue)

    def _try(self, queue: list[CandidateJob]) -> None:
        for job, found in self.pool.map(train_candidates, queue):
            known = self.tried.get(job.kind)
            if len(found) == len(self.folds) and not (known and known[0].error < found[0].error):
                self.tried[job.kind] = found
                kind = job.kind.text(found[0].simulator.loop)
                self.show(TriedKind.of(kind, self.error(job.kind), self.variance))

    def _distinct(self) -> list[DelayKind]:
        """The ranking, without those that err just as a better one does."""
        kept: dict[DelayKind, Floats] = {}
        for kind in self.ranked():
            errors = np.concatenate([each.errors for each in self.tried[kind]])
            unit = errors / (np.linalg.norm(errors) or 1.0)
            if all(unit @ other < _ALIKE for other in kept.values()):
                kept[kind] = unit
        return list(kept)

    def _chosen(self) -> list[DelayKind]:
        """Greedily, while their mean gains. With few rows the ranking is partly luck, so those
        that come close get a place too."""
        ranked, close = self._distinct(), _CLOSE
        if not self.data.free:  # ways to follow a season differ in kind, and mix well
            close = _CLOSE_SEASONAL if self.data.traits.seasons else _CLOSE_FORECAST
        linear = [kind for kind in ranked if not kind.neurons]
        if linear and not self.data.free:
            # A curve can go far astray where a series leaves its range, so it must earn its place.
            worth = _CLEAR_GAIN * self.error(linear[0])
            ranked = [kind for kind in ranked if kind in linear or self.error(kind) < worth]
        bar = self.error(ranked[0]) * (close if self.folds[1:] else _CLOSE_FORECAST)
        chosen = [kind for kind in ranked[:_MOST_KINDS] if self.error(kind) <= bar]
        while others := [kind for kind in ranked[:20] if kind not in chosen]:
            best = min(others, key=lambda kind: self.error(*chosen, kind))
            if self.error(*chosen, best) > 0.98 * self.error(*chosen):
                break
            chosen.append(best)
        return chosen

    def _finish(self, chosen: list[DelayKind], end: float) -> list[DelayCandidate]:
        """They carry on with the rows that they left out. Linear ones would all end alike."""
        folds = self.folds if self.data.free else self.folds[:1]
        turns = [self.tried[k][at] for at in folds for k in chosen if k.neurons or not at]
        members: list[DelayCandidate] = []
        for each in turns[:_MOST_MEMBERS]:
            if not members or self._has_room(*(c.plan.kind for c in (*members, each))):
                members.append(each)
        jobs = {
            CandidateJob(
                old.plan.kind, (old.plan.fold,), last_spell(next(self.numbers)), end, earlier=old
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
