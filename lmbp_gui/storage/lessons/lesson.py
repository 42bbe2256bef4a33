"""What a lesson holds. docs/teaching.md describes it for those who write one."""

from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import ConfigDict, Field, NonNegativeInt, field_serializer, model_validator

from lmbp_gui.algorithms import AnyAlgorithm
from lmbp_gui.core.arguments import several
from lmbp_gui.core.catalogue import stored
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.storage.lessons.question import Asking
from lmbp_gui.storage.lessons.rows import Rows
from lmbp_gui.storage.lessons.words import Words
from lmbp_gui.studies import FoldPlan, SearchPlan, SweepPlan
from lmbp_gui.studies.races import RacePlan
from lmbp_gui.studies.races.track import Axis
from lmbp_gui.training.examples import example
from lmbp_gui.training.experiment import Experiment

MOST_STEPS = 9
STUDY_PLANS: dict[str, type[Settings]] = {
    "search": SearchPlan,
    "sweep": SweepPlan,
    "folds": FoldPlan,
}
TabName = Literal["train", "race", "studies", "inside", "results", "predict", "data", "models"]
# The tabs that have pages. Each opens at its first.
_PAGES = {"inside": ("epoch", "worksheet", "surface"), "studies": tuple(STUDY_PLANS)}
# Part of an experiment, laid out as in a project file.
Changes = Annotated[dict[str, Any], Field(max_length=len(Experiment.model_fields))]


class View(Settings):
    """What the window shows."""

    tab: TabName = "train"
    page: str | None = None
    phase: str | None = None
    blank: bool = False
    weights: tuple[NonNegativeInt, NonNegativeInt] | Literal["path"] | None = None
    algorithms: tuple[AnyAlgorithm, ...] | None = Field(None, max_length=30)
    start: tuple[float, float] | None = None
    epochs: int | None = Field(None, ge=1, le=5000)
    lm_steps: bool = True
    curvature: bool = False
    race: RacePlan | None = None
    axis: Axis = "seconds"
    chart: Literal["error", "goals"] = "error"
    study: dict[str, Any] = Field(default_factory=dict, max_length=30)

    @property
    def shown_page(self) -> str:
        return self.page or _PAGES[self.tab][0]

    @property
    def study_plan(self) -> Any:
        return STUDY_PLANS[self.shown_page].checked(**self.study)

    @field_serializer("algorithms")
    def _keep_bare_names(self, algorithms: Any) -> Any:
        return algorithms and [stored(a) if a.model_fields_set else a.name for a in algorithms]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.page not in (None, *_PAGES.get(self.tab, ())):
            raise ValueError(
                tr("The tab “{tab}” has no page “{page}”.", tab=self.tab, page=self.page)
            )
        if self.tab == "studies":
            STUDY_PLANS[self.shown_page].model_validate(self.study)
        return self


class Step(Asking):
    """Something to try. Its button starts from the lesson's own experiment and view.

    Its question asks for a guess, and the button shows the answer.
    """

    text: Words = ""
    button: Words = ""
    experiment: Changes = Field(default_factory=dict)
    whole: bool = False  # whether `experiment` replaces the lesson's, rather than changes it
    view: View | None = None
    run: bool = False  # whether the button also starts the race, the study or the training


class Lesson(Asking):
    model_config = ConfigDict(populate_by_name=True)

    title: Words
    text: Words = ""
    example: str | None = None
    sample: dict[Literal["rows", "noise", "seed"], int | float] = Field(default_factory=dict)
    experiment: Changes = Field(default_factory=dict)
    view: View = Field(default_factory=View.checked)
    steps: tuple[Step, ...] = Field((), alias="try", max_length=MOST_STEPS)
    rows: Rows | None = Field(None, alias="table")

    @model_validator(mode="after")
    def _has_one_table(self) -> Self:
        if (self.example is None) == (self.rows is None):
            raise ValueError(tr("A lesson needs either an example or a table, and not both."))
        return self

    @property
    def table(self) -> Table:
        return self._start[0]

    @property
    def questions(self) -> dict[int, Asking]:
        """By the number of the step, from 1. The closing question is 0, and comes last."""
        parts: dict[int, Asking] = {**dict(enumerate(self.steps, 1)), 0: self}
        return {number: part for number, part in parts.items() if part.question}

    def experiment_for(self, step: Step | None = None) -> Experiment:
        """The one that the lesson opens with, or that a step's button makes of it."""
        if step and step.whole:
            return Experiment.model_validate(step.experiment)
        return _for_table(self.table, self._start[1], step.experiment if step else {})

    def view_for(self, step: Step | None = None) -> View:
        return step.view if step and step.view else self.view

    def has_rows_of(self, table: Table) -> bool:
        """Whether a table with the lesson's columns still holds the lesson's own cells."""
        return all(
            np.array_equal(own.values, table.column(own.name).values, equal_nan=True)
            for own in self.table.columns
        )

    def check(self) -> None:
        """That the table can be made, and that every experiment and view suits it."""
        for step in (None, *self.steps):
            experiment = self.experiment_for(step)
            experiment.check_aids()
            used = experiment.roles.inputs + experiment.roles.targets
            if len(set(used).intersection(experiment.shaped(self.table).names)) < len(used):
                raise ValueError(tr("Each input and target must be another column of the table."))

    @cached_property
    def _start(self) -> tuple[Table, Experiment]:
        if self.rows is None:
            sample: dict[str, Any] = {str(key): value for key, value in self.sample.items()}
            table, base = example(self.example or "", **sample)
        else:
            table, roles = self.rows.table(), self.experiment.get("roles", {})
            # A saved lesson gives both. Otherwise the inputs are the usable columns left over.
            if "inputs" in roles and "targets" in roles:
                base = Experiment.checked(roles=roles)
            else:
                base = Experiment.for_table(table, several(roles.get("targets", ())))
        return table, _for_table(table, base, self.experiment)


def step_changes(opening: Experiment, wanted: Experiment) -> dict[str, Any]:
    """The fields of a Step that lead from the one to the other, as few as a file can hold."""
    before, after = (each.model_dump(mode="json", exclude_none=True) for each in (opening, wanted))
    changes = {key: part for key, part in after.items() if part != before.get(key)}
    for key, part in changes.items():
        if isinstance(part, dict) and part.get("name") == (was := before.get(key, {})).get("name"):
            changes[key] = {name: its for name, its in part.items() if its != was.get(name)}
    with suppress(ValueError):
        if _with_changes(opening, changes) == wanted:
            return {"experiment": changes}
    return {"experiment": after, "whole": True}  # a change can set a value, but cannot clear one


def _for_table(table: Table, experiment: Experiment, changes: Changes) -> Experiment:
    """Where the changes bring delays, and name no column of times, it is found."""
    changed = _with_changes(experiment, changes)
    if changed.dynamics and not experiment.dynamics and "time" not in changes["dynamics"]:
        return changed.changed(dynamics=None).with_dynamics(table, **changes["dynamics"])
    return changed


def _with_changes(experiment: Experiment, changes: Changes) -> Experiment:
    """A part keeps the settings that are not named, but another algorithm has its own defaults."""
    merged = experiment.model_dump()
    for key, part in changes.items():
        before = merged.get(key)
        if isinstance(part, dict) and isinstance(before, dict):
            part = before | part if part.get("name") in (None, before.get("name")) else part
        merged[key] = part
    return Experiment.model_validate(merged)
