"""From raw columns to the network's scaled numbers and back. A model keeps only this of a table."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import FailFast

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.bounds import find_bounds
from lmbp_gui.data.mixtures import find_mixtures
from lmbp_gui.data.relations import Relation, find_relations
from lmbp_gui.data.roles import Names, Roles, Task
from lmbp_gui.data.table import Column, Table, loosely

MOST_CATEGORIES = 200
_NUMERAL = re.compile(r"\s*[-+]?[0-9]{1,15}(?:\.[0-9]*)?\s*")


class Variable(Settings):
    """One raw column: a number, or with `categories` one 0/1 signal for each of them.

    `low` and `high` are the training range. A missing input becomes `typical`, the training mean;
    a missing or unseen category becomes `shares`, how often each one occurs in training.
    The network sees each signal as (signal - centre) * gain.
    """

    name: str
    low: float = 0.0
    high: float = 1.0
    typical: float = 0.0
    whole: bool = False  # every training value is a whole number
    categories: Names = ()
    shares: Annotated[tuple[float, ...], FailFast()] = ()
    missing_marks: Names = ()  # declared in training, so the reader applies them again
    unit: str = ""
    floor: float | None = None  # of a target that piles up against it
    ceiling: float | None = None
    centre: float = 0.0
    gain: float = 1.0

    @classmethod
    def learn(cls, column: Column, rows: Indices) -> "Variable":
        values = column.values[rows]
        values = values[~column.missing[rows]]
        if not len(values):  # it is then a constant, and has no say
            values = column.values[~column.missing][:1]
        if not len(values):
            raise UserError(tr("“{name}” has no values in the training rows.", name=column.name))
        known: dict[str, Any] = {"name": column.name, "missing_marks": column.missing_marks}
        if column.kind == "number":
            low, high = float(values.min()), float(values.max())
            typical = min(max(float((values / len(values)).sum()), low), high)
            whole = bool((values == np.rint(values)).all())
            return cls.checked(
                low=low, high=high, typical=typical, whole=whole, unit=column.unit, **known
            )
        codes, counts = np.unique(values, return_counts=True)
        if len(codes) > MOST_CATEGORIES:
            raise UserError(
                tr(
                    "“{name}” has {count} different values; a category can have at most {most}.",
                    name=column.name,
                    count=len(codes),
                    most=MOST_CATEGORIES,
                )
            )
        categories = tuple(column.labels[code] for code in codes)
        return cls(categories=categories, shares=tuple(counts / counts.sum()), **known)

    def scaled_onto(self, bottom: float, top: float, constant_gain: float) -> "Variable":
        """With the centre and gain that map its training range onto this one."""
        gain = (top - bottom) / (self.high - self.low) if self.high > self.low else constant_gain
        shift = (top + bottom) / 2 / gain if gain else 0.0
        return self.changed(centre=self.low / 2 + self.high / 2 - shift, gain=gain)

    @property
    def varies(self) -> bool:
        return len(self.categories) > 1 if self.categories else self.high > self.low

    @property
    def width(self) -> int:
        return len(self.categories) or 1

    @property
    def signal_names(self) -> list[str]:
        return [f"{self.name}={category}" for category in self.categories] or [self.name]

    def check_unit(self, unit: str) -> None:
        """A number that is written with another unit than in training would be misread."""
        if unit and self.unit and unit != self.unit:
            raise UserError(
                tr(
                    "“{name}” is in {given} here, but the model was trained on {unit}. "
                    "Convert it first.",
                    name=self.name,
                    given=unit,
                    unit=self.unit,
                )
            )

    def codes(self, column: Column) -> Indices:
        """Each cell's place in `categories`, or -1 where it is missing or unseen."""
        column = column.as_category()
        places = {_likeness(category): at for at, category in enumerate(self.categories)}
        exact = {category: at for at, category in enumerate(self.categories)}
        lookup = [exact.get(label, places.get(_likeness(label), -1)) for label in column.labels]
        return np.array([*lookup, -1])[column.values]

    def signals(self, column: Column) -> Floats:
        """Unscaled numbers, one row per cell."""
        if self.categories:
            return np.vstack([np.eye(self.width), self.shares])[self.codes(column)]
        if column.kind != "number":
            raise UserError(tr("“{name}” should hold numbers, but holds words.", name=self.name))
        return np.where(column.missing, self.typical, column.values)[:, None]


class Encoding(Settings):
    """The one place that knows how a column is scaled.

    To classify, `targets` is a single variable whose categories are the classes. Where those were
    several 0/1 columns, `class_columns` is set and the categories are those columns' names.
    """

    inputs: Annotated[tuple[Variable, ...], FailFast()]
    targets: Annotated[tuple[Variable, ...], FailFast()]
    class_columns: bool = False
    table_names: Names = ()  # to match a file without a header by position
    relations: Annotated[tuple[Relation, ...], FailFast()] = ()  # other exact ones, of inputs
    mixtures: Annotated[tuple[Names, ...], FailFast()] = ()  # inputs with a fixed sum

    @classmethod
    def learn(
        cls,
        table: Table,
        roles: Roles,
        rows: Indices,
        target_range: tuple[float, float],
        scale: bool = True,
        bounded: bool = False,
    ) -> "Encoding":
        """From the training `rows` alone. Inputs map onto [-1, 1], and a constant one onto 0.

        Without `scale`, numbers reach the network as they are. With `bounded`, a target that piles
        up against a bound keeps it.
        """

        def learnt(column: Column, onto: tuple[float, float], constant_gain: float) -> Variable:
            variable = Variable.learn(column, rows)
            scaled = scale or variable.categories
            return variable.scaled_onto(*onto, constant_gain) if scaled else variable

        def target(column: Column) -> Variable:
            variable = learnt(column, target_range, 1.0)
            if not bounded or variable.categories:
                return variable
            floor, ceiling = find_bounds(column.values[rows])
            return variable.changed(floor=floor, ceiling=ceiling)

        inputs = [table.column(name) for name in roles.inputs]
        mixtures = find_mixtures(inputs, rows)
        return cls(
            inputs=tuple(learnt(column, (-1.0, 1.0), 0.0) for column in inputs),
            targets=tuple(map(target, target_columns(table, roles))),
            class_columns=roles.task == "classify" and len(roles.targets) > 1,
            table_names=table.names,
            relations=find_relations(inputs, rows, mixtures),
            mixtures=mixtures,
        )

    @property
    def task(self) -> Task:
        return "classify" if self.classes else "fit"

    @property
    def classes(self) -> tuple[str, ...]:
        return self.targets[0].categories

    @cached_property
    def spans(self) -> tuple[slice, ...]:
        """Where each input's signals lie among the network's inputs."""
        ends = accumulate((variable.width for variable in self.inputs), initial=0)
        return tuple(slice(start, end) for start, end in pairwise(ends))

    @property
    def signal_count(self) -> int:
        return self.spans[-1].stop

    def encode_inputs(self, columns: Sequence[Column]) -> Floats:
        return _encode(self.inputs, columns, *self._input_scaling)

    def encode_targets(self, columns: Sequence[Column]) -> Floats:
        return _encode(self.targets, columns, *self._target_scaling)

    def scale_inputs(self, signals: Floats, span: slice = slice(None)) -> Floats:
        """From rows of signals in the user's units: all of them, or those in `span`."""
        centre, gain = self._input_scaling
        return (signals - centre[span]) * gain[span]

    def unscale_inputs(self, inputs: Floats) -> Floats:
        centre, gain = self._input_scaling
        return centre + inputs / np.where(gain, gain, np.inf)

    def scale_targets(self, values: Floats) -> Floats:
        centre, gain = self._target_scaling
        return (values - centre) * gain

    def unscale(self, outputs: Floats) -> Floats:
        """Outputs in the targets' units; for classes, a score near 1 or 0 for each."""
        centre, gain = self._target_scaling
        return outputs / gain + centre

    def bounded(self, values: Floats) -> Floats:
        """Values in the targets' units, kept within any bounds that the targets have."""
        return values if self._bounds is None else values.clip(*self._bounds)

    def predicted(self, outputs: Floats) -> Floats:
        """What the network's outputs predict, in the targets' units."""
        return self.bounded(self.unscale(outputs))

    def unscale_errors(self, errors: Floats) -> Floats:
        """Differences between outputs, in the targets' units."""
        return errors / self._target_scaling[1]

    def range_error(self, errors: Floats) -> float:
        """Their mean square as it would be with every target's range mapped onto [-1, 1]."""
        halves = [(t.high - t.low) / 2 or 1.0 for t in self.targets for _ in range(t.width)]
        return float(np.square(self.unscale_errors(errors) / halves).mean())

    def slopes_by_output(self, by_target: Floats) -> Floats:
        """Slopes with respect to the targets in their units, as slopes by the network's outputs."""
        return by_target / self._target_scaling[1]

    def slopes_by_signal(self, by_input: Floats) -> Floats:
        """Slopes with respect to the network's inputs, as slopes by signals in the user's units."""
        return by_input * self._input_scaling[1]

    @cached_property
    def _bounds(self) -> tuple[Floats, Floats] | None:
        ends = np.array([(target.floor, target.ceiling) for target in self.targets], float).T
        if np.isnan(ends).all():
            return None
        return np.nan_to_num(ends[0], nan=-np.inf), np.nan_to_num(ends[1], nan=np.inf)

    @cached_property
    def _input_scaling(self) -> tuple[Floats, Floats]:
        return _scaling(self.inputs)

    @cached_property
    def _target_scaling(self) -> tuple[Floats, Floats]:
        return _scaling(self.targets)

    def decode(self, outputs: Floats) -> NDArray[Any]:
        """One column per target: numbers in the user's units, or the winning class."""
        if self.classes:
            return np.array(self.classes, dtype=object)[outputs.argmax(axis=1)][:, None]
        return self.predicted(outputs)


def target_columns(table: Table, roles: Roles) -> list[Column]:
    """The targets as the task needs them: numbers to fit, or one column of classes."""
    columns = [table.column(name) for name in roles.targets]
    words = [column.name for column in columns if column.kind != "number"]
    if roles.task == "classify" and len(columns) == 1:
        return [columns[0].as_category()]
    if words:
        message = tr(
            "“{name}” holds words, so it must be the only target, to classify.", name=words[0]
        )
        raise UserError(message)
    return columns if roles.task == "fit" else [_class_from_flags(table, columns)]


def _class_from_flags(table: Table, columns: list[Column]) -> Column:
    flags = np.column_stack([column.values for column in columns])
    missing = np.isnan(flags).any(axis=1)
    wrong = ~missing & ~(np.isin(flags, (0, 1)).all(axis=1) & (flags.sum(axis=1) == 1))
    if wrong.any():
        raise UserError(
            tr(
                "To classify with several targets, each row needs one 1 and otherwise 0s. "
                "Line {line} does not have that.",
                line=table.line(int(wrong.argmax())),
            )
        )
    codes = np.where(missing, -1, flags.argmax(axis=1)).astype(np.int32)
    return Column("class", "category", codes, tuple(column.name for column in columns))


def _likeness(label: str) -> str | float:
    """Spreadsheets turn 007 into 7 and 1 into 1.0, and people type in any case."""
    return float(label) if _NUMERAL.fullmatch(label) else loosely(label)


def _scaling(variables: Sequence[Variable]) -> tuple[Floats, Floats]:
    """The centre and gain of each signal."""
    widths = [variable.width for variable in variables]
    centres, gains = zip(*((v.centre, v.gain) for v in variables), strict=True)
    return np.repeat(centres, widths), np.repeat(gains, widths)


def _encode(
    variables: Sequence[Variable], columns: Sequence[Column], centre: Floats, gain: Floats
) -> Floats:
    # Column by column is how a table is stored, and how the network reads its inputs.
    result, at = np.empty((len(columns[0].values), len(gain)), order="F"), 0
    for variable, column in zip(variables, columns, strict=True):
        result[:, at : at + variable.width] = variable.signals(column)
        at += variable.width
    result -= centre
    result *= gain
    return result
