"""Single precision, prefixes and headers, in gcc, on a simulated AVR, in onnxruntime and OpenCV."""

import ctypes
import json
import re
import shutil
import subprocess

import numpy as np
import onnx
import onnxruntime
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.model.interval import Interval
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export import export
from lmbp_gui.storage.export.flash import flash_bytes, table_bytes
from lmbp_gui.storage.export.spec import ModelSpec

STRICT = ["-Wall", "-Wextra", "-pedantic", "-Wshadow", "-Wconversion", "-Werror", "-std=c99"]
ON_AN_AVR = """
#include <avr/io.h>
#include <avr/sleep.h>
int lmbp_check(void);
static void put(char c) { while (!(UCSR0A & 1 << UDRE0)); UDR0 = c; }
int main(void) {
    UCSR0B = 1 << TXEN0;
    put('='); put('0' + lmbp_check()); put('\\n');
    sleep_mode();
}
"""


def run(*command, cwd):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def sizes_on_an_avr(folder):
    """The bytes of m.c's tables and of all flash, once it has passed its check with no RAM."""
    if not (shutil.which("avr-gcc") and shutil.which("simavr")):
        pytest.skip("no AVR tools")
    (folder / "main.c").write_text(ON_AN_AVR)
    gcc = "avr-gcc", "-mmcu=atmega328p", "-Os"
    run(*gcc, "-std=c99", "-Wall", "-Wextra", "-Werror", "-Wno-overflow", "-c", "m.c", cwd=folder)
    run(*gcc, "main.c", "m.o", "-o", "m.elf", "-lm", cwd=folder)
    assert "=1" in run("simavr", "-m", "atmega328p", "-f", "16000000", "m.elf", cwd=folder)
    tables = re.search(r"progmem\S*\s+(\d+)", run("avr-size", "-A", "m.o", cwd=folder))[1]
    flash, *ram = map(int, run("avr-size", "m.elf", cwd=folder).split()[6:9])
    assert ram == [0, 0]
    return int(tables), flash


def expected(case):
    results = {"predictions": case.coded_predictions}
    if case.model.encoding.classes:
        results["scores"] = case.outputs
    if case.model.margins:
        results["low"], results["high"] = case.model.interval(case.rows)
    return results


def assert_near(case, results):
    for got, wanted in zip(results, expected(case).values(), strict=True):
        assert got.dtype == np.float32 and got.shape == wanted.shape
        assert (np.abs(got - wanted) <= 2e-5 * np.abs(wanted).max(axis=0) + 1e-30).all()


def test_c_in_single_precision(case, program, tmp_path):
    source = tmp_path / "m.c"
    assert export(case.model, "c", source, precision="single", prefix="p") == ""
    flags = [*STRICT, "-Wdouble-promotion", "-shared", "-fPIC"]
    run(program("gcc"), *flags, "m.c", "-o", "m.so", "-lm", cwd=tmp_path)
    code = ctypes.CDLL(str(tmp_path / "m.so"))
    got = {name: np.empty(each.shape, np.float32) for name, each in expected(case).items()}
    for at, row in enumerate(case.numbers.astype(np.float32)):
        code.p_predict(row.ctypes, got["predictions"][at].ctypes)
        if "scores" in got:
            code.p_outputs(row.ctypes, got["scores"][at].ctypes)
        if "low" in got:
            code.p_interval(row.ctypes, got["low"][at].ctypes, got["high"][at].ctypes)
        assert code.p_outside(row.ctypes) == len(case.outside[at])
    assert_near(case, got.values())
    assert code.p_check() == 1
    tables = re.findall(r"(?s)static const [^\n]* = \{.*?\};", source.read_text("utf-8"))
    assert len(tables) > 8 and not re.search("(?i)nan|inf", "".join(tables))


def test_the_check_in_single_precision_sees_a_changed_weight(cases, program, tmp_path):
    export(cases["one_neuron"].model, "c", source := tmp_path / "m.c", precision="single")
    text = re.sub(r"(lmbp_weights\[\].*\n)", r"\1 0.01f +", source.read_text())
    source.write_text(text + "int main(void) { return lmbp_check(); }")
    run(program("gcc"), "m.c", "-o", "m", "-lm", cwd=tmp_path)
    run(tmp_path / "m", cwd=tmp_path)


def passes_in_single(model, gcc, folder):
    export(model, "c", source := folder / "m.c", precision="single")
    source.write_text(
        source.read_text("utf-8") + "int main(void) { return !lmbp_check(); }", "utf-8"
    )
    run(gcc, "m.c", "-o", "m", "-lm", cwd=folder)
    return subprocess.run(folder / "m").returncode == 0


def test_a_large_bias_does_not_swallow_small_terms(cases, program, tmp_path):
    """As in Gaussian bumps, where it cancels the last term."""
    count, model = 2000, cases["one_neuron"].model
    network = lmbp.Network([model.encoding.signal_count, count, 1], ["linear", "linear"])
    (_, ones), (terms, bias) = network.layers(weights := np.zeros(network.weight_count))
    ones[:], terms[:], terms[0, -1], bias[:] = 1, 2e-5, -1000, 1000
    model = lmbp.Model(model.encoding, (Member(network, weights),))
    assert passes_in_single(model, program("gcc"), tmp_path)


def test_the_check_allows_for_an_interval_that_follows_the_output_steeply(cases, program, tmp_path):
    model = cases["one_neuron"].model
    network = lmbp.Network([model.encoding.signal_count, 1], ["linear"])
    weights = np.append(np.full(network.weight_count - 1, 1e-5), 0.7)
    noise = lmbp.Network([1, 1], ["linear"]), np.array([3e4 + 0.3, -0.7 * (3e4 + 0.3)])
    margins = Interval((model.encoding.signal_count,), *noise, (1.0,))
    model = lmbp.Model(model.encoding, (Member(network, weights),), margins)
    assert passes_in_single(model, program("gcc"), tmp_path)


def test_two_models_link_through_their_headers(cases, program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, case, precision in (("pump", "no_noise", "single"), ("Fan", "softmax", "double")):
        cases[case].model.save("m.lmbp")
        flags = ["--out", f"{name}.c", "--prefix", name, "--precision", precision, "--header"]
        assert not main(["export", "m.lmbp", *flags]) and not main(["export", "m.lmbp", *flags])
    (tmp_path / "main.c").write_text(
        '#include "pump.h"\n#include "Fan.h"\n#include "pump.h"\n'
        "int main(void) { return !(pump_check() && Fan_check() && PUMP_TARGETS > FAN_TARGETS); }\n"
    )
    run(program("gcc"), *STRICT, "main.c", "pump.c", "Fan.c", "-o", "both", "-lm", cwd=tmp_path)
    run(tmp_path / "both", cwd=tmp_path)


def test_a_header_of_the_users_stops_the_export(cases, tmp_path):
    (header := tmp_path / "m.h").write_text("mine")
    with pytest.raises(lmbp.UserError, match="not overwritten"):
        export(cases["smallest"].model, "c", tmp_path / "m.c", header=True)
    assert (list(tmp_path.iterdir()), header.read_text()) == ([header], "mine")


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("c", {"prefix": "a b"}, "A prefix is"),
        ("c", {"prefix": "a\n"}, "A prefix is"),
        ("c", {"precision": "half"}, "'double' or 'single'"),
        ("c", {"header": True}, "takes the .h"),
        ("onnx", {"prefix": "pump"}, "only for: c"),
        ("python", {"precision": "single"}, "only for: c, onnx"),
    ],
)
def test_options_that_do_not_fit_are_refused(cases, name, options, cause, tmp_path):
    with pytest.raises(lmbp.UserError, match=cause):
        export(cases["smallest"].model, name, tmp_path / "m.h", **options)


def test_what_single_precision_blurs_is_named(tmp_path):
    steps = np.arange(40.0)
    model = lmbp.train({"x": 1.7e9 + 20 * steps % 37, "y": 20 * steps % 37}, epochs=3).model
    assert "can shift “y”" in export(model, "c", tmp_path / "m.c", precision="single")
    lots = np.resize(["20240001", "20240000"], 40)
    model = lmbp.train(lmbp.Table.of({"lot": lots, "y": steps % 2}), epochs=1).model
    with pytest.raises(lmbp.UserError, match="cannot hold the values of “lot”"):
        export(model, "c", tmp_path / "m.c", precision="single")


@pytest.mark.parametrize("precision", ["single", "double"])
def test_an_avr_runs_it_from_flash_in_the_size_foreseen(case, precision, tmp_path):
    export(case.model, "c", tmp_path / "m.c", precision=precision)
    (tables, flash), spec = sizes_on_an_avr(tmp_path), ModelSpec(case.model)
    assert table_bytes(spec) == tables and abs(flash_bytes(spec) - flash) < 1024


def test_onnx_in_single_precision(case, tmp_path):
    export(case.model, "onnx", path := tmp_path / "m.onnx", precision="single")
    onnx.checker.check_model(path, full_check=True)
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    assert_near(case, session.run(None, {"rows": case.numbers.astype(np.float32)}))
    facts = {k: json.loads(v) for k, v in session.get_modelmeta().custom_metadata_map.items()}
    outputs = "scores" if case.model.encoding.classes else "predictions"
    (got,) = session.run([outputs], {"rows": np.array(facts["check_rows"], np.float32)})
    assert (np.abs(got - facts["check_outputs"]) <= facts["check_tolerances"]).all()


@pytest.mark.parametrize("case_name", ["every_transfer", "softmax", "ensemble_noise"])
def test_opencv_runs_the_single_graph(case, tmp_path):
    cv2 = pytest.importorskip("cv2")
    export(case.model, "onnx", path := tmp_path / "m.onnx", precision="single")
    network = cv2.dnn.readNetFromONNX(str(path))
    network.setInput(case.numbers.astype(np.float32))
    assert_near(case, network.forward(list(expected(case))))
    network.setInput(case.numbers[:1].astype(np.float32))
    assert_near(case._replace(rows=case.rows[:1]), network.forward(list(expected(case))))
