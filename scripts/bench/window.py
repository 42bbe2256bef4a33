"""How soon the window is ready, and how smooth it stays while it trains.

Each figure comes from a fresh process with the real window, 1366 by 768, on the screen if there is
one and otherwise on Qt's offscreen platform. Alone: python scripts/bench/window.py [--quick], or
for one long run and nothing else, --soak MINUTES or --epochs COUNT.
"""

import argparse
import atexit
import gc
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from array import array
from dataclasses import replace
from itertools import pairwise

WATCHED_SECONDS = 3.0
WORKLOADS = {
    "spirals": "each algorithm on the spirals example (the worst)",
    "rows": "lm, 1,000,000 rows, 10-30-3",
    "weights": "lm, 1,000,000 weights, 200 rows",
    "epochs": "gd after 1,000,000 epochs",
    "wide": "bp, a layer of 10,000 neurons",
}
_QUICK_WORKLOADS = ("spirals", "rows")
_BARE_IMPORTS = "import PySide6.QtWidgets, pyqtgraph, numpy, time; print(time.time())"


def measure(quick: bool) -> list[tuple[str, str, str]]:
    repeats = 3 if quick else 7
    python(__file__, "start")
    starts = [
        (_seconds_until("-c", _BARE_IMPORTS), _seconds_until(__file__, "start"), _help_seconds())
        for _ in range(repeats)
    ]
    bare, ready, help = map(statistics.median, zip(*starts, strict=True))
    rows = [
        (
            "Window ready to train",
            f"{ready:.2f} s, {ready / bare:.1f}× importing PySide6, pyqtgraph and NumPy",
            "1.5 s",
        ),
        ("`lmbp --help`", f"{help:.2f} s", "0.3 s"),
    ]
    for name in _QUICK_WORKLOADS if quick else WORKLOADS:
        runs = json.loads(python(__file__, name, *["--quick"] * quick))
        frames = min(run["frames"] for run in runs)
        stall, stop = (max(run[key] for run in runs) for key in ("stall", "stop"))
        rows.append(
            (
                f"Window while training: {WORKLOADS[name]}",
                f"{frames:.0f} frames/s, longest stall {stall:.0f} ms, Stop in {stop:.0f} ms",
                "25 frames/s, 100 ms, 200 ms",
            )
        )
    return rows


def python(*words: str) -> str:
    # An installed copy has its byte code, so the first, untimed start may write it.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    # -P keeps this folder's files from hiding modules of the same names.
    command = [sys.executable, "-P", *words]
    ended = subprocess.run(
        command, env=environment, capture_output=True, text=True, check=False, timeout=600
    )
    if ended.returncode:
        raise SystemExit(f"{' '.join(words)}: {ended.stderr}")
    return ended.stdout


def _seconds_until(*words: str) -> float:
    """From the launch to the time that the process prints."""
    launched = time.time()
    return float(python(*words)) - launched


def _help_seconds() -> float:
    launched = time.time()
    python("-m", "lmbp_gui.cli", "--help")
    return time.time() - launched


def wait(seconds: float, until=lambda: False) -> None:
    from PySide6.QtCore import QEventLoop, QTimer

    loop, timer, deadline = QEventLoop(), QTimer(interval=5), time.monotonic() + seconds
    timer.timeout.connect(lambda: (until() or time.monotonic() > deadline) and loop.quit())
    timer.start()
    loop.exec()


def open_window():
    """As `lmbp-gui` opens it, and not as a guest in another application."""
    from PySide6.QtWidgets import QApplication

    from lmbp_gui.gui.app import launch
    from lmbp_gui.gui.app.command import Request

    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    home = tempfile.TemporaryDirectory()  # in place of the user's preferences and autosaves
    atexit.register(home.cleanup)
    os.environ["LMBP_HOME"] = home.name
    QApplication([])
    window = launch.open_window(Request())
    gc.freeze()
    window.resize(1366, 768)
    wait(60, lambda: window.studio.status == "ready" and window.tab("train").up_to_date)
    return window


def _works(name: str, quick: bool):
    import numpy as np

    from lmbp_gui.algorithms import registry
    from lmbp_gui.api.experiments import build_experiment
    from lmbp_gui.data.table import Table
    from lmbp_gui.gui.document.work import Work, prepared
    from lmbp_gui.training.examples import example
    from lmbp_gui.training.history import History

    def work(table, base=None, **options):
        endless = {"epochs": 10_000_000, "goal": 0, "patience": 0}
        return prepared(Work(table, build_experiment(table, base, **endless, **options)), int)

    def random_table(rows, inputs, targets):
        x = np.random.default_rng(0).uniform(-1, 1, (inputs, rows))
        y = [np.sin(3 * x[at]) * x[at + 1] for at in range(targets)]
        return Table.of({f"c{at}": column for at, column in enumerate([*x, *y])})

    if name == "spirals":
        for algorithm in ("lm", "bp", "adam") if quick else registry():
            yield work(*example("spirals"), algorithm=algorithm)
    elif name == "rows":
        yield work(random_table(1_000_000, 10, 3), hidden=30, target=(11, 12, 13))
    elif name == "weights":
        yield work(random_table(200, 10, 1), hidden=(1000, 1000))
    elif name == "wide":
        yield work(*example("surface"), hidden=10_000, algorithm="bp", settings={"rate": 1e-5})
    else:
        # A real run's history is stretched to a million epochs, since training them takes minutes.
        long = work(*example("sine"), algorithm="gd")
        for _ in range(1000):
            long.run.step()
        short = long.run.history
        long.run.history = History({key: np.repeat(short[key], 1000) for key in short})
        long.run.history.stride = 4096
        yield long


def _watch(window, work) -> dict[str, float]:
    from PySide6.QtCore import QTimer

    from lmbp_gui.gui.background.worker import UNLIMITED

    studio, frames, beats = window.studio, [], [time.perf_counter()]
    assert work.run, work.refusal
    studio.runner.set_speed(UNLIMITED)

    def count_frame():
        frames.append(time.perf_counter())
        if studio.status == "stopped" and training:  # it has converged, so go round again
            studio.reset()
            studio.train()

    heart, training = QTimer(interval=4), True
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    studio.install(work)
    studio.runner.frame.connect(count_frame)
    window.commands["train"].trigger()
    wait(WATCHED_SECONDS)
    wait(10, lambda: studio.status == "running")
    training, rate = False, (len(frames) - 1) / (frames[-1] - frames[0])
    asked = time.perf_counter()
    window.commands["stop"].trigger()
    wait(60, lambda: studio.status == "stopped")
    stop = time.perf_counter() - asked
    wait(0.3)
    studio.runner.frame.disconnect(count_frame)
    stall = max(later - earlier for earlier, later in pairwise(beats))
    return {
        "frames": rate,
        "stall": 1e3 * stall,
        "stop": 1e3 * stop,
        "epochs": studio.runner.snapshot.epoch,
    }


def _long_run(window, example_name: str, epochs: float, seconds: float) -> str:
    """Memory is compared between the run's second and last tenth, at the least of each."""
    import numpy as np
    import psutil
    from PySide6.QtCore import QTimer

    from lmbp_gui.api.experiments import build_experiment
    from lmbp_gui.gui.background.worker import UNLIMITED
    from lmbp_gui.gui.document.work import Work, prepared
    from lmbp_gui.training.examples import example

    table, base = example(example_name)
    table = replace(table, generated=False)  # so that it is autosaved
    endless = {"epochs": 10_000_000, "goal": 0, "patience": 0}
    studio, frames, samples = window.studio, array("d"), []
    experiment = build_experiment(table, base, algorithm="gd", **endless)
    studio.install(prepared(Work(table, experiment), int))
    studio.runner.set_speed(UNLIMITED)

    def sample():
        history = studio.runner.snapshot.history
        held = sum(
            column.base.nbytes for part in (history, history.rejected) for column in part.values()
        )
        samples.append(
            (studio.runner.snapshot.epoch, held, psutil.Process().memory_info().rss - held)
        )

    sampler = QTimer(interval=1000)
    sampler.timeout.connect(sample)
    sampler.start()
    studio.runner.frame.connect(lambda: frames.append(time.perf_counter()))
    studio.train(epochs)
    wait(seconds, lambda: studio.status != "running")
    if studio.runner.snapshot.stop:
        raise RuntimeError(studio.runner.snapshot.stop_reason)
    sample()
    gaps, tenth = np.diff(frames), len(samples) // 10 + 1
    first, last = (1 / part.mean() for part in np.array_split(gaps, 10)[::9])
    early, late = (
        min(rest for *_, rest in part) / 1e6 for part in (samples[tenth:][:tenth], samples[-tenth:])
    )
    count, held, _ = samples[-1]
    return (
        f"{count:,} epochs in {gaps.sum():.0f} s; "
        f"history {8 * len(studio.runner.snapshot.history)} bytes "
        f"an epoch ({held / count:.0f} with its spare room); other memory {early:.0f} → "
        f"{late:.0f} MB; {first:.0f} → {last:.0f} frames/s; longest frame "
        f"{1e3 * gaps.max():.0f} ms, and {(gaps > 0.1).sum()} of {len(gaps):,} over 100 ms"
    )


def _main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", choices=["start", *WORKLOADS], help=argparse.SUPPRESS)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--soak", type=float, metavar="MINUTES", help="gd on the spirals example")
    parser.add_argument("--epochs", type=int, metavar="COUNT", help="gd on the sine example")
    options = parser.parse_args()
    if not (options.name or options.soak or options.epochs):
        print(*(" | ".join(row) for row in measure(options.quick)), sep="\n")
        return
    window = open_window()
    if options.soak:
        print(_long_run(window, "spirals", math.inf, 60 * options.soak))
    elif options.epochs:
        print(_long_run(window, "sine", options.epochs, math.inf))
    elif options.name == "start":
        print(time.time())
    else:
        print(json.dumps([_watch(window, work) for work in _works(options.name, options.quick)]))
    window.close()


if __name__ == "__main__":
    _main()
