"""Scores in the targets' own units."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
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
    "mape": phrase("MAPE"),
    "r": phrase("R"),
    "accuracy": phrase("Accuracy"),
    "balanced_accuracy": phrase("Mean recall"),
}
CLASS_SCORE_TITLES = {
    "precision": phrase("Precision"),
    "recall": phrase("Recall"),
    "f1": phrase("F1"),
}
_SHARES = ("mape", "accuracy", "balanced_accuracy", *CLASS_SCORE_TITLES)
_RARE = 0.25  # of the commonest class's rows


def model_scores(model: Predictor, dataset: Dataset) -> dict[Part, Scores]:
    """For a dataset in the model's own encoding."""
    return {
        part: scores(dataset.encoding, samples, model.outputs_for(dataset, part))
        for part, samples in dataset.parts.items()
    }


@np.errstate(all="ignore")
def scores(encoding: Encoding, samples: Samples, outputs: Floats) -> Scores:
    """`rows`, then `accuracy` and the scores of each of `classes`, or else `rmse`, `mae`, `mape`,
    `r` and `r2` over all `targets` and for each."""
    if samples.classes is not None:
        return class_scores(encoding.classes, samples.classes, outputs.argmax(axis=1))
    actual = np.asfortranarray(encoding.unscale(samples.targets))
    predicted = np.asfortranarray(encoding.predicted(outputs))
    errors = actual - predicted
    squared, absolute = (errors * errors).mean(axis=0), np.abs(errors).mean(axis=0)
    # R² and R compare with the targets' spread, so have no value for a target that does not vary.
    (own, size), (theirs, their_size) = _centred(actual), _centred(predicted)
    variance = (own * own).mean(axis=0)
    explained = _where(size > 0, 1 - squared / size**2 / variance)
    alike = (own * theirs).mean(axis=0) / (variance * (theirs * theirs).mean(axis=0)) ** 0.5
    correlations = _where((size > 0) & (their_size > 0) & (their_size < np.inf), alike.clip(-1, 1))
    # A value may be 0, though scaling and unscaling have left it a little off.
    sizes = np.abs(actual)
    shares = _where(sizes.min(0) > 1e-13 * sizes.max(0), (np.abs(errors) / sizes).mean(axis=0))
    each = zip(encoding.targets, squared, absolute, shares, correlations, explained, strict=True)
    return {
        "rows": len(outputs),
        "rmse": float(squared.mean() ** 0.5),
        "mae": float(absolute.mean()),
        "mape": None if None in shares else _mean(shares),
        "r": _mean(correlations),
        "r2": _mean(explained),
        "targets": {
            target.name: {
                "rmse": float(mse**0.5),
                "mae": float(mae),
                "mape": mape,
                "r": r,
                "r2": r2,
            }
            for target, mse, mae, mape, r, r2 in each
        },
    }


def _centred(values: Floats) -> tuple[Floats, Floats]:
    """Each column in units of its range, and that range."""
    size = np.ptp(values, axis=0)
    return (values - values.mean(axis=0)) / size, size


def _where(known: Flags, values: Floats) -> list[float | None]:
    return [value if its else None for its, value in zip(known, values.tolist(), strict=True)]


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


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
    if key in ("r", "r2") and value > -100:
        return f"{value:.{digits}f}"
    return f"{value:,.0f}" if 10**digits <= abs(value) + 0.5 < 1e9 else f"{value:.{digits}g}"
