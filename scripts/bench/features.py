"""Seconds for each feature on a generated table of 2,000 rows, then of 20,000 (8 inputs, 8-10-1).

The command's time includes starting Python. The window's is until nothing is left to do, with its
longest stall in brackets. Training is 30 epochs of `lm`; Auto-fit is given 2 s.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir
from itertools import pairwise
from pathlib import Path

import numpy as np
from bench._workloads import Row, generated

import lmbp_gui as lmbp
from lmbp_gui.storage.export import FORMATS
from lmbp_gui.training.judging import importance, judge

SIZES = (2000, 20_000)
TRAINING = {"epochs": 30, "patience": 0}
FLAGS = "--epochs 30 --patience 0"
Steps = dict[str, Callable[[], object]]


def _library() -> Steps:
    run = lmbp.train("table.csv", **TRAINING)
    project = lmbp.Project(run.setup.table, run.setup.experiment, run)
    return {
        "Open a table": lambda: lmbp.read_table("table.csv"),
        "Train": lambda: lmbp.train("table.csv", **TRAINING),
        "Judge": lambda: (judge(run.model, run.setup), importance(run.model, run.setup.dataset)),
        "Save a project": lambda: lmbp.save_project("saved.lmbp", project),
        "Open a project": lambda: lmbp.open_project("saved.lmbp"),
        "Score a file": lambda: run.model.predict("table.csv"),
        "Find the best inputs": lambda: run.model.optimise(maximise="y"),
        **{
            f"Export {name}": lambda name=name: lmbp.export(run.model, name, _file(name))
            for name in ("c", "xlsx", "onnx")
        },
        "Report": lambda: lmbp.write_report(run, "report.html"),
        "Race": lambda: lmbp.race("table.csv", ["lm", "cg", "rprop"], epochs=30, seeds=1),
        "Size search": lambda: lmbp.search("table.csv", largest=8, **TRAINING),
        "Cross-validate": lambda: lmbp.cross_validate("table.csv", **TRAINING),
        "Auto-fit": lambda: lmbp.auto("table.csv", seconds=2),
    }


def _command() -> Steps:
    lines = {
        "Open a table": "inspect table.csv",
        "Train": f"train table.csv {FLAGS}",
        "Save a project": "train table.csv --epochs 0 --project other.lmbp",
        "Score a file": "predict saved.lmbp table.csv --out scored.csv",
        "Find the best inputs": "optimise saved.lmbp --maximise y",
        **{
            f"Export {name}": f"export saved.lmbp --format {name} --out {_file(name)}"
            for name in ("c", "xlsx", "onnx")
        },
        "Report": f"train table.csv {FLAGS} --report report.html",
        "Race": "race table.csv --algorithms lm,cg,rprop --epochs 30 --seeds 1",
        "Size search": f"search table.csv --largest 8 {FLAGS}",
        "Cross-validate": f"cross-validate table.csv {FLAGS}",
        "Auto-fit": "auto table.csv --seconds 2",
    }

    def run(line: str) -> None:
        command = [sys.executable, "-m", "lmbp_gui.cli", *line.split()]
        subprocess.run(command, capture_output=True, check=True)

    return {name: lambda line=line: run(line) for name, line in lines.items()}


def _file(name: str) -> Path:
    return Path(f"model{FORMATS[name].suffix}").absolute()


def _window_steps(window) -> Steps:
    from lmbp_gui.api.experiments import build_experiment
    from lmbp_gui.studies.races import RacePlan, Racer

    def train() -> None:
        # Left on the surface, the tab would start to draw that first for the next table.
        window.tab("inside").show_view("epoch")
        window.tab("train")
        window.studio.train(gently=False)

    def race() -> None:
        racers = [Racer(algorithm=name) for name in ("lm", "cg", "rprop")]
        window.tab("race").set_plan(RacePlan(racers=racers, epochs=30, seeds=1))
        window.tab("race").start()

    def search() -> None:
        page = window.tab("studies").page("search")
        page.form.enter("largest", "8")
        page.start()

    files, export, here = window.files, window.commands.export_menu.write, Path.cwd()
    return {
        "Open a table": lambda: files.open(
            "table.csv", settle=lambda table, base: build_experiment(table, base, **TRAINING)
        ),
        "Show the rows": lambda: window.tab("data"),
        "Inside an epoch": lambda: window.tab("inside").show_view("epoch"),
        "Error surface": lambda: window.tab("inside").show_view("surface"),
        "Train": train,
        "Judge": lambda: window.tab("results"),
        "Save a project": lambda: files.save_to(here / "window.lmbp"),
        "Open a project": lambda: files.open("window.lmbp"),
        "Score a file": lambda: window.tab("predict").file.score(
            here / "table.csv", here / "scored.csv"
        ),
        "Find the best inputs": lambda: window.tab("predict").goal.start.click(),
        **{
            f"Export {name}": lambda name=name: export(name, _file(name))
            for name in ("c", "xlsx", "onnx")
        },
        "Report": lambda: export("report", here / "report.html"),
        "Race": race,
        "Size search": search,
        "Cross-validate": lambda: window.tab("studies").page("folds").start(),
        "Auto-fit": lambda: window.commands.auto_fitter.start(2),
    }


def _in_window(window, act: Callable[[], object]) -> str:
    from PySide6.QtCore import QEventLoop, QTimer

    from lmbp_gui.gui.background.tasks import Task

    loop, heart, beats = QEventLoop(), QTimer(interval=4), [time.perf_counter()]
    last_busy, studio = beats[:], window.studio

    def beat() -> None:
        beats.append(time.perf_counter())
        tasks = window.findChildren(Task) + studio.findChildren(Task)
        if (
            len(beats) == 2
            or studio.status in ("running", "preparing")
            or any(t.running for t in tasks)
        ):
            last_busy[0] = beats[-1]
        elif beats[-1] - last_busy[0] > 0.4:
            loop.quit()

    def refuse(notice) -> None:
        if notice.kind == "error":
            errors.append(notice.text)

    errors: list[str] = []
    studio.notices.noticed.connect(refuse)
    heart.timeout.connect(beat)
    act()
    heart.start()
    loop.exec()
    studio.notices.noticed.disconnect(refuse)
    if errors:
        raise SystemExit(errors[0])
    stall = max(later - earlier for earlier, later in pairwise(beats))
    return f"{last_busy[0] - beats[0]:.2f} ({1e3 * stall:.0f} ms)"


def _seconds(step: Callable[[], object]) -> str:
    start = time.perf_counter()
    step()
    return f"{time.perf_counter() - start:.2f}"


def measure(quick: bool) -> Iterator[Row]:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    home = tempfile.TemporaryDirectory()
    os.environ["LMBP_HOME"] = home.name
    from bench.window import _open_window as open_window

    from lmbp_gui.gui.background.worker import UNLIMITED

    window = open_window()
    window.studio.runner.set_speed(UNLIMITED)
    times: dict[str, dict[str, list[str]]] = {}

    def note(interface: str, steps: Steps, timed: Callable[[Callable[[], object]], str]) -> None:
        for name, step in steps.items():
            times.setdefault(name, {}).setdefault(interface, []).append(timed(step))

    for rows in SIZES[:1] if quick else SIZES:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            work = generated((8, 1), rows)
            header = ",".join([*"abcdefgh", "y"])
            np.savetxt("table.csv", np.hstack(work[1:3]), "%.5f", ",", header=header, comments="")
            note("window", _window_steps(window), lambda step: _in_window(window, step))
            note("library", _library(), _seconds)
            note("command", _command(), _seconds)
    window.close()
    for name, by_interface in times.items():
        figures = (f"{interface} {' → '.join(each)}" for interface, each in by_interface.items())
        yield name, "; ".join(figures), "under 10× the time; no stall of 100 ms"
