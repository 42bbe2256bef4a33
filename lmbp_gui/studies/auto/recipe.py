"""What Auto-fit did, in a form that can be followed again without a clock."""

from typing import Self
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field, PositiveFloat, PositiveInt, ValidationError, model_validator

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.model.model import Model
from lmbp_gui.studies.auto.kinds import Kind
from lmbp_gui.studies.auto.training import MemberPlan, TrainingRows
from lmbp_gui.studies.dynamics.recipe import SeriesRecipe
from lmbp_gui.studies.dynamics.training import SeriesRows
from lmbp_gui.training.experiment import Experiment


class Recipe(Settings):
    """The `trials` set the interval. A member may carry on from one, or be one.

    With delays, `series` holds both instead.
    """

    experiment: Experiment
    seconds: PositiveFloat
    most_weights: PositiveInt | None
    rows_mark: int  # tells whether rows are the ones that it was made on
    tried: PositiveInt
    trials: tuple[MemberPlan, ...] = Field(default=(), max_length=200)
    members: tuple[MemberPlan, ...] = Field(default=(), max_length=64)
    series: SeriesRecipe | None = None

    @classmethod
    def of(cls, model: Model) -> "Recipe":
        if not model.recipe:
            raise UserError(tr("This model has no recipe. Only Auto-fit saves one."))
        try:
            return cls.model_validate_json(model.recipe)
        except ValidationError:
            raise UserError(tr("This model's recipe is damaged.")) from None

    def experiment_after(self, other: Experiment | None) -> Experiment:
        """Its own, with the other's corrections, since a model holds none of the table's cells."""
        shaping = self.experiment.shaping
        corrections = other.shaping.corrections if other else ()
        return self.experiment.changed(shaping=shaping.changed(corrections=corrections))

    def with_its_clock(self, other: Experiment) -> Experiment:
        """The other, fed the trend, calendar and season that the recipe's networks were."""
        if not ((its := self.experiment.dynamics) and other.dynamics):
            raise UserError(tr("This recipe is for a table with delays."))
        fed = {"trend": its.trend, "calendar": its.calendar, "season": its.season}
        return other.changed(dynamics=other.dynamics.changed(**fed))

    @property
    def lengths(self) -> dict[Kind, int]:
        return {plan.kind: plan.length for plan in self.members}

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        kinds = {plan.number: plan.kind for plan in self.trials if plan.fold is not None}
        follow = all(kinds.get(p.after) == p.kind for p in self.members if p.after is not None)
        kept = all(p.number in kinds for p in self.members if p.fold is not None)
        tried = len(kinds) == len(self.trials) and set(kinds.values()) >= set(self.lengths)
        sized = all(k.family == "layers" or len(k.hidden) == 1 for k in kinds.values())
        delayed = bool(self.experiment.dynamics)
        suited = bool(self.series) == delayed and bool(self.members) != delayed
        if not (follow and kept and tried and sized and suited):
            raise ValueError("the members do not match the trials")
        return self


def rows_mark(data: TrainingRows | SeriesRows) -> int:
    """In float32, so that a last digit from another machine's logarithm makes no difference."""
    parts: list[ArrayLike]
    if isinstance(data, SeriesRows):
        record, held = data.record, (fold.held for fold in data.folds)
        parts = [record.inputs, record.targets, record.origins, data.places, *held]
        parts.append([data.horizon, data.free])
    else:
        weights = () if data.row_weights is None else data.row_weights
        parts = [data.inputs, data.targets, weights, *data.folds]
    mark = crc32(str(data.seed).encode())
    for part in parts:
        mark = crc32(np.ascontiguousarray(part, "<f4").data, mark)
    return mark
