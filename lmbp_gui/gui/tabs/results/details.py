"""What the cards draw for one target and one choice of rows. Made off the window's thread."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.splits import Part
from lmbp_gui.gui.plots.plot import PlottedRows
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.tabs.results.series_details import SeriesDetails, series_details
from lmbp_gui.training.judging import Judgement, Miss, Roc

_MOST_DOTS = 1200
_MOST_MISSES = 50
_BINS = 20


class ErrorHistogram(NamedTuple):
    """Of actual − predicted, over every row and not only the dots."""

    edges: Floats
    counts: dict[Part, Indices]


@dataclass(frozen=True, eq=False)
class Details:
    misses: list[Miss]
    dots: dict[Part, tuple[Floats, Floats]] = field(default_factory=dict)  # actual, predicted
    is_sample: bool = False
    every_row: PlottedRows | None = None  # actual across and predicted up, drawn or not
    title: str = ""  # the target's, with its unit
    r2: dict[Part, float | None] = field(default_factory=dict)
    histogram: ErrorHistogram | None = None
    confusion: Indices | None = None
    rocs: list[Roc] = field(default_factory=list)
    series: SeriesDetails | None = None


@np.errstate(all="ignore")
def details(
    judgement: Judgement, target: int, part: Part | None, progress: Progress = no_progress
) -> Details:
    misses = judgement.worst(target, _MOST_MISSES, part)
    if judgement.model.encoding.classes:
        return Details(misses, confusion=judgement.confusion(part), rocs=judgement.roc(part))
    if judgement.baselines:
        return Details(misses, series=series_details(judgement, target, part, progress))
    dots, errors, whole, is_sample = {}, {}, [], False
    for name, outcome in judgement.parts.items():
        if part in (None, name):
            errors[name] = outcome.actual[:, target] - outcome.predicted[:, target]
            whole.append((outcome.rows, outcome.actual[:, target], outcome.predicted[:, target]))
            rows = sampled(len(outcome.rows), _MOST_DOTS)
            if len(rows) < len(outcome.rows):
                # The worst row sets the scale, so it has to be among them.
                rows[0], is_sample = outcome.losses(target).argmax(), True
            dots[name] = outcome.actual[rows, target], outcome.predicted[rows, target]
    every_row = PlottedRows(judgement.setup.table, *map(np.concatenate, zip(*whole, strict=True)))
    variable = judgement.model.encoding.targets[target]
    r2 = {name: judgement.scores[name]["targets"][variable.name]["r2"] for name in dots}
    title = variable_title(variable)
    return Details(misses, dots, is_sample, every_row, title, r2, _histogram(errors))


def _histogram(errors: dict[Part, Floats]) -> ErrorHistogram:
    errors = {part: each[np.isfinite(each)] for part, each in errors.items()}
    reach = max(np.abs(each).max(initial=0.0) for each in errors.values()) or 1.0
    edges = reach * np.linspace(-1, 1, _BINS + 1)
    return ErrorHistogram(edges, {p: np.histogram(each, edges)[0] for p, each in errors.items()})
