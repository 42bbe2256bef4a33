"""Transposing, choosing variables, and columns from a second file."""

import numpy as np
import pytest
import xlsxwriter
from scipy.io import savemat

from lmbp_gui.api.sources import open_source
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.reading import LineParser, Question, ReadOptions, read_again, read_table
from lmbp_gui.data.roles import carried_over, choose_roles
from lmbp_gui.data.variable import Variable

VALUES = np.random.default_rng(0).uniform(1, 9, (30, 4)).round(2)


def matrix(table):
    return np.column_stack([column.values for column in table.columns])


def saved(path, values):
    if path.suffix == ".mat":
        savemat(path, {path.stem: values})
    elif path.suffix == ".xlsx":
        with xlsxwriter.Workbook(path) as book:
            sheet = book.add_worksheet()
            for at, row in enumerate(values):
                sheet.write_row(at, 0, row)
    else:
        np.savetxt(path, values, delimiter=",")
    return path


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".mat"])
def test_samples_in_columns_are_recognised_and_can_be_overruled(tmp_path, suffix):
    table = read_table(path := saved(tmp_path / f"a{suffix}", VALUES.T))
    np.testing.assert_array_equal(matrix(table), VALUES)
    assert table.source.decided.transpose
    np.testing.assert_array_equal(matrix(read_table(path, ReadOptions(transpose=False))), VALUES.T)
    path = saved(tmp_path / f"b{suffix}", VALUES)
    np.testing.assert_array_equal(matrix(read_table(path, ReadOptions(transpose=True))), VALUES.T)


def test_a_transposed_table_has_names_and_words(read, cells):
    table = read("Title\nsite;north;south\nx;1,5;2\n", transpose=True)
    assert cells(table) == {"site": ["north", "south"], "x": ["1.5", "2"]}
    with pytest.raises(UserError, match="Line 2 has 2 cells"):
        read("a,1,2\nb,1\nc,1,2\n", transpose=True)


def test_more_samples_across_than_a_table_may_have_columns(tmp_path):
    assert read_table(saved(tmp_path / "a.csv", np.tile(VALUES, (400, 1)).T)).rows == 12_000


def test_a_rising_first_line_may_be_names_or_times(tmp_path):
    path = saved(tmp_path / "a.csv", np.vstack([np.arange(400, 430), VALUES.T]))
    with pytest.raises(Question, match="a row or a column") as asked:
        read_table(path)
    assert [read_table(path, choice.options).rows for choice in asked.value.choices] == [30, 4]


def test_rows_to_predict_are_turned_only_to_fit_the_model(tmp_path):
    path = saved(tmp_path / "a.csv", VALUES.T)
    for inputs, rows in ((4, 30), (30, 4)):
        expected = [Variable(name=f"v{at}") for at in range(inputs)]
        assert read_table(path, expected=expected).rows == rows


@pytest.mark.parametrize("suffixes", [(".csv", ".csv"), (".mat", ".mat"), (".xlsx", ".mat")])
@pytest.mark.parametrize("turns", [(0, 0), (1, 1), (0, 1), (1, 0)])
def test_inputs_and_targets_from_two_files(tmp_path, suffixes, turns):
    first, second = (
        saved(tmp_path / f"{name}{suffix}", part.T if turn else part)
        for name, suffix, part, turn in zip(
            "xt", suffixes, np.hsplit(VALUES, [3]), turns, strict=True
        )
    )
    table, experiment, _ = open_source(first, {"beside": second})
    np.testing.assert_array_equal(matrix(table), VALUES)
    assert experiment.roles.targets == table.names[3:]
    np.testing.assert_array_equal(matrix(read_again(table.source, table.source.decided)), VALUES)


def test_each_file_keeps_its_own_form_and_answers_reach_the_second(read, cells, tmp_path):
    (second := tmp_path / "b.csv").write_text("x;y\n1,250;1\n2,5;oops\n3;3\n4;4\n")
    first = "x\n1.250\n2.5\n3\n4\n"
    with pytest.raises(Question, match="Line 3, column “y”") as asked:
        read(first, beside=second)
    table = read(first, **dict(asked.value.choices[0].options))
    column = ["1.25", "2.5", "3", "4"]
    assert cells(table) == {"x": column, "x (2)": column, "y": ["1", "", "3", "4"]}
    with pytest.raises(UserError, match=r"b\.csv.* 4 rows, and the table has 5"):
        read(first + "5\n", beside=second)


def test_variables_of_a_table_are_its_columns(read):
    assert read("a,b,c\n1,2,oops\n3,4,5\n", variables=["B", "a"]).names == ("b", "a")
    with pytest.raises(UserError, match="no column “z”"):
        read("a,b\n1,2\n", variables=["z"])


def test_variables_of_mat_files(tmp_path):
    savemat(first := tmp_path / "a.mat", {"u": VALUES[:, :2], "v": VALUES[:, 2:], "w": VALUES})
    savemat(second := tmp_path / "b.mat", {"k": VALUES[:, :1], "m": VALUES[:5]})
    with pytest.raises(Question) as asked:
        read_table(first)
    assert list(asked.value.source.variables) == ["u", "v", "w"]
    table = open_source(first, {"variable": ["v", "u", "k"], "beside": second}).table
    np.testing.assert_array_equal(matrix(table), VALUES[:, [2, 3, 0, 1, 0]])
    options = {"variable": "u", "kind": "u1=text", "missing": VALUES[0, 1]}
    table = open_source(first, options).table
    assert (table.columns[0].kind, table.columns[1].cell(0)) == ("text", "")


def test_arranging_is_refused_where_there_is_no_file():
    with pytest.raises(UserError, match="needs a file"):
        open_source({"a": [1, 2], "b": [3, 4]}, {"transpose": True})
    encoding = Encoding(inputs=(Variable(name="a"),), targets=(Variable(name="b"),))
    with pytest.raises(UserError, match="needs a file"):
        LineParser(encoding, ReadOptions(beside="b.csv"))


def test_a_second_file_brings_the_target_unless_the_user_chose_one(tmp_path):
    values = np.random.default_rng(0).normal(size=(30, 4))
    np.savetxt(
        first := tmp_path / "x.csv", values[:, :3], delimiter=",", header="a,b,c", comments=""
    )
    np.savetxt(second := tmp_path / "t.csv", values[:, 3], header="t", comments="")
    before, after = read_table(first), read_table(first, ReadOptions(beside=second))
    roles = carried_over(choose_roles(before, ignore=["b"]), before, after)
    assert (roles.inputs, roles.targets) == (("a", "c"), ("t",))
    assert carried_over(choose_roles(before, ["b"]), before, after).targets == ("b",)
