import json
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui import cli
from lmbp_gui.data.planning import Factor, Sampling, orthogonal_array, plan_experiments


@pytest.mark.parametrize(
    ("factors", "levels", "runs"),
    [(3, 2, 4), (7, 2, 8), (4, 3, 9), (13, 3, 27), (5, 4, 16), (6, 4, 64), (6, 5, 25), (8, 7, 49)],
)
def test_every_pair_of_levels_meets_equally_often_in_the_standard_size(factors, levels, runs):
    array = orthogonal_array(factors, levels)
    assert array.shape == (runs, factors)
    for one, other in combinations(array.T, 2):
        assert (
            list(Counter(zip(one, other, strict=True)).values()) == [runs / levels**2] * levels**2
        )


def test_a_hypercube_steps_evenly_through_each_range_with_little_correlation():
    factors = [Factor("a", -1e-6, 1e-6), Factor("b", 1000.5, 1001.5), Factor("c", 0, 3e9)]
    table = plan_experiments(factors, Sampling(method="latin", runs=30))
    values = np.array([table.column(name).values for name in "abc"])
    for (_, low, high, _), column in zip(factors, values, strict=True):
        np.testing.assert_allclose(
            (np.sort(column) - low) / (high - low) * 29, range(30), atol=0.01
        )
    assert np.abs(np.corrcoef(values) - np.eye(3)).max() < 0.1


def test_the_command_writes_a_table_that_reads_back_and_never_overwrites_results(tmp_path, capsys):
    command = ["design", "温度, °C=20:80", "dose=-0.1:0.2", "--out", str(tmp_path / "plan.csv")]
    assert cli.main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["runs"] == 9
    table = lmbp.read_table(tmp_path / "plan.csv")
    assert sorted(table.column("温度, °C").values) == [20] * 3 + [50] * 3 + [80] * 3
    assert set(table.column("dose").values) == {-0.1, 0.05, 0.2}
    assert cli.main([*command, "--seed", "1"]) == 0
    plan = tmp_path / "plan.csv"
    plan.write_bytes(plan.read_bytes()[:-1] + b"7.5\n")
    assert cli.main(command) == 2
    assert "not overwritten" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["a=1"], "NAME=LOW:HIGH"),
        (["a=2:1"], "low to high"),
        (["a=0:inf"], "low to high"),
        (["0:1"], "needs a name"),
        (["a=0:1", "A=0:1"], "Two columns"),
        (["a=0:1", "--levels", "6"], "2, 3, 4, 5 or 7"),
        (["a=0:1", "--runs", "99999"], "at most 10000"),
        (["a=0:1", "--runs", "9", "--levels", "3"], "--levels sizes"),
    ],
)
def test_a_mistake_is_named(words, cause, capsys):
    assert cli.main(["design", *words]) == 2
    assert cause in capsys.readouterr().err


def test_a_factors_name_stays_text(capsys):
    assert cli.main(["design", "=1+1=-2:-1", "a;=b=0:1", "--levels", "2"]) == 0
    header, *rows = capsys.readouterr().out.splitlines()
    assert header == '\'=1+1,"a;=b",result'
    assert {row.split(",")[0] for row in rows} == {"-2", "-1"}


@pytest.mark.parametrize(("count", "runs"), [(2, 9), (3, 9), (5, 45)])
def test_every_category_meets_every_level_in_proportion(count, runs):
    factors = [Factor("kind", categories=tuple("vwxyz"[:count])), Factor("a"), Factor("b")]
    table = plan_experiments(factors, Sampling())
    pairs = Counter((kind, a) for kind, a, *_ in list(table.text_rows())[1:])
    assert (table.rows, len(pairs)) == (runs, 3 * count)
    assert all(times == pairs[kind, "0"] for (kind, _), times in pairs.items())


def test_a_hypercube_shares_its_runs_among_categories(tmp_path, capsys):
    command = ["design", 'kind=p, "q,r",s', "a=0:1", "--out", str(tmp_path / "plan.csv"), "--runs"]
    assert cli.main([*command, "9"]) == cli.main([*command, "12", "--json"]) == 0
    kinds = json.loads(capsys.readouterr().out)["columns"]["kind"]
    assert Counter(kinds) == {"p": 4, "q,r": 4, "s": 4}
    assert cli.main([*command, "2"]) == 2
