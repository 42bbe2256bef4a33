"""What Auto-fit did, in a form that can be followed again without a clock."""

from typing import Self
from zlib import crc32

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt, ValidationError, model_validator

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.model.model import Model
from lmbp_gui.studies.auto.kinds import Kind
from lmbp_gui.studies.auto.training import MemberPlan, TrainingRows
from lmbp_gui.training.experiment import Experiment


class Recipe(Settings):
    """The `trials` set the interval. A member may carry on from one, or be one."""

    experiment: Experiment
    seconds: PositiveFloat
    most_weights: PositiveInt | None
    rows_mark: int  # tells whether rows are the ones that it was made on
    tried: PositiveInt
    trials: tuple[MemberPlan, ...] = Field(min_length=1, max_length=200)
    members: tuple[MemberPlan, ...] = Field(min_length=1, max_length=64)

    @classmethod
    def of(cls, model: Model) -> "Recipe":
        if not model.recipe:
            raise UserError(tr("This model has no recipe. Auto-fit saves one, except with delays."))
        try:
            return cls.model_validate_json(model.recipe)
        except ValidationError:
            raise UserError(tr("This model's recipe is damaged.")) from None

    def experiment_after(self, other: Experiment | None) -> Experiment:
        """Its own, with the other's corrections, since a model holds none of the table's cells."""
        shaping = self.experiment.shaping
        corrections = other.shaping.corrections if other else ()
        return self.experiment.changed(shaping=shaping.changed(corrections=corrections))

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
        if not (follow and kept and tried and sized):
            raise ValueError("the members do not match the trials")
        return self


def rows_mark(data: TrainingRows) -> int:
    """In float32, so that a last digit from another machine's logarithm makes no difference."""
    weights = () if data.row_weights is None else data.row_weights
    mark = crc32(str(data.seed).encode())
    for part in (data.inputs, data.targets, weights, *data.folds):
        mark = crc32(np.ascontiguousarray(part, "<f4").data, mark)
    return mark
