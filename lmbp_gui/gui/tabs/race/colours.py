"""A colour for each racer."""

import math
from collections.abc import Sequence

from PySide6.QtGui import QColor

from lmbp_gui.gui.theme.colours import LIGHT
from lmbp_gui.studies.races import Racer


def racer_colours(racers: Sequence[Racer]) -> list[str]:
    """Its algorithm's own. A second racer of one algorithm gets the colour least like the rest."""
    own = [racer.algorithm.colour for racer in racers]
    colours: list[str] = []
    for colour in own:
        if colour in colours:
            colour = max(LIGHT.classes, key=lambda spare: _distance(spare, own + colours))
        colours.append(colour)
    return colours


def _distance(colour: str, others: Sequence[str]) -> float:
    def rgb(name: str) -> tuple[int, int, int]:
        made = QColor(name)
        return made.red(), made.green(), made.blue()

    return min(math.dist(rgb(colour), rgb(other)) for other in others)
