"""A tab about the current model. It works only while it is seen, and says why it is empty."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Card, EmptyState, button
from lmbp_gui.training.trained import TrainedModel


class ModelTab(QStackedWidget):
    def __init__(self, studio: Studio, icon: str, promise: str, *offers: QWidget) -> None:
        """`promise` tells what the tab will show once there is a model.

        `offers` are further buttons that `show_empty` can show.
        """
        super().__init__()
        self.studio, self._promise, self._stale = studio, promise, True
        self.train_button = button(tr("Train"), studio.train, "play", "primary")
        self._offers = self.train_button, *offers
        self.empty = EmptyState(icon, "", "", *self._offers)
        self.content = QWidget()
        self.addWidget(Card("", self.empty))
        self.addWidget(self.content)
        studio.model_changed.connect(self._outdate)
        studio.status_changed.connect(self._follow_status)
        self._waiting = True
        self.show_empty("")

    @property
    def outdated(self) -> bool:
        """Whether it is seen, and has yet to catch up with the model."""
        return self._stale and self.isVisible()

    def set_content(self, layout: QLayout) -> None:
        self.content.setLayout(layout)

    def take(self, trained: TrainedModel) -> None:
        """Start to show this model; call `show_content` when there is something to see."""
        raise NotImplementedError

    def forget(self) -> None:
        """Cancel work on the model before, and let go of it."""
        raise NotImplementedError

    def show_content(self) -> None:
        self.setCurrentWidget(self.content)

    def show_empty(self, heading: str, text: str = "", offer: QWidget | None = None) -> None:
        self.empty.heading.setText(heading)
        self.empty.text.setText(text)
        for each in self._offers:
            each.setVisible(each is offer)
        self.setCurrentIndex(0)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(10, self, self._refresh)  # once the window has been drawn

    def _follow_status(self) -> None:
        if self._waiting or self.studio.status == "running":
            self._outdate()

    def _outdate(self) -> None:
        self._stale = True
        self.forget()
        self.show_empty("")
        self._refresh()

    def _refresh(self) -> None:
        if not self.outdated:
            return
        studio, status = self.studio, self.studio.status
        self._stale, self._waiting = False, status == "running" or studio.model is None
        if status == "running":
            self.show_empty(tr("Training…"), tr("This fills in when training stops or pauses."))
        elif trained := studio.trained:
            self.take(trained)
        elif status == "refused":
            self.show_empty(tr("Nothing can be trained yet"), studio.document.refusal)
        else:
            offer = None if status == "empty" else self.train_button
            self.show_empty(tr("No model yet"), self._promise, offer)
