"""Candidates, each trained from several starts and judged on the validation rows alone."""

from abc import abstractmethod
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from statistics import median
from typing import Any

from lmbp_gui.core import defaults
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import Part
from lmbp_gui.model.metrics import Scores, headline, score_text
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.study import Study
from lmbp_gui.studies.trial import Trial, compared_score, run_trial
from lmbp_gui.training.calibration import calibrated
from lmbp_gui.training.estimate import time_text
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

BORROWED_FOR_VALIDATION = 0.2


def starts_setting() -> Any:
    return setting(
        defaults.STARTS,
        "Starts",
        "Train each candidate from this many sets of starting weights, and judge it by the median.",
        ge=1,
        le=100,
    )


@dataclass(eq=False)
class Candidate:
    label: str
    value: Any
    experiment: Experiment
    weights: int
    trials: dict[int, Trial] = field(default_factory=dict)  # by start; replaced whole as one ends

    def errors(self, part: Part) -> list[float]:
        return [trial.errors[part] for trial in self.trials.values()]

    def error(self, part: Part = "validation") -> float:
        return median(self.errors(part))

    @property
    def best(self) -> Trial:
        return min(self.trials.values(), key=lambda trial: trial.errors["validation"])

    def to_json(self) -> dict[str, Any]:
        trials = list(self.trials.values())
        scores = [trial.metrics["validation"] for trial in trials]
        key = compared_score(self.best.model.encoding)
        pooled = (
            {"validation_rmse": median(score["rmse"] for score in scores)} if key == "r2" else {}
        )
        return {
            "weights": self.weights,
            "starts": len(trials),
            "diverged": sum(trial.code == "diverged" for trial in trials),
            "train_mse": self.error("train"),
            "validation_mse": self.error(),
            f"validation_{key}": median(_shown(score, key) for score in scores),
            **pooled,
            "epochs": median(trial.epochs for trial in trials),
            "seconds": median(trial.seconds for trial in trials),
        }


class Comparison(Study):
    subject: str  # what the candidates differ in, as a heading

    def __init__(self, setup: Setup, starts: int) -> None:
        self.starts, self.notes = starts, []
        if "validation" not in setup.dataset.parts:
            setup = _with_validation(setup)
            self.notes.append(
                tr("The split has no validation rows, so a fifth of the training rows serve.")
            )
        super().__init__(setup)
        self.candidates: list[Candidate] = []

    @abstractmethod
    def applied_to(self, setup: Setup, candidate: Candidate) -> Experiment:
        """The set-up's experiment, changed only in what the candidates differ in."""

    @abstractmethod
    def _choose(self, candidates: Sequence[Candidate]) -> Candidate: ...

    @abstractmethod
    def _sentence(self, choice: Candidate) -> str: ...

    @property
    def tried(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.trials]

    @property
    def choice(self) -> Candidate | None:
        return self._choose(tried) if (tried := self.tried) else None

    @property
    def trained(self) -> TrainedModel:
        """The choice's best start."""
        if (choice := self.choice) is None:
            raise UserError(tr("No run has finished, so there is no model."))
        return self.trained_of(choice)

    def trained_of(self, candidate: Candidate) -> TrainedModel:
        """Its best start, with the seed that repeats it."""
        best, experiment = candidate.best, candidate.experiment
        start = next(start for start, trial in candidate.trials.items() if trial is best)
        setup = self.setup.varied(experiment.changed(seed=experiment.seed + start))
        how = tr(
            "It was the best on the validation rows of {starts} starts, in a study of {count} "
            "candidates ({subject}: {label}).",
            starts=len(candidate.trials),
            count=len(self.tried),
            subject=self.subject,
            label=candidate.label,
        )
        model = calibrated(best.model, setup, candidate.weights)
        title = tr("{network} (study)", network=setup.network)
        return TrainedModel(model, setup, title, (how,), made_by="study")

    @property
    def fraction(self) -> float:
        done = sum(len(candidate.trials) for candidate in self.candidates)
        return 1.0 if self.finished else done / max(self.starts * len(self.candidates), 1)

    @property
    def summary(self) -> str:
        choice = self.choice
        return " ".join([self._sentence(choice), *self.notes]) if choice else ""

    def table(self) -> tuple[list[str], list[list[str]]]:
        """Headings, and a row for each candidate that has been tried."""
        key = compared_score(self.setup.dataset.encoding)
        score = {
            "accuracy": tr("Validation accuracy"),
            "rmse": tr("Validation RMSE"),
            "r2": tr("Worst R²"),
        }[key]
        headings = [self.subject, tr("Weights"), tr("Training error"), tr("Validation error")]
        rows = []
        for candidate in self.tried:
            row = candidate.to_json()
            rows.append(
                [
                    tr("{label} (diverged)", label=candidate.label)
                    if 2 * row["diverged"] > row["starts"]
                    else candidate.label,
                    f"{row['weights']:,}",
                    f"{row['train_mse']:.3g}",
                    f"{row['validation_mse']:.3g}",
                    score_text(key, row[f"validation_{key}"]),
                    f"{row['epochs']:,.0f}",
                    time_text(row["seconds"]),
                ]
            )
        return [*headings, score, tr("Epochs"), tr("Time")], rows

    def _json(self, many: str, one: str) -> dict[str, Any]:
        """Test scores are given for the choice alone, so that nobody chooses by them."""
        choice = self.choice
        return {
            many: [{one: candidate.value} | candidate.to_json() for candidate in self.tried],
            "choice": choice and {one: choice.value} | choice.to_json(),
            "metrics": choice and choice.best.metrics,
            "summary": self.summary,
        }

    def _train(
        self, pool: Jobs[Setup], candidates: Sequence[Candidate]
    ) -> Generator[None, None, None]:
        """Yields as each run is recorded."""
        jobs = [
            (at, candidate.experiment, start)
            for at, candidate in enumerate(candidates)
            for start in range(self.starts)
        ]
        with closing(pool.map(_run_start, jobs)) as results:
            for (at, _, start), trial in results:
                candidate = candidates[at]
                candidate.trials = dict(sorted({**candidate.trials, start: trial}.items()))
                yield


def _shown(found: Scores, key: str) -> float:
    return float((headline(found).value or 0.0) if key == "r2" else found[key])


def _run_start(setup: Setup, job: tuple[int, Experiment, int], executor: Executor) -> Trial:
    _, experiment, start = job
    return run_trial(setup.varied(experiment), executor, experiment.seed + start)


def _with_validation(setup: Setup) -> Setup:
    split = setup.experiment.split.with_validation(BORROWED_FOR_VALIDATION)
    setup = Setup.of(setup.table, setup.experiment.changed(split=split))
    if "validation" not in setup.dataset.parts:
        raise UserError(tr("The table has too few rows to hold some back for validation."))
    return setup
