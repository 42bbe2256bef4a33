"""The one record of a trained model, whether a run, a study, a race or Auto-fit made it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.splits import Part
from lmbp_gui.model.metrics import Scores, model_scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.history import History
from lmbp_gui.training.setup import Setup

Maker = Literal["run", "race", "study", "auto", "file"]
MAKER_TITLES: dict[Maker, str] = {
    "run": phrase("A run"),
    "race": phrase("A race"),
    "study": phrase("A study"),
    "auto": phrase("Auto-fit"),
    "file": phrase("A file"),
}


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
    made_by: Maker | None = None  # where the fields above do not tell
    named: bool = False  # the user chose its title
    kept_at: str = ""  # the date and time at which a project took it in

    @property
    def maker(self) -> Maker:
        return self.made_by or ("auto" if self.auto_seconds else "run" if self.setup else "file")

    @property
    def epochs_run(self) -> int:
        return self.kept_epoch if self.history is None else self.history.count - 1

    @property
    def full_title(self) -> str:
        """With its network, where the title is no more than the algorithm's."""
        algorithm = tr(self.setup.experiment.algorithm.title) if self.setup else ""
        if self.named or self.title not in ("", algorithm):
            return self.title
        return " · ".join(filter(None, (str(self.model.members[0].network), algorithm)))

    @property
    def networks(self) -> list[str]:
        """Each kind of network in it, with its transfers, and in an ensemble how many there are."""
        members = self.model.members
        kinds = Counter(f"{net} ({', '.join(map(tr, net.transfers))})" for net, _ in members)
        return [f"{n} × {kind}" if len(members) > 1 else kind for kind, n in kinds.most_common()]

    @property
    def by_its_settings(self) -> bool:
        """Whether its experiment's network and algorithm are the ones that made it."""
        return self.maker not in ("auto", "file") and len(self.model.members) == 1

    @cached_property
    def metrics(self) -> dict[Part, Scores]:
        """The scores on each part of the rows."""
        return model_scores(self.model, self.setup.dataset) if self.setup else {}

    def scored_on(self, rows: Any) -> "TrainedModel":
        """The same model with other rows, which hold the targets too, as its only part."""
        return TrainedModel(self.model, Setup.to_score(self.model, rows), self.title)
