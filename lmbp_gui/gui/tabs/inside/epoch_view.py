"""The coming epoch, one phase at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from lmbp_gui.algorithms import registry
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Job
from lmbp_gui.gui.diagram import Diagram
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.inside.following import Follower
from lmbp_gui.gui.tabs.inside.heat_maps import HeatMaps
from lmbp_gui.gui.tabs.inside.stepper import Stepper
from lmbp_gui.gui.tabs.inside.tries_plot import TriesPlot
from lmbp_gui.gui.tabs.inside.typeset import FormulaView
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import (
    Card,
    Label,
    button,
    column,
    row,
    scrolling,
    tool_button,
)
from lmbp_gui.training.teaching.excerpt import Limits
from lmbp_gui.training.teaching.stages import Stage, Trace
from lmbp_gui.training.teaching.trace import trace_epoch
from lmbp_gui.training.trainer import Trainer


class EpochView(Follower):
    keeps_up_with_training = True

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio, "magnify")
        self.trace: Trace | None = None
        self.index = self.sample = 0
        self._wanted: str | None = None
        self._names: tuple[Sequence[str], Sequence[str]] = (), ()
        self._build_tools()
        self.stepper = Stepper()
        self.stepper.chosen.connect(self.go_to)
        self.title, self.text = Label("", "figure", True), Label("", wrap=True)
        self.formulas, self.results = FormulaView(1.7, panel=True), FormulaView(1.35)
        self.note = Label("", "warning", True)
        self.caption = Label("", "muted", True)
        story = column(
            column(self.caption, self.title, spacing=2),
            self.formulas,
            self.text,
            self.results,
            None,
            self.note,
            spacing=14,
        )
        self.diagram, self.tries, self.maps = Diagram(), TriesPlot(), HeatMaps()
        self.maps.row_clicked.connect(self._take_row)
        self.picture_card = Card(" ", (self.diagram, 1), (self.tries, 1))
        self.maps_card = Card("", (self.maps, 1))
        self.row_label = Label("", "muted")
        self.row_tools = (
            tool_button("chevron-up", tr("The row before (↑)"), lambda: self.shift_row(-1)),
            tool_button("chevron-down", tr("The next row (↓)"), lambda: self.shift_row(1)),
        )
        for widget in self.row_label, *self.row_tools:
            self.picture_card.header.addWidget(widget)
        self._pictures = column((self.picture_card, 60), (self.maps_card, 40))
        for card in self.picture_card, self.maps_card:
            card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        beside = row((Card("", (scrolling(story), 1)), 36), (self._pictures, 64))
        self.page.setLayout(column(self.stepper, (beside, 1)))
        self._bind_keys()
        self.diagram.setContentsMargins(60, 0, 60, 0)
        theme.follow(self, self._restyle)
        self._restyle()

    @property
    def stage(self) -> Stage:
        assert self.trace
        return self.trace.stages[self.index]

    def study(self) -> Callable[[Trainer, Job], Trace]:
        # The curve through the tries takes most of the time, so spare it where it is not watched.
        hurried = self.studio.status == "running" and not (self.trace and self.stage.tries)
        limits = Limits(curve=0) if hurried else Limits()
        return lambda twin, job: trace_epoch(twin, limits)

    def present(self, trace: Trace) -> None:
        """Stay at the same kind of phase, so that it can be watched from epoch to epoch."""
        wanted = self._wanted or (self.stage.kind if self.trace else "")
        kinds = [stage.kind for stage in trace.stages]
        self.trace, self._wanted = trace, None
        if setup := self.studio.setup:
            encoding = setup.dataset.encoding
            self._names = (
                encoding.signal_names,
                [name for one in encoding.targets for name in one.signal_names],
            )
        name = tr(registry()[trace.algorithm].title)
        self.caption.setText(
            tr("Coming epoch: {epoch} · {algorithm}", epoch=trace.epoch, algorithm=name)
        )
        self.go_to(kinds.index(wanted) if wanted in kinds else self.index)

    def open_at(self, kind: str) -> None:
        self._wanted = kind
        if self.trace and self.settled:
            self.present(self.trace)

    def go_to(self, index: int) -> None:
        if self.trace is None:
            return
        stages = self.trace.stages
        self.index = min(max(index, 0), len(stages) - 1)
        stage = self.stage
        self.stepper.set_stages(stages, self.index)
        self.back.setEnabled(self.index > 0)
        self.next.setEnabled(stage is not stages[-1])
        self.title.setText(stage.title)
        self.text.setText(stage.text)
        self.note.setText(stage.note)
        self.formulas.set_lines(stage.formulas)
        self.results.set_lines(stage.givens + stage.results)
        self.maps.set_matrices(stage.matrices)
        by_rows = bool(stage.matrices and stage.matrices[0].label)
        self._pictures.setStretch(1, 44 if by_rows else 28)
        pictured = bool(stage.overlay or stage.tries)
        self.diagram.setVisible(stage.overlay is not None)
        self.tries.setVisible(stage.tries is not None)
        self.picture_card.setVisible(pictured)
        self.maps_card.setVisible(bool(stage.matrices))
        if stage.tries:
            every = [one.tries.tried for one in stages if one.tries]
            self.tries.set_tries(stage.tries, every[-1])
            curved = stage.tries.curve is not None
            self.picture_card.title.setText(
                tr("The error that each possible step would give") if curved else tr("Steps tried")
            )
        self._draw_overlay()

    def shift_row(self, by: int) -> None:
        if self.trace:
            self.sample += by
            self._draw_overlay()

    def take_epoch(self) -> None:
        if self.settled:
            self._wanted = "forward" if not self.next.isEnabled() else None
            self.studio.step()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.setFocus()

    def _take_row(self, matrix_row: int) -> None:
        if self.stage.overlay and (samples := self.stage.overlay.samples) is not None:
            self.sample = matrix_row * len(samples) // len(self.stage.matrices[0].values)
            self._draw_overlay()

    def _draw_overlay(self) -> None:
        overlay = self.stage.overlay
        samples = overlay.samples if overlay else None
        for widget in self.row_label, *self.row_tools:
            widget.setVisible(samples is not None and len(samples) > 1)
        if overlay is None:
            self.diagram.set_flow(None)
            return
        values = None
        if overlay.neurons and samples is not None:
            self.sample %= len(samples)
            values = [
                None if layer is None else layer[self.sample] + 0.0 for layer in overlay.neurons
            ]
            each = len(self.stage.matrices[0].values) // len(samples)
            self.maps.mark(range(self.sample * each, (self.sample + 1) * each))
            self.row_label.setText(tr("Training row {row:,}", row=samples[self.sample] + 1))
        self.picture_card.title.setText(overlay.caption)
        self.diagram.set_network(overlay.network, *self._names)
        self.diagram.set_weights(overlay.weights)
        self.diagram.set_values(values)
        self.diagram.set_edge_values(overlay.edges)
        self.diagram.set_flow(overlay.flow)

    def _build_tools(self) -> None:
        self.back = button(
            tr("Back"), partial(self._move, -1), "chevron-left", help=tr("The phase before (←)")
        )
        self.next = button(
            tr("Next"), partial(self._move, 1), "chevron-right", "primary", tr("The next phase (→)")
        )
        self.take = button(
            tr("Take this epoch"),
            self.take_epoch,
            "check",
            help=tr("Let the run take this step for real, and look at the next epoch (Enter)"),
        )
        for pressed in self.back, self.next, self.take:
            pressed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            pressed.pressed.connect(self.setFocus)
        self.tools.set_buttons(self.back, self.next, self.take)

    def _restyle(self) -> None:
        size = theme.font(1.0 if theme.presenting else 1.15).pointSizeF()
        self.text.setStyleSheet(f"font-size: {size:.1f}pt")

    def _move(self, by: int) -> None:
        self.go_to(self.index + by)

    def _bind_keys(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        keys: dict[str, Callable[[], object]] = {
            "Left": partial(self._move, -1),
            "Right": partial(self._move, 1),
            "Up": partial(self.shift_row, -1),
            "Down": partial(self.shift_row, 1),
            "Home": lambda: self.go_to(0),
            "End": lambda: self.go_to(len(self.trace.stages) if self.trace else 0),
            "Return": self.take_epoch,
            "Enter": self.take_epoch,
        }
        for key, act in keys.items():
            shortcut = QShortcut(QKeySequence(key), self, act)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        # A presenter's clicker sends these, wherever the focus is.
        QShortcut(QKeySequence("PgUp"), self, keys["Left"])
        QShortcut(QKeySequence("PgDown"), self, keys["Right"])
