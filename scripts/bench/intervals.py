"""On generated tables: how many new rows the 90 % interval holds, and how many are flagged."""

import numpy as np

import lmbp_gui as lmbp

NOISES = {
    "even noise": lambda x, y: np.full(len(y), 0.2),
    "noise that grows with an input": lambda x, y: 0.03 + 0.25 * (x[:, 0] + 1),
    "noise in proportion to the target": lambda x, y: 0.1 * (y + 1.2),
    "noise in one corner": lambda x, y: 0.05 + 0.5 * ((x[:, 1] > 0.3) & (x[:, 2] > -0.4)),
    "noise at both ends of an idle input": lambda x, y: 0.05 + 0.5 * x[:, 3] ** 2,
}


def rows(noise, count, random):
    x = random.uniform(-1, 1, (count, 4))
    y = np.sin(2.5 * x[:, 0]) + 1.5 * x[:, 1] ** 2 + 0.5 * x[:, 2] + 0.6
    size = noise(x, y)
    return dict(zip("abcd", x.T, strict=True)) | {"y": y + size * random.normal(size=count)}, size


def trial(noise, count, seed, make):
    random = np.random.default_rng(seed)
    model = make(rows(noise, count, random)[0], seed).model
    later, size = rows(noise, 5000, random)
    low, high = (end[:, 0] for end in model.interval(later))
    inside = (low <= later["y"]) & (later["y"] <= high)
    noisiest = np.argsort(size, kind="stable")[-1000:]
    return inside.mean(), inside[noisiest].mean(), model.doubts(later).unfamiliar.any(axis=1).mean()


def measure(quick, seeds=range(100, 110)):
    makers = {
        "lm": lambda table, seed: lmbp.train(table, seed=seed),
        "Auto-fit": lambda table, seed: lmbp.auto(table, seconds=2, seed=seed),
    }
    for method, count, repeats in (("lm", 300, 10), ("lm", 2000, 10), ("Auto-fit", 1000, 2)):
        for name, noise in NOISES.items():
            some = seeds[: 1 if quick else repeats]
            found = 100 * np.array([trial(noise, count, seed, makers[method]) for seed in some]).T
            spans = (f"{each.mean():.1f} ({each.min():.0f} to {each.max():.0f})" for each in found)
            figures = "all {} %, noisiest fifth {} %, unfamiliar {} %".format(*spans)
            yield f"{method}, {count:,} rows, {name}", figures, "87 to 94; over 82; at most 5"
