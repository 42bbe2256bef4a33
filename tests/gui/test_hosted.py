"""The window within somebody else's QApplication, which needs a process of its own."""

import subprocess
import sys

HOST = """
import gc, sys, threading, weakref
import numpy
from PySide6.QtCore import QLocale, QObject
from PySide6.QtWidgets import QApplication, QMainWindow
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
