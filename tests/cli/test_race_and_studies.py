import json
from pathlib import Path

import pytest

import lmbp_gui
from lmbp_gui.cli import main


@pytest.fixture
def lmbp(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        code = main(line.split())
        out, err = capsys.readouterr()
        assert code == status, err
        return err if status else json.loads(out) if "--json" in line else out

    run("example sine --out sine.csv")
    return run


def test_race(lmbp):
    line = "race sine.csv --algorithms gd:rate=99,lm --epochs 30"
    racers = lmbp(f"{line} --seeds 3 --jobs 2 --out m.lmbp --table t.md --json")["racers"]
    assert [(racer["algorithm"], racer["reached"]) for racer in racers] == [("lm", 3), ("gd", 0)]
    assert min(racers[0][f"median_{key}"] for key in ("seconds", "epochs", "mse")) > 0
    assert lmbp_gui.load("m.lmbp").predict([[0.785]])[0, 0] == pytest.approx(1, abs=0.3)
    assert "| lm |" in Path("t.md").read_text("utf-8")
    shown = lmbp(f"{line} --goal 0.02 --rank-by epochs --goals --jobs 1")
    assert "5/5" in shown and "Levenberg-Marquardt wins. Epochs" in shown
    goals = [row.split()[0] for row in shown.partition("\nEpochs:\n")[2].splitlines()]
    assert {"0.1", "0.03", "0.02"} < set(goals)
    assert "gd rate=99: Training diverged" in lmbp(line)


def test_search_sweep_and_cross_validate(lmbp):
    found = lmbp("search sine.csv --largest 4 --starts 1 --out m.lmbp --json")
    assert [size["hidden"] for size in found["sizes"]] == [[1], [2], [3], [4]]
    assert [lmbp_gui.load("m.lmbp").members[0].network.sizes[1]] == found["choice"]["hidden"]
    assert "hidden = 4-3 has the lowest" in lmbp("sweep sine.csv hidden 1,4-3")
    folds = lmbp("cross-validate sine.csv --folds 3 --out all.lmbp --json")
    assert len(folds["folds"]) == 3 and 0.05 < folds["mean"]["rmse"] < 0.2
    assert lmbp_gui.load("all.lmbp").input_names == ("x",)


def test_outputs_are_checked_before_the_race(lmbp):
    before = Path("sine.csv").read_bytes()
    assert "sine.csv" in lmbp("race sine.csv --table sine.csv", status=2)
    assert ".csv or .md" in lmbp("race sine.csv --table t.txt", status=2)
    assert Path("sine.csv").read_bytes() == before


@pytest.mark.parametrize(("study", "option"), [("race", "algorithm"), ("search", "hidden")])
def test_an_option_that_a_study_refuses_is_not_offered(lmbp, study, option):
    assert f"--{option} " in lmbp("sweep --help") and f"--{option} " not in lmbp(f"{study} --help")
    assert f"\n{option}:" not in getattr(lmbp_gui, study).__doc__
    assert f"A {study} " in lmbp(f"{study} sine.csv --{option} 3", 2)
