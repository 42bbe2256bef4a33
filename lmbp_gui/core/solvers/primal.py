"""Steps from JᵀJ itself, however it was formed."""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point
from lmbp_gui.core.solvers.cholesky import Cholesky
from lmbp_gui.core.solvers.system import Damped, stiffened, with_decay


class PrimalSystem:
    def __init__(self, point: Point, gram: Floats, descent: Floats) -> None:
        """`gram` is the upper triangle of JᵀJ and `descent` is -Jᵀe, both in the joined order."""
        point.learn_gradient(descent)
        self.point, self.gram, self.descent = point, gram, descent
        problem = point.problem
        self.free = None
        if problem.free is not None:
            self.free = np.flatnonzero(problem.free[problem.network.to_joined])
            self.gram = gram[np.ix_(self.free, self.free)]

    def damped(self, damping: float) -> "PrimalDamped | None":
        diagonal = stiffened(self.point, damping)
        if self.free is not None and isinstance(diagonal, np.ndarray):
            diagonal = diagonal[self.free]
        factor = Cholesky(self.gram, diagonal, self.point.problem.executor.threads)
        return PrimalDamped(self, factor) if factor.succeeded else None


@dataclass
class PrimalDamped(Damped):
    system: PrimalSystem
    factor: Cholesky

    def step(self, decay: float = 0.0) -> Floats:
        point = self.system.point
        right = with_decay(self.system.descent, point, decay)
        return self.solve(right)[point.problem.network.to_paper]

    def step_for(self, errors: Floats) -> Floats:
        point = self.system.point
        return self.solve(point.back(errors))[point.problem.network.to_paper]

    def effective_weights(self) -> float:
        return self.factor.effective_rank()

    def solve(self, right: Floats) -> Floats:
        """In the joined order."""
        if (free := self.system.free) is None:
            return self.factor.solve(right)
        solution = np.zeros(len(right))
        solution[free] = self.factor.solve(right[free])
        return solution
