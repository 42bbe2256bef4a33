"""Scoring on a second file, refitting on all rows, and what `--json` says of the split."""

import json
from pathlib import Path

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main


def save(name, count, seed, header="date,kind,a,y", shift=0.0):
    random = np.random.default_rng(seed)
    a, kind = random.uniform(-1, 1, count) + shift, random.choice(["p", "q"], count)
    y = np.sin(3 * a) + (kind == "p") + random.normal(0, 0.05, count)
    days = np.datetime64("2024-01-01") + np.arange(count, dtype="m8[D]")
    lines = [",".join(map(str, row)) for row in zip(days, kind, a, y, strict=True)]
    Path(name).write_text("\n".join([header, *lines]).lstrip())
    return y


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    save("first.csv", 300, 0)

    def command(line, status=0):
        assert main(line.split()) == status, capsys.readouterr().err
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in line else out + err

    return command


def test_train_tells_of_its_split_and_its_checks(run):
    done = run("train first.csv --report r.html --json")
    assert (done["split"]["by"], done["verdict_code"], done["checks"]) == ("time", "good", [])
    assert done["split"]["reason"] in Path("r.html").read_text("utf-8")


@pytest.mark.parametrize("header", ["date,kind,a,y", "DATE,Kind,A,Y", ""])
def test_a_second_file_is_scored_alike_by_every_way(run, header):
    y = save("second.csv", 80, 1, header)
    tested = run("train first.csv --test second.csv --out m.lmbp --project p.lmbp --json")
    assert tested["split"]["rows"] == {"train": 247, "validation": 53, "test": 80}
    model = lmbp.load("m.lmbp")
    rmse = np.sqrt(np.mean((model.predict("second.csv")[:, 0] - y) ** 2))
    scored = run("score m.lmbp second.csv --report r.html --json")["metrics"]
    reopened = lmbp.open_project("p.lmbp").run.metrics["test"]
    for scores in (tested["metrics"]["test"], scored, model.score("second.csv"), reopened):
        assert (scores["rows"], scores["rmse"]) == (80, pytest.approx(rmse))
    assert "Predicted against actual" in Path("r.html").read_text("utf-8")
    assert "being read" in run(
        "train first.csv --test second.csv --history second.csv --overwrite", 2
    )


def test_the_models_own_rows_never_earn_a_good_fit(run):
    save("new.csv", 80, 1)
    header, *old = Path("first.csv").read_text().splitlines()
    new = Path("new.csv").read_text().splitlines()[1:]
    run("train first.csv --out m.lmbp")
    for lines, code in (
        (new, "good"),
        *((each, "unchecked") for each in (old, old[:150], sorted(old, key=len) + new)),
    ):
        Path("log.csv").write_text("\n".join([header, *lines]))
        assert run("score m.lmbp log.csv --json")["verdict_code"] == code


@pytest.mark.parametrize(
    ("heading", "label", "flags"),
    [("patient", "{}", ""), ("batch", "B-{:02}", ""), ("site", "s{}", "--split-by group=site")],
)
def test_subjects_that_a_test_file_shares_never_earn_a_good_fit(run, heading, label, flags):
    def write(name, subjects, seed, named=True):
        a = np.random.default_rng(seed).uniform(-1, 1, len(subjects))
        rows = [
            [heading, "a", "y"],
            *zip(map(label.format, subjects), a, np.sin(3 * a), strict=True),
        ]
        Path(name).write_text("\n".join(",".join(map(str, row[1 - named :])) for row in rows))

    write("own.csv", np.arange(200) // 10, 0)
    for first, named, code in ((0, True, "unchecked"), (50, True, "good"), (0, False, "good")):
        write("other.csv", first + np.arange(60) // 5, 1, named)
        done = run(f"train own.csv --test other.csv {flags} --project p.lmbp --overwrite --json")
        assert done["verdict_code"] == code
        assert lmbp.open_project("p.lmbp").run.setup.usable.shared == 60 * (code == "unchecked")


def test_a_leak_is_in_doubt_on_a_second_file_too_unless_it_was_confirmed(run):
    for seed, name in enumerate(("one.csv", "two.csv")):
        a, b, c = np.random.default_rng(seed).uniform(1, 3, (3, 200)).round(3)
        np.savetxt(name, np.c_[a, b, c, a * b], "%.4f", ",", header="a,b,c,y", comments="")
    for flags, code in (("", "suspect"), ("--input a --input b --input c", "good")):
        run(f"train one.csv {flags} --out m.lmbp")
        assert run("score m.lmbp two.csv --json")["verdict_code"] == code


def test_a_file_without_the_target_cannot_be_scored(run):
    run("train first.csv --epochs 1 --out m.lmbp")
    Path("new.csv").write_text("kind,a\np,0.5\n")
    assert "absent: y" in run("score m.lmbp new.csv", 2)


def test_a_refit_learns_the_latest_rows_and_keeps_the_tested_score(run):
    save("late.csv", 50, 2, shift=0.9)
    late = Path("late.csv").read_text().replace("2024", "2025").partition("\n")[2]
    Path("both.csv").write_text(f"{Path('first.csv').read_text()}\n{late}")
    assert "--refit" in run("train both.csv --out m.lmbp --project p.lmbp")
    done = run("train both.csv --refit --out all.lmbp --json")
    before, after = lmbp.load("m.lmbp"), lmbp.load("all.lmbp")
    assert after.score("late.csv")["rmse"] < 0.1 < before.score("late.csv")["rmse"]
    assert f"R² {done['metrics']['test']['r2']:.3f}" in after.remark and "350 rows" in after.remark
    assert after.remark in run("export p.lmbp --refit --out m.py")
    assert "needs the table" in run("export m.lmbp --refit --out m.py", 2)


def test_cross_validation_of_a_project_checks_its_auto_fit(run):
    made = lmbp.auto("first.csv", seconds=0.3, jobs=1)
    experiment = lmbp.build_experiment(made.setup.table, epochs=0)
    lmbp.save_project("p.lmbp", lmbp.Project(made.setup.table, experiment, None, made))
    assert all(
        fold["epochs"] for fold in run("cross-validate p.lmbp --folds 2 --jobs 1 --json")["folds"]
    )


def test_one_column_never_feeds_two_inputs_that_differ_in_case(run):
    columns = dict(zip("Tty", np.random.default_rng(0).random((3, 30)), strict=True))
    for model in (lmbp.train(columns, epochs=1).model, lmbp.train(columns, ignore="T").model):
        with pytest.raises(lmbp.UserError, match="absent: t"):
            model.predict({"T": [0.5]})


def test_another_unit_is_never_taken_for_the_one_trained_on(run):
    Path("kg.csv").write_text("mass,y\n" + "".join(f"{at / 2} kg,{at * at}\n" for at in range(30)))
    run("train kg.csv --epochs 2 --out m.lmbp")
    model = lmbp.load("m.lmbp")
    assert model.predict(["5 kg"]) == model.predict([5.0])
    Path("g.csv").write_text("mass\n5 g\n7 g\n")
    assert "in g here" in run("predict m.lmbp g.csv", 2)
    with pytest.raises(lmbp.UserError, match="trained on kg"):
        model.predict(["5 g"])
