"""The list, with the comparison and the methods beneath it. It works only while it is seen."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.models.comparison_card import ComparisonCard
from lmbp_gui.gui.tabs.models.list_card import ListCard
from lmbp_gui.gui.tabs.models.methods_card import MethodsCard
from lmbp_gui.gui.widgets import Card, EmptyState, column, row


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
        content = QWidget()
        content.setLayout(column((self.list, 2), (row((self.comparison, 7), (self.methods, 4)), 3)))
        self.addWidget(Card("", EmptyState("format-list-checks", tr("No model yet"), promise)))
        self.addWidget(content)
        self.list.changed.connect(self._show_details)
        for signal in (studio.document.kept_changed, studio.model_changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self.setCurrentIndex(int(bool(self._studio.document.kept)))
            self.list.refresh()

    def _show_details(self) -> None:
        self.comparison.compare(self.list.ticked)
        self.methods.describe(self.list.selected)
