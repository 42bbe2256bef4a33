"""Scores in the targets' own units."""

from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import phrase
from lmbp_gui.data.dataset import Dataset, Samples
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.splits import Part
from lmbp_gui.model.model import Model

Scores = dict[str, Any]
SCORE_TITLES = {
    "r2": phrase("R²"),
    "rmse": phrase("RMSE"),
    "mae": phrase("MAE"),
    "accuracy": phrase("Accuracy"),
}


def model_scores(model: Model, dataset: Dataset) -> dict[Part, Scores]:
    """For a dataset in the model's own encoding."""
    return {
        part: scores(dataset.encoding, samples, model.outputs(samples.inputs))
        for part, samples in dataset.parts.items()
    }


@np.errstate(over="ignore", invalid="ignore")
def scores(encoding: Encoding, samples: Samples, outputs: Floats) -> Scores:
    """`rows`, then `accuracy`, or else `rmse`, `mae` and `r2` over all `targets` and for each."""
    if samples.classes is not None:
        right = outputs.argmax(axis=1) == samples.classes
        return {"rows": len(outputs), "accuracy": float(right.mean())}
    actual = encoding.unscale(samples.targets)
    errors = actual - encoding.unscale(outputs)
    squared, absolute = (errors * errors).mean(axis=0), np.abs(errors).mean(axis=0)
    # R² compares with the targets' spread, so it has no value for a target that does not vary.
    explained = [
        float(1 - mse / column.var()) if np.ptp(column) else None
        for mse, column in zip(squared, actual.T, strict=True)
    ]
    known = [r2 for r2 in explained if r2 is not None]
    each = zip(encoding.targets, squared, absolute, explained, strict=True)
    return {
        "rows": len(outputs),
        "rmse": float(squared.mean() ** 0.5),
        "mae": float(absolute.mean()),
        "r2": sum(known) / len(known) if known else None,
        "targets": {
            target.name: {"rmse": float(mse**0.5), "mae": float(mae), "r2": r2}
            for target, mse, mae, r2 in each
        },
    }


def score_text(key: str, value: float | None, digits: int = 4) -> str:
    if value is None:
        return "–"
    if key == "accuracy":
        return f"{value:.1%}"
    if key == "r2" and value > -100:
        return f"{value:.{digits}f}"
    return f"{value:,.0f}" if 1e4 <= abs(value) < 1e9 else f"{value:.{digits}g}"
