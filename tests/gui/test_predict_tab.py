import csv

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QFileDialog

import lmbp_gui as lmbp
from lmbp_gui import Table
from lmbp_gui.cli import main
from lmbp_gui.data.reading import ReadOptions
from lmbp_gui.gui.tabs.predict.inputs_card import PAGE
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.trained import TrainedModel

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(scope="module")
def model():
    random = np.random.default_rng(0)
    heat, metal = random.uniform(200, 400, 200), random.choice(["Cu", "Ni", "Pd"], 200)
    y = 50 - ((heat - 320) / 20) ** 2 + 10 * (metal == "Pd") + 5 * (metal == "Ni")
    return lmbp.train(Table.of({"heat": heat, "metal": metal, "y": y}), hidden=4, epochs=60).model


class User:
    def __init__(self, tab, drive, qtbot):
        self.tab, self.drive, self.qtbot = tab, drive, qtbot

    def wait(self):
        self.drive.until(lambda: not self.tab.busy)

    def open(self, model, setup=None):
        self.drive.studio.set_model(TrainedModel(model, setup, "a file"))
        self.wait()
        return self.tab.inputs.rows

    def type(self, box, text):
        box.selectAll()
        self.qtbot.keyClick(box, Qt.Key.Key_Backspace)
        self.qtbot.keyClicks(box, text + "\r")
        self.wait()

    def click(self, button):
        self.qtbot.mouseClick(button, LEFT)
        self.wait()

    @property
    def shown(self):
        return float(self.tab.prediction.value.text())


@pytest.fixture
def user(window, drive, qtbot):
    user = User(window.tab("predict"), drive, qtbot)
    user.wait()
    return user


def test_typing_and_sliding_give_the_models_predictions(user, model):
    assert user.tab.empty.heading.text() == "No model yet"
    (heat, metal), warning = user.open(model), user.tab.prediction.warning
    metal.choice.choose("Ni")
    user.type(heat.box, "310.5")
    assert user.shown == pytest.approx(model.predict([310.5, "Ni"])[0, 0], rel=1e-4)
    assert not warning.isVisible()
    user.type(heat.box, "900")
    assert warning.isVisible() and "Outside the training range" in warning.text()
    user.qtbot.keyClick(heat.slider, Qt.Key.Key_Home)
    user.wait()
    low = model.encoding.inputs[0].low
    assert float(heat.box.text()) == low and not warning.isVisible()
    assert user.tab.answer.prediction.values == model.predict([low, "Ni"])
    user.type(heat.box, "")
    assert "Missing" in warning.text()


@pytest.mark.parametrize("text", ["3x", "1,5", "inf", "nan"])
def test_a_mistyped_value_leaves_no_prediction_standing(user, model, text):
    heat, metal = user.open(model)
    user.type(heat.box, text)
    metal.choice.choose("Cu")
    user.wait()
    assert user.tab.prediction.value.text() == "–" and heat.box.property("invalid")
    user.type(heat.box, "320")
    assert user.shown == pytest.approx(50, abs=0.2)


def test_the_search_obeys_holds_ranges_and_categories(user, model):
    (heat, metal), goal = user.open(model), user.tab.goal
    user.click(goal.start)
    assert (float(heat.box.text()), metal.choice.value) == (pytest.approx(320, abs=2), "Pd")
    user.type(heat.ends[1], "280")
    metal.allowed.menu().aboutToShow.emit()
    metal.allowed.menu().actions()[2].trigger()
    user.click(goal.start)
    assert (heat.box.text(), metal.choice.value) == ("280", "Ni")
    metal.choice.choose("Cu")
    user.click(metal.hold)
    goal.kind.choose("hit")
    user.type(goal.value, "41")
    assert (float(heat.box.text()), metal.choice.value) == (pytest.approx(260, abs=1), "Cu")
    assert user.shown == pytest.approx(41, abs=0.01)
    user.type(goal.value, "99")
    assert "No inputs were found" in goal.notes.text()


def test_a_recipe_keeps_its_sum(user, drive):
    drive.load("catalyst")
    drive.train()
    user.wait()
    user.click(user.tab.goal.start)
    assert sum(float(line.box.text()) for line in user.tab.inputs.rows) == pytest.approx(1, 1e-3)
    user.type(user.tab.inputs.rows[0].box, "0.6")
    assert "always 1 in training" in user.tab.prediction.warning.text()


def test_intervals_and_classes(user, model):
    user.open(model)
    low, high = map(float, user.tab.prediction.interval.text().split()[2::2])
    assert [low, high] == pytest.approx(np.ravel(model.interval(user.tab.form.values)), abs=0.01)
    x, y = user.open(lmbp.train(lmbp.example("xor")[0], output="softmax", epochs=30).model)
    user.type(x.box, "0.5")
    user.type(y.box, "-0.5")
    assert user.tab.prediction.value.text() == "different"
    assert user.tab.prediction.grid.texts()[0] == ["different", "", "100.0%"]


def test_a_scored_file_is_what_the_command_gives(user, model, tmp_path, monkeypatch):
    user.open(model)
    rows, out, peer, saved = (tmp_path / n for n in ("rows.csv", "out.csv", "peer.csv", "m.lmbp"))
    rows.write_text(text := "metal,heat,y\nPd,300,1\nAu,999,2\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(rows), ""))
    monkeypatch.setattr(
        "lmbp_gui.gui.tabs.predict.file_card.ask_where_to_save", lambda *given: given[4](out)
    )
    user.click(user.tab.file.choose)
    assert "2 rows in out.csv" in user.drive.notices[-1].text
    model.save(saved)
    assert main(["predict", str(saved), str(rows), "--out", str(peer)]) == 0
    ours, theirs = (list(csv.reader(p.read_text("utf-8-sig").splitlines())) for p in (out, peer))
    width = len(theirs[0])
    assert [line[:width] for line in ours[1:]] == theirs[1:] and ours[0][0] == "y_predicted"
    assert ours[0][width:] == ["metal", "heat", "y_given"]
    user.tab.file.score(rows, rows)
    user.wait()
    assert user.drive.notices[-1].kind == "error" and rows.read_text() == text


def test_a_file_that_reads_two_ways_is_asked_about(user, model, tmp_path):
    user.open(model)
    (rows := tmp_path / "rows.csv").write_text("metal;heat\nPd;300,500\n")
    user.tab.file.score(rows, out := tmp_path / "out.csv")
    user.wait()
    (dialog := user.tab.findChild(QDialog)).answered.emit(ReadOptions(decimal=","))
    dialog.close()
    user.wait()
    assert out.read_text("utf-8-sig").splitlines()[1].endswith("Pd,300.5")


def test_thousands_of_inputs_share_one_page_of_widgets(user):
    values = np.random.default_rng(0).uniform(size=(3001, 12))
    table = Table.of({f"x{at}": column for at, column in enumerate(values)})
    wide = lmbp.train(table, hidden=1, algorithm="cg", epochs=1).model
    rows = user.open(wide)
    assert len(rows) == PAGE
    user.click(user.tab.inputs.forward)
    assert rows[0].name.text() == f"x{PAGE}"
    user.type(user.tab.inputs.search, "x2999")
    user.type(rows[0].box, "0.25")
    assert not rows[1].isVisible() and user.tab.form.values[2999] == 0.25
    assert user.tab.answer.prediction.values == pytest.approx(wide.predict(user.tab.form.values))


def test_a_model_file_opens_without_its_data(window, user, model, tmp_path):
    model.save(path := tmp_path / "m.lmbp")
    window.files.open(path)
    user.drive.until(lambda: user.tab.answer)
    assert user.shown == pytest.approx(model.predict(user.tab.form.values)[0, 0], rel=1e-4)
    assert user.tab.goal.start.isVisible() and not user.tab.goal.stay_near.isVisible()


def test_every_target_stays_in_sight_when_the_type_grows(user, drive):
    drive.load("catalyst")
    drive.train()
    user.wait()
    grid = user.tab.prediction.grid
    theme.choose("light", presenting=True)
    assert grid.height() >= grid.verticalHeader().length() > 0


@pytest.fixture
def two_camps(user, drive):
    """Rows on either side of an empty middle, where `c` is `a + b`, and `d` has gaps."""
    random = np.random.default_rng(0)
    a, b = random.choice([1.0, 9.0], 300) + random.uniform(-1, 1, (2, 300))
    d = np.where(random.random(300) < 0.3, np.nan, random.random(300))
    y = np.sin(a) + np.sqrt(b) + random.normal(0, 0.05, 300)
    drive.load(table := Table.of({"a": a, "b": b, "c": a + b, "d": d, "y": y}), epochs=20)
    drive.train()
    user.wait()
    return table


def test_it_opens_on_a_real_row_and_calls_the_means_a_guess(user, two_camps):
    tab, origin = user.tab, user.tab.inputs.origin
    row = int(origin.text().split()[5]) - 1
    real = [column.values[row] for column in two_camps.columns[:4]]
    assert tab.form.values == real and row in user.drive.studio.setup.dataset.train.rows
    assert not tab.prediction.warning.isVisible()
    assert not tab.profiles.chart.panels[0, 0].response.familiar.all()
    for line, text in zip(tab.inputs.rows, ("5", "5", "10"), strict=False):
        user.type(line.box, text)
    assert tab.prediction.warning.text().startswith("A guess")
    assert origin.text().startswith("Changed")
    user.drive.train()
    user.wait()
    assert tab.form.values[:3] == [5, 5, 10]
    user.click(tab.inputs.reset)
    assert tab.form.values == real and origin.text().startswith("A real training row")
    user.open(tab.model)
    assert not origin.isVisible() and tab.form.values != real


def test_the_search_keeps_an_exact_relation(user, two_camps):
    goal = user.tab.goal
    assert goal.keep_sums.isVisible() and "relations" in goal.keep_sums.text()
    user.click(goal.start)
    a, b, c, _ = user.tab.form.values
    assert a + b == pytest.approx(c, abs=0.01)


@pytest.fixture
def tab(user, drive):
    random = np.random.default_rng(0)
    x, z = random.random((2, 60))
    rows = {"x": x, "z": z, "metal": np.resize(["Cu", "Pd"], 60), "gain": x + z, "cost": x * x}
    drive.load(Table.of(rows), target=("gain", "cost"), hidden=3, epochs=40)
    drive.train()
    user.wait()
    return user.tab


def click_at(user, plot, x, y):
    place = QPoint(*(round(float(each)) for each in plot.pixels_of(x, y)))
    user.qtbot.mouseClick(plot.viewport(), LEFT, pos=place)
    user.wait()


def test_every_target_has_a_profile_over_every_input_and_a_click_sets_it(user, tab):
    panels = tab.profiles.chart.shown
    titles = {panel.titles for panel in panels.values()}
    assert titles == {(x, y) for x in ("x", "z", "metal") for y in ("gain", "cost")}
    click_at(user, panels[0, 0], 0.8, 1)
    x, _, metal = tab.form.values
    assert x == pytest.approx(0.8, abs=0.03)
    across, up = panels[0, 1].drawn[0].getData()
    assert up == pytest.approx(tab.model.predict({"x": x, "z": across, "metal": metal})[:, 0])
    assert "band" in panels[0, 1].drawn


def test_the_contour_has_the_predictions_colour_and_the_real_rows(user, tab):
    tab.show_page(page := tab.contour)
    user.wait()
    table, plot = user.drive.studio.table, page.plot
    assert len(plot.rows.rows) == 60
    assert plot.rows.x == pytest.approx(table.column("x").values[plot.rows.rows])
    page.target.choose("cost")
    user.wait()
    pixels, names = plot.drawn["image"].image, {colour: n for n, colour, _ in page.legend.entries}
    low, high = map(float, names["#" + bytes(pixels[50, 300, :3]).hex()].split("–"))
    assert low < (300 / 420) ** 2 < high
    page.up.choose("x")
    assert "two different" in page.note.text() and not plot.drawn


def test_a_condition_binds_the_search_the_trade_off_and_the_next_runs(user, tab, tmp_path):
    user.click(tab.goal.conditions.add)
    line = tab.goal.conditions.lines[0]
    line.side.choose("≤")
    user.type(line.value, "0.25")
    assert tab.form.values[0] == pytest.approx(0.5, abs=0.02)

    tab.show_page(tab.trade_off)
    tab.trade_off.kind.choose("minimise")
    user.wait()
    costs = [best.outputs["cost"] for best in tab.trade_off.curve]
    assert len(costs) > 3 and max(costs) <= 0.25
    last = tab.trade_off.curve[-1]
    click_at(user, tab.trade_off.plot, last.outputs["cost"], last.outputs["gain"])
    assert tab.form.values[0] == pytest.approx(last.inputs["x"], abs=1e-4)

    tab.show_page(page := tab.next_runs)
    user.wait()
    shown = page.table.texts()
    assert len(shown) == 5 and float(shown[0][0]) == pytest.approx(0.5, abs=0.03)
    page.save_to(path := tmp_path / "next.csv")
    user.wait()
    assert list(csv.reader(path.read_text().splitlines()))[1:] == [[*r[:3], "", ""] for r in shown]
    user.click(page.add)
    user.drive.until(lambda: user.drive.studio.table.rows == 65)
    assert user.drive.studio.table.column("gain").missing[60:].all()
