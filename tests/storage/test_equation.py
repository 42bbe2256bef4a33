import math
import re
from dataclasses import replace

import numpy as np
import pytest

import lmbp_gui as lmbp
from lmbp_gui.storage.export.equation import TOLERANCE, equation

DICE = np.random.default_rng(0)
A, B = DICE.uniform(1, 5, (2, 80))
METAL = DICE.choice(["Pd", "Ni & Co"], 80)
COLUMNS = {"z1": A, "flow_rate %": B + 1e6, "metal": METAL, "y": A * B + 3 * (METAL == "Pd")}
FUNCTIONS = {name: getattr(math, name) for name in ("exp", "log", "sqrt", "tanh", "sin")}


def evaluated(text, row):
    """By Python, from the text alone."""
    values = {**FUNCTIONS, "row": row, "answer": {}}
    for line in text.splitlines():
        line = re.sub(r'\[(\w+) = "(.*?)"\]', r"(\1 == '\2')", line).replace("^", "**")
        line = re.sub(r'^score\("(.*?)"\)', r"answer['\1']", line)
        line = re.sub(r"^(\w+)\((n)\) =", r"\1 = lambda \2:", line)
        values |= row
        exec(re.sub(r'"(.*?)"', r"row['\1']", line), values)
    return values


def rows(count=20):
    names = [name for name in COLUMNS if name != "y"]
    return [{name: COLUMNS[name][at].item() for name in names} for at in range(count)]


def trained(columns=COLUMNS, **options):
    return lmbp.train(columns, **{"target": "y", "epochs": 8, "hidden": 3} | options).model


def check(model):
    answers = [evaluated(equation(model), row)["y"] for row in rows()]
    allowed = TOLERANCE * np.ptp(COLUMNS["y"])
    assert answers == pytest.approx(model.predict(rows())[:, 0], abs=allowed, rel=0)


@pytest.mark.parametrize(
    "options",
    [
        *({"transfer": name} for name in ("tanh", "logistic", "relu", "gaussian", "square")),
        {"hidden": (3, 2), "output": "logistic"},
        {"hidden": 0},
        {"transform": {"y": "log", "z1": "sqrt"}},
        {"derive": {"wave": "sin(z1)^2 / -z1"}},
    ],
    ids=str,
)
def test_the_text_gives_the_models_prediction(options):
    check(trained(**options))


def test_an_ensemble_is_averaged_and_bounds_are_kept():
    first, second = trained(), trained(hidden=(2, 2))
    target = first.encoding.targets[0].changed(floor=8.0, ceiling=14.0)
    encoding = first.encoding.changed(targets=(target,))
    check(replace(first, encoding=encoding, members=first.members + second.members))


@pytest.mark.parametrize("output", ["softmax", "linear"])
def test_each_class_gets_its_score(output):
    kinds = np.array(["low", "mid", "top"])[np.digitize(COLUMNS["y"], (8, 14))]
    model = trained(COLUMNS | {"y": kinds}, output=output)
    scores = [list(evaluated(equation(model), row)["answer"].values()) for row in rows()]
    assert scores == pytest.approx(model.class_scores(rows()), abs=TOLERANCE)


@pytest.mark.parametrize("hidden", [0, 2])
def test_a_model_with_delays_is_a_difference_equation(hidden):
    y = np.convolve(np.tanh(A - 3), 0.6 ** np.arange(20))[:80]
    record = {"a": A, "y": y}
    model = trained(record, delays="1:2", input_delays="0:1", hidden=hidden)
    text, steps = equation(model), []
    answer = re.search(r"y = (\S+) \* u1 (.*)", text)

    def filled(found):
        return repr(steps[-int(found[2])][found[1]]) if len(steps) > 1 else "0"

    for t in range(10):
        earlier = re.sub(r"(\w+)\[t - (\d)\]", filled, text)
        steps.append(evaluated(earlier, {"a": A[t].item()}))
        steps[-1]["u1"] = (y[t].item() - float(answer[2].replace(" ", ""))) / float(answer[1])
    expected = model.predict(record)[2:10, 0]
    assert [step["y"] for step in steps[2:]] == pytest.approx(expected, abs=1e-7)


def test_latex_has_the_same_numbers_and_escaped_names():
    model = trained(hidden=6)
    text, latex = equation(model), equation(model, latex=True)
    assert re.findall(r"\d+\.\d+", latex) == re.findall(r"\d+\.\d+", text)
    assert r"\text{flow\_rate \%}" in latex and r"\text{Ni \& Co}" in latex
    assert latex.count("{") == latex.count("}")


def test_a_huge_network_is_refused():
    with pytest.raises(lmbp.UserError, match="at most 10,000"):
        equation(trained(hidden=(110, 110), algorithm="gd", epochs=1))
