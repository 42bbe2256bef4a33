"""k-fold cross-validation. Each fold learns its scaling, and stops early, without its test rows."""

from dataclasses import replace
from functools import cached_property
from math import isfinite
from statistics import fmean, stdev
from typing import Any

from lmbp_gui.core import defaults
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import no_progress
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import Division, Part
from lmbp_gui.data.table import Table
from lmbp_gui.model.metrics import (
    Headline,
    class_scores,
    has_rare_classes,
    score_text,
)
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.auto import auto_fit
from lmbp_gui.studies.study import Study
from lmbp_gui.studies.trial import Trial, run_trial
from lmbp_gui.training.estimate import time_text
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

_Shared = tuple[Table, Experiment, float | None, int | None]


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
    """With `auto_seconds`, each fold is a whole Auto-fit, which chooses its networks afresh."""

    def __init__(
        self,
        setup: Setup,
        plan: FoldPlan,
        auto_seconds: float | None = None,
        most_weights: int | None = None,
    ) -> None:
        super().__init__(setup)
        self.plan, self.auto_seconds, self.most_weights = plan, auto_seconds, most_weights
        self._folds = setup.experiment.split.folds(setup.usable, plan.folds)
        encoding = setup.dataset.encoding
        self.keys: tuple[str, ...] = ("rmse", "mae", "r2")
        if (actual := setup.dataset.train.classes) is not None:
            rare = has_rare_classes(class_scores(encoding.classes, actual, actual))
            self.keys = ("balanced_accuracy", "accuracy")[not rare :]
        self.trials: dict[int, Trial] = {}  # by fold; replaced whole as each one ends

    def divisions(self) -> list[Division]:
        """Each fold's rows."""
        split, usable = self.setup.experiment.split, self.setup.usable
        return [split.around_fold(usable, fold) for fold in self._folds]

    def _shared(self) -> _Shared:
        return self.setup.table, self.setup.experiment, self.auto_seconds, self.most_weights

    def _carry_out(self, pool: Jobs[_Shared]) -> None:
        for (fold, _), trial in pool.map(_run_fold, enumerate(self.divisions())):
            self.trials = dict(sorted({**self.trials, fold: trial}.items()))

    @property
    def fraction(self) -> float:
        return len(self.trials) / len(self._folds)

    @property
    def target(self) -> str:
        """Of several, the worst. `summary` and `table` speak of that one alone."""
        names = [target.name for target in self.setup.dataset.encoding.targets]
        return min(names, key=lambda name: self.mean("r2", name) or 0) if len(names) > 1 else ""

    def scores(self, key: str, part: Part = "test", target: str = "") -> list[float]:
        """One for each fold that has it: for one target, or else over all."""
        each = (_score(trial, part, key, target) for trial in self.trials.values())
        return [score for score in each if score is not None and isfinite(score)]

    def mean(self, key: str, target: str = "") -> float | None:
        return fmean(scores) if (scores := self.scores(key, target=target)) else None

    def deviation(self, key: str, target: str = "") -> float | None:
        return stdev(scores) if len(scores := self.scores(key, target=target)) > 1 else None

    def train_on_all(self, executor: Executor | None = None) -> TrainedModel:
        """The model that the folds speak for: the same experiment, with no rows kept for test."""
        experiment = self.setup.experiment
        if self.auto_seconds:
            every = self.setup.all_rows
            progress = executor.progress if executor else no_progress
            table, seconds = self.setup.table, self.auto_seconds
            return auto_fit(table, experiment, seconds, None, progress, every, self.most_weights)
        whole = experiment.changed(split=experiment.split.without_test())
        division = whole.split.divide(replace(self.setup.usable, parts=None))
        run = Run(Setup.of(self.setup.table, whole, division), executor)
        run.run()
        title = tr("{network} (all rows)", network=run.setup.network)
        return replace(run.trained, title=title, made_by="study")

    @cached_property
    def trained(self) -> TrainedModel:
        return self.train_on_all()

    @property
    def summary(self) -> str:
        if not self.trials:
            return ""
        key, target = self.keys[0], self.target
        score = score_text(key, self.mean(key, target))
        if (deviation := self.deviation(key, target)) is not None:
            score += f" ± {score_text(key, float(f'{deviation:.2g}'))}"
        return tr(
            "{name} on unseen rows: {score} (mean and standard deviation; {done} of {all} folds).",
            name=Headline(key, None, target).title,
            score=score,
            done=len(self.trials),
            all=self.plan.folds,
        )

    def table(self) -> tuple[list[str], list[list[str]]]:
        target = self.target
        titles = (Headline(key, None, target).title for key in self.keys)
        rows = [
            [
                str(fold + 1),
                f"{trial.metrics['test']['rows']:,}",
                *(score_text(key, _score(trial, "test", key, target)) for key in self.keys),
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


def _score(trial: Trial, part: Part, key: str, target: str) -> float | None:
    found: float | None = (
        trial.metrics[part]["targets"][target] if target else trial.metrics[part]
    )[key]
    return found


def _run_fold(shared: _Shared, job: tuple[int, Division], executor: Executor) -> Trial:
    (table, experiment, auto_seconds, most), (fold, division) = shared, job
    if auto_seconds is None:
        return run_trial(Setup.of(table, experiment, division), executor, experiment.seed + fold)
    made = auto_fit(table, experiment, auto_seconds, 1, executor.progress, division, most)
    return Trial(made.model, {}, made.metrics, made.epochs, made.seconds, "time")
