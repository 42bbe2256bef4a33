"""Any chart as a figure for print: white, with a legend and titled axes, as PNG, SVG or PDF."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtWidgets import QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import replacing
from lmbp_gui.gui.plots.paper import paper_font, printing
from lmbp_gui.gui.plots.table_figure import draw_table
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Legend
from lmbp_gui.gui.widgets.marks import Colour, LegendEntry, Shape, draw_mark
from lmbp_gui.gui.widgets.text_table import TextTable

FORMATS = ("png", "svg", "pdf")
MOST_PIXELS = 40_000_000
_MM_AN_INCH = 25.4
_MARGIN = 3


@dataclass(frozen=True)
class Figure:
    """Any widget will do as the chart. It may have `titles` for its axes, `legend_entries`,
    and a `draw_figure(painter, area, titles)`; without that it is painted as on screen."""

    chart: QWidget
    width: float = 90.0  # in millimetres
    height: float = 75.0
    points: float = 8.0  # the size of the type
    dpi: int = 600
    titles: tuple[str, str] | None = None  # in place of the chart's own

    def save(self, path: str | Path) -> None:
        """In the format that the name ends with."""
        self.saver(path)()

    def saver(self, path: str | Path) -> Callable[[], None]:
        """Draws it now. What is left, packing the pixels and writing, any thread may do."""
        kind = Path(path).suffix.lower().removeprefix(".")
        if kind not in FORMATS:
            raise UserError(tr("A figure's name must end in .png, .svg or .pdf."))
        drawn = self.image() if kind == "png" else getattr(self, kind)()

        def write() -> None:
            with replacing(path, overwrite=True) as file:
                file.write(png_of(drawn) if isinstance(drawn, QImage) else drawn)

        return write

    def image(self) -> QImage:
        size = self._pixels(self.dpi).toSize()
        if size.width() * size.height() > MOST_PIXELS:
            raise UserError(tr("That is too many pixels. Lower the resolution, or save a PDF."))
        image = QImage(size, QImage.Format.Format_RGB32)
        # Type is measured at the device's resolution, so that is the screen's while painting.
        _set_dpi(image, self.chart.logicalDpiX())
        self._paint(image, size.width())
        _set_dpi(image, self.dpi)
        return image

    def png(self) -> bytes:
        return png_of(self.image())

    def svg(self) -> bytes:
        from PySide6.QtSvg import QSvgGenerator

        svg, size = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11), self._pixels()
        svg.setOutputDevice(buffer := _buffer())
        svg.setTitle(self.chart.objectName())
        svg.setDescription("LMBP Studio")
        svg.setResolution(self.chart.logicalDpiX())
        svg.setSize(size.toSize())
        svg.setViewBox(QRectF(QPointF(), size))
        self._paint(svg, size.width())
        text = bytes(buffer.data().data()).decode()
        # Qt rounds the size to whole pixels, and names a font that only this computer may have.
        exact = f'<svg width="{self.width:g}mm" height="{self.height:g}mm"'
        text = re.sub(r'<svg width="[^"]*" height="[^"]*"', exact, text, count=1)
        return re.sub(
            r'( font-family="[^"<]*)" font-size', r'\1, sans-serif" font-size', text
        ).encode()

    def pdf(self) -> bytes:
        pdf, size = QPdfWriter(buffer := _buffer()), QSizeF(self.width, self.height)
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        pdf.setPageSize(QPageSize(size, QPageSize.Unit.Millimeter, "", exactly))
        pdf.setPageMargins(QMarginsF())
        pdf.setResolution(self.chart.logicalDpiX())
        pdf.setCreator("LMBP Studio")
        self._paint(pdf, self._pixels().width())
        return bytes(buffer.data().data())

    def _pixels(self, dpi: int = 0) -> QSizeF:
        return QSizeF(self.width, self.height) * ((dpi or self.chart.logicalDpiX()) / _MM_AN_INCH)

    def _paint(self, device: QPaintDevice, pixels_across: float) -> None:
        """In the screen's units, on a sheet of the size at which its type comes out right."""
        chart, titles = self.chart, self.titles or titles_of(self.chart)
        with printing(chart), QPainter(device) as painter:
            font = paper_font()
            sheet = QRectF(QPointF(), self._pixels() * (font.pointSizeF() / self.points))
            painter.scale(*[pixels_across / sheet.width()] * 2)
            painter.fillRect(sheet.adjusted(0, 0, 2, 2), theme.colour("card"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            area = sheet - QMarginsF(*[_MARGIN] * 4)
            area.setTop(_draw_legend(painter, area, legend_of(chart)))
            if isinstance(chart, TextTable):
                draw_table(painter, area, chart, titles)
            elif hasattr(chart, "draw_figure"):
                chart.draw_figure(painter, area, titles)
            else:
                _draw_widget(painter, area, chart)


def card_of(widget: QWidget) -> Card | None:
    holder = widget.parentWidget()
    while holder is not None and not isinstance(holder, Card):
        holder = holder.parentWidget()
    return holder


def titles_of(chart: QWidget) -> tuple[str, str]:
    return getattr(chart, "titles", ("", ""))


def legend_of(chart: QWidget) -> Sequence[LegendEntry]:
    """Its own, or else the nearest on screen."""
    entries = getattr(chart, "legend_entries", None)
    holder, last = chart, card_of(chart) or chart.parentWidget()
    while entries is None and last and holder is not last and (parent := holder.parentWidget()):
        holder = parent
        if legends := [one for one in holder.findChildren(Legend) if one.isVisibleTo(holder)]:
            entries = [entry for legend in legends for entry in legend.entries]
    shape_of: Callable[[Colour], Shape] = getattr(chart, "shape_of", lambda colour: "circle")
    return [(name, ink, own[0] if own else shape_of(ink)) for name, ink, *own in entries or ()]


def png_of(image: QImage) -> bytes:
    image.save(buffer := _buffer(), "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _draw_legend(painter: QPainter, area: QRectF, entries: Sequence[LegendEntry]) -> float:
    """In as many centred lines as it takes. Returns where it ends."""
    metrics = QFontMetricsF(painter.font())
    line, top = metrics.height(), area.top()
    lines: list[list[tuple[float, LegendEntry]]] = []
    for entry in entries:
        width = min(metrics.horizontalAdvance(entry[0]) + 2.1 * line, area.width())
        if not lines or width + sum(each for each, _ in lines[-1]) > area.width():
            lines.append([])
        lines[-1].append((width, entry))
    for placed in lines:
        left = area.center().x() - sum(width for width, _ in placed) / 2
        for width, (name, colour, *shape) in placed:
            centre = QPointF(left + 0.8 * line, top + line / 2)
            draw_mark(painter, shape[0], centre, 0.55 * line, theme.colour(colour))
            painter.setPen(theme.colour("text"))
            text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, width - 1.5 * line)
            painter.drawText(QPointF(left + 1.5 * line, top + metrics.ascent()), text)
            left += width
        top += 1.1 * line
    return top


def _draw_widget(painter: QPainter, area: QRectF, widget: QWidget) -> None:
    """At the area's size, and without the controls that lie on it."""
    before, least = widget.size(), widget.minimumSize()
    widget.setMinimumSize(QSize(0, 0))
    widget.resize(area.size().toSize())
    try:
        painter.translate(area.topLeft())
        widget.render(painter, QPoint(), renderFlags=QWidget.RenderFlag(0))
    finally:
        widget.setMinimumSize(least)
        widget.resize(before)


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def _set_dpi(image: QImage, dpi: int) -> None:
    image.setDotsPerMeterX(per_metre := round(1000 * dpi / _MM_AN_INCH))
    image.setDotsPerMeterY(per_metre)
