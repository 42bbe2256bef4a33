import numpy as np

from lmbp_gui.api.sources import open_source
from lmbp_gui.data.checks import check_table
from lmbp_gui.training.reshaping import with_formula

A, B, C, NOISE = np.random.default_rng(0).uniform(1, 3, (4, 60))
Y = A * B + NOISE


def giveaways(rows, **options):
    table, experiment, _ = open_source(rows, options)
    return [each for each in check_table(table, experiment.roles) if each.topic == "giveaway"]


def test_a_formula_does_not_hide_a_column_that_gives_the_target_away():
    rows = {"a": A, "b": B, "copy": 2 * Y, "y": Y}
    for options in ({}, {"ignore": "copy"}):
        (found,) = giveaways(rows, derive="f=copy/a", **options)
        assert found.serious and found.fixes[0].roles.inputs == ("a", "b")
    assert not giveaways({"a": A - 2, "b": B, "y": (A - 2) ** 2}, derive="f=a^2")


def test_a_target_that_is_worked_out_from_inputs_is_in_doubt():
    (found,) = giveaways({"a": A, "b": B, "c": C, "y": Y}, derive="t=sin(a*b)", target="t")
    assert found.serious and "“a”, “b” alone" in found.text


def test_the_results_behind_a_formula_target_are_no_inputs():
    rows = {"x1": A, "x2": B, "x3": C, "Y1": Y, "Y2": Y + C}
    table, experiment, _ = open_source(rows, {"derive": "both=Y1+Y2", "target": "both"})
    assert experiment.roles.inputs == ("x1", "x2", "x3")
    for formula, role in (("=Y1/x1", "ignored"), ("=x2/x1", "input")):
        assert with_formula(table, experiment, "f", formula).roles.role("f") == role
