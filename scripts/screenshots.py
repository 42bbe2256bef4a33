"""Take the pictures in assets/ from the real window, on generated examples.

Run it with the project's environment: python scripts/screenshots.py [FOLDER]
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"

from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lmbp_gui.gui.app.command import Request
from lmbp_gui.gui.app.launch import open_window
from lmbp_gui.gui.app.window import Window
from lmbp_gui.gui.plots.animation import write_gif
from lmbp_gui.gui.theme import theme

ASSETS = Path(__file__).resolve().parents[1] / "assets"
PATIENCE_SECONDS = 120
FRAMES = 40
FIRST_SHARE = 0.3  # of the replay; before it the curves hardly move


def pause(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(int(1000 * seconds), loop.quit)
    loop.exec()


def wait_until(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError("The window did not get there.")
        pause(0.05)


def train(window: Window, example: str) -> None:
    window.files.open_example(example)
    window.tab("train")
    window.studio.train(gently=False)
    wait_until(lambda: not window.studio.opening.running and window.studio.scores)


def forecast(window: Window, example: str) -> None:
    window.files.open_example(example)
    window.commands["auto"].trigger()
    wait_until(lambda: not window.studio.opening.running and window.studio.document.chosen)
    tab = window.tab("predict")
    wait_until(lambda: tab.series and not tab.busy)
    tab.series.forecast.steps.setValue(21)


def race(window: Window, example: str) -> None:
    window.files.open_example(example)
    window.commands["race"].trigger()
    tab = window.tab("race")
    wait_until(lambda: not window.studio.opening.running and not tab.busy and tab.playback.over)


def film_race(window: Window, path: Path) -> None:
    """The replay of the race that has ended. Its end comes first, for viewers that show a still."""
    tab, frames = window.tab("race"), []
    area = window.tabs.rect().translated(window.tabs.mapTo(window, QPoint())).adjusted(-6, -4, 6, 6)
    for at in range(FRAMES):
        tab.show_share(FIRST_SHARE + (1 - FIRST_SHARE) * at / (FRAMES - 1))
        pause(0.4)
        frames.append(window.grab(area).toImage())
    write_gif([frames[-1], *frames], path)
    print(path)


def main(folder: Path) -> None:
    def shoot(name: str, settling: float = 0.6) -> None:
        pause(settling)
        if not window.grab().save(str(folder / f"{name}.png"), quality=0):
            raise OSError(f"Could not write {name}.png in {folder}.")
        print(folder / f"{name}.png")

    folder.mkdir(exist_ok=True)
    app = QApplication([])
    window = open_window(Request())
    window.resize(1366, 768)
    theme.choose("light")
    train(window, "spirals")
    shoot("train")
    train(window, "surface")
    for tab in ("results", "predict", "data"):
        window.tab(tab)
        shoot(tab, settling=2)
    forecast(window, "sales")
    shoot("forecast", settling=2)
    race(window, "engine")
    shoot("race")
    race(window, "spirals")
    film_race(window, folder / "race.gif")
    window.files.open_example("textbook-surface")
    wait_until(lambda: not window.studio.opening.running)
    window.tab("inside").show_view("surface")
    shoot("inside", settling=6)
    theme.choose("dark")
    train(window, "xor")
    diagram = window.tab("train").network.diagram
    pause(0.3)
    column = diagram.plan.columns[2]
    QTest.mouseMove(diagram, QPoint(round(column.x), round(column.y[0])))
    shoot("train-dark")
    window.close()
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["LMBP_HOME"]:
        main(Path(sys.argv[1]) if sys.argv[1:] else ASSETS)
