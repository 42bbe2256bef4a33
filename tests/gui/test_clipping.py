"""Every tab and lesson on a lecture hall's screens: no text is clipped or written over."""

import os

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QWidget

from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.tabs.inside.tab import VIEWS
from lmbp_gui.gui.tabs.race.playback import AT_ONCE
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations import language
from lmbp_gui.gui.widgets import ElidedLabel, Label, button
from lmbp_gui.storage.lessons import course
from lmbp_gui.studies.races import RacePlan
from lmbp_gui.training.teaching import surface
from tests.gui.clipping import faults

# What a title bar and a task bar leave of 1024×768, of 1920×1080 at 150 %, and of 1920×1080.
ROOMS = QSize(1024, 700), QSize(1280, 650), QSize(1920, 1010)
LOOKS = [(room, presenting) for presenting in (True, False) for room in ROOMS]


@pytest.fixture(params=["en", "zh_CN"])
def spoken(request, application):
    language.install(request.param)
    theme.apply()
    yield request.param
    language.install(language.ENGLISH)
    theme.apply()


class Walk:
    def __init__(self, window, drive):
        self.window, self.drive, self.found, self.look = window, drive, {}, ""

    def looks(self):
        for room, presenting in LOOKS:
            self.window.resize(room)
            theme.fit(room)
            theme.choose(presenting=presenting)
            self.look = f"{room.width()}{'p' * presenting}"
            yield

    def check(self, name, part=None):
        if part is None:
            self.drive.until_idle()
        for _ in range(3):
            QApplication.processEvents()
        found = faults(part or self.window)
        for fault in found:
            self.found.setdefault(fault, []).append(f"{name}@{self.look}")
        if d := os.environ.get("SHOTS"):
            self.window.grab().save(f"{d}/{language.spoken()[:2]}-{self.look}-{name}.png")

    def report(self):
        return "\n".join(f"{fault}  [{' '.join(where[:6])}]" for fault, where in self.found.items())


@pytest.fixture
def walk(spoken, window, drive, monkeypatch):
    monkeypatch.setattr(surface, "_MOST_SIDE", 28)
    return Walk(window, drive)


def pages(window):
    for name in TITLES:
        tab = window.tab(name)
        if name == "inside":
            for view in VIEWS:
                tab.show_view(view)
                yield view
        elif name == "studies":
            for page in tab.buttons:
                tab.page(page)
                yield page
        elif name == "predict":
            for at in filter(tab.views.isTabVisible, range(tab.views.count())):
                tab.views.setCurrentIndex(at)
                yield f"predict{at}"
        elif name == "race":
            for kind in "error", "goals":
                tab.show_chart("seconds", kind)
                yield f"race-{kind}"
        else:
            yield name


def test_every_tab(walk, window, drive):
    drive.load("catalyst", epochs=3)
    drive.train()
    race = window.tab("race")
    race.pace.choose(AT_ONCE)
    race.set_plan(RacePlan(goal=0.05, epochs=4, seeds=2, tune=False))
    race.start()
    drive.until(lambda: race.playback.over and not race.busy and race.leaderboard.standings)
    for page in map(window.tab("studies").page, ("search", "sweep", "folds")):
        page.start()
        drive.until(lambda page=page: page.study and not page.task.running)
    for _ in walk.looks():
        for name in pages(window):
            walk.check(name)
    assert not walk.found, walk.report()


def test_every_lesson(walk, window, opened):
    """Each is opened with its tab in the tightest look. In the others, its page is shown."""
    lessons, answered = window.lessons, {}
    for _ in walk.looks():
        for name in course():
            if name in answered:
                lessons.panel.show_lesson(answered[name], "")
            else:
                lessons.open(name)
                opened()
                for box in lessons.panel.boxes.values():
                    box.settle()
                answered[name] = lessons.coursework
                walk.check(name)
                continue
            walk.check(name, lessons.panel)
    assert not walk.found, walk.report()


def test_each_kind_of_fault_is_found(application, qtbot):
    qtbot.addWidget(page := QWidget())
    page.resize(400, 300)
    plot, wrapped = Plot(), Label("Too many words for one line", wrap=True)
    plot.set_ranges((0, 1), (0, 1))
    plot.text("edge", 0.98, 0.5, "Off the plot")
    for part, place in (
        (Label("Fits"), (0, 0, 90, 20)),
        (button("Narrow button"), (0, 20, 40, 30)),
        (ElidedLabel("Shortened label"), (0, 50, 40, 20)),
        (wrapped, (0, 70, 90, 18)),
        (Label("Past the edge"), (370, 0, 150, 20)),
        (Label("Under"), (100, 0, 90, 20)),
        (Label("Over"), (104, 2, 90, 20)),
        (plot, (0, 100, 400, 200)),
    ):
        part.setParent(page)
        part.setGeometry(*place)
    page.show()
    QApplication.processEvents()
    found = "\n".join(faults(page))
    for fault in (
        "off: Narrow",
        "shortens: S",
        "lacks a line",
        "off: Past",
        "Under | Over",
        "off: Off",
    ):
        assert fault in found
    assert "Fits" not in found
