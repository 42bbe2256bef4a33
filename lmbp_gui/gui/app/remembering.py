"""The window opens as it was closed: its place, its panel, its looks and its speed."""

from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import QByteArray, QMargins, QRect, QSize

from lmbp_gui.gui.app.speed import SPEEDS
from lmbp_gui.gui.preferences import preferences
from lmbp_gui.gui.theme import Mode, theme

if TYPE_CHECKING:
    from lmbp_gui.gui.app.window import Window

_USUAL_SIZE = QSize(1366, 768)
_FRAME = QMargins(4, 40, 4, 4)  # its real size is known only once the window is on the screen


def recall_theme() -> None:
    """Before any widget exists, so that each is styled once."""
    stored = preferences()
    mode = next((mode for mode in get_args(Mode) if mode == stored.value("theme")), None)
    theme.choose(mode, stored.value("presenting", theme.presenting, bool) is True)


def recall_layout(window: "Window") -> None:
    stored = preferences()
    geometry = stored.value("geometry")
    if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
        free = window.screen().availableGeometry().marginsRemoved(_FRAME)
        place = QRect(free.topLeft(), _USUAL_SIZE.boundedTo(free.size()))
        place.moveCenter(free.center())
        window.setGeometry(place)
    window.commands["full_screen"].setChecked(window.isFullScreen())
    if not stored.value("sidebar", True, bool):
        window.commands["sidebar"].trigger()
    for speed in SPEEDS:
        if str(speed) == stored.value("speed"):
            window.studio.runner.set_speed(speed)


def remember(window: "Window") -> None:
    stored = preferences()
    stored.setValue("theme", theme.mode)
    stored.setValue("presenting", theme.presenting)
    stored.setValue("geometry", window.saveGeometry())
    stored.setValue("sidebar", window.commands["sidebar"].isChecked())
    stored.setValue("speed", str(window.studio.runner.speed))
