"""Above each column: its name, histogram, range, missing count and role."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QHeaderView

from lmbp_gui.core.text import tr
from lmbp_gui.data.histogram import Histogram
from lmbp_gui.data.roles import Role
from lmbp_gui.data.scales import choice_of
from lmbp_gui.data.table import Column, shortened
from lmbp_gui.gui.tabs.data.rows_model import KIND_TITLES, ROLE_COLOURS, ROLE_TITLES, RowsModel
from lmbp_gui.gui.theme import theme

_Align = Qt.AlignmentFlag
_PAD = 8
# Each band's height, in lines of text.
_BANDS = {"name": 1.5, "role": 1.4, "bars": 2.5, "range": 1.1, "missing": 1.1}


class ColumnHeader(QHeaderView):
    def __init__(self, rows: RowsModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._rows = rows
        self.setSectionsClickable(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def _line(self) -> int:
        return QFontMetrics(theme.font()).height()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._line * sum(_BANDS.values())) + 4)

    def width_for(self, column: Column) -> int:
        metrics = QFontMetrics(theme.font(bold=True))
        texts = [shortened(text) for text in (column.name, *column.labels[:5])]
        most_missing = tr("{count:,} missing", count=len(column.values) - 1)
        room = QFontMetrics(theme.font(0.85)).horizontalAdvance(most_missing)
        widest = max(room, *map(metrics.horizontalAdvance, texts)) + 2 * _PAD + 2
        least = 6.5 + 1.5 * bool(column.scale)
        return min(max(widest, round(least * self._line)), 11 * self._line)

    def paintSection(self, painter: QPainter, rect: QRect, at: int) -> None:
        column, histograms = self._rows.columns[at], self._rows.histograms
        role = self._rows.role(column)
        bands, top = {}, float(rect.top())
        for name, lines in _BANDS.items():
            bands[name] = QRectF(
                rect.left() + _PAD, top, rect.width() - 2 * _PAD, lines * self._line
            )
            top = bands[name].bottom()
        painter.save()
        painter.fillRect(rect, theme.colour("card"))
        painter.setPen(theme.colour("border"))
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font(bold=True))
        _write(painter, bands["name"], column.name, "muted" if role == "ignored" else "text")
        painter.setFont(theme.font(0.85))
        beside = bands["role"].adjusted(_draw_role(painter, bands["role"], role) + 4, 0, 0, 0)
        marks = " ".join(filter(None, ("ƒ" * bool(column.formula), choice_of(column.scale))))
        _write(painter, beside, marks, "accent")
        if at < len(histograms):
            _draw_bars(painter, bands["bars"], histograms[at], role)
            _draw_range(painter, bands["range"], histograms[at], column)
            if missing := histograms[at].missing:
                _write(painter, bands["missing"], tr("{count:,} missing", count=missing), "error")
            else:
                _write(painter, bands["missing"], tr("none missing"), "faint")
        painter.restore()


def _write(
    painter: QPainter, area: QRectF, text: str, colour: str, side: _Align = _Align.AlignLeft
) -> None:
    painter.setPen(theme.colour(colour))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, side | _Align.AlignVCenter, shown)


def _draw_role(painter: QPainter, area: QRectF, role: Role) -> float:
    """A pill with an arrow, as it opens a menu. Returns its width."""
    text = tr(ROLE_TITLES[role])
    pill = area.adjusted(0, 1, 0, -1)
    pill.setWidth(min(painter.fontMetrics().horizontalAdvance(text) + 30, area.width()))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.tint(ROLE_COLOURS[role], 0.18))
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
    ink = {"input": "accent", "target": "warning", "ignored": "muted"}[role]
    _write(painter, pill.adjusted(9, 0, -18, 0), text, ink)
    painter.setPen(QPen(theme.colour(ink), 1.3))
    x, y = pill.right() - 11, pill.center().y()
    painter.drawPolyline([QPointF(x - 3, y - 1), QPointF(x, y + 2), QPointF(x + 3, y - 1)])
    return pill.width()


def _draw_bars(painter: QPainter, area: QRectF, histogram: Histogram, role: Role) -> None:
    counts, area = histogram.counts.tolist(), area.adjusted(0, 6, 0, -1)
    colour = theme.tint(ROLE_COLOURS[role], 0.75)
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), theme.colour("border"))
    tallest = max(counts, default=0)
    for at, count in enumerate(counts):
        step = area.width() / len(counts)
        width = min(step - (1 if len(counts) > 8 else 3), 22)
        height = max(area.height() * count / tallest, 1.5) if count else 0
        left = area.left() + (at + 0.5) * step - width / 2
        painter.fillRect(QRectF(left, area.bottom() - height, width, height), colour)


def _draw_range(painter: QPainter, area: QRectF, histogram: Histogram, column: Column) -> None:
    if column.kind == "category":
        _write(painter, area, tr("Categories: {count:,}", count=len(column.labels)), "muted")
    elif column.kind != "number":
        _write(painter, area, tr(KIND_TITLES[column.kind]), "muted")
    elif len(histogram.counts):
        low, high = _brief(histogram.low), _brief(histogram.high)
        _write(painter, area, low, "muted")
        rest = area.adjusted(painter.fontMetrics().horizontalAdvance(low) + 4, 0, 0, 0)
        _write(painter, rest, high, "muted", _Align.AlignRight)


def _brief(value: float) -> str:
    return f"{value:.0f}" if 100 <= abs(value) < 1e7 else f"{value:.3g}"
