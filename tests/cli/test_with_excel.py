"""Outputs that Excel is to open, and outputs that it holds open."""

import codecs
import csv
import os
from contextlib import ExitStack
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from python_calamine import CalamineWorkbook

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.files import workbook
from lmbp_gui.training.run import Run

NOTES = ["=1+1", "<r><t>x</t></r>", "007x", "https://example.org", "Größe", ""]


@pytest.fixture(autouse=True)
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [f"{at},{NOTES[at % 6]},{at * at},{at**3},{'低高'[at > 14]}" for at in range(30)]
    Path("t.csv").write_text("\n".join(["x,note,y,强度,level", *lines]), "utf-8")


def train(target, *more):
    others = {"note", "y", "强度", "level"} - {target}
    ignored = [word for name in others for word in ("--ignore", name)]
    return main(["train", "t.csv", "--target", target, *ignored, "--epochs", "3", *more])


@pytest.fixture
def hold(monkeypatch):
    """Opens a file as Excel does. Only Windows then refuses to rename, so elsewhere we do."""
    held, replace = set(), Path.replace

    def refusing(source, target):
        if Path(target).name in held:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", refusing)
    with ExitStack() as stack:
        yield lambda name: (held.add(name), stack.enter_context(Path(name).open("rb")))


@pytest.fixture
def hold_while_training(hold, monkeypatch):
    def arrange(name):
        start = Run.__init__
        monkeypatch.setattr(Run, "__init__", lambda *a, **k: hold(name) and start(*a, **k))

    return arrange


def test_an_open_file_is_refused_before_training(hold, capsys):
    assert train("y", "--history", "h.csv") == 0
    hold("h.csv")
    capsys.readouterr()
    assert train("y", "--history", "h.csv", "--out", "m.lmbp") == 2
    err = capsys.readouterr().err
    assert "“h.csv”" in err and "close it" in err and "To fit" not in err
    assert sorted(map(str, Path().iterdir())) == ["h.csv", "t.csv"]


def test_a_file_opened_during_training_costs_nothing(hold_while_training, capsys):
    assert train("y", "--history", "h.csv", "--seed", "1") == 0
    before = Path("h.csv").read_bytes()
    Path("h (2).csv").write_text("mine")
    hold_while_training("h.csv")
    capsys.readouterr()
    assert train("y", "--history", "h.csv", "--report", "r.html", "--seed", "2") == 2
    out, err = capsys.readouterr()
    assert "close it" in err and "h (3).csv" in err and "RMSE" in out
    assert Path("h.csv").read_bytes() == before != Path("h (3).csv").read_bytes()
    assert Path("h (3).csv").read_text("utf-8-sig").startswith("epoch,")
    assert Path("h (2).csv").read_text() == "mine"
    assert sorted(map(str, Path().iterdir())) == [
        "h (2).csv",
        "h (3).csv",
        "h.csv",
        "r.html",
        "t.csv",
    ]


def test_the_library_warns_and_still_gives_its_run(hold_while_training):
    Path("m.lmbp").touch()
    hold_while_training("m.lmbp")
    with pytest.warns(UserWarning, match="close it"):
        run = lmbp.train("t.csv", target="y", epochs=3, out="m.lmbp")
    np.testing.assert_array_equal(lmbp.load("m (2).lmbp").members[0].weights, run.weights)


@pytest.mark.parametrize(
    ("target", "words", "marked"),
    [
        ("y", "predict m.lmbp t.csv", False),
        ("y", "predict m.lmbp t.csv --keep note", True),
        ("强度", "predict m.lmbp t.csv", True),
        ("level", "predict m.lmbp t.csv", True),
    ],
)
def test_csv_has_the_mark_just_where_excel_needs_it(target, words, marked):
    assert train(target, "--out", "m.lmbp") == 0
    for _ in range(2):  # the second time, it has to know its own file
        assert main([*words.split(), "--out", "o.csv"]) == 0
    content = Path("o.csv").read_bytes()
    assert content.startswith(codecs.BOM_UTF8) == marked == (not content.isascii())
    assert content.count(codecs.BOM_UTF8) == marked


@pytest.mark.parametrize("target", ["强度", "level"])
def test_a_workbook_holds_numbers_as_numbers_and_text_as_text(target):
    assert train(target, "--out", "m.lmbp") == 0
    words = ["predict", "m.lmbp", "t.csv", "--keep", "note", "--keep", "x", "--out"]
    assert main([*words, "p.csv"]) == main([*words, "p.XLSX"]) == main([*words, "p.XLSX"]) == 0
    with Path("p.XLSX").open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    header, *rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert header == next(csv.reader(Path("p.csv").read_text("utf-8-sig").splitlines()))
    columns = list(zip(*rows, strict=True))
    expected = np.ravel(lmbp.load("m.lmbp").predict("t.csv")).tolist()
    assert list(columns[0]) == (expected if target == "level" else pytest.approx(expected, 1e-15))
    assert list(columns[-2]) == NOTES * 5 and list(columns[-1]) == list(range(30))


def test_a_workbook_that_a_spreadsheet_has_saved_is_not_replaced():
    assert train("y", "--out", "m.lmbp") == 0
    words = ["predict", "m.lmbp", "t.csv", "--out", "p.xlsx"]
    assert main(words) == 0
    with ZipFile("p.xlsx", "a") as book:
        book.comment = b""
    assert main(words) == 2


def test_more_rows_than_a_sheet_holds_are_refused(monkeypatch, capsys):
    assert train("y", "--out", "m.lmbp") == 0
    monkeypatch.setattr(workbook, "_MOST_ROWS", 29)
    assert main(["predict", "m.lmbp", "t.csv", "--out", "p.xlsx"]) == 2
    assert "at most 29 rows" in capsys.readouterr().err and not Path("p.xlsx").exists()


@pytest.mark.parametrize(
    "words",
    ["example sine --out", "design a=0:1 --out", "train t.csv --history", "predict m.lmbp - --out"],
)
def test_csv_is_never_named_as_a_workbook(words, capsys):
    assert main([*words.split(), "o.xlsx"]) == 2
    assert "must not end in .xlsx" in capsys.readouterr().err and not Path("o.xlsx").exists()
