"""The spreadsheet formulas of a model with delays, in which a row refers to the rows above it."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network
from lmbp_gui.core.text import tr
from lmbp_gui.data.dates import DAY
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.storage.export.formulas import (
    ABOVE,
    ROW,
    FormulaColumn,
    Formulas,
    Layers,
    Status,
    cell,
    formula_of,
    number,
    text,
)
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.spec import Cell, Field, LayerSpec

_EPOCH = 25569  # Excel's number for 1970-01-01


def typed_rows(spec: SeriesSpec) -> list[list[Cell]]:
    """The check sequence as it is typed: the inputs, with a real date, and the measured targets."""
    rows = [[*row, *more] for row, more in zip(spec.checks.respelt, spec.measured, strict=True)]
    if clock := spec.clock:
        for row, time in zip(rows, spec.checks.numbers[:, -1].tolist(), strict=True):
            row[len(spec.inputs) - 1] = _serial(clock, time)
    return rows


def time_format(clock: Clock) -> str:
    if clock.unit == "number":
        return "General"
    if not clock.dated:
        return "hh:mm:ss"
    return "yyyy-mm-dd" + " hh:mm:ss" * bool(clock.unit == "second" and clock.step % DAY)


def _serial(clock: Clock, time: float) -> float:
    if clock.unit == "number":
        return time
    if clock.unit == "second":
        return time / DAY + _EPOCH * clock.dated
    return float(np.datetime64(clock.labels(np.array([time]))[0], "D").astype(int) + _EPOCH)


def _above(reference: str) -> str:
    return reference.replace(ROW, ABOVE)


class SeriesFormulas(Formulas):
    """The measured targets follow the inputs. An empty row ends a series."""

    _recipe: SeriesSpec

    def _put(self, title: str, formula: str, values: Any) -> str:
        return cell(self._add(self._guarded(title, formula, np.asarray(values).tolist())))

    @property
    def _next(self) -> str:
        """The cell that is added next, for a formula that reads its own column."""
        return cell(self.first_working + len(self.working))

    def _in_use(self) -> str:
        """With no inputs, nothing need be typed for a step, so a series never ends."""
        typed = super()._in_use()
        return typed if self._recipe.inputs else f"OR({typed},{_above(self._next)}=TRUE)"

    def _statuses(self, places: list[str]) -> list[int]:
        """A target need not be measured, but the time must be given."""
        spec, count = self._recipe, len(self._recipe.model.input_names)
        self._gaps = [
            cell(self._status(at, field, "", [int(row[target] is None) for row in spec.measured]))
            for target, (at, field) in enumerate(enumerate(spec.targets, len(spec.inputs)))
        ]
        statuses = self._input_statuses(spec.inputs[:count], places)
        wrong = [f"NOT(ISNUMBER({cell(count)}))"] * bool(spec.clock)
        wrong += [f"{gap}={Status.TEXT}" for gap in self._gaps]
        for field, test in zip(spec.given[count:], wrong, strict=True):
            formula = f"IF({test},{Status.TEXT},{Status.FINE})"
            statuses.append(self._add(self._guarded(field.name, formula, [0] * len(self._rows))))
        return statuses

    def _held(self, places: list[str]) -> list[str]:
        """Adds the step's number, and the inputs with each gap filled from the row above."""
        spec, statuses = self._recipe, cell(self.statuses[0], self.statuses[-1])
        formula = f"IF(MAX({statuses})<{Status.TEXT},N({_above(self._next)})+1,0)"
        self._step = self._put(tr("Place in the series"), formula, np.arange(len(self._rows)) + 1)
        self._inputs, numbers = [], spec.numbers(spec.filled_rows)
        for at, field in enumerate(spec.inputs):
            own, values = places[at] or super()._filled(at, self._fill(at)), numbers[:, at]
            if field.categories:
                values = np.array([field.codes.index(code) + 1 for code in values])
            gap = f"AND({self._step}>1,{cell(self.statuses[at])}={Status.FILLED})"
            formula = f"IF({gap},{_above(self._next)},{own})"
            if spec.clock and field is spec.inputs[-1]:
                formula = f"IF({self._step}>0,{self._time(spec.clock, cell(at))},0)"
            self._inputs.append(self._put(field.name, formula, values))
        return self._inputs

    def _fill(self, at: int) -> str:
        return self.constants.inputs[at]["fill"]

    def _time(self, clock: Clock, typed: str) -> str:
        """From Excel's date to the clock's number."""
        if clock.unit == "number":
            return typed
        if clock.unit == "month":
            return f"12*(YEAR({typed})-1970)+MONTH({typed})-1"
        if clock.unit == "weekday":
            days = f"(INT({typed})-{_EPOCH - 3})"  # since a Monday
            return f"5*INT({days}/7)+MIN(MOD({days},7),5)-3"
        if clock.dated:
            return f"ROUND(({typed}-{_EPOCH})*{DAY},3)"
        seconds = f"ROUND(MOD({typed},1)*{DAY},3)"
        midnights = f"MAX(ROUND(({_above(self._next)}-{seconds})/{DAY},0),0)"
        return f"{seconds}+{DAY}*IF({self._step}>1,{midnights},0)"

    def _filled(self, at: int, fill: str) -> str:
        return self._inputs[at]

    def _note(self, statuses: str, formulas: list[int]) -> FormulaColumn:
        note, spec = super()._note(statuses, formulas), self._recipe
        if not spec.clock:
            return note
        timeless = f"IF({self._guard},NOT(ISNUMBER({cell(len(spec.inputs) - 1)})),FALSE)"
        said = text(tr("This row needs its date or time."))
        formula, time, step = note.formula, self._inputs[-1], number(spec.clock.step)
        if spec.clock.step:
            off = f"IF(N({self._step})>1,ABS({time}-{_above(time)}-{step})>{step}/2,FALSE)"
            formula = f"IF({off},{text(tr('This is not one step after the row above.'))},{formula})"
        return note._replace(formula=f"IF({timeless},{said},{formula})")

    def _earlier(self, column: str, back: str, last: str) -> str:
        """So many rows `back` from the `last`, in a range that grows as a row is copied down."""
        span = f"{column.replace(ROW, f'${self._headings}')}:{column.replace(ROW, last)}"
        return f"INDEX({span},ROWS({span})-{back})"

    def _measured(self, at: int, field: Field, values: Floats) -> str:
        """Scaled, or else empty."""
        spec, known = self._recipe, self.constants.outputs[at]
        value = formula_of(spec.readings.get(at, "x"), cell(len(spec.inputs) + at))
        formula = (
            f'IF({self._gaps[at]}={Status.FILLED},"",({value}-{known["centre"]})*{known["gain"]})'
        )
        shown = ["" if np.isnan(each) else each for each in values.tolist()]
        return self._put(field.name, formula, np.array(shown, object))

    def _members(self, signals: list[int]) -> list[str]:
        spec, loop, step = self._recipe, self._recipe.loop, self._step
        measured = spec.scaled_targets(spec.measured_numbers)
        self._known = list(map(self._measured, range(loop.outputs), spec.targets, measured.T))
        first = np.where(np.isnan(measured[0]), spec.starts, measured[0])
        starts = []
        for known, start, value in zip(self._known, spec.starts, first, strict=True):
            formula = (
                f"IF({step}>1,{_above(self._next)},IF(ISNUMBER({known}),{known},{number(start)}))"
            )
            starts.append(self._put(tr("Starting value"), formula, [value] * len(measured)))
        before = np.vstack([self._scaled[[0] * loop.reach], self._scaled])[..., None]
        columns = []
        for at, outputs in enumerate(spec.check_run.each):
            kept = np.where(np.isnan(measured), outputs, measured)
            past = np.vstack([np.tile(first, (loop.reach, 1)), kept])[..., None]
            values = loop.fed(before, past)[:-1, :, 0].T
            columns.append(self._member(at, signals, starts, values, outputs, kept))
        return [
            self._add_range([self._guarded(target.name, own, values) for own, values in each])
            for target, each in zip(spec.targets, zip(*columns, strict=True), strict=True)
        ]

    def _member(
        self,
        at: int,
        signals: list[int],
        starts: list[str],
        values: Floats,
        outputs: Floats,
        kept: Floats,
    ) -> list[tuple[str, list[float]]]:
        """Adds its memory, its taps and its layers. Returns each output's cell and values."""
        spec, loop, name = self._recipe, self._recipe.loop, str(at + 1)
        # The memory comes first, since the taps read it; its formulas wait for the outputs.
        slots = [len(self.working) + target for target in range(loop.outputs)]
        memory = [self._put("", "", ()) for _ in slots]
        titles, formulas = spec.tap_names, self._taps(memory, signals, starts)
        fed = self._add_range(list(map(self._guarded, titles, formulas, values.T.tolist())))
        neurons: Layers = self.constants.neurons[at]
        nets = self._network(name, *_plain(spec.networks[at]), neurons, fed, values)
        found = []
        for target, net in enumerate(nets):
            total = cell(self._add(net))
            if spec.shortcuts:
                _, weights = self.constants.neurons[len(spec.networks) + at][0][target]
                total += f"+SUMPRODUCT({fed},{weights})"
            formula = f"MIN(MAX({total},{number(loop.low[target])}),{number(loop.high[target])})"
            own, known = self._put(net.title, formula, outputs[:, target]), self._known[target]
            title = tr("{name}, as remembered", name=spec.targets[target].name)
            self.working[slots[target]] = self._guarded(
                title, f"IF(ISNUMBER({known}),{known},{own})", kept[:, target].tolist()
            )
            found.append((own, outputs[:, target].tolist()))
        return found

    def _taps(self, memory: list[str], signals: list[int], starts: list[str]) -> Iterator[str]:
        spec, step = self._recipe, self._step
        for place, delay in spec.taps[: spec.loop.fed_back]:
            earlier = self._earlier(memory[place], str(delay - 1), ABOVE)
            yield f"IF({step}>{delay},{earlier},{starts[place]})"
        for place, delay in spec.taps[spec.loop.fed_back :]:
            own = cell(signals[place])
            earlier = self._earlier(own, f"MIN({delay},{step}-1)", ROW)
            yield earlier if delay else own

    def _mean(self, members: str) -> str:
        count, dropped = len(self._recipe.networks), self._recipe.trimmed
        # Excel rounds the count that it drops down to an even number.
        trimmed = f"TRIMMEAN({members},{2 * dropped + 0.5}/{count})"
        return trimmed if dropped else super()._mean(members)

    def _margins(self, signals: list[int], members: list[str]) -> Iterator[str]:
        spec, ages = self._recipe, self._recipe.check_run.ages
        assert spec.band
        count, margins = len(spec.band.margins), spec.band.at(ages)
        for at, own in enumerate(self._known):
            last, known = _above(self._next), self.constants.outputs[at]
            later = f"IF(ISNUMBER({_above(own)}),1,IF({last}>0,{last}+1,0))"
            formula = f"IF({self._step}>1,{later},IF(ISNUMBER({own}),1,0))"
            age = self._put(tr("Steps ahead"), formula, ages[:, at])
            margin = f"INDEX({known['margins']},IF({age}>0,MIN({age},{count}),{count}))"
            formula = f"{margin}*MAX({age}/{count},1)^{known['growth']}/{known['gain']}"
            yield self._put(tr("Margin"), formula, margins[:, at] / spec.outputs[at].gain)


def _plain(layers: Sequence[LayerSpec]) -> tuple[Network, Floats]:
    sizes = [layers[0].weights.shape[1], *(len(layer.biases) for layer in layers)]
    weights = np.concatenate([part.ravel() for layer in layers for part in layer[:2]])
    return Network(sizes, [layer.transfer for layer in layers]), weights
