"""What a model with delays has to beat, and how its error grows with the steps ahead."""

from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from lmbp_gui.algorithms.lm_fast import FastLevenbergMarquardt
from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import Progress
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.dataset import Dataset
from lmbp_gui.data.dynamics.delays import horizon_text
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.splits import PART_TITLES, Part
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.training.dynamics.calibration import rmse_by_step
from lmbp_gui.training.dynamics.fitting import LONGEST_HORIZON, Fitting, horizons, longest_horizon
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.trainer import Trainer

Forecaster = Literal["model", "one_step", "free_run", "last_value", "last_season", "linear"]
FORECASTER_TITLES: dict[Forecaster, str] = {
    "model": phrase("This model"),
    "one_step": phrase("This model, one step ahead"),
    "free_run": phrase("This model, in a free run"),
    "last_value": phrase("Same as last time"),
    "last_season": phrase("Same as last season"),
    "linear": phrase("Linear, with the same delays"),
}
_LINEAR_ROWS = 20_000
_STARTS = 300


def linear_twin(model: DynamicModel, dataset: Dataset, progress: Progress) -> DynamicModel:
    """With no hidden layer, and trained on its simulation too, so that it is a fair rival."""
    record = dataset.series
    places = dataset.places("train")
    settled = record.settled(places, model.loop.reach)
    fitting = Fitting.of(record, model.loop, settled if len(settled) else places)
    network = fitting.network((), ())
    weights = fitting.start(network, np.random.default_rng(0))
    steps = record.steps_in(places)
    longest = model.horizon or longest_horizon(model.loop, steps, model.timing.season)
    for horizon in horizons(longest)[1:] if model.loop.memory and len(settled) else ():
        executor = Executor(1, progress)
        problem = fitting.problem(network, settled, horizon, _LINEAR_ROWS, executor=executor)
        trainer = Trainer(problem, FastLevenbergMarquardt(), StopRules(epochs=8), weights)
        trainer.run()
        weights = trainer.weights
    return replace(model, members=(fitting.member(network, weights),), band=None)


@dataclass(frozen=True, eq=False)
class Baselines:
    """On the rows that are judged on. All but `one_step` and `free_run` are at the horizon."""

    horizon: int | None
    scores: dict[Forecaster, Scores]
    by_step: dict[Forecaster, Floats]  # the RMSE of each target, with a row for each step ahead
    blown_row: int | None  # of the table, where the simulation first runs away

    @classmethod
    def of(
        cls,
        model: DynamicModel,
        linear: DynamicModel | None,
        dataset: Dataset,
        part: Part,
        progress: Progress,
    ) -> "Baselines":
        record = dataset.series
        samples, (places, starts) = dataset.parts[part], model.runs(dataset, part)
        periods: dict[Forecaster, int] = {"last_value": 1}
        if model.timing.season:
            periods["last_season"] = model.timing.season
        models: dict[Forecaster, DynamicModel] = {"model": model}
        models |= {"linear": linear} if linear else {}
        others: dict[Forecaster, DynamicModel] = {"one_step": replace(model, horizon=1)}
        others |= {"free_run": replace(model, horizon=None)} if model.horizon else {}
        outputs = {
            name: each.outputs_for(dataset, part, progress)
            for name, each in (models | others).items()
        }
        for name, period in periods.items():
            outputs[name] = dataset.by_row(part, record.repeated(places, starts, period))
        blown = model.first_blown(outputs["model"], record.places[samples.rows])
        found = {
            name: scores(model.encoding, samples, outputs[name])
            for name in FORECASTER_TITLES
            if name in outputs
        }
        curves = _by_step(models, periods, dataset, places)
        return cls(
            model.horizon, found, curves, None if blown is None else int(samples.rows[blown])
        )

    @property
    def manner(self) -> str:
        return horizon_text(self.horizon)

    def table(self, part: Part) -> tuple[list[str], list[list[Any]]]:
        """A heading, and each forecaster's RMSE for each target."""
        targets = list(self.scores["model"]["targets"])
        heading = [tr(PART_TITLES[part]), *(tr("RMSE of “{name}”", name=name) for name in targets)]
        return heading, [
            [tr(FORECASTER_TITLES[name]), *(self.rmse(name, target) for target in targets)]
            for name in self.scores
        ]

    def naive(self, target: str) -> Forecaster:
        """The better of the forecasts that only repeat the past."""
        names: list[Forecaster] = [name for name in self.scores if name.startswith("last")]
        return min(reversed(names), key=lambda name: self.rmse(name, target))

    def rmse(self, name: Forecaster, target: str) -> float:
        return float(self.scores[name]["targets"][target]["rmse"])

    def useful_steps(self, target: int) -> int:
        """How many steps ahead it stays clearly better than repeating the past."""
        naive = np.min(
            [e[:, target] for name, e in self.by_step.items() if name.startswith("last")], 0
        )
        return int(np.append(self.by_step["model"][:, target] < 0.9 * naive, False).argmin())


def _by_step(
    models: dict[Forecaster, DynamicModel],
    periods: dict[Forecaster, int],
    dataset: Dataset,
    places: Indices,
) -> dict[Forecaster, Floats]:
    record = dataset.series
    longest = int(np.diff(record.spans(places)).max())
    steps = min(max(LONGEST_HORIZON, models["model"].horizon or 0), max(longest * 2 // 3, 1))
    starts = record.freshly(places[sampled(len(places), _STARTS)], models["model"].loop.reach)
    wanted, rows = record.ahead(places, starts, steps), starts + np.arange(steps)[:, None]
    runs = {
        name: np.concatenate(list(each.simulator.ahead(record, starts, steps)), axis=2).swapaxes(
            1, 2
        )
        for name, each in models.items()
    }
    runs |= {name: record.repeated(rows, starts, period) for name, period in periods.items()}
    measured, predicted = dataset.encoding.unscale(wanted), dataset.encoding.predicted
    return {name: rmse_by_step(measured - predicted(run)) for name, run in runs.items()}
