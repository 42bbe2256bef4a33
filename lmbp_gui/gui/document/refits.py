"""The copy of a model that is trained on its held-out rows too."""

from lmbp_gui.core.progress import Progress
from lmbp_gui.model.model import Model
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel


def holds_rows_out(setup: Setup | None) -> bool:
    return setup is not None and "train" in setup.dataset.parts and len(setup.dataset.parts) > 1


class Refits:
    """It keeps the last, so that every export and forecast is of the same copy."""

    def __init__(self) -> None:
        self.made: dict[Model, Model] = {}

    def of(self, trained: TrainedModel, progress: Progress) -> Model:
        """For a task, as it may train."""
        from lmbp_gui.studies.refit import refit

        model = self.made.get(trained.model) or refit(trained, progress=progress)
        self.made = {trained.model: model}
        return model
