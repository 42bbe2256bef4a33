"""The part of Auto-fit's recipe that is for delays, and following it."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field, model_validator

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import LONGEST_DELAY
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.dynamics.rows import FOLD_COUNTS, series_rows
from lmbp_gui.studies.dynamics.search import DelayEnsemble, last_spell
from lmbp_gui.studies.dynamics.training import (
    DelayMemberPlan,
    Folding,
    SeriesRows,
    train_as_planned,
)
from lmbp_gui.training.setup import Setup


class SeriesRecipe(Settings):
    """The `trials` are each kind's on every fold. A member is one of them, or carries on."""

    folding: Folding
    dead_times: tuple[Annotated[int, Field(ge=0, le=LONGEST_DELAY)], ...]
    seasons: tuple[Annotated[int, Field(ge=2, le=LONGEST_DELAY)], ...] = Field(max_length=8)
    trials: tuple[DelayMemberPlan, ...] = Field(max_length=200)
    members: tuple[DelayMemberPlan, ...] = Field(min_length=1, max_length=64)

    @classmethod
    def of(cls, data: SeriesRows, found: DelayEnsemble) -> Self:
        return cls(
            folding=data.folding,
            dead_times=data.traits.dead_times,
            seasons=data.traits.seasons,
            trials=tuple(each.plan for its in found.trials for each in its),
            members=tuple(each.plan for each in found.members),
        )

    def rows(self, setup: Setup) -> SeriesRows:
        """With the recipe's folds and delays. Other inputs than its own get their dead times."""
        data = series_rows(setup, self.folding)
        traits = replace(data.traits, seasons=self.seasons)
        if len(traits.dead_times) == len(self.dead_times):
            traits = replace(traits, dead_times=self.dead_times)
        data = replace(data, traits=traits)
        if not all(data.suffice_for(plan.kind, amply=False) for plan in self.members):
            raise UserError(
                tr("These rows are too few for the recipe's delays, or lack its inputs.")
            )
        return data

    def finished(self) -> Self:
        """For new rows, which even a member that once ran out of time must learn from."""
        trials = {(plan.kind, plan.fold): plan for plan in self.trials}
        members = [
            plan
            if plan.spells[-1].whole and plan.spells[-1].cut != 0
            else plan.changed(spells=(*trials[plan.kind, plan.fold].spells, last_spell(0)))
            for plan in self.members
        ]
        return self.changed(members=members)

    def follow(self, pool: Jobs[SeriesRows], tried: int) -> DelayEnsemble:
        """Train its networks, however long that takes. On other rows, some may run away."""
        jobs = pool.map(train_as_planned, [(plan, None) for plan in self.trials])
        trials = {(plan.kind, plan.fold): made for (plan, _), made in jobs}
        queue = [(plan, trials[plan.kind, plan.fold]) for plan in self.members]
        done = dict(pool.map(train_as_planned, queue))
        members = [done[job] for job in queue if done[job].stable] or [its for _, its in queue]
        folds = range(FOLD_COUNTS[self.folding])
        by_kind = {kind: [trials[kind, fold] for fold in folds] for kind, _ in trials}
        return DelayEnsemble(members, by_kind, tried)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        trials = {(plan.kind, plan.fold): plan.spells for plan in self.trials}
        folds = range(FOLD_COUNTS[self.folding])
        if set(trials) != {(plan.kind, fold) for plan in self.members for fold in folds} or any(
            trials.get((plan.kind, plan.fold)) not in (plan.spells, plan.spells[:-1])
            for plan in self.members
        ):
            raise ValueError("the members do not match the trials")
        return self
