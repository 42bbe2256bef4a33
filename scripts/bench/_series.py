"""The public series, with their official splits, as columns u and y."""

import numpy as np
from bench._workloads import SHARED

from lmbp_gui.core.arrays import Floats

SERIES = SHARED / "data" / "series"
Columns = dict[str, Floats]
WARM_UP = 50


def _parts(file: str, names: tuple[str, str], *spans: tuple[int, int]) -> list[Columns]:
    from scipy.io import loadmat

    saved = loadmat(SERIES / file)
    u, y = (saved[name].ravel() for name in names)
    return [{"u": u[first:end], "y": y[first:end]} for first, end in spans]


def silverbox() -> list[Columns]:
    """The training record, then the multisine and the arrow."""
    return _parts("SNLS80mV.mat", ("V1", "V2"), (40650, 105712), (105712, 127400), (100, 40575))


def wiener_hammerstein() -> list[Columns]:
    names = "uBenchMark", "yBenchMark"
    return _parts("WienerHammerBenchMark.mat", names, (5200, 105200), (105200, 184000))


def tanks() -> list[Columns]:
    rows = np.genfromtxt(SERIES / "dataBenchmark.csv", delimiter=",", skip_header=1)
    return [{"u": rows[:, at], "y": rows[:, at + 2]} for at in (0, 1)]


def maglev() -> list[Columns]:
    """It has no official split, so the last quarter is the test."""
    u, y = (np.loadtxt(SERIES / f"maglev_{name}.txt").ravel() for name in "uy")
    return [{"u": u[rows], "y": y[rows]} for rows in np.s_[:3000, 3000:]]


def rmse(predicted: Floats, actual: Floats, skipped: int = 0) -> float:
    return float(np.sqrt(np.mean((predicted.reshape(actual.shape) - actual)[skipped:] ** 2)))
