"""The parts of a report that only a model with delays has."""

from collections.abc import Iterator

import numpy as np

import lmbp_gui.storage.report.charts as charts
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.model.metrics import score_text
from lmbp_gui.storage.report.findings import MOST_CHARTS
from lmbp_gui.storage.report.markup import Markup, card, remark, table
from lmbp_gui.training.dynamics.baselines import FORECASTER_TITLES, Baselines
from lmbp_gui.training.judging import Judgement

_MOST_RUNS = 60  # of one part that are drawn apart


def sections(judgement: Judgement) -> Iterator[Markup]:
    baselines, names, judged = (
        judgement.baselines,
        judgement.model.target_names,
        judgement.judged_on,
    )
    assert baselines
    headings, rows = baselines.table(judged)
    rows = [[title, *(score_text("rmse", each) for each in its)] for title, *its in rows]
    yield card(
        tr("Beside simpler forecasts, {manner}", manner=baselines.manner),
        table(headings, rows),
        remark(tr("Only the first {count} targets are drawn.", count=MOST_CHARTS))
        if len(names) > MOST_CHARTS
        else None,
        wide=True,
    )
    for at, name in enumerate(names[:MOST_CHARTS]):
        title = tr("Measured and simulated: {name}", name=name)
        yield card(title, *_series(judgement, list(judgement.parts), at))
        if len(judgement.parts) > 1:
            title = tr("{part} rows", part=tr(PART_TITLES[judged]))
            yield card(f"{title}: {name}", *_series(judgement, [judged], at))
        if len(baselines.by_step["model"]) > 1:
            yield card(tr("Error by steps ahead: {name}", name=name), *_by_step(baselines, at))


def _series(judgement: Judgement, parts: list[Part], target: int) -> tuple[Markup, Markup]:
    """The frame is that of the measurements, which a simulation that blows up would flatten."""
    dataset = judgement.setup.dataset
    measured: list[tuple[str, Floats, Floats]] = []
    simulated: list[tuple[str, Floats, Floats]] = []
    for part in parts:
        outcome, places = judgement.parts[part], dataset.places(part)
        order = np.argsort(dataset.series.places[outcome.rows])
        cuts = np.searchsorted(places, dataset.series.spans(places)[1:, 0])
        for run in np.split(np.arange(len(places)), cuts if len(cuts) < _MOST_RUNS else []):
            steps = places[run] + 1.0
            measured.append(("measured", steps, outcome.actual[order[run], target]))
            simulated.append((part, steps, outcome.predicted[order[run], target]))
    x, y = (np.concatenate([curve[at] for curve in measured]) for at in (1, 2))
    room = np.ptp(y) / 6
    across = charts.Scale.linear(tr("Time step"), x.min(), x.max(), least_step=1)
    up = charts.Scale.linear(judgement.model.target_names[target], y.min() - room, y.max() + room)
    titles = {"measured": tr("Measured")} | {part: tr(PART_TITLES[part]) for part in parts}
    return charts.key(titles), charts.lines(across, up, measured + simulated)


def _by_step(baselines: Baselines, target: int) -> tuple[Markup, Markup]:
    errors = {name: its[:, target] for name, its in baselines.by_step.items()}
    steps = np.arange(1.0, len(errors["model"]) + 1)
    tops = {name: np.nan_to_num(its, posinf=0).max() for name, its in errors.items()}
    top = min(max(tops.values()), 3 * tops["last_value"] or np.inf)
    across = charts.Scale.linear(tr("Steps ahead"), 1, len(steps), least_step=1)
    up = charts.Scale.linear(tr("RMSE"), 0, 1.05 * top or 1.0)
    curves = [(name, steps, its) for name, its in reversed(errors.items())]
    titles = {str(name): tr(FORECASTER_TITLES[name]) for name in errors}
    return charts.key(titles), charts.lines(across, up, curves)
