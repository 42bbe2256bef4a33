"""The standings, as rows that slide past each other."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from lmbp_gui.core.text import phrase, tr
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import tip
from lmbp_gui.gui.widgets.copying import copy_rows, offer_actions
from lmbp_gui.studies.races import Race
from lmbp_gui.studies.races.leaderboard import cells, headings
from lmbp_gui.studies.races.standings import Standing, place_text
from lmbp_gui.studies.races.track import Axis, effort_text

_TALLEST_ROW = 3.4  # in lines of text
_SLIDE = 0.3  # of the way that is left, each frame
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_AMOUNTS = {
    "seconds": "{amount}",
    "epochs": phrase("{amount} epochs"),
    "passes": phrase("{amount} passes"),
}


class Leaderboard(QWidget):
    picked = Signal(int)  # a racer's place in the line-up, on a double click

    def __init__(self) -> None:
        super().__init__()
        self.standings: Sequence[Standing] = ()
        self._colours: Sequence[str] = ()
        self._titles: Sequence[str] = ()
        self._short_titles: Sequence[str] = ()
        self._axis: Axis = "seconds"
        self._places: dict[int, float] = {}  # where each row is drawn, on its way to its place
        self._shares: dict[int, float] = {}
        self.setAccessibleName(tr("Leaderboard"))
        self.addAction(tr("Copy the table"), self._copy)
        offer_actions(self)
        theme.follow(self, self.update)

    def sizeHint(self) -> QSize:
        return QSize(330, 200)

    def clear(self) -> None:
        self.standings, self._places = (), {}
        self.update()

    def show_standings(
        self, race: Race, standings: Sequence[Standing], colours: Sequence[str]
    ) -> None:
        self.standings, self._colours = standings, colours
        self._titles, self._axis = race.titles, race.rank_by
        self._short_titles = [
            f"{racer.short_title} {racer.short_particulars}".strip() for racer in race.racers
        ]
        finish = race.goal or min(standing.mse for standing in standings)
        for place, standing in enumerate(standings):
            self._places.setdefault(standing.index, place)
            start = race.live[standing.index].marks[0].mse
            self._shares[standing.index] = _share_of_way(start, standing.mse, finish)
        self.setAccessibleDescription(", ".join(race.titles[each.index] for each in standings))
        self.update()

    def slide(self, at_once: bool = False) -> None:
        for place, standing in enumerate(self.standings):
            if gap := place - self._places[standing.index]:
                left = 0 if at_once or abs(gap) < 0.02 else (1 - _SLIDE) * gap
                self._places[standing.index] = place - left
                self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (place := self._place_at(event.position().y())) is not None:
            self.picked.emit(self.standings[place].index)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (place := self._place_at(event.y())) is not None:
            standing = self.standings[place]
            pairs = list(zip(headings(), self._cells(standing), strict=True))[1:]
            lines = [f"{name}: {value}" for name, value in pairs if value]
            QToolTip.showText(event.globalPos(), tip("\n".join([*lines, standing.reason])), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            height = self._row_height
            for standing in reversed(self.standings):
                row = QRectF(0, self._places[standing.index] * height, self.width(), height - 3)
                self._paint_row(painter, row, standing)

    def _cells(self, standing: Standing) -> list[str]:
        return cells(replace(standing, label=self._titles[standing.index]), self.standings)

    def _copy(self) -> None:
        copy_rows([headings(), *map(self._cells, self.standings)])

    @property
    def _row_height(self) -> float:
        tallest = _TALLEST_ROW * self.fontMetrics().height()
        return min(self.height() / max(len(self.standings), 1), tallest)

    def _place_at(self, y: float) -> int | None:
        place = int(y // self._row_height)
        return place if 0 <= place < len(self.standings) else None

    def _paint_row(self, painter: QPainter, row: QRectF, standing: Standing) -> None:
        colour = self._colours[standing.index]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("field"))
        painter.drawRoundedRect(row, 7, 7)
        painter.setBrush(theme.tint(colour, 0.2))
        done = row.adjusted(0, 0, (self._shares[standing.index] - 1) * row.width(), 0)
        painter.drawRoundedRect(done, 7, 7)
        line = self.fontMetrics().height()
        radius = min(0.75 * line, row.height() / 2 - 1)
        painter.setBrush(theme.colour(colour))
        painter.drawEllipse(QPointF(8 + radius, row.center().y()), radius, radius)
        painter.setPen(theme.colour("#ffffff"))
        place = place_text(standing, self.standings)
        painter.setFont(theme.font(1 if place.isdecimal() else 0.8, bold=True))
        badge = QRectF(8, row.top(), 2 * radius, row.height())
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, place)
        painter.setFont(theme.font(1, bold=True))

        left, two_lines = badge.right() + 8, row.height() >= 1.75 * line
        step = min(line + 1, row.height() / 2)
        top = row.center().y() - (step if two_lines else step / 2)
        upper = QRectF(left, top, row.right() - left - 10, step)
        name, figure = self._titles[standing.index], _figure(standing, self._axis)
        if not _fits(painter, upper, name, figure):
            name = self._short_titles[standing.index]
        _write(painter, upper, name, figure, "text", "good" if standing.arrived else "muted")
        if two_lines:
            tone = "error" if standing.dropped_out else "muted"
            details, spread = _details(standing, self._axis)
            painter.setFont(theme.font(0.88))
            if not _fits(painter, upper, details, spread):
                spread = ""  # the tooltip has all that is left out
            if not _fits(painter, upper, details):
                painter.setFont(theme.font(0.78))
            while " · " in details and not _fits(painter, upper, details):
                details = details.rpartition(" · ")[0]
            _write(painter, upper.translated(0, step), details, spread, tone, "muted")


def _amount(standing: Standing, axis: Axis) -> str:
    return tr(_AMOUNTS[axis], amount=effort_text(getattr(standing, axis).median, axis))


def _figure(standing: Standing, axis: Axis) -> str:
    """What it is ranked by."""
    return _amount(standing, axis) if standing.arrived else tr("error {mse:.3g}", mse=standing.mse)


def _details(standing: Standing, axis: Axis) -> tuple[str, str]:
    said, test, reached = [], standing.test_mse, standing.reached
    if test is not None:
        said.append(tr("Test error {mse:.3g}", mse=test))
    if 0 < reached < standing.seeds:
        said.append(tr("Goal in {reached} of {seeds}", reached=reached, seeds=standing.seeds))
    if not standing.arrived:
        return " · ".join([*said, standing.outcome]), _amount(standing, "epochs")
    said.append(_amount(standing, "epochs" if axis == "seconds" else "seconds"))
    low, _, high = (effort_text(amount, axis) for amount in getattr(standing, axis))
    return " · ".join(said), "" if low == high else f"{low} – {high}"


def _fits(painter: QPainter, area: QRectF, left: str, right: str = "") -> bool:
    return painter.fontMetrics().horizontalAdvance(left) < _room(painter, area, right)


def _room(painter: QPainter, area: QRectF, right: str) -> int:
    return int(area.width()) - painter.fontMetrics().horizontalAdvance(right) - 8 * bool(right)


def _write(painter: QPainter, area: QRectF, left: str, right: str, *tones: str) -> None:
    metrics, room = painter.fontMetrics(), _room(painter, area, right)
    area = area.adjusted(0, -4, 0, 4)
    painter.setPen(theme.colour(tones[0]))
    painter.drawText(area, _LEFT, metrics.elidedText(left, Qt.TextElideMode.ElideRight, room))
    painter.setPen(theme.colour(tones[1]))
    painter.drawText(area, _RIGHT, right)


def _share_of_way(start: float, now: float, finish: float) -> float:
    """On the chart's log axis."""
    if now <= finish:
        return 1.0
    if now >= start:
        return 0.0
    return math.log(start / now) / math.log(start / max(finish, 1e-30))
