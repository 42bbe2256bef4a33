"""Formulas and conditions, against Python's own arithmetic."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lmbp_gui.core.errors import UserError
from lmbp_gui.data.formulas.conditions import renamed_in, rows_meeting
from lmbp_gui.data.formulas.parsing import parse, stored_tree
from lmbp_gui.data.formulas.tree import FUNCTIONS, call, evaluate
from lmbp_gui.data.formulas.writing import as_latex, as_text
from lmbp_gui.data.table import Table

ROW = {"a": 2.0, "b": 3.0, "a-b": 50.0, "Temp (°C)": 7.0, "flow rate": 5.0, 'a"[m]': 11.0, "2": 9.0}
ROW |= {"温度": 13.0, "sin": 17.0}


def value(text):
    return float(evaluate(parse(text, ROW), {name: np.array(x) for name, x in ROW.items()}))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a + b*2 - 1e-1", 7.9),
        ("a/b/2", 1 / 3),
        ("-a^2", -4),
        ("a**b^2", 512),
        ("a^-1", 0.5),
        ("a² × b − 1", 11),
        ("a-b", -1),
        ("'a-b' + [2]", 59),
        ("Temp (°C) * flow rate", 35),
        ("FLOW_RATE / 温度", 5 / 13),
        ('"a""[m]" + `a"[m]`', 22),
        ("sin(pi/a) + sin", 18),
        ("ln(a) + log10(b) + max(a, b, 1)", math.log(2) + math.log10(3) + 3),
    ],
)
def test_a_formula_means_what_algebra_says(text, expected):
    assert value(text) == pytest.approx(expected)


@pytest.mark.parametrize("text", ["1/(1/(a-2))", "log(a-2)", "sqrt(-a)^0", "min(a, exp(999*a))"])
def test_a_step_without_a_value_leaves_none(text):
    assert math.isnan(value(text))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("__import__('os')", "no function “__import__”"),
        ("a.real", "“.real” cannot be read"),
        ("a if b else 1", "cannot be read"),
        ("flow / 2", "Did you mean “flow rate”"),
        ("cos a", "needs brackets"),
        ("(a + b", "not closed"),
        ("a *", "ends too soon"),
        ("sqrt(a, b)", "one value"),
        ("max(a)", "two or more"),
        ("1 + 1", "at least one column"),
        ("a * 1e999", "too large"),
        ("(" * 3000 + "a" + ")" * 3000, "too long"),
        ("-" * 3000 + "a", "too long"),
        ("+".join("a" * 4000), "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_gets_a_clear_error(text, said):
    with pytest.raises(UserError, match=said):
        parse(text, ROW)


ONE = [name for name, ufunc in FUNCTIONS.items() if ufunc.nin == 1]
TREES = st.recursive(
    st.text(min_size=1, max_size=4) | st.floats(0, 1e30).map(abs),
    lambda trees: (
        st.builds(call, st.sampled_from([*ONE, "negative"]), trees)
        | st.builds(call, st.sampled_from([*"+-*/^", "min", "max"]), trees, trees)
    ),
    max_leaves=8,
)


@given(TREES)
def test_a_tree_reads_back_from_its_text(tree):
    assert stored_tree(as_text(tree)) == tree


@given(st.text("ab+-*/^(),.12e '\"[]²=<sin", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        tree = parse(text, ROW)
    except UserError:
        return
    assert parse(as_text(tree), ROW) == tree


def test_latex():
    tree = parse("(a + 1)^2 / sqrt(b) * 1e-7", ROW)
    expected = r"\frac{{\left(a + 1\right)}^{2}}{\sqrt{b}} \cdot 1 \cdot 10^{-7}"
    assert as_latex(tree, str) == expected


TABLE = Table.of({"age": [1, 28, np.nan, 365], "mix type": ["A", "B 2", "A", "B 2"]})


@pytest.mark.parametrize(
    ("condition", "rows"),
    [
        ("age >= 28", [1, 3]),
        ("age != 28", [0, 3]),
        ("mix type = b 2 and log(age) < 4", [1]),
        ("age = 1 or mix_type <> 'A' AND age > 30", [0, 3]),
    ],
)
def test_conditions(condition, rows):
    assert np.flatnonzero(rows_meeting(TABLE, condition)).tolist() == rows


def test_a_condition_follows_a_new_name_and_refuses_an_unknown_label():
    assert renamed_in(TABLE, "AGE > 2 and age<9", "age", "t (d)") == '"t (d)" > 2 and "t (d)"<9'
    with pytest.raises(UserError, match="never “C”"):
        rows_meeting(TABLE, "mix type = C")
