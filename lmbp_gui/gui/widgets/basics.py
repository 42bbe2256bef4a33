"""Labels that keep users' text as text, buttons, and short ways to lay them out."""

import html
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.flow import Flow

Box = TypeVar("Box", bound=QBoxLayout)
# None is a stretch; a pair gives the item a stretch factor.
Item = QWidget | QLayout | None | tuple[QWidget | QLayout, int]
_TYPE_SIZES = {"small": 0.9, "long": 0.9, "heading": 1.2, "figure": 1.6}  # by role
_SMALLEST = 0.85  # of its type, for a label that is short of room


def tip(text: str) -> str:
    """Text for a tooltip, wrapped and safe from being read as markup."""
    return "<qt>{}</qt>".format(html.escape(text).replace("\n", "<br>")) if text else ""


def set_role(widget: QWidget, role: str | bool, name: str = "role") -> None:
    """Change the property that the style sheet selects on."""
    if widget.property(name) != role:
        widget.setProperty(name, role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        if isinstance(widget, Label):
            widget.size_type()


class Label(QLabel):
    """Roles: title, heading, figure, muted, small, good, warning, error, badge."""

    _following = False

    def __init__(self, text: str = "", role: str = "", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)
        self.size_type()

    def size_type(self) -> None:
        """Sizes are not in the application's style sheet, which is too slow to change."""
        scale = _TYPE_SIZES.get(self.property("role"))
        sheet = f"Label {{ font-size: {theme.font(scale).pointSizeF():.1f}pt }}" if scale else ""
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        if scale and not self._following:
            self._following = True
            theme.follow(self, self.size_type)


class ElidedLabel(Label):
    """One line that shrinks a little to fit, and then ends in "…". Its tooltip has the whole."""

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.splitlines()))
        self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        share = area.width() / max(self.fontMetrics().horizontalAdvance(self.text()), 1)
        with QPainter(self) as painter:
            if share < 1:
                font = self.font()
                font.setPixelSize(int(self.fontInfo().pixelSize() * max(0.97 * share, _SMALLEST)))
                painter.setFont(font)
            cut = Qt.TextElideMode.ElideRight
            text = painter.fontMetrics().elidedText(self.text(), cut, area.width())
            painter.drawText(area, self.alignment(), text)


class Dropdown(QComboBox):
    """A list of (value, label). `chosen` is sent for the user's choices only."""

    chosen = Signal(object)

    def __init__(self, options: Iterable[tuple[Any, str]] = (), help: str = "") -> None:
        super().__init__()
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setToolTip(tip(help))
        self.setAccessibleName(help)
        self.set_options(options)
        self.activated.connect(self._announce)

    def set_options(self, options: Iterable[tuple[Any, str]]) -> None:
        pairs = list(options)
        self.values = [value for value, _ in pairs]
        self.clear()
        self.addItems([label for _, label in pairs])

    @property
    def value(self) -> Any:
        return self.values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def set_value(self, value: Any) -> None:
        self.setCurrentIndex(self.values.index(value) if value in self.values else -1)

    def choose(self, value: Any) -> None:
        """As if the user had."""
        self.set_value(value)
        self._announce()

    def showPopup(self) -> None:
        self.view().setIconSize(self.iconSize())
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 600))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long label off in the middle of a letter."""
        self.initStyleOption(option := QStyleOptionComboBox())
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width()
        room -= 0 if option.currentIcon.isNull() else self.iconSize().width() + 4
        cut = Qt.TextElideMode.ElideRight
        option.currentText = self.fontMetrics().elidedText(self.currentText(), cut, room + 2)
        if option.currentText == self.currentText():
            super().paintEvent(event)
            return
        with (painter := QStylePainter(self)):
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change its settings

    def _announce(self) -> None:
        self.chosen.emit(self.value)


def button(
    text: str,
    clicked: Callable[[], object] | None = None,
    icon: str = "",
    role: str = "",
    help: str = "",
) -> QPushButton:
    """Roles: primary, link."""
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("role", role)
    made.setToolTip(tip(help))
    if icon:
        theme.give_icon(made, icon, {"primary": "on_accent", "link": "accent"}.get(role, "muted"))
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def tool_button(icon: str, help: str, clicked: Callable[[], object] | None = None) -> QToolButton:
    made = QToolButton()
    theme.give_icon(made, icon)
    made.setToolTip(tip(help))
    made.setAccessibleName(help)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def flow(*items: Item, spacing: int = 8) -> QHBoxLayout:
    """A row that wraps."""
    return _filled(Flow(), items, spacing, 0)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def _filled(box: Box, items: Iterable[Item], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for entry in items:
        item, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def scrolling(layout: QLayout) -> QScrollArea:
    """The layout in an area that scrolls up and down."""
    area, inside = QScrollArea(), QWidget()
    inside.setLayout(layout)
    area.setWidget(inside)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area
