"""Runs an algorithm under its aids.

The algorithm works on a problem that the aids have shaped: a block of the rows, noisy inputs, a
narrower network. Everyone else is shown the whole network on the plain training rows.
"""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Dice, Epoch, Halt, Phase, State
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.starts import nguyen_widrow
from lmbp_gui.data.splits import Part
from lmbp_gui.training.aids.base import Aid, AidState, Intervention, RunStatus
from lmbp_gui.training.aids.subnetwork import narrowed, padded
from lmbp_gui.training.deferred import LazyPoint
from lmbp_gui.training.streams import Stream, generator


class AidedState(NamedTuple):
    """Where an aided run stands."""

    state: State  # the algorithm's, on the last of the stages
    aid_states: tuple[AidState, ...]  # one for each aid
    stages: tuple[Problem, ...]  # the plain problem, then as each aid leaves it
    events: tuple[tuple[str, str], ...] = ()  # of the epoch that led here
    renewed: bool = False  # that epoch began a new attempt, so patience counts afresh


class Trend(NamedTuple):
    """What the trainer knows of the run's progress."""

    epoch: int
    best: float
    recent_best: float
    stalled: bool


@dataclass(frozen=True, eq=False)
class AidedAlgorithm:
    """It holds no state, so an epoch that is abandoned leaves no trace."""

    problem: Problem
    held_out: Mapping[Part, Problem]
    algorithm: Algorithm
    aids: tuple[Aid, ...]
    seed: int

    def begin(self, weights: Floats | None) -> AidedState:
        aid_states = [aid.start(self.problem, 0) for aid in self.aids]
        if weights is None:
            weights = self._drawn(aid_states, generator(self.seed, Stream.START))
        return self.at(aid_states, weights)

    def at(
        self, aid_states: Sequence[AidState], weights: Floats, state: State | None = None
    ) -> AidedState:
        """The state at some weights of the whole network, going on from `state` if it is given."""
        stages = self.stages(aid_states)
        point = self._working_point(stages[-1], weights)
        state = self.algorithm.start(point) if state is None else self.algorithm.moved(state, point)
        return AidedState(state, tuple(aid_states), stages)

    def stages(
        self, aid_states: Sequence[AidState], known: tuple[Problem, ...] = ()
    ) -> tuple[Problem, ...]:
        stages = list(known or [self.problem])
        for at in range(len(stages) - 1, len(self.aids)):
            stages.append(self.aids[at].shape(stages[-1], aid_states[at], self.seed))
        return tuple(stages)

    def epoch(
        self, present: AidedState, trend: Trend, dice: Dice
    ) -> Generator[Phase, None, AidedState]:
        present = present._replace(events=(), renewed=False)
        if trend.stalled and (rescued := self._rescued(present, trend, halted=False)):
            present = rescued._replace(renewed=True)
        for at, aid in enumerate(self.aids):
            if intervention := aid.review(present.aid_states[at], self._status(present, trend)):
                present = self._after(present, trend, at, intervention)
        while True:
            try:
                return present._replace(state=(yield from self._phases(present.state, dice)))
            except Halt:
                if (rescued := self._rescued(present, trend, halted=True)) is None:
                    raise
                present = rescued

    def meets_stall(self, present: AidedState, trend: Trend) -> bool:
        """Whether an aid has an answer to a stall, if only to end the run in its own words."""
        try:
            return self._rescue(present, trend, halted=False) is not None
        except Halt:
            return True

    def shown(self, present: AidedState) -> State:
        """The algorithm's state, at the same weights on the plain problem."""
        point = present.state.point
        if point.problem is self.problem:
            return present.state
        if not point.problem.has_rows_of(self.problem):
            point = _on_network(self.problem, point.problem.network).at(point.weights)
        if point.problem is not self.problem:
            point = LazyPoint(self.problem, self._whole_weights(point), point.mse)
        return replace(present.state, point=point)

    def held_out_points(self, present: AidedState) -> dict[Part, Point]:
        point = present.state.point
        return {
            part: _on_network(held, point.problem.network).at(point.weights)
            for part, held in self.held_out.items()
        }

    def figures(self, present: AidedState) -> dict[str, float]:
        figures = self.algorithm.figures(present.state)
        for aid, own in zip(self.aids, present.aid_states, strict=True):
            figures = figures | aid.figures(own)
        return figures

    def widened(self, phase: Phase) -> Phase:
        """The phase with weights for the whole network."""
        if (point := phase.point) is None or point.problem.network == self.problem.network:
            return phase
        return phase._replace(point=LazyPoint(self.problem, self._whole_weights(point), point.mse))

    def draw_weights(self, network: Network, random: np.random.Generator) -> Floats:
        drawn = (aid.first_weights(network, random) for aid in self.aids)
        found = next((weights for weights in drawn if weights is not None), None)
        return nguyen_widrow(network, random) if found is None else found

    def _drawn(self, aid_states: Sequence[AidState], random: np.random.Generator) -> Floats:
        part = self.stages(aid_states)[-1].network
        return padded(self.draw_weights(part, random), self.problem.network, part)

    def _phases(self, state: State, dice: Dice) -> Epoch:
        presented = (aid.present(self.algorithm, state, dice) for aid in self.aids)
        return next(filter(None, presented), None) or self.algorithm.epoch(state, dice)

    def _rescue(
        self, present: AidedState, trend: Trend, halted: bool
    ) -> tuple[int, Intervention] | None:
        status = self._status(present, trend, halted)
        for at, aid in enumerate(self.aids):
            if intervention := aid.rescue(present.aid_states[at], status):
                return at, intervention
        return None

    def _rescued(self, present: AidedState, trend: Trend, halted: bool) -> AidedState | None:
        found = self._rescue(present, trend, halted)
        return found and self._after(present, trend, *found, halted)

    def _after(
        self,
        present: AidedState,
        trend: Trend,
        at: int,
        intervention: Intervention,
        halted: bool = False,
    ) -> AidedState:
        state, aid_states, weights = present.state, list(present.aid_states), intervention.weights
        if intervention.restarts:
            aid_states = [aid.start(self.problem, trend.epoch) for aid in self.aids]
            weights = self._drawn(aid_states, self._dice(present, trend)())
            if self.problem.free is not None:
                weights = np.where(self.problem.free, weights, state.point.weights)
        aid_states[at] = intervention.state
        stages = self.stages(aid_states, () if intervention.restarts else present.stages[: at + 1])
        if weights is not None:
            state = self.algorithm.start(self._working_point(stages[-1], weights))
        elif halted:
            state = self.algorithm.start(stages[-1].at(state.point.weights))
        elif stages[-1] is not present.stages[-1]:
            state = self.algorithm.moved(state, stages[-1].at(state.point.weights))
        events = (*present.events, intervention.event) if intervention.event else present.events
        return AidedState(
            state, tuple(aid_states), stages, events, present.renewed or weights is not None
        )

    def _status(self, present: AidedState, trend: Trend, halted: bool = False) -> RunStatus:
        point = present.state.point
        return RunStatus(
            trend.epoch,
            self.problem,
            self._whole_weights(point),
            point,
            trend.best,
            trend.recent_best,
            self.algorithm.patience_scale,
            halted,
            self._dice(present, trend),
            self.draw_weights,
        )

    def _dice(self, present: AidedState, trend: Trend) -> Dice:
        return lambda: generator(self.seed, Stream.TURN, trend.epoch, len(present.events))

    def _working_point(self, working: Problem, weights: Floats) -> Point:
        return working.at(narrowed(weights, self.problem.network, working.network))

    def _whole_weights(self, point: Point) -> Floats:
        return padded(point.weights, self.problem.network, point.problem.network)


def _on_network(problem: Problem, network: Network) -> Problem:
    return problem if network == problem.network else replace(problem, network=network)
