"""The coming epoch of any run, taken on a twin of its trainer and told stage by stage."""

from collections import deque
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lmbp_gui.algorithms.base import Phase
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.dynamics.problem import SimulationProblem
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.online import descend_by_sample
from lmbp_gui.core.problem import Point
from lmbp_gui.core.text import tr
from lmbp_gui.training.aids.presentation import Presentation
from lmbp_gui.training.teaching import passes
from lmbp_gui.training.teaching.excerpt import Excerpt, Limits
from lmbp_gui.training.teaching.moves import TriedStep, row_stage, step_stage, try_stages
from lmbp_gui.training.teaching.paths import working_state
from lmbp_gui.training.teaching.stages import Overlay, Stage, Trace
from lmbp_gui.training.teaching.step_working import Turn
from lmbp_gui.training.trainer import Trainer

_DERIVATIVES = ("gradient", "jacobian")


class _Origin(NamedTuple):
    kind: str
    point: Point
    rate: float | None
    order: Indices | None


@dataclass
class _Log:
    """Keeps the first derivatives, and the first and last steps tried, however many there are."""

    most: int
    origin: _Origin | None = None
    derivatives: int = 0
    count: int = 0
    early: list[TriedStep] = field(default_factory=list)
    late: deque[TriedStep] = field(default_factory=lambda: deque(maxlen=3))

    def watch(self, phase: Phase) -> None:
        point = phase.point
        if phase.kind in _DERIVATIVES:
            self.derivatives += 1
            if self.origin is None and point is not None:
                self.origin = _Origin(phase.kind, point, phase.control, phase.order)
            return
        self.count += 1
        attempt = TriedStep.of(phase, self.count)
        (self.early if len(self.early) < self.most - 3 else self.late).append(attempt)


def check_has_no_delays(twin: Trainer) -> None:
    if isinstance(twin.problem, SimulationProblem):
        raise UserError(
            tr(
                "This shows networks without delays, where each row has an error of its own. With "
                "delays, it also depends on all the rows before."
            )
        )


def trace_epoch(twin: Trainer, limits: Limits | None = None) -> Trace:
    """Takes the epoch on `twin`, so pass `trainer.fork()` to leave a run as it is."""
    check_has_no_delays(twin)
    limits = limits or Limits()
    log, epoch, before = _Log(limits.tries), twin.epoch + 1, twin.state.point
    algorithm = twin.algorithm
    twin.resume()
    done = before.mse <= twin.rules.goal
    twin.change(twin.algorithm, twin.rules.changed(goal=0.0))
    state = working_state(twin)
    twin.step(log.watch)
    turn = Turn(algorithm, state, working_state(twin))
    origin = log.origin or _Origin("", before, None, None)
    attempts = [*log.early, *log.late]
    with one_blas_thread():
        at = Excerpt(origin.point, limits)
        if origin.order is not None and origin.rate is not None:
            stages = _row_by_row(origin.point, turn, origin.rate, origin.order, limits)
        elif any(isinstance(aid, Presentation) and aid.mode == "sample" for aid in twin.aids):
            # The rows go a few at a time, unseen, so the gradient of them all plays no part.
            stages = passes.error_stages(at)
        else:
            measure = {"jacobian": passes.jacobian_stages, "gradient": passes.gradient_stages}
            stages = measure.get(origin.kind, passes.error_stages)(at)
            stages += try_stages(at, turn, attempts, log.count, origin.kind == "jacobian")
        if twin.epoch == epoch:
            stood = [one.control for one in attempts if one.verdict == "accepted"]
            accepted = stood[-1] if stood else None
            stages.append(step_stage(before, twin, turn, accepted, limits, log.derivatives))
            if done:
                note = tr("The run has reached its goal. To take this step, lower the goal.")
                stages[-1] = replace(stages[-1], note=note)
        elif twin.stop is not None:
            caption = tr("The weights stay as they are")
            overlay = Overlay(before.problem.network, before.weights, caption=caption)
            why = twin.stop.sentence
            stages.append(Stage("halt", tr("Stop"), tr("Training stops"), (), why, overlay=overlay))
    network = before.problem.network
    return Trace(
        epoch, algorithm.name, network, before.weights, twin.state.point.weights, (*stages,)
    )


def _row_by_row(
    start: Point, turn: Turn, rate: float, order: Indices, limits: Limits
) -> list[Stage]:
    problem, stages = start.problem, []
    weights: Floats = start.weights
    for place in range(min(len(order), limits.worked_rows)):
        row, following = order[place : place + 1], order[place + 1 :]
        shown = limits._replace(written_rows=max(limits.written_rows - place, 0))
        at = Excerpt(problem.take(row).at(weights), shown, row)
        weights = descend_by_sample(problem, weights, rate, row)
        worked = [*passes.gradient_stages(at), row_stage(at, turn, rate, weights, following)]
        if problem.rows > 1:
            worked = [
                replace(stage, title=tr("Row {row}: {title}", row=row[0] + 1, title=stage.title))
                for stage in worked
            ]
        stages += worked
    return stages
