"""The picture of the fit, on which points can be drawn and rubbed out."""

import math

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QToolButton

from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots import fit_view
from lmbp_gui.gui.plots.ranges import Span
from lmbp_gui.gui.tabs.row_picker import link_fit_view
from lmbp_gui.gui.tabs.train.drawing import MOST_DRAWN_ROWS, with_row, without_rows_near
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Dropdown, Label, Legend, row, tip, tool_button

_SPACING_PIXELS, _ERASER_PIXELS = 14, 13
_LEAST_ROWS = 2


class FitCard(Card):
    def __init__(self, studio: Studio) -> None:
        super().__init__(" ")
        self._studio = studio
        self.view, self.legend, self.note = fit_view.FitView(), Legend(), Label("", "small")
        self.target = Dropdown(help=tr("The target to show."))
        self.ink = Dropdown(help=tr("The class of the points that you draw."))
        self.pencil = tool_button("pencil-outline", tr("Draw points, and watch the fit follow"))
        self.eraser = tool_button("eraser", tr("Rub points out"))
        for control in (self.target, self.ink, self.pencil, self.eraser):
            self.header.addWidget(control)
            control.hide()
        self.body.setSpacing(0)
        self.body.addWidget(self.view, 1)
        self.body.addLayout(row(self.legend, None, self.note))
        self._window: tuple[Span, Span] | None = None  # held still while drawing
        self._roles: Roles | None = None
        self._drawn: Table | None = None  # it may be ahead of the Studio's table
        self._sent: Table | None = None
        self._last_point = QPointF()
        for tool, other in ((self.pencil, self.eraser), (self.eraser, self.pencil)):
            tool.setCheckable(True)
            tool.toggled.connect(lambda on, other=other: self._pick_tool(on, other))
        link_fit_view(self.view, studio)  # first, so that drawing gets the mouse ahead of it
        self.view.viewport().installEventFilter(self)
        self.target.chosen.connect(self._lay_out)
        studio.document.setup_changed.connect(self._take_setup)
        studio.runner.frame.connect(self._send)
        self._take_setup()

    @property
    def drawing(self) -> bool:
        return self.pencil.isChecked() or self.eraser.isChecked()

    def start_drawing(self) -> None:
        self._window = (-1.0, 1.0), (-1.0, 1.0)
        self.pencil.setChecked(True)
        self._lay_out()

    def refresh(self) -> None:
        self.view.show_model(self._studio.runner.shown_model)

    def _take_setup(self) -> None:
        setup = self._studio.setup
        if setup and setup.delayed:  # a SeriesCard takes its place
            self.view.set_dataset(None)
        if setup is None or setup.delayed or setup.dataset is self.view.dataset:
            return
        encoding, table = setup.dataset.encoding, setup.table.raw
        if table is not self._sent and self._studio.document.following:  # a stroke was undone
            self._drawn = self._sent = table
        if table is not self._sent or setup.experiment.roles != self._roles:
            self._drawn, self._window = None, None
            self.pencil.setChecked(False)
            self.eraser.setChecked(False)
            self.ink.set_options((name, shortened(name, 16)) for name in encoding.classes)
            for at in range(len(encoding.classes)):
                self.ink.setItemIcon(at, theme.icon("circle-medium", theme.colour(at).name()))
        self._roles = setup.experiment.roles
        targets = [(at, shortened(target.name)) for at, target in enumerate(encoding.targets)]
        if len(targets) != self.target.count() or len(targets) > 1:
            shown = self.target.currentIndex()
            self.target.set_options(targets)
            self.target.setCurrentIndex(shown if 0 <= shown < len(targets) else 0)
        self.target.setVisible(len(targets) > 1)
        self._lay_out()

    def _lay_out(self) -> None:
        setup, view = self._studio.setup, self.view
        assert setup
        view.set_dataset(setup.dataset, self.target.value, self._window, setup.table)
        self.title.setText(tr(fit_view.TITLES[view.kind]))
        self.title.setToolTip(tip(tr(fit_view.HELP[view.kind])))
        self.legend.set_entries(view.legend)
        single = (
            len(setup.experiment.roles.targets) == 1
            and not setup.dataset.encoding.targets[0].formula
        )
        drawable = view.kind in ("curve", "map") and single and setup.table.rows <= MOST_DRAWN_ROWS
        self.pencil.setVisible(drawable)
        self.eraser.setVisible(drawable)
        self._show_note()
        self.refresh()

    def _show_note(self) -> None:
        dataset, shown = self.view.dataset, self.view.rows_shown
        rows = sum(len(samples.rows) for samples in dataset.parts.values()) if dataset else 0
        if self.drawing:
            self.note.setText(tr("Click or drag"))
        else:
            self.note.setText(tr("{shown:,} of the rows", shown=shown) if shown < rows else "")
        self.ink.setVisible(self.pencil.isChecked() and self.view.kind == "map")

    # Drawing

    def _pick_tool(self, picked: bool, other: QToolButton) -> None:
        if picked:
            other.setChecked(False)
            x, y = self.view.box.viewRange()
            self._window = self._window or (tuple(x), tuple(y))
        cursor = Qt.CursorShape.CrossCursor if self.drawing else Qt.CursorShape.ArrowCursor
        self.view.viewport().setCursor(cursor)
        self._show_note()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not self.drawing:
            return False
        if not event.buttons() & Qt.MouseButton.LeftButton:
            return False
        point = event.position()
        moved = math.dist(point.toTuple(), self._last_point.toTuple())
        if event.type() != QEvent.Type.MouseMove or moved >= _SPACING_PIXELS:
            self._last_point = point
            self._mark(point)
        return True

    def _mark(self, point: QPointF) -> None:
        table, dataset, window = self._drawn or self._studio.table, self.view.dataset, self._window
        assert table and dataset and window
        table, encoding = table.raw, dataset.encoding
        headings = [each.heading or each.name for each in (*encoding.inputs, *encoding.targets)]
        names, target, place = headings[:2], headings[-1], self.view.value_at(point)
        if not all(low <= value <= high for value, (low, high) in zip(place, window, strict=True)):
            return
        centre = dict(zip(names, place, strict=True))
        if self.eraser.isChecked():
            pixel = self.view.box.viewPixelSize()
            reach = {name: _ERASER_PIXELS * size for name, size in zip(names, pixel, strict=True)}
            drawn = without_rows_near(table, centre, reach, _LEAST_ROWS)
            if self.view.kind == "map" and len(set(drawn.column(target).values)) < 2:
                return
        elif table.rows < MOST_DRAWN_ROWS:
            label = {target: self.ink.value} if self.view.kind == "map" else {}
            drawn = with_row(table, centre | label)
        else:
            return
        if drawn is not table:
            self._drawn = drawn

    def _send(self) -> None:
        """One version at a time, so that a quick hand does not cancel each fit before it shows."""
        studio = self._studio
        if self._drawn and self._drawn is not self._sent and studio.status != "preparing":
            assert studio.experiment
            self._sent = self._drawn
            studio.change_table(self._drawn, studio.experiment, follow=True)
