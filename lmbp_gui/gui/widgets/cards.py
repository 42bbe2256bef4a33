"""Cards, folds, legends, and what a panel shows while it has nothing else to."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QToolButton, QWidget

from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.basics import ElidedLabel, Item, Label, column, flow, row, tip
from lmbp_gui.gui.widgets.marks import LegendEntry, draw_mark

_MOST_LINES = 3


class Card(QFrame):
    """A titled panel. Add tools to the layout `header`, and more content to `body`."""

    def __init__(self, title: str = "", *content: Item, help: str = "", badge: str = "") -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.title = ElidedLabel(title, "title")
        self.title.setToolTip(tip(help))
        self.setAccessibleName(title)
        self.header = flow(*([Label(badge, "badge")] if badge else []), self.title, None, spacing=6)
        self.body = column(*content, spacing=6)
        layout = column(self.header, (self.body, 1), spacing=6 if title else 0)
        layout.setContentsMargins(12, 9, 12, 10)
        self.setLayout(layout)
        if not title:
            self.title.hide()


class Fold(QWidget):
    """Content that is hidden until its heading is clicked."""

    def __init__(self, title: str, *content: Item, opened: bool = False) -> None:
        super().__init__()
        self.heading, self.content = QToolButton(), QWidget()
        self.heading.setText(title)
        self.heading.setCheckable(True)
        self.heading.setProperty("role", "fold")
        self.heading.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.body = column(*content, spacing=5)
        self.content.setLayout(self.body)
        self.setLayout(column(self.heading, self.content, spacing=3))
        self.heading.toggled.connect(self.set_open)
        self.set_open(opened)

    def set_open(self, opened: bool) -> None:
        self.heading.setChecked(opened)
        theme.give_icon(self.heading, "chevron-down" if opened else "chevron-right")
        self.content.setVisible(opened)


class Legend(QWidget):
    """Coloured marks with names. What does not fit in a few lines is left to the tooltip."""

    def __init__(self, entries: Iterable[LegendEntry] = ()) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.entries: list[LegendEntry] = []
        self.set_entries(entries)

    def set_entries(self, entries: Iterable[LegendEntry]) -> None:
        """Each is a name, a colour and perhaps a shape."""
        if (entries := list(entries)) != self.entries:
            self.entries = entries
            self.setToolTip(tip(", ".join(name for name, *_ in entries)))
            self.updateGeometry()
            self.update()

    def _widths(self) -> list[int]:
        metrics = QFontMetrics(theme.font(0.9))
        return [
            metrics.horizontalAdvance(name) + round(22 * theme.type_scale)
            for name, *_ in self.entries
        ]

    def _places(self) -> list[QRectF]:
        """Of the entries that fit."""
        places, left, line = [], 0, 0
        for width in self._widths():
            if left and left + width > self.width():
                left, line = 0, line + 1
            if line < _MOST_LINES:
                room = min(width, self.width())
                places.append(QRectF(left, line * self._line_height, room, self._line_height))
            left += width
        return places

    @property
    def _line_height(self) -> int:
        return self.fontMetrics().height() + 2

    def sizeHint(self) -> QSize:
        # Until it is laid out, its width says nothing.
        places = self._places() if self.isVisible() else []
        return QSize(
            sum(self._widths()), round(places[-1].bottom()) if places else self._line_height
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def resizeEvent(self, event: QEvent) -> None:
        if self.sizeHint().height() != self.height():
            self.updateGeometry()

    def showEvent(self, event: QEvent) -> None:
        self.resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = theme.type_scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(0.9))
            for (name, colour, *shape), place in zip(self.entries, self._places(), strict=False):
                centre = QPointF(place.left() + 11 * scale, place.center().y())
                ink = theme.colour(colour)
                draw_mark(painter, shape[0] if shape else "circle", centre, 8 * scale, ink)
                painter.setPen(theme.colour("muted"))
                area, cut = place.adjusted(20 * scale, 0, 0, 0), Qt.TextElideMode.ElideRight
                text = painter.fontMetrics().elidedText(name, cut, int(area.width()))
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


class EmptyState(QWidget):
    """An icon, a heading, a sentence on what to do, and perhaps buttons that do it."""

    def __init__(self, icon: str, heading: str, text: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self._icon, self._picture = icon, QLabel()
        self.heading, self.text = Label(heading, "heading", True), Label(text, "muted", True)
        labels = self._picture, self.heading, self.text
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        middle = column(None, *labels, row(None, *buttons, None), None, spacing=10)
        self.setLayout(row(None, (middle, 3), None))
        theme.follow(self, self._draw_icon)
        self._draw_icon()

    def _draw_icon(self) -> None:
        self._picture.setPixmap(theme.icon(self._icon, "faint").pixmap(48, 48))
