"""Steps by conjugate gradients, from products with J and Jᵀ alone. No large matrix exists.

The preconditioner takes each layer's block of JᵀJ as a Kronecker product of two small matrices,
Σ s sᵀ and Σ a aᵀ, whose eigenvectors invert it for any μ.
"""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.derivatives import Derivatives
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.solvers import costs
from lmbp_gui.core.solvers.products import GramProducts, product_seconds
from lmbp_gui.core.solvers.system import Damped, stiffened, with_decay

TOLERANCE = 1e-2  # of the residual's length, against the right-hand side's
MOST_ITERATIONS = 100
USUAL_ITERATIONS = 60

_WIDEST_FACTOR = 1024  # wider ones are taken as diagonal
_KEPT_BYTES = 256 << 20
_PROBES = 2


@dataclass(frozen=True)
class _Factor:
    values: Floats
    vectors: Floats | None

    @classmethod
    def of(cls, moments: Floats) -> "_Factor":
        moments = np.nan_to_num(moments, nan=0.0, posinf=0.0, neginf=0.0)
        if moments.ndim == 1:
            return cls(moments, None)
        values, vectors = np.linalg.eigh(moments)
        return cls(values.clip(0), vectors)

    def into(self, matrix: Floats) -> Floats:
        return matrix if self.vectors is None else self.vectors.T @ matrix

    def out_of(self, matrix: Floats) -> Floats:
        return matrix if self.vectors is None else self.vectors @ matrix


class MatrixFreeSystem:
    def __init__(self, point: Point) -> None:
        problem = point.problem
        self.point, self.network = point, problem.network
        self.products = GramProducts(point, _KEPT_BYTES)
        totals: list[Floats] = []
        for parts in point.map_chunks(_moments):
            totals = [a + b for a, b in zip(totals, parts, strict=True)] if totals else parts
        self.descent = totals.pop()
        point.learn_gradient(self.descent)
        factors = list(problem.executor.map(_Factor.of, totals))
        self.factors = list(zip(factors[::2], factors[1::2], strict=True))

    def damped(self, damping: float) -> "_Damped":
        return _Damped(self, damping)

    def precondition(self, vector: Floats, damping: float) -> Floats:
        parts = []
        matrices = self.network.split_joined(vector)
        for matrix, (neurons, inputs) in zip(matrices, self.factors, strict=True):
            rotated = inputs.into(neurons.into(matrix).T)
            curvature = np.outer(inputs.values, neurons.values) / self.point.problem.rows
            parts.append(neurons.out_of(inputs.out_of(rotated / (curvature + damping)).T).ravel())
        return np.concatenate(parts)


@dataclass
class _Damped(Damped):
    system: MatrixFreeSystem
    damping: float

    def step(self, decay: float = 0.0) -> Floats:
        point = self.system.point
        return point.in_paper_order(self._solve(with_decay(self.system.descent, point, decay)))

    def step_for(self, errors: Floats) -> Floats:
        point = self.system.point
        return point.in_paper_order(self._solve(point.back(errors)))

    def effective_weights(self) -> float:
        """Hutchinson's estimate, from a few fixed vectors of random signs."""
        shape = (_PROBES, self.system.network.weight_count)
        probes = map(
            self.system.products.masked, np.random.default_rng(0).choice([-1.0, 1.0], shape)
        )
        return float(np.mean([p @ self._solve(self.system.products.times(p)) for p in probes]))

    def _solve(self, right: Floats) -> Floats:
        from scipy.sparse.linalg import LinearOperator, cg

        system, shape = self.system, (len(right), len(right))
        diagonal = stiffened(system.point, self.damping)
        damping = float(np.median(diagonal))
        matrix = LinearOperator(
            shape, lambda v: system.products.times(v) + diagonal * v, dtype=float
        )
        inverse = LinearOperator(
            shape, lambda v: system.products.masked(system.precondition(v, damping)), dtype=float
        )
        # An unfinished solution still lowers the model's error, so it is tried like any other.
        solution: Floats = cg(
            matrix,
            system.products.masked(right),
            rtol=TOLERANCE,
            maxiter=MOST_ITERATIONS,
            M=inverse,
        )[0]
        return solution


def matrix_free_cost(problem: Problem) -> tuple[float, int]:
    """Seconds for one solve, and the bytes held meanwhile."""
    network = problem.network
    product = product_seconds(problem) + 20 * network.weight_count * costs.ELEMENT
    sides = [side for shape in network.shapes for side in shape if side <= _WIDEST_FACTOR]
    kept = 2 * problem.signal_bytes if 2 * problem.signal_bytes <= _KEPT_BYTES else 0
    held = kept + 8 * (3 * sum(side**2 for side in sides) + 10 * network.weight_count)
    return USUAL_ITERATIONS * product + sum(12 * side**3 * costs.FLOP for side in sides), held


def _moments(chunk: Derivatives, errors: Floats, rows: slice) -> list[Floats]:
    """Each layer's two Kronecker factors, then Gᵀe."""
    # Random signs carried back have the second moments of all the outputs' sensitivities together.
    signs = np.random.default_rng(rows.start).choice([-1.0, 1.0], errors.shape)
    parts = [
        factor @ factor.T if len(factor) <= _WIDEST_FACTOR else (factor * factor).sum(axis=1)
        for pair in zip(chunk.deltas(signs), chunk.fed, strict=True)
        for factor in pair
    ]
    return [*parts, chunk.back(errors)]
