"""Each runs in a process of its own, since the registry belongs to the process."""

import subprocess
import sys

import pytest

import lmbp_gui as lmbp

OWN = """
from dataclasses import dataclass
import lmbp_gui as lmbp

@dataclass(frozen=True)
class SignState(lmbp.State):
    size: float

@lmbp.register
class Sign(lmbp.Algorithm):
    name, title, summary = "sign", "Sign descent", "Steps by the sign of the gradient."
    control = lmbp.Control("size", "Step")
    rate: float = lmbp.setting(0.01, "Rate", "The first step.", gt=0)

    def start(self, point):
        return SignState(point, self.rate)

    def epoch(self, state, dice):
        point = state.point
        yield lmbp.Phase("gradient", point)
        moved = point.problem.at(point.weights - state.size * (2 * (point.gradient > 0) - 1))
        yield lmbp.Phase("accepted", moved, state.size)
        return SignState(moved, 0.99 * state.size)

table = lmbp.example("sine")[0]
"""


def run(folder, script):
    done = subprocess.run(
        [sys.executable, "-c", OWN + script], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr


def test_it_races_and_its_project_reopens(tmp_path):
    run(
        tmp_path,
        """
race = lmbp.race(table, "lm,sign:rate=0.02", seeds=6, epochs=400, goal=0)
assert {each.label: each.seeds for each in race.standings()} == {"lm": 6, "sign rate=0.02": 6}
lmbp.train(table, algorithm="sign", epochs=5, project="own.lmbp")
""",
    )
    run(
        tmp_path,
        """
later = lmbp.open_project("own.lmbp").run
later.resume()
later.run()
assert (later.weights == lmbp.train(table, algorithm="sign", epochs=10).weights).all()
""",
    )
    with pytest.raises(lmbp.UserError, match=r"lmbp_gui\.register.*“sign”") as caught:
        lmbp.open_project(tmp_path / "own.lmbp")
    assert "damaged" not in str(caught.value)
    assert lmbp.load(tmp_path / "own.lmbp").predict([0.5]).shape == (1, 1)


def test_it_works_in_every_tab_of_the_window(tmp_path):
    run(
        tmp_path,
        """
from PySide6.QtWidgets import QApplication, QMainWindow
from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.background.tasks import any_job_running

def until(holds):
    while not holds():
        app.processEvents()

app = QApplication([])
lmbp.gui.main(["--epochs", "3"])
(window,) = (each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
studio = window.studio
until(lambda: studio.run)
window.sidebar.training.algorithm.choose("sign")
studio.train(gently=False)
until(lambda: studio.scores)
assert studio.run.history["size"][-1] < 0.01
for name in TITLES:
    window.tab(name)
    until(lambda: app.processEvents() or not any_job_running())
window.close()
""",
    )


@pytest.mark.parametrize(
    ("members", "cause"),
    [({"name": "lm"}, "is taken"), ({"name": "a:b"}, "only a to z")],
)
def test_a_bad_name_is_refused(members, cause):
    with pytest.raises(lmbp.UserError, match=cause):
        lmbp.register(type("Own", (type(lmbp.algorithm("gd")),), {"__module__": "own"} | members))


def test_what_is_missing_is_named():
    class Own(lmbp.Algorithm):
        name = "own"

    with pytest.raises(lmbp.UserError, match="control, epoch, start, summary, title"):
        lmbp.register(Own)
