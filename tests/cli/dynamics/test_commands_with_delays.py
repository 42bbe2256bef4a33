import csv
import io
import json
import sys

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.model.stream import answers
from tests.series import plant, stacked, taken, written

NARX = "--target y --delays 1:2 --input-delays 0:1 --hidden 2 --epochs 12"
HOURS = (np.datetime64("2021-03-01T00:00") + 60 * np.arange(150)).astype(str)
ROWS = {"date": HOURS, **plant(150, noise=0.02)}


@pytest.fixture
def lmbp_says(capsys, monkeypatch, tmp_path):
    """Gives standard output, or standard error where the command is to fail."""
    monkeypatch.chdir(tmp_path)
    written("rows.csv", ROWS)

    def run(line, typed="", fails=False):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        status = main(line.split())
        out, err = capsys.readouterr()
        assert bool(status) == fails, err
        return err if fails else out

    return run


def columns(text):
    names, *rows = csv.reader(io.StringIO(text))
    return dict(zip(names, zip(*rows, strict=True), strict=True))


def numbers(text, name="y"):
    return np.array(next(cells for key, cells in columns(text).items() if name in key), float)


def test_simulate_and_forecast_write_what_the_library_gives(lmbp_says, tmp_path):
    lmbp_says(f"train rows.csv {NARX} --out m.lmbp")
    model = lmbp.load("m.lmbp")
    said = lmbp_says("simulate m.lmbp rows.csv --warm-up 5 --keep date")
    np.testing.assert_allclose(numbers(said), model.simulate(ROWS, 5)[:, 0], 1e-9)
    written("past.csv", taken(ROWS, slice(140)))
    line = "forecast m.lmbp past.csv --steps 10"
    assert "--future" in lmbp_says(line, fails=True)
    said = lmbp_says(f"{line} --future rows.csv")
    assert columns(said)["date"][0] == "2021-03-06 20:00:00"
    np.testing.assert_allclose(numbers(said), ROWS["y"][140:], atol=0.15)
    for name in ("f.csv", "f.csv", "f.xlsx", "f.xlsx"):
        lmbp_says(f"{line} --future rows.csv --out {name}")
        np.testing.assert_allclose(lmbp.read_table(name).column("y").values, numbers(said))
    before = (tmp_path / "rows.csv").read_bytes()
    lmbp_says(f"{line} --future hold --out rows.csv", fails=True)
    lmbp_says("simulate m.lmbp rows.csv --out rows.csv --overwrite", fails=True)
    assert (tmp_path / "rows.csv").read_bytes() == before


def test_a_model_without_delays_cannot_simulate(lmbp_says):
    lmbp_says("train rows.csv --epochs 1 --out m.lmbp")
    assert "no delays" in lmbp_says("simulate m.lmbp rows.csv", fails=True)


def gapped(name, *rows):
    return ROWS | {name: np.where(np.isin(np.arange(150), np.r_[rows]), np.nan, ROWS[name])}


PANEL = stacked(
    *({"run": [at] * 50, "date": HOURS[:50], **plant(50, n)} for n, at in enumerate("abc"))
)
UNEVEN = {"time": np.random.default_rng(0).uniform(0.3, 1.9, 150).cumsum(), **plant(150)}
# What the model is trained on, any options, and the lines that it is then given.
LINES = {
    "plain": (ROWS, "", ROWS),
    "no times": (ROWS, "", plant(40)),
    "no targets": (ROWS, "", {"u": ROWS["u"]}),
    "gaps in the target": (ROWS, "", gapped("y", 0, 9, slice(20, 60))),
    "gaps in the input": (ROWS, "", gapped("u", 0, 9, 10, slice(20, 26))),
    "missing steps and a break": (ROWS, "--calendar", taken(ROWS, np.r_[:9, 11:30, 50:70])),
    "records": (PANEL, "", PANEL),
    "records side by side": (PANEL, "", taken(PANEL, np.argsort(PANEL["date"], kind="stable"))),
    "a date in parts": (
        each := {
            "year": 2000 + np.arange(150) // 12,
            "month": np.arange(150) % 12 + 1,
            **plant(150),
        },
        "--calendar",
        each,
    ),
    "uneven": (UNEVEN, "", UNEVEN),
    "a category": (each := ROWS | {"mode": np.resize([*"aab"], 150)}, "", each),
    "a formula and a scale": (ROWS, "--derive w=u^2 --transform y=log", ROWS),
    "dates and hours": (
        each := {"date": [h[:10] for h in HOURS], "hour": np.arange(150) % 24, **plant(150)},
        "--calendar",
        each,
    ),
    "a lone series": (each := {"date": HOURS, "y": ROWS["y"]}, "--trend", each),
}


@pytest.mark.parametrize("case", LINES)
def test_lines_one_at_a_time_get_the_answers_of_the_file(lmbp_says, tmp_path, case):
    rows, options, lines = LINES[case]
    written("rows.csv", rows)
    lmbp_says(f"train rows.csv {NARX} {options} --out m.lmbp")
    text = written(tmp_path / "new.csv", lines).read_text()
    whole = columns(lmbp_says("predict m.lmbp new.csv"))
    for typed in (text, text.partition("\n")[2]):
        online = columns(lmbp_says("predict m.lmbp -", typed))
        assert set(online.pop("error")) == {""} and list(online) == list(whole)
        for name in list(whole)[:3]:
            np.testing.assert_allclose(*np.array([online[name], whole[name]], float), 1e-7)


def test_a_bad_line_is_named_and_forgotten(lmbp_says):
    lmbp_says(f"train rows.csv {NARX} --out m.lmbp")
    lines = ["u,y", "0.1,5", "0.2,5.1", "0.3,5.2"]
    clean = lmbp_says("predict m.lmbp -", "\n".join(lines)).splitlines()
    lines.insert(3, "high,5")
    said = list(answers(lmbp.load("m.lmbp"), lines, lmbp.ReadOptions()))
    assert "high" in said[3].error and said[4].line.strip() == clean[3]


def test_a_score_is_that_of_a_free_run(lmbp_says):
    lmbp_says(f"train rows.csv {NARX} --refit --out m.lmbp")
    new = plant(80, 1, 0.02)
    written("new.csv", new)
    misses = lmbp.load("m.lmbp").simulate(new)[2:, 0] - new["y"][2:]
    found = json.loads(lmbp_says("score m.lmbp new.csv --json"))
    assert found["metrics"]["rmse"] == pytest.approx(np.sqrt(np.mean(misses**2)))
    assert "Same as last time" in lmbp_says("score m.lmbp new.csv")
