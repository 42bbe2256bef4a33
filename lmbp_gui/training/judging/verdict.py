"""One sentence on how good a model is, and one on what to try next."""

import math
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.splits import Part
from lmbp_gui.model.metrics import score_text

Code = Literal["overfitting", "underfitting", "weak", "linear", "unchecked", "good"]
# From the most pressing to the least.
VERDICT_TITLES: dict[Code, str] = {
    "overfitting": phrase("Overfitting"),
    "underfitting": phrase("Underfitting"),
    "weak": phrase("Weak fit"),
    "linear": phrase("No better than linear"),
    "unchecked": phrase("Not checked"),
    "good": phrase("Good fit"),
}
TOO_FEW_ROWS = 10
FEW_ROWS = 30


@dataclass(frozen=True)
class Verdict:
    code: Code
    sentence: str
    advice: str

    def __str__(self) -> str:
        return f"{self.sentence} {self.advice}"


class Losses(NamedTuple):
    """Each row's loss in one part: its squared error, or 1 for a wrong class."""

    network: Floats
    linear: Floats
    guess: float  # the mean loss of the part's own mean, or of its commonest class


@dataclass(frozen=True)
class Evidence:
    classes: bool
    train: Losses
    held: Losses | None
    held_part: Part
    ensemble: bool  # as Auto-fit makes, so advice to try that would go in a circle
    pattern: float  # the share of the training error that is a missed shape

    def skill(self, losses: Losses, linear: bool = False) -> float:
        """1 for no error, and 0 for that of the guess. For numbers, this is R²."""
        loss = float((losses.linear if linear else losses.network).mean())
        guess = losses.guess or self.train.guess
        return 1 - loss / guess if guess else float(loss == 0)

    def score(self, losses: Losses, linear: bool = False) -> str:
        if self.classes:
            wrong = (losses.linear if linear else losses.network).mean()
            return tr("{share:.1f}% correct", share=100 * (1 - wrong))
        return tr("R² {value}", value=score_text("r2", self.skill(losses, linear), 3))


_ENSEMBLE_ADVICE: dict[Code, str] = {
    "overfitting": phrase("Add rows, or leave out inputs that do not matter."),
    "underfitting": phrase("Give Auto-fit more time, or train a larger network."),
    "weak": phrase("The inputs may not tell enough about the target. Look for others."),
    "linear": phrase("A linear model (no hidden layer) would do, unless you add inputs or rows."),
    "good": phrase("Use it within the training range."),
}


def verdict(evidence: Evidence) -> Verdict:
    found = _verdict(evidence)
    advice = found.advice
    if evidence.ensemble and found.code in _ENSEMBLE_ADVICE:
        advice = tr(_ENSEMBLE_ADVICE[found.code])
    if evidence.held and TOO_FEW_ROWS <= (count := len(evidence.held.network)) < FEW_ROWS:
        caveat = tr("This rests on only {count} rows, so cross-validate to be sure.", count=count)
        advice = f"{advice} {caveat}"
    return replace(found, advice=advice)


def stand_in_verdict(mark: str, count: int) -> Verdict:
    """Telling the stand-ins from the real values is enough for a high score."""
    return Verdict(
        "unchecked",
        tr(
            "Not checked: the target is {value} in {count:,} rows, far from its other values, "
            "and that sways the score.",
            value=mark,
            count=count,
        ),
        tr("If {value} stands for a missing value, count it as missing.", value=mark),
    )


def _verdict(evidence: Evidence) -> Verdict:
    train, held = evidence.train, evidence.held
    if not math.isfinite(train.network.mean()):
        return Verdict(
            "underfitting",
            tr("Underfitting: the network's outputs are too large to score."),
            tr("Reset it, and train with a smaller rate or with Levenberg-Marquardt."),
        )
    if not evidence.classes and not train.guess:
        return Verdict(
            "unchecked",
            tr("Not checked: the target has the same value in every training row."),
            tr("Choose a target that varies."),
        )
    count = 0 if held is None else len(held.network)
    if held is not None and count >= TOO_FEW_ROWS:
        return _on_held_rows(evidence, held)
    if found := _underfitting(evidence):
        return found
    if held is None:
        return Verdict(
            "unchecked",
            tr(
                "Not checked: no rows were held out, and the score on the training rows ({train}) "
                "may flatter the model.",
                train=evidence.score(train),
            ),
            tr("Hold out some test rows, or cross-validate."),
        )
    return Verdict(
        "unchecked",
        tr(
            "Not checked: too few rows are held out ({count}) to trust their {held}; "
            "the training rows have {train}.",
            held=evidence.score(held),
            train=evidence.score(train),
            count=count,
        ),
        tr("Cross-validate, which tests on every row in turn, or add rows."),
    )


def _on_held_rows(evidence: Evidence, held: Losses) -> Verdict:
    on = tr("the test rows") if evidence.held_part == "test" else tr("the validation rows")
    facts = {
        "rows": on,
        "held": evidence.score(held),
        "train": evidence.score(evidence.train),
        "linear": evidence.score(held, linear=True),
    }
    if _overfits(evidence, held):
        return Verdict(
            "overfitting",
            tr("Overfitting: {train} on the training rows, but only {held} on {rows}.", **facts),
            tr("Try fewer neurons, Bayesian regularisation or Auto-fit, or add rows."),
        )
    if found := _underfitting(evidence):
        return found
    skill = evidence.skill(held)
    poor = skill < (0.35 if evidence.classes else 0.5)
    more_inputs = tr(
        "Try Auto-fit. If that does no better, the inputs do not tell enough about the target."
    )
    if not _beats_linear(held):
        if skill > evidence.skill(held, linear=True) + 0.02:
            sentence = tr(
                "No better than linear, allowing for chance: {held} on {rows}, "
                "against {linear} for a linear model.",
                **facts,
            )
        else:
            sentence = tr(
                "No better than linear: {held} on {rows}, against {linear} for a linear model.",
                **facts,
            )
        if skill > 0.9:
            advice = tr("The fit is close, but a linear model (no hidden layer) would do as well.")
        else:
            advice = tr("Try Auto-fit, or settle for a linear model (no hidden layer).")
        return Verdict("linear", sentence, more_inputs if poor else advice)
    if poor:
        return Verdict(
            "weak",
            tr("Weak fit: only {held} on {rows}, though a linear model has {linear}.", **facts),
            more_inputs,
        )
    return Verdict(
        "good",
        tr("Good fit: {held} on {rows}, against {linear} for a linear model.", **facts),
        tr("Use it within the training range; Auto-fit may gain a little more."),
    )


def _overfits(evidence: Evidence, held: Losses) -> bool:
    """The held-out error is higher by more than chance, and by enough to matter."""
    if evidence.skill(evidence.train) < 0.1:
        return False  # it has not even fitted the training rows
    trained, unseen = float(evidence.train.network.mean()), float(held.network.mean())
    count = len(held.network)
    if evidence.classes:
        return unseen - trained > max(0.08, 2 * math.sqrt(unseen * (1 - unseen) / count))
    if count >= FEW_ROWS and evidence.skill(evidence.train) - evidence.skill(held) > 0.5:
        return True
    beyond_chance = not unseen <= trained * (1.25 + 3 * math.sqrt(2 / count))
    return beyond_chance and not unseen - trained <= 0.1 * max(held.guess, evidence.train.guess)


def _underfitting(evidence: Evidence) -> Verdict | None:
    train = evidence.train
    skill, linear = evidence.skill(train), evidence.skill(train, linear=True)
    facts = {"train": evidence.score(train), "linear": evidence.score(train, linear=True)}
    held = evidence.held
    # A linear model that wins only on the training rows has merely memorised more of them.
    loses_unseen = held is None or (evidence.skill(held, linear=True) - evidence.skill(held) > 0.05)
    if linear - skill > 0.1 and loses_unseen:
        return Verdict(
            "underfitting",
            tr(
                "Underfitting: {train} on the training rows, where a linear model has {linear}.",
                **facts,
            ),
            tr("Train for longer, or try Levenberg-Marquardt, another seed or Auto-fit."),
        )
    if (1 - skill) * evidence.pattern > 0.12:
        return Verdict(
            "underfitting",
            tr(
                "Underfitting: {train} on the training rows, and the errors show a pattern "
                "that it has missed.",
                **facts,
            ),
            tr("Try more neurons or more epochs, or Auto-fit."),
        )
    return None


def _beats_linear(held: Losses) -> bool:
    gains = held.linear - held.network
    gain, whole = float(gains.mean()), float(held.linear.mean())
    if whole <= 1e-12 * held.guess:
        return False
    if gain > whole / 2:
        # A few huge errors of the linear model make the standard error as large as the gain.
        return bool((gains > 0).sum() > 2)
    matters = gain > max(0.05 * whole, 0.005 * held.guess)
    return matters and gain > 1.65 * gains.std() / math.sqrt(len(gains))


def most_pressing(verdicts: dict[str, Verdict]) -> str:
    order = list(VERDICT_TITLES)
    return min(verdicts, key=lambda name: order.index(verdicts[name].code))


def overall(verdicts: dict[str, Verdict]) -> Verdict:
    """The most pressing of several targets' verdicts, with the target named."""
    found = verdicts[name := most_pressing(verdicts)]
    if len(verdicts) == 1:
        return found
    alike = sum(other.code == found.code for other in verdicts.values())
    facts = {"sentence": found.sentence, "name": name, "alike": alike, "count": len(verdicts)}
    if alike == 1:
        sentence = tr("{sentence} (That is “{name}”, the worst of {count} targets.)", **facts)
    else:
        sentence = tr(
            "{sentence} (That is “{name}”; {alike} of {count} targets have this verdict.)", **facts
        )
    return replace(found, sentence=sentence)
