"""A table that is a chart, such as a confusion matrix, drawn for print."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from lmbp_gui.gui.plots.plot_figure import draw_titles, without_titles
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.text_table import RIGHT, Align, Cell, TextTable

_THICKEST_BAR = 18


def draw_table(painter: QPainter, area: QRectF, table: TextTable, titles: tuple[str, str]) -> None:
    """Type shrinks until a matrix fits. Of a ranking, the lines that fit are drawn."""
    cells, metrics = table.cells, QFontMetricsF(painter.font())
    line, inside = metrics.height(), without_titles(painter, area, titles)
    headed, aligns = any(head for head, _ in cells.heads), [align for _, align in cells.heads]
    count = cells.count if cells.sides else min(cells.count, int(inside.height() / line) - headed)
    if count < 1:
        return
    rows = [[cells.cell(r, c) for c in range(len(aligns))] for r in range(count)]
    rows += [[Cell(head) for head, _ in cells.heads]] * headed  # beside the lower title
    if cells.sides:
        rows = [[Cell(side), *row] for side, row in zip([*cells.sides, ""], rows, strict=False)]
        aligns = [RIGHT, *aligns]
    widths = [
        max(metrics.horizontalAdvance(cell.text) + line for cell in column)
        for column in zip(*rows, strict=True)
    ]
    if cells.sides:
        widths[1:] = [max(widths[1:])] * (len(widths) - 1)
    wide = [at for at, cell in enumerate(rows[0]) if cell.bar is not None]
    wide = wide or list(range(bool(cells.sides), len(widths)))
    for at in wide:
        widths[at] = max(widths[at], 8 * line * (not cells.sides))
    scale = min(inside.width() / sum(widths), inside.height() / (len(rows) * line), 1.0)
    spare, height = inside.width() / scale - sum(widths), inside.height() / scale
    widths = [width + spare / len(wide) * (at in wide) for at, width in enumerate(widths)]
    step = (height - 1.2 * line * headed) / count
    draw_titles(painter, area, inside.adjusted(widths[0] * scale, 0, 0, 0), titles)
    painter.translate(inside.topLeft())
    painter.scale(scale, scale)
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            tall = step if down < count else 1.2 * line
            room = QRectF(sum(widths[:across]), down * step, widths[across], tall)
            if cells.sides and across and down < count:
                painter.setPen(QPen(theme.colour("border"), 0.7))
                painter.setBrush(theme.tint(*(cell.fill or ("card", 1))))
                painter.drawRect(room)
            _draw_cell(painter, room.adjusted(line / 4, 0, -line / 4, 0), cell, aligns[across])


def _draw_cell(painter: QPainter, room: QRectF, cell: Cell, align: Align) -> None:
    if cell.bar is None:
        painter.setPen(theme.colour(cell.colour))
        painter.drawText(room, align | Align.AlignVCenter | Qt.TextFlag.TextDontClip, cell.text)
    else:
        gap = max(0.2 * room.height(), (room.height() - _THICKEST_BAR) / 2)
        bar = room.adjusted(0, gap, (cell.bar - 1) * room.width(), -gap)
        painter.fillRect(bar, theme.colour(cell.colour))
