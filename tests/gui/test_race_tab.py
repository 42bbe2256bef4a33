import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLineEdit, QMessageBox, QSlider

from lmbp_gui.data.table import Table
from lmbp_gui.gui.plots import animation, save_picture
from lmbp_gui.gui.tabs.race.playback import AT_ONCE, Playback
from lmbp_gui.gui.tabs.race.popup import Popup
from lmbp_gui.studies.races import RacePlan, Racer
from lmbp_gui.studies.races.track import Mark, Track


@pytest.fixture
def tab(window):
    tab = window.tab("race")
    tab.pace.choose(AT_ONCE)
    return tab


def enter(tab, racers, **rules):
    tab.set_plan(RacePlan(racers=tuple(map(Racer.parse, racers.split())), **rules))


def run_to_end(tab, drive):
    tab.start_button.click()
    drive.until(lambda: tab.playback.over and not tab.busy and tab.leaderboard.standings)
    drive.until(lambda: all(card.weights is not None for card in tab.line_up.cards))


def test_playback_gives_each_tenfold_the_same_time_and_waits_for_the_slowest():
    tracks = [Track([Mark(t, 0, 0, 1, None) for t in (0, 0.001, last)]) for last in (0.5, 9)]
    playback, moments = Playback(tracks), []
    for _ in range(4):
        playback.advance(2.0, pace=2.0)
        moments.append(playback.moment)
    assert moments == pytest.approx([0.006, 0.06, 0.5, 0.5]) and not playback.over


def test_a_race_its_replay_its_exports_and_its_model(tab, drive, studio, qtbot, tmp_path):
    enter(tab, "gd lm gd:rate=99", goal=0.02, epochs=30, seeds=1)
    run_to_end(tab, drive)
    assert [each.label for each in tab.leaderboard.standings] == ["lm", "gd", "gd rate=99"]
    assert len({colour for _, colour in tab.chart.plot.legend_entries}) == 3
    tab.axis.choose("epochs")
    drive.until(lambda: ("head", 0) in tab.chart.plot.drawn)
    x, y = tab.chart.plot.drawn["head", 0].getData()
    assert (10 ** x[0], 10 ** y[0]) == pytest.approx((30, tab.race.live[0].mse))

    tab.slider.triggerAction(QSlider.SliderAction.SliderToMinimum)
    drive.until(lambda: {each.code for each in tab.leaderboard.standings} == {"running"})
    tab.play.click()
    drive.until(lambda: tab.leaderboard.standings[0].code == "goal")

    tab.line_up.cards[0].use.click()
    assert np.array_equal(studio.model.members[0].weights, tab.race.live[0].weights)
    qtbot.mouseDClick(tab.leaderboard, Qt.MouseButton.LeftButton, pos=QPoint(50, 10))
    drive.until(lambda: studio.scores)
    assert "Marquardt" in studio.model_title and studio.scores["test"]["r2"] > 0.9

    tab.save_table(str(tmp_path / "race.csv"))
    save_picture(tab.chart.plot, tmp_path / "race.png")
    assert (tmp_path / "race.csv").read_text("utf-8").splitlines()[1].startswith("1,lm")
    assert QImage(str(tmp_path / "race.png")).width() >= tab.chart.width()


def test_editing_the_line_up(tab, qtbot):
    for _ in range(4):
        tab.add_button.click()
    assert len(tab.plan.racers) == 8 and not tab.add_button.isEnabled()
    for _ in range(7):
        tab.line_up.cards[0].remove.click()
    assert len(tab.plan.racers) == len(tab.line_up.cards) == 2
    card = tab.line_up.cards[1]
    card.algorithm.choose("lm")
    card.settings.click()
    popup = card.findChild(Popup)
    for name, text in (("hidden", "x"), ("hidden", "9, 4"), ("mu", "5")):
        editor = popup.findChild(QLineEdit, name)
        editor.setText(text)
        qtbot.keyClick(editor, Qt.Key.Key_Return)
    popup.close()
    assert tab.plan.racers[1] == Racer.parse("lm:mu=5:hidden=9-4")


def test_wang_and_xus_race_and_stop_keeps_it(tab, drive, studio):
    tab.preset_button.click()
    assert tab.race is None
    tab.start_button.click()
    assert studio.table.name == "engine" and tab.race.goal == 0.1 and len(tab.race.racers) == 5
    drive.until(lambda: tab.race.live[0].finish)
    tab.stop()
    drive.until(lambda: tab.playback.over and "user" in {s.code for s in tab.leaderboard.standings})
    assert tab.race.live[0].code == "goal"
    drive.load("xor")
    assert tab.race is None and not tab.leaderboard.standings


def test_seeds_end_in_medians_with_bands(tab, drive):
    enter(tab, "lm cg", seeds=3)
    run_to_end(tab, drive)
    drive.until(lambda: tab.leaderboard.standings[0].seeds == 3)
    assert ("band", 1) in tab.chart.plot.drawn and "3 seeds" in tab.caption.text()


def test_the_places_the_chart_of_goals_and_the_status_line_follow_the_axis(tab, drive, window):
    said = window.statusBar().message.text
    drive.until(lambda: "5 racers are ready" in said())
    enter(tab, "rprop lm", goal=0.02, seeds=3)
    run_to_end(tab, drive)
    tab.axis.choose("epochs")
    tab.kind.choose("goals")
    drive.until(lambda: "Levenberg-Marquardt wins. Epochs" in said())
    for standing in tab.leaderboard.standings:
        x, y = tab.chart.plot.drawn["head", standing.index].getData()
        assert (10 ** x[0], 10 ** y[0]) == pytest.approx((0.02, standing.epochs.median))
    window.tab("train")
    assert "wins" not in said()


def test_a_race_saves_as_a_gif(tab, drive, tmp_path, monkeypatch):
    path = tmp_path / "race.gif"
    monkeypatch.setattr(animation, "ask_where_to_save", lambda *asked: asked[-1](path))
    monkeypatch.setattr("lmbp_gui.gui.tabs.race.tab._GIF_FRAMES", 4)
    enter(tab, "lm cg", goal=0.02, seeds=2)
    run_to_end(tab, drive)
    tab.gif_action.trigger()
    drive.until(path.exists)
    with Image.open(path) as gif:
        assert (gif.n_frames, gif.width) == (4, tab.results.width())
    assert tab.playback.over


def test_racers_that_all_end_at_once_and_a_race_that_is_refused(tab, drive):
    enter(tab, "lm cg", goal=1000, seeds=2)
    run_to_end(tab, drive)
    assert [each.epochs.median for each in tab.leaderboard.standings] == [0, 0]
    enter(tab, "lm cg:hidden=99999")
    tab.start()
    assert drive.notices[-1].kind == "error" and not tab.busy


def test_the_preset_asks_before_it_replaces_unsaved_work(tab, drive, studio, window):
    drive.load(Table.of({"x": [0.1, 0.4, 0.9], "y": [1.5, 2.5, 2.0]}, "mine"))
    studio.document.mark_unsaved()
    tab.preset_button.click()
    window.findChild(QMessageBox).button(QMessageBox.StandardButton.Cancel).click()
    assert studio.table.name == "mine" and tab.race is None
    studio.document.mark_unsaved(False)
