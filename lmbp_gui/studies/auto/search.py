"""Auto-fit's stages: try every kind, grow and check the good ones, then train the ensemble."""

import time
from collections import Counter
from itertools import count
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.problem import Problem
from lmbp_gui.data.sampling import sampled
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.auto.kinds import Kind, kinds_for
from lmbp_gui.studies.auto.recipe import Recipe
from lmbp_gui.studies.auto.selection import KindScores
from lmbp_gui.studies.auto.training import (
    MemberJob,
    MemberPlan,
    TrainedMember,
    TrainingRows,
    train_member,
)
from lmbp_gui.studies.candidates import Onlooker, TriedKind

_FIRST_EFFORT, _GROWTH = 16.0, 2.5  # in seconds of a nominal core
_GROWN_KINDS = 3
_CLEAR_GAIN = 0.98  # of the squared error
_HOPELESS = 3.0  # times the least squared error
_LEAST_SHARE = 0.12  # of a kind that is worth growing
_MOST_CONTENDERS, _HURRIED_CONTENDERS = 8, 5
_TELLING_ROWS = 45  # a smaller fold is too few to rule a kind out
_LEAST_MEMBERS, _MOST_MEMBERS = 12, 32
_SLIGHT_GAIN = 0.005  # of the squared error: no more members are added for less
_USUAL_WEIGHTS = 300_000  # the most for an ensemble with no limit
_MOST_SCORED_ROWS = 5000
_BEST_FEW = 5
_STRAY = 0.1  # of the way from a row to another
# When each stage must end, as a share of the budget.
_GROWING_ENDS, _TRYING_ENDS, _CHECKING_ENDS, _TRAINING_ENDS = 0.25, 0.5, 0.68, 0.97


class Ensemble(NamedTuple):
    members: list[TrainedMember]
    trials: KindScores
    tried: int  # kinds
    hurried: bool  # time ran out for some network
    could_grow: bool = False  # larger networks were still doing better


class KindSearch:
    def __init__(
        self,
        data: TrainingRows,
        pool: Jobs[TrainingRows],
        started: float,
        seconds: float,
        limit: int | None,
        show: Onlooker,
    ) -> None:
        self.data, self.pool, self.limit, self.show = data, pool, limit, show
        self.deadline = lambda share: started + share * seconds
        self.trials, self.numbers, self.hurried = KindScores(data), count(), False
        self.could_grow = False

    def run(self, effort: float) -> Ensemble:
        kinds = self._explore(effort)
        if not self.limit:  # with room for few members, luck does not cancel
            self._try_twins(kinds)
        contenders = self._contenders(kinds)
        folds, end = range(1, len(self.data.folds)), self.deadline(_CHECKING_ENDS)
        self._try([self._trial(kind, fold, end) for fold in folds for kind in contenders])
        members = self._train(self._places(self.trials.shares(contenders)))
        return Ensemble(
            members, self.trials, len(self.trials.trained), self.hurried, self.could_grow
        )

    def _explore(self, effort: float) -> list[Kind]:
        """Every kind at a small size. The useful ones then grow, for as long as that pays."""
        data, end, spent = self.data, self.deadline(_TRYING_ENDS), min(effort, _FIRST_EFFORT)
        problem = Problem(data.network, data.inputs, data.targets, executor=Executor(1))
        kinds = kinds_for(problem, spent, self.limit)
        first, *rest = (self._trial(kind, 0, end) for kind in kinds.values())
        self._try([first._replace(needed=True), *rest])
        kinds = {at: kind for at, kind in kinds.items() if kind in self.trials.trained}
        error, gained = self.trials.first_error, True
        while gained and spent <= effort and time.time() < self.deadline(_GROWING_ENDS):
            spent *= _GROWTH
            larger, shares = (
                kinds_for(problem, spent, self.limit),
                self.trials.shares([*kinds.values()]),
            )
            ranked = sorted(kinds, key=lambda at: error(kinds[at]))
            useful = [at for at in ranked if shares.get(kinds[at], 0) >= _LEAST_SHARE]
            growing = [
                at
                for at in dict.fromkeys(useful + ranked[:_GROWN_KINDS])
                if at in larger and larger[at] not in self.trials.trained
            ][:_GROWN_KINDS]
            self._try([self._trial(larger[at], 0, end) for at in growing])
            gained = False
            for at in growing:
                if larger[at] in self.trials.trained and error(larger[at]) < error(kinds[at]):
                    gained |= error(larger[at]) < _CLEAR_GAIN * error(kinds[at])
                    kinds[at] = larger[at]
        self.could_grow = gained
        return list(kinds.values())

    def _try_twins(self, kinds: list[Kind]) -> None:
        """A kind that is poor alone may be the best once its members' luck has cancelled."""
        error, end = self.trials.first_error, self.deadline(_TRYING_ENDS)
        hopeful = [kind for kind in kinds if error(kind) < _HOPELESS * min(map(error, kinds))]
        lucky = [kind for kind in hopeful if kind.hidden and kind.family != "bumps"]
        queue = [self._trial(kind, 0, end) for kind in sorted(lucky, key=error)]
        for _, found in self.pool.map(train_member, queue):
            if found:
                self.trials.add_twin(found)

    def _contenders(self, kinds: list[Kind]) -> list[Kind]:
        if self.hurried:
            return self.trials.contenders(kinds)[:_HURRIED_CONTENDERS]
        if len(self.data.folds[0]) < _TELLING_ROWS:
            return kinds
        return self.trials.contenders(kinds)[:_MOST_CONTENDERS]

    def _places(self, shares: dict[Kind, float]) -> list[Kind]:
        """The kind of each member that there is room for, in proportion to the shares."""
        trained, places = self.trials.trained, list[Kind]()
        room = self.limit or _USUAL_WEIGHTS
        lengths = {kind: self.trials.best_length([kind], _LEAST_MEMBERS) for kind in shares}
        weights = {
            kind: max(its[at].member.network.weight_count for its in trained[kind].values())
            for kind, at in lengths.items()
        }
        leading = [kind for kind in shares if shares[kind] >= _LEAST_SHARE / 2]
        rows, outputs, spread = self.trials.unseen_outputs(leading, lengths)
        error = np.mean((outputs - self.data.targets[rows]) ** 2) + 1e-300
        wanted = np.mean(spread**2) / error / _SLIGHT_GAIN
        while shares and len(places) < min(max(wanted, _LEAST_MEMBERS), _MOST_MEMBERS):
            kind = max(shares, key=lambda kind: shares[kind] / (places.count(kind) + 0.5))
            if not places or weights[kind] <= room:
                places.append(kind)
                room -= weights[kind]
            elif self.limit:
                shares = {other: share for other, share in shares.items() if other != kind}
            else:
                break
        if self.limit:  # what is left of the room may hold only poor kinds
            places = self.trials.worth_keeping(places)
        # A linear model is the same from any start.
        return places if any(kind.hidden for kind in places) else places[:1]

    def _train(self, places: list[Kind]) -> list[TrainedMember]:
        """On all the rows. A trial network carries on if it can, and stands in if time runs out."""
        layered = [kind for kind in dict.fromkeys(places) if kind.family == "layers"]
        spare = [kind for kind in places if kind.family == "layers" and kind.hidden]
        # Under a limit there are few places, and a small network often ends in a poor minimum.
        spare = (spare * _MOST_MEMBERS)[: _MOST_MEMBERS - len(places)] if self.limit else []
        lengths = {
            kind: self.trials.best_length(layered if kind in layered else [kind], len(places))
            for kind in dict.fromkeys(places)
        }
        unused = {
            kind: [its for _, its in sorted(self.trials.trained[kind].items())] for kind in lengths
        }
        members: dict[int, TrainedMember] = {}
        queue, end = [], self.deadline(_TRAINING_ENDS)
        for kind in places + spare:
            plan, earlier = (
                MemberPlan(kind=kind, number=next(self.numbers), length=lengths[kind]),
                None,
            )
            if unused[kind]:
                members[plan.number] = trial = unused[kind].pop(0)[plan.length].at(plan.length)
                if kind in layered:
                    plan, earlier = plan.changed(after=trial.plan.number), trial
            queue.append(MemberJob(plan, end, earlier))
        for job, found in self.pool.map(train_member, queue):
            self._note(found)
            if found:
                members[job.plan.number] = found[-1]
        made = [members[number] for number in sorted(members)]
        return _best_for(places, made, self.data) if spare else made

    def _trial(self, kind: Kind, fold: int, deadline: float) -> MemberJob:
        return MemberJob(MemberPlan(kind=kind, number=next(self.numbers), fold=fold), deadline)

    def _try(self, queue: list[MemberJob]) -> None:
        variance = float(self.data.targets.var(axis=0).mean())
        for job, found in self.pool.map(train_member, queue):
            self._note(found)
            if found:
                self.trials.add(found)
            if found and job.plan.fold == 0:
                kind = job.plan.kind
                self.show(TriedKind.of(str(kind), self.trials.first_error(kind), variance))

    def _note(self, found: list[TrainedMember]) -> None:
        self.hurried |= not found or found[-1].plan.cut is not None


def follow(recipe: Recipe, data: TrainingRows, pool: Jobs[TrainingRows]) -> Ensemble:
    """Train the recipe's networks, however long that takes."""
    trials = KindScores(data)
    tried = {
        job.plan.number: found
        for job, found in pool.map(train_member, map(MemberJob, recipe.trials))
    }
    for plan in recipe.trials:
        trials.add(tried[plan.number])
    queue = [
        MemberJob(plan, earlier=None if plan.after is None else tried[plan.after][plan.length])
        for plan in recipe.members
        if plan.fold is None
    ]
    made = {job.plan.number: found[-1] for job, found in pool.map(train_member, queue)}
    members = [
        made[plan.number] if plan.fold is None else tried[plan.number][plan.length].at(plan.length)
        for plan in recipe.members
    ]
    return Ensemble(members, trials, recipe.tried, hurried=False)


def _best_for(
    places: list[Kind], candidates: list[TrainedMember], data: TrainingRows
) -> list[TrainedMember]:
    """Of each kind's networks, those that fit well and agree with the best few.

    The very best fit is often an overfit, which strays from the others between the rows.
    """
    rows = sampled(len(data.inputs), _MOST_SCORED_ROWS)
    row_weights = None if data.row_weights is None else data.row_weights[rows]

    def outputs(inputs: Floats) -> Floats:
        members = (trained.member for trained in candidates)
        return np.array([network.predict(weights, inputs) for network, weights in members])

    def errors(found: Floats, wanted: Floats) -> Floats:
        return np.average(np.square(found - wanted).mean(axis=2), 1, row_weights)

    inputs = data.inputs[rows]
    misfit = errors(outputs(inputs), data.targets[rows])
    between = outputs(inputs + _STRAY * (np.random.default_rng(0).permutation(inputs) - inputs))
    agreed = between[misfit.argsort()[:_BEST_FEW]].mean(axis=0)
    ranked = [candidates[at] for at in np.argsort(misfit + errors(between, agreed))]
    return [
        trained
        for kind, wanted in Counter(places).items()
        for trained in [each for each in ranked if each.plan.kind == kind][:wanted]
    ]
