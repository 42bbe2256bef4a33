"""Cards three abreast, or where that would crush them, fewer and scrolling."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QWidget

from lmbp_gui.gui.plots.full_window import stand_in_for
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card

_LEAST_WIDTH, _LEAST_HEIGHT, _ROOMY_HEIGHT = 310, 175, 240  # of a card, with the usual type


class CardGrid(QScrollArea):
    def __init__(self, places: Sequence[Sequence[Card]]) -> None:
        """The cards of one place take turns there."""
        super().__init__(widgetResizable=True)
        self._places, self._across = [list(cards) for cards in places], 0
        self.setWidget(inside := QWidget())
        self._grid = QGridLayout(inside)
        self._grid.setSpacing(8)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        theme.follow(self, self._arrange)
        self._arrange()

    def add(self, cards: Sequence[Card], first: int) -> None:
        """One more for each place from `first` on."""
        for place, card in zip(self._places[first:], cards, strict=True):
            place.append(card)
        self._across = 0
        self._arrange()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        across = min(max(int(self.width() / _LEAST_WIDTH / theme.type_scale), 1), 3)
        least = round((_LEAST_HEIGHT if across == 3 else _ROOMY_HEIGHT) * theme.type_scale)
        for at in range(len(self._places)):
            used = at * across < len(self._places)
            self._grid.setColumnStretch(at, int(at < across))
            self._grid.setRowStretch(at, (7 if at == 0 else 6) * used)
            self._grid.setRowMinimumHeight(at, least * used)
        if across == self._across:
            return
        self._across = across
        for at, cards in enumerate(self._places):
            for card in cards:
                # What a card holds must not change the grid.
                card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
                self._grid.addWidget(stand_in_for(card), *divmod(at, across))
