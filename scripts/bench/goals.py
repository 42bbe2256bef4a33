"""Median seconds to a tight training error, on one thread, from the same starting weights."""

import time
from collections.abc import Iterator
from statistics import median

import numpy as np
from bench._peers import PEERS, seconds_to_goal
from bench._workloads import SHARED, Row, Workload, mean_ratio, tanh_network
from threadpoolctl import threadpool_limits

import lmbp_gui as lmbp
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import blas_libraries
from lmbp_gui.core.starts import nguyen_widrow
from lmbp_gui.training.setup import Setup

MOST_EPOCHS = 1000
PEER_PATIENCE = 15  # times the median of lm-fast
# Hidden layers, and a goal near the error that lm has after 250 epochs (100 for kin8nm).
PROBLEMS = {
    "wave": ((15,), 1e-8),
    "surface": ((12,), 6.5e-4),
    "spirals": ((14, 10), 1e-4),
    "yacht": ((10,), 3e-5),
    "energy": ((12,), 3.8e-4),
    "concrete": ((12, 6), 5.3e-3),
    "kin8nm": ((30,), 7.5e-3),
    "power-plant": ((12, 6), 1.02e-2),
}


def samples(name: str) -> tuple[Floats, Floats] | None:
    if name == "wave":
        x = np.linspace(-1, 1, 200)[:, None]
        return x, np.sin(9 * x) * np.exp(-x * x)
    if name in ("surface", "spirals"):
        table, experiment = lmbp.example(name)
        whole = lmbp.build_experiment(table, experiment, split=(100, 0, 0), output="linear")
        train = Setup.of(table, whole).dataset.train
        return train.inputs, train.targets
    if not (path := SHARED / "data" / "splits" / name / "data.txt").exists():
        return None
    raw = np.loadtxt(path)
    scaled = (2 * (raw - raw.min(axis=0)) / np.ptp(raw, axis=0) - 1)[:3000]
    return scaled[:, :-1], scaled[:, -1:]


def own_seconds(name: str, work: Workload, goal: float) -> float:
    algorithm, start = lmbp.algorithm(name, least_gradient=0), time.perf_counter()
    run = lmbp.fit(*work[:3], algorithm, weights=work.start, goal=goal, epochs=MOST_EPOCHS, jobs=1)
    return time.perf_counter() - start if run.stop and run.stop.code == "goal" else np.inf


def measure(quick: bool) -> Iterator[Row]:
    seeds, peer_seeds = (3, 1) if quick else (15, 3)
    gains, reached = [], {"lm": 0, "lm-fast": 0}
    leads: dict[str, list[float]] = {peer: [] for peer in PEERS}
    blas_libraries()
    for name, (hidden, goal) in PROBLEMS.items():
        if (arrays := samples(name)) is None:
            yield name, "skipped: ../shared/data is absent", ""
            continue
        network = tanh_network([arrays[0].shape[1], *hidden, arrays[1].shape[1]])
        starts = (
            nguyen_widrow(network, np.random.default_rng(100 + seed)) for seed in range(seeds)
        )
        works = [Workload(network, *arrays, start) for start in starts]
        times = {own: [own_seconds(own, work, goal) for work in works] for own in reached}
        plain, fast = median(times["lm"]), median(times["lm-fast"])
        counts = {own: int(np.isfinite(each).sum()) for own, each in times.items()}
        reached = {own: reached[own] + counts[own] for own in reached}
        text = ", ".join(
            f"{own} {median(times[own]):.3g} s ({counts[own]}/{seeds} reach it)" for own in times
        )
        if np.isfinite([plain, fast]).all():
            gains.append(plain / fast)
            for peer, ways in PEERS.items():
                with threadpool_limits(1):
                    best = min(
                        median(
                            seconds_to_goal(way, work, goal, PEER_PATIENCE * fast)
                            for work in works[:peer_seeds]
                        )
                        for way in ways
                    )
                leads[peer].append(min(best / fast, PEER_PATIENCE))
                text += f"; {peer} " + (
                    f"{best / fast:.1f}×" if best < np.inf else f"over {PEER_PATIENCE}×"
                )
        yield f"{name}, {works[0]}, goal {goal:g}", text, ""
    yield "lm-fast over lm, geometric mean", mean_ratio(gains), "2×"
    yield "Runs that reach the goal", f"lm {reached['lm']}, lm-fast {reached['lm-fast']}", "as many"
    for peer, ratios in leads.items():
        yield (
            f"lm-fast over {peer}",
            f"at least {mean_ratio(ratios)}; least {min(ratios):.1f}×",
            "5×",
        )
