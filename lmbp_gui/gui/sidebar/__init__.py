"""The three steps down the left of the window: data, network and training."""

from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.sidebar.data_card import DataCard
from lmbp_gui.gui.sidebar.delays_card import DelaysCard
from lmbp_gui.gui.sidebar.model_card import ModelCard
from lmbp_gui.gui.sidebar.network_card import NetworkCard
from lmbp_gui.gui.sidebar.training_card import TrainingCard
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import column, scrolling

_WIDTH, _GUTTER = 290, 10


class Sidebar(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.data, self.network = DataCard(studio), NetworkCard(studio)
        self._studio, self.model, self.training = studio, ModelCard(studio), TrainingCard(studio)
        self.delays = DelaysCard(studio)
        cards = self.data, self.delays, self.model, self.network, self.training
        area = scrolling(column(*cards, None))
        # The bar's room is the gutter beside the tabs, so the cards keep their width.
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._cards = cast(QWidget, area.widget())
        self.setLayout(column(area))
        theme.follow(self, self._fit)
        for signal in (studio.model_changed, studio.document.setup_changed):
            signal.connect(self._follow_model)
        self._fit()
        self._follow_model()

    def _follow_model(self) -> None:
        chosen = self._studio.document.chosen
        alone = chosen is not None and self.model.describe(chosen)
        self.model.setVisible(chosen is not None)
        self.delays.follow_model(alone)
        self.network.setVisible(not alone)
        self.training.setVisible(not alone)

    def _fit(self) -> None:
        self.setFixedWidth(width := int(_WIDTH * theme.type_scale**0.8))
        self._cards.setFixedWidth(width - _GUTTER)
