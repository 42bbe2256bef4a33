"""One target against one input, which a click or a drag sets."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QResizeEvent

from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.plots.items import PlotAxis
from lmbp_gui.gui.plots.ranges import Span
from lmbp_gui.gui.plots.response_view import across, category_ticks, draw_response, output_title
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.model.model import Model
from lmbp_gui.model.profiles import in_decades
from lmbp_gui.training.judging import Response


class ProfilePanel(Plot):
    pointed = Signal(int)  # a step of the profile

    def __init__(self) -> None:
        super().__init__(name="profile")
        self.response: Response | None = None
        self.screen_only.add("marked")
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.frame.setContentsMargins(0, 4, 8, 3)

    def show_response(
        self,
        model: Model,
        response: Response,
        outputs: list[int],
        marked: float,
        up: Span,
        edges: tuple[bool, bool],
    ) -> list[LegendEntry]:
        """Only a panel at the bottom or the left, as `edges` tells, names that axis."""
        self.response, self._marked, self._up, variable = response, marked, up, response.variable
        if self.log_x != in_decades(variable):
            self.set_log(x=not self.log_x)
        band = tr("90% interval") if model.margins else ""
        entries = draw_response(self, model, response, outputs, band)
        self.rule("marked", x=marked, colour="muted")
        self.spare_titles = variable_title(variable), output_title(model, outputs[0])
        x, y = (title * edge for title, edge in zip(self.spare_titles, edges, strict=True))
        if (x, y) != self._labels:
            self.set_labels(x, y)
        self.y_axis.setStyle(showValues=edges[1])
        self.y_axis.setWidth(4 * QFontMetrics(theme.font(0.85)).height() if edges[1] else 6)
        self.set_ranges(across(response), up, pad=0.04)
        self._place_ticks(self.box.size())
        return entries

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if vars(self).get("response"):
            self._place_ticks(self.box.size())

    def draw_figure(self, painter: QPainter, area: QRectF, titles: tuple[str, str]) -> None:
        self._place_ticks(area.size() - QSizeF(60, 45))
        super().draw_figure(painter, area, titles)
        self._place_ticks(self.box.size())

    def _label_rooms(self) -> tuple[float, float]:
        across = self.width() - self.y_axis.width() * bool(self._labels[1]) - 8
        return across, super()._label_rooms()[1]

    def _place_ticks(self, room: QSizeF) -> None:
        """Closer than on a large plot. Where the categories do not fit, the chosen one is named."""
        assert self.response
        metrics, x, width = QFontMetrics(theme.font(0.85)), self.response.x, room.width()
        _fill(self.y_axis, self._up, room.height(), lambda text: 1.2 * metrics.height())
        if categories := self.response.variable.categories:
            ticks = category_ticks(categories)
            if sum(metrics.horizontalAdvance(text) + 3 for _, text in ticks) > width:
                chosen = categories[at := round(self._marked)]
                ticks = [(at, metrics.elidedText(chosen, Qt.TextElideMode.ElideRight, int(width)))]
            self.x_axis.setTicks([ticks])
        else:
            span = np.log10(x[[0, -1]]) if self.log_x else x[[0, -1]]
            _fill(self.x_axis, tuple(span), width, lambda text: metrics.horizontalAdvance(text) + 9)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.response and event.buttons() & Qt.MouseButton.LeftButton:
            away = np.abs(self.response.x - self.value_at(event.position())[0])
            self.pointed.emit(int(away.argmin()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()


def _fill(axis: PlotAxis, span: Span, room: float, size_of: Callable[[str], float]) -> None:
    """With the axis's own ticks, or closer ones if those are under three and more would fit."""
    (low, high), best = span, list[float]()
    for stretch in (1, 1.5, 2.2, 3.3):
        values = sorted(x for _, level in axis.tickValues(low, high, stretch * room) for x in level)
        widest = max(map(size_of, axis.tickStrings(values, 1, 0)), default=0)
        if not best or (len(best) < 3 and (room * np.diff(values) >= widest * (high - low)).all()):
            best = values
    axis.setTicks([list(zip(best, axis.tickStrings(best, 1, 0), strict=True))])
