"""The list, with the comparison and the methods beneath it. It works only while it is seen."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QStackedWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.models.comparison_card import ComparisonCard
from lmbp_gui.gui.tabs.models.list_card import ListCard
from lmbp_gui.gui.tabs.models.methods_card import MethodsCard
from lmbp_gui.gui.widgets import Card, EmptyState, column, row, scrolling

_WIDE, _LEAST_HEIGHT = 50, 12  # in lines of type


class ModelsTab(QStackedWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.list, self.comparison = ListCard(studio), ComparisonCard(studio)
        self.methods = MethodsCard()
        promise = tr(
            "Each model from a run or Auto-fit is kept here, as is any that you take from a race "
            "or a study. You can then compare them, and go back to any."
        )
        for view in (self.list.table, self.comparison.table, self.methods.text):
            view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._details = row((self.comparison, 7), (self.methods, 4))
        self.addWidget(Card("", EmptyState("format-list-checks", tr("No model yet"), promise)))
        self.addWidget(scrolling(column((self.list, 2), (self._details, 3))))
        self.list.changed.connect(self._show_details)
        for signal in (studio.document.kept_changed, studio.model_changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, ways = self.fontMetrics().height(), QBoxLayout.Direction
        wide = self.width() >= _WIDE * line
        self._details.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        for card, share in ((self.list, 1), (self.comparison, 1.4), (self.methods, 1)):
            card.setMinimumHeight(0 if wide else int(share * _LEAST_HEIGHT * line))

    def _refresh(self) -> None:
        if self.isVisible():
            self.setCurrentIndex(int(bool(self._studio.document.kept)))
            self.list.refresh()

    def _show_details(self) -> None:
        self.comparison.compare(self.list.ticked)
        self.methods.describe(self.list.selected)
