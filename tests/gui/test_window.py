"""Whole jobs in the real window."""

import csv
import io
import os
import subprocess
import sys
import threading
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

import lmbp_gui as lmbp
from lmbp_gui import cli
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.gui import main
from lmbp_gui.gui.app.tab_widget import TITLES
from lmbp_gui.gui.app.window import Window
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.examples import EXAMPLES

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def click(window, qtbot):
    return lambda name: qtbot.mouseClick(window.toolbar.button(name), LEFT)


def type_into(qtbot, box, text, enter=True):
    box.setFocus()
    box.selectAll()
    qtbot.keyClicks(box, text)
    if enter:
        qtbot.keyClick(box, Qt.Key.Key_Return)


def save(window, drive, path):
    window.files.save_to(path)
    drive.until(
        lambda: window.studio.document.work.path == path and not window.files.saving.running
    )


def predicted_by_command(capsys, model, table):
    capsys.readouterr()
    assert cli.main(["predict", str(model), str(table)]) == 0
    return [row[0] for row in list(csv.reader(io.StringIO(capsys.readouterr().out)))[1:]]


def test_concrete_from_opening_to_predicting(
    window, studio, drive, opened, click, qtbot, shared, tmp_path, capsys
):
    path, tab = shared / "data/tables/concrete.csv", window.tab("train")
    opened(path)
    qtbot.mouseClick(tab.network.layers.more, LEFT)
    drive.settle()
    for _ in range(2):
        qtbot.mouseClick(tab.network.neurons[0].more, LEFT)
    for _ in range(4):
        qtbot.mouseClick(tab.network.neurons[1].less, LEFT)
    drive.settle()
    drive.until(lambda: tab.up_to_date)
    assert str(tab.network.diagram.network) == "8-12-6-1"
    assert tab.network.count.text() == f"{9 * 12 + 13 * 6 + 7} weights"
    first_counts, scores = np.array(tab.histograms.counts), []
    for seed in range(5):
        type_into(qtbot, window.sidebar.training.seed.editors["seed"], str(seed))
        click("train")
        drive.until(lambda: studio.status == "stopped" and studio.scores and tab.up_to_date)
        scores.append(studio.scores["test"]["r2"])
    assert len(set(scores)) == 5 and np.median(scores) > 0.85
    assert f"{scores[-1]:.3f}" in window.status.score.text()
    assert window.status.message.text() == studio.run.stop_reason != ""
    history = studio.run.history
    assert 10 ** tab.errors.drawn["test"].getData()[1] == pytest.approx(history["test_mse"])
    assert 10 ** tab.control.drawn["control"].getData()[1] == pytest.approx(
        history["accepted_mu"][1:]
    )
    assert len(tab.control.drawn["rejected"].getData()[0]) == history.rejected.count > 0
    assert not np.array_equal(first_counts, tab.histograms.counts)

    save(window, drive, tmp_path / "c.lmbp")
    printed = np.array(predicted_by_command(capsys, tmp_path / "c.lmbp", path), float)
    assert printed == pytest.approx(studio.model.predict(studio.table)[:, 0], rel=1e-12)


def test_penguins_by_species(window, studio, drive, opened, click, shared, tmp_path, capsys):
    path = shared / "data/tables/penguins.csv"
    opened(path)
    window.sidebar.data.target.choose(("species",))
    click("train")
    drive.until(lambda: studio.scores)
    assert studio.scores["test"]["accuracy"] > 0.95
    assert window.tab("train").fit.view.kind == "lanes"
    save(window, drive, tmp_path / "p.lmbp")
    printed = predicted_by_command(capsys, tmp_path / "p.lmbp", path)
    assert printed == list(studio.model.predict(studio.table)[:, 0])


def test_a_reopened_project_continues_to_the_same_result(
    window, studio, drive, opened, click, table_file, tmp_path
):
    opened(table_file)
    for _ in range(3):
        click("step")
    drive.settle()
    assert window.isWindowModified()
    save(window, drive, tmp_path / "p.lmbp")
    assert not window.isWindowModified()
    drive.load("xor")
    opened(tmp_path / "p.lmbp")
    assert (studio.runner.snapshot.epoch, window.commands["train"].text()) == (3, "Continue")
    drive.train()
    assert np.array_equal(studio.run.weights, lmbp.train(table_file).weights)


def test_a_failed_save_leaves_the_work_unsaved(window, studio, drive, opened, table_file):
    opened(table_file)
    drive.train()
    rows = table_file.read_text()
    window.files.save_to(table_file)
    drive.until(window.banner.isVisible)
    assert table_file.read_text() == rows
    assert window.banner.notice.kind == "error" and window.files.at_risk


def test_a_model_file_opens_to_predict(window, studio, opened, table_file, tmp_path):
    run, table = lmbp.train(table_file, epochs=2), studio.table
    run.model.save(tmp_path / "m.lmbp")
    opened(tmp_path / "m.lmbp")
    assert studio.model.predict([[1, 2]]) == run.model.predict([[1, 2]])
    assert (window.tabs.current, studio.table, studio.model_setup) == ("predict", table, None)


@pytest.mark.parametrize(
    ("name", "content"), [("gone.csv", None), ("empty.csv", b""), ("cut.lmbp", b"PK\3\4")]
)
def test_a_bad_file_loses_nothing(window, studio, drive, opened, tmp_path, name, content):
    drive.train()
    work = studio.document.work
    if content is not None:
        (tmp_path / name).write_bytes(content)
    opened(tmp_path / name)
    assert studio.document.work is work and studio.scores
    assert window.banner.isVisible() and window.banner.notice.kind == "error"


def test_an_ambiguous_file_is_asked_about(window, studio, opened, tmp_path):
    (tmp_path / "a.csv").write_text("a,b\n1,2\n3,4\n5,6,7\n8,9\n1,3\n")
    opened(tmp_path / "a.csv")
    window.findChild(QDialog).choices[0].click()
    opened()
    assert studio.table.rows == 4


def test_dropping_and_pasting(window, studio, opened, table_file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(table_file)])
    plain = Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, plain))
    opened()
    assert (studio.table.names, studio.table.rows) == (("a", "b", "c"), 60)
    QApplication.clipboard().clear()
    window.commands["paste"].trigger()
    assert "nothing to paste" in window.banner.text.text()
    QApplication.clipboard().setText("u\tv\n1\t2\n2\t4.5\n3\t7\n")
    window.commands["paste"].trigger()
    opened()
    assert studio.table.column("v").values.tolist() == [2, 4.5, 7]


def test_unsaved_work_is_asked_about(window, studio, drive, opened, table_file, tmp_path):
    def answer(button):
        window.commands["example_xor"].trigger()
        box = next(box for box in window.findChildren(QMessageBox) if box.isVisible())
        box.button(button).click()

    opened(table_file)
    save(window, drive, tmp_path / "p.lmbp")
    drive.train()
    epoch = studio.runner.snapshot.epoch
    answer(QMessageBox.StandardButton.Cancel)
    opened()
    assert studio.table.name == "rows.csv"
    answer(QMessageBox.StandardButton.Save)
    drive.until(lambda: studio.table.name == "xor")
    assert lmbp.open_project(tmp_path / "p.lmbp").run.epoch == epoch


def test_a_setting_still_being_typed_counts(window, studio, drive, click, qtbot):
    window.activateWindow()
    type_into(qtbot, window.sidebar.network.sizes, "3, 2", enter=False)
    click("train")
    drive.until(lambda: studio.scores)
    assert str(studio.model.members[0].network) == "1-3-2-1"


@pytest.mark.parametrize("text", ["ten", "-3", "2.5", "10001", "4,0", "1," * 51, "9" * 5000])
def test_bad_sizes_are_refused(window, studio, text):
    card, experiment = window.sidebar.network, studio.experiment
    card.sizes.setText(text)
    card.sizes.editingFinished.emit()
    assert card.error.isVisible() and studio.experiment is experiment


def test_the_keyboard_trains_pauses_and_stops(window, studio, drive, qtbot):
    drive.load(algorithm="gd", epochs=10**7, patience=0)
    presses = [
        ("Space", "running"),
        ("Space", "paused"),
        ("Space", "running"),
        ("Escape", "stopped"),
    ]
    for key, status in presses:
        qtbot.keyClick(window.centralWidget(), Qt.Key[f"Key_{key}"])
        drive.until(lambda status=status: studio.status == status and studio.runner.snapshot.epoch)


def test_no_two_actions_share_a_key(window):
    keys = [key.toString() for action in window.findChildren(QAction) for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 20


def test_train_starts_again_once_the_goal_is_met(window, studio, drive, click):
    drive.load("engine")
    drive.train()
    first = studio.run
    assert window.commands["train"].text() == "Train"
    click("train")
    drive.until(lambda: studio.run is not first and studio.status == "stopped")
    assert np.array_equal(studio.run.weights, first.weights)


def test_auto_fit_is_shown_saved_and_cancelled(window, studio, drive, opened, click, tmp_path):
    window.commands.auto_fitter.start(0.3)
    drive.until(lambda: studio.scores)
    model, scores = studio.model, studio.scores
    assert scores == studio.document.chosen.metrics and window.tabs.current == "results"
    assert studio.document.chosen.summary[0] in window.status.message.text()
    click("auto")
    drive.until(window.status.cancel.isVisible)
    window.status.cancel.click()
    assert studio.model is model and window.commands["auto"].isEnabled()
    save(window, drive, tmp_path / "a.lmbp")
    opened(tmp_path / "a.lmbp")
    drive.until(lambda: studio.scores)
    assert studio.model is not model and studio.scores["test"] == scores["test"]


def test_every_example_trains_and_draws(window, studio, drive, opened):
    for name in EXAMPLES:
        window.files.open_example(name, partial(build_experiment, epochs=3))
        opened()
        drive.train()
        drive.until(lambda: window.tab("train").up_to_date)
        errors = studio.run.history["train_mse"]
        assert errors.min() < errors[0], name


def test_every_tab_fits_a_small_screen(window, drive, qtbot):
    drive.train()
    theme.choose("dark", presenting=True)
    for name in TITLES:
        assert window.tab(name).isVisible()
    drive.until_idle()
    assert window.size().toTuple() == (1366, 768)
    assert window.toolbar.button("flip").isVisible()


def test_users_text_stays_text(window, studio, drive):
    drive.load(lmbp.Table.of({"<b>x{0}": range(9), "<i>y": np.arange(9) ** 2}, "<u>t"))
    drive.train()
    assert window.tab("train").fit.view.x_axis.label.toPlainText().strip() == "<b>x{0}"
    assert window.sidebar.data.name.textFormat() == Qt.TextFormat.PlainText


def test_main_takes_options_and_names_its_actions(application, qtbot, table_file):
    assert main([str(table_file), "--hidden", "4,3", "--target", "a", "--epochs", "2"]) == 0
    window = next(
        w for w in application.topLevelWidgets() if isinstance(w, Window) and w.isVisible()
    )
    qtbot.addWidget(window)
    names = {action.objectName() for action in window.findChildren(QAction)}
    assert {"train", "step", "stop", "reset", "race", "auto", "export"} <= names
    window.findChild(QAction, "train").trigger()  # while the file is still being read
    qtbot.waitUntil(lambda: window.studio.status == "stopped", timeout=30_000)
    model = window.studio.model
    assert (str(model.members[0].network), model.target_names) == ("2-4-3-1", ("a",))
    window.close()
    assert not [thread for thread in threading.enumerate() if thread.name == "lmbp-train"]


def test_nothing_can_be_edited_until_a_table_is_open(studio, drive, qtbot):
    qtbot.addWidget(window := Window(studio))
    controls = window.sidebar.data.aim, window.tab("train").network.layers
    assert not any(control.isEnabled() for control in controls)
    drive.load()
    assert all(control.isEnabled() for control in controls)


def test_main_refuses_bad_options(capsys):
    assert main(["--algorithm", "magic"]) == 2
    assert "magic" in capsys.readouterr().err


def test_closing_in_mid_training_exits_cleanly():
    script = """
import sys, lmbp_gui.gui
assert "PySide6" not in sys.modules and "numpy" not in sys.modules
from lmbp_gui.gui.app import launch

def opened(request, open_window=launch.open_window):
    window = open_window(request)
    window.studio.train(gently=False)
    runner = window.studio.runner
    runner.advanced.connect(lambda: runner.snapshot.epoch > 50 and window.close())
    return window

launch.open_window = opened
sys.exit(lmbp_gui.gui.main("--algorithm gd --epochs 9999999 --patience 0".split()))
"""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, timeout=90
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr


def test_the_cost_shows_while_a_run_is_still_being_made(window, drive, monkeypatch):
    from lmbp_gui.gui.document import work

    shown, make = threading.Event(), work.Run
    monkeypatch.setattr(work, "Run", lambda *arguments: shown.wait(30) and make(*arguments))
    drive.studio.change(design=drive.studio.experiment.design.resized([100]))
    drive.until(lambda: "301 weights" in window.sidebar.training.cost.text())
    assert drive.studio.status == "preparing"
    shown.set()
    drive.settle()


def test_the_score_is_the_worst_targets_or_the_mean_recall(window, studio, drive):
    from lmbp_gui import Table

    x, noise = np.random.default_rng(0).normal(size=(2, 200))
    drive.load(Table.of({"x": x, "easy": 1000 * x, "R&D": noise}), target=["easy", "R&D"], epochs=5)
    drive.train()
    worst = studio.scores["test"]["targets"]["R&D"]["r2"]
    assert window.status.score.text() == f"Test R² of “R&&D” {worst:.3f}"
    drive.load(Table.of({"x": x, "state": np.where(x > 1.3, "rare", "usual")}), epochs=5)
    drive.train()
    assert window.status.score.text().startswith("Test mean recall")
