"""The runs that it takes to come within 2 % of a generated problem's optimum, over 20 seeds.

`suggest` starts from a Latin hypercube of 10 runs, and adds 5 at a time, training the default
network each time. A hypercube alone succeeds if one of its runs is that good. With a network, it
also succeeds if the inputs that `optimise` then finds are, which costs one run more. Each figure is
the least number of runs with which half the seeds succeed, and in brackets nine in ten.
Measurements have noise of 1 % of the optimum, and success is judged without it.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.optimize import differential_evolution

import lmbp_gui as lmbp
from lmbp_gui.data.planning import latin_hypercube

FIRST, BATCH, MOST = 10, 5, 100
WITHIN, NOISE = 0.02, 0.01
SIZES = sorted({round(FIRST * 2 ** (step / 3)) for step in range(30)})  # up to 8,127
MOST_FITTED = 320
CATALYSTS = np.array(["Cu", "Ni", "Pd", "Pt"])
Columns = dict[str, np.ndarray]


@dataclass(frozen=True)
class Problem:
    width: int
    inputs: Callable[[np.ndarray], Columns]  # from points in the unit cube, [factor, run]
    truth: Callable[..., np.ndarray]
    sums: dict[tuple[str, ...], float] | None = None

    @cached_property
    def optimum(self) -> float:
        found = differential_evolution(
            lambda shares: -self.truth(**self.inputs(shares)),
            [(0, 1)] * self.width,
            popsize=60,
            strategy="rand1bin",
            tol=1e-6,
            seed=0,
            vectorized=True,
            updating="deferred",
            polish=False,
        )
        return -found.fun

    def hypercube(self, runs: int, random: np.random.Generator) -> Columns:
        return self.inputs(latin_hypercube(self.width, runs, random).T)

    def solved_by(self, runs: Columns) -> bool:
        return bool(np.max(self.truth(**runs)) >= (1 - WITHIN) * self.optimum)

    def measured(self, runs: Columns, random: np.random.Generator) -> Columns:
        truth = self.truth(**runs)
        return runs | {"y": truth + random.normal(0, NOISE * self.optimum, len(truth))}


def plain(shares: np.ndarray) -> Columns:
    return {f"x{at}": column for at, column in enumerate(shares)}


def _hartmann(**x: np.ndarray) -> np.ndarray:
    steepness = np.array([[3, 10, 30], [0.1, 10, 35], [3, 10, 30], [0.1, 10, 35]])
    centres = [[3689, 1170, 2673], [4699, 4387, 7470], [1091, 8732, 5547], [381, 5743, 8828]]
    away = np.array(list(x.values())).T[..., None, :] - np.array(centres) / 1e4
    return np.exp(-(steepness * away**2).sum(axis=-1)) @ [1, 1.2, 3, 3.2]


def _conditions(shares: np.ndarray) -> Columns:
    return {
        "catalyst": CATALYSTS[(shares[0] * 4).astype(int).clip(0, 3)],
        "heat": np.rint(40 + 100 * shares[1]),
        "minutes": 1 + 29 * shares[2],
        "loading": 0.5 + 2 * shares[3],
    }


def _reaction(catalyst, heat, minutes, loading) -> np.ndarray:
    """The yield of B in A → B → C, where too much catalyst speeds the second step most."""
    at, warmth = np.searchsorted(CATALYSTS, catalyst), 1 / 363 - 1 / (heat + 273)
    first = np.array([0.04, 0.1, 0.16, 0.08])[at] * loading**0.5 * np.exp(6000 * warmth)
    second = np.array([0.03, 0.05, 0.02, 0.025])[at] * (0.6 + (loading - 1.3) ** 2)
    second = second * np.exp(5000 * warmth)
    return 100 * first / (second - first) * (np.exp(-first * minutes) - np.exp(-second * minutes))


def _shares(shares: np.ndarray) -> Columns:
    parts = -np.log(0.001 + 0.998 * shares)
    return dict(zip("abcde", 100 * parts / parts.sum(axis=0), strict=True))


def _blend(a, b, c, d, e) -> np.ndarray:
    """A Scheffé polynomial."""
    assert np.allclose(a + b + c + d + e, 100)
    a, b, c, d, e = (share / 100 for share in (a, b, c, d, e))
    return 2 * a + b + 3 * c + 12 * a * b + 9 * c * d - 6 * b * e + 10 * a * e + 90 * a * b * c


def _ridge(x0, x1, x2, x3) -> np.ndarray:
    """A curved ridge in two inputs, times a slanted hill in two more."""
    curved = 12 * (x1 - 0.2 - x0**2) ** 2 + 2 * (x0 - 0.65) ** 2
    return 1 / (1 + curved) * np.exp(-3 * (x2 + x3 - 0.9) ** 2 - (x2 - x3 - 0.2) ** 2)


def _few_matter(x0, x1, x2, x3, x4, x5) -> np.ndarray:
    hill = np.sin(np.pi * x0**1.5) * np.exp(-6 * (x2 - 0.3 - 0.3 * x0) ** 2)
    return hill * (1 - 2 * (x4 - 0.6) ** 2) + 0.03 * x1


PROBLEMS = {
    "Hartmann's function, 3 inputs": Problem(3, plain, _hartmann),
    "A reaction, 3 inputs and 4 catalysts": Problem(4, _conditions, _reaction),
    "A blend of 5 shares": Problem(5, _shares, _blend, {tuple("abcde"): 100}),
    "A curved ridge, 4 inputs": Problem(4, plain, _ridge),
    "6 inputs, of which 3 matter": Problem(6, plain, _few_matter),
}


def suggested_runs(problem: Problem, seed: int) -> float:
    """Counted in whole batches."""
    random = np.random.default_rng(seed)
    runs = problem.hypercube(FIRST, random)
    rows = problem.measured(runs, random)
    while not problem.solved_by(runs):
        if len(rows["y"]) >= MOST:
            return np.inf
        trained = lmbp.train(lmbp.Table.of(rows), target="y", seed=seed)
        batch = lmbp.suggest(trained, maximise="y", runs=BATCH, sums=problem.sums, seed=seed).runs
        runs = {name: np.array([run[name] for run in batch]) for name in runs}
        rows = {k: np.append(rows[k], new) for k, new in problem.measured(runs, random).items()}
    return len(rows["y"])


def _hypercube_rates(problem: Problem, seeds: range, fitted: bool) -> Iterator[tuple[int, float]]:
    def succeeds(size: int, seed: int) -> bool:
        random = np.random.default_rng([seed, size])
        runs = problem.hypercube(size, random)
        if problem.solved_by(runs) or not fitted:
            return problem.solved_by(runs)
        table = lmbp.Table.of(problem.measured(runs, random))
        best = lmbp.train(table, target="y", seed=seed).model.optimise(
            maximise="y", sums=problem.sums
        )
        return problem.solved_by({name: np.array([x]) for name, x in best.inputs.items()})

    for size in SIZES:
        if size <= MOST_FITTED or not fitted:
            yield size + fitted, float(np.mean([succeeds(size, seed) for seed in seeds]))


def _needed(rates: Iterable[tuple[int, float]]) -> str:
    half = None
    for size, rate in rates:
        half = half or (size if rate >= 0.5 else None)
        if rate >= 0.9:
            return f"{half:,} ({size:,})"
    return f"{half:,} (over {size:,})" if half else f"over {size:,}"


def measure(quick: bool) -> Iterator[tuple[str, str, str]]:
    seeds = range(200, 202 if quick else 220)
    for name, problem in list(PROBLEMS.items())[: 1 if quick else None]:
        counts = np.array([suggested_runs(problem, seed) for seed in seeds])
        ours = _needed((size, (counts <= size).mean()) for size in range(FIRST, MOST + 1, BATCH))
        alone, fitted = (_needed(_hypercube_rates(problem, seeds, each)) for each in (False, True))
        yield name, f"suggest {ours}; hypercube {alone}; with a network {fitted}", "half"


if __name__ == "__main__":
    for line in measure("--quick" in sys.argv):
        print(*line, sep=" | ", flush=True)
