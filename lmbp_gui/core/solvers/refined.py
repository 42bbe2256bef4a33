"""JᵀJ and its factor in float32, at twice the speed, with each step refined to float64 accuracy.

Solving with the rough factor leaves a relative error ρ. The residual of that solution is computed
exactly, from products with J, and solved for in turn, so each round multiplies the error by ρ.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point
from lmbp_gui.core.solvers.primal import PrimalDamped, PrimalSystem
from lmbp_gui.core.solvers.products import GramProducts
from lmbp_gui.core.solvers.structured import structured_system
from lmbp_gui.core.solvers.system import stiffened

# Solving in float64 leaves an error of about 2e-9·ρ, the ratio of the two precisions.
_ACCURACY = 1e-9
_SLOWEST_CONTRACTION = 0.35
# ρ against tr(JᵀJ)/μ: it was 1e-9 to 1.5e-8 over networks of 400 to 700 weights.
_ERROR_PER_CONDITION = 6e-9
_SAMPLED_ROWS = 32
# How far a rough step's gain ratio may be out, near 0: at the least, and for each unit of ρ.
_LEAST_DOUBT, _DOUBT_PER_ERROR = 0.05, 8.0


def expected_error(point: Point, damping: float) -> float:
    """ρ, from the trace of JᵀJ on a few rows."""
    problem = point.problem
    chunk, _ = point.derivatives(slice(0, problem.rows, max(problem.rows // _SAMPLED_ROWS, 1)))
    by_row = sum(
        np.square(sensitivity.dense()).sum(axis=(0, 1)) * np.square(fed).sum(axis=0)
        for sensitivity, fed in zip(chunk.sensitivities(), chunk.fed, strict=True)
    )
    return _ERROR_PER_CONDITION * problem.rows * float(np.mean(by_row)) / damping


class RefinedSystem:
    def __init__(self, point: Point) -> None:
        self.point, self.products = point, GramProducts(point)
        self.rough = structured_system(point, np.float32)

    def damped(self, damping: float) -> PrimalDamped | None:
        if (rough := self.rough.damped(damping)) is None:
            return self.exact.damped(damping)
        return _Refining(rough.system, rough.factor, self, damping)

    @cached_property
    def exact(self) -> PrimalSystem:
        """For a μ too small for float32 after all."""
        return structured_system(self.point)


@dataclass
class _Refining(PrimalDamped):
    owner: RefinedSystem
    damping: float

    def trial(self, point: Point) -> Point:
        """A step that fails by far more than float32 can account for is not worth refining."""
        step = PrimalDamped(self.system, self.factor).step()
        error = _ERROR_PER_CONDITION * float(self.system.gram.trace()) / self.damping
        doubt = _LEAST_DOUBT + _DOUBT_PER_ERROR * error
        # The slope alone promises more than the linear model does, which errs on the safe side.
        bound = point.loss - doubt * float(step @ point.gradient)
        problem, seen = point.problem, point.problem.executor.rows_seen
        if not (rough := problem.at(point.weights + step, bound)).beats:
            return rough
        step = self.step()
        problem.executor.rows_seen = seen  # a try counts as one pass, in either precision
        return problem.at(point.weights + step, point.loss)

    def solve(self, right: Floats) -> Floats:
        diagonal, solution = stiffened(self.owner.point, self.damping), super().solve(right)
        size = earlier = float(np.linalg.norm(solution))
        left = 1.0
        while earlier > 0 and left > _ACCURACY:
            residual = right - self.owner.products.times(solution) - diagonal * solution
            correction = super().solve(residual)
            solution += correction
            length = float(np.linalg.norm(correction))
            if not length <= _SLOWEST_CONTRACTION * earlier:
                exact = self.owner.exact.damped(self.damping)
                return solution if exact is None else exact.solve(right)
            # What is left is about the next correction, which shrinks as this one did.
            left, earlier = length / size * length / earlier, length
        return solution
