"""Weight decay: a price on large weights, added to the mean loss."""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Floats

# Within this of 0, |w| is rounded off into a parabola, so that every algorithm has a slope.
CORNER = 1e-4


@dataclass(frozen=True, eq=False)
class Penalty:
    """Σ l2·w² + l1·|w|, with factors of its own for each weight, in the paper's order."""

    l2: Floats
    l1: Floats

    def of(self, weights: Floats) -> float:
        size = np.abs(weights)
        within = np.minimum(size, CORNER)
        return float(self.l2 @ (size * size) + self.l1 @ (size - within + within**2 / (2 * CORNER)))

    def stiffness(self, weights: Floats) -> Floats:
        """The d for which Σ d·w² has the penalty's slope here, and rises at least as fast.

        So a least-squares solver can take either kind of decay as a diagonal to add.
        """
        return self.l2 + self.l1 / (2 * np.maximum(np.abs(weights), CORNER))

    def gradient(self, weights: Floats) -> Floats:
        return 2 * self.stiffness(weights) * weights
