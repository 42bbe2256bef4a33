"""A model's scores on each part of its rows, beside a linear model's, and the verdict."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Samples
from lmbp_gui.data.sampling import sampled, stretches
from lmbp_gui.data.splits import Part
from lmbp_gui.data.stand_ins import likely_stand_in
from lmbp_gui.data.table import number_label
from lmbp_gui.model.metrics import Scores, scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.judging.classes import Roc, confusion, roc
from lmbp_gui.training.judging.linear import fit_linear
from lmbp_gui.training.judging.outcome import Outcome
from lmbp_gui.training.judging.pattern import PATTERN_ROWS, patterned_share
from lmbp_gui.training.judging.verdict import (
    Evidence,
    Losses,
    Verdict,
    most_pressing,
    overall,
    stand_in_verdict,
    verdict,
)
from lmbp_gui.training.setup import Setup

_ROWS_BETWEEN_CHECKS = 2**13


class Miss(NamedTuple):
    line: int  # in the file
    part: Part
    actual: float | str
    predicted: float | str


@dataclass(frozen=True, eq=False)
class Judgement:
    """What `judge` finds: `scores` and `linear` by part, each part's predictions in `parts`."""

    model: Model
    setup: Setup
    parts: dict[Part, Outcome]
    scores: dict[Part, Scores]
    linear: dict[Part, Scores]
    judged_on: Part  # the test rows, or else the most honest part that there is
    verdicts: dict[str, Verdict]  # by target
    coverage: dict[str, float]  # by target: the share of held-out rows in an ensemble's interval
    notes: tuple[str, ...]

    @property
    def verdict(self) -> Verdict:
        """How good the model is, and what to do next."""
        return overall(self.verdicts)

    @property
    def most_pressing_target(self) -> str:
        return most_pressing(self.verdicts)

    def worst(self, target: int = 0, count: int = 10, part: Part | None = None) -> list[Miss]:
        """The largest errors of one part or of all; for classes, the most confident mistakes."""
        found: list[tuple[float, Part, int]] = []
        for name, outcome in self.parts.items():
            if part in (None, name):
                badness = _badness(outcome, target)
                top = np.argpartition(-badness, min(count, len(badness)) - 1)[:count]
                found += [(-badness[at], name, int(at)) for at in top if badness[at] > 0]
        return [self._miss(name, at, target) for _, name, at in sorted(found)[:count]]

    def _miss(self, part: Part, at: int, target: int) -> Miss:
        outcome, table, encoding = self.parts[part], self.setup.table, self.model.encoding
        row = int(outcome.rows[at])
        if not encoding.classes:
            actual = table.column(encoding.targets[target].name).values[row]
            return Miss(table.line(row), part, float(actual), float(outcome.predicted[at, target]))
        if outcome.actual[at] >= 0:
            label = encoding.classes[outcome.actual[at]]
        elif encoding.class_columns:
            names = self.setup.experiment.roles.targets
            label = next(name for name in names if table.column(name).values[row])
        else:
            label = table.column(encoding.targets[0].name).cell(row)
        return Miss(table.line(row), part, label, encoding.classes[outcome.predicted[at]])

    def confusion(self, part: Part | None = None) -> Indices:
        """Counts by [actual, predicted] class, for the part that is judged on unless told."""
        outcome = self.parts[part or self.judged_on]
        return confusion(outcome.actual, outcome.predicted, len(self.model.encoding.classes))

    def roc(self, part: Part | None = None) -> list[Roc]:
        """A curve for each class that the part holds beside others."""
        outcome = self.parts[part or self.judged_on]
        if outcome.class_scores is None:
            return []
        return [
            roc(label, positive, outcome.class_scores[:, at])
            for at, label in enumerate(self.model.encoding.classes)
            if (positive := outcome.actual == at).any() and not positive.all()
        ]


def _badness(outcome: Outcome, target: int) -> Floats:
    if outcome.class_scores is None:
        return outcome.losses(target)
    places = np.arange(len(outcome.rows))
    true_score = np.where(outcome.actual < 0, 0, outcome.class_scores[places, outcome.actual])
    lead = outcome.class_scores[places, outcome.predicted] - true_score
    return outcome.losses() * (1 + np.maximum(lead, 0))


@np.errstate(all="ignore")
def judge(model: Model, setup: Setup, progress: Progress = no_progress) -> Judgement:
    """Score a model beside a linear one. `setup` holds the rows in the model's encoding."""
    dataset, encoding = setup.dataset, setup.dataset.encoding
    linear = fit_linear(dataset.train, progress)
    outcomes: dict[Part, Outcome] = {}
    lines: dict[Part, Outcome] = {}
    own_scores: dict[Part, Scores] = {}
    linear_scores: dict[Part, Scores] = {}
    for part, samples in dataset.parts.items():
        outputs, straight = _outputs(model, samples, progress), linear.outputs(samples.inputs)
        outcomes[part] = Outcome.of(encoding, samples, outputs)
        lines[part] = Outcome.of(encoding, samples, straight)
        own_scores[part] = scores(encoding, samples, outputs)
        linear_scores[part] = scores(encoding, samples, straight)

    judged_on: Part = "test" if "test" in outcomes else "validation"
    judged_on = judged_on if judged_on in outcomes else "train"
    patterns = _patterns(dataset.train, outcomes["train"])
    verdicts, classes, ensemble = {}, bool(encoding.classes), len(model.members) > 1
    for at, name in enumerate(model.target_names):
        progress()
        train, held = (_losses(outcomes[part], lines[part], at) for part in ("train", judged_on))
        unseen = None if judged_on == "train" else held
        evidence = Evidence(classes, train, unseen, judged_on, ensemble, float(patterns[at]))
        if not classes and (found := likely_stand_in(setup.table.column(name))):
            verdicts[name] = stand_in_verdict(number_label(found[0]), found[1])
        else:
            verdicts[name] = verdict(evidence)
    notes = linear.notes + _notes(outcomes, judged_on)
    coverage = {}
    if model.interval_base and judged_on != "train":
        coverage = _coverage(model, dataset.parts[judged_on], progress)
    return Judgement(
        model, setup, outcomes, own_scores, linear_scores, judged_on, verdicts, coverage, notes
    )


def _coverage(model: Model, samples: Samples, progress: Progress) -> dict[str, float]:
    inside = np.zeros(len(model.target_names))
    for rows in stretches(len(samples.rows), _ROWS_BETWEEN_CHECKS):
        progress()
        outputs, margin = model.outputs_with_margin(samples.inputs[rows])
        errors = model.encoding.unscale(samples.targets[rows]) - model.encoding.unscale(outputs)
        inside += (np.abs(errors) <= margin).sum(axis=0)
    return dict(zip(model.target_names, (inside / len(samples.rows)).tolist(), strict=True))


def _outputs(model: Model, samples: Samples, progress: Progress) -> Floats:
    outputs = np.empty(samples.targets.shape)
    for rows in stretches(len(samples.rows), _ROWS_BETWEEN_CHECKS):
        progress()
        outputs[rows] = model.outputs(samples.inputs[rows])
    return outputs


def _losses(network: Outcome, linear: Outcome, target: int) -> Losses:
    if network.class_scores is None:
        actual = network.actual[:, target]
        guess = actual.var() if np.ptp(actual) else 0.0
    else:
        guess = 1 - np.bincount(network.actual + 1).max() / len(network.actual)
    return Losses(network.losses(target), linear.losses(target), float(guess))


def _patterns(train: Samples, outcome: Outcome) -> Floats:
    rows = sampled(len(train.rows), PATTERN_ROWS)
    if outcome.class_scores is None:
        return patterned_share(train.inputs[rows], outcome.actual[rows] - outcome.predicted[rows])
    truth = outcome.actual[rows, None] == np.arange(outcome.class_scores.shape[1])
    residuals = truth - outcome.class_scores[rows]
    sizes = np.square(residuals).sum(axis=0) + 1e-300
    return np.array([patterned_share(train.inputs[rows], residuals) @ sizes / sizes.sum()])


def _notes(outcomes: dict[Part, Outcome], judged_on: Part) -> tuple[str, ...]:
    notes = []
    if judged_on == "validation":
        notes.append(
            tr("There are no test rows. Validation rows help to pick a model, so they flatter it.")
        )
    classified = [outcome for outcome in outcomes.values() if outcome.class_scores is not None]
    if strangers := sum(int((outcome.actual < 0).sum()) for outcome in classified):
        notes.append(
            tr("Rows of a class that training never saw count as wrong: {count}.", count=strangers)
        )
    return tuple(notes)
