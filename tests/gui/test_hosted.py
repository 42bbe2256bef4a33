"""The window within somebody else's QApplication, which needs a process of its own."""

import subprocess
import sys

HOST = """
import gc, sys, threading, weakref
import numpy
from PySide6.QtCore import QLocale, QObject
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget
import lmbp_gui.gui

def until(holds):
    while not holds():
        app.processEvents()

def state():
    lazy = [n for n, m in sys.modules.copy().items() if type(m).__name__ == "_LazyModule"]
    looks = app.style().name(), app.styleSheet(), app.font(), app.palette(), QLocale().name()
    collector = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
    return *looks, *collector, sys.getswitchinterval(), sys.excepthook, lazy

app = QApplication([])
app.setStyle("Windows")
before = state()
lmbp_gui.gui.main(["--epochs", "3"])
(window,) = (each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
"""


def run(script):
    done = subprocess.run([sys.executable, "-c", HOST + script], capture_output=True, text=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr


def test_the_host_is_left_as_it_was():
    run("""
assert state() == before, (state(), before)
window.studio.train(gently=False)
until(lambda: window.studio.scores)
window.commands["dark"].trigger()
window.commands["present"].trigger()
assert window.grab().toImage().pixelColor(3, 300).lightness() < 60
assert state() == before
window.close()
assert state() == before and not gc.callbacks
""")


def test_a_collection_on_our_thread_frees_no_qt_object_there():
    run("""
died_on = []
def litter():
    cycle = QObject()
    cycle.itself = cycle
    cycle.destroyed.connect(lambda: died_on.append(threading.current_thread().name))

until(lambda: window.studio.run)
gc.disable()
litter()
thread = threading.Thread(target=gc.collect, name="lmbp-task")
thread.start()
thread.join()
assert not died_on
until(lambda: died_on)
assert died_on == ["MainThread"]
window.close()
""")


SPIN = """
import time
from PySide6.QtCore import QEventLoop, QTimer

def until(holds):  # in a real loop, where deleteLater takes effect
    loop, timer, deadline = QEventLoop(), QTimer(interval=20), time.monotonic() + 30
    timer.timeout.connect(lambda: (holds() or time.monotonic() > deadline) and loop.quit())
    timer.start()
    loop.exec()
    timer.timeout.disconnect()
    assert holds()

def windows():
    gc.collect()
    return [each for each in app.topLevelWidgets() if isinstance(each, QMainWindow)]

until(lambda: window.studio.run)
"""


def test_closing_one_window_frees_its_parts_and_leaves_anothers_work_alone():
    run(
        SPIN
        + """
lmbp_gui.gui.main([])
(other,) = (each for each in windows() if each is not window)
until(lambda: other.studio.run)
for name in ("race", "studies", "inside", "results", "predict", "data"):
    window.tab(name)
other.commands.auto_fitter.start(1)
window.close()
until(lambda: other.studio.model)
assert window.close() and not window.isVisible()
assert not window.findChildren(QWidget) and window.studio.table
other.close()
"""
    )


def test_a_window_that_is_deleted_unclosed_leaves_nothing_behind():
    run(
        SPIN
        + """
window.commands.auto_fitter.start(600)
window.deleteLater()
until(lambda: not any(each.name.startswith("lmbp-") for each in threading.enumerate()))
assert not gc.callbacks
"""
    )
