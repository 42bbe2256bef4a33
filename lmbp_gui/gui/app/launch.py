"""Starting the application."""

import gc
import signal
import sys
import warnings
from functools import cache, partial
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
from lmbp_gui.gui.app.unexpected_errors import ErrorReporter
from lmbp_gui.gui.app.window import NAME, Window
from lmbp_gui.gui.background.garbage import GarbageKeeper
from lmbp_gui.gui.background.priority import PRIORITY
from lmbp_gui.gui.background.tasks import end_all_jobs
from lmbp_gui.gui.document.opening import FIRST_EXAMPLE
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
    window = _empty_window(hosted)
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


def _empty_window(hosted: bool) -> Window:
    language.install()
    recall_theme()
    if hosted:
        theme.prepare()
    else:
        QLocale.setDefault(QLocale(language.spoken()))
        prepare_application()
    with PRIORITY.claimed():
        window = Window()
        if hosted:
            window.setLocale(QLocale(language.spoken()))
            theme.style_only(window)
            window.studio.closed.connect(GarbageKeeper(window).close)
            keep_until_closed(window)
        window.setWindowIcon(QIcon(str(_ICON)))
        recall_layout(window)
        window.show()
    window.studio.closing.connect(lambda: remember(window))
    restart = partial(window.studio.when_ready, partial(_restart, window, hosted))
    window.restart_wanted.connect(restart)
    Preloader(window.studio)
    return window


def _restart(old: Window, hosted: bool) -> None:
    """Widgets keep the text that they were made with, so the work moves to a new window."""
    document, tab = old.studio.document, old.tabs.current
    remember(old)
    language.install()
    theme.apply()  # with the language's fonts, which the new widgets are then born with
    new = _empty_window(hosted)
    old.close()  # first, so that its thread lets go of the run
    if document.work:
        new.studio.install(document.work)
        new.studio.document.mark_unsaved(document.unsaved)
    new.tab(tab)
    if not hosted:
        keep_until_closed(new)
    old.replaced.emit(new)
