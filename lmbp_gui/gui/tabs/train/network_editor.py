"""The diagram with the controls that shape the network."""

from functools import partial
from typing import get_args

import numpy as np
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractSpinBox, QScrollArea, QSpinBox, QWidget

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.core.transfers import HiddenTransfer
from lmbp_gui.gui.diagram import Diagram
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.train.weight_editor import WeightEditor
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Dropdown, ElidedLabel, Label, row, tip, tool_button
from lmbp_gui.training.design import MOST_HIDDEN_LAYERS, MOST_NEURONS, Design, Layer

MOST_TYPED_WEIGHTS = 50_000
_BUTTONS_WIDTH, _CONTROL_HEIGHT = 52, 25
_HELP = phrase(
    "Blue is positive and orange negative. The thicker an edge, the larger its weight within that "
    "layer; a round neuron is coloured by its bias. Point at a neuron to see what it computes."
)
_EDITING = phrase("Click an edge to type or freeze it.")
_DELAYS = phrase(
    "y(t−1) is the value of y one step earlier. The shortcut takes every input straight to the "
    "output too, so the hidden neurons add only what a linear model misses."
)


class CountEditor(QWidget):
    """A number between a − and a +. `changed` is sent for the user's changes only."""

    changed = Signal(int)

    def __init__(self, least: int, most: int, name: str, less: str, more: str) -> None:
        super().__init__()
        self.box = QSpinBox(minimum=least, maximum=most)
        self.box.setKeyboardTracking(False)
        self.box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setProperty("role", "bare")
        self.box.setAccessibleName(name)
        self.box.setToolTip(tip(name))
        self.less = tool_button("minus", less, lambda: self.box.setValue(self.box.value() - 1))
        self.more = tool_button("plus", more, lambda: self.box.setValue(self.box.value() + 1))
        for button in (self.less, self.more):
            button.setProperty("role", "round")
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, Space still trains
        self.setLayout(row(self.less, self.box, self.more, spacing=1))
        self.box.valueChanged.connect(self.changed)

    def show_value(self, value: int) -> None:
        self.box.blockSignals(True)
        self.box.setValue(value)
        self.box.blockSignals(False)
        self.box.setFixedWidth(QFontMetrics(theme.font()).horizontalAdvance(f"{value:02}") + 14)
        self.less.setEnabled(value > self.box.minimum())
        self.more.setEnabled(value < self.box.maximum())


class NetworkEditor(Card):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Network"))
        self._studio = studio
        self.diagram = Diagram(editable=True)
        self.weight_editor: WeightEditor | None = None
        self.neurons: list[CountEditor] = []
        self.transfers: list[Dropdown] = []
        self.count = ElidedLabel("", "small")
        self.layers = CountEditor(
            0,
            MOST_HIDDEN_LAYERS,
            tr("Hidden layers"),
            tr("Remove the last layer"),
            tr("Add a layer"),
        )
        area = QScrollArea(widgetResizable=True)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(self.diagram)
        self.header.insertWidget(1, self.count)
        self.header.addWidget(Label(tr("Hidden layers"), "muted"))
        self.header.addWidget(self.layers)
        self.body.addWidget(area)
        self.layers.changed.connect(self._set_depth)
        self.diagram.laid_out.connect(self._place_controls)
        self.diagram.weight_clicked.connect(self._edit_weight)
        studio.document.setup_changed.connect(self._take_setup)
        theme.follow(self, self._take_setup)
        self._take_setup()

    def refresh(self) -> None:
        studio, model = self._studio, self._studio.runner.shown_model
        frozen = studio.setup.experiment.design.frozen if studio.setup else ()
        self.diagram.set_weights(model.members[0].weights if model else None, frozen)
        phase = studio.runner.shown_phase
        backwards = phase and phase.kind in ("gradient", "jacobian")
        self.diagram.set_flow(phase and ("back" if backwards else "forward"))

    @property
    def _design(self) -> Design:
        assert self._studio.experiment
        return self._studio.experiment.design

    def _take_setup(self) -> None:
        if (setup := self._studio.setup) is None:
            self.diagram.set_network(None)
            return
        network, hidden = setup.network, setup.experiment.design.hidden
        self.diagram.editable = setup.delayed is None
        self.title.setToolTip(
            tip(" ".join(map(tr, (_HELP, _DELAYS if setup.delayed else _EDITING))))
        )
        while len(self.neurons) < len(hidden):
            self._add_controls(len(self.neurons))
        for at, (stepper, choice) in enumerate(zip(self.neurons, self.transfers, strict=True)):
            stepper.setVisible(at < len(hidden))
            choice.setVisible(at < len(hidden))
            if at < len(hidden):
                stepper.show_value(hidden[at].neurons)
                choice.set_value(hidden[at].transfer)
        self.layers.show_value(len(hidden))
        self.title.setMinimumWidth(self.title.sizeHint().width())
        self.count.setText(tr("{count:,} weights", count=network.weight_count))
        margin = int(_CONTROL_HEIGHT * theme.type_scale) + 2 if hidden else 0
        self.diagram.setContentsMargins(0, margin, 0, margin)
        widths = [stepper.box.maximumWidth() for stepper in self.neurons[: len(hidden)]]
        self.diagram.least_step = max(widths, default=0) + _BUTTONS_WIDTH
        self.diagram.set_model(
            self._studio.runner.shown_model or setup.model(np.zeros(network.weight_count))
        )
        self.refresh()

    def _add_controls(self, layer: int) -> None:
        stepper = CountEditor(
            1, MOST_NEURONS, tr("Neurons"), tr("Remove a neuron"), tr("Add a neuron")
        )
        stepper.changed.connect(lambda count: self._change_layer(layer, neurons=count))
        field = Layer.model_fields["transfer"]
        names = [(name, tr(name)) for name in get_args(HiddenTransfer)]
        choice = Dropdown(names, tr(field.description or ""))
        choice.setProperty("role", "bare")
        choice.setAccessibleName(tr(field.title or ""))
        choice.chosen.connect(lambda name: self._change_layer(layer, transfer=name))
        for control in (stepper, choice):
            control.setParent(self.diagram)
        self.neurons.append(stepper)
        self.transfers.append(choice)

    def _place_controls(self) -> None:
        columns = self.diagram.plan.columns[1:-1] if self.diagram.plan else []
        for column, stepper, choice in zip(columns, self.neurons, self.transfers, strict=False):
            stepper.adjustSize()
            stepper.move(round(column.x - stepper.width() / 2), 0)
            width = QFontMetrics(theme.font()).horizontalAdvance(choice.currentText())
            width += round(34 * theme.type_scale)
            choice.resize(width, choice.sizeHint().height())
            choice.move(round(column.x - width / 2) + 6, self.diagram.height() - choice.height())

    def _set_depth(self, depth: int) -> None:
        hidden = self._design.hidden
        added = (hidden[-1] if hidden else Layer(),) * (depth - len(hidden))
        self._studio.change(design=self._design.changed(hidden=hidden[:depth] + added))

    def _change_layer(self, layer: int, **changes: object) -> None:
        hidden = list(self._design.hidden)
        if layer < len(hidden):
            hidden[layer] = hidden[layer].changed(**changes)
            self._studio.change(design=self._design.changed(hidden=hidden))

    def _edit_weight(self, place: int, where: QPoint) -> None:
        weights = self.diagram.weights
        assert weights is not None
        if len(weights) > MOST_TYPED_WEIGHTS:
            self._studio.notices.report(
                tr("Weights can be typed in networks of up to {most:,}.", most=MOST_TYPED_WEIGHTS)
            )
            return
        self._studio.pause()
        name, frozen = self.diagram.weight_name(place), place in self._design.frozen
        editor = self.weight_editor = WeightEditor(self, name, float(weights[place]), frozen)
        editor.applied.connect(partial(self._set_weight, weights, place))
        editor.move(where + QPoint(8, 8))
        editor.show()

    def _set_weight(self, weights: Floats, place: int, value: float, freeze: bool) -> None:
        start, frozen = weights.tolist(), set(self._design.frozen) - {place}
        start[place] = value
        design = self._design.changed(
            start=start, frozen=sorted(frozen | {place} if freeze else frozen)
        )
        self._studio.change(design=design)
