"""Everything that decides a run. One table and one experiment give one result."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field, field_validator

from lmbp_gui.algorithms import AnyAlgorithm, algorithm
from lmbp_gui.core import defaults
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.core.transfers import TRANSFERS, OutputTransfer
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.columns import group_column, is_lone_series, time_columns
from lmbp_gui.data.dynamics.delays import LONGEST_DELAY
from lmbp_gui.data.dynamics.settings import Dynamics
from lmbp_gui.data.keys import part_labels
from lmbp_gui.data.roles import Aim, Roles, choose_roles
from lmbp_gui.data.shaped import shaped
from lmbp_gui.data.shaping import Shaping
from lmbp_gui.data.splits import Split
from lmbp_gui.data.table import Table
from lmbp_gui.training.aids import Aid, AnyAid
from lmbp_gui.training.aids import aid as named_aid
from lmbp_gui.training.aids.row_weights import RowWeights
from lmbp_gui.training.design import Design
from lmbp_gui.training.rules import StopRules

_OUTPUTS: dict[Aim, OutputTransfer] = {"fit": "linear", "classify": "softmax"}
_AIDS_FOR_DELAYS = ("decay", "restarts")


class Experiment(Settings):
    """Every choice that decides a run. It is frozen: `changed` and `with_value` make another."""

    roles: Roles
    shaping: Shaping = Field(default_factory=Shaping)
    dynamics: Dynamics | None = None
    split: Split = Field(default_factory=Split)
    design: Design = Field(default_factory=Design)
    algorithm: AnyAlgorithm = Field(default_factory=lambda: algorithm(defaults.ALGORITHM))
    aids: tuple[AnyAid, ...] = Field(default=(), fail_fast=True)
    rules: StopRules = Field(default_factory=StopRules)
    seed: int = setting(
        defaults.SEED,
        "Seed",
        "Decides the starting weights. The same seed repeats a run.",
        ge=0,
    )
    loss: Literal["squared", "huber"] = setting(
        "squared",
        "Loss",
        "Huber counts a large error by its size, not its square, so a few bad rows pull less. "
        "Softmax outputs always take cross-entropy.",
        rare=True,
    )
    bounded: bool = setting(
        True,
        "Keep to bounds",
        "Never predict beyond a bound that the target piles up against, such as 0 or 100.",
        rare=True,
    )
    scale: bool = setting(
        True,
        "Scale the columns",
        "Map each column of numbers onto −1 to 1. Turn off only for a textbook's figures.",
        rare=True,
    )

    @field_validator("aids")
    @classmethod
    def _one_of_each_in_order(cls, aids: tuple[Aid, ...]) -> tuple[Aid, ...]:
        return tuple(sorted({aid.name: aid for aid in aids}.values(), key=lambda aid: aid.rank))

    @classmethod
    def for_table(
        cls,
        table: Table,
        targets: Sequence[str | int] = (),
        ignore: Sequence[str | int] = (),
        task: Aim | None = None,
    ) -> "Experiment":
        """The defaults for this table."""
        roles = choose_roles(table, targets, ignore, task)
        made = cls(roles=roles, shaping=table.shaping, design=Design(output=_OUTPUTS[roles.task]))
        if not (roles.inputs or ignore) and is_lone_series(table, roles):
            made = made.with_dynamics(table)
        labels = (part_labels(column) for column in table.columns)
        if (
            parts := next((each for each in labels if each is not None), None)
        ) is None or 1 in parts:
            return made
        # The table's own split has no validation rows to stop by, so the penalty must do that.
        return made.changed(split=made.split.with_validation(0), algorithm=algorithm("bayes"))

    @property
    def columns(self) -> set[str]:
        """Those with a role, and those that the split, the delays or the row weights go by."""
        names = {*self.roles.inputs, *self.roles.targets, self.split.column}
        if self.dynamics:
            names |= {*self.dynamics.time, self.dynamics.group}
        names |= {aid.column for aid in self.aids if isinstance(aid, RowWeights)}
        return names - {""}

    def shaped(self, table: Table) -> Table:
        """The table with this experiment's names, corrections, formulas, scales and exclusions."""
        return shaped(table, self.shaping)

    def with_dynamics(self, table: Table, **settings: Any) -> "Experiment":
        """With delays. The columns of times and of records are found, and are no longer inputs."""
        roles, known = self.roles, self.dynamics
        if known is None:
            time = settings.get("time") or time_columns(table, roles)
            named = self.split.column if self.split.by == "group" else ""
            known = Dynamics(time=time, group=named or group_column(table, roles, tuple(time)))
        dynamics = known.changed(**settings)
        keys = {table.column(name).name for name in (*dynamics.time, dynamics.group) if name}
        if clash := keys.intersection(roles.targets):
            raise UserError(tr("“{name}” cannot be both a target and ignored.", name=min(clash)))
        if self.dynamics is None and set(dynamics.time[1:]) & set(roles.inputs):
            # An hour or a month is no longer an input, so the calendar takes its place.
            dynamics = dynamics.changed(**{"calendar": True} | settings)
        roles = roles.changed(inputs=[name for name in roles.inputs if name not in keys])
        if self.dynamics is None and dynamics.time and not (roles.inputs or "delays" in settings):
            # No input tells of the season, so the last one and the calendar must.
            seasons = Clock.of(table, dynamics.time, dynamics.group).seasons
            if seasons and seasons[0] <= min(table.rows // 4, LONGEST_DELAY - 1):
                usual = {"delays": (1, seasons[0], seasons[0] + 1), "calendar": True}
                dynamics = dynamics.changed(**usual | settings)
        return self.changed(roles=roles, dynamics=dynamics)

    def following_task(self, before: "Experiment") -> "Experiment":
        """With the usual output for its task, if the task alone has changed from `before`."""
        task, output = self.roles.task, self.design.output
        if task == before.roles.task or output != _OUTPUTS[before.roles.task]:
            return self
        return self.with_value("design.output", _OUTPUTS[task])

    def with_value(self, path: str, value: Any) -> "Experiment":
        """With one setting changed, such as "seed", "rules.epochs" or "aids.jitter.size"."""
        match path.split("."):
            case ["design", "sizes"]:
                return self.changed(design=self.design.resized(value))
            case ["design", "transfer"]:
                return self.changed(design=self.design.resized(self.design.sizes, value))
            case ["split", "shares"]:
                return self.changed(split=self.split.with_shares(value))
            case ["split", "method"]:
                return self.changed(split=self.split.with_method(value))
            case ["aids", name, field]:
                return self.with_aid((self.aid(name) or named_aid(name)).changed(**{field: value}))
            case [part, field]:
                return self.changed(**{part: getattr(self, part).changed(**{field: value})})
        return self.changed(**{path: value})

    def continues(self, earlier: "Experiment") -> bool:
        """Whether a run of `earlier` can take these settings and keep its weights."""
        if any(aid.from_start for aid in set(self.aids) ^ set(earlier.aids)):
            return False
        movable = {"algorithm": earlier.algorithm, "rules": earlier.rules, "aids": earlier.aids}
        return self.changed(**movable) == earlier

    @property
    def target_range(self) -> tuple[float, float]:
        """What the targets are scaled onto."""
        span = TRANSFERS[self.design.output].target_range
        for aid in self.suited().aids:
            span = aid.target_range(span)
        return span

    def aid(self, name: str) -> Aid | None:
        return next((aid for aid in self.aids if aid.name == name), None)

    def with_aid(self, aid: Aid) -> "Experiment":
        """In place of any aid of the same name."""
        return self.changed(aids=(*self.aids, aid))

    def without_aid(self, name: str) -> "Experiment":
        return self.changed(aids=tuple(aid for aid in self.aids if aid.name != name))

    def suited(self) -> "Experiment":
        """Without the aids that make no sense here."""
        aids = tuple(aid for aid in self.aids if not self.objection(aid))
        return self if aids == self.aids else self.changed(aids=aids)

    def objection(self, aid: Aid) -> str:
        """Why the aid makes no sense here; empty if it does."""
        if self.dynamics and aid.name not in _AIDS_FOR_DELAYS:
            return tr("It is for a network without delays.")
        return aid.objection(self)

    def check_aids(self) -> None:
        for aid in self.aids:
            if why := self.objection(aid):
                raise UserError(tr("The aid “{name}” does not fit. {why}", name=aid.name, why=why))
