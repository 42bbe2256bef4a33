"""The linear model that a network has to beat: least squares, or logistic regression."""

from dataclasses import dataclass

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.progress import Progress
from lmbp_gui.core.text import tr
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.data.dataset import Samples
from lmbp_gui.data.sampling import sampled, stretches

_ROWS_PER_INPUT = 5  # with fewer, plain least squares follows noise and is too easy to beat
_MOST_PRODUCTS = 5e10  # rows · inputs², a second or two
_MOST_LOGISTIC_PRODUCTS = 5e6  # rows · inputs · classes, for each of its iterations
_RIDGE_ROWS = 600
_CHUNK_CELLS = 2**21


@dataclass(frozen=True, eq=False)
class Linear:
    slopes: Floats
    offsets: Floats
    notes: tuple[str, ...]

    def outputs(self, inputs: Floats) -> Floats:
        """Scaled targets; for classes, numbers that are highest for the class predicted."""
        return inputs @ self.slopes + self.offsets


def fit_linear(train: Samples, progress: Progress) -> Linear:
    (count, width), outputs = train.inputs.shape, train.targets.shape[1]
    notes = []
    if train.classes is None:
        rows = sampled(count, max(int(_MOST_PRODUCTS / width**2), 2000))
    else:
        enough = min(int(_MOST_LOGISTIC_PRODUCTS / (width * outputs)), 50_000)
        rows = sampled(count, max(enough, 2000))
    inputs, targets = train.inputs, train.targets
    if len(rows) < count:
        inputs, targets = inputs[rows], targets[rows]
        notes.append(
            tr("The linear model is fitted to a sample of {rows:,} training rows.", rows=len(rows))
        )
    centre = inputs.mean(axis=0)
    if train.classes is not None:
        slopes, offsets = _logistic(inputs - centre, train.classes[rows], outputs, progress)
        return Linear(slopes, offsets - centre @ slopes, tuple(notes))
    offsets = targets.mean(axis=0)
    if len(rows) >= _ROWS_PER_INPUT * width:
        slopes = _least_squares(inputs, centre, targets - offsets, progress)
    else:
        slopes = _ridge(inputs - centre, targets - offsets, progress)
        notes.append(tr("Rows are few for the inputs, so the linear model is a ridge regression."))
    return Linear(slopes, offsets - centre @ slopes, tuple(notes))


def _least_squares(inputs: Floats, centre: Floats, targets: Floats, progress: Progress) -> Floats:
    width, step = len(centre), max(_CHUNK_CELLS // len(centre), 1)
    gram, moments = np.zeros((width, width)), np.zeros((width, targets.shape[1]))
    for rows in stretches(len(inputs), step):
        progress()
        chunk = inputs[rows] - centre
        gram += chunk.T @ chunk
        moments += chunk.T @ targets[rows]
    # Constant, duplicate and one-hot columns would leave the matrix singular.
    gram[np.diag_indices(width)] += 1e-11 * (gram.diagonal() + 1e-3)
    return np.linalg.solve(gram, moments)


def _ridge(inputs: Floats, targets: Floats, progress: Progress) -> Floats:
    some = sampled(len(inputs), _RIDGE_ROWS)
    penalty = _penalty(inputs[some], targets[some])
    progress()
    wide = inputs.shape[1] > len(inputs)
    gram = inputs @ inputs.T if wide else inputs.T @ inputs
    gram[np.diag_indices(len(gram))] += penalty
    progress()
    if wide:
        return inputs.T @ np.linalg.solve(gram, targets)
    return np.linalg.solve(gram, inputs.T @ targets)


def _penalty(inputs: Floats, targets: Floats) -> float:
    """The one with the least leave-one-out error, which has a closed form."""
    inputs, targets = inputs - inputs.mean(axis=0), targets - targets.mean(axis=0)
    sizes, directions = np.linalg.eigh(inputs @ inputs.T)
    if sizes[-1] <= 0:
        return 1.0
    along, squares = directions.T @ targets, directions * directions

    def error(penalty: float) -> float:
        left = penalty / (np.maximum(sizes, 0) + penalty)
        residuals = directions @ (left[:, None] * along)
        freedom = squares @ left - 1 / len(inputs)
        return float(np.square(residuals / freedom[:, None]).sum())

    return float(min(sizes[-1] * np.logspace(-7, 2, 28), key=error))


def _logistic(
    inputs: Floats, classes: Indices, count: int, progress: Progress
) -> tuple[Floats, Floats]:
    """On standardised inputs, with a penalty of half the squared slopes."""
    from scipy.optimize import minimize

    spread = inputs.std(axis=0) * (np.ptp(inputs, axis=0) > 0)
    spread[spread < 1e-12] = 1.0
    fed = np.vstack([(inputs / spread).T, np.ones(len(inputs))])
    truth = classes, np.arange(len(inputs))

    def loss_and_gradient(flat: Floats) -> tuple[float, Floats]:
        progress()
        matrix = flat.reshape(count, -1)
        chances = matrix @ fed
        TRANSFERS["softmax"].apply(chances, chances)
        loss = np.square(matrix[:, :-1]).sum() / 2 - np.log(chances[truth] + 1e-300).sum()
        chances[truth] -= 1
        gradient = chances @ fed.T
        gradient[:, :-1] += matrix[:, :-1]
        return loss / len(inputs), gradient.ravel() / len(inputs)

    found = minimize(
        loss_and_gradient,
        np.zeros(count * len(fed)),
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": 100, "gtol": 1e-5},
    )
    matrix = found.x.reshape(count, -1)
    return (matrix[:, :-1] / spread).T, matrix[:, -1]
