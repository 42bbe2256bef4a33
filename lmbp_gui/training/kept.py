"""A project's list of models, each under a name of its own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import chain, count

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.data.table import loosely, shortened
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.metrics import headline
from lmbp_gui.model.model import Model
from lmbp_gui.training.run import Run
from lmbp_gui.training.trained import MAKER_TITLES, TrainedModel

MOST_KEPT = 100
LONGEST_NAME = 80
HEADINGS = (
    phrase("Name"),
    phrase("Made by"),
    phrase("Network"),
    phrase("Algorithm"),
    phrase("Rows"),
    phrase("Score"),
)


class KeptModels:
    """Trained models, oldest first. `kept[name]` or `kept[place]` gives one, with that `title`.

    It never changes: `adding`, `renaming` and `without` make another.
    """

    def __init__(self, models: Iterable[TrainedModel] = ()) -> None:
        self._models = tuple(models)

    def __iter__(self) -> Iterator[TrainedModel]:
        return iter(self._models)

    def __len__(self) -> int:
        return len(self._models)

    def __getitem__(self, key: str | int) -> TrainedModel:
        if not isinstance(key, str):
            return self._models[key]
        if found := self._called(key):
            return found
        known = ", ".join(f"“{name}”" for name in self.names) or tr("none")
        raise UserError(
            tr("No model is called “{name}”. The models are: {known}.", name=key, known=known)
        )

    @property
    def names(self) -> list[str]:
        return [each.title for each in self]

    def twin_of(self, trained: TrainedModel) -> TrainedModel | None:
        """The one with the same weights, from the same rows and columns."""
        return next((each for each in self if _same(each, trained)), None)

    def holding(self, trained: TrainedModel) -> TrainedModel:
        """Its twin, or else itself."""
        return self.twin_of(trained) or trained

    def adding(self, result: Run | TrainedModel, name: str = "") -> "KeptModels":
        """With this model too, unless it is here already. A name that is taken gets a number.

        A full list loses its oldest model that was never given a name.
        """
        trained = result.trained if isinstance(result, Run) else result
        if not (twin := self.twin_of(trained)):
            title = shortened(trained.full_title, LONGEST_NAME - 6)
            numbered = chain([title], (f"{title} ({number})" for number in count(2)))
            twin = replace(
                trained,
                title=next(each for each in numbered if not self._called(each)),
                kept_at=trained.kept_at or datetime.now().isoformat(" ", "minutes"),
            )
            oldest = next((each for each in self if not each.named), None)
            stay = (each for each in self if len(self) < MOST_KEPT or each is not oldest)
            return KeptModels([*stay, twin]).adding(twin, name)
        if twin.history is None and trained.history is not None:  # a run has repeated a study's
            course = {key: getattr(trained, key) for key in ("history", "kept_epoch", "stop_code")}
            fuller = replace(twin, **course)
            return KeptModels(fuller if each is twin else each for each in self).adding(twin, name)
        return self.renaming(twin.title, name) if name else self

    def renaming(self, old: str, new: str) -> "KeptModels":
        renamed, new = self[old], " ".join(new.split())
        if not 0 < len(new) <= LONGEST_NAME:
            raise UserError(tr("A name needs 1 to {most} characters.", most=LONGEST_NAME))
        if self._called(new) not in (None, renamed):
            raise UserError(tr("Another model is called “{name}” already.", name=new))
        return KeptModels(
            replace(each, title=new, named=True) if each is renamed else each for each in self
        )

    def without(self, name: str) -> "KeptModels":
        gone = self[name]
        return KeptModels(each for each in self if each is not gone)

    def _called(self, name: str) -> TrainedModel | None:
        return next((each for each in self if loosely(each.title) == loosely(name)), None)


def shape_text(model: Model) -> str:
    if (count := len(model.members)) > 1:
        return tr("{count} networks", count=count)
    return str(model.members[0].network)


def described(trained: TrainedModel) -> list[str]:
    """Its line in a list, under `HEADINGS`. The score is on the rows that it has seen least."""
    network, setup = shape_text(trained.model), trained.setup
    cells = [trained.title, tr(MAKER_TITLES[trained.maker]), shortened(network, 20)]
    if setup is None:
        return [*cells, "–", "–", "–"]
    part, scores = list(trained.metrics.items())[-1]
    rows = " / ".join(f"{its['rows']:,}" for its in trained.metrics.values())
    score = f"{tr(PART_TITLES[part])} {headline(scores)}"
    return [*cells, setup.experiment.algorithm.name, rows, score]


def _same(one: TrainedModel, other: TrainedModel) -> bool:
    ours, theirs = one.model.members, other.model.members
    return (
        len(ours) == len(theirs)
        and all(np.array_equal(a.weights, b.weights) for a, b in zip(ours, theirs, strict=True))
        and one.model.encoding == other.model.encoding
        and (one.setup and one.setup.table.raw) is (other.setup and other.setup.table.raw)
        and _in_time(one.model) == _in_time(other.model)
    )


def _in_time(model: Model) -> object:
    """The same weights score differently at another horizon."""
    return isinstance(model, DynamicModel) and (model.loop.delays, model.timing, model.horizon)
