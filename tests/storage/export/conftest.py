"""Awkward models with seeded weights, and raw rows to try on every export of them."""

import os
import shutil
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pytest

from lmbp_gui.core.network import Network
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.formulas.parsing import stored_tree
from lmbp_gui.data.formulas.tree import evaluate
from lmbp_gui.data.table import Column
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.interval import Interval
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member

AWKWARD = (
    "<b>x</b>",
    "=1+1",
    "*/ int x; /*",
    "a\"b'c",
    "two\nlines\r%}",
    "back\\slash\\",
    "what??/",
    "温度 (°C)",
    '"""$name{0}',
    "<r>a&b</r>",
    "*",
    "right\u202eleft_x000D_",
)
LABELS = ("A1", "Straße", "café au lait", "ガス", "ΟΔΟΣ", "5 µm", "Ｂ２", "07", "m²", "℃", "na")
TYPED = (
    *("Ａ１", "ａ1", "STRASSE", "straße ", "CAFE\u0301_au\u3000lait", "Café\xa0au\tLait", "ｶﾞｽ"),
    *("οδοσ", "οδος", "5 μM", "b2", "7.0", "+7", "M2", "°c", "Na", "NA", "?", "A1"),
    *("A 1", "cafe au lait", "カス", "_", "none"),
)


class Case(NamedTuple):
    model: Model
    rows: list

    @property
    def outputs(self):
        return self.model.encoding.predicted(self.model.outputs(self.model.encode(self.rows)))

    @property
    def outside(self):
        """For each row, the names of the inputs beyond their range or among no category,
        and of the formulas that have no value."""
        model, encoding = self.model, self.model.encoding
        doubts, points = model.doubts(self.rows), model.points(self.rows)
        names = np.array([each.name for each in encoding.inputs + encoding.derived])
        pairs = zip(model.input_names, encoding.spans, strict=True)
        columns = {name: points[:, span.start] for name, span in pairs}
        lost = [np.isnan(evaluate(stored_tree(v.formula), columns)) for v in encoding.derived]
        flags = np.column_stack([doubts.outside | doubts.unseen, *lost])
        return [names[row].tolist() for row in flags]

    @property
    def numbers(self):
        """The rows as docs/exports.md says to pass them where only numbers can go."""
        inputs = self.model.encoding.inputs
        return np.array([list(map(_code, inputs, row)) for row in self.rows], dtype=float)

    @property
    def coded_predictions(self):
        targets = self.model.encoding.targets
        rows = self.model.predict(self.rows)
        return np.array([list(map(_code, targets, row)) for row in rows], dtype=float)

    def assert_outputs(self, got):
        assert_close(got, self.outputs)

    def assert_ends(self, low, high):
        for got, expected in zip((low, high), self.model.interval(self.rows), strict=True):
            assert_close(got, expected)

    def assert_coded(self, got):
        assert_close(got, self.coded_predictions)


def assert_close(got, expected):
    got = np.asarray(got, dtype=float)
    assert got.shape == expected.shape
    assert (np.abs(got - expected) <= 1e-9 * np.abs(expected).max(axis=0)).all()


def _code(variable, cell):
    if cell is None or not variable.categories:
        return np.nan if cell is None else cell
    if cell not in variable.categories:
        (place,) = variable.codes(Column.of("", [cell]))
        return np.nan if cell in ("NA", "?") else -7 if place < 0 else place
    numbered = all(label.lstrip("-").isdigit() for label in variable.categories)
    return float(cell) if numbered else variable.categories.index(cell)


def number(name, low, high, **more):
    return Variable(name=name, low=low, high=high, typical=low + (high - low) / 3, **more)


def category(name, *labels):
    counts = np.arange(1, len(labels) + 1)
    return Variable(name=name, categories=labels, shares=tuple(counts / counts.sum()))


def make_case(inputs, targets, *shapes, size=0.7, scale=True, derived=()):
    """A shape is hidden layers as (neurons, transfer), and then the output transfer."""
    dice = np.random.default_rng(len(inputs))

    def scaled(variables, *onto):
        return [v.scaled_onto(*onto) if scale or v.categories else v for v in variables]

    target_range = TRANSFERS[shapes[0][-1]].target_range
    encoding = Encoding(
        inputs=scaled(inputs, -1, 1, 0),
        derived=scaled(derived, -1, 1, 0),
        targets=scaled(targets, *target_range, 1),
    )
    ends = [sum(variable.width for variable in side) for side in (encoding.fed, targets)]
    members = []
    for *hidden, output in shapes:
        sizes, transfers = [n for n, _ in hidden], [name for _, name in hidden]
        network = Network([ends[0], *sizes, ends[1]], [*transfers, output])
        members.append(Member(network, size * dice.normal(size=network.weight_count)))
    columns = []
    for v in inputs:
        if v.categories:
            cells = [v.categories[at % v.width] for at in range(14)] + ["never seen"]
        else:
            shares = [*dice.uniform(0, 1, 10), 0, 1, -0.5, 3, 0.5]
            cells = [float(v.low + share * (v.high - v.low)) for share in shares]
            cells[-1] = -999.0 if v.missing_marks else cells[-1] + (v.low == v.high)
        columns.append([*cells, *cells[:2]])
    for at, column in enumerate(columns):
        if len(columns) > 1:
            column[-1 - at % 2] = None
    return Case(Model(encoding, tuple(members)), [list(row) for row in zip(*columns, strict=True)])


def with_noise(case, *sources, constant=0.1):
    """The noise varies with the `sources`, or without any is constant."""
    count = len(case.model.target_names)
    gain = np.linspace(0.6, 1.4, count)
    margins = Interval.constant(np.full(count, constant), gain)
    if sources:
        network = Network([len(sources), 3, count], ["tanh", "linear"])
        weights = 0.5 * np.random.default_rng(1).normal(size=network.weight_count)
        network.layers(weights)[-1][1][:] = -2
        margins = Interval(sources, network, weights, tuple(gain.tolist()))
    return case._replace(model=replace(case.model, margins=margins))


def with_bounds(case, *sides):
    """Bounds for each target, placed so that some predictions lie beyond them and some within."""
    encoding, targets = case.model.encoding, []
    for target, values, names in zip(encoding.targets, case.outputs.T, sides, strict=True):
        ends = {"floor": np.quantile(values, 0.25), "ceiling": np.quantile(values, 0.75)}
        targets.append(target.changed(**{name: float(ends[name]) for name in names}))
    bounded = Encoding(inputs=encoding.inputs, targets=targets)
    return case._replace(model=replace(case.model, encoding=bounded))


def with_remark(case):
    remark = "Refitted: " + " ".join(AWKWARD * 3)
    return case._replace(model=replace(case.model, remark=remark))


def _shaped():
    """Every function and scale. Some of its rows lie outside their domains."""
    inputs = (
        number("a */", 0.5, 4.0, only_in_formulas=True, missing_marks=("-999",)),
        number("dose", 0.01, 50.0, scale="log"),
        category("site", "North", "South"),
        number("b", 0.0, 2.0),
        number("count", 0.0, 30.0, scale="sqrt"),
        number("share", 0.1, 0.9, scale="logit"),
    )
    derived = (
        number("=ratio", 0.3, 9.0, formula='"a */" / b', scale="log"),
        number("waves", -3.0, 3.0, formula="sin(b) - -cos(dose) * tanh(count) + tan(share / 4)"),
        number("roots", -5.0, 9.0, formula='max(sqrt("a */"), min(log(dose), -b^2), 1) + b^1.5'),
        number("rest", -2.0, 8.0, formula="abs(1 - exp(-1 / b)) - log10(count) / (2 * pi)"),
    )
    targets = (
        number("yield", 3.0, 97.0, scale="logit100"),
        number("plain", -1.0, 1.0),
        number("drag", 0.01, 60.0, scale="log"),
        number("area", 0.0, 9.0, scale="sqrt"),
    )
    shapes = ((4, "tanh"), "linear"), ((2, "tanh"), "linear")
    return with_noise(make_case(inputs, targets, *shapes, derived=derived), 1, 8, 11)


def _cases():
    mixed = (
        number("flow", 0.5, 80.0, missing_marks=("-999", "broken")),
        category("site", "North", "south pole", "007"),
        number("constant", 4.0, 4.0),
        number("pressure", 1e9, 1.5e9),
        category("gear", "1", "3", "-5"),
        number("trace", 1e-12, 7e-12),
    )
    two = (number("yield", 3.0, 97.0), number("cost", -2e-7, 1e-7))
    plain = [name for name in TRANSFERS if name != "softmax"]
    three = (*two, number("Yield", 0.0, 100.0))
    single = make_case(mixed, two[:1], ((3, "relu"), "linear"))
    ensemble = make_case(mixed, three, *(((n, "logistic"), "linear") for n in (2, 3, 4)))
    alike = (number("T", 250.0, 400.0), number("t", 0.0, 9.0), category("unit", "M", "m"))
    spelt = make_case((number("x", 0, 1), category("kind", *LABELS)), two[:1], ("linear",))
    return {
        "spellings": spelt._replace(rows=[[0.5, label] for label in TYPED]),
        "shaped": _shaped(),
        "bounded": with_bounds(single, ("floor", "ceiling")),
        "constant_noise": with_remark(with_noise(single)),
        "varying_noise": with_noise(with_bounds(single, ("floor",)), 10),
        "no_noise": with_noise(ensemble, constant=0.0),
        "ensemble_noise": with_noise(
            with_bounds(ensemble, ("floor", "ceiling"), (), ("ceiling",)), 12, 0, 2, 9, 10
        ),
        "alike_names": with_noise(make_case(alike, two, ((3, "tanh"), "linear")), 1),
        "smallest": make_case((number("x", 0.1, 0.7),), (number("y", 0.3, 1.0),), ("linear",)),
        "one_neuron": make_case(mixed[:1], two[:1], ((1, "tanh"), "linear")),
        "unscaled": make_case(mixed[:3], two[:1], ((2, "logistic"), "linear"), scale=False),
        "every_transfer": make_case(mixed, two, *(((3, n), (2, "tanh"), n) for n in plain)),
        "saturated": make_case(
            mixed, two, *(((4, n), "linear") for n in ("tanh", "logistic", "gaussian")), size=400
        ),
        "softmax": make_case(
            mixed,
            (category("kind", "1", "2", "5", "7"),),
            ((5, "tanh"), "softmax"),
            ((2, "relu"), (3, "logistic"), "softmax"),
            ("softmax",),
        ),
        "sure": make_case(mixed, (category("kind", "a", "b", "c"),), ("softmax",), size=900),
        "awkward": make_case(
            (*(number(name, -1.0, 2.0) for name in AWKWARD), category("label */", *AWKWARD)),
            (category("=cmd|' /C calc'!A0", *AWKWARD),),
            ((12, "tanh"), "linear"),
        ),
    }


CASES = _cases()


@pytest.fixture(params=CASES)
def case_name(request):
    return request.param


@pytest.fixture
def case(case_name):
    return CASES[case_name]


@pytest.fixture(scope="session")
def cases():
    return CASES


@pytest.fixture(scope="session")
def program():
    """Finds a program. Its absence skips the test, except in CI, where it is a failure."""

    def find(name):
        if not (path := shutil.which(name)):
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop(f"{name} is not installed")
        return path

    return find
