import numpy as np
import pytest
from PySide6.QtCore import Qt

import lmbp_gui as lmbp
from lmbp_gui import Table
from lmbp_gui.model.metrics import model_scores
from lmbp_gui.training.trained import TrainedModel


@pytest.fixture
def tab(window, drive):
    tab = window.tab("results")
    drive.until(lambda: not tab.busy)
    return tab


def train(drive, tab, *source, **options):
    drive.load(*source, **options)
    drive.train()
    drive.until(lambda: tab.judgement and not tab.busy)


def test_the_empty_tab_offers_to_train_and_then_fills_in(tab, drive, qtbot):
    assert tab.empty.heading.text() == "No model yet"
    qtbot.mouseClick(tab.train_button, Qt.MouseButton.LeftButton)
    drive.until(lambda: tab.judgement and not tab.busy)
    assert tab.content.isVisible() and tab.verdict.sentence.text().startswith("Good fit")
    test = model_scores(drive.studio.model, drive.studio.setup.dataset)["test"]
    name, *figures = tab.scores.grid.texts()[4]
    assert name == "Test"
    assert list(map(float, figures)) == pytest.approx(
        [test[k] for k in ("rmse", "mae", "r2")], 0.01
    )
    drive.studio.reset()
    drive.until(lambda: tab.empty.isVisible())
    assert tab.judgement is None


def test_nothing_is_computed_while_the_tab_is_hidden(window, tab, drive):
    window.tab("predict")
    drive.train()
    assert tab.judgement is None and not tab.busy
    window.tab("results")
    drive.until(lambda: tab.judgement)


def test_choosing_a_target_rows_and_an_input(tab, drive, qtbot):
    a, b = np.random.default_rng(0).uniform(-1, 1, (2, 200))
    table = Table.of({"<b>a</b>": a, "b": b, "p": a * a, "q": 100 * b})
    train(drive, tab, table, target=("p", "q"), hidden=4, epochs=30)
    for target, leader in enumerate(["<b>a</b>", "b"]):
        tab.verdict.target.choose(target)
        drive.until(lambda: not tab.busy)
        assert tab.inputs.grid.texts()[0][0] == leader
    x, y = tab.response.view.plot.drawn[1].getData()
    np.testing.assert_allclose(y, 100 * x, atol=3)
    grid = tab.inputs.grid
    second = grid.visualRect(grid.model().index(1, 0)).center()
    qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=second)
    tab.verdict.part.choose("test")
    drive.until(lambda: not tab.busy)
    assert np.ptp(tab.response.view.plot.drawn[1].getData()[1]) < 1
    rows = tab.judgement.parts["test"].rows
    assert set(tab.parity.view.plot.drawn) == {"perfect", "test"}
    np.testing.assert_allclose(tab.parity.view.plot.drawn["test"].getData()[0], 100 * b[rows])
    assert {int(line[0]) - 1 for line in tab.worst.grid.texts()} == set(rows)


def test_classes_and_the_rbf_baseline(tab, drive, qtbot):
    train(drive, tab, "engine", epochs=10)
    assert tab.confusion.isVisible() and not tab.parity.isVisible()
    shown = [[int(cell.replace("·", "0")) for cell in line] for line in tab.confusion.grid.texts()]
    assert shown == tab.judgement.confusion("test").tolist()
    assert [line[0] for line in tab.roc.areas.texts()] == list(tab.judgement.model.encoding.classes)
    qtbot.mouseClick(tab.scores.compare, Qt.MouseButton.LeftButton)
    drive.until(lambda: not tab.busy)
    assert [line[0].strip() for line in tab.scores.grid.texts()[:3]] == [
        "Training",
        "linear",
        "RBF",
    ]


def test_a_model_without_data_says_so(tab, drive):
    drive.studio.set_model(
        TrainedModel(lmbp.train(lmbp.example("xor")[0], epochs=1).model, None, "file")
    )
    assert "without its data" in tab.empty.heading.text()


def test_constant_columns_and_no_held_out_rows(tab, drive):
    table = Table.of({"same": np.ones(20), "x": np.arange(20.0), "y": np.full(20, 3.0)})
    train(drive, tab, table, split=(100, 0, 0), epochs=2)
    assert "same value" in tab.verdict.sentence.text()
    assert tab.scores.grid.texts()[0][-1] == "–" and not tab.grab().isNull()
