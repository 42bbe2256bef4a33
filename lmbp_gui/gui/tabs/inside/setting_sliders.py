"""Sliders for an algorithm's rate, momentum and μ, each with a box for an exact value."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from lmbp_gui.algorithms import Algorithm
from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets import SettingsForm, column, row, tool_button
from lmbp_gui.training.teaching.paths import has_rate


def _round_figures(low: int, high: int, each_decade: int) -> list[float]:
    values = np.logspace(low, high, (high - low) * each_decade + 1)
    return sorted({float(f"{value:.2g}") for value in values})


STOPS = {
    "rate": _round_figures(-3, 3, 40),
    "momentum": [hundredths / 100 for hundredths in range(100)],
    "mu": _round_figures(-6, 4, 10),
}


class SettingSliders(QWidget):
    """Only the settings that the algorithm has are shown."""

    moved = Signal(object)  # the algorithm with its new settings
    let_go = Signal()
    best_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.sliders = {name: QSlider(Qt.Orientation.Horizontal) for name in STOPS}
        self.forms = {name: SettingsForm(only=[name]) for name in STOPS}
        self.best = tool_button(
            "auto-fix", tr("Find the rate that does best from this start"), self.best_wanted.emit
        )
        layout = column(spacing=2)
        for name, slider in self.sliders.items():
            slider.setRange(0, len(STOPS[name]) - 1)
            slider.valueChanged.connect(partial(self._slide, name))
            slider.sliderReleased.connect(self.let_go)
            self.forms[name].edited.connect(self._announce)
            layout.addWidget(self.forms[name])
            layout.addLayout(row((slider, 1), *([self.best] if name == "rate" else []), spacing=2))
        self.setLayout(layout)

    @property
    def held(self) -> bool:
        return any(slider.isSliderDown() for slider in self.sliders.values())

    def set_algorithm(self, one: Algorithm) -> None:
        self.best.setVisible(has_rate(one))
        for name, slider in self.sliders.items():
            form, value = self.forms[name], getattr(one, name, None)
            form.setVisible(value is not None)
            slider.setVisible(value is not None)
            if value is not None:
                if form.settings != one:  # else a refused entry would lose its message
                    form.set_settings(one)
                slider.setAccessibleName(form.editors[name].accessibleName())
                slider.blockSignals(True)
                slider.setValue(int(np.abs(np.subtract(STOPS[name], value)).argmin()))
                slider.blockSignals(False)

    def _slide(self, name: str, at: int) -> None:
        self._announce(self.forms[name].settings.changed(**{name: STOPS[name][at]}))

    def _announce(self, one: Algorithm) -> None:
        self.moved.emit(one)
        if not self.held:
            self.let_go.emit()
