"""A trained model with delays."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.batches import Doubts, batches
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.dynamics.future import future_table
from lmbp_gui.data.dynamics.preparing import scored_dataset
from lmbp_gui.data.dynamics.recorded import recorded
from lmbp_gui.data.dynamics.timeline import Timeline
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.labelled import joined
from lmbp_gui.data.recording import Recording
from lmbp_gui.data.sampling import stretches
from lmbp_gui.data.source import ReadOptions
from lmbp_gui.data.splits import Part
from lmbp_gui.data.table import Table
from lmbp_gui.files.archive import Archive
from lmbp_gui.model.dynamics.band import Band
from lmbp_gui.model.dynamics.simulator import Simulator
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Prediction

MOST_STEPS = 1_000_000
_BATCH_ROWS = 2**14
_BLOWN = 20.0  # a scaled output beyond this is ten training ranges off


class Simulation(NamedTuple):
    """A row for each row of `table`, in the targets' units."""

    table: Table
    values: Floats
    low: Floats | None
    high: Floats | None
    timeline: Timeline  # of the rows that it was given
    warnings: tuple[str, ...]  # why it cannot be trusted

    @property
    def notes(self) -> tuple[str, ...]:
        return self.timeline.notes + self.warnings


@dataclass(frozen=True, eq=False, kw_only=True)
class DynamicModel(Model):
    """Its rows follow each other in time. Each member is fed earlier inputs and outputs.

    `predict` feeds back a target wherever the rows hold one, so that is one step ahead, and the
    model's own output elsewhere.
    """

    loop: Loop
    timing: Timing
    horizon: int | None = None  # at which it is scored; with none, in a free run
    band: Band | None = None

    @cached_property
    def simulator(self) -> Simulator:
        return Simulator(self.loop, self.members)

    @property
    def gives_interval(self) -> bool:
        return self.band is not None

    def read(
        self, rows: Any, options: ReadOptions | None = None, progress: Progress = no_progress
    ) -> Table:
        return self.timing.table(self.encoding, rows, options, progress)

    read_labelled = read

    def predict(self, rows: Any) -> NDArray[Any]:
        return self.simulation(rows).values

    def simulate(self, rows: Any, warm_up: int | None = None) -> Floats:
        return self.simulation(rows, self.warm_up(warm_up)).values

    def warm_up(self, given: int | None) -> int:
        if given is not None and not (isinstance(given, Integral) and given >= 0):
            raise UserError(
                tr("“{option}” must be a whole number from 0.", option=argument("warm_up"))
            )
        return self.loop.reach if given is None else int(given)

    def simulation(
        self, rows: Any, warm_up: int | None = None, progress: Progress = no_progress
    ) -> Simulation:
        """With `warm_up`, only so many targets are read at the start of each unbroken stretch."""
        table = self.read(rows)
        return self._simulated(table, self.timing.timeline(table, self.encoding), warm_up, progress)

    def _simulated(
        self, table: Table, timeline: Timeline, warm_up: int | None, progress: Progress
    ) -> Simulation:
        unread = None if warm_up is None else timeline.ages >= warm_up
        record = recorded(table, self.encoding, self.timing.clock, timeline, unread=unread)
        outputs = self.simulator.run(record, record.targets, progress)[record.places]
        said = []
        if self.loop.memory and warm_up != 0 and not record.measured.any():
            said.append(tr("No target is given to start from, so it starts from a typical value."))
        if (blown := self.first_blown(outputs, record.places)) is not None:
            said.append(tr("The simulation blows up at line {line}.", line=table.line(blown)))
        low = high = None
        if self.band:
            low, high = self.encoding.ends(outputs, self.band.at(_ages(record))[record.places])
        return Simulation(table, self.encoding.predicted(outputs), low, high, timeline, tuple(said))

    def forecast(self, rows: Any, steps: int, future: Any = None) -> dict[str, NDArray[Any]]:
        return self.columns_of(self.forecast_of(rows, steps, future))

    def columns_of(self, made: Simulation) -> dict[str, NDArray[Any]]:
        keys = [made.table.column(key) for key in self.timing.keys if key in made.table.names]
        columns: dict[str, NDArray[Any]] = {
            key.name: key.values if key.kind == "number" else np.array(key.labels)[key.values]
            for key in keys
        }
        for at, name in enumerate(self.target_names):
            columns[name] = made.values[:, at]
            if made.low is not None and made.high is not None:
                columns |= {f"{name}_low": made.low[:, at], f"{name}_high": made.high[:, at]}
        return columns

    def forecast_of(
        self, rows: Any, steps: int, future: Any = None, progress: Progress = no_progress
    ) -> Simulation:
        """Its `table` holds the steps after the end of each record."""
        if not (isinstance(steps, Integral) and 0 < steps <= MOST_STEPS):
            raise UserError(
                tr(
                    "“{option}” must be a whole number from 1 to {most:,}.",
                    option=argument("steps"),
                    most=MOST_STEPS,
                )
            )
        table = self.read(rows)
        if self.loop.memory and (
            empty := [n for n in self.target_names if table.column(n).missing.all()]
        ):
            raise UserError(tr("A forecast needs earlier values of “{name}”.", name=empty[0]))
        encoding, clock = self.encoding, self.timing.clock
        timeline, steps = self.timing.timeline(table, encoding), int(steps)
        if steps * len(timeline.ends) > MOST_STEPS:
            raise UserError(tr("A forecast holds at most {most:,} rows.", most=MOST_STEPS))
        if len(short := timeline.ends[timeline.ages[timeline.ends] + 1 < self.loop.reach]):
            raise UserError(
                tr(
                    "A forecast starts from the last {count} steps, but fewer lead up to line "
                    "{line} with no break.",
                    count=self.loop.reach,
                    line=table.line(int(short[0])),
                )
            )
        needed = steps - min(self.loop.input_delays, default=steps)
        coming = future_table(table, timeline, encoding, self.timing, steps, future, needed)
        columns = tuple(
            joined(table.column(name), coming.column(name), coming.rows)
            for name in (*self.input_names, *self.target_names)
        )
        longer = timeline.extended(steps, clock.step if clock else 1.0)
        whole = self._simulated(Table(columns), longer, None, progress)
        low, high = (None if end is None else end[table.rows :] for end in (whole.low, whole.high))
        said = (tr("The forecast blows up, so it cannot be trusted."),) if whole.warnings else ()
        return Simulation(coming, whole.values[table.rows :], low, high, timeline, said)

    def interval(self, rows: Any) -> tuple[Floats, Floats]:
        made = self.simulation(rows)
        if made.low is None or made.high is None:
            raise UserError(tr("This model has no interval, as it came without its rows."))
        return made.low, made.high

    def doubts(self, rows: Any) -> Doubts:
        table = self.read(rows)
        if not self.encoding.inputs:
            return Doubts(*[np.zeros((table.rows, 0), bool)] * 4)
        columns = [table.column(name) for name in self.input_names]
        each = [batch.doubtful_cells() for batch in batches(self.encoding, columns)]
        outside, unseen, filled = map(np.concatenate, zip(*each, strict=True))
        return Doubts(outside, unseen, filled, np.zeros_like(outside))

    def predictions(self, rows: Any) -> Iterator[Prediction]:
        return self.in_batches(self.simulation(rows))

    def in_batches(self, made: Simulation) -> Iterator[Prediction]:
        doubts = self.doubts(made.table)
        for rows in stretches(made.table.rows, _BATCH_ROWS):
            ends = (
                None if made.low is None or made.high is None else (made.low[rows], made.high[rows])
            )
            yield Prediction(
                made.values[rows], ends, None, Doubts(*(each[rows] for each in doubts))
            )

    def score(self, rows: Any) -> Scores:
        dataset = scored_dataset(self.read(rows), self.encoding, self.timing, self.loop.reach)[0]
        return scores(self.encoding, dataset.main, self.outputs_for(dataset, "test"))

    def outputs_for(self, dataset: Dataset, part: Part, progress: Progress = no_progress) -> Floats:
        places, starts = self.runs(dataset, part)
        return dataset.by_row(
            part, self.simulator.predicted(dataset.series, places, starts, progress)
        )

    def runs(self, dataset: Dataset, part: Part) -> tuple[Indices, Indices]:
        """A part's places, and where the simulation that predicts each one starts.

        No free run is longer than the last part's, so that the parts' scores compare.
        """
        record, places = dataset.series, dataset.places(part)
        longest = int(np.diff(record.spans(dataset.places(list(dataset.parts)[-1]))).max())
        return places, record.starts(places, self.horizon, self.loop.reach, longest)

    @staticmethod
    def first_blown(outputs: Floats, places: Indices) -> int | None:
        """The earliest of the rows at these places whose scaled outputs have run away."""
        blown = np.flatnonzero((np.abs(outputs) > _BLOWN).any(axis=1))
        return int(blown[places[blown].argmin()]) if len(blown) else None

    def outputs(self, *given: Any, **named: Any) -> NoReturn:
        raise UserError(
            tr("This model has delays, so it answers only for a series. Simulate or forecast.")
        )

    member_outputs = encode = points = optimise = trade_off = profile = outputs

    def to_archive(self) -> Archive:
        archive = super().to_archive()
        archive.document["model"]["dynamics"] = {
            "delays": self.loop.delays,
            "input_delays": self.loop.input_delays,
            "timing": self.timing.model_dump(mode="json"),
            "horizon": self.horizon,
        }
        if self.band:
            archive.arrays["model/band"] = self.band.margins
        return archive


def _ages(record: Recording) -> Indices:
    """For each place and target, the steps since it was last measured in its stretch, or 0."""
    places = np.arange(len(record))[:, None]
    origins = record.origin(places)
    last = np.maximum.accumulate(np.where(np.isnan(record.targets), -1, places))
    last = last[np.maximum(places - 1, origins)[:, 0]]
    return np.where(last >= origins, np.maximum(places - last, 1), 0)
