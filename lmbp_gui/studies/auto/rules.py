"""Boosted rules as an ordinary network: what boosted trees learn, with soft edges.

A rule is one relu neuron, which fires where all its conditions hold. A condition is one side of a
step of the fixed layer.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.model.predictor import Member
from lmbp_gui.studies.auto.knots import KnotLayer, stacked

_Singles = NDArray[np.float32]

_CONDITIONS = (2, 8)  # of a rule: from, and below
_RATE, _CLASS_RATE = 0.27, 0.19
_SEARCHED_SHARE, _MOST_SEARCHED = 0.65, 1500  # of the rows, for each rule
_LUCK = 0.3  # in the choice of a condition, so that members differ
_RIDGE, _JOINT_RIDGE = 3.0, 20.0  # in rows
_BETWEEN_REFITS = 100  # rules


def boosted_rules(
    layer: KnotLayer,
    inputs: Floats,
    targets: Floats,
    weights: Floats,
    counts: list[int],
    softmax: bool,
    random: np.random.Generator,
    check_time: Callable[[], None],
) -> list[tuple[KnotLayer, Member]]:
    """The network of the first rules, for each of `counts`, and the steps that it needs."""
    steps, outputs = layer.values(inputs), targets.shape[1]
    holds = np.c_[1 + steps, 1 - steps].astype(np.float32) / 2
    by_condition, ridge = holds.T.copy(), _RIDGE / (6 if softmax else 1)
    level = np.average(targets, axis=0, weights=weights)
    level = np.log(level + 1e-3) if softmax else level
    nets, shares = np.tile(level[:, None], len(inputs)), np.empty(targets.T.shape)
    uses, effects = np.zeros((counts[-1], len(by_condition))), np.zeros((counts[-1], outputs))
    searched = min(_SEARCHED_SHARE, _MOST_SEARCHED / len(inputs))
    fired, rate = np.ones((counts[-1], len(inputs)), np.float32), _CLASS_RATE if softmax else _RATE
    made = {}
    for count, (used, effect, fires) in enumerate(zip(uses, effects, fired, strict=True), 1):
        check_time()
        TRANSFERS["softmax" if softmax else "linear"].apply(nets, shares)
        errors = (targets.T - shares) * weights
        curvature = shares * (1 - shares) * weights if softmax else weights[None]
        both = np.vstack([errors, curvature], dtype=np.float32)
        rows = np.flatnonzero(random.random(len(inputs)) < searched)
        for luck in np.exp(random.normal(0, _LUCK, (random.integers(*_CONDITIONS), len(used)))):
            sums = (both[:, rows] * fires[rows]) @ holds[rows]
            gains = (sums[:outputs] ** 2 / (sums[outputs:] + ridge)).sum(axis=0)
            used[best := (gains * luck).argmax()] += 1
            np.maximum(fires + by_condition[best] - 1, 0, out=fires)
            rows = rows[fires[rows] > 0.01]
        effect[:] = rate * (errors @ fires) / (curvature @ fires**2 + ridge)
        nets += effect[:, None] * fires
        # Refitted together, a few hundred rules do the work of thousands. Classes gain nothing.
        if not softmax and count % max(_BETWEEN_REFITS, counts[-1] // 6) == 0:
            change = _joint_change(fired[:count], targets - nets.T, weights)
            effects[:count] += change
            nets += change.T @ fired[:count]
        if count in counts:
            made[count] = _network(layer, uses[:count], effects[:count], level, softmax)
    return [made[count] for count in counts]


def _joint_change(fired: _Singles, errors: Floats, weights: Floats) -> _Singles:
    """Of all the rules' effects, by ridge regression on what is left."""
    weighted = fired * np.sqrt(weights, dtype=np.float32)
    gram = weighted @ weighted.T + _JOINT_RIDGE * np.eye(len(fired))
    pull = fired @ (weights[:, None] * errors).astype(np.float32)
    return np.linalg.solve(gram, pull).astype(np.float32)


def _network(
    layer: KnotLayer, uses: Floats, effects: Floats, level: Floats, softmax: bool
) -> tuple[KnotLayer, Member]:
    rising, falling = np.hsplit(uses, 2)
    kept = np.flatnonzero((rising + falling).any(axis=0))
    rules = (rising - falling)[:, kept] / 2, 1 - uses.sum(axis=1) / 2, "relu"
    return layer.only(kept), stacked(rules, (effects.T, level, "softmax" if softmax else "linear"))
