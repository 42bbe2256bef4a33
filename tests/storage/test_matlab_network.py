import json
import runpy

import numpy as np
import pytest
from scipy.io import loadmat

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.storage.export import FORMATS
from lmbp_gui.storage.matlab_network import import_network
from tests.matlab_files import network, samples, save

X, T = samples()
FLAGS = np.eye(3)[:, np.digitize(X[2], [-2, 2])]


def columns(x, t):
    return {
        f"{kind}{at}": row for kind, rows in (("in", x), ("out", t)) for at, row in enumerate(rows)
    }


def outputs(model, x):
    return (model.class_scores if model.encoding.classes else model.predict)(x.T).T


@pytest.mark.parametrize(
    ("file", "x", "y"),
    [
        ("fitnet_chemical", "x", "y"),
        ("patternnet_cpf3", "input", "output"),
        ("nftool_old_results", "input", "output"),
        ("newff_regression", "TrainInputs", "F1TrNET"),
    ],
)
def test_it_predicts_what_matlab_saved(shared, file, x, y):
    saved = loadmat(path := shared / "data" / "matlab" / f"{file}.mat")
    saved = saved["results"][0, 0] if "results" in saved else saved
    inputs = saved[x].T if file == "newff_regression" else saved[x]
    found = outputs(import_network(path), inputs.astype(float))
    np.testing.assert_allclose(found, saved[y], rtol=0, atol=1e-9)


@pytest.mark.parametrize(
    "transfers",
    [("purelin",), ("logsig", "poslin", "radbas", "purelin"), ("tansig", "logsig")],
)
@pytest.mark.parametrize("steps", [("mapminmax",), ("mapstd", "mapminmax"), ()])
def test_scaling_and_constant_rows_are_carried_over(tmp_path, transfers, steps):
    x, t = np.insert(X, 1, 7.0, axis=0), np.insert(T, 0, -3.0, axis=0)
    net, y = network(x, t, transfers, ("removeconstantrows", *steps))
    import_network(save(tmp_path / "n.mat", net=net)).save(tmp_path / "n.lmbp")
    model = lmbp.load(tmp_path / "n.lmbp")
    assert (model.input_names, model.target_names) == (("x1", "x2", "x3", "x4"), ("y1", "y2", "y3"))
    np.testing.assert_allclose(outputs(model, x), y, rtol=0, atol=1e-9)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"transfers": ("satlins", "purelin")}, "satlins"),
        ({"before": ("processpca",)}, "processpca"),
        ({"link": {"weightFcn": "dist"}}, "dist"),
        ({"link": {"delays": [1.0, 2.0]}}, "distdelaynet"),
        ({"inputConnect": np.ones((2, 1), bool)}, "cascadeforwardnet"),
        ({"transfers": ("tansig", "softmax")}, "rescaled"),
        ({"b": "none"}, "damaged"),
    ],
)
def test_what_cannot_be_carried_over_is_named(tmp_path, changes, cause):
    with pytest.raises(lmbp.UserError, match=cause):
        import_network(save(tmp_path / "n.mat", net=network(X, T, **changes)[0]))


def test_one_of_several_is_picked_by_name(tmp_path):
    deep = network(X, T, ("tansig", "tansig", "purelin"))[0]
    path = save(tmp_path / "n.mat", net=network(X, T)[0], results={"Network": deep})
    with pytest.raises(lmbp.UserError, match=r"net, results\.Network"):
        import_network(path)
    assert import_network(path, "results").members[0].network.sizes == (3, 4, 4, 2)


@pytest.mark.parametrize("classes", [False, True])
def test_it_exports_to_every_format(tmp_path, classes):
    net, y = network(X, FLAGS, ("tansig", "softmax"), after=()) if classes else network(X, T)
    model = import_network(save(tmp_path / "n.mat", net=net))
    for name, about in FORMATS.items():
        lmbp.export(model, name, tmp_path / f"{name}_net{about.suffix}")
    found = runpy.run_path(tmp_path / "python_net.py")["predict"](X.T.tolist())
    if classes:
        assert list(np.ravel(found)) == [f"y{at + 1}" for at in y.argmax(axis=0)]
    else:
        np.testing.assert_allclose(found, y.T, rtol=0, atol=1e-9)


@pytest.mark.parametrize("options", [{}, {"split": (40, 30, 30), "split_seed": 3}])
def test_training_goes_on_from_the_same_predictions(tmp_path, options):
    net, y = network(X, T, before=("mapstd",))
    model = import_network(save(tmp_path / "n.mat", net=net))
    start = lmbp.train(columns(X, T), start_from=model, epochs=0, **options)
    np.testing.assert_allclose(outputs(start.model, X), y, rtol=0, atol=1e-9)
    run = lmbp.train(columns(X, T), start_from=model, epochs=30, **options)
    assert run.history["train_mse"][-1] < run.history["train_mse"][0] / 10


@pytest.mark.parametrize("t", [FLAGS, [FLAGS.argmax(axis=0) + 1]])
def test_classes_train_on_from_flags_or_numbers(tmp_path, t):
    net, y = network(X, FLAGS, ("tansig", "softmax"), after=())
    model = import_network(save(tmp_path / "n.mat", net=net))
    start = lmbp.train(columns(X, t), start_from=model, epochs=0)
    np.testing.assert_allclose(outputs(start.model, X), y, rtol=0, atol=1e-9)


def test_columns_match_by_name_and_a_wrong_count_is_refused(tmp_path):
    net, y = network(X, T)
    model = import_network(save(tmp_path / "n.mat", net=net))
    named = {"y2": T[1], "x3": X[2], "x1": X[0], "y1": T[0], "x2": X[1]}
    start = lmbp.train(named, start_from=model, epochs=0)
    np.testing.assert_allclose(start.model.predict(named), y.T, rtol=0, atol=1e-9)
    with pytest.raises(lmbp.UserError, match="3 inputs and 2 outputs"):
        lmbp.train(columns(X[:2], T), start_from=model)


def test_typed_weights_replace_the_inherited_ones_as_they_are_shown(tmp_path):
    model = import_network(save(tmp_path / "n.mat", net=network(X, T)[0]))
    typed = np.linspace(-1, 1, 26)
    run = lmbp.train(columns(X, T), start_from=model, start=typed.tolist(), epochs=0)
    np.testing.assert_array_equal(run.weights, typed)


def test_the_command_saves_a_model_and_a_project_to_train_on(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    net, y = network(X, T)
    save(tmp_path / "n.mat", net=net, a=X, b=T, c=X[:, :9])
    assert main(["import", "n.mat", "--out", "m.lmbp", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["network"] == [3, 4, 2]
    chosen = ["--variable", "net", "--variable", "a", "--variable", "b"]
    assert main(["import", "n.mat", "--project", "p.lmbp", *chosen]) == 0
    assert main(["train", "p.lmbp", "--epochs", "0", "--out", "start.lmbp"]) == 0
    for name in ("m.lmbp", "p.lmbp", "start.lmbp"):
        np.testing.assert_allclose(outputs(lmbp.load(name), X), y, rtol=0, atol=1e-9)
    assert main(["import", "n.mat", "--out", "n.mat", "--overwrite"]) != 0
