"""A model with delays that is given one line at a time, and remembers the earlier ones."""

from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.dates import DAY
from lmbp_gui.data.dynamics.timeline import LONGEST_BRIDGE
from lmbp_gui.data.reading import LineParser, ReadOptions
from lmbp_gui.data.rows import input_columns
from lmbp_gui.data.table import Column, Table
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.dynamics.memory import Memory
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.predictor import Prediction

_MOST_RECORDS = 10_000  # that are remembered at once


class SeriesLines:
    """A line holds the inputs, and may hold the targets, the time and the record's label."""

    def __init__(self, model: DynamicModel, options: ReadOptions) -> None:
        self._model, self._options, self.line = model, options, 0
        self._parser: LineParser | None = None
        self._memories: dict[str, Memory] = {}  # by the record's label, the latest last
        self._label = ""

    def parse(self, text: str) -> list[float | str] | None:
        self.line += 1
        if self._parser:
            return self._parser.parse(text)
        if not text.strip() or self.line < (self._options.header or 0):
            return None
        refusal = None
        for variables in self._layouts():
            encoding = self._model.encoding.model_copy(update={"inputs": variables, "targets": ()})
            parser = LineParser(encoding, self._options)
            parser.line = self.line - 1
            try:
                row = parser.parse(text)
            except UserError as error:
                refusal = error
                continue
            self._parser, self._variables = parser, variables
            return row
        assert refusal
        raise refusal

    def _layouts(self) -> list[tuple[Variable, ...]]:
        """What a line may hold, fullest first, in the training table's order."""
        encoding, timing = self._model.encoding, self._model.timing
        clock = timing.clock
        words = [Variable(name=key, categories=("",)) for key in timing.keys]
        times = words[bool(timing.group) :]
        if clock and (clock.unit == "number" or clock.parts):
            times[0] = Variable(name=clock.columns[0])
        optional = [list(encoding.targets), words[: bool(timing.group)]]
        needed = list(encoding.inputs)
        if clock and clock.signal_count:
            needed += times
        else:
            optional.insert(1, times)
        places = {name: at for at, name in enumerate(encoding.table_names)}
        groups = (
            some for count in (3, 2, 1, 0) for some in combinations(filter(None, optional), count)
        )
        each = ([*needed, *(variable for group in some for variable in group)] for some in groups)
        return [tuple(sorted(its, key=lambda v: places.get(v.name, 0))) for its in each if its]

    def answer(self, row: list[float | str]) -> Prediction:
        model, encoding, timing = self._model, self._model.encoding, self._model.timing
        cells: dict[str, Any] = dict(
            zip((variable.name for variable in self._variables), row, strict=True)
        )
        time, clock = self._time(cells), timing.clock
        cells = {name: cell for name, cell in cells.items() if cell == cell and cell != ""}
        self._label = cells.get(timing.group, self._label)
        memory = self._memories.pop(self._label, None)
        blind = bool(encoding.inputs) and cells.keys().isdisjoint(model.input_names)
        missed = None if memory is None else self._steps_missed(memory, time, blind)
        if memory is None or missed is None:
            memory = Memory(model)
        self._memories[self._label] = memory
        if len(self._memories) > _MOST_RECORDS:
            del self._memories[next(iter(self._memories))]
        unknown = np.full(len(encoding.targets), np.nan)
        for step in range(1, 1 + (missed or 0)):
            assert clock
            memory.step(self._scaled(memory.cells, memory.time + step * clock.step), unknown)
        measured = np.array([cells.get(name, np.nan) for name in model.target_names], float)
        scaled = np.where(np.isnan(measured), np.nan, encoding.scale_targets(measured))
        memory.cells |= cells
        memory.time, memory.blind = time, (memory.blind + 1) * blind
        ages = memory.ages if missed is not None else 1 * np.isfinite(measured)
        outputs = memory.step(self._scaled(memory.cells, time), scaled)[None]
        ends = encoding.ends(outputs, model.band.at(ages[None])) if model.band else None
        given = self._columns(cells) or [Column(model.target_names[0], "number", unknown[:1])]
        return Prediction(
            encoding.predicted(outputs), ends, None, model.doubts(Table(tuple(given)))
        )

    def _columns(self, cells: dict[str, Any]) -> list[Column]:
        encoding = self._model.encoding
        row = {name: cells.get(name) for name in self._model.input_names}
        return input_columns(encoding, [row]) if encoding.inputs else []

    def _scaled(self, cells: dict[str, Any], time: float) -> Floats:
        inputs = self._model.encoding.encode_inputs(self._columns(cells), 1)[0]
        clock = self._model.timing.clock
        return np.append(inputs, clock.signals(np.array([time]))) if clock else inputs

    def _time(self, cells: dict[str, Any]) -> float:
        """NaN where the lines have none."""
        clock = self._model.timing.clock
        if not (clock and clock.step and clock.columns[0] in cells):
            return np.nan
        if any(cells[name] == "" or cells[name] != cells[name] for name in clock.columns):
            raise UserError(tr("Line {line} has no time.", line=self.line))
        stamps = (Column.of(name, [cells[name]]) for name in clock.columns)
        if not (clock.unit == "number" or clock.parts):
            stamps = (replace(each, kind="date") for each in stamps)
        return float(clock.times(Table(tuple(stamps)))[0])

    def _steps_missed(self, memory: Memory, time: float, blind: bool) -> int | None:
        """Since the record's last line; None after a break."""
        if memory.blind > LONGEST_BRIDGE and not blind:
            return None
        if not ((clock := self._model.timing.clock) and np.isfinite(gap := time - memory.time)):
            return 0
        steps = (gap if clock.dated or clock.unit == "number" else gap % DAY) / clock.step
        if not 0 <= steps <= LONGEST_BRIDGE + 1.5:
            return None
        return 0 if clock.uneven else max(round(steps) - 1, 0)
