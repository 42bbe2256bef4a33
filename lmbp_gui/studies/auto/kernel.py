"""A Gaussian process's mean as an ordinary network.

Its kernel is a Gaussian bump plus a linear term, on the fixed layer's features. Each input has a
length of its own, from the marginal likelihood. The layers square the scaled features, add them up
to each centre's squared distance, and put a bump there.
"""

from collections.abc import Callable

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.model.predictor import Member
from lmbp_gui.studies.auto.knots import KnotLayer, stacked

MOST_AXES = 48
_ROWS_FOR_LENGTHS = 400
_EVALUATIONS = 12  # more would fit the lengths to the noise
_LEAST_NOISE = 3e-4  # of the bump's height; less needs weights too large for float32 exports
_OFFSET = 3.0  # exp(-(3 + d/6)²) is close to a multiple of exp(-d)
_STRAIGHT, _SLIGHT = 0.5**0.5, 0.01  # a Gaussian is nearly straight this close to that place
_BLENDED_ROWS = 5
_TEMPERATURES = np.geomspace(1, 30, 30)


def kernel_network(
    layer: KnotLayer,
    inputs: Floats,
    targets: Floats,
    weights: Floats,
    centres: int,
    softmax: bool,
    random: np.random.Generator,
    check_time: Callable[[], None],
) -> Member:
    """The rows come shuffled. The network takes the layer's features."""
    from scipy.linalg import solve_triangular

    features, level = layer.features(inputs), np.average(targets, axis=0, weights=weights)
    middle, unit = features.mean(axis=0), targets.var(axis=0).mean() ** 0.5 or 1.0
    groups = 2 * layer.sources + layer.passes
    spread = np.sqrt(np.bincount(groups, features.var(axis=0))[groups] * 2 * len(set(groups)))
    spread[spread < 1e-9] = np.inf
    standard, wanted = (features - middle) / spread, (targets - level) / unit
    some = slice(max(_ROWS_FOR_LENGTHS, centres // 2))
    height, noise, slope, scales = _likeliest(
        layer, standard[some], wanted[some], weights[some], softmax, check_time
    )
    scaled = standard * scales
    axes = np.linalg.eigh(scaled.T @ scaled)[1][:, -MOST_AXES:]
    points = scaled @ axes
    anchors = _between(points, centres, random)

    # Ridge regression on the bumps, whitened by the kernel among their centres (Nyström).
    among = np.exp(-_distances(anchors, anchors)) + 1e-5 * np.eye(len(anchors))
    root = np.linalg.cholesky(among / height)
    bumps = np.exp(_OFFSET**2 - (_OFFSET + _distances(anchors, points) / (2 * _OFFSET)) ** 2)
    check_time()
    basis = np.vstack([solve_triangular(root, bumps, lower=True), slope**0.5 * points.T])
    weighted = basis * weights**0.5
    check_time()
    factor = np.linalg.cholesky(weighted @ weighted.T + noise * np.eye(len(basis)))
    half = solve_triangular(factor, basis @ (weights[:, None] * wanted), lower=True)
    solved = solve_triangular(factor.T, half)
    if softmax:
        leverage = np.square(solve_triangular(factor, weighted, lower=True)).sum(axis=0)[:, None]
        left_out = targets - unit * (wanted - basis.T @ solved) / (1 - leverage)
        heat = min(_TEMPERATURES, key=lambda each: _brier(each * left_out, targets) @ weights)
        unit, level = heat * unit, heat * level
    heights = unit * solve_triangular(root.T, solved[: len(anchors)])
    trend = unit * slope**0.5 * solved[len(anchors) :]
    projection = axes.T * (scales / spread)
    return _layers(projection, middle, anchors, heights, trend, level, softmax)


def _between(points: Floats, count: int, random: np.random.Generator) -> Floats:
    """Random blends of a few neighbouring rows, since the model must hold none of the rows."""
    some = points[: 2 * count]
    some = some[np.sort(np.unique(some.round(9), axis=0, return_index=True)[1])]
    blended = min(_BLENDED_ROWS, len(some))
    near = np.argpartition(_distances(some[:count], some), range(blended))[:, :blended]
    parts = random.uniform(0.5, 1.5, near.shape)
    blends: Floats = np.einsum("ab,abc->ac", parts / parts.sum(axis=1)[:, None], some[near])
    return blends


def _layers(
    projection: Floats,
    middle: Floats,
    anchors: Floats,
    heights: Floats,
    trend: Floats,
    level: Floats,
    softmax: bool,
) -> Member:
    # (z + 1)² and (z - 1)² give both z and z².
    count, shift = len(projection), -projection @ middle
    squares = np.vstack([projection, projection]), np.r_[shift + 1, shift - 1]
    eye = np.eye(count) / 4
    gathered = np.block([[eye, -eye], [np.full(2 * count, 0.5)]]), np.r_[np.zeros(count), -count]
    to_bumps = np.c_[-2 * anchors, np.ones(len(anchors))] / (2 * _OFFSET)
    bump_bias = _OFFSET + np.square(anchors).sum(axis=1) / (2 * _OFFSET)
    to_trend = np.c_[_SLIGHT * trend.T, np.zeros(len(level))]
    gain = -1 / (2 * _STRAIGHT * np.exp(-0.5) * _SLIGHT)
    out = np.c_[np.exp(_OFFSET**2) * heights.T, gain * np.eye(len(level))]
    return stacked(
        (*squares, "square"),
        (*gathered, "linear"),
        (np.r_[to_bumps, to_trend], np.r_[bump_bias, np.full(len(level), _STRAIGHT)], "gaussian"),
        (out, level - gain * np.exp(-0.5), "softmax" if softmax else "linear"),
    )


def _likeliest(
    layer: KnotLayer,
    features: Floats,
    targets: Floats,
    weights: Floats,
    softmax: bool,
    check_time: Callable[[], None],
) -> tuple[float, float, float, Floats]:
    """The variances of the bump, the noise and the linear term, and each feature's scale."""
    from scipy.linalg import lapack
    from scipy.optimize import minimize

    # Classes are not Gaussian, and the likelihood overstates what they say of the lengths.
    freedom, outputs = 0.8 if softmax else 1.3, targets.shape[1]
    sharing = np.c_[layer.passes, ~layer.passes, freedom * np.eye(layer.inputs)[layer.sources]]
    usual = np.r_[0.0, -2.0, np.zeros(1 + sharing.shape[1])]
    stiffness = np.r_[np.full(5, 0.1), np.ones(layer.inputs)]

    def unpacked(logs: Floats) -> tuple[float, float, float, Floats]:
        height, noise, slope = np.exp(logs[:3].clip(-15, 8))
        scales = np.exp((sharing @ logs[3:]).clip(max=12) / 2)
        return height, noise + _LEAST_NOISE * height, slope, scales

    def cost(logs: Floats) -> tuple[float, Floats]:
        check_time()
        height, noise, slope, scales = unpacked(logs)
        points = features * scales
        bumps, linear = height * np.exp(-_distances(points, points)), slope * points @ points.T
        factor, failed = lapack.dpotrf(bumps + linear + np.diag(noise / weights), lower=True)
        if failed:
            return 1e30, np.zeros(len(logs))
        inverse = lapack.dpotri(factor, lower=True)[0]
        inverse += np.tril(inverse, -1).T
        solved = inverse @ targets
        pull = (outputs * inverse - solved @ solved.T) / 2
        bent, noisy = pull * bumps, pull.diagonal() @ (1 / weights)
        by_feature = (points * ((2 * bent + slope * pull) @ points)).sum(axis=0)
        by_feature -= 2 * bent.sum(axis=1) @ points**2
        least = _LEAST_NOISE * height
        by_variance = bent.sum() + least * noisy, (noise - least) * noisy, np.vdot(pull, linear)
        value = np.vdot(targets, solved) / 2 + outputs * np.log(factor.diagonal()).sum()
        share, prior = min(2 / outputs, 1), stiffness * (logs - usual)
        gradient = share * np.r_[by_variance, by_feature @ sharing] + prior
        return share * value + prior @ (logs - usual) / 2, gradient

    options = {"maxfun": _EVALUATIONS, "maxiter": _EVALUATIONS}
    return unpacked(minimize(cost, usual, jac=True, method="L-BFGS-B", options=options).x)


def _distances(rows: Floats, others: Floats) -> Floats:
    """Squared."""
    squares: Floats = -2 * rows @ others.T
    squares += np.square(rows).sum(axis=1)[:, None]
    squares += np.square(others).sum(axis=1)
    return squares


def _brier(nets: Floats, targets: Floats) -> Floats:
    shares = np.empty(nets.shape)
    TRANSFERS["softmax"].apply(nets.T, shares.T)
    squares: Floats = np.square(shares - targets).sum(axis=1)
    return squares
