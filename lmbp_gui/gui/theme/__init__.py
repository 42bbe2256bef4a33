"""Light and dark looks, the presentation mode, and icons that follow them."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from string import Template
from typing import Any, Literal, cast
from weakref import WeakKeyDictionary, WeakSet

import shiboken6
from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetrics, QIcon, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from lmbp_gui.gui.theme.colours import DARK, LIGHT, Colours
from lmbp_gui.gui.theme.icons import icon_font
from lmbp_gui.gui.theme.polishing import Polisher

Mode = Literal["system", "light", "dark"]
_FOLDER = Path(__file__).parent
_PRESENTING_LINES = 1.4  # times the type's scale
_LEAST_PRESENTING = 1.2
_LETTERS = QSize(88, 46)  # how many squares of presentation type fit across a window, and down
_ICON, _MARKS = 16, {"tick": 14, "round": 8, "arrow": 12, "drop": 20}  # pixels, with usual type
# The application's sheet names each colour by its first role here, since a new sheet would restyle
# every widget at once. The later entries borrow roles that a styled window has no other use for.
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
        self._installed = False
        self._guests: WeakSet[QWidget] = WeakSet()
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
        if isinstance(target, QAbstractButton):
            target.setIconSize(QSize(_ICON, _ICON) * self.type_scale**0.7)

    def follow(self, widget: QWidget, restyle: Callable[[], object]) -> None:
        """Call `restyle` after each change of looks: before the next frame, if it is in sight."""
        _Follower(widget, restyle)

    def keep_sized(self, widget: QWidget, resize: Callable[[int], object]) -> None:
        """Call `resize` with the height of a line of type: now, and after each change of looks."""

        def restyle() -> None:
            resize(QFontMetrics(self.font()).height())

        self.follow(widget, restyle)
        restyle()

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
        self._installed = True
        self.apply()
        # Lengths are in heights of an x, so that they grow with the type.
        letter = QFontMetrics(self._system_font or app.font()).xHeight()
        marks = {name: f"{pixels / letter:.4f}ex" for name, pixels in _MARKS.items()}
        app.setStyleSheet(_sheet("style.qss", _BY_ROLE | marks))

    def style_only(self, window: QWidget) -> None:
        """Style one window, in an application that is somebody else's."""
        if not self._installed:
            self._guests.add(window)
            self._style_guest(window)

    def _style_guest(self, window: QWidget) -> None:
        """Under a style sheet, widgets take their font and palette from the application alone."""
        font = self.font()
        values = asdict(self.colours) | {
            "families": ", ".join(f'"{family}"' for family in font.families()),
            **{name: f"{int(pixels * self.type_scale)}px" for name, pixels in _MARKS.items()},
            "size": f"{font.pointSizeF():.1f}pt",
        }
        sheet = _sheet("hosted.qss", values) + _sheet("style.qss", values)
        if sheet != window.styleSheet():
            # Replacing one sheet by another restyles each widget once for each of its ancestors.
            window.setStyleSheet("")
            window.setFont(font)
            window.setPalette(self._palette())
            window.setStyleSheet(sheet)

    def take_font(self) -> None:
        """For the widgets that are made from now on."""
        if self._installed:
            QApplication.setFont(self.font())

    def apply(self) -> None:
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = self.mode == "dark" or (self.mode == "system" and system_is_dark)
        self.colours = DARK if dark else LIGHT
        self.polisher.waiting, began = [], time.monotonic()
        if self._installed:
            self.take_font()
            QApplication.setPalette(self._palette())
            roots = [each for each in QApplication.topLevelWidgets() if each.parent() is None]
            self.polisher.waiting = [
                (widget, partial(_polish, widget))
                for root in roots
                for widget in (root, *root.findChildren(QWidget))
            ]
        for window in filter(shiboken6.isValid, list(self._guests)):
            self._style_guest(window)
        for target, (name, colour) in list(self._icons.items()):
            if shiboken6.isValid(target):
                self.give_icon(target, name, colour)
        self.changed.emit()
        self.polisher.go_on(began)

    def _palette(self) -> QPalette:
        palette = QPalette()
        for colour, roles in _PALETTE.items():
            for role in roles:
                palette.setColor(QPalette.ColorRole[role], self.colour(colour))
        for role in ("WindowText", "Text", "ButtonText"):
            disabled = QPalette.ColorGroup.Disabled
            palette.setColor(disabled, QPalette.ColorRole[role], self.colour("faint"))
        return palette


def _polish(widget: QWidget) -> None:
    """Have it look up the style sheet's colours and lengths, and its font, again."""
    widget.style().polish(widget)
    QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))


def _sheet(name: str, values: dict[str, Any]) -> str:
    text = (_FOLDER / name).read_text("utf-8")
    return Template(text).substitute(values, folder=_FOLDER.as_posix())


class _Follower(QObject):
    """A child of its widget, so that it is disconnected when that is deleted."""

    def __init__(self, widget: QWidget, restyle: Callable[[], object]) -> None:
        super().__init__(widget)
        self._restyle = restyle
        theme.changed.connect(self._queue)

    def _queue(self) -> None:
        theme.polisher.waiting.append((cast(QWidget, self.parent()), self._restyle))


theme = Theme()
