"""The inputs that maximise, minimise or hit a target, or that best give a class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Samples
from lmbp_gui.data.encoding import Encoding, Variable
from lmbp_gui.data.table import find_name, shortened
from lmbp_gui.model.optimiser.ascent import Ascent, Objective
from lmbp_gui.model.optimiser.space import (
    NEARBY,
    Space,
    category_place,
    finite_number,
    has_levels,
    mixture_of,
    whole_shares,
)
from lmbp_gui.model.predictor import Prediction, Predictor

Names = Sequence[str | int]
Row = list[float | str]
_NEAR_ENOUGH, _SLACK = 1e-4, 0.02  # of a target's range
_LEASHES = NEARBY, NEARBY / 4, NEARBY / 16
_FAR = 2.0  # times the limit of the familiar
_MADE_UP_ROWS = 2000


@dataclass(frozen=True)
class Optimum:
    inputs: dict[str, float | str]
    outputs: dict[str, float | str]
    interval: dict[str, tuple[float, float]]
    class_scores: dict[str, float]
    reached: bool  # False where the values to hit, or the class, are out of reach
    notes: tuple[str, ...]


def optimise(
    model: Predictor,
    *,
    maximise: str | int | None = None,
    minimise: str | int | None = None,
    hit: Mapping[str, float | str] | None = None,
    limits: Mapping[str, Any] | None = None,
    sums: Sequence[Names] | Mapping[tuple[str, ...], float | str | None] | None = None,
    near: Any = None,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Optimum:
    """Name one target or class to `maximise` or `minimise`, or give targets' values to `hit`.

    Each of the `limits` is a value to hold, a (lowest, highest) pair, or a list of categories.
    `sums` are groups of inputs that keep their total, which a mapping can give. By default they
    are the groups that kept one in training; `sums=[]` frees them.

    Other exact relations between inputs are kept too, unless `sums=[]`.
    Inputs that are each within range can still make a combination that training never saw, and the
    search keeps away from those. Given rows as `near`, in any form that `predict` takes, it stays
    close to one of them.
    `progress` may raise to cancel.
    """
    encoding = model.encoding
    if (maximise is not None) + (minimise is not None) + bool(hit) != 1:
        raise UserError(tr("Choose one goal: to maximise, to minimise, or to hit a value."))
    groups = encoding.mixtures if sums is None else sums
    totals = groups if isinstance(groups, Mapping) else dict.fromkeys(map(_group, groups))
    mixtures = [mixture_of(encoding, names, total) for names, total in totals.items()]
    relations = encoding.relations if sums is None or len(sums) else ()
    space = Space(encoding, limits or {}, mixtures, relations)
    objective = _objective(encoding, maximise, minimise, hit or {})
    anchors = None if near is None else _anchors(model, near)

    def search(anchors: Floats | None, nearby: float, held: Mapping[str, float]) -> Row:
        within = Space(encoding, space.limits | dict(held), mixtures, relations, nearby)
        with np.errstate(all="ignore"):
            return within.row(Ascent(model, within, objective).best(seed, progress, anchors))

    row, nearby = search(anchors, NEARBY, {}), NEARBY
    if model.familiarity and _far_from_training(model, row):
        random = np.random.default_rng(seed)
        like = model.familiarity.sample(_MADE_UP_ROWS, encoding.signal_count, random)
        like = like[model.familiarity.strangeness(like) <= 1] if anchors is None else anchors
        for leash in _LEASHES[anchors is not None :] if len(like) else ():
            if not _far_from_training(model, closer := search(like, leash, {})):
                row, anchors, nearby = closer, like, leash
                break
    if counts := whole_shares(encoding, mixtures, row):
        row = search(anchors, nearby, counts)
    prediction = next(model.predictions([row]))
    misses = _misses(encoding, objective, prediction)
    ends = [end[0].tolist() for end in prediction.interval or ()]
    scores = [] if prediction.class_scores is None else prediction.class_scores[0].tolist()
    return Optimum(
        dict(zip(model.input_names, row, strict=True)),
        dict(zip(model.target_names, prediction.values[0].tolist(), strict=True)),
        {name: (low, high) for name, low, high in zip(model.target_names, *ends, strict=True)}
        if ends
        else {},
        dict(zip(encoding.classes, scores, strict=True)),
        not misses,
        (
            *misses,
            *_guess(prediction),
            *_beyond_training(encoding, prediction),
            *_at_edges(encoding, row),
            *space.notes,
        ),
    )


def _anchors(model: Predictor, near: Any) -> Floats:
    anchors = near.inputs if isinstance(near, Samples) else model.encode(near)
    if not len(anchors):
        raise UserError(tr("There are no rows to stay near."))
    return anchors


def _far_from_training(model: Predictor, row: Row) -> bool:
    """A corner of a range is a little unfamiliar too, but a fair answer if inputs are unrelated."""
    assert model.familiarity
    limit = 1.0 if model.encoding.relations else _FAR
    return bool(model.familiarity.strangeness(model.encode([row]))[0] > limit)


def _guess(prediction: Prediction) -> list[str]:
    sentence = tr("No training row is like this one, so the prediction is a guess.")
    return [sentence] if prediction.doubts.unfamiliar.any() else []


def _group(names: Names) -> tuple[Any, ...]:
    if isinstance(names, str):
        raise UserError(tr("Each sum is a list of inputs, as in sums=[['a', 'b']]."))
    return tuple(names)


def _objective(
    encoding: Encoding,
    maximise: str | int | None,
    minimise: str | int | None,
    hit: Mapping[str, Any],
) -> Objective:
    names = [target.name for target in encoding.targets]
    widths = np.array([_width(t) for t in encoding.targets for _ in range(t.width)])
    sign, hold, wanted = np.zeros((3, len(widths)))
    for name, value in hit.items():
        at = find_name(names, name)
        if encoding.classes:
            maximise = value
        else:
            hold[at], wanted[at] = widths[at] ** -2.0, finite_number(value)
    for key, direction in ((maximise, 1), (minimise, -1)):
        if key is None:
            continue
        at = category_place(encoding.targets[0], key) if encoding.classes else find_name(names, key)
        sign[at] = direction / widths[at]
    return Objective(sign, hold, wanted)


def _width(variable: Variable) -> float:
    return variable.high - variable.low or 1.0


def _misses(encoding: Encoding, objective: Objective, prediction: Prediction) -> list[str]:
    values = prediction.values[0]
    if encoding.classes:
        label = encoding.classes[objective.sign.argmax()]
        if objective.sign.max() <= 0 or values[0] == label:
            return []
        return [tr("No inputs were found that give “{label}”; these come nearest.", label=label)]
    return [
        tr(
            "No inputs were found that give “{name}” the value {wanted:g}; these come nearest.",
            name=target.name,
            wanted=wanted,
        )
        for target, value, hold, wanted in zip(
            encoding.targets, values, objective.hold, objective.wanted, strict=True
        )
        if hold and abs(value - wanted) > _NEAR_ENOUGH * _width(target)
    ]


def _beyond_training(encoding: Encoding, prediction: Prediction) -> list[str]:
    beyond = [
        tr("{name} ({low:g} to {high:g})", name=target.name, low=target.low, high=target.high)
        for target, value in zip(encoding.targets, prediction.values[0], strict=True)
        if not target.categories
        and not -_SLACK <= (value - target.low) / _width(target) <= 1 + _SLACK
    ]
    sentence = tr(
        "The prediction is beyond what training saw for {targets}, so confirm it by a real trial.",
        targets=shortened(", ".join(beyond), 200),
    )
    return [sentence] if beyond else []


def _at_edges(encoding: Encoding, row: list[float | str]) -> list[str]:
    pairs = zip(encoding.inputs, row, strict=True)
    edge = [v.name for v, value in pairs if value in (v.low, v.high) and _slides(v)]
    names = shortened(", ".join(edge), 160)
    return [tr("At an end of the training range: {names}.", names=names)] if edge else []


def _slides(variable: Variable) -> bool:
    return variable.low < variable.high and not has_levels(variable)
