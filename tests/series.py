"""Generated series, and a network with delays run by a plain loop."""

import csv
from pathlib import Path

import numpy as np


def plant(rows=300, seed=0, noise=0.0, dead=1):
    """y[t] = 0.8 y[t-1] + 0.5 u[t-dead] + 1, which a model with no hidden layer holds exactly."""
    random = np.random.default_rng(seed)
    u, y = random.uniform(-1, 1, rows), np.full(rows, 5.0)
    for t in range(dead, rows):
        y[t] = 0.8 * y[t - 1] + 0.5 * u[t - dead] + 1
    return {"u": u, "y": y + random.normal(0, noise, rows)}


def taken(columns, rows):
    return {name: np.asarray(values)[rows] for name, values in columns.items()}


def stacked(*records):
    return {name: np.concatenate([each[name] for each in records]) for name in records[0]}


def written(path, columns):
    cells = (
        ["" if cell != cell else cell for cell in np.asarray(c).tolist()] for c in columns.values()
    )
    with Path(path).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([list(columns), *zip(*cells, strict=True)])
    return path


def plain_run(loop, layers, inputs, measured):
    """Predictions from row `reach` on, by tanh layers of (W, b) with a shortcut to the last."""
    outputs, said = measured.copy(), []
    delayed = loop.signals - loop.undelayed
    for t in range(loop.reach, len(inputs)):
        fed = [outputs[t - delay] for delay in loop.delays]
        fed += [inputs[t - delay, :delayed] for delay in loop.input_delays]
        fed, value = np.concatenate([*fed, inputs[t, delayed:]]), None
        for weights, bias in layers[:-1]:
            value = np.tanh(weights @ (fed if value is None else value) + bias)
        weights, bias = layers[-1]
        last = weights @ (fed if value is None else np.append(value, fed)) + bias
        said.append(last.clip(loop.low, loop.high))
        outputs[t] = np.where(np.isnan(outputs[t]), said[-1], outputs[t])
    return np.array(said)
