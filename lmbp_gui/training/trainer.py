"""The one training loop, for the window, the command line, the library and studies."""

import copy
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Halt, Phase, State
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.starts import nguyen_widrow
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import Part
from lmbp_gui.training import rules as stops
from lmbp_gui.training.aided import AidedAlgorithm, AidedState, Trend
from lmbp_gui.training.aids.base import IMPROVED, Aid
from lmbp_gui.training.checkpoint import Attempt, Best, Checkpoint, LimitsStart, filled, flattened
from lmbp_gui.training.deferred import LazyPoint
from lmbp_gui.training.estimate import check_fits
from lmbp_gui.training.history import Event, History
from lmbp_gui.training.rules import Stop, StopRules
from lmbp_gui.training.streams import Stream, generator

Watcher = Callable[[Phase], None]
_ERROR_KEYS: dict[Part, str] = {
    "train": "train_mse",
    "validation": "validation_mse",
    "test": "test_mse",
}
_PLATEAU_EPOCHS = 10


class Trainer:
    """An exception from `progress` or from a watcher abandons only the epoch under way.

    `state.point` is always that of the whole network on the plain training rows. Under aids, the
    algorithm itself works from `aided_state.state`.
    """

    def __init__(
        self,
        problem: Problem,
        algorithm: Algorithm,
        rules: StopRules,
        weights: Floats | None = None,
        held_out: Mapping[Part, Problem] | None = None,
        seed: int = 0,
        aids: Sequence[Aid] = (),
    ) -> None:
        check_fits(problem, algorithm)
        self.seed = seed
        self._equip(problem, dict(held_out or {}), algorithm, rules, aids)
        self.history, self.limits_start, self.attempt = History(), LimitsStart(), Attempt()
        self.stop: Stop | None = None
        self.seconds = self.passes = 0.0
        self.aided_state: AidedState | None = None
        with one_blas_thread():
            if self.aids:
                self.aided_state = self.aided.begin(weights)
                self.state = self.aided.shown(self.aided_state)
            else:
                if weights is None:
                    weights = nguyen_widrow(problem.network, generator(seed, Stream.START))
                self.state = algorithm.start(problem.at(weights))
            self.best = Best(0, np.inf, self.state.point.weights)
            self._record(*self._measure(self.state, self.aided_state))

    @property
    def epoch(self) -> int:
        """How many epochs are done."""
        return self.history.count - 1

    @property
    def stops_early(self) -> bool:
        wanted = self.rules.patience > 0 and self.algorithm.stops_early
        return wanted and "validation" in self.held_out

    @property
    def patience(self) -> int:
        """In epochs: that of the rules, lengthened for small steps and for some aids."""
        return self._stretched(self.rules.patience)

    @property
    def kept_epoch(self) -> int:
        """The epoch whose weights are the result: the newest, until a stop prefers the best."""
        if self.stop is None or self.stop.code in stops.SUCCESSES:
            return self.epoch
        prefers_best = self._keeps_best or self.stop.code in stops.FAILURES
        return self.best.epoch if prefers_best else self.epoch

    @property
    def weights(self) -> Floats:
        """Those of `kept_epoch`, as one flat vector."""
        return self.state.point.weights if self.kept_epoch == self.epoch else self.best.weights

    @property
    def stop_reason(self) -> str:
        """Why training ended, in words."""
        if self.stop is None:
            return ""
        if self.kept_epoch == self.epoch:
            return self.stop.sentence
        kept = tr("Kept the weights of epoch {epoch}, the best.", epoch=self.kept_epoch)
        return f"{self.stop.sentence} {kept}"

    def run(self, after_epoch: Callable[["Trainer"], None] | None = None) -> None:
        """Train until a stop rule holds."""
        with one_blas_thread():
            self.stop = self.stop or self._rule_that_holds()
            while self.stop is None:
                self._step(None)
                if after_epoch:
                    after_epoch(self)

    def step(self, watch: Watcher | None = None) -> None:
        """One epoch, unless the run has stopped. `watch` is shown each phase as it happens."""
        self.stop = self.stop or self._rule_that_holds()
        if self.stop is None:
            with one_blas_thread():
                self._step(watch)

    def finish(self) -> None:
        """End the run here, at the user's request."""
        self.stop = self.stop or stops.by_user(self.epoch)

    def resume(self) -> None:
        """Lift the stop. After a limit was reached, the limits count afresh."""
        if self.stop is not None and self.stop.code != "user":
            if self.aided_state and self.stop.code not in ("epochs", "time"):
                self._go_on_from(self.state.point.weights, self.history, self.aided_state.state)
            self.limits_start = LimitsStart(self.epoch, self.seconds)
        self.stop = None

    def change(
        self,
        algorithm: Algorithm,
        rules: StopRules,
        aids: Sequence[Aid] | None = None,
        problems: Mapping[Part, Problem] | None = None,
    ) -> None:
        """Carry on from the same weights with other settings, or with rows weighted otherwise."""
        check_fits(self.problem, algorithm)
        held_out = dict(problems or {"train": self.problem, **self.held_out})
        # On a copy, so that a refusal or an interruption changes nothing.
        changed = copy.copy(self)
        changed._equip(
            held_out.pop("train"), held_out, algorithm, rules, self.aids if aids is None else aids
        )
        differing = sorted(set(self.aids) ^ set(changed.aids), key=lambda aid: aid.rank)
        if fixed := [tr(aid.title) for aid in differing if aid.from_start]:
            raise UserError(tr("“{aid}” cannot be changed in mid-run.", aid=fixed[0]))
        names = [algorithm.name] if algorithm != self.algorithm else []
        names += dict.fromkeys(tr(aid.title) for aid in differing)
        if names or problems:
            changed._take_over(self)
        if problems or changed._judged != self._judged:
            changed._best_is_newest()
        vars(self).update(vars(changed))
        if names:
            self.history.mark(Event(self.epoch, "change", ", ".join(names)))

    def rewind(self, epoch: int) -> None:
        """Go back to one of `history.kept_epochs()`. The history is replaced, not changed."""
        earlier, history = copy.copy(self), self.history.until(epoch)
        earlier._go_on_from(history.weights[epoch], history)
        earlier.history, earlier.stop, earlier.limits_start = history, None, LimitsStart()
        earlier.seconds, earlier.passes = (
            float(history["seconds"][-1]),
            float(history["passes"][-1]),
        )
        earlier._best_is_newest()
        vars(self).update(vars(earlier))

    def fork(self) -> Self:
        """A twin that shares nothing that changes, and would take the same next step."""
        twin, executor = copy.copy(self), Executor(self.problem.executor.threads)
        held_out = {part: replace(held, executor=executor) for part, held in self.held_out.items()}
        problem = replace(self.problem, executor=executor)
        twin._equip(problem, held_out, self.algorithm, self.rules, self.aids)
        twin.history = self.history.until(self.epoch)
        twin.state = _on_twin(self.state, problem)
        if self.aided_state:
            stages = twin.aided.stages(self.aided_state.aid_states)
            state = _on_twin(self.aided_state.state, stages[-1])
            twin.aided_state = AidedState(state, self.aided_state.aid_states, stages)
        return twin

    def take_executor(self, executor: Executor) -> None:
        """Go on with these threads, this `progress` and this clock."""
        own = self.problem.executor
        own.threads, own.progress, own.clock = executor.threads, executor.progress, executor.clock

    def checkpoint(self) -> Checkpoint:
        """All that `restore` needs. Take it between epochs."""
        aided = self.aided_state
        states = flattened(aided.state if aided else self.state, "state")
        for aid, own in zip(self.aids, aided.aid_states if aided else (), strict=True):
            states |= flattened(own, f"aids/{aid.name}")
        return Checkpoint(
            self.history,
            self.state.point.weights,
            self.best,
            self.attempt,
            self.limits_start,
            self.stop,
            self.seconds,
            self.passes,
            states,
        )

    def restore(self, saved: Checkpoint) -> None:
        """Go on exactly as the run would have that gave this, which had the same settings."""
        with one_blas_thread():
            aid_states = [
                filled(aid.start(self.problem, 0), saved.states, f"aids/{aid.name}")
                for aid in self.aids
            ]
            fresh = self.aided.at(aid_states, saved.weights)
            self._settle(fresh._replace(state=filled(fresh.state, saved.states, "state")))
        self.history, self.best, self.attempt = saved.history, saved.best, saved.attempt
        self.limits_start, self.stop = saved.limits_start, saved.stop
        self.seconds, self.passes = saved.seconds, saved.passes

    def _settle(self, aided_state: AidedState) -> None:
        self.state, self.aided_state = (
            self.aided.shown(aided_state),
            aided_state if self.aids else None,
        )

    def _equip(
        self,
        problem: Problem,
        held_out: dict[Part, Problem],
        algorithm: Algorithm,
        rules: StopRules,
        aids: Sequence[Aid],
    ) -> None:
        self.problem, self.held_out = problem, held_out
        self.algorithm, self.rules = algorithm, rules
        self.aids = tuple(sorted(aids, key=lambda aid: aid.rank))
        self.aided = AidedAlgorithm(problem, held_out, algorithm, self.aids, self.seed)

    @property
    def _keeps_best(self) -> bool:
        return self.stops_early or any(aid.keeps_best for aid in self.aids)

    @property
    def _judged(self) -> Part:
        """The rows by whose error the best weights are picked."""
        if self.algorithm.stops_early:
            return "validation" if self.stops_early else "train"
        # A low training error is no merit in an algorithm that trades it for smoothness.
        return "validation" if "validation" in self.held_out and self._keeps_best else "train"

    def _stretched(self, epochs: int) -> int:
        epochs *= self.algorithm.patience_scale
        for aid in self.aids:
            epochs = aid.patience(epochs)
        return epochs

    def _take_over(self, before: "Trainer") -> None:
        """Keep the weights, and the states of whatever has not changed."""
        working = before.aided_state.state if before.aided_state else before.state
        known = (
            dict(zip(before.aids, before.aided_state.aid_states, strict=True))
            if before.aided_state
            else {}
        )
        aid_states = [known.get(aid) or aid.start(self.problem, self.epoch) for aid in self.aids]
        kept = working if self.algorithm == before.algorithm else None
        with one_blas_thread():
            self._settle(self.aided.at(aid_states, before.state.point.weights, kept))

    def _go_on_from(self, weights: Floats, history: History, state: State | None = None) -> None:
        pairs = zip(self.aids, self.aided_state.aid_states if self.aided_state else (), strict=True)
        aid_states = [aid.resumed(own, self.problem, history, weights) for aid, own in pairs]
        with one_blas_thread():
            self._settle(self.aided.at(aid_states, weights, state))

    def _step(self, watch: Watcher | None) -> None:
        executor, epoch, rejected = self.problem.executor, self.history.count, []
        started, rows_before = executor.clock(), executor.rows_seen
        state, aided_state, stop, accepted = self.state, self.aided_state, None, None

        def dice() -> np.random.Generator:
            return generator(self.seed, Stream.EPOCH, epoch)

        phases: Generator[Phase, None, Any] = (
            self.aided.epoch(aided_state, self._trend(), dice)
            if aided_state
            else self.algorithm.epoch(state, dice)
        )
        try:
            while True:
                phase = next(phases)
                if phase.kind == "rejected":
                    rejected.append(phase.control)
                elif phase.kind == "accepted":
                    accepted = phase.control
                if watch:
                    watch(self.aided.widened(phase) if aided_state else phase)
        except StopIteration as done:
            if aided_state:
                aided_state, state = done.value, self.aided.shown(done.value)
            else:
                state = done.value
        except Halt as halt:
            stop = Stop(halt.code, halt.sentence)
        mse = state.point.mse / stops.DIVERGENCE_RATIO
        if not (mse < 1.0 or mse < self.history["train_mse"][0]):
            stop = stops.diverged(epoch)
        passes = (executor.rows_seen - rows_before) / self.problem.rows
        measured = None if stop else self._measure(state, aided_state)
        # Nothing below can be interrupted, so an epoch counts whole or not at all.
        self.seconds += executor.clock() - started
        self.passes += passes
        for control in rejected:
            self.history.rejected.append({"epoch": epoch, "control": control or np.nan})
        if measured:
            # The state holds where the next epoch starts, which may not be what this one took.
            key = "mu" if "mu" in measured[0] else self.algorithm.control.key
            name = f"accepted_{key}"
            if accepted is not None and (accepted != measured[0].get(key) or name in self.history):
                measured[0][name] = accepted
            self.state, self.aided_state = state, aided_state
            if aided_state:
                self._note(aided_state)
            self._record(*measured)
        self.stop = stop or self._rule_that_holds()

    def _measure(
        self, state: State, aided_state: AidedState | None
    ) -> tuple[dict[str, float], float]:
        """The figures for the history, and the error by which the best weights are picked."""
        points: dict[Part, Point] = {"train": state.point}
        if aided_state:
            points |= self.aided.held_out_points(aided_state)
        else:
            for part, held in self.held_out.items():
                points[part] = held.at(state.point.weights)
        figures = {}
        for part, point in points.items():
            figures[_ERROR_KEYS[part]] = point.mse
        figures |= self.aided.figures(aided_state) if aided_state else self.algorithm.figures(state)
        judged = points[self._judged]
        plain = judged.problem.row_weights is None and judged.problem.network.softmax
        return figures, judged.mse if plain else judged.loss

    def _note(self, aided_state: AidedState) -> None:
        for kind, text in aided_state.events:
            self.history.mark(Event(self.epoch, kind, text))
        if aided_state.renewed:
            self.attempt = Attempt(self.epoch, self.epoch)

    def _record(self, figures: dict[str, float], error: float) -> None:
        epoch, weights = self.history.count, self.state.point.weights
        if error < self.attempt.best:
            self.attempt = Attempt(self.attempt.start, epoch, error)
            if error < self.best.mse:
                self.best = Best(epoch, error, weights)
        figures["seconds"], figures["passes"] = self.seconds, self.passes
        self.history.record(figures, weights)

    def _best_is_newest(self) -> None:
        with one_blas_thread():
            error = self._measure(self.state, self.aided_state)[1]
        self.best = Best(self.epoch, error, self.state.point.weights)
        self.attempt = Attempt(self.epoch, self.epoch, error)

    def _trend(self) -> Trend:
        stalled = self._out_of_patience() or self._on_plateau()
        return Trend(self.epoch, self.best.mse, self.attempt.best, stalled)

    def _out_of_patience(self) -> bool:
        waited = self.epoch - max(self.attempt.best_epoch, self.limits_start.epoch)
        return waited >= self.rules.patience and self.stops_early and waited >= self.patience

    def _on_plateau(self) -> bool:
        span = self._stretched(_PLATEAU_EPOCHS)
        if self.epoch - self.attempt.start < 2 * span:
            return False
        errors = self.history["train_mse"]
        return bool(errors[-span:].min() > IMPROVED * errors[-2 * span : -span].min())

    def _rule_that_holds(self) -> Stop | None:
        rules, epoch, mse = self.rules, self.epoch, self.state.point.mse
        if mse <= rules.goal:
            return stops.reached_goal(mse, rules.goal, epoch)
        if self._out_of_patience() and not (
            self.aided_state and self.aided.meets_stall(self.aided_state, self._trend())
        ):
            return stops.out_of_patience(self.patience)
        if epoch - self.limits_start.epoch >= rules.epochs:
            return stops.out_of_epochs(rules.epochs)
        if rules.seconds is not None and self.seconds - self.limits_start.seconds >= rules.seconds:
            return stops.out_of_time(rules.seconds)
        return None


def _on_twin(state: State, problem: Problem) -> State:
    return replace(state, point=LazyPoint(problem, state.point.weights, state.point.mse))
