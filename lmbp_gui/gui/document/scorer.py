"""Noticing that the model at rest is another one, and scoring it off the window's thread."""

from PySide6.QtCore import QObject, Signal

from lmbp_gui.data.splits import Part
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.model.metrics import Scores, model_scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel


class Scorer(QObject):
    model_changed = Signal()
    scores_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scores: dict[Part, Scores] | None = None
        self._announced: tuple[object, ...] = ()
        self._task = Task(self)
        self._task.done.connect(self._take)

    def follow(self, model: Model | None, setup: Setup | None, kept: TrainedModel | None) -> None:
        """Announce and score the model, unless it is the one that was last announced."""
        parts = (kept, *(weights for _, weights in model.members)) if model else (None,)
        if list(map(id, parts)) != list(map(id, self._announced)):
            self._start_over(parts)
            if model and setup:
                self._task.start(lambda job: model_scores(model, setup.dataset))
            self.model_changed.emit()

    def withdraw(self) -> None:
        """The model is training, so any scores are out of date."""
        if self.scores or self._task.running:
            self._start_over(())

    def _start_over(self, parts: tuple[object, ...]) -> None:
        self._announced = parts
        self._task.cancel()
        self._take(None)

    def _take(self, scores: dict[Part, Scores] | None) -> None:
        self.scores = scores
        self.scores_changed.emit()
