"""The racers' cards side by side."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from lmbp_gui.algorithms import algorithm, registry
from lmbp_gui.core.arrays import Floats
from lmbp_gui.gui.tabs.race.colours import racer_colours
from lmbp_gui.gui.tabs.race.racer_card import RacerCard
from lmbp_gui.gui.widgets import row
from lmbp_gui.studies.races import Race, Racer


class LineUp(QWidget):
    edited = Signal(object)  # all the racers
    used = Signal(int)  # a racer's place in the race on show

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[RacerCard] = []
        self._racers: Sequence[Racer] = ()
        self._raced: dict[RacerCard, int] = {}  # the cards that stand for a racer on show
        self._turn, self._pictures = 0, True
        self._row = row()
        self.setLayout(self._row)

    def set_racers(self, racers: Sequence[Racer]) -> None:
        self._racers = racers
        while len(self.cards) > len(racers):
            self._discard(self.cards[-1])
        while len(self.cards) < len(racers):
            self._add_card()
        for card, racer, colour in zip(self.cards, racers, racer_colours(racers), strict=True):
            if card in self._raced and racer != card.racer:
                del self._raced[card]
                card.show_nothing()
            card.set_racer(racer, colour, len(racers))

    def add(self) -> None:
        """The first algorithm that is not in the race yet."""
        entered = {racer.algorithm.name for racer in self._racers}
        name = next((name for name in registry() if name not in entered), "lm")
        self.edited.emit([*self._racers, Racer(algorithm=algorithm(name))])

    def begin(self, racing: bool) -> None:
        self._raced = {card: at for at, card in enumerate(self.cards) if racing}
        for card in self.cards:
            card.show_nothing()

    def show_pictures(self, shown: bool) -> None:
        self._pictures = shown
        for card in self.cards:
            card.middle.setVisible(shown)

    def build_a_view(self) -> bool:
        return any(card.build_a_view() for card in self.cards)

    def refresh(self, race: Race, weights: Sequence[Floats]) -> None:
        """One card a frame, in turn, which keeps the curves smooth however many there are."""
        raced = list(self._raced.items())
        for _ in raced:
            self._turn += 1
            card, at = raced[self._turn % len(raced)]
            card.use.setEnabled(race.live[at].finish is not None)
            if card.weights is not weights[at]:
                card.show_particulars(race.racers[at])
                card.show_weights(race.entries[at], weights[at])
                return

    def _add_card(self) -> None:
        card = RacerCard()
        card.edited.connect(lambda racer: self._replace(card, racer))
        card.removed.connect(lambda: self._remove(card))
        card.used.connect(lambda: self.used.emit(self._raced[card]))
        self.cards.append(card)
        self._row.addWidget(card, 1)
        card.middle.setVisible(self._pictures)

    def _replace(self, card: RacerCard, racer: Racer) -> None:
        self.edited.emit([racer if each is card else each.racer for each in self.cards])

    def _remove(self, card: RacerCard) -> None:
        self._discard(card)
        self.edited.emit([each.racer for each in self.cards])

    def _discard(self, card: RacerCard) -> None:
        self.cards.remove(card)
        self._raced.pop(card, None)
        card.hide()
        card.deleteLater()
