"""A model's scores on each part of its rows, beside a linear model's, and the verdict."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.checks import Finding, check_table
from lmbp_gui.data.dataset import Samples
from lmbp_gui.data.sampling import sampled, stretches
from lmbp_gui.data.scales import SCALES
from lmbp_gui.data.splits import Part
from lmbp_gui.data.wild_cells import screened
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.metrics import Scores, has_rare_classes, scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.dynamics.baselines import Baselines, linear_twin
from lmbp_gui.training.judging.advice import Making
from lmbp_gui.training.judging.classes import Roc, confusion, roc
from lmbp_gui.training.judging.evidence import ClassRecord, Evidence, RowErrors
from lmbp_gui.training.judging.linear import fit_linear
from lmbp_gui.training.judging.outcome import Outcome
from lmbp_gui.training.judging.pattern import PATTERN_ROWS, patterned_share
from lmbp_gui.training.judging.series import series_verdict
from lmbp_gui.training.judging.verdict import Verdict, most_pressing, overall, verdict
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

_ROWS_BETWEEN_CHECKS = 2**13
# The checks that matter in a file that is only scored.
_OF_A_SCORE = ("wild cells", "stand-in", "gaps", "giveaway")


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
    linear: dict[Part, Scores]  # empty for a file that is only scored
    judged_on: Part  # the test rows, or else the most honest part that there is
    verdicts: dict[str, Verdict]  # by target
    coverage: dict[str, float]  # by target: the share of held-out rows in the interval
    notes: tuple[str, ...]
    checks: tuple[Finding, ...]  # on the table
    baselines: Baselines | None = None  # for a model with delays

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
def judge(
    model: Model | TrainedModel, setup: Setup | None = None, progress: Progress = no_progress
) -> Judgement:
    """Score a model beside a linear one. `setup` holds the rows in the model's encoding.

    A `TrainedModel`, such as `run.trained`, brings its own, and gets advice that fits its run.
    """
    trained = model if isinstance(model, TrainedModel) else TrainedModel(model, setup)
    if (setup := trained.setup) is None:
        raise UserError(tr("A model is judged on rows, and this one has none."))
    model, dataset, encoding = trained.model, setup.dataset, setup.dataset.encoding
    delayed, learnt = model if isinstance(model, DynamicModel) else None, "train" in dataset.parts
    linear = fit_linear(dataset.train, progress) if learnt and not delayed else None
    twin = linear_twin(delayed, dataset, progress) if learnt and delayed else None
    outcomes: dict[Part, Outcome] = {}
    lines: dict[Part, Outcome] = {}
    own_scores: dict[Part, Scores] = {}
    linear_scores: dict[Part, Scores] = {}
    for part, samples in dataset.parts.items():
        outputs = model.outputs_for(dataset, part, progress)
        outcomes[part] = Outcome.of(encoding, samples, outputs)
        own_scores[part] = scores(encoding, samples, outputs)
        straight = linear.outputs(samples.inputs) if linear else None
        if (
            straight := twin.outputs_for(dataset, part, progress) if twin else straight
        ) is not None:
            lines[part] = Outcome.of(encoding, samples, straight)
            linear_scores[part] = scores(encoding, samples, straight)
    judged_on = list(outcomes)[-1]
    roles, seen = setup.experiment.roles, setup.usable.shared
    if model.origin and not learnt:
        roles = roles.changed(confirmed=model.origin.confirmed)
        seen = model.origin.count_among(setup.table, roles, setup.usable.rows)
    found = check_table(setup.table, roles, delays=bool(delayed))
    checks = tuple(check for check in found if learnt or check.topic in _OF_A_SCORE)
    baselines = Baselines.of(delayed, twin, dataset, judged_on, progress) if delayed else None
    by_class = bool(encoding.classes) and has_rare_classes(next(iter(own_scores.values())))
    patterns: Floats = np.zeros(len(model.target_names))
    # Neighbours in time or of one subject share their noise, and balancing skews errors on purpose.
    if not (delayed or setup.usable.in_time or setup.usable.by == "group" or by_class):
        patterns = _patterns(dataset.main, next(iter(outcomes.values())))
    verdicts, wild_end, making = {}, _wild_end(setup), _making(trained, setup)
    for at, name in enumerate(model.target_names):
        progress()
        evidence = Evidence(
            {
                part: RowErrors.of(outcome, lines.get(part), at, setup.usable, by_class)
                for part, outcome in outcomes.items()
            },
            judged_on,
            _class_records(own_scores, judged_on),
            by_class,
            float(patterns[at]),
            setup.usable.by == "time",
            next((c.text for c in checks if c.serious and c.target in ("", name)), wild_end),
            seen,
            setup.experiment.design.start_unscaled,
            baselines,
            _on_scale(outcomes[judged_on], lines.get(judged_on), at, setup),
        )
        verdicts[name] = verdict(evidence, making)
        if baselines:
            verdicts[name] = series_verdict(verdicts[name], baselines, at, name, setup, making)
    coverage = {}
    # The latest rows have had a say in the interval's width, so they cannot check it.
    if model.margins and judged_on != "train" and setup.usable.by != "time":
        coverage = _coverage(model, dataset.parts[judged_on], progress)
    notes = (linear.notes if linear else ()) + _notes(outcomes, judged_on, coverage)
    notes += setup.delayed.notes if setup.delayed else ()
    return Judgement(
        model,
        setup,
        outcomes,
        own_scores,
        linear_scores,
        judged_on,
        verdicts,
        coverage,
        notes,
        checks,
        baselines,
    )


def _on_scale(own: Outcome, linear: Outcome | None, at: int, setup: Setup) -> RowErrors | None:
    """Both were fitted on the target's scale. In raw units, a few large rows would decide."""
    encoding = setup.dataset.encoding
    if encoding.classes or linear is None or not (scale := encoding.targets[at].scale):
        return None
    there = SCALES[scale].forward
    own, linear = (
        Outcome(its.rows, there(its.actual), there(its.predicted)) for its in (own, linear)
    )
    if not np.isfinite(own.losses(at) + linear.losses(at)).all():
        return None
    return RowErrors.of(own, linear, at, setup.usable, False)


def _wild_end(setup: Setup) -> str:
    """Wild cells that last to the end of a log may be its new level, which the test then hides."""
    usable = setup.usable
    if not (usable.by == "time" and usable.skipped is not None and usable.skipped[-2:].all()):
        return ""
    found = screened(setup.table, setup.experiment.roles).found
    if all(cells.stand_in is not None for cells in found if usable.rows[-1] in cells.rows):
        return ""
    return tr("The latest rows are left out as wild. If they are real, the process has changed.")


def _making(trained: TrainedModel, setup: Setup) -> Making:
    experiment, history = setup.experiment, trained.history
    return Making(
        experiment.algorithm.name if "train" in setup.dataset.parts else "",
        trained.stop_code,
        None if history is None else history.count - 1,
        trained.auto_seconds is not None or len(trained.model.members) > 1,
        any(len(network.sizes) > 2 for network, _ in trained.model.members),
        experiment.aid("balance") is not None,
        setup.usable.by == "time",
        experiment.dynamics is not None,
    )


def _class_records(found: dict[Part, Scores], judged_on: Part) -> tuple[ClassRecord, ...]:
    records = []
    for label, its in found[judged_on].get("classes", {}).items():
        each = [part["classes"][label] for part in found.values()]
        predicted = any(one["precision"] is not None for one in each)
        present = sum(one["rows"] for one in each) > 1
        hits = round((its["recall"] or 0) * its["rows"])
        records.append(ClassRecord(label, its["rows"], hits, predicted or not present))
    return tuple(records)


def _coverage(model: Model, samples: Samples, progress: Progress) -> dict[str, float]:
    inside = np.zeros(len(model.target_names))
    for rows in stretches(len(samples.rows), _ROWS_BETWEEN_CHECKS):
        progress()
        _, low, high = model.interval_of(samples.inputs[rows])
        actual = model.encoding.unscale(samples.targets[rows])
        rounding = 1e-12 * model.encoding.unscale_errors(np.ones(1))  # a value may lie on a bound
        inside += ((low - rounding <= actual) & (actual <= high + rounding)).sum(axis=0)
    return dict(zip(model.target_names, (inside / len(samples.rows)).tolist(), strict=True))


def _patterns(train: Samples, outcome: Outcome) -> Floats:
    rows = sampled(len(train.rows), PATTERN_ROWS)
    if outcome.class_scores is None:
        return patterned_share(train.inputs[rows], outcome.actual[rows] - outcome.predicted[rows])
    truth = outcome.actual[rows, None] == np.arange(outcome.class_scores.shape[1])
    residuals = truth - outcome.class_scores[rows]
    sizes = np.square(residuals).sum(axis=0) + 1e-300
    return np.array([patterned_share(train.inputs[rows], residuals) @ sizes / sizes.sum()])


def _notes(
    outcomes: dict[Part, Outcome], judged_on: Part, coverage: dict[str, float]
) -> tuple[str, ...]:
    notes, count = [], len(outcomes[judged_on].rows)
    if coverage and (least := min(coverage.values())) < 0.85 - 0.6 / count**0.5:
        notes.append(
            tr(
                "The 90% interval is too narrow here: it holds {share:.0%} of these rows.",
                share=least,
            )
        )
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
