"""Light and dark looks, the presentation mode, and icons that follow them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from string import Template
from typing import Any, Literal
from weakref import WeakKeyDictionary, WeakSet

import shiboken6
from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetrics, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from lmbp_gui.gui.theme.colours import DARK, LIGHT, Colours
from lmbp_gui.gui.theme.icons import icon_font
from lmbp_gui.gui.theme.polishing import Polisher

Mode = Literal["system", "light", "dark"]
_FOLDER = Path(__file__).parent
_PRESENTING_LINES = 1.4  # times the type's scale
_LEAST_PRESENTING = 1.2
_LETTERS = QSize(88, 46)  # how many squares of presentation type fit across a window, and down
_MARKS = {"icon": 16, "tick": 14, "arrow": 12, "drop": 20}  # in pixels
# The application's sheet names each colour by its first role here, so that a change of colours
# needs no new sheet. The later entries borrow roles that a styled window has no other use for.
_PALETTE = {
    "window": ("Window",),
    "card": ("Base",),
    "field": ("Button",),
    "border": ("Mid",),
    "text": ("Text", "WindowText", "ButtonText"),
    "faint": ("PlaceholderText",),
    "accent": ("Highlight", "Link"),
    "on_accent": ("HighlightedText",),
    "grid": ("Light",),
    "hover": ("Midlight",),
    "muted": ("Dark",),
    "accent_hover": ("LinkVisited",),
    "accent_soft": ("Accent",),
    "good": ("ToolTipBase",),
    "warning": ("Shadow",),
    "warning_soft": ("AlternateBase",),
    "error": ("BrightText",),
    "error_soft": ("ToolTipText",),
}
_BY_ROLE = {
    colour: f"palette({re.sub('(?<!^)(?<!Tool)(?=[A-Z])', '-', role).lower()})"
    for colour, (role, *_) in _PALETTE.items()
}


class Theme(QObject):
    """Wherever a colour is asked for, a role of `Colours` ("train") or "#rrggbb" will do."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.mode: Mode = "system"
        self.presenting = False
        self._enlargement = _LEAST_PRESENTING
        self.colours: Colours = LIGHT
        self._system_font: QFont | None = None
        self.fallback_fonts: Sequence[str] = ()  # for the letters that the system's font lacks
        self._styled: WeakSet[QApplication | QWidget] = WeakSet()
        self._icons: WeakKeyDictionary[Any, tuple[str, str]] = WeakKeyDictionary()
        self.polisher = Polisher()

    @property
    def dark(self) -> bool:
        return self.colours is DARK

    @property
    def type_scale(self) -> float:
        return self._enlargement if self.presenting else 1.0

    @property
    def line_scale(self) -> float:
        return _PRESENTING_LINES * self._enlargement if self.presenting else 1.0

    def colour(self, colour: str | int, alpha: float = 1.0) -> QColor:
        """A number stands for that class's colour."""
        if not isinstance(colour, str):
            colour = self.colours.classes[colour % len(self.colours.classes)]
        made = QColor(getattr(self.colours, colour, colour))
        made.setAlphaF(alpha)
        return made

    def tint(self, colour: str | int, strength: float) -> QColor:
        """The colour mixed into a card's. It draws faster than a transparent one."""
        pairs = zip(self.rgb(colour), self.rgb("card"), strict=True)
        return QColor(*(round(strength * ink + (1 - strength) * paper) for ink, paper in pairs))

    def rgb(self, colour: str | int) -> tuple[int, int, int]:
        made = self.colour(colour)
        return made.red(), made.green(), made.blue()

    def font(self, scale: float = 1.0, bold: bool = False) -> QFont:
        font = QFont(self._system_font or QApplication.font())
        font.setFamilies([font.family(), *self.fallback_fonts])
        font.setPointSizeF(font.pointSizeF() * self.type_scale * scale)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font

    def icon(self, name: str, colour: str = "muted") -> QIcon:
        """A Material Design icon, such as "play". For one that follows the theme, `give_icon`."""
        return icon_font().icon(
            f"mdi6.{name}", color=self.colour(colour), color_disabled=self.colour("faint", 0.7)
        )

    def give_icon(self, target: Any, name: str, colour: str = "muted") -> None:
        """For a button or an action."""
        self._icons[target] = name, colour
        target.setIcon(self.icon(name, colour))

    def keep_sized(self, widget: QWidget, resize: Callable[[int], object]) -> None:
        """Call `resize` with the height of a line of type: now, and after each change of looks."""
        _Sizer(widget, resize)

    def keep_width(self, widget: QWidget, pixels: int) -> None:
        """This wide with the usual type, and wider with larger."""
        self.keep_sized(widget, lambda _: widget.setFixedWidth(round(pixels * self.type_scale)))

    def choose(self, mode: Mode | None = None, presenting: bool | None = None) -> None:
        before = self.mode, self.presenting
        self.mode = mode or self.mode
        self.presenting = self.presenting if presenting is None else presenting
        if self._system_font is not None and (self.mode, self.presenting) != before:
            self.apply()

    def fit(self, room: QSize) -> None:
        """Size the presentation type for a window, so that it fills a like share of any screen."""
        pixels = min(room.width() / _LETTERS.width(), room.height() / _LETTERS.height())
        usual = QFontInfo(self._system_font or QApplication.font()).pixelSize()
        before = self.type_scale
        self._enlargement = max(round(pixels / usual, 1), _LEAST_PRESENTING)
        if self.type_scale != before:
            self.apply()

    def prepare(self) -> None:
        """Choose the colours and the type, before any widget needs them."""
        if self._system_font is None:
            self._system_font = QApplication.font()
            QApplication.styleHints().colorSchemeChanged.connect(self.apply)
            self.apply()

    def install(self) -> None:
        """Style the whole application."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self.prepare()
        app.setStyle("Fusion")
        self._styled = WeakSet([app])
        self.apply()

    def style_only(self, window: QWidget) -> None:
        """Style one window, in an application that is somebody else's."""
        if QApplication.instance() not in self._styled:
            self._styled.add(window)
            self._style(window)

    def _style(self, target: QApplication | QWidget) -> None:
        font = self.font()
        size, sheet = font.pointSizeF(), (_FOLDER / "style.qss").read_text("utf-8")
        marks = {name: int(pixels * self.type_scale**0.7) for name, pixels in _MARKS.items()}
        marks["round"] = marks["tick"] // 2 + 1
        # Under a style sheet, widgets take their font and palette from the application alone.
        if isinstance(target, QWidget):
            sheet = (_FOLDER / "hosted.qss").read_text("utf-8") + sheet
        sheet = Template(sheet).substitute(
            (asdict(self.colours) if isinstance(target, QWidget) else _BY_ROLE) | marks,
            folder=_FOLDER.as_posix(),
            families=", ".join(f'"{family}"' for family in font.families()),
            size=f"{size:.1f}",
            small=f"{0.9 * size:.1f}",
            heading=f"{1.2 * size:.1f}",
            figure=f"{1.6 * size:.1f}",
        )
        if sheet == target.styleSheet():
            if (font, palette := self._palette()) != (target.font(), target.palette()):
                target.setFont(font)
                target.setPalette(palette)
                self.polisher.polish_all()
            return
        # Replacing one sheet by another restyles each widget once for every ancestor that it has.
        target.setStyleSheet("")
        target.setFont(font)
        target.setPalette(self._palette())
        target.setStyleSheet(sheet)
        if isinstance(target, QApplication):
            _hand_down_font(font)

    def apply(self) -> None:
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = self.mode == "dark" or (self.mode == "system" and system_is_dark)
        self.colours = DARK if dark else LIGHT
        for each in filter(shiboken6.isValid, list(self._styled)):
            self._style(each)
        for target, (name, colour) in list(self._icons.items()):
            if shiboken6.isValid(target):
                target.setIcon(self.icon(name, colour))
        self.changed.emit()

    def _palette(self) -> QPalette:
        palette = QPalette()
        for colour, roles in _PALETTE.items():
            for role in roles:
                palette.setColor(QPalette.ColorRole[role], self.colour(colour))
        for role in ("WindowText", "Text", "ButtonText"):
            disabled = QPalette.ColorGroup.Disabled
            palette.setColor(disabled, QPalette.ColorRole[role], self.colour("faint"))
        return palette


def _hand_down_font(font: QFont) -> None:
    """A widget's built-in parts, such as a tab bar, may be restyled first and get its old font."""
    for part in QApplication.allWidgets():
        stale = part.font().pointSizeF() != font.pointSizeF()
        if stale and part.objectName().startswith("qt_") and (parent := part.parentWidget()):
            part.setFont(parent.font())


class _Sizer(QObject):
    """A child of its widget, so that it is disconnected when that is deleted."""

    def __init__(self, widget: QWidget, resize: Callable[[int], object]) -> None:
        super().__init__(widget)
        self._resize = resize
        theme.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._resize(QFontMetrics(theme.font()).height())


theme = Theme()
