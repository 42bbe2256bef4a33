"""Example tables. All are generated from a formula and a seed; none holds measurements."""

from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.data.sample import Sample
from lmbp_gui.data.table import Table


def _generated(name: str, **columns: np.typing.ArrayLike) -> Table:
    return Table.of(columns, name, generated=True)


def _random(stream: int, sample: Sample) -> np.random.Generator:
    return np.random.default_rng([stream, sample.seed])


def sine(sample: Sample) -> Table:
    x = np.linspace(-3, 3, sample.rows).round(4)
    noise = _random(1, sample).normal(0, sample.noise, sample.rows)
    return _generated("sine", x=x, y=(np.sin(2 * x) + noise).round(4))


def surface(sample: Sample) -> Table:
    random = _random(2, sample)
    x, y = random.uniform(-2, 2, (2, sample.rows)).round(4)
    hill = 1.5 * np.exp(-((x - 0.8) ** 2) - (y - 0.6) ** 2)
    hollow = np.exp(-1.5 * (x + 0.9) ** 2 - (y + 0.7) ** 2)
    height = hill - hollow + 0.15 * x * y + random.normal(0, sample.noise, len(x))
    return _generated("surface", x=x, y=y, height=height.round(4))


def xor(sample: Sample) -> Table:
    random, shape = _random(3, sample), (2, sample.rows)
    places = random.uniform(0.08, 1, shape) * random.choice([-1, 1], shape)
    x, y = _scattered(places, random, sample)
    signs = np.where(places.prod(axis=0) > 0, "same", "different")
    return _generated("xor", x=x, y=y, signs=signs)


def spirals(sample: Sample) -> Table:
    arm = _halves(sample)
    along = np.concatenate([np.linspace(0.02, 1, count) for count in np.bincount(arm)]) ** 0.6
    x, y = _scattered(
        along * _on_circle(3.5 * np.pi * along + np.pi * arm), _random(4, sample), sample
    )
    return _generated("spirals", x=x, y=y, arm=np.where(arm, "second", "first"))


def circles(sample: Sample) -> Table:
    random, outer = _random(7, sample), _halves(sample)
    places = np.where(outer, 0.9, 0.4) * _on_circle(random.uniform(0, 2 * np.pi, sample.rows))
    x, y = _scattered(places, random, sample)
    return _generated("circles", x=x, y=y, ring=np.where(outer, "outer", "inner"))


def blobs(sample: Sample) -> Table:
    upper = _halves(sample)
    x, y = _scattered(np.tile(upper - 0.5, (2, 1)), _random(8, sample), sample)
    return _generated("blobs", x=x, y=y, blob=np.where(upper, "upper", "lower"))


def moons(sample: Sample) -> Table:
    random, lower = _random(9, sample), _halves(sample)
    arc = _on_circle(random.uniform(0, np.pi, sample.rows)) - [[0.5], [0.25]]
    x, y = _scattered(np.where(lower, -arc, arc), random, sample)
    return _generated("moons", x=x, y=y, moon=np.where(lower, "lower", "upper"))


def _halves(sample: Sample) -> Indices:
    return 2 * np.arange(sample.rows) // sample.rows


def _on_circle(angles: Floats) -> Floats:
    return np.array([np.cos(angles), np.sin(angles)])


def _scattered(places: Floats, random: np.random.Generator, sample: Sample) -> Floats:
    return (places + random.normal(0, sample.noise, places.shape)).round(4)


def drawing() -> Table:
    """A few points to add to with the mouse."""
    return _generated("drawing", x=[-0.8, -0.4, 0.0, 0.4, 0.8], y=[-0.3, 0.4, 0.1, -0.4, 0.3])


def drawing_classes() -> Table:
    x, y = [-0.6, -0.3, -0.5, 0.4, 0.6, 0.3], [0.5, 0.1, -0.3, -0.5, 0.2, 0.6]
    return _generated("drawing-classes", x=x, y=y, group=[*"AAABBB"])


def textbook_lm() -> Table:
    """The Jacobian example of Hagan and others, Neural Network Design, chapter 12."""
    return _generated("textbook-lm", p=[1.0, 2.0], t=[1.0, 2.0])


def textbook_bp() -> Table:
    """The backpropagation example of the same book, chapter 11."""
    return _generated("textbook-bp", p=[1.0], t=[1 + np.sin(np.pi / 4)])


def textbook_surface() -> Table:
    """The response of the 1-2-1 network whose error surface chapter 12 explores."""

    def logistic(net: np.ndarray) -> np.ndarray:
        return 1 / (1 + np.exp(-net))

    p = np.linspace(-2, 2, 41).round(1)
    t = logistic(logistic(10 * p - 5) + logistic(10 * p + 5) - 1)
    return _generated("textbook-surface", p=p, t=t)


def engine(sample: Sample) -> Table:
    """After Wang and Xu (2003): three causes of unstable idle, seen through seven sensors."""
    random, rows = _random(5, sample), sample.rows
    faults = np.array(["clogged injector", "ignition fault", "vacuum leak"])
    fault = random.permutation(np.arange(rows) % 3)
    severity, warmth = random.uniform(0.25, 1, rows), random.uniform(-1, 1, rows)
    # The healthy reading, the noise, the drift as the engine warms, and each fault's full effect.
    sensors = {
        "idle_rpm": (800, 22, -45, (-70, -95, 110)),
        "rpm_swing": (15, 7, -5, (45, 70, 40)),
        "manifold_kpa": (33, 1.6, -2, (3, 5, 9)),
        "oxygen_volts": (0.47, 0.05, 0.05, (-0.2, -0.12, -0.24)),
        "injection_ms": (2.9, 0.16, -0.35, (0.7, 0.2, 0.5)),
        "hc_ppm": (110, 55, -40, (120, 380, 150)),
        "co_percent": (0.6, 0.09, -0.12, (-0.25, 0.1, -0.3)),
    }
    readings = {
        name: np.abs(
            random.normal(healthy, noise * sample.noise, rows)
            + drift * warmth
            + np.take(effects, fault) * severity
        ).round(3)
        for name, (healthy, noise, drift, effects) in sensors.items()
    }
    return _generated("engine", **readings, fault=faults[fault])


def catalyst(sample: Sample) -> Table:
    """After Tao and Fang (2010): the shares of a recipe, and the yields of three products."""
    random = _random(6, sample)
    a, b, c, d = random.dirichlet([3, 3, 3, 3], sample.rows).round(3).T
    yields = [
        0.15 + 0.7 * np.exp(-9 * (a - 0.35) ** 2 - 7 * (b - 0.3) ** 2),
        0.1 + 2.4 * b * c + 0.25 * d,
        0.5 * np.tanh(3 * d) * (1 - a) + 0.3 * c**2,
    ]
    first, second, third = _scattered(np.array(yields), random, sample)
    return _generated(
        "catalyst",
        share_a=a,
        share_b=b,
        share_c=c,
        share_d=d,
        yield_1=first,
        yield_2=second,
        yield_3=third,
    )


def tank(sample: Sample) -> Table:
    """A valve lets in the square of its opening, and the tank drains by the root of its level."""
    random, rows = _random(10, sample), sample.rows
    valve = random.uniform(0.1, 1, rows).repeat(random.integers(3, 30, rows))[:rows].round(3)
    level, inflow = np.ones(rows), 0.5
    for at in range(1, rows):
        inflow += 0.3 * (valve[at - 1] ** 2 - inflow)
        level[at] = max(level[at - 1] + 0.2 * inflow - 0.09 * level[at - 1] ** 0.5, 0)
    level += random.normal(0, sample.noise, rows)
    return _generated("tank", seconds=5.0 * np.arange(rows), valve=valve, level=level.round(4))


def sales(sample: Sample) -> Table:
    """Days with a rising trend, a weekly pattern that grows with it, and noise that lingers."""
    days = np.arange(sample.rows)
    week = np.array([0.85, 0.8, 0.85, 0.95, 1.2, 1.45, 0.9])[days % 7]
    shocks = _random(11, sample).normal(0, sample.noise, sample.rows)
    lingering = np.convolve(shocks, 0.6 * 0.8 ** np.arange(40))[: sample.rows]
    dates = (np.datetime64("2024-01-01") + days.astype("m8[D]")).astype(str)
    made = _generated("sales", date=dates, sales=((100 + 0.15 * days) * week + lingering).round(1))
    return replace(made, columns=(replace(made.columns[0], kind="date"), made.columns[1]))
