"""A model as spreadsheet formulas: one row of cells takes a raw row to its prediction.

Only functions that Excel 2007 and LibreOffice share are used, and none needs an array formula.
"""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from xlsxwriter.utility import xl_col_to_name

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network, feed
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.tree import Tree
from lmbp_gui.data.formulas.writing import PLAIN, written
from lmbp_gui.data.reading.spelling import MISSING_WORDS
from lmbp_gui.model.interval import features
from lmbp_gui.storage.export import spellings
from lmbp_gui.storage.export.spec import Field, ModelSpec
from lmbp_gui.storage.export.steps import step_values

ROW = "\0"  # stands for the row's number in a formula
ABOVE = "\1"  # and for that of the row above
_MOST_NESTED = 40  # Excel allows 64 functions within one another

_TRANSFERS = {
    "tanh": "TANH({})",
    "logistic": "0.5+0.5*TANH(({})/2)",  # unlike EXP, it cannot overflow
    "linear": "{}",
    "relu": "MAX({},0)",
    "gaussian": "EXP(-(MIN(ABS({}),26)^2))",  # LibreOffice takes an underflow for an error
    "square": "({})^2",
}
_FORMS = {name: form.upper() for name, form in PLAIN.items()} | {"log": "LN({0})"}
_NO_VALUE = "-"

Layers = list[list[tuple[str, str]]]  # where bias and weights stand, by layer and neuron


class Status(IntEnum):
    FINE = 0
    FILLED = 1
    OUTSIDE = 2
    TEXT = 3


class FormulaColumn(NamedTuple):
    """One column of formulas, with its value on each check row."""

    title: str
    formula: str
    values: Sequence[Any]
    otherwise: Any = ""  # its value on an empty row


class Constants(NamedTuple):
    """Where the model's numbers stand on the other sheets, as absolute references."""

    signals: list[dict[str, str]]  # fill, centre and gain
    inputs: list[
        dict[str, str]
    ]  # fill, low, high; ranges: words, or labels, keys, numerals, places
    outputs: list[dict[str, str]]  # centre and gain, and any floor, ceiling and spread_gain
    classes: str
    missing_words: str
    neurons: list[Layers]  # of each member, and then of any noise network


def cell(column: int, last: int | None = None) -> str:
    """One cell of the formula's own row, or a range of them."""
    first = f"${xl_col_to_name(column)}{ROW}"
    return first if last is None else f"{first}:{cell(last)}"


def _span(columns: Sequence[int]) -> str:
    return cell(columns[0], columns[-1])


def text(words: str) -> str:
    return '"' + words.replace('"', '""') + '"'


def number(value: float) -> str:
    return repr(value).upper()


def formula_of(tree: Tree, value: str) -> str:
    """Of a tree of one name."""
    return written(tree, _FORMS, lambda _: value, number)


def _folds(field: Field) -> list[tuple[str, str]]:
    """What to replace in a label in lower case, and by what.

    All of Unicode's variants would take too many. These are the characters of the categories
    themselves, of the Latin, Greek and Cyrillic alphabets, spaces, and full or half widths.
    """
    own = "".join(field.categories).lower()
    own += unicodedata.normalize("NFC", own) + unicodedata.normalize("NFKC", own)
    return [
        (other, plain)
        for plain, others in spellings.folds(field.categories).items()
        for other in others
        if other == other.lower()
        and (other >= " " or other in "\t\n\r")
        and (
            other in own
            or other.isspace()
            or "\uff00" < other < "\ufff0"
            or (other < "\u0250" or "\u0370" <= other < "\u0530")
        )
    ]


def _character(character: str) -> str:
    return f"CHAR({ord(character)})" if character < " " else text(character)


class Formulas:
    """A row: inputs, `results`, `ends`, an empty column, and `working` from `first_working`."""

    def __init__(self, spec: ModelSpec, constants: Constants, headings: int) -> None:
        """`headings` is their row, from 1."""
        self._recipe, self.constants, self._headings = spec, constants, headings
        self._rows = spec.checks.rows
        self._scaled = spec.check_signals
        self.first_end = len(spec.given) + len(spec.outputs) + bool(spec.classes) + 1
        self.first_working = self.first_end + len(spec.outputs) * len(spec.checks.ends) + 1
        self.working: list[FormulaColumn] = []
        always = [True] * len(self._rows)
        self._guard = cell(self._add(FormulaColumn(tr("In use"), self._in_use(), always, False)))
        places = [self._place(at, field) for at, field in enumerate(spec.inputs)]
        self.statuses = self._statuses(places)
        places = self._held(places)
        statuses = cell(self.statuses[0], self.statuses[-1])
        self._row, formulas = self._steps()
        note = self._note(statuses, formulas)
        ready = f"AND({self._guard},MAX({statuses})<{Status.TEXT})"
        self._guard = cell(self._add(FormulaColumn(tr("Ready"), ready, always, False)))
        signals = self._signals(places)
        members = self._members(signals)
        self.results = [*self._outputs(members), note]
        self.ends = self._ends(signals, members) if spec.model.gives_interval else []

    def _add(self, step: FormulaColumn) -> int:
        self.working.append(step)
        return self.first_working + len(self.working) - 1

    def _guarded(self, title: str, formula: str, values: Sequence[Any]) -> FormulaColumn:
        return FormulaColumn(title, f'IF({self._guard},{formula},"")', values)

    def _place(self, at: int, field: Field) -> str:
        """A category's place from 1: by its exact name, by its key, or as a number; else 0."""
        if not field.categories:
            return ""
        typed, known = cell(at), self.constants.inputs[at]
        word = f"TRIM({self._folded(at, field)})"
        exact, loose, numeral = (
            f"SUMPRODUCT(MAX({test}*{known['places']}))"
            for test in (
                f"EXACT({known['labels']},{typed})",
                f'EXACT({known["keys"]},{word})*({word}<>"")',
                f"ISNUMBER({known['numerals']})*({known['numerals']}=VALUE({typed}))",
            )
        )
        # NA is a gap, though it differs from a category na only in case.
        keys = set(map(spellings.key, field.categories)) - {""}
        for words, spelt in ((MISSING_WORDS, typed), (field.missing_words, f"LOWER({typed})")):
            for gap in sorted(each for each in words if spellings.key(each) in keys):
                loose += f"*NOT(EXACT(TRIM({spelt}),{text(gap)}))"
        numeral = f'IF(TRIM({typed})="",0,IFERROR({numeral},0))'
        formula = f"IFERROR(IF({exact}>0,{exact},IF({loose}>0,{loose},{numeral})),0)"
        values = [field.categories.index(r[at]) + 1 if r[at] else 0 for r in self._rows]
        return cell(self._add(self._guarded(field.name, formula, values)))

    def _folded(self, at: int, field: Field) -> str:
        """Adds the columns that fold a typed label, and returns the last."""
        typed, folds = cell(at), _folds(field)
        word = f'IF(ISLOGICAL({typed}),IF({typed},"true","false"),LOWER({typed}))'
        values = [str(row[at] or "").lower() for row in self._recipe.checks.respelt]
        for first in range(0, len(folds), _MOST_NESTED):
            for other, plain in folds[first : first + _MOST_NESTED]:
                word = f"SUBSTITUTE({word},{_character(other)},{text(plain)})"
                values = [value.replace(other, plain) for value in values]
            word = cell(self._add(self._guarded(field.name, word, values)))
        return word

    def _in_use(self) -> str:
        return f"COUNTA({cell(0, len(self._recipe.given) - 1)})>0"

    def _statuses(self, places: list[str]) -> list[int]:
        return self._input_statuses(self._recipe.inputs, places)

    def _input_statuses(self, fields: list[Field], places: list[str]) -> list[int]:
        return [
            self._status(at, field, places[at], [int(row[at] is None) for row in self._rows])
            for at, field in enumerate(fields)
        ]

    def _held(self, places: list[str]) -> list[str]:
        """The categories' places that count. Here, a row owes nothing to any other."""
        return places

    def _status(self, at: int, field: Field, place: str, values: list[int]) -> int:
        typed, known = cell(at), self.constants.inputs[at]
        lower = f"LOWER(TRIM({typed}))"
        lists = {self.constants.missing_words: lower}
        if field.categories:  # where fewer words are gaps, and only in their usual case
            lists = {f"{{{','.join(map(text, sorted(MISSING_WORDS)))}}}": f"TRIM({typed})"}
        if "words" in known:
            lists[known["words"]] = lower
        listed = "+".join(f"SUMPRODUCT(--EXACT({words},{word}))" for words, word in lists.items())
        gap = f'IF(ISERROR({typed}),TRUE,OR(TRIM({typed})="",{listed}>0))'
        if field.categories:
            formula = f"IF({place}>0,{Status.FINE},IF({gap},{Status.FILLED},{Status.OUTSIDE}))"
        else:
            outside = f"OR({typed}<{known['low']},{typed}>{known['high']})"
            number = f"IF({outside},{Status.OUTSIDE},{Status.FINE})"
            if marks := ",".join(f"{typed}={mark!r}".upper() for mark in field.missing_numbers):
                number = f"IF(OR({marks}),{Status.FILLED},{number})"
            formula = f"IF(ISNUMBER({typed}),{number},IF({gap},{Status.FILLED},{Status.TEXT}))"
        return self._add(self._guarded(field.name, formula, values))

    def _steps(self) -> tuple[dict[int, str], list[int]]:
        """Adds the formulas and scales. Returns what gives each place of the longer row, and the
        columns of the formulas."""
        spec, row, columns = self._recipe, {}, []
        numbers = spec.numbers(spec.filled_rows)
        filled = np.where(np.isnan(numbers), [field.fill for field in spec.inputs], numbers)
        for at in spec.step_inputs:
            formula = self._filled(at, self.constants.inputs[at]["fill"])
            step = self._guarded(spec.inputs[at].name, formula, filled[:, at].tolist())
            row[at] = cell(self._add(step))
        each = zip(spec.steps, step_values(spec.steps, filled).T.tolist(), strict=True)
        for at, (own, values) in enumerate(each, len(spec.inputs)):
            formula = f"IFERROR({own.written(_FORMS, row.__getitem__, number)},{text(_NO_VALUE)})"
            shown = [_NO_VALUE if math.isnan(value) else value for value in values]
            columns.append(self._add(self._guarded(own.name, formula, shown)))
            value = cell(columns[-1])
            row[at] = f"IF(ISNUMBER({value}),{value},{number(own.fill)})"
        return row, columns[: spec.formula_count]

    def _filled(self, at: int, fill: str) -> str:
        return f"IF({cell(self.statuses[at])}={Status.FILLED},{fill},{cell(at)})"

    def _names(self, first: int, last: int) -> str:
        return cell(first, last).replace(ROW, f"${self._headings}")

    def _note(self, statuses: str, formulas: list[int]) -> FormulaColumn:
        names = self._names(0, len(self._recipe.given) - 1)
        fine, filled = tr("In range"), tr("Missing, so filled in:") + " "
        faults = filled, tr("Outside the training range:") + " ", tr("Text, not a number:") + " "
        worst = f"MAX({statuses})"
        which = f"INDEX({names},1,MATCH({worst},{statuses},0))"
        formula = (
            f"IF({worst}=0,{text(fine)},CHOOSE({worst},{','.join(map(text, faults))})&{which})"
        )
        inputs = self._recipe.inputs
        values = [filled + inputs[r.index(None)].name if None in r else fine for r in self._rows]
        if formulas:
            span, lost = _span(formulas), tr("No value, so filled in:") + " "
            names = self._names(formulas[0], formulas[-1])
            which = f"INDEX({names},1,MATCH({text(_NO_VALUE)},{span},0))"
            usual = f"OR({worst}={Status.TEXT},COUNT({span})={len(formulas)})"
            formula = f"IF({usual},{formula},{text(lost)}&{which})"
            for step in (self.working[at - self.first_working] for at in reversed(formulas)):
                pairs = zip(step.values, values, strict=True)
                values = [lost + step.title if own == _NO_VALUE else note for own, note in pairs]
        return self._guarded(tr("Note"), formula, values)

    def _signals(self, places: list[str]) -> list[int]:
        columns = []
        for at, signal in enumerate(self._recipe.signals):
            known = self.constants.signals[at]
            if signal.category is None:
                value = self._row.get(signal.input) or self._filled(signal.input, known["fill"])
            else:
                place = places[signal.input]
                own = self._recipe.inputs[signal.input].categories.index(signal.category) + 1
                value = f"IF({place}=0,{known['fill']},IF({place}={own},1,0))"
            formula = f"({value}-{known['centre']})*{known['gain']}"
            step = self._guarded(signal.name, formula, self._scaled[:, at].tolist())
            columns.append(self._add(step))
        return columns

    def _members(self, signals: list[int]) -> list[str]:
        """Adds the networks. Returns a range for each output, with what each gives for it."""
        fed, neurons = _span(signals), self.constants.neurons
        each = [
            self._network(str(at + 1), *member, neurons[at], fed, self._scaled)
            for at, member in enumerate(self._recipe.model.members)
        ]
        return [self._add_range(steps) for steps in zip(*each, strict=True)]

    def _network(
        self, name: str, network: Network, weights: Floats, layers: Layers, fed: str, inputs: Floats
    ) -> list[FormulaColumn]:
        """Adds the hidden layers, and returns the output layer. The range `fed` holds `inputs`."""
        matrices = network.matrices(weights)
        passed = network.forward(matrices, feed(inputs))
        layer_values = [*(values[:-1] for values in passed.fed[1:]), passed.outputs]
        steps: list[FormulaColumn] = []
        for depth, neurons in enumerate(layers):
            if steps:
                fed = self._add_range(steps)
            titles = [f"{name}.{depth + 1}.{neuron + 1}" for neuron in range(len(neurons))]
            nets = [f"{bias}+SUMPRODUCT({fed},{row})" for bias, row in neurons]
            if network.transfers[depth] == "softmax":
                sums = (matrices[depth] @ passed.fed[depth]).tolist()
                formulas = self._softmax(list(map(self._guarded, titles, nets, sums)))
            else:
                formulas = list(map(_TRANSFERS[network.transfers[depth]].format, nets))
            steps = list(map(self._guarded, titles, formulas, layer_values[depth].tolist()))
        return steps

    def _softmax(self, nets: list[FormulaColumn]) -> list[str]:
        columns = [self._add(step) for step in nets]
        top, tops = f"MAX({cell(columns[0], columns[-1])})", [*map(max, *(n.values for n in nets))]
        powers = []
        for column, net in zip(columns, nets, strict=True):
            values = [math.exp(n - most) for n, most in zip(net.values, tops, strict=True)]
            formula = f"EXP(MAX({cell(column)}-{top},-700))"
            powers.append(self._add(self._guarded(net.title, formula, values)))
        return [f"{cell(power)}/SUM({cell(powers[0], powers[-1])})" for power in powers]

    def _add_range(self, steps: Sequence[FormulaColumn]) -> str:
        return _span([self._add(step) for step in steps])

    def _bounded(self, output: int, formula: str) -> str:
        known = self.constants.outputs[output]
        for bound, function in (("floor", "MAX"), ("ceiling", "MIN")):
            if bound in known:
                formula = f"{function}({formula},{known[bound]})"
        return formula

    def _mean(self, members: str) -> str:
        return f"AVERAGE({members})"

    def _middle(self, output: int, members: str) -> str:
        """On the target's scale, if it has one."""
        known = self.constants.outputs[output]
        return self._bounded(output, f"{self._mean(members)}/{known['gain']}+{known['centre']}")

    def _answer(self, output: int, formula: str) -> str:
        tree = self._recipe.outputs[output].answer
        return formula_of(tree, f"({formula})") if tree else formula

    def _margins(self, signals: list[int], members: list[str]) -> Iterator[str]:
        """Adds half the interval's width for each target, and yields its cell."""
        spec, margins = self._recipe, self._recipe.model.margins
        assert margins
        each = spec.model.member_outputs(self._scaled)
        mean = each.mean(axis=0)
        joined = [*map(cell, signals), *(f"AVERAGE({span})" for span in members)]
        inputs, name = features(margins.sources, self._scaled, mean), tr("Noise")
        sources = zip(margins.sources, inputs.T.tolist(), strict=True)
        fed = self._add_range([self._guarded(name, joined[at], values) for at, values in sources])
        layers = self.constants.neurons[-1]
        logs = self._network(name, margins.network, margins.weights, layers, fed, inputs)
        scaled = margins.margin(self._scaled, mean, each.std(axis=0))
        for at, output in enumerate(spec.outputs):
            known, noise = self.constants.outputs[at], f"EXP({cell(self._add(logs[at]))})"
            spread = f"{known['spread_gain']}*STDEVP({members[at]})"
            formula = f"SQRT(SUMSQ({noise},{spread}))/{known['gain']}"
            step = self._guarded(tr("Margin"), formula, (scaled[:, at] / output.gain).tolist())
            yield cell(self._add(step))

    def _ends(self, signals: list[int], members: list[str]) -> list[FormulaColumn]:
        """The low and the high end of each target in turn."""
        spec, steps = self._recipe, []
        for at, margin in enumerate(self._margins(signals, members)):
            output, middle = spec.outputs[at], cell(len(spec.given) + at)
            middle = self._middle(at, members[at]) if output.answer else middle
            for end, sign in (("low", "-"), ("high", "+")):
                formula = self._answer(at, self._bounded(at, f"{middle}{sign}{margin}"))
                values = spec.checks.ends[end][:, at].tolist()
                steps.append(self._guarded(f"{output.name}_{end}", formula, values))
        return steps

    def _outputs(self, members: list[str]) -> list[FormulaColumn]:
        """`members` has a range for each output, with what every network gives for it."""
        spec, steps = self._recipe, []
        for at, span in enumerate(members):
            values = spec.checks.outputs[:, at].tolist()
            formula = self._answer(at, self._middle(at, span))
            steps.append(self._guarded(spec.outputs[at].name, formula, values))
        if not spec.classes:
            return steps
        target, first = spec.targets[0], len(spec.inputs) + 1
        scores = cell(first, first + len(steps) - 1)
        formula = f"INDEX({self.constants.classes},MATCH(MAX({scores}),{scores},0))"
        names = [target.number(n) if target.numbered else n for (n,) in spec.checks.predictions]
        return [self._guarded(target.name, formula, names), *steps]
