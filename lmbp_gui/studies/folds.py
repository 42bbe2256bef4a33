"""k-fold cross-validation. Each fold learns its scaling, and stops early, without its test rows."""

from dataclasses import replace
from functools import cached_property
from statistics import fmean, stdev
from typing import Any

from lmbp_gui.core import defaults
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import Division, Part
from lmbp_gui.data.table import Table
from lmbp_gui.data.usable import UsableRows
from lmbp_gui.model.metrics import SCORE_TITLES, score_text
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.study import Study
from lmbp_gui.studies.trial import Trial, run_trial
from lmbp_gui.training.estimate import time_text
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel


class FoldPlan(Settings):
    folds: int = setting(
        defaults.FOLDS,
        "Folds",
        "Cut the rows into this many parts, and test on each part in turn after training on the "
        "others.",
        ge=2,
        le=1000,
    )


class CrossValidation(Study):
    def __init__(self, setup: Setup, plan: FoldPlan) -> None:
        super().__init__(setup)
        self.plan, self._usable = plan, UsableRows.of(setup.table, setup.experiment.roles)
        rows = len(self._usable)
        if plan.folds > rows:
            raise UserError(
                tr("{rows} rows cannot be cut into {folds} folds.", rows=rows, folds=plan.folds)
            )
        self.keys = ("accuracy",) if setup.dataset.encoding.classes else ("rmse", "mae", "r2")
        self.trials: dict[int, Trial] = {}  # by fold; replaced whole as each one ends

    def divisions(self) -> list[Division]:
        """Each fold's rows."""
        split, seed, usable = self.setup.experiment.split, self.setup.experiment.seed, self._usable
        folds = split.folds(usable, self.plan.folds, seed)
        return [split.around_fold(usable, fold, seed) for fold in folds]

    def _shared(self) -> tuple[Table, Experiment]:
        return self.setup.table, self.setup.experiment

    def _carry_out(self, pool: Jobs[tuple[Table, Experiment]]) -> None:
        for (fold, _), trial in pool.map(_run_fold, enumerate(self.divisions())):
            self.trials = dict(sorted({**self.trials, fold: trial}.items()))

    @property
    def fraction(self) -> float:
        return len(self.trials) / self.plan.folds

    def scores(self, key: str, part: Part = "test") -> list[float]:
        each = (trial.metrics[part][key] for trial in self.trials.values())
        return [score for score in each if score is not None]

    def mean(self, key: str) -> float | None:
        return fmean(scores) if (scores := self.scores(key)) else None

    def deviation(self, key: str) -> float | None:
        return stdev(scores) if len(scores := self.scores(key)) > 1 else None

    def train_on_all(self, executor: Executor | None = None) -> TrainedModel:
        """The model that the folds speak for: the same experiment, with no rows kept for test."""
        experiment = self.setup.experiment
        whole = experiment.changed(split=experiment.split.without_test())
        run = Run(self.setup.varied(whole), executor)
        run.run()
        return replace(run.trained, title=tr("{network} (all rows)", network=run.setup.network))

    @cached_property
    def trained(self) -> TrainedModel:
        return self.train_on_all()

    @property
    def summary(self) -> str:
        if not self.trials:
            return ""
        key = self.keys[0]
        score = score_text(key, self.mean(key))
        if (deviation := self.deviation(key)) is not None:
            score += f" ± {score_text(key, float(f'{deviation:.2g}'))}"
        return tr(
            "{name} on unseen rows: {score} (mean and standard deviation; {done} of {all} folds).",
            name=tr(SCORE_TITLES[key]),
            score=score,
            done=len(self.trials),
            all=self.plan.folds,
        )

    def table(self) -> tuple[list[str], list[list[str]]]:
        titles = (tr(SCORE_TITLES[key]) for key in self.keys)
        rows = [
            [
                str(fold + 1),
                f"{trial.metrics['test']['rows']:,}",
                *(score_text(key, trial.metrics["test"][key]) for key in self.keys),
                f"{trial.epochs:,}",
                time_text(trial.seconds),
            ]
            for fold, trial in self.trials.items()
        ]
        return [tr("Fold"), tr("Test rows"), *titles, tr("Epochs"), tr("Time")], rows

    def to_json(self) -> dict[str, Any]:
        return {
            "folds": [
                {"fold": fold + 1, "epochs": t.epochs, "seconds": t.seconds, "metrics": t.metrics}
                for fold, t in self.trials.items()
            ],
            "mean": {key: self.mean(key) for key in self.keys},
            "std": {key: self.deviation(key) for key in self.keys},
            "summary": self.summary,
        }


def _run_fold(
    shared: tuple[Table, Experiment], job: tuple[int, Division], executor: Executor
) -> Trial:
    (table, experiment), (fold, division) = shared, job
    return run_trial(Setup.of(table, experiment, division), executor, experiment.seed + fold)
