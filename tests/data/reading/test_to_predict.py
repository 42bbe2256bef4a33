"""Reading with a model's inputs as hints, from a file or line by line."""

import math

import pytest

from lmbp_gui.core.errors import UserError
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.reading import LineParser, Question, ReadOptions
from lmbp_gui.data.variable import Variable

ZONE = Variable(name="zone", categories=("007", "1", "east"), shares=(0.5, 0.25, 0.25))
INPUTS = (Variable(name="x", missing_marks=("-200",)), ZONE)
ENCODING = Encoding(inputs=INPUTS, targets=(Variable(name="y"),))


def test_one_row_in_another_order_with_a_gap(read, cells):
    assert cells(read("Zone,X\n007,\n", expected=INPUTS)) == {"Zone": ["007"], "X": [""]}


def test_a_category_matches_however_its_number_is_written(read):
    table = read("x,zone\n1,7\n2,1.0\n3,EAST\n4,2\n", expected=INPUTS)
    assert ZONE.codes(table.column("zone")).tolist() == [0, 1, 2, -1]


def test_marks_declared_in_training_hold(read):
    assert read("x,zone\n-200,1\n", expected=INPUTS).column("x").missing.all()


def test_without_a_header_the_inputs_keep_their_places(read, cells):
    assert cells(read(",east\n", expected=INPUTS)) == {"column 1": [""], "column 2": ["east"]}


def test_only_the_inputs_can_fail(read):
    rows = "x,zone,y\n1,1,1\n2,1,2\n3,1,3\n"
    assert read(rows + "4,1,unknown\n", expected=INPUTS).rows == 4
    with pytest.raises(Question, match="Line 5, column “x”"):
        read(rows + "four,1,4\n", expected=INPUTS)


@pytest.mark.parametrize("first", ["?,west", "NA,NA", "-,-", "oops,west"])
def test_an_odd_first_row_does_not_vanish(read, first):
    table = read(f"x,zone\n{first}\n2,1\n3,1\n", expected=INPUTS, missing=["oops"])
    assert table.rows == 3


def test_with_one_input_an_empty_line_is_a_row(read, cells):
    assert cells(read("x\n1\n\n3\n\n", expected=INPUTS[:1])) == {"x": ["1", "", "3"]}


def test_lines_with_a_header_match_by_name():
    parser = LineParser(ENCODING)
    rows = [parser.parse(line) for line in ("y;ZONE;x\n", "9;007;1,5\r\n", "\n", "9;NA;1,250\n")]
    assert rows == [None, [1.5, "007"], None, [1.25, ""]]


def test_lines_without_a_header_are_in_the_models_order():
    parser = LineParser(ENCODING)
    assert parser.parse("−2.5 east") == [-2.5, "east"]
    assert math.isnan(parser.parse("-200 1")[0])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("abc,1", "Line 2, column “x”: “abc” is not a number"),
        ("inf,1", "is not a number"),
        ("1,2,3", "Line 2 has 3 cells, but 2"),
        ('"1,234",1', "two ways"),
        ('"1,1', "quotation mark"),
    ],
)
def test_a_bad_line_is_named_and_the_next_is_read(line, message):
    parser = LineParser(ENCODING, ReadOptions())
    parser.parse("1,1")
    with pytest.raises(UserError, match=message):
        parser.parse(line)
    assert parser.parse("2,east") == [2, "east"]


def test_a_refused_header_never_lets_inputs_swap():
    parser = LineParser(ENCODING)
    for line, cause in (("zone,oops", "absent: x"), ("1,2", "header does not fit")):
        with pytest.raises(UserError, match=cause):
            parser.parse(line)
    assert [parser.parse("zone,x"), parser.parse("1,2")] == [None, [2, "1"]]


def test_a_column_that_the_model_does_not_need_loses_no_digit(read, cells):
    rows = "x,zone,zip,id,y\n1,1,123,9007199254740993,0.5\n2,1,0123,1,0\n"
    table = read(rows, expected=INPUTS)
    assert [cells(table)[name] for name in ("zip", "id")] == [
        ["123", "0123"],
        ["9007199254740993", "1"],
    ]
    assert table.column("y").kind == "number"
