"""A Python module that needs only the standard library."""

from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import BinaryIO

from lmbp_gui.data.formulas.tree import Tree
from lmbp_gui.data.formulas.writing import PLAIN, written
from lmbp_gui.data.reading.spelling import MISSING_NUMBERS, MISSING_WORDS
from lmbp_gui.storage.export.earlier import sealed
from lmbp_gui.storage.export.python_series import FUNCTIONS, TABLES, USAGE
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.source import commented, description, literal
from lmbp_gui.storage.export.spec import Field, LayerSpec, ModelSpec, Output

_TRANSFERS = {
    "tanh": "[math.tanh(n) for n in nets]",
    "logistic": "[0.5 + 0.5 * math.tanh(n / 2) for n in nets]",
    "linear": "nets",
    "relu": "[max(n, 0.0) for n in nets]",
    "gaussian": "[math.exp(-n * n) for n in nets]",
    "square": "[n * n for n in nets]",
    "softmax": "_softmax(nets)",
}

_FORMS = PLAIN | {
    name: f"math.{PLAIN[name]}"
    for name in ("sqrt", "exp", "log", "log10", "sin", "cos", "tan", "tanh")
}
_FORMS |= {"^": "math.pow({0}, {1})", "above": "({2} if {0} > {1} else {3})"}

_MODULE = '''\
"""A model exported by LMBP Studio. $usage."""

$description

import math
import operator
import re
import unicodedata


$functions

def outside(rows):
    """For each row, the names of its inputs outside the training range, and of formulas
    that have no value."""
    return [
        [
            name
            for (name, low, high, _, _), cell in zip(INPUTS, _cells(row))
            if cell is not None and not low <= cell <= high
        ]
        + _worked_out(_cells(row))[1]
        for row in rows
    ]


def _match(pairs):
    return all(
        abs(got - expected) <= tolerance
        for pair in pairs
        for got, expected, tolerance in zip(*pair, TOLERANCES)
    )


def _cells(row):
    """Numbers, places among categories (-1 if unknown), and None where a value is missing."""
    if isinstance(row, (str, dict)) or not hasattr(row, "__len__") or len(row) != len(INPUTS):
        raise ValueError("$rows: " + (", ".join(INPUT_NAMES) or "nothing"))
    return [
        _place(cell, categories, marks) if categories else _number(cell, name, marks)
        for cell, (name, _, _, categories, marks) in zip(row, INPUTS)
    ]


def _number(cell, name, marks):
    if cell is None or str(cell).strip().lower() in MISSING_NUMBERS:
        return None
    try:
        number = float(cell)
    except (TypeError, ValueError):
        if str(cell).strip().lower() in marks:
            return None
        raise ValueError("%r should be a number, not %r" % (name, cell)) from None
    if math.isinf(number):
        raise ValueError("%r is infinite" % name)
    return None if number in marks else number


def _place(cell, categories, marks):
    label = "" if cell is None else str(cell)
    if label in categories:
        return categories.index(label)
    if label.strip() in MISSING_LABELS or label.strip().lower() in marks:
        return None
    return {_likeness(known): at for at, known in enumerate(categories)}.get(_likeness(label), -1)


def _likeness(label):
    if re.fullmatch(r"\\s*[-+]?[0-9]{1,15}(?:\\.[0-9]*)?\\s*", label):
        return float(label)
    return " ".join(unicodedata.normalize("NFKC", label).replace("_", " ").split()).casefold()


def _worked_out(cells):
    """The value of each of FORMULAS, and the names of those that had to take their fill."""
    x, lost = [FILLS.get(at) if cell is None else cell for at, cell in enumerate(cells)], []
    for name, formula, fill in FORMULAS:
        try:
            value = formula(x)
        except (ArithmeticError, ValueError):
            value = math.nan
        x.append(value if math.isfinite(value) else fill)
        lost += [] if math.isfinite(value) else [name]
    return x[len(cells):], lost


def _signals(cells):
    cells, signals = cells + _worked_out(cells)[0], []
    for at, place, fill, centre, gain in SIGNALS:
        cell = cells[at]
        if cell is None or (place is not None and cell < 0):
            cell = fill
        elif place is not None:
            cell = float(cell == place)
        signals.append((cell - centre) * gain)
    return signals


def _network(layers, values):
    for transfer, neurons in layers:
        nets = [sum(map(operator.mul, weights, values), bias) for bias, weights in neurons]
        values = TRANSFERS[transfer](nets)
    return values


def _outputs(means):
    return _bounded(mean / gain + centre for mean, (centre, gain) in zip(means, OUTPUT_SCALING))


def _answers(values):
    return [ANSWERS[at](value) if at in ANSWERS else value for at, value in enumerate(values)]


def _bounded(values):
    return [min(max(value, floor), ceiling) for value, (floor, ceiling) in zip(values, BOUNDS)]


def _softmax(nets):
    top = max(nets)
    powers = [math.exp(n - top) for n in nets]
    total = sum(powers)
    return [power / total for power in powers]


TRANSFERS = {
$transfers
}

# Name, low, high, categories, and what else stands for a missing value.
INPUTS = $inputs
INPUT_NAMES = [name for name, *_ in INPUTS]
TARGET_NAMES = $targets
CLASSES = $classes
MISSING_NUMBERS = $missing_numbers
MISSING_LABELS = $missing_labels

# Formula columns and scales: name, formula and fill. Each adds a place to the row x.
FORMULAS = [$formulas]
FILLS = $fills

# By output, from its scale back to its own units.
ANSWERS = {$answers}

# Place in the row, place of the category, fill for a gap, centre, gain.
SIGNALS = $signals

# Centre and gain.
OUTPUT_SCALING = $output_scaling

# Floor and ceiling.
BOUNDS = [$bounds]

# Some categories are spelt in other ways here, which must not matter.
CHECK_ROWS = $check_rows
CHECK_OUTPUTS = $check_outputs
CHECK_LOW = $check_low
CHECK_HIGH = $check_high
TOLERANCES = $tolerances

# A network is its layers; a layer is its transfer and neurons; a neuron is its bias and weights.
NETWORKS = [
$networks
]

$tables
if __name__ == "__main__":
    if not check():
        raise SystemExit("The check rows do not give their expected outputs.")
    print("The check rows give their expected outputs.")
'''

# What a model without delays adds to the module.
_USAGE = "Call predict(rows), or run this file to check it"
_FUNCTIONS = '''\
def predict(rows):
    """A list of raw input rows in, a list of output rows out. None or NaN is a missing value."""
    if CLASSES:
        return [[CLASSES[row.index(max(row))]] for row in outputs(rows)]
    return outputs(rows)


def outputs(rows):
    """For each row, the targets in their own units, or the score of each of CLASSES."""
    return [_answers(_outputs(_run(row)[2])) for row in rows]


def interval(rows):
    """The lower and the upper ends of the 90 % interval, each shaped like predict(rows)."""
    if not NOISE_NETWORK:
        raise ValueError("This model has no interval.")
    ends = [_ends(*_run(row)) for row in rows]
    return [low for low, _ in ends], [high for _, high in ends]


def check():
    """Whether the made-up check rows give the outputs that they gave in LMBP Studio."""
    results, known = outputs(CHECK_ROWS), CHECK_OUTPUTS
    if NOISE_NETWORK:
        low, high = interval(CHECK_ROWS)
        results, known = results + low + high, known + CHECK_LOW + CHECK_HIGH
    return _match(zip(results, known))


def _run(row):
    """All scaled: the signals, each output as every network gives it, and each output's mean."""
    signals = _signals(_cells(row))
    each = list(zip(*(_network(network, signals) for network in NETWORKS)))
    return signals, each, [sum(values) / len(values) for values in each]


def _ends(signals, each, means):
    joined, margins = signals + means, []
    for at, log_noise in enumerate(_network(NOISE_NETWORK, [joined[at] for at in NOISE_SOURCES])):
        gaps = [value - means[at] for value in each[at]]
        spread = math.sqrt(sum(gap * gap for gap in gaps) / len(gaps))
        margin = math.hypot(math.exp(log_noise), SPREAD_GAIN[at] * spread)
        margins.append(margin / OUTPUT_SCALING[at][1])
    ends = (map(step, _outputs(means), margins) for step in (operator.sub, operator.add))
    return [_answers(_bounded(end)) for end in ends]
'''
_TABLES = """\
# It gives the logarithm of the noise, from these places in the signals and then the mean outputs.
NOISE_SOURCES = $noise_sources
NOISE_NETWORK = $noise_network
SPREAD_GAIN = $spread_gain
"""


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    inputs = [
        (field.name, 0, len(field.categories) - 1, field.categories, _marks(field))
        if field.categories
        else (*field[:3], (), _marks(field))
        for field in spec.inputs
    ]
    signals = [
        (at, None if label is None else spec.inputs[at].categories.index(label), *scaling)
        for _, at, label, _, *scaling in spec.signals
    ]
    ends = {end: _listed(values.tolist()) for end, values in spec.checks.ends.items()}
    parts, tables = _series(spec) if isinstance(spec, SeriesSpec) else _plain(spec)
    text = Template(Template(_MODULE).safe_substitute(parts)).substitute(
        tables,
        description=commented(description(spec, first=0, codes=False), "#"),
        transfers="\n".join(
            f'    "{name}": lambda nets: {_TRANSFERS[name]},' for name in spec.transfers
        ),
        inputs=_listed(inputs),
        targets=list(spec.model.target_names),
        classes=list(spec.classes),
        missing_numbers=sorted(MISSING_NUMBERS),
        missing_labels=sorted(MISSING_WORDS),
        formulas="".join(
            f"\n    ({own.name!r}, lambda x: {own.written(_FORMS, 'x[{}]'.format)}, {own.fill!r}),"
            for own in spec.steps
        )
        + "\n" * bool(spec.steps),
        fills={at: spec.inputs[at].fill for at in spec.step_inputs},
        answers=_functions(spec.answers),
        signals=_listed(signals),
        output_scaling=_listed((output.centre, output.gain) for output in spec.outputs),
        bounds=", ".join(map(_bounds, spec.outputs)),
        check_rows=_listed(spec.checks.respelt),
        check_outputs=_listed(spec.checks.outputs.tolist()),
        check_low=ends.get("low"),
        check_high=ends.get("high"),
        tolerances=spec.checks.tolerances.tolist(),
        networks="\n".join(f"    {_network(network, ' ' * 4)}," for network in spec.networks),
    )
    file.write(sealed(text, "# {}"))


def _plain(spec: ModelSpec) -> tuple[dict[str, str], dict[str, object]]:
    """The parts of the module, and the values for them."""
    sources, layers, spread_gain = spec.noise or ((), [], ())
    parts = {"usage": _USAGE, "functions": _FUNCTIONS, "tables": _TABLES}
    return parts | {"rows": "Give a list of rows, each a list of"}, {
        "noise_sources": list(sources),
        "noise_network": _network(layers, "") if layers else None,
        "spread_gain": list(spread_gain),
    }


def _series(spec: SeriesSpec) -> tuple[dict[str, str], dict[str, object]]:
    loop, band, taps = spec.loop, spec.band, list(map(tuple, spec.taps))
    parts = {"usage": USAGE, "functions": FUNCTIONS, "tables": TABLES}
    return parts | {"rows": "Give a step's inputs as a list of"}, {
        "check_measured": _listed(spec.measured),
        "time": bool(spec.clock),
        "trimmed": spec.trimmed,
        "depths": spec.depths,
        "output_taps": _listed(taps[: loop.fed_back]),
        "signal_taps": _listed(taps[loop.fed_back :]),
        "shortcuts": ", ".join(_network(layers, "") for layers in spec.shortcuts),
        "limits": _listed(zip(spec.starts, loop.low, loop.high, strict=True)),
        "target_marks": list(map(_marks, spec.targets)),
        "readings": _functions(spec.readings),
        "margins": band and _listed(band.margins.tolist()),
        "growth": band and band.growth.tolist(),
    }


def _functions(trees: dict[int, Tree]) -> str:
    return ", ".join(f"{at}: lambda x: {written(tree, _FORMS, str)}" for at, tree in trees.items())


def _bounds(output: Output) -> str:
    return f"({literal(output.floor, inf='math.inf')}, {literal(output.ceiling, inf='math.inf')})"


def _marks(field: Field) -> tuple[float | str, ...]:
    return *field.missing_numbers, *sorted(field.missing_words)


def _listed(items: Iterable[object], indent: str = "") -> str:
    return "[\n" + "".join(f"{indent}    {item!r},\n" for item in items) + indent + "]"


def _network(layers: list[LayerSpec], indent: str) -> str:
    return "[\n" + "".join(_layer(layer, indent + " " * 4) for layer in layers) + indent + "]"


def _layer(layer: LayerSpec, indent: str) -> str:
    neurons = zip(layer.biases.tolist(), map(tuple, layer.weights.tolist()), strict=True)
    return f'{indent}("{layer.transfer}", {_listed(neurons, indent)}),\n'
