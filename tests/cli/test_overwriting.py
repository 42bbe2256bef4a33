"""An output replaces only an empty file or an earlier output of its own kind."""

import shutil
import zipfile
from pathlib import Path

import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.storage.export import FORMATS

TRAIN = "train sine.csv --epochs 1 --hidden 2"
RACE = "race sine.csv --algorithms lm,cg --epochs 1 --goal 0 --jobs 1"
WRITERS = {
    **{kind: f"{TRAIN} --{kind}" for kind in ("out", "project", "history", "report")},
    **{f"as-{name}": f"export m.lmbp --format {name} --out" for name in FORMATS},
    "predictions": "predict m.lmbp sine.csv --keep y --out",
    "example": "example xor --out",
    "plan": "design a=0:1 b=0:1 --out",
    "leaderboard": f"{RACE} --table",
    "markdown": f"{RACE} --table",
}


def write(kind, stem, *more):
    path = Path(stem + (".md" if kind == "markdown" else ".csv"))
    return main([*WRITERS[kind].split(), str(path), *more]), path


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A folder with one output of each kind, and files of the user's own."""
    folder = tmp_path_factory.mktemp("outputs")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        main(["example", "sine", "--out", "sine.csv"])
        main(f"{TRAIN} --out m.lmbp".split())
        contents = {kind: write(kind, kind)[1].read_bytes() for kind in WRITERS}
        with zipfile.ZipFile("as-xlsx.csv", "a") as saved_by_a_spreadsheet:
            saved_by_a_spreadsheet.comment = b""
        return folder, contents | {
            "table": "температура;выход\n1;2\n".encode("cp1251"),
            "workbook": Path("as-xlsx.csv").read_bytes(),
            "notes": contents["markdown"] + b"\nWhat I make of it.\n",
            "added to": contents["predictions"].replace(b"\n", b",1\n"),
            "edited plan": contents["plan"].replace(b"0.5", b"0.4", 1),
            "measured": contents["predictions"].replace(b"\n", b",1\r\n"),
        }


@pytest.fixture
def contents(made, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("sine.csv", "m.lmbp"):
        shutil.copy(made[0] / name, name)
    return made[1]


@pytest.mark.parametrize("kind", WRITERS)
def test_only_its_own_kind_is_replaced_unasked(contents, kind, capsys):
    status, path = write(kind, "file")
    assert status == 0
    for other, content in (contents | {"empty": b""}).items():
        path.write_bytes(content)
        if other in (kind, "empty"):
            assert write(kind, "file")[0] == 0 and path.stat().st_size
        else:
            assert write(kind, "file")[0] == 2 and path.read_bytes() == content, other
            assert "--overwrite" in capsys.readouterr().err
    path.write_bytes(contents["table"])
    assert write(kind, "file", "--overwrite")[0] == 0 and path.read_bytes() != contents["table"]


def test_a_file_that_is_being_read_is_never_replaced(contents):
    assert write("predictions", "sine", "--overwrite")[0] == 2
    assert Path("sine.csv").read_text().startswith("x,y")


def test_the_library_has_the_same_rule(contents):
    run, mine = lmbp.train("sine.csv", epochs=1), Path("mine.csv")
    project = lmbp.Project(run.setup.table, run.setup.experiment, run)
    for save in (
        lambda **more: run.model.save(mine, **more),
        lambda **more: lmbp.save_project(mine, project, **more),
        lambda **more: lmbp.export(run.model, "csv", mine, **more),
        lambda **more: lmbp.write_history(run.history, mine, **more),
        lambda **more: lmbp.write_report(run, mine, **more),
        lambda **more: lmbp.train("sine.csv", epochs=1, history=mine, **more),
    ):
        mine.write_bytes(contents["table"])
        with pytest.raises(lmbp.UserError, match="overwrite=True"):
            save()
        assert mine.read_bytes() == contents["table"]
        save(overwrite=True)
        assert mine.read_bytes() != contents["table"]
