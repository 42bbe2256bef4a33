"""A Gaussian process's mean as an ordinary network.

Its kernel is a Gaussian bump plus a straight line, on the fixed layer's features. A narrow bump may
come on top, for what only close rows share, such as a batch. The layers square the features, add
them up to each centre's squared distance, and put the bumps there.
"""

from collections.abc import Callable

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.model.predictor import Member
from lmbp_gui.studies.auto.knots import KnotLayer, stacked
from lmbp_gui.studies.auto.likelihood import Bump, distances, likeliest

MOST_AXES = 48
_ROWS_FOR_LENGTHS, _ROWS_FOR_RELEVANCE = 400, 300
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
    narrow: bool,
    softmax: bool,
    random: np.random.Generator,
    check_time: Callable[[], None],
) -> Member:
    """The rows come shuffled. The network takes the layer's features."""
    from scipy.linalg import solve_triangular

    features, targets, weights = _merged(layer.values(inputs), targets, weights)
    level = np.average(targets, axis=0, weights=weights)
    middle, unit = features.mean(axis=0), targets.var(axis=0).mean() ** 0.5 or 1.0
    spread = _spreads(layer, features)
    points, wanted = (features - middle) / spread, (targets - level) / unit
    projection, many = np.diag(1 / spread), len(spread) > MOST_AXES
    narrow &= not many
    some = _rows_for_lengths(points, max(_ROWS_FOR_LENGTHS, centres // 3), narrow)
    bumps, noise, slope = likeliest(
        layer, points[some], wanted[some], weights[some], narrow, softmax, check_time
    )
    if many:
        ((height, scales),) = bumps
        axes = scales[:, None] * np.linalg.eigh(np.cov((points * scales).T))[1][:, -MOST_AXES:]
        points, projection = points @ axes, axes.T @ projection
        bumps = [Bump(height, np.ones(MOST_AXES))]
    anchors = _between(points, np.max([bump.scales for bump in bumps], axis=0), centres, random)

    # Ridge regression on the bumps, whitened by the kernel among their centres (Nyström).
    among, total = sum(bump.at(anchors) for bump in bumps), sum(bump.height for bump in bumps)
    root = np.linalg.cholesky(among + 1e-5 * total * np.eye(len(anchors)))
    check_time()
    whitened = solve_triangular(root, sum(_given(b, anchors, points) for b in bumps), lower=True)
    # What the centres cannot give of a row's own variance is noise to them, above all for classes.
    missed = np.maximum(total - np.square(whitened).sum(axis=0), 0).mean()
    trust = noise / (noise / weights + (missed if softmax else 0.15 * missed))
    slopes = slope**0.5 * bumps[0].scales
    basis = np.vstack([whitened, (points * slopes).T, np.ones(len(points))])
    weighted = basis * trust**0.5
    check_time()
    factor = np.linalg.cholesky(weighted @ weighted.T + noise * np.eye(len(basis)))
    half = solve_triangular(factor, basis @ (trust[:, None] * wanted), lower=True)
    solved = solve_triangular(factor.T, half)
    if softmax:
        leverage = np.square(solve_triangular(factor, weighted, lower=True)).sum(axis=0)[:, None]
        left_out = targets - unit * (wanted - basis.T @ solved) / (1 - leverage)
        heat = min(_TEMPERATURES, key=lambda each: _brier(each * left_out, targets) @ weights)
        unit, level = heat * unit, heat * level
    heights = unit * solve_triangular(root.T, solved[: len(anchors)])
    trend = unit * slopes[:, None] * solved[len(anchors) : -1]
    level = level + unit * solved[-1]
    return _layers(projection, middle, bumps, anchors, heights, trend, level, softmax)


def relevance(
    layer: KnotLayer,
    inputs: Floats,
    targets: Floats,
    weights: Floats,
    softmax: bool,
    check_time: Callable[[], None],
) -> Floats:
    """Of each feature, up to 1: one over the length that a Gaussian process gives it."""
    some = slice(_ROWS_FOR_RELEVANCE)
    features, targets, weights = _merged(layer.values(inputs[some]), targets[some], weights[some])
    points = (features - features.mean(axis=0)) / _spreads(layer, features)
    wanted = (targets - targets.mean(axis=0)) / (targets.var(axis=0).mean() ** 0.5 or 1.0)
    (bump,), *_ = likeliest(layer, points, wanted, weights, False, softmax, check_time)
    scales: Floats = bump.scales / bump.scales.max()
    return scales


def _spreads(layer: KnotLayer, features: Floats) -> Floats:
    """Divided by these, rows lie about 1 apart, and an input's steps count as one feature."""
    groups = 2 * layer.sources + layer.are_steps
    spread = np.sqrt(np.bincount(groups, features.var(axis=0))[groups] * 2 * len(set(groups)))
    return np.where(spread < 1e-9, np.inf, spread)


def _merged(inputs: Floats, targets: Floats, weights: Floats) -> tuple[Floats, Floats, Floats]:
    """Rows with equal inputs as one. Apart, they would pass for a lack of noise."""
    _, first, groups = np.unique(inputs.round(9), axis=0, return_index=True, return_inverse=True)
    sums = np.zeros((len(first), 1 + targets.shape[1]))
    np.add.at(sums, groups.ravel(), np.c_[weights, weights[:, None] * targets])
    sums = sums[first.argsort()]
    return inputs[np.sort(first)], sums[:, 1:] / sums[:, :1], sums[:, 0]


def _rows_for_lengths(points: Floats, count: int, narrow: bool) -> Indices:
    rows = np.arange(len(points))
    if narrow:
        # It shows only between close rows, so most are taken from one neighbourhood.
        rest = rows[2 * count // 5 :]
        rest[:] = rest[distances(points[:1], points[rest])[0].argsort(kind="stable")]
    return rows[:count]


def _between(points: Floats, scales: Floats, count: int, random: np.random.Generator) -> Floats:
    """Random blends of a few neighbouring rows, since the model must hold none of the rows."""
    some = points[: 4 * count]
    blended, scaled = min(_BLENDED_ROWS, len(some)), some * scales
    near = np.argpartition(distances(scaled[:count], scaled), range(blended))[:, :blended]
    parts = random.uniform(0.5, 1.5, near.shape)
    blends: Floats = np.einsum("ab,abc->ac", parts / parts.sum(axis=1)[:, None], some[near])
    return blends


def _given(bump: Bump, anchors: Floats, points: Floats) -> Floats:
    """The bump as a neuron gives it."""
    far = distances(anchors * bump.scales, points * bump.scales)
    nets = _OFFSET + np.minimum(far, 25, out=far) / (2 * _OFFSET)
    return bump.height * np.exp(_OFFSET**2 - nets**2)


def _layers(
    projection: Floats,
    middle: Floats,
    bumps: list[Bump],
    anchors: Floats,
    heights: Floats,
    trend: Floats,
    level: Floats,
    softmax: bool,
) -> Member:
    # (z + 1)² and (z - 1)² give both z and z².
    count, shift = len(projection), -projection @ middle
    squares = np.vstack([projection, projection]), np.r_[shift + 1, shift - 1]
    eye, rates = np.eye(count) / 4, np.array([bump.scales**2 for bump in bumps]) / (2 * _OFFSET)
    gathered = np.block([[eye, -eye], [rates / 2, rates / 2]])
    sums = np.repeat(np.eye(len(bumps)), len(anchors), axis=0)
    to_bumps = np.c_[np.vstack([-2 * rate * anchors for rate in rates]), sums]
    bump_bias = _OFFSET + (rates @ anchors.T**2).ravel()
    to_trend = np.c_[_SLIGHT * trend.T, np.zeros((len(level), len(bumps)))]
    gain = -1 / (2 * _STRAIGHT * np.exp(-0.5) * _SLIGHT)
    out = [
        *(np.exp(_OFFSET**2) * bump.height * heights.T for bump in bumps),
        gain * np.eye(len(level)),
    ]
    return stacked(
        (*squares, "square"),
        (gathered, np.r_[np.zeros(count), -rates.sum(axis=1)], "linear"),
        (np.r_[to_bumps, to_trend], np.r_[bump_bias, np.full(len(level), _STRAIGHT)], "gaussian"),
        (np.hstack(out), level - gain * np.exp(-0.5), "softmax" if softmax else "linear"),
    )


def _brier(nets: Floats, targets: Floats) -> Floats:
    shares = np.empty(nets.shape)
    TRANSFERS["softmax"].apply(nets.T, shares.T)
    squares: Floats = np.square(shares - targets).sum(axis=1)
    return squares
