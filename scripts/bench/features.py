"""Seconds on a generated table of 2,000 rows → 20,000 rows, with 8 inputs and 10 hidden neurons.

The series has as many rows, and one input. Training is 30 epochs, or 10 with delays, and Auto-fit
is given 2 s. A design has a hundredth as many runs, and the worksheet is of an 8-3-1 network.
The first figure includes loading whatever the feature needs, and the command's
include starting Python. The window's is until all its background work is done.
"""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path

import numpy as np
from bench._window_steps import DECAY, DELAYED_EXPORTS, Steps, Watcher, window_steps
from bench._workloads import SHARED, generated
from bench.window import open_window, python
from scipy.io import savemat
from scipy.signal import lfilter

import lmbp_gui as lmbp

HEADINGS = ("Feature", "Library", "Command", "Window", "Window's longest stall, ms")
SIZES = (2000, 20_000)
TRAINING = {"epochs": 30, "patience": 0}
DELAYS = {"delays": "1:2", "input_delays": "1:2", "hidden": 4, "epochs": 10, "patience": 0}
FLAGS = "--epochs 30 --patience 0"
NETWORK = SHARED / "data" / "matlab" / "fitnet_chemical.mat"
_COMMANDS = {
    "Open a table": "inspect table.csv",
    "Open a .mat table": "inspect table.mat",
    "Open an ARFF table": "inspect table.arff",
    "Open two files side by side": "inspect inputs.csv --beside targets.csv",
    "Open a transposed table": "inspect turned.csv --transpose",
    "Design experiments": "design a=0:1 b=0:1 c=0:1 d=0:1 --runs {runs} --out design.csv",
    "Train": f"train table.csv {FLAGS}",
    "Train with weight decay": f"train table.csv {FLAGS} --set decay.l2=0.001",
    "Save a project": "train table.csv --epochs 0 --project other.lmbp",
    "Predict for a file": "predict saved.lmbp table.csv --out predicted.csv",
    "Score on a file": "score saved.lmbp table.csv",
    "Profiles": "profile saved.lmbp",
    "Contour": "profile saved.lmbp --over a --over b",
    "Find the best inputs": "optimise saved.lmbp --maximise y2",
    "Suggest 5 runs": "suggest saved.lmbp --maximise y2",
    "Equation": "export saved.lmbp --format equation --out model.txt",
    **{f"Export {name}": f"export saved.lmbp --out model.{name}" for name in ("c", "xlsx", "onnx")},
    "Report": f"train table.csv {FLAGS} --report report.html",
    "Refit on all rows": f"train table.csv {FLAGS} --refit --out refitted.lmbp",
    "Race": "race table.csv --algorithms lm,cg,rprop --epochs 30 --seeds 1",
    "Size search": f"search table.csv --largest 8 {FLAGS}",
    "Cross-validate": f"cross-validate table.csv {FLAGS}",
    "Auto-fit": "auto table.csv --seconds 2 --out auto.lmbp",
    "Follow a recipe": "auto table.csv --recipe auto.lmbp",
    "Compare models": "models saved.lmbp --compare",
    "Add a formula column": "inspect table.csv --derive ratio=a/(2+b)",
    "Leave out a third of the rows": "inspect table.csv --exclude a>0.33",
    "Add rows": "inspect table.csv --add-rows more.csv",
    "Reload": "inspect saved.lmbp --reload more.csv",
    "Trade-off curve": "optimise both.lmbp --maximise y1 --maximise y2",
    "Mark 10 projects": "score class more.csv",
    "Train with delays": "train series.csv --delays 1:2 --input-delays 1:2 --hidden 4 --epochs 10 "
    "--patience 0",
    "Forecast": "forecast series.lmbp series.csv --steps 12 --future ahead.csv",
    "Simulate": "simulate series.lmbp series.csv --out simulated.csv",
    **{
        f"Export {name} with delays": f"export series.lmbp --out series.{name}"
        for name in DELAYED_EXPORTS
    },
    "Auto-fit with delays": "auto series.csv --dynamic --seconds 2",
    "Import a MATLAB network": "import network.mat --out imported.lmbp",
}


def write_files(rows: int) -> None:
    def write(name: str, header: str, *columns: np.ndarray) -> None:
        np.savetxt(name, np.column_stack(columns), "%.5f", ",", header=header, comments="")

    random = np.random.default_rng(1)
    cells = np.hstack(generated((8, 2), 2 * rows)[1:3])
    for name, part in (("table.csv", cells[:rows]), ("more.csv", cells[rows:])):
        write(name, "a,b,c,d,e,f,g,h,y1,y2", part)
    write("inputs.csv", "a,b,c,d,e,f,g,h", cells[:rows, :8])
    write("targets.csv", "y2", cells[:rows, 9])
    write("turned.csv", "", cells[:rows].T)
    declared = "".join(f"@attribute {name} numeric\n" for name in (*"abcdefgh", "y1", "y2"))
    write("table.arff", f"@relation table\n{declared}@data", cells[:rows])
    savemat("table.mat", {"x": cells[:rows, :8].T, "t": cells[:rows, 9]})
    flow = np.repeat(random.uniform(-1, 1, rows // 10), 10)
    level = lfilter([0, 0.2], [1, -1.3, 0.5], np.tanh(2 * flow))
    write("series.csv", "flow,level", flow, random.normal(level, 0.01))
    write("ahead.csv", "flow", flow[:12])
    shutil.copy(NETWORK, "network.mat")


def _library() -> Steps:
    run, table = lmbp.train("table.csv", **TRAINING), lmbp.read_table("table.csv")
    both = lmbp.train(table, target=["y1", "y2"], out="both.lmbp", **TRAINING).model
    series = lmbp.train("series.csv", out="series.lmbp", **DELAYS)
    kept = lmbp.KeptModels().adding(lmbp.train(table, hidden=4, **TRAINING))
    project = lmbp.Project(run.setup.table, run.setup.experiment, run, kept=kept)
    model, small = run.model, lmbp.train(table, hidden=3, epochs=0)
    Path("class").mkdir()
    for student in range(10):
        lmbp.save_project(f"class/{student}.lmbp", project)

    def read(name: str, **options: object) -> object:
        return lmbp.read_table(name, lmbp.ReadOptions(**options))

    def shaped(source: str = "table.csv", **options: object) -> object:
        return lmbp.train(source, epochs=0, **options)

    return {
        "Open a table": lambda: lmbp.read_table("table.csv"),
        "Open a .mat table": lambda: lmbp.read_table("table.mat"),
        "Open an ARFF table": lambda: lmbp.read_table("table.arff"),
        "Open two files side by side": partial(read, "inputs.csv", beside="targets.csv"),
        "Open a transposed table": partial(read, "turned.csv", transpose=True),
        "Worksheet": lambda: lmbp.to_html(lmbp.worksheet(lmbp.Run(small.setup)), "One epoch"),
        "Train": lambda: lmbp.train("table.csv", **TRAINING),
        "Train with weight decay": lambda: lmbp.train("table.csv", **TRAINING, **DECAY),
        "Judge": lambda: (lmbp.judge(run.trained), lmbp.importance(model, run.setup.dataset)),
        "Save a project": lambda: lmbp.save_project("saved.lmbp", project),
        "Open a project": lambda: lmbp.open_project("saved.lmbp"),
        "Predict for a file": lambda: model.interval("table.csv"),
        "Score on a file": lambda: model.score("more.csv"),
        "Profiles": lambda: [model.profile(name) for name in model.input_names],
        "Contour": lambda: model.profile(["a", "b"]),
        "Find the best inputs": lambda: model.optimise(maximise="y2"),
        "Suggest 5 runs": lambda: lmbp.suggest(run, maximise="y2"),
        "Equation": lambda: lmbp.equation(model),
        **{
            f"Export {name}": lambda name=name: lmbp.export(model, name, f"model.{name}")
            for name in ("c", "xlsx", "onnx")
        },
        "Report": lambda: lmbp.write_report(run, "report.html"),
        "Refit on all rows": lambda: lmbp.refit(run),
        "Race": lambda: lmbp.race("table.csv", ["lm", "cg", "rprop"], epochs=30, seeds=1),
        "Size search": lambda: lmbp.search("table.csv", largest=8, **TRAINING),
        "Cross-validate": lambda: lmbp.cross_validate("table.csv", **TRAINING),
        "Auto-fit": lambda: lmbp.auto("table.csv", seconds=2, out="auto.lmbp"),
        "Follow a recipe": lambda: lmbp.auto("table.csv", recipe="auto.lmbp"),
        "Compare models": lambda: lmbp.compare_models("saved.lmbp"),
        "Add a formula column": lambda: shaped(derive="ratio=a/(2+b)"),
        "Leave out a third of the rows": lambda: shaped(exclude="a>0.33"),
        "Add rows": lambda: shaped(add_rows="more.csv"),
        "Reload": lambda: shaped("saved.lmbp", reload="more.csv"),
        "Trade-off curve": lambda: both.trade_off(maximise=["y1", "y2"]),
        "Mark 10 projects": lambda: lmbp.mark("class", "more.csv"),
        "Train with delays": lambda: lmbp.train("series.csv", **DELAYS),
        "Judge with delays": lambda: lmbp.judge(series.trained),
        "Forecast": lambda: series.model.forecast("series.csv", 12, "ahead.csv"),
        "Simulate": lambda: series.model.simulate("series.csv"),
        **{
            f"Export {name} with delays": partial(lmbp.export, series.model, name, f"series.{name}")
            for name in DELAYED_EXPORTS
        },
        "Auto-fit with delays": lambda: lmbp.auto("series.csv", dynamic=True, seconds=2),
        "Import a MATLAB network": lambda: lmbp.import_network("network.mat"),
    }


def measure(quick: bool) -> Iterator[tuple[str, ...]]:
    watcher = Watcher(open_window())
    command = partial(python, "-m", "lmbp_gui.cli")
    figures: dict[str, dict[str, list[str]]] = {}

    def note(feature: str, heading: str, figure: str) -> None:
        figures.setdefault(feature, {}).setdefault(heading, []).append(figure)

    for rows in SIZES[:1] if quick else SIZES:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            write_files(rows)
            commands = {
                name: partial(command, *line.format(runs=rows // 100).split())
                for name, line in _COMMANDS.items()
            }
            commands["Save a project"]()  # which writes the byte code
            for feature, *step in window_steps(watcher, TRAINING, DELAYS):
                seconds, stall = watcher.time(*step)
                note(feature, "Window", f"{seconds:.2f}")
                note(feature, HEADINGS[-1], f"{1e3 * stall:.0f}")
            for heading, steps in (("Library", _library()), ("Command", commands)):
                for feature, step in steps.items():
                    start = time.perf_counter()
                    step()
                    note(feature, heading, f"{time.perf_counter() - start:.2f}")
    watcher.window.close()
    for feature, its in figures.items():
        yield feature, *(" → ".join(its.get(heading, ())) for heading in HEADINGS[1:])
