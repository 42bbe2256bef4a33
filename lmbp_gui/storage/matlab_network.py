"""A `network` object that MATLAB saved, as a Model."""

from pathlib import Path
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.reading.matlab.loading import load, network_names
from lmbp_gui.data.table import shortened
from lmbp_gui.data.variable import MOST_CATEGORIES, Variable
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.storage.matlab_delays import DelayLine, with_delay_lines
from lmbp_gui.training.design import MOST_HIDDEN_LAYERS

_TRANSFERS = {
    "tansig": "tanh",
    "logsig": "logistic",
    "purelin": "linear",
    "poslin": "relu",
    "radbas": "gaussian",
    "softmax": "softmax",
}
# The ends of the names of MATLAB's other classes of network.
_OTHER_CLASSES = ("dlnetwork", "SeriesNetwork", "DAGNetwork", "NeuralNetwork")


def import_network(path: PathLike, variable: str | None = None) -> Model:
    """The `network` in a .mat file. Its inputs are x1, x2… and its targets y1, y2…

    `variable`, such as "net" or "results.Network", picks one of several.
    """
    networks = MatNetworks(Path(path))
    return networks.model(networks.pick(variable))


class MatNetworks:
    """The networks in one file."""

    def __init__(self, path: Path, progress: Progress = no_progress) -> None:
        if not path.is_file():
            raise UserError(tr("There is no file “{path}”.", path=path))
        self._saved = load(path, progress)
        self.names = network_names(self._saved)

    def pick(self, variable: str | None) -> str:
        """The one that is, or lies in, this variable."""
        found = [n for n in self.names if not variable or f"{n}.".startswith(f"{variable}.")]
        if len(found) == 1:
            return found[0]
        if names := shortened(", ".join(self.names), 300):
            raise UserError(
                tr("Name one of the file's networks as the variable: {names}.", names=names)
            )
        for kind in (str(getattr(value, "classname", "")) for value in self._saved.values()):
            if kind.endswith(_OTHER_CLASSES):
                raise _unsupported(kind.rpartition(".")[2])
        raise UserError(tr("The file holds no network object. Open it as a table."))

    def model(self, name: str) -> Model:
        try:
            with np.errstate(all="ignore"):
                return _model(_struct(self._saved[name]))
        except UserError as why:
            raise UserError(tr("“{name}” cannot be imported. {why}", name=name, why=why)) from None
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise UserError(tr("The network “{name}” is damaged.", name=name)) from error


def _model(net: dict[str, Any]) -> Model:
    _check_wiring(net)
    ports = [_struct(each) for each in net["inputs"].flat]
    given = [_scaling(port) for port in ports if not np.size(port.get("feedbackOutput", ()))]
    inputs = np.hstack([np.empty((4, 0)), *given])
    outputs = _scaling(_struct(net["outputs"].flat[-1]))
    lines = _delay_lines(net, ports, outputs)
    delayed = any(line.delays != [0] for line in lines)
    fed = np.zeros(1, bool) if delayed else inputs[1] != 0
    network, weights = _layers(net, fed, outputs[1] != 0)
    # An output that MATLAB took out as constant has no weights, so its neuron gives f(0).
    constant, at_zero = outputs[1] == 0, np.zeros(network.sizes[-1])
    network.functions[-1].apply(at_zero, at_zero)
    outputs[0, constant] -= at_zero[constant]
    outputs[1, constant] = 1.0
    x, y = _variables("x", inputs), _variables("y", outputs)
    encoding = Encoding(
        inputs=x,
        targets=(_classes(y),) if network.softmax else y,
        class_columns=network.softmax,
        table_names=tuple(variable.name for variable in x + y),
    )
    remark = tr("Imported from MATLAB.")
    if trainer := shortened(_text(net["trainFcn"])):
        remark = tr("Imported from MATLAB, where its algorithm was {name}.", name=trainer)
    if delayed:
        return with_delay_lines(encoding, Member(network, weights), lines, remark)
    return Model(encoding, (Member(network, weights),), remark=remark)


def _delay_lines(
    net: dict[str, Any], ports: list[dict[str, Any]], outputs: Floats
) -> list[DelayLine]:
    # `removedelay` makes a network answer a step early, and notes that here.
    early = int(_numbers(_struct(net["outputs"].flat[-1]).get("feedbackDelay", 0)).sum())

    def line(link: Any, scaling: Floats, weights: Any, fed_back: bool) -> DelayLine:
        delays = [int(delay) + early for delay in _numbers(_struct(link)["delays"])]
        return DelayLine(
            delays, scaling[0].copy(), scaling[1].copy(), np.asarray(weights, float), fed_back
        )

    lines = [
        line(
            net["inputWeights"][0, at],
            _scaling(port),
            net["IW"][0, at],
            bool(np.size(port.get("feedbackOutput", ()))),
        )
        for at, port in enumerate(ports)
    ]
    if net["layerConnect"][0, -1]:
        lines.append(line(net["layerWeights"][0, -1], outputs, net["LW"][0, -1], True))
    return lines


def _check_wiring(net: dict[str, Any]) -> None:
    links = [*net["inputWeights"].flat, *net["layerWeights"].flat]
    links = [_struct(link) for link in links if getattr(link, "dtype", np.dtype(float)).names]
    count, onward = net["layers"].size, np.array(net["layerConnect"])
    onward[0, -1] = 0  # a closed loop
    chain = (
        net["inputConnect"][:1].all()
        and not net["inputConnect"][1:].any()
        and np.array_equal(onward, np.eye(count, k=-1))
        and np.flatnonzero(net["outputConnect"]).tolist() == [count - 1]
    )
    if not chain:
        raise UserError(tr("Its layers are not one plain chain, as in cascadeforwardnet."))
    inner = (_struct(net["layerWeights"][at, at - 1]) for at in range(1, count))
    if any(_numbers(link["delays"]).tolist() != [0] for link in inner):
        raise UserError(tr("It has delays between its layers, as distdelaynet does."))
    if count > MOST_HIDDEN_LAYERS + 1:
        raise UserError(tr("It has more than {most} hidden layers.", most=MOST_HIDDEN_LAYERS))
    for link in links:
        if (name := _text(link["weightFcn"])) != "dotprod":
            raise _unsupported(name)
    for layer in map(_struct, net["layers"].flat):
        for field, known in (("netInputFcn", ("netsum",)), ("transferFcn", _TRANSFERS)):
            if (name := _text(layer[field])) not in known:
                raise _unsupported(name)
    if not all(np.size(matrix) for matrix in _matrices(net)):
        raise UserError(tr("It has no weights yet. Train it in MATLAB first."))


def _matrices(net: dict[str, Any]) -> list[Floats]:
    closed = [net["LW"][0, -1]] if net["layerConnect"][0, -1] else []
    first = np.hstack([*net["IW"][:1].flat, *closed])
    later = [net["LW"][at, at - 1] for at in range(1, net["layers"].size)]
    return [np.asarray(matrix, float) for matrix in (first, *later)]


def _layers(net: dict[str, Any], fed: Any, given: Any) -> tuple[Network, Floats]:
    """`fed` and `given` say which inputs and outputs have weights. The others get zeros."""
    matrices = _matrices(net)
    network = Network(
        [len(fed), *map(len, matrices[:-1]), len(given)],
        [_TRANSFERS[_text(_struct(layer)["transferFcn"])] for layer in net["layers"].flat],
    )
    weights = np.zeros(network.weight_count)
    for at, (matrix, bias) in enumerate(network.layers(weights)):
        rows = given if at == len(matrices) - 1 else np.ones(len(bias), bool)
        columns = fed if at == 0 else np.ones(matrix.shape[1], bool)
        if columns.any():
            matrix[np.ix_(rows, columns)] = matrices[at].reshape(rows.sum(), columns.sum())
        if net["biasConnect"].flat[at]:
            bias[rows] = _numbers(net["b"].flat[at])
    return network, network.check_weights(weights)


def _scaling(port: dict[str, Any]) -> Floats:
    """Rows of centre, gain, low and high, with a column for each signal of an input or output.

    A signal that is taken out as constant has its value as the centre, and a gain of 0.
    """
    low, high = np.asarray(port["range"], float).T
    centre, gain, kept = np.zeros(len(low)), np.ones(len(low)), np.arange(len(low))
    steps = zip(port["processFcns"].flat, port["processSettings"].flat, strict=True)
    for name, settings in ((_text(name), _struct(settings)) for name, settings in steps):
        if np.any(settings.get("no_change", False)):
            continue
        if name == "removeconstantrows":
            keep = _numbers(settings["keep"]).astype(int) - 1
            removed, kept = np.delete(kept, keep), kept[keep]
            centre[removed], gain[removed] = low[removed], 0.0
        elif name in ("mapminmax", "mapstd"):
            # Both are (x - xoffset) * gain + shift.
            shift = _numbers(settings["ymin" if name == "mapminmax" else "ymean"])
            factor = _numbers(settings["gain"])
            centre[kept] += (_numbers(settings["xoffset"]) - shift / factor) / gain[kept]
            gain[kept] *= factor
        else:
            raise _unsupported(name)
    known = np.isfinite(low) & np.isfinite(high) & (low <= high)
    return np.array([centre, gain, np.where(known, low, -1.0), np.where(known, high, 1.0)])


def _variables(letter: str, scaling: Floats) -> tuple[Variable, ...]:
    return tuple(
        Variable(
            name=f"{letter}{at}",
            centre=centre,
            gain=gain,
            low=low,
            high=high,
            typical=low / 2 + high / 2,
        )
        for at, (centre, gain, low, high) in enumerate(scaling.T.tolist(), 1)
    )


def _classes(outputs: tuple[Variable, ...]) -> Variable:
    if any((each.centre, each.gain) != (0, 1) for each in outputs):
        raise UserError(tr("Its softmax outputs are rescaled, so they are not probabilities."))
    if len(outputs) > MOST_CATEGORIES:
        raise UserError(tr("It has more than {most} classes.", most=MOST_CATEGORIES))
    names = tuple(each.name for each in outputs)
    return Variable(name="class", categories=names, shares=(1 / len(names),) * len(names))


def _unsupported(name: str) -> UserError:
    return UserError(tr("There is nothing here like MATLAB's {name}.", name=shortened(name)))


def _struct(value: Any) -> dict[str, Any]:
    return {field: value.flat[0][field] for field in value.dtype.names or ()}


def _numbers(value: Any) -> Floats:
    return np.asarray(value, float).ravel()


def _text(value: Any) -> str:
    return "".join(map(str, value.flat))
