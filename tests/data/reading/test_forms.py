"""Each form in which people save a table gives the table of its clean twin."""

import numpy as np
import pytest

from lmbp_gui.core.errors import UserError
from lmbp_gui.data.reading import Question, read_again, read_pasted
from lmbp_gui.data.roles import choose_roles

CLEAN = "site,x,y\nnorth,1.5,1200\nsouth,-2.25,30\nnorth,0.001,45000\nsouth,4,7\n"
WANTED = {
    "site": ["north", "south", "north", "south"],
    "x": ["1.5", "-2.25", "0.001", "4"],
    "y": ["1200", "30", "45000", "7"],
}
HEADER, ROWS = CLEAN.split("\n", 1)
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
TWINS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "runs of spaces": "  " + CLEAN.replace(",", "   ").replace("\n", " \n "),
    "spaces and tabs": CLEAN.replace(",", " \t").replace("north \t", "north "),
    "spaces after commas": CLEAN.replace(",", ", "),
    "all quoted": '"' + CLEAN.replace(",", '","').replace("\n", '"\n"')[:-1],
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "decimal commas": EUROPEAN,
    "decimal commas, tabs": EUROPEAN.replace(";", "\t"),
    "decimal commas, spaces": EUROPEAN.replace(";", " "),
    "points for thousands": EUROPEAN.replace("1200", "1.200").replace("45000", "45.000"),
    "commas for thousands": CLEAN.replace("1200", '"1,200"').replace("45000", '"45,000"'),
    "spaces for thousands": EUROPEAN.replace("1200", "1\u202f200").replace("45000", "45 000"),
    "exponents": CLEAN.replace("0.001", "1.0E-3").replace("1200", "1.2D+03"),
    "typographic minus": CLEAN.replace("-", "−"),
    "accountant's minus": CLEAN.replace("-2.25", "(2.25)"),
    "trailing minus": CLEAN.replace("-2.25", "2.25-"),
    "percent": HEADER + "\n" + ROWS.replace("\n", "00%\n"),
    "per mille": HEADER + "\n" + ROWS.replace("\n", "000 ‰\n"),
    "currency": CLEAN.replace(",1200", ",$1200").replace(",30", ",$30"),
    "units in cells": HEADER + "\n" + ROWS.replace("\n", " kg\n"),
    "title": "Results of March\n\n" + CLEAN,
    "padded titles": "Results,,\nMade by,Ann,\nSamples,4,\n,,\n" + CLEAN,
    "separator line": "sep=;\n" + EUROPEAN,
    "remarks": "# made, by, hand\n" + CLEAN.replace("south,4", "# second day\nsouth,4"),
    "commented header": "# " + CLEAN,
    "commented header, spaces": "# " + CLEAN.replace(",", " "),
    "units row": f"{HEADER}\n,mm,kg\n{ROWS}",
    "units row with dashes": f"{HEADER}\n-,-,(kg)\n{ROWS}",
    "group row": f",Measured,\n{CLEAN}",
    "stray spaces": CLEAN.replace("site,x", " site , x").replace("south", " south "),
    "letter case": CLEAN.replace("north,0", "North,0"),
    "empty rows": CLEAN.replace("south,4", "\n,,\nsouth,4") + ",,\n\n",
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "empty first column": "," + CLEAN.replace("\n", "\n,")[:-1],
    "separator ends the rows": HEADER + "\n" + ROWS.replace("\n", ",\n"),
    "separator ends the header": f"{HEADER},\n{ROWS}",
    "header again": CLEAN.replace("south,4", HEADER + "\nsouth,4"),
    "ruled header": f"{HEADER}\n---,---,---\n{ROWS}",
    "statistics": CLEAN + "Mean,0.8,11559\nMax,4,45000\n",
    "code fence": f"```csv\n{CLEAN}```\n",
    "totals": CLEAN + "Total,3.251,46237\n",
    "footnote": CLEAN + "\nSource: our lab\n",
}


@pytest.mark.parametrize("form", TWINS)
def test_a_form_gives_the_clean_table(read, cells, form):
    table = read(TWINS[form])
    assert cells(table) == WANTED
    assert [column.kind for column in table.columns] == ["category", "number", "number"]


def test_pasted_cells(cells):
    table = read_pasted(TWINS["decimal commas, tabs"].replace("\n", "\r\n"))
    assert cells(table) == WANTED
    assert cells(read_again(table.source, table.source.decided)) == WANTED


@pytest.mark.parametrize("form", TWINS)
def test_the_decisions_given_back_as_options_repeat_the_reading(read, cells, form):
    decided = read(TWINS[form]).source.decided
    assert cells(read(TWINS[form], **dict(decided))) == WANTED


@pytest.mark.parametrize(
    ("name", "label", "encoding"),
    [
        ("Temp (°C)", "Zürich", encoding)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")
    ]
    + [("温度", "催化剂", encoding) for encoding in ("gbk", "utf-8", "utf-16")],
)
def test_encodings(read, name, label, encoding):
    table = read(CLEAN.replace("x", name).replace("north", label), encoding)
    assert table.names[1] == name
    assert table.columns[0].cell(0) == label


def test_a_letter_far_down_settles_the_encoding(read):
    table = read("town,y\n" + "Bern,1\n" * 40_000 + "Zürich,2\n", "cp1252")
    assert table.columns[0].labels == ("Bern", "Zürich")


def test_another_encoding_can_be_named(read):
    assert read("масса,y\n1,2\n", "cp1251", encoding="cp1251").names[0] == "масса"
    with pytest.raises(UserError, match="not utf-8 text"):
        read("масса,y\n1,2\n", "cp1251", encoding="utf-8")
    with pytest.raises(UserError, match="no encoding called"):
        read(CLEAN, encoding="klingon")


@pytest.mark.parametrize(
    "text", ['a,b\n"1,234",1\n"2,500",2\n', "a\tb\n1,234\t1\n2,500\t2\n", "a;b\n1,234;1\n2,500;2\n"]
)
def test_a_comma_that_could_be_either_is_asked_about(read, text):
    with pytest.raises(Question, match=r"Line 2, column “a”: “1,234” could be 1\.234 or 1234") as q:
        read(text)
    answers = [read(text, **dict(c.options)).column("a").values[0] for c in q.value.choices]
    assert answers == [1234, 1.234]
    assert "decimal=','" in str(q.value)


def test_a_point_is_in_doubt_only_beside_semicolons(read):
    assert read("a,b\n1.234,1\n2.500,2\n").column("a").values[0] == 1.234
    with pytest.raises(Question):
        read("a;b\n1.234;1\n2.500;2\n")


def test_one_column_of_decimal_commas_is_asked_about(read, cells):
    with pytest.raises(Question, match="one number or two") as asked:
        read("x\n1,5\n2,25\n")
    assert cells(read("x\n1,5\n2,25\n", **dict(asked.value.choices[0].options))) == {
        "x": ["1.5", "2.25"]
    }


@pytest.mark.parametrize(
    "first", ["5.1,3.5,1.4,0.2", "NaN,3.5,1.4,0.2", ",3.5,1.4,0.2", "0,1,2,3", "90,91,92,93"]
)
def test_a_first_row_of_numbers_is_no_header(read, first):
    table = read(f"{first}\n4,3,1,0\n4.7,3.2,1.3,0.2\n5,3,1,1\n4,3.1,1.5,0.2\n")
    assert (table.rows, table.has_header, table.names[0]) == (5, False, "column 1")


@pytest.mark.parametrize("header", ["0,1,2,3", "400,410,420,octane", "2019,2020,2021,2022"])
def test_numbers_as_names(read, header):
    table = read(header + "\n" + "0.5,0.25,0.75,0.1\n0.3,0.2,0.7,0.4\n" * 3)
    assert table.names == tuple(header.split(","))


def test_a_table_of_words_has_a_header_unless_its_first_row_comes_again(read):
    rows = "sunny,hot,no\nrainy,mild,yes\nsunny,mild,yes\nrainy,hot,no\n"
    assert read(rows).rows == read("sky,heat,play\n" + rows).rows == 4


def test_the_header_can_be_overruled(read):
    assert read("1,2\n3,4\n5,6\n", header=1).names == ("1", "2")
    assert read("a,b\nc,d\n", header=0).rows == 2
    assert read("a,b\nc,d\n1,2\n", header=2).names == ("c", "d")
    with pytest.raises(UserError, match="Line 9"):
        read(CLEAN, header=9)


def test_names_are_kept_apart_and_match_loosely(read):
    table = read("a,,a,a (2), Yield  Strength \n1,2,3,4,5\n")
    assert table.names == ("a", "column 2", "a (3)", "a (2)", "Yield Strength")
    assert choose_roles(table, [" yield strength"]).targets == ("Yield Strength",)


def test_names_with_spaces_above_aligned_columns(read):
    table = read("Temp (C)   Flow rate   y\n1.5   2   3\n4   5   6\n7   8   9\n")
    assert table.names == ("Temp (C)", "Flow rate", "y")


def test_row_names_as_r_writes_them(read):
    table = read('"x" "y"\n"1" 0.5 2\n"2" 0.7 3\n"3" 0.1 9\n')
    assert choose_roles(table).inputs == ("x",)


@pytest.mark.parametrize("mark", ["", "NA", "N/A", "?", "NaN", "#N/A", "#DIV/0!", "null", "-"])
def test_missing_marks_leave_a_column_numeric(read, mark):
    column = read(f"a,b\n{mark},1\n2.5,2\n{mark},3\n4,4\n").column("a")
    np.testing.assert_array_equal(column.values, [np.nan, 2.5, np.nan, 4])


def test_words_that_only_look_missing_stay_categories(read):
    column = read("ion,y\nNa,1\nNone,2\nNA,3\nCo,4\nCO,5\n").column("ion")
    assert [column.cell(row) for row in range(5)] == ["Na", "None", "", "Co", "CO"]


def test_a_declared_number_is_missing_however_it_is_written(read):
    table = read("a;b\n-200,0;1\n2,5;-200\n", missing=["-200"])
    assert [column.missing.tolist() for column in table.columns] == [[True, False], [False, True]]


@pytest.mark.parametrize("word", ["abc", "inf", "-Infinity", "1e999", "<0.5", "1_0", "12 kg", "5%"])
def test_a_stray_word_is_named_and_every_answer_opens_the_file(read, word):
    text = "a,b\n\n" + "".join(f"{word if at == 30 else at / 2},{at % 3}\n" for at in range(50))
    with pytest.raises(Question) as asked:
        read(text)
    assert f"Line 33, column “a”: “{word}”" in asked.value.cause
    answers = [read(text, **dict(c.options)).column("a") for c in asked.value.choices]
    assert [column.kind for column in answers] == ["number", "category", "text"]
    assert np.flatnonzero(answers[0].missing).tolist() == [30]


@pytest.mark.parametrize("count", [1, 4])
def test_first_rows_without_readings_are_not_taken_for_units(read, count):
    text = f"{HEADER}\n" + "west,n.d.,<5\n" * count + ROWS * 3
    with pytest.raises(Question, match="Line 2, column “x”"):
        read(text)
    assert read(text, missing=["n.d.", "<5"]).rows == 12 + count


def test_a_last_row_named_max_is_a_row(read):
    assert read(CLEAN + "Max,3,3\n").rows == 5


def test_mixed_units_are_named(read):
    with pytest.raises(Question, match="Line 3, column “mass”: “1 g”"):
        read("mass,y\n" + "".join(f"{at} {'g' if at % 3 == 1 else 'kg'},1\n" for at in range(40)))


def test_a_few_levels_may_mix_numbers_and_words(read):
    table = read("doors,y\n" + "2,1\n3,2\n4,3\n5more,4\n" * 10)
    assert table.column("doors").labels == ("2", "3", "4", "5more")
    assert "“5more” on line 5" in table.notes[0]


@pytest.mark.parametrize(("row", "count"), [("south,4", 2), ("south,4,7,8", 4), ("south", 1)])
@pytest.mark.parametrize("at", [1, 3])
def test_an_uneven_row_is_named_with_both_counts(read, cells, row, count, at):
    lines = CLEAN.splitlines()
    text = "\n".join([*lines[:at], row, *lines[at:]])
    with pytest.raises(Question, match=f"Line {at + 1} has {count} cells.* 3 columns"):
        read(text)
    table = read(text, skip_uneven=True)
    assert cells(table) == WANTED
    assert f"line {at + 1}" in table.notes[0]


def test_decimal_commas_between_commas_are_refused(read):
    with pytest.raises(Question, match="has 2 cells, but line 2 has 3"):
        read("x,y\n1,2,5\n2,3,5\n3,4,5\n")


@pytest.mark.parametrize("later", ["z", '"z'])
def test_an_open_quote_swallows_no_rows(read, later):
    with pytest.raises(UserError, match="Line 3 opens a quotation mark"):
        read(f'a,b\n1,x\n2,"y\n3,{later}\n4,x\n')


def test_lines_count_breaks_inside_cells(read):
    assert read('a,b\n1,"x\ny"\n\n2,5" pipe\n3,z\n').lines.tolist() == [2, 5, 6]
    assert read('a,b\n1,"x\ny"\n\n2,z\n').lines.tolist() == [2, 5]


def test_dates_text_and_ids_are_no_inputs_and_it_is_said(read):
    rows = [
        f"{at + 1},2024-03-{at % 28 + 1:02},{45000 + at},S{at},remark {at},{at % 24},{1990 + at},1"
        for at in range(40)
    ]
    table = read("\n".join(["No.,day,date,code,remark,hour,year,y", *rows]))
    assert choose_roles(table).inputs == ("hour", "year")
    for name in ("No.", "day", "date", "code", "remark"):
        assert any(f"“{name}” is not an input" in note for note in table.notes)


@pytest.mark.parametrize("header", ["x,y", "n,y", "", "x,a,b,y", "Hour,a,b,y", "dose (mg),a,b,y"])
def test_an_input_that_counts_up_is_no_id(read, header):
    width = header.count(",") or 1
    table = read(header + "".join(f"\n{at}" + f",{at % 7}.5" * width for at in range(1, 50)))
    assert choose_roles(table).inputs[0] == table.names[0]


def test_a_named_kind_overrules_the_reader(read):
    text = "id,zone,y\n" + "".join(f"{at},00{at % 3},{at % 5}\n" for at in range(30))
    table = read(text, kinds={"ID": "number", "2": "category"})
    assert choose_roles(table).inputs == ("id", "zone")
    assert table.column("zone").labels == ("000", "001", "002")
