"""The tabs beside the sidebar. Each is imported and built when it is first seen."""

from importlib import import_module
from typing import Any

from PySide6.QtWidgets import QAbstractButton, QTabWidget, QWidget

from lmbp_gui.core.text import phrase, tr
from lmbp_gui.gui.background.priority import PRIORITY
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.picked_rows import PickedRows
from lmbp_gui.gui.widgets import column

TITLES = {
    "train": phrase("Train"),
    "race": phrase("Race"),
    "studies": phrase("Studies"),
    "inside": phrase("Inside"),
    "results": phrase("Results"),
    "predict": phrase("Predict"),
    "data": phrase("Data"),
    "models": phrase("Models"),
}


class Tabs(QTabWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        # So that no tab can push the window past the edge of a small screen.
        self.setMinimumSize(640, 420)
        self.tabBar().setAccessibleName(tr("Tabs"))
        self.picked = PickedRows(studio)
        self.setCornerWidget(self.picked)
        self.built: dict[str, Any] = {}
        self._pages = {name: QWidget() for name in TITLES}
        for name, page in self._pages.items():
            page.setLayout(layout := column())
            layout.setContentsMargins(0, 8, 0, 0)
            self.addTab(page, tr(TITLES[name]))
        self.currentChanged.connect(self._build_current)
        self.currentChanged.connect(self._take_focus_off_buttons)
        studio.notices.tab_wanted.connect(self.show_tab)
        self._build_current()

    @property
    def current(self) -> str:
        return list(TITLES)[self.currentIndex()]

    def show_tab(self, name: str) -> Any:
        self.setCurrentWidget(self._pages[name])
        return self._build_current()

    def _take_focus_off_buttons(self) -> None:
        """Qt hands the focus to the new page's first button, which Space would then press."""
        page, focused = self._pages[self.current], self.window().focusWidget()
        if isinstance(focused, QAbstractButton) and page.isAncestorOf(focused):
            page.setFocus()

    def _build_current(self) -> Any:
        if (name := self.current) not in self.built:
            with PRIORITY.claimed():
                kind = getattr(import_module(f"lmbp_gui.gui.tabs.{name}"), f"{name.title()}Tab")
                self.built[name] = tab = kind(self._studio)
                layout = self._pages[name].layout()
                assert layout is not None
                layout.addWidget(tab)
                tab.show()
        return self.built[name]
