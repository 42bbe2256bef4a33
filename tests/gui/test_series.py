"""Models with delays in the window, on generated plants."""

import csv

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.table import Column, Table
from lmbp_gui.gui.diagram.geometry import Neuron
from lmbp_gui.gui.plots import save_picture
from lmbp_gui.gui.plots.date_ticks import date_ticks
from lmbp_gui.gui.plots.series_plot import SeriesLine, SeriesPlot
from lmbp_gui.gui.plots.times import Times

ROWS = 240
DAYS = np.datetime64("2024-01-01") + np.arange(ROWS)
LEFT = Qt.MouseButton.LeftButton


def plant(seed=0):
    """y(t) = 0.7 y(t−1) + 0.6 u(t−1), whose gain is 2, and a little noise."""
    random = np.random.default_rng(seed)
    u, y = random.normal(size=ROWS // 4).repeat(4), np.zeros(ROWS)
    for at in range(1, ROWS):
        y[at] = 0.7 * y[at - 1] + 0.6 * u[at - 1]
    return {"date": DAYS.astype(str), "u": u, "y": y + 0.01 * random.normal(size=ROWS)}


def written(path, columns):
    rows = zip(*(np.asarray(each).tolist() for each in columns.values()), strict=True)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([list(columns), *rows])
    return path


def read(path, name):
    with path.open(encoding="utf-8-sig") as file:
        return [row[name] for row in csv.DictReader(file)]


def seconds(days):
    return days.astype("M8[s]").astype(float)


@pytest.fixture
def caught_up(drive):
    def wait():
        drive.until_idle()
        drive.settle()

    return wait


@pytest.fixture
def trained(window, drive, opened, caught_up, tmp_path):
    opened(written(tmp_path / "plant.csv", plant()))
    window.sidebar.data.earlier.click()
    caught_up()
    studio = window.studio
    studio.edit(studio.experiment.with_value("design.sizes", [2]).with_value("rules.epochs", 20))
    drive.train()
    return studio.model


def test_the_offer_follows_the_table_and_one_click_takes_it_back(
    window, opened, caught_up, tmp_path
):
    studio, offer, card = window.studio, window.sidebar.data.earlier, window.sidebar.delays
    assert not offer.isVisible()
    columns = plant()
    opened(
        written(
            tmp_path / "log.csv",
            {"time": np.arange(ROWS) / 2, "u": columns["u"], "y": columns["y"]},
        )
    )
    studio.change(split=studio.experiment.split.changed(by="random"))
    caught_up()
    inputs = studio.experiment.roles.inputs
    assert offer.isVisible()
    assert not card.isVisible()

    offer.click()
    caught_up()
    assert (studio.status, studio.experiment.roles.inputs) == ("ready", ("u",))
    assert "“time”" in card.notes.text()
    assert "random" not in [way.by for way in window.sidebar.data.split.way.values]
    assert not window.sidebar.network.output.isVisible()
    assert not window.tab("train").network.diagram.editable

    for text, delays in (("1, 3:4", (1, 3, 4)), ("0:2", (1, 3, 4)), ("", ())):
        card.boxes["delays"].setText(text)
        card.boxes["delays"].editingFinished.emit()
        assert studio.experiment.dynamics.delays == delays
        assert card.error.isVisible() == (text == "0:2")
        caught_up()

    offer.click()
    caught_up()
    assert (studio.experiment.dynamics, studio.experiment.roles.inputs) == (None, inputs)
    window.undo.undo()
    caught_up()
    assert offer.isChecked()


def test_a_lone_series_has_a_way_back_from_having_no_input(window, opened, caught_up, tmp_path):
    opened(written(tmp_path / "lone.csv", {"date": DAYS.astype(str), "y": plant()["y"]}))
    window.sidebar.data.earlier.click()
    caught_up()
    tab = window.tab("train")
    assert window.studio.status == "refused"
    assert tab.use_delays.isVisible()
    tab.use_delays.click()
    caught_up()
    assert window.studio.setup.delayed.dynamics.time == ("date",)


def test_the_train_tab_draws_the_taps_and_the_free_run(trained, window, drive, qtbot, tmp_path):
    tab, columns = window.tab("train"), plant()
    view, diagram = tab.series.view, tab.network.diagram
    drive.until(lambda: tab.up_to_date and not view.busy)
    names = [diagram.neuron_name(Neuron(0, at)) for at in range(5)]
    assert names == ["y(t−1)", "y(t−2)", "u(t)", "u(t−1)", "u(t−2)"]
    assert diagram.weight_name(diagram.network.weight_count - 2) == "u(t−2) → y(t)"
    x, y = view.traces["test"].curve
    assert x == pytest.approx(seconds(DAYS[-len(x) :]), abs=1)
    start = ROWS - len(x)
    assert y == pytest.approx(trained.simulate(columns, warm_up=start)[start:, 0])
    for chart in (view, diagram):
        save_picture(chart, tmp_path / f"{chart.objectName()}.svg")
    assert "2024-05" in (tmp_path / "series.svg").read_text()
    assert "linear shortcut" in (tmp_path / "network.svg").read_text()

    view.zoom(tuple(seconds(DAYS[[100, 120]])))
    place = QPoint(*np.rint(view.pixels_of(seconds(DAYS[110]), columns["y"][110])).astype(int))
    qtbot.mouseClick(view.viewport(), LEFT, pos=place)
    assert window.studio.selection.rows(window.studio.table).tolist() == [110]

    runner, setup = window.studio.runner, window.studio.setup
    runner.view(0)
    first = setup.model(runner.snapshot.history.weights.get(0)).members[0].weights
    drive.until(lambda: np.array_equal(diagram.weights, first))


def test_results_set_the_run_beside_its_baselines(trained, window, drive, tmp_path):
    tab, y = window.tab("results"), plant()["y"]
    drive.until(lambda: not tab.busy)
    assert not any(card.isVisible() for card in (tab.inputs, tab.response, tab.scores.compare))
    count, cards = tab.judgement.scores["test"]["rows"], tab.series
    table = {name: float(rmse) for name, rmse, _ in cards.baselines.grid.texts()}
    naive = np.sqrt(np.mean((y[-count:] - y[-count - 1]) ** 2))
    assert table["Same as last time"] == pytest.approx(naive, rel=0.01)
    assert {"Linear, with the same delays", "This model, one step ahead"} < set(table)
    first_step = cards.horizon.view.drawn["last_value"].getData()[1][0]
    assert first_step == pytest.approx(np.sqrt(np.mean(np.diff(y)[-count:] ** 2)))

    other = plant(seed=1)
    tab.file.score(written(tmp_path / "other.csv", other))
    drive.until(lambda: not tab.busy)
    errors = (other["y"] - trained.simulate(other)[:, 0])[2:]
    assert cards.residuals.view.traces["test"].curve.y == pytest.approx(errors)
    errors -= errors.mean()
    alike = [errors[lag:] @ errors[:-lag] / (errors @ errors) for lag in (1, 2, 3)]
    assert cards.autocorrelation.view.drawn["own"].getData()[1][:3] == pytest.approx(alike)

    drive.load()
    drive.train()
    drive.until(lambda: not tab.busy)
    assert tab.inputs.isVisible()
    assert not any(card.isVisible() for card in cards.all)


def test_predict_forecasts_simulates_and_steps(trained, window, drive, tmp_path):
    tab, columns, out = window.tab("predict"), plant(), tmp_path / "out.csv"
    drive.until(lambda: not tab.busy)
    panel = tab.series
    panel.forecast.steps.setValue(30)
    drive.until(lambda: not tab.busy)
    assert panel.forecast.grid.texts()[0][0] == str(DAYS[-1] + 1)
    panel.forecast.future.read(written(tmp_path / "plan.csv", {"u": np.full(30, 0.5)}))
    drive.until(lambda: not tab.busy)
    band, line = (panel.forecast.plot.traces[key] for key in ("band", "line"))
    assert line.curve.y[-1] == pytest.approx(1.0, abs=0.05)
    assert ((band.curve.y < line.curve.y) & (line.curve.y < band.high)).all()
    panel.forecast.save_as(out)
    drive.until(lambda: not tab.busy)
    assert list(map(float, read(out, "y"))) == pytest.approx(line.curve.y)

    panel.forecast.steps.setValue(99)
    drive.until(lambda: not tab.busy)
    assert "30 are given" in panel.forecast.refusal.text.text()
    assert not panel.forecast.save.isEnabled()

    panel.views.setCurrentIndex(1)
    drive.until(lambda: not tab.busy)
    panel.simulation.save_as(out)
    drive.until(lambda: not tab.busy)
    assert list(map(float, read(out, "y_predicted"))) == pytest.approx(
        trained.simulate(columns)[:, 0]
    )

    panel.views.setCurrentIndex(2)
    drive.until(lambda: not tab.busy)
    start, end = (float(box.text()) for box in panel.step.levels.values())
    ends = panel.step.plot.traces["response"].curve.y[[0, -1]]
    assert ends == pytest.approx([2 * start, 2 * end], abs=0.05)


def test_a_model_without_its_table_takes_a_file_with_other_names(
    trained, window, drive, opened, tmp_path
):
    trained.save(tmp_path / "model.lmbp")
    drive.load()
    opened(tmp_path / "model.lmbp")
    tab, columns = window.tab("predict"), plant(seed=2)
    drive.until(lambda: not tab.busy)
    assert tab.series.forecast.choose.isVisible()
    tab.series.source.read(
        written(tmp_path / "new.csv", {"valve": columns["u"], "level": columns["y"]})
    )
    drive.until(lambda: not tab.busy)
    expected = trained.forecast(columns, 12, "hold")["y"]
    assert tab.series.forecast.plot.traces["line"].curve.y == pytest.approx(expected)


def test_a_forecast_can_learn_from_the_latest_rows_first(trained, window, drive):
    tab, studio = window.tab("predict"), window.studio
    drive.until(lambda: not tab.busy)
    page = tab.series.forecast
    before = page.plot.traces["line"].curve.y
    assert "has not learnt from the latest rows" in page.note.text()
    page.refit.click()
    drive.until(lambda: not tab.busy)
    expected = studio.refits.made[studio.model].forecast(plant(), len(before), "hold")["y"]
    assert page.plot.traces["line"].curve.y == pytest.approx(expected) != before
    assert "Refitted on all" in page.note.text()


def test_a_linear_start_that_needs_no_epoch_is_a_model(window, drive):
    drive.load(Table.of({name: plant()[name] for name in "uy"}), delays=1, one_step=True, hidden=0)
    window.studio.train(gently=False)
    drive.until(lambda: window.studio.scores)
    assert window.studio.runner.snapshot.epoch == 0 and len(window.studio.document.kept) == 1
    assert (free := window.studio.scores["test"]["rmse"]) < 0.03
    window.studio.edit(window.studio.experiment.with_value("dynamics.horizon", 1))
    window.studio.train(gently=False)
    drive.until(lambda: len(window.studio.document.kept) == 2 and window.studio.scores)
    assert window.studio.scores["test"]["rmse"] != free


def test_each_record_has_a_forecast_of_its_own(window, drive):
    first, second = plant(), plant(seed=1)
    columns = {"run": np.repeat(["a", "b"], ROWS)} | {
        n: np.append(first[n], second[n]) for n in "uy"
    }
    table = Table(tuple(Column.of(*pair) for pair in columns.items()))
    drive.load(table, delays=1, group="run", hidden=1, epochs=3)
    drive.train()
    tab = window.tab("predict")
    drive.until(lambda: not tab.busy)
    page = tab.series.forecast
    page.record.choose(1)
    drive.until(lambda: not tab.busy)
    assert page.record.currentText() == "run = b"
    assert page.plot.traces["measured"].curve.y == pytest.approx(second["y"])
    expected = window.studio.model.forecast(second, 12, "hold")["y"]
    assert page.plot.traces["line"].curve.y[:12] == pytest.approx(expected)


def test_a_million_rows_keep_their_spike_and_their_break_at_any_zoom(application, qtbot):
    plot, places = SeriesPlot("long"), np.arange(10**6)
    qtbot.addWidget(plot)
    times, values = Times(places + 1e5 * (places >= 400_000), "t"), np.sin(places / 999)
    values[777_777] = 9
    plot.set_times(times, "y")
    plot.show_traces({"y": SeriesLine(times.curve(places, values, np.array([0, 400_000])), "text")})
    x, y = plot.drawn["y"].getData()
    assert len(y) < 5000
    assert np.nanmax(y) == 9
    assert x[np.isnan(y)] == pytest.approx(399_999)
    plot.zoom((877_700, 877_800))
    assert plot.drawn["y"].getData()[1] == pytest.approx(values[777_699:777_801])


def test_records_side_by_side_keep_their_dates():
    clock = Clock(columns=("date",), unit="second", step=86_400, dated=True)
    times = Times.of(clock, np.tile(seconds(DAYS), 2))
    ticks = times.ticks(0, 2 * ROWS, 80)
    assert times.restarts.tolist() == [ROWS + 0.5]
    assert len(ticks) > 2
    assert all(text == str(DAYS[(int(step) - 1) % ROWS]) for step, text in ticks)


@pytest.mark.parametrize("seed", range(12))
def test_date_ticks_name_their_own_moments(seed):
    random = np.random.default_rng(seed)
    low = random.uniform(-5e9, 2e9)
    high = low + 10 ** random.uniform(-1, 10)
    ticks = date_ticks(low, high, 80)
    assert 1 <= len(ticks) <= 11
    for place, text in ticks:
        assert low <= place <= high + 1e-3
        assert text in str(np.datetime64(round(place * 1000), "ms")).replace("T", " ")
