"""Each feature as it is used in the window, on the files that `features` writes."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QDialog

from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.gui.app.preload import Preloader
from lmbp_gui.gui.background.tasks import any_job_running
from lmbp_gui.gui.background.turns import Turns
from lmbp_gui.gui.background.worker import UNLIMITED
from lmbp_gui.gui.plots.animation import FilmDialog
from lmbp_gui.gui.plots.figure_dialog import FigureDialog
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations import language
from lmbp_gui.training import reshaping

Step = Callable[[], object]
Steps = dict[str, Step]
DECAY, DELAYED_EXPORTS = {"settings": {"decay.l2": 0.001}}, ("c", "xlsx")
_QUIET_SECONDS, _LATE_SECONDS = 0.2, 0.02


class Watcher:
    """It follows the work to the new window that a change of language makes."""

    def __init__(self, window) -> None:
        self._errors: list[str] = []
        self._follow(window)

    def _follow(self, window) -> None:
        self.window = window
        window.replaced.connect(self._follow)
        window.studio.runner.set_speed(UNLIMITED)
        window.studio.notices.noticed.connect(
            lambda notice: notice.kind == "error" and self._errors.append(notice.text)
        )

    def time(self, step: Step, until: Callable[[], object] | None = None) -> tuple[float, float]:
        """The seconds until the window is at rest, or `until` holds, and its longest stall."""
        loop, heart, beats = QEventLoop(), QTimer(interval=4), [time.perf_counter()]
        busy_until = beats[0]

        def beat() -> None:
            nonlocal busy_until
            beats.append(now := time.perf_counter())
            working = any_job_running() or self.window.studio.status in ("running", "preparing")
            working = working or self.window.findChild(FilmDialog)
            working = working or theme.polisher.busy
            working = working or any(each.running for each in self.window.findChildren(Turns))
            if len(beats) == 2 or working or now - beats[-2] > _LATE_SECONDS or until:
                busy_until = now
            if until() if until else now - busy_until > _QUIET_SECONDS:
                loop.quit()

        heart.timeout.connect(beat)
        step()
        heart.start()
        loop.exec()
        if self._errors:
            raise SystemExit(self._errors[0])
        return busy_until - beats[0], max(later - earlier for earlier, later in pairwise(beats))


def window_steps(watcher: Watcher, training: dict, delays: dict) -> Iterator[tuple]:
    """Each feature's name and step, and perhaps when it ends. Between them it gets ready."""
    window, here = watcher.window, Path.cwd()
    studio, files, tab = window.studio, window.files, window.tab
    export, untimed = window.commands.export_menu.write, watcher.time

    def opening(name: str, **options: object) -> Step:
        return partial(files.open, name, settle=partial(build_experiment, **options))

    def train() -> None:
        tab("train")
        studio.train(gently=False)

    def reshape(edit: Callable, *arguments: object) -> Step:
        return lambda: studio.edit(edit(studio.table, studio.experiment, *arguments))

    def race() -> None:
        from lmbp_gui.studies.races import RacePlan, Racer

        racers = [Racer(algorithm=name) for name in ("lm", "cg", "rprop")]
        tab("race").set_plan(RacePlan(racers=racers, epochs=30, seeds=1))
        tab("race").start()

    def search() -> None:
        page = tab("studies").page("search")
        page.form.enter("largest", "8")
        page.start()

    def show_page(name: str) -> Step:
        return lambda: tab("predict").show_page(getattr(tab("predict"), name))

    def film() -> None:
        runner, epochs = studio.runner, tab("train").timeline.epochs[:10]
        show, done = (lambda at: runner.view(epochs[at])), partial(runner.view, None)
        ready = lambda: tab("train").up_to_date  # noqa: E731
        FilmDialog(tab("train"), here / "run.gif", len(epochs), show, done, ready)

    def design() -> None:
        from lmbp_gui.data.planning import Sampling

        window.commands["plan_experiments"].trigger()
        form = window.findChild(QDialog).forms["latin"]
        form.edited.emit(Sampling(method="latin", runs=studio.table.rows // 100))

    def speak(name: str) -> None:
        language.choose(name)
        watcher.window.restart_wanted.emit()

    untimed(lambda: None, lambda: not studio.findChild(Preloader).waiting)
    yield "Open a .mat table", opening("table.mat")
    yield "Open an ARFF table", opening("table.arff")
    beside, turned = ReadOptions(beside=here / "targets.csv"), ReadOptions(transpose=True)
    yield "Open two files side by side", partial(files.open, "inputs.csv", beside)
    yield "Open a transposed table", partial(files.open, "turned.csv", turned)
    yield "Open a table", opening("table.csv", **training)
    yield "Design experiments", design
    untimed(window.findChild(QDialog).reject)
    yield "Show the rows", partial(tab, "data")
    yield "Inside an epoch", partial(tab, "inside")
    yield (
        "Error surface, first picture",
        lambda: tab("inside").show_view("surface"),
        lambda: (view := tab("inside").surface).scene and view.plot.relief,
    )
    yield "Error surface, the rest", lambda: None
    untimed(opening("table.csv", hidden=3))
    yield "Worksheet", lambda: tab("inside").show_view("worksheet")
    tab("inside").show_view("epoch")
    untimed(opening("table.csv", **training, **DECAY))
    yield "Train with weight decay", train
    untimed(opening("table.csv", **training))
    yield "Train", train
    yield "Save 10 epochs as a GIF", film
    yield "Judge", partial(tab, "results")
    dialog = FigureDialog(tab("results").parity.view.plot)
    for kind in ("png", "pdf"):
        yield f"Save a figure as {kind.upper()}", partial(dialog.save, here / f"figure.{kind}")
    dialog.deleteLater()
    scattered = np.flatnonzero(studio.table.column("a").values > 0.33)
    yield "Pick a third of the rows", lambda: studio.selection.pick(studio.table, scattered)
    untimed(studio.selection.clear)
    yield "Score on a file", lambda: tab("results").file.score(here / "more.csv")
    yield "Save a project", partial(files.save_to, "window.lmbp")
    yield "Open a project", partial(files.open, "window.lmbp")
    yield "Profiles", partial(tab, "predict")
    yield "Predict for a file", lambda: tab("predict").file.score(here / "more.csv", here / "p.csv")
    yield "Find the best inputs", lambda: tab("predict").goal.start.click()
    yield "Contour", show_page("contour")
    yield "Suggest 5 runs", show_page("next_runs")
    show_page("profiles")()
    yield "Equation", partial(export, "equation", here / "model.txt")
    for name in ("c", "xlsx", "onnx"):
        yield f"Export {name}", partial(export, name, here / f"model.{name}")
    yield "Report", partial(export, "report", here / "report.html")
    window.commands.export_menu.refit.setChecked(True)
    yield "Refit on all rows", partial(export, "model", here / "refitted.lmbp")
    window.commands.export_menu.refit.setChecked(False)
    yield "Race", race
    yield "Size search", search
    yield "Cross-validate", lambda: tab("studies").page("folds").start()
    yield "Auto-fit", partial(window.commands.auto_fitter.start, 2)
    yield "Follow a recipe", window.commands.auto_fitter.repeat
    yield "Compare models", partial(tab, "models")
    untimed(partial(tab, "data"))
    yield "Add a formula column", reshape(reshaping.with_formula, "ratio", "a / (2 + b)")
    yield "Leave out a third of the rows", reshape(reshaping.without_rows, scattered)
    yield "Correct a cell", reshape(reshaping.with_cell, 5, "a", "0.5")
    yield "Add rows", partial(files.reloader.add_rows, here / "more.csv")
    yield "Reload", partial(files.reloader.reload_from, here / "more.csv")
    untimed(lambda: (opening("table.csv", target=["y1", "y2"], **training)(), train()))
    yield "Trade-off curve", show_page("trade_off")
    show_page("profiles")()
    untimed(lambda: (tab("train"), opening("series.csv", **delays)()))
    yield "Train with delays", train
    yield "Judge with delays", partial(tab, "results")
    yield "Forecast", partial(tab, "predict")
    yield "Simulate", lambda: tab("predict").series.views.setCurrentIndex(1)
    yield "Step response", lambda: tab("predict").series.views.setCurrentIndex(2)
    for name in DELAYED_EXPORTS:
        yield f"Export {name} with delays", partial(export, name, here / f"stepping.{name}")
    yield "Auto-fit with delays", partial(window.commands.auto_fitter.start, 2)
    yield "Change the theme, with every tab built", partial(theme.choose, "dark")
    untimed(partial(theme.choose, "light"))
    yield "Presentation mode, with every tab built", window.commands["present"].trigger
    untimed(window.commands["present"].trigger)
    yield "Import a MATLAB network", opening("network.mat")
    yield "Change the language", partial(speak, "zh_CN")
    untimed(partial(speak, "en"))
    yield "Open a lesson", partial(watcher.window.lessons.open, "momentum")
    watcher.window.tab("inside").show_view("epoch")
    untimed(lambda: (watcher.window.lessons.close(), watcher.window.tab("train")))
