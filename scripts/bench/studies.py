"""A study on two cores against one, start-up included, and the order of Wang and Xu's race."""

import time

import numpy as np

import lmbp_gui as lmbp
from lmbp_gui.core.executor import usable_cores
from lmbp_gui.studies.races import Race, wang_and_xu
from lmbp_gui.training.estimate import time_text
from lmbp_gui.training.setup import Setup


def _generated(rows: int) -> lmbp.Table:
    random = np.random.default_rng(0)
    x = random.uniform(-1, 1, (8, rows))
    y = np.sin(3 * x[0] * x[1]) + x[2] ** 2 * x[3] + np.abs(x[4]) + random.normal(0, 0.1, rows)
    return lmbp.Table.of({**{f"x{at}": column for at, column in enumerate(x)}, "y": y})


def _two_cores(quick: bool) -> tuple[str, str, str]:
    table, target = _generated(8000), "1.7× and the same results, from 10 s"
    if usable_cores() < 2:
        return "A study on two cores against one", "not measured: one core", target

    def timed(jobs: int, starts: int) -> tuple[float, list[list[float]]]:
        began = time.perf_counter()
        study = lmbp.sweep(
            table, "hidden", [24, 16, 12, 8], starts=starts, epochs=30, patience=0, jobs=jobs
        )
        return time.perf_counter() - began, [each.errors("validation") for each in study.tried]

    timed(1, 1)
    starts = min(int((3 if quick else 12) / timed(1, 1)[0]) + 1, 100)
    (one, first), (two, second) = timed(1, starts), timed(2, starts)
    results = "the same results" if first == second else "DIFFERENT results"
    what = f"A sweep of {4 * starts} runs ({one:.0f} s on one core), on two cores"
    return what, f"{one / two:.2f}×, {results}", target


def _wang_and_xu(seeds: int, tune: bool) -> tuple[str, str, str]:
    table, experiment, plan = wang_and_xu()
    race = Race(Setup.of(table, experiment), plan.changed(seeds=seeds, tune=tune))
    race.run(jobs=1)
    order = ", ".join(
        f"{each.racer.algorithm.name} {time_text(each.seconds.median)}" for each in race.standings()
    )
    rates = "tuned" if tune else "default"
    return f"Wang and Xu's race, {rates} rates, median of {seeds} seeds", order, "none"


def measure(quick: bool) -> list[tuple[str, str, str]]:
    seeds = 2 if quick else 10
    return [_two_cores(quick), _wang_and_xu(seeds, False), _wang_and_xu(seeds, True)]
