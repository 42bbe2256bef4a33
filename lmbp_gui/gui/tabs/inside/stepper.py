"""The row of an epoch's phases, with the present one lit."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.teaching.stages import Stage

_COLOURS = {"rejected": "error", "halt": "error", "accepted": "good"}


class Stepper(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._stages: Sequence[Stage] = ()
        self._current = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("The phases of the epoch"))

    def set_stages(self, stages: Sequence[Stage], current: int) -> None:
        self._stages, self._current = stages, current
        self.setAccessibleDescription(stages[current].title)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, round(1.9 * self.fontMetrics().height()))

    def places(self) -> list[tuple[QRectF, str]]:
        """Where there is too little room, those furthest from the present one lose their words."""
        texts = [stage.tab for stage in self._stages]
        padding = 0.9 * self.fontMetrics().height()

        def widths() -> list[float]:
            return [self.fontMetrics().horizontalAdvance(text) + padding for text in texts]

        by_distance = sorted(range(len(texts)), key=lambda at: -abs(at - self._current))
        for at in sorted(by_distance[:-1], key=lambda at: self._stages[at].tries is None):
            if sum(widths()) > self.width():
                texts[at] = texts[at][-1] if self._stages[at].kind in _COLOURS else "·"
        left, spare, found = 0.0, (self.width() - sum(widths())) / len(texts), []
        for text, width in zip(texts, widths(), strict=True):
            found.append((QRectF(left, 0, width + spare, self.height()), text))
            left += width + spare
        return found

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._stages:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, (area, text) in enumerate(self.places()):
                colour = _COLOURS.get(self._stages[at].kind, "accent")
                fill, ink = theme.colour("card"), theme.colour("muted")
                if at == self._current:
                    fill, ink = theme.colour(colour), theme.colour("on_accent")
                elif at < self._current:
                    fill, ink = theme.tint(colour, 0.2), theme.colour("text")
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(fill)
                painter.drawPolygon(_chevron(area, at == 0, at == len(self._stages) - 1))
                painter.setPen(ink)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for at, (area, _) in enumerate(self.places()):
            if area.contains(event.position()):
                self.chosen.emit(at)
                return


def _chevron(area: QRectF, first: bool, last: bool) -> QPolygonF:
    tip, middle = area.height() / 7, area.center().y()
    left, right = area.left() + (0 if first else 1.5), area.right() - (0 if last else 1.5)
    notch, point = 0 if first else tip, 0 if last else tip
    corners = [
        (left - notch, area.top()),
        (right - point, area.top()),
        (right + point, middle),
        (right - point, area.bottom()),
        (left - notch, area.bottom()),
        (left + notch, middle),
    ]
    return QPolygonF([QPointF(*corner) for corner in corners])
