"""How long a large CSV takes to open, against pandas.read_csv, and what its checks add.

The tables are generated.
"""

import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lmbp_gui import build_experiment
from lmbp_gui.data.arrangement import arranged
from lmbp_gui.data.checks import check_table
from lmbp_gui.data.reading import read_table


def _tables(rows: int) -> dict[str, tuple[dict[str, Any], dict[str, str]]]:
    """Each table's columns, and the dialect in which pandas writes and reads it."""
    rng = np.random.default_rng(0)
    full = {f"x{at}": rng.normal(size=rows) for at in range(10)}
    short = {name: values.round(4) for name, values in full.items()}
    mixed = short | {
        "x0": (np.datetime64("2020-01-01T00:00:00") + np.arange(rows)).astype(str),
        "x1": rng.choice(["red", "light green", "blue"], rows),
        "x2": np.where(rng.random(rows) < 0.02, np.nan, short["x2"]),
    }
    return {
        "4 decimals": (short, {}),
        "17 digits": (full, {}),
        "semicolons and decimal commas": (short, {"sep": ";", "decimal": ","}),
        "times, words and gaps": (mixed, {}),
    }


def _shapes(rows: int) -> dict[str, dict[str, Any]]:
    rng = np.random.default_rng(0)

    def numbers(count: int, width: int) -> dict[str, Any]:
        return {f"x{at}": rng.normal(size=count).round(4) for at in range(width)}

    words = {
        "batch": np.char.add("B-", (np.arange(rows) // 50).astype(str)),
        "note": np.char.add("free text ", rng.integers(10**9, size=rows).astype(str)),
        **{f"kind{at}": rng.choice(list("abcdefghij")[: 3 + at], rows) for at in range(5)},
    }
    return {
        f"{rows:,} × 10": numbers(rows, 10),
        "20,000 × 20": numbers(20_000, 20),
        "500 × 2,000": numbers(500, 2000),
        f"{rows:,} × 10, mostly text": words | numbers(rows, 3),
    }


def _reading_and_checking(path: Path) -> tuple[float, float]:
    """CPU seconds. The checks find the roles, the wild cells, the split and every finding."""
    start = time.process_time()
    table = read_table(path)
    read = time.process_time()
    roles = build_experiment(table).roles
    arranged(table, roles)
    check_table(table, roles)
    return read - start, time.process_time() - read


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _longest_pause(work: Callable[[], object]) -> float:
    """The longest that this thread waits while another does the work."""
    worker, longest = threading.Thread(target=work), 0.0
    worker.start()
    while worker.is_alive():
        longest = max(longest, _seconds(partial(time.sleep, 0.001)))
    return longest


def measure(quick: bool) -> list[tuple[str, str, str]]:
    import pandas

    rows, repeats = (200_000, 1) if quick else (1_000_000, 3)
    results, pause = [], 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        ours = partial(read_table, path)
        for title, (columns, dialect) in _tables(rows).items():
            pandas.DataFrame(columns).to_csv(path, index=False, **dialect)
            pause = max(pause, _longest_pause(ours))  # which also pays for the imports
            theirs = partial(pandas.read_csv, path, **dialect)
            own, other = np.min(
                [(_seconds(ours), _seconds(theirs)) for _ in range(repeats)], axis=0
            )
            measured = f"{own / other:.2f}× the time of pandas ({own:.2f} s)"
            results.append((f"Open a {rows:,} × 10 CSV, {title}", measured, "at most 2×"))
        for title, columns in _shapes(rows).items():
            pandas.DataFrame(columns).to_csv(path, index=False)
            reading, checking = np.min([_reading_and_checking(path) for _ in range(4)], axis=0)
            measured = f"{checking / reading:.0%} of the time to read it"
            results.append((f"All checks on opening a table of {title}", measured, ""))
    pause_text = f"{1000 * pause:.0f} ms"
    return [
        *results,
        ("Longest pause of the window's thread meanwhile", pause_text, "under 100 ms"),
    ]
