"""What a model predicts for one part of the rows, beside the truth."""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.data.dataset import Samples
from lmbp_gui.data.encoding import Encoding


@dataclass(frozen=True, eq=False)
class Outcome:
    """Numbers have one column per target, in the user's units. Classes are flat places in
    `Encoding.classes`, where an actual class that training never saw is -1."""

    rows: Indices  # in the table
    actual: np.ndarray
    predicted: np.ndarray
    class_scores: Floats | None = None

    @classmethod
    def of(cls, encoding: Encoding, samples: Samples, outputs: Floats) -> "Outcome":
        if samples.classes is None:
            return cls(samples.rows, encoding.unscale(samples.targets), encoding.predicted(outputs))
        return cls(samples.rows, samples.classes, outputs.argmax(axis=1), encoding.unscale(outputs))

    @property
    def residuals(self) -> Floats:
        """Actual minus predicted."""
        return self.actual - self.predicted

    def residuals_of(self, target: int) -> Floats:
        return self.actual[:, target] - self.predicted[:, target]

    def losses(self, target: int = 0) -> Floats:
        """Each row's squared error; for classes, 1 where it is wrong."""
        if self.class_scores is not None:
            return (self.actual != self.predicted).astype(float)
        return np.square(self.residuals_of(target))
