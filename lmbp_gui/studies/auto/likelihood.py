"""The kernel under which the rows are likeliest, with a length for each input."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.studies.auto.knots import KnotLayer

_EVALUATIONS = 12  # for each bump; more would fit the lengths to the noise
_LEAST_NOISE = 3e-4  # of the wide bump's height; less needs weights too large for float32 exports
_NARROWER = 3.0  # the logarithm of the squared ratio of the lengths, before any row is seen
_SHARED = np.array([[1, 0], [0.7, 1]])  # the narrow bump's lengths partly follow the wide one's


class Bump(NamedTuple):
    height: float
    scales: Floats  # one over each feature's length

    def at(self, rows: Floats) -> Floats:
        """Between each pair of rows."""
        far = distances(rows * self.scales, rows * self.scales)
        # Smaller values would slow the processor down.
        return self.height * np.exp(-np.minimum(far, 40, out=far))


def likeliest(
    layer: KnotLayer,
    features: Floats,
    targets: Floats,
    weights: Floats,
    narrow: bool,
    softmax: bool,
    check_time: Callable[[], None],
) -> tuple[list[Bump], float, float]:
    """The bumps, and the variances of the noise and of a linear term on the first one's scales.

    The kernel also has a constant of 1, so that a cluster of rows does not set the level far away.
    """
    from scipy.linalg import lapack
    from scipy.optimize import minimize

    # Classes are not Gaussian, and the likelihood overstates what they say of the lengths.
    freedom, outputs, count = 0.8 if softmax else 1.3, targets.shape[1], 1 + narrow
    sharing = np.c_[
        layer.are_steps, ~layer.are_steps, freedom * np.eye(layer.inputs)[layer.sources]
    ]
    # The noise, the linear term, and then each bump's height and lengths.
    usual = np.zeros((2, 1 + sharing.shape[1]))
    usual[1, :3] = -2, _NARROWER, _NARROWER
    usual = np.r_[-2, 0, usual[:count].ravel()]
    stiffness = np.r_[0.1, 0.1, np.tile(np.r_[0.1, 0.1, 0.1, np.ones(layer.inputs)], count)]
    shared = _SHARED[:count, :count]

    def unpacked(logs: Floats) -> tuple[list[Bump], float, float]:
        noise, slope = np.exp(logs[:2].clip(-15, 8))
        each = logs[2:].reshape(count, -1).copy()
        each[:, 3:] = shared @ each[:, 3:]
        bumps = [
            Bump(np.exp(its[0].clip(-15, 8)), np.exp((sharing @ its[1:]).clip(-30, 11) / 2))
            for its in each
        ]
        return bumps, noise + _LEAST_NOISE * bumps[0].height, slope

    def cost(logs: Floats) -> tuple[float, Floats]:
        check_time()
        bumps, noise, slope = unpacked(logs)
        parts = [bump.at(features) for bump in bumps]
        straight = features * (slope**0.5 * bumps[0].scales)
        kernel = sum(parts, straight @ straight.T + 1 + np.diag(noise / weights))
        factor, failed = lapack.dpotrf(kernel, lower=True)
        if failed:
            return 1e30, np.zeros(len(logs))
        inverse = lapack.dpotri(factor, lower=True)[0]
        inverse += np.tril(inverse, -1).T
        solved = inverse @ targets
        pull = (outputs * inverse - solved @ solved.T) / 2
        by_bump = np.zeros((count, 1 + sharing.shape[1]))
        for found, bump, part in zip(by_bump, bumps, parts, strict=True):
            bent, points = pull * part, features * bump.scales
            by_feature = (points * (bent @ points)).sum(axis=0) - bent.sum(axis=1) @ points**2
            found[:] = bent.sum(), *(2 * by_feature @ sharing)
        by_slope = (straight * (pull @ straight)).sum(axis=0)
        least, noisy = _LEAST_NOISE * bumps[0].height, pull.diagonal() @ (1 / weights)
        by_bump[0] += least * noisy, *(by_slope @ sharing)
        by_bump[:, 3:] = shared.T @ by_bump[:, 3:]
        value = np.vdot(targets, solved) / 2 + outputs * np.log(factor.diagonal()).sum()
        share, prior = min(2 / outputs, 1), stiffness * (logs - usual)
        gradient = np.r_[(noise - least) * noisy, by_slope.sum(), by_bump.ravel()]
        return share * value + prior @ (logs - usual) / 2, share * gradient + prior

    options = {"maxfun": count * _EVALUATIONS, "maxiter": count * _EVALUATIONS}
    return unpacked(minimize(cost, usual, jac=True, method="L-BFGS-B", options=options).x)


def distances(rows: Floats, others: Floats) -> Floats:
    """Squared."""
    squares: Floats = -2 * rows @ others.T
    squares += np.square(rows).sum(axis=1)[:, None]
    squares += np.square(others).sum(axis=1)
    return squares
