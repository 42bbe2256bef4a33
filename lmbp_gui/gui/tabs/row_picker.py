"""From a plot's dots to the table's rows: point to read one, and click or lasso to pick."""

import math

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QToolTip

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.document.selection import Selection
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.plots.fit_view import FitView
from lmbp_gui.gui.plots.thinning import spread
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.text_table import figure

MOST_LIT = 1200
_REACH, _LASSO_STEP, _MOST_CORNERS = 9, 5, 100
_MOST_CELLS, _LAST_CELLS = 14, 3  # targets tend to come last
_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class RowPicker(QObject):
    """It works on whatever the plot was last given by `set_rows`."""

    def __init__(self, plot: Plot, studio: Studio, only_lights: bool = False) -> None:
        super().__init__(plot)
        self._plot, self._selection = plot, studio.selection
        self._lasso: list[QPointF] = []
        plot.screen_only |= {"picked", "pointed", "lasso"}
        if not only_lights:
            plot.viewport().installEventFilter(self)
        plot.rows_placed.connect(self._light)
        self._selection.changed.connect(self._light)
        self._light()

    def follow(self, selection: Selection) -> None:
        self._selection.changed.disconnect(self._light)
        self._selection = selection
        selection.changed.connect(self._light)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Leave:
            self._plot.drop("pointed")
        if not isinstance(event, QMouseEvent) or self._plot.rows is None:
            return False
        place, left = event.position(), event.button() == Qt.MouseButton.LeftButton
        if kind == QEvent.Type.MouseMove:
            if self._lasso and event.buttons() & Qt.MouseButton.LeftButton:
                return self._drag(place, bool(event.modifiers() & _ADDING))
            if not event.buttons():
                self._point(event)
        elif left and kind != QEvent.Type.MouseButtonRelease:
            self._lasso = [place]
        elif left and self._lasso:
            self._pick(bool(event.modifiers() & _ADDING))
        return False

    def _light(self) -> None:
        if (shown := self._plot.rows) is None or not self._selection.count:
            self._plot.drop("picked")
            return
        lit = np.flatnonzero(np.isin(shown.rows, self._selection.rows(shown.table)))
        lit = lit[spread(len(lit), MOST_LIT)]
        self._plot.dots("picked", shown.x[lit], shown.y[lit], "#ff2d95", 7, 1, "text").setZValue(50)

    def _nearest(self, place: QPointF) -> Indices:
        """The dot within reach, if there is one."""
        shown = self._plot.rows
        assert shown
        x, y = self._plot.pixels_of(shown.x, shown.y)
        near = np.flatnonzero(np.abs(x - place.x()) <= _REACH)
        distances = np.hypot(x[near] - place.x(), y[near] - place.y())
        nearest = np.argsort(distances)[:1]
        return near[nearest[distances[nearest] <= _REACH]]

    def _point(self, event: QMouseEvent) -> None:
        shown = self._plot.rows
        assert shown
        if not len(near := self._nearest(event.position())):
            if "pointed" in self._plot.drawn:
                self._plot.drop("pointed")
                QToolTip.hideText()
            return
        x, y = shown.x[near], shown.y[near]
        self._plot.dots("pointed", x, y, "card", 7, 1, "text").setZValue(51)
        lines = row_lines(shown.table, int(shown.rows[near[0]]))
        # What the axes show is added, unless it is a cell of the row.
        axes = list(zip(self._plot.titles, (x[0], y[0]), strict=True))
        for title, value in axes[bool(self._plot.x_axis.dates) :]:
            if not self._plot.y_axis.named and not any(
                line.endswith(f": {figure(value, 6)}") for line in lines
            ):
                lines.append(f"{shortened(title)}: {figure(value)}")
        QToolTip.showText(event.globalPosition().toPoint(), tip("\n".join(lines)), self._plot)

    def _drag(self, place: QPointF, adding: bool) -> bool:
        """A plot that a drag moves takes a lasso with Ctrl or Shift, and must then stay still."""
        moves = any(self._plot.box.mouseEnabled())
        if math.dist(place.toTuple(), self._lasso[-1].toTuple()) >= _LASSO_STEP:
            QToolTip.hideText()
            if moves and not adding and len(self._lasso) == 1:
                self._lasso = []
                return False
            self._lasso.append(place)
            x, y = np.array([self._plot.value_at(at) for at in [*self._lasso, self._lasso[0]]]).T
            self._plot.line("lasso", x, y, "text", 1.2, dashed=True, thin=False).setZValue(52)
        return moves

    def _pick(self, adding: bool) -> None:
        """With Ctrl or Shift, the rows are added, or taken away if all are picked already."""
        shown = self._plot.rows
        assert shown
        lasso, self._lasso = self._lasso, []
        self._plot.drop("lasso", "pointed")
        if len(lasso) < 3:
            rows = shown.rows[self._nearest(lasso[0])]
        else:
            corners = np.array([lasso[at].toTuple() for at in spread(len(lasso), _MOST_CORNERS)])
            rows = shown.rows[within(corners, *self._plot.pixels_of(shown.x, shown.y))]
        if adding:
            before = self._selection.rows(shown.table)
            rows = (np.setdiff1d if np.isin(rows, before).all() else np.union1d)(before, rows)
        self._selection.pick(shown.table, rows)


def link_fit_view(view: FitView, studio: Studio) -> None:
    """It draws a sample of a large table, which must hold the picked rows."""

    def include() -> None:
        if view.rows:
            view.include(studio.selection.rows(view.rows.table))

    RowPicker(view, studio)
    studio.selection.changed.connect(include)


def row_lines(table: Table, row: int) -> list[str]:
    name = tr("Row {row}", row=row + 1)
    lines = [name if table.lines is None else tr("Line {line}", line=table.line(row))]
    columns = table.columns
    if len(columns) > _MOST_CELLS:
        columns = columns[: _MOST_CELLS - _LAST_CELLS] + columns[-_LAST_CELLS:]
    for column in columns:
        cell = figure(column.values[row], 6) if column.kind == "number" else column.cell(row)
        lines.append(f"{shortened(column.name)}: {shortened(cell)}")
    if len(columns) < len(table.columns):
        lines.insert(-_LAST_CELLS, "…")
    return lines


def within(corners: Floats, x: Floats, y: Floats) -> Flags:
    """Which points the outline winds round, so that a lasso may overshoot its start."""
    turns = np.zeros(len(x), int)
    for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        level = np.flatnonzero((y0 <= y) != (y1 <= y))
        crossing = x0 + (y[level] - y0) * (x1 - x0) / (y1 - y0)
        turns[level[x[level] < crossing]] += 1 if y1 > y0 else -1
    return turns != 0
