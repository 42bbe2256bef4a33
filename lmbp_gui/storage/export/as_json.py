"""Weights, scaling and column names as one JSON document."""

import json
import math
from pathlib import Path
from typing import Any, BinaryIO

from lmbp_gui.data.formulas.writing import as_text
from lmbp_gui.storage.export.arrays import memory_of
from lmbp_gui.storage.export.series import SeriesSpec
from lmbp_gui.storage.export.spec import Field, LayerSpec, ModelSpec

_ABSENT = -math.inf, math.inf, None


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    checks = spec.checks
    document: dict[str, Any] = {
        "format": "lmbp-weights",
        "version": spec.version,
        "about": spec.about,
        **({"remark": spec.model.remark} if spec.model.remark else {}),
        **({"algorithm": spec.algorithm} if spec.algorithm else {}),
        "task": spec.model.encoding.task,
        "inputs": [_field(field) for field in spec.inputs],
        "targets": [_field(field) for field in spec.targets],
        "signals": [
            {key: value for key, value in signal._asdict().items() if key != "code"}
            for signal in spec.signals
        ],
        "outputs": [
            {key: value for key, value in output._asdict().items() if value not in _ABSENT}
            for output in spec.outputs
        ],
        "checks": {
            "rows": checks.rows,
            "respelt_rows": checks.respelt,
            "outputs": checks.outputs.tolist(),
            "predictions": checks.predictions,
            **{end: values.tolist() for end, values in checks.ends.items()},
        },
        "networks": list(map(_network, spec.networks)),
    }
    if spec.steps:
        document["formulas"] = [
            {"name": name, "formula": as_text(tree), "fill": fill}
            for name, tree, fill in spec.steps
        ]
    for at in spec.step_inputs:
        document["inputs"][at]["fill"] = spec.inputs[at].fill
    for at, answer in spec.answers.items():
        document["outputs"][at]["answer"] = as_text(answer)
    if noise := spec.noise:
        document["noise"] = noise._asdict() | {"layers": _network(noise.layers)}
    if isinstance(spec, SeriesSpec):
        document["memory"] = memory_of(spec) | {"shortcuts": list(map(_network, spec.shortcuts))}
        document["checks"]["measured"] = spec.measured
    # ASCII, so that it reads the same whatever encoding a program opens it with.
    file.write(json.dumps(document, indent=1, allow_nan=False).encode() + b"\n")


def _network(layers: list[LayerSpec]) -> list[dict[str, Any]]:
    return [
        {"transfer": transfer, "weights": weights.tolist(), "biases": biases.tolist()}
        for weights, biases, transfer in layers
    ]


def _field(field: Field) -> dict[str, Any]:
    if field.categories:
        return {"name": field.name, "categories": field.categories}
    marks = {"missing_marks": field.missing_numbers} if field.missing_numbers else {}
    return {"name": field.name, "low": field.low, "high": field.high, **marks}
