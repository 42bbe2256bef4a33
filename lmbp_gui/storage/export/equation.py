"""A whole model as equations, from raw columns to raw answers, in plain text or in LaTeX."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.dynamics.loop import WIDEST
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.tree import Tree, call, substituted
from lmbp_gui.data.formulas.writing import as_latex, as_text, quoted
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export.series import SeriesSpec

MOST_WEIGHTS = 10_000
TOLERANCE = 1e-4  # of a target's range: how far rounding the weights may move an answer
MARK = "A model from LMBP Studio"
_TRIED_ROWS = 200
_LETTERS_A_LINE = 48
_DEFINITIONS: dict[str, Tree] = {
    "logistic": call("/", 1.0, call("+", 1.0, call("exp", call("negative", "n")))),
    "relu": call("max", "n", 0.0),
    "gaussian": call("exp", call("negative", call("^", "n", 2.0))),
    "square": call("^", "n", 2.0),
}
_ESCAPES = {letter: "\\" + letter for letter in "#$%&_{}"}
_ESCAPES |= {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "<": "$<$", ">": "$>$"}
_ESCAPES |= {"|": "$|$", "²": "$^2$", "³": "$^3$", "μ": r"$\mu$"}


def equation(model: Model, latex: bool = False) -> str:
    """The model as equations that take raw inputs, in plain text or for LaTeX's amsmath."""
    if model.weight_count > MOST_WEIGHTS:
        said = tr("An equation can have at most {most:,} weights. Export code.", most=MOST_WEIGHTS)
        raise UserError(said)
    if not isinstance(model, DynamicModel):  # in which rounding errors would feed back
        model = _rounded(model)
    writer = (_Latex if latex else _Text)(model)
    return writer.whole(list(writer.lines()))


@np.errstate(all="ignore")
def _rounded(model: Model) -> Model:
    """With the fewest digits that keep its answers, as large weights can nearly cancel."""
    encoding, dice = model.encoding, np.random.default_rng(0)
    made_up = [
        np.eye(each.width)[dice.integers(each.width, size=_TRIED_ROWS)]
        if each.categories
        else dice.uniform(each.low, each.high, (_TRIED_ROWS, 1))
        for each in encoding.inputs
    ]
    inputs = encoding.scale_inputs(np.hstack(made_up))
    exact = encoding.unscale(model.outputs(inputs))
    if not all(np.isfinite(weights).all() for _, weights in model.members):
        raise UserError(tr("This model's outputs overflow. Train it again before exporting."))
    # With room to spare for the rows that are not tried.
    allowed = TOLERANCE / 4 * np.array([each.high - each.low for each in encoding.targets])
    for digits in range(4, 16):
        members = (
            Member(network, np.array([_short(weight, digits) for weight in weights.tolist()]))
            for network, weights in model.members
        )
        rounded = replace(model, members=tuple(members))
        if (np.abs(encoding.unscale(rounded.outputs(inputs)) - exact) <= allowed).all():
            return rounded
    return model


def _short(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


class _Text:
    """Each method writes one kind of thing, so that LaTeX need only replace those."""

    times = " * "

    def __init__(self, model: Model) -> None:
        self.series = SeriesSpec(model) if isinstance(model, DynamicModel) else None
        self.model, self.encoding = model, (self.series or model).encoding
        self.loop = self.series.loop if self.series else None
        self._symbols: dict[str, str] = {}  # by the name that stands for each in a tree
        self._columns = {each.name for each in self.encoding.inputs + self.encoding.targets}

    def lines(self) -> Iterator[str]:
        encoding, members = self.encoding, self.model.members
        if (origin := self.model.origin) and origin.algorithm:
            yield self.comment(tr("Trained by {algorithm}.", algorithm=origin.algorithm))
        if self.model.remark:
            yield self.comment(self.model.remark)
        if self.loop:
            yield self.heading(
                tr(
                    "These hold at each step t. Where an earlier target was measured, "
                    "solve its last line for that step's u"
                )
            )
        if self.series and self.series.time:
            name, time = encoding.inputs[-1].name, self.series.time
            yield self.comment(tr("“{name}” is the time, as {number}", name=name, number=time))
        used = {transfer for network, _ in members for transfer in network.transfers}
        for name in filter(used.__contains__, _DEFINITIONS):
            n = self.symbol("n")
            formula = substituted(_DEFINITIONS[name], {"n": n})
            yield self.line(self.applied(name, self.tree(n)), self.tree(formula))
        worded = any(variable.categories for variable in encoding.fed)
        brackets = [tr("[ ] is 1 if what it holds is true, and otherwise 0")] * worded
        yield self.heading(". ".join([tr("The inputs, scaled"), *brackets]))
        fed: list[str] = []
        for variable in encoding.fed:
            for signal in self._signals(variable):
                fed.append(self.symbol("z", len(fed) + 1))
                yield self.line(self.tree(fed[-1]), self.tree(_scaled(signal, variable)))
        outputs: list[list[str]] = []
        for at, member in enumerate(members, 1):
            outputs.append([])
            yield from self._network(member, fed, at * (len(members) > 1), outputs[-1])
        means = outputs[0]
        if len(members) > 1:
            dropped = self.series.trimmed if self.series else 0
            yield self.heading(
                tr(
                    "The mean of the networks, without the {count} highest and lowest",
                    count=dropped,
                )
                if dropped
                else tr("The mean of the networks")
            )
            means = [self.symbol("u", at + 1) for at in range(len(means))]
            for mean, each in zip(means, zip(*outputs, strict=True), strict=True):
                total = self.applied("", self.joined(list(map(self.tree, each)), "+"))
                trimmed = self.applied("trimmean", ", ".join(map(self.tree, each)))
                yield self.line(
                    self.tree(mean), trimmed if dropped else f"{total} / {len(members)}"
                )
        yield from self._answers(means)

    def _signals(self, variable: Variable) -> list[Tree]:
        tests = (f"[{self.name(variable.name)} = {self.label(c)}]" for c in variable.categories)
        return list(map(self._standing_for, tests)) or [variable.expression]

    def _network(
        self, member: Member, fed: list[str], of: int, outputs: list[str]
    ) -> Iterator[str]:
        """`of` is its number in an ensemble, or 0. Its last symbols are added to `outputs`."""
        network, weights = member
        depth, direct = len(network.transfers), []
        if (loop := self.loop) and self.series:
            own = [self.symbol("u", at + 1, of=of) for at in range(loop.outputs)]
            fed = [
                self._earlier((own if at < loop.fed_back else fed)[place], delay)
                for at, (place, delay) in enumerate(self.series.taps)
            ]
            direct = fed if depth > 1 else []  # they also reach the outputs by a shortcut
        layers = zip(network.matrices(weights), network.transfers, strict=True)
        for layer, (matrix, transfer) in enumerate(layers, 1):
            title = tr("Layer {number}", number=layer) if layer < depth else tr("Output")
            yield self.heading(
                tr("Network {number}: {layer}", number=of, layer=title) if of else title
            )
            letter, place = ("h", [layer] * (depth > 2)) if layer < depth else ("u", [])
            sums = [self._sum(neuron, fed + direct * (layer == depth)) for neuron in matrix]
            if loop and layer == depth:
                sums = list(map(self._kept_within, sums, loop.low, loop.high))
            fed = [self.symbol(letter, *place, at + 1, of=of) for at in range(len(sums))]
            if transfer == "softmax":
                yield from self._softmax(sums, fed, of)
                continue
            for symbol, total in zip(fed, sums, strict=True):
                value = total if transfer == "linear" else self.applied(transfer, total)
                yield self.line(self.tree(symbol), value)
        outputs += fed

    def _earlier(self, symbol: str, delay: int) -> str:
        return self._standing_for(f"{self.tree(symbol)}[t - {delay}]") if delay else symbol

    def _kept_within(self, total: str, low: float, high: float) -> str:
        for function, bound in (("max", low), ("min", high)):
            if abs(bound) < WIDEST:
                total = self.applied(function, f"{total}, {self.tree(bound)}")
        return total

    def _sum(self, neuron: Floats, fed: Sequence[str]) -> str:
        *weights, bias = neuron.tolist()
        terms = [
            f"{'-' if weight < 0 else '+'} {self.tree(abs(weight))}{self.times}{self.tree(symbol)}"
            for weight, symbol in zip(weights, fed, strict=True)
            if weight
        ]
        return self.joined([self.tree(bias), *terms])

    def _softmax(self, sums: list[str], outputs: list[str], of: int) -> Iterator[str]:
        """The largest sum is taken off each, or exp could overflow."""
        nets = [self.symbol("n", at + 1, of=of) for at in range(len(sums))]
        yield from map(self.line, map(self.tree, nets), sums)
        largest, total = self.symbol("m", of=of), self.symbol("s", of=of)
        yield self.line(self.tree(largest), self.applied("max", ", ".join(map(self.tree, nets))))
        powers = [call("exp", call("-", net, largest)) for net in nets]
        yield self.line(self.tree(total), self.joined(list(map(self.tree, powers)), "+"))
        for output, power in zip(outputs, powers, strict=True):
            yield self.line(self.tree(output), self.tree(call("/", power, total)))

    def _answers(self, outputs: list[str]) -> Iterator[str]:
        targets = self.encoding.targets
        if classes := self.encoding.classes:
            yield self.heading(
                tr("“{name}” is the class with the highest score", name=targets[0].name)
            )
            for label, output in zip(classes, outputs, strict=True):
                score = self.applied("score", self.label(label))
                yield self.line(score, self.tree(_unscaled(output, targets[0])))
            return
        yield self.heading(tr("The prediction"))
        for target, output in zip(targets, outputs, strict=True):
            yield self.line(self.name(target.name), self.tree(_unscaled(output, target)))

    def _standing_for(self, text: str) -> str:
        """A name for a tree that no column can have."""
        self._symbols[key := f"\0{text}"] = text
        return key

    def _spelt(self, name: str) -> str:
        return self._symbols.get(name) or self.name(name)

    def symbol(self, letter: str, *places: int, of: int = 0) -> str:
        text = letter + "_".join(map(str, [of] * bool(of) + list(places)))
        while text in self._columns:
            text += "_"
        return self._standing_for(text)

    def tree(self, tree: Tree) -> str:
        return as_text(tree, self._spelt)

    def name(self, name: str) -> str:
        return quoted(_one_line(name))

    def label(self, label: str) -> str:
        return '"{}"'.format(_one_line(label).replace('"', '""'))

    def applied(self, function: str, argument: str) -> str:
        return f"{function}({argument})"

    def joined(self, terms: list[str], sign: str = "") -> str:
        return f" {sign} ".replace("  ", " ").join(terms)

    def line(self, left: str, right: str) -> str:
        return f"{left} = {right}"

    def heading(self, text: str) -> str:
        return "\n" + self.comment(text)

    def comment(self, text: str) -> str:
        return f"# {_one_line(text)}"

    def whole(self, lines: list[str]) -> str:
        return "\n".join([self.comment(MARK), *lines, ""])


class _Latex(_Text):
    times = r"\,"

    def symbol(self, letter: str, *places: int, of: int = 0) -> str:
        below = f"_{{{','.join(map(str, places))}}}" * bool(places)
        return self._standing_for(letter + below + f"^{{({of})}}" * bool(of))

    def tree(self, tree: Tree) -> str:
        return as_latex(tree, self._spelt)

    def name(self, name: str) -> str:
        return rf"\text{{{_escaped(name)}}}"

    def label(self, label: str) -> str:
        return self.name(label)

    def applied(self, function: str, argument: str) -> str:
        """Not \\left and \\right, since the argument may run over several lines."""
        return rf"\operatorname{{{function}}}" * bool(function) + rf"\bigl({argument}\bigr)"

    def joined(self, terms: list[str], sign: str = "") -> str:
        terms = [terms[0], *(f"{sign} {term}".strip() for term in terms[1:])]
        widest = max(len(re.sub(r"\\[a-z]+|[\\{}^_(), ]", "", term)) for term in terms)
        count = max(_LETTERS_A_LINE // widest, 1)
        lines = (" ".join(terms[at : at + count]) for at in range(0, len(terms), count))
        return " \\\\\n  &\\quad ".join(lines)

    def line(self, left: str, right: str) -> str:
        return f"{left} &= {right} \\\\"

    def heading(self, text: str) -> str:
        return rf"\intertext{{{_escaped(text)}}}"

    def comment(self, text: str) -> str:
        return f"% {_one_line(text)}"

    def whole(self, lines: list[str]) -> str:
        body = "\n".join(lines).removesuffix(" \\\\")
        start = f"% {MARK}. It needs \\usepackage{{amsmath}}.\n{{\\allowdisplaybreaks"
        return f"{start}\n\\begin{{align*}}\n{body}\n\\end{{align*}}}}\n"


def _half_range(variable: Variable) -> float:
    return _short(1 / variable.gain, 10)


def _centre(variable: Variable) -> float:
    """To the same decimal place as the half range, however far from 0 it lies."""
    size = np.log10(np.clip(abs(_half_range(variable)), 1e-300, 1e300))
    return round(variable.centre, 10 - int(size)) + 0.0


def _shifted(tree: Tree, by: float) -> Tree:
    return call("-" if by < 0 else "+", tree, abs(by)) if by else tree


def _scaled(signal: Tree, variable: Variable) -> Tree:
    if not variable.gain:
        return 0.0
    shifted, half = _shifted(signal, -_centre(variable)), _half_range(variable)
    return shifted if half == 1 else call("/", shifted, half)


def _unscaled(output: Tree, target: Variable) -> Tree:
    stretched = output if target.gain == 1 else call("*", _half_range(target), output)
    answer = target.answer(_shifted(stretched, _centre(target)))
    for function, bound in (("max", target.floor), ("min", target.ceiling)):
        answer = answer if bound is None else call(function, answer, bound)
    return answer


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _escaped(text: str) -> str:
    return _one_line(text).translate(str.maketrans(_ESCAPES))
