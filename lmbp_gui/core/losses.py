"""How far outputs are from their targets, put as a least-squares problem."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lmbp_gui.core.arrays import Floats

# Keeps the errors of hopeless samples finite. The gradient is exact whatever this is.
_LEAST_PROBABILITY = 1e-12


@dataclass(slots=True)
class Misfit:
    """A chunk's share of the loss. Arrays have one row per output and one column per sample."""

    errors: Floats  # what Gauss-Newton sees: target minus output, weighted
    scale: Floats | None  # the same weighting, for the derivatives; it may have a single row
    loss: float  # the sum being minimised
    squares: float  # the plain summed squared error, for the curves and the goal


class Loss(ABC):
    """What training minimises."""

    # Whether errors keep one scale from point to point, so that a linear model predicts them.
    keeps_scale: ClassVar[bool] = True
    has_noise_level: ClassVar[bool] = True

    @property
    def scales_each_error(self) -> bool:
        """Whether `Misfit.scale` differs between the outputs of a sample."""
        return False

    @abstractmethod
    def misfit(self, outputs: Floats, targets: Floats, root_weights: Floats | None) -> Misfit: ...

    def slopes(self, errors: Floats) -> Floats:
        """Half the loss's downhill slope at the output layer, for targets minus outputs."""
        return errors


@dataclass(frozen=True)
class SquaredError(Loss):
    """Only the part of an error beyond the tolerance counts, which keeps the loss smooth."""

    tolerance: float = 0.0

    @property
    def scales_each_error(self) -> bool:
        return self.tolerance > 0

    def misfit(self, outputs: Floats, targets: Floats, root_weights: Floats | None) -> Misfit:
        errors: Floats = targets - outputs
        squares = _squared(errors)
        if root_weights is None and not self.tolerance:
            return Misfit(errors, None, squares, squares)
        scale = 1.0 if root_weights is None else root_weights[None]
        if self.tolerance:
            errors = self.slopes(errors)
            scale = scale * (errors != 0)
        errors *= scale
        return Misfit(errors, np.asarray(scale), _squared(errors), squares)

    def slopes(self, errors: Floats) -> Floats:
        return errors - errors.clip(-self.tolerance, self.tolerance) if self.tolerance else errors


@dataclass(frozen=True)
class Huber(Loss):
    """An error's square up to `bend`, and beyond that a straight line with the same slope.

    Gauss-Newton sees it as least squares in which each large error is weighted by bend/|error|.
    """

    bend: float
    keeps_scale: ClassVar[bool] = False

    @property
    def scales_each_error(self) -> bool:
        return True

    def misfit(self, outputs: Floats, targets: Floats, root_weights: Floats | None) -> Misfit:
        errors = targets - outputs
        slopes = self.slopes(errors)
        scale = np.sqrt(self.bend / np.maximum(np.abs(errors), self.bend))
        losses = slopes * (2 * errors - slopes)
        if root_weights is not None:
            scale, losses = scale * root_weights, losses * root_weights**2
        return Misfit(errors * scale, scale, float(losses.sum()), _squared(errors))

    def slopes(self, errors: Floats) -> Floats:
        return errors.clip(-self.bend, self.bend)


@dataclass(frozen=True)
class CrossEntropy(Loss):
    """Twice the cross-entropy, which near any point behaves as the sum of these errors squared.

    Its curvature in the net inputs is diag(p) - ppᵀ = BᵀB, with B = diag(√p)(I - 1pᵀ). With errors
    (t - p)/√p and derivatives B, the Gauss-Newton step is that of a least-squares problem.
    """

    keeps_scale: ClassVar[bool] = False
    has_noise_level: ClassVar[bool] = False

    def misfit(self, outputs: Floats, targets: Floats, root_weights: Floats | None) -> Misfit:
        errors = targets - outputs
        squares = _squared(errors)
        scale = np.sqrt(np.maximum(outputs, _LEAST_PROBABILITY))
        errors /= scale
        if root_weights is not None:
            errors *= root_weights
            scale *= root_weights
            targets = targets * (root_weights * root_weights)
        wanted = np.flatnonzero(targets != 0)  # as a rule, one class a row
        logs = np.log(np.maximum(outputs.take(wanted), 1e-300))
        return Misfit(errors, scale, -2.0 * float(targets.take(wanted) @ logs), squares)


def _squared(errors: Floats) -> float:
    flat = errors.ravel()
    return float(flat.dot(flat))
