"""The slider that picks one of all the LM steps from the start."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets import Label, column, row, set_role, tip
from lmbp_gui.training.teaching.notation import number
from lmbp_gui.training.teaching.steps import DampedSteps


class MuSlider(QWidget):
    """Its owner places the tick box `shown`, which hides the rest."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fan: DampedSteps | None = None
        self.shown, self.slider = QCheckBox(tr("Every LM step")), QSlider(Qt.Orientation.Horizontal)
        self.shown.setChecked(True)
        self.shown.setToolTip(
            tip(tr("The thin curve holds the end of every step from the start, one for each μ."))
        )
        self.slider.setAccessibleName(tr("Damping μ"))
        self.reading = Label("", wrap=True)
        ends = Label("μ → 0", "muted"), Label("μ → ∞", "muted")
        for end, name in zip(ends, (tr("Gauss-Newton"), tr("steepest descent")), strict=True):
            end.setToolTip(tip(name))
        self.setLayout(column(row(ends[0], (self.slider, 1), ends[1]), self.reading, spacing=2))
        self.shown.toggled.connect(self._announce)
        self.slider.valueChanged.connect(self._announce)
        self._mu: float | None = None
        self.slider.actionTriggered.connect(self._remember)

    @property
    def chosen(self) -> int | None:
        return self.slider.value() if self.fan and self.shown.isChecked() else None

    @property
    def accepted(self) -> bool:
        """Whether the chosen step lowers the error."""
        return self.fan is not None and bool(self.fan.losses[self.slider.value()] < self.fan.before)

    def set_fan(self, fan: DampedSteps | None) -> None:
        """Keep the μ that the user chose. Until then, show the one that LM accepts."""
        self.fan = fan if fan and len(fan.mus) > 1 else None
        if fan := self.fan:
            misses = np.log(fan.mus / (self._mu or fan.taken or fan.mus[-1]))
            self.slider.blockSignals(True)
            self.slider.setRange(0, len(fan.mus) - 1)
            self.slider.setValue(int(np.abs(misses).argmin()))
            self.slider.blockSignals(False)
        self._announce()

    def forget(self) -> None:
        self._mu = None

    def _remember(self) -> None:
        if self.fan:
            self._mu = float(self.fan.mus[self.slider.sliderPosition()])

    def _announce(self) -> None:
        fan, at = self.fan, self.chosen
        self.setVisible(self.shown.isChecked())
        self.slider.setEnabled(at is not None)
        if fan is None or at is None:
            self.reading.setText(" ")
        else:
            fell = self.accepted
            figures = {
                "mu": number(fan.mus[at], 2),
                "before": number(fan.before, 3),
                "after": number(fan.losses[at], 3),
            }
            self.reading.setText(
                tr("LM takes μ = {mu}: error {before} → {after}", **figures)
                if fan.mus[at] == fan.taken
                else tr("μ = {mu} would pass: error {before} → {after}", **figures)
                if fell
                else tr("μ = {mu} is rejected: error {before} → {after}", **figures)
            )
            set_role(self.reading, "good" if fell else "error")
        self.changed.emit()
