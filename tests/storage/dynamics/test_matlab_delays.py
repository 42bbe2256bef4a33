"""Imported networks against a plain forward pass of the file's own matrices."""

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.cli import main
from lmbp_gui.data.reading.matlab.loading import load
from tests.matlab_files import cells, network, save

EMPTY = np.empty((0, 0))


def scaled(port, values, back=False):
    """For a port with at most one `mapminmax`, whose other steps change nothing."""
    if not (its := next((s for s in np.ravel(port["processSettings"]) if "gain" in s), None)):
        return values
    offset, gain = np.ravel(its["xoffset"]), np.ravel(its["gain"])
    return (values + 1) / gain + offset if back else (values - offset) * gain - 1


def forward(lines, first_bias, last, last_bias, output, y, free, reach):
    """A line is a port, its delays, its matrix, and its series or None for the output's."""
    y, said = y.copy(), []
    for t in range(reach, len(y)):
        net = np.ravel(first_bias).copy()
        for port, delays, matrix, series in lines:
            taps = [scaled(port, (y if series is None else series)[t - int(d)]) for d in delays]
            net += matrix @ np.concatenate(taps)
        said.append(scaled(output, last @ np.tanh(net) + np.ravel(last_bias), back=True))
        y[t] = said[-1] if free else y[t]
    return np.array(said)


def check(model, x, y, *parts):
    rows, reach = np.hstack([x, y]), model.loop.reach
    wanted = forward(*parts, y, False, reach)
    np.testing.assert_allclose(model.predict(rows)[reach:], wanted, 1e-9)
    wanted = forward(*parts, y, True, reach)[:8]
    np.testing.assert_allclose(model.simulate(rows)[reach:][:8], wanted, 1e-7)


@pytest.mark.parametrize("file", ["narnet_wolfer", "narxnet_stock"])
def test_real_networks(shared, tmp_path, file):
    path, random = shared / "data" / "matlab" / f"{file}.mat", np.random.default_rng(0)
    assert main(["import", str(path), "--out", str(tmp_path / "m.lmbp")]) == 0
    net = load(path)["net"].flat[0]

    def port(struct):
        each = (its.flat[0] for its in struct.flat[0]["processSettings"].flat)
        return {"processSettings": [{name: its[name] for name in its.dtype.names} for its in each]}

    ranges = [each.flat[0]["range"].astype(float) for each in net["inputs"].flat]
    *x, y = (random.uniform(*ends.T, (60, len(ends))) for ends in ranges)
    lines = [
        (port(its), net["inputWeights"][0, at].flat[0]["delays"].ravel(), net["IW"][0, at], series)
        for at, (its, series) in enumerate(zip(net["inputs"].flat, [*x, None], strict=True))
    ]
    parts = lines, net["b"][0, 0], net["LW"][1, 0], net["b"][1, 0], port(net["outputs"][0, 1])
    check(lmbp.load(tmp_path / "m.lmbp"), np.hstack([np.empty((60, 0)), *x]), y, *parts)


def test_outputs_that_were_not_scaled_may_be_large(tmp_path):
    x, y = np.random.default_rng(0).uniform(-1, 1, (2, 30, 1))
    plain = network(x.T, 9000 * y.T, after=())[0][0, 0]
    last, delays = 9000 * plain["LW"][1, 0], {"delays": 1.0, "weightFcn": "dotprod"}
    changes = {
        "inputWeights": cells([delays, EMPTY]),
        "LW": cells([EMPTY] * 2 + [last, EMPTY], (2, 2)),
    }
    net = network(x.T, 9000 * y.T, after=(), **changes)[0]
    model = lmbp.import_network(save(tmp_path / "n.mat", net=net))
    line = plain["inputs"][0, 0], [1], plain["IW"][0, 0], x
    check(model, x, y, [line], plain["b"][0, 0], last, plain["b"][1, 0], plain["outputs"][0, 1])


@pytest.mark.parametrize("kind", ["open", "closed", "timedelaynet", "early"])
def test_several_signals_with_delays_out_of_order(tmp_path, kind):
    random = np.random.default_rng(0)
    x, y = random.uniform(3, 9, (40, 3)), random.uniform(-50, 0, (40, 2))
    plain = network(x.T, y.T)[0][0, 0]
    source, sink = plain["inputs"][0, 0], plain["outputs"][0, 1]
    # An open loop's input has a scaling of its own.
    fed = network(2 * y.T, y.T)[0][0, 0]["inputs"][0, 0] | {"feedbackOutput": 2.0}
    from_x, from_y = random.normal(0, 0.4, (4, 6)), random.normal(0, 0.4, (4, 4))
    early = kind == "early"
    lines = [(source, [2, 1], from_x, x), (sink if kind == "closed" else fed, [3, 1], from_y, None)]
    links = [{"delays": np.array(its[1], float) - early, "weightFcn": "dotprod"} for its in lines]
    count = 2 if kind in ("open", "early") else 1
    changes = {
        "inputs": cells([source, fed][:count]),
        "inputConnect": np.array([[True] * count, [False] * count]),
        "inputWeights": cells(links[:count] + [EMPTY] * count, (2, count)),
        "IW": cells([from_x, from_y][:count] + [EMPTY] * count, (2, count)),
        "outputs": cells([EMPTY, sink | {"feedbackDelay": 1.0 * early}], (1, -1)),
    }
    if kind == "closed":
        changes["layerConnect"] = np.array([[False, True], [True, False]])
        changes["layerWeights"] = cells(
            [EMPTY, links[1], plain["layerWeights"][1, 0], EMPTY], (2, 2)
        )
        changes["LW"] = cells([EMPTY, from_y, plain["LW"][1, 0], EMPTY], (2, 2))
    model = lmbp.import_network(save(tmp_path / "n.mat", net=network(x.T, y.T, **changes)[0]))
    used = lines[:1] if kind == "timedelaynet" else lines
    check(model, x, y, used, plain["b"][0, 0], plain["LW"][1, 0], plain["b"][1, 0], sink)
