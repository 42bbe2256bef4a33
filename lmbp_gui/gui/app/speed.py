"""The control that slows training down until it can be followed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.worker import GENTLE, UNLIMITED
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, column, tip

SPEEDS = (1.0, 2.0, 5.0, 20.0, 100.0, GENTLE, UNLIMITED)


class SpeedControl(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(SPEEDS) - 1)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(tr("Speed"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.label = Label("", "small")
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self.label, self.slider, spacing=0))
        self.setContentsMargins(8, 0, 4, 0)
        self.setToolTip(
            tip(
                tr(
                    "How fast training runs. A phase is one part of an epoch, such as trying a "
                    "step. “Slow start” lets you watch the first three seconds, and then runs at "
                    "full speed. The result is the same at any speed."
                )
            )
        )
        self.slider.valueChanged.connect(lambda at: studio.runner.set_speed(SPEEDS[at]))
        studio.runner.speed_changed.connect(self._show_speed)
        theme.follow(self, self._show_speed)
        self._show_speed()

    def nudge(self, steps: int) -> None:
        self.slider.setValue(self.slider.value() + steps)

    def _show_speed(self) -> None:
        speed = self._studio.runner.speed
        if speed in SPEEDS:
            self.slider.setValue(SPEEDS.index(speed))
        named = {
            GENTLE: tr("Speed: slow start"),
            UNLIMITED: tr("Speed: unlimited"),
            1.0: tr("1 phase a second"),
        }
        self.label.setText(named.get(speed) or tr("{count:g} phases a second", count=speed))
        self.setFixedWidth(int(142 * theme.type_scale))
