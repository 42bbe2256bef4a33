"""The next runs, with what to expect of each, and the file in which to enter their results."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import ndtri

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.shaped import sources
from lmbp_gui.data.table import Column, Table, shortened
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing
from lmbp_gui.files.csv_text import csv_cell, write_csv
from lmbp_gui.files.workbook import check_csv_name
from lmbp_gui.model.interval import COVERAGE
from lmbp_gui.model.optimiser.objective import Name, Objective
from lmbp_gui.model.optimiser.space import Space, Sums, kept_by
from lmbp_gui.studies.next_runs import MOST_RUNS, USUAL_RUNS
from lmbp_gui.studies.next_runs.chooser import Chooser
from lmbp_gui.studies.next_runs.outlook import MOST_ROWS, Outlook
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

MOST_SIGNALS, LEAST_ROWS = 300, 3


@dataclass(frozen=True, eq=False)
class Suggestions:
    """The runs to make next, in the order in which they were chosen."""

    table: Table  # the inputs, and an empty column for each target
    runs: list[dict[str, float | str]]  # the inputs alone
    expected: list[dict[str, float]]  # for each run, each target's value or each class's score
    interval: list[dict[str, tuple[float, float]]]  # that should hold 9 measurements in 10
    network_share: dict[str, float]  # from 0 to 1: how far the network was relied on
    notes: tuple[str, ...]

    def save(self, path: PathLike, overwrite: bool = False) -> None:
        """As CSV. It replaces earlier suggestions, until a result is typed into them."""
        check_csv_name(path)
        kind = OutputKind(phrase("list of runs without results"), self._is_earlier)
        with replacing(path, kind, overwrite) as file:
            write_csv(file, self.table.text_rows())

    def _is_earlier(self, path: Path) -> bool:
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            if file.readline(1 << 20) != ",".join(map(csv_cell, self.table.names)) + "\n":
                return False
            try:
                return not any(any(cells[len(self.runs[0]) :]) for cells in csv.reader(file))
            except csv.Error:
                return False


@np.errstate(all="ignore")
def next_runs(
    setup: Setup,
    trained: TrainedModel | None,
    *,
    maximise: Name | None = None,
    minimise: Name | None = None,
    hit: Mapping[str, float | str] | None = None,
    require: str | Sequence[str] = (),
    runs: int = USUAL_RUNS,
    limits: Mapping[str, Any] | None = None,
    sums: Sums = None,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Suggestions:
    """From the rows of every part of the `setup`, which may be more than the model has seen."""
    if not (isinstance(runs, int | np.integer) and 1 <= runs <= MOST_RUNS):
        raise UserError(tr("Ask for 1 to {most} runs.", most=MOST_RUNS))
    if setup.experiment.dynamics:
        raise UserError(tr("Runs cannot be suggested for a model with delays."))
    setup = Setup.of(setup.table, setup.experiment, setup.all_rows)
    encoding, count = setup.dataset.encoding, len(setup.dataset.train.rows)
    if count < LEAST_ROWS or encoding.signal_count > MOST_SIGNALS:
        raise UserError(
            tr(
                "Suggesting needs at least {rows} measured rows, and at most {signals} inputs and "
                "categories.",
                rows=LEAST_ROWS,
                signals=MOST_SIGNALS,
            )
        )
    objective = Objective.asked(encoding, maximise, minimise, hit, require)
    space = Space(encoding, limits or {}, *kept_by(encoding, sums), may_widen=True)
    with one_blas_thread():
        outlook = Outlook(setup, trained, space, objective, progress)
        chooser, chosen = Chooser(outlook, space, objective, seed, progress), list[Floats]()
        while len(chosen) < runs and (point := chooser.next()) is not None:
            chosen.append(point)
            progress(len(chosen) / runs)
    if not chosen:
        raise UserError(tr("Every run that the limits allow is in the table already."))
    points, names = np.array(chosen), encoding.output_names
    means, low, high = outlook.forecast(points, ndtri((1 + COVERAGE) / 2))
    notes = [*_doubts(objective, low, high), *space.notes]
    if len(chosen) < runs:
        notes.insert(0, tr("New runs that the limits allow: only {count}.", count=len(chosen)))
    if waiting := len(outlook.waiting):
        notes.append(tr("Rows without a result, which are not repeated: {count:,}.", count=waiting))
    if count > MOST_ROWS:
        notes.append(tr("Based on {most} of the rows, with the best among them.", most=MOST_ROWS))
    gaps = np.full(len(points), np.nan)
    inputs = [variable.name for variable in encoding.inputs]
    measured = sources(setup.table, setup.experiment.roles.targets)
    results = (Column.of(name, gaps) for name in measured if name not in inputs)
    return Suggestions(
        Table((*space.table(points).columns, *results), tr("suggested runs")),
        [dict(zip(inputs, space.row(p), strict=True)) for p in points],
        [{names[at]: row[at] for at in outlook.beliefs} for row in means.tolist()],
        [
            {names[at]: (lows[at], highs[at]) for at in outlook.beliefs}
            for lows, highs in zip(low.tolist(), high.tolist(), strict=True)
        ],
        {names[at]: belief.share for at, belief in outlook.beliefs.items()},
        tuple(notes),
    )


def _doubts(objective: Objective, low: Floats, high: Floats) -> list[str]:
    hopeless = np.minimum(objective.shortfalls(low), objective.shortfalls(high)).min(axis=0) > 0
    missed = ", ".join(str(c) for c, no in zip(objective.conditions, hopeless, strict=True) if no)
    sentence = tr(
        "No run is likely to meet {missed}; these have the best chance.",
        missed=shortened(missed, 200),
    )
    return [sentence] if missed else []
