"""scikit-learn estimators, on the same training loop as the window and the command line."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from inspect import cleandoc
from numbers import Integral
from typing import Any, Self

import numpy as np
from joblib import effective_n_jobs
from numpy.typing import NDArray

from lmbp_gui.algorithms.registry import algorithm as named_algorithm
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.api.options import RunOptions, declared
from lmbp_gui.core import defaults
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Aim, Roles
from lmbp_gui.data.table import Column, Table
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

try:
    from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
    from sklearn.utils import check_random_state
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_is_fitted, validate_data
except ImportError as error:
    raise ImportError(
        tr("The estimators need scikit-learn 1.6 or newer: pip install -U scikit-learn")
    ) from error

# The parameters that are options of `train` too, with the names that they have there.
_SHARED = {name: name for name in ("hidden", "transfer", "algorithm", "epochs", "goal", "patience")}
_SHARED["settings"] = "set"
_HELP = """
    Parameters
    ----------
    {shared}
    validation_fraction : Rows held back to stop early. "bayes" needs none, and uses every row.
    random_state : The seed of the split and the starting weights.
    n_jobs : Threads for one fit. From about 900 weights they can change the rounding.

    Attributes
    ----------
    model_ : The trained `Model`, to save or export.
    history_, n_iter_, stop_reason_ : Each epoch's figures, the number of epochs, and why it ended.
    """
_FEATURES: dict[str, Any] = {"dtype": np.float64, "ensure_all_finite": "allow-nan"}


class _Estimator(BaseEstimator):
    def __init__(
        self,
        hidden: int | Sequence[int] = (defaults.NEURONS,),
        *,
        transfer: str = defaults.TRANSFER,
        algorithm: str = defaults.ALGORITHM,
        settings: Mapping[str, Any] | None = None,
        epochs: int = defaults.EPOCHS,
        goal: float = defaults.GOAL,
        validation_fraction: float = defaults.SPLIT[1] / 100,
        patience: int = defaults.PATIENCE,
        random_state: Any = defaults.SEED,
        n_jobs: int | None = None,
    ) -> None:
        self.hidden, self.transfer = hidden, transfer
        self.algorithm, self.settings = algorithm, settings
        self.epochs, self.goal = epochs, goal
        self.validation_fraction, self.patience = validation_fraction, patience
        self.random_state, self.n_jobs = random_state, n_jobs

    def __init_subclass__(cls, **more: Any) -> None:
        super().__init_subclass__(**more)
        options = declared(RunOptions)
        shared = (f"{name} : {options[key].full_help}" for name, key in _SHARED.items())
        cls.__doc__ = f"{cls.__doc__}\n\n" + cleandoc(_HELP).format(shared="\n".join(shared))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def _train(self, X: Floats, targets: Sequence[Column], task: Aim, output: str) -> Self:
        names = getattr(self, "feature_names_in_", [f"x{at}" for at in range(X.shape[1])])
        inputs = [
            Column(str(name), "number", cells) for name, cells in zip(names, X.T, strict=True)
        ]
        table = Table((*inputs, *(_named_apart(target, set(names)) for target in targets)))
        held = self._validation_percent()
        # Named outright, as the usual choice leaves out a column that gives the target away.
        roles = Roles.checked(
            inputs=table.names[: len(inputs)], targets=table.names[len(inputs) :], task=task
        )
        experiment = build_experiment(
            table,
            Experiment(roles=roles),
            **{name: getattr(self, name) for name in _SHARED},
            output=output,
            split=(100 - held, held, 0),
            split_by="random",
            split_seed=(seed := self._seed()),
            seed=seed,
            wild_cells="keep",  # in a pipeline, no row may go missing unseen
        )
        run = Run(Setup.of(table, experiment), Executor(effective_n_jobs(self.n_jobs)))
        run.run()
        # Not the run itself, which holds the rows.
        self.model_, self.stop_reason_, self.n_iter_ = run.model, run.stop_reason, run.epoch
        self.history_ = {key: figures.copy() for key, figures in run.history.items()}
        return self

    def _validation_percent(self) -> float:
        """Rows are held back only where early stopping will use them."""
        if not 0 <= self.validation_fraction < 1:
            raise UserError(tr("validation_fraction must be at least 0 and below 1."))
        used = self.patience and named_algorithm(self.algorithm).stops_early
        return 100 * self.validation_fraction if used else 0

    def _seed(self) -> int:
        if isinstance(self.random_state, Integral):
            return int(self.random_state)
        return int(check_random_state(self.random_state).randint(2**31 - 1))

    def _outputs(self, X: Any) -> Floats:
        check_is_fitted(self)
        model, rows = self.model_, validate_data(self, X, reset=False, **_FEATURES)
        return model.encoding.predicted(model.outputs(model.encode(rows)))


class LMBPRegressor(RegressorMixin, _Estimator):
    """A small network that fits one or more targets. It scales its data, and fills NaN inputs."""

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags

    def fit(self, X: Any, y: Any) -> Self:
        given = y
        X, y = validate_data(self, X, y, multi_output=True, y_numeric=True, **_FEATURES)
        columns = np.asarray(y, dtype=float).reshape(len(y), -1).T
        names = _target_names(given, len(columns))
        self._flat = y.ndim == 1
        return self._train(X, list(map(Column.of, names, columns)), "fit", "linear")

    def predict(self, X: Any) -> Floats:
        outputs = self._outputs(X)
        return outputs[:, 0] if self._flat else outputs


class LMBPClassifier(ClassifierMixin, _Estimator):
    """A small network with a softmax output."""

    def fit(self, X: Any, y: Any) -> Self:
        (name,) = _target_names(y, 1)
        X, y = validate_data(self, X, y, **_FEATURES)
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        target = Column(name, "category", codes.astype(np.int32), tuple(map(str, self.classes_)))
        return self._train(X, [target], "classify", "softmax")

    def predict_proba(self, X: Any) -> Floats:
        return self._outputs(X)

    def predict(self, X: Any) -> NDArray[Any]:
        best = self._outputs(X).argmax(axis=1)
        return self.classes_[best]


def _target_names(y: Any, count: int) -> list[str]:
    """Those of a series or a data frame, where they are distinct words."""
    names = list(getattr(y, "columns", [getattr(y, "name", None)]))
    if len({name for name in names if isinstance(name, str)}) == len(names) == count:
        return names
    return [f"y{at}" for at in range(count)] if count > 1 else ["y"]


def _named_apart(column: Column, taken: set[str]) -> Column:
    while column.name in taken:
        column = replace(column, name=column.name + "'")
    return column
