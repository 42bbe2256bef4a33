import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.training.examples import EXAMPLES

SAMPLED = [name for name, each in EXAMPLES.items() if each.usual]


def cells(name, **sample):
    return list(lmbp.example(name, **sample)[0].text_rows())


@pytest.mark.parametrize("name", SAMPLED)
def test_rows_noise_and_seed_each_decide_the_table(name):
    usual = cells(name, rows=31)
    assert len(usual) == 32 and usual == cells(name, rows=31, seed=0)
    assert cells(name, rows=31, seed=1) != usual != cells(name, rows=31, noise=0.7)
    assert lmbp.example(name, rows=10, noise=0)[1].roles == lmbp.example(name)[1].roles


def test_noise_is_a_standard_deviation():
    x, y = (column.values for column in lmbp.example("sine", 20_000, 0.4)[0].columns)
    assert np.std(y - np.sin(2 * x)) == pytest.approx(0.4, rel=0.02)
    x, y, ring = lmbp.example("circles", noise=0)[0].columns
    assert np.hypot(x.values, y.values) == pytest.approx(0.4 + 0.5 * ring.values, abs=1e-3)


@pytest.mark.parametrize("name", ["blobs", "circles", "moons"])
def test_a_line_parts_only_the_blobs_and_the_examples_network_parts_all(name):
    table, experiment = lmbp.example(name)
    line = lmbp.train(table, hidden=0).metrics["train"]["accuracy"]
    assert (line > 0.95) == (name == "blobs")
    assert lmbp.train(table, hidden=experiment.design.sizes).metrics["test"]["accuracy"] > 0.94


@pytest.mark.parametrize(
    ("name", "sample", "cause"),
    [
        ("sine", {"rows": 9}, "at least 10"),
        ("sine", {"rows": 10**9}, "at most"),
        ("moons", {"noise": -1}, "noise"),
        ("moons", {"noise": float("nan")}, "finite"),
        ("textbook-lm", {"seed": 1}, "fixed"),
    ],
)
def test_mistakes(name, sample, cause):
    with pytest.raises(lmbp.UserError, match=cause):
        lmbp.example(name, **sample)


def test_the_command_writes_the_same_sample_and_replaces_no_other_unasked(tmp_path):
    out = tmp_path / "moons.csv"
    line = ["example", "moons", "--rows", "50", "--noise", "0.3", "--out", str(out), "--seed"]
    assert main([*line, "2"]) == main([*line, "2"]) == 0 != main([*line, "3"])
    assert list(lmbp.read_table(out).text_rows()) == cells("moons", rows=50, noise=0.3, seed=2)
