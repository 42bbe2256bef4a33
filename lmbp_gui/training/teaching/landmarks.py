"""What is marked on an error surface: its minimum, and how it curves at a place."""

from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.training.teaching.surface import Plane, Surface

_NUDGE, _NOISE, _MOST_STEPS, _SETTLED = 1e-4, 1e-6, 60, 1e-6


class Curvature(NamedTuple):
    """The eigenvalues of the error's Hessian within the plane, greatest first, and their axes."""

    place: Floats
    sizes: Floats
    axes: Floats  # one in each row

    @property
    def safe_rate(self) -> float | None:
        """Above 2/λ, a step of gradient descent overshoots by more than it gains."""
        return float(2 / self.sizes[0]) if self.sizes[0] > 0 else None


class Minimum(NamedTuple):
    place: Floats
    error: float


def curvature_at(plane: Plane, place: Floats) -> Curvature | None:
    """None where the error is too large to measure."""
    _, _, hessian = _derivatives(plane, place)
    if not np.isfinite(hessian).all():
        return None
    sizes, axes = np.linalg.eigh(hessian)
    sizes[np.abs(sizes) < _NOISE * np.abs(sizes).max()] = 0.0
    return Curvature(place, sizes[::-1], axes.T[::-1])


def minimum_of(plane: Plane, surface: Surface) -> Minimum | None:
    """By damped Newton steps from the survey's lowest point. None if they lead out of its box."""
    box, errors = surface.box, np.nan_to_num(surface.errors, nan=np.inf)
    low, size = np.array([box.left, box.bottom]), np.array(box.size)
    place = low + size * divmod(int(errors.argmin()), len(errors))[::-1] / (len(errors) - 1)
    for _ in range(_MOST_STEPS):
        error, slope, hessian = _derivatives(plane, place)
        if not np.isfinite(hessian).all():
            return None
        sizes, axes = np.linalg.eigh(hessian)
        if not sizes[1] > 0:
            return None
        step = -axes @ (axes.T @ slope / np.maximum(np.abs(sizes), _NOISE * sizes[1]))
        while not plane.error_at(*(place + step)) < error:
            step /= 4
            if np.abs(step / size).max() < _SETTLED:
                return Minimum(place, error) if sizes[0] > _NOISE * sizes[1] else None
        place = place + step
        if not box.holds(place).all():
            return None
    return None


def _derivatives(plane: Plane, place: Floats) -> tuple[float, Floats, Floats]:
    """By central differences, so that they are those of the contours whatever the loss is."""
    nudges = _NUDGE * np.arange(-1, 2)
    near = np.array([[plane.error_at(x, y) for y in place[1] + nudges] for x in place[0] + nudges])
    first, second = np.array([-0.5, 0, 0.5]) / _NUDGE, np.array([1, -2, 1]) / _NUDGE**2
    with np.errstate(invalid="ignore", over="ignore"):
        twist = first @ near @ first
        slope = np.array([first @ near[:, 1], first @ near[1]])
        hessian = np.array([[second @ near[:, 1], twist], [twist, second @ near[1]]])
    return float(near[1, 1]), slope, hessian
