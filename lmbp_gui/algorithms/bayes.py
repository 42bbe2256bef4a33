"""Levenberg-Marquardt with Bayesian regularisation (MacKay, 1992; Foresee and Hagan, 1997)."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lmbp_gui.algorithms.base import Control, Dice, Epoch, Halt, Phase, State
from lmbp_gui.algorithms.lm import LEAST_MU, DampedState, LevenbergMarquardt, check_ceiling
from lmbp_gui.algorithms.lm_fast import next_mu, predicted_fall
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.solvers import Plan, System, linearise, plan_for
from lmbp_gui.core.text import phrase, tr

# The estimates hold at a minimum. Far from one, misfit passes for noise and calls for a penalty
# that flattens the network, or large starting weights call for one that lets it thread every row.
# It recovers from neither, so the penalty may change only by these factors an epoch.
_FASTEST_GROWTH, _FASTEST_FALL = 1.2, 0.9
_LEAST_MU_PER_DECAY = 1e-3  # a smaller μ would be lost beside the penalty


@dataclass(frozen=True)
class BayesState(DampedState):
    decay: float  # α/β
    gamma: float
    epoch: int = 0


class BayesianRegularisation(LevenbergMarquardt):
    """Minimise βE_D + αE_W, the summed squares of the errors and of the weights.

    Each epoch, γ = N - α·tr((βJᵀJ + αI)⁻¹), α = γ/2E_W and β = (n - γ)/2E_D, for N weights and n
    errors. Only the ratio α/β shapes a step, so that is what the state keeps. Cross-entropy has no
    noise level to estimate, so with softmax outputs β stays ½.
    """

    name: ClassVar[str] = "bayes"
    title: ClassVar[str] = phrase("Bayesian regularisation")
    summary: ClassVar[str] = phrase(
        "LM with a penalty on large weights that sets itself. Best for few or noisy rows."
    )
    rank: ClassVar[int] = 20
    colour: ClassVar[str] = "#009e73"
    control: ClassVar[Control] = Control("gamma", phrase("Effective weights γ"), logarithmic=False)
    stops_early: ClassVar[bool] = False

    mu: float = setting(
        0.005,
        "Starting μ",
        "Small μ takes bold Gauss-Newton steps; large μ takes short steps straight downhill.",
        gt=0,
    )
    decay: float | None = setting(
        None,
        "Starting penalty",
        "The ratio α/β to begin with. If empty, 0.001, or 0.3 with softmax outputs.",
        gt=0,
        rare=True,
    )
    strength: float = setting(
        1.0,
        "Penalty factor",
        "Multiplies the estimated penalty. More is smoother.",
        gt=0,
        rare=True,
    )
    interval: int = setting(
        1, "Estimate every", "Epochs between estimates of the penalty.", ge=1, le=100, rare=True
    )
    gain_ratio: bool = setting(
        False, "Fine control of μ", "Steer μ as lm-fast does, to waste fewer steps.", rare=True
    )

    def start(self, point: Point) -> State:
        problem = point.problem
        decay = self.decay or (0.001 if problem.loss_function.has_noise_level else 0.3)
        return BayesState(point, self.mu, decay, min(problem.free_count, problem.error_count))

    def epoch(self, state: BayesState, dice: Dice) -> Epoch:  # type: ignore[override]
        point, mu, problem = state.point, state.mu, state.point.problem
        estimating = state.epoch % self.interval == 0
        system = linearise(point, damping=state.decay + (0 if estimating else mu), exact=False)
        yield Phase("jacobian", point)
        decay, gamma = self._estimate(system, state) if estimating else (state.decay, state.gamma)
        slope = point.gradient + _penalised(point) * (2 * decay / problem.error_count)
        self._check_balance(slope)
        while True:
            trial, step = _try(system, point, mu, decay)
            fall = 0.0 if trial is None else _objective(point, decay) - _objective(trial, decay)
            if trial is not None and fall > 0:
                yield Phase("accepted", trial, mu)
                gain = fall / predicted_fall(step, slope, mu, problem)
                mu = next_mu(mu, gain) if self.gain_ratio else mu / self.factor
                mu = max(mu, decay * _LEAST_MU_PER_DECAY)
                return BayesState(trial, mu, decay, gamma, state.epoch + 1)
            yield Phase("rejected", trial, mu)
            mu *= self.factor
            check_ceiling(mu, self.mu_ceiling)

    def figures(self, state: BayesState) -> dict[str, float]:  # type: ignore[override]
        return {"gamma": state.gamma, "mu": state.mu, "decay": state.decay}

    def plan(self, problem: Problem) -> Plan:
        plan = plan_for(problem)
        return Plan(plan.seconds * (1 + 0.5 / self.interval), plan.memory, plan.solver)

    def _estimate(self, system: System, state: BayesState) -> tuple[float, float]:
        """The next α/β, and γ."""
        point, problem = state.point, state.point.problem
        rows = problem.sample_count
        if problem.row_weights is not None:
            rows = int(np.count_nonzero(problem.row_weights))
        errors = rows * problem.network.sizes[-1]
        if (curvature := system.damped(state.decay)) is None:
            return state.decay * _FASTEST_GROWTH, state.gamma
        gamma = min(max(curvature.effective_weights(), 0.0), errors - 0.5)
        squares = (point.loss - point.penalty) * problem.error_count
        noise = squares / (errors - gamma) if problem.loss_function.has_noise_level else 1.0
        weights = _penalised(point)
        owed = self.strength * gamma * noise
        if problem.penalty:  # weight decay pays its share first
            owed -= problem.error_count * float(problem.penalty.stiffness(weights) @ weights**2)
        wanted = owed / max(float(weights @ weights), 1e-300)
        least, most = (
            state.decay * rate**self.interval for rate in (_FASTEST_FALL, _FASTEST_GROWTH)
        )
        return max(min(wanted, most), least, LEAST_MU), gamma

    def _check_balance(self, slope: Floats) -> None:
        if float(slope @ slope) ** 0.5 <= self.least_gradient:
            raise Halt(
                "gradient",
                tr("The error and the penalty on the weights are in balance, so training is done."),
            )


def _try(system: System, point: Point, mu: float, decay: float) -> tuple[Point | None, Floats]:
    if (damped := system.damped(mu + decay)) is None:
        return None, np.zeros(0)
    step = damped.step(decay)
    return point.problem.at(point.weights + step), step


def _penalised(point: Point) -> Floats:
    return point.problem.without_frozen(point.weights)


def _objective(point: Point, decay: float) -> float:
    """βE_D + αE_W, over β and the number of errors."""
    weights = _penalised(point)
    return point.loss + decay * float(weights @ weights) / point.problem.error_count
