"""A real row to start from, since the columns' means may be unlike any."""

from typing import NamedTuple

import numpy as np

from lmbp_gui.core.text import tr
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.table import Column, Table
from lmbp_gui.data.variable import Variable
from lmbp_gui.training.trained import TrainedModel

_MOST_ROWS, _MOST_CELLS = 2000, 1_000_000


class RealRow(NamedTuple):
    values: tuple[float | str, ...]
    place: str  # in words


def rows_to_stay_near(trained: TrainedModel) -> Table | None:
    if (setup := trained.setup) is None:
        return None
    rows = setup.dataset.main.rows
    rows = rows[sampled(len(rows), _MOST_CELLS // trained.model.encoding.signal_count + 20)]
    return Table(tuple(setup.table.column(n).take(rows) for n in trained.model.input_names))


def central_row(trained: TrainedModel) -> RealRow | None:
    """The training row nearest the middle that has no gap and that the model has no doubt of."""
    if (setup := trained.setup) is None:
        return None
    model, table, samples = trained.model, setup.table, setup.dataset.main
    most = min(_MOST_ROWS, max(_MOST_CELLS // model.encoding.signal_count, 20))
    samples = samples.take(sampled(len(samples.rows), most))
    columns = [table.column(name).take(samples.rows) for name in model.input_names]
    sure = ~model.doubts(Table(tuple(columns))).rows
    if not sure.any():
        return None
    distances = np.square(samples.inputs - samples.inputs.mean(axis=0)).sum(axis=1)
    at = int(np.where(sure, distances, np.inf).argmin())
    pairs = zip(model.encoding.inputs, columns, strict=True)
    values = tuple(_value(variable, column, at) for variable, column in pairs)
    return RealRow(values, _place(table, int(samples.rows[at])))


def _value(variable: Variable, column: Column, at: int) -> float | str:
    if variable.categories:
        return variable.categories[variable.codes(column)[at]]
    return float(column.values[at])


def _place(table: Table, row: int) -> str:
    if table.lines is None:
        return tr("row {number} of the table", number=table.line(row))
    return tr("line {number} of {name}", number=table.line(row), name=table.name)
