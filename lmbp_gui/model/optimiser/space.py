"""The inputs that the optimiser may choose from. Points are rows of unscaled signals."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.relations import Relation
from lmbp_gui.data.table import Column, Table, find_name, shortened
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.optimiser.equations import Equation, holds, solved

_MOST_LEVELS = 20
_DIGITS = 3  # of an input's range, to which a run is rounded
NEARBY = 0.1  # of an input's training range


Names = Sequence[str | int]
Sums = Sequence[Names] | Mapping[tuple[str, ...], float | str | None] | None


class Mixture(NamedTuple):
    """Inputs, by their places, that add up to a total."""

    inputs: tuple[int, ...]
    total: float


def mixture_of(
    encoding: Encoding, names: Sequence[str | int], total: float | str | None = None
) -> Mixture:
    """Without a total, the one that they have on average in training."""
    known = [variable.name for variable in encoding.inputs]
    places = tuple(dict.fromkeys(find_name(known, name) for name in names))
    if len(places) < 2 or any(encoding.inputs[at].categories for at in places):
        raise UserError(tr("A sum needs two or more inputs that hold numbers."))
    if total is None:
        mean = sum(encoding.inputs[at].typical for at in places)
        # Shares are written down rounded, so their mean misses 1 or 100 by a little.
        total = tidy if math.isclose(tidy := float(f"{mean:.2g}"), mean, rel_tol=2e-3) else mean
    return Mixture(places, finite_number(total))


def kept_by(encoding: Encoding, sums: Sums) -> tuple[list[Mixture], Sequence[Relation]]:
    """By default, the sums and the other relations that training kept. No sums free them all."""
    groups = encoding.mixtures if sums is None else sums
    totals = groups if isinstance(groups, Mapping) else dict.fromkeys(map(_group, groups))
    mixtures = [mixture_of(encoding, names, total) for names, total in totals.items()]
    return mixtures, encoding.relations if sums is None or len(sums) else ()


def _group(names: Names) -> tuple[Any, ...]:
    if isinstance(names, str):
        raise UserError(tr("Each sum is a list of inputs, as in sums=[['a', 'b']]."))
    return tuple(names)


def has_levels(variable: Variable) -> bool:
    """Whether it takes a few whole values, as a switch or a count of cylinders does."""
    return variable.whole and variable.high - variable.low <= _MOST_LEVELS


def whole_shares(
    encoding: Encoding, mixtures: Sequence[Mixture], row: Sequence[Any]
) -> dict[str, float]:
    """Shares that are counts or 0/1 switches, rounded so that they keep their sum."""
    rounded: dict[str, float] = {}
    for places, total in mixtures:
        variables = [encoding.inputs[at] for at in places]
        if all(map(has_levels, variables)) and total == round(total):
            parts, wholes = np.modf([row[at] for at in places])
            wholes[np.argsort(-parts)[: round(total - wholes.sum())]] += 1
            rounded |= {v.name: whole for v, whole in zip(variables, wholes.tolist(), strict=True)}
    return rounded


def finite_number(value: Any) -> float:
    try:
        if math.isfinite(number := float(value)):
            return number
    except (TypeError, ValueError):
        pass
    raise UserError(tr("“{text}” is not a number.", text=shortened(str(value))))


def category_place(variable: Variable, label: object) -> int:
    place = int(variable.codes(Column.of(variable.name, [str(label)]))[0])
    if place < 0:
        raise UserError(
            tr(
                "“{name}” has no category “{label}”. Choose from: {known}.",
                name=variable.name,
                label=shortened(str(label)),
                known=shortened(", ".join(variable.categories), 300),
            )
        )
    return place


class Space:
    def __init__(
        self,
        encoding: Encoding,
        limits: Mapping[str, Any],
        mixtures: Sequence[Mixture],
        relations: Sequence[Relation] = (),
        nearby: float = NEARBY,
        may_widen: bool = False,
    ) -> None:
        """With `may_widen`, a limit may lie beyond the training range."""
        self._nearby, self._may_widen = nearby, may_widen
        self.variables, self.spans = encoding.inputs, encoding.spans
        self.notes: list[str] = []
        names = [variable.name for variable in self.variables]
        asked = {find_name(names, name): limit for name, limit in limits.items()}
        self.limits = {names[at]: limit for at, limit in asked.items()}
        shares = [at for mixture in mixtures for at in mixture.inputs]
        if len(set(shares)) < len(shares):
            raise UserError(tr("An input can be part of one sum only."))
        shares += [names.index(name) for relation in relations for name in relation.names]
        self.low, self.high, self.typical = np.zeros((3, self.spans[-1].stop))
        self.choices: dict[int, Floats] = {}  # each option's signals, for inputs that do not slide
        for at, (variable, span) in enumerate(zip(self.variables, self.spans, strict=True)):
            if variable.categories:
                self.choices[at] = np.eye(variable.width)[_allowed(variable, asked.get(at))]
                self.high[span], self.typical[span] = 1.0, variable.shares
                continue
            low, high = self._range(variable, asked.get(at))
            self.low[span], self.high[span], self.typical[span] = low, high, variable.typical
            if has_levels(variable) and at not in shares and math.ceil(low) <= high:
                self.choices[at] = np.arange(math.ceil(low), math.floor(high) + 1.0)[:, None]
        widths = [v.high - v.low for v in self.variables]
        self.widths = np.repeat(widths, [v.width for v in self.variables])
        logs = [variable.scale == "log" for variable in self.variables]
        self.by_ratios = np.repeat(logs, [v.width for v in self.variables]) & (self.low > 0)
        # How far each signal moves in a step of one. Shares move alike, or projection would bend.
        self.reach = self.high - self.low
        for at in self.choices:
            self.reach[self.spans[at]] = 0.0
        self._sums = [(self._signals(mixture), mixture.total) for mixture in mixtures]
        for signals, _ in self._sums:
            self.reach[signals] = self.reach[signals].max()
        self._equations: list[Equation] = []
        if relations:
            self._keep(relations, names)

    def _keep(self, relations: Sequence[Relation], names: list[str]) -> None:
        sums = [Equation(at, np.ones(len(at)), total, False) for at, total in self._sums]
        for relation in relations:
            at = np.array([self.spans[names.index(name)].start for name in relation.names])
            sums.append(
                Equation(at, np.array(relation.factors), relation.total, relation.logarithmic)
            )
        related = shortened(", ".join(dict.fromkeys(n for r in relations for n in r.names)), 160)
        low, high = self.low[None], self.high[None]
        middle = solved(sums, self.typical.clip(low, high), low, high)
        if holds(sums, middle, self.widths)[0]:
            self._equations = sums
            self.notes.append(tr("Kept related as in training: {names}.", names=related))
        else:
            self.notes.append(
                tr("The limits break a relation that training had between {names}.", names=related)
            )

    def _range(self, variable: Variable, limit: Any) -> tuple[float, float]:
        facts = {"name": variable.name, "low": variable.low, "high": variable.high}
        if limit is None:
            return variable.low, variable.high
        if np.ndim(limit) == 0:
            if not variable.low <= (value := finite_number(limit)) <= variable.high:
                self.notes.append(
                    tr("“{name}” is held outside its training range, {low:g} to {high:g}.", **facts)
                )
            return value, value
        if len(limit) != 2:
            raise UserError(tr("“{name}” needs one value, or a lowest and a highest.", **facts))
        ends = zip(limit, (variable.low, variable.high), strict=True)
        low, high = (own if end is None else finite_number(end) for end, own in ends)
        if self._may_widen and low <= high:
            return low, high
        if max(low, variable.low) > min(high, variable.high):
            raise UserError(
                tr(
                    "The limits on “{name}” leave nothing of its training range, "
                    "{low:g} to {high:g}.",
                    **facts,
                )
            )
        if low < variable.low or high > variable.high:
            self.notes.append(
                tr("“{name}” is kept within its training range, {low:g} to {high:g}.", **facts)
            )
        return max(low, variable.low), min(high, variable.high)

    def _signals(self, mixture: Mixture) -> Indices:
        signals = np.array([self.spans[at].start for at in mixture.inputs])
        least, most = self.low[signals].sum(), self.high[signals].sum()
        facts = {
            "names": shortened(" + ".join(self.variables[at].name for at in mixture.inputs), 200),
            "total": mixture.total,
        }
        slack = 1e-9 * abs(mixture.total)
        if not least - slack <= mixture.total <= most + slack:
            raise UserError(
                tr(
                    "{names} must be {total:g}, but the limits allow only {least:g} to {most:g}.",
                    least=least,
                    most=most,
                    **facts,
                )
            )
        self.notes.append(tr("{names} is kept at {total:g}.", **facts))
        return signals

    def sample(self, count: int, random: np.random.Generator) -> Floats:
        """Random points, the first of them as near to typical as the limits allow."""
        points = random.uniform(self.low, self.high, (count, len(self.low)))
        points[0] = self.typical
        for at, options in self.choices.items():
            points[1:, self.spans[at]] = options[random.integers(len(options), size=count - 1)]
        return self.admitted(points)

    def admitted(self, points: Floats) -> Floats:
        """Any points, such as real rows, moved as little as the limits ask."""
        points = points.copy()
        for at, options in self.choices.items():
            signals = points[:, self.spans[at]]
            distances = np.square(options).sum(axis=1) - 2 * signals @ options.T
            signals[:] = options[distances.argmin(axis=1)]
        return self.nearest(points)

    def nearest(self, points: Floats, anchors: Floats | None = None) -> Floats:
        """The nearest points that keep to the ranges and the sums, and close to their anchors."""
        low, high = self.low[None], self.high[None]
        if anchors is not None:
            distance = self._nearby * self.widths
            low, high = np.maximum(low, anchors - distance), np.minimum(high, anchors + distance)
        inside = points.clip(low, high)
        for at, total in self._sums:
            inside[:, at] = _with_sum(points[:, at], low[:, at], high[:, at], total)
        if not self._equations:
            return inside
        inside = solved(self._equations, inside, low, high)
        # The distance may be too short to reach the relations. Then it gives way.
        return (
            inside
            if anchors is None
            else solved(self._equations, inside, self.low[None], self.high[None])
        )

    def rounded(self, points: Floats) -> Floats:
        """As somebody would set them. Whole inputs are whole, and limits and sums still hold."""
        spread = np.maximum(np.where(self.high > self.low, self.high - self.low, 1.0), 1e-280)
        sizes = np.where(self.by_ratios, np.minimum(np.abs(points), spread), spread)
        notches = 10.0 ** (_DIGITS - 1 - np.floor(np.log10(sizes / 2)))  # in one unit
        wholes = [s.start for v, s in zip(self.variables, self.spans, strict=True) if v.whole]
        notches[:, wholes] = 1
        low, high = np.ceil(self.low * notches - 1e-9), np.floor(self.high * notches + 1e-9)
        tidy = np.where(low <= high, np.rint(points * notches).clip(low, high) / notches, points)
        rows = np.arange(len(points))
        for at, total in self._sums:
            # What rounding took from the sum goes back to the shares that it took most from.
            rest = total - tidy[:, at].sum(axis=1, keepdims=True)
            for share in at[np.argsort(np.sign(rest) * (tidy - points)[:, at], axis=1)].T:
                wanted = tidy[rows, share] + total - tidy[:, at].sum(axis=1)
                tidy[rows, share] = wanted.clip(self.low[share], self.high[share])
        for (first, *others), factors, total, logarithmic in self._equations[len(self._sums) :]:
            known = np.log(tidy[:, others]) if logarithmic else tidy[:, others]
            follows = (total - known @ factors[1:]) / factors[0]
            follows = np.exp(follows) if logarithmic else follows
            tidy[:, first] = np.rint(follows * (finer := 1e3 * notches[:, first])) / finer
        fine = 10.0 ** (9 - np.floor(np.log10(sizes))).clip(-290, 290)
        tidy = np.rint(tidy * fine) / fine + 0.0
        inside = ((self.low - 2 / fine <= tidy) & (tidy <= self.high + 2 / fine)).all(axis=1)
        return np.where(inside[:, None], tidy, points).clip(self.low, self.high)

    def keeps_relations(self, points: Floats) -> Flags:
        return holds(self._equations, points, self.widths)

    def table(self, points: Floats) -> Table:
        return Table(
            tuple(
                Column(v.name, "category", points[:, span].argmax(axis=1), v.categories)
                if v.categories
                else Column(v.name, "number", points[:, span.start], unit=v.unit)
                for v, span in zip(self.variables, self.spans, strict=True)
            )
        )

    def row(self, point: Floats) -> list[float | str]:
        return [
            v.categories[point[span].argmax()] if v.categories else float(point[span.start])
            for v, span in zip(self.variables, self.spans, strict=True)
        ]


def _allowed(variable: Variable, limit: Any) -> list[int]:
    if limit is None:
        return list(range(variable.width))
    labels = limit if isinstance(limit, list | tuple | set | np.ndarray) else [limit]
    if not len(labels):
        raise UserError(tr("Allow at least one category of “{name}”.", name=variable.name))
    return sorted({category_place(variable, label) for label in labels})


def _with_sum(shares: Floats, low: Floats, high: Floats, total: float) -> Floats:
    """Shift every share alike, and clip. The sum is linear between the shifts that meet a limit."""
    shifts = np.sort(np.hstack([low - shares, high - shares]), axis=1)
    sums = (shares[:, None] + shifts[:, :, None]).clip(low[:, None], high[:, None]).sum(axis=2)
    rows, above = np.arange(len(shares)), (sums < total).sum(axis=1).clip(1, sums.shape[1] - 1)
    start, rise = sums[rows, above - 1], sums[rows, above] - sums[rows, above - 1]
    along = np.divide(total - start, rise, out=np.zeros(len(rise)), where=rise > 0)
    shift = shifts[rows, above - 1] + along * (shifts[rows, above] - shifts[rows, above - 1])
    return (shares + shift[:, None]).clip(low, high)
