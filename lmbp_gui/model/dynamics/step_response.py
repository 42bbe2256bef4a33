"""How a model with delays answers a sudden, lasting change of one input."""

from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.table import Column
from lmbp_gui.model.dynamics.model import DynamicModel

_LENGTHS = (500, 4000, 32_000)  # of the wait before the step, and of the run after it
_STILL = 1e-3  # of the response's size
_BAND, _RISEN = 0.02, 1 - np.exp(-1)


class StepResponse(NamedTuple):
    """One target's. The input changes at `values[0]`, and times count the steps from there."""

    before: float
    values: Floats
    at_rest: bool  # both before the step and in the end; if not, the figures below mean nothing

    @property
    def change(self) -> float:
        return float(self.values[-1] - self.before)

    @property
    def dead_time(self) -> int:
        """Until it has moved by 2 % of its greatest change."""
        moved = np.abs(self.values - self.before)
        return int((moved > _BAND * moved.max()).argmax())

    @property
    def rise_time(self) -> int:
        """Until it has gone 63 % of the way."""
        gone = (self.values - self.before) * np.sign(self.change)
        return int((gone >= _RISEN * abs(self.change)).argmax())

    @property
    def settling_time(self) -> int:
        """Until it stays near its end, within 2 % of its greatest change."""
        band = _BAND * np.abs(self.values - self.before).max()
        return int(np.flatnonzero(np.abs(self.values - self.values[-1]) > band).max(initial=-1)) + 1


def step_response(
    model: DynamicModel, name: str, start: float, end: float, progress: Progress = no_progress
) -> list[StepResponse]:
    """For each target, once the model has come to rest with the input `name` at `start`.

    The other inputs keep their typical values, and any trend and seasons their average.
    """
    encoding = model.encoding
    if not any(each.name == name and not each.categories for each in encoding.inputs):
        raise UserError(tr("“{name}” is not one of the model's inputs of numbers.", name=name))
    if not np.isfinite([start, end]).all() or start == end:
        raise UserError(tr("A step goes from one number to another."))
    columns = [
        Column(each.name, "number", np.array([start, end] if each.name == name else [np.nan] * 2))
        for each in encoding.inputs
    ]
    levels = np.pad(encoding.encode_inputs(columns), ((0, 0), (0, model.loop.undelayed)))
    typical = encoding.scale_targets(np.array([[target.typical for target in encoding.targets]]))
    for length in _LENGTHS:
        length += 2 * model.loop.reach
        filled = typical.repeat(2 * length, axis=0)
        unknown, places = np.full(filled.shape, np.nan), np.arange(2 * length)
        record = Recording(levels.repeat(length, axis=0), unknown, filled, places[:1], places)
        outputs = model.simulator.run(record, unknown, progress)
        before, after = np.split(outputs, 2)
        size = np.abs(after - before[-1]).max(axis=0)
        wander = np.max([np.ptp(each[-length // 4 :], axis=0) for each in (before, after)], axis=0)
        blown = model.first_blown(outputs, places) is not None
        if (still := (wander <= _STILL * size + 1e-12) & (not blown)).all() or blown:
            break
    rests, values = encoding.predicted(before[-1:])[0], encoding.predicted(after).T
    return list(map(StepResponse, rests.tolist(), values, still.tolist()))
