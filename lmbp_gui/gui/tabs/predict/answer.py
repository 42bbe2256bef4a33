"""The model's answer for the form's row. Made off the window's thread."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.tabs.predict.form import Value
from lmbp_gui.model.model import Model
from lmbp_gui.model.optimiser.space import mixture_of
from lmbp_gui.model.predictor import Prediction

_SUM_TOLERANCE = 0.02


class Answer(NamedTuple):
    prediction: Prediction
    warnings: list[str]
    point: Floats


@np.errstate(all="ignore")
def answer(model: Model, row: Sequence[Value]) -> Answer:
    prediction = next(model.predictions([row]))
    return Answer(prediction, _warnings(model, row, prediction), model.points([row])[0])


def _warnings(model: Model, row: Sequence[Value], prediction: Prediction) -> list[str]:
    def named(flags: Flags) -> str:
        return shortened(", ".join(model.input_names[at] for at in np.flatnonzero(flags)[:40]), 90)

    warnings = []
    if names := named(prediction.doubts.unfamiliar[0]):
        warnings.append(
            tr(
                "A guess, which may be far off: no training row is like this one. "
                "Most unusual: {names}.",
                names=names,
            )
        )
    if names := named(prediction.doubts.outside[0]):
        warnings.append(tr("Outside the training range, so less sure: {names}.", names=names))
    if names := named(prediction.doubts.filled[0]):
        warnings.append(tr("Missing, so filled with a typical value: {names}.", names=names))
    for group in model.encoding.mixtures:
        places, total = mixture_of(model.encoding, group)
        values = [(row[at], model.encoding.inputs[at].typical) for at in places]
        now = sum(value if isinstance(value, float) else typical for value, typical in values)
        if abs(now - total) > _SUM_TOLERANCE * total:
            warnings.append(
                tr(
                    "{names} is {now:.4g} here, but always {total:g} in training.",
                    names=shortened(" + ".join(group), 70),
                    now=now,
                    total=total,
                )
            )
    return warnings
