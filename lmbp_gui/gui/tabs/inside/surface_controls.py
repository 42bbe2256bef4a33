"""The choices beside the error surface: its two weights, and the algorithms to draw."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from lmbp_gui.algorithms import registry
from lmbp_gui.core.network import Network
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import tip
from lmbp_gui.training.teaching.notation import WeightName, number
from lmbp_gui.training.teaching.paths import Path

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
# A list of more than this is slow to open, and nobody scrolls that far.
_MOST_LISTED = 5000
_SPARE_PIXELS = 12


class PathSettings(Settings):
    epochs: int = setting(100, "Epochs", "The most epochs that a path may take.", ge=1, le=5000)
    rate: float | None = setting(
        None,
        "Learning rate",
        "For the algorithms that have one. Left empty, each gets the rate that does best from "
        "this start.",
        gt=0,
    )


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


class _Wrapping(QStyledItemDelegate):
    """Qt works out a row's height for a wider line than it then paints, and so cuts names short."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        narrower = QStyleOptionViewItem(option)
        narrower.rect = option.rect.adjusted(0, 0, -_SPARE_PIXELS, 0)
        return super().sizeHint(narrower, index)


class AlgorithmList(QListWidget):
    """Every algorithm with a tick box, and under each ticked one how its path ended."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setItemDelegate(_Wrapping(self))
        self.setIconSize(QSize(14, 14))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setAccessibleName(tr("Algorithms to draw"))
        self.entries: dict[str, QListWidgetItem] = {}
        for name, kind in registry().items():
            entry = self.entries[name] = QListWidgetItem(tr(kind.title), self)
            entry.setIcon(_swatch(kind.colour))
            entry.setCheckState(Qt.CheckState.Unchecked)
        self.itemChanged.connect(self.ticked)

    @property
    def names(self) -> list[str]:
        ticked = Qt.CheckState.Checked
        return [name for name, entry in self.entries.items() if entry.checkState() == ticked]

    def set_names(self, names: list[str]) -> None:
        """The ticked ones go to the top, where they are in sight."""
        self.blockSignals(True)
        for name, entry in reversed(self.entries.items()):
            state = Qt.CheckState.Checked if name in names else Qt.CheckState.Unchecked
            entry.setCheckState(state)
            if name in names:
                self.takeItem(self.row(entry))
                self.insertItem(0, entry)
        self.blockSignals(False)

    def set_outcomes(self, paths: Mapping[str, Path]) -> None:
        self.blockSignals(True)
        for name, entry in self.entries.items():
            kind, path = registry()[name], paths.get(name)
            entry.setText("\u2028".join([tr(kind.title), *([_outcome(path)] if path else [])]))
            entry.setToolTip(tip(path.stop if path else tr(kind.summary)))
        self.blockSignals(False)
        self.doItemsLayout()


def _outcome(path: Path) -> str:
    epochs = len(path.errors) - 1
    outcome = tr("{error} at epoch {epoch}", error=number(path.errors[-1], 2), epoch=epochs)
    if path.diverged:
        outcome = tr("diverged at epoch {epoch}", epoch=epochs + 1)
    elif not epochs:
        outcome = tr("took no step")
    if rate := path.algorithm.model_dump().get("rate"):
        return tr("{outcome}, rate {rate:g}", outcome=outcome, rate=rate)
    return outcome


def _swatch(colour: str) -> QIcon:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(colour))
        painter.drawEllipse(8, 8, 32, 32)
    return QIcon(picture)
