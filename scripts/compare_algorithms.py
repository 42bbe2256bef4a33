"""Print the tables of docs/algorithms.md. It takes a few minutes.

python scripts/compare_algorithms.py [speed] [quality] [settings]
"""

import sys
import time
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import Any

import numpy as np

import lmbp_gui as lmbp
from lmbp_gui.algorithms import registry
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.settings import Settings
from lmbp_gui.training import aids
from lmbp_gui.training.estimate import time_text
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

SMALL_BATCHES = {"presentation": {"mode": "sample", "rows": 64}}
ENTRANTS: dict[str, dict[str, Any]] = {f"`{name}`": {"algorithm": name} for name in registry()}
ENTRANTS["`adam`, 64 rows a step"] = {"algorithm": "adam", "aids": SMALL_BATCHES}


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def trained(data: lmbp.Table, base: Experiment | None, **options: Any) -> Run:
    experiment = build_experiment(data, base, split_seed=options["seed"], **options)
    run = Run(Setup.of(data, experiment), Executor(threads=1))
    run.take_executor(Executor(1, clock=time.thread_time))
    run.run()
    return run


def wide_table() -> tuple[lmbp.Table, Experiment]:
    """Friedman's first function of 5 of 20 inputs, with noise."""
    random = np.random.default_rng(0)
    x = random.random((20, 10_000))
    y = 10 * np.sin(np.pi * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 10 * x[3] + 5 * x[4]
    columns = {f"x{at}": column for at, column in enumerate(x)}
    data = lmbp.Table.of(columns | {"y": y + random.normal(0, 0.5, len(y))}, generated=True)
    return data, build_experiment(data, hidden=(40, 30))


def speed() -> str:
    """The work that it takes to reach a goal, and then the time, which needs a quiet machine."""
    races = {
        "Surface": (lmbp.example("surface"), 0.002, 1000, 5),
        "Engine": (lmbp.example("engine"), 0.1, 1000, 5),
        "Spirals": (lmbp.example("spirals"), 0.01, 1000, 5),
        "Wide": (wide_table(), 0.003, 300, 1),
    }

    def median_run(entrant: dict[str, Any], race: tuple[Any, float, int, int]) -> Run | None:
        case, goal, epochs, seeds = race
        reached = []
        for seed in range(seeds):
            run = trained(*case, seed=seed, goal=goal, epochs=epochs, split=(100, 0, 0), **entrant)
            if run.stop and run.stop.code == "goal":
                reached.append(run)
            elif seed + 1 - len(reached) > seeds // 2:
                return None
        return sorted(reached, key=lambda run: run.passes)[seeds // 2]

    found = {
        name: [median_run(entrant, race) for race in races.values()]
        for name, entrant in ENTRANTS.items()
    }

    def showing(text: Callable[[Run], str]) -> str:
        rows = (
            [name, *(text(run) if run else "–" for run in runs)] for name, runs in found.items()
        )
        return table(["Algorithm", *races], rows)

    work = showing(lambda run: f"{run.epoch} ({run.passes:.0f})")
    return work + "\n\n" + showing(lambda run: time_text(run.seconds))


def quality() -> str:
    """The median test score under the default stop rules. These figures do not depend on time."""
    grid = np.linspace(-3, 3, 200)

    def true_error(entrant: dict[str, Any], seed: int) -> float:
        x = np.linspace(-3, 3, 40)
        y = np.sin(2 * x) + np.random.default_rng(seed).normal(0, 0.2, 40)
        run = trained(lmbp.Table.of({"x": x, "y": y}), None, hidden=20, seed=seed, **entrant)
        return (
            float(np.mean((run.model.predict(grid[:, None])[:, 0] - np.sin(2 * grid)) ** 2)) ** 0.5
        )

    def row(entrant: dict[str, Any]) -> list[str]:
        runs = [trained(*lmbp.example("surface"), seed=seed, **entrant) for seed in range(5)]
        return [
            f"{median(true_error(entrant, seed) for seed in range(9)):.2f}",
            f"{median(run.metrics['test']['rmse'] for run in runs):.3f}",
            f"{median(run.epoch for run in runs)}",
        ]

    headers = ["Algorithm", "Few rows: true RMSE", "Surface: test RMSE", "Surface: epochs"]
    return table(headers, ([name, *row(entrant)] for name, entrant in ENTRANTS.items()))


def settings_table(kinds: dict[str, Any], first: str) -> str:
    def rows(name: str, kind: type[Settings]) -> Iterable[list[str]]:
        for at, (key, field) in enumerate(kind.model_fields.items()):
            default = f"{field.default:g}" if isinstance(field.default, float) else field.default
            yield ["" if at else f"`{name}`", f"`{key}`", str(default), field.description or ""]

    headers = [first, "Setting", "Default", "Meaning"]
    return table(headers, (row for name, kind in kinds.items() for row in rows(name, kind)))


def settings() -> str:
    """The second table belongs to docs/aids.md."""
    return f"{settings_table(registry(), 'Algorithm')}\n\n{settings_table(aids.registry(), 'Aid')}"


if __name__ == "__main__":
    for part in (speed, quality, settings):
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            print(part(), end="\n\n", flush=True)
