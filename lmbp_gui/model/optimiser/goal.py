"""The inputs that maximise, minimise or hit a target, or that best give a class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.inverting import points_giving
from lmbp_gui.data.table import shortened
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.optimiser.ascent import Ascent
from lmbp_gui.model.optimiser.objective import Name, Objective
from lmbp_gui.model.optimiser.space import NEARBY, Space, Sums, has_levels, kept_by, whole_shares
from lmbp_gui.model.predictor import Prediction, Predictor

Row = list[float | str]
_NEAR_ENOUGH, _SLACK, _IMPLAUSIBLE = 1e-4, 0.02, 0.1  # of a target's range
_DISTANCES = NEARBY, NEARBY / 4, NEARBY / 16, NEARBY / 64
_FAR = 2.0  # times the limit of the familiar
_MADE_UP_ROWS = 2000


@dataclass(frozen=True)
class Optimum:
    inputs: dict[str, float | str]
    outputs: dict[str, float | str]
    interval: dict[str, tuple[float, float]]
    class_scores: dict[str, float]
    reached: bool  # False where the values to hit, the class or a condition is out of reach
    notes: tuple[str, ...]
    doubtful: bool = False  # the inputs or the prediction are far from all that training saw


def optimise(
    model: Predictor,
    *,
    maximise: Name | None = None,
    minimise: Name | None = None,
    hit: Mapping[str, float | str] | None = None,
    require: str | Sequence[str] = (),
    limits: Mapping[str, Any] | None = None,
    sums: Sums = None,
    near: Any = None,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Optimum:
    """Name one target or class to `maximise` or `minimise`, or give targets' values to `hit`.

    `require` holds conditions on the predictions, such as "ton>=60".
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
    objective = Objective.asked(encoding, maximise, minimise, hit, require)
    mixtures, relations = kept_by(encoding, sums)
    space = Space(encoding, limits or {}, mixtures, relations)
    anchors = None if near is None else _anchors(model, near)

    def search(anchors: Floats | None, nearby: float, held: Mapping[str, float]) -> Row:
        within = Space(encoding, space.limits | dict(held), mixtures, relations, nearby)
        with np.errstate(all="ignore"):
            return within.row(Ascent(model, within, objective).best(seed, progress, anchors))

    def meets(row: Row) -> bool:
        return not _misses(encoding, objective, next(model.predictions([row])))

    row, nearby = search(anchors, NEARBY, {}), NEARBY
    if model.familiarity and any(doubt := _doubt(model, row)):
        like = _made_up_rows(model, seed) if anchors is None else anchors
        for distance in _DISTANCES[anchors is not None :] if len(like) else ():
            closer = search(like, distance, {})
            less = _doubt(model, closer)
            if less < doubt and less[0] < 2 and (doubt[0] or meets(closer) or not meets(row)):
                row, anchors, nearby, doubt = closer, like, distance, less
            if not any(doubt):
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
        bool(
            prediction.doubts.unfamiliar.any() or _excess(encoding, prediction).max() > _IMPLAUSIBLE
        ),
    )


def _anchors(model: Predictor, near: Any) -> Floats:
    anchors = model.points(near)
    if not len(anchors):
        raise UserError(tr("There are no rows to stay near."))
    return anchors


def _made_up_rows(model: Predictor, seed: int) -> Floats:
    assert model.familiarity
    random = np.random.default_rng(seed)
    like = model.familiarity.sample(_MADE_UP_ROWS, model.encoding.signal_count, random)
    return points_giving(model.encoding, like[model.familiarity.strangeness(like) <= 1], random)


def _doubt(model: Predictor, row: Row) -> tuple[int, float]:
    """0, 1 or 2 for a row that is familiar, unfamiliar or far from training, and then how far its
    prediction is from plausible.

    Where inputs are unrelated, a corner of their ranges is a fair answer, though it is a little
    unfamiliar and may well beat every real row.
    """
    assert model.familiarity
    strangeness = float(model.familiarity.strangeness(model.encode([row]))[0])
    if not model.encoding.relations:
        return 2 * (strangeness > _FAR), 0.0
    excess = _excess(model.encoding, next(model.predictions([row]))).max()
    return (strangeness > 1) + (strangeness > _FAR), max(excess - _IMPLAUSIBLE, 0.0)


def _excess(encoding: Encoding, prediction: Prediction) -> Floats:
    """How far each target is predicted beyond its training range, as a share of that range."""
    pairs = zip(encoding.targets, prediction.values[0], strict=True)
    return np.array(
        [0.0 if t.categories else max(t.low - y, y - t.high) / t.extent for t, y in pairs]
    )


def _guess(prediction: Prediction) -> list[str]:
    sentence = tr("No training row is like this one, so the prediction is a guess.")
    return [sentence] if prediction.doubts.unfamiliar.any() else []


def _misses(encoding: Encoding, objective: Objective, prediction: Prediction) -> list[str]:
    outputs = prediction.values if prediction.class_scores is None else prediction.class_scores
    pairs = zip(objective.conditions, objective.shortfalls(outputs[0]), strict=True)
    if missed := ", ".join(str(condition) for condition, short in pairs if short > 1e-9):
        return [tr("No inputs were found that meet {missed}; these come nearest.", missed=missed)]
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
        if hold and abs(value - wanted) > _NEAR_ENOUGH * target.extent
    ]


def _beyond_training(encoding: Encoding, prediction: Prediction) -> list[str]:
    excess = _excess(encoding, prediction)
    beyond = [
        tr("{name} ({low:g} to {high:g})", name=target.name, low=target.low, high=target.high)
        for target, far in zip(encoding.targets, excess > _SLACK, strict=True)
        if far
    ]
    targets = shortened(", ".join(beyond), 200)
    if excess.max() > _IMPLAUSIBLE:
        sentence = tr(
            "The prediction is far beyond what training saw for {targets}, and may well be the "
            "model's error. Do not rely on it without a real trial.",
            targets=targets,
        )
    else:
        sentence = tr(
            "The prediction is beyond what training saw for {targets}, so confirm it by a real "
            "trial.",
            targets=targets,
        )
    return [sentence] if beyond else []


def _at_edges(encoding: Encoding, row: list[float | str]) -> list[str]:
    pairs = zip(encoding.inputs, row, strict=True)
    edge = [v.name for v, value in pairs if value in (v.low, v.high) and _slides(v)]
    names = shortened(", ".join(edge), 160)
    return [tr("At an end of the training range: {names}.", names=names)] if edge else []


def _slides(variable: Variable) -> bool:
    return variable.low < variable.high and not has_levels(variable)
