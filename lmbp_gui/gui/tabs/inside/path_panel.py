"""The paths to draw on the error surface: the run's own, others beside it, and their settings."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from lmbp_gui.algorithms import Algorithm, algorithm, registry
from lmbp_gui.core.text import tr
from lmbp_gui.gui.tabs.inside.setting_sliders import SettingSliders
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, tip, tool_button
from lmbp_gui.training.teaching.notation import number
from lmbp_gui.training.teaching.paths import Path, PathRequest, has_rate, varied

_FIRST_OTHERS = ("lm", "momentum", "gd")
_SPARE_PIXELS, _MOST_PATHS = 12, 20


class Entry(NamedTuple):
    key: str  # the algorithm's name, numbered from its second path on
    request: PathRequest
    colour: str | int


class PathPanel(Card):
    """The first path is the run's own, so a change to its settings is a change to the run's."""

    changed = Signal()  # also at each move of a slider
    own_edited = Signal(object)  # the run's algorithm, once the slider is let go

    def __init__(self) -> None:
        self.list, self.sliders = _List(), SettingSliders()
        super().__init__(tr("Paths"), (self.list, 1), self.sliders)
        self._own = algorithm("lm")
        self._others: list[PathRequest] = []
        self._paths: Mapping[str, Path] = {}
        self.entries: list[Entry] = []
        self.adder = tool_button("plus", tr("Add an algorithm"))
        self.adder.setPopupMode(self.adder.ToolButtonPopupMode.InstantPopup)
        self.adder.setStyleSheet("QToolButton::menu-indicator { image: none }")
        self.adder.setMenu(menu := QMenu(self))
        for name, kind in registry().items():
            menu.addAction(_swatch(kind.colour), tr(kind.title), partial(self.add, name))
        self.copier = tool_button(
            "content-copy",
            tr("Draw this algorithm again, with other settings"),
            lambda: self.add(self.selected.request.algorithm.name),
        )
        self.remover = tool_button("close", tr("Remove this path"), self._remove)
        self.header.setSpacing(0)
        for tool in self.adder, self.copier, self.remover:
            self.header.addWidget(tool)
        self.list.currentRowChanged.connect(self._show_selected)
        self.sliders.moved.connect(self._adjust)
        self.sliders.let_go.connect(self._let_go)
        self.sliders.best_wanted.connect(self._ask_for_best)
        self._tuning_own = False
        theme.follow(self, self._write)
        self.set_others(_FIRST_OTHERS)

    @property
    def selected(self) -> Entry:
        return self.entries[max(self.list.currentRow(), 0)]

    @property
    def others(self) -> list[Algorithm]:
        """Each with the settings that it is drawn with."""
        return [self._in_use(entry) for entry in self.entries[1:]]

    @property
    def legend(self) -> list[tuple[str, str | int]]:
        """For a figure, which has no list beside it."""
        drawn = ((self._in_use(entry), entry.colour) for entry in self.entries)
        return [(f"{tr(one.title)}, {_settings(one)}".strip(", "), colour) for one, colour in drawn]

    def set_own(self, own: Algorithm) -> None:
        if own != self._own and not self.sliders.held:
            self._own, self._tuning_own = own, False
            self._list_entries()

    def set_others(self, others: Sequence[str | Algorithm] = _FIRST_OTHERS) -> None:
        """One that is given by its name alone gets its best rate, unless it is the run's."""
        self._others = [
            _by_name(one) if isinstance(one, str) else PathRequest(one)
            for one in others
            if one != self._own
        ]
        self._list_entries(0)

    def add(self, name: str) -> None:
        """An algorithm that is drawn already comes with other settings."""
        ordered = [self.selected, *self.entries]
        alike = [self._in_use(one) for one in ordered if one.request.algorithm.name == name]
        request = PathRequest(varied(alike)) if alike else _by_name(name)
        if request.algorithm not in alike:
            self._others.append(request)
            self._list_entries(len(self.entries))

    def set_outcomes(self, paths: Mapping[str, Path]) -> None:
        """By their keys, the paths that have been found for the present entries."""
        self._paths = paths
        if self._tuning_own and (best := paths.get(self.entries[0].key)):
            self._own, self._tuning_own = best.algorithm, False
            self._list_entries()
            self.own_edited.emit(self._own)
        self._write()

    def _list_entries(self, selected: int | None = None) -> None:
        before, own = self.entries, PathRequest(self._own, self._tuning_own)
        shown = [one for one in self._others if one is not _by_name(self._own.name)]
        self.entries, repeats = [], 0
        for request in own, *shown:
            one = request.algorithm
            count = sum(entry.request.algorithm.name == one.name for entry in self.entries)
            repeats += bool(count)
            key, colour = (f"{one.name} {count + 1}", repeats) if count else (one.name, one.colour)
            self.entries.append(Entry(key, request, colour))
        self._paths = {
            entry.key: self._paths[entry.key]
            for entry in self.entries
            if entry in before and entry.key in self._paths
        }
        at = self.list.currentRow() if selected is None else selected
        self.list.blockSignals(True)
        if self.list.count() != len(self.entries):
            self.list.clear()
            for _ in self.entries:
                QListWidgetItem(self.list)
        self.list.setCurrentRow(min(at, len(self.entries) - 1))
        self.list.blockSignals(False)
        self._write()
        self.changed.emit()

    def _in_use(self, entry: Entry) -> Algorithm:
        return (self._paths.get(entry.key) or entry.request).algorithm

    def _write(self) -> None:
        for at, entry in enumerate(self.entries):
            item, path, one = self.list.item(at), self._paths.get(entry.key), self._in_use(entry)
            title = tr(one.title) if at else tr("{algorithm} (this run)", algorithm=tr(one.title))
            unknown = entry.request.tuned and has_rate(one) and not path
            settings = "…" if unknown else _settings(one)
            item.setText("\u2028".join(filter(None, [title, settings, _outcome(path)])))
            item.setIcon(_swatch(entry.colour))
            item.setToolTip(tip(path.stop if path else tr(one.summary)))
        self._show_selected()

    def _show_selected(self) -> None:
        one, room = self._in_use(self.selected), len(self.entries) < _MOST_PATHS
        self.sliders.set_algorithm(one)
        self.adder.setEnabled(room)
        self.copier.setEnabled(room and varied([one]) != one)
        self.remover.setEnabled(self.list.currentRow() > 0)

    def _place_of_selected(self) -> int:
        return next(at for at, one in enumerate(self._others) if one is self.selected.request)

    def _remove(self) -> None:
        del self._others[self._place_of_selected()]
        self._list_entries()

    def _adjust(self, one: Algorithm, tuned: bool = False) -> None:
        if self.list.currentRow() > 0:
            self._others[self._place_of_selected()] = PathRequest(one, tuned)
        else:
            self._own, self._tuning_own = one, tuned
        self._list_entries()

    def _ask_for_best(self) -> None:
        self._adjust(self._in_use(self.selected), tuned=True)

    def _let_go(self) -> None:
        if self.list.currentRow() == 0:
            self.own_edited.emit(self._own)
        self.changed.emit()


class _Wrapping(QStyledItemDelegate):
    """Qt works out a row's height for a wider line than it then paints, and so cuts names short."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        narrower = QStyleOptionViewItem(option)
        narrower.rect = option.rect.adjusted(0, 0, -_SPARE_PIXELS, 0)
        return super().sizeHint(narrower, index) + QSize(0, 4)


class _List(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setItemDelegate(_Wrapping(self))
        self.setIconSize(QSize(14, 14))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setAccessibleName(tr("Algorithms to draw"))

    def sizeHint(self) -> QSize:
        return QSize(100, 6 * self.fontMetrics().height())


@cache
def _by_name(name: str) -> PathRequest:
    """Always the same object, by which it is told from a path that the user has adjusted."""
    return PathRequest(algorithm(name), tuned=True)


def _settings(one: Algorithm) -> str:
    values = one.model_dump()
    symbols = {"rate": tr("rate"), "momentum": "c =", "mu": tr("first μ")}
    return ", ".join(
        f"{symbol}\u00a0{number(values[name])}".replace(" ", "\u00a0")
        for name, symbol in symbols.items()
        if name in values
    )


def _outcome(path: Path | None) -> str:
    if path is None:
        return "…"
    epochs = len(path.errors) - 1
    if path.diverged:
        return tr("diverged at epoch {epoch}", epoch=epochs + 1)
    if not epochs:
        return tr("took no step")
    return tr("{error} at epoch {epoch}", error=number(path.errors[-1], 2), epoch=epochs)


def _swatch(colour: str | int) -> QIcon:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(colour))
        painter.drawEllipse(8, 8, 32, 32)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
