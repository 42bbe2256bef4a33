"""train, export, inspect, algorithms and example, and the frame that every command runs in."""

import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import lmbp_gui
from lmbp_gui.algorithms import registry
from lmbp_gui.cli import COMMANDS, main
from lmbp_gui.cli.console import print_json
from lmbp_gui.storage.export import FORMATS
from lmbp_gui.storage.project import open_project
from lmbp_gui.training.examples import EXAMPLES

PROGRAM = [sys.executable, "-m", "lmbp_gui.cli"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and signals")


@pytest.fixture
def lmbp(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds sine.csv."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more, status=0):
        code = main([*line.split(), *more])
        out, err = capsys.readouterr()
        assert code == status, err
        document = json.loads(out, parse_constant=pytest.fail) if "--json" in line and out else None
        return SimpleNamespace(out=out, err=err, json=document)

    run("example sine --out sine.csv")
    return run


def test_train_reports_scores_that_the_saved_model_bears_out(lmbp):
    done = lmbp("train sine.csv --hidden 8 --split 100,0,0 --epochs 30 --out m.lmbp --json")
    assert (done.json["algorithm"], done.json["epochs"]) == ("lm", 30)
    assert "30 epochs" in done.json["stop_reason"] and done.json["seconds"] > 0
    x, y = np.loadtxt("sine.csv", delimiter=",", skiprows=1).T
    errors = lmbp_gui.load("m.lmbp").predict(x[:, None])[:, 0] - y
    scores = done.json["metrics"]["train"]
    assert scores["rmse"] == pytest.approx(np.sqrt(np.mean(errors**2)))
    assert scores["r2"] == pytest.approx(1 - np.mean(errors**2) / y.var())
    assert scores["r2"] > 0.95
    assert "25 weights" in done.err and "an epoch" in done.err


def test_train_in_words_gives_the_reason_the_seed_and_the_scores(lmbp):
    lmbp("example xor --out xor.csv")
    out = lmbp("train xor.csv --seed 3 --output softmax --goal 0.01").out
    assert all(text in out for text in ("Reached the goal", "Seed: 3", "Accuracy", "Test"))


def test_every_option_reaches_the_experiment(lmbp):
    lmbp("example catalyst --out c.csv")
    lmbp(
        "train c.csv --target YIELD_1 --target 6 --ignore 7 --ignore share_a --task fit --jobs 1 "
        "--hidden 3,2 --transfer relu --output tanh --algorithm momentum --set rate=0.02 --aid "
        "jitter --set jitter.size=0.25 --epochs 3 --goal 1e-9 --patience 2 --seconds 9 --seed 4 "
        "--split 60,20,20 --frozen 0,5 --missing-inputs drop --project p.lmbp"
    )
    made = open_project("p.lmbp").experiment
    assert dict(made.roles) == {
        "inputs": ("share_b", "share_c", "share_d"),
        "targets": ("yield_1", "yield_2"),
        "task": "fit",
        "missing_inputs": "drop",
        "wild_cells": "drop",
        "confirmed": (),
    }
    assert made.design.network(3, 2) == lmbp_gui.Network([3, 3, 2, 2], ["relu", "relu", "tanh"])
    assert made.algorithm == lmbp_gui.algorithm("momentum", rate=0.02)
    assert [(aid.name, aid.size) for aid in made.aids] == [("jitter", 0.25)]
    rules = made.rules
    assert (rules.epochs, rules.goal, rules.patience, rules.seconds) == (3, 1e-9, 2, 9)
    assert (made.seed, made.split.test, made.design.frozen) == (4, 20, (0, 5))
    lmbp("train p.lmbp --target 5 --ignore share_d --hidden 0 --no-scale --project p.lmbp")
    again = open_project("p.lmbp").experiment
    assert again.roles == made.roles.changed(inputs=("share_b", "share_c"), targets=("yield_1",))
    assert (again.design.hidden, again.scale, again.aids) == ((), False, made.aids)


def test_the_readers_overrides_reach_it(lmbp):
    rows = "title\nå|code|y\n1,500|7|-999\n2,500|8|4\n9|9\n3,500|0|6\n"
    Path("odd.txt").write_bytes(rows.encode("cp850"))
    read = lmbp(
        "inspect odd.txt --encoding cp850 --separator | --decimal comma --header 2 --missing -999 "
        "--missing-in code=0 --kind code=category --skip-uneven --json"
    ).json
    assert read["rows"] == 3
    assert [(c["name"], c["kind"], c["missing"], c.get("mean")) for c in read["columns"]] == [
        ("å", "number", 0, 2.5),
        ("code", "category", 1, None),
        ("y", "number", 1, 5),
    ]


def test_equals_signs_may_stand_in_a_columns_name_and_a_settings_value(lmbp):
    Path("e.csv").write_text("k=1,y\n" + "1,a\n2,b\n3,a\n" * 9)
    lmbp(
        "train e.csv --kind k=1=category --project p.lmbp --set balance.mode=prior --set",
        "balance.prior=a=2,b=1",
    )
    project = open_project("p.lmbp")
    assert project.table.column("k=1").kind == "category"
    assert project.experiment.aid("balance").prior == "a=2,b=1"


def test_a_project_repeats_its_run_or_resumes_it(lmbp):
    first = lmbp("train sine.csv --hidden 5 --patience 0 --epochs 4 --project p.lmbp --json").json
    assert lmbp("train p.lmbp --json").json["metrics"] == first["metrics"]
    resumed = lmbp("train p.lmbp --resume --project p.lmbp --json").json
    assert resumed["epochs"] == 8
    assert resumed["metrics"] == lmbp("train p.lmbp --epochs 8 --json").json["metrics"]
    assert "keeps its columns" in lmbp("train p.lmbp --resume --hidden 2", status=2).err
    assert lmbp("inspect p.lmbp --json").json["rows"] == 120


def test_the_history_the_report_and_the_baseline(lmbp):
    done = lmbp("train sine.csv --history h.csv --report r.html --baseline rbf --json").json
    with Path("h.csv").open(encoding="utf-8-sig") as file:
        history = list(csv.DictReader(file))
    assert len(history) == done["epochs"] + 1
    assert float(history[done["kept_epoch"]]["train_mse"]) == done["train_mse"]
    assert "<html" in Path("r.html").read_text(encoding="utf-8")
    assert done["baseline"]["metrics"]["test"]["r2"] > 0.8


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trian sine.csv", "no such command"),
        ("train", "FILE"),
        ("train absent.csv", "absent.csv"),
        ("train .", "folder"),
        ("train sine.csv --hiden 3", "--hidden"),
        ("train sine.csv --target z", "x, y"),
        ("train sine.csv --ignore x", "input"),
        ("train sine.csv --frozen 31", "0 to 30"),
        ("train sine.csv --start 1,2", "31 finite weights"),
        ("train sine.csv --output softmax", "classes"),
        ("train sine.csv --resume", "saved project"),
        ("train sine.csv --out a --history a", "Two outputs"),
        # The file is absent, so these are refused before any reading.
        ("train absent.csv --hidden 3,x", "--hidden"),
        ("train absent.csv --hidden 3,0", "at least 1"),
        ("train absent.csv --hidden -3", "at least 1"),
        ("train absent.csv --epochs many", "--epochs"),
        ("train absent.csv --goal nan", "goal"),
        ("train absent.csv --seed -1", "seed"),
        ("train absent.csv --jobs 0", "--jobs"),
        ("train absent.csv --split 50,20", "three"),
        ("train absent.csv --split 50,20,20", "100"),
        ("train absent.csv --algorithm sgd", "lm"),
        ("train absent.csv --transfer sine", "tanh"),
        ("train absent.csv --set mu", "NAME=VALUE"),
        ("train absent.csv --set mu=-1", "above 0"),
        ("train absent.csv --set rate=1", "mu"),
        ("train absent.csv --aid luck", "jitter"),
        ("train absent.csv --kind x=colour", "category"),
        ("train absent.csv --encoding klingon", "klingon"),
        ("train absent.csv --out no/m.lmbp", "folder does not exist"),
        ("export sine.csv --out m.py", "not an LMBP Studio file"),
        ("export absent.lmbp --out m.py", "absent.lmbp"),
        ("export absent.lmbp --out m.rs", "--format"),
        ("inspect absent.lmbp", "absent.lmbp"),
        ("algorithms sgd", "lm"),
        ("example cosine", "sine"),
    ],
)
def test_a_mistake_exits_2_and_names_its_cause(lmbp, line, cause):
    done = lmbp(f"{line} --json", status=2)
    assert not done.out
    assert cause in done.err.partition("Error: ")[2]
    assert list(Path().iterdir()) == [Path("sine.csv")]


@posix
@pytest.mark.parametrize("spelling", ["sine.csv", "sub/../sine.csv", "soft", "hard", "up/sine.csv"])
def test_no_output_overwrites_the_data(lmbp, spelling):
    Path("sub").mkdir()
    Path("soft").symlink_to("sine.csv")
    Path("up").symlink_to(".")
    with Path("sine.csv").open("a") as file:
        file.write("0.5,0.8\n")
    Path("hard").hardlink_to("sine.csv")
    lmbp("train sine.csv --epochs 1 --out m.lmbp")
    data = Path("sine.csv").read_bytes()
    trainings = [f"train sine.csv --{flag}" for flag in ("out", "project", "history", "report")]
    for line in [*trainings, "export m.lmbp --format csv --out", "example xor --out"]:
        assert "Choose another name" in lmbp(line, spelling, status=2).err
    assert Path("sine.csv").read_bytes() == data


def test_nothing_but_a_project_replaces_a_project(lmbp):
    lmbp("train sine.csv --epochs 1 --project p.lmbp --out m.lmbp")
    for line in (
        "train sine.csv --out",
        "train sine.csv --history",
        "export m.lmbp --format c --out",
    ):
        assert "not overwritten" in lmbp(line, "p.lmbp", status=2).err
    assert "being read" in lmbp("export m.lmbp --format c --out m.lmbp", status=2).err
    assert "no data" in lmbp("train m.lmbp", status=2).err
    assert open_project("p.lmbp").table.rows == 120


@pytest.mark.parametrize("format", FORMATS)
def test_export_takes_a_model_or_a_project_and_replaces_its_own_file(lmbp, format):
    lmbp("train sine.csv --epochs 1 --hidden 2 --project p.lmbp --out m.lmbp")
    path = Path(f"net{FORMATS[format].suffix}")
    assert lmbp(f"export m.lmbp --out {path} --json").json["format"] == format
    size = path.stat().st_size
    lmbp(f"export p.lmbp --format {format} --out {path}")
    assert path.stat().st_size == pytest.approx(size, abs=10)


def test_names_stay_text(lmbp):
    names = ["[/bold]", "[1]", ":smile:", "\x1b[31mred", "{y}"]
    rows = np.random.default_rng(0).uniform(size=(30, 5))
    np.savetxt("odd.csv", rows, delimiter=",", header=",".join(names), comments="")
    shown = lmbp("inspect odd.csv").out
    assert all(name in shown for name in ["[/bold]", ":smile:", "\\x1b[31mred"])
    done = lmbp("train odd.csv --target [/bold] --target [1] --target {y}")
    assert all(name in done.out and name in done.err for name in ("[/bold]", "[1]", "{y}"))
    assert "“[/red]”" in lmbp("train odd.csv --target [/red]", status=2).err


def test_json_has_null_where_there_is_no_number(lmbp, capsys):
    Path("flat.csv").write_text("x,empty,y\n" + "".join(f"{x / 7},,5\n" for x in range(20)))
    assert lmbp("train flat.csv --json").json["metrics"]["test"]["r2"] is None
    assert lmbp("inspect flat.csv --json").json["columns"][1]["missing"] == 20
    print_json({"a": np.array([np.nan, 1]), "b": (-np.inf, np.int32(2))})
    assert json.loads(capsys.readouterr().out) == {"a": [None, 1], "b": [None, 2]}


def test_the_lists_come_from_the_registries(lmbp):
    listed = lmbp("algorithms --json").json
    assert [one["name"] for one in listed] == list(registry())
    assert listed[0]["settings"]["mu"]["default"] == 0.01
    assert "Gauss-Newton" in lmbp("algorithms lm").out
    assert "jitter" in lmbp("aids").out
    assert [one["name"] for one in lmbp("example --json").json] == list(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_reads_back_as_it_was_made(lmbp, name):
    lmbp(f"example {name} --out sine.csv")
    assert lmbp(f"example {name}").out == Path("sine.csv").read_text(encoding="utf-8")
    made, read = EXAMPLES[name].table(), lmbp_gui.read_table("sine.csv")
    for row in (0, made.rows - 1):
        assert [c.cell(row) for c in read.columns] == [c.cell(row) for c in made.columns]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(lmbp, command):
    assert f"lmbp {command}" in lmbp(f"{command} --help").out


@pytest.mark.parametrize("words", [["--help"], ["train", "--help"]])
def test_help_loads_nothing_heavy(words):
    script = f"import sys, lmbp_gui.cli; lmbp_gui.cli.main({words}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert "cyclopts" in loaded
    assert not {"numpy", "pydantic", "PySide6"}.intersection(loaded)


@posix
@pytest.mark.parametrize("words", [["--help"], ["algorithms"], ["example", "surface"]])
def test_a_closed_pipe_is_quiet(words):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PROGRAM, *words], stdout=writing, stderr=subprocess.PIPE, timeout=60)
    os.close(writing)
    assert done.stderr == b""


@posix
@pytest.mark.parametrize("signals", [[signal.SIGINT], [signal.SIGTERM, signal.SIGTERM]])
def test_ctrl_c_or_sigterm_keeps_the_model_so_far(lmbp, signals):
    # Its first line of progress shows that training is under way.
    eager = (
        "import sys; from lmbp_gui.api import progress; from lmbp_gui.cli import main\n"
        "progress._SECONDS_BETWEEN_LINES = 0.05; progress.SECONDS_BEFORE_SHOWING = 0.05\n"
        "sys.exit(main())"
    )
    line = "train sine.csv --algorithm gd --epochs 9000000 --seconds 40 --patience 0 --json --out m"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-c", eager, *line.split()], **pipes) as process:
        next(text for text in process.stderr if text.startswith("Training"))
        for number in signals:
            process.send_signal(number)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in err) == (130, False)
    result = json.loads(out)
    assert result["stop_code"] == "user"
    again = lmbp_gui.train("sine.csv", algorithm="gd", patience=0, epochs=result["kept_epoch"])
    np.testing.assert_array_equal(lmbp_gui.load("m").members[0].weights, again.weights)
