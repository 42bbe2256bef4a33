"""Each lesson of the course is run, and what it says is held against what happens.

A figure is read back from the lesson's own text, in both languages, so neither can drift. Runs are
made twice, the second time from weights that are nudged as another machine's rounding would.
"""

import re
from pathlib import Path

import numpy as np
import pytest

from lmbp_gui.algorithms import algorithm
from lmbp_gui.core.errors import UserError
from lmbp_gui.storage.lessons import course, read_lesson
from lmbp_gui.studies import CrossValidation, SizeSearch
from lmbp_gui.training.aids import aid
from lmbp_gui.training.teaching import steps
from lmbp_gui.training.teaching.trace import trace_epoch
from tests.storage.lessons.playing import LANGUAGES, Played, figures


@pytest.fixture(params=[0.0, 1e-11], ids=["exact", "nudged"])
def play(request):
    return lambda name: Played(name, request.param)


def errors(run):
    return run.history["train_mse"]


def rmse(run, part="test"):
    return run.metrics[part]["rmse"]


def rises(run):
    return int((np.diff(errors(run)) > 0).sum())


def test_every_lesson_has_its_claims_tested():
    assert len(course()) >= 11
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert all(f"def test_{name.replace('-', '_')}(" in tests for name in course())


@pytest.mark.parametrize("name", course())
def test_a_lesson_is_whole_in_both_languages_and_they_give_the_same_figures(name):
    lesson = read_lesson(name)
    assert lesson.table.generated and any(step.button for step in lesson.steps)
    texts = [lesson.title, lesson.text, lesson.question, lesson.answer]
    texts += [words for step in lesson.steps for words in (step.text, step.button) if words]
    for words in texts:
        assert set(words) == set(LANGUAGES)
        assert re.search("[\u4e00-\u9fff]", words["zh_CN"])
        assert figures(words, "en") == figures(words, "zh_CN")


def test_backpropagation(play):
    it = play("backpropagation")
    run = it.begun()
    assert (len(run.weights), it.lesson.table.rows) == (7, 1)
    assert run.problem.inputs.item() == it.says("text", "1")
    assert run.problem.targets.item() == it.rounds_to("text", "1.707")
    assert run.algorithm.rate == it.says(1, "0.1")
    trace = trace_epoch(run.fork())
    _, output, error = (matrix.values.item() for matrix in trace.stage("errors").matrices)
    assert (output, error) == (it.rounds_to(1, "0.446"), it.rounds_to(1, "1.261"))
    hidden, last = (matrix.values[0] for matrix in trace.stage("sensitivities").matrices)
    outputs, joining = trace.stage("forward").matrices[2].values[0], run.weights[4:6]
    assert list(joining * [1, -1]) == [it.rounds_to("answer", f) for f in ("0.09", "0.17")]
    assert hidden == pytest.approx(last * joining * outputs * (1 - outputs))
    assert hidden.prod() < 0
    before = run.weights
    run.step()
    assert run.weights - before == pytest.approx(-0.1 * np.r_[hidden, hidden, last * outputs, last])
    assert list(errors(run)) == [it.rounds_to(1, "1.59"), it.rounds_to(1, "0.90")]
    (bold := it.begun(3)).step()
    assert bold.algorithm.rate == 1 and errors(bold)[1] == it.rounds_to(3, "3.41")


def test_learning_rate(play):
    it = play("learning-rate")
    slow, good, wild = runs = [it.run(step) for step in (1, 2, 3)]
    assert [run.algorithm.rate for run in runs] == [it.says(1, "0.01"), 0.1, 0.5]
    assert slow.epoch == good.epoch == it.says(1, "300")
    assert (rmse(slow), rmse(good)) == (it.rounds_to(1, "0.31"), it.rounds_to(2, "0.13"))
    assert wild.stop.code == "diverged" and wild.epoch < it.says(3, "15")


def test_the_largest_safe_rate_is_two_over_the_sharpest_curvature():
    it = Played("momentum")  # whose error is an exact quadratic
    rows = np.c_[it.lesson.table.column("p").values, np.ones(3)]
    limit = 2 / np.linalg.eigvalsh(2 * rows.T @ rows / 3).max()
    stops = [it.run(algorithm=algorithm("gd", rate=f * limit)).stop.code for f in (0.98, 1.02)]
    assert stops == ["goal", "diverged"]


def test_momentum(play):
    it = play("momentum")
    plain, calm, wild, quick = (it.paths(step)[0] for step in range(4))

    def turns(path):
        moves = np.diff(path.places, axis=0)
        return int(((moves[1:] * moves[:-1]).sum(axis=1) < 0).sum())

    assert plain.algorithm.rate == calm.algorithm.rate == it.says(1, "0.17")
    assert calm.algorithm.momentum == quick.algorithm.momentum == it.says("question", "0.7")
    assert turns(calm) < turns(plain) / 2
    assert len(plain.errors) - 1 == it.says(1, "40") == it.says(3, "40")
    assert calm.errors[-1] == it.rounds_to(1, "0.055")
    assert plain.errors[-1] == it.rounds_to(1, "0.064")
    assert wild.algorithm.rate == quick.algorithm.rate == it.says(2, "0.6") and wild.diverged
    assert quick.errors[-1] < it.says(3, "0.000001")
    heavy = it.run(algorithm=quick.algorithm.changed(momentum=it.says("question", "0.99")))
    assert errors(heavy)[40] == it.rounds_to("answer", "1.2") and heavy.epoch > 200


def test_damping(play):
    it = play("damping")
    run = it.begun()
    fan = steps.fan_at(run.state.point, 161)
    assert fan.losses[0] > fan.before > fan.losses.min()
    lengths = np.linalg.norm(fan.steps, axis=1)
    assert (np.diff(lengths) < 0).all()
    downhill = -run.state.point.gradient / np.linalg.norm(run.state.point.gradient)
    assert fan.steps[-1] @ downhill / lengths[-1] > 0.999
    lm, newton = it.paths(2)
    assert list(newton.errors[:2]) == [it.rounds_to(2, "0.021"), it.rounds_to(2, "0.18")]
    assert lm.errors[-1] < 1e-10 and newton.errors.min() > 1e-3
    flung, damped = it.run(3), it.run(4)
    assert flung.problem.free_count == damped.problem.free_count == 7
    assert np.abs(flung.state.point.weights).max() > it.says(3, "1000")
    assert flung.stop.code == "gradient" and errors(flung)[-1] > errors(flung)[0]
    assert rises(damped) == 0 and errors(damped)[-1] < 1e-10
    assert damped.algorithm.factor == it.says("answer", "10")


def test_lm_epoch(play):
    it = play("lm-epoch")
    run = it.begun()
    jacobian, misses = (each.values for each in trace_epoch(run.fork()).stage("jacobian").matrices)
    assert list(-misses.ravel()) == [it.rounds_to(1, "2"), it.rounds_to(1, "7")]
    assert jacobian.shape == (2, it.says("answer", "4"))
    assert np.linalg.matrix_rank(jacobian.T @ jacobian) == it.says("answer", "2")
    assert it.run(algorithm="gauss-newton").stop.code == "singular"
    run.step()
    assert list(2 * errors(run)) == [it.rounds_to(1, "53"), it.rounds_to(1, "2.87")]
    timid, phases = it.begun(2), []
    assert timid.weights[0] == it.rounds_to(2, "0.1")
    timid.step(phases.append)
    assert [phase.kind for phase in phases] == ["jacobian", *["rejected"] * 3, "accepted"]
    assert phases[-1].control == pytest.approx(it.says(2, "10"))


def test_local_minima(play):
    it = play("local-minima")
    stuck, restarted, annealed, roomy = (it.run(step) for step in (1, 2, 3, 4))
    assert rmse(stuck, "train") == it.rounds_to(1, "0.18")
    assert max(rmse(run, "train") for run in (restarted, annealed, roomy)) < it.says(2, "0.09")
    assert [run.problem.network.sizes[1] for run in (stuck, annealed, roomy)] == [3, 3, 6]
    rules = stuck.rules.changed(epochs=it.says("answer", "2000"))
    for aids in ((), (aid("jitter"),)):
        assert rmse(it.run(rules=rules, aids=aids), "train") == it.rounds_to("answer", "0.18")


def test_overfitting(play):
    it = play("overfitting")
    loose, stopped, bayes = (it.run(step) for step in (1, 2, 3))
    assert len(loose.weights) == it.says("text", "61")
    assert loose.problem.rows == it.says("text", "30")
    x, y = (column.values for column in it.lesson.table.columns)
    assert np.std(y - np.sin(2 * x)) == it.rounds_to("text", "0.1")
    assert rises(loose) == 0 and rmse(loose) > it.says(1, "0.5")
    assert stopped.kept_epoch == stopped.history["validation_mse"].argmin()
    assert (rmse(stopped), rmse(bayes)) == (it.rounds_to(2, "0.14"), it.rounds_to(3, "0.12"))
    assert bayes.kept_epoch == bayes.epoch
    assert bayes.history["gamma"][-1] == pytest.approx(it.says(3, "10"), abs=1)


def test_hidden_size(play):
    it = play("hidden-size")
    two, four = it.run(1), it.run(3)
    assert (rmse(two), rmse(four)) == (it.rounds_to(1, "0.6"), it.rounds_to(3, "0.1"))
    assert len(four.weights) == it.says(3, "13")
    (search := SizeSearch(it.setup(2), it.view(2).study_plan)).run(jobs=1)
    tried = {each.value[0]: each for each in search.tried}
    assert (min(tried), max(tried)) == (it.says(2, "1"), it.says(2, "12"))
    assert min(tried, key=lambda size: tried[size].error()) == it.says(2, "4")
    assert tried[4].error() < tried[1].error() / 20 and search.choice is tried[4]
    large, small = (tried[it.says("answer", size)] for size in ("12", "4"))
    assert large.error("train") < small.error("train") and large.error() > small.error()


def test_presentation(play):
    it = play("presentation")
    batch, samples, blocks, lm = (it.run(step) for step in (1, 2, 3, 4))
    assert batch.problem.rows == it.says("text", "84") == it.says(2, "84")
    assert batch.epoch == it.says(1, "60") and rises(batch) == 0
    assert (rmse(batch), rmse(samples)) == (it.rounds_to(1, "0.31"), it.rounds_to(2, "0.11"))
    assert rises(samples) > 10 and rises(lm) > 10
    assert rmse(blocks) == pytest.approx(rmse(batch), rel=0.05)
    assert lm.problem.rows / lm.setup.experiment.aid("presentation").blocks == it.says(
        "answer", "21"
    )
    assert errors(lm)[-1] == pytest.approx(lm.problem.at(lm.state.point.weights).mse)
    with pytest.raises(UserError, match="a few at a time"):
        it.run(2, algorithm="lm")


def test_catalyst(play):
    it = play("catalyst")
    bp, lm = it.run(1), it.run(2)
    assert it.lesson.table.rows == it.says("text", "25")
    assert lm.rules.goal == it.says("text", "0.001")
    assert (lm.problem.rows, len(lm.weights)) == (it.says("text", "20"), it.says("text", "51"))
    assert lm.problem.error_count == it.says("answer", "60") and lm.metrics["test"]["rows"] == 5
    assert bp.algorithm.rate == it.says(1, "0.1")
    assert (bp.stop.code, bp.epoch) == ("epochs", it.says(1, "1000"))
    assert lm.stop.code == "goal" and lm.epoch < it.says(2, "20")
    assert rmse(lm, "train") == it.rounds_to(3, "0.005")
    (folds := CrossValidation(it.setup(3), it.view(3).study_plan)).run(jobs=1)
    assert folds.to_json()["mean"]["rmse"] > 3 * 0.005
