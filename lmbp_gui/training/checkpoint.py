"""All that a run needs to go on exactly as it would have.

States are kept field by field, and read back into the state that a new run starts with. So a file
names no class, and a new algorithm or aid needs no code here.
"""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.algorithms import registry
from lmbp_gui.algorithms.base import State
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.problem import Point
from lmbp_gui.core.text import tr
from lmbp_gui.training.aids.base import AidState
from lmbp_gui.training.history import History
from lmbp_gui.training.rules import Stop

Arrays = Mapping[str, NDArray[Any]]


class Best(NamedTuple):
    """By validation error under early stopping, and by training error otherwise.

    Where rows have weights, so has this error.
    """

    epoch: int
    mse: float
    weights: Floats


class Attempt(NamedTuple):
    """The stretch since an aid last answered a stall. Patience is judged within it."""

    start: int = 0
    best_epoch: int = 0
    best: float = np.inf


class LimitsStart(NamedTuple):
    """Where the limits on epochs, time and patience count from. Continuing a run moves it."""

    epoch: int = 0
    seconds: float = 0.0


class Checkpoint(NamedTuple):
    history: History
    weights: Floats  # the newest
    best: Best
    attempt: Attempt
    limits_start: LimitsStart
    stop: Stop | None
    seconds: float
    passes: float
    states: Arrays  # of the algorithm and the aids


def flattened(value: Any, name: str) -> dict[str, NDArray[Any]]:
    if not isinstance(value, State | AidState):
        return {name: np.asarray(value.weights if isinstance(value, Point) else value)}
    parts = (flattened(getattr(value, f.name), f"{name}/{f.name}") for f in fields(value))
    return {key: array for part in parts for key, array in part.items()}


def filled(template: Any, arrays: Arrays, name: str, kind: object = None) -> Any:
    """The stored value, which must have the template's shape and its field's declared type."""
    if isinstance(template, State | AidState):
        parts = {
            part.name: filled(
                getattr(template, part.name), arrays, f"{name}/{part.name}", part.type
            )
            for part in fields(template)
        }
        # A damping or a rate of zero could never grow, and its epoch would never end.
        for key in {kind.control.key for kind in registry().values() if kind.control.logarithmic}:
            check_part(not getattr(template, key, 0) > 0 or parts[key] > 0, key)
        return replace(template, **parts)
    if isinstance(template, Point):
        return template.problem.at(stored_weights(arrays, name, template.weights.shape))
    if isinstance(template, np.ndarray):
        return stored_array(arrays, name, template.shape).astype(template.dtype)
    number = float(stored_array(arrays, name, ()))
    if kind is int or kind is bool:
        check_part(number.is_integer() and 0 <= number < 2**53, name)
        return bool(number) if kind is bool else int(number)
    return number


def stored_array(arrays: Arrays, name: str, shape: tuple[int | None, ...]) -> NDArray[Any]:
    check_part(name in arrays, name)
    array = arrays[name]
    check_part(array.dtype.kind in "biuf" and array.ndim == len(shape), name)
    check_part(all(want in (None, has) for want, has in zip(shape, array.shape, strict=True)), name)
    return array.astype(float)


def stored_weights(arrays: Arrays, name: str, shape: tuple[int, ...]) -> NDArray[Any]:
    weights = stored_array(arrays, name, shape)
    check_part(bool(np.isfinite(weights).all()), name)
    return weights


def check_part(holds: bool, part: str) -> None:
    if not holds:
        raise damaged(part)


def damaged(part: str) -> UserError:
    return UserError(
        tr("The saved training run is damaged or belongs to another network ({part}).", part=part)
    )
