import numpy as np
import pytest

from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.errors import UserError
from lmbp_gui.data.checks import check_table
from lmbp_gui.data.reading import read_again, read_pasted, read_table
from lmbp_gui.data.roles import choose_roles
from lmbp_gui.data.table import Table

A, B, C = np.random.default_rng(0).normal(size=(3, 200))
Y = np.sin(A) + B * C


def findings(weights=10, **columns):
    table = Table.of({"a": A, "b": B} | columns | {"y": columns.get("y", Y)})
    return {found.topic: found for found in check_table(table, choose_roles(table), weights)}


def test_a_sound_table_has_no_findings():
    assert findings() == {}


@pytest.mark.parametrize(
    ("topic", "column", "target", "serious"),
    [
        ("constant", np.full(200, 3.0), Y, False),
        ("duplicate columns", A, Y, False),
        ("correlated", 0.05 * C - 2 * A, Y, False),
        ("giveaway", 1.8 * Y + 32, Y, True),
        ("giveaway", np.arange(200), np.repeat(list("pqrs"), 50), True),
        ("giveaway", np.tile(list("wxyz"), 50), np.tile(list("ppqr"), 50), True),
        ("gaps", np.where(A < 1, np.nan, C), Y, False),
    ],
)
def test_a_faulty_input_is_named_and_one_click_ignores_it(topic, column, target, serious):
    found = findings(odd=column, y=target)
    assert list(found) == [topic]
    assert "“odd”" in found[topic].text and found[topic].serious == serious
    assert found[topic].fixes[0].roles.inputs == ("a", "b")


def test_parts_that_add_up_to_the_target():
    assert "weighted sum of “a”, “b”." in findings(c=C, y=100 - A - B)["giveaway"].text


def test_too_few_rows_for_the_weights():
    assert "200 rows are few for 300 weights" in findings(weights=300)["few rows"].text


def test_rare_classes():
    text = findings(y=["p", "q"] * 98 + ["r"] * 4)["rare classes"].text
    assert "“r”" in text and "4 of the 200" in text


def test_a_filled_gap_is_named_by_line():
    table = Table.of({"a": np.where(np.arange(200) == 9, np.nan, A), "b": B, "y": Y})
    assert "line 10" in check_table(table, choose_roles(table))[0].text


def test_a_number_target_may_be_classes():
    assert findings(y=(C > 0) * 2 + 2)["classes"].fixes[0].roles.task == "classify"


def test_flag_columns_are_offered_as_classes_and_never_leak_by_default():
    flags = {name: np.arange(200) % 3 == at for at, name in enumerate("pqr")}
    table = Table.of({"a": A, "wet": B > 0} | flags)
    roles = choose_roles(table)
    assert (roles.inputs, roles.targets, roles.task) == (("a", "wet"), ("r",), "fit")
    offered = check_table(table, roles)[0].fixes[0].roles
    assert offered == choose_roles(table, task="classify")
    assert offered.targets == ("p", "q", "r")


def test_numbered_results_never_feed_each_other_by_default():
    table = Table.of({"X1": A, "X2": B, "Y1": Y + C, "Y2": Y})
    roles = choose_roles(table)
    assert (roles.inputs, roles.targets) == (("X1", "X2"), ("Y2",))
    assert roles.retargeted(table, ["Y1"]) == choose_roles(table, ["Y1"])
    assert choose_roles(table, ["Y1"]).inputs == ("X1", "X2")
    [found] = check_table(table, roles)
    both, fed = (fix.roles for fix in found.fixes)
    assert found.choice and (both.targets, fed.inputs) == (("Y1", "Y2"), ("X1", "X2", "Y1"))
    assert check_table(table, both) == check_table(table, fed) == []
    assert build_experiment(table, input=("y1",)).roles.inputs == fed.inputs
    with pytest.raises(UserError, match="Y2"):
        build_experiment(table, input=("y2",))


@pytest.mark.parametrize("names", ["s1 s2 s3 s4", "site t1 t2 t3", "a b x1 x2", "a s1 s2 y"])
def test_a_series_of_readings_stays_among_the_inputs(names):
    table = Table.of(dict(zip(names.split(), (A, B, C, Y), strict=True)))
    assert choose_roles(table).inputs == table.names[:-1]


def test_another_flag_as_the_target_brings_in_no_flag():
    table = Table.of({"a": A} | {name: np.arange(200) % 3 == at for at, name in enumerate("pqr")})
    assert choose_roles(table).retargeted(table, ["p"]).inputs == ("a",)
    assert choose_roles(table, ["p"], ignore=["q"]).inputs == ("a",)
    assert choose_roles(table).retargeted(table, ["a"]).inputs == ("r",)


@pytest.mark.parametrize("mark", [-200, -999, 9999])
def test_a_stand_in_is_declared_with_one_click_and_stays_declared(mark):
    rows = [
        f"{mark if at % 20 == 0 else a},{y}" for at, (a, y) in enumerate(zip(A, Y, strict=True))
    ]
    table = read_pasted("\n".join(["a,y", *rows]))
    found = check_table(table, roles := choose_roles(table).changed(wild_cells="keep"))[0]
    assert found.serious and found.option == f"--missing={mark}"
    fixed, _ = found.fixes[0].apply(table, roles)
    for each in (fixed, read_again(fixed.source, fixed.source.asked)):
        assert each.column("a").missing.sum() == 10
        assert [finding.topic for finding in check_table(each, roles)] in ([], ["gaps"])


@pytest.mark.parametrize("levels", [[-5, -2.3, -2.4, 0, -2.2], [-1, 0, 1], [0, 0, 0, 500, 510]])
def test_ordinary_levels_are_no_stand_ins(levels):
    assert "stand-in" not in findings(odd=np.resize(levels, 200))


def test_roles_that_cannot_train_are_a_finding():
    table = Table.of({"a": A, "y": Y})
    assert check_table(table, choose_roles(table).changed(targets=()))[0].serious


def test_real_tables(shared):
    air = read_table(shared / "data/tables/AirQualityUCI.csv")
    assert (
        len(check_table(air, choose_roles(air).changed(wild_cells="keep"))[0].fixes[0].missing)
        == 13
    )
    glass = read_table(shared / "data/tables/glass.data")
    roles = choose_roles(glass, task="classify").with_role(glass, "column 1", "input")
    assert "“column 1” gives" in check_table(glass, roles)[0].text


def test_findings_that_are_remembered_follow_the_roles_the_size_and_the_language(monkeypatch):
    table = Table.of({"a": np.arange(30.0), "flat": np.ones(30), "y": np.sin(np.arange(30))})
    roles = choose_roles(table)
    assert [finding.topic for finding in check_table(table, roles)] == ["constant"]
    assert [finding.topic for finding in check_table(table, roles, 99)] == ["few rows", "constant"]
    assert not check_table(table, roles.changed(inputs=["a"]))
    monkeypatch.setattr("lmbp_gui.core.text._translate", "!{}".format)
    assert check_table(table, roles)[0].text.startswith("!")
