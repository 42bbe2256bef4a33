"""The tab itself: three views of one run."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeVar

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from lmbp_gui.algorithms import Algorithm
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.inside.epoch_view import EpochView
from lmbp_gui.gui.tabs.inside.surface_view import SurfaceView
from lmbp_gui.gui.tabs.inside.worksheet_view import WorksheetView
from lmbp_gui.gui.widgets import column, row

VIEWS = ("epoch", "worksheet", "surface")
_View = TypeVar("_View", EpochView, WorksheetView, SurfaceView)


class InsideTab(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._bar, self._views, self._tools = QTabBar(), QStackedWidget(), QStackedWidget()
        for title in tr("One epoch"), tr("Worksheet"), tr("Error surface"):
            self._bar.addTab(title)
        self.epoch = self._added(EpochView(studio))
        self.epoch.setAccessibleName(tr("One epoch"))
        self._bar.setAccessibleName(tr("Tabs"))
        self._bar.setUsesScrollButtons(False)
        self._bar.currentChanged.connect(self._show_current)
        self.setLayout(column(row(self._bar, (self._tools, 1)), (self._views, 1), spacing=6))

    @cached_property
    def worksheet(self) -> WorksheetView:
        return self._added(WorksheetView(self._studio))

    @cached_property
    def surface(self) -> SurfaceView:
        return self._added(SurfaceView(self._studio))

    @property
    def view(self) -> str:
        return VIEWS[self._bar.currentIndex()]

    @property
    def choices(self) -> dict[str, Any]:
        """The options of `show_view` that would bring back what is on show."""
        if self.view == "surface":
            return self.surface.chosen
        if self.view == "worksheet":
            return {"blank": self.worksheet.blank.isChecked()}
        return {"phase": self.epoch.stage.kind} if self.epoch.trace else {}

    def show_view(
        self,
        name: str,
        phase: str | None = None,
        weights: tuple[int, int] | str | None = None,
        algorithms: Sequence[str | Algorithm] | None = None,
        start: tuple[float, float] | None = None,
        epochs: int | None = None,
        *,
        lm_steps: bool = True,
        curvature: bool = False,
        blank: bool = False,
    ) -> None:
        """Open one of VIEWS. `phase` is the kind of stage to open an epoch at, such as "jacobian".

        For the surface, `weights` is two places in the paper's order (from 0), or "path" for the
        main directions; the `algorithms` are drawn beside the run's own, and one given by its name
        alone gets its best rate. With `blank`, the worksheet is a form to fill in.
        """
        if name not in VIEWS:
            known = ", ".join(VIEWS)
            raise UserError(
                tr("There is no view “{name}”. Choose from: {known}.", name=name, known=known)
            )
        if phase:
            self.epoch.open_at(phase)
        if weights or algorithms is not None or start or epochs:
            self.surface.choose(weights, algorithms, start, epochs)
        if name == "surface":
            self.surface.mu.shown.setChecked(lm_steps)
            self.surface.curved.setChecked(curvature)
        elif name == "worksheet":
            self.worksheet.blank.setChecked(blank)
        self._bar.setCurrentIndex(VIEWS.index(name))
        if name == "epoch":
            self.epoch.setFocus()  # for the arrow keys

    def _added(self, view: _View) -> _View:
        self._views.addWidget(view)
        self._tools.addWidget(view.tools)
        return view

    def _show_current(self) -> None:
        view = getattr(self, self.view)
        self._views.setCurrentWidget(view)
        self._tools.setCurrentWidget(view.tools)
