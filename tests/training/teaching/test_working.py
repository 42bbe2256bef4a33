import math
import re
from dataclasses import replace

import numpy as np
import pytest

from lmbp_gui import Run, Setup, example, to_html, worksheet
from lmbp_gui.algorithms import algorithm, registry
from lmbp_gui.api.experiments import build_experiment
from lmbp_gui.core.losses import Huber
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.transfers import TRANSFERS
from lmbp_gui.training.rules import StopRules
from lmbp_gui.training.teaching.notation import plain, written
from lmbp_gui.training.teaching.worksheet import sections
from lmbp_gui.training.trainer import Trainer

FUNCTIONS = {"tanh": math.tanh, "ln": math.log, "sign": np.sign, "max": max, "e": math.e}


def trainer(name="lm", hidden="tanh", last="linear", **fields):
    random = np.random.default_rng(2)
    targets = np.eye(2)[[0, 1, 1]] if last == "softmax" else random.uniform(-1, 1, (3, 2))
    network = Network([1, 2, 2], [hidden, last])
    problem = replace(Problem(network, random.uniform(-1, 1, (3, 1)), targets), **fields)
    return Trainer(problem, algorithm(name), StopRules(), random.uniform(-1, 1, 10))


def by_calculator(side):
    """The value of one side of a line, or None if it has letters in it."""
    text = re.sub(r"\\t\{(tanh|ln|sign)\} (\\v\{[^}]*\})", r"\1(\2)", side)
    text = re.sub(r"\\t\{(\w+)\}", r"\1", re.sub(r"\\v\{([^}]*)\}", r"(\1)", text))
    if "\\v" not in side or re.search(r"[Δ⋯_]", text):
        return None
    swaps = {"}{": ")/(", r"\frac": "", "{": "(", "}": ")", "^": "**", "×": "*", "−": "-"}
    for old, new in swaps.items():
        text = text.replace(old, new)
    return eval(text, dict(FUNCTIONS))


def checked_lines(trace):
    checked = []
    for line in (line for stage in trace.stages for line in stage.working if " = " in line):
        *_, numbers, result = line.split(" = ")
        if (value := by_calculator(numbers)) is not None:
            assert value == pytest.approx(float(result[3:-1]), rel=1e-6, abs=1e-12), line
            checked.append(line)
    return checked


def lines_of(name, digits, blank=False):
    trace = worksheet(Run(Setup.of(*example(name))).fork())
    return [plain(line) for stage in sections(trace, digits, blank) for line in stage.working]


def test_the_backpropagation_step_is_written_as_in_the_book():
    lines = lines_of("textbook-bp", 3)
    for wanted in (
        "n_1^1 = w_(1,1)^1 p_1 + b_1^1 = (−0.27) × 1 + (−0.48) = −0.75",
        "f ′(n_1^1) = (1 − 0.321) × 0.321 = 0.218",
        "s_1^1 = f ′(n_1^1) w_(1,1)^2 s_1^2 = 0.218 × 0.09 × (−2.52) = −0.0495",
        "Δb_1^2 = −0.1 × (−2.52) = 0.252",
    ):
        assert wanted in lines
    assert "b_1^2 + Δb_1^2 = 0.48 + 0.252164951 = 0.732164951" in lines_of("textbook-bp", 9)


def test_the_lm_epoch_is_written_as_in_the_book():
    lines = lines_of("textbook-lm", 6)
    assert "F(x) = (−2)^2 + (−7)^2 = 53" in lines
    assert "(J^TJ)_(1,1) = (−4) × (−4) + (−16) × (−16) = 272" in lines
    assert "(272 + 0.01) Δw_(1,1)^1 + 144 Δb_1^1 + 68 Δw_(1,1)^2 + 20 Δb_1^2 = −120" in lines
    assert lines[-1].endswith("= 2.86924")


@pytest.mark.parametrize("name", ["lm", "gd", "bp"])
@pytest.mark.parametrize("transfer", TRANSFERS)
def test_every_line_adds_up_for_every_transfer(name, transfer):
    hidden = "tanh" if transfer == "softmax" else transfer
    assert len(checked_lines(worksheet(trainer(name, hidden, transfer)))) > 30


@pytest.mark.parametrize(
    "fields",
    [{}, {"decay": (0.1, 0.05)}, {"loss_function": Huber(0.1)}, {"row_weights": np.arange(1.0, 4)}],
    ids=["plain", "decay", "huber", "weighted"],
)
@pytest.mark.parametrize("name", sorted(set(registry()) - {"annealing", "genetic"}))
def test_every_algorithms_step_adds_up(name, fields):
    run = trainer(name, **fields)
    run.step()
    trace = worksheet(run.fork())
    assert len(checked_lines(trace)) > 20
    if name not in ("gauss-newton", "lm-fast"):  # one has no step here, and the other bends it
        stood = trace.stage("row" if name == "bp" else "accepted").working
        assert sum("Δw^1_{1,1}" in line for line in stood) > 1


def test_a_shrinking_step_of_lm_fast_is_written_with_its_equations():
    run = trainer("lm-fast")
    run.change(run.algorithm.changed(corrections=0, mu_per_row=1.0), run.rules)
    trace = worksheet(run.fork())
    assert len(checked_lines(trace)) > 20
    assert sum("Δw^1_{1,1}" in line for line in trace.stage("accepted").working) > 1


def test_with_decay_the_matrices_shown_give_the_step_and_the_curvatures():
    trace = worksheet(trainer(decay=(0.1, 0.0)))
    jacobian, errors = (one.values for one in trace.stage("jacobian").matrices)
    gram, slope, added = (one.values for one in trace.stage("curvature").matrices)
    assert slope == pytest.approx(jacobian.T @ errors)
    assert added.ravel() == pytest.approx(6 * 0.1 * np.array([1, 1, 0, 0, 1, 1, 1, 1, 0, 0]))
    whole, mu = gram + np.diag(added.ravel()), trace.stage("accepted").tries.tried[-1].place
    step = np.linalg.solve(whole + mu * np.eye(10), -slope.ravel() - added.ravel() * trace.weights)
    assert trace.new_weights - trace.weights == pytest.approx(step)
    steepest = float(trace.stage("curvature").results[0].rpartition(" ")[2])
    assert steepest == pytest.approx(np.linalg.eigvalsh(2 * whole)[-1], rel=1e-3)


def test_the_last_phase_names_the_mu_that_was_accepted():
    table, experiment = example("textbook-lm")
    run = Run(Setup.of(table, experiment.with_value("design.start", (0.1, 0, 2, 1))))
    shown = list(map(plain, worksheet(run.fork()).stage("step").results))
    assert shown[1:] == ["μ accepted = 10", "μ to try next = 1"]


@pytest.mark.parametrize("name", ["textbook-bp", "textbook-lm"])
def test_a_blank_form_holds_what_is_given_and_no_answer(name):
    trace = worksheet(Run(Setup.of(*example(name))).fork())
    full, blank = (
        to_html(trace, "", blank=blank).partition("<body>")[2] for blank in (False, True)
    )
    givens = {"0.27", "0.41", "0.48", "0.13", "0.09", "0.17", "1.70711", "0.1", "0.01"}
    figures = re.compile(r"(?<![#\d])\d+\.\d+")
    assert set(figures.findall(blank)) <= givens < set(figures.findall(full)) | givens
    assert "accepted" not in blank and "53" not in blank
    assert len(lines_of(name, 6, blank=True)) == len(lines_of(name, 6))


def test_the_sheet_names_formula_columns_and_works_with_their_values():
    table, base = example("textbook-lm")
    experiment = build_experiment(table, base.with_value("design.start", None), derive=["c=p^3"])
    trace = worksheet(Run(Setup.of(table, experiment)).fork())
    assert trace.stage("forward").matrices[0].values.tolist() == [[1, 1], [2, 8]]
    assert "in order: p, c." in to_html(trace, "")


def test_a_negative_or_tiny_operand_is_bracketed():
    assert plain(written(r"\v{-2.0}^2 + \v{1e-07} = \r{-4.0}")) == "(−2)^2 + (10⁻⁷) = −4"
