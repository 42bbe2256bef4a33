"""json, csv and npz hold enough to predict: the readers here use nothing of the app."""

import csv
import json
import re
import unicodedata
import zipfile
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export import FORMATS, export
from lmbp_gui.storage.export.spec import ModelSpec


def softmax(n):
    powers = np.exp(n - n.max())
    return powers / powers.sum()


TRANSFERS = {
    "tanh": np.tanh,
    "logistic": lambda n: np.exp(-np.logaddexp(0, -n)),
    "linear": lambda n: n,
    "relu": lambda n: n.clip(0),
    "gaussian": lambda n: np.exp(-(n**2)),
    "square": lambda n: n**2,
    "softmax": softmax,
}


def through(layers, a):
    for transfer, weights, biases in layers:
        a = TRANSFERS[transfer](np.dot(weights, a) + biases)
    return a


def finish(signals, networks, centre, gain, floor, ceiling, noise):
    """The outputs, and with `noise` the interval's ends."""
    each = np.array([through(network, signals) for network in networks])
    outputs = np.clip(each.mean(axis=0) / gain + centre, floor, ceiling)
    if not noise:
        return [outputs]
    sources, layers, spread_gain = noise
    logs = through(layers, np.append(signals, each.mean(axis=0))[sources])
    margin = np.hypot(np.exp(logs), spread_gain * each.std(axis=0)) / gain
    return [outputs, *np.clip([outputs - margin, outputs + margin], floor, ceiling)]


def assert_results(case, results):
    outputs, *ends = zip(*results, strict=True)
    case.assert_outputs(outputs)
    if ends or case.model.margins:
        case.assert_ends(*ends)


def matched(label, categories):
    def plain(text):
        if re.fullmatch(r"[-+]?[0-9]+(\.[0-9]*)?", text.strip()):
            return float(text)
        return unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split()

    if label in (*categories, None, "NA"):
        return label if label in categories else None
    return next((each for each in categories[::-1] if plain(each) == plain(label)), None)


def worked_out(formula, **names):
    """The exports' own formulas are near enough to Python's."""
    functions = {**vars(np), "min": np.minimum, "max": np.maximum, "pick": np.where}
    formula = formula.replace("^", "**").replace("if(", "pick(")
    with np.errstate(all="ignore", divide="ignore" if "pick" in formula else "raise"):
        try:
            return float(eval(formula, functions, names))
        except FloatingPointError:
            return np.nan


def extended(row, fills, formulas):
    x = [
        fill if cell is None or cell != cell else cell
        for cell, fill in zip(row, fills, strict=True)
    ]
    for formula, fill in formulas:
        value = worked_out(formula, **{f"x{at}": np.array(cell) for at, cell in enumerate(x)})
        x.append(fill if np.isnan(value) else value)
    return [*row, *x[len(row) :]]


def answered(results, answers):
    return [[worked_out(a, x=x) for a, x in zip(answers, end, strict=True)] for end in results]


def from_json(document, row):
    signals, inputs = [], document["inputs"]
    row = [
        None if c in it.get("missing_marks", ()) else c for c, it in zip(row, inputs, strict=True)
    ]
    formulas = [(each["formula"], each["fill"]) for each in document.get("formulas", ())]
    row = extended(row, [each.get("fill") for each in inputs], formulas)
    for signal in document["signals"]:
        about, value = (inputs + [{}] * len(formulas))[signal["input"]], row[signal["input"]]
        if "categories" in about:
            value = matched(value, about["categories"])
            value = value and value == signal["category"]
        if value is None:
            value = signal["fill"]
        signals.append((value - signal["centre"]) * signal["gain"])

    def layers(network):
        return [(a["transfer"], a["weights"], a["biases"]) for a in network]

    if noise := document.get("noise"):
        noise = noise["sources"], layers(noise["layers"]), noise["spread_gain"]
    scaling = [
        (out["centre"], out["gain"], out.get("floor", -np.inf), out.get("ceiling", np.inf))
        for out in document["outputs"]
    ]
    results = finish(signals, map(layers, document["networks"]), *np.transpose(scaling), noise)
    return answered(results, [out.get("answer", "x") for out in document["outputs"]])


def from_arrays(arrays, row):
    owner, code = arrays["signal_input"].astype(int), arrays["signal_code"]
    row = row.copy()
    marks = arrays.get("missing_mark_input", ()), arrays.get("missing_mark", ())
    for at, mark in zip(*marks, strict=True):
        row[int(at)] = np.nan if row[int(at)] == mark else row[int(at)]
    if "formula" in arrays:
        formulas = zip(arrays["formula"], arrays["formula_fill"], strict=True)
        row = np.array(extended(row.tolist(), arrays["input_fill"].tolist(), formulas))
    hit = row[owner] == code
    signals = np.where(
        np.isnan(code), row[owner], np.where(np.isin(owner, owner[hit]), hit, np.nan)
    )
    signals = np.where(np.isnan(signals), arrays["signal_fill"], signals)
    signals = (signals - arrays["signal_centre"]) * arrays["signal_gain"]

    def layers(prefix):
        return [
            (name, arrays[f"{prefix}_W{depth}"], arrays[f"{prefix}_b{depth}"])
            for depth, name in enumerate(arrays[f"{prefix}_transfers"], 1)
        ]

    networks = [layers(f"network{n + 1}") for n in range(int(arrays["networks"][0]))]
    noise = None
    if "noise_sources" in arrays:
        noise = arrays["noise_sources"].astype(int), layers("noise"), arrays["noise_spread_gain"]
    scaling = (arrays[f"output_{key}"] for key in ("centre", "gain", "floor", "ceiling"))
    results = finish(signals, networks, *scaling, noise)
    return answered(results, arrays.get("output_answer", ["x"] * len(results[0])))


def read_csv(path):
    cells, matrices = defaultdict(lambda: defaultdict(list)), set()
    with path.open(encoding="utf-8", newline="") as file:
        for line in csv.DictReader(file):
            value = float(line["number"]) if line["number"] else line["text"]
            cells[line["array"]][line["row"]].append(value)
            if line["column"]:
                matrices.add(line["array"])
    arrays = {name: np.array(list(rows.values())) for name, rows in cells.items()}
    return {name: array if name in matrices else array[:, 0] for name, array in arrays.items()}


def test_json_reproduces_the_predictions(case, tmp_path):
    export(case.model, "json", tmp_path / "m.json")
    document = json.loads((tmp_path / "m.json").read_text("ascii"), parse_constant=pytest.fail)
    assert_results(case, [from_json(document, row) for row in case.rows])
    checks = document["checks"]
    stated = [checks[key] for key in ("outputs", "low", "high") if key in checks]
    assert_results(case._replace(rows=checks["rows"]), zip(*stated, strict=True))
    assert_results(
        case._replace(rows=checks["rows"]),
        [from_json(document, row) for row in checks["respelt_rows"]],
    )
    assert document.get("remark", "") == case.model.remark
    assert checks["predictions"] == case.model.predict(checks["rows"]).tolist()
    for about, variable in zip(document["inputs"], case.model.encoding.inputs, strict=True):
        assert about["name"] == variable.name
        assert variable.categories or (about["low"], about["high"]) == (variable.low, variable.high)


@pytest.mark.parametrize("name", ["npz", "csv"])
def test_arrays_reproduce_the_predictions(case, name, tmp_path):
    export(case.model, name, path := tmp_path / "no suffix")
    arrays = read_csv(path) if name == "csv" else dict(np.load(path, allow_pickle=False))
    assert_results(case, [from_arrays(arrays, row) for row in case.numbers])
    got = [from_arrays(arrays, row) for row in arrays["check_inputs"]]
    stated = [arrays[key] for key in ("check_outputs", "check_low", "check_high") if key in arrays]
    np.testing.assert_allclose(got, np.stack(stated, axis=1), rtol=1e-9, atol=1e-15)
    guard = {"=1+1": "'=1+1"} if name == "csv" else {}
    assert arrays["input_name"].tolist() == [guard.get(n, n) for n in case.model.input_names]


def test_check_rows_are_not_the_users_rows():
    dice = np.random.default_rng(0)
    inputs = dice.integers(0, 6, (200, 2)).astype(float)
    table = lmbp.Table.of({"a": inputs[:, 0], "b": inputs[:, 1], "y": inputs.sum(axis=1)})
    rows = ModelSpec(lmbp.train(table, epochs=1).model).checks.rows
    assert len(rows) == 5
    assert not set(map(tuple, rows)) & set(map(tuple, inputs.tolist()))


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "xlsx"])
def test_the_remark_is_carried(cases, name, tmp_path):
    remark = "Refitted on all rows. R2 0.91 on 30 rows that were then unseen."
    export(replace(cases["smallest"].model, remark=remark), name, path := tmp_path / "m")
    assert remark.encode("utf-32-le" if name == "npz" else "ascii") in path.read_bytes()


@pytest.mark.parametrize("name", FORMATS)
def test_the_algorithm_is_named_after_saving_too(name, tmp_path, monkeypatch):
    monkeypatch.setattr("lmbp_gui.storage.export.as_xlsx._MOST_ROWS", 10)
    run = lmbp.train({"x": range(20), "y": np.arange(20) ** 2}, algorithm="rprop", epochs=1)
    run.model.save(tmp_path / "m.lmbp")
    export(lmbp.load(tmp_path / "m.lmbp"), name, path := tmp_path / "m")
    content = zipfile.Path(path, "xl/sharedStrings.xml") if name == "xlsx" else path
    words = "Resilient backpropagation (rprop)".encode("utf-32-le" if name == "npz" else "ascii")
    assert words in content.read_bytes()


def test_an_unknown_format_is_named(cases, tmp_path):
    with pytest.raises(lmbp.UserError, match=r"“pdf”.*onnx"):
        export(cases["smallest"].model, "pdf", tmp_path / "m.pdf")


@pytest.mark.parametrize("name", FORMATS)
def test_a_failed_export_leaves_the_old_file(cases, name, tmp_path):
    model = cases["smallest"].model
    broken = Model(model.encoding, (Member(model.members[0].network, np.full(2, np.inf)),))
    (path := tmp_path / "old").write_text("kept")
    with pytest.raises(lmbp.UserError, match="overflow"):
        export(broken, name, path, overwrite=True)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("kept", [path])


@pytest.mark.parametrize("name", FORMATS)
def test_an_export_replaces_an_earlier_one_but_not_the_data(name, tmp_path, monkeypatch):
    monkeypatch.setattr("lmbp_gui.storage.export.as_xlsx._MOST_ROWS", 10)
    (data := tmp_path / "data.csv").write_text(text := "x,y\n1,2\n2,5\n4,7\n8,9\n")
    model, path = lmbp.train(data, epochs=1).model, tmp_path / f"model{FORMATS[name].suffix}"
    assert export(model, name, path) == export(model, name, path) == ""
    with pytest.raises(lmbp.UserError, match="not overwritten"):
        export(model, name, data)
    assert data.read_text() == text
