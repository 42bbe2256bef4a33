import csv
import json

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    x, z = np.random.default_rng(0).random((2, 40))
    rows = {"x": x, "z": z, "kind": np.resize(["=a", "b"], 40), "gain": x + z, "cost": x * x}
    path = tmp_path_factory.mktemp("runs") / "p.lmbp"
    lmbp.train(rows, target=("gain", "cost"), hidden=4, epochs=60, split=(100, 0, 0), project=path)
    return str(path)


def test_suggestions_are_csv_that_is_replaced_only_until_it_has_a_result(project, tmp_path, capsys):
    command = ["suggest", project, "--maximise", "gain", "--require", "cost<=0.25", "--runs", "3"]
    assert main(command) == 0
    header, *rows = csv.reader((text := capsys.readouterr().out).splitlines())
    assert header == ["x", "z", "kind", "gain", "cost"] and len(rows) == 3
    assert all(row[2] in ("'=a", "b") and row[3:] == ["", ""] for row in rows)
    assert float(rows[0][0]) == pytest.approx(0.5, abs=0.03)
    command += ["--out", str(out := tmp_path / "next.csv")]
    assert main(command) == main(command) == 0 and out.read_text() == text
    out.write_text(edited := text[:-1] + "0.2\n")
    assert main(command) == 2 and out.read_text() == edited


def test_two_goals_give_a_trade_off_and_three_are_refused(project, capsys):
    command = ["optimise", project, "--maximise", "gain", "--minimise", "cost", "--hold", "z=0.5"]
    assert main([*command, "--points", "5", "--json"]) == 0
    points = [each["outputs"] for each in json.loads(capsys.readouterr().out)["points"]]
    assert len(points) == 5
    for point in points:
        assert point["cost"] == pytest.approx((point["gain"] - 0.5) ** 2, abs=0.02)
    assert main(command) == 0 and main([*command, "--maximise", "cost"]) == 2


def test_a_profile_is_the_models_predictions(project, capsys):
    assert main(["profile", project, "--over", "x", "--over", "kind", "--at", "z=0.2"]) == 0
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    given = [[float(row["x"]), 0.2, row["kind"].lstrip("'")] for row in rows]
    highs = [float(row["cost_high"]) for row in rows]
    assert len(rows) == 82 and highs == pytest.approx(lmbp.load(project).interval(given)[1][:, 1])
    assert main(["profile", project, "--steps", "3"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 1 + 3 + 3 + 2
    assert main(["profile", project, "--at", "kind=c"]) == 2
