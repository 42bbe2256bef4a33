"""The slider that picks one of all the LM steps from the start."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets import ElidedLabel, Label, column, row, set_role, tip
from lmbp_gui.training.teaching.notation import number
from lmbp_gui.training.teaching.steps import DampedSteps


class MuSlider(QWidget):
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
        self.reading = ElidedLabel()
        self.reading.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        ends = (
            Label(tr("μ → 0: Gauss-Newton"), "muted"),
            Label(tr("μ → ∞: steepest descent"), "muted"),
        )
        sliding = row(ends[0], (self.slider, 1), ends[1])
        self.setLayout(column(row(self.shown, (self.reading, 1)), sliding, spacing=2))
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
        """Keep the μ that the user chose. Until then, show the best step."""
        self.fan = fan if fan and len(fan.mus) > 1 else None
        if fan := self.fan:
            misses = (
                np.log(fan.mus / self._mu) if self._mu else np.nan_to_num(fan.losses, nan=np.inf)
            )
            self.slider.blockSignals(True)
            self.slider.setRange(0, len(fan.mus) - 1)
            self.slider.setValue(int(np.abs(misses).argmin()))
            self.slider.blockSignals(False)
        self._announce()

    def _remember(self) -> None:
        if self.fan:
            self._mu = float(self.fan.mus[self.slider.sliderPosition()])

    def _announce(self) -> None:
        fan, at = self.fan, self.chosen
        self.slider.setEnabled(at is not None)
        if fan is None or at is None:
            self.reading.setText("")
        else:
            fell = self.accepted
            figures = {
                "mu": number(fan.mus[at], 2),
                "before": number(fan.before, 3),
                "after": number(fan.losses[at], 3),
            }
            self.reading.setText(
                tr("μ = {mu}: the error goes from {before} to {after}, so LM accepts", **figures)
                if fell
                else tr(
                    "μ = {mu}: the error goes from {before} to {after}, so LM rejects", **figures
                )
            )
            set_role(self.reading, "good" if fell else "error")
        self.changed.emit()
