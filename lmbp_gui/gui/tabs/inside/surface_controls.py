"""The choices beside the error surface: its two weights, and the length of the paths."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QComboBox, QListView

from lmbp_gui.core.network import Network
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets import tip
from lmbp_gui.training.teaching.notation import WeightName

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
# A list of more than this is slow to open, and nobody scrolls that far.
_MOST_LISTED = 5000


class PathSettings(Settings):
    epochs: int = setting(100, "Epochs", "The most epochs that a path may take.", ge=1, le=5000)


class _Names(QAbstractListModel):
    def __init__(self, parent: QComboBox, network: Network, places: list[int]) -> None:
        super().__init__(parent)
        self._network, self._places = network, places

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._places)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
        return str(WeightName.of(self._network, self._places[index.row()])) if shown else None


class WeightChoice(QComboBox):
    """Of a very large network, it lists the first weights of each layer."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._network: Network | None = None
        self._places: list[int] = []
        self.setAccessibleName(name)
        self.setToolTip(tip(tr("{name}. w²₃,₁ is in layer 2, to neuron 3, from 1.", name=name)))
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setStyleSheet("QComboBox { combobox-popup: 0 }")
        view = QListView()
        view.setUniformItemSizes(True)
        self.setView(view)

    @property
    def place(self) -> int:
        return self._places[self.currentIndex()]

    def set_place(self, network: Network, place: int) -> None:
        if network != self._network or place not in self._places:
            most = _MOST_LISTED // len(network.spans)
            listed = {at for span in network.spans for at in range(span.start, span.stop)[:most]}
            self._network, self._places = network, sorted({*listed, place})
            self.setModel(_Names(self, network, self._places))
        self.setCurrentIndex(self._places.index(place))
