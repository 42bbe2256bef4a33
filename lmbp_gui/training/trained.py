"""The one record of a trained model, whether a run, a study, a race or Auto-fit made it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lmbp_gui.data.splits import Part
from lmbp_gui.model.metrics import Scores, model_scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.history import History
from lmbp_gui.training.setup import Setup


@dataclass(frozen=True, eq=False)
class TrainedModel:
    """A model with its rows, settings and scores. One that comes from a model file has no `setup`.

    Without a `history`, it was made on the set-up's rows, but not by one run of its experiment.
    """

    model: Model
    setup: Setup | None
    title: str = ""
    summary: tuple[str, ...] = ()  # why training stopped, or how the model was chosen
    history: History | None = None
    kept_epoch: int = 0
    stop_code: str = ""
    auto_seconds: float | None = None  # the time that Auto-fit had, if that made it
    most_weights: int | None = None  # the limit that Auto-fit had, if any

    @cached_property
    def metrics(self) -> dict[Part, Scores]:
        """The scores on each part of the rows."""
        return model_scores(self.model, self.setup.dataset) if self.setup else {}

    def scored_on(self, rows: Any) -> "TrainedModel":
        """The same model with other rows, which hold the targets too, as its only part."""
        return TrainedModel(self.model, Setup.to_score(self.model.encoding, rows), self.title)
