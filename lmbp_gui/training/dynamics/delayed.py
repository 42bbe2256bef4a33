"""What a set-up has in place of plain rows when its network has delays."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.dynamics.loop import Loop
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Dataset, prepare
from lmbp_gui.data.dynamics.clock import Clock
from lmbp_gui.data.dynamics.delays import taps_text
from lmbp_gui.data.dynamics.preparing import as_split, in_time
from lmbp_gui.data.dynamics.recorded import recorded
from lmbp_gui.data.dynamics.seasons import seasons_of
from lmbp_gui.data.dynamics.settings import Dynamics
from lmbp_gui.data.dynamics.timing import Timing
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.splits import Division, Part
from lmbp_gui.data.table import Table
from lmbp_gui.data.usable import UsableRows
from lmbp_gui.data.wild_cells import Screened
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.training.design import Design
from lmbp_gui.training.dynamics.fitting import Fitting, longest_horizon
from lmbp_gui.training.dynamics.horizon import GrowingHorizon
from lmbp_gui.training.experiment import Experiment

MOST_SIGNALS = 2000
_LARGEST_UNSCALED = 10  # not far beyond it, a simulation counts as blown up


@dataclass(frozen=True, eq=False)
class Delayed:
    dynamics: Dynamics
    dataset: Dataset
    timing: Timing
    loop: Loop
    notes: tuple[str, ...]  # on the order of the rows, and their breaks

    @classmethod
    def of(
        cls, screening: Screened, experiment: Experiment, division: Division | None
    ) -> tuple["Delayed", UsableRows]:
        table, roles, dynamics = screening.table, experiment.roles, experiment.dynamics
        assert dynamics
        _check(table, experiment, dynamics)
        clock = Clock.of(table, dynamics.time, dynamics.group) if dynamics.time else None
        timing, delays = Timing(clock=clock, group=dynamics.group), dynamics.delays
        if not (clock and clock.step):
            if dynamics.trend or dynamics.calendar:
                raise UserError(
                    tr("A trend or the calendar needs a column with a time for each row.")
                )
            if season := dynamics.season:  # with no times, only the last season tells the place
                delays = tuple(sorted({*delays, season, season + 1}))
        reach = max(delays + (dynamics.input_delays if roles.inputs else ()), default=0)
        timeline, usable = in_time(table, roles, timing, reach, screening.dropped)
        if (dynamics.horizon or 0) > (most := int(timeline.ages.max()) + 1 - reach):
            raise UserError(
                tr("These rows can check at most {count:,} steps ahead. Ask for fewer.", count=most)
            )
        usable = as_split(usable, table, roles, experiment.split)
        rows = division or experiment.split.divide(usable)
        if len(rows.get("train", ())) < 2:
            raise UserError(tr("Too few rows are left to train on. Use shorter delays."))
        encoding = Encoding.learn(
            table, roles, rows["train"], (-1.0, 1.0), experiment.scale, experiment.bounded
        )
        if clock and clock.step:
            times = timeline.time_of(rows["train"])
            clock = clock.feeding(times, dynamics.trend, dynamics.season, dynamics.calendar)
        recording = recorded(table, encoding, clock, timeline, screening.dropped)
        if not experiment.scale and np.abs(recording.filled).max() > _LARGEST_UNSCALED:
            raise UserError(tr("With delays, targets as large as these must be scaled."))
        dataset = replace(prepare(table, roles, rows, encoding), recording=recording)
        seasons = (dynamics.season, *seasons_of(recording, dataset.places("train"), clock))
        timing = timing.changed(clock=clock, season=next(filter(None, seasons), None))
        loop = timing.loop(encoding, delays, dynamics.input_delays)
        if not 0 < loop.width <= MOST_SIGNALS:
            raise UserError(
                tr(
                    "These delays give the network {count:,} inputs. It can take 1 to {most:,}.",
                    count=loop.width,
                    most=MOST_SIGNALS,
                )
            )
        return cls(dynamics, dataset, timing, loop, timeline.notes), usable

    @property
    def description(self) -> str:
        taps = taps_text(self.loop.delays, self.loop.input_delays)
        return f"{taps} {self.dynamics.layout_text}".strip()

    @cached_property
    def fitting(self) -> Fitting:
        return Fitting.of(self.dataset.series, self.loop, self.dataset.places("train"))

    @cached_property
    def growth(self) -> GrowingHorizon:
        steps = self.dataset.series.steps_in(self.fitting.places)
        longest = longest_horizon(self.loop, steps, self.timing.season)
        if self.dynamics.train_on == "one step" or not self.loop.memory:
            return GrowingHorizon(fitting=self.fitting, longest=1)
        return GrowingHorizon(fitting=self.fitting, longest=self.dynamics.horizon or longest)

    def network(self, design: Design) -> ShortcutNetwork:
        return self.fitting.network(design.sizes, [layer.transfer for layer in design.hidden])

    def problem(self, design: Design, part: Part, **more: Any) -> Problem:
        places = self.dataset.places(part)
        return self.fitting.problem(self.network(design), places, self.growth.longest, **more)

    def model(self, design: Design, weights: Floats) -> DynamicModel:
        return DynamicModel(
            self.dataset.encoding,
            (self.fitting.member(self.network(design), weights),),
            loop=self.loop,
            timing=self.timing,
            horizon=self.dynamics.horizon,
        )


def _check(table: Table, experiment: Experiment, dynamics: Dynamics) -> None:
    roles, design = experiment.roles, experiment.design
    if not roles.targets:
        raise UserError(tr("No column is a target. Choose the column to predict."))
    if roles.task != "fit" or design.output != "linear":
        raise UserError(tr("A network with delays predicts numbers, with a linear output."))
    if any(table.column(name).formula for name in roles.targets):
        raise UserError(tr("With delays, a target must be a column of the file, not a formula."))
    if design.frozen or design.start is not None:
        raise UserError(tr("A network with delays takes no frozen or typed weights."))
    if roles.inputs and not dynamics.input_delays:
        raise UserError(tr("The inputs need at least one delay. Their present value is 0."))
