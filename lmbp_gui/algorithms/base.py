"""What an algorithm is: frozen settings, an immutable state, and a generator for one epoch."""

from abc import abstractmethod
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

import numpy as np

from lmbp_gui.core.arrays import Indices
from lmbp_gui.core.problem import Point, Problem
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.solvers import Plan, pass_plan
from lmbp_gui.core.text import tr

FLAT_GRADIENT = 1e-10


@dataclass(frozen=True)
class State:
    """Where an algorithm stands between epochs.

    Subclasses add numbers, arrays, points and states, in the shapes that `start` gives them.
    """

    point: Point


class Phase(NamedTuple):
    """A moment within an epoch, for those who watch."""

    kind: Literal["gradient", "jacobian", "trial", "rejected", "accepted"]
    point: Point | None  # where the derivative was taken, or the step tried if it had a solution
    control: float | None = None  # the μ or rate that the step was tried with
    order: Indices | None = None  # the rows, where each takes a step of its own


class Control(NamedTuple):
    """The quantity that an algorithm steers by. `key` names it in the state and the history."""

    key: str
    title: str
    logarithmic: bool = True


class Halt(Exception):
    """Raised within an epoch by an algorithm that can go no further."""

    def __init__(self, code: str, sentence: str) -> None:
        super().__init__(sentence)
        self.code, self.sentence = code, sentence


# Makes the epoch's own generator, which depends only on the seed and the epoch's number.
Dice: TypeAlias = Callable[[], np.random.Generator]
Epoch: TypeAlias = Generator[Phase, None, State]


class Algorithm(Settings):
    """A training algorithm: its settings, its first state, and one epoch.

    A subclass with a `name` in this package is in the registry. `register` adds any other.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    rank: ClassVar[int] = 1000  # its place in lists
    colour: ClassVar[str] = "#7d8a99"  # readable on light and dark alike
    control: ClassVar[Control]
    stops_early: ClassVar[bool] = True  # False where it guards against overfitting by itself
    patience_scale: ClassVar[int] = 1  # above 1 where an epoch is a small step
    takes_samples: ClassVar[bool] = False  # whether it can step on a few rows at a time

    @abstractmethod
    def start(self, point: Point) -> State: ...

    @abstractmethod
    def epoch(self, state: Any, dice: Dice) -> Epoch:
        """Yield each phase, and return the next state."""

    def moved(self, state: State, point: Point) -> State:
        """The state carried to another point: other weights, or the same ones on other samples."""
        return replace(state, point=point)

    def figures(self, state: State) -> dict[str, float]:
        """What the history records of the state, beside the errors."""
        return {self.control.key: getattr(state, self.control.key)}

    def plan(self, problem: Problem) -> Plan:
        return pass_plan(problem, passes=2, vectors=8)


def unwatched(epoch: Epoch) -> State:
    """The state that the epoch ends with."""
    try:
        while True:
            next(epoch)
    except StopIteration as done:
        state: State = done.value
        return state


def check_gradient(point: Point, least: float = FLAT_GRADIENT) -> None:
    """End the run where the error has no slope left to follow."""
    gradient = point.gradient
    length = float(gradient.dot(gradient)) ** 0.5
    if length <= least:
        raise Halt(
            "gradient",
            tr(
                "The error has no slope left to follow (gradient {length:.2g}, limit {least:g}).",
                length=length,
                least=least,
            ),
        )
