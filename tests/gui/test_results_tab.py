import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog

import lmbp_gui as lmbp
from lmbp_gui import Table
from lmbp_gui.data.reading import ReadOptions
from lmbp_gui.gui.tabs.results.details import details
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


def click(drive, tab, button):
    assert button.isVisible()
    drive.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    drive.until(lambda: not tab.busy)


def parabola(path, seed=0, shift=0.0):
    x, noise = np.random.default_rng(seed).uniform(-1, 1, (2, 200))
    lines = (f"{a:.5f},{a * a + 0.05 * e + shift:.5f}" for a, e in zip(x, noise, strict=True))
    path.write_text("\n".join(["x,y", *lines]))
    return path


def test_the_empty_tab_offers_to_train_and_then_fills_in(tab, drive, qtbot):
    assert tab.empty.heading.text() == "No model yet"
    qtbot.mouseClick(tab.train_button, Qt.MouseButton.LeftButton)
    drive.until(lambda: tab.judgement and not tab.busy)
    assert tab.content.isVisible() and tab.verdict.sentence.text().startswith("Good fit")
    test = model_scores(drive.studio.model, drive.studio.setup.dataset)["test"]
    name, *figures = tab.scores.grid.texts()[4]
    assert name == "Test"
    assert list(map(float, figures)) == pytest.approx(
        [test[k] for k in ("rmse", "mae", "r2", "r")], 0.01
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
    shown = [[int(cell) for cell in line] for line in tab.confusion.grid.texts()]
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
    assert tab.scores.grid.texts()[0][3:5] == ["–", "–"] and not tab.grab().isNull()


def test_the_advice_fits_how_the_run_stopped(tab, drive):
    train(drive, tab, "sine", algorithm="gd", epochs=2)
    assert tab.verdict.advice.text().startswith("Train for longer")
    assert tab.verdict.look[1] != "good" and not tab.verdict.checks.isVisible()
    assert drive.studio.setup.usable.reason in tab.verdict.basis.text()
    assert tab.scores.coverage.isVisible()


def test_a_score_in_doubt_offers_the_fix(window, tab, drive, tmp_path):
    a, b, noise = np.random.default_rng(0).normal(size=(3, 200))
    y = a * b + noise
    train(drive, tab, Table.of({"a": a, "b": b, "<i>copy&": 2 * y + 1, "y": y}), epochs=10)
    assert tab.judgement.verdict.code == "suspect" and tab.verdict.look[1] == "error"
    click(drive, tab, tab.verdict.checks)
    assert not tab.isVisible()
    window.tab("results")
    later = np.column_stack([b, a, 2 * y + 1, y])
    np.savetxt(
        path := tmp_path / "later.csv", later, "%.6f", ",", header="a,b,<i>copy&,y", comments=""
    )
    tab.file.score(path)
    drive.until(lambda: not tab.busy)
    assert tab.file.isVisible() and tab.verdict.look[1] == "error"
    assert not tab.verdict.checks.isVisible()
    click(drive, tab, tab.file.back)
    click(drive, tab, tab.verdict.fixes[0])
    assert drive.studio.experiment.roles.inputs == ("a", "b") and not tab.verdict.fixes


def test_several_targets_open_on_the_worst_in_its_own_units(tab, drive):
    x, noise = np.random.default_rng(0).uniform(-1, 1, (2, 200))
    table = Table.of({"x": x, "large": 1000 * x * x, "noise": noise})
    train(drive, tab, table, target=("large", "noise"), hidden=3, epochs=30)
    assert tab.verdict.target.currentText() == "noise"
    assert "the worst of 2" in tab.verdict.sentence.text()
    rmse = tab.judgement.scores["test"]["targets"]["noise"]["rmse"]
    assert float(tab.scores.grid.texts()[4][1]) == pytest.approx(rmse, 0.01)


def test_each_class_has_its_scores_with_two_classes_or_two_hundred(tab, drive):
    random = np.random.default_rng(0)
    rare = np.where(random.random(300) < 0.1, "fault", "ok")
    train(drive, tab, Table.of({"x": random.normal(size=300), "y": rare}), hidden=1, epochs=5)
    fault, ok = tab.classes.grid.texts()
    assert fault[2:] == ["–", "0.0%", "0.0%"] and ok[3] == "100%"
    assert tab.scores.grid.texts()[4][2] == "50.0%"
    click(drive, tab, tab.classes.turn)
    assert not tab.classes.isVisible()
    click(drive, tab, tab.roc.turn)

    kinds = random.permutation(np.arange(2000) % 200)
    table = Table.of({"x": kinds + random.normal(size=2000), "y": [f"k{k}" for k in kinds]})
    train(drive, tab, table, target="y", task="classify", hidden=2, algorithm="cg", epochs=5)
    tab.verdict.part.choose("train")
    drive.until(lambda: not tab.busy)
    lines = tab.classes.grid.texts()
    f1 = [float(line[4].rstrip("%")) for line in lines]
    assert len(lines) == 200 and f1 == sorted(f1)
    assert sum(int(line[1]) for line in lines) == tab.judgement.scores["train"]["rows"]
    assert tab.confusion.grid.columnWidth(0) == tab.confusion.grid.columnWidth(199)


def test_scoring_on_another_file_and_going_back(tab, drive, tmp_path, monkeypatch):
    first, later = parabola(tmp_path / "first.csv"), parabola(tmp_path / "later.csv", 1, 2.0)
    train(drive, tab, lmbp.read_table(first), hidden=3, epochs=30)
    own, own_test = tab.judgement, tab.scores.grid.texts()[4][1:]
    assert not tab.file.isVisible() and tab.verdict.look[1] == "good"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(later), ""))
    click(drive, tab, tab.verdict.other_file)
    assert "later.csv (200 rows)" in tab.file.text.text() and tab.verdict.look[1] != "good"
    this, before = tab.scores.grid.texts()
    assert float(this[1]) == pytest.approx(drive.studio.model.score(later)["rmse"], 0.01)
    assert before[1:] == own_test and not tab.scores.compare.isVisible()
    assert len(tab.parity.view.plot.drawn["test"].getData()[0]) == 200
    click(drive, tab, tab.file.back)
    assert tab.judgement is own and not tab.file.isVisible()

    later.write_text("x\n0.5\n")
    click(drive, tab, tab.verdict.other_file)
    assert drive.notices[-1].kind == "error" and tab.judgement is own
    tab.file.score(first)
    drive.until(lambda: not tab.busy)
    assert "flatters the model" in tab.verdict.sentence.text() and tab.verdict.look[1] != "good"
    train(drive, tab, "sine", epochs=2)
    assert not tab.file.isVisible()


def test_a_model_without_data_is_scored_on_a_file_that_reads_two_ways(tab, drive, tmp_path):
    model = lmbp.train(parabola(tmp_path / "first.csv"), hidden=3, epochs=30).model
    drive.studio.set_model(TrainedModel(model, None, "file"))
    assert tab.choose_file.isVisible()
    (rows := tmp_path / "rows.csv").write_text("x;y\n1,000;1,100\n")
    tab.file.score(rows)
    drive.until(lambda: not tab.busy)
    (dialog := tab.findChild(QDialog)).answered.emit(ReadOptions(decimal=","))
    dialog.close()
    drive.until(lambda: tab.judgement and not tab.busy)
    assert tab.worst.grid.texts()[0][:2] == ["2", "1.1"] and len(tab.scores.grid.texts()) == 1
    click(drive, tab, tab.file.back)
    assert tab.choose_file.isVisible() and tab.judgement is None


def test_the_residuals_turn_into_a_histogram_of_every_row(tab, drive):
    x, noise = np.random.default_rng(0).uniform(-1, 1, (2, 3000))
    y = x * x + 0.1 * noise**2
    train(drive, tab, Table.of({"x": x, "y": y}), epochs=5)
    card = tab.residuals
    assert not card.histogram.isVisible()
    click(drive, tab, card.turn)
    assert card.histogram.isVisible() and not card.view.isVisible()
    edges, counts = details(tab.judgement, 0, None).histogram
    errors = y - drive.studio.model.predict(x)[:, 0]
    assert sum(counts.values()).sum() == 3000
    assert sum(counts.values())[edges[:-1] >= 0].sum() == (errors > 0).sum()


def test_mape_is_shown_for_a_target_that_keeps_its_sign(tab, drive):
    x = np.linspace(0, 1, 80)
    drive.load(Table.of({"x": x, "y": 2 + np.sin(9 * x)}), hidden=0)
    drive.train()
    drive.until(lambda: tab.judgement and not tab.busy)
    share = tab.judgement.scores["test"]["mape"]
    assert tab.scores.grid.texts()[4][-1] == f"{share:.1%}"
