"""Choosing a solver from the numbers of weights, rows and outputs, and the free memory."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np
import psutil

from lmbp_gui.core.problem import KEPT_SIGNAL_BYTES, Point, Problem
from lmbp_gui.core.solvers import costs
from lmbp_gui.core.solvers.dual import DualSystem, dual_cost
from lmbp_gui.core.solvers.full import full_cost, full_suits, full_system
from lmbp_gui.core.solvers.matrix_free import MatrixFreeSystem, matrix_free_cost
from lmbp_gui.core.solvers.products import product_seconds
from lmbp_gui.core.solvers.refined import RefinedSystem, expected_error
from lmbp_gui.core.solvers.structured import structured_cost, structured_system
from lmbp_gui.core.solvers.system import System
from lmbp_gui.core.text import phrase

Solver = Literal["full", "structured", "dual", "matrix-free"]
SOLVER_TITLES: dict[Solver, str] = {
    "full": phrase("full Jacobian"),
    "structured": phrase("structured JᵀJ"),
    "dual": phrase("dual form"),
    "matrix-free": phrase("matrix-free"),
}
_SYSTEMS: dict[Solver, Callable[[Point], System]] = {
    "full": full_system,
    "structured": structured_system,
    "dual": DualSystem,
    "matrix-free": MatrixFreeSystem,
}

_TRIES_PER_EPOCH = 2
# An exact step is worth more than an approximate one, so a direct solver is given up only when it
# would take this long and this many times longer.
_PATIENCE_SECONDS, _PATIENCE_RATIO = 3.0, 4.0
_ALWAYS_FITS = 64 << 20
# A shorter epoch would lose more than it saves: on finding out whether float32 will do, and on
# the products that refine its step.
_SECONDS_WORTH_FLOAT32, _PRODUCTS_WORTH_FLOAT32 = 1e-3, 10
_WORST_ERROR_TAKEN, _WORST_ERROR_REFINED = 0.25, 0.5
_MANY_WEIGHTS = 250  # of a simulation; with fewer, exact steps are worth their time


@dataclass(frozen=True)
class Plan:
    """What an epoch will take: seconds on one nominal core, and bytes beyond the data."""

    seconds: float
    memory: int
    solver: Solver | None = None

    @property
    def fits(self) -> bool:
        return self.memory <= _ALWAYS_FITS or self.memory <= usable_memory()


def usable_memory() -> int:
    return int(0.8 * psutil.virtual_memory().available)


def pass_plan(problem: Problem, passes: float, vectors: int) -> Plan:
    """For an epoch of this many passes over the rows, holding this many vectors of weights."""
    network, chunks = problem.network, problem.chunk_starts
    calls = problem.calls_a_pass * costs.CALL
    seconds = passes * len(chunks) * (problem.seconds_per_chunk + calls)
    per_chunk = problem.signal_bytes // len(chunks)
    signals = problem.signal_bytes if problem.signal_bytes <= KEPT_SIGNAL_BYTES else 0
    at_once = min(problem.executor.threads, len(chunks))
    memory = (
        2 * signals
        + (1 if signals else 3) * per_chunk * at_once
        + 8 * vectors * network.weight_count
    )
    return Plan(seconds + vectors * network.weight_count * costs.ELEMENT, memory)


def solver_plans(problem: Problem) -> dict[Solver, Plan]:
    """The cost of an LM epoch with each solver that can take the problem."""
    base = pass_plan(problem, _TRIES_PER_EPOCH + 0.5, vectors=12)

    def direct(solver: Solver, cost: tuple[float, int], side: int) -> Plan:
        seconds = base.seconds + cost[0] + _TRIES_PER_EPOCH * costs.factorisation(side)
        return Plan(seconds, base.memory + 8 * side**2 + max(cost[1], 8 * side**2), solver)

    weights = problem.network.weight_count
    if cost := problem.full_cost():
        return {"full": direct("full", cost, weights)}
    plans = [direct("structured", structured_cost(problem), weights)]
    if full_suits(problem):
        plans.append(direct("full", full_cost(problem), weights))
    if problem.free is None and problem.decay is None:  # the dual form treats all weights alike
        seconds, held = dual_cost(problem)
        side = problem.error_count
        plans.append(direct("dual", (seconds, held + 8 * side**2), side))
    seconds, held = matrix_free_cost(problem)
    plans.append(Plan(base.seconds + _TRIES_PER_EPOCH * seconds, base.memory + held, "matrix-free"))
    return {plan.solver: plan for plan in plans if plan.solver}


_chosen: WeakKeyDictionary[Problem, Plan] = WeakKeyDictionary()


def plan_for(problem: Problem) -> Plan:
    """The quickest direct solver that fits in memory and is not far too slow; else matrix-free."""
    if (chosen := _chosen.get(problem)) is None:
        plans = solver_plans(problem)
        chosen = plans.pop("matrix-free", None) or plans["full"]
        bearable = max(_PATIENCE_SECONDS, _PATIENCE_RATIO * chosen.seconds)
        direct = [plan for plan in plans.values() if plan.seconds <= bearable and plan.fits]
        chosen = _chosen[problem] = min(direct, key=lambda plan: plan.seconds, default=chosen)
    return chosen


def linearise(
    point: Point, solver: Solver | None = None, *, damping: float = 0.0, exact: bool = True
) -> System:
    """The system at a point. It also gives the point its gradient, at no further cost.

    `damping` is the least that will be asked for. If it is large enough, JᵀJ is formed in float32,
    and the steps are refined to float64 accuracy unless they need not be `exact`.
    """
    if solver:
        return _SYSTEMS[solver](point)
    problem = point.problem
    plan = plan_for(problem)
    if plan.solver == "structured" and damping and plan.seconds > _SECONDS_WORTH_FLOAT32:
        if not exact:
            if expected_error(point, damping) < _WORST_ERROR_TAKEN:
                return structured_system(point, np.float32)
        elif (
            plan.seconds > _PRODUCTS_WORTH_FLOAT32 * product_seconds(problem)
            and expected_error(point, damping) < _WORST_ERROR_REFINED
        ):
            return RefinedSystem(point)
    if not exact and not problem.feeds_forward and problem.free_count > _MANY_WEIGHTS:
        return full_system(point, np.float32)
    assert plan.solver is not None
    return _SYSTEMS[plan.solver](point)
