import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lmbp_gui.algorithms import algorithm, registry
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.training import aids
from lmbp_gui.training.examples import example
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.teaching.excerpt import Excerpt, Limits
from lmbp_gui.training.teaching.notation import WeightName, mathml, number
from lmbp_gui.training.teaching.trace import trace_epoch
from lmbp_gui.training.teaching.updates import UPDATES
from lmbp_gui.training.teaching.worksheet import to_html, worksheet
from lmbp_gui.training.trainer import Trainer

BP_START = [-0.27, -0.41, -0.48, -0.13, 0.09, -0.17, 0.48]


def textbook_lm():
    rows = np.array([[1.0], [2.0]])
    problem = Problem(Network([1, 1, 1], ["square", "linear"]), rows, rows)
    return Trainer(problem, algorithm("lm"), StopRules(), np.array([1.0, 0, 2, 1]))


def trainer(name="lm", sizes=(2, 3, 2), rows=9, last="linear", free=None, **settings):
    random = np.random.default_rng(1)
    network = Network(sizes, ["tanh"] * (len(sizes) - 2) + [last])
    targets = random.uniform(-1, 1, (rows, sizes[-1]))
    if last == "softmax":
        targets = np.eye(sizes[-1])[targets.argmax(axis=1)]
    problem = Problem(network, random.uniform(-1, 1, (rows, sizes[0])), targets, free=free)
    return Trainer(problem, algorithm(name, **settings), StopRules())


def values(stage):
    return [matrix.values for matrix in stage.matrices]


def test_the_worked_lm_epoch_has_the_books_numbers():
    sheet = worksheet(textbook_lm())
    _, n1, a1, n2, a2 = (column.ravel().tolist() for column in values(sheet.stage("forward")))
    assert (n1, a1, n2, a2) == ([1, 2], [1, 4], [3, 9], [3, 9])
    assert [s.ravel().tolist() for s in values(sheet.stage("sensitivities"))] == [
        [-4, -8],
        [-1, -1],
    ]
    jacobian, errors = values(sheet.stage("jacobian"))
    assert jacobian.tolist() == [[-4, -4, -1, -1], [-16, -8, -4, -1]]
    assert errors.ravel().tolist() == [-2, -7]
    curvature, slope = values(sheet.stage("curvature"))
    assert curvature[0].tolist() == [272, 144, 68, 20]
    assert slope.ravel().tolist() == [120, 64, 30, 9]
    new = [0.646865683, -0.124247438, 1.911716421, 0.997549]
    assert values(sheet.stage("step"))[0][2] == pytest.approx(new, abs=1e-6)
    assert sheet.stage("accepted").tries.tried[0][:2] == pytest.approx((0.01, 2.869238733))
    page = to_html(sheet, "<b>Mine</b>", digits=9)
    for wanted in "<td>−16</td>", "<td>0.646865683</td>", "2.86924", "&lt;b&gt;Mine":
        assert wanted in page
    assert not any(outside in page for outside in ("http", "<script", "src=", "<b>"))


def test_the_worked_backpropagation_step_has_the_books_numbers():
    network = Network([1, 2, 1], ["logistic", "linear"])
    problem = Problem(network, np.ones((1, 1)), np.array([[1 + np.sin(np.pi / 4)]]))
    sheet = worksheet(Trainer(problem, algorithm("bp", rate=0.1), StopRules(), np.array(BP_START)))
    assert values(sheet.stage("errors"))[2].item() == pytest.approx(1.260824753)
    first, second = values(sheet.stage("sensitivities"))
    assert first.ravel() == pytest.approx([-0.0495, 0.0997], abs=5e-5)
    assert second.item() == pytest.approx(-2.522, abs=5e-4)
    new = [-0.265054907, -0.419972199, -0.475054907, -0.139972199, 0.170899887, -0.077155996]
    assert values(sheet.stage("row"))[0][2] == pytest.approx([*new, 0.732164951], abs=1e-9)


def test_the_rows_worked_one_by_one_end_at_the_trainers_weights():
    real, sheet = trainer("bp", rate=0.1), worksheet(trainer("bp", rate=0.1))
    real.step()
    updates = [values(stage)[0] for stage in sheet.stages if stage.kind == "row"]
    slopes = [values(stage)[0][0] for stage in sheet.stages if stage.kind == "gradient"]
    assert len(updates) == 9
    assert updates[-1][2] == pytest.approx(real.weights, abs=1e-13)
    assert np.array([update[1] for update in updates]) == pytest.approx(-0.1 * np.array(slopes))


@pytest.mark.parametrize("name", registry())
def test_a_trace_foretells_the_epoch_and_leaves_the_run_alone(name):
    traced, untouched = trainer(name, rows=20), trainer(name, rows=20)
    for epoch in 1, 2, 3:
        trace = trace_epoch(traced.fork())
        traced.step()
        untouched.step()
        assert trace.stages[0].kind == "forward"
        assert np.array_equal(trace.new_weights, untouched.state.point.weights)
        assert np.array_equal(traced.state.point.weights, untouched.state.point.weights)
        assert trace.stages[-1].kind == ("step" if untouched.epoch == epoch else "halt")
        assert "\\" not in to_html(trace, "")


@pytest.mark.parametrize("last", ["linear", "logistic", "softmax"])
def test_the_numbers_shown_agree_with_the_formulas_shown(last):
    trace = trace_epoch(trainer(last=last, mu=1e-6))
    jacobian, errors = values(trace.stage("jacobian"))
    curvature, slope = values(trace.stage("curvature"))
    assert curvature == pytest.approx(jacobian.T @ jacobian)
    assert slope == pytest.approx(jacobian.T @ errors)
    first, second = values(trace.stage("sensitivities"))
    assert np.hstack([first, second]) == pytest.approx(jacobian[:, [6, 7, 8, 15, 16]])
    tries = [stage for stage in trace.stages if stage.tries]
    assert [stage.kind for stage in tries] == ["rejected"] * (len(tries) - 1) + ["accepted"]
    for stage in tries:
        mu, error, _ = stage.tries.tried[-1]
        step = np.linalg.solve(curvature + mu * np.eye(17), -slope).ravel()
        assert values(stage)[0][1] == pytest.approx(step, rel=1e-4, abs=1e-7)
        assert np.interp(mu, *stage.tries.curve) == pytest.approx(error)


def test_frozen_weights_have_no_column():
    trace = trace_epoch(trainer(free=np.isin(np.arange(17), [0, 16])))
    assert trace.stage("jacobian").matrices[0].columns.names == ("w^1_{1,1}", "b^2_2")


@pytest.mark.parametrize(("sizes", "rows"), [((8, 60, 3), 30_000), ((300, 200, 60), 40)])
def test_a_huge_jacobian_gives_a_labelled_sample_of_true_entries(sizes, rows):
    point = trainer("gd", sizes, rows).state.point
    at = Excerpt(point, Limits(errors=96, weights=50))
    assert at.jacobian.shape[0] <= 96 and at.jacobian.shape[1] <= 50
    assert f"of {rows:,} rows" in at.note(rows=True, weights=True)
    assert not at.curvature_is_exact
    for column in 0, 20, -1:
        nudge = 1e-6 * (np.arange(len(point.weights)) == at.places[column])
        up, down = (at.shown.problem.at(point.weights + way).errors() for way in (nudge, -nudge))
        slope = ((up - down).T / 2e-6)[:, at.outputs].ravel()
        assert at.jacobian[:, column] == pytest.approx(slope, abs=1e-7)


def test_many_tries_are_cut_to_the_first_and_last():
    trace = trace_epoch(trainer(rows=30, mu=1e-9, factor=1.2), Limits(tries=6))
    tries = [stage for stage in trace.stages if stage.tries]
    assert len(tries) == 6 and tries[-1].kind == "accepted"
    assert "6 of the" in tries[0].note


def test_an_epoch_that_cannot_step_says_why_and_a_stopped_run_can_be_traced():
    assert "no slope" in trace_epoch(trainer(least_gradient=1e9)).stage("halt").text
    done = textbook_lm()
    done.change(done.algorithm, StopRules(goal=2.0))
    done.run()
    assert trace_epoch(done.fork()).stages[-1].kind == "step"


def test_a_large_network_gets_no_worksheet():
    with pytest.raises(UserError, match="has 121"):
        worksheet(trainer(sizes=(1, 40, 1)))


@given(st.lists(st.integers(1, 12), min_size=2, max_size=4))
def test_weights_are_named_by_where_they_lie(sizes):
    network = Network(sizes, ["linear"] * (len(sizes) - 1))
    layers = network.layers(np.arange(network.weight_count))
    for place in range(network.weight_count):
        layer, neuron, source = WeightName.of(network, place)
        matrix, bias = layers[layer - 1]
        assert (matrix[neuron - 1, source - 1] if source else bias[neuron - 1]) == place


def test_notation():
    shown = [number(value, 3) for value in (-0.0, -2.5, 1e-7, -3.21e8, 1234.5, np.nan)]
    assert shown == ["0", "−2.5", "10⁻⁷", "−3.21×10⁸", "1230", "—"]
    assert "<msubsup><mi>w</mi><mtext>12</mtext><mtext>1</mtext></msubsup>" in mathml("w^1_12")
    assert "<mfrac><mi>a</mi><mrow><mtext>&lt;</mtext></mrow></mfrac>" in mathml(r"\fraca{<}")


@pytest.mark.parametrize("name", ["lm", "bp", "adam"])
@pytest.mark.parametrize("aid", sorted(set(aids.registry()) - {"row-weights"}))
def test_a_trace_foretells_an_epoch_with_an_aid(name, aid):
    table, base = example("xor")
    experiment = build_experiment(table, base, algorithm=name).with_aid(aids.aid(aid)).suited()
    run = Run(Setup.of(table, experiment))
    for _ in range(3):
        trace = trace_epoch(run.fork())
        run.step()
        assert np.array_equal(values(trace.stages[-1])[0][2], run.state.point.weights)
        assert ("aids" in trace.stages[-1].text) == bool(experiment.aids)


def test_rows_taken_a_few_at_a_time_show_no_gradient_of_them_all():
    table, base = example("sine")
    experiment = build_experiment(table, base, algorithm="adam")
    run = Run(Setup.of(table, experiment.with_aid(aids.aid("presentation", mode="sample"))))
    assert [stage.kind for stage in trace_epoch(run).stages] == ["forward", "errors", "step"]


def test_an_algorithm_added_later_is_told_in_general_terms(monkeypatch):
    monkeypatch.delitem(UPDATES, "momentum")
    stage = trace_epoch(trainer("momentum")).stage("accepted")
    assert algorithm("momentum").summary in stage.text
    assert "tried" in stage.formulas[0]
