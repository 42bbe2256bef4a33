"""Backpropagation one sample at a time, with as few NumPy calls a sample as it can be done in."""

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.penalty import Penalty
from lmbp_gui.core.problem import Problem

_WEIGHT_UPDATES_PER_REPORT = 300_000


def descend_by_sample(problem: Problem, weights: Floats, rate: float, order: Indices) -> Floats:
    """The weights after one steepest-descent step on each sample's own mean loss, in `order`."""
    if not problem.feeds_forward:
        for at in order.tolist():
            weights = weights - rate * problem.take(slice(at, at + 1)).at(weights).gradient
        return weights
    network, loss_slopes = problem.network, problem.loss_function.slopes
    joined, update = weights[network.to_joined], np.empty(network.weight_count)
    free = None if problem.free is None else problem.free[network.to_joined].astype(float)
    penalty = problem.penalty
    if penalty:
        penalty = Penalty(penalty.l2[network.to_joined], penalty.l1[network.to_joined])
    matrices, updates = network.split_joined(joined), network.split_joined(update)
    # Columns, so that the outer product of a layer's update is a plain `dot`.
    signals = [np.ones((size + 1, 1)) for size in network.sizes]
    forward, backward = [], []
    for at, (matrix, function) in enumerate(zip(matrices, network.functions, strict=True)):
        value = signals[at + 1][:-1]
        net = np.empty_like(value) if function.slope_needs_net else value
        forward.append((matrix.dot, signals[at], net, function.apply, value))
        carry = matrix[:, :-1].T.dot if at else None
        backward.append((function.slope, net, value, signals[at].T, updates[at], carry))
    backward.reverse()
    first, outputs = signals[0][:-1], signals[-1][:-1]
    gain = 2 * rate / network.sizes[-1]
    at_once = min(max(_WEIGHT_UPDATES_PER_REPORT // network.weight_count, 1), 64)

    for start in range(0, len(order), at_once):
        problem.executor.progress()
        rows = order[start : start + at_once]
        gains = np.full((len(rows), network.sizes[-1], 1), gain)
        if problem.row_weights is not None:
            gains *= problem.row_weights[rows, None, None]
        samples = problem.inputs[rows, :, None], problem.targets[rows, :, None], gains
        for sample, target, sample_gain in zip(*samples, strict=True):
            first[...] = sample
            for multiply, fed, net, apply, value in forward:
                apply(multiply(fed, net), value)
            delta = loss_slopes(target - outputs)
            delta *= sample_gain
            for slope, net, value, fed, layer_update, carry in backward:
                if slope:
                    delta *= slope(net, value)
                delta.dot(fed, layer_update)
                if carry:
                    delta = carry(delta)
            if penalty:
                update -= rate * penalty.gradient(joined)
            if free is not None:
                update *= free
            joined += update
    problem.executor.rows_seen += 2 * len(order)
    return joined[network.to_paper]
