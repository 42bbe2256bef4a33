"""JᵀJ times a vector, by one pass forward and one back. No matrix is formed."""

from functools import cached_property

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.derivatives import Derivatives
from lmbp_gui.core.problem import KEPT_SIGNAL_BYTES, Point, Problem
from lmbp_gui.core.solvers import costs


class GramProducts:
    """Vectors are in the joined order. Results have zeros at frozen weights."""

    def __init__(self, point: Point, most_kept_bytes: int = 2 * KEPT_SIGNAL_BYTES) -> None:
        self.point, problem = point, point.problem
        self.free = None if problem.free is None else problem.free[problem.network.to_joined]
        self._keeps = 2 * problem.signal_bytes <= most_kept_bytes

    def times(self, vector: Floats) -> Floats:
        problem = self.point.problem
        changes, seconds = problem.network.split_joined(vector), product_seconds(problem)

        def there_and_back(chunk: Derivatives, *unused: object) -> Floats:
            return chunk.back(chunk.forward(changes))

        if not self._keeps:
            return self.masked(self.point.sum_chunks(there_and_back, seconds / problem.rows))
        problem.executor.rows_seen += problem.rows
        parts = problem.executor.map(there_and_back, self._chunks, seconds / len(self._chunks))
        return self.masked(sum(parts, start=np.zeros(1)))

    def masked(self, vector: Floats) -> Floats:
        return vector if self.free is None else vector * self.free

    @cached_property
    def _chunks(self) -> list[Derivatives]:
        return list(self.point.map_chunks(lambda chunk, errors, rows: chunk))


def product_seconds(problem: Problem) -> float:
    shapes = problem.network.shapes
    per_row = sum(
        (4 if at else 2) * costs.product(*shape) + 2 * shape[0] * costs.ELEMENT
        for at, shape in enumerate(shapes)
    )
    return problem.rows * per_row + 12 * len(shapes) * len(problem.chunk_starts) * costs.CALL
