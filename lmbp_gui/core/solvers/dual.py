"""The same step as -Jᵀ(JJᵀ + μI)⁻¹e, from a matrix whose side is the number of errors.

JJᵀ is Σ_layers (sᵀs) ∘ (aᵀa), so neither J nor anything else grows with weights times rows.
"""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.solvers import costs
from lmbp_gui.core.solvers.cholesky import Cholesky
from lmbp_gui.core.solvers.system import Damped


class DualSystem:
    def __init__(self, point: Point) -> None:
        problem = point.problem
        self.point = point
        self.derivatives, self.errors = point.derivatives()
        point.learn_gradient(self.derivatives.back(self.errors))
        problem.executor.rows_seen += problem.rows
        outputs, side = problem.network.sizes[-1], problem.error_count
        # One row per error, sample by sample.
        by_error = [
            np.ascontiguousarray(layer.dense().transpose(2, 0, 1)).reshape(side, -1)
            for layer in self.derivatives.sensitivities()
        ]
        self.kernel = np.zeros((side, side))
        height = _strip_samples(problem)

        def fill_strip(start: int) -> None:
            top, bottom = start * outputs, (start + height) * outputs
            strip = self.kernel[top:bottom, top:]
            for sensitivities, fed in zip(by_error, self.derivatives.fed, strict=True):
                inputs = fed[:, start : start + height].T @ fed[:, start:]
                product = sensitivities[top:bottom] @ sensitivities[top:].T
                by_sample = product.reshape(len(inputs), outputs, -1)
                by_sample *= (inputs if outputs == 1 else inputs.repeat(outputs, axis=1))[:, None]
                strip += product

        starts = range(0, problem.rows, height)
        list(problem.executor.map(fill_strip, starts, _kernel_seconds(problem) / len(starts)))

    def damped(self, damping: float) -> "_Damped | None":
        factor = Cholesky(self.kernel, damping, self.point.problem.executor.threads)
        return _Damped(self, factor) if factor.succeeded else None


@dataclass
class _Damped(Damped):
    system: DualSystem
    factor: Cholesky

    def step(self, decay: float = 0.0) -> Floats:
        if not decay:
            return self.step_for(self.system.errors)
        # Shrink the weights first, then fit the errors that this would leave.
        point = self.system.point
        shrink = point.weights * (decay / self.factor.damping)
        left = self.system.derivatives.forward(point.problem.network.matrices(shrink))
        return self.step_for(self.system.errors + left) - shrink

    def step_for(self, errors: Floats) -> Floats:
        multipliers = self.factor.solve(errors.T.ravel()).reshape(-1, len(errors)).T
        return self.system.point.in_paper_order(self.system.derivatives.back(multipliers))

    def effective_weights(self) -> float:
        return self.factor.effective_rank()


def dual_cost(problem: Problem) -> tuple[float, int]:
    """Seconds to form the system, and the bytes held meanwhile."""
    network, side = problem.network, problem.error_count
    strips = -(-problem.rows // _strip_samples(problem))
    calls = (8 * strips + 25) * len(network.shapes) * costs.CALL
    carrying = network.weight_count * (side + 4 * problem.rows) * 2 * costs.FLOP
    held = 8 * (2 * side * sum(network.sizes[1:])) + 2 * problem.signal_bytes
    return _kernel_seconds(problem) + calls + carrying, held


def _kernel_seconds(problem: Problem) -> float:
    side, rows = problem.error_count, problem.rows
    return sum(
        neurons * costs.product(side, side, symmetric=True)
        + fed * costs.product(rows, rows, symmetric=True)
        + 1.5 * side**2 * costs.ELEMENT
        for neurons, fed in problem.network.shapes
    )


def _strip_samples(problem: Problem) -> int:
    return max(128 // problem.network.sizes[-1], 1)
