"""What the cards of a model with delays draw. Made off the window's thread."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.progress import Progress
from lmbp_gui.data.dynamics.seasons import autocorrelation
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.splits import Part
from lmbp_gui.gui.plots.plot import PlottedRows
from lmbp_gui.gui.plots.ranges import Span, padded
from lmbp_gui.gui.plots.series_plot import SeriesLine
from lmbp_gui.gui.plots.series_view import LaidOutSeries
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.training.judging import Judgement

_LAGS, _MOST_LAGS = 30, 200


class SeriesDetails(NamedTuple):
    series: LaidOutSeries
    simulated: dict[Hashable, SeriesLine]
    residuals: dict[Hashable, SeriesLine]
    residual_rows: PlottedRows
    view: Span  # of the chosen rows
    correlation: Floats  # of the residuals, from lag 1 on
    one_step_correlation: Floats


def series_details(
    judgement: Judgement, target: int, part: Part | None, progress: Progress
) -> SeriesDetails:
    model, dataset = judgement.model, judgement.setup.dataset
    assert isinstance(model, DynamicModel)
    series = LaidOutSeries(judgement.setup, model.timing, target)
    chosen = {name: its for name, its in judgement.parts.items() if part in (None, name)}
    residuals = {name: its.residuals for name, its in chosen.items()}
    rows = np.concatenate([its.rows for its in chosen.values()])
    errors = np.concatenate(list(residuals.values()))[:, target]
    places = dataset.series.places[rows]
    ahead = replace(model, horizon=1)
    one_step = [
        its.actual - model.encoding.predicted(ahead.outputs_for(dataset, name, progress))
        for name, its in chosen.items()
    ]
    lags = min(max(_LAGS, 2 * (model.timing.season or 0)), _MOST_LAGS, max(len(rows) // 3, 1))
    return SeriesDetails(
        series,
        series.beside({name: its.predicted for name, its in judgement.parts.items()}),
        series.traces(residuals, framed=True),
        PlottedRows(series.table, rows, series.times.x[places], errors),
        padded(series.times.x[places]),
        _correlation(dataset.series, places, errors, lags),
        _correlation(dataset.series, places, np.concatenate(one_step)[:, target], lags),
    )


def _correlation(record: Recording, places: Indices, errors: Floats, lags: int) -> Floats:
    """No pair lies across a break, and a step without a residual counts for nothing."""
    apart = places + lags * np.searchsorted(record.origins, places, "right")
    apart -= apart.min()
    values = np.zeros(1 << int(apart.max() + lags).bit_length())  # a quick length to transform
    values[apart] = np.nan_to_num(errors - errors.mean())
    return autocorrelation(values, lags)[1:]
