import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.gui.sidebar.aids_panel import AidsPanel


@pytest.fixture
def panel(studio, qtbot):
    panel = AidsPanel(studio)
    qtbot.addWidget(panel)
    panel.show()
    return panel


def test_a_ticked_aid_is_trained_with_and_remembers_its_settings(panel, studio, drive):
    drive.load()
    row = panel.rows["jitter"]
    row.box.click()
    row.form.enter("size", "0.3")
    drive.train()
    assert "jitter" in {event.kind for event in studio.runner.snapshot.history.events}
    row.box.click()
    assert studio.experiment.aids == () and row.form is None
    row.box.click()
    assert studio.experiment.aid("jitter").size == 0.3


def test_what_makes_no_sense_is_greyed_out_with_the_reason(panel, studio, drive):
    drive.load()
    balance, presentation = panel.rows["balance"], panel.rows["presentation"]
    assert not balance.box.isEnabled() and "no classes" in balance.reason.text()
    presentation.box.click()
    sample = presentation.form.editors["mode"].model().item(0)
    assert not sample.isEnabled() and "lm judges" in sample.toolTip()
    studio.change(algorithm=lmbp.algorithm("adam"))
    presentation.form.editors["mode"].choose("sample")
    assert set(presentation.form.editors) == {"mode", "rows"}
    studio.change(algorithm=lmbp.algorithm("lm"))
    assert not presentation.box.isChecked() and presentation.box.isEnabled()
    drive.load("xor")
    assert balance.box.isEnabled() and not balance.reason.isVisible()


def test_a_prior_is_typed_as_a_share_for_each_class(panel, studio, drive):
    drive.load("xor")
    row = panel.rows["balance"]
    row.box.click()
    row.form.editors["mode"].choose("prior")
    row.shares.enter("class_1", "3")
    drive.train()
    weights, classes = studio.setup.row_weights("train"), studio.setup.dataset.train.classes
    assert weights[classes == 1].sum() == pytest.approx(3 * weights[classes == 0].sum())
    assert drive.notices == []


def test_a_column_of_row_weights_stops_being_an_input(panel, studio, drive):
    x = np.linspace(-1, 1, 30)
    drive.load(lmbp.Table.of({"x": x, "trust": x**2, "y": x**3}))
    row = panel.rows["row-weights"]
    row.box.click()
    assert row.columns.values == ["trust"]
    row.columns.choose("trust")
    drive.settle()
    assert studio.experiment.roles.inputs == ("x",)
    assert studio.setup.row_weights("train") is not None


def test_an_aid_that_softmax_rules_out_offers_another_output(panel, studio, drive):
    x = np.linspace(-1, 1, 40)
    drive.load(lmbp.Table.of({"x": x, "side": np.where(x > 0, "right", "left")}))
    offering = [row for row in panel.rows.values() if row.remedy.isVisible()]
    assert len(offering) == 2 and all(row.reason.text() for row in offering)
    offering[0].remedy.click()
    assert studio.experiment.design.output == "logistic" and offering[0].box.isChecked()
    assert not any(row.remedy.isVisible() for row in offering)
