"""Auto-fit's mean test RMSE over 20 fixed splits, and how often its 90 % interval holds."""

from collections.abc import Iterator

import numpy as np
from bench._shared_clock import auto_on_cpu_clock
from bench._workloads import SHARED, Row

from lmbp_gui.core.arrays import Floats

# The budget in seconds, and the target.
TABLES = {
    "yacht": (10, 0.30),
    "energy": (10, 0.31),
    "concrete": (10, 3.8),
    "wine-quality-red": (10, 0.60),
    "kin8nm": (30, 0.060),
    "power-plant": (30, 3.3),
}


def split_rows(name: str, split: int) -> tuple[Floats, Floats]:
    """The training and test rows, with the target last."""
    folder = SHARED / "data" / "splits" / name
    rows = np.loadtxt(folder / "data.txt")
    held = np.loadtxt(folder / f"index_test_{split}.txt", dtype=int)
    return np.delete(rows, held, axis=0), rows[held]


def auto_fit_scores(train: Floats, test: Floats, seconds: float) -> tuple[float, float]:
    """The RMSE, and the share of rows within the interval."""
    columns = {f"column {at}": values for at, values in enumerate(train.T)}
    model = auto_on_cpu_clock(columns, seconds, task="fit", split_by="random").model
    inputs, actual = test[:, :-1], test[:, -1:]
    low, high = model.interval(inputs)
    rmse = np.sqrt(np.mean((model.predict(inputs) - actual) ** 2))
    return float(rmse), float(np.mean((low <= actual) & (actual <= high)))


def trees_rmse(train: Floats, test: Floats) -> float:
    from sklearn.ensemble import ExtraTreesRegressor

    trees = ExtraTreesRegressor(random_state=0).fit(train[:, :-1], train[:, -1])
    return float(np.sqrt(np.mean((trees.predict(test[:, :-1]) - test[:, -1]) ** 2)))


def measure(quick: bool) -> Iterator[Row]:
    if not (SHARED / "data" / "splits").is_dir():
        yield "Auto-fit", "skipped: ../shared/data is absent", ""
        return
    for name, (seconds, target) in TABLES.items():
        splits = [split_rows(name, split) for split in range(3 if quick else 20)]
        errors, covered = np.array([auto_fit_scores(*rows, seconds) for rows in splits]).T
        trees = np.mean([trees_rmse(*rows) for rows in splits])
        error = errors.std(ddof=1) / len(errors) ** 0.5
        measured = (
            f"{errors.mean():.4g} ± {error:.2g}; {covered.mean():.0%} covered; trees {trees:.4g}"
        )
        yield f"{name}, {seconds} s a split", measured, f"{target:g}"
