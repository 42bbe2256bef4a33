"""Generated tables, each with the rows that its user would meet later."""

import numpy as np

ROWS, LATER = 600, 600
COUNT = ROWS + LATER


def curve(x):
    return np.sin(2.5 * x[:, 0]) + 1.5 * x[:, 1] ** 2 + x[:, 0] * x[:, 2]


def columns(x, y, **first):
    return {**first, **{name: x[:, at] for at, name in enumerate("abcdefgh"[: x.shape[1]])}, "y": y}


def plain(random, noise=0.1):
    x = random.uniform(-1, 1, (COUNT, 3))
    return x, curve(x) + random.normal(0, noise, COUNT)


def walks(random, width):
    return random.normal(size=(COUNT, width)).cumsum(axis=0)


def wander(random, width, memory=0.95):
    """Smooth like a log, but it keeps to one range."""
    x, pushes = np.zeros((COUNT, width)), random.normal(size=(COUNT, width))
    for at in range(1, COUNT):
        x[at] = memory * x[at - 1] + pushes[at]
    return np.tanh(x / x.std() / 1.5)


def days(form="%Y-%m-%d"):
    start = np.datetime64("2020-01-01")
    return np.array(
        [day.strftime(form) for day in (start + np.arange(COUNT, dtype="m8[D]")).tolist()]
    )


def cut(table, order=None):
    first = {name: cells[:ROWS] for name, cells in table.items()}
    later = {name: cells[ROWS:] for name, cells in table.items()}
    return {name: cells if order is None else cells[order] for name, cells in first.items()}, later


def spoilt(random, name, value, count=1):
    first, later = cut(columns(*plain(random)))
    first[name][random.choice(ROWS, count, replace=False)] = value
    return first, later


def leaking(random, leak):
    """The leak is not known for later rows."""
    x, y = plain(random, noise=1.5)
    first, later = cut(columns(x, (y + 9).round(3), **leak(x, (y + 9).round(3))))
    return first, later | {name: np.full(LATER, np.nan) for name in list(first)[:1]}


def subjects(random, each, name, real=False, classes=False):
    who = np.arange(COUNT) // each
    x = random.uniform(-1, 1, (COUNT // each, 3))[who] + random.normal(0, 0.03, (COUNT, 3))
    y = curve(x) + random.normal(0, 0.1, COUNT) if real else random.normal(size=COUNT)[who]
    y = np.where(y > 0, "ill", "well") if classes else y
    return cut(columns(x, y, **{name: who + 100}), random.permutation(ROWS))


def replicates(random, real=False):
    x = np.repeat(random.uniform(-1, 1, (COUNT // 12, 3)), 12, axis=0)
    y = curve(x) if real else np.repeat(random.normal(size=COUNT // 12), 12)
    return cut(columns(x, y + random.normal(0, 0.05, COUNT)), random.permutation(ROWS))


def noise_in_time(random, order=None, **stamps):
    x = walks(random, 5)
    return cut(columns(x[:, :4], x[:, 4], **stamps), order)


def ageing(random):
    x = wander(random, 3)
    drift = (np.arange(COUNT) / ROWS) ** 4 * 3
    return cut(columns(x, curve(x) + drift + random.normal(0, 0.1, COUNT), date=days()))


def logged(random, **stamps):
    x = wander(random, 3, 0.8)
    return cut(columns(x, curve(x) + random.normal(0, 0.05, COUNT), **stamps))


def rare(random):
    x, y = plain(random, noise=2.0)
    return cut(columns(x, np.where(y > np.quantile(y, 0.95), "fault", "ok")))


def sorted_by(random, name):
    first, later = cut(columns(*plain(random)))
    return {key: cells[np.argsort(first[name])] for key, cells in first.items()}, later


def grid(random):
    levels = np.linspace(-1, 1, 8)
    x = np.stack(np.meshgrid(levels, levels, levels, indexing="ij"), axis=-1).reshape(-1, 3)
    return columns(x, curve(x) + random.normal(0, 0.1, len(x))), cut(columns(*plain(random)))[1]


def long_tail(random):
    x, y = plain(random, noise=0.05)
    return cut(columns(x, np.exp(1.2 * y), size=random.lognormal(0, 1.5, COUNT)))


def shapes(random):
    x, _ = plain(random)
    return cut(columns(x, np.where(np.hypot(x[:, 0], x[:, 1]) < 0.75, "in", "out")))


TRAPS = {
    "random walks, dated": lambda r: noise_in_time(r, date=days()),
    "the same, newest first": lambda r: noise_in_time(
        r, slice(None, None, -1), day=days("%d/%m/%Y")
    ),
    "the same, shuffled": lambda r: noise_in_time(r, r.permutation(ROWS), when=days("%d %b %Y")),
    "the same, undated": noise_in_time,
    "the same, with elapsed time": lambda r: noise_in_time(r, time_s=0.5 * np.arange(COUNT)),
    "a sensor that ages": ageing,
    "noise in replicates": replicates,
    "a coin toss for each patient": lambda r: subjects(r, 15, "patient", classes=True),
    "noise for each batch": lambda r: subjects(r, 30, "Batch No"),
    "a rare class in noise": rare,
    "a logarithm of the target": lambda r: leaking(r, lambda x, y: {"p": np.log(y).round(5)}),
    "a ratio with the target": lambda r: leaking(
        r, lambda x, y: {"p": (y / (q := (2 + x[:, 0]).round(2))).round(4), "q": q}
    ),
    "one wild input": lambda r: spoilt(r, "a", 500),
    "one wild target": lambda r: spoilt(r, "y", -300),
    "an overflow": lambda r: spoilt(r, "b", 9.9e37),
    "ten cells of -9999": lambda r: spoilt(r, "c", -9999, 10),
    "-999 in a fifth of the targets": lambda r: spoilt(r, "y", -999, ROWS // 5),
}
SOUND = {
    "independent rows": lambda r: cut(columns(*plain(r))),
    "sorted by an input": lambda r: sorted_by(r, "a"),
    "sorted by the target": lambda r: sorted_by(r, "y"),
    "a designed grid": grid,
    "a real effect in replicates": lambda r: replicates(r, real=True),
    "a real effect across subjects": lambda r: subjects(r, 4, "subject", real=True),
    "a log with a real effect": lambda r: logged(r, date=days()),
    "long tails": long_tail,
    "a disc and its outside": shapes,
}
