"""Boosted rules as an ordinary network: what boosted trees learn, with soft edges.

A rule is one relu neuron, which fires where all its conditions hold. A condition is one side of a
step of the fixed layer.
"""

from collections.abc import Callable

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.model.predictor import Member
from lmbp_gui.studies.auto.knots import KnotLayer, stacked

_CONDITIONS = (2, 7)  # of a rule: from, and below
_RATE = 0.27
_SEARCHED_SHARE, _MOST_SEARCHED = 0.65, 1500  # of the rows, for each rule
_LUCK = 0.3  # in the choice of a condition, so that members differ
_RIDGE = 3.0  # in rows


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
    for used, effect in zip(uses, effects, strict=True):
        check_time()
        TRANSFERS["softmax" if softmax else "linear"].apply(nets, shares)
        errors = (targets.T - shares) * weights
        curvature = shares * (1 - shares) * weights if softmax else weights[None]
        both = np.vstack([errors, curvature], dtype=np.float32)
        rows = np.flatnonzero(random.random(len(inputs)) < searched)
        fires = np.ones(len(inputs), np.float32)
        for luck in np.exp(random.normal(0, _LUCK, (random.integers(*_CONDITIONS), len(used)))):
            sums = (both[:, rows] * fires[rows]) @ holds[rows]
            gains = (sums[:outputs] ** 2 / (sums[outputs:] + ridge)).sum(axis=0)
            used[best := (gains * luck).argmax()] += 1
            fires = np.maximum(fires + by_condition[best] - 1, 0)
            rows = rows[fires[rows] > 0.01]
        effect[:] = _RATE * (errors @ fires) / (curvature @ fires**2 + ridge)
        nets += effect[:, None] * fires

    def first(count: int) -> tuple[KnotLayer, Member]:
        rising, falling = np.hsplit(uses[:count], 2)
        kept = np.flatnonzero((rising + falling).any(axis=0))
        rules = (rising - falling)[:, kept] / 2, 1 - uses[:count].sum(axis=1) / 2, "relu"
        output = effects[:count].T, level, "softmax" if softmax else "linear"
        return layer.only(kept), stacked(rules, output)

    return [first(count) for count in counts]
