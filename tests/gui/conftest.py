import math

import pytest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.gui.app.launch import prepare_application
from lmbp_gui.gui.background import turns
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.background.worker import UNLIMITED
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import Work, prepared
from lmbp_gui.gui.theme import polishing, theme
from lmbp_gui.training.examples import example

PATIENCE_MS = 120_000  # enough for an overloaded machine; only a failing test waits this long


class Driver:
    """Puts work into a Studio and waits for it. `notices` holds what the banner was given."""

    def __init__(self, studio, qtbot):
        self.studio, self.qtbot, self.notices = studio, qtbot, []
        studio.notices.noticed.connect(self.notices.append)
        studio.runner.set_speed(UNLIMITED)

    def load(self, source="sine", **options):
        """An example's name or a Table, with the options of `lmbp.train`."""
        table, base = example(source) if isinstance(source, str) else (source, None)
        work = Work(table, build_experiment(table, base, **options))
        self.studio.install(prepared(work))

    def until(self, holds):
        self.qtbot.waitUntil(lambda: bool(holds()), timeout=PATIENCE_MS)

    def until_idle(self):
        """Until two frames in a row have found no task under way."""
        quiet = []

        def note():
            owners = filter(isValid, [self.studio, *QApplication.topLevelWidgets()])
            quiet.append(
                not any(task.running for owner in owners for task in owner.findChildren(Task))
            )

        self.studio.runner.frame.connect(note)
        self.until(lambda: quiet[-2:] == [True, True])
        self.studio.runner.frame.disconnect(note)

    def settle(self):
        self.until(lambda: self.studio.status not in ("empty", "preparing", "running"))

    def train(self):
        """To the end, scores included."""
        self.studio.train()
        self.settle()
        self.until(lambda: self.studio.scores)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Stands in for the user's own preferences and autosaves, in child processes too."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LMBP_HOME", str(folder))
    return folder


@pytest.fixture
def application(qapp, monkeypatch):
    """In English. Work that is cut into slices ends in one, unless a test asks for `slices`."""
    for module in polishing, turns:
        monkeypatch.setattr(module, "SLICE_SECONDS", math.inf)
    monkeypatch.setenv("LANGUAGE", "en")
    collector = prepare_application()
    yield qapp
    if theme.dark or theme.presenting:
        theme.choose("system", presenting=False)
    collector.check()


@pytest.fixture
def slices(application, monkeypatch):
    """As on a slow machine."""
    monkeypatch.setattr(polishing, "SLICE_SECONDS", 0.004)
    monkeypatch.setattr(turns, "SLICE_SECONDS", -1)


@pytest.fixture
def studio(application):
    """An empty Studio without a window."""
    studio = Studio()
    yield studio
    studio.close()


@pytest.fixture
def drive(studio, qtbot):
    return Driver(studio, qtbot)


@pytest.fixture
def window(studio, drive, qtbot):
    """The real window on `studio`, showing the sine example. `window.tab(name)` shows a tab."""
    from lmbp_gui.gui.app.window import Window

    window = Window(studio)
    qtbot.addWidget(window)
    window.resize(1366, 768)
    window.show()
    drive.load()
    return window


@pytest.fixture
def table_file(tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text(
        "\n".join(["a,b,c", *(f"{i % 7},{i % 5 / 2},{i % 7 * (i % 5)}" for i in range(60))])
    )
    return path


@pytest.fixture
def opened(window, drive):
    """Open a file, or just wait for whatever is being opened."""

    def wait(path=None):
        if path:
            window.files.open(path)
        drive.until(lambda: not window.studio.opening.running)
        drive.settle()

    return wait
