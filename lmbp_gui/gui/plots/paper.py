"""The look of a chart on paper, whatever the window's theme is."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.theme.colours import LIGHT

PAPER = replace(LIGHT, text="#000000", muted="#30343c", faint="#7c8490")


def on_paper() -> bool:
    return theme.colours is PAPER


def paper_font() -> QFont:
    """Without hinting, whose widths hold for one size only."""
    font = theme.font(0.9)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@contextmanager
def printing(chart: QWidget) -> Iterator[None]:
    """Only this chart is told, by its `restyle`, and nothing reaches the screen meanwhile."""
    restyle, before = getattr(chart, "restyle", chart.update), (theme.colours, theme.presenting)
    theme.colours, theme.presenting = PAPER, False
    try:
        restyle()
        yield
    finally:
        theme.colours, theme.presenting = before
        restyle()
