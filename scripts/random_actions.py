"""Try to break the real window with seeded random actions: python scripts/random_actions.py

Each round is a process of its own, which is closed in mid-run or killed. A crash, a hang or an
unexpected error fails it. The seed fixes the choices, but threads and timing also shape a round,
so its last actions are printed. Every file that it reads or writes is in a temporary folder.
"""

import argparse
import faulthandler
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import shiboken6
from PySide6 import QtWidgets
from PySide6.QtCore import QObject, QPoint, Qt, QTimer, QUrl, Slot
from PySide6.QtGui import QAction, QContextMenuEvent, QDesktopServices, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from scipy.io import savemat

HANG_SECONDS = 60
FAULT = re.compile(r"Traceback|Timeout|Fatal Python|Q\w+::")  # the last is a warning of Qt's
TYPED = (
    *("0", "1", "2", "3", "7", "40", "0.5", "1e-7", "1e9", "-1", "", "4, 3", "abc", "nan", "<b>"),
    *("1:3", "1, 12", "5-30", "1/4"),  # delays, lines and guesses
)
FORMULAS = ("{0} * {1}", "log({0})", "1 / ({0} - {1})", "{0} > 0.5", "{0} < {1} or {1} = 1", "{0}^")
KEYS = ("Tab", "Space", "Return", "Escape", "Up", "Down", "Left", "Right", "PageDown", "End")
USUAL_COMMANDS = "train train train step stop reset reseed race auto undo undo redo save flip"
LEFT = Qt.MouseButton.LeftButton
HELD = (*[Qt.KeyboardModifier.NoModifier] * 3, Qt.KeyboardModifier.ShiftModifier)


def make_files(folder: Path) -> None:
    dice = random.Random(0)
    rows = [(dice.random(), dice.random(), dice.choice("pqr")) for _ in range(80)]
    contents = {
        "fit.csv": ["a,b,kind,y", *(f"{a:.3f},{b:.3f},{k},{a * b:.3f}" for a, b, k in rows)],
        "curve.csv": ["x,y", *(f"{a:.3f},{a * a:.3f}" for a, _, _ in rows)],
        "classes.csv": ["<b>a,b {0},类", *(f"{a:.3f},{b:.3f},{k}" for a, b, k in rows)],
        "gaps.csv": ["a,same,y", *(f"{'' if a < 0.2 else a},1,{b}" for a, b, _ in rows)],
        "lone.csv": [
            "date,y",
            *(f"{2000 + at // 12}-{at % 12 + 1:02},{rows[at][0]}" for at in range(60)),
        ],
        "newer.csv": ["a,b,kind,y", *(f"{a:.3f},{b:.2f},{k},{a * b:.3f}" for a, b, k in rows[9:])],
        "records.csv": [
            "run,time,u,kind,y1,y2",
            *(
                f"{at // 40},{at % 40},{a:.3f},{k},{rows[at - 1][0]:.3f},{b:.3f}"
                for at, (a, b, k) in enumerate(rows)
                if at % 31
            ),
        ],
        "tiny.csv": ["x,y", "1,2", "2,3"],
        "uneven.csv": ["a,b", "1,2", "3,4", "5,6,7", "8,9", "1,3"],
        "empty.csv": [],
        "cut.lmbp": ["PK"],
    }
    for name, lines in contents.items():
        (folder / name).write_text("\n".join(lines), "utf-8")
    savemat(folder / "pair.mat", {"p": [row[:2] for row in rows], "q": [a for a, _, _ in rows]})


class User(QObject):
    """Acts from a timer, so that it carries on while a dialog waits for an answer."""

    def __init__(self, window, seed: int, count: int, killed: bool) -> None:
        super().__init__(window)
        self.window, self.dice, self.left, self.killed = window, random.Random(seed), count, killed
        self.habits = {
            self.poke_the_tab: 36,
            self.poke_anything: 18,
            self.usual_command: 20,
            self.any_command: 8,
            self.switch_tab: 9,
            self.open_a_file: 3,
            self.open_a_series: 1,
            self.open_a_lesson: 1,
            self.paste: 1,
            self.press_a_key: 4,
            self.resize: 1,
            self.widget_command: 3,
        }
        errands = self.use_a_model, self.shape_the_table, self.set_delays, self.answer_a_lesson
        self.habits |= {partial(self.set_out_on, errand): 1.5 for errand in errands}
        self.errand: Iterator[Callable[[], object]] = iter(())
        for scheme in ("file", "http", "https"):
            QDesktopServices.setUrlHandler(scheme, self, "ignore_link")
        QTimer.singleShot(0, self.act)

    @Slot(QUrl)
    def ignore_link(self, url: QUrl) -> None:
        self.say("link", url.toString())

    def say(self, *words: object) -> None:
        print(*words, flush=True)

    def act(self) -> None:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if not (top or self.left > 0):
            self.finish()
            return
        self.left -= 1
        QTimer.singleShot(self.dice.choice((0, 0, 1, 5, 20, 40, 40, 150)), self.act)
        if top:
            self.answer(top)
        elif step := next(self.errand, None):
            step()
        else:
            self.dice.choices(list(self.habits), list(self.habits.values()))[0]()

    def set_out_on(self, errand) -> None:
        """An errand yields actions that reach controls which chance alone seldom does."""
        self.say("errand", errand.__name__)
        self.errand = errand()

    def use_a_model(self):
        studio = self.window.studio
        yield partial(studio.train, gently=False)
        yield from [partial(self.say, "wait")] * 5
        yield self.window.commands["stop"].trigger
        tab = self.dice.choice(("predict", "predict", "results", "models"))
        yield partial(self.window.tabs.show_tab, tab)
        yield from self.dice.choices((self.poke_the_tab, self.widget_command), (6, 1), k=16)

    def shape_the_table(self):
        yield partial(self.window.tabs.show_tab, "data")
        for text in self.dice.choices(("Formula", "Leave out", "Roles"), (3, 2, 1), k=2):
            yield partial(self.click, text)
        yield from [self.poke_the_tab] * 5

    def set_delays(self):
        from lmbp_gui.gui.sidebar.delays_card import DelayOffer, DelaysCard

        if self.dice.random() < 0.5:
            yield partial(self.window.files.open, self.dice.choice(("records.csv", "lone.csv")))
            yield from [partial(self.say, "wait")] * 3
        if not (offer := self.window.findChild(DelayOffer)).isChecked():
            yield offer.click
        yield from [partial(self.poke_within, self.window.findChild(DelaysCard))] * 5
        yield from self.use_a_model()

    def answer_a_lesson(self):
        yield self.open_a_lesson
        yield from [lambda: self.poke_within(self.window.lessons.panel)] * 12

    def click(self, text: str) -> None:
        for button in self.window.tabs.findChildren(QtWidgets.QAbstractButton):
            if button.isVisible() and button.text().startswith(text):
                self.poke(button)
                return

    def finish(self) -> None:
        """The window must still be able to train. It is then closed while it does."""
        window, studio = self.window, self.window.studio
        self.say("finishing")
        window.commands["stop"].trigger()
        if self.killed:
            self.wait_until(lambda: not studio.opening.running)
            window.files.open("fit.csv")
        else:
            window.files.open_example("spirals")
        studio.runner.set_speed(20)
        studio.train()
        self.wait_until(lambda: not studio.opening.running and studio.runner.snapshot.epoch > 0)
        if self.killed:
            self.wait_until(lambda: (window.autosave.slot.folder / "work.lmbp").exists())
            self.say("finished")
            for worker in psutil.Process().children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
            os._exit(0)
        window.commands[self.dice.choice(("race", "auto", "faster"))].trigger()
        QTimer.singleShot(self.dice.choice((0, 50, 400)), window.close)
        self.say("finished")

    def wait_until(self, holds) -> None:
        while not holds():
            QApplication.processEvents()
            time.sleep(0.005)

    def answer(self, top: QWidget) -> None:
        if self.left < 0 or self.dice.random() < 0.2:
            self.say("dismiss", type(top).__name__)
            top.close()
        elif isinstance(top, QtWidgets.QFileDialog):
            saving = top.acceptMode() == top.AcceptMode.AcceptSave
            made = f"made{self.dice.randrange(3)}.{top.defaultSuffix() or 'csv'}"
            path = Path(made).absolute() if saving else self.some_file()
            self.say("choose", path.name)
            top.findChild(QtWidgets.QLineEdit).setText(str(path))
            top.accept()
        elif isinstance(top, QtWidgets.QMenu):
            actions = [action for action in top.actions() if self.may_trigger(action)]
            if actions:
                top.setActiveAction(action := self.dice.choice(actions))
                self.say("menu", action.text())
            QTest.keyClick(top, Qt.Key.Key_Return if actions else Qt.Key.Key_Escape)
        elif type(top).__name__ == "ShapingDialog" and self.dice.random() < 0.7:
            top.fields[0].setText(text := self.some_formula())
            self.say("shape", text)
            top.accept()
        else:
            self.poke_within(top)

    def some_formula(self) -> str:
        names = [f"[{name}]" for name in self.window.studio.table.names]
        return self.dice.choice((*FORMULAS, "5-30")).format(*self.dice.choices(names, k=2))

    def some_file(self) -> Path:
        return self.dice.choice(sorted(p for p in Path.cwd().iterdir() if p.is_file()))

    def may_trigger(self, action: QAction) -> bool:
        usable = action.isEnabled() and action.isVisible() and not action.isSeparator()
        return usable and action.objectName() != "quit"

    def usual_command(self) -> None:
        self.say("command", name := self.dice.choice(USUAL_COMMANDS.split()))
        self.window.commands[name].trigger()

    def any_command(self) -> None:
        actions = [*self.window.actions(), *self.window.autosave.menu.actions() * 5]
        action = self.dice.choice([action for action in actions if self.may_trigger(action)])
        self.say("command", action.objectName() or action.text())
        action.trigger()

    def widget_command(self) -> None:
        """One that a chart or a table offers, such as saving it as a figure."""
        widgets = (w for w in self.window.tabs.findChildren(QWidget) if w.isVisible())
        if actions := [a for widget in widgets for a in widget.actions() if self.may_trigger(a)]:
            self.say("command", (action := self.dice.choice(actions)).text())
            action.trigger()

    def switch_tab(self) -> None:
        self.window.tabs.setCurrentIndex(self.dice.randrange(self.window.tabs.count()))
        self.say("tab", self.window.tabs.current)

    def open_a_file(self) -> None:
        self.say("open", (path := self.some_file()).name)
        self.window.files.open_after_asking(path)

    def paste(self) -> None:
        self.say("paste", (path := self.some_file()).name)
        QApplication.clipboard().setText(path.read_text("utf-8", "replace")[:20_000])
        self.window.commands["paste"].trigger()

    def open_a_series(self) -> None:
        self.say("example", name := self.dice.choice(("tank", "sales")))
        self.window.files.open_example(name)

    def open_a_lesson(self) -> None:
        from lmbp_gui.storage.lessons import course

        self.say("lesson", name := self.dice.choice(list(course())))
        self.window.lessons.open(name)

    def press_a_key(self) -> None:
        self.say("key", key := self.dice.choice(KEYS))
        QTest.keyClick(self.window.focusWidget() or self.window, Qt.Key[f"Key_{key}"])

    def resize(self) -> None:
        self.say("resize", size := self.dice.choice(((1366, 768), (900, 560), (1920, 1080))))
        self.window.resize(*size)

    def poke_the_tab(self) -> None:
        self.poke_within(self.window.tabs)

    def poke_anything(self) -> None:
        self.poke_within(self.window)

    def poke_within(self, area: QWidget) -> None:
        from lmbp_gui.gui.diagram import Diagram

        kinds = (
            *(QtWidgets.QAbstractButton, QtWidgets.QComboBox, QtWidgets.QLineEdit, Diagram),
            *(QtWidgets.QSlider, QtWidgets.QTabBar, QtWidgets.QAbstractItemView),
            *(QtWidgets.QGraphicsView, QtWidgets.QPlainTextEdit),
        )
        usable = [w for w in area.findChildren(QWidget) if w.isVisible() and w.isEnabled()]
        if controls := [widget for widget in usable if isinstance(widget, kinds)]:
            self.poke(self.dice.choice(controls))

    def poke(self, widget: QWidget) -> None:
        dice, name = self.dice, widget.accessibleName() or type(widget).__name__
        if isinstance(widget, QtWidgets.QAbstractButton):
            self.say("click", widget.text() or name)
            widget.click()
        elif isinstance(widget, QtWidgets.QComboBox):
            if widget.count():
                widget.setCurrentIndex(at := dice.randrange(widget.count()))
                self.say("pick", name[:30], widget.currentText())
                widget.activated.emit(at)
        elif isinstance(widget, QtWidgets.QLineEdit | QtWidgets.QPlainTextEdit):
            self.say("type", name, repr(text := dice.choice(TYPED)))
            widget.setFocus()
            widget.selectAll()
            QTest.keyClick(widget, Qt.Key.Key_Delete)
            QTest.keyClicks(widget, text)
            if dice.random() < 0.8:
                QTest.keyClick(widget, Qt.Key.Key_Return)
        else:
            self.say("mouse", name)
            self.point_at(
                widget.viewport() if isinstance(widget, QtWidgets.QAbstractScrollArea) else widget
            )

    def point_at(self, widget: QWidget) -> None:
        start, end = (
            QPoint(self.dice.randint(0, widget.width()), self.dice.randint(0, widget.height()))
            for _ in range(2)
        )
        end, held = self.dice.choice((start, end)), self.dice.choice(HELD)
        spot = widget.mapToGlobal(start)
        drag = (
            lambda: QTest.mousePress(widget, LEFT, held, start),
            lambda: QTest.mouseMove(widget, end),
            lambda: QTest.mouseRelease(widget, LEFT, held, end),
        )
        turn = QPoint(0, self.dice.choice((-1200, 120, 6000)))
        rest = Qt.MouseButton.NoButton, held, Qt.ScrollPhase.NoScrollPhase, False
        events = (
            QWheelEvent(start, spot, QPoint(), turn, *rest),
            QContextMenuEvent(QContextMenuEvent.Reason.Mouse, start, spot),
        )
        others = [[partial(QApplication.sendEvent, widget, event)] for event in events]
        others.append([*drag, lambda: QTest.mouseDClick(widget, LEFT, pos=start)])
        gesture = self.dice.choice([drag] * 4 + others)
        for step in (lambda: QTest.mouseMove(widget, start), *gesture):
            if shiboken6.isValid(widget):
                step()


def be_a_round(seed: int, count: int, killed: bool) -> int:
    from lmbp_gui.gui import main
    from lmbp_gui.gui.app import launch

    def opened(request, open_window=launch.open_window):
        User(window := open_window(request), seed, count, killed)
        return window

    faulthandler.enable()
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    launch.open_window = opened
    return main([])


def failures(actions: int, seed: int, each: int) -> list[str]:
    """What went wrong in rounds of `each` actions. Every third one is killed, from the first."""
    found = []
    with tempfile.TemporaryDirectory() as folder:
        make_files(Path(folder))
        environment = os.environ | {
            "LMBP_HOME": str(Path(folder, "home")),
            "XDG_CONFIG_HOME": str(Path(folder, "home")),  # where Qt's file dialog keeps its places
            "QT_QPA_PLATFORM": "offscreen",
            "PYTHONUTF8": "1",
        }
        for at, done in enumerate(range(0, actions, each)):
            words = f"--round --seed {seed + at} --actions {min(each, actions - done)}".split()
            child = subprocess.run(
                [sys.executable, Path(__file__).resolve(), *words, *["--killed"] * (at % 3 == 0)],
                cwd=folder,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                check=False,
            )
            lines = [line for line in child.stdout.splitlines() if "This plugin" not in line]
            faults = [number for number, line in enumerate(lines) if FAULT.match(line)]
            if child.returncode or faults or "finished" not in lines:
                around = lines[max(faults[0] - 15, 0) : faults[0] + 40] if faults else lines[-80:]
                found.append("\n".join([f"Seed {seed + at}, status {child.returncode}", *around]))
                print(found[-1], flush=True)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=5000)
    parser.add_argument("--each", type=int, default=250, help="actions in a round")
    parser.add_argument("--seed", type=int, default=0)
    for flag in ("--round", "--killed"):
        parser.add_argument(flag, action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.round:
        sys.exit(be_a_round(options.seed, options.actions, options.killed))
    failed = failures(options.actions, options.seed, options.each)
    print(f"{options.actions:,} actions; rounds that failed: {len(failed)}")
    sys.exit(bool(failed))
