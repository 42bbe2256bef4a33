"""From raw columns to the network's scaled numbers and back. A model keeps only this of a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import FailFast

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import tr
from lmbp_gui.data.bounds import find_bounds
from lmbp_gui.data.formulas.parsing import stored_tree
from lmbp_gui.data.formulas.tree import columns_in, evaluate
from lmbp_gui.data.mixtures import find_mixtures
from lmbp_gui.data.relations import Relation, find_relations
from lmbp_gui.data.roles import Aim, Names, Roles
from lmbp_gui.data.scales import SCALES, choice_of
from lmbp_gui.data.shaped import sources
from lmbp_gui.data.table import Column, Table
from lmbp_gui.data.variable import Variable

_NUDGE = 1e-5  # for slopes by central differences


class Encoding(Settings):
    """The one place that knows how raw columns become the network's inputs, and its outputs
    the answers.

    `inputs` are the raw columns that a model asks for. A *point* is a row of their signals, in the
    user's units. The network receives the `fed` variables, among which are the `derived` ones.

    To classify, `targets` is a single variable whose categories are the classes. Where those were
    several 0/1 columns, `class_columns` is set and the categories are those columns' names.
    """

    inputs: Annotated[tuple[Variable, ...], FailFast()]
    targets: Annotated[tuple[Variable, ...], FailFast()]
    class_columns: bool = False
    table_names: Names = ()  # to match a file without a header by position
    relations: Annotated[tuple[Relation, ...], FailFast()] = ()  # other exact ones, of inputs
    mixtures: Annotated[tuple[Names, ...], FailFast()] = ()  # inputs with a fixed sum
    derived: Annotated[tuple[Variable, ...], FailFast()] = ()  # inputs that have a formula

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
            if variable.scale and np.isnan(variable.on_scale(np.array(variable.low))):
                raise UserError(
                    tr("“{name}” has no values in the training rows.", name=column.name)
                )
            scaled = scale or variable.categories
            return variable.scaled_onto(*onto, constant_gain) if scaled else variable

        def target(column: Column) -> Variable:
            variable = learnt(column, target_range, 1.0)
            if not bounded or variable.categories or variable.scale:
                return variable
            floor, ceiling = find_bounds(column.values[rows])
            return variable.changed(floor=floor, ceiling=ceiling)

        def given(column: Column) -> Variable:
            if column.name in fed:
                return learnt(column, (-1.0, 1.0), 0.0)
            unfed = learnt(replace(column, scale=""), (-1.0, 1.0), 0.0)
            return unfed.changed(only_in_formulas=True)

        _check_formulas(table, roles)
        fed = set(roles.inputs)
        inputs = [table.column(name) for name in sources(table, roles.inputs)]
        mixtures = find_mixtures(inputs, rows)
        return cls(
            inputs=tuple(map(given, inputs)),
            derived=tuple(given(c) for c in map(table.column, roles.inputs) if c.formula),
            targets=tuple(map(target, target_columns(table, roles))),
            class_columns=roles.task == "classify" and len(roles.targets) > 1,
            table_names=tuple(column.name for column in table.columns if not column.formula),
            relations=find_relations(inputs, rows, mixtures),
            mixtures=mixtures,
        )

    @property
    def task(self) -> Aim:
        return "classify" if self.classes else "fit"

    @property
    def classes(self) -> tuple[str, ...]:
        return self.targets[0].categories

    @property
    def output_names(self) -> tuple[str, ...]:
        """The classes, or else the targets."""
        return self.classes or tuple(target.name for target in self.targets)

    def __eq__(self, other: object) -> bool:
        """By the fields alone. pydantic would first try the cached arrays too, and fail."""
        return isinstance(other, Encoding) and self.model_dump() == other.model_dump()

    def __hash__(self) -> int:
        return hash((self.inputs, self.targets))

    @cached_property
    def fed(self) -> tuple[Variable, ...]:
        """What the network receives, in order."""
        return (*(each for each in self.inputs if not each.only_in_formulas), *self.derived)

    @cached_property
    def is_linear(self) -> bool:
        """Whether the network's inputs are the points, merely shifted and stretched."""
        return not (self.derived or any(variable.scale for variable in self.inputs))

    @cached_property
    def spans(self) -> tuple[slice, ...]:
        """Where each of the `inputs` lies in a point."""
        return _spans(self.inputs)

    @cached_property
    def signal_count(self) -> int:
        """How many inputs the network has."""
        return sum(variable.width for variable in self.fed)

    @property
    def signal_names(self) -> list[str]:
        """Of the network's inputs."""
        return [
            f"{choice_of(each.scale)}({name})" if each.scale else name
            for each in self.fed
            for name in each.signal_names
        ]

    def points(self, columns: Sequence[Column]) -> Floats:
        """From a column for each of the `inputs`, with their gaps filled."""
        return _signals(self.inputs, columns)

    def encode_inputs(self, columns: Sequence[Column], rows: int = 0) -> Floats:
        """`rows` counts them for a lone series, which has no input."""
        if not columns:
            return np.empty((rows, 0))
        return _standardised(self._features(self.points(columns)), *self.input_scaling)

    def encode_targets(self, columns: Sequence[Column]) -> Floats:
        return self.scale_targets(_signals(self.targets, columns))

    def scale_inputs(self, points: Floats) -> Floats:
        """The network's inputs at these points."""
        centre, gain = self.input_scaling
        return (self._features(points) - centre) * gain

    def unscale_inputs(self, inputs: Floats) -> Floats:
        """The points again, but a column that only formulas use is left at its typical value."""
        centre, gain = self.input_scaling
        values = centre + inputs / np.where(gain, gain, np.inf)
        if self.is_linear:
            return values
        places = dict(zip((each.name for each in self.fed), _spans(self.fed), strict=True))
        points = np.empty((*inputs.shape[:-1], self.spans[-1].stop))
        for each, span in zip(self.inputs, self.spans, strict=True):
            own = each.typical if each.only_in_formulas else values[..., places[each.name]]
            points[..., span] = SCALES[each.scale].back(np.asarray(own)) if each.scale else own
        return points

    def moved(self, points: Floats, at: int, signals: Floats) -> tuple[Indices, Floats]:
        """Which of the network's inputs change, and to what, when one raw input takes these
        `signals`, shaped (variants, rows or 1, its width)."""
        name, (centre, gain) = self.inputs[at].name, self.input_scaling
        places: list[int] = []
        values = []
        shape = (len(signals), len(points))
        for variable, span in self._fed_by[name]:
            places += range(span.start, span.stop)
            own = self._feature(variable, self._columns(points, variable) | {name: signals})
            values.append(np.broadcast_to(own, (*shape, variable.width)))
        return np.array(places), (np.concatenate(values, 2) - centre[places]) * gain[places]

    def by_input(self, signals: Flags) -> Flags:
        """From flags of the network's inputs, flags of the raw inputs that feed them."""
        if not self.derived:
            return np.logical_or.reduceat(signals, [span.start for span in self.spans], 1)
        each = ([signals[:, span] for _, span in fed] for fed in self._fed_by.values())
        return np.column_stack([np.hstack(own).any(axis=1) for own in each])

    def without_value(self, points: Floats) -> Flags:
        """For each point and input, whether a formula that uses it has no value there."""
        lost = np.zeros((len(points), len(self.inputs)), bool)
        for variable in self.derived:
            columns = self._columns(points, variable)
            places = [self._places[name] for name in columns]
            lost[:, places] |= np.isnan(evaluate(stored_tree(variable.formula), columns))
        return lost

    def _features(self, points: Floats) -> Floats:
        if self.is_linear:
            return points
        each = [self._feature(variable, self._columns(points, variable)) for variable in self.fed]
        return np.asfortranarray(np.concatenate(each, -1))

    def _columns(self, points: Floats, variable: Variable) -> dict[str, Floats]:
        names = columns_in(variable.expression)
        return {name: points[..., self.spans[self._places[name]]] for name in names}

    @staticmethod
    def _feature(variable: Variable, columns: dict[str, Floats]) -> Floats:
        if not variable.formula:
            return variable.on_scale(columns[variable.name])
        values = evaluate(stored_tree(variable.formula), columns)
        return variable.on_scale(np.where(np.isnan(values), variable.typical, values))

    @cached_property
    def _places(self) -> dict[str, int]:
        return {variable.name: at for at, variable in enumerate(self.inputs)}

    @cached_property
    def _fed_by(self) -> dict[str, list[tuple[Variable, slice]]]:
        found: dict[str, list[tuple[Variable, slice]]] = {each.name: [] for each in self.inputs}
        for variable, span in zip(self.fed, _spans(self.fed), strict=True):
            for name in columns_in(variable.expression):
                found[name].append((variable, span))
        return found

    def scale_targets(self, values: Floats) -> Floats:
        values = np.array(values, float)
        for at, target in self._on_scales():
            values[..., at] = target.on_scale(values[..., at])
        return _standardised(values, *self.target_scaling)

    def unscale(self, outputs: Floats) -> Floats:
        """Outputs in the targets' units; for classes, a score near 1 or 0 for each."""
        centre, gain = self.target_scaling
        values = outputs / gain + centre
        for at, target in self._on_scales():
            values[..., at] = SCALES[target.scale].back(values[..., at])
        return values

    def ends(self, outputs: Floats, margins: Floats) -> tuple[Floats, Floats]:
        """An interval in the targets' units, from scaled outputs and margins."""
        middle, width = self.predicted(outputs), self.unscale_errors(margins)
        low, high = middle - width, middle + width
        for at, _ in self._on_scales():
            low[..., at] = self.unscale(outputs - margins)[..., at]
            high[..., at] = self.unscale(outputs + margins)[..., at]
        return self.bounded(low), self.bounded(high)

    def misses(self, targets: Floats, outputs: Floats) -> Floats:
        """Scaled targets less scaled outputs, once those are kept within any bounds."""
        if self._bounds is None:
            return targets - outputs
        centre, gain = self.target_scaling
        return targets - outputs.clip(*((end - centre) * gain for end in self._bounds))

    def _on_scales(self) -> Iterator[tuple[int, Variable]]:
        return ((at, target) for at, target in enumerate(self.targets) if target.scale)

    def bounded(self, values: Floats) -> Floats:
        """Values in the targets' units, kept within any bounds that the targets have."""
        return values if self._bounds is None else values.clip(*self._bounds)

    def predicted(self, outputs: Floats) -> Floats:
        """What the network's outputs predict, in the targets' units."""
        return self.bounded(self.unscale(outputs))

    def unscale_errors(self, errors: Floats) -> Floats:
        """Differences between outputs, in the targets' units, or on a target's scale."""
        return errors / self.target_scaling[1]

    def range_error(self, errors: Floats) -> float:
        """Their mean square as it would be with every target's range mapped onto [-1, 1]."""
        ranges = [np.ptp(t.on_scale(np.array([t.low, t.high]))) for t in self.targets]
        halves = np.repeat([each / 2 or 1.0 for each in ranges], [t.width for t in self.targets])
        return float(np.square(self.unscale_errors(errors) / halves).mean())

    def slopes_by_output(self, by_target: Floats, outputs: Floats) -> Floats:
        """Slopes with respect to the targets in their units, as slopes by the network's outputs."""
        slopes = by_target / self.target_scaling[1]
        for at, _ in self._on_scales():
            rise = self.unscale(outputs + _NUDGE) - self.unscale(outputs - _NUDGE)
            slopes[..., at] = by_target[..., at] * rise[..., at] / (2 * _NUDGE)
        return slopes

    def slopes_by_signal(self, by_input: Floats, points: Floats) -> Floats:
        """Slopes with respect to the network's inputs, as slopes by these points' signals."""
        by_feature = by_input * self.input_scaling[1]
        if self.is_linear:
            return by_feature
        slopes = np.zeros(points.shape)
        for at, (raw, span) in enumerate(zip(self.inputs, self.spans, strict=True)):
            if raw.categories:
                slopes[:, span] = by_feature[:, self._fed_by[raw.name][0][1]]
                continue
            own = points[:, span]
            step = _NUDGE * np.minimum(np.where(own, abs(own), np.inf), raw.extent)
            places, (down, up) = self.moved(points, at, np.array([own - step, own + step]))
            slopes[:, span] = (by_input[:, places] * (up - down)).sum(1, keepdims=True) / (2 * step)
        return slopes

    @cached_property
    def _bounds(self) -> tuple[Floats, Floats] | None:
        ends = np.array([(target.floor, target.ceiling) for target in self.targets], float).T
        if np.isnan(ends).all():
            return None
        return np.nan_to_num(ends[0], nan=-np.inf), np.nan_to_num(ends[1], nan=np.inf)

    @cached_property
    def input_scaling(self) -> tuple[Floats, Floats]:
        """The centre and gain of each of the network's inputs."""
        return _scaling(self.fed)

    @cached_property
    def target_scaling(self) -> tuple[Floats, Floats]:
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


def _scaling(variables: Sequence[Variable]) -> tuple[Floats, Floats]:
    """The centre and gain of each signal."""
    widths = [variable.width for variable in variables]
    centres, gains = zip(*((v.centre, v.gain) for v in variables), strict=True)
    return np.repeat(centres, widths), np.repeat(gains, widths)


def _spans(variables: Sequence[Variable]) -> tuple[slice, ...]:
    ends = accumulate((variable.width for variable in variables), initial=0)
    return tuple(slice(start, end) for start, end in pairwise(ends))


def _signals(variables: Sequence[Variable], columns: Sequence[Column]) -> Floats:
    # Column by column is how a table is stored, and how the network reads its inputs.
    spans = _spans(variables)
    result = np.empty((len(columns[0].values), spans[-1].stop), order="F")
    for variable, column, span in zip(variables, columns, spans, strict=True):
        variable.write_signals(column, result[:, span])
    return result


def _standardised(values: Floats, centre: Floats, gain: Floats) -> Floats:
    """In place."""
    values -= centre
    values *= gain
    return values


def _check_formulas(table: Table, roles: Roles) -> None:
    for name in (name for name in roles.inputs if table.column(name).formula):
        if targets := set(sources(table, [name])).intersection(roles.targets):
            raise UserError(
                tr(
                    "“{name}” is worked out from the target “{target}”, so it cannot be an input.",
                    name=name,
                    target=min(targets),
                )
            )
    if roles.task == "classify" and any(table.column(name).formula for name in roles.targets):
        raise UserError(tr("A formula column can be fitted, but cannot name classes."))
