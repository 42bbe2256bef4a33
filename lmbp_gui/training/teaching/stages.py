"""A traced epoch as plain data. Fields called formula, label or name are in `notation`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.network import Network

Verdict = Literal["trial", "rejected", "accepted"]


class MatrixSide(NamedTuple):
    """A name for each row or column, and the label and length of each run that belongs together."""

    names: tuple[str, ...]
    groups: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, eq=False)
class Matrix:
    label: str
    values: Floats
    rows: MatrixSide
    columns: MatrixSide
    # Which entries share a scale of colour, where their sizes have nothing to do with each other.
    scaled_by: Literal["whole", "row"] = "whole"
    given: bool = False  # whether it stays on a blank form
    blank: bool = False  # whether its cells are left for a student to fill in


@dataclass(frozen=True, eq=False)
class Overlay:
    """What to draw on the network's diagram."""

    network: Network
    weights: Floats
    # For the inputs and then each layer, one row a sample; None leaves the layer plain.
    neurons: list[Floats | None] | None = None
    samples: Indices | None = None  # which training rows those are
    edges: Floats | None = None  # in place of the weights
    flow: Literal["forward", "back"] | None = None
    caption: str = ""


class Try(NamedTuple):
    place: float
    error: float  # NaN where there was no solution
    verdict: Verdict


@dataclass(frozen=True, eq=False)
class Tries:
    """The steps tried so far, against μ or their length, beside the error that they had to beat."""

    axis: str
    logarithmic: bool
    before: float
    tried: tuple[Try, ...]
    curve: tuple[Floats, Floats] | None = None  # the error of every such step


@dataclass(frozen=True, eq=False)
class Stage:
    """`kind` is forward, errors, sensitivities, jacobian, curvature, gradient, trial, rejected,
    accepted, row, step or halt."""

    kind: str
    tab: str  # a word or two
    title: str
    formulas: tuple[str, ...]
    text: str
    results: tuple[str, ...] = ()  # formulas that end in this epoch's numbers
    matrices: tuple[Matrix, ...] = ()
    overlay: Overlay | None = None
    tries: Tries | None = None
    note: str = ""  # says so where only a sample is shown
    givens: tuple[str, ...] = ()  # formulas and settings that the results start from
    working: tuple[str, ...] = ()  # the formulas with their numbers in, for `notation.written`


@dataclass(frozen=True, eq=False)
class Trace:
    epoch: int  # the one that is traced, which has not been taken yet
    algorithm: str
    network: Network
    weights: Floats
    new_weights: Floats
    stages: tuple[Stage, ...]
    note: str = ""  # how the inputs and targets differ from the table's

    def stage(self, kind: str) -> Stage:
        """The first stage of this kind."""
        return next(stage for stage in self.stages if stage.kind == kind)
