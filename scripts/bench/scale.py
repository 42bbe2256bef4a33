"""`lm` on problems beyond the paper's limit, each in a process of its own, on all cores."""

import multiprocessing
import tracemalloc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from resource import RUSAGE_SELF, getrusage

from bench._workloads import Row, generated

import lmbp_gui as lmbp
from lmbp_gui.core.blas import blas_libraries
from lmbp_gui.training.estimate import estimate, size_text, time_text

# Layer sizes, rows, epochs and the target.
CASES = [
    ((7, 1000, 1000, 3), 200, 6, "under 300 MB"),
    ((10, 30, 3), 100_000, 2, ""),
    ((10, 30, 3), 1_000_000, 2, "as much beyond the data; 10× the time"),
    ((50, 120, 114, 1), 20_000, 4, "under 1 GB"),
    ((64, 30, 10), 1797, 3, "estimate within 2×"),
    ((8, 50, 1), 1030, 8, "estimate within 2×"),
    ((30, 80, 40, 2), 1500, 3, "estimate within 2×"),
]


def _train(sizes: tuple[int, ...], rows: int, epochs: int) -> tuple[str, str]:
    work = generated(sizes, rows)
    blas_libraries()
    tracemalloc.start()
    run = lmbp.fit(*work[:3], weights=work.start, epochs=epochs)
    beyond_data = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    expected, errors = estimate(run.problem, run.algorithm), run.history["train_mse"]
    del run
    seconds = lmbp.fit(*work[:3], weights=work.start, epochs=epochs).seconds / epochs
    process = getrusage(RUSAGE_SELF).ru_maxrss * 1024
    return str(work), (
        f"{expected.solver}; {time_text(seconds)} an epoch "
        f"(estimate {time_text(expected.seconds_per_epoch)}); {size_text(beyond_data)} beyond the "
        f"data (estimate {size_text(expected.memory)}); whole process {size_text(process)}; "
        f"error {errors[0]:.2g} to {errors[-1]:.2g} in {epochs} epochs"
    )


def measure(quick: bool) -> Iterator[Row]:
    spawn = multiprocessing.get_context("spawn")
    for sizes, rows, epochs, target in CASES:
        with ProcessPoolExecutor(1, spawn) as pool:
            yield *pool.submit(_train, sizes, rows, 1 if quick else epochs).result(), target
