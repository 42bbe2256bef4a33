"""The formulas of the forward and backward passes, with an epoch's numbers put into them.

Each line ends in the trainer's own figure. Numbers stay exact until `notation.written`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.training.teaching.excerpt import Excerpt
from lmbp_gui.training.teaching.notation import WeightName, operand, outcome, words


class TransferFormulas(NamedTuple):
    """A transfer function and its slope, in which `@n` is the net input and `@a` the output."""

    value: str
    slope: str


FORMULAS = {
    "tanh": TransferFormulas(r"\t{tanh} @n", "1 − @a^2"),
    "logistic": TransferFormulas(r"\frac{1}{1 + \t{e}^{−@n}}", "(1 − @a) × @a"),
    "linear": TransferFormulas("@n", "1"),
    "relu": TransferFormulas(r"\t{max}(0, @n)", r"\t{sign} @a"),
    "gaussian": TransferFormulas(r"\t{e}^{−@n^2}", "−2 × @n × @a"),
    "square": TransferFormulas("@n^2", "2 × @n"),
    "softmax": TransferFormulas(r"\frac{\t{e}^{@n}}{Σ \t{e}^n}", ""),
}
_MOST_TERMS, _MOST_NAMED, _CORNER = 12, 3, 4


def in_letters(template: str) -> str:
    return template.replace("@", "").replace(" × ", " ")


def line(*sides: str, value: float) -> str:
    return " = ".join([*filter(None, sides), outcome(value)])


def product(*factors: float) -> str:
    return " × ".join(map(operand, factors))


def total(terms: Iterable[str], whole: bool = True) -> str:
    """Dots stand for the terms of a long sum's middle, and for rows that are not shown."""
    listed = list(terms)
    if len(listed) > _MOST_TERMS or not whole:
        listed = [*listed[:-1][:_MOST_NAMED], "⋯", listed[-1]]
    return " + ".join(listed)


def forward(at: Excerpt) -> Iterator[str]:
    for row, heading in _rows(at):
        yield from heading
        for m, (matrix, biases) in enumerate(at.network.layers(at.point.weights), 1):
            fed, nets, name = (
                at.signals[m - 1][row],
                at.nets[m - 1][row],
                at.network.transfers[m - 1],
            )
            for i, (weights, bias) in enumerate(zip(matrix, biases, strict=True), 1):
                named = [f"w^{m}_{{{i},{j}}} {_signal(m - 1, j)}" for j in range(1, len(fed) + 1)]
                numbers = total([*map(product, weights, fed), operand(bias)])
                yield line(f"n^{m}_{i}", _few([*named, f"b^{m}_{i}"]), numbers, value=nets[i - 1])
            for i, (net, output) in enumerate(zip(nets, at.signals[m][row], strict=True), 1):
                numbers = _filled(FORMULAS[name].value, net, output) if name != "linear" else ""
                if name == "softmax":
                    powers = total(rf"\t{{e}}^{{{operand(each)}}}" for each in nets)
                    numbers = numbers.replace(r"Σ \t{e}^n", powers)
                yield line(f"a^{m}_{i}", f"f^{{ {m}}}(n^{m}_{i})", numbers, value=output)


def errors(at: Excerpt, summed: bool) -> Iterator[str]:
    problem, last = at.problem, len(at.network.shapes)
    targets, outputs = at.shown.problem.targets, at.signals[-1]
    for row, _ in _rows(at) if at.unweighted else ():
        for k, (target, output) in enumerate(zip(targets[row], outputs[row], strict=True)):
            named, numbers = (
                f"t_{k + 1} − a^{last}_{k + 1}",
                f"{operand(target)} − {operand(output)}",
            )
            if at.network.softmax:
                named, numbers = "", rf"\frac{{{numbers}}}{{{operand(output)}^{{1/2}}}}"
            yield line(_error(at, row, k), named, numbers, value=at.errors[row, k])
    if at.unweighted:
        yield error_total(at, r"F(\b{x})", summed)
    if problem.decay and problem.penalty:
        (l2, l1), weights = problem.decay, at.point.weights
        weights = weights[problem.penalty.l2 + problem.penalty.l1 > 0]
        squares, sizes = float(weights @ weights), float(np.abs(weights).sum())
        terms = [product(l2, squares)] if l2 else []
        if l1:
            rounding = sizes - (at.point.penalty - l2 * squares) / l1
            terms.append(f"{operand(l1)} × ({operand(sizes)} − {operand(rounding)})")
        yield line("P", total(terms), value=at.point.penalty)


def error_total(at: Excerpt, name: str, summed: bool) -> str:
    count, whole = at.problem.error_count, len(at.samples) == at.problem.rows
    if at.network.softmax:
        hits = at.shown.problem.targets > 0
        pairs = zip(at.shown.problem.targets[hits], at.signals[-1][hits], strict=True)
        logs = total((rf"{operand(t)} × \t{{ln}} {operand(a)}" for t, a in pairs), whole)
        numbers = f"−2 × ({logs})"
    else:
        numbers = total((f"{operand(error)}^2" for error in at.errors.ravel().tolist()), whole)
    factor = count if summed else 1
    if not summed and count > 1:
        numbers = f"({numbers}) / {count}"
    if at.problem.penalty:
        numbers += f" + {product(*[count][:summed], at.point.penalty)}"
    return line(name, numbers, value=at.point.loss * factor)


def descent_sensitivities(at: Excerpt, layers: Sequence[Floats]) -> Iterator[str]:
    last, count = len(layers), at.problem.error_count
    for row, heading in _rows(at):
        yield from heading
        yield from _slopes(at, row)
        for i, value in enumerate(layers[-1][row] if at.unweighted else ()):
            if at.network.softmax:
                target, output = at.shown.problem.targets[row, i], at.signals[-1][row, i]
                named, numbers = "", f"({operand(target)} − {operand(output)})"
            else:
                named = rf"−\frac{{2}}{{N}} {_slope(last, i + 1)} {_error(at, row, i)}"
                numbers = product(_slope_values(at, last)[row, i], at.errors[row, i])
            yield line(
                f"s^{last}_{i + 1}", named, rf"−\frac{{2}}{{{count}}} × {numbers}", value=value
            )
        yield from _carried_back(at, row, "s", [layer[row] for layer in layers])


def marquardt_sensitivities(at: Excerpt, layers: Sequence[Floats]) -> Iterator[str]:
    """For the first output's error in each row."""
    last = len(layers)
    for row, heading in _rows(at, by_error=True):
        yield from heading
        yield from _slopes(at, row)
        outputs, values = at.signals[-1][row], layers[-1][row, 0]
        for i, value in enumerate(values if at.unweighted else ()):
            if at.network.softmax:
                side = f"−{operand(outputs[0])}^{{1/2}} × ({int(not i)} − {operand(outputs[i])})"
            else:
                side = "" if i else f"−{_slope(last, 1)}"
            yield line(f"S^{last}_{i + 1}", side, value=value)
        yield from _carried_back(at, row, "S", [layer[row, 0] for layer in layers])


def jacobian(at: Excerpt) -> Iterator[str]:
    layers = at.marquardt_sensitivities()
    for row, _ in _rows(at):
        for column, name in enumerate(_weights(at)):
            factors = _factors(at, name, layers[name.layer - 1][:, 0])[row]
            yield line(
                rf"\frac{{∂{_error(at, row, 0)}}}{{∂{name.formula}}}",
                _named_product("S", name),
                product(*factors) if name.source else "",
                value=at.jacobian[row * len(at.outputs), column],
            )


def gradient(at: Excerpt) -> Iterator[str]:
    layers, whole = at.descent_sensitivities(), len(at.samples) == at.problem.rows
    penalty = at.problem.penalty.gradient(at.point.weights) if at.problem.penalty else None
    for place, name in zip(at.places, _weights(at), strict=True):
        named = ("Σ " if at.problem.rows > 1 else "") + _named_product("s", name)
        numbers = total(
            (product(*row) for row in _factors(at, name, layers[name.layer - 1])), whole
        )
        if penalty is not None and name.source:
            named += rf" + \frac{{∂P}}{{∂{name.formula}}}"
            numbers += f" + {operand(penalty[place])}"
        elif at.problem.rows == 1 and not name.source:
            numbers = ""
        yield line(
            rf"\frac{{∂F}}{{∂{name.formula}}}", named, numbers, value=at.point.gradient[place]
        )


def products(at: Excerpt, curvature: Floats, slope: Floats) -> Iterator[str]:
    """Of JᵀJ, the upper triangle of its first corner. Of Jᵀe, as many entries or more."""
    columns, whole = at.jacobian.T, len(at.jacobian) == at.problem.error_count
    for i, j in combinations_with_replacement(range(min(len(columns), _CORNER)), 2):
        numbers = total(map(product, columns[i], columns[j]), whole)
        yield line(rf"(\b{{J}}^\t{{T}}\b{{J}})_{{{i + 1},{j + 1}}}", numbers, value=curvature[i, j])
    for i, column in enumerate(columns[:_MOST_TERMS]):
        numbers = total(map(product, column, at.errors[:, at.outputs].ravel().tolist()), whole)
        yield line(rf"(\b{{J}}^\t{{T}}\b{{e}})_{i + 1}", numbers, value=slope[i])


def _rows(at: Excerpt, by_error: bool = False) -> Iterator[tuple[int, list[str]]]:
    """The rows to write out, each with its heading if it needs one."""
    for row, number in enumerate(at.numbers[: at.limits.written_rows]):
        heading = words(tr("Training row {row:,}", row=number + 1))
        if by_error and at.network.sizes[-1] > 1:
            yield row, [f"{heading},  {_error(at, row, 0)}"]
        else:
            yield row, [heading] if at.problem.rows > 1 else []


def _weights(at: Excerpt) -> list[WeightName]:
    return [WeightName.of(at.network, place) for place in at.places]


def _factors(at: Excerpt, name: WeightName, sensitivities: Floats) -> Floats:
    """In each row: its neuron's sensitivity and, unless it is a bias, the signal it carries."""
    carried = [at.signals[name.layer - 1][:, name.source - 1]] if name.source else []
    return np.column_stack([sensitivities[:, name.neuron - 1], *carried])


def _named_product(letter: str, name: WeightName) -> str:
    carried = f" {_signal(name.layer - 1, name.source)}" if name.source else ""
    return f"{letter}^{name.layer}_{name.neuron}{carried}"


def _signal(layer: int, neuron: int) -> str:
    return f"a^{layer}_{neuron}" if layer else f"p_{neuron}"


def _error(at: Excerpt, row: int, output: int) -> str:
    return at.error_axis.names[row * len(at.outputs) + output]


def _few(terms: list[str]) -> str:
    return " + ".join(terms) if len(terms) <= _MOST_NAMED else ""


def _filled(template: str, net: float, output: float) -> str:
    return template.replace("@n", operand(net)).replace("@a", operand(output))


def _slope(layer: int, neuron: int) -> str:
    return f"f ′(n^{layer}_{neuron})"


def _slope_values(at: Excerpt, layer: int) -> Floats:
    slope, nets = TRANSFERS[at.network.transfers[layer - 1]].slope, at.nets[layer - 1]
    return slope(nets, at.signals[layer]) if slope else np.ones_like(nets)


def _slopes(at: Excerpt, row: int) -> Iterator[str]:
    for m, name in enumerate(at.network.transfers, 1):
        template, values = FORMULAS[name].slope, _slope_values(at, m)[row]
        for i, value in enumerate(values if template else ()):
            numbers = _filled(template, at.nets[m - 1][row, i], at.signals[m][row, i])
            yield line(_slope(m, i + 1), numbers if "@" in template else "", value=value)


def _carried_back(at: Excerpt, row: int, letter: str, layers: Sequence[Floats]) -> Iterator[str]:
    matrices = [matrix for matrix, _ in at.network.layers(at.point.weights)]
    for m in range(len(layers) - 1, 0, -1):
        later, slopes = layers[m], _slope_values(at, m)[row]
        grouped = "{}" if len(later) == 1 else "({})"
        for i, (weights, slope) in enumerate(zip(matrices[m].T, slopes, strict=True), 1):
            named = _few(
                [f"w^{m + 1}_{{{k},{i}}} {letter}^{m + 1}_{k}" for k in range(1, len(later) + 1)]
            )
            yield line(
                f"{letter}^{m}_{i}",
                named and f"{_slope(m, i)} {grouped.format(named)}",
                f"{operand(slope)} × {grouped.format(total(map(product, weights, later)))}",
                value=layers[m - 1][i - 1],
            )
