"""Time for an `lm` epoch against others from the same start, each in a process of its own."""

import multiprocessing
import os
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack
from functools import lru_cache
from math import isclose

from bench import _lm_peers
from bench._workloads import Row, generated, mean_ratio

from lmbp_gui.core.executor import usable_cores
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.solvers import plan_for

# Layer sizes, rows, and epochs timed.
SIX = [
    ((1, 10, 1), 100, 30),
    ((7, 9, 15, 3), 200, 20),
    ((8, 50, 1), 1030, 10),
    ((4, 20, 20, 1), 9568, 5),
    ((10, 30, 3), 50_000, 2),
    ((64, 30, 10), 1797, 2),
]
OTHERS = [
    ((2, 4, 1), 40, 20),
    ((2, 8, 1), 150, 30),
    ((5, 12, 8, 2), 600, 10),
    ((20, 10, 1), 3000, 6),
    ((27, 20, 7), 1500, 3),
    ((7, 300, 300, 3), 200, 2),
]
# The most entries of the Jacobian, and the most weights, that each is asked to bear.
_LIMITS = {"textbook": (1e9, 5000), "jax_jit": (1e8, 5000), "optimistix": (6e6, 1000)}
Case = tuple[tuple[int, ...], int, int]


def _confine(name: str) -> None:
    """JAX has no switch for its threads, so each process gets one core."""
    if name != "two_cores" and hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


@lru_cache(maxsize=1)
def _ready(name: str, case: Case) -> _lm_peers.Train:
    train = getattr(_lm_peers, name)(generated(*case[:2]), case[2])
    train()  # imports and compiling are not timed
    return train


def _timed(name: str, case: Case) -> tuple[float, float]:
    train = _ready(name, case)
    start = time.perf_counter()
    return train(), time.perf_counter() - start


def best_seconds(processes: dict[str, Executor], case: Case, patience: float) -> dict[str, float]:
    """Each one's best time. They take turns, and all but optimistix must end at the same error."""
    times, errors = {name: [] for name in processes}, {}
    for _ in range(15):
        for name, process in processes.items():
            if sum(times[name]) < patience:
                errors[name], seconds = process.submit(_timed, name, case).result()
                times[name].append(seconds)
    errors.pop("optimistix", None)
    if not all(isclose(error, errors["ours"], rel_tol=1e-4) for error in errors.values()):
        raise SystemExit(f"The trainers took different steps: {errors}")
    return {name: min(each) for name, each in times.items()}


def _softmax(sizes: tuple[int, ...], rows: int) -> Row:
    import numpy as np

    import lmbp_gui as lmbp

    work = generated(sizes, rows)
    classes = np.eye(sizes[-1])[work.targets.argmax(axis=1)]

    def seconds(output: str, targets: np.ndarray) -> float:
        network = lmbp.Network(sizes, ["tanh", output])
        return lmbp.fit(network, work.inputs, targets, weights=work.start, epochs=6, jobs=1).seconds

    each = [(seconds("softmax", classes), seconds("linear", 2 * classes - 1)) for _ in range(5)]
    softmax, linear = np.min(each, axis=0)
    target = "1.3×" if sizes[-1] < 10 else "2×"
    return f"Softmax against a linear output, {work}", f"{softmax / linear:.1f}× the time", target


def measure(quick: bool) -> Iterator[Row]:
    names = ["ours", "torch", "jax_jit", "optimistix", *["two_cores"] * (usable_cores() > 1)]
    if _lm_peers.TEXTBOOK.exists():
        names.append("textbook")
    else:
        yield "Against the textbook", "skipped: ../shared/lm is absent", ""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    spawn, over_torch = multiprocessing.get_context("spawn"), []
    with ExitStack() as stack:
        processes = {
            name: stack.enter_context(ProcessPoolExecutor(1, spawn, _confine, (name,)))
            for name in names
        }
        for case in SIX + OTHERS:
            work = generated(*case[:2])
            size = len(work.start) * work.targets.size, len(work.start)
            able = {
                name: process
                for name, process in processes.items()
                if all(own <= most for own, most in zip(size, _LIMITS.get(name, size), strict=True))
            }
            seconds = best_seconds(able, case, 0.5 if quick else 2.0)
            own = seconds.pop("ours")
            over_torch.append(seconds["torch"] / own)
            gain = own / seconds.pop("two_cores", own)
            ratios = ", ".join(f"{other / own:.2f}× {name}" for name, other in seconds.items())
            solver = plan_for(Problem(*work[:3])).solver
            measured = (
                f"{1e3 * own / case[2]:.3g} ms ({solver}); {ratios}; {gain:.2f}× on two cores"
            )
            yield str(work), measured, "4× torch" + "; 1.5× textbook" * (len(work.start) < 50)
    yield "Geometric mean of the first six, over torch", mean_ratio(over_torch[: len(SIX)]), "10×"
    yield "Geometric mean of all, over torch", mean_ratio(over_torch), "10×"
    for sizes, rows in (
        ((27, 20, 7), 1500),
        ((10, 10, 7), 1000),
        ((16, 30, 26), 2000),
        ((16, 10, 26), 2000),
    ):
        yield _softmax(sizes, rows)
