import numpy as np
import pytest

from lmbp_gui.algorithms import algorithm
from lmbp_gui.gui.tabs.inside.setting_sliders import STOPS
from lmbp_gui.training.aids import aid
from lmbp_gui.training.teaching import surface


@pytest.fixture
def lesson(window, drive, monkeypatch):
    monkeypatch.setattr(surface, "_MOST_SIDE", 28)

    def opened(name):
        window.lessons.open(name)
        drive.until(lambda: window.lessons.lesson and window.tab("inside").surface.drawn)
        return window.tab("inside").surface

    return opened


def drawn(view, drive):
    drive.until(lambda: view.drawn)
    return [path.algorithm for path in view.plot.paths.values()]


def test_the_students_settings_are_drawn_whatever_the_lesson_gave(lesson, studio, drive):
    view, given = lesson("momentum"), algorithm("momentum", rate=0.6, momentum=0.7)
    view.choose(algorithms=[given], epochs=40)
    studio.change(algorithm=(own := given.changed(momentum=0.99)))
    assert drawn(view, drive) == [own, given]
    assert view.plot.paths["momentum"].errors[-1] == pytest.approx(1.2, abs=0.05)
    assert all(
        "c\xa0=\xa0" + c in view.paths.list.item(at).text() for at, c in enumerate(("0.99", "0.7"))
    )
    assert view.plot.in_sight.holds(view.plot.paths["momentum"].places).all()


def test_a_slider_redraws_while_held_and_then_sets_the_run(lesson, studio, drive):
    view, before = lesson("momentum"), studio.experiment
    slider, picture = view.paths.sliders.sliders["rate"], view.plot.relief
    slider.setSliderDown(True)
    slider.setValue(STOPS["rate"].index(0.1))
    assert drawn(view, drive) == [algorithm("gd", rate=0.1)] and studio.experiment == before
    slider.setSliderDown(False)
    assert drawn(view, drive) == [studio.experiment.algorithm] == [algorithm("gd", rate=0.1)]
    assert view.plot.relief is picture
    view.paths.copier.click()
    view.paths.sliders.forms["rate"].enter("rate", "0.05")
    assert [one.rate for one in drawn(view, drive)] == [0.1, 0.05]
    assert len({entry.colour for entry in view.paths.entries}) == 2
    view.paths.list.setCurrentRow(0)
    view.paths.sliders.forms["rate"].enter("rate", "5")
    view.paths.sliders.best.click()
    assert drawn(view, drive)[0] == studio.experiment.algorithm == algorithm("gd", rate=0.1)


def test_the_minimum_moves_with_weight_decay_and_the_paths_follow(lesson, studio, drive):
    view = lesson("momentum")
    view.curved.setChecked(True)
    assert view.minimum.place == pytest.approx([2, 1]) and "0.18" in view.probe.reading.text()
    studio.edit(studio.experiment.with_aid(aid("decay", l2=2 / 3)))
    view.paths.add("lm")
    drawn(view, drive)
    assert view.minimum.place == pytest.approx([1, 3]) and "weight decay" in view.note.text()
    assert view.plot.paths["lm"].places[-1] == pytest.approx([1, 3], abs=1e-4)


def test_gauss_newtons_step_is_in_sight_and_the_slider_starts_at_lms_own(lesson, drive):
    view = lesson("damping")
    drawn(view, drive)
    assert view.plot.in_sight.holds(np.ravel(view.plot.drawn["newton"].getData()))
    tip = np.ravel(view.plot.drawn["tip"].getData())
    assert tip == pytest.approx(view.plot.paths["lm"].places[1])


def test_a_run_that_diverged_is_shown_from_its_best_epoch(window, studio, drive):
    drive.load("sine", algorithm=algorithm("gd", rate=5))
    drive.train()
    (tab := window.tab("inside")).show_view("surface", algorithms=[])
    drive.until(lambda: tab.surface.showing)
    assert studio.runner.snapshot.stop.code == "diverged" and max(tab.surface.scene.home.size) < 60


def test_one_key_covers_every_cell(window, drive):
    drive.load("textbook-bp")
    (tab := window.tab("inside")).show_view("epoch", phase="sensitivities")
    drive.until(lambda: tab.epoch.settled)
    tab.grab()
    ends = [grid.largest.item() for grid in tab.epoch.maps.grids]
    assert ends == pytest.approx([2.5216, 2.5216], abs=1e-4)


def test_the_blank_form_is_what_is_exported(window, drive, tmp_path):
    drive.load("textbook-bp")
    (tab := window.tab("inside")).show_view("worksheet", blank=True)
    drive.until(lambda: tab.worksheet.settled)
    for blank in True, False:
        tab.worksheet.blank.setChecked(blank)
        tab.worksheet.export(path := tmp_path / "sheet.html")
        assert ("1.26082" not in path.read_text("utf-8")) == blank == tab.choices["blank"]


def test_the_curvature_follows_the_selected_path(lesson, drive):
    view = lesson("damping")
    view.curved.setChecked(True)
    plane, path = view.scene.plane, view.plot.paths[view.paths.selected.key]
    view.probe.slider.setValue(2)
    drawn(view, drive)
    place, sizes, axes = view.probe.curvature
    assert (place == path.places[2]).all() and "λ₁" in view.plot.drawn
    for size, axis in zip(sizes, axes, strict=True):
        errors = [plane.error_at(*(place + step * axis)) for step in (-1e-3, 0, 1e-3)]
        assert np.diff(errors, 2)[0] / 1e-6 == pytest.approx(size, rel=1e-2, abs=1e-4)
    view.place_start(*place)
    drawn(view, drive)
    assert view.probe.slider.value() == 0 and view.probe.curvature.place == pytest.approx(place)
