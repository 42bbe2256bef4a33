"""How each kind of item in a plot takes its pens, brushes and type from the theme."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from lmbp_gui.gui.plots.items import Dots
from lmbp_gui.gui.plots.paper import on_paper
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.marks import Colour, Shape

_INK = 0.8  # dots are this much smaller in print


def _pen(colour: QColor, width: float, dashed: bool = False) -> QPen:
    pen = QPen(colour, max(width * theme.line_scale, 1))
    pen.setCosmetic(True)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap if dashed else Qt.PenCapStyle.SquareCap)
    if dashed:
        pen.setDashPattern([4, 3])
    return pen


def line(item: Any, colour: Colour, width: float, dashed: bool, strength: float) -> None:
    item.setPen(_pen(theme.tint(colour, strength), width, dashed))


def dots(
    item: Dots, colour: Colour, size: float, alpha: float, outlined: bool | str, shape: Shape
) -> None:
    size *= theme.line_scale**0.5 * (_INK if on_paper() else 1)
    edge = theme.colour(outlined if isinstance(outlined, str) else "card")
    outline = [(size + 2 * theme.line_scale, edge)] if outlined else []
    item.set_look(shape, [*outline, (size, theme.colour(colour, alpha))])


def band(item: Any, colour: Colour, alpha: float) -> None:
    item.setPen(None)
    item.setFillLevel("enclosed")
    item.setBrush(theme.colour(colour, alpha))


def rule(item: Any, colour: Colour, dashed: bool, text: str, along: float) -> None:
    item.setPen(_pen(theme.colour(colour), 1, dashed))
    item.label.setFormat(text.replace("{", "{{").replace("}", "}}"))
    item.label.setPosition(along)
    item.label.setColor(theme.colour(colour))
    item.label.setFont(theme.font(0.85))


def text(item: Any, colour: Colour, text: str) -> None:
    item.setText(text, theme.colour(colour))
    item.setFont(theme.font(0.85))
