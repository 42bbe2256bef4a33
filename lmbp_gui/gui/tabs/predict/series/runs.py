"""A forecast and a simulation as drawings. Made off the window's thread."""

from collections.abc import Callable, Hashable
from pathlib import Path

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.progress import Progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.gui.background.tasks import Job
from lmbp_gui.gui.plots.series_plot import SeriesLine
from lmbp_gui.gui.plots.times import Times
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.tabs.predict.series.page import Drawing
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.gui.widgets.text_table import figure
from lmbp_gui.model.dynamics.forecast_file import save_forecast
from lmbp_gui.model.dynamics.model import DynamicModel, Simulation
from lmbp_gui.model.prediction_csv import PredictionCsv

_LEAST_PAST = 60  # steps in view before a forecast


def forecast_drawing(
    model: DynamicModel, table: Table, made: Simulation, target: int, record: int
) -> Drawing:
    """Of one record: its past, and the steps after it."""
    timeline, clock = made.timeline, model.timing.clock_in(table)
    steps, ends = made.table.rows // len(timeline.ends), timeline.places[timeline.ends] + 1
    first, end, ahead = np.append(0, ends)[record], ends[record], np.arange(steps)
    past = timeline.times[first:end]
    times = Times.of(clock, np.append(past, past[-1] + (ahead + 1) * (clock.step if clock else 1)))
    rows = np.argsort(timeline.places)
    rows = rows[slice(*np.searchsorted(timeline.places[rows], [first, end]))]
    values = table.column(model.target_names[target]).values[rows]
    measured = times.curve(timeline.places[rows] - first, values, timeline.origins - first)
    own = record * steps + ahead
    traces, legend = _traces(times, len(past) + ahead, ahead[:0], made, own, target, tr("Forecast"))
    traces = {key: each._replace(dotted=True, framed=True) for key, each in traces.items()}
    last = tr(
        "After {count:,} steps: {value}.", count=steps, value=figure(made.values[own[-1], target])
    )
    if made.low is not None and made.high is not None:
        low, high = (figure(each[own[-1], target]) for each in (made.low, made.high))
        last += " " + tr("Its 90% interval is {low} to {high}.", low=low, high=high)
    else:
        last += " " + tr("This model has no interval, as it came without its rows.")

    def save(path: Path, job: Job) -> str:
        save_forecast(model, made, path, overwrite=True)
        return tr("Saved the forecast in {name}.", name=path.name)

    start = times.x[max(len(past) - max(4 * steps, _LEAST_PAST), 0)]
    return Drawing(
        times,
        variable_title(model.encoding.targets[target]),
        {"measured": SeriesLine(measured, "muted", dotted=True), **traces},
        legend,
        [last, *made.notes],
        (start, times.x[-1] + 0.02 * (times.x[-1] - start)),
        save,
        bool(made.warnings),
    )


def simulation_drawing(
    model: DynamicModel, table: Table, warm_up: int, target: int, progress: Progress
) -> Drawing:
    made = model.simulation(table, warm_up, progress)
    timeline = made.timeline
    times = Times.of(model.timing.clock_in(made.table), timeline.times)
    rows, values = np.argsort(timeline.places), made.table.column(model.target_names[target]).values
    places, origins = timeline.places[rows], timeline.origins
    traces, legend = _traces(times, places, origins, made, rows, target, tr("Simulated"))
    errors, notes = (values - made.values[:, target])[timeline.ages >= warm_up], list(made.notes)
    if len(errors := errors[~np.isnan(errors)]):
        score = figure(float(np.mean(errors * errors)) ** 0.5, 3)
        notes.insert(0, tr("RMSE {score} over {rows:,} rows.", score=score, rows=len(errors)))
    else:
        traces = {key: each._replace(framed=True) for key, each in traces.items()}

    def save(path: Path, job: Job) -> str:
        found = model.in_batches(made)
        written = PredictionCsv(model, made.table, _given(made.table), job.progress, True, found)
        written.write(path, overwrite=True)
        done = tr("Saved predictions for {rows:,} rows in {name}.", rows=table.rows, name=path.name)
        return " ".join([done, *written.warnings()])

    measured = SeriesLine(times.curve(places, values[rows], origins), "muted", dotted=True)
    title = variable_title(model.encoding.targets[target])
    traces = {"measured": measured, **traces}
    return Drawing(times, title, traces, legend, notes, None, save, bool(made.warnings))


def alike_figures(values: Floats) -> Callable[[float], str]:
    """With the decimals that give the largest of these four digits, so that a column lines up."""
    if not 1e-3 < (largest := np.abs(values).max()) < 1e9:
        return figure
    decimals = max(3 - int(np.floor(np.log10(largest))), 0)
    return lambda value: f"{value:z.{decimals}f}"


def _given(table: Table) -> list[str]:
    return [column.name for column in table.columns if not column.missing.all()]


def _traces(
    times: Times,
    places: Indices,
    starts: Indices,
    made: Simulation,
    rows: Indices,
    target: int,
    name: str,
) -> tuple[dict[Hashable, SeriesLine], list[LegendEntry]]:
    """Of these rows of `made`, with their band."""
    middle, low, high = (
        None if each is None else times.curve(places, each[rows, target], starts)
        for each in (made.values, made.low, made.high)
    )
    assert middle
    line = SeriesLine(middle, "accent", framed=False)
    legend: list[LegendEntry] = [(tr("Measured"), "muted", "line"), (name, "accent", "line")]
    if low is None or high is None:
        return {"line": line}, legend
    band = SeriesLine(low, "accent", high.y, framed=False)
    return {"band": band, "line": line}, [*legend, (tr("90% interval"), "accent_soft", "square")]
