"""Levenberg-Marquardt with the changes that reach a goal soonest. Its path is not the paper's."""

from typing import ClassVar

from lmbp_gui.algorithms.base import Algorithm, Control, Dice, Epoch, Phase, State, check_gradient
from lmbp_gui.algorithms.lm import (
    LEAST_MU,
    DampedState,
    ceiling_setting,
    check_ceiling,
    gradient_setting,
)
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Damped, Plan, linearise, plan_for
from lmbp_gui.core.solvers.sampled import sampled_system, sampling_stride
from lmbp_gui.core.text import phrase

_FASTEST_FALL = 3.0
_GOOD_GAIN = 0.5
_LONGEST_CORRECTION = 0.6  # squared, against the step's squared length


class FastLevenbergMarquardt(Algorithm):
    """Four changes to LM.

    μ follows the gain ratio, the error's real fall over the predicted one (Nielsen, 1999), so few
    steps are rejected. A step that gains too little is bent along the valley, by solving with the
    same factor for the part of its errors that the linear model missed (geodesic acceleration;
    Transtrum and Sethna, 2012). An epoch's first try also shrinks the weights in the directions
    that the rows leave free, so fewer neurons saturate for good. And JᵀJ is only as exact as it
    needs to be: in float32, and from a sample of the rows where there are very many. The gradient
    is always exact.
    """

    name: ClassVar[str] = "lm-fast"
    title: ClassVar[str] = phrase("Fast Levenberg-Marquardt")
    summary: ClassVar[str] = phrase(
        "LM with finer control of μ and steps that bend along valleys. Quickest to a tight goal."
    )
    rank: ClassVar[int] = 10
    colour: ClassVar[str] = "#56b4e9"
    control: ClassVar[Control] = Control("mu", phrase("Damping μ"))

    mu_per_row: float = setting(
        3e-4, "Starting μ per row", "μ starts at this times the number of training rows.", gt=0
    )
    corrections: int = setting(
        2, "Corrections", "How often a poor step may be bent before it is judged.", ge=0, le=10
    )
    shrink: float = setting(
        0.15,
        "Shrinking",
        "The share of a step's length that may go on shrinking the weights where the rows leave "
        "them free. It keeps neurons from saturating. Not used with softmax or delays.",
        ge=0,
        le=0.5,
        rare=True,
    )
    mu_ceiling: float = ceiling_setting()
    least_gradient: float = gradient_setting()

    def start(self, point: Point) -> State:
        return DampedState(point, self.mu_per_row * point.problem.sample_count)

    def epoch(self, state: DampedState, dice: Dice) -> Epoch:
        point, mu, growth = state.point, state.mu, 3.0
        if (stride := sampling_stride(point.problem)) > 1:
            system = sampled_system(point, stride, dice(), mu)
        else:
            system = linearise(point, damping=mu, exact=False)
        yield Phase("jacobian", point)
        check_gradient(point, self.least_gradient)
        shrink = self.shrink if _suits_shrinking(point.problem) else 0.0
        while True:
            trial, gain = self._try(system.damped(mu), point, mu, shrink)
            if trial is not None and gain > 0:
                yield Phase("accepted", trial, mu)
                return DampedState(trial, next_mu(mu, gain))
            yield Phase("rejected", trial, mu)
            mu, growth, shrink = mu * growth, growth * 2, 0.0
            check_ceiling(mu, self.mu_ceiling)

    def plan(self, problem: Problem) -> Plan:
        plan, errors = plan_for(problem), 8 * 4 * problem.error_count
        return Plan(
            plan.seconds / sampling_stride(problem) ** 0.5, plan.memory + errors, plan.solver
        )

    def _try(
        self, damped: Damped | None, point: Point, mu: float, shrink: float
    ) -> tuple[Point | None, float]:
        """Where the step leads, and its gain ratio."""
        if damped is None:
            return None, 0.0
        problem, step = point.problem, damped.step()
        predicted = predicted_fall(step, point.gradient, mu, problem)
        if shrink:
            # -μ(JᵀJ + μI)⁻¹x: the part of the weights that the curvature does not hold.
            inward = damped.step(mu) - step
            room = shrink * (step.dot(step) / max(inward.dot(inward), 1e-300)) ** 0.5
            step += min(room, 1.0) * inward
        trial, wanted = problem.at(point.weights + step), point.loss - _GOOD_GAIN * predicted
        if trial.loss > wanted and self.corrections and problem.loss_function.keeps_scale:
            expected, bend = point.errors() - point.output_change(step), 0 * step
            for _ in range(self.corrections):
                bend = bend + damped.step_for(trial.errors() - expected)
                if not bend.dot(bend) <= _LONGEST_CORRECTION * step.dot(step):
                    break
                bent = problem.at(point.weights + step + bend, to_beat=trial.loss)
                trial = bent if bent.beats else trial
                if not bent.beats or trial.loss <= wanted:
                    break
        return trial, (point.loss - trial.loss) / predicted


def _suits_shrinking(problem: Problem) -> bool:
    """Cross-entropy falls as weights grow, and a second solve is cheap only with a factor."""
    plain = problem.feeds_forward and not problem.network.softmax
    return plain and plan_for(problem).solver != "matrix-free"


def predicted_fall(step: Floats, gradient: Floats, mu: float, problem: Problem) -> float:
    """How much the linear model expects the mean loss to fall, for the step that μ gives."""
    return max(float(mu * step.dot(step) / problem.error_count - step.dot(gradient) / 2), 1e-300)


def next_mu(mu: float, gain: float) -> float:
    """Lower after a step that did as predicted, and higher after one that barely helped."""
    return max(mu * max(1 / _FASTEST_FALL, 1 - (2 * min(gain, 1.0) - 1) ** 3), LEAST_MU)
