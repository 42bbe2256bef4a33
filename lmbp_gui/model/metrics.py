"""Scores in the targets' own units."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.dataset import Dataset, Samples
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.splits import Part
from lmbp_gui.data.table import shortened
from lmbp_gui.model.predictor import Predictor

Scores = dict[str, Any]
SCORE_TITLES = {
    "r2": phrase("R²"),
    "rmse": phrase("RMSE"),
    "mae": phrase("MAE"),
    "accuracy": phrase("Accuracy"),
    "balanced_accuracy": phrase("Mean recall"),
}
CLASS_SCORE_TITLES = {
    "precision": phrase("Precision"),
    "recall": phrase("Recall"),
    "f1": phrase("F1"),
}
_SHARES = ("accuracy", "balanced_accuracy", *CLASS_SCORE_TITLES)
_RARE = 0.25  # of the commonest class's rows


def model_scores(model: Predictor, dataset: Dataset) -> dict[Part, Scores]:
    """For a dataset in the model's own encoding."""
    return {
        part: scores(dataset.encoding, samples, model.outputs(samples.inputs))
        for part, samples in dataset.parts.items()
    }


@np.errstate(over="ignore", invalid="ignore")
def scores(encoding: Encoding, samples: Samples, outputs: Floats) -> Scores:
    """`rows`, then `accuracy` and the scores of each of `classes`, or else `rmse`, `mae` and `r2`
    over all `targets` and for each."""
    if samples.classes is not None:
        return class_scores(encoding.classes, samples.classes, outputs.argmax(axis=1))
    actual = encoding.unscale(samples.targets)
    errors = actual - encoding.predicted(outputs)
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


def class_scores(classes: Sequence[str], actual: Indices, predicted: Indices) -> Scores:
    """A score is None where it has no rows to be taken on."""
    right, count = actual == predicted, len(classes)
    hits, rows, said = (
        np.bincount(each, minlength=count).tolist()
        for each in (actual[right], actual[actual >= 0], predicted)
    )
    each = {
        label: {
            "rows": has,
            "precision": hit / claimed if claimed else None,
            "recall": hit / has if has else None,
            "f1": 2 * hit / (has + claimed) if has + claimed else None,
        }
        for label, hit, has, claimed in zip(classes, hits, rows, said, strict=True)
    }
    recalls = [hit / has for hit, has in zip(hits, rows, strict=True) if has]
    return {
        "rows": len(actual),
        "accuracy": float(right.mean()),
        "balanced_accuracy": sum(recalls) / len(recalls) if recalls else None,
        "classes": each,
    }


class Headline(NamedTuple):
    """The one score that a person should read first."""

    key: str
    value: float | None
    target: str = ""  # the worst, where there are several

    @property
    def title(self) -> str:
        title = tr(SCORE_TITLES[self.key])
        return (
            tr("{score} of “{name}”", score=title, name=shortened(self.target, 24))
            if self.target
            else title
        )

    def __str__(self) -> str:
        return f"{self.title} {score_text(self.key, self.value, 3)}"


def headline(found: Scores) -> Headline:
    """Errors in different units cannot be pooled, so of several targets it is the worst R²."""
    if "accuracy" in found:
        key = "balanced_accuracy" if has_rare_classes(found) else "accuracy"
        return Headline(key, found[key])
    each = {name: its["r2"] for name, its in found["targets"].items() if its["r2"] is not None}
    if not each:
        return Headline("r2", None)
    worst = min(each, key=lambda name: each[name])
    return Headline("r2", each[worst], worst if len(found["targets"]) > 1 else "")


def has_rare_classes(found: Scores) -> bool:
    """Whether plain accuracy would hide how the smaller classes fare."""
    counts = [its["rows"] for its in found["classes"].values()]
    return bool(min(counts) < _RARE * max(counts))


def score_text(key: str, value: float | None, digits: int = 4) -> str:
    if value is None:
        return "–"
    if key in _SHARES:
        return f"{value:.1%}"
    if key == "r2" and value > -100:
        return f"{value:.{digits}f}"
    return f"{value:,.0f}" if 1e4 <= abs(value) < 1e9 else f"{value:.{digits}g}"
