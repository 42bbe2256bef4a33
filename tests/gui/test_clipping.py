"""Every tab and lesson on a lecture hall's screens: no text is clipped or written over."""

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


class Walk:
    def __init__(self, window, drive):
        self.window, self.drive, self.found, self.look = window, drive, {}, ""
        window.setUpdatesEnabled(False)  # pixels would take half the time

    def take_look(self, room, presenting):
        self.look = f"{room.width()}{' presenting' * presenting}"
        self.window.resize(room)
        theme.fit(room)
        theme.choose(presenting=presenting)

    def check(self, name, part):
        if part is not self.window.lessons.panel:
            self.drive.until_idle()
        # An axis learns the width of its figures only when it is first painted.
        for fault in self._faults(part) and self._faults(part):
            self.found.setdefault(fault, f"{name}, {self.look}")

    def _faults(self, part):
        for _ in range(3):  # a layout settles one level in each turn
            QApplication.processEvents()
        self.window.setUpdatesEnabled(True)
        found = faults(part)
        self.window.setUpdatesEnabled(False)
        return found


@pytest.fixture(params=["en", "zh_CN"])
def spoken(request, application):
    language.install(request.param)
    theme.choose(presenting=True)
    yield
    language.install(language.ENGLISH)
    theme.presenting = False
    theme.apply()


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


def fill_tabs(window, drive):
    drive.load("catalyst", epochs=3)
    drive.train()
    race = window.tab("race")
    race.pace.choose(AT_ONCE)
    race.set_plan(RacePlan(goal=0.05, epochs=4, seeds=2, tune=False))
    race.start()
    drive.until(lambda: race.playback.over and not race.busy and race.leaderboard.standings)
    window.tab("studies").page("search").form.enter("largest", "4")
    for page in map(window.tab("studies").page, ("search", "sweep", "folds")):
        page.start()
        drive.until(lambda page=page: page.study and not page.task.running)


def test_every_tab_and_lesson(walk, window, drive, opened):
    """A lesson has its answers on show: beside its tab in the tightest look, alone in the rest."""
    lessons, answered = window.lessons, {}
    walk.take_look(*LOOKS[0])
    for name in course():
        lessons.open(name)
        opened()
        for box in lessons.panel.boxes.values():
            box.settle()
        answered[name] = lessons.coursework
        walk.check(name, window)
    fill_tabs(window, drive)
    for look in LOOKS:
        walk.take_look(*look)
        for name in pages(window):
            walk.check(name, window if name == "train" else window.tabs)
        lessons.side.offer_lesson(True)
        for name, coursework in answered.items() if look != LOOKS[0] else ():
            lessons.panel.show_lesson(coursework, "")
            assert lessons.panel.isVisible()
            walk.check(name, lessons.panel)
        lessons.side.offer_lesson(False)
    assert not walk.found, "\n".join(f"{at}: {fault}" for fault, at in walk.found.items())


def test_presentation_type_follows_the_window(window, drive):
    theme.choose(presenting=True)
    sizes = []
    for room in ROOMS[2], ROOMS[0]:
        window.resize(room)
        drive.until(lambda room=room: window.size() == room and not window.resizing.isActive())
        sizes.append(window.tabs.tabBar().fontInfo().pixelSize())
    assert sizes[0] > 1.4 * sizes[1] and theme.type_scale > 1


def test_each_kind_of_fault_is_found(application, qtbot):
    qtbot.addWidget(page := QWidget())
    page.resize(400, 300)
    plot = Plot()
    plot.set_ranges((0, 1), (0, 1))
    plot.text("edge", 0.98, 0.5, "Off the plot")
    parts = {
        "cuts off: Narrow": (button("Narrow button"), (0, 20, 40, 30)),
        "shortens: S": (ElidedLabel("Shortened label"), (0, 50, 40, 20)),
        "lacks a line": (Label("Too many words for one line", wrap=True), (0, 70, 90, 18)),
        "cuts off: Past": (Label("Past the edge"), (370, 0, 150, 20)),
        "Under": (Label("Under"), (100, 0, 90, 20)),
        "overlap": (Label("Over"), (104, 2, 90, 20)),
        "cuts off: Off the plot": (plot, (0, 100, 400, 200)),
    }
    for part, place in (*parts.values(), (Label("Fits"), (0, 0, 90, 20))):
        part.setParent(page)
        part.setGeometry(*place)
    page.show()
    QApplication.processEvents()
    found = "\n".join(faults(page))
    assert [fault for fault in parts if fault not in found] == [] and "Fits" not in found
