"""Files as instruments and other programs write them."""

import numpy as np
import pytest
import xlsxwriter

from lmbp_gui.api.sources import open_source
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.reading import Question, ReadOptions, decoding, read_table
from lmbp_gui.data.roles import choose_roles
from lmbp_gui.data.variable import Variable

VALUES = np.random.default_rng(0).uniform(1, 9, (30, 4)).round(2)


def lines(values, separator=",", before="", after=""):
    return "".join(f"{before}{separator.join(map(str, row))}{after}\n" for row in values.tolist())


def matrix(table):
    return np.column_stack([column.values for column in table.columns])


ROWS, NAMES = lines(VALUES), ("a", "b", "c", "d")
GROUPED = ("Run time", "In T", "In F", "Out")
HEADINGS = {
    "line breaks": ('"a\n(C)","b\n(bar)",c,d\n' + ROWS, ("a (C)", "b (bar)", "c", "d")),
    "groups": ("Run time,In,,Out\n,T,F,\n" + ROWS, GROUPED),
    "groups under a title": ("Trial\nRun,In,In,Out\ntime,T,F,\n" + ROWS, GROUPED),
    "groups and units": ("A,,B,\np,q,p,q\nmm,kg,mm,kg\n" + ROWS, ("A p", "A q", "B p", "B q")),
    "three lines": ("A,,,B\nu,,v,u\np,q,p,p\n" + ROWS, ("A u p", "A u q", "A v p", "B u p")),
    "repeats above units": ("a,a,b,b\nmm,kg,mm,kg\n" + ROWS, ("a", "a (2)", "b", "b (2)")),
    "kinds and flags": ("a,b,c,d\nc,c,c,c\n,,,class\n" + ROWS, NAMES),
    "longer": ("a,b,c,d,Comment\n" + ROWS, NAMES),
    "longer, with settings": (
        "a,b,c,d,Start,Step,\nIndex,Volt,Volt,Volt,-0.2,0.1\n" + lines(VALUES, after=","),
        NAMES,
    ),
    "a long title": ("made, by, hand, on, a, Monday\na,b,c,d\n" + ROWS, NAMES),
    "numbered": ("t,1,2,3\nsecond,Volt,Volt,Volt\n" + ROWS, ("t", "1", "2", "3")),
    "marker": ("Log\na,b,c,d\nEnd of header\n" + ROWS, NAMES),
    "padded marker": ("a,b,c,d\n[Data],,,\n" + ROWS, NAMES),
    "settings by channel": (
        "Logger,\nCount,30,30,30,\nUnit,N,mm,Nm,\nStep,0.1,0.1,0.1,\n**End**,,,,\na,b,c,d,Note\n"
        + ROWS,
        NAMES,
    ),
    "settings beside": (
        "a,b,c,d,,Gain,2\n"
        + lines(VALUES[:1], after=",,Source,CH1")
        + lines(VALUES[1:], after=",,,"),
        NAMES,
    ),
    "settings beside, no header": (
        lines(VALUES[:1], before="Gain,2,,")
        + lines(VALUES[1:2], before="Source,CH1,,")
        + lines(VALUES[2:], before=",,,"),
        tuple(f"column {at}" for at in range(1, 5)),
    ),
    "a total without a label": (f"a,b,c,d\n{ROWS}\n,,,{VALUES[:, 3].sum():.2f}\n", NAMES),
    "totals in every column": (f"a,b,c,d\n{ROWS}{lines(VALUES.sum(0)[None].round(2))}", NAMES),
    "uncertainties": ("a,b,c,d\n" + lines(VALUES, after=" ± 0.2"), NAMES),
    "across": (lines(VALUES.T), tuple(f"column {at}" for at in range(1, 5))),
    "across, with names": ("Title\n" + lines(np.column_stack([NAMES, VALUES.T])), NAMES),
}


@pytest.mark.parametrize("form", HEADINGS)
@pytest.mark.parametrize("separator", ",\t")
def test_a_form_gives_its_names_and_rows(read, form, separator):
    text, names = HEADINGS[form]
    table = read(text := text.replace(",", separator).replace("\n", "\r\n"))
    again = read(text, **dict(table.source.decided))
    assert table.names == again.names == names
    np.testing.assert_array_equal(matrix(table), VALUES)
    np.testing.assert_array_equal(matrix(again), VALUES)


def test_merged_headings(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        for cells, text in (("A1:A2", "Run time"), ("B1:C1", "In"), ("D1:D2", "Out")):
            sheet.merge_range(cells, text, None)
        sheet.write_row("B2", ["T", "T 2"])
        sheet.write_row("E1", ["Out"])
        sheet.write_row("E2", ["T"])
        for at, row in enumerate(VALUES):
            sheet.write_row(at + 2, 0, [*row, 1])
    assert read_table(path).names == ("Run time", "In T", "In T 2", "Out", "Out T")


def test_a_model_that_knows_one_line_of_a_heading_still_finds_its_inputs(read):
    text = "A,,B,\np,q,p,q\n" + ROWS
    for name in ("p (2)", "B p"):
        table = read(text, expected=[Variable(name=name)])
        np.testing.assert_array_equal(table.column(name).values, VALUES[:, 2])


def test_a_rare_remark_past_the_rows_is_kept_and_is_no_target(read):
    table = read("a,b,c,d,Comment\n" + ROWS.replace("\n", ",check\n", 4))
    assert table.column("Comment").missing.sum() == 26
    assert choose_roles(table).targets == ("d",)


def test_rows_that_lack_their_last_number_are_still_named(read):
    with pytest.raises(Question, match="Line 4 has 4 cells"):
        read("a,b,c,d,y\n" + ROWS.replace("\n", ",1\n", 2))


@pytest.mark.parametrize("repeats", [1, 50])
@pytest.mark.parametrize("width", [3, 4])
def test_several_tables_are_a_choice(read, monkeypatch, repeats, width):
    monkeypatch.setattr(decoding, "BLOCK", 6000)
    first, second = np.tile(VALUES, (repeats, 1)), VALUES[:20, :width] + 10
    text = f"REST,TABLE\na,b,c,d\n{lines(first)}SWEEP,TABLE,20\n"
    text += ",".join("pqrs"[:width]) + "\n" + lines(second)
    table = read(text)
    np.testing.assert_array_equal(matrix(table), first)
    assert table.source.sheets == ("REST", "SWEEP")
    assert "SWEEP" in table.notes[0]
    for key in ("sweep", 2):
        table = read(text, sheet=key)
        np.testing.assert_array_equal(matrix(table), second)
        assert table.line(0) == len(first) + 5
    assert read(text, expected=[Variable(name="q")]).rows == 20
    with pytest.raises(Question, match="The tables are: REST, SWEEP"):
        read(text, sheet="other")


def test_a_stray_line_of_words_starts_no_table(read):
    with pytest.raises(Question, match="Line 32, column “a”"):
        read(f"a,b,c,d\n{ROWS}off,low,bad,late\n{ROWS}")


def test_several_tables_in_a_sheet(tmp_path):
    rows = [["Dry"], NAMES, *VALUES, [], ["Wet"], ["p", "q"], *VALUES[:9, 2:]]
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet("Runs")
        for at, row in enumerate(rows):
            sheet.write_row(at + 1, 1, row)
    table = read_table(path)
    assert table.source.sheets == ("Runs: Dry", "Runs: Wet")
    np.testing.assert_array_equal(matrix(table), VALUES)
    table = read_table(path, ReadOptions(sheet="Runs: Wet"))
    np.testing.assert_array_equal(matrix(table), VALUES[:9, 2:])
    assert (table.names, table.line(0)) == (("p", "q"), 37)


@pytest.mark.parametrize("labels", [("N Total", "S Total"), ("Subtotal", "Subtotal"), ("", "")])
def test_subtotals_are_left_out(read, labels):
    text = "site,a,b,c,d\n"
    for site, part, label in zip("NS", np.split(VALUES, 2), labels, strict=True):
        text += lines(part, before=f"{site},")
        text += lines(part.sum(0)[None].round(2), before=f"{label},")
    table = read(text)
    np.testing.assert_array_equal(matrix(table)[:, 1:], VALUES)
    assert "lines 17, 33" in table.notes[0]


def test_rows_that_only_look_like_totals_stay(read):
    rows = lines(VALUES[:27], before="Shell,") + lines(VALUES[27:], before="Total,")
    assert read("brand,a,b,c,d\n" + rows).rows == 30
    assert read("brand,bar\n" + "Shell,1000\nTotal,1001\n" * 9).rows == 18
    assert read("rare\n" + "0\n" * 9 + "1\n0\n1\n").rows == 12
    assert read(f"a,b,c,d\n{ROWS},,,500\n").rows == 31


def test_na_can_be_a_label_in_training_and_in_predicting(read):
    text = "market,y\n" + "NA,1\nEU,2\nAPAC,3\n" * 4
    assert "not_missing='NA'" in read(text).notes[0]
    kept = read(text, not_missing=["NA"])
    assert (kept.column("market").labels, kept.notes) == (("APAC", "EU", "NA"), ())
    market = Variable.learn(kept.column("market"), np.arange(12))
    assert not read(text, expected=[market]).column("market").missing.any()


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("온도,압력,수율", "cp949"),
        ("температура,давление,выход", "cp1251"),
        ("sıcaklık,basınç,çıkış", "cp1254"),
        ("θερμοκρασία,πίεση,απόδοση", "cp1253"),
        ("ciśnienie,wydajność,stężenie", "cp1250"),
        ("温度,圧力,収率", "cp932"),
        ("溫度,壓力,產率", "big5"),
        ("Größe,Länge,Höhe", "cp1252"),
        ("°C,µm,m³/h", "cp1252"),
    ],
)
def test_windows_code_pages(read, names, encoding):
    table = read(f"{names}\n{lines(VALUES[:, :3])}", encoding)
    assert table.names == tuple(names.split(","))
    assert names.replace(",", ", ") in table.notes[0]


ARFF = """% kiln
@RELATION kiln
@attribute 'heat (°C)'\tREAL
@attribute\tcount integer
@attribute day date "yyyy-MM-dd HH:mm"
@attribute date {1,2}
@data
1.5,2.5,"2024-03-01 10:00",2
% a remark
?,3,"2024-03-02 10:00",1
{0 4, 2 "2024-03-03 10:00", 3 2}
"""


def test_arff_gives_the_declared_names_and_kinds(read, cells):
    table = read(ARFF)
    assert [column.kind for column in table.columns] == ["number", "number", "date", "category"]
    assert cells(table)["heat (°C)"] == ["1.5", "", "4"]
    assert cells(table)["count"] == ["2.5", "3", "0"]
    assert cells(table)["date"] == ["2", "1", "2"]
    assert table.lines.tolist() == [8, 10, 11]


@pytest.mark.parametrize("row", ["1,2,x,3", "1,2", "one,2,x,1", "{9 1}"])
def test_a_bad_arff_row_is_named(read, row):
    with pytest.raises(UserError, match="Line 12"):
        read(ARFF + row)


@pytest.mark.parametrize(
    ("heading", "target"),
    [("y,x1,x2,x3", "y"), ("x,y,z,w", "w"), ("a,b,c,d\nc,c,c,c\n,class,,", "b")],
)
def test_the_default_target(read, heading, target):
    roles = choose_roles(read(f"{heading}\n{ROWS}"))
    assert (roles.targets, len(roles.inputs)) == ((target,), 3)


def test_a_fixed_word_is_no_target(read):
    assert choose_roles(read("a,b,c,d,state\n" + lines(VALUES, after=",OK"))).targets == ("d",)


def test_durations_are_seconds_but_a_clock_is_no_target(read):
    seconds = (VALUES[:, 3] * 500).astype(int)
    clock = [f"{s // 3600}:{s // 60 % 60:02}:{s % 60:02}".removeprefix("0:") for s in seconds]
    table = read("a,b,lap\n" + lines(np.column_stack([VALUES[:, :2], clock])))
    np.testing.assert_array_equal(table.column("lap").values, seconds)
    remarks = np.resize(["wet", "dry"], len(clock))
    table = read("a,b,lap,Remarks\n" + lines(np.column_stack([VALUES[:, :2], clock, remarks])))
    assert choose_roles(table).targets == ("lap",)
    ordered = np.array(clock)[np.argsort(seconds)]
    table = read("a,b,at\n" + lines(np.column_stack([VALUES[:, :2], ordered])))
    assert choose_roles(table).targets == ("b",)


@pytest.mark.parametrize(
    ("cell", "cause"), [("{0}-{0}5", "not plain numbers"), ("#REF!", "errors"), ("", "empty")]
)
def test_the_target_does_not_slide_past_a_column_that_cannot_be_read(tmp_path, cell, cause):
    last = [cell.format(value) for value in VALUES[:, 3]]
    (path := tmp_path / "a.csv").write_text(
        "a,b,y\n" + lines(np.column_stack([VALUES[:, :2], last]))
    )
    with pytest.raises(UserError, match=f"“y” cannot be the target: .*{cause}"):
        open_source(path, {})
    for options in ({"target": "b"}, {"ignore": "y"}):
        assert open_source(path, options).experiment.roles.targets == ("b",)


@pytest.mark.parametrize("stored", ["", 0])
def test_formulas_without_values_are_named(tmp_path, stored):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 1, [*NAMES, "y"])
        for at, row in enumerate(VALUES, 1):
            sheet.write_row(at, 1, row)
            sheet.write_formula(at, 5, f"=B{at + 1}*2", None, stored)
    with pytest.raises(UserError, match=r"“y” cannot be the target: .*without stored values"):
        open_source(path, {})


FAULTS = {
    "korean.csv": (24, "수율"),
    "russian.csv": (24, "выход"),
    "wrapped-header.csv": (40, "Yield (%)"),
    "two-row-header.xlsx": (20, "Yield"),
    "orange-header.tab": (30, "grade"),
    "orange-number.tab": (24, "wear"),
    "arff-names.arff": (24, "grade"),
    "arff-refused.arff": (24, "kind"),
    "labview.lvm": (40, "Torque"),
    "long-header.csv": (24, "CH2"),
    "numbered-channels.csv": (24, "2"),
    "marker-line.txt": (24, "Imag"),
    "scope-side-notes.csv": (30, "column 2"),
    "two-tables.dta": (40, "E"),
    "subtotals.csv": (60, "y"),
    "unlabelled-total.csv": (60, "y"),
    "samples-across.csv": (60, "column 4"),
    "matlab.mat": (60, "t"),
    "y-first.dat": (40, "y"),
    "remark-target.csv": (41, "root"),
    "plus-minus.csv": (60, "y"),
    "lap-times.csv": (60, "lap time"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_sample_files(shared, name):
    table = read_table(shared / "data/faults" / name)
    assert (table.rows, *choose_roles(table).targets) == FAULTS[name]


def test_settings_above_rows_whose_first_cell_is_empty(read):
    heading = "Unit,N,mm,Nm,V\nStart,0,0,0,0\nStep,0.1,0.1,0.1,0.1\n**End**\nTime,a,b,c,d\n"
    table = read(heading + lines(VALUES, before=","))
    np.testing.assert_array_equal(table.column("d").values, VALUES[:, 3])
