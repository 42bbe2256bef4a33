"""A model's predictions as one input, or two, run over their ranges and the others stay put."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lmbp_gui.core.arguments import several
from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import find_name
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.optimiser.space import category_place, has_levels, mixture_of
from lmbp_gui.model.predictor import Predictor

MOST_STEPS = 201


@dataclass(frozen=True, eq=False)
class Profile:
    """Arrays have an axis for each input that varies, and then one for the targets or classes."""

    variables: tuple[Variable, ...]  # the inputs that vary
    axes: tuple[Floats, ...]  # their values; for a category, 0, 1, 2…
    values: Floats  # NaN where shares would pass their total
    low: Floats  # the ends of the 90 % interval, or the values again where there is none
    high: Floats
    familiar: Flags
    shares: dict[str, Floats]  # the other inputs that move, to keep a sum


@np.errstate(all="ignore")
def profile(
    model: Predictor,
    over: str | int | Sequence[str | int],
    at: Mapping[str, Any] | None = None,
    steps: int = 41,
) -> Profile:
    """The predictions over one input's training range, or over a grid of two.

    Other inputs have their values in `at`, or else their mean or commonest category. Where a share
    of a mixture varies, the other shares keep the total and their proportions.
    """
    row = [typical_value(variable) for variable in model.encoding.inputs]
    for name, value in (at or {}).items():
        row[place := find_name(model.input_names, name)] = value
        if model.encoding.inputs[place].categories:
            category_place(model.encoding.inputs[place], value)
    places = [find_name(model.input_names, name) for name in several(over)]
    if not 1 <= len(set(places)) == len(places) <= 2:
        raise UserError(tr("Vary one input, or two different ones."))
    if not 2 <= steps <= MOST_STEPS:
        raise UserError(tr("A profile has from 2 to {most} steps.", most=MOST_STEPS))
    return profile_around(model, model.points([row])[0], places, steps)


@np.errstate(all="ignore")
def profile_around(model: Predictor, point: Floats, places: Sequence[int], steps: int) -> Profile:
    encoding = model.encoding
    variables = tuple(encoding.inputs[at] for at in places)
    axes = tuple(_axis(variable, steps) for variable in variables)
    shape = tuple(map(len, axes))
    points = np.tile(point, (math.prod(shape), 1))
    for variable, at, mesh in zip(
        variables, places, np.meshgrid(*axes, indexing="ij"), strict=True
    ):
        cells = mesh.reshape(-1, 1)
        points[:, encoding.spans[at]] = (
            cells == np.arange(variable.width) if variable.categories else cells
        )
    shares, possible = {}, np.ones(len(points), bool)
    for parts, total in (mixture_of(encoding, group) for group in encoding.mixtures):
        moved = [encoding.spans[at].start for at in parts if at in places]
        if moved and (others := {at: encoding.spans[at].start for at in parts if at not in places}):
            rest = total - points[:, moved].sum(axis=1)
            possible &= rest >= -1e-9 * total
            weights = point[list(others.values())].clip(1e-12 * total)
            for (at, signal), weight in zip(others.items(), weights / weights.sum(), strict=True):
                points[:, signal] = (weight * rest).clip(0).round(10)
                shares[encoding.inputs[at].name] = points[:, signal].reshape(shape)
    inputs = encoding.scale_inputs(points)
    if model.margins:
        outputs, low, high = model.interval_of(inputs)
    else:
        low = high = encoding.predicted(outputs := model.outputs(inputs))
    familiar = model.familiarity.strangeness(inputs) <= 1 if model.familiarity else possible
    values, low, high = (
        np.where(possible[:, None], each, np.nan).reshape(*shape, -1)
        for each in (encoding.predicted(outputs), low, high)
    )
    return Profile(variables, axes, values, low, high, (familiar & possible).reshape(shape), shares)


def typical_value(variable: Variable) -> float | str:
    if variable.categories:
        return variable.categories[int(np.argmax(variable.shares))]
    return float(round(variable.typical)) if has_levels(variable) else variable.typical


def in_decades(variable: Variable) -> bool:
    """Whether its steps, and an axis that shows them, go by ratios."""
    return variable.scale == "log" and 0 < 10 * variable.low <= variable.high


def steps_through(variable: Variable, count: int) -> Floats:
    spaced = np.geomspace if in_decades(variable) else np.linspace
    return spaced(variable.low, variable.high, count)


def _axis(variable: Variable, steps: int) -> Floats:
    if variable.categories:
        return np.arange(float(variable.width))
    if has_levels(variable) and not in_decades(variable):
        return np.arange(variable.low, variable.high + 1)
    return steps_through(variable, steps)
