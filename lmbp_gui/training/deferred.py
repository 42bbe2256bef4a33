"""A point whose error is known already."""

from typing import Any

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Point, Problem


class LazyPoint(Point):
    """It makes its pass over the rows only when more than the weights and `mse` is asked of it."""

    def __init__(self, problem: Problem, weights: Floats, mse: float) -> None:
        self.problem, self.weights, self._known_mse = problem, weights, mse

    @property
    def mse(self) -> float:
        return self._known_mse

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or "matrices" in vars(self):
            raise AttributeError(name)
        vars(self).update(vars(self.problem.at(self.weights)))
        return getattr(self, name)
