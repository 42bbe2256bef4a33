"""One sentence on how good a model is. It is "good" only if the score should hold on new rows."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.table import names_text, shortened
from lmbp_gui.training.judging.advice import Cause, Making, advice
from lmbp_gui.training.judging.evidence import Evidence, RowErrors

Code = Literal[
    "suspect",
    "unstable",
    "naive",
    "drift",
    "overfitting",
    "missed_class",
    "underfitting",
    "weak",
    "linear",
    "unchecked",
    "good",
]
# From the most pressing to the least.
VERDICT_TITLES: dict[Code, str] = {
    "suspect": phrase("Score in doubt"),
    "unstable": phrase("Blows up"),
    "naive": phrase("No better than repeating the past"),
    "drift": phrase("Does not hold over time"),
    "overfitting": phrase("Overfitting"),
    "missed_class": phrase("Misses a class"),
    "underfitting": phrase("Underfitting"),
    "weak": phrase("Weak fit"),
    "linear": phrase("No better than linear"),
    "unchecked": phrase("Not checked"),
    "good": phrase("Good fit"),
}
TOO_FEW_ROWS = 10
FEW_ROWS = 30
_ROWS_TO_JUDGE_A_CLASS = 5
_PLAINLY_USEFUL = 0.8  # a skill on unseen rows at which a better one in training is no fault

_Diagnosis = tuple[Code, Cause, str]


@dataclass(frozen=True)
class Verdict:
    code: Code
    sentence: str
    advice: str
    skill: float = 0.0  # on the rows that are judged on: 1 for no error, 0 for a guess

    def __str__(self) -> str:
        return f"{self.sentence} {self.advice}"


def verdict(evidence: Evidence, making: Making) -> Verdict:
    code, cause, sentence = _diagnosis(evidence)
    if (
        code in ("good", "linear")
        and (held := evidence.held)
        and 3 * evidence.seen > len(held.network)
    ):
        code, cause = "unchecked", "seen"
        sentence = tr(
            "Not checked: {held} flatters the model, as about {share:.0%} of those rows repeat "
            "the inputs or the subject of a training row.",
            held=evidence.score(held),
            share=min(evidence.seen / len(held.network), 1),
        )
    elif code == "good" and held and evidence.inherited:
        code, cause = "unchecked", "seen"
        sentence = tr(
            "Not checked: {held} flatters the network if it learnt from those rows before it was "
            "imported.",
            held=evidence.score(held),
        )
    if evidence.suspicion and cause not in ("exploded", "constant"):
        score = evidence.score(evidence.parts[evidence.judged_on])
        code, cause = "suspect", "suspect"
        sentence = tr("Score in doubt ({score}). {why}", score=score, why=evidence.suspicion)
    said, held = advice(cause, making), evidence.held
    if held and TOO_FEW_ROWS <= (count := len(held.network)) < FEW_ROWS and cause != "few held":
        said += " " + tr(
            "This rests on only {count} rows, so cross-validate to be sure.", count=count
        )
    return Verdict(code, sentence, said, evidence.skill(evidence.parts[evidence.judged_on]))


def _diagnosis(evidence: Evidence) -> _Diagnosis:
    train, held = evidence.parts.get("train"), evidence.held
    if not math.isfinite(evidence.skill(train or evidence.parts["test"])):
        sentence = tr("Underfitting: the network's outputs are too large to score.")
        return "underfitting", "exploded", sentence
    if train and not evidence.classes and not train.guess:
        sentence = tr("Not checked: the target has the same value in every training row.")
        return "unchecked", "constant", sentence
    if not (train or evidence.classes or evidence.parts["test"].guess):
        sentence = tr("Not checked: the target has the same value in all these rows.")
        return "unchecked", "no spread", sentence
    if held and len(held.network) >= TOO_FEW_ROWS:
        return _on_held_rows(evidence, held)
    if found := _missed_class(evidence) or _underfitting(evidence):
        return found
    if held:
        sentence = tr(
            "Not checked: too few rows are held out ({count}) to trust their {held}.",
            held=evidence.score(held),
            count=len(held.network),
        )
        return "unchecked", "few held", sentence
    sentence = tr(
        "Not checked: no rows were held out, and the score on the training rows ({train}) "
        "may flatter the model.",
        train=evidence.score(evidence.parts["train"]),
    )
    return "unchecked", "nothing held", sentence


def _on_held_rows(evidence: Evidence, held: RowErrors) -> _Diagnosis:
    rows = tr("the latest rows") if evidence.in_time else tr("the test rows")
    rows = rows if "train" in evidence.parts else tr("these rows")
    rows = rows if evidence.judged_on == "test" else tr("the validation rows")
    if evidence.baselines:
        rows = tr("{rows}, {manner}", rows=rows, manner=evidence.baselines.manner)
    facts = {
        "rows": rows,
        "held": evidence.score(held),
        "train": evidence.score(evidence.parts.get("train", held)),
        "linear": evidence.score(held, linear=True),
    }
    skill = evidence.skill(held)
    poor = skill < (0.35 if evidence.classes else 0.5)
    if _drifts(evidence, held):
        sentence = tr(
            "Does not hold over time: {train} on the earlier rows, but {held} on {rows}.", **facts
        )
        return "drift", "drift", sentence
    if evidence.by_class and (found := _missed_class(evidence)):
        return found
    if skill < _PLAINLY_USEFUL and _overfits(evidence, held):
        sentence = tr(
            "Overfitting: {train} on the training rows, but only {held} on {rows}.", **facts
        )
        return "overfitting", "overfit", sentence
    if found := _missed_class(evidence) or _underfitting(evidence):
        return found
    if poor and (held.linear is None or max(skill, evidence.skill(held, linear=True)) < 0.1):
        return "weak", "weak", tr("Weak fit: only {held} on {rows}.", **facts)
    fitted = evidence.on_scale or held
    scaled = {"held": evidence.score(fitted), "linear": evidence.score(fitted, linear=True)}
    if held.linear is not None and not _beats_linear(fitted):
        if evidence.on_scale:
            facts |= scaled | {"rows": tr("{rows}, on the target's scale", rows=rows)}
        if evidence.skill(fitted) > evidence.skill(fitted, linear=True) + 0.005:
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
        return (
            "linear",
            "weak" if poor else "close but linear" if skill > 0.9 else "linear",
            sentence,
        )
    if poor:
        sentence = tr(
            "Weak fit: only {held} on {rows}, though a linear model has {linear}.", **facts
        )
        return "weak", "weak", sentence
    if _may_be_luck(evidence, held):
        sentence = tr(
            "Not checked: {held} on {rows} may be luck, as they are worth only about {count} "
            "unrelated rows.",
            count=round(held.independent),
            **facts,
        )
        return "unchecked", "few held", sentence
    sentence = tr("Good fit: {held} on {rows}.", **facts)
    if evidence.on_scale:
        more = tr(
            "On the target's scale, it has {held} against {linear} for a linear model.", **scaled
        )
        return "good", "good", f"{sentence} {more}"
    if held.linear is None:
        return "good", "good", sentence
    return (
        "good",
        "good",
        tr("Good fit: {held} on {rows}, against {linear} for a linear model.", **facts),
    )


def _overfits(evidence: Evidence, held: RowErrors) -> bool:
    """The held-out error is higher by more than chance, and by enough to matter."""
    train = evidence.parts.get("train")
    if train is None or evidence.skill(train) < 0.1:
        return False  # it has not even fitted the training rows
    trained, unseen = float(train.network.mean()), float(held.network.mean())
    count = held.independent if evidence.by_class else len(held.network)
    if evidence.classes:
        return unseen - trained > max(0.08, 2 * math.sqrt(abs(unseen * (1 - unseen)) / count))
    if count >= FEW_ROWS and evidence.skill(train) - evidence.skill(held) > 0.5:
        return True
    beyond_chance = not unseen <= trained * (1.25 + 3 * math.sqrt(2 / count))
    return beyond_chance and not unseen - trained <= 0.1 * max(held.guess, train.guess)


def _drifts(evidence: Evidence, held: RowErrors) -> bool:
    """The latest rows fare worse than unseen earlier ones, so the network is not to blame."""
    if not (evidence.in_time and evidence.judged_on == "test" and "train" in evidence.parts):
        return False
    if evidence.skill(evidence.parts["train"]) < 0.3:
        return False  # it never held
    earlier = evidence.parts.get("validation", evidence.parts["train"])
    fall = evidence.skill(earlier) - evidence.skill(held)
    # An error that has begun to grow goes on growing, so even a small fall counts.
    growing = held.network.mean() > 4 * earlier.network.mean() and fall > 0.03
    beyond_chance = growing and len(held.network) >= FEW_ROWS and not evidence.classes
    return bool(beyond_chance or (fall > 0.1 and _overfits(evidence, held)))


def _may_be_luck(evidence: Evidence, held: RowErrors) -> bool:
    """Whether the error on other such rows could well be most of that of a guess."""
    left = 1 - evidence.skill(held)
    if evidence.classes:  # a few rows that are all right prove little
        left += 0.5 / held.independent / max(held.guess, 1e-9)
    if held.independent < TOO_FEW_ROWS and left > 0.01 * held.independent:
        return True
    if left * math.exp(2.3 * math.sqrt(2 / held.independent)) > 0.75:
        return held.independent < 100
    second = evidence.parts.get("validation")
    return bool(second and held.independent < FEW_ROWS and evidence.skill(second) < 0.25)


def _missed_class(evidence: Evidence) -> _Diagnosis | None:
    if never := [each.label for each in evidence.classes if not each.ever_predicted]:
        sentence = tr("Misses a class: it never predicts {names}.", names=names_text(never))
        return "missed_class", "missed class", sentence
    judged = [
        each
        for each in evidence.classes
        if each.rows >= (_ROWS_TO_JUDGE_A_CLASS if each.found else 2)
    ]
    worst = min(judged, key=lambda each: each.found / each.rows, default=None)
    if not (evidence.by_class and worst and 2 * worst.found < worst.rows):
        return None
    sentence = tr(
        "Misses a class: it finds only {found:,} of the {rows:,} rows of “{name}”.",
        found=worst.found,
        rows=worst.rows,
        name=shortened(worst.label),
    )
    return "missed_class", "missed class", sentence


def _underfitting(evidence: Evidence) -> _Diagnosis | None:
    if (train := evidence.parts.get("train")) is None:
        return None
    skill, linear, held = evidence.skill(train), evidence.skill(train, linear=True), evidence.held
    facts = {"train": evidence.score(train), "linear": evidence.score(train, linear=True)}
    # A linear model that wins only on the training rows has merely memorised more of them.
    loses_unseen = held is None or (
        evidence.skill(held, linear=True) > max(evidence.skill(held), 0.1) + 0.05
    )
    if linear - skill > 0.1 and loses_unseen:
        sentence = tr(
            "Underfitting: {train} on the training rows, where a linear model has {linear}.",
            **facts,
        )
    elif (1 - skill) * evidence.pattern > 0.12:
        sentence = tr(
            "Underfitting: {train} on the training rows, and the errors show a pattern "
            "that it has missed.",
            **facts,
        )
    else:
        return None
    return "underfitting", "underfit", sentence


def _beats_linear(held: RowErrors) -> bool:
    assert held.linear is not None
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
    return min(verdicts, key=lambda name: (order.index(verdicts[name].code), verdicts[name].skill))


def overall(verdicts: dict[str, Verdict]) -> Verdict:
    """The worst of several targets' verdicts, with the target named."""
    found = verdicts[name := most_pressing(verdicts)]
    if len(verdicts) == 1:
        return found
    facts = {"sentence": found.sentence, "name": name, "count": len(verdicts)}
    sentence = tr("{sentence} (That is “{name}”, the worst of {count} targets.)", **facts)
    return replace(found, sentence=sentence)
