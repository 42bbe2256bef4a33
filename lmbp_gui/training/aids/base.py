"""What an aid is: frozen settings, an immutable state, and the hooks that it overrides."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

import numpy as np

from lmbp_gui.algorithms.base import Algorithm, Dice, Epoch, State
from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.splits import Part, Split
from lmbp_gui.data.table import Table
from lmbp_gui.training.design import Design
from lmbp_gui.training.history import History

# An error has improved when it is below this share of what it was.
IMPROVED = 0.99


class OtherSettings(Protocol):
    """The parts of an `Experiment` that an aid may have to suit."""

    roles: Roles
    split: Split
    design: Design
    algorithm: Algorithm
    loss: Literal["squared", "huber"]
    scale: bool


@dataclass(frozen=True)
class AidState:
    """Subclasses add numbers and arrays, of the types and shapes that `Aid.start` gives them."""


class RunStatus(NamedTuple):
    """A run between two epochs. Errors are those by which the best weights are picked."""

    epoch: int
    problem: Problem  # the whole network on all the training rows
    weights: Floats  # of the whole network
    working: Point  # where the algorithm is, on the problem as the aids have shaped it
    best: float
    recent_best: float  # since the weights last jumped
    patience_scale: int  # the algorithm's
    halted: bool  # the algorithm can go no further
    dice: Dice
    draw_weights: Callable[[Network, np.random.Generator], Floats]


class Intervention(NamedTuple):
    """What an aid does to the run before the next epoch."""

    state: AidState
    event: tuple[str, str] | None = None  # the kind, and a label for the error curve
    weights: Floats | None = None  # to jump to
    restarts: bool = False  # new starting weights, and every other aid from its beginning


class Aid(Settings):
    """A training aid: its settings, and the hooks that it overrides.

    A subclass with a `name` in this package is in the registry. `register` adds any other.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    rank: ClassVar[int]  # its place in lists, and its turn to shape the problem or meet a stall
    from_start: ClassVar[bool] = False  # it cannot be changed in mid-run

    def objection(self, experiment: OtherSettings) -> str:
        """Why this aid makes no sense in the experiment; empty if it does."""
        return ""

    @property
    def idle_settings(self) -> tuple[str, ...]:
        """Those that have no effect in the chosen mode."""
        return ()

    def check_in_use(self, setting: str) -> None:
        if setting in self.idle_settings:
            raise UserError(
                tr(
                    "“{name}.{setting}” has no effect in this mode. Set “{name}.mode” too.",
                    name=self.name,
                    setting=setting,
                )
            )

    @property
    def keeps_best(self) -> bool:
        """Whether it can leave the newest weights worse than earlier ones."""
        return False

    def patience(self, epochs: int) -> int:
        """How long to wait for progress, given how long the wait is without this aid."""
        return epochs

    def slowdown(self, problem: Problem, algorithm: Algorithm) -> float:
        """About how many times as long it makes an epoch take."""
        return 1.0

    def target_range(self, whole: tuple[float, float]) -> tuple[float, float]:
        return whole

    def rows_left_out(self, table: Table) -> Flags:
        """Those that are neither trained on nor scored."""
        return np.zeros(table.rows, bool)

    @property
    def weighs_rows(self) -> bool:
        return type(self).row_weights is not Aid.row_weights

    def row_weights(self, table: Table, dataset: Dataset, part: Part) -> Floats | None:
        return None

    def first_weights(self, network: Network, random: np.random.Generator) -> Floats | None:
        return None

    def start(self, problem: Problem, epoch: int) -> AidState:
        return AidState()

    def resumed(self, own: Any, problem: Problem, history: History, weights: Floats) -> AidState:
        """The state for a run that goes on from the end of `history`, after a stop or a rewind."""
        return self.start(problem, history.count - 1)

    def shape(self, problem: Problem, own: Any, seed: int) -> Problem:
        """The problem that the algorithm is given. It must follow from the arguments alone."""
        return problem

    def present(self, algorithm: Algorithm, state: State, dice: Dice) -> Epoch | None:
        """An epoch to run in place of the algorithm's own."""
        return None

    def review(self, own: Any, status: RunStatus) -> Intervention | None:
        """Asked before every epoch. It may raise Halt to end the run."""
        return None

    def rescue(self, own: Any, status: RunStatus) -> Intervention | None:
        """Asked when training stalls, until an aid answers. It may raise Halt to end the run."""
        return None

    def figures(self, own: Any) -> dict[str, float]:
        return {}


def cannot_pick_best(experiment: OtherSettings) -> str:
    """The objection of every aid that keeps the best weights."""
    if experiment.algorithm.stops_early or experiment.split.validation:
        return ""
    return tr(
        "{algorithm} gives up training error for smoothness, so picking the best weights needs "
        "validation rows.",
        algorithm=experiment.algorithm.name,
    )
