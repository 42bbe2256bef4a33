import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QDialog, QFileDialog

import lmbp_gui as lmbp
from lmbp_gui.algorithms import registry
from lmbp_gui.gui.plots.animation import FilmDialog
from lmbp_gui.gui.plots.items import Dots
from lmbp_gui.training.trained import TrainedModel

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def tab(window, drive):
    tab = window.tab("train")
    drive.until(lambda: tab.up_to_date)
    return tab


def drawn(drive, tab):
    drive.qtbot.waitSignal(drive.studio.runner.frame).wait()
    drive.until(lambda: tab.up_to_date)


def click_at(qtbot, view, x, y):
    place = view.mapFromScene(view.box.mapViewToScene(QPointF(x, y)))
    qtbot.mouseClick(view.viewport(), LEFT, pos=place)


def test_the_curve_is_the_models_prediction(tab, studio, drive):
    drive.train()
    drawn(drive, tab)
    x, y = tab.fit.view.drawn["fit"].getData()
    assert y == pytest.approx(studio.model.predict(x[:, None])[:, 0])
    assert tab.errors.drawn["kept"].value() == studio.run.kept_epoch < studio.run.epoch


def test_rows_right_of_the_line_are_those_classified_correctly(tab, studio, drive):
    drive.load("engine", epochs=1)
    drive.train()
    drawn(drive, tab)
    for part, scores in studio.scores.items():
        leads, _ = tab.fit.view.drawn[part].getData()
        assert (leads > 0).mean() == pytest.approx(scores["accuracy"])
    assert 10 ** tab.errors.drawn["goal"].value() == pytest.approx(0.1)


def test_each_algorithm_plots_its_own_control(window, tab, studio, drive):
    for name, kind in registry().items():
        window.sidebar.training.algorithm.choose(name)
        studio.step()
        drive.settle()
        drawn(drive, tab)
        shown = tab.control.drawn["control"].getData()[1]
        history, key = studio.run.history, kind.control.key
        value = history.get(f"accepted_{key}", history.get(key))
        if studio.run.stop is None and np.isfinite(value[-1]):
            assert (10 ** shown[-1] if tab.control.log_y else shown[-1]) == pytest.approx(value[-1])
    assert len(tab.errors.drawn["events"].getData()[0]) == len(registry()) - 1


def test_tries_of_mu_stay_off_the_plot_of_gamma(tab, studio, drive):
    drive.load(algorithm="bayes", epochs=10)
    drive.train()
    drawn(drive, tab)
    assert studio.run.history.rejected.count and not tab.control.legend


def test_scrubbing_back_and_branching(window, tab, studio, drive):
    drive.train()
    old = studio.run.history
    tab.timeline.slider.setValue(3)
    drawn(drive, tab)
    assert tab.network.diagram.weights is old.weights[3]
    window.sidebar.training.algorithm.choose("cg")
    drive.train()
    drawn(drive, tab)
    new = studio.run.history
    assert np.array_equal(new["train_mse"][:4], old["train_mse"][:4])
    assert new["train_mse"][4] != old["train_mse"][4]
    for part in ("train", "validation", "test"):
        shown = tab.errors.drawn[f"earlier {part}"].getData()[1]
        assert 10**shown == pytest.approx(old[f"{part}_mse"])


def test_the_accepted_mu_lies_above_those_rejected(tab, studio, drive):
    """Hagan's first example, from a start at which the bold steps fail."""
    design = {"hidden": [{"neurons": 1, "transfer": "square"}], "start": [0.1, 0, 2, 1]}
    drive.load(lmbp.Table.of({"p": [1, 2], "t": [1, 2]}), split=(100, 0, 0), epochs=3)
    studio.change(design=studio.experiment.design.changed(**design), scale=False)
    drive.train()
    drawn(drive, tab)
    history = studio.run.history
    epochs, tried = tab.control.drawn["rejected"].getData()
    rejected = 10 ** tried[epochs == 1]
    assert len(rejected) > 1 and rejected == pytest.approx(0.01 * 10.0 ** np.arange(len(rejected)))
    epochs, accepted = tab.control.drawn["control"].getData()
    assert epochs[0] == 1 and 10 ** accepted[0] == pytest.approx(10 * rejected[-1])
    assert 10**accepted == pytest.approx(10 * history["mu"][1:])


def test_points_can_be_drawn_beside_a_formula_input(tab, studio, drive, qtbot):
    drive.load(derive={"square": "x^2"}, epochs=2)
    rows = studio.table.rows
    tab.fit.pencil.click()
    click_at(qtbot, tab.fit.view, 2, 0)
    drive.until(lambda: studio.table.rows == rows + 1)
    assert studio.table.column("square").values[-1] == pytest.approx(4, abs=0.2)
    assert tab.fit.drawing


def test_a_run_is_saved_as_a_gif(window, tab, studio, drive, tmp_path):
    drive.load(epochs=3)
    drive.train()
    drawn(drive, tab)
    tab.timeline.record.click()
    dialog = window.findChild(QFileDialog)
    dialog.selectFile(str(tmp_path / "run.gif"))
    QDialog.accept(dialog)
    drive.until(lambda: (tmp_path / "run.gif").exists() and not window.findChild(FilmDialog))
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.n_frames == 4 and gif.info["loop"] == 0 and gif.width > 600
    assert studio.runner.viewed_epoch is None and studio.run.epoch == 3


@pytest.mark.parametrize("example", ["sine", "surface"])
def test_test_rows_have_a_shape_of_their_own(tab, drive, example):
    drive.load(example)
    drawn(drive, tab)
    dots = {key: item for key, item in tab.fit.view.drawn.items() if isinstance(item, Dots)}
    assert {("test" in str(key), item.form == "triangle") for key, item in dots.items()} == {
        (True, True),
        (False, False),
    }


def test_a_replay_leaves_the_run_as_it_was(tab, studio, drive):
    drive.load(epochs=2)
    drive.train()
    tab.timeline.replay.click()
    drive.until(lambda: studio.runner.viewed_epoch is not None)
    drive.until(lambda: studio.runner.viewed_epoch is None)
    assert studio.run.epoch == 2 and studio.status == "stopped"


def test_a_clicked_weight_can_be_typed_and_frozen(tab, studio, drive, qtbot):
    diagram, before = tab.network.diagram, studio.run.weights
    x, y = diagram.plan.edges[10][-6]
    qtbot.mouseClick(diagram, LEFT, pos=QPoint(round(x), round(y)))
    editor = tab.network.weight_editor
    assert editor.value.accessibleName() == "neuron 1.3 → y"
    qtbot.keyClicks(editor.value, "nan\r")
    assert editor.isVisible()
    editor.value.setText("0.25")
    editor.frozen.click()
    editor.apply()
    drive.train()
    place = 8 + 8 + 2  # past W1 and b1
    assert np.flatnonzero(studio.run.history.weights[0] != before).tolist() == [place]
    assert studio.run.weights[place] == 0.25


def test_pointing_at_a_neuron_shows_what_it_computes(tab, studio, qtbot):
    diagram = tab.network.diagram
    column = diagram.plan.columns[1]
    qtbot.mouseMove(diagram, QPoint(round(column.x), round(column.y[2])))
    weight, bias = studio.run.weights[[2, 10]]
    assert f"{weight:+.3g} × x" in diagram.card.text.text()
    curve = diagram.card.picture.values
    x = (np.arange(len(curve)) + 0.5) / len(curve) * 2.2 - 1.1
    assert curve == pytest.approx(np.tanh(weight * x + bias))


def test_the_fit_follows_drawn_points(window, tab, studio, drive, qtbot):
    window.files.open_example("drawing-classes")
    drive.until(lambda: tab.fit.drawing)
    drawn(drive, tab)
    tab.fit.ink.choose("B")
    for y in (0.85, 0.8, 0.9):
        click_at(qtbot, tab.fit.view, -0.85, y)
    drive.until(lambda: studio.table.rows == 9 and studio.status == "stopped")
    assert studio.table.column("x").values[-1] == pytest.approx(-0.85, abs=0.02)
    assert studio.model.predict([[-0.85, 0.85], [-0.5, -0.3]])[:, 0].tolist() == ["B", "A"]
    assert window.files.at_risk
    tab.fit.eraser.click()
    click_at(qtbot, tab.fit.view, -0.85, 0.85)
    drive.until(lambda: studio.table.rows == 6)


def test_a_huge_network_is_sampled_and_drawn_off_thread(tab, studio, drive):
    x = np.random.default_rng(0).uniform(size=(3, 30))
    drive.load(lmbp.Table.of(dict(zip("abc", x, strict=True))), hidden=(10_000, 30), algorithm="gd")
    assert "fit" not in tab.fit.view.drawn
    drive.until(lambda: "fit" in tab.fit.view.drawn and tab.up_to_date)
    plan = tab.network.diagram.plan
    assert len(plan.edges) <= 700 and plan.columns[1].shown[-1] == 9999


def test_a_model_from_elsewhere_is_shown_until_the_run_is_taken_up(tab, studio, drive):
    other = lmbp.train(studio.table, hidden=3, epochs=5)
    studio.set_model(TrainedModel(other.model, other.setup, "Another"))
    drawn(drive, tab)
    view = tab.chosen_view
    x, y = view.fit.drawn["fit"].getData()
    assert view.isVisible() and str(view.diagram.network) == "1-3-1"
    assert y == pytest.approx(other.model.predict(x[:, None])[:, 0])
    view.back.click()
    assert tab.fit.isVisible() and studio.model is studio.document.chosen.model
    studio.set_model(TrainedModel(other.model, None, "From a file"))
    drawn(drive, tab)
    assert view.isVisible() and not view.fit.isVisible()
    studio.step()
    assert tab.fit.isVisible()
