import json

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from tests.matlab_files import network, samples, save


@pytest.fixture(autouse=True)
def first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert not main(["example", "sine", "--out", "sine.csv"])
    return lmbp.train("sine.csv", hidden=(3, 2), epochs=4, out="first.lmbp").model


def test_training_starts_from_the_models_own_predictions(first, capsys):
    flags = ["--start-from", "first.lmbp", "--split-seed", "5", "--epochs", "3", "--json"]
    assert not main(["train", "sine.csv", *flags, "--project", "work.lmbp"])
    assert json.loads(capsys.readouterr().out)["weights"] == 17
    run = lmbp.open_project("work.lmbp").run
    encoding, rows = run.setup.dataset.encoding, np.linspace(-1, 1, 9)[:, None]
    outputs = run.problem.network.predict(run.history.weights[0], encoding.scale_inputs(rows))
    np.testing.assert_allclose(encoding.unscale(outputs), first.predict(rows), atol=1e-9)
    assert run.history["train_mse"][-1] < run.history["train_mse"][0]


def test_a_table_that_does_not_suit_the_model_is_refused(capsys):
    np.savetxt("wide.csv", np.random.default_rng(0).normal(size=(30, 4)), delimiter=",")
    assert main(["train", "wide.csv", "--start-from", "first.lmbp"]) == 2
    assert "a column for each" in " ".join(capsys.readouterr().err.split())


def test_a_mat_file_gives_both_the_network_and_its_rows(tmp_path, capsys):
    x, t = samples()
    path = str(save(tmp_path / "n.mat", net=network(x, t)[0], x=x, t=t))
    assert not main(["train", path, "--start-from", path, "--epochs", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["weights"] == 26
