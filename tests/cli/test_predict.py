import csv
import io
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.model.interval import Interval


@pytest.fixture
def lmbp_predict(capsys, monkeypatch, tmp_path):
    """Gives the exit status, the rows of standard output, and standard error."""

    def run(model, rows, *options):
        model.save(tmp_path / "m.lmbp")
        if isinstance(rows, bytes):
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(rows)))
            rows = "-"
        elif isinstance(rows, str):
            (tmp_path / "rows.csv").write_text(rows, "utf-8")
            rows = tmp_path / "rows.csv"
        capsys.readouterr()
        status = main(["predict", str(tmp_path / "m.lmbp"), str(rows), *map(str, options)])
        out, err = capsys.readouterr()
        return status, list(csv.reader(io.StringIO(out))), err

    return run


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """Its file has the target first, and a column that is ignored."""
    random = np.random.default_rng(0)
    rows = zip(random.uniform(0, 9, 60), random.choice(["红", "blue"], 60), strict=True)
    lines = [f"{x * x},{at % 7},{x},{paint},{at % 11}.5" for at, (x, paint) in enumerate(rows)]
    path = tmp_path_factory.mktemp("predict") / "train.csv"
    path.write_text("\n".join(["强度,batch,x,paint,z", *lines]), "utf-8")
    return lmbp.train(path, target=1, ignore="batch", hidden=2, epochs=3).model


def exactly(model, *rows):
    return [repr(value) for value in model.predict(list(rows))[:, 0].tolist()]


def test_predictions_come_first_at_full_precision_with_doubts_after(lmbp_predict, model):
    text = "Z,id,paint,x\n2,=a,红,3\n2,b,green,99\nNA,c,,4\n"
    status, rows, err = lmbp_predict(model, text, "--keep", "id")
    values = exactly(model, [3, "红", 2], [99, "green", 2], [4, None, None])
    assert status == 0
    assert rows[0][1:3] == ["强度_low", "强度_high"] and rows[0][6] == "unfamiliar"
    assert [[row[0], *row[3:6], row[7]] for row in rows] == [
        ["强度", "outside_range", "unseen_category", "filled_gap", "id"],
        [values[0], "", "", "", "'=a"],
        [values[1], "x", "paint", "", "b"],
        [values[2], "", "", "paint | z", "c"],
    ]
    assert (rows[1][6], rows[2][6]) == ("", "x")
    assert "less sure: line 3" in err


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("3,blue,2", [3, "blue", 2]),
        ("x;paint;z\n3,5;blue;2\n", [3.5, "blue", 2]),
        ("9,1,3,blue,2\n", [3, "blue", 2]),
        (",1,3,blue,2\n", [3, "blue", 2]),
        ("3,blue,\n", [3, "blue", None]),
    ],
)
@pytest.mark.parametrize("streamed", [False, True])
def test_one_row_with_or_without_a_header(lmbp_predict, model, text, row, streamed):
    status, rows, _ = lmbp_predict(model, text.encode() if streamed else text)
    assert (status, [line[0] for line in rows[1:]]) == (0, exactly(model, row))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3,2\n4,2\n", "x, paint, z"),
        ("x,paint\n3,blue\n", "absent: z"),
        ("x,paint,z\n3,blue,2\nabc,blue,2\n", "Line 3, column “x”"),
    ],
)
def test_a_file_that_does_not_match_prints_nothing(lmbp_predict, model, text, words):
    status, rows, err = lmbp_predict(model, text)
    assert (status, rows) == (2, [])
    assert words in err


def test_columns_that_fit_in_two_ways_are_refused(lmbp_predict):
    table = lmbp.Table.of({name: np.arange(9.0) for name in ("id", "a", "b", "y")})
    status, rows, err = lmbp_predict(lmbp.train(table, ignore="id", epochs=0).model, "1,2,3\n")
    assert (status, rows) == (2, [])
    assert "in two ways" in err


def test_out_never_replaces_the_rows_or_the_model(lmbp_predict, model, tmp_path):
    text = "x,paint,z\n3,红,2\n"
    (tmp_path / "rows.csv").touch()
    link = Path.hardlink_to if os.name == "nt" else Path.symlink_to  # that needs no privilege
    link(tmp_path / "link.csv", tmp_path / "rows.csv")
    for name in ("rows.csv", "link.csv", "m.lmbp"):
        assert lmbp_predict(model, text, "--out", tmp_path / name)[0] == 2
        assert (tmp_path / "rows.csv").read_text("utf-8") == text
    assert lmbp_predict(model, text, "--out", tmp_path / "out.csv")[:2] == (0, [])
    saved = list(csv.reader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig"))))
    assert saved == lmbp_predict(model, text)[1]


def test_an_ensemble_gives_its_interval(lmbp_predict, model):
    noise = np.array([1.5 * model.encoding.targets[0].gain])
    ensemble = replace(
        model, members=model.members * 2, margins=Interval.constant(noise, np.ones(1))
    )
    header, row = lmbp_predict(ensemble, "3,blue,2")[1]
    assert header[:3] == ["强度", "强度_low", "强度_high"]
    assert [float(cell) - float(row[0]) for cell in row[1:3]] == pytest.approx([-1.5, 1.5])


def test_classes_stay_text_and_softmax_gives_probabilities(lmbp_predict):
    labels = ["=1+1", "-1", 'a,"b', "@x"]
    table = lmbp.Table.of({"x": np.repeat(range(4), 9), "+c": np.repeat(labels, 9)})
    model = lmbp.train(table, output="softmax", hidden=4, epochs=30).model
    header, *rows = lmbp_predict(model, "x\n0\n1\n2\n3\n")[1]
    assert [header[0], *(row[0] for row in rows)] == ["'+c", "'=1+1", "-1", 'a,"b', "'@x"]
    assert header[1:5] == [f"p({label})" for label in sorted(labels)]
    assert [sum(map(float, row[1:5])) for row in rows] == pytest.approx([1] * 4)


def test_classes_from_several_columns_come_back_as_those_columns(lmbp_predict):
    x = np.linspace(-1, 1, 40)
    table = lmbp.Table.of({"x": x, "low": x < 0, "high": x > 0})
    model = lmbp.train(table, target=("low", "high"), task="classify", hidden=1).model
    rows = [row[:3] for row in lmbp_predict(model, "0.9\n-0.9\n")[1]]
    assert rows == [["low", "high", "class"], ["0", "1", "high"], ["1", "0", "low"]]


def test_bad_lines_are_answered_and_the_stream_goes_on(lmbp_predict, model):
    status, rows, _ = lmbp_predict(
        model, b"z,x,paint\n2,3,blue\n\n2,oops,blue\n1\n2,3,\xff\n2,4,blue"
    )
    first, last = exactly(model, [3, "blue", 2]), exactly(model, [4, "blue", 2])
    assert [row[0] for row in rows[1:]] == [*first, "", "", "", *last]
    assert [row[-1][:6] for row in rows] == ["error", "", "Line 4", "Line 5", "Line 6", ""]
    assert status == 2 and len({len(row) for row in rows}) == 1


@pytest.mark.parametrize("header", [b"z,paint,oops", b"Z1,hue,X1", b'z,"paint,x', b"z,paint,x,x"])
def test_after_a_refused_header_no_line_is_matched_by_position(lmbp_predict, model, header):
    status, rows, _ = lmbp_predict(model, header + b"\n2,blue,3\nz,paint,x\n2,blue,3\n")
    assert (status, [row[0] for row in rows[1:]]) == (2, ["", "", *exactly(model, [3, "blue", 2])])


@pytest.mark.parametrize("streamed", [False, True])
def test_a_mark_for_one_column_is_a_gap_in_that_column(lmbp_predict, model, streamed):
    text, marks = "z,x,paint,id\n-9,-9,blue,1\n", ["--missing-in", "1=-9", "--missing-in", "id=0"]
    rows = lmbp_predict(model, text.encode() if streamed else text, *marks)[1]
    assert [rows[1][0]] == exactly(model, [-9, "blue", None])


def test_kept_columns_are_copied_as_they_are_written(lmbp_predict, model):
    kept = [["007", "12345678901234567891", "5 kg"], ["010", "12345678901234567892", "6 kg"]]
    text = "x,paint,z,zip,id,load\n" + "".join(f"3,blue,2,{','.join(row)}\n" for row in kept)
    rows = lmbp_predict(model, text, "--keep", "zip", "--keep", "id", "--keep", "load")[1]
    assert [row[-3:] for row in rows[1:]] == kept


def test_out_never_replaces_the_training_table(lmbp_predict, model, tmp_path):
    (path := tmp_path / "train.csv").write_text(
        text := "强度,batch,x,paint,z\n9,1,3,blue,2\n", "utf-8"
    )
    assert lmbp_predict(model, "3,blue,2", "--out", path)[0] == 2
    assert path.read_text("utf-8") == text


def test_each_line_is_answered_before_the_next_is_sent(model, tmp_path):
    model.save(tmp_path / "m.lmbp")
    command = [sys.executable, "-m", "lmbp_gui.cli", "predict", tmp_path / "m.lmbp", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with ThreadPoolExecutor(1) as reader, subprocess.Popen(command, **pipes) as process:
        assert reader.submit(process.stdout.readline).result(60).startswith("强度,")
        for x in (3, 4):
            print(f"{x},红,2", file=process.stdin, flush=True)
            answer = reader.submit(process.stdout.readline).result(60)
            assert answer.split(",")[:1] == exactly(model, [x, "红", 2])
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("auto-mpg.data", {"target": 1}),
        ("breast-cancer-wisconsin.data", {}),
        ("yacht_hydrodynamics.data", {"target": 3}),
        ("penguins.csv", {"target": "body_mass_g"}),
        ("AirQualityUCI.csv", {"target": "C6H6(GT)", "missing": "-200"}),
        ("ENB2012_data.xlsx", {"target": ("Y1", "Y2")}),
        ("reizman_suzuki_case_1.csv", {}),
        ("water_quality_gbk.csv", {"target": 1}),
    ],
)
def test_the_training_file_gives_the_outputs_of_training(lmbp_predict, shared, name, options):
    run = lmbp.train(path := shared / "data/tables" / name, hidden=2, epochs=1, **options)
    status, (header, *rows), _ = lmbp_predict(run.model, path)
    train, count = run.setup.dataset.train, len(run.model.target_names)
    assert (status, len(rows)) == (0, run.setup.table.rows)
    assert tuple(header[:count]) == run.model.target_names
    expected = run.model.encoding.unscale(run.problem.network.predict(run.weights, train.inputs))
    printed = np.array([row[:count] for row in rows], float)
    np.testing.assert_allclose(printed[train.rows], expected, rtol=1e-9, atol=1e-9)


def test_optimise(tmp_path, capsys):
    model = lmbp.train(lmbp.example("catalyst")[0], target=(5, 6, 7), hidden=4, epochs=20).model
    model.save(path := tmp_path / "m.lmbp")

    def optimise(*options):
        capsys.readouterr()
        return main(["optimise", str(path), *options]), *capsys.readouterr()

    limits = "--hold", "SHARE_A=0.3", "--within", "share_b=:0.25"
    best = json.loads(optimise("--maximise", "yield_1", *limits, "--json")[1])
    same = model.optimise(maximise="yield_1", limits={"share_a": 0.3, "share_b": (None, 0.25)})
    assert (best["inputs"], best["outputs"]) == (same.inputs, same.outputs)
    assert sum(best["inputs"].values()) == pytest.approx(1)
    best = json.loads(optimise("--hit", "yield_2=0.3", "--sum", "share_a+share_b=0.5", "--json")[1])
    assert best["inputs"]["share_a"] + best["inputs"]["share_b"] == pytest.approx(0.5)
    assert best["outputs"]["yield_2"] == pytest.approx(0.3)
    assert "share_d" in optimise("--minimize", "yield_3", "--no-sums")[1]
    for mistake in (["--hit", "yield_1"], ["--maximise", "1", "--within", "share_a=3"], []):
        assert optimise(*mistake)[:2] == (2, "")
