"""Files laid out as MATLAB saves a `network`, with its forward pass written out plainly."""

import numpy as np
from scipy.io import savemat
from scipy.io.matlab import MatlabObject

_EMPTY = np.empty((0, 0))
_TRANSFERS = {
    "tansig": lambda n: 2 / (1 + np.exp(-2 * n)) - 1,
    "logsig": lambda n: 1 / (1 + np.exp(-n)),
    "poslin": lambda n: np.maximum(n, 0),
    "radbas": lambda n: np.exp(-(n**2)),
    "purelin": lambda n: n,
    "softmax": lambda n: np.exp(n) / np.exp(n).sum(axis=0),
}


def cells(items, shape=(-1, 1)):
    array = np.empty(len(items), object)
    for at, item in enumerate(items):
        array[at] = item
    return array.reshape(shape)


def _port(values, steps):
    """Its struct, the processed values, and the way back."""
    extent, settings, undo = np.column_stack([values.min(1), values.max(1)]), [], []
    for step in steps:
        if step == "removeconstantrows":
            keep, whole = np.flatnonzero(np.ptp(values, axis=1)), values
            settings.append({"keep": keep + 1.0, "no_change": len(keep) == len(whole)})

            def back(rows, keep=keep, whole=whole):
                filled = whole.copy()
                filled[keep] = rows
                return filled

            values = values[keep]
        else:
            offset, gain, name, shift = values.min(1), 2 / np.ptp(values, axis=1), "ymin", -1.0
            if step == "mapstd":
                offset, gain, name, shift = values.mean(1), 1 / values.std(1), "ymean", 0.5
            offset, gain = offset[:, None], gain[:, None]
            settings.append({"xoffset": offset, "gain": gain, name: shift})

            def back(rows, offset=offset, gain=gain, shift=shift):
                return (rows - shift) / gain + offset

            values = (values - offset) * gain + shift
        undo.insert(0, back)
    port = {"range": extent, "processFcns": cells(steps), "processSettings": cells(settings)}
    return port, values, undo


def network(x, t, transfers=("tansig", "purelin"), before=("mapminmax",), after=None, **changes):
    """A network of random weights for these samples in columns, and its outputs for them."""
    random, count = np.random.default_rng(0), len(transfers)
    source, values, _ = _port(x, before)
    sink, targets, undo = _port(t, before if after is None else after)
    matrices, biases = [], []
    for size, transfer in zip([4] * (count - 1) + [len(targets)], transfers, strict=True):
        matrices.append(random.normal(size=(size, len(values))))
        biases.append(random.normal(size=(size, 1)))
        values = _TRANSFERS.get(transfer, np.sign)(matrices[-1] @ values + biases[-1])
    for back in undo:
        values = back(values)
    link = {"delays": 0.0, "weightFcn": "dotprod"} | changes.pop("link", {})
    places = list(np.ndindex(count, count))
    fields = {
        "inputs": cells([source]),
        "outputs": cells([_EMPTY] * (count - 1) + [sink], (1, -1)),
        "layers": cells([{"transferFcn": name, "netInputFcn": "netsum"} for name in transfers]),
        "inputConnect": np.eye(count, 1, dtype=bool),
        "layerConnect": np.eye(count, k=-1, dtype=bool),
        "outputConnect": np.eye(1, count, count - 1, dtype=bool),
        "biasConnect": np.ones((count, 1), bool),
        "inputWeights": cells([link] + [_EMPTY] * (count - 1)),
        "layerWeights": cells([link if i == j + 1 else _EMPTY for i, j in places], (count, count)),
        "IW": cells(matrices[:1] + [_EMPTY] * (count - 1)),
        "LW": cells([matrices[i] if i == j + 1 else _EMPTY for i, j in places], (count, count)),
        "b": cells(biases),
        "trainFcn": "trainbr",
    } | changes
    record = np.empty((1, 1), [(name, object) for name in fields])
    for name, value in fields.items():
        record[name][0, 0] = value
    return MatlabObject(record, "network"), values


def samples():
    x = np.random.default_rng(1).uniform([[0], [100], [-5]], [[1], [300], [5]], (3, 80))
    return x, np.array([x[0] * x[1], 50 + x[2] ** 2])


def save(path, **variables):
    savemat(path, variables)
    return path
