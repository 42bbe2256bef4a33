"""A model as named arrays of numbers or text, for the formats that hold nothing else."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.storage.export.spec import STEPS, VERSION, ModelSpec

_CODES = (
    "Places count from 0. A signal whose code is nan is a number. Check inputs give a category by "
    "its signal's code, and a missing value as nan."
)


def named_arrays(spec: ModelSpec) -> dict[str, NDArray[Any]]:
    arrays: dict[str, Any] = {"version": [VERSION], "about": [*STEPS, _CODES]}
    for prefix, rows, keys in (
        ("input", spec.inputs, ("name", "low", "high")),
        ("target", spec.targets, ("name", "low", "high")),
        ("signal", spec.signals, ("name", "input", "code", "fill", "centre", "gain")),
        ("output", spec.outputs, ("name", "centre", "gain")),
    ):
        arrays |= {f"{prefix}_{key}": [getattr(row, key) for row in rows] for key in keys}
    arrays["signal_category"] = [signal.category or "" for signal in spec.signals]
    if marks := missing_marks(spec):
        arrays["missing_mark_input"], arrays["missing_mark"] = zip(*marks, strict=True)
    if spec.classes:
        arrays["classes"] = spec.classes
    arrays["check_inputs"], arrays["check_outputs"] = spec.checks.numbers, spec.checks.outputs
    arrays["networks"] = [len(spec.networks)]
    for number, network in enumerate(spec.networks, 1):
        arrays[f"network{number}_transfers"] = [layer.transfer for layer in network]
        for depth, layer in enumerate(network, 1):
            arrays[f"network{number}_W{depth}"] = layer.weights
            arrays[f"network{number}_b{depth}"] = layer.biases
    return {name: np.asarray(values) for name, values in arrays.items()}


def missing_marks(spec: ModelSpec) -> list[tuple[int, float]]:
    """Each declared stand-in for a missing number, after the place of its input."""
    return [(at, mark) for at, field in enumerate(spec.inputs) for mark in field.missing_numbers]
