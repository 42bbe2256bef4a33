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
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.storage.lessons import course, course_number, read_lesson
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
    assert len(course()) >= 16
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert all(re.search(rf'(play|Played)\("{name}"', tests) for name in course())


@pytest.mark.parametrize("name", course())
def test_a_lesson_is_whole_in_both_languages_and_they_give_the_same_figures(name):
    lesson = read_lesson(name)
    assert lesson.table.generated and any(step.button for step in lesson.steps)
    texts = [lesson.title, lesson.text]
    for part in (lesson, *lesson.steps):
        texts += filter(None, [part.question, part.answer, *part.choices])
    texts += [words for step in lesson.steps for words in (step.text, step.button) if words]
    for words in texts:
        assert set(words) == set(LANGUAGES)
        assert re.search("[\u4e00-\u9fff]", words["zh_CN"]) or not re.search("[a-z]", words["en"])
        assert figures(words, "en") == figures(words, "zh_CN")


@pytest.mark.parametrize("name", course())
def test_a_result_waits_for_a_guess(name):
    lesson = read_lesson(name)
    guesses = [step for step in lesson.steps if step.answer]
    assert guesses and all(step.question and step.button for step in guesses)
    assert all(step.correct is not None for step in guesses)


def test_the_released_lessons_keep_their_numbers():
    released = (
        "backpropagation learning-rate momentum damping lm-epoch engine-race local-minima "
        "overfitting hidden-size presentation catalyst"
    )
    assert list(map(course_number, released.split())) == list(map(str, range(1, 12)))


def test_one_neuron(play):
    it = play("one-neuron")
    both, alone, layered, helped = runs = [it.run(step) for step in (1, 2, 3, 4)]
    assert [len(run.weights) for run in runs] == [3, 3, 9, 4]
    a, b = (it.lesson.table.column(name).values for name in "ab")
    exclusive = a + b - it.says(4, "2") * a * b

    def answers(run):
        return np.ravel(run.model.predict(run.setup.table))

    assert list(exclusive) == list(a != b) and len(set(zip(a, b, strict=True))) == 4
    assert answers(both) == pytest.approx(a * b, abs=0.02) and it.choice(1) == "Yes"
    assert answers(alone) == pytest.approx([it.says(2, "0.5")] * 4) and it.accepts(2, 0.5)
    for step, run in (3, layered), (4, helped):
        assert answers(run) == pytest.approx(exclusive, abs=0.02) and it.choice(step) == "Yes"
    assert list(helped.problem.inputs[:, 2]) == list(a * b)
    # Both hidden neurons' lines have the two rows that are on to one side, and one other row.
    lines, biases = layered.problem.network.layers(layered.weights)[0]
    sides = lines @ [a, b] + biases[:, None] > 0
    assert (sides[:, 1] == sides[:, 2]).all() and (sides[:, 0] != sides[:, 3]).all()
    sums = np.random.default_rng(0).normal(size=(20, 3)) @ [a, b, np.ones(4)]
    assert sums @ exclusive == pytest.approx(sums @ (1 - exclusive)) and it.choice(0) == "No"


def test_transfer(play):
    it = play("transfer")
    line, tanh, relu, logistic = runs = [it.run(step) for step in (1, 2, 3, 4)]
    sizes = [it.says(step, size) for step, size in enumerate(("8", "8", "20", "8"), 1)]
    assert [run.problem.network.sizes[1] for run in runs] == sizes

    def corners(run):
        curve = run.model.predict(np.linspace(-3, 3, 2001))
        bent = np.abs(np.diff(np.ravel(curve), 2)) > 1e-9
        return int((np.diff(bent.astype(int)) > 0).sum()), int(bent.sum())

    bare = it.run(design=line.setup.experiment.design.changed(hidden=()))
    assert rmse(line) == it.rounds_to(1, "0.72") and rmse(line) == pytest.approx(rmse(bare))
    assert corners(line) == (0, 0) and it.choice(1) == "One straight line"
    assert 3 < corners(relu)[0] <= 20 and corners(relu)[1] <= 40 < corners(tanh)[1]
    assert it.choice(3).startswith("Straight pieces") and rmse(relu) > 1.2 * rmse(tanh)
    assert (rmse(tanh), rmse(logistic)) == (it.rounds_to(2, "0.10"), it.rounds_to(4, "0.10"))
    assert it.accepts(2, rmse(tanh)) and it.choice(4) == "Yes"
    net, steepest = np.linspace(-5, 5, 101), {}
    for name in "logistic", "tanh", "relu":
        TRANSFERS[name].apply(net, value := np.empty(101))
        steepest[name] = TRANSFERS[name].slope(net, value).max()
    assert steepest == {"logistic": it.says("answer", "0.25"), "tanh": 1, "relu": 1}
    assert it.accepts(0, "1/4")


def test_scaling(play):
    it = play("scaling")
    kelvin, catalyst, _ = (column.values for column in it.lesson.table.columns)
    assert (kelvin.min(), kelvin.max()) == (it.says("text", "300"), it.says("text", "400"))
    assert it.says("text", "0.01") <= catalyst.min() < catalyst.max() <= it.says("text", "0.05")

    def slopes(run):
        weights, biases = run.problem.network.layers(run.weights)[0]
        return 1 - np.tanh(weights @ run.problem.inputs.T + biases[:, None]) ** 2

    before, after = it.begun(1), it.begun(3)
    assert before.weights == pytest.approx(after.weights) and np.abs(after.weights).max() < 2
    assert not slopes(before).any() and it.accepts(1, 0) and np.median(slopes(after)) > 0.3
    raw, scaled = it.run(2), it.run(3)
    assert raw.algorithm.name == "lm" and raw.stop.code == "gradient" and it.choice(2) == "No"
    answers = np.ravel(raw.model.predict(it.lesson.table))
    assert answers == pytest.approx(np.full(len(kelvin), raw.problem.targets.mean()))
    assert (rmse(raw), rmse(scaled)) == (it.rounds_to(2, "0.23"), it.rounds_to(3, "0.02"))
    assert rmse(raw) / rmse(scaled) == pytest.approx(10, rel=0.15) and it.choice(3) == "About 10"
    scale = scaled.model.encoding.inputs[0]
    assert scale.centre == it.says("answer", "350")
    assert it.accepts(0, (it.says("question", "375") - scale.centre) * scale.gain)


def test_cg_adam(play):
    it = play("cg-adam")
    plain, conjugate, adam, bold = runs = [it.run(step) for step in range(4)]
    assert {run.stop.code for run in runs} == {"goal"}
    assert plain.rules.goal == it.says("text", "0.0001") and plain.epoch == it.says("text", "118")
    assert conjugate.epoch == len(conjugate.weights) == it.says(1, "2") and it.accepts(1, 2)
    wider = conjugate.setup.experiment.design.resized([2])
    assert it.run(1, design=wider).epoch > wider.network(1, 1).weight_count
    first = it.begun(2)
    assert list(-first.state.point.gradient) == [it.rounds_to(2, "11.3"), it.rounds_to(2, "6")]
    start = first.weights
    first.step()
    assert first.weights - start == pytest.approx([it.says(2, "0.5")] * 2) and it.accepts(2, 0.5)
    assert adam.epoch == it.says(2, "82") and rises(adam) > 5
    assert bold.algorithm.rate == it.says(3, "2") and it.choice(3) == "No"
    assert np.ptp(it.paths(3)[0].places[:, 0]) > np.ptp(it.paths(2)[0].places[:, 0])
    assert it.run(algorithm=algorithm("gd", rate=2)).stop.code == "diverged"
    assert adam.algorithm.takes_samples and not conjugate.algorithm.takes_samples


def test_test_score(play):
    it = play("test-score")
    table = it.lesson.table
    batch, strength = table.column("batch").values, table.column("strength").values
    assert list(np.bincount(batch)) == [it.says("text", "4")] * int(it.says("text", "20"))
    assert strength.std() == it.rounds_to("text", "6")
    twins, apart, leaking, redrawn = (it.run(step) for step in (1, 2, 3, 4))

    def twinned(run):
        parts = run.setup.dataset.parts
        return np.isin(batch[parts["test"].rows], batch[parts["train"].rows])

    assert twinned(twins).all() and not twinned(apart).any() and not twinned(leaking).any()
    assert rmse(twins) == it.rounds_to(1, "1.2") and it.choice(1) == "Yes"
    assert rmse(apart) == it.rounds_to(2, "6.65") and it.accepts(2, rmse(apart))
    assert rmse(leaking) == it.rounds_to(3, "0.5") and it.choice(3) == "No"
    assert np.corrcoef(table.column("price").values, strength)[0, 1] > 0.99
    assert redrawn.setup.experiment.with_value("split.seed", 0) == twins.setup.experiment
    assert rmse(redrawn) == it.rounds_to(4, "5") and it.choice(4) == "Several times over"
    assert len(twinned(redrawn)) == it.says(4, "20")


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
    assert it.accepts(1, output) and it.choice(3) == "Raise it" and it.view().blank


def test_learning_rate(play):
    it = play("learning-rate")
    slow, good, wild = runs = [it.run(step) for step in (1, 2, 3)]
    assert [run.algorithm.rate for run in runs] == [it.says(1, "0.01"), 0.1, 0.5]
    assert slow.epoch == good.epoch == it.says(1, "300")
    assert (rmse(slow), rmse(good)) == (it.rounds_to(1, "0.31"), it.rounds_to(2, "0.13"))
    assert wild.stop.code == "diverged" and wild.epoch < it.says(3, "15")
    assert it.accepts(2, rmse(good)) and (it.choice(1), it.choice(3)) == ("No", "Far worse")


def test_the_largest_safe_rate_is_two_over_the_sharpest_curvature():
    it = Played("momentum")  # whose error is an exact quadratic
    rows = np.c_[it.lesson.table.column("p").values, np.ones(3)]
    limit = 2 / np.linalg.eigvalsh(2 * rows.T @ rows / 3).max()
    stops = [it.run(algorithm=algorithm("gd", rate=f * limit)).stop.code for f in (0.98, 1.02)]
    assert stops == ["goal", "diverged"] and limit == it.rounds_to(2, "0.18")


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
    assert list(map(it.choice, (1, 2, 3))) == ["About the same", "Diverge", "It arrives"]


def test_damping(play):
    it = play("damping")
    run = it.begun()
    fan = steps.fan_at(run.state.point, 161, run.algorithm)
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
    assert (it.choice(2), it.choice(3)) == ("No", "Worse than it began") and it.accepts(4, 0)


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
    assert phases[1].control == it.says(2, "0.01") and it.accepts(2, phases[-1].control)
    assert it.accepts(1, misses[0, 0]) and it.choice(0) == "No"


def test_local_minima(play):
    it = play("local-minima")
    stuck, restarted, annealed, roomy = (it.run(step) for step in (1, 2, 3, 4))
    assert rmse(stuck, "train") == it.rounds_to(1, "0.18")
    assert max(rmse(run, "train") for run in (restarted, annealed, roomy)) < it.says(2, "0.09")
    assert [run.problem.network.sizes[1] for run in (stuck, annealed, roomy)] == [3, 3, 6]
    rules = stuck.rules.changed(epochs=it.says("answer", "2000"))
    for aids in ((), (aid("jitter"),)):
        assert rmse(it.run(rules=rules, aids=aids), "train") == it.rounds_to("answer", "0.18")
    assert list(map(it.choice, range(5))) == ["No", "No", "Yes", "Yes", "Less likely"]


def test_spare_neurons_stick_less_often():
    it = Played("local-minima")
    rules = it.setup().experiment.rules.changed(epochs=60)
    few, many = (
        sum(rmse(it.run(step, seed=seed, rules=rules), "train") > 0.1 for seed in range(8))
        for step in (1, 4)
    )
    assert many < few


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
    tested = loose.history["test_mse"]
    assert tested[0] > 5 * tested.min() < tested[-1] and it.choice(1) == "Fall, then climb"
    assert it.accepts(2, rmse(stopped)) and rmse(stopped, "train") > rmse(loose, "train")
    assert it.accepts(3, bayes.history["gamma"][-1])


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
    assert it.choice(1) == "No" and it.accepts(2, 4) and it.accepts(3, len(four.weights))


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
    assert list(map(it.choice, (1, 2, 3, 4))) == ["Yes", "Far better", "About the same", "Yes"]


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
    assert list(map(it.choice, (1, 2, 3))) == ["No", "Under 20", "Several times as large"]
