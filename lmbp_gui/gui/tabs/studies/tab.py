"""The three studies, one page each."""

from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.studies.comparing import SearchPage, SweepPage
from lmbp_gui.gui.tabs.studies.folds import FoldsPage
from lmbp_gui.gui.tabs.studies.page import StudyPage
from lmbp_gui.gui.widgets import button, column, row

_PAGES = {"search": SearchPage, "sweep": SweepPage, "folds": FoldsPage}


class StudiesTab(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._stack = studio, QStackedWidget()
        self._pages: dict[str, StudyPage] = {}
        self.buttons, group = {}, QButtonGroup(self)
        for name, kind in _PAGES.items():
            self.buttons[name] = made = button(tr(kind.title), icon=kind.icon)
            made.setCheckable(True)
            made.clicked.connect(lambda _=False, name=name: self.page(name))
            group.addButton(made)
        self.setLayout(column(row(*self.buttons.values(), None), (self._stack, 1)))
        self.page("search")

    def page(self, name: str) -> StudyPage:
        """Show "search", "sweep" or "folds"."""
        if name not in self._pages:
            self._pages[name] = _PAGES[name](self._studio)
            self._stack.addWidget(self._pages[name])
        self._stack.setCurrentWidget(self._pages[name])
        self.buttons[name].setChecked(True)
        return self._pages[name]
