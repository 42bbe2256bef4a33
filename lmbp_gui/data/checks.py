"""What to know about a table before training on it, in plain words and with ready fixes."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.encoding import target_columns
from lmbp_gui.data.leaks import ENOUGH_ROWS, Leak, Suspects
from lmbp_gui.data.remembering import remembered
from lmbp_gui.data.roles import Role, Roles, class_flags, natural_task, numbered_results
from lmbp_gui.data.sampling import sampled, stretches
from lmbp_gui.data.scales import SCALE_TITLES, SCALES, suggested_scale
from lmbp_gui.data.shaped import sources
from lmbp_gui.data.shaping import ScaleChoice
from lmbp_gui.data.stand_ins import declare_missing, likely_stand_in
from lmbp_gui.data.table import Column, Table, lines_text, names_text, number_label, shortened
from lmbp_gui.data.usable import usable_rows
from lmbp_gui.data.wild_cells import WildCells, screened

_SAMPLE_ROWS = 5_000  # relations between columns are judged on this many rows,
_SAMPLE_CELLS = 1_500_000  # or on fewer in a wide table
_ALIKE = 0.98
_MOST_CLASSES = 12
_RARE = 10
_MOST_SKEW_CHECKS = 50
_MOST_NAMED, _MOST_LINES = 6, 12


@dataclass(frozen=True)
class Fix:
    """One click: new roles, or by column, stand-ins to declare as missing, or scales."""

    label: str
    roles: Roles | None = None
    missing: Mapping[str, float] = field(default_factory=dict)
    scales: Mapping[str, str] = field(default_factory=dict)

    def apply(self, table: Table, roles: Roles) -> tuple[Table, Roles]:
        return declare_missing(table, self.missing) if self.missing else table, self.roles or roles


@dataclass(frozen=True)
class Finding:
    topic: str
    text: str
    serious: bool = False  # left as it is, the model or its score will mislead
    fixes: tuple[Fix, ...] = ()
    option: str = ""  # the fix on the command line
    target: str = ""  # the one that it is about, if not all
    choice: bool = False  # the default is safe, but the first fix may be what the user came for

    def to_json(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in ("topic", "text", "serious", "option")}


def check_table(
    table: Table, roles: Roles, weight_count: int = 0, delays: bool = False
) -> list[Finding]:
    """The serious findings come first, and then the choices."""
    if roles.targets and not (roles.inputs or delays):
        text = tr("No column is an input. The network needs at least one.")
        return [Finding("roles", text, serious=True)]
    # A table is checked when it opens, and again whenever a model is judged on it.
    known, asked = _reports(table), (roles, delays, tr("Classify"))  # a word tells the language
    try:
        report = known[asked] = known.get(asked) or _report(_Checks(table, roles), delays)
    except UserError as error:
        return [Finding("roles", str(error), serious=True)]
    findings = [*_too_few_rows(report, weight_count), *report.findings]
    return sorted(findings, key=lambda finding: (not finding.serious, not finding.choice))


class _Report(NamedTuple):
    findings: list[Finding]
    rows: int
    outputs: int


@remembered
def _reports(table: Table) -> dict[object, _Report]:
    return {}


def _report(checks: "_Checks", delays: bool) -> _Report:
    findings = [
        *checks.stand_ins(),
        *checks.wild_cells(),
        *checks.valueless_rows(),
        *checks.giveaways(),
        *(() if delays else checks.hidden_classes()),
        *checks.further_results(),
        *checks.skewed_columns(),
        *checks.rare_classes(),
        *checks.gaps(delays),
        *checks.constant_columns(),
        *checks.duplicate_columns(),
        *checks.correlated_inputs(),
    ]
    return _Report(findings, len(checks.rows), len(checks.targets[0].labels) or len(checks.targets))


def _too_few_rows(report: _Report, weight_count: int) -> Iterator[Finding]:
    if weight_count > 0.7 * report.rows * report.outputs:
        text = tr(
            "{rows:,} rows are few for {weights:,} weights: the network can learn them by "
            "heart. Use fewer neurons, or Bayesian regularisation.",
            rows=report.rows,
            weights=weight_count,
        )
        yield Finding("few rows", text)


class _Checks:
    def __init__(self, table: Table, roles: Roles) -> None:
        self.raw, self.screening = table, screened(table, roles)
        self.table, self.roles = (table := self.screening.table), roles
        self.rows = usable_rows(table, roles, self.screening.dropped)
        self.inputs = [table.column(name) for name in roles.inputs]
        self.targets = target_columns(table, roles)
        size = min(_SAMPLE_ROWS, max(_SAMPLE_CELLS // max(len(self.inputs), 1), 200))
        self.sample = self.rows[sampled(len(self.rows), size)]
        self.constant = [column.name for column in self.inputs if _is_constant(column)]
        self.twins = self._twins()
        idle = {*self.constant, *self.twins}
        self.varied = [column for column in self.inputs if column.name not in idle]
        self.suspects = Suspects(self.varied, self.sample)
        self.numbers = self.suspects.numbers

    def _usable(self, column: Column) -> Column:
        """Mostly the column itself, of which much is known already."""
        return column if len(self.rows) == self.table.rows else column.take(self.rows)

    def _ignoring(self, names: Sequence[str]) -> tuple[Fix, ...]:
        dropped = set(names)
        inputs = tuple(name for name in self.roles.inputs if name not in dropped)
        label = (
            tr("Ignore “{name}”", name=shortened(names[0], 24))
            if len(names) == 1
            else tr("Ignore {count:,} columns", count=len(names))
        )
        return (Fix(label, self.roles.changed(inputs=inputs)),) if inputs else ()

    def _moving(self, names: Sequence[str], role: Role, label: str) -> Fix:
        return Fix(label, self.roles.with_roles(self.table, dict.fromkeys(names, role)))

    def _twins(self) -> dict[str, str]:
        """Each input that repeats an earlier one, with that one's name."""
        earlier, twins, constant = defaultdict[bytes, list[Column]](list), {}, set(self.constant)
        for column in self.inputs:
            if column.name not in constant:
                alike = earlier[column.values[self.sample].tobytes()]
                same = (c for c in alike[:5] if np.array_equal(c.values, column.values, True))
                if twin := next(same, None):
                    twins[column.name] = twin.name
                else:
                    alike.append(column)
        return twins

    def stand_ins(self) -> Iterator[Finding]:
        counts = defaultdict[float, dict[str, int]](dict)
        used = self.inputs + [self.table.column(name) for name in self.roles.targets]
        for column in used:
            if found := likely_stand_in(self._usable(column)):
                counts[found.value][column.name] = found.cells
        for value, columns in sorted(counts.items(), key=lambda item: -len(item[1]))[:3]:
            mark = number_label(value)
            text = tr(
                "{value} lies far from the other values in {names} (cells: {count:,}). "
                "It may stand for a missing value.",
                value=mark,
                names=names_text(list(columns)),
                count=sum(columns.values()),
            )
            label = tr("Count {value} as missing", value=mark)
            fix = Fix(label, missing=dict.fromkeys(columns, value))
            # A zero is as often real, as where a machine is off, and real in the other columns.
            option = f"--missing={mark}" if value else f"--missing-in {next(iter(columns))}=0"
            yield Finding("stand-in", text, value != 0, (fix,), option, choice=not value)

    def wild_cells(self) -> Iterator[Finding]:
        kept = Fix(tr("Keep these cells"), self.roles.changed(wild_cells="keep"))
        if self.roles.wild_cells == "keep":
            if found := screened(self.raw, self.roles.changed(wild_cells="drop")).found:
                rows = np.unique(np.concatenate([cells.rows for cells in found]))
                text = tr(
                    "Far beyond the other values in {names}, and kept: {lines}.",
                    names=names_text([cells.name for cells in found]),
                    lines=lines_text(self.raw.lines_of(rows), _MOST_LINES),
                )
                fix = Fix(tr("Leave them out"), self.roles.changed(wild_cells="drop"))
                yield Finding("wild cells", text, False, (fix,), "--wild-cells drop")
            return
        by_value = defaultdict[str, list[WildCells]](list)
        for cells in self.screening.found:
            values = np.unique(self.raw.column(cells.name).values[cells.rows])
            shown = ", ".join(f"{value:.10g}" for value in values[:3]) + ", …" * (len(values) > 3)
            by_value[shown if shown in by_value or len(by_value) < _MOST_NAMED else "…"].append(
                cells
            )
        for shown, alike in by_value.items():
            rows = np.unique(np.concatenate([cells.rows for cells in alike]))
            text = tr(
                "Far beyond the other values in {names}, so left out: {values} on {lines}.",
                names=names_text([cells.name for cells in alike]),
                values=shown,
                lines=lines_text(self.raw.lines_of(rows), _MOST_LINES),
            )
            yield Finding("wild cells", text, False, (kept,), "--wild-cells keep", choice=True)

    def valueless_rows(self) -> Iterator[Finding]:
        for name, lost in self.screening.valueless.items():
            column, rows = self.table.column(name), np.flatnonzero(lost)
            facts = {"name": shortened(name), "lines": lines_text(self.table.lines_of(rows))}
            if column.missing[rows].any():
                text = tr("The formula of “{name}” has no value on {lines}: left out.", **facts)
                fixes, option = self._ignoring([name]) * (name in self.roles.inputs), ""
            else:
                text = tr(
                    "The scale of “{name}” takes only {numbers}. Left out: {lines}.",
                    numbers=tr(SCALES[column.scale].takes),
                    **facts,
                )
                fixes = (Fix(tr("Use the plain scale"), scales={name: "none"}),)
                option = "--transform " + shlex.quote(f"{name}=none")
            yield Finding("no value", text, len(rows) > self.table.rows / 10, fixes, option)

    def skewed_columns(self) -> Iterator[Finding]:
        def offers(columns: Sequence[Column]) -> dict[str, ScaleChoice]:
            kept = map(self._usable, columns[:_MOST_SKEW_CHECKS])
            return {column.name: scale for column in kept if (scale := suggested_scale(column))}

        for name, scale in list(offers(self.targets).items())[:3]:
            text = tr(
                "The target “{name}” is skewed: most values crowd at one end. On another scale "
                "those are fitted more closely, and the others less so.",
                name=shortened(name),
            )
            choices: tuple[ScaleChoice, ...] = ("sqrt", "log") if scale == "log" else (scale,)
            fixes = tuple(Fix(tr(SCALE_TITLES[each]), scales={name: each}) for each in choices)
            option = "--transform " + shlex.quote(f"{name}={choices[0]}")
            yield Finding("skewed", text, False, fixes, option + ", or log" * (scale == "log"))
        if scales := offers(self.numbers):
            text = tr(
                "Most values crowd at one end in {names}. Another scale spreads them out.",
                names=names_text(list(scales)),
            )
            name, scale = next(iter(scales.items()))
            label = tr(SCALE_TITLES[scale]) if len(scales) == 1 else tr("Change their scales")
            option = "--transform " + shlex.quote(f"{name}={scale}")
            yield Finding("skewed", text, False, (Fix(label, scales=scales),), option)

    def giveaways(self) -> Iterator[Finding]:
        confirmed = self.roles.confirmed
        # x² for y = x² is no leak, but a formula hands on whatever its columns give away.
        behind = {
            c.name: sources(self.table, [c.name]) if c.formula else (c.name,) for c in self.varied
        }
        raw = sources(self.table, list(behind))
        given = [self.table.column(name) for name in raw]
        suspects = self.suspects if given == self.varied else Suspects(given, self.sample)

        def ignoring(names: Sequence[str]) -> tuple[Fix, ...]:
            return self._ignoring([fed for fed, its in behind.items() if set(its) & set(names)])

        for target in self.targets[:20] if given else ():
            if _is_constant(target):
                continue
            parts = sources(self.table, [target.name])
            if target.formula and set(parts) <= set(raw):
                text = tr(
                    "“{target}” is worked out from {names} alone, so no network is needed. Ignore "
                    "any that is not known beforehand.",
                    target=shortened(target.name),
                    names=names_text(parts),
                )
                leak: Leak | None = Leak(parts, text)
            else:
                leak = suspects.leak(target)
            if not leak:
                continue
            if set(leak.names) <= set(confirmed):
                continue
            known = self.roles.changed(confirmed=tuple(dict.fromkeys(confirmed + leak.names)))
            fixes = ignoring(leak.names)
            if len(leak.names) == 2:
                fixes = ignoring(leak.names[-1:]) + ignoring(leak.names[:1])
            # Where it takes every input, the user has nothing else to predict from, and knows it.
            serious = len(leak.names) < len(given)
            fixes += (Fix(tr("Known beforehand"), known),) * serious
            option = "--ignore COLUMN, or --input COLUMN if it is known beforehand" * serious
            yield Finding("giveaway", leak.text, serious, fixes, option, target=target.name)

    def hidden_classes(self) -> Iterator[Finding]:
        flags = class_flags(self.table, self.roles.targets)
        if flags and (self.roles.task == "fit" or flags != self.roles.targets):
            inputs = tuple(name for name in self.roles.inputs if name not in flags)
            text = tr(
                "{names} hold one 1 a row, so together they name a class. "
                "Any of them that is an input gives the others away.",
                names=names_text(flags),
            )
            roles = self.roles.changed(inputs=inputs, targets=flags, task="classify")
            fix = Fix(tr("Classify into {count} classes", count=len(flags)), roles)
            by_default = self.roles.targets in (flags, self.table.names[-1:])
            option = "--task classify" if by_default else ""
            leaks = inputs != self.roles.inputs
            yield Finding("classes", text, leaks, (fix,), option, choice=True)
        elif self.roles.task == "fit" and len(self.targets) == 1:
            target = self.targets[0]
            if len(np.unique(target.values[self.sample])) > _MOST_CLASSES:
                return
            levels = np.unique(target.values[self.rows])
            if 2 <= len(levels) <= min(_MOST_CLASSES, len(self.rows) / 2) and not any(levels % 1):
                text = tr(
                    "“{name}” takes only the values {values}. It is fitted as a quantity; "
                    "if the numbers name classes, classify instead.",
                    name=shortened(target.name),
                    values=", ".join(map(number_label, levels)),
                )
                fix = Fix(tr("Classify"), self.roles.changed(task="classify"))
                yield Finding("classes", text, False, (fix,), "--task classify")

    def further_results(self) -> Iterator[Finding]:
        series = numbered_results(self.table, self.roles.targets)
        left_out = [name for name in series if self.roles.role(name) == "ignored"]
        if not left_out or class_flags(self.table, self.roles.targets):
            return
        text = tr(
            "Named like the target, so taken for a further result and not an input: {names}.",
            names=names_text(left_out),
        )
        both = self._moving(left_out, "target", tr("Predict {count} columns", count=len(series)))
        fed = self._moving(left_out, "input", tr("Use as input"))
        numbers = self.roles.task == natural_task(self.table, series) == "fit"
        fixes = (both, fed) if numbers else (fed,)
        yield Finding("results", text, False, fixes, "--target, --input", choice=numbers)

    def rare_classes(self) -> Iterator[Finding]:
        if self.roles.task != "classify":
            return
        target = self.targets[0]
        counts = np.bincount(target.values[self.rows], minlength=len(target.labels))
        few = (counts < _RARE) | (counts < counts.max() / 100)
        rare = np.flatnonzero((counts > 0) & few & (counts < counts.max() / 2))
        if len(rare):
            text = tr(
                "Rare classes are hard to learn and to score: {names}. "
                "The smallest has {count:,} of the {rows:,} rows.",
                names=names_text([target.labels[at] for at in rare]),
                count=int(counts[rare].min()),
                rows=len(self.rows),
            )
            yield Finding("rare classes", text)

    def gaps(self, delays: bool) -> Iterator[Finding]:
        unused = ~self.screening.dropped
        unused[self.rows] = False
        if count := int(unused.sum()):
            text = tr(
                "Rows left out for a missing value: {count:,} of {rows:,} ({lines}).",
                count=count,
                rows=self.table.rows,
                lines=lines_text(self.table.lines_of(np.flatnonzero(unused))),
            )
            yield Finding("gaps", text)
        gappy = [column for column in self.inputs if column.has_gaps]
        gaps = {c.name: rows for c in gappy if len(rows := self.rows[c.missing[self.rows]])}
        if gaps:
            text = tr(
                phrase("Gaps in {names} repeat the value before them: {lines}.")
                if delays
                else phrase("Gaps in {names} are filled with a typical value: {lines}."),
                names=names_text(list(gaps)),
                lines=lines_text(
                    self.table.lines_of(np.unique(np.concatenate(list(gaps.values()))))
                ),
            )
            yield Finding("gaps", text)
        if sparse := [column.name for column in gappy if column.missing.mean() > 0.5]:
            text = tr(
                "More than half of the cells are missing in {names}.", names=names_text(sparse)
            )
            yield Finding("gaps", text, False, self._ignoring(sparse))

    def constant_columns(self) -> Iterator[Finding]:
        if names := [target.name for target in self.targets if _is_constant(target)]:
            text = tr(
                "The target {names} never changes: there is nothing to learn.",
                names=names_text(names),
            )
            yield Finding("constant", text, True, target=names[0])
        if self.constant:
            text = tr(
                "Always the same, so of no use and no harm: {names}.",
                names=names_text(self.constant),
            )
            yield Finding("constant", text, False, self._ignoring(self.constant))

    def duplicate_columns(self) -> Iterator[Finding]:
        if self.twins:
            name, original = next(iter(self.twins.items()))
            text = tr(
                "“{name}” repeats “{other}”.", name=shortened(name), other=shortened(original)
            )
            if more := list(self.twins)[1:]:
                text += " " + tr("Other repeats: {names}.", names=names_text(more))
            yield Finding("duplicate columns", text, False, self._ignoring(list(self.twins)))

    def correlated_inputs(self) -> Iterator[Finding]:
        if len(self.sample) < ENOUGH_ROWS:
            return
        pairs = list(_alike_pairs(self.suspects.scores.astype(np.float32)))
        if pairs:
            first, second, correlation = max(pairs, key=lambda pair: abs(pair[2]))
            text = tr(
                "“{name}” and “{other}” move together (correlation {r:.3f}). The fit does not "
                "suffer, but their effects cannot be told apart.",
                name=shortened(self.numbers[first].name),
                other=shortened(self.numbers[second].name),
                r=correlation,
            )
            names = [self.numbers[later].name for _, later, _ in pairs]
            if more := [name for name in names if name != self.numbers[second].name]:
                text += " " + tr("Others that follow an input: {names}.", names=names_text(more))
            yield Finding("correlated", text, False, self._ignoring(names))


def _is_constant(column: Column) -> bool:
    return not column.ends[0] < column.ends[1]


def _alike_pairs(scores: Floats) -> Iterator[tuple[int, int, float]]:
    """Each column that closely follows an earlier one: that one, itself and the correlation."""
    for some in stretches(len(scores), 250):
        block = scores[some] @ scores[: some.stop].T
        block[:, some] = np.tril(block[:, some], -1)
        for at in np.flatnonzero(np.maximum(block.max(axis=1), -block.min(axis=1)) > _ALIKE):
            best = int(np.abs(block[at]).argmax())
            yield best, some.start + int(at), float(block[at, best])
