"""Exports of models with delays run for real, and match the app's simulations."""

import ctypes
import json
import math
import re
import runpy
import subprocess
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.model.dynamics.band import Band
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export import as_xlsx, export
from lmbp_gui.storage.export.equation import equation
from lmbp_gui.storage.export.flash import flash_bytes, table_bytes
from lmbp_gui.storage.export.series import spec_of
from tests.storage.export.conftest import Case, assert_close, category, number
from tests.storage.export.test_programs import octave_cells
from tests.storage.export.test_small_machines import STRICT, run, sizes_on_an_avr
from tests.storage.export.test_workbook import FIRST, sheet, typed_into

pytestmark = pytest.mark.filterwarnings("ignore:The default load_merged_cells")
STEPS, WARM_UP = 28, 15
EPOCH = datetime(1970, 1, 1)


class Series(NamedTuple):
    model: DynamicModel
    inputs: list
    measured: np.ndarray
    stamps: list  # as a table has them, as a program takes them, and as Excel does

    @property
    def table(self):
        columns = dict(zip(self.model.input_names, zip(*self.inputs, strict=True), strict=True))
        columns |= dict(zip(self.model.target_names, self.measured.T, strict=True))
        return columns | ({"when": [each[0] for each in self.stamps]} if self.stamps else {})

    def rows(self, form=1):
        times = [[each[form]] for each in self.stamps] or [[]] * STEPS
        return [row + time for row, time in zip(self.inputs, times, strict=True)]

    @property
    def numbers(self):
        coded = Case(self.model, self.inputs).numbers
        return np.column_stack([coded, [each[1] for each in self.stamps]]) if self.stamps else coded

    @property
    def expected(self):
        """The predictions, and beside them any interval's ends."""
        ends = self.model.interval(self.table) if self.model.band else ()
        return np.hstack([self.model.predict(self.table), *ends])


def make_series(inputs, targets, shapes, delays, input_delays=(), derived=(), clock=None, band=4):
    """Seeded weights. A shape is hidden layers as (neurons, transfer)."""
    dice = np.random.default_rng(len(inputs))
    encoding = Encoding(
        inputs=[each.scaled_onto(-1, 1, 0) for each in inputs],
        derived=[each.scaled_onto(-1, 1, 0) for each in derived],
        targets=[each.scaled_onto(-1, 1, 1) for each in targets],
    )
    timing = Timing(clock=clock and clock[0])
    loop, members = timing.loop(encoding, delays, input_delays), []
    for hidden in shapes:
        sizes = [loop.width, *(size for size, _ in hidden), len(targets)]
        network = ShortcutNetwork(sizes, [*(name for _, name in hidden), "linear"])
        members.append(Member(network, 0.25 * dice.normal(size=network.weight_count)))
    margins = 0.05 * np.arange(1.0, band + 1)[:, None] ** np.linspace(0.5, 0.1, len(targets))
    model = DynamicModel(
        encoding, tuple(members), loop=loop, timing=timing, band=Band(margins) if band else None
    )
    rows = [
        [
            str(dice.choice(v.categories)) if v.categories else float(dice.uniform(v.low, v.high))
            for v in inputs
        ]
        for _ in range(STEPS)
    ]
    for at, variable in enumerate(inputs):
        rows[3 + at][at] = rows[4 + at][at] = None
        rows[12][at] = "never seen" if variable.categories else rows[12][at]
    if len(inputs) > 1:
        rows[0][0] = None
    measured = np.column_stack([dice.uniform(t.low, t.high, STEPS) for t in targets])
    measured[WARM_UP:], measured[8:10, 0], measured[:2, 1:] = np.nan, np.nan, np.nan
    return Series(model, rows, measured, clock[1] if clock else [])


def dated(moments, counted, **clock):
    serials = [(each - EPOCH) / timedelta(1) + 25569 for each in moments]
    stamps = list(zip(map(str, moments), counted, serials, strict=True))
    return Clock(columns=("when",), dated=True, **clock), stamps


def _cases():
    steps, tanh = range(STEPS), [(3, "tanh")]
    flow, level = number("flow", 0.5, 80.0), number("level */", 3.0, 9.0)
    site, heat = category("site", "North", "south pole", "East"), number("heat", 250.0, 400.0)
    months = [datetime(1959 + at // 12, at % 12 + 1, 1) for at in steps]
    hours = [datetime(2024, 2, 28, 9) + timedelta(hours=at) for at in steps]
    days = [datetime(2024, 1, 1) + timedelta(at // 5 * 7 + at % 5) for at in steps]
    seconds = [(each - EPOCH).total_seconds() for each in hours]
    halves = [79200.0 + 1800 * at for at in steps]
    of_day = [(f"{t // 3600 % 24:02.0f}:{t // 60 % 60:02.0f}", t, t / 86400 % 1) for t in halves]
    clocks = {
        "months": dated(
            months,
            [at - 132.0 for at in steps],
            unit="month",
            step=1,
            trend=(-180.0, 0.02),
            periods=(12, 2.4),
        ),
        "hours": dated(hours, seconds, unit="second", step=3600, periods=(31556952, 86400)),
        "weekdays": dated(
            days, [14087.0 + at for at in steps], unit="weekday", step=1, periods=[5]
        ),
        "time_of_day": (
            Clock(columns=("when",), unit="second", step=1800, trend=(9e4, 2e-5), periods=[86400]),
            of_day,
        ),
        "counted": (
            Clock(columns=("when",), step=0.5, trend=(1e3, 0.01), periods=[3.5]),
            [(990 + at / 2,) * 3 for at in steps],
        ),
    }
    logged = number("sales", 100.0, 600.0, scale="log")
    shaped = make_series(
        (number("a", 0.5, 4.0, only_in_formulas=True), number("dose", 0.1, 9.0, scale="log"), site),
        (logged, number("share", 3.0, 97.0, scale="logit100"), level),
        [tanh],
        (1, 2),
        (0, 2),
        derived=(number("ratio", 0.1, 9.0, formula="a / dose"),),
        clock=clocks["counted"],
    )
    shaped.measured[5, 0] = -1.0  # beyond its scale
    bounded = number("power", 0.0, 5.0, floor=2.0, ceiling=3.0)
    shapes = [tanh, [(2, "relu"), (3, "logistic")], [], tanh, [(1, "gaussian")], tanh, tanh]
    return {
        "narx": make_series((flow,), (level,), [tanh], (1, 2), (3, 4, 5)),
        "nar": make_series((), (level,), [tanh], (1, 12, 13)),
        "linear": make_series((), (level, heat), [[]], (1,), band=0),
        "time_delay": make_series((flow, site), (level,), [tanh, tanh], (), (0, 1), band=1),
        "ensemble": make_series((flow, site, heat), (level, bounded), shapes, (1, 3), (1,)),
        "shaped": shaped,
        **{
            name: make_series(
                (flow,) * (name == "hours"), (logged,), [tanh] * 3, (1, 2), (0,), (), clock
            )
            for name, clock in clocks.items()
            if name != "counted"
        },
    }


SERIES = _cases()


@pytest.fixture(params=SERIES)
def name(request):
    return request.param


@pytest.fixture
def series(name):
    return SERIES[name]


def test_python(series, tmp_path):
    export(series.model, "python", path := tmp_path / "m.py")
    module, got = runpy.run_path(path), []
    state, other = module["reset"](), module["reset"]()
    for row, measured in zip(series.rows(), series.measured, strict=True):
        outputs = module["step"](state, row, measured)
        module["step"](other, row)
        got.append(np.hstack([outputs, *(module["interval"](state) if series.model.band else ())]))
    assert_close(got, series.expected)
    free = module["simulate"](series.rows(), series.measured[:4])
    assert_close(free, series.model.simulate(series.table, warm_up=4))
    assert "predict" not in module and module["check"]()
    module["CHECK_MEASURED"][1][0] *= 1.01
    assert module["check"]() == (not series.model.loop.memory)


def stepped(series, precision, program, folder):
    export(series.model, "c", folder / "m.c", precision=precision, prefix="p")
    flags = [*STRICT, "-Wdouble-promotion", "-Wmissing-prototypes", "-O2", "-shared", "-fPIC"]
    run(program("gcc"), *flags, "m.c", "-o", "m.so", "-lm", cwd=folder)
    code, real = ctypes.CDLL(str(folder / "m.so")), np.dtype(precision)
    assert code.p_check() == 1
    state, other = np.full((2, 4096), 7.0)
    code.p_reset(state.ctypes), code.p_reset(other.ctypes)
    got = np.empty((STEPS, 3 if series.model.band else 1, series.measured.shape[1]), real)
    rows = series.numbers.astype(real, order="C")
    for row, measured, (out, *ends) in zip(rows, series.measured.astype(real), got, strict=True):
        code.p_step(other.ctypes, row.ctypes, None, out.ctypes)
        code.p_step(state.ctypes, row.ctypes, measured.ctypes, out.ctypes)
        if ends:
            code.p_interval(state.ctypes, ends[0].ctypes, ends[1].ctypes)
    return got.reshape(STEPS, -1)


def test_c(series, program, tmp_path):
    assert_close(stepped(series, "double", program, tmp_path), series.expected)


@pytest.mark.parametrize("name", ["nar", "ensemble", "shaped", "months"])
def test_c_in_single_precision(series, program, tmp_path):
    np.testing.assert_allclose(stepped(series, "single", program, tmp_path), series.expected, 1e-4)


def test_single_precision_warns_of_a_time_in_seconds(tmp_path):
    assert "can shift" in export(SERIES["hours"].model, "c", tmp_path / "m.c", precision="single")


def test_the_header_declares_the_state_and_a_step_needs_its_time(program, tmp_path):
    export(SERIES["months"].model, "c", tmp_path / "air.c", prefix="air", header=True)
    assert "12 * (year - 1970) + month - 1" in (tmp_path / "air.h").read_text()
    (tmp_path / "main.c").write_text(
        '#include <math.h>\n#include "air.h"\n'
        "int main(void) { air_state state; double time = NAN, out; air_reset(&state);\n"
        "air_step(&state, &time, 0, &out); return !isnan(out) || state.started; }\n"
    )
    run(program("gcc"), *STRICT, "main.c", "air.c", "-o", "air", "-lm", cwd=tmp_path)
    run(tmp_path / "air", cwd=tmp_path)


def test_an_avr_runs_it_in_the_size_foreseen(series, tmp_path):
    export(series.model, "c", tmp_path / "m.c")
    (tables, flash), spec = sizes_on_an_avr(tmp_path), spec_of(series.model)
    assert abs(table_bytes(spec) - tables) < 40 and abs(flash_bytes(spec) - flash) < 1024


def test_matlab(program, tmp_path):
    lines = []
    for name, series in SERIES.items():
        export(series.model, "matlab", tmp_path / f"net_{name}.m")
        np.savetxt(tmp_path / f"{name}.in", np.hstack([series.measured, series.numbers]))
        width, cells = series.measured.shape[1], octave_cells(series.rows())
        lines += [
            "warning('error', 'Octave:language-extension');",
            f"f = @net_{name}; nargin(f);",
            "warning('off', 'Octave:language-extension'); assert(f());",
            f"both = load('{name}.in'); x = both(:, {width + 1}:end); known = both(:, 1:{width});",
            f"[y, ~, low, high] = f('step', f('reset'), x, known(1:{WARM_UP}, :));",
            "state = f('reset'); one = y;",
            "for t = 1:rows(x), [one(t, :), state] = f('step', state, x(t, :), known(t, :)); end",
            f"assert(f('step', f('reset'), {cells}, known), y);" * bool(series.numbers.size),
            "assert(one, y, -1e-12); r = [y, low, high];",
            f"save('-ascii', '-double', '{name}.out', 'r');",
        ]
    (tmp_path / "all_cases.m").write_text("\n".join(lines))
    run(program("octave"), "--no-gui", "--no-window-system", "--norc", "all_cases.m", cwd=tmp_path)
    for name, series in SERIES.items():
        assert_close(np.loadtxt(tmp_path / f"{name}.out", ndmin=2), series.expected)


def typed(series):
    measured = np.where(np.isnan(series.measured), None, series.measured).tolist()
    return [row + more for row, more in zip(series.rows(2), measured, strict=True)]


@pytest.fixture(scope="module")
def books(program, tmp_path_factory):
    """One start of LibreOffice serves every case."""
    soffice, folder = program("soffice"), tmp_path_factory.mktemp("series")
    (folder / "typed").mkdir()
    first = typed(SERIES["hours"])[:3]
    faults = [
        *first,
        [None] * 3,
        *first,
        [1.0, None, 200.0],
        [1.0, 45000.0, "high"],
        *first,
        first[0],
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(as_xlsx, "_MOST_ROWS", STEPS)
        for name, series in (SERIES | {"faults": SERIES["hours"]}).items():
            export(series.model, "xlsx", path := folder / f"{name}.xlsx")
            rows = faults if name == "faults" else typed(series)
            typed_into(path, folder / "typed" / path.name, rows)
    command = [soffice, f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    command += ["--convert-to", "xlsx", "--outdir", folder / "calculated"]
    subprocess.run([*command, *(folder / "typed").iterdir()], check=True, timeout=300)
    return folder


def test_workbook(name, series, books):
    rows = np.array(sheet(books / "calculated" / f"{name}.xlsx", "Predict")[FIRST:], object)
    width, rows = series.measured.shape[1], rows[:, len(typed(series)[0]) :]
    ends = rows[:, width + 1 :][:, : 2 * width * bool(series.model.band)]
    assert_close(np.hstack([rows[:, :width], ends[:, ::2], ends[:, 1::2]]), series.expected)
    stored, found = (sheet(books / f"{at}/{name}.xlsx", "Checks") for at in (".", "calculated"))
    assert not any("one step" in note for note in rows[:, width])
    assert found[2][0] == "Every check row matches."
    for ours, theirs in zip(stored[FIRST:], found[FIRST:], strict=True):
        numbers = [pair for pair in zip(ours, theirs, strict=False) if type(pair[0]) is float]
        assert all(a == pytest.approx(b, abs=1e-8) for a, b in numbers)


def test_a_workbook_starts_afresh_after_an_empty_or_a_faulty_row(books):
    rows = sheet(books / "calculated" / "faults.xlsx", "Predict")[FIRST:]
    results = [row[3] for row in rows]
    assert results[:3] == results[4:7] == results[9:12] and results[3] == results[7] == ""
    assert rows[7][4] == "This row needs its date or time."
    assert rows[8][3:5] == ["", "Text, not a number: sales, measured"]
    assert [row[4] for row in rows[11:13]] == [
        "In range",
        "This is not one step after the row above.",
    ]


@pytest.mark.parametrize("name", ["nar", "linear", "time_delay", "ensemble"])
def test_the_weights_rebuild_the_model(series, tmp_path):
    """By the steps under `about`, on the check sequence."""
    for kind in ("json", "npz", "csv"):
        export(series.model, kind, tmp_path / f"m.{kind}")
    found, arrays = json.loads((tmp_path / "m.json").read_text()), np.load(tmp_path / "m.npz")
    memory, checks, signals = found["memory"], found["checks"], []
    held = checks["rows"][0]
    for row in checks["rows"]:
        held = [b if a is None else a for a, b in zip(row, held, strict=True)]
        cells = ((s, held[s["input"]]) for s in found["signals"])
        values = ((s, cell == s["category"] if s["category"] else cell) for s, cell in cells)
        signals.append([(value - s["centre"]) * s["gain"] for s, value in values])
    centre, gain = arrays["output_centre"], arrays["output_gain"]
    measured, each = (arrays["check_measured"] - centre) * gain, []
    transfers = {"tanh": np.tanh, "linear": lambda n: n, "relu": lambda n: n.clip(0)}
    transfers |= {"logistic": lambda n: 1 / (1 + np.exp(-n)), "gaussian": lambda n: np.exp(-n * n)}
    taps = list(zip(memory["tap_place"], memory["tap_delay"], strict=True))
    for at, layers in enumerate(found["networks"]):
        kept = [np.where(np.isnan(measured[0]), memory["start"], measured[0])]
        each.append([])
        for t, known in enumerate(measured):
            fed = [kept[max(t + 1 - d, 0)][place] for place, d in taps[: memory["fed_back"]]]
            a = fed = fed + [signals[max(t - d, 0)][p] for p, d in taps[memory["fed_back"] :]]
            for layer in layers:
                a = transfers[layer["transfer"]](np.dot(layer["weights"], a) + layer["biases"])
            a += arrays[f"shortcut{at + 1}_W1"] @ fed if memory["shortcuts"] else 0
            each[-1].append(a.clip(memory["low"], memory["high"]))
            kept.append(np.where(np.isnan(known), each[-1][-1], known))
    cut = (len(each) + 1) // 4
    mean = np.sort(each, axis=0)[cut : len(each) - cut].mean(axis=0)
    assert_close(mean / gain + centre, np.array(checks["outputs"]))
    lines = (tmp_path / "m.csv").read_text("utf-8").splitlines()[1:]
    assert {line.split(",")[0] for line in lines} == {k for k, v in arrays.items() if v.size}
    assert found["version"] == 3


def test_the_equation_has_the_clock_and_trims_the_mean():
    series = SERIES["months"]
    text, target = equation(series.model), series.model.encoding.targets[0]
    assert "“when” is the time, as 12 * (year - 1970) + month - 1" in text
    known = (np.log(series.measured[:2, 0]) - target.centre) * target.gain
    earlier = re.sub(r"\w+\[t - (\d)\]", lambda found: f"({known[-int(found[1])]})", text)
    names = vars(math) | {"when": series.stamps[2][1], "trimmean": lambda *each: np.median(each)}
    exec(earlier, names | {"min": min, "max": max}, found := {})
    assert found["sales"] == pytest.approx(series.expected[2, 0])


def test_onnx_is_refused(tmp_path):
    with pytest.raises(lmbp.UserError, match="cannot hold a model with delays"):
        export(SERIES["narx"].model, "onnx", tmp_path / "m.onnx")
    assert not list(tmp_path.iterdir())


def test_a_trained_model_is_exported_without_its_rows(tmp_path):
    u = np.random.default_rng(0).uniform(1, 2, 120)
    rows = {"u": u, "y": np.convolve(u, [0, 0.6, 0.3])[:120] ** 2}
    model = lmbp.train(rows, delays="1", input_delays="1:2", epochs=5).model
    export(model, "python", path := tmp_path / "m.py")
    module = runpy.run_path(path)
    assert_close(module["simulate"](u[:, None], rows["y"][:2, None]), model.simulate(rows))
    given = {cell for row in module["CHECK_ROWS"] + module["CHECK_MEASURED"] for cell in row}
    assert len(given) > 5 and given.isdisjoint([*u, *rows["y"]])
