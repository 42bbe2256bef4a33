import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui import Table
from lmbp_gui.studies.auto import auto_fit


@pytest.fixture
def tab(window):
    return window.tab("studies")


def run_to_end(page, drive):
    page.start_button.click()
    drive.until(lambda: page.study and not page.task.running)


def test_a_search_is_applied_with_a_click(tab, drive, studio):
    page = tab.page("search")
    page.form.enter("largest", "4")
    run_to_end(page, drive)
    assert page.table.rowCount() == len(page.plot.drawn["validation"].getData()[0]) == 4
    page.apply_button.click()
    drive.until(lambda: studio.model)
    assert list(studio.experiment.design.sizes) == page.study.choice.value
    assert np.array_equal(studio.model.members[0].weights, page.study.model.members[0].weights)


def test_another_row_of_a_sweep_can_be_applied(tab, drive, studio):
    page = tab.page("sweep")
    assert page.setting.value == "mu" and "0.01" in page.values.text()
    page.values.setText("0.5, 7")
    run_to_end(page, drive)
    page.table.cellClicked.emit(other := int(page.study.choice.value == 0.5), 0)
    page.apply_button.click()
    assert studio.experiment.algorithm.mu == (0.5, 7)[other]
    page.values.setText("-1")
    page.start()
    assert "above 0" in drive.notices[-1].text


def test_stopping_keeps_what_is_done(tab, drive):
    drive.load("sine", algorithm="gd", patience=0)
    page = tab.page("sweep")
    page.setting.choose("epochs")
    page.values.setText("2, 9000000")
    page.start()
    drive.until(lambda: page.table.rowCount())
    assert page.start_button.text() == "Stop"
    page.start_button.click()
    assert not page.task.running and page.apply_button.text() == "Apply 2"
    drive.load("xor")
    assert page.study is None and not page.table.rowCount()


def test_cross_validation_then_a_model_on_all_the_rows(tab, drive, studio):
    drive.load("engine")
    page = tab.page("folds")
    run_to_end(page, drive)
    assert list(page.plot.drawn["test"].getData()[1]) == [
        100 * score for score in page.study.scores(page.study.keys[0])
    ]
    page.apply_button.click()
    drive.until(lambda: studio.model)
    assert set(studio.model_setup.dataset.parts) == {"train", "validation"}


def test_cross_validation_checks_the_model_on_screen(tab, drive, studio):
    page = tab.page("folds")
    page.form.enter("folds", "2")
    assert "sidebar" in page.checking.text() and not page.which.isVisible()
    studio.set_model(racer := lmbp.train(studio.table, hidden=2, epochs=3).trained)
    assert racer.title in page.checking.text() and page.which.isVisible()
    run_to_end(page, drive)
    assert page.study.setup is racer.setup and page.study.auto_seconds is None
    studio.set_model(auto_fit(studio.table, studio.experiment, 0.3, jobs=1))
    assert "Auto-fit" in page.checking.text() and racer.title in page.chart_card.title.text()
    run_to_end(page, drive)
    assert page.study.auto_seconds == 0.3 and page.table.rowCount() == 2
    page.which.choose("sidebar")
    run_to_end(page, drive)
    assert page.study.setup is studio.setup and page.study.auto_seconds is None


def test_the_folds_chart_follows_the_worst_target_and_rare_classes(tab, drive):
    x, noise = np.random.default_rng(0).uniform(-1, 1, (2, 200))
    page = tab.page("folds")
    table = Table.of({"x": x, "large": 1000 * x, "noise": noise})
    drive.load(table, target=("large", "noise"), hidden=2, epochs=5)
    run_to_end(page, drive)
    assert list(page.plot.drawn["test"].getData()[1]) == page.study.scores("rmse", target="noise")
    assert "noise" in page.plot.accessibleDescription()
    drive.load(Table.of({"x": x, "y": np.where(noise > 0.8, "fault", "ok")}), hidden=1, epochs=5)
    run_to_end(page, drive)
    assert "Mean recall %" in page.plot.accessibleDescription()
    assert page.plot.drawn["mean"].value() == 100 * page.study.mean("balanced_accuracy")
