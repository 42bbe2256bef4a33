"""The exported programs run for real, and match the app."""

import ast
import ctypes
import json
import re
import runpy
import subprocess
import sys
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.variable import Variable
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export import export
from lmbp_gui.storage.export.as_matlab import function_name
from lmbp_gui.storage.export.source import description
from lmbp_gui.storage.export.spec import ModelSpec

# What people type for the inputs of the "softmax" case.
LOOSE = [
    ["12.5", "  NORTH ", 4, "1.2e9", 3.0, "NA"],
    [3, "south_pole", 4, 1.3e9, 1, 2e-12],
    ["Broken", "South   Pole", "", 1.3e9, "-5.0", "?"],
    ["-999.0", 7, 4, 1.1e9, "03", 2e-12],
    [None, "7.0", 4, 1.1e9, "", 2e-12],
    [3.0, "NA", 4, 1.1e9, "?", 2e-12],
]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode == 0, done.stderr
    return done


def test_python(case, tmp_path):
    export(case.model, "python", path := tmp_path / "m.py")
    module = runpy.run_path(path)
    case.assert_outputs(module["outputs"](case.rows))
    if case.model.encoding.classes:
        assert module["predict"](case.rows) == case.model.predict(case.rows).tolist()
    else:
        case.assert_outputs(module["predict"](case.rows))
    assert module["outside"](case.rows) == case.outside
    assert module["INPUT_NAMES"] == list(case.model.input_names)
    assert module["check"]()
    if case.model.margins:
        case.assert_ends(*module["interval"](case.rows))
    else:
        with pytest.raises(ValueError, match="no interval"):
            module["interval"](case.rows)
    module["CHECK_HIGH" if case.model.margins else "CHECK_OUTPUTS"][0][0] += 1
    assert not module["check"]()


def test_python_stands_alone_and_reads_cells_as_the_app_does(cases, tmp_path):
    case = cases["softmax"]._replace(rows=LOOSE)
    export(case.model, "python", path := tmp_path / "m.py")
    assert "give their expected" in run(sys.executable, "-I", "-S", "-W", "error", path).stdout
    module = runpy.run_path(path)
    case.assert_outputs(module["outputs"](LOOSE))
    assert module["outside"](LOOSE) == case.outside
    with pytest.raises(ValueError, match="'flow' should be a number, not 'fast'"):
        module["predict"]([["fast", *LOOSE[0][1:]]])
    with pytest.raises(ValueError, match="list of rows"):
        module["predict"](LOOSE[0])


def test_c(case, program, tmp_path):
    export(case.model, "c", source := tmp_path / "m.c")
    strict = "-std=c99 -Wall -Wextra -pedantic -Wshadow -Wconversion -Wmissing-prototypes -Werror"
    library = tmp_path / "m.so"
    run(program("gcc"), *strict.split(), "-O2", "-shared", "-fPIC", source, "-o", library, "-lm")
    code = ctypes.CDLL(str(library))
    predictions, outputs = np.empty_like(case.coded_predictions), np.empty_like(case.outputs)
    outside = []
    for row, prediction, output in zip(case.numbers, predictions, outputs, strict=True):
        code.lmbp_predict(row.ctypes, prediction.ctypes)
        code.lmbp_outputs(row.ctypes, output.ctypes)
        outside.append(code.lmbp_outside(row.ctypes))
    case.assert_coded(predictions)
    case.assert_outputs(outputs)
    assert outside == list(map(len, case.outside))
    assert code.lmbp_check() == 1
    assert hasattr(code, "lmbp_interval") == bool(case.model.margins)
    if case.model.margins:
        lows, highs = np.empty_like(outputs), np.empty_like(outputs)
        for row, low, high in zip(case.numbers, lows, highs, strict=True):
            code.lmbp_interval(row.ctypes, low.ctypes, high.ctypes)
        case.assert_ends(lows, highs)
    assert re.findall(r"#include (\S+)", source.read_text("utf-8")) == [
        "<math.h>",
        "<avr/pgmspace.h>",
    ]


@given(st.text("*/?\\\n\r\x00\x0c\u2028%{}'\" 温", min_size=1))
def test_no_name_can_leave_a_comment(name):
    encoding = Encoding(inputs=(Variable(name=name),), targets=(Variable(name="y"),))
    model = Model(encoding, (Member(Network([1, 1], ["linear"]), np.ones(2)),))
    line = description(ModelSpec(model), first=0, codes=True)[1]
    assert line.isprintable()
    assert not re.search(r"\*/|/\*|\?\?", line)
    assert ast.literal_eval(line.removeprefix("   0  ").removesuffix(": 0 to 1")) == name


@given(st.text("*/?\\\n\r\x00\x0c\u2028%{}'\" 温"))
def test_no_remark_can_leave_a_comment(cases, remark):
    model = replace(cases["smallest"].model, remark=remark)
    for line in description(ModelSpec(model), first=0, codes=True):
        assert line.isprintable()
        assert not re.search(r"\*/|/\*|\?\?", line)


def test_onnx(case, tmp_path):
    export(case.model, "onnx", path := tmp_path / "m.onnx")
    onnx.checker.check_model(path, full_check=True)
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    results = session.run(None, {"rows": case.numbers})
    case.assert_coded(results[0])
    outputs = "scores" if case.model.encoding.classes else "predictions"
    checked = {outputs: "check_outputs"}
    case.assert_outputs(results[outputs == "scores"])
    if case.model.margins:
        case.assert_ends(*results[1:])
        checked |= {"low": "check_low", "high": "check_high"}
    assert [out.name for out in session.get_outputs()] == [*{"predictions": ""} | checked]
    facts = {k: json.loads(v) for k, v in session.get_modelmeta().custom_metadata_map.items()}
    assert tuple(about["name"] for about in facts["inputs"]) == case.model.input_names
    for name, key in checked.items():
        (got,) = session.run([name], {"rows": np.array(facts["check_rows"], dtype=float)})
        np.testing.assert_allclose(got, facts[key], rtol=1e-9, atol=1e-15)


def octave_cells(rows):
    def one(cell):
        if isinstance(cell, str):
            return f"char({list(cell.encode())})"
        return "[]" if cell is None else repr(cell)

    return "{" + ";".join(",".join(map(one, row)) for row in rows) + "}"


@pytest.fixture(scope="module")
def octave_folder(cases, program, tmp_path_factory):
    """One start of Octave serves every case. Its extensions to the language are errors."""
    folder, lines = tmp_path_factory.mktemp("octave"), []
    for name, case in (cases | {"loose": cases["softmax"]._replace(rows=LOOSE)}).items():
        assert export(case.model, "matlab", folder / f"net_{name}.m") == ""
        np.savetxt(folder / f"{name}.in", cases.get(name, cases["softmax"]).numbers)
        lines += [
            "warning('error', 'Octave:language-extension');",
            f"f = @net_{name}; nargin(f);",
            "warning('off', 'Octave:language-extension');",
            f"[y, outside, outputs, low, high] = f(load('{name}.in'));",
            f"[~, flags, from_cells] = f({octave_cells(case.rows)});",
            "" if name == "loose" else "assert(flags, outside);",
            "if iscell(y), y = cellfun(@(label) sum(double(uint8(label))), y); end",
            f"r = [y, outside, outputs, low, high]; save('-ascii', '-double', '{name}.out', 'r');",
            f"save('-ascii', '-double', '{name}.cells', 'from_cells'); assert(f());",
        ]
    (folder / "all_cases.m").write_text("\n".join(lines))
    run(program("octave"), "--no-gui", "--no-window-system", "--norc", "all_cases.m", cwd=folder)
    return folder


def test_matlab(case_name, case, octave_folder):
    results, width = np.loadtxt(octave_folder / f"{case_name}.out"), len(case.model.target_names)
    if case_name in ("sure", "awkward"):
        labels = case.model.predict(case.rows)[:, 0]
        assert results[:, 0].tolist() == [sum(label.encode()) for label in labels]
    else:
        case.assert_coded(results[:, :width])
    assert results[:, width].tolist() == list(map(bool, case.outside))
    outputs, *ends = np.hsplit(results[:, width + 1 :], 3 if case.model.margins else 1)
    case.assert_outputs(outputs)
    if ends:
        case.assert_ends(*ends)
    case.assert_outputs(np.loadtxt(octave_folder / f"{case_name}.cells", ndmin=2))


def test_matlab_reads_cells_as_the_app_does(cases, octave_folder):
    cases["softmax"]._replace(rows=LOOSE).assert_outputs(np.loadtxt(octave_folder / "loose.cells"))


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("model", "model"),
        ("predict", "predict"),
        ("noise", "noise"),
        ("my model (2)", "my_model_2"),
        ("2024-run", "model_2024_run"),
        ("混凝土", "model"),
        ("end", "model_end"),
        ("tanh", "model_tanh"),
        ("surface", "model_surface"),
        ("n" * 99, "n" * 63),
    ],
)
def test_a_matlab_function_has_a_valid_name(cases, stem, name, tmp_path):
    assert function_name(stem) == name
    note = export(cases["smallest"].model, "matlab", path := tmp_path / f"{stem}.m")
    assert path.read_text("utf-8").splitlines()[0].endswith(f" = {name}(x)")
    assert (f"{name}.m" in note) == (stem != name)
    assert ("hide MATLAB's own" in note) == (stem in ("tanh", "surface"))


def test_without_onnx_the_export_says_what_to_install(cases, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    monkeypatch.delitem(sys.modules, "lmbp_gui.storage.export.as_onnx", raising=False)
    with pytest.raises(UserError, match="pip install onnx"):
        export(cases["smallest"].model, "onnx", tmp_path / "m.onnx")
