from dataclasses import replace

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main


@pytest.fixture(scope="module")
def lone_series(tmp_path_factory):
    path = tmp_path_factory.mktemp("series") / "model.lmbp"
    lmbp.train({"y": np.sin(np.arange(80) / 3)}, delays="1:2", epochs=2, out=path)
    return str(path)


@pytest.mark.parametrize(
    "line", ["profile", "optimise --maximise y", "optimise --maximise y --minimise z"]
)
def test_commands_on_single_rows_refuse_a_model_with_delays(lone_series, line, capsys):
    command, *options = line.split()
    assert main([command, lone_series, *options]) != 0
    assert "answers only for a series" in capsys.readouterr().err


def test_the_methods_do_not_call_it_feed_forward(lone_series, capsys):
    assert main(["models", lone_series, "--methods"]) == 0
    assert "The network, with delays, was 2-" in capsys.readouterr().out


def test_the_methods_give_the_models_own_delays_and_start():
    trained = lmbp.train({"y": np.sin(np.arange(80) / 3)}, delays="1:3", epochs=2).trained
    assert "from the least-squares linear model" in lmbp.methods(trained)
    placeholder = trained.setup.experiment.with_value("dynamics.delays", (1,))
    picked = replace(trained, setup=replace(trained.setup, experiment=placeholder))
    assert "fed back at delays 1:3" in lmbp.methods(picked)
