"""The workbook's formulas, as LibreOffice calculates them on rows typed into it."""

import re
import subprocess
import zipfile
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from python_calamine import CalamineWorkbook
from xlsxwriter.utility import xl_rowcol_to_cell

import lmbp_gui as lmbp
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.export import FORMATS, as_xlsx, export

SPACE = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
FIRST = 5
RELEASED = Path(__file__).parent / "released" / "model.xlsx"  # as 0.1.0 wrote it
pytestmark = pytest.mark.filterwarnings("ignore:The default load_merged_cells")
LOOSE = [
    [12.5, "  NORTH ", 4, 1.2e9, 3, "NA"],
    ["Broken", "South   Pole", None, 1.3e9, "-5", "?"],
    [3, "south_pole", 4, 1.3e9, 1, 2e-12],
    [-999, 7, 4, 1.1e9, "03", 2e-12],
]


def typed_into(source, target, rows):
    """A copy with these rows on its first sheet, and with no formula's value remembered."""
    typed = {
        xl_rowcol_to_cell(FIRST + down, across): value
        for down, row in enumerate(rows)
        for across, value in enumerate(row)
    }
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if re.fullmatch(r"xl/worksheets/sheet\d.xml", name):
                root = ElementTree.fromstring(data)
                for cell in root.iter(f"{SPACE}c"):
                    retyped = name.endswith("1.xml") and cell.get("r") in typed
                    if retyped or cell.find(f"{SPACE}f") is not None:
                        cell[:] = cell.findall(f"{SPACE}f")
                        cell.attrib.pop("t", None)
                    if retyped:
                        type_in(cell, typed[cell.get("r")])
                data = ElementTree.tostring(root)
            new.writestr(name, data)


def type_in(cell, value):
    if isinstance(value, str):
        cell.set("t", "inlineStr")
        text = ElementTree.SubElement(ElementTree.SubElement(cell, f"{SPACE}is"), f"{SPACE}t")
        text.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
        text.text = value.replace("_x000D_", "_x005F_x000D_").replace("\r", "_x000D_")
    elif value is not None:
        ElementTree.SubElement(cell, f"{SPACE}v").text = repr(value)


def sheet(path, name):
    return CalamineWorkbook.from_path(path).get_sheet_by_name(name).to_python()


@pytest.fixture(scope="module")
def folder(cases, program, tmp_path_factory):
    """One start of LibreOffice serves every case."""
    soffice, folder = program("soffice"), tmp_path_factory.mktemp("workbooks")
    (folder / "typed").mkdir()
    loose = cases["softmax"]._replace(rows=[*LOOSE, ["fast", *LOOSE[0][1:]]])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(as_xlsx, "_MOST_ROWS", 30)
        for name, case in (cases | {"loose": loose}).items():
            export(case.model, "xlsx", folder / f"{name}.xlsx")
            typed_into(folder / f"{name}.xlsx", folder / "typed" / f"{name}.xlsx", case.rows)
    command = [soffice, f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    command += ["--convert-to", "xlsx", "--outdir", folder / "calculated"]
    subprocess.run([*command, *(folder / "typed").iterdir(), RELEASED], check=True, timeout=300)
    return folder


def results(case, path):
    """Each row's prediction, outputs and note."""
    first, classes = len(case.model.input_names), case.model.encoding.classes
    start = first + bool(classes)
    end = start + len(classes or case.model.target_names)
    rows = sheet(path, "Predict")[FIRST:]
    return [[r[first] for r in rows], [r[start:end] for r in rows], [r[end] for r in rows]]


def test_typed_rows_give_the_apps_predictions(case_name, case, folder):
    count = len(case.rows)
    labels, outputs, notes = results(case, folder / "calculated" / f"{case_name}.xlsx")
    case.assert_outputs(outputs[:count])
    assert set(notes[count:]) == set(labels[count:]) == {""}
    if case.model.encoding.classes:
        got = [f"{label:g}" if isinstance(label, float) else label for label in labels[:count]]
        assert got == case.model.predict(case.rows)[:, 0].tolist()
    for note, outside in zip(notes[:count], case.outside, strict=True):
        assert note.startswith(("Outside", "No value")) == bool(outside)
        lost = [name for name in outside if name not in case.model.input_names]
        assert not lost or note == f"No value, so filled in: {lost[0]}"
        assert lost or not outside or note == f"Outside the training range: {outside[0]}"


def test_the_interval_follows_the_note(case_name, case, folder):
    names, count = case.model.target_names, len(case.rows)
    first = len(case.model.input_names) + len(names) + len(case.model.encoding.classes) + 1
    headings, *rows = sheet(folder / "calculated" / f"{case_name}.xlsx", "Predict")[FIRST - 1 :]
    titles = [f"{name}_{end}" for name in names for end in ("low", "high") if case.model.margins]
    assert headings[first - 1 : first + len(titles) + 1] == ["Note", *titles, ""]
    if titles:
        ends = np.array([row[first : first + len(titles)] for row in rows], dtype=object)
        case.assert_ends(ends[:count, ::2], ends[:count, 1::2])
        assert set(ends[count:].flat) == {""}


@pytest.mark.parametrize("remark", ["=1+1", "<r>a&b</r>", "http://example.com"])
def test_the_remark_stays_text(cases, remark, tmp_path, monkeypatch):
    monkeypatch.setattr(as_xlsx, "_MOST_ROWS", 10)
    export(replace(cases["smallest"].model, remark=remark), "xlsx", path := tmp_path / "m.xlsx")
    assert sheet(path, "Predict")[0][:2] == ["Predict", remark]


def test_a_workbook_that_a_spreadsheet_saved_is_not_replaced(folder):
    recognises = FORMATS["xlsx"].kind.recognises
    assert recognises(folder / "smallest.xlsx") and recognises(RELEASED)
    assert not recognises(folder / "calculated" / "smallest.xlsx")
    assert not recognises(folder / "calculated" / RELEASED.name)


def test_remembered_values_are_those_that_the_formulas_give(case_name, folder):
    remembered = sheet(folder / f"{case_name}.xlsx", "Checks")
    calculated = sheet(folder / "calculated" / f"{case_name}.xlsx", "Checks")
    assert calculated[2][0] == "Every check row matches."
    for ours, theirs in zip(remembered[FIRST:], calculated[FIRST:], strict=True):
        ours = [v.replace("\r", "\n") if isinstance(v, str) else v for v in ours]  # as Calc does
        assert ours == [pytest.approx(v, rel=1e-9) if isinstance(v, float) else v for v in theirs]


def test_cells_are_read_as_the_app_reads_them(cases, folder):
    case = cases["softmax"]._replace(rows=LOOSE)
    labels, outputs, notes = results(case, folder / "calculated" / "loose.xlsx")
    case.assert_outputs(outputs[:4])
    assert notes[0] == "Missing, so filled in: trace"
    assert (labels[4], notes[4]) == ("", "Text, not a number: flow")


def test_names_stay_text(cases, tmp_path):
    model = cases["awkward"].model
    export(model, "xlsx", path := tmp_path / "m.xlsx")
    names = [*model.input_names, *model.target_names, *model.encoding.classes]
    assert sheet(path, "Predict")[FIRST - 1][: len(names)] == names
    with zipfile.ZipFile(path) as book:
        assert not any(b"calc'" in book.read(n) for n in book.namelist() if "worksheets" in n)


@pytest.mark.parametrize(
    ("sizes", "cause"), [((9000, 1, 9000), "Excel has 16,384"), ((1000, 1000), "1,000,000")]
)
def test_too_large_a_model_is_refused(cases, sizes, cause, tmp_path):
    network = lmbp.Network([1, *sizes, 1], ["tanh"] * (len(sizes) + 1))
    members = (Member(network, np.zeros(network.weight_count)),)
    with pytest.raises(lmbp.UserError, match=cause):
        export(Model(cases["smallest"].model.encoding, members), "xlsx", tmp_path / "m.xlsx")
    assert not list(tmp_path.iterdir())
