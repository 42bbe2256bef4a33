"""How smooth the Inside tab's views are, in the real window at 1366 by 768.

The window is on the screen if there is one, and otherwise on Qt's offscreen platform.
"""

import time
from itertools import count, pairwise

from bench.window import open_window, wait

TARGET = "25 frames/s, 100 ms"
EXAMPLES = ("sine", "engine", "spirals")
ENDLESS = {"epochs": 10_000_000, "goal": 0, "patience": 0}


def _watch(studio, seconds: float, act) -> tuple[float, float]:
    """Frames a second and the longest stall in ms, with `act(number)` done in each frame."""
    from PySide6.QtCore import QTimer

    frames, beats, numbers = [], [time.perf_counter()], count()

    def frame() -> None:
        frames.append(time.perf_counter())
        act(next(numbers))

    heart = QTimer(interval=4)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    studio.runner.frame.connect(frame)
    wait(seconds)
    studio.runner.frame.disconnect(frame)
    stall = max(later - earlier for earlier, later in pairwise(beats))
    return (len(frames) - 1) / (frames[-1] - frames[0]), 1e3 * stall


def _workloads(window, name: str):
    """Each sets its view up, and gives what to do in a frame."""
    from lmbp_gui.api.experiments import build_experiment
    from lmbp_gui.gui.document.work import Work, prepared
    from lmbp_gui.training.examples import example

    studio, tab = window.studio, window.tab("inside")
    table, base = example(name)
    epoch, surface = tab.epoch, tab.surface

    def show(view: str, ready, phase: str | None = None) -> None:
        studio.install(prepared(Work(table, build_experiment(table, base, **ENDLESS)), int))
        tab.show_view(view, phase)
        wait(60, ready)
        assert ready(), f"{view} of {name} did not appear"

    def next_phase(number: int) -> None:
        if number % 6 == 0:
            epoch.go_to(number // 6 % len(epoch.trace.stages))

    def keep_training(number: int) -> None:
        if studio.status == "stopped":
            studio.reset()
        if studio.status == "ready":
            studio.train()

    show("epoch", lambda: epoch.settled)
    yield "five phases a second", next_phase
    show("epoch", lambda: epoch.settled, "jacobian")
    yield "the Jacobian while training", keep_training
    if name == "sine":  # the others have too many weights for a worksheet
        show("worksheet", lambda: tab.worksheet.settled)
        bar = tab.worksheet.sheet.verticalScrollBar()
        wait(60, lambda: bar.maximum() > 0)  # it is laid out over several turns
        yield "scrolling the worksheet", lambda number: bar.setValue(60 * number % bar.maximum())
    show("surface", lambda: surface.drawn)
    slider = surface.mu.slider
    yield "the μ slider", lambda number: slider.setValue(2 * number % slider.maximum())
    x, y = surface.scene.plane.place_of(surface.start)
    yield (
        "a new start each second, with its paths",
        lambda number: number % 30 or surface.place_start(x + number / 300, y),
    )


def measure(quick: bool) -> list[tuple[str, str, str]]:
    from lmbp_gui.gui.background.worker import UNLIMITED

    window = open_window()
    window.studio.runner.set_speed(UNLIMITED)
    names, found, rows = EXAMPLES[:1] if quick else EXAMPLES, {}, []
    for name in names:
        for what, act in _workloads(window, name):
            found.setdefault(what, []).append(_watch(window.studio, 1.5 if quick else 3, act))
    window.close()
    for what, runs in found.items():
        frames, stall = min(run[0] for run in runs), max(run[1] for run in runs)
        title = f"Inside tab: {what} ({', '.join(names[: len(runs)])}; the worst)"
        rows.append((title, f"{frames:.0f} frames/s, longest stall {stall:.0f} ms", TARGET))
    return rows
