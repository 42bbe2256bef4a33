"""The verdict on tables that would flatter a model, and on sound ones."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

import lmbp_gui as lmbp

CASES = runpy.run_path(Path(__file__).parents[3] / "scripts/bench/_traps.py")
MAKERS = CASES["TRAPS"] | CASES["SOUND"]
RANDOM = np.random.default_rng(0)
A, B, C, NOISE = RANDOM.uniform(1, 3, (4, 400)).round(3)


def judged(columns, **options):
    return lmbp.judge(lmbp.train(columns, **options).trained)


@pytest.mark.parametrize("name", MAKERS)
def test_a_fit_is_called_good_where_it_holds_on_later_rows(name):
    first, later = MAKERS[name](np.random.default_rng(1))
    found = judged(first)
    scores = found.model.score(later)
    met = scores["r2"] if "r2" in scores else 2 * scores["balanced_accuracy"] - 1
    if found.verdict.code == "good":
        assert met > 0.7
    elif found.verdict.code != "unchecked":
        assert min(met, found.verdict.skill) < 0.9, found.verdict


@pytest.mark.parametrize(
    ("target", "names"),
    [(A * B / 100, "“a”, “b”"), ((A / B).round(3), "“a”, “b”"), (A * B * B / C, "“a”, “b”, “c”")],
)
def test_a_target_that_was_worked_out_from_inputs_is_in_doubt(target, names):
    columns = {"a": A, "b": B, "c": C, "other": NOISE, "y": target}
    found = judged(columns)
    assert found.verdict.code == "suspect" and f"ratio of {names}." in found.verdict.sentence
    assert judged(columns, input=list("abc")).verdict.code == "good"


def test_a_measured_product_is_no_leak():
    y = (A * B + RANDOM.normal(0, 0.02, 400)).round(3)
    assert judged({"a": A, "b": B, "c": C, "y": y}).verdict.code == "good"


def test_several_targets_lead_with_the_worst():
    columns = {"a": A, "b": B, "big": 1e6 * np.sin(3 * A), "small": np.cos(3 * B) + NOISE / 2}
    assert "“small”, the worst" in judged(columns, target=["big", "small"]).verdict.sentence
    folds = lmbp.cross_validate(columns, 2, target=["big", "small"], epochs=20, jobs=1)
    assert "of “small”" in folds.summary and folds.mean("rmse", "small") < 1


def test_classes_get_probabilities_and_scores_of_their_own():
    labels = np.where(A + NOISE > 5.3, "rare", np.where(B > 2, "high", "low"))
    found = judged(columns := {"a": A, "b": B, "y": labels})
    assert found.model.class_scores(columns).sum(axis=1) == pytest.approx(1)
    scores, said = found.model.score(columns)["classes"], found.model.predict(columns)[:, 0]
    theirs = precision_recall_fscore_support(labels, said.astype(str), zero_division=0)
    for key, values in zip(("precision", "recall", "f1", "rows"), theirs, strict=True):
        assert [its[key] or 0 for its in scores.values()] == pytest.approx(values)
    assert found.verdict.code == "missed_class" and "“rare”" in found.verdict.sentence


def test_balancing_finds_a_rare_class_and_is_no_underfitting():
    columns = {"a": A, "b": B, "y": np.where(A + NOISE > 5.2, "rare", "usual")}
    plain, balanced = judged(columns, hidden=1), judged(columns, hidden=1, aid="balance")
    assert balanced.verdict.code not in ("missed_class", "underfitting")
    assert balanced.verdict.skill > plain.verdict.skill


def test_a_class_that_is_never_predicted_is_named():
    labels = np.where(NOISE > 2.9, "fault", "ok")
    assert "never predicts “fault”" in judged({"a": A, "y": labels}, hidden=0).verdict.sentence


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"hidden": 1}, "more neurons", "Levenberg"),
        ({"epochs": 1, "set": {"mu": 1e6}}, "for longer", "Levenberg"),
        ({"algorithm": "gd", "epochs": 2}, "Levenberg", "neurons"),
        ({"algorithm": "gd", "set": {"rate": 1e3}}, "smaller steps", "longer"),
        ({"set": {"mu": 1e-9, "mu_ceiling": 1e-8}}, "ceiling", "minimum"),
        ({"patience": 0, "epochs": 300}, "Good fit", "neurons"),
    ],
)
def test_advice_fits_the_run(options, said, unsaid):
    run = lmbp.train({"a": A, "y": np.sin(6 * A) + A}, **options)
    text = f"{run.stop_reason} {lmbp.judge(run.trained).verdict}"
    assert said in text and unsaid not in text, text
