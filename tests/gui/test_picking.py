import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QToolTip

from lmbp_gui import Table
from lmbp_gui.gui.tabs.row_picker import within

LEFT = Qt.MouseButton.LeftButton
ODD = 17  # a row far from the others


def results(window, drive, rows=200):
    a, b, c = np.random.default_rng(0).uniform(0, 1, (3, rows))
    y = a + b + c
    y[ODD] = 4.5
    drive.load(Table.of({"a": a, "b": b, "c": c, "y": y}), epochs=5, hidden=2)
    drive.train()
    tab = window.tab("results")
    drive.until(lambda: tab.judgement and not tab.busy)
    drive.until_idle()
    return tab


def place(plot, x, y):
    return plot.mapFromScene(plot.box.mapViewToScene(QPointF(x, y)))


def lit(plot):
    return plot.drawn["picked"].getData()[0].tolist() if "picked" in plot.drawn else []


def test_a_dot_is_read_picked_and_left_out(window, studio, drive, qtbot):
    tab = results(window, drive)
    plot, row = tab.parity.view.plot, [column.values[ODD] for column in studio.table.columns[:3]]
    predicted = studio.model.predict(row)[0, 0]
    qtbot.mouseMove(plot.viewport(), QPoint(1, 1))
    qtbot.mouseMove(plot.viewport(), dot := place(plot, 4.5, predicted))
    qtbot.waitUntil(lambda: "Row 18" in QToolTip.text())
    assert "y: 4.5" in QToolTip.text() and f"Predicted y: {predicted:.4g}" in QToolTip.text()
    qtbot.mouseClick(plot.viewport(), LEFT, pos=dot)
    assert studio.selection.rows(studio.table).tolist() == [ODD]
    assert lit(tab.residuals.view.plot) == pytest.approx([predicted])
    assert [index.row() for index in tab.worst.grid.selectionModel().selectedRows()] == [0]
    window.tabs.picked.leave_out.click()
    drive.settle()
    assert sorted(studio.setup.all_rows["train"]) == [at for at in range(200) if at != ODD]
    assert not window.tabs.picked.leave_out.isVisible()


def test_a_lasso_picks_what_it_holds_and_ctrl_takes_away(window, studio, drive, qtbot):
    plot = results(window, drive).parity.view.plot
    y, view = studio.table.column("y").values, plot.viewport()
    edge = place(plot, 2, 0).x()
    corners = [QPoint(edge, 0), QPoint(plot.width() - 1, 0), plot.rect().bottomRight()]
    qtbot.mousePress(view, LEFT, pos=(start := QPoint(edge, plot.height() - 1)))
    for corner in corners:
        qtbot.mouseMove(view, corner)
    qtbot.mouseRelease(view, LEFT, pos=start)
    picked = set(studio.selection.rows(studio.table))
    assert set(np.flatnonzero(y > 2.03)) <= picked <= set(np.flatnonzero(y > 1.97))
    dot = place(plot, 4.5, plot.rows.y[plot.rows.rows == ODD][0])
    qtbot.mouseClick(view, LEFT, Qt.KeyboardModifier.ControlModifier, dot)
    assert set(studio.selection.rows(studio.table)) == picked - {ODD}
    qtbot.mouseClick(view, LEFT, pos=QPoint(2, 2))
    assert not studio.selection.count and not lit(plot)


def test_a_worst_row_lights_up_although_the_plots_draw_a_sample(window, studio, drive):
    tab = results(window, drive, rows=9000)
    train = window.tab("train")
    drive.until(lambda: train.up_to_date)
    assert ODD not in train.fit.view.rows.rows
    tab.worst.grid.selectRow(0)
    assert lit(tab.parity.view.plot) == lit(train.fit.view) == pytest.approx([4.5])


@pytest.mark.parametrize("seed", range(5))
def test_within_agrees_with_qt(seed):
    corners, points = np.random.default_rng(seed).uniform(0, 1, (2, 40, 2))
    outline = QPolygonF([QPointF(*corner) for corner in corners])
    expected = [outline.containsPoint(QPointF(*at), Qt.FillRule.WindingFill) for at in points]
    assert within(corners, *points.T).tolist() == expected
