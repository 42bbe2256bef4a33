"""An ONNX graph of standard operators, which onnxruntime has in float64 and OpenCV in float32."""

import json
import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import ArrayLike

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.tree import Call, Tree, call
from lmbp_gui.storage.export.arrays import missing_marks
from lmbp_gui.storage.export.rounding import single_tolerances
from lmbp_gui.storage.export.source import description
from lmbp_gui.storage.export.spec import LayerSpec, ModelSpec, NoiseSpec

try:
    from onnx import helper, numpy_helper
except ImportError:
    raise UserError(
        tr("Exporting to ONNX needs the onnx package. Install it with: pip install onnx")
    ) from None

# Old enough for any runtime in use.
_OPSET, _FILE_VERSION = 14, 7
_ABOUT = (
    "A model from LMBP Studio. `rows` is a {kind} matrix of raw rows. Pass a category by the code "
    "before its name, and NaN for a missing value. `predictions` has the targets in their own "
    "units, or the class's code. `low` and `high`, if present, are the ends of the 90 % "
    "interval.\n"
)


class _Graph:
    def __init__(self, single: bool) -> None:
        self.real = np.dtype(np.float32 if single else np.float64)
        self.kind = helper.np_dtype_to_tensor_dtype(self.real)
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def constant(self, values: ArrayLike, kind: type | None = None) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(values, kind or self.real), name))
        return name

    def add(self, operator: str, *inputs: str, result: str = "", **attributes: Any) -> str:
        result = result or f"{operator.lower()}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [result], **attributes))
        return result

    def columns(self, matrix: str, places: ArrayLike) -> str:
        return self.add("Gather", matrix, self.constant(places, np.int64), axis=1)

    def square(self, values: str) -> str:
        return self.add("Mul", values, values)

    def ones_where_equal(self, first: str, second: str) -> str:
        return self.add("Cast", self.add("Equal", first, second), to=self.kind)

    def matrix(self, name: str, width: int) -> Any:
        return helper.make_tensor_value_info(name, self.kind, ["count", width])


_TRANSFERS: dict[str, Callable[[_Graph, str], str]] = {
    "tanh": lambda graph, n: graph.add("Tanh", n),
    "logistic": lambda graph, n: graph.add("Sigmoid", n),
    "linear": lambda graph, n: n,
    "relu": lambda graph, n: graph.add("Relu", n),
    "gaussian": lambda graph, n: graph.add("Exp", graph.add("Neg", graph.square(n))),
    "square": _Graph.square,
    "softmax": lambda graph, n: graph.add("Softmax", n, axis=1),
}


_OPERATORS = {"+": "Add", "-": "Sub", "*": "Mul", "/": "Div", "^": "Pow", "negative": "Neg"}
# onnxruntime has no float64 Tan, and only of late a Cos.
_REWRITTEN: dict[str, Callable[[Tree], Tree]] = {
    "log10": lambda x: call("/", call("log", x), math.log(10)),
    "cos": lambda x: call("sin", call("+", x, math.pi / 2)),
    "tan": lambda x: call("/", call("sin", x), call("cos", x)),
}


def write(spec: ModelSpec, file: BinaryIO, path: Path) -> None:
    graph = _Graph(spec.options.single)
    signals = _signals(graph, spec)
    each = [_network(graph, network, signals) for network in spec.networks]
    mean = _mean(graph, each)
    _, centres, gains, *_ = zip(*spec.outputs, strict=True)
    outputs = graph.add(
        "Add", graph.add("Div", mean, graph.constant(gains)), graph.constant(centres)
    )
    widths = {"predictions": len(spec.targets)}
    if spec.classes:
        widths["scores"] = len(spec.classes)
        best = graph.add("ArgMax", graph.add("Identity", outputs, result="scores"), axis=1)
        codes = graph.add("Gather", graph.constant(spec.targets[0].codes), best)
        # OpenCV 4 would otherwise give it a third axis.
        graph.add("Reshape", codes, graph.constant([-1, 1], np.int64), result="predictions")
    else:
        outputs = _bounded(graph, spec, outputs)
        _answers(graph, spec, outputs, "predictions")
    if spec.noise:
        scaled = _margin(graph, spec.noise, signals, each, mean, len(spec.signals) + len(gains))
        margin = graph.add("Div", scaled, graph.constant(gains))
        for end, operator in (("low", "Sub"), ("high", "Add")):
            widths[end] = len(spec.targets)
            _answers(graph, spec, _bounded(graph, spec, graph.add(operator, outputs, margin)), end)
    results = [graph.matrix(name, width) for name, width in widths.items()]
    model = helper.make_model(
        helper.make_graph(
            graph.nodes, "lmbp", [graph.matrix("rows", len(spec.inputs))], results, graph.constants
        ),
        ir_version=_FILE_VERSION,
        opset_imports=[helper.make_opsetid("", _OPSET)],
        producer_name="LMBP Studio",
        doc_string="\n".join(
            [_ABOUT.format(kind=graph.real), *description(spec, first=0, codes=True)]
        ),
    )
    helper.set_model_props(model, {key: json.dumps(item) for key, item in _facts(spec).items()})
    file.write(model.SerializeToString())


def _network(graph: _Graph, layers: list[LayerSpec], values: str) -> str:
    for weights, biases, transfer in layers:
        # Gemm, since onnxruntime folds a factor next to a MatMul into it in single precision.
        nets = graph.add("Gemm", values, graph.constant(weights), graph.constant(biases), transB=1)
        values = _TRANSFERS[transfer](graph, nets)
    return values


def _mean(graph: _Graph, each: list[str]) -> str:
    return graph.add("Div", graph.add("Sum", *each), graph.constant(len(each)))


def _bounded(graph: _Graph, spec: ModelSpec, values: str) -> str:
    *_, floors, ceilings, _ = zip(*spec.outputs, strict=True)
    raised = graph.add("Max", values, graph.constant(floors))
    return graph.add("Min", raised, graph.constant(ceilings))


def _answers(graph: _Graph, spec: ModelSpec, values: str, result: str) -> None:
    if spec.answers:
        each = (
            _formula(graph, output.answer or "x", {"x": graph.columns(values, [at])})
            for at, output in enumerate(spec.outputs)
        )
        values = graph.add("Concat", *each, axis=1)
    graph.add("Identity", values, result=result)


def _formula(
    graph: _Graph, tree: Tree, row: Mapping[str, str], seen: list[str] | None = None
) -> str:
    """`seen` gathers the value of every part."""
    if not isinstance(tree, Call):
        return row[tree] if isinstance(tree, str) else graph.constant([[tree]])
    if tree.operation == "above":  # the branch that is not taken may have no value
        first, second, yes, no = (_formula(graph, each, row) for each in tree.arguments)
        return graph.add("Where", graph.add("Greater", first, second), yes, no)
    values = [_formula(graph, each, row, seen) for each in tree.arguments]
    if rewrite := _REWRITTEN.get(tree.operation):
        value = _formula(graph, rewrite("x"), {"x": values[0]})
    else:
        value = graph.add(_OPERATORS.get(tree.operation, tree.operation.title()), *values)
    if seen is not None:
        seen.append(value)
    return value


def _with_steps(graph: _Graph, spec: ModelSpec) -> str:
    """The raw rows, and a further column for each formula and scale."""
    row = {}
    for at in spec.step_inputs:
        field, value = spec.inputs[at], graph.columns("rows", [at])
        fill = graph.constant([[field.fill]])
        for mark in field.missing_numbers:
            value = graph.add("Where", graph.add("Equal", value, graph.constant(mark)), fill, value)
        row[f"x{at}"] = graph.add("Where", graph.add("Equal", value, value), value, fill)
    added = []
    for at, step in enumerate(spec.steps, len(spec.inputs)):
        seen: list[str] = []
        value = _formula(graph, step.tree, row, seen)
        # x - x is 0 for a finite x, and otherwise NaN, which equals nothing.
        zero = graph.add("Sub", value, value)
        for each in seen:
            zero = graph.add("Add", zero, graph.add("Sub", each, each))
        fill = graph.constant([[step.fill]])
        added.append(graph.add("Where", graph.add("Equal", zero, zero), value, fill))
        row[f"x{at}"] = added[-1]
    return graph.add("Concat", "rows", *added, axis=1) if added else "rows"


def _margin(
    graph: _Graph, noise: NoiseSpec, signals: str, each: list[str], mean: str, width: int
) -> str:
    # Zero weights leave out what is no source. OpenCV 4 can fail on a Gather here, for one row.
    first, *rest = noise.layers
    wide = first._replace(weights=first.weights @ np.equal.outer(noise.sources, range(width)))
    joined = graph.add("Concat", signals, mean, axis=1)
    size = graph.add("Exp", _network(graph, [wide, *rest], joined))
    variance = _mean(graph, [graph.square(graph.add("Sub", one, mean)) for one in each])
    spread = graph.add("Mul", variance, graph.constant(np.square(noise.spread_gain)))
    return graph.add("Sqrt", graph.add("Add", graph.square(size), spread))


def _signals(graph: _Graph, spec: ModelSpec) -> str:
    """Flags are counted as ones and zeros, since OpenCV 4 has neither IsNaN nor tables of flags."""
    _, owners, _, codes, fills, centres, gains = zip(*spec.signals, strict=True)
    values = raw = graph.columns(_with_steps(graph, spec), owners)
    known = graph.ones_where_equal(raw, raw)
    for at, mark in missing_marks(spec):
        marked = graph.constant(np.where(np.equal(owners, at), mark, np.nan))
        known = graph.add("Sub", known, graph.ones_where_equal(raw, marked))
    if not np.isnan(codes).all():
        is_number = graph.constant(np.isnan(codes))
        hits = graph.ones_where_equal(raw, graph.constant(codes))
        values = graph.add("Add", graph.add("Mul", raw, is_number), hits)
        # A category is known where the running count of hits rises across its signals.
        counts = graph.add("CumSum", hits, graph.constant(1, np.int64))
        before = graph.columns(
            graph.add("Sub", counts, hits), [spec.signals_of(at)[0] for at in owners]
        )
        after = graph.columns(counts, [spec.signals_of(at)[-1] for at in owners])
        found = graph.add("Sub", after, before)
        known = graph.add("Add", graph.add("Mul", known, is_number), found)
    is_known = graph.add("Greater", known, graph.constant(np.zeros(len(fills))))
    filled = graph.add("Where", is_known, values, graph.constant(fills))
    return graph.add(
        "Mul", graph.add("Sub", filled, graph.constant(centres)), graph.constant(gains)
    )


def _facts(spec: ModelSpec) -> dict[str, Any]:
    facts: dict[str, Any] = {
        role: [
            {"name": field.name, "codes": dict(zip(field.categories, field.codes, strict=True))}
            if field.categories
            else {"name": field.name, "low": field.low, "high": field.high}
            for field in fields
        ]
        for role, fields in (("inputs", spec.inputs), ("targets", spec.targets))
    }
    numbers = spec.checks.numbers
    facts["check_rows"] = np.where(np.isnan(numbers), np.array(None), numbers).tolist()
    expected = {"outputs": spec.checks.outputs, **spec.checks.ends}
    tolerances = single_tolerances(spec) if spec.options.single else spec.checks.tolerances
    facts["check_tolerances"] = tolerances.tolist()
    if spec.algorithm:
        facts["algorithm"] = spec.algorithm
    return facts | {f"check_{name}": values.tolist() for name, values in expected.items()}
