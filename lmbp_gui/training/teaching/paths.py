"""Where each algorithm goes from one start, by the one training loop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lmbp_gui.algorithms import Algorithm
from lmbp_gui.algorithms.base import State
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.problem import Problem
from lmbp_gui.training.rules import StopRules, diverged
from lmbp_gui.training.teaching.surface import Box, Plane
from lmbp_gui.training.trainer import Trainer

_RATES = [float(f"{figure}e{power}") for power in range(3, -7, -1) for figure in (3, 1)]
_WORSE_RATES_TO_TRY = 2
_SECONDS = 3.0
# Rounding keeps an exact fit from reaching zero.
_EXACT = 1e-14


class PathRequest(NamedTuple):
    algorithm: Algorithm
    tuned: bool = False  # whether its rate, if it has one, is to be the best for the start


@dataclass(frozen=True, eq=False)
class Path:
    algorithm: Algorithm
    places: Floats  # in the plane, one row an epoch; the first is the start
    errors: Floats
    stop: str  # why it ended, in a sentence
    diverged: bool


def train(problem: Problem, algorithm: Algorithm, start: Floats, epochs: int) -> Trainer:
    """A trainer at epoch 0 that will stop within a few seconds."""
    rules = StopRules(epochs=epochs, goal=_EXACT, patience=0, seconds=_SECONDS)
    return Trainer(problem, algorithm, rules, start)


def follow(
    plane: Plane,
    algorithm: Algorithm,
    start: Floats,
    epochs: int,
    allowed: Callable[[Floats, float], bool] = lambda place, error: True,
) -> Path:
    """A path that reaches a place or an error that is not `allowed` counts as diverged."""
    trainer = train(plane.problem, algorithm, start, epochs)
    places, errors = [plane.place_of(start)], [trainer.state.point.loss]

    def note(trainer: Trainer) -> None:
        if trainer.epoch == len(places):
            places.append(plane.place_of(trainer.state.point.weights))
            errors.append(trainer.state.point.loss)
            if not allowed(places[-1], errors[-1]):
                trainer.stop = diverged(trainer.epoch)

    trainer.run(note)
    stop = trainer.stop
    assert stop is not None
    return Path(
        algorithm, np.array(places), np.array(errors), stop.sentence, stop.code == "diverged"
    )


def has_rate(algorithm: Algorithm) -> bool:
    return "rate" in type(algorithm).model_fields


def at_best_rate(plane: Plane, algorithm: Algorithm, start: Floats, epochs: int, box: Box) -> Path:
    """At the rate that does best over all these epochs, of those that keep within the box.

    One whose error rises above the start's is left out too: it finds another valley only by luck.
    """
    if not has_rate(algorithm):
        return follow(plane, algorithm, start, epochs)
    first = plane.problem.at(start).loss

    def allowed(place: Floats, error: float) -> bool:
        return error <= first and bool(box.holds(place))

    def error_left(path: Path) -> tuple[float, int]:
        if path.errors[-1] <= _EXACT:
            return 0.0, len(path.errors)
        return float(path.errors[-max(len(path.errors) // 4, 1) :].mean()), 0

    found: list[Path] = []
    for rate in _RATES:
        path = follow(plane, algorithm.changed(rate=rate), start, epochs, allowed)
        if not path.diverged:
            found.append(path)
            if min(found, key=error_left) not in found[-_WORSE_RATES_TO_TRY:]:
                break
    return min(found, key=error_left) if found else follow(plane, algorithm, start, epochs)


def varied(drawn: Sequence[Algorithm]) -> Algorithm:
    """The first, with a smaller rate or a larger μ than any of them, if it has either."""
    for name, pick, factor in ("rate", min, 0.3), ("mu", max, 100):
        if hasattr(drawn[0], name):
            value = factor * pick(getattr(one, name) for one in drawn)
            return drawn[0].changed(**{name: float(f"{value:.2g}")})
    return drawn[0]


def working_state(trainer: Trainer) -> State:
    """The algorithm's own, on the problem as the aids have shaped it."""
    return trainer.aided_state.state if trainer.aided_state else trainer.state


def kept_path(trainer: Trainer) -> Floats:
    """The weights that a trainer's history keeps of its present network, and its newest."""
    newest = trainer.state.point.weights
    kept = [
        weights for weights in trainer.history.weights.values() if weights.shape == newest.shape
    ]
    return np.array(kept if kept and kept[-1] is newest else [*kept, newest])
