"""A model as named arrays of numbers or text, for the formats that hold nothing else."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.data.formulas.writing import as_text
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.spec import LayerSpec, ModelSpec

_CODES = (
    "Places count from 0. A signal whose code is nan is a number. Check inputs give a category by "
    "its signal's code, and a missing value as nan."
)


def named_arrays(spec: ModelSpec) -> dict[str, NDArray[Any]]:
    arrays: dict[str, Any] = {"version": [spec.version], "about": [*spec.about, _CODES]}
    for prefix, rows, keys in (
        ("input", spec.inputs, ("name", "low", "high")),
        ("target", spec.targets, ("name", "low", "high")),
        ("signal", spec.signals, ("name", "input", "code", "fill", "centre", "gain")),
        ("output", spec.outputs, ("name", "centre", "gain", "floor", "ceiling")),
    ):
        arrays |= {f"{prefix}_{key}": [getattr(row, key) for row in rows] for key in keys}
    arrays["signal_category"] = [signal.category or "" for signal in spec.signals]
    if spec.steps:
        names, trees, arrays["formula_fill"] = zip(*spec.steps, strict=True)
        arrays |= {"formula_name": names, "formula": list(map(as_text, trees))}
        arrays["input_fill"] = [field.fill for field in spec.inputs]
    if spec.answers:
        arrays["output_answer"] = [as_text(output.answer or "x") for output in spec.outputs]
    if marks := missing_marks(spec):
        arrays["missing_mark_input"], arrays["missing_mark"] = zip(*marks, strict=True)
    if spec.classes:
        arrays["classes"] = spec.classes
    arrays["check_inputs"], arrays["check_outputs"] = spec.checks.numbers, spec.checks.outputs
    arrays |= {f"check_{end}": values for end, values in spec.checks.ends.items()}
    arrays["networks"] = [len(spec.networks)]
    for number, network in enumerate(spec.networks, 1):
        arrays |= _network(f"network{number}", network)
    if noise := spec.noise:
        arrays |= {"noise_sources": noise.sources, "noise_spread_gain": noise.spread_gain}
        arrays |= _network("noise", noise.layers)
    if isinstance(spec, SeriesSpec):
        arrays |= memory_of(spec) | {"check_measured": spec.measured_numbers}
        for number, network in enumerate(spec.shortcuts, 1):
            arrays |= _network(f"shortcut{number}", network)
    if spec.model.remark:
        arrays["remark"] = [spec.model.remark]
    if spec.algorithm:
        arrays["algorithm"] = [spec.algorithm]
    return {name: np.atleast_1d(values) for name, values in arrays.items()}


def memory_of(spec: SeriesSpec) -> dict[str, Any]:
    """All that a model with delays adds, but for its shortcuts and its checks."""
    loop = spec.loop
    memory: dict[str, Any] = {
        "delays": loop.delays,
        "input_delays": loop.input_delays,
        "fed_back": loop.fed_back,
        "tap_place": [tap.place for tap in spec.taps],
        "tap_delay": [tap.delay for tap in spec.taps],
        "start": spec.starts,
        "low": loop.low,
        "high": loop.high,
    }
    if readings := spec.readings:
        memory["reading"] = [as_text(readings.get(at, "x")) for at in range(loop.outputs)]
    if spec.time:
        memory["time"] = spec.time
    if band := spec.band:
        memory |= {"margins": band.margins.tolist(), "growth": band.growth.tolist()}
    return memory


def _network(prefix: str, layers: list[LayerSpec]) -> dict[str, Any]:
    arrays: dict[str, Any] = {f"{prefix}_transfers": [layer.transfer for layer in layers]}
    for depth, layer in enumerate(layers, 1):
        arrays |= {f"{prefix}_W{depth}": layer.weights, f"{prefix}_b{depth}": layer.biases}
    return arrays


def missing_marks(spec: ModelSpec) -> list[tuple[int, float]]:
    """Each declared stand-in for a missing number, after the place of its input.

    The measured targets of a model with delays follow its inputs.
    """
    return [(at, mark) for at, field in enumerate(spec.given) for mark in field.missing_numbers]
