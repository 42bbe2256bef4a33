"""A model with delays as plain steps and tables: a `ModelSpec` that has a memory."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.delays import delays_text
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.formulas.tree import Tree, call
from lmbp_gui.data.formulas.writing import as_text
from lmbp_gui.data.rows import input_columns
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.dynamics.memory import Memory
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.dynamics.simulator import middle_mean, trimmed_count
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export.options import ExportOptions
from lmbp_gui.storage.export.spec import (
    CHECK_ROWS,
    SHAPING_STEPS,
    STEPS,
    Cell,
    LayerSpec,
    ModelSpec,
    made_up,
)

_MOST_CHECKS = 60
_FREE_STEPS = 3  # at the end of the check sequence; few, as a chaotic model magnifies rounding
_ANY_TIME = 1e30
# By unit: the start of 1901, before which Excel's dates go wrong, and that of 2025.
_DATES = {"second": (-2177452800, 1735689600), "weekday": (-18002, 14349), "month": (-828, 660)}
_TIMES = {
    "number": "the number in that column, as in training",
    "second": "seconds since 1970-01-01 00:00, in the table's own time zone",
    "weekday": "the Mondays to Fridays from 1970-01-01 up to the day before",
    "month": "12 * (year - 1970) + month - 1",
}
_TIME_OF_DAY = "seconds since the midnight before the first step, counting on past 86400"

_STEPS = (
    "This model has delays: its rows are steps of time, in order and with none left out. Each "
    "step has its inputs, and may have measured targets. A missing input repeats the last one.",
    *STEPS[:2],
    "3. Each network is fed a value for each of the taps. The first taps, as many as fed_back, "
    "are the network's own remembered outputs, and the others are the a of step 2. A tap has a "
    "place among those, from 0, and a delay in steps. Layer by layer: a = transfer(W a + b). Add "
    "what the network's shortcut gives for the same taps, if there is one, and keep the sum from "
    "low to high. That is the network's last a.",
    STEPS[3],
    "5. For each output, sort the n networks' last a, drop (n + 1) // 4 from each end, and take "
    "the mean of the rest. outputs = that / output gain + output centre. An output below its "
    "floor becomes the floor, and one above its ceiling the ceiling.",
    "6. Each network then remembers its own last a. Where a target was measured in this step, it "
    "remembers (measured - output centre) * output gain instead. A target with a reading, which "
    "is a formula of x, goes through that first.",
    "7. Before the first step, a is that of the first step. The remembered outputs are its "
    "measured targets, as in step 6, or else the starts.",
    "8. With margins there is a 90 % interval. A target's age is the steps since it was last "
    "measured, and 1 in a first step that has it. Of n rows of margins, counted from 1, take row "
    "min(age, n), or row n if it was never measured, and multiply by max(age / n, 1)^growth. The "
    "ends are the outputs of step 5 minus and plus that / output gain, within floor and ceiling.",
    *STEPS[8:10],
    "The check rows are one made-up sequence. They are not from the training table.",
)


class Tap(NamedTuple):
    """One value that the networks are fed."""

    place: int  # among the outputs for the first `fed_back` taps, and then among the signals
    delay: int


class Stepped(NamedTuple):
    """All scaled, with a row for each step."""

    each: Floats  # of every member
    ages: Indices  # as a `Band` takes them


def spec_of(
    model: Model, progress: Progress = no_progress, options: ExportOptions | None = None
) -> ModelSpec:
    if isinstance(model, DynamicModel):
        return SeriesSpec(model, progress, options)
    return ModelSpec(model, progress, options)


class SeriesSpec(ModelSpec):
    """The time, where it is needed, is the last input, and the clock's signals are its formulas.

    Each member is a plain network plus its shortcut, which is a network of one linear layer.
    """

    model: DynamicModel

    def __init__(
        self,
        model: DynamicModel,
        progress: Progress = no_progress,
        options: ExportOptions | None = None,
    ) -> None:
        self.loop, self.band = model.loop, model.band
        self.clock = model.timing.clock if model.loop.undelayed else None  # if it is fed
        encoding = _with_clock(model.encoding, self.clock) if self.clock else model.encoding
        super().__init__(model, progress, options, encoding)
        self.given = self.inputs + self.targets
        shortcuts = []
        for layers in self.networks:
            own = len(layers[-2].biases) if layers[1:] else self.loop.width
            kept, direct = np.hsplit(layers[-1].weights, [own])
            layers[-1] = layers[-1]._replace(weights=kept)
            direct = direct if direct.size else np.zeros_like(kept)
            shortcuts.append([LayerSpec(direct, np.zeros(len(kept)), "linear")])
        self.shortcuts = shortcuts if any(layer.weights.any() for (layer,) in shortcuts) else []

    @cached_property
    def taps(self) -> list[Tap]:
        loop = self.loop
        delayed = loop.signals - loop.undelayed
        return [
            *(Tap(at, delay) for delay in loop.delays for at in range(loop.outputs)),
            *(Tap(at, delay) for delay in loop.input_delays for at in range(delayed)),
            *(Tap(at, 0) for at in range(delayed, loop.signals)),
        ]

    @property
    def tap_names(self) -> list[str]:
        return [
            f"{(self.outputs if at < self.loop.fed_back else self.signals)[place].name} "
            + (f"[t-{delay}]" if delay else "[t]")
            for at, (place, delay) in enumerate(self.taps)
        ]

    @property
    def tap_places(self) -> list[int]:
        """In flat memories that begin with the last outputs, and with the present signals."""
        taps, fed_back = self.taps, self.loop.fed_back
        return [
            *(at + (delay - 1) * len(self.outputs) for at, delay in taps[:fed_back]),
            *(at + delay * len(self.signals) for at, delay in taps[fed_back:]),
        ]

    @property
    def depths(self) -> tuple[int, int]:
        """How many steps of outputs are kept, at least 1; and of signals, with the present one."""
        return max(self.loop.memory, 1), max(self.loop.input_delays, default=0) + 1

    @property
    def trimmed(self) -> int:
        return trimmed_count(len(self.networks))

    @property
    def starts(self) -> list[float]:
        """The scaled outputs to remember at the start, where none is measured."""
        usual = np.array([target.fill for target in self.targets])
        return [float(value) for value in self.encoding.scale_targets(usual)]

    @property
    def readings(self) -> dict[int, Tree]:
        """From a measured target, as x, onto its scale."""
        targets = enumerate(self.encoding.targets)
        return {at: target.scaling_of("x") for at, target in targets if target.scale}

    @property
    def time(self) -> str:
        """What the last input is, if it is the time."""
        if not (clock := self.clock):
            return ""
        if clock.dated:
            return f"{_TIMES[clock.unit]}; 2025-01-01 is {_DATES[clock.unit][1]}"
        return _TIME_OF_DAY if clock.unit == "second" else _TIMES[clock.unit]

    @property
    def timing(self) -> list[str]:
        """Sentences on the delays and the step."""
        loop, clock = self.loop, self.model.timing.clock
        said = [f"Delays of the outputs: {delays_text(loop.delays) or 'none'}."]
        said.append(f"Delays of the inputs: {delays_text(loop.input_delays) or 'none'}.")
        if clock and clock.step:
            unit = "in the time column" if clock.unit == "number" else clock.unit
            plural = "s" * (clock.unit != "number" and clock.step != 1)
            said.append(f"One step is {clock.step:.10g} {unit}{plural}.")
        return said

    @property
    def version(self) -> int:
        return 3

    @property
    def about(self) -> tuple[str, ...]:
        time = [f"The last input is the time, which cannot be missing: {self.time}."]
        shaping = SHAPING_STEPS * self.shaped
        return (*_STEPS, *shaping, " ".join(self.timing), *time * bool(self.clock))

    @property
    def all_networks(self) -> list[list[LayerSpec]]:
        """The members, and then any shortcuts."""
        return self.networks + self.shortcuts

    @property
    def check_count(self) -> int:
        """Enough to pass the longest delay."""
        return min(self.loop.reach + CHECK_ROWS, _MOST_CHECKS)

    @cached_property
    def check_rows(self) -> list[list[Cell]]:
        """Every other input is missing in the second step."""
        dice, count = np.random.default_rng(0), self.check_count
        columns = [
            made_up(field, dice, count) for field in self.inputs[: len(self.model.input_names)]
        ]
        for column in columns[::2]:
            column[1] = None
        if clock := self.clock:
            times = _origin(clock) + np.arange(count) * (clock.step or 1.0)
            digits = {"number": 12, "second": 3}.get(clock.unit, 0)  # as a date can hold them
            columns.append([round(time, digits) for time in times.tolist()])
        return [[column[at] for column in columns] for at in range(count)]

    @cached_property
    def measured(self) -> list[list[Cell]]:
        """For the check rows. Every other target lacks its first, and all lack their last few."""
        dice, count = np.random.default_rng(1), self.check_count - _FREE_STEPS
        columns = [made_up(field, dice, count, 0.4) for field in self.targets]
        for column in columns[1::2]:
            column[0] = None
        free: list[Cell] = [None] * len(columns)
        return [*map(list, zip(*columns, strict=True)), *[free] * _FREE_STEPS]

    @property
    def measured_numbers(self) -> Floats:
        return np.array(self.measured, float)

    @cached_property
    def filled_rows(self) -> list[list[Cell]]:
        held = self.check_rows[:1]
        for row in self.check_rows[1:]:
            held.append([a if a is not None else b for a, b in zip(row, held[-1], strict=True)])
        return held

    @cached_property
    def check_signals(self) -> Floats:
        """As the app makes them, and not by the clock's formulas."""
        encoding, count = self.model.encoding, len(self.model.input_names)
        rows = [row[:count] for row in self.filled_rows]
        signals = encoding.encode_inputs(input_columns(encoding, rows) if count else [], len(rows))
        if not self.clock:
            return signals
        times = np.array([row[-1] for row in self.check_rows])
        return np.hstack([signals, self.clock.signals(times)])

    def scaled_targets(self, measured: Floats) -> Floats:
        return np.where(np.isnan(measured), np.nan, self.encoding.scale_targets(measured))

    def run(self, members: Sequence[Member], signals: Floats, measured: Floats) -> Stepped:
        """From a reset, with the `measured` targets in their own units."""
        scaled, each = self.scaled_targets(measured), []
        for member in members:
            memory = Memory(replace(self.model, members=(member,)))
            outputs, ages = [], [1 * np.isfinite(measured[0])]
            for step in zip(signals, scaled, strict=True):
                outputs.append(memory.step(*step))
                ages.append(memory.ages)
            each.append(outputs)
        return Stepped(np.array(each), np.array(ages[:-1]))

    @cached_property
    def check_run(self) -> Stepped:
        return self.run(self.model.members, self.check_signals, self.measured_numbers)

    def _check_outputs(self) -> tuple[Floats, tuple[Floats, ...]]:
        each, ages = self.check_run
        scaled = middle_mean(list(each))
        return scaled, self.encoding.ends(scaled, self.band.at(ages)) if self.band else ()

    def disturbed(self, members: Sequence[Member], inputs: Floats, shares: Floats) -> Floats:
        return self.run(members, inputs, self.measured_numbers * (1 + shares)).each


def _origin(clock: Clock) -> float:
    """A time near those in use. The check sequence starts there."""
    if clock.unit == "second" and not clock.dated:
        return 0.0
    earliest, usual = _DATES[clock.unit] if clock.dated else (-math.inf, 0)
    return float(max(round(clock.trend[0]), earliest) if clock.trend else usual)


def _with_clock(encoding: Encoding, clock: Clock) -> Encoding:
    time = clock.columns[0]
    while time in {each.name for each in encoding.inputs + encoding.derived}:
        time += "_"
    formulas: list[tuple[str, Tree]] = []
    if clock.trend:
        formulas.append(("trend", call("*", call("-", time, clock.trend[0]), clock.trend[1])))
    # From a time nearby, since an angle that is counted from 1970 loses digits.
    origin = float(np.float32(_origin(clock)))
    for period in clock.periods:
        angle = call("*", call("-", time, origin), 2 * math.pi / period)
        angle = call("+", angle, 2 * math.pi * (origin % period) / period)
        formulas += [(f"{wave} {period:.12g}", call(wave, angle)) for wave in ("sin", "cos")]
    given = Variable(name=time, low=-_ANY_TIME, high=_ANY_TIME, only_in_formulas=True)
    derived = (Variable(name=f"{time}: {name}", formula=as_text(tree)) for name, tree in formulas)
    return encoding.changed(inputs=(*encoding.inputs, given), derived=(*encoding.derived, *derived))
