"""Starting the application."""

import gc
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import lazy_loader
import numpy as np
from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QLocale
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from lmbp_gui.api.experiments import experiment_for
from lmbp_gui.data.table import Table
from lmbp_gui.gui.app.command import Request
from lmbp_gui.gui.app.hosting import keep_until_closed
from lmbp_gui.gui.app.preload import Preloader
from lmbp_gui.gui.app.remembering import recall_layout, recall_theme, remember
from lmbp_gui.gui.app.tab_widget import Tabs
from lmbp_gui.gui.app.unexpected_errors import ErrorReporter
from lmbp_gui.gui.app.window import NAME, Window
from lmbp_gui.gui.background.garbage import GarbageKeeper
from lmbp_gui.gui.background.priority import PRIORITY
from lmbp_gui.gui.background.tasks import end_all_jobs
from lmbp_gui.gui.background.turns import Turns
from lmbp_gui.gui.document.opening import FIRST_EXAMPLE
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.sidebar import Sidebar
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations import language
from lmbp_gui.training.experiment import Experiment

_SWITCH_SECONDS = 5e-4
_ICON = Path(__file__).parents[1] / "theme" / "icon.svg"


@cache
def prepare_application() -> GarbageCollector:
    """Take over the process, which must be our own. Call it once there is a QApplication."""
    _put_off_numpy_tools()
    sys.setswitchinterval(_SWITCH_SECONDS)
    theme.install()
    # Python's own collector runs on whichever thread allocates, and would destroy widgets there.
    return GarbageCollector(interval=0.5)


def launch(request: Request) -> int:
    if QApplication.instance():
        open_window(request, hosted=True)
        return 0
    app = QApplication(sys.argv[:1])
    app.setApplicationName(NAME)
    _guard(open_window(request))
    # What exists by now lives to the end, and a full collection would stall on looking through it.
    gc.freeze()
    status = app.exec()
    end_all_jobs()
    return status


def _guard(window: Window) -> None:
    """Our own process's errors and signals go to this window, and to any that replaces it."""
    ErrorReporter(window).install()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: _interrupt(window))
    window.replaced.connect(_guard)


def _interrupt(window: Window) -> None:
    window.autosave.leave_behind()
    window.close()


def _put_off_numpy_tools() -> None:
    """SciPy's import asks for all of NumPy, and spends a third of its time on these two."""
    with warnings.catch_warnings(action="ignore"):  # that their parent, NumPy, is not lazy too
        for name in ("f2py", "testing"):
            setattr(np, name, lazy_loader.load(f"numpy.{name}"))


def open_window(request: Request, hosted: bool = False) -> Window:
    """A `hosted` one leaves the application and the interpreter as their owner set them up."""
    _take_language(hosted)
    with PRIORITY.claimed():
        window = Window()
        _set_up(window, hosted)
        window.show()
    options = request.options or {}

    def settle(table: Table, base: Experiment | None) -> Experiment:
        return experiment_for(table, base, options)

    if request.lesson:
        window.lessons.open(request.lesson)
    elif request.file:
        from lmbp_gui.api.sources import read_options

        window.files.open(request.file, read_options(options), settle)
    else:
        window.files.open_example(request.example or FIRST_EXAMPLE, settle)
    window.autosave.look_for_leftovers()
    return window


def _take_language(hosted: bool) -> None:
    language.install()
    recall_theme()
    if hosted:
        theme.prepare()
    else:
        QLocale.setDefault(QLocale(language.spoken()))
        prepare_application()
        theme.take_font()


def _set_up(window: Window, hosted: bool) -> None:
    if hosted:
        window.setLocale(QLocale(language.spoken()))
        theme.style_only(window)
        window.studio.closed.connect(GarbageKeeper(window).close)
        keep_until_closed(window)
    window.setWindowIcon(QIcon(str(_ICON)))
    recall_layout(window)
    window.studio.closing.connect(lambda: remember(window))
    Preloader(window.studio)

    def restart() -> None:
        if window.isEnabled():  # or else an earlier request is being met
            Turns(window).start(_restart(window, hosted))

    window.restart_wanted.connect(lambda: window.studio.when_ready(restart))


def _restart(old: Window, hosted: bool) -> Iterator[None]:
    """Widgets keep the text that they were made with, so the work moves to a new window.

    After a fault, whichever window has the run is left in use, so that the work can be saved.
    """

    def show_new() -> None:
        new.show()
        old.close()
        old.replaced.emit(new)

    _set_live(old, False)
    with _after_a_fault(lambda: _set_live(old, True)):
        remember(old)
        _take_language(hosted)
        yield
        sidebar = Sidebar(studio := Studio())
        yield
        tabs = Tabs(studio)
        yield
        studio.setParent(new := Window(studio, sidebar, tabs))
        _set_up(new, hosted)
        if not hosted:
            keep_until_closed(new)
        yield
        old.studio.runner.close()  # first, so that its thread lets go of the run
        if work := old.studio.document.work:
            studio.install(work)
            studio.document.mark_unsaved(old.studio.document.unsaved)
    with _after_a_fault(show_new):
        yield
        yield from new.lessons.showing.stop()  # or the lesson would turn to its own tab afterwards
        new.tab(old.tabs.current)
        yield
    show_new()


def _set_live(window: Window, live: bool) -> None:
    """If not, it takes no input and keeps its picture."""
    window.setUpdatesEnabled(live)
    window.setEnabled(live)


@contextmanager
def _after_a_fault(act: Callable[[], object]) -> Iterator[None]:
    try:
        yield
    except Exception:
        act()
        raise
