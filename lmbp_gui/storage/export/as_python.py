"""A Python module that needs only the standard library."""

from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import BinaryIO

from lmbp_gui.data.reading.spelling import MISSING_NUMBERS, MISSING_WORDS
from lmbp_gui.storage.export.source import commented, description
from lmbp_gui.storage.export.spec import Field, LayerSpec, ModelSpec

_TRANSFERS = {
    "tanh": "[math.tanh(n) for n in nets]",
    "logistic": "[0.5 + 0.5 * math.tanh(n / 2) for n in nets]",
    "linear": "nets",
    "relu": "[max(n, 0.0) for n in nets]",
    "gaussian": "[math.exp(-n * n) for n in nets]",
    "square": "[n * n for n in nets]",
    "softmax": "_softmax(nets)",
}

_MODULE = Template('''\
"""A model from LMBP Studio. Call predict(rows), or run this file to check it."""

$description

import math
import operator
import re
import unicodedata


def predict(rows):
    """A list of raw input rows in, a list of output rows out. None or NaN is a missing value."""
    if CLASSES:
        return [[CLASSES[row.index(max(row))]] for row in outputs(rows)]
    return outputs(rows)


def outputs(rows):
    """For each row, the targets in their own units, or the score of each of CLASSES."""
    return [_outputs(_cells(row)) for row in rows]


def outside(rows):
    """For each row, the names of its inputs that lie outside the training range."""
    return [
        [
            name
            for (name, low, high, _, _), cell in zip(INPUTS, _cells(row))
            if cell is not None and not low <= cell <= high
        ]
        for row in rows
    ]


def check():
    """Whether the made-up check rows give the outputs that they gave in LMBP Studio."""
    return all(
        abs(got - expected) <= tolerance
        for pair in zip(outputs(CHECK_ROWS), CHECK_OUTPUTS)
        for got, expected, tolerance in zip(*pair, TOLERANCES)
    )


def _cells(row):
    """Numbers, places among categories (-1 if unknown), and None where a value is missing."""
    if isinstance(row, (str, dict)) or not hasattr(row, "__len__") or len(row) != len(INPUTS):
        raise ValueError("Give a list of rows, each a list of: " + ", ".join(INPUT_NAMES))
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


def _outputs(cells):
    signals = []
    for at, place, fill, centre, gain in SIGNALS:
        cell = cells[at]
        if cell is None or (place is not None and cell < 0):
            cell = fill
        elif place is not None:
            cell = float(cell == place)
        signals.append((cell - centre) * gain)
    each = []
    for network in NETWORKS:
        values = signals
        for transfer, neurons in network:
            nets = [sum(map(operator.mul, weights, values), bias) for bias, weights in neurons]
            values = TRANSFERS[transfer](nets)
        each.append(values)
    return [
        sum(values) / len(each) / gain + centre
        for values, (centre, gain) in zip(zip(*each), OUTPUT_SCALING)
    ]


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

# Place of the input, place of the category, fill for a gap, centre, gain.
SIGNALS = $signals

# Centre and gain.
OUTPUT_SCALING = $output_scaling

CHECK_ROWS = $check_rows
CHECK_OUTPUTS = $check_outputs
TOLERANCES = $tolerances

# A network is its layers; a layer is its transfer and neurons; a neuron is its bias and weights.
NETWORKS = [
$networks
]

if __name__ == "__main__":
    if not check():
        raise SystemExit("The check rows do not give their expected outputs.")
    print("The check rows give their expected outputs.")
''')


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
    text = _MODULE.substitute(
        description=commented(description(spec, first=0, codes=False), "#"),
        transfers="\n".join(
            f'    "{name}": lambda nets: {_TRANSFERS[name]},' for name in spec.transfers
        ),
        inputs=_listed(inputs),
        targets=list(spec.model.target_names),
        classes=list(spec.classes),
        missing_numbers=sorted(MISSING_NUMBERS),
        missing_labels=sorted(MISSING_WORDS),
        signals=_listed(signals),
        output_scaling=_listed(output[1:] for output in spec.outputs),
        check_rows=_listed(spec.checks.rows),
        check_outputs=_listed(spec.checks.outputs.tolist()),
        tolerances=spec.checks.tolerances.tolist(),
        networks="\n".join(
            "    [\n" + "".join(map(_layer, network)) + "    ]," for network in spec.networks
        ),
    )
    file.write(text.encode())


def _marks(field: Field) -> tuple[float | str, ...]:
    return *field.missing_numbers, *sorted(field.missing_words)


def _listed(items: Iterable[object], indent: str = "") -> str:
    return "[\n" + "".join(f"{indent}    {item!r},\n" for item in items) + indent + "]"


def _layer(layer: LayerSpec) -> str:
    neurons = zip(layer.biases.tolist(), map(tuple, layer.weights.tolist()), strict=True)
    return f'        ("{layer.transfer}", {_listed(neurons, " " * 8)}),\n'
